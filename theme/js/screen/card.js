// One pin on the GM screen: its title and buttons, its counters, and its note or the current text from the book.

/** @import {Row} from "./creatures.js" */
/** @import {Field} from "./fields.js" */
/** @import {Figure} from "./figures.js" */
/** @import {Item, Pin} from "./items.js" */
import { isSame } from "../collection/merge.js";
import { singleTap } from "../collection/tap.js";
import { NotFoundError } from "../excerpt.js";
import { t } from "../messages.js";
import { button, emit, make, messageOf, url } from "../site.js";
import { board, label, showIn, stored } from "./board.js";
import { countingOf } from "./counting.js";
import { creaturesBox, rowsOf } from "./creatures.js";
import { rollsOf } from "./rolls.js";
import { sourceOf } from "./source.js";

/** The height of a row of `.pins`, in pixels. */
const ROW = 6;
// A card spans as many thin rows as it needs, so that a short one leaves no hole beside a tall one.
const packer = new ResizeObserver((entries) => {
  for (const { target, borderBoxSize } of entries) {
    const rows = Math.ceil(
      (borderBoxSize[0].blockSize + parseFloat(getComputedStyle(target).marginBottom)) / ROW,
    );
    /** @type {HTMLElement} */ (target).style.gridRowEnd = `span ${rows || 1}`;
  }
});

/** @param {unknown} error */
function reasonOf(error) {
  if (error instanceof NotFoundError) return t("pin-gone");
  return error instanceof TypeError ? t("pin-unreachable") : messageOf(error);
}

/**
 * Swaps a pin with its neighbour on the screen.
 * @param {Pin} pin
 * @param {number} by
 */
function move(pin, by) {
  const ids = board.list.view().pins.map(({ id }) => id);
  board.list.change(t("pin-moved", { title: board.list.titleOf(pin) }), (items) => {
    const pair = [pin.id, ids[ids.indexOf(pin.id) + by]];
    const [at, other] = pair.map((id) => items.findIndex((item) => item.id === id));
    return at < 0 || other < 0 ? items : items.with(at, items[other]).with(other, items[at]);
  });
  document.activeElement?.scrollIntoView({ block: "nearest" });
}

/**
 * A renamed entry is followed through its alias, and remembered by its new name. The reader did not do that,
 * so it is no step for Undo.
 * @param {Pin} pin
 * @param {Partial<Pin>} now
 */
function follow(pin, now) {
  const followed = (/** @type {Item[]} */ items) =>
    items.map((item) => (item.id === pin.id && !item.type ? { ...item, ...now } : item));
  try {
    if (!isSame(pin, { ...pin, ...now })) return board.list.update(followed);
  } catch {
    // The pin keeps its old address, which still redirects.
  }
  board.list.onwrite();
}

/** @param {() => Pin} current */
function noteOf(current) {
  const store = (/** @type {Partial<Pin>} */ change, /** @type {string} */ gesture) =>
    board.list.edit(current(), t("pin-changed", { title: t("note") }), () => change, gesture);
  const title = make("input", { placeholder: t("note"), ariaLabel: t("note-title"), autocomplete: "off" });
  return {
    title: stored(title, ({ value }, gesture) => store({ title: value }, gesture)),
    text: stored(make("textarea", { rows: 4 }), ({ value }, gesture) => store({ text: value }, gesture)),
  };
}

/**
 * @param {Pin} pin
 * @param {(pin: Pin) => void} unpin
 */
export function cardOf(pin, unpin) {
  const note = pin.url === undefined ? noteOf(() => pin) : undefined;
  const link = make("a", pin.url === undefined ? { className: "unseen" } : { href: url(pin.url).href });
  const [earlier, later, remove] = [
    button("‹", () => move(pin, -1), { className: "pin-move" }),
    button("›", () => move(pin, 1), { className: "pin-move" }),
    button(
      "×",
      singleTap(() => unpin(pin)),
    ),
  ];
  const heading = make("h2", { className: "excerpt-title" }, link, note?.title);
  const full = button(t("pin-full-text"), unfold, { ariaExpanded: "false" });
  const head = make("div", { className: "pin-head" }, heading, earlier, later, full, remove);
  const body = make("div", {}, note?.text);
  const counting = countingOf(() => pin, body);
  const creatures = creaturesBox(counting.add);
  const foot = make("p", { className: "pin-foot" }, ...counting.controls);
  const element = make("div", { className: "pin" }, head, creatures.element, body, foot);
  /** @type {{content: HTMLElement, fields: Field[], rolls: ReturnType<typeof rollsOf>} | undefined} */
  let source;

  function unfold() {
    full.ariaExpanded = String(full.ariaExpanded !== "true");
    board.list.onwrite();
  }

  async function load() {
    if (pin.url === undefined || source) return;
    try {
      const { content, fields, path, title, opening } = await sourceOf(pin.url, pin);
      if (source || !element.isConnected) return;
      const hadFocus = body.matches(":focus-within");
      source = { content, fields, rolls: rollsOf(content, fields) };
      body.replaceChildren(Object.assign(content, { tabIndex: 0, role: "group" }));
      if (hadFocus) content.focus();
      link.href = url(path).href;
      follow(pin, { url: path, title, opening });
      emit("content", { element: content });
    } catch (error) {
      const isGone = error instanceof NotFoundError;
      if (isGone) link.removeAttribute("href");
      problem.replaceChildren(reasonOf(error), " ");
      retry.hidden = isGone;
      if (!problem.isConnected) body.append(make("p", {}, problem, retry));
    }
  }

  const [problem, retry] = [
    make("span", { className: "problem" }),
    button(t("pin-retry"), load, { className: "button" }),
  ];
  addEventListener("online", load);
  load();
  packer.observe(element);

  return {
    element,
    /** @param {Figure} figure */
    wants: (figure) => source?.rolls.wants(figure) ?? false,
    /**
     * @param {Pin} now
     * @param {Pin[]} all
     * @param {Figure} [target]
     */
    show(now, all, target) {
      pin = now;
      const title = board.list.titleOf(pin);
      link.textContent = title;
      label(earlier, t("pin-move-earlier", { title })).ariaDisabled = String(pin === all[0]);
      label(later, t("pin-move-later", { title })).ariaDisabled = String(pin === all.at(-1));
      label(remove, t("pin-unpin", { title }));
      if (note) {
        showIn(note.title, pin.title);
        showIn(note.text, pin.text ?? "");
        note.text.ariaLabel = t("note-text", { title });
      }
      const fields = source?.fields ?? [];
      const field = counting.show(title, fields, source !== undefined || note !== undefined);
      /** @type {Row[]} */
      const rows = field ? rowsOf(pin, field) : [];
      creatures.element.hidden = !field;
      creatures.show(title, rows, source?.content.dataset.book ?? "", source?.rolls.labelOf ?? String);
      source?.content.setAttribute("aria-label", title);
      source?.rolls.show(pin, rows, target);
      full.hidden = field === undefined || !fields.includes(field);
      full.ariaLabel = t("pin-full-text-of", { title });
      element.classList.toggle("is-foe", !full.hidden);
      element.classList.toggle("is-brief", !full.hidden && full.ariaExpanded !== "true");
      element.classList.toggle("is-spent", rows.length > 0 && !rows.some((row) => row.stands));
      return { pin, rows, fields, element };
    },
    discard() {
      packer.unobserve(element);
      removeEventListener("online", load);
    },
  };
}
