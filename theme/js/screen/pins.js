// The pins of the GM screen, as they are stored.

import { Collection, newId } from "../collection.js";
import { make, notify, pathOf, root, url } from "../site.js";

/**
 * @typedef {object} Pin
 * @property {string} id
 * @property {string} url counted from the site's root
 * @property {string} title as it was last seen, so that a removed entry still has a name
 * @property {number} [counter]
 * @property {number} [number] tells apart the pins of one entry, and outlasts their order
 */

export const MOST_PINS = 200;

/** @param {any} pin */
export const isPin = (pin) =>
  typeof pin.url === "string" &&
  URL.canParse(pin.url, root) &&
  pathOf(url(pin.url).href) !== undefined &&
  typeof pin.title === "string" &&
  (pin.counter === undefined || Number.isFinite(pin.counter)) &&
  (pin.number === undefined || Number.isSafeInteger(pin.number));

/**
 * What has a counter can be pinned many times, and anything else once.
 * @param {Pin[]} all
 * @param {Pin} pin
 */
const has = (all, pin) =>
  all.some((other) => other.id === pin.id || (other.url === pin.url && pin.counter === undefined));

/**
 * Adds a pin after its twins, or else last.
 * @param {Pin[]} all
 * @param {Pin} pin
 */
export function withPin(all, pin) {
  if (has(all, pin)) return all;
  if (all.length >= MOST_PINS)
    throw new Error(`A screen holds at most ${MOST_PINS} pins. Nothing was changed.`);
  const taken = all.filter((other) => other.url === pin.url).map((twin) => twin.number ?? 1);
  const number = taken.includes(pin.number ?? 1) ? Math.max(...taken) + 1 : pin.number;
  const after = all.findLastIndex((other) => other.url === pin.url);
  return all.toSpliced(after < 0 ? all.length : after + 1, 0, { ...pin, number });
}

/** @extends {Collection<Pin>} */
class Pins extends Collection {
  /** @type {Collection<Pin>["merged"]} */
  merged(own, items) {
    // New pins come last, in the order in which they were given.
    const place = (/** @type {Pin} */ { id }) => items.findIndex((item) => item.id === id);
    const added = items.reduce(withPin, own).filter((pin) => !own.includes(pin));
    return [...own, ...added.sort((a, b) => place(a) - place(b))];
  }
}

export const pins = new Pins("pins", isPin);

/** @param {{path: string, title: string, counter?: {start: number}}} target */
export function pin({ path, title, counter }) {
  const fresh = { id: newId(), url: path, title, counter: counter?.start };
  const isRepeat = has(pins.read(), fresh);
  if (!isRepeat) pins.update((all) => withPin(all, fresh));
  const count = pins.read().filter((other) => other.url === path).length;
  notify(
    isRepeat ? `${title} is already pinned.` : `${title} is pinned${count > 1 ? ` ${count} times` : ""}.`,
    make("a", { href: url("_brownbook/screen/").href }, "Open the GM screen"),
  );
}
