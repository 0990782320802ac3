// Sorts and filters a list. Its state is the page's query, so that a view can be bookmarked.

import { button, emit, get, guarded, once, part, parts } from "./site.js";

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

/** @param {HTMLElement} list */
export function start(list) {
  /** @type {HTMLFormElement} */
  const form = part("form", list);
  const headings = parts("[data-sort]", list);
  const columns = headings.map((heading) => heading.dataset.sort ?? "");
  const controls = /** @type {HTMLInputElement[]} */ (parts("[name]", form));
  const state = new URLSearchParams(location.search);
  const load = once(async () => {
    /** @type {Row[]} */
    const rows = await (await get("_list.json")).json();
    return rows.map(([html, cells]) => ({ html, cells, names: cells[0][1].map(folded).join(" ") }));
  });

  async function show(most = ROWS_AT_ONCE) {
    let rows = await load();
    const wanted = folded(state.get("title") ?? "");
    rows = rows.filter((row) => row.names.includes(wanted));
    columns.forEach((name, at) => {
      const value = at > 0 && state.get(name);
      if (value) rows = rows.filter((row) => row.cells[at][1].includes(value));
    });
    const sort = state.get(SORT) ?? "";
    const [by, sign] = [columns.indexOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1];
    // An absent value has rank 0, and stays last either way.
    if (by >= 0)
      rows.sort(
        (a, b) =>
          Number(!a.cells[by][0]) - Number(!b.cells[by][0]) || sign * (a.cells[by][0] - b.cells[by][0]),
      );
    headings.forEach(
      (heading, at) =>
        (part("thead tr", list).cells[at].ariaSort =
          at !== by ? null : sign > 0 ? "ascending" : "descending"),
    );
    // These rows are the build's own HTML, escaped there like those of the page.
    part("tbody", list).innerHTML = rows
      .slice(0, most)
      .map((row) => row.html)
      .join("");
    part("[role=status]", list).textContent = `${rows.length} of ${(await load()).length}`;
    part(".list-leaves", list).replaceChildren(
      rows.length > most ? button("More rows", () => show(most + ROWS_AT_ONCE), { className: "button" }) : "",
    );
    emit("content", { element: list });
  }

  const change = guarded((/** @type {string} */ name, /** @type {string} */ value) => {
    if (value) state.set(name, value);
    else state.delete(name);
    history.replaceState(null, "", state.size > 0 ? `?${state}` : location.pathname);
    return show();
  });

  form.addEventListener("submit", (event) => event.preventDefault());
  for (const control of controls) {
    const name = control.name;
    if (state.has(name)) control.value = state.get(name) ?? "";
    else if (control.value) change(name, control.value);
    control.addEventListener("input", () => change(name, control.value));
  }
  headings.forEach((heading, at) =>
    heading.addEventListener("click", () =>
      change(SORT, state.get(SORT) === columns[at] ? `-${columns[at]}` : columns[at]),
    ),
  );
  return [SORT, ...columns].some((name) => state.has(name)) && show();
}
