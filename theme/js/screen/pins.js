// The stored list of the GM screen: which screen is open, how it changes, and what an import adds to it.

/** @import {Item, Member, Pin, Screen} from "./items.js" */
import { Collection } from "../collection.js";
import { serialize } from "../collection/format.js";
import { isSame } from "../collection/merge.js";
import { recordStep, undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, notify, url } from "../site.js";
import { recall, remember } from "../storage.js";
import { groupBy } from "./groups.js";
import { FIRST, FORMAT, MAX_CREATURES, MAX_PINS, withIds } from "./items.js";

/** @typedef {{screen: Screen, screens: Screen[], pins: Pin[], party: Member[]}} View */

/** How many pins of a list are looked up, to tell whether it belongs to this site. */
const MAX_SAMPLED_PINS = 12;

/**
 * What one screen shows. A pin whose screen is gone is on the first.
 * @param {Item[]} items
 * @param {string} id
 * @returns {View}
 */
export function viewOf(items, id) {
  const stored = items.filter((item) => item.type === "screen");
  const first = stored.find((screen) => screen.id === FIRST) ?? { id: FIRST, type: "screen", title: "" };
  const screens = [first, ...stored.filter((screen) => screen !== first)];
  const screenOf = (/** @type {string | undefined} */ id) =>
    screens.find((screen) => screen.id === id) ?? first;
  const screen = screenOf(id);
  return {
    screen,
    screens,
    pins: items.filter((item) => item.type === undefined).filter((pin) => screenOf(pin.screen) === screen),
    party: items.filter((item) => item.type === "member"),
  };
}

/**
 * Two items with one identity are the same thing, whatever their ids.
 * @param {Item} item
 */
const identityOf = (item) =>
  JSON.stringify(item.type ? [item.type, item.title] : [item.screen, item.url ?? [item.title, item.text]]);

/**
 * Gives each item that is here already the id that it has here.
 * @param {Item[]} own
 * @param {Item[]} items
 */
function recognised(own, items) {
  const ids = new Set(own.map((item) => item.id));
  const known = new Map(own.map((item) => [identityOf(item), item.id]));
  const once = (/** @type {Item[]} */ items) => {
    const twins = new Map(
      items.map((item) => [item.id, ids.has(item.id) ? item.id : known.get(identityOf(item))]),
    );
    return withIds(items, (id) => twins.get(id) ?? id);
  };
  // A pin is known by its screen, which the first pass finds.
  return once(once(items));
}

/** @extends {Collection<Item>} */
export class Pins extends Collection {
  /** The screen that this page shows. Other pages pin to the one that was opened last. @type {string | undefined} */
  opened;

  /** @param {string} id */
  open(id) {
    this.opened = id;
    remember("screen", id);
    this.onwrite();
  }

  view() {
    return viewOf(this.readError() ? [] : this.read(), this.opened ?? recall("screen", FIRST));
  }

  /**
   * Makes a change that can be undone, unless it passes a limit.
   * @param {string} message
   * @param {(items: Item[]) => Item[]} change
   * @param {string} [gesture]
   */
  change(message, change, gesture) {
    recordStep(this, message, (items) => withinLimits(items, change(items)), gesture);
  }

  /**
   * @template {Item} Own
   * @param {Own} item it may have changed since it was drawn, or be a first screen that is not stored yet
   * @param {string} message
   * @param {(item: Own) => Partial<Own>} change
   * @param {string} [gesture]
   */
  edit(item, message, change, gesture) {
    const edited = (/** @type {Item} */ now) => ({ ...now, ...change(/** @type {Own} */ (now)) });
    this.change(
      message,
      (items) => {
        const isUnstored = item.id === FIRST && !items.some(({ id }) => id === FIRST);
        const all = isUnstored ? [...items, viewOf(items, FIRST).screen] : items;
        return all.map((other) => (other.id === item.id ? /** @type {Item} */ (edited(other)) : other));
      },
      gesture,
    );
  }

  /**
   * What is here already keeps its numbers, unless the reader asks for those that came with it.
   * @param {Item[]} items
   */
  add(items) {
    const own = this.read();
    const given = new Map(recognised(own, items).map((item) => [item.id, item]));
    const added = [...given.values()].filter((item) => !own.some(({ id }) => id === item.id));
    const updated = (/** @type {Item[]} */ all) =>
      all.map((item) => {
        const values = Object.entries(given.get(item.id) ?? {}).filter(
          ([key, value]) => value !== undefined && !["url", "title", "screen", "type"].includes(key),
        );
        return given.get(item.id)?.type === item.type ? { ...item, ...Object.fromEntries(values) } : item;
      });
    const differing = updated(own).filter((item, at) => !isSame(item, own[at])).length;
    const pins = added.filter((item) => item.type === undefined);
    const [count, { noun }] = [pins.length || added.filter((item) => item.id !== FIRST).length, FORMAT];
    this.change(t("stored-added", { count, noun }), (all) => [...all, ...added]);
    if (pins.length > 0) this.open(pins[0].screen ?? FIRST);
    if (this.storageProblem()) this.warn();
    else if (differing > 0)
      notify(
        t("pin-added-differing", { count, differing }),
        button(t("pin-take-numbers"), () => undoable(this, t("pin-took-numbers"), updated)),
      );
    else if (count > 0) notify(t("stored-added", { count, noun }));
    else notify(items.length > 0 ? t("stored-already", { noun }) : t("stored-none-to-add", { noun }));
  }

  async import() {
    const file = await this.openFile();
    if (file) this.add(file.data.pins);
  }

  /** @param {Item} item */
  titleOf(item) {
    return item.title || (item.type === "screen" ? t("screen-first") : t("note"));
  }

  /**
   * At least half of the pins must lead to their titles here, or be followed through an alias.
   * @param {Record<string, any>} data
   */
  async isOfThisSite(data) {
    const { excerpt } = await import("../excerpt.js");
    const isHere = (/** @type {[string, string]} */ [address, known]) =>
      excerpt(url(address)).then(
        ({ title, path }) => title === known || url(path).href !== url(address).href,
        () => false,
      );
    const pins = /** @type {Pin[]} */ (data.pins);
    const distinct = new Map(pins.flatMap(({ url, title }) => (url === undefined ? [] : [[url, title]])));
    const found = await Promise.all([...distinct].slice(0, MAX_SAMPLED_PINS).map(isHere));
    return found.filter(Boolean).length >= found.length / 2;
  }
}

/**
 * @param {Item[]} earlier
 * @param {Item[]} later
 */
function withinLimits(earlier, later) {
  const pins = later.filter((item) => item.type === undefined);
  const isCrowded = (/** @type {Pin[]} */ own) => own.length > MAX_PINS;
  if (later.length > earlier.length && [...groupBy(pins, (pin) => pin.screen).values()].some(isCrowded))
    throw new Error(t("screen-full", { limit: MAX_PINS }));
  if (pins.some((pin) => Object.keys(pin.creatures ?? {}).length > MAX_CREATURES))
    throw new Error(t("pin-too-many", { limit: MAX_CREATURES }));
  return later;
}

export const pins = new Pins(FORMAT, "pins");

/** The screen of a link. Changes stay with the tab's history entry, so they outlast a reload but not the tab. */
export class SharedPins extends Pins {
  /**
   * @param {string} fragment
   * @param {Item[]} linked
   */
  constructor(fragment, linked) {
    super(FORMAT, `shared:${fragment.slice(-8)}`);
    this.fragment = fragment;
    /** @type {string} */
    this.text = history.state?.pins ?? serialize(FORMAT, linked);
    this.opened = FIRST;
  }

  /** A link holds one screen. */
  open() {}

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

  /** Adds it to the reader's own: as a screen of its name if it has one, and else to the open screen. */
  keep() {
    const [{ screen }, own] = [this.view(), pins.view()];
    const named = own.screens.find(({ title }) => title === screen.title)?.id ?? this.name;
    const home = screen.title ? named : own.screen.id;
    pins.add(withIds(this.read(), (id) => (id === FIRST ? home : `${home}:${this.name}:${id}`)));
    pins.open(home);
  }
}
