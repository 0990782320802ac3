// Rollers: forms that apply one rule, and show the chance of each outcome.

/** @import {Roll, Text} from "./engine.js" */
import { t } from "../messages.js";
import { make, query, queryAll, url } from "../site.js";
import { conventionsOf, dice, formulas, rollText, seed, wordsOf } from "./engine.js";
import { record } from "./tray.js";
import { errorLine, unitOf, verdictOf, working } from "./working.js";

/**
 * @typedef {{label: string, url: string, times: number, column: string | null}} TableRoll
 * @typedef {object} Roller
 * @property {object | null} dice
 * @property {{text: string, table: string | null, unit?: string, min?: number}[]} outcomes
 * @property {TableRoll[]} tables
 * @property {object[]} formulas
 * @property {(string | null)[]} labels
 */

/**
 * What one use of a roller's dice gave, apart from how it is drawn.
 * @typedef {object} Throw
 * @property {string} [outcome]
 * @property {number} total
 * @property {{total: number, unit: string, place?: number}} [amount] what adds up, with those of its unit and place
 */

const MAX_CHANCES = 24;
const MAX_REROLLS = 50;

/** @param {HTMLFormElement} form */
function read(form) {
  /** @type {Roller} */
  const roller = JSON.parse(form.dataset.roller ?? "");
  const controls = /** @type {HTMLInputElement[]} */ (queryAll("[name]", form));
  const inputs = controls.map(({ name, type, value, checked }) => [
    name,
    type === "checkbox" && !checked ? "0" : value,
  ]);
  return { roller, inputs, conventions: conventionsOf(form), output: query(".roller-result", form) };
}

/** @param {unknown} error */
const problem = (error) => Object.assign(errorLine(error), { role: "alert" });

/** @param {HTMLInputElement} input */
const refusal = (input) => new Error(`${input.labels?.[0].textContent.trim()}: ${input.validationMessage}`);

/**
 * Updates the chances or results after an input has changed.
 * @param {HTMLFormElement} form
 */
export async function update(form) {
  const { roller, output } = read(form);
  const isCalculator = !roller.dice && roller.tables.length === 0;
  const showsChances = roller.dice && roller.formulas.length === 0;
  if (isCalculator || showsChances) await (isCalculator ? formulas() : dice());
  // The inputs are read after the wait, so that the newest win.
  /** @type {HTMLInputElement | null} */
  const invalid = form.querySelector("input:invalid");
  // An empty box gets no error message, as the reader is about to type a new value.
  form.classList.toggle("is-unanswered", invalid !== null);
  output.querySelector(".problem")?.remove();
  try {
    if (invalid?.value) throw refusal(invalid);
    if (invalid) return;
    if (isCalculator) output.replaceChildren(...results(await formulas(), read(form), []));
    if (showsChances) await showChances(form);
  } catch (error) {
    form.classList.add("is-unanswered");
    output.replaceChildren(problem(error));
  }
}

/** @param {HTMLFormElement} form */
async function showChances(form) {
  const { roller, inputs, conventions } = read(form);
  /** @type {[name: Text, probability: number, percent: string][]} */
  const chances = (await dice()).chances([roller.dice, conventions, inputs]);
  const lines = chances.map(([name, value, percent]) =>
    make(
      "div",
      {},
      make("dt", {}, wordsOf(name)),
      make("dd", {}, make("meter", { value, ariaHidden: "true" }), percent.replace(".", t("decimal-mark"))),
    ),
  );
  query(".chances", form).replaceChildren(...(lines.length > MAX_CHANCES ? [] : lines));
}

/**
 * Sets inputs as a sheet has worked them out, which may be outside what the form offers.
 * @param {HTMLFormElement} form
 * @param {[name: string, value: string][]} inputs
 */
export function fill(form, inputs) {
  for (const [name, value] of inputs) {
    /** @type {HTMLInputElement | HTMLSelectElement} */
    const control = query(`[name="${CSS.escape(name)}"]`, form);
    if (control instanceof HTMLSelectElement) {
      const own = [...control.options].find((option) => option.text.toLowerCase() === value.toLowerCase());
      if (own) own.selected = true;
      else control.add(new Option(value, value, false, true));
    } else if (control.type === "checkbox") {
      control.checked = !["0", "false"].includes(value.toLowerCase());
    } else {
      Object.assign(control, { min: "", max: "", value });
    }
  }
  return update(form);
}

/** @param {HTMLFormElement} form */
export async function roll(form) {
  const { roller, output } = read(form);
  if (!roller.dice && roller.tables.length === 0) return;
  try {
    const { lines } = await resultOf(form);
    output.replaceChildren(...lines);
    record(
      { label: query("legend", form).textContent },
      lines.map((line) => /** @type {HTMLElement} */ (line.cloneNode(true))),
      () => {
        // The form may be out of sight, so a refusal is a notice.
        checkInputs(form);
        return roll(form);
      },
    );
    output.scrollIntoView({ block: "nearest" });
  } catch (error) {
    output.replaceChildren(problem(error));
  }
}

/** @param {HTMLFormElement} form */
function checkInputs(form) {
  const invalid = query("input:invalid", form);
  if (invalid) throw refusal(invalid);
}

/**
 * Rolls a roller once, with the inputs that it has at the moment of the call.
 * @param {HTMLFormElement} form
 */
export async function resultOf(form) {
  checkInputs(form);
  const setting = read(form);
  const { roller } = setting;
  const [{ lines, throws }] = await Promise.all([
    throwAll(setting),
    roller.formulas.length > 0 && formulas(),
  ]);
  for (const table of roller.tables) lines.push(...(await draw(table)));
  const totals = throws.map(({ total }) => total);
  if (roller.formulas.length > 0) lines.push(...results(await formulas(), setting, totals));
  return { lines, throws };
}

/** @param {ReturnType<typeof read>} setting */
async function throwAll({ roller, inputs, conventions }) {
  /** @type {{roll: Roll, outcome?: number, natural?: number, then?: string}[]} */
  const thrown = roller.dice ? (await dice()).throws([roller.dice, conventions, inputs], seed()) : [];
  const [lines, throws] = [/** @type {HTMLElement[]} */ ([]), /** @type {Throw[]} */ ([])];
  for (const { roll, outcome, natural, then } of thrown) {
    const declared = outcome === undefined ? undefined : roller.outcomes[outcome];
    const name = outcome === undefined ? undefined : /** @type {any} */ (roller.dice).outcomes[outcome].name;
    const line = working(roll, unitOf(roll, conventions), name);
    if (natural !== undefined) line.append(" ", t("dice-natural", { natural }));
    lines.push(line);
    const verdict = name ?? verdictOf(roll);
    let amount = verdict ? undefined : { total: roll.total, unit: unitOf(roll, conventions) };
    if (then) {
      const next = (await rollText(then, conventions)).roll;
      const total = Math.max(next.total, declared?.min ?? -Infinity);
      amount = { total, unit: declared?.unit ?? unitOf(next, conventions) };
      const shown = working({ ...next, total }, amount.unit);
      if (total !== next.total) shown.append(` (${t("dice-raised", { total: next.total })})`);
      lines.push(shown);
    }
    throws.push({ outcome: verdict, total: roll.total, amount });
    if (declared?.text) lines.push(make("p", {}, declared.text));
    if (declared?.table)
      lines.push(...(await draw({ label: "", url: declared.table, times: 1, column: null })));
  }
  return { lines, throws };
}

/**
 * Repeated rolls give different results, as far as the table has them.
 * @param {TableRoll} wanted
 */
async function draw(wanted) {
  const { headingsOf, labelled, rollTable, tablesAt } = await import("./tables.js");
  const lines = [];
  const lowerHeadings = (/** @type {HTMLElement} */ table) =>
    headingsOf(table).map((heading) => heading.toLowerCase());
  const tables = await tablesAt(url(wanted.url));
  const withColumn = tables.filter((table) =>
    lowerHeadings(table).includes(wanted.column?.toLowerCase() ?? "\n"),
  );
  for (const table of withColumn.length > 0 ? withColumn : tables) {
    const headings = lowerHeadings(table);
    const seen = new Map();
    for (let tries = 0; seen.size < wanted.times && tries < wanted.times + MAX_REROLLS; tries++) {
      const column =
        wanted.column === "any"
          ? 1 + Number(seed() % BigInt(Math.max(1, headings.length - 1)))
          : Math.max(0, headings.indexOf(wanted.column?.toLowerCase() ?? "\n"));
      const { key, result } = await rollTable(table, column);
      if (!seen.has(key)) seen.set(key, result);
    }
    const drawn = [...seen.values()];
    lines.push(
      labelled(wanted.label, drawn.length === 1 ? drawn[0] : make("div", { className: "result" }, ...drawn)),
    );
  }
  return lines;
}

/**
 * @param {Awaited<ReturnType<typeof formulas>>} module
 * @param {ReturnType<typeof read>} setting
 * @param {number[]} totals
 */
function results(module, { roller, inputs, conventions }, totals) {
  /** @type {Text[][]} */
  const rows = module.results(roller.formulas, conventions, inputs, Float64Array.from(totals));
  const line = (/** @type {string} */ label, /** @type {string[]} */ cells) =>
    make(
      "p",
      {},
      make("b", {}, label),
      ...cells.flatMap((cell) => [" ", make("span", { className: "cell" }, cell)]),
    );
  return roller.labels.flatMap((label, at) => (label ? [line(label, rows[at].map(wordsOf))] : []));
}
