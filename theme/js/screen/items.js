// What the GM screen stores: one list of screens, pins and members of the party. `docs/limits.md` describes it.

/** @import {Inputs} from "./inputs.js" */
import { isRecord, isSame } from "../collection/merge.js";
import { isUrl, pathOf, url } from "../site.js";
import { groupBy } from "./groups.js";

/**
 * @typedef {object} Creature
 * @property {Record<string, number>} [counts] by the field's key, which is empty for the pin's usual counter
 * @property {string[]} [tags]
 * @property {Inputs} [inputs] where they differ from the pin's
 */

/**
 * A part of a book, or else a note.
 * @typedef {object} Pin
 * @property {string} id
 * @property {undefined} [type]
 * @property {string} title as it was last seen, so that a removed entry still has a name
 * @property {string} [screen] absent on the first screen
 * @property {string} [url] counted from the site's root
 * @property {string[]} [opening] the first rows of a table that has no lasting address
 * @property {string} [text] a note's
 * @property {string | false} [field] the key of what is counted, or false for no counter
 * @property {Record<string, Creature>} [creatures] by number
 * @property {Inputs} [inputs]
 */

/**
 * @typedef {object} Screen
 * @property {string} id
 * @property {"screen"} type
 * @property {string} title empty for the first screen
 * @property {number} [round]
 * @property {Record<string, number>} [order] by the id of a pin or a member
 * @property {string} [turn] one of those ids
 * @property {{dice?: string, plus?: string, isAscending?: boolean}} [method] how the order is rolled and read
 * @property {{id: string, label: string}} [target] a member's number
 */

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {"member"} type
 * @property {string} title
 * @property {string} numbers as typed, such as `AC 5, HP 12`
 * @property {string} [hero] the id of the saved hero that it follows
 */

/** @typedef {Pin | Screen | Member} Item */
/** @typedef {(value: any) => boolean} Test */

/** The id of the screen that is always there. It is stored only once it has something to remember. */
export const FIRST = "first";
export const MAX_PINS = 200;
export const MAX_CREATURES = 200;

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {(test: Test) => Test} */
const listOf = (test) => optional((value) => Array.isArray(value) && value.every(test));
/** @type {(test: Test) => Test} */
const recordOf = (test) => optional((value) => isRecord(value) && Object.values(value).every(test));
/** @type {(tests: Record<string, Test>) => Test} */
const shaped = (tests) => (value) =>
  isRecord(value) && Object.entries(tests).every(([key, test]) => test(value[key]));

const isCreature = shaped({
  counts: recordOf(Number.isFinite),
  tags: listOf(isText),
  inputs: optional(isRecord),
});
const isPin = shaped({
  title: isText,
  screen: optional(isText),
  url: optional((path) => isText(path) && isUrl(path) && pathOf(url(path).href) !== undefined),
  opening: listOf(isText),
  text: optional(isText),
  field: optional((field) => field === false || isText(field)),
  creatures: recordOf(isCreature),
  inputs: optional(isRecord),
});
const isScreen = shaped({
  title: isText,
  round: optional(Number.isSafeInteger),
  order: recordOf(Number.isFinite),
  turn: optional(isText),
  method: optional(shaped({ dice: optional(isText), plus: optional(isText) })),
  target: optional(shaped({ id: isText, label: isText })),
});
const isMember = shaped({ title: isText, numbers: isText, hero: optional(isText) });

/** @type {Test} */
export function isItem(item) {
  if (item.type !== undefined)
    return item.type === "screen" ? isScreen(item) : item.type === "member" && isMember(item);
  const numbers = Object.keys(item.creatures ?? {});
  return (
    isPin(item) &&
    (item.url ?? item.text) !== undefined &&
    numbers.length <= MAX_CREATURES &&
    numbers.every((number) => /^-?\d{1,16}$/.test(number))
  );
}

/**
 * A pin that counts has one creature until it is told otherwise.
 * @param {Pin} pin
 */
export const creaturesOf = (pin) => pin.creatures ?? /** @type {Record<string, Creature>} */ ({ 1: {} });

/**
 * Adds creatures under the next numbers.
 * @param {Record<string, Creature>} creatures
 * @param {Creature[]} added
 * @returns {Record<string, Creature>}
 */
export function withCreatures(creatures, added) {
  const last = Math.max(0, ...Object.keys(creatures).map(Number));
  return { ...creatures, ...Object.fromEntries(added.map((creature, at) => [last + 1 + at, creature])) };
}

/**
 * The items under other ids, with what refers to them.
 * @param {Item[]} items
 * @param {(id: string) => string} renamed
 * @returns {Item[]}
 */
export const withIds = (items, renamed) =>
  items.map((item) => {
    const id = renamed(item.id);
    if (item.type === "member") return { ...item, id };
    if (item.type !== "screen") return placed({ ...item, id }, renamed(item.screen ?? FIRST));
    const { order, turn, target } = item;
    return {
      ...item,
      id,
      order: order && Object.fromEntries(Object.entries(order).map(([id, place]) => [renamed(id), place])),
      turn: turn && renamed(turn),
      target: target && { ...target, id: renamed(target.id) },
    };
  });

/** @type {(pin: Pin, screen: string) => Pin} */
export const placed = (pin, screen) => ({ ...pin, screen: screen === FIRST ? undefined : screen });

/** @typedef {{id: string, url: string, title: string, counter?: number, number?: number, inputs?: Inputs}} Pin1 */

/** @param {[string, string | boolean][]} entries */
const inputsOf = (entries) => (entries.length > 0 ? Object.fromEntries(entries) : undefined);

/**
 * Version 1 had a pin for each creature. Those of one entry become one pin, in the place of the first.
 * @param {Pin1[]} pins
 * @returns {Pin[]}
 */
export function gathered(pins) {
  const isPin1 = shaped({
    id: isText,
    url: isText,
    title: isText,
    counter: optional(Number.isFinite),
    number: optional(Number.isSafeInteger),
    inputs: optional(isRecord),
  });
  if (!pins.every(isPin1)) throw new TypeError();
  return [...groupBy(pins, (pin) => pin.url).values()].map((twins) => {
    const [{ id, url, title, inputs }] = twins;
    const isCommon = (/** @type {[string, unknown]} */ [name, value]) =>
      twins.every((twin) => isSame(twin.inputs?.[name], value));
    const pin = { id, url, title, inputs: inputsOf(Object.entries(inputs ?? {}).filter(isCommon)) };
    if (twins.length === 1 && twins[0].counter === undefined && twins[0].number === undefined) return pin;
    /** @type {Record<string, Creature>} */
    const creatures = {};
    /** @type {Creature[]} */
    const unnumbered = [];
    for (const { counter, number = 1, inputs = {} } of twins) {
      const creature = {
        counts: counter === undefined ? undefined : { "": counter },
        inputs: inputsOf(Object.entries(inputs).filter((input) => !isCommon(input))),
      };
      if (number in creatures) unnumbered.push(creature);
      else creatures[number] = creature;
    }
    return { ...pin, creatures: withCreatures(creatures, unnumbered) };
  });
}

export const FORMAT = {
  noun: "pins",
  migrations: [(/** @type {{pins: Pin1[]}} */ data) => ({ ...data, pins: gathered(data.pins) })],
  isItem,
};
