// Rolls on a table: finds the row, rolls the dice in it, and follows its links to other tables.

import { excerpt } from "../excerpt.js";
import { t } from "../messages.js";
import { here, make, pathOf, queryAll } from "../site.js";
import { conventionsOf, expressionOf, rollText } from "./engine.js";

/** Tables may link to each other in a circle. */
const MAX_TABLES = 24;

/** @param {HTMLElement} table */
export const headingsOf = (table) =>
  queryAll("thead :is(th, td)", table).map((cell) => cell.textContent?.trim() ?? "");

/**
 * @param {HTMLElement} table
 * @param {number} column 0 for the whole row
 */
export async function rollTable(table, column, budget = { tables: MAX_TABLES }) {
  const { total } = (await rollText(table.dataset.roll ?? "", conventionsOf(table))).roll;
  const rows = queryAll("[data-on]", table);
  const row = rows.find((row) =>
    JSON.parse(row.dataset.on ?? "").some(
      (/** @type {number[]} */ [low, high]) => low <= total && total <= high,
    ),
  );
  for (const earlier of queryAll(".is-rolled", table)) earlier.classList.remove("is-rolled");
  const result = make("div", { className: "result" });
  const die = [make("b", { className: "die" }, String(total)), document.dir === "rtl" ? " ← " : " → "];
  if (!row) return { result: make("div", { className: "result problem" }, ...die, t("dice-no-row")) };
  const cells = row instanceof HTMLTableRowElement ? [...row.cells] : [row, row];
  const picked = (column && cells[column]) || row;
  picked.classList.add("is-rolled");
  const headings = cells.length > 2 ? headingsOf(table) : [];
  cells.forEach((cell, at) => {
    if (at === 0 || (column && at !== column) || /^[\s–—-]*$/.test(cell.textContent ?? "")) return;
    const words = make(
      "span",
      {},
      headings[at] && make("i", {}, `${headings[at]}: `),
      ...cell.cloneNode(true).childNodes,
    );
    result.append(result.hasChildNodes() ? " · " : "", words);
  });
  for (const source of queryAll("[data-dice]:not([data-per], [data-check])", result)) {
    const { roll } = await rollText(expressionOf(source), conventionsOf(table));
    const value =
      roll.success === undefined ? String(roll.total) : roll.success ? t("result-yes") : t("result-no");
    source.replaceWith(make("b", {}, value), make("small", {}, ` (${source.textContent})`));
  }
  for (const link of result.querySelectorAll("a")) {
    if (link.hash && pathOf(link.href) !== undefined)
      result.append(...(await rollLinked(new URL(link.href), budget)));
  }
  result.prepend(...die);
  return { picked, result, key: `${row.dataset.on} ${column}` };
}

/**
 * The roll tables at an address. Those of this page are not copies, so that they show the row that is rolled.
 * @param {URL} address
 */
export async function tablesAt(address) {
  const isHere = pathOf(address.origin + address.pathname) === here;
  const { content } = await excerpt(address, isHere ? document : undefined);
  return queryAll("[data-roll]", content).map(
    (copy) => (isHere && document.getElementById(copy.dataset.place ?? "")) || copy,
  );
}

/**
 * @param {URL} address
 * @param {{tables: number}} budget
 */
async function rollLinked(address, budget) {
  const results = [];
  // The link is still there to follow if its page does not load.
  for (const table of await tablesAt(address).catch(() => [])) {
    if (budget.tables-- <= 0) break;
    results.push(labelled(table.ariaLabel ?? "", (await rollTable(table, 0, budget)).result));
  }
  return results;
}

/**
 * @param {string} label
 * @param {HTMLElement} result
 * @returns {HTMLElement}
 */
export function labelled(label, result) {
  result.prepend(make("b", {}, label && `${label}: `));
  return result;
}
