// A book's sheet, and the formula module's builder for it.

/** @import * as types from "./types.js" */
import { conventionsOf, formulas, wordsOf } from "../dice/engine.js";
import { explained } from "../dice/errors.js";
import { get } from "../site.js";

/**
 * @typedef {Record<string, unknown>} Choices
 * @typedef {types.Entry} Entry
 * @typedef {types.Step} Step
 * @typedef {types.Field} Field
 * @typedef {types.Pick} Pick
 * @typedef {types.Sheet & {layout: types.SheetLayout}} Sheet
 */

/**
 * A field as it stands for one hero, in the reader's language.
 * @typedef {ReturnType<typeof inWords>} Shown
 */

/**
 * Connects a field to the open hero.
 * A change is a function of the stored choice, which another tab may have altered.
 * @typedef {object} Binding
 * @property {Entry[]} entries
 * @property {(change: (choice: any) => unknown, message?: string) => void} change with a message, it can be undone
 * @property {(change: (choice: any) => unknown) => Shown} preview how the field would stand after a change
 */

/**
 * @typedef {object} Control
 * @property {HTMLElement[]} elements
 * @property {HTMLElement} [input]
 * @property {(shown: Shown, before?: Shown) => void} show `before` is given while a level is being gained
 */

/** @typedef {Awaited<ReturnType<typeof load>>["builder"]} Builder */

/** @param {types.Shown} shown a field as the engine gives it, with keys in place of words */
const inWords = (shown) => ({
  ...shown,
  cells: shown.cells.map(wordsOf),
  problems: shown.problems.map(wordsOf),
  places: shown.places.map(({ level, cell }) => ({ level, cell: cell === null ? null : wordsOf(cell) })),
});

/**
 * @param {URL} address of the builder's page
 * @param {Element} page an element of that page
 */
export async function load(address, page) {
  const [module, response] = await Promise.all([formulas(), get(new URL("sheet.json", address))]);
  /** @type {Sheet} */
  const sheet = await response.json();
  const engine = new module.Builder(sheet, conventionsOf(page));
  const builder = {
    /** @type {(choices: Choices) => Shown[]} */
    show: (choices) => engine.show(choices).map(inWords),
    randomise: explained(engine.randomise.bind(engine)),
    complete: explained(engine.complete.bind(engine)),
  };
  return { sheet, builder };
}

/**
 * What a player sees for one of a field's choices or groups.
 * @param {Field} field
 * @param {string} value
 */
export const labelOf = (field, value) => field.labels.find(([own]) => own === value)?.[1] ?? value;

/**
 * The entries that a field offers, under the values of its `group_by`.
 * @param {Field} field
 * @param {Entry[]} entries
 */
export function groupsOf(field, entries) {
  const groups = /** @type {Map<string, Entry[]>} */ (new Map());
  for (const entry of entries.filter((entry) => entry.kind === field.kind)) {
    const value = labelOf(field, String(entry.fields.find(([name]) => name === field.group_by)?.[1] ?? ""));
    const title = value.charAt(0).toUpperCase() + value.slice(1);
    groups.set(title, [...(groups.get(title) ?? []), entry]);
  }
  return [...groups].sort(([one], [other]) => one.localeCompare(other, document.documentElement.lang));
}

/**
 * An entry as a hero stores it. The title is shown if the entry is later removed from the book.
 * @param {Entry} entry
 */
export const stored = ({ id, title }) => ({ id, title });

/**
 * Skips a redrawing that would change nothing, and so would only lose the focus.
 * @template Value
 * @param {(value: Value) => void} draw
 */
export function whenChanged(draw) {
  let drawn = "";
  return (/** @type {Value} */ value) => {
    const earlier = drawn;
    drawn = JSON.stringify(value);
    if (drawn !== earlier) draw(value);
  };
}
