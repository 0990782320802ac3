// Reads the filters in a query. It loads after the first names have been shown, unless they need it.

import start, { Filters } from "../../wasm/filters.js";
import { messagesUnder } from "../messages.js";
import { get, once } from "../site.js";
import { findNames, loadNames, searchFile } from "./names.js";

/**
 * @typedef {object} Meaning
 * @property {Uint8Array} [pages] those that the filters allow, if there are any filters
 * @property {string} [text] the words that are no part of a filter
 * @property {boolean} [namesBooks]
 * @property {string} [problem] why a filter was not understood
 * @property {string[]} [notes]
 */

const MESSAGES = messagesUnder("filter-");

/** @param {{key: string, values: [string, string][]}} message */
const inWords = ({ key, values }) => MESSAGES[key](Object.fromEntries(values));

export const loadFilters = once(async () => {
  const { manifest } = await loadNames();
  const [file] = await Promise.all([
    get(searchFile(manifest.facets)).then((response) => response.text()),
    get(new URL("../../wasm/filters_bg.wasm", import.meta.url)).then((module_or_path) =>
      start({ module_or_path }),
    ),
  ]);
  const filters = new Filters(file);
  return {
    /** @type {(typed: string, book: string) => {label: string, query: string}[]} */
    complete: (typed, book) => filters.complete(typed, book),
    /** @type {(typed: string, book: string) => Meaning} */
    interpret(typed, book) {
      const found = filters.interpret(typed, book);
      const { pages, text, namesBooks, problem, notes } = found;
      found.free();
      return { pages, text, namesBooks, problem: problem && inWords(problem), notes: notes.map(inWords) };
    },
  };
});

/**
 * The URLs of the pages that a query finds by their names and fields.
 * @param {string} typed
 */
export async function pagesFound(typed) {
  const [{ names }, filters] = await Promise.all([loadNames(), loadFilters()]);
  const meaning = filters.interpret(typed, "");
  const [{ hits }] = findNames(names, { typed, book: "", limit: 2 ** 31, ...meaning });
  const urls = new Set(hits.filter((hit) => !hit.approximate).map((hit) => hit.url));
  return { urls, problem: urls.size === 0 ? meaning.problem : undefined };
}
