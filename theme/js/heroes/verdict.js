// The line above a sheet that says whether the hero is legal and finished.

/** @import {StepView} from "./steps.js" */
import { button } from "../site.js";
import { whenChanged } from "./sheet.js";

/**
 * @param {HTMLElement} line
 * @param {StepView[]} steps
 * @param {() => void} build leaves play, where a step's controls are hidden
 * @returns {(instead?: string) => void} shows the verdict, or other words in its place
 */
export function verdictOf(line, steps, build) {
  const wayTo = (/** @type {StepView} */ step) =>
    button(step.title, () => {
      build();
      step.focus();
    });
  const sentence = (/** @type {string} */ opening, /** @type {number[]} */ named) =>
    named.length > 0
      ? [...named.flatMap((at, place) => [place ? ", " : opening, wayTo(steps[at])]), ". "]
      : [];
  const write = whenChanged((/** @type {string | number[][]} */ verdict) => {
    if (typeof verdict === "string") return line.replaceChildren(verdict);
    const words = [
      ...sentence("Against the rules: ", verdict[0]),
      ...sentence("Still to choose: ", verdict[1]),
    ];
    line.replaceChildren(...(words.length > 0 ? words : ["Ready to play, and saved in this browser."]));
  });
  const having = (/** @type {string} */ state) =>
    steps.flatMap((step, at) => (step.element.querySelector(`.${state}:not([hidden])`) ? [at] : []));
  return (instead) => write(instead ?? [having("is-illegal"), having("is-open")]);
}
