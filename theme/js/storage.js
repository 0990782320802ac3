// The reader's small preferences. Losing one does no harm, so a storage that fails is ignored here.

import { root } from "./site.js";

/**
 * Two sites on one host share an origin, so each key starts with the site's path.
 * @param {string} name
 */
export const keyOf = (name) => `brownbook:${root.pathname}:${name}`;

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback also gives the type that the stored value must have
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const value = unstored.get(name) ?? JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
    return value?.constructor === fallback?.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
