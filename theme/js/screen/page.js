// The GM screen. It shows the reader's own pins, or those that a shared link holds.

/** @import {Pin} from "./pins.js" */
import { newId } from "../collection.js";
import { counter } from "../counter.js";
import { Gone, excerpt } from "../excerpt.js";
import { button, emit, guarded, make, messageOf, notify, part, url } from "../site.js";
import { pins } from "./pins.js";

const SHARED = "#pins=";

/** @type {Pin[] | undefined} */
let shared;
/** @type {HTMLElement} */
let screen;
/** Cards outlive a redraw, so that what was typed into their rollers stays. */
const cards = /** @type {Map<string, ReturnType<typeof cardOf>>} */ (new Map());

const current = () => shared ?? pins.read();

/** @param {(pins: Pin[]) => Pin[]} change */
function update(change) {
  try {
    if (shared) shared = change(shared);
    else pins.update(change);
  } finally {
    draw();
  }
}

function draw() {
  const [shown, focused] = [current(), document.activeElement];
  const elements = shown.map((pin, at) => {
    const card = cards.get(pin.id) ?? cardOf(pin);
    cards.set(pin.id, card);
    const twins = shown.filter((other) => other.url === pin.url);
    card.show(
      pin,
      twins.length > 1 ? `${pin.title} ${twins.indexOf(pin) + 1}` : pin.title,
      at === 0,
      at === shown.length - 1,
    );
    return card.element;
  });
  const holder = part(".pins", screen);
  if (
    elements.length !== holder.children.length ||
    elements.some((element, at) => element !== holder.children[at])
  ) {
    holder.replaceChildren(...elements);
    if (focused instanceof HTMLElement)
      (focused.isConnected ? focused : part("[name=share]", screen)).focus();
  }
  part(".screen-empty", screen).hidden = shown.length > 0;
  part(".screen-shared", screen).hidden = !shared;
}

/** @param {Pin} pin */
function cardOf({ id, url: path }) {
  const edit = (/** @type {Partial<Pin>} */ changes) =>
    update((all) => all.map((pin) => (pin.id === id ? { ...pin, ...changes } : pin)));
  const move = (/** @type {number} */ by) => () =>
    update((all) => {
      const at = all.findIndex((pin) => pin.id === id);
      return all[at + by] && at >= 0 ? all.with(at, all[at + by]).with(at + by, all[at]) : all;
    });
  const link = make("a", { href: url(path).href });
  const controls = [
    button("‹", move(-1)),
    button("›", move(1)),
    button("×", () => update((all) => all.filter((pin) => pin.id !== id))),
  ];
  const element = make(
    "div",
    { className: "pin" },
    make("div", { className: "pin-head" }, make("h2", { className: "excerpt-title" }, link), ...controls),
  );
  /** @type {{input: HTMLInputElement, start: number} | undefined} */
  let count;

  async function fill() {
    const found = await excerpt(url(path));
    if (found.counter) {
      const { label, start } = found.counter;
      const control = counter(label, (value) => edit({ counter: value }));
      const twin = { url: found.path, title: found.title, counter: start };
      const another = button("Add another", () =>
        update((all) =>
          all.toSpliced(all.findLastIndex((pin) => pin.url === twin.url) + 1, 0, { id: newId(), ...twin }),
        ),
      );
      element.append(make("p", { className: "actions pin-counter" }, label, control.element, another));
      count = { input: control.input, start };
    }
    Object.assign(found.content, { tabIndex: 0, role: "group", ariaLabel: found.title });
    element.append(found.content);
    emit("content", { element: found.content });
    // A renamed entry is followed through its alias, and remembered by its new name.
    const stored = current().find((pin) => pin.id === id);
    if (stored && (stored.url !== found.path || stored.title !== found.title))
      edit({ url: found.path, title: found.title });
    else draw();
  }

  fill().catch((error) =>
    element.append(
      make(
        "p",
        { className: "problem" },
        error instanceof Gone ? "This is no longer in the book." : messageOf(error),
      ),
    ),
  );
  return {
    element,
    /** @type {(pin: Pin, title: string, isFirst: boolean, isLast: boolean) => void} */
    show(pin, title, isFirst, isLast) {
      link.textContent = title;
      [`Move ${title} earlier`, `Move ${title} later`, `Unpin ${title}`].forEach(
        (label, at) => (controls[at].ariaLabel = label),
      );
      [controls[0].ariaDisabled, controls[1].ariaDisabled] = [String(isFirst), String(isLast)];
      if (count) count.input.value = String(pin.counter ?? count.start);
    },
  };
}

function followAddress() {
  shared = undefined;
  try {
    if (location.hash.startsWith(SHARED))
      shared = pins.parse(new URLSearchParams(location.hash.slice(1)).get("pins") ?? "", "This link");
  } finally {
    cards.clear();
    draw();
  }
}

async function share() {
  const address = `${location.origin}${location.pathname}#${new URLSearchParams({ pins: pins.print(current()) })}`;
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  notify(
    isCopied ? "The link is copied." : "Copy this link:",
    make("input", { value: address, readOnly: true, ariaLabel: "Link to this screen" }),
  );
}

/** @param {HTMLElement} element */
export function start(element) {
  screen = element;
  const actions = {
    share,
    print: () => print(),
    export: () => pins.export(),
    import: () => pins.import().then(draw),
    keep() {
      pins.add(current());
      history.replaceState(null, "", location.pathname);
      followAddress();
    },
  };
  for (const [name, act] of Object.entries(actions))
    part(`[name=${name}]`, screen).addEventListener("click", guarded(act));
  pins.watch(guarded(draw));
  addEventListener("hashchange", guarded(followAddress));
  followAddress();
}
