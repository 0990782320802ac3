// Makes a new saved copy, all of one version, or leaves the old one as it was.

import { t } from "../messages.js";
import { pathOf, query, root } from "../site.js";
import { cacheNames, incompleteName, markComplete, removeCopies } from "./copies.js";
import { fetchJson, fetchWhole } from "./fetching.js";

/** @typedef {[path: string, size: number, digest: string]} File */

const DOWNLOADS_AT_ONCE = 6;
/** Headers of a saved file: the digest of what arrived, and the version of the site that it was fetched for. */
const [DIGEST, VERSION] = ["brownbook-digest", "brownbook-version"];
/** A page that never changes under its name. If it does not match its digest, the host alters pages. */
const PROBE = pathOf(new URL("./probe.html", import.meta.url).href);

const changing = () => new Error(t("offline-site-changing"));

/**
 * A page is saved under its folder's address, however the site's links spell it.
 * @param {File} file
 */
const addressOf = ([path]) => new URL(path, root).href;

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export const liveVersion = async (signal) => (await fetchJson("_brownbook/version.json", signal)).version;

/**
 * @param {string[]} wanted the ids of books
 * @param {{progress?: (done: number, total: number) => void, signal?: AbortSignal}} [options]
 */
export async function download(wanted, { progress, signal } = {}) {
  const version = await liveVersion(signal);
  const { books, files } = await listOf(wanted, version, signal);
  if (books.length === 0) return removeCopies();
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  const name = await incompleteName();
  const cache = await caches.open(name);
  let done = 0;
  try {
    await fill(cache, files, { version, signal }, (size) => progress?.((done += size), bytes));
    if ((await liveVersion(signal)) !== version) throw changing();
    await markComplete(cache, { version, books, bytes, isLive: query("script[data-build]") !== null });
  } catch (error) {
    const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
    // After any other failure, the next attempt goes on from here.
    if (isFull || signal?.aborted) await caches.delete(name);
    throw isFull ? new Error(t("offline-no-room"), { cause: error }) : error;
  }
}

/**
 * Leaves out a book that the site no longer has.
 * @param {string[]} wanted
 * @param {string} version
 * @param {AbortSignal} [signal]
 */
async function listOf(wanted, version, signal) {
  const [books, files] = [/** @type {string[]} */ ([]), /** @type {Map<string, File>} */ (new Map())];
  for (const book of wanted) {
    const list = await fetchJson(`_brownbook/offline/${encodeURIComponent(book)}.json`, signal).catch(
      (error) => (error.cause === 404 ? undefined : Promise.reject(error)),
    );
    if (!list) continue;
    if (list.version !== version) throw changing();
    books.push(book);
    for (const file of list.files) files.set(file[0], file);
  }
  return { books, files: [...files.values()] };
}

/** @typedef {{version: string, signal?: AbortSignal}} Attempt */

/**
 * Fetches only the files that no copy has already.
 * @param {Cache} cache
 * @param {File[]} files
 * @param {Attempt} attempt
 * @param {(size: number) => void} advance
 */
async function fill(cache, files, attempt, advance) {
  const addresses = new Set(files.map(addressOf));
  for (const left of await cache.keys()) if (!addresses.has(left.url)) await cache.delete(left);
  const probe = files.find(([path]) => path === PROBE);
  const isVerbatim = !probe || isExact(await fetchFile(probe, attempt), probe);
  const [names, waiting] = [await cacheNames(), [...files]];
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      attempt.signal?.throwIfAborted();
      const response = (await savedFile(file, attempt, names)) ?? (await fetchFile(file, attempt));
      // Some hosts compress pictures again, and leave pages alone.
      const isPicture = response.headers.get("content-type")?.startsWith("image/");
      // A half-uploaded deployment, or a stale proxy, serves files of two versions.
      if (isVerbatim && !isPicture && !isExact(response, file)) throw changing();
      await cache.put(addressOf(file), response);
      advance(file[1]);
    }
  };
  const workers = Array.from({ length: DOWNLOADS_AT_ONCE }, work);
  // After a failure, nothing may still be writing when the next download starts.
  await Promise.all(workers).finally(() => {
    waiting.length = 0;
    return Promise.allSettled(workers);
  });
}

/** @type {(response: Response, file: File) => boolean} */
const isExact = (response, [, , digest]) => response.headers.get(DIGEST) === digest;

/**
 * @param {File} file
 * @param {Attempt} attempt
 * @param {string[]} names
 */
async function savedFile(file, { version }, names) {
  for (const cacheName of names) {
    const response = await caches.match(addressOf(file), { cacheName });
    if (response && (isExact(response, file) || response.headers.get(VERSION) === version)) return response;
  }
}

/**
 * The response is made anew, since one that a host redirected could not open a page.
 * @param {File} file
 * @param {Attempt} attempt
 */
async function fetchFile([path], { version, signal }) {
  const { body, headers } = await fetchWhole(path, signal).catch(async (error) => {
    if (![403, 404].includes(error.cause)) throw error;
    if ((await liveVersion(signal)) !== version) throw changing();
    throw new Error(t("offline-file-missing", { file: decodeURIComponent(path) || "/" }));
  });
  const hash = new DataView(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const digest = hash.getBigUint64(0).toString(16).padStart(16, "0");
  const kept = [...headers].filter(([name]) => /^content-(type|security-policy)$/.test(name));
  return new Response(body, { headers: [...kept, [DIGEST, digest], [VERSION, version]] });
}
