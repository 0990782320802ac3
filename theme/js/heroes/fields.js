// One field of a sheet: its label, its control and its messages.
// It is made once and then updated, so that the focus stays where it is.

/** @import {Binding, Control, Field, Shown} from "./sheet.js" */
import { t } from "../messages.js";
import { button, make } from "../site.js";
import { INPUTS } from "./inputs.js";
import { perLevel } from "./per-level.js";
import { manyEntries, oneEntry } from "./picks.js";
import { rollFor } from "./rolling.js";
import { whenChanged } from "./sheet.js";
import { derived } from "./values.js";

/**
 * @typedef {object} FieldView
 * @property {Field} field
 * @property {HTMLElement} element
 * @property {HTMLElement} problems
 * @property {() => void} hideLabel from sight, but not from a screen reader
 * @property {(other: FieldView) => void} adopt sets another field in this one's box
 * @property {(shown: Shown, before?: Shown) => void} show `before` is given if a new level asks for the field
 */

/** A value longer than this takes a row to itself. */
const SHORT = 12;

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {Control}
 */
function controlOf(field, binding) {
  if (field.control === "derived") return derived(field, binding);
  if (field.at_levels) return perLevel(field, binding, controlOf);
  if (field.control === "ref") return (field.many ? manyEntries : oneEntry)(field, binding);
  return INPUTS[field.control](field, binding);
}

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {FieldView}
 */
export function fieldOf(field, binding) {
  const { elements, input, show } = controlOf(field, binding);
  const id = `_field-${field.name}`;
  const problems = make("div", { id: `${id}-problems`, className: "problems" });
  input?.setAttribute("id", id);
  input?.setAttribute("aria-describedby", problems.id);
  const label = input ? make("label", { htmlFor: id }, field.label) : make("span", {}, field.label);
  /** The value as text, which replaces the control in play and in print. */
  const isTyped = field.at_levels || (input && field.control !== "ref");
  const written = isTyped && make("span", { className: "written field-value" });
  const element = make("div", { className: "field" }, label, ...elements, written);
  Object.assign(element.dataset, { control: field.control, field: field.name });
  /** @type {Shown} */
  let latest;
  if (field.roller && input) {
    const roll = () => rollFor(field, latest, element);
    element.append(
      button(t("roll"), roll, { className: "rolls", ariaLabel: t("roll-named", { name: field.label }) }),
    );
  }
  const explain = whenChanged((/** @type {string[]} */ messages) =>
    problems.replaceChildren(...messages.map((message) => make("p", { className: "problem" }, message))),
  );
  return {
    field,
    element,
    problems,
    hideLabel: () => label.classList.add("unseen"),
    adopt(other) {
      other.field.label = `${field.label} ${other.field.label.toLowerCase()}`;
      other.hideLabel();
      element.append(other.element);
    },
    show(shown, before) {
      latest = shown;
      const words = [...shown.cells, ...shown.picks.map((pick) => pick.title)].join(", ");
      const states = {
        many: field.many || (field.control === "derived" && shown.picks.length > 0),
        long: field.control === "derived" && words.length > SHORT,
        "build-only": !field.is_on_paper,
        "is-blank": !words && field.control !== "notes",
        "is-open": shown.is_open,
        "is-asked": before !== undefined,
        "is-illegal": shown.problems.length > 0 || shown.picks.some((pick) => pick.entry === null),
      };
      for (const [name, isOn] of Object.entries(states)) element.classList.toggle(name, isOn);
      element.hidden = shown.is_hidden;
      if (input) input.ariaInvalid = String(states["is-illegal"]);
      if (written)
        written.textContent =
          field.control === "counter" && shown.max !== null
            ? t("sheet-count-of", { count: words, max: shown.max })
            : words;
      show(shown, before);
      explain(shown.problems);
    },
  };
}
