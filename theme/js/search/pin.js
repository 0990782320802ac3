// The Pin button of a search preview. An entry with a counter also gets a box for how many.

/** @import {Excerpt} from "../excerpt.js" */
import { t } from "../messages.js";
import { button, make, query } from "../site.js";

/**
 * @param {Excerpt} found
 * @param {HTMLInputElement} input the search box
 */
export function pinControl(found, input) {
  const isCounted = "counted" in found.data || "counter" in found.data;
  const name = t("pin-how-many");
  const number = make("input", { placeholder: "1", ariaLabel: name, title: name, autocapitalize: "off" });
  const pin = button(t("pin"), act, { className: "button", type: isCounted ? "submit" : "button" });

  /** Enter in the box clicks the button too. @param {Event} event */
  async function act(event) {
    event.preventDefault();
    await (await import("../screen/menu.js")).offerExcerpt(pin, found);
    if (!isCounted) return;
    // The next foe can be typed at once. Over a phone's keyboard, the notice would then cover its box.
    input.focus();
    input.select();
    input.addEventListener("input", () => query("#_notice").replaceChildren(), { once: true });
  }

  return make("form", { className: "pin-several", autocomplete: "off" }, isCounted && number, pin);
}
