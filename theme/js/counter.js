// A number with − and + buttons.

import { button, guarded, make } from "./site.js";

/**
 * @param {string} label
 * @param {(value: number) => unknown} changed
 */
export function counter(label, changed) {
  const input = make("input", { type: "number", step: "any" });
  /** What the box held before the reader began to type in it. @type {string | undefined} */
  let before;
  input.addEventListener("beforeinput", () => (before ??= input.value));
  const settle = guarded(() => {
    const earlier = before;
    before = undefined;
    if (Number.isFinite(input.valueAsNumber)) return changed(input.valueAsNumber);
    input.value = earlier ?? "";
  });
  input.addEventListener("change", settle);
  input.addEventListener("blur", () => before !== undefined && settle());
  // Rounding keeps 1.1 − 1 from showing as 0.10000000000000009.
  const step = (/** @type {number} */ by) => () =>
    changed(Number(((input.valueAsNumber || 0) + by).toFixed(6)));
  const less = button("−", step(-1), { className: "button" });
  const more = button("+", step(1), { className: "button" });
  /** @param {string} name */
  function rename(name) {
    [less.ariaLabel, input.ariaLabel, more.ariaLabel] = [`Lower ${name}`, name, `Raise ${name}`];
  }
  rename(label);
  return {
    input,
    element: make("span", { className: "counter" }, less, input, more),
    rename,
    /** Leaves alone what is being typed. @param {number} value */
    show(value) {
      if (before === undefined) input.value = String(value);
    },
  };
}
