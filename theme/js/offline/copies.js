// The saved copies of the site. Each is a cache, which is used only once it is complete,
// and never changes after that.
// `worker.js` cannot import, so it repeats these names.

import { url } from "../site.js";
import { keyOf } from "../storage.js";

/**
 * @typedef {object} Copy
 * @property {string} version
 * @property {string[]} books
 * @property {number} bytes
 * @property {boolean} isLive whether it came from `brownbook serve`
 */

const PREFIX = keyOf("copy:");
/** The entry that describes a copy, which is written last. */
const MARKER = url("_brownbook/saved");

/** Newest first. */
export const cacheNames = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/** @returns {Promise<Copy | undefined>} */
export async function newestCopy() {
  for (const cacheName of await cacheNames()) {
    const marker = await caches.match(MARKER, { cacheName });
    if (marker) return marker.json();
  }
}

/** The cache that a broken download left, or else a new one. */
export async function incompleteName() {
  const [cacheName] = await cacheNames();
  return cacheName && !(await caches.match(MARKER, { cacheName })) ? cacheName : PREFIX + Date.now();
}

/**
 * @param {Cache} cache
 * @param {Copy} copy
 */
export const markComplete = (cache, copy) => cache.put(MARKER, new Response(JSON.stringify(copy)));

export async function removeCopies() {
  await Promise.all([...(await cacheNames()), keyOf("tabs")].map((name) => caches.delete(name)));
}

/**
 * Only one tab at a time writes.
 * @param {() => Promise<unknown>} task
 * @param {AbortSignal} [signal] ends the wait for another tab
 */
export const withLock = (task, signal) => navigator.locks.request(PREFIX, { signal }, task);
