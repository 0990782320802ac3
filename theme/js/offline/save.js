// Saves books for offline use. Each version of the site has its own cache, which counts only once it is whole.

import { button, get, make, notify, part, root, url } from "../site.js";
import { keyOf, remember } from "../storage.js";

const DOWNLOADS_AT_ONCE = 6;
/** The service worker serves only from a cache that has this entry. */
const WHOLE = url("_brownbook/saved");
const PREFIX = keyOf("site:");

const book = document.documentElement.dataset.book ?? "";
/** @type {HTMLButtonElement | null} */
const control = part("[data-action=offline]");

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
/** The service worker lets these requests through. @param {string} path */
const fresh = (path) => get(url(path), { cache: "no-store" });
const liveVersion = async () => (await (await fresh("_brownbook/version.json")).json()).version;
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @returns {Promise<{version?: string, books: string[], bytes?: number}>} */
async function saved() {
  for (const cacheName of (await ownCaches()).reverse()) {
    const mark = await caches.match(WHOLE, { cacheName });
    if (mark) return mark.json();
  }
  return { books: [] };
}

/**
 * Replaces the saved copy, or leaves it as it was.
 * @param {string[]} wanted
 * @param {(done: number, total: number) => void} [progress]
 */
async function download(wanted, progress) {
  const version = await liveVersion();
  const found = await Promise.all(
    wanted.map((id) =>
      listOf(id).catch((error) => (error.cause === 404 ? undefined : Promise.reject(error))),
    ),
  );
  const lists = found.filter((list) => list !== undefined);
  const files = [...new Map(lists.flatMap((list) => list.files))];
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  const cache = await caches.open(PREFIX + version);
  let done = 0;
  const work = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const [path, size] = file;
      // A file of this version is there if an earlier try broke off, or another book has it.
      if (!(await cache.match(url(path)))) await cache.put(url(path), await copyOf(path));
      progress?.((done += size), bytes);
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  if ((await liveVersion()) !== version || lists.some((list) => list.version !== version)) {
    if ((await saved()).version !== version) await caches.delete(PREFIX + version);
    throw new Error("The site changed while it was being saved. Try again.");
  }
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  const books = wanted.filter((_, at) => found[at]);
  await cache.put(WHOLE, Response.json({ version, books, bytes }));
  for (const name of await ownCaches()) if (name !== PREFIX + version) await caches.delete(name);
  remember("offline", books);
}

/**
 * @param {string} id
 * @returns {Promise<{version: string, files: [path: string, size: number][]}>}
 */
const listOf = async (id) => (await fresh(`_brownbook/offline/${id}.json`)).json();

/**
 * A response that a host redirected could not be used to open a page.
 * @param {string} path
 */
async function copyOf(path) {
  const response = await fresh(path);
  const headers = [...response.headers].filter(([name]) => /^content-(type|security-policy)$/.test(name));
  return new Response(await response.blob(), { headers });
}

/** @param {() => Promise<unknown>} task */
const alone = (task) => navigator.locks.request(PREFIX, task);

async function showState() {
  const { books, bytes } = await saved();
  if (control)
    Object.assign(control, {
      disabled: false,
      textContent: books.includes(book)
        ? `Saved for offline, ${megabytes(bytes ?? 0)} MB`
        : "Save for offline",
    });
}

async function save() {
  const meter = make("progress", { ariaLabel: "Saving" });
  const amount = make("span", { ariaHidden: "true" });
  notify("Saving this book…", meter, amount);
  if (control) control.disabled = true;
  try {
    await navigator.serviceWorker.register(url("_brownbook-worker.js"), { scope: root.href });
    await alone(async () =>
      download([...new Set([...(await saved()).books, book])], (value, max) => {
        Object.assign(meter, { max, value });
        amount.textContent = `${megabytes(value)} of ${megabytes(max)} MB`;
      }),
    );
    await navigator.serviceWorker.ready;
    navigator.storage.persist?.();
    notify(
      `Saved: this book now opens, searches and rolls with no network (${amount.textContent?.split(" of ")[1]}).`,
    );
  } catch (error) {
    throw error instanceof DOMException && error.name === "QuotaExceededError"
      ? new Error("This device has no room to save the book.")
      : error;
  } finally {
    await showState();
  }
}

async function forget() {
  await alone(async () => Promise.all((await ownCaches()).map((name) => caches.delete(name))));
  remember("offline", []);
  await showState();
  notify("Nothing is saved for offline now.");
}

export async function toggle() {
  if (!navigator.serviceWorker)
    throw new Error("This browser saves a site only when it is served over HTTPS.");
  if (part(".sidebar:popover-open")) part(".sidebar").hidePopover();
  if ((await saved()).books.includes(book))
    notify("This book is saved for offline.", button("Remove the saved books", forget));
  else await save();
}

/** With no network, the saved copy simply stays. */
export async function keepCurrent() {
  const before = await saved();
  await showState();
  const update = async () => {
    const { version, books } = await saved();
    if (books.length > 0 && version !== (await liveVersion())) await download(books);
  };
  await alone(update).catch(() => {});
  if ((await saved()).version !== before.version)
    notify(
      "The site has been updated, and so has your saved copy.",
      button("Reload", () => location.reload()),
    );
}
