// What a click on dice in the text does.

import { t } from "../messages.js";
import { recall, remember } from "../storage.js";
import { conventionsOf, dice, expressionOf, letterOf } from "./engine.js";
import { ask, open, record, stopAsking, throwDice } from "./tray.js";

/** @param {HTMLElement} source */
export async function roll(source) {
  const { per, column } = source.dataset;
  const table = column && source.closest("[data-roll]");
  stopAsking();
  if (table instanceof HTMLElement) return rollOn(table, Number(column));
  const label = source.dataset.label ?? labelOf(source);
  if (per) {
    const name = `per:${source.closest("[data-book]")?.getAttribute("data-book")}:${per}`;
    const rollAtLevel = () => {
      const count = recall(name, 0);
      const times = Math.floor(count / Number(source.dataset.every ?? 1));
      if (times < 1) throw new Error(t("dice-none-at", { scale: per, count }));
      const named = t("dice-label-at", { label, scale: per, count });
      return throwDice(named, expressionOf(source), conventionsOf(source), times, () => roll(source));
    };
    const keep = (/** @type {number} */ count) => remember(name, count);
    await ask(per[0].toUpperCase() + per.slice(1), recall(name, 0), keep, rollAtLevel);
  } else {
    await throwDice(label, expressionOf(source), conventionsOf(source));
  }
  open(source);
}

/** @param {HTMLElement} source */
function labelOf(source) {
  const owner = source.closest(".entry, .pin, .preview, .search-preview, tr, .entry-page article");
  const name = owner?.querySelector(
    owner.matches("tr") ? "td:first-child a" : ".entry-name, h1, .excerpt-title",
  )?.textContent;
  return name ? `${name}: ${source.textContent}` : (source.textContent ?? "");
}

/**
 * @param {HTMLElement} table
 * @param {number} column
 */
async function rollOn(table, column) {
  const [{ rollTable }] = await Promise.all([import("./tables.js"), dice()]);
  const { picked, result } = await rollTable(table, column);
  const label = t("dice-table-label", {
    table: table.ariaLabel ?? t("table"),
    dice: table.dataset.roll?.replace("d", letterOf(table)),
  });
  record({ label }, [result], () => rollOn(table, column));
  open(picked);
}
