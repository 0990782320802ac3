// The pins of the GM screen, as they are stored.

/** @import {Inputs} from "./inputs.js" */
import { Collection, newId } from "../collection.js";
import { serialize } from "../collection/format.js";
import { isRecord, isSame } from "../collection/merge.js";
import { undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, make, notify, pathOf, root, toolUrl, url } from "../site.js";

/**
 * @typedef {object} Pin
 * @property {string} id
 * @property {string} url counted from the site's root
 * @property {string} title as it was last seen, so that a removed entry still has a name
 * @property {number} [counter]
 * @property {number} [number] tells apart the pins of one entry, and outlasts their order
 * @property {Inputs} [inputs]
 */

export const MAX_PINS = 200;
/** How many pins of a list are looked up, to tell whether it belongs to this site. */
const MAX_SAMPLED_PINS = 12;

/** @param {any} pin */
export const isPin = (pin) =>
  typeof pin.url === "string" &&
  URL.canParse(pin.url, root) &&
  pathOf(url(pin.url).href) !== undefined &&
  typeof pin.title === "string" &&
  (pin.counter === undefined || Number.isFinite(pin.counter)) &&
  (pin.number === undefined || Number.isSafeInteger(pin.number)) &&
  (pin.inputs === undefined || isRecord(pin.inputs));

const FORMAT = { noun: "pins", migrations: [], isItem: isPin };

/**
 * An entry with a counter can be pinned many times, and anything else once.
 * @param {Pin[]} all
 * @param {Pin} pin
 */
const has = (all, pin) =>
  all.some((other) => other.id === pin.id || (other.url === pin.url && pin.counter === undefined));

/**
 * Adds a pin after the others of the same address, or else last.
 * @param {Pin[]} all
 * @param {Pin} pin
 */
export function withPin(all, pin) {
  if (has(all, pin)) return all;
  if (all.length >= MAX_PINS) throw new Error(t("screen-full", { limit: MAX_PINS }));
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

  /** @type {Collection<Pin>["inserted"]} */
  inserted(own, pin, at) {
    const back = withPin(own, pin).find((other) => !own.includes(other));
    if (back) return own.toSpliced(at, 0, back);
    // The same page was pinned again after the removal, so that pin gets the old inputs.
    return own.map((other) =>
      pin.inputs && other.url === pin.url ? { ...other, inputs: { ...pin.inputs, ...other.inputs } } : other,
    );
  }

  /**
   * A pin that is here already keeps its numbers, unless the reader asks for those that came with it.
   * @param {Pin[]} items
   */
  add(items) {
    const updated = (/** @type {Pin[]} */ all) =>
      all.map((pin) => {
        const { counter, inputs } = items.find((item) => item.id === pin.id) ?? pin;
        return { ...pin, counter: counter ?? pin.counter, inputs: inputs ?? pin.inputs };
      });
    const before = this.read().length;
    super.add(items);
    const own = this.read();
    const differing = updated(own).filter((pin, at) => !isSame(pin, own[at])).length;
    if (differing === 0) return;
    notify(
      t("pin-added-differing", { count: own.length - before, differing }),
      button(t("pin-take-numbers"), () => undoable(this, t("pin-took-numbers"), updated)),
    );
  }

  async import() {
    const file = await this.openFile();
    if (file) this.add(file.data.pins);
  }

  /** @param {Pin} pin */
  titleOf(pin) {
    return pin.title;
  }

  /**
   * At least half of the pins must lead to their titles here, or be followed through an alias.
   * @param {Record<string, any>} data
   */
  async isOfThisSite(data) {
    const { excerpt } = await import("../excerpt.js");
    const isHere = (/** @type {Pin} */ pin) =>
      excerpt(url(pin.url)).then(
        ({ title, path }) => title === pin.title || url(path).href !== url(pin.url).href,
        () => false,
      );
    const distinct = new Map(/** @type {Pin[]} */ (data.pins).map((pin) => [pin.url, pin]));
    const found = await Promise.all([...distinct.values()].slice(0, MAX_SAMPLED_PINS).map(isHere));
    return found.filter(Boolean).length >= found.length / 2;
  }
}

export const pins = new Pins(FORMAT, "pins");

/** The pins of a link. Changes stay with the tab's history entry, so they outlast a reload but not the tab. */
export class SharedPins extends Pins {
  /**
   * @param {string} fragment
   * @param {Pin[]} linked
   */
  constructor(fragment, linked) {
    super(FORMAT, `shared:${fragment.slice(-8)}`);
    this.fragment = fragment;
    /** @type {string} */
    this.text = history.state?.pins ?? serialize(FORMAT, linked);
  }

  stored() {
    return this.text;
  }

  /** @param {string} text */
  store(text) {
    this.text = text;
    try {
      if (location.hash === this.fragment) history.replaceState({ pins: text }, "");
    } catch {
      // Safari refuses changes that come as fast as a held key repeats. The next one holds this one too.
    }
  }
}

/** @param {{path: string, title: string, counter?: {start: number}}} target */
export function pin({ path, title, counter }) {
  const fresh = { id: newId(), url: path, title, counter: counter?.start };
  const isRepeat = has(pins.read(), fresh);
  if (!isRepeat) pins.update((all) => withPin(all, fresh));
  if (pins.storageProblem()) return pins.warn();
  const count = pins.read().filter((other) => other.url === path).length;
  notify(
    isRepeat ? t("pin-already", { title }) : t("pin-done", { title, count }),
    make("a", { href: toolUrl("screen") }, t("screen-open")),
  );
}
