// A number with − and + buttons.

import { button, guarded, make } from "./site.js";

/**
 * @param {string} label
 * @param {(value: number) => unknown} changed
 */
export function counter(label, changed) {
  const input = make("input", { type: "number", step: "any", ariaLabel: label });
  input.addEventListener(
    "change",
    guarded(() => Number.isFinite(input.valueAsNumber) && changed(input.valueAsNumber)),
  );
  const step = (/** @type {number} */ by) => () => changed((input.valueAsNumber || 0) + by);
  const less = button("−", step(-1), { className: "button", ariaLabel: `Lower ${label}` });
  const more = button("+", step(1), { className: "button", ariaLabel: `Raise ${label}` });
  return { input, element: make("span", { className: "counter" }, less, input, more) };
}
