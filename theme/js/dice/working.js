// Draws a roll: each die, the arithmetic and the total.

/** @import {Conventions, Die, Roll} from "./engine.js" */
import { t } from "../messages.js";
import { make, messageOf, queryAll } from "../site.js";
import { wordsOf } from "./engine.js";

/** More dice than this are summed without being drawn. */
const MAX_DICE = 120;
const COMPARISON = /( [<>]?= )/;

/** @param {Die} die */
function drawn({ die, value, kept, faces, modifier, reads }) {
  const thrown = faces.length > 1 && make("small", {}, `${faces.join(", ")}: `);
  const added = modifier ? make("small", {}, modifier > 0 ? `+${modifier}` : `−${-modifier}`) : "";
  const counts = reads !== undefined && kept && make("b", {}, ` → ${reads}`);
  const note = make("span", { className: "unseen" }, kept ? " " : ` ${t("dice-dropped")} `);
  return make(
    "span",
    { className: kept ? "die" : "die dropped", title: die },
    thrown,
    String(value),
    added,
    counts,
    note,
  );
}

/**
 * What a reading counts, such as `damage`.
 * @param {Roll} roll
 * @param {Conventions} conventions
 */
export const unitOf = (roll, conventions) =>
  conventions.readings.find(({ name }) => roll.expression.startsWith(`${name}(`))?.unit ?? "";

/**
 * Whether a test passed, in words. Any other roll gives nothing.
 * @param {Roll} roll
 */
export function verdictOf({ success }) {
  if (success !== undefined) return success ? t("result-success") : t("result-failure");
}

/**
 * Adding a negative number reads better as a subtraction.
 * @param {string} text
 */
const tidied = (text) => text.replace(/\+ -(\d+)(?!\d| [*/])/g, "- $1");

/**
 * The dice and arithmetic of a roll. A side of a test that has arithmetic is followed by its total.
 * @param {Roll} roll
 */
function stepsOf({ dice, working, sides }) {
  const steps = working.flatMap(
    /** @returns {(HTMLElement | string)[]} */ (step) =>
      typeof step === "number"
        ? [drawn(dice[step])]
        : tidied(wordsOf(step)).split(COMPARISON).filter(Boolean),
  );
  const at = steps.findIndex((step) => typeof step === "string" && COMPARISON.test(step));
  if (!sides || at < 0) return steps;
  const [left, right] = [steps.slice(0, at), steps.slice(at + 1)].map((side, which) => {
    const isPlain = side.length === 1 && (typeof side[0] !== "string" || /^-?\d+$/.test(side[0]));
    return isPlain ? side : [...side, " = ", make("b", {}, String(sides[which]))];
  });
  return [...left, steps[at], ...right];
}

/**
 * @param {Roll} roll
 * @param {string} [unit]
 * @param {string} [outcome] what the total means, which takes the place of a test's own verdict
 */
export function working(roll, unit, outcome) {
  const steps = roll.dice.length > MAX_DICE ? [t("dice-count", { count: roll.dice.length })] : stepsOf(roll);
  const isTest = roll.success !== undefined;
  const verdict = outcome ?? verdictOf(roll);
  const total = isTest
    ? []
    : [" = ", make("b", { className: "total" }, String(roll.total)), unit && ` ${unit}`];
  return make(
    "p",
    { className: "working" },
    ...steps,
    ...total,
    verdict && " · ",
    verdict && make("b", { className: "total outcome" }, verdict),
  );
}

/**
 * Says why something cannot be rolled. The engine puts notation between backticks.
 * @param {unknown} error
 */
export function errorLine(error) {
  const pieces = messageOf(error)
    .replace(/^./, (first) => first.toUpperCase())
    .split("`");
  return make(
    "p",
    { className: "problem" },
    ...pieces.map((piece, at) => (at % 2 ? make("code", {}, piece) : piece)),
  );
}

/**
 * A drawn result as plain text, with each die in brackets and each table's result on a line of its own.
 * @param {HTMLElement[]} lines
 */
export function inWords(lines) {
  const copy = make("div", {}, ...lines.map((line) => line.cloneNode(true)));
  for (const die of queryAll(".die", copy)) die.replaceWith(`[${die.textContent.trim()}] `);
  for (const line of queryAll("p, div", copy)) line.before("\n");
  return copy.textContent
    .replace(/ +/g, " ")
    .replace(/\s*\n\s*/g, "\n")
    .trim();
}
