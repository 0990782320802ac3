// Fetches from the host itself, and gives up on a file that has stopped arriving.

import { t } from "../messages.js";
import { get, url } from "../site.js";

/** A slow line may take any time, as long as it is never silent for this many milliseconds. */
const PATIENCE = 30_000;

/**
 * @param {string} path counted from the site's root
 * @param {AbortSignal} [signal]
 */
export async function fetchWhole(path, signal) {
  signal?.throwIfAborted();
  const own = new AbortController();
  const cancel = () => own.abort(signal?.reason);
  const wait = () => setTimeout(() => own.abort(new Error(t("offline-timeout"))), PATIENCE);
  let timer = wait();
  signal?.addEventListener("abort", cancel);
  try {
    // The service worker lets these requests through.
    const { body, headers } = await get(url(path), { cache: "no-store", signal: own.signal });
    const reader = body?.getReader();
    const pieces = /** @type {BlobPart[]} */ ([]);
    for (let piece; (piece = (await reader?.read())?.value);) {
      pieces.push(piece);
      clearTimeout(timer);
      timer = wait();
    }
    return { body: new Blob(pieces), headers };
  } catch (error) {
    // Safari reports an abort without its reason.
    throw own.signal.aborted ? own.signal.reason : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
export const fetchJson = async (path, signal) =>
  JSON.parse(await (await fetchWhole(path, signal)).body.text());
