// The steps of a sheet, and where their fields go.

/** @import {Field, Step} from "./sheet.js" */
/** @import {FieldView} from "./fields.js" */
import { t } from "../messages.js";
import { button, make, url } from "../site.js";

/** @typedef {ReturnType<typeof stepOf>} StepView */

/**
 * @param {Step} step
 * @param {FieldView[][]} boxes the fields of each box
 * @param {() => void} roll
 */
export function stepOf(step, boxes, roll) {
  const views = boxes.flat();
  const fields = views.map((view) => view.field);
  const grid = make("div", { className: "fields" });
  // A message under a small field would push its neighbours about while the player types.
  const problems = make("div", { ariaLive: "polite" });
  for (const [first, ...others] of boxes) {
    grid.append(first.element);
    others.forEach((other) => first.adopt(other));
  }
  views.forEach((view) => {
    if (view.field.label === step.title) view.hideLabel();
    (view.field.many ? view.element : problems).append(view.problems);
  });
  const heading = make("h2", { tabIndex: -1 }, step.title);
  const isDrawn = (/** @type {Field} */ { name, control }) =>
    ["ref", "choice"].includes(control) || step.random.some(([drawn]) => drawn === name);
  const random = button(t("roll"), roll, {
    className: "button",
    ariaLabel: t("sheet-roll-step", { step: step.title }),
  });
  const rule = make(
    "a",
    { href: url(step.see).href, ariaLabel: t("sheet-read-rule-of", { step: step.title }) },
    t("sheet-read-rule"),
  );
  const element = make(
    "div",
    { className: "step" },
    make(
      "div",
      { className: "step-head" },
      heading,
      (step.random.length > 0 || fields.some(isDrawn)) && random,
    ),
    make("p", { className: "step-text" }, `${step.text} `, step.see && rule),
    grid,
    problems,
  );
  return {
    title: step.title,
    fields,
    element,
    show() {
      element.hidden = views.length > 0 && views.every((view) => view.element.hidden);
      const canBeDrawn = (/** @type {FieldView} */ { field, element }) =>
        element.matches(".is-asked.is-open") && isDrawn(field);
      element.classList.toggle("has-roll-left", views.some(canBeDrawn));
    },
    focus() {
      heading.focus();
      heading.scrollIntoView();
    },
  };
}

/** @type {((field: Field) => unknown)[]} */
const NEEDED_FIRST = [
  (field) => field.name === "name",
  (field) => field.control === "counter",
  (field) => field.roller || field.dice,
];

/**
 * At the table, the name and whatever is counted or rolled come first.
 * @param {StepView[]} steps
 */
export function inOrderOfPlay(steps) {
  const first = NEEDED_FIRST.flatMap((test) => steps.filter((step) => step.fields.some(test)));
  return [...new Set([...first, ...steps])];
}
