// The first layer of search, which is small enough to run beside the page.

/** @import {Meaning} from "./filters.js" */
import { matcher } from "../matcher.js";
import { get, once, root } from "../site.js";

/**
 * @typedef {{book: string, book_title: string, kind: string, kind_title: string}} Group
 * @typedef {object} Hit
 * @property {string[]} title every second piece is highlighted, as in `snippet`
 * @property {string} url
 * @property {string} summary
 * @property {Group} [group]
 * @property {string} [book] its title, where there is no group
 * @property {boolean} [approximate]
 * @property {string} [alias]
 * @property {string[]} [snippet]
 */

/** @param {string} path */
export const searchFile = (path) => new URL(`_brownbook/${path}`, root);

async function loadList() {
  /** @type {{names: string, facets: string, text: string}} */
  const manifest = await (await get(searchFile("search.json"), { cache: "no-cache" })).json();
  return { manifest, list: await (await get(searchFile(manifest.names))).text() };
}

export const loadNames = once(async () => {
  const [module, { manifest, list }] = await Promise.all([matcher(), loadList()]);
  const names = new module.Names(list);
  return { manifest, names, groups: /** @type {Group[]} */ (names.groups()) };
});

/**
 * The names found in the reader's book, and then in the others if there are any.
 * @param {Awaited<ReturnType<typeof loadNames>>["names"]} names
 * @param {{typed: string, book: string, limit: number} & Meaning} question
 */
export const findNames = (names, { typed, book, limit, pages, text = "", namesBooks = false }) =>
  names.search(typed, book, limit, pages, text, namesBooks).map((found) => {
    const { hits, total, text, weights } = found;
    found.free();
    return { hits: /** @type {Hit[]} */ (hits), total, text, weights };
  });

// The box reports a failure when it asks.
loadNames().catch(() => {});
