// A value that the sheet works out: words, links to entries, or something to roll.

/** @import {Binding, Control, Field, Shown} from "./sheet.js" */
import { t } from "../messages.js";
import { button, make } from "../site.js";
import { itemOf } from "./picks.js";
import { rollFor } from "./rolling.js";
import { whenChanged } from "./sheet.js";

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {Control}
 */
export function derived(field, { entries }) {
  const value = make("div", { className: "field-value" });

  /** @param {Shown} shown */
  function contentOf(shown) {
    const words = shown.cells.join(", ");
    if (shown.picks.length > 0)
      return make("ul", { className: "picks" }, ...shown.picks.map((pick) => itemOf(pick, entries)));
    if (!words) return "–";
    const named = { ariaLabel: t("sheet-roll-value", { label: field.label, value: words }) };
    if (field.roller)
      return button(words, () => rollFor(field, shown, value), { className: "rolls", ...named });
    if (!shown.dice) return words;
    const dice = make("button", named, words);
    Object.assign(dice.dataset, {
      dice: shown.dice,
      reading: field.reading ?? "",
      label: `${field.label}: ${words}`,
    });
    return dice;
  }

  return { elements: [value], show: whenChanged((shown) => value.replaceChildren(contentOf(shown))) };
}
