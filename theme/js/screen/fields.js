// The fields of an entry that can be counted, and the counts that they start from.

/** @import {Conventions} from "../dice/engine.js" */
/** @import {Creature} from "./items.js" */

/**
 * @typedef {object} Field
 * @property {string} key what a count is stored under. It is empty for the kind's own counter
 * @property {string} name
 * @property {string} label
 * @property {number} [number] what its value starts with
 * @property {string} [dice] the first dice in its value
 */

/** The letter of a die depends on the language. */
const DICE = /(?<![\p{L}\d])(?:\d+[^\P{L}xX]|d)\d[\w!]*(?:\s*[+−×*-]\s*\d[\w!]*)*/u;
const NUMBER = /^[+-]?\d+(?:,\d{3}(?!\d))*(?:[.,]\d+)?/;

/**
 * A value such as `136 (16d10 + 48)` has both a number and dice.
 * @param {string} value
 */
export function amountOf(value) {
  const dice = DICE.exec(value);
  if (dice?.index === 0) return { dice: dice[0] };
  const digits = NUMBER.exec(value.replace("−", "-"))?.[0];
  const whole = digits?.replace(/,(?=\d{3})/g, "").replace(",", ".");
  // `1/4` is a fraction, but `12/12` is a count and its maximum.
  const divisor = Number(/^1\/(\d+)/.exec(value)?.[1]) || 1;
  return { number: whole ? Number(whole) / divisor : undefined, dice: dice?.[0] };
}

/**
 * @param {DOMStringMap} data the attributes of a page's article
 * @returns {Field[]}
 */
export function fieldsIn({ fields, counter, counterLabel }) {
  /** @type {[name: string, label: string, value: string, isCounter: boolean][]} */
  const rows = JSON.parse(fields ?? "[]");
  /** @type {Field[]} */
  const found = rows.map(([name, label, value, isCounter]) => ({
    key: isCounter ? "" : name,
    name,
    label,
    ...amountOf(value),
  }));
  // A publisher's own layout may tell only of the counter.
  if (counterLabel && !counterAmong(found))
    found.unshift({ key: "", name: "", label: counterLabel, number: Number(counter) });
  return found;
}

/** @param {Field[]} fields */
export const counterAmong = (fields) => fields.find((field) => field.key === "");

/**
 * Rolls dice, and gives only their total.
 * @param {string} dice
 * @param {Conventions} conventions
 */
export const totalOf = async (dice, conventions) =>
  (await (await import("../dice/engine.js")).rollText(dice, conventions)).roll.total;

/**
 * The count that a creature starts from. A field that has only dice is rolled.
 * @param {Field | undefined} field
 * @param {Conventions} conventions
 */
export const startOf = async (field, conventions) =>
  field?.number ?? (field?.dice ? totalOf(field.dice, conventions) : undefined);

/**
 * @param {Creature} creature
 * @param {string} key
 * @param {number | undefined} count
 * @returns {Creature}
 */
export const withCount = (creature, key, count) => ({
  ...creature,
  counts: { ...creature.counts, [key]: /** @type {number} */ (count) },
});
