// Finds what a pin shows in the book as it is now.

/** @import {Pin} from "./items.js" */
import { NotFoundError, excerpt, nameOf } from "../excerpt.js";
import { query, queryAll, url } from "../site.js";
import { fieldsIn } from "./fields.js";

/** A table with no caption is known only by its place on the page, which another table may take. */
const BY_PLACE = /#_table[-\d]*$/;
const OPENING_ROWS = 3;
const OPENING_LENGTH = 40;

/** @param {Element} table */
const rowsOf = (table) =>
  queryAll("tbody tr, ol > li", table).map((row) => row.textContent.trim().slice(0, OPENING_LENGTH));

/**
 * The rows by which such a table is known again.
 * @param {string} path
 * @param {Element} table
 */
export const openingOf = (path, table) =>
  BY_PLACE.test(path) ? rowsOf(table).slice(0, OPENING_ROWS) : undefined;

/**
 * The table that is most like the pinned one. A pin that has no rows to compare goes by its title.
 * @param {string} path
 * @param {Pin} pin
 */
async function tableLike(path, { title, opening }) {
  const [page, place] = path.split("#");
  // The oldest links hold nothing but the address.
  if (!opening && title === place) return path;
  const likeness = (/** @type {HTMLElement} */ table) => {
    const [rows, isNamesake] = [rowsOf(table), Number(nameOf(table) === title)];
    const shared = opening?.length ? opening.filter((row) => rows.includes(row)).length : isNamesake;
    return shared && 4 * shared + 2 * isNamesake + Number(table.dataset.place === place);
  };
  const tables = queryAll(":is(.table, .roll-list)[data-place]", (await excerpt(url(page))).content);
  const [best] = tables.filter(likeness).sort((one, other) => likeness(other) - likeness(one));
  if (!best) throw new NotFoundError();
  return `${page}#${encodeURIComponent(best.dataset.place ?? "")}`;
}

/**
 * @param {string} path
 * @param {Pin} pin
 */
export async function sourceOf(path, pin) {
  const found = await excerpt(url(BY_PLACE.test(path) ? await tableLike(path, pin) : path));
  return {
    ...found,
    fields: fieldsIn(found.data),
    opening: openingOf(found.path, query("*", found.content)),
  };
}
