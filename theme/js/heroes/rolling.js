// Opens one of the book's rollers under a field, with the hero's numbers in it.

/** @import {Field, Shown} from "./sheet.js" */
import { button, make, part, parts } from "../site.js";

const shelf = part(".hero-rollers");
const panel = make("div", { className: "hero-roller" });

export function closeRoller() {
  shelf.append(...parts(".roller", panel));
  panel.remove();
}

/**
 * @param {Field} field
 * @param {Shown} shown
 * @param {HTMLElement} source
 */
export async function rollFor(field, shown, source) {
  const { fill, roll } = await import("../dice/rollers.js");
  /** @type {HTMLFormElement} */
  const form = part(`.heroes .roller[data-name="${CSS.escape(field.roller ?? "")}"]`);
  if (!panel.isConnected || panel.dataset.for !== field.name) {
    closeRoller();
    // What applied to one roll must not slip into the next. A number, such as the foe's, may well stay.
    for (const tick of form.querySelectorAll("input")) tick.checked = tick.defaultChecked;
    const legend = part("legend", form);
    legend.textContent = `${(legend.dataset.title ??= legend.textContent)}: ${field.label}`;
    const close = () => {
      closeRoller();
      source.querySelector("button")?.focus();
    };
    panel.dataset.for = field.name;
    panel.replaceChildren(form, button("×", close, { ariaLabel: "Close the roller" }));
    source.closest(".fields")?.after(panel);
  }
  await fill(form, shown.inputs);
  await roll(form);
}
