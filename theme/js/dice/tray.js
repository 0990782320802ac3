// The dice tray: the log of rolls, and a box for typing more.

/** @import {Conventions, Roll} from "./engine.js" */
import { button, emit, guarded, keepOnTop, make, messageOf, part } from "../site.js";
import { recall, remember } from "../storage.js";
import { conventionsOf, rollText } from "./engine.js";
import { unitOf, working } from "./working.js";

/** @typedef {{label: string, summary: string, request?: [text: string, conventions: Conventions, times: number]}} Past */

const MOST_KEPT = 20;

/** @type {HTMLElement} */
const tray = part("#_tray");
const [rolls, log] = [part(".tray-rolls", tray), part("[role=log]", tray)];
const typed = make("input", {
  ariaLabel: "Dice to roll",
  placeholder: "2d6+1",
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
});
const question = make("form", { hidden: true });
const entry = make(
  "form",
  {},
  typed,
  make("button", { className: "button" }, "Roll"),
  button("×", close, { className: "button", ariaLabel: "Close the dice tray" }),
);
/** @type {Element | null} */
let opener = null;

const history = () => recall("rolls", /** @type {Past[]} */ ([]));

/**
 * @param {string} label
 * @param {(Node | string)[]} lines
 * @param {...(HTMLElement | undefined)} controls
 */
const row = (label, lines, ...controls) =>
  make(
    "div",
    { className: "roll" },
    make("p", { className: "roll-head" }, make("span", {}, label), ...controls),
    ...lines,
  );

/** @param {Past} past */
function earlier({ label, summary, request }) {
  return row(
    String(label),
    [make("p", {}, String(summary))],
    request && button("Again", () => throwDice(label, ...request)),
  );
}

/**
 * Opens the tray, and keeps `source` clear of it.
 * @param {Element} [source]
 */
export function open(source) {
  keepOnTop(tray);
  if (!tray.matches(".is-open")) opener = document.activeElement;
  tray.classList.add("is-open");
  rolls.scrollTop = rolls.scrollHeight;
  makeRoom();
  source?.scrollIntoView({ block: "nearest" });
}

function close() {
  if (tray.matches(":focus-within") && opener instanceof HTMLElement) opener.focus();
  tray.classList.remove("is-open");
}

export function toggle() {
  if (tray.matches(".is-open")) return close();
  open();
  typed.focus();
}

function makeRoom() {
  const isDocked = tray.matches("body > .is-open");
  document.documentElement.style.setProperty("--docked", `${isDocked ? tray.offsetHeight : 0}px`);
}

/**
 * Adds to the log, which a screen reader hears whether or not the tray is open.
 * @param {Omit<Past, "summary">} past
 * @param {Node[]} lines
 * @param {() => unknown} again
 * @param {HTMLElement} [control]
 */
export function record(past, lines, again, control) {
  keepOnTop(tray);
  log.append(row(past.label, lines, control, button("Again", again)));
  if (log.childElementCount > MOST_KEPT) log.firstElementChild.remove();
  rolls.scrollTop = rolls.scrollHeight;
  const summary = lines
    .map((line) => line.textContent)
    .join("; ")
    .replace(/\s+/g, " ")
    .slice(0, 400);
  remember("rolls", [...history(), { ...past, summary }].slice(-MOST_KEPT));
  emit("roll", { label: past.label, summary });
}

/**
 * @param {string} label
 * @param {string} text
 * @param {Conventions} conventions
 */
export async function throwDice(label, text, conventions, times = 1) {
  const { roll, straight } = await rollText(text, conventions, times);
  const shown = make("div", {}, working(roll, unitOf(roll, conventions)));
  const again = () => throwDice(label, text, conventions, times);
  record(
    { label, request: [text, conventions, times] },
    [shown],
    again,
    straight && straightSwitch(shown, straight),
  );
}

/**
 * Shows the same faces without the book's reading.
 * @param {HTMLElement} shown
 * @param {Roll} straight
 */
function straightSwitch(shown, straight) {
  const [read] = shown.children;
  const control = button(
    "Straight",
    () => {
      control.ariaPressed = String(read.isConnected);
      shown.replaceChildren(read.isConnected ? working(straight) : read);
    },
    { ariaPressed: "false" },
  );
  return control;
}

/**
 * Shows a number that a roll depends on, and rolls each time that it is given.
 * @param {string} label
 * @param {number} known 0 if it must be asked for
 * @param {(answer: number) => unknown} roll
 */
export function ask(label, known, roll) {
  const answer = make("input", {
    type: "number",
    min: "1",
    max: "1000",
    required: true,
    value: known ? String(known) : "",
  });
  question.replaceChildren(
    make("label", {}, `${label} `, answer),
    make("button", { className: "button" }, "Roll"),
  );
  question.onsubmit = guarded((event) => {
    event.preventDefault();
    return roll(answer.valueAsNumber);
  });
  question.hidden = false;
  if (known) return roll(known);
  open();
  answer.focus();
}

export function stopAsking() {
  question.hidden = true;
}

entry.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = typed.value.trim() || typed.placeholder;
  await throwDice(text, text, conventionsOf(tray)).catch((error) => {
    log.append(row(text, [make("p", { className: "problem" }, messageOf(error))]));
    rolls.scrollTop = rolls.scrollHeight;
  });
});
tray.addEventListener("keydown", (event) => event.key === "Escape" && close());
part("#_search")?.addEventListener("close", () => {
  keepOnTop(tray);
  close();
});
rolls.prepend(make("div", { className: "tray-earlier" }, ...history().filter(Boolean).map(earlier)));
tray.append(question, entry);
new ResizeObserver(makeRoom).observe(tray);
