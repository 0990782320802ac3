// The two WASM modules that work out rolls. Each is fetched on first need.

import { get, once } from "../site.js";

/**
 * @typedef {{die: string, value: number, kept: boolean, faces: number[], modifier?: number, reads?: number}} Die
 * @typedef {{expression: string, total: number, success?: boolean, dice: Die[], working: (string | number)[]}} Roll
 * @typedef {{readings: {name: string, unit?: string}[]}} Conventions
 */

export const dice = once(async () => {
  const [module, bytes] = await Promise.all([
    import("../../wasm/dice.js"),
    bytesOf("../../wasm/dice_bg.wasm"),
  ]);
  await module.default({ module_or_path: bytes });
  return module;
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
 * Those of the book that an element comes from.
 * @param {Element} element
 * @returns {Conventions}
 */
export const conventionsOf = (element) =>
  JSON.parse(element.closest("[data-conventions]")?.getAttribute("data-conventions") ?? "");

/**
 * @param {string} text
 * @param {Conventions} conventions
 * @returns {Promise<{roll: Roll, straight?: Roll}>}
 */
export const rollText = async (text, conventions, times = 1) =>
  (await dice()).roll(text, conventions, times, seed());

/**
 * What a button's dice are, with their reading.
 * @param {HTMLElement} source
 */
export const expressionOf = ({ dataset }) =>
  dataset.reading ? `${dataset.reading}(${dataset.dice})` : (dataset.dice ?? "");
