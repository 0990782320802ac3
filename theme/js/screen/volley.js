// Rolls a roller or an action once for each of several creatures, and sums up what came of it.

/** @import {Roll} from "../dice/engine.js" */
/** @import {Throw} from "../dice/rollers.js" */
import { conventionsOf, expressionOf, rollText } from "../dice/engine.js";
import { record } from "../dice/tray.js";
import { unitOf, working } from "../dice/working.js";
import { t } from "../messages.js";
import { make, queryAll } from "../site.js";
import { PLAIN_DICE } from "./brief.js";
import { groupBy } from "./groups.js";

export { resultOf as rollerResult } from "../dice/rollers.js";

/**
 * One creature's part.
 * @typedef {object} Result
 * @property {HTMLElement[]} lines
 * @property {Throw[]} throws
 * @property {string} [remark] what the GM must see without opening the rolls
 */

/**
 * The face of a lone die that shows its least or its most, which many games have a rule for.
 * @param {Roll} roll
 */
function extremeOf({ dice }) {
  const [{ value, die }] = dice;
  return dice.length === 1 && (value === 1 || die === `d${value}`) ? value : undefined;
}

/**
 * Rolls the dice of a paragraph. Those after a check count only if it reaches the target. Each keeps its own
 * total, since only the words say whether they add up.
 * @param {HTMLElement} action
 * @param {number} target not a number if none is set
 * @returns {Promise<Result>}
 */
export async function actionResult(action, target) {
  const [conventions, buttons] = [conventionsOf(action), queryAll(PLAIN_DICE, action)];
  const rolled = async (/** @type {HTMLElement} */ dice) =>
    (await rollText(expressionOf(dice), conventions)).roll;
  const at = buttons.findIndex((dice) => dice.dataset.check);
  const check = at < 0 ? undefined : await rolled(buttons[at]);
  const isJudged = check !== undefined && !Number.isNaN(target);
  const isMiss = isJudged && check.total < target;
  const outcome = isJudged ? (isMiss ? t("fight-miss") : t("fight-hit")) : undefined;
  const lines = check ? [working(check, "", outcome)] : [];
  /** @type {Throw[]} */
  const amounts = [];
  for (const dice of isMiss ? [] : buttons.slice(at + 1).filter((dice) => !dice.dataset.check)) {
    const roll = await rolled(dice);
    const unit = [unitOf(roll, conventions), `(${dice.textContent})`].filter(Boolean).join(" ");
    lines.push(working(roll, unit));
    amounts.push({ total: roll.total, amount: { total: roll.total, unit, place: buttons.indexOf(dice) } });
  }
  if (!check) return { lines, throws: amounts };
  const natural = extremeOf(check);
  const onNatural = natural === undefined ? "" : ` ${t("dice-natural", { natural })}`;
  if (isJudged)
    return {
      lines,
      throws: [{ outcome, total: check.total }, ...amounts],
      remark: onNatural && outcome + onNatural,
    };
  // With no target the GM judges each check, so nothing is added up.
  const totals = amounts.map(({ total }) => total).join(", ");
  return { lines, throws: [], remark: `${check.total}${onNatural}${totals && ` → ${totals}`}` };
}

/** @param {Throw[]} throws */
function summaryOf(throws) {
  const outcomes = groupBy(
    throws.flatMap(({ outcome }) => outcome ?? []),
    (outcome) => outcome,
  );
  const amounts = groupBy(
    throws.flatMap(({ amount }) => amount ?? []),
    ({ unit, place }) => `${unit} ${place}`,
  );
  const sumOf = (/** @type {{total: number}[]} */ parts) => parts.reduce((sum, { total }) => sum + total, 0);
  return [
    ...[...outcomes.keys()]
      .sort()
      .map((outcome) => t("fight-outcome", { outcome, count: outcomes.get(outcome)?.length })),
    ...[...amounts.values()].map((parts) =>
      parts[0].unit ? `${sumOf(parts)} ${parts[0].unit}` : `${t("total")} ${sumOf(parts)}`,
    ),
  ].join(" · ");
}

/**
 * Draws the results, and logs them in the dice tray.
 * @param {string} label
 * @param {(Result & {name: string})[]} results
 * @param {() => unknown} again
 */
export function report(label, results, again) {
  const summary = summaryOf(results.flatMap(({ throws }) => throws));
  const remarks = results.flatMap(({ name, remark }) => (remark ? `${name}: ${remark}` : []));
  const lines = [
    ...(summary ? [make("p", { className: "volley-sum" }, summary)] : []),
    ...(remarks.length > 0 ? [make("p", {}, remarks.join(" · "))] : []),
  ];
  const each = results.map(({ name, lines }) => make("div", {}, make("i", {}, name), ...lines));
  const copies = [...lines, ...each].map((line) => /** @type {HTMLElement} */ (line.cloneNode(true)));
  record({ label }, copies, again);
  const summed = make(
    "summary",
    { title: t("fight-rolls") },
    ...lines.map((line) => make("span", { className: line.className }, line.textContent)),
  );
  return lines.length > 0 ? make("details", {}, summed, ...each) : make("div", {}, ...each);
}
