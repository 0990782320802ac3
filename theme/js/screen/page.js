// The GM screen. It shows the reader's own pins, or those that a shared link holds.

/** @import {Pin} from "./pins.js" */
import { newId } from "../collection.js";
import { button, guarded, make, messageOf, notify, part, parts } from "../site.js";
import { cardOf } from "./card.js";
import { fragmentOf, isShared, pinsIn } from "./link.js";
import { pins, withPin } from "./pins.js";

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
    // This also takes back what was typed and could not be stored.
    draw();
  }
}

function draw() {
  let [shown, failure] = [/** @type {Pin[]} */ ([]), ""];
  try {
    shown = current();
  } catch (error) {
    failure = messageOf(error);
  }
  for (const [id, card] of cards) {
    if (shown.some((pin) => pin.id === id)) continue;
    card.discard();
    cards.delete(id);
  }
  const [holder, focused] = [part(".pins", screen), document.activeElement];
  shown.forEach((pin, at) => {
    const card = cards.get(pin.id) ?? newCard(pin);
    cards.set(pin.id, card);
    card.show(pin, shown);
    if (holder.children[at] !== card.element) holder.insertBefore(card.element, holder.children[at] ?? null);
  });
  // Moving an element takes the focus from it.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  part(".screen-failure .problem", screen).textContent = failure;
  part(".screen-failure", screen).hidden = !failure;
  part(".screen-empty", screen).hidden = shown.length > 0 || failure !== "";
  part(".screen-shared", screen).hidden = !shared;
  for (const control of parts(".needs-pins", screen)) control.hidden = shown.length === 0;
  for (const control of parts(".own-only", screen)) control.hidden = shared !== undefined;
}

/** @param {Pin} pin */
function newCard({ id, url }) {
  const own = () => current().find((pin) => pin.id === id);
  const edit = (/** @type {Partial<Pin>} */ changes) =>
    update((all) => all.map((pin) => (pin.id === id ? { ...pin, ...changes } : pin)));
  return cardOf(url, {
    count: (counter) => edit({ counter }),
    move(by) {
      update((all) => {
        const at = all.findIndex((pin) => pin.id === id);
        return at >= 0 && all[at + by] ? all.with(at, all[at + by]).with(at + by, all[at]) : all;
      });
      document.activeElement?.scrollIntoView({ block: "nearest" });
    },
    unpin: () => remove((pin) => pin.id === id, `${own()?.title} is unpinned.`),
    repeat(counter) {
      const pin = own();
      if (pin) update((all) => withPin(all, { id: newId(), url: pin.url, title: pin.title, counter }));
    },
    // A renamed entry is followed through its alias, and remembered by its new name.
    loaded(now) {
      try {
        const pin = own();
        if (pin && (pin.url !== now.url || pin.title !== now.title)) return edit(now);
      } catch {
        // The alias will serve again next time.
      }
      draw();
    },
  });
}

/**
 * @param {(pin: Pin) => boolean} isUnwanted
 * @param {string} message
 */
function remove(isUnwanted, message) {
  const [removed, wasShared] = [[...current().entries()].filter(([, pin]) => isUnwanted(pin)), !!shared];
  update((all) => all.filter((pin) => !isUnwanted(pin)));
  const focusNear = () => {
    const near = parts(".pin-head > :last-child", screen);
    (near[removed[0]?.[0]] ?? near.at(-1) ?? part("[name=import]", screen)).focus();
  };
  const putBack = (/** @type {Pin[]} */ all) =>
    removed.reduce((all, [at, pin]) => {
      const back = withPin(all, pin).find((other) => !all.includes(other));
      return back ? all.toSpliced(at, 0, back) : all;
    }, all);
  focusNear();
  notify(
    message,
    button("Undo", () => {
      if (wasShared !== !!shared) throw new Error("That was on the other screen.");
      update(putBack);
      notify("Pinned again.");
      focusNear();
    }),
  );
}

async function followAddress() {
  const { hash } = location;
  // The skip link changes the fragment too, and is no reason to change screens.
  if (hash && !isShared(hash)) return draw();
  const found = hash ? await pinsIn(hash).catch(refuse) : undefined;
  if (hash !== location.hash) return;
  shared = found;
  for (const card of cards.values()) card.discard();
  cards.clear();
  draw();
}

/** @param {unknown} error */
function refuse(error) {
  notify(messageOf(error), make("a", { href: "./" }, "Show my screen"));
  return undefined;
}

async function share() {
  const address = location.origin + location.pathname + (await fragmentOf(current()));
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  const box = make("input", { value: address, readOnly: true, ariaLabel: "Link to this screen" });
  notify(isCopied ? "The link is copied." : "Copy this link:", box);
  if (!isCopied) box.select();
}

/** @param {HTMLElement} element */
export function start(element) {
  screen = element;
  const actions = {
    share,
    print: () => print(),
    export: () => pins.export(),
    import: () => pins.import(),
    clear: () => remove(() => true, "The screen is cleared."),
    abandon: () => pins.abandon(),
    async keep() {
      pins.add(current());
      history.replaceState(null, "", location.pathname);
      await followAddress();
      part("[name=share]", screen).focus();
    },
  };
  for (const [name, act] of Object.entries(actions))
    part(`[name=${name}]`, screen).addEventListener("click", guarded(act));
  pins.watch(draw);
  // Search can pin while the screen is open behind it.
  pins.onwrite = draw;
  addEventListener("hashchange", followAddress);
  return followAddress();
}
