// The controls for words, numbers and ticks.

/** @import {Binding, Control, Field, Shown} from "./sheet.js" */
import { counter } from "../counter.js";
import { t } from "../messages.js";
import { guarded, make } from "../site.js";
import { labelOf } from "./sheet.js";

/** @param {Shown} shown */
const digitsOf = ({ cells }) => (cells[0] ?? "").replace(/^[+]/, "");

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @param {Binding} binding
 * @param {() => unknown} read
 * @returns {Control}
 */
function typed(input, binding, read = () => input.value) {
  let text = "";
  const write = () => input.value !== text && (input.value = text);
  input.oninput = guarded(() => binding.change(read));
  input.onblur = write;
  const show = (/** @type {Shown} */ shown) => {
    text = input.type === "number" ? digitsOf(shown) : (shown.cells[0] ?? "");
    // A default must not jump in while the player is clearing a number to type another.
    if (!(input.matches("[type=number]:focus") && input.value === "")) write();
  };
  return { elements: [input], input, show };
}

/** @type {Record<Exclude<Field["control"], "derived" | "ref">, (field: Field, binding: Binding) => Control>} */
export const INPUTS = {
  text: (_, binding) => typed(make("input", { type: "text", autocomplete: "off" }), binding),
  notes: (_, binding) => typed(make("textarea", { rows: 2 }), binding),
  choice(field, binding) {
    const options = field.choices.map((own) => new Option(labelOf(field, own), own));
    const select = make("select", {}, new Option("–", ""), ...options);
    const control = typed(select, binding, () => select.value || undefined);
    const dropped = make("option");
    const show = (/** @type {Shown} */ shown) => {
      // A choice that the book no longer lists stays visible.
      const chosen = field.labels.find(([, label]) => label === shown.cells[0])?.[0] ?? shown.cells[0];
      if (chosen && !field.choices.includes(chosen))
        select.append(
          Object.assign(dropped, { value: chosen, text: t("sheet-choice-gone", { choice: chosen }) }),
        );
      else dropped.remove();
      control.show({ ...shown, cells: chosen ? [chosen] : [] });
    };
    return { ...control, show };
  },
  integer(_, binding) {
    const input = make("input", { type: "number" });
    return typed(input, binding, () =>
      Number.isSafeInteger(input.valueAsNumber) ? input.valueAsNumber : undefined,
    );
  },
  boolean(_, binding) {
    const input = make("input", { type: "checkbox" });
    input.onchange = guarded(() => binding.change(() => input.checked));
    return {
      elements: [input],
      input,
      show: ({ cells }) => void (input.checked = cells[0] === t("result-yes")),
    };
  },
  counter(field, binding) {
    const {
      input,
      element,
      show: count,
    } = counter(field.label, (value) => binding.change(() => Math.round(value)));
    const most = element.appendChild(make("small"));
    const show = (/** @type {Shown} */ shown) => {
      count(Number(digitsOf(shown)));
      input.style.setProperty("--digits", String(digitsOf(shown).length));
      most.textContent = shown.max === null ? "" : t("sheet-of-max", { max: shown.max });
    };
    return { elements: [element], input, show };
  },
};
