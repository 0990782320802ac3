// What the GM has entered in the rollers of a card. Only that is stored, so the rest follows the book.

import { guarded, queryAll } from "../site.js";
import { stored } from "./board.js";

/**
 * @typedef {Record<string, string | boolean>} Inputs by the roller's name and the input's, as in `attack.ac`
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 * @typedef {{name: string, label: string, control: Control, initial: string | boolean}} Input
 */

/**
 * Options may share a value, so a choice is kept by its words.
 * @param {Control} control
 */
function valueOf(control) {
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0]?.text ?? "";
  return control.type === "checkbox" ? control.checked : control.value;
}

/**
 * @param {Control} control
 * @param {string | boolean} value
 */
function setValue(control, value) {
  if (control instanceof HTMLSelectElement) {
    const option = [...control.options].find((option) => option.text === value);
    if (option) option.selected = true;
  } else if (control.type === "checkbox") control.checked = value === true;
  else control.value = String(value);
}

/** @param {Control} control */
const labelOf = (control) =>
  [...(control.closest("label")?.childNodes ?? [])]
    .map((node) => (node === control ? "" : node.textContent))
    .join("")
    .trim();

/**
 * @param {HTMLElement} content
 * @param {(name: string, value: string | boolean, gesture: string) => void} changed
 */
export function bindInputs(content, changed) {
  /** @type {Input[]} */
  const all = [];
  for (const control of /** @type {Control[]} */ (queryAll("form[data-name] [name]", content))) {
    let name = `${control.form?.dataset.name}.${control.name}`;
    // A page may show one roller several times.
    while (all.some((other) => other.name === name)) name += "+";
    all.push({ name, label: control.ariaLabel ?? labelOf(control), control, initial: valueOf(control) });
    stored(control, (_, gesture) => changed(name, valueOf(control), gesture));
  }

  /**
   * Gives the forms that changed.
   * @param {Inputs} inputs
   */
  function fill(inputs) {
    const stale = /** @type {Set<HTMLFormElement>} */ (new Set());
    for (const { name, control, initial } of all) {
      const earlier = valueOf(control);
      if (earlier !== (inputs[name] ?? initial)) setValue(control, inputs[name] ?? initial);
      control.closest("label")?.classList.toggle("is-changed", valueOf(control) !== initial);
      if (control.form && earlier !== valueOf(control)) stale.add(control.form);
    }
    return [...stale];
  }

  const show = guarded(async (/** @type {Inputs} */ inputs) => {
    for (const form of fill(inputs).filter((form) => form.matches(".roller")))
      await (await import("../dice/rollers.js")).update(form);
  });
  return { all, fill, show };
}
