// Undoes additions, removals and edits, newest first. Each tab has its own steps, which outlast a reload.

/** @import {Collection} from "../collection.js" */
import { t } from "../messages.js";
import { button, notify } from "../site.js";
import { recall, remember } from "../storage.js";
import { versionOf } from "./format.js";
import { isSame, merge } from "./merge.js";
import { singleTap } from "./tap.js";

/**
 * @typedef {{id: string}} Item
 * @typedef {{at: number, before?: Item, after?: Item, isMoved?: boolean}} Change an item that was added, edited, moved or removed
 * @typedef {{message: string, changes: Change[], gesture?: string}} Step
 */

const MAX_STEPS = 200;

/** @param {Collection<any>} list */
const nameOf = (list) => `undo:${versionOf(list.format)}:${list.name}`;

/** @param {Collection<any>} list */
const stepsOf = (list) => recall(nameOf(list), /** @type {Step[]} */ ([]), "sessionStorage");

/** @type {(list: Collection<any>, steps: Step[]) => void} */
const keepSteps = (list, steps) => remember(nameOf(list), steps.slice(-MAX_STEPS), "sessionStorage");

/**
 * Adds, edits or removes items, as one step that the Undo button can take back.
 * @template {Item} Own
 * @param {Collection<Own>} list
 * @param {string} message says what was done
 * @param {(items: Own[]) => Own[]} change
 * @param {string} [gesture] changes in a row that share it, such as the keys of one word, are one step
 * @returns {boolean} whether anything changed
 */
export function recordStep(list, message, change, gesture) {
  const [now, steps] = [list.read(), stepsOf(list)];
  const later = change(now);
  const joined = gesture && steps.at(-1)?.gesture === gesture && steps.pop();
  const earlier = joined ? reverted(list, now, joined, true) : now;
  const withId = (/** @type {Item[]} */ items, /** @type {Item} */ { id }) =>
    items.find((item) => item.id === id);
  const isShuffle = earlier.length === later.length && later.every((item) => withId(earlier, item));
  const changes = [
    ...earlier.map((before, at) => {
      const isMoved = isShuffle && later[at].id !== before.id;
      return { at, before, after: withId(later, before), isMoved };
    }),
    ...later.flatMap((after, at) => (withId(earlier, after) ? [] : [{ at, after }])),
  ].filter((/** @type {Change} */ { before, after, isMoved }) => isMoved || !isSame(before, after));
  keepSteps(list, changes.length > 0 ? [...steps, { message, changes, gesture }] : steps);
  list.update(() => later);
  return changes.length > 0;
}

/**
 * Records a step, and shows a notice that offers to undo it.
 * @template {Item} Own
 * @param {Collection<Own>} list
 * @param {string} message
 * @param {(items: Own[]) => Own[]} change
 * @param {string} [gesture]
 */
export function undoable(list, message, change, gesture) {
  notify(message, ...(recordStep(list, message, change, gesture) ? [offer(list)] : []));
}

/** @param {Collection<any>} list */
function offer(list) {
  const act = singleTap(() => undo(list));
  return button(t("undo"), act, { name: "undo" });
}

/**
 * @param {Collection<any>} list
 * @param {Item[]} items
 * @param {Step} step
 * @param {boolean} overwrites whether values that were changed again since the step go back too
 */
const reverted = (list, items, step, overwrites) =>
  step.changes.reduce((items, { at, before, after, isMoved }) => {
    const now = items.find((item) => item.id === (before ?? after)?.id);
    if (!before) return overwrites || isSame(now, after) ? items.filter((item) => item !== now) : items;
    if (!now) return after && !overwrites ? items : list.inserted(items, before, at);
    const item = overwrites ? merge(after, now, before) : merge(after, before, now);
    const place = items.indexOf(now);
    return items.toSpliced(place, 1).toSpliced(isMoved ? at : place, 0, item);
  }, items);

/** @param {Collection<any>} list */
function undo(list) {
  const steps = stepsOf(list);
  const step = steps.at(-1);
  if (!step) return notify(t("undo-nothing"));
  const items = list.read();
  const [kept, overwritten] = [false, true].map((overwrites) => reverted(list, items, step, overwrites));
  keepSteps(list, steps.slice(0, -1));
  list.update(() => kept);
  const further = steps.length > 1 ? [offer(list)] : [];
  if (isSame(kept, overwritten)) notify(t("undo-done", { step: step.message }), ...further);
  else {
    // The earlier value may have been typed too, so the reader is offered it as well.
    const restore = singleTap(() =>
      undoable(list, t("undo-restored"), (items) => reverted(list, items, step, true)),
    );
    notify(t("undo-done-partly", { step: step.message }), ...further, button(t("undo-restore"), restore));
  }
  list.onundo(step.changes[0]);
}

/**
 * A permanent Undo button, for when the notice has closed.
 * @param {() => Collection<any>} current
 */
export function undoButton(current) {
  const act = singleTap(() => undo(current()));
  const element = button(t("undo"), act, { name: "undo", ariaLabel: t("undo-last") });
  return {
    element,
    show() {
      const step = stepsOf(current()).at(-1);
      Object.assign(element, { ariaDisabled: String(!step), title: step?.message ?? "" });
    },
  };
}
