// Opens one of the book's rollers under a field, with the hero's numbers in it.

/** @import {Field, Shown} from "./sheet.js" */
import { conventionsOf } from "../dice/engine.js";
import { t } from "../messages.js";
import { button, make, query, queryAll } from "../site.js";

const panel = make("div", { className: "hero-roller" });

/** The copy of each roller that was opened last, by its name. @type {Map<string, HTMLFormElement>} */
const latest = new Map();

export const closeRoller = () => panel.remove();

/**
 * Each use gets a form of its own, so that the tray's Again repeats that roll and not a later one.
 * @param {Field} field
 * @param {Shown} shown
 * @returns {{form: HTMLFormElement, asked: HTMLInputElement[]}} `asked` has the inputs that the sheet does not set
 */
function formFor(field, shown) {
  const name = field.roller ?? "";
  const original = query(`.hero-rollers .roller[data-name="${CSS.escape(name)}"]`);
  const form = original.cloneNode(true);
  form.removeAttribute("id");
  form.dataset.conventions = JSON.stringify(conventionsOf(original));
  query("legend", form).append(`: ${field.label}`);
  const controls = /** @type {HTMLInputElement[]} */ (queryAll("input, select", form));
  const asked = controls.filter((control) => shown.inputs.every(([own]) => own !== control.name));
  // A tick applied to one roll only. A number, such as the foe's, may well stay.
  for (const control of asked.filter(({ type }) => type === "number"))
    control.value = query(`[name="${CSS.escape(control.name)}"]`, latest.get(name) ?? form).value;
  latest.set(name, form);
  return { form, asked };
}

/**
 * Rolls at once if the sheet knows every input, or if the roller is open already. Otherwise the roller waits
 * for the rest, since an outcome against a guessed target would mislead.
 * @param {Field} field
 * @param {Shown} shown
 * @param {HTMLElement} source
 */
export async function rollFor(field, shown, source) {
  const { fill, roll } = await import("../dice/rollers.js");
  if (panel.isConnected && panel.dataset.for === field.name) return roll(query("form", panel));
  const { form, asked } = formFor(field, shown);
  const close = () => {
    closeRoller();
    source.querySelector("button")?.focus();
  };
  panel.dataset.for = field.name;
  panel.replaceChildren(form, button("×", close, { ariaLabel: t("sheet-close-roller") }));
  source.closest(".fields")?.after(panel);
  const rollButton = query("button", form);
  // What is asked comes first, with the button, and the hero's own numbers after it.
  const first = asked.flatMap((control) => control.closest("label") ?? []);
  if (rollButton && first.length > 0) first[0].parentElement?.prepend(...first, rollButton);
  await fill(form, shown.inputs);
  if (asked.length === 0) return roll(form);
  panel.scrollIntoView({ block: "nearest" });
  // A box with the focus would bring up a phone's keyboard over the roller.
  (matchMedia("(pointer: coarse)").matches ? rollButton : asked[0])?.focus();
}
