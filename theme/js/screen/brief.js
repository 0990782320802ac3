// Marks what a foe's card keeps in sight while its full text is folded away: its numbers, and what is rolled.

/** @import {Field} from "./fields.js" */
import { make, query, queryAll } from "../site.js";

/** With more than this, only the numbers of the first stat block are shown. */
const MAX_STATISTICS = 8;
export const PLAIN_DICE = "[data-dice]:not([data-column], [data-per], .is-counter *)";

/**
 * The bold words that a paragraph starts with.
 * @param {HTMLElement} block
 */
export function leadOf(block) {
  const lead = query("dt, strong, b", block)?.textContent.trim() ?? "";
  return block.textContent.trim().startsWith(lead) ? lead.replace(/[\s.:]+$/, "") : "";
}

/**
 * Sets apart the sentences that follow a paragraph's last dice.
 * @param {HTMLElement} block
 */
function markRest(block) {
  for (let node = queryAll(PLAIN_DICE, block).at(-1)?.nextSibling; node; node = node.nextSibling) {
    const end = node instanceof Text && /\.\s+(?=\p{Lu})|。(?=.)/u.exec(node.data);
    if (!end) continue;
    const range = new Range();
    range.selectNodeContents(block);
    range.setStart(node, end.index + end[0].length);
    return block.append(make("span", { className: "rest" }, make("span", {}, range.extractContents())));
  }
}

/**
 * @param {HTMLElement} content
 * @param {Field[]} fields
 * @returns {HTMLElement[]} the paragraphs and statistics that creatures roll
 */
export function markBrief(content, fields) {
  const fieldOf = (/** @type {string | undefined} */ name) => fields.find((field) => field.name === name);
  const rollers = queryAll(".roller", content);
  const statistics = queryAll(".stat:not([data-type=table])", content);
  const numbers = statistics.filter(
    (stat) => fieldOf(stat.dataset.field) && stat.parentElement === statistics[0].parentElement,
  );
  const paragraphs = queryAll("p, li:not(:has(p, li))", content).filter(
    (block) => !block.closest("dl.stat-block, .roller, .table, .roll-list, .callout"),
  );
  const counter = fields.find((field) => field.key === "")?.name;
  for (const value of queryAll("[data-field]", content))
    value.classList.toggle("is-counter", value.dataset.field === counter);
  // A statistic with dice is an attack, unless it is the counter or a roller takes care of it.
  const isAttack = (/** @type {HTMLElement} */ stat) =>
    rollers.length === 0 && query(`${PLAIN_DICE}:not([data-check])`, stat);
  const withDice = paragraphs.filter((block) => query(PLAIN_DICE, block));
  const attacks = [
    ...statistics.filter(isAttack),
    ...withDice.filter((block) => block.matches(".stat-block")),
  ];
  // Where the attack is plain already, dice in a paragraph with no name are only part of the description.
  const isPlain = attacks.length + rollers.length > 0;
  const actions = [...new Set([...attacks, ...withDice.filter((block) => !isPlain || leadOf(block))])];
  // A paragraph that names an action may say how often it is used.
  const names = actions.map((block) => leadOf(block).replace(/\s*\(.*/, "")).filter(Boolean);
  const before = paragraphs.slice(
    0,
    Math.max(
      0,
      paragraphs.findIndex((block) => actions.includes(block)),
    ),
  );
  const routines = before.filter(
    (block) => leadOf(block) && names.some((name) => block.textContent.includes(name)),
  );
  const shown =
    statistics.length > MAX_STATISTICS || queryAll(".stat-block", content).length > 1
      ? numbers.slice(0, MAX_STATISTICS)
      : statistics;
  // Statistics may be a line of text, or in a publisher's own layout.
  const unparted = queryAll(statistics.length > 0 ? "p.stat-block" : ".stat-block", content);
  const opening =
    statistics.length + unparted.length > 0
      ? unparted
      : queryAll(":scope > :not(figure)", content).slice(0, 1);
  for (const block of [...opening, ...shown, ...rollers, ...routines, ...actions])
    block.classList.add("in-brief");
  for (const block of actions) if (!block.matches(".stat, .stat-block")) markRest(block);
  // The stat block shows these values already.
  for (const control of /** @type {HTMLInputElement[]} */ (queryAll(".roller [name]", content)))
    if (fieldOf(control.name)) control.closest("label")?.classList.add("is-given");
  return actions;
}
