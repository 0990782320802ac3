// The two WASM modules that work out rolls. Each is fetched on first need.

import { messagesUnder } from "../messages.js";
import { get, once } from "../site.js";

/**
 * @typedef {{die: string, value: number, kept: boolean, faces: number[], modifier?: number, reads?: number}} Die
 * @typedef {{readings: {name: string, unit?: string}[], letters?: string}} Conventions
 */

/**
 * @typedef {object} Roll
 * @property {string} expression
 * @property {number} total
 * @property {boolean} [success] whether a test passed
 * @property {number[]} [sides] what the two sides of a test came to
 * @property {Die[]} dice
 * @property {(Text | number)[]} working a number is an index into the dice
 */

export const dice = once(async () => {
  const [module, bytes, { explained }] = await Promise.all([
    import("../../wasm/dice.js"),
    bytesOf("../../wasm/dice_bg.wasm"),
    import("./errors.js"),
  ]);
  await module.default({ module_or_path: bytes });
  const { roll, rolls, throws, chances } = module;
  return {
    roll: explained(roll),
    rolls: explained(rolls),
    throws: explained(throws),
    chances: explained(chances),
  };
});

export const formulas = once(async () => {
  const [module, bytes] = await Promise.all([
    import("../../wasm/formula.js"),
    bytesOf("../../wasm/formula_bg.wasm"),
  ]);
  await module.default({ module_or_path: bytes });
  return module;
});

/** @param {string} path */
const bytesOf = (path) => get(new URL(path, import.meta.url));

export const seed = () => crypto.getRandomValues(new BigUint64Array(1))[0];

/**
 * The dice conventions of the book that an element comes from.
 * @param {Element} element
 * @returns {Conventions}
 */
export const conventionsOf = (element) =>
  JSON.parse(element.closest("[data-conventions]")?.getAttribute("data-conventions") ?? "");

/**
 * The letter that the same book shows for a die.
 * @param {Element} element
 */
export const letterOf = (element) => conventionsOf(element).letters?.[0] ?? "d";

/**
 * @param {string} text
 * @param {Conventions} conventions
 * @returns {Promise<{roll: Roll, straight?: Roll}>}
 */
export const rollText = async (text, conventions, times = 1) =>
  (await dice()).roll(text, conventions, times, seed());

/**
 * A button's dice expression, with its reading.
 * @param {HTMLElement} source
 */
export const expressionOf = ({ dataset }) =>
  dataset.reading ? `${dataset.reading}(${dataset.dice})` : (dataset.dice ?? "");

/** @typedef {{key: string, values: [name: string, value: string][]}} Message */
/** @typedef {string | Message | Text[]} Text */

const MESSAGES = messagesUnder("result-");

/**
 * Puts the engine's keys into words. `Text` mirrors `src/engine/message.rs`.
 * @param {Text} text
 * @returns {string}
 */
export function wordsOf(text) {
  if (typeof text === "string") return text;
  if (Array.isArray(text)) return text.map(wordsOf).join("");
  return MESSAGES[text.key](Object.fromEntries(text.values));
}
