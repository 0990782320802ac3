// The dice tray: the log of rolls, and a box for typing more.

/** @import {Conventions, Roll} from "./engine.js" */
import { t } from "../messages.js";
import { button, emit, guarded, keepOnTop, make, query } from "../site.js";
import { recall, remember } from "../storage.js";
import { conventionsOf, letterOf, rollText } from "./engine.js";
import { inWords, errorLine, unitOf, working } from "./working.js";

/** @typedef {{label: string, summary: string, request?: [text: string, conventions: Conventions, times: number]}} Past */

const MAX_KEPT = 20;
const MAX_SUMMARY_LENGTH = 600;
const LETTER = letterOf(document.body);
const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100].map((sides) => LETTER + sides);

/** @type {HTMLElement} */
const tray = query("#_tray");
const [rolls, log] = [query(".tray-rolls", tray), query("[role=log]", tray)];
const typed = make("input", {
  ariaLabel: t("dice-to-roll"),
  placeholder: `2${LETTER}6+1`,
  dir: "ltr",
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
  enterKeyHint: "go",
});
const entry = make("form", {}, typed, make("button", { className: "button" }, t("roll")));
const question = make("form", { hidden: true });
const common = make(
  "div",
  { className: "tray-dice", hidden: true },
  ...COMMON_DICE.map((die) => button(die, () => throwTyped(die))),
);
/** @type {Element | null} */
let opener = null;
/**
 * The element that was last rolled from, which the tray must not cover.
 * @type {Element | undefined}
 */
let keptClear;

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

/**
 * Keeps a result on the GM screen, as a note.
 * @param {string} title
 * @param {() => string} text
 */
const pinButton = (title, text) =>
  button(t("pin"), async () => (await import("../screen/adding.js")).pinNote(title, text()), {
    ariaLabel: t("dice-pin"),
  });

/** @param {Past} past */
function earlier({ label, summary, request }) {
  return row(
    String(label),
    [make("p", {}, String(summary))],
    pinButton(String(label), () => String(summary)),
    request && button(t("dice-again"), () => throwDice(label, ...request)),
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
  keptClear = source;
  showNewest();
  source?.scrollIntoView({ block: "nearest" });
}

function close() {
  if (tray.matches(":focus-within") && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  tray.classList.remove("is-open");
  common.hidden = true;
}

export function toggle() {
  if (tray.matches(".is-open") && question.hidden) return close();
  stopAsking();
  common.hidden = false;
  open();
  // A phone's keyboard would rise over the page, when a tap on a die is often enough.
  if (!matchMedia("(pointer: coarse)").matches) typed.focus();
}

function makeRoom() {
  const isDocked = tray.matches("body > .is-open");
  document.documentElement.style.setProperty("--docked", `${isDocked ? tray.offsetHeight : 0}px`);
  const [own, other] = [tray.getBoundingClientRect(), keptClear?.getBoundingClientRect()];
  if (
    isDocked &&
    other &&
    other.bottom > own.top &&
    other.top < own.bottom &&
    other.left < own.right &&
    other.right > own.left
  )
    keptClear?.scrollIntoView({ block: "nearest" });
}

/** A result that is taller than the tray shows from its start. */
function showNewest() {
  makeRoom();
  rolls.scrollTop = log.lastElementChild?.offsetTop ?? rolls.scrollHeight;
}

/** @param {HTMLElement} added */
function addToLog(added) {
  keepOnTop(tray);
  log.append(added);
  if (log.childElementCount > MAX_KEPT) log.firstElementChild.remove();
  showNewest();
}

/**
 * Adds to the log, which a screen reader hears whether or not the tray is open.
 * @param {Omit<Past, "summary">} past
 * @param {HTMLElement[]} lines
 * @param {() => unknown} again
 * @param {HTMLElement} [control]
 */
export function record(past, lines, again, control) {
  const repeats = log.querySelector(".again:focus");
  const repeat = button(t("dice-again"), again, { className: "again" });
  addToLog(
    row(
      past.label,
      lines,
      control,
      pinButton(past.label, () => inWords(lines)),
      repeat,
    ),
  );
  // The focus moves to the new button, so that one key can repeat the roll.
  if (repeats) repeat.focus({ preventScroll: true });
  const summary = inWords(lines).slice(0, MAX_SUMMARY_LENGTH);
  remember("rolls", [...history(), { ...past, summary }].slice(-MAX_KEPT));
  emit("roll", { label: past.label, summary });
}

/** @param {string} text */
const throwTyped = (text) =>
  throwDice(text, text, conventionsOf(tray)).catch((error) => addToLog(row(text, [errorLine(error)])));

/**
 * @param {string} label
 * @param {string} text
 * @param {Conventions} conventions
 * @param {() => unknown} [again] what Again does, if the same dice may not be wanted
 */
export async function throwDice(label, text, conventions, times = 1, again) {
  const { roll, straight } = await rollText(text, conventions, times);
  const shown = make("div", {}, working(roll, unitOf(roll, conventions)));
  record(
    { label, request: [text, conventions, times] },
    [shown],
    again ?? (() => throwDice(label, text, conventions, times)),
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
    t("dice-straight"),
    () => {
      control.ariaPressed = String(read.isConnected);
      shown.replaceChildren(read.isConnected ? working(straight) : read);
    },
    { ariaPressed: "false" },
  );
  return control;
}

/**
 * Asks for a number that a roll depends on, such as a level, and rolls each time that it is submitted.
 * @param {string} label
 * @param {number} known 0 if it must be asked for
 * @param {(answer: number) => void} keep called as the reader types
 * @param {() => unknown} roll
 */
export function ask(label, known, keep, roll) {
  const answer = make("input", {
    type: "number",
    min: "1",
    max: "1000",
    required: true,
    value: known ? String(known) : "",
    oninput: () => answer.validity.valid && keep(answer.valueAsNumber),
  });
  question.replaceChildren(
    make("label", {}, label, answer),
    make("button", { className: "button" }, t("roll")),
  );
  question.onsubmit = guarded((event) => {
    event.preventDefault();
    return roll();
  });
  question.hidden = false;
  entry.hidden = common.hidden = true;
  // The box shows even if the known answer gives nothing to roll.
  open();
  if (known) return roll();
  answer.focus();
}

export function stopAsking() {
  question.hidden = true;
  entry.hidden = false;
}

entry.addEventListener("submit", (event) => {
  event.preventDefault();
  throwTyped(typed.value.trim() || typed.placeholder);
});
// Escape closes one thing at a time, and a preview or menu lies over the tray.
document.addEventListener(
  "keydown",
  (event) => event.key === "Escape" && !query(".floating, .sidebar.is-open") && close(),
  {
    capture: true,
  },
);
query("#_search")?.addEventListener("close", () => {
  keepOnTop(tray);
  close();
});
rolls.prepend(make("div", { className: "tray-earlier" }, ...history().filter(Boolean).map(earlier)));
tray.append(
  common,
  make(
    "div",
    { className: "tray-entry" },
    question,
    entry,
    button("×", close, { className: "button", ariaLabel: t("dice-close-tray") }),
  ),
);
new ResizeObserver(makeRoom).observe(tray);
