// Sorts and filters a list. Its state is the page's query, so that a view can be bookmarked.

import { button, emit, get, keepInAddress, once, part, parts } from "./site.js";

/** @typedef {[html: string, cells: [rank: number, words: string[]][]]} Row */

const ROWS_AT_ONCE = 200;
/** No field can have this name, as it holds a hyphen. */
const SORT = "sort-by";

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

/** @type {HTMLElement} */
const list = part("#_list");
const controls = /** @type {HTMLInputElement[]} */ (parts(".filters [name]", list));
const columns = parts("[data-sort]", list).map((heading) => heading.dataset.sort ?? "");
const state = new URLSearchParams(location.search);
const more = button("More rows", showMore, { className: "button" });
const clear = button("Show all", showAll, { className: "button" });

const load = once(async () => {
  /** @type {Row[]} */
  const rows = await (await get("_list.json")).json();
  return rows.map(([html, cells]) => ({ html, cells, names: cells[0][1].map(folded).join(" ") }));
});

/** Shows the view that the address asks for. */
export function restore() {
  for (const control of controls) control.value = state.get(control.name) ?? control.value;
  return [SORT, ...columns].some((name) => state.has(name)) && show();
}

export const filter = () => change(controls.map(({ name, value }) => [name, value]));

/** @param {string} column */
export const sortBy = (column) => change([[SORT, state.get(SORT) === column ? `-${column}` : column]]);

function showAll() {
  for (const control of controls) control.value = "";
  part(".table", list).focus();
  return change(columns.map((name) => [name, ""]));
}

async function showMore() {
  const { rows } = part("tbody", list);
  const shown = rows.length;
  await show(shown + ROWS_AT_ONCE);
  part("a", rows[shown]).focus();
}

/** @param {[name: string, value: string][]} values */
function change(values) {
  for (const [name, value] of values) {
    if (value) state.set(name, value);
    else state.delete(name);
  }
  // The fragment takes whoever follows the link past the chapter's text.
  keepInAddress(state.size > 0 ? `?${state}#${list.id}` : "");
  return show();
}

async function show(most = ROWS_AT_ONCE) {
  const all = await load();
  const title = folded(state.get("title") ?? "");
  const wanted = columns.map((name, at) => at > 0 && state.get(name));
  const rows = all.filter(
    ({ names, cells }) =>
      names.includes(title) && wanted.every((value, at) => !value || cells[at][1].includes(value)),
  );
  const sort = state.get(SORT) ?? "";
  const [by, sign] = [columns.indexOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1];
  // An absent value has rank 0, and stays last either way.
  if (by >= 0)
    rows.sort(
      (a, b) => Number(!a.cells[by][0]) - Number(!b.cells[by][0]) || sign * (a.cells[by][0] - b.cells[by][0]),
    );
  for (const [at, heading] of parts("thead th", list).entries())
    heading.ariaSort = at !== by ? null : sign > 0 ? "ascending" : "descending";
  // These rows are the build's own HTML, escaped there like those of the page.
  part("tbody", list).innerHTML = rows
    .slice(0, most)
    .map((row) => row.html)
    .join("");
  const isNarrowed = rows.length < all.length;
  part("[role=status]", list).textContent = isNarrowed
    ? `${rows.length} of ${all.length}`
    : `${all.length} in all`;
  part(".list-leaves", list).replaceChildren(rows.length > most ? more : "", isNarrowed ? clear : "");
  emit("content", { element: list });
}
