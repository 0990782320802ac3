// The saved copies of the site. Each is a cache, which counts only once it is whole and never changes after that.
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
const SEAL = url("_brownbook/saved");

/** Newest first. */
export const cacheNames = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/** @returns {Promise<Copy | undefined>} */
export async function newestCopy() {
  for (const cacheName of await cacheNames()) {
    const seal = await caches.match(SEAL, { cacheName });
    if (seal) return seal.json();
  }
}

/** The cache that a broken download left, or else a new one. */
export async function draftName() {
  const [cacheName] = await cacheNames();
  return cacheName && !(await caches.match(SEAL, { cacheName })) ? cacheName : PREFIX + Date.now();
}

/**
 * @param {Cache} draft
 * @param {Copy} copy
 */
export const seal = (draft, copy) => draft.put(SEAL, Response.json(copy));

export async function removeCopies() {
  await Promise.all([...(await cacheNames()), keyOf("tabs")].map((name) => caches.delete(name)));
}

/**
 * Only one tab at a time writes.
 * @param {() => Promise<unknown>} task
 */
export const alone = (task) => navigator.locks.request(PREFIX, task);
