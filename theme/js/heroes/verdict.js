// The line above a sheet that says whether the hero is legal and finished.

/** @import {StepView} from "./steps.js" */
import { t } from "../messages.js";
import { button } from "../site.js";
import { whenChanged } from "./sheet.js";

/** Marks where the buttons go in a message. */
const SLOT = "\0";

/**
 * @param {HTMLElement} line
 * @param {StepView[]} steps
 * @param {() => void} build leaves play, where a step's controls are hidden
 * @returns {(isLevelling: boolean, instead?: string) => void} shows the verdict, or other words in its place
 */
export function verdictOf(line, steps, build) {
  const buttonTo = (/** @type {StepView} */ step) =>
    button(step.title, () => {
      build();
      step.focus();
    });
  const sentence = (/** @type {string} */ message, /** @type {number[]} */ named) => {
    const [before, after] = message.split(SLOT);
    const buttons = named.flatMap((at, place) => [place ? ", " : before, buttonTo(steps[at])]);
    return named.length > 0 ? [...buttons, `${after} `] : [];
  };
  const write = whenChanged((/** @type {string | number[][]} */ verdict) => {
    if (typeof verdict === "string") return line.replaceChildren(verdict);
    line.replaceChildren(
      ...sentence(t("sheet-illegal", { steps: SLOT }), verdict[0]),
      ...sentence(t("sheet-unfinished", { steps: SLOT }), verdict[1]),
    );
  });
  return (isLevelling, instead) => {
    const having = (/** @type {string} */ state) => {
      const selector = `.${state}${isLevelling ? ".is-asked" : ""}:not([hidden])`;
      return steps.flatMap((step, at) => (step.element.querySelector(selector) ? [at] : []));
    };
    const named = [having("is-illegal"), having("is-open")];
    const ready = isLevelling ? t("sheet-level-ready") : t("sheet-ready");
    write(instead ?? (named.flat().length > 0 ? named : ready));
  };
}
