// The creatures that the GM has chosen, on any cards, and the bar that changes their counts and tags them.

/** @import {Row} from "./creatures.js" */
/** @import {Creature, Item} from "./items.js" */
import { newId } from "../collection.js";
import { singleTap } from "../collection/tap.js";
import { undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, guarded, make, query } from "../site.js";
import { board, label } from "./board.js";
import { withCount } from "./fields.js";
import { creaturesOf } from "./items.js";

const CHANGE = /^([+-]?)\s*(\d{1,9}(?:\.\d{0,6})?)$/;
const MAX_TAG_LENGTH = 60;

/** The chosen creatures, as they were before the change that is being typed. @type {Row[]} */
let chosen = [];
/** Set once a change is typed. The next tap outside the bar then starts afresh. @type {string | undefined} */
let gesture;
/** The creatures of the card that holds the bar. @type {Row[]} */
let neighbours = [];
/** The counter that gets the focus back. @type {HTMLElement | undefined} */
let opener;

const typing = { autocomplete: /** @type {const} */ ("off"), autocapitalize: "off", enterKeyHint: "done" };
const amount = make("input", { ...typing, inputMode: "decimal", placeholder: "-7", oninput: guarded(apply) });
const tag = make("input", { ...typing, placeholder: t("creature-tag"), maxLength: MAX_TAG_LENGTH });
const everyone = button(t("creature-all"), chooseAll, { className: "button" });
const counting = make(
  "form",
  { onsubmit: (event) => (event.preventDefault(), finishCounting()) },
  label(
    button("−", () => step(-1), { className: "button" }),
    t("creature-lower"),
  ),
  label(amount, t("creature-change")),
  label(
    button("+", () => step(1), { className: "button" }),
    t("creature-raise"),
  ),
  everyone,
);
const tagging = make(
  "form",
  { onsubmit: guarded((event) => (event.preventDefault(), addTag())) },
  label(tag, t("creature-tag")),
  button(t("creature-remove"), singleTap(remove), { className: "button" }),
);
const bar = make("div", { className: "change-bar" }, counting, tagging);

const names = () => chosen.map((row) => row.name).join(", ");

/** Phones and other scripts type several sorts of minus and digit. */
const typed = () => amount.value.normalize("NFKC").replace(/[−–—]/, "-").replace(",", ".").trim();

/**
 * @param {(creature: Creature, row: Row) => Creature | undefined} change nothing removes the creature
 * @returns {(items: Item[]) => Item[]}
 */
const changed = (change) => (items) =>
  items.map((item) => {
    const rows = chosen.filter((row) => row.pin === item.id);
    if (item.type || rows.length === 0) return item;
    const creatures = Object.entries(creaturesOf(item)).flatMap(([number, creature]) => {
      const row = rows.find((row) => row.number === number);
      const later = row ? change(creature, row) : creature;
      return later ? [[number, later]] : [];
    });
    return { ...item, creatures: Object.fromEntries(creatures) };
  });

/** Each key applies the whole box to the earlier counts, so nothing waits for Enter and a reload loses nothing. */
function apply() {
  amount.setCustomValidity("");
  const [, sign, digits] = CHANGE.exec(typed()) ?? [];
  const countOf = (/** @type {Row} */ { count = 0, creature, key }) => {
    if (!digits) return creature.counts?.[key];
    // Rounding keeps 1.1 − 1 from showing as 0.10000000000000009.
    return sign ? Number((count + Number(sign + digits)).toFixed(6)) : Number(digits);
  };
  gesture ??= newId();
  const change = changed((creature, row) => withCount(creature, row.key, countOf(row)));
  board.list.change(t("pin-changed", { title: names() }), change, gesture);
}

/**
 * A phone's number keys may have no sign, so these buttons give one to what is typed before or after them.
 * @param {number} by
 */
function step(by) {
  const [, sign, digits] = CHANGE.exec(typed()) ?? [];
  const value = digits && !sign ? by * Number(digits) : Number(digits ? sign + digits : 0) + by;
  amount.value = value < 0 ? String(value) : `+${value}`;
  amount.focus();
  amount.setSelectionRange(1, amount.value.length);
  apply();
}

function finishCounting() {
  if (!typed() || CHANGE.test(typed())) return finish();
  amount.setCustomValidity(t("creature-bad-change"));
  amount.reportValidity();
}

function addTag() {
  const text = tag.value.trim();
  const tagged = changed((creature) => ({
    ...creature,
    tags: [...new Set([...(creature.tags ?? []), text])],
  }));
  if (text) board.list.change(t("creature-tagged", { title: names(), tag: text }), tagged);
  finish();
}

function remove() {
  opener = query(".creature-add", bar.closest(".pin") ?? document);
  undoable(
    board.list,
    t("creature-removed", { title: names() }),
    changed(() => undefined),
  );
  finish();
}

function chooseAll() {
  chosen.push(...neighbours.filter((row) => row.stands && !selection.has(row)));
  amount.focus();
  if (gesture) apply();
  else board.list.onwrite();
}

function finish() {
  selection.clear();
  opener?.focus({ preventScroll: true });
}

/**
 * The bar comes and goes above what is tapped, which must not move from under the finger.
 * @param {Element} element
 * @param {() => void} act
 */
function keepingStill(element, act) {
  const { top } = element.getBoundingClientRect();
  act();
  if (element.isConnected) scrollBy(0, element.getBoundingClientRect().top - top);
}

function reset() {
  [chosen, gesture, amount.value, tag.value] = [[], undefined, "", ""];
  amount.setCustomValidity("");
  bar.remove();
}

export const selection = {
  /** @param {Row} row */
  has: (row) => chosen.some(({ id }) => id === row.id),

  /** Whether a creature is chosen, and the choice has not been used yet. @param {Row} row */
  isPending: (row) => !gesture && selection.has(row),

  /**
   * @param {Row} row
   * @param {HTMLElement} counter its button
   * @param {boolean} startsTyping
   */
  toggle(row, counter, startsTyping) {
    keepingStill(counter, () => {
      chosen = selection.has(row) ? chosen.filter(({ id }) => id !== row.id) : [...chosen, row];
      opener = counter;
      if (chosen.length === 0) reset();
      else if (selection.has(row)) counter.closest(".creatures")?.after(bar);
      board.list.onwrite();
    });
    if (startsTyping && chosen.length > 0) amount.focus();
  },

  /** Sends the key that is being pressed to the bar. */
  type: () => amount.focus(),

  clear() {
    if (chosen.length === 0) return;
    reset();
    board.list.onwrite();
  },

  /**
   * Follows changes that came from elsewhere, such as Undo or another tab.
   * @param {Row[]} rows all that the screen shows
   */
  show(rows) {
    chosen = chosen.flatMap((earlier) => {
      const row = rows.find(({ id }) => id === earlier.id);
      return row ? [gesture ? earlier : row] : [];
    });
    if (chosen.length === 0 || !bar.isConnected) return reset();
    const { pin, title } = rows.find(({ id }) => id === opener?.dataset.id) ?? chosen[0];
    neighbours = rows.filter((row) => row.pin === pin);
    everyone.ariaLabel = t("creature-all-of", { title });
    bar.role = "group";
    bar.ariaLabel = names();
  },
};

document.addEventListener(
  "click",
  ({ target }) =>
    gesture && target instanceof Element && !bar.contains(target) && keepingStill(target, selection.clear),
  { capture: true },
);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && chosen.length > 0 && !query("dialog[open], .floating, .sidebar.is-open"))
    finish();
});
