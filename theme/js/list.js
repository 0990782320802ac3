// Sorts and filters a list. Its state is the page's query, so that a view can be bookmarked.

import { saveFile } from "./collection/files.js";
import { HAS_SIGN, matcher } from "./matcher.js";
import { t } from "./messages.js";
import { button, emit, get, guarded, keepInAddress, once, query, queryAll } from "./site.js";

/** @typedef {[html: string, cells: [rank: number, words: string[]][], url: string, record: number | null]} Row */

const ROWS_AT_ONCE = 200;
/** No field can have this name, as it holds a hyphen. */
const SORT = "sort-by";

/** @type {HTMLElement} */
const list = query("#_list");
const controls = /** @type {HTMLInputElement[]} */ (queryAll(".filters [name]", list));
const columns = queryAll("[data-sort]", list).map((heading) => heading.dataset.sort ?? "");
let state = new URLSearchParams();
/**
 * The rows that pass the filters, in their order. It is absent until the view is first changed.
 * @type {Row[] | undefined}
 */
let passing;
let newest = 0;
const more = button(t("list-more"), showMore, { className: "button" });
const clear = button(t("list-show-all"), showAll, { className: "button" });

/** @type {() => Promise<Row[]>} */
const loadRows = once(async () => (await get("_list.json")).json());

/** Each row's title and aliases, folded as search folds them. Only a filter by name needs the engine. */
const loadNames = once(async () => {
  const [{ fold }, rows] = await Promise.all([matcher(), loadRows()]);
  const folded = (/** @type {string} */ text) => fold(text).replaceAll(" ", "");
  return { folded, names: rows.map(([, cells]) => cells[0][1].map(folded).join(" ")) };
});

/** Shows the view that the address asks for. */
export function restore() {
  const asked = new URLSearchParams(location.search);
  if (`${asked}` === `${state}`) return;
  state = asked;
  for (const control of controls) control.value = state.get(control.name) ?? "";
  return (passing || [SORT, ...columns].some((name) => state.has(name))) && show();
}

export const filter = () => change(controls.map(({ name, value }) => [name, value]));

/** @param {string} column */
export const sortBy = (column) => change([[SORT, state.get(SORT) === column ? `-${column}` : column]]);

function showAll() {
  for (const control of controls) control.value = "";
  query(".table", list).focus();
  return change(columns.map((name) => [name, ""]));
}

async function showMore() {
  const { rows } = query("tbody", list);
  const shown = rows.length;
  await show(shown + ROWS_AT_ONCE);
  query("a", rows[shown]).focus();
}

/** @param {[name: string, value: string][]} values */
function change(values) {
  for (const [name, value] of values) {
    if (value) state.set(name, value);
    else state.delete(name);
  }
  // The fragment makes a shared link scroll past the chapter's text.
  keepInAddress(state.size > 0 ? `?${state}#${list.id}` : "");
  return show();
}

/**
 * Which rows the box for names allows. With a sign in it, it takes the filters of search, such as `hd:8+`.
 * @returns {Promise<{passes: (row: Row, at: number) => boolean, problem?: string}>}
 */
async function readTyped() {
  const typed = state.get("title") ?? "";
  if (!typed) return { passes: () => true };
  if (!HAS_SIGN.test(typed)) {
    const { folded, names } = await loadNames();
    const wanted = folded(typed);
    return { passes: (_, at) => names[at].includes(wanted) };
  }
  const { urls, problem } = await (await import("./search/filters.js")).pagesFound(typed);
  return { passes: (row) => urls.has(row[2]), problem };
}

async function show(limit = ROWS_AT_ONCE) {
  const id = ++newest;
  const [all, { passes, problem }] = await Promise.all([loadRows(), readTyped()]);
  if (id !== newest) return;
  const wanted = columns.map((name, at) => at > 0 && state.get(name));
  const rows = all
    .filter(passes)
    .filter(([, cells]) => wanted.every((value, at) => !value || cells[at][1].includes(value)));
  passing = rows;
  const sort = state.get(SORT) ?? "";
  const [by, sign] = [columns.indexOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1];
  // An absent value has rank 0, and stays last either way.
  if (by >= 0)
    rows.sort(([, a], [, b]) => Number(!a[by][0]) - Number(!b[by][0]) || sign * (a[by][0] - b[by][0]));
  for (const [at, heading] of queryAll("thead th", list).entries())
    heading.ariaSort = at !== by ? null : sign > 0 ? "ascending" : "descending";
  // These rows are the build's own HTML, escaped there like those of the page.
  query("tbody", list).innerHTML = rows
    .slice(0, limit)
    .map(([html]) => html)
    .join("");
  const isNarrowed = rows.length < all.length;
  const count = isNarrowed
    ? t("list-count-filtered", { count: rows.length, total: all.length })
    : t("list-count", { count: all.length });
  query("[role=status]", list).textContent = problem ?? count;
  query(".list-leaves", list).replaceChildren(rows.length > limit ? more : "", isNarrowed ? clear : "");
  emit("content", { element: list });
}

/**
 * Saves the rows of the view, in its order, from the file that has them all.
 * @param {HTMLAnchorElement} link
 * @param {Row[]} rows
 */
async function download(link, rows) {
  const file = await (await get(link.href)).text();
  const [head, ...records] = file.match(/[^"\n]*(?:"[^"]*"[^"\n]*)*\n/g) ?? [];
  const chosen = rows.map(([, , , record]) => (record === null ? "" : records[record]));
  // Without a byte-order mark, Excel reads UTF-8 as the local code page.
  const text = ["\ufeff", head, ...chosen].join("");
  saveFile(decodeURIComponent(link.pathname.replace(/.*\//, "")), text, "text/csv");
}

query(".list-foot a[download]", list)?.addEventListener("click", (/** @type {Event} */ event) => {
  if (!passing) return;
  event.preventDefault();
  guarded(download)(/** @type {HTMLAnchorElement} */ (event.currentTarget), passing);
});
