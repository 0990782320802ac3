// The GM screen. It shows one of the reader's own screens, or the one that a shared link holds.

/** @import {Change} from "../collection/undo.js" */
/** @import {Item, Pin} from "./items.js" */
/** @import {View} from "./pins.js" */
import { newId } from "../collection.js";
import { straysBox } from "../collection/strays.js";
import { singleTap } from "../collection/tap.js";
import { undoButton, undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, guarded, make, messageOf, notify, query, queryAll } from "../site.js";
import { keyOf } from "../storage.js";
import { board, partsIn } from "./board.js";
import { cardOf } from "./card.js";
import { figuresIn, isNamed } from "./figures.js";
import { FIRST, placed } from "./items.js";
import { fragmentOf, isShared, itemsIn } from "./link.js";
import { followHeroes, partyBox, targetOf } from "./party.js";
import { SharedPins, pins } from "./pins.js";
import { screensBar } from "./screens.js";
import { selection } from "./selection.js";
import { turnsBox } from "./turns.js";

/** @type {HTMLElement} */
const page = query("[data-start=screen]");
const cardsOf = partsIn(query(".pins", page), (/** @type {Pin} */ pin) => cardOf(pin, unpin));
const undo = undoButton(() => board.list);
const [strays, screens, turns, party] = [straysBox(pins), screensBar(), turnsBox(), partyBox()];

function draw() {
  const { list } = board;
  const [view, failure, isOwn] = [list.view(), list.readError(), list === pins];
  drawFight(view);
  screens.show(view);
  const problem = failure || list.storageProblem();
  // An alert is read out whenever it is written.
  const alert = query(".screen-failure .problem", page);
  if (alert.textContent !== problem) alert.textContent = problem;
  query(".screen-failure", page).hidden = !problem;
  query("[name=abandon]", page).hidden = !failure;
  query(".screen-empty", page).hidden = view.pins.length > 0 || failure !== "";
  query(".screen-shared", page).hidden = isOwn;
  for (const control of queryAll(".needs-pins", page)) control.hidden = view.pins.length === 0;
  for (const control of queryAll(".own-only", page)) control.hidden = !isOwn;
  undo.show();
}

/** @param {View} view */
function drawFight(view) {
  const [cards, target] = [cardsOf(view.pins), targetOf(view)];
  const shown = cards.map((card, at) => card.show(view.pins[at], view.pins, target));
  const foes = shown.filter(({ rows }) => rows.length > 0);
  selection.show(foes.flatMap(({ rows }) => rows));
  party.show(view, (figure) => cards.some((card) => card.wants(figure)));
  /** @type {import("./turns.js").Side[]} */
  const sides = [
    ...view.party.map(({ id, title, numbers }) => ({
      id,
      title,
      stands: true,
      bonus: (/** @type {{name: string, label: string}} */ { name, label }) =>
        figuresIn(numbers).find((figure) => isNamed(figure, [name, label]))?.value,
    })),
    ...foes.map(({ pin, rows, fields }) => ({
      id: pin.id,
      title: rows[0].title,
      stands: rows.some((row) => row.stands),
      bonus: (/** @type {{name: string}} */ { name }) => fields.find((field) => field.name === name)?.number,
    })),
  ];
  const bonuses = foes
    .flatMap(({ fields }) => fields)
    .filter(({ name, number }) => name && number !== undefined);
  const distinct = [...new Map(bonuses.map((field) => [field.name, field])).values()];
  const acting = turns.show(view.screen, foes.length > 0 ? sides : [], distinct);
  for (const { pin, element } of shown) element.classList.toggle("is-acting", pin.id === acting);
}

/** @param {Pin} pin */
function unpin(pin) {
  const { list } = board;
  const at = list.view().pins.findIndex(({ id }) => id === pin.id);
  undoable(list, t("pin-unpinned", { title: list.titleOf(pin) }), (items) =>
    items.filter(({ id }) => id !== pin.id),
  );
  focusNear(at);
}

/** The screen keeps its name and the party, and forgets its fight. */
function clear() {
  const { screen, pins: own } = board.list.view();
  const { id, type, title, method } = screen;
  undoable(board.list, t("screen-cleared"), (items) =>
    items
      .filter((item) => !own.some((pin) => pin.id === item.id))
      .map((item) => (item.id === id ? { id, type, title, method } : item)),
  );
  focusNear(0);
}

function addNote() {
  const note = placed({ id: newId(), title: "", text: "" }, board.list.view().screen.id);
  board.list.change(t("pin-done", { title: t("note") }), (items) => [...items, note]);
  query(".pin:last-child textarea", page).focus();
}

/** @param {number} at */
function focusNear(at) {
  const near = queryAll(".pin-head > :last-child", page);
  (near[at] ?? near.at(-1) ?? undo.element).focus();
}

/**
 * Shows the screen on which a step was undone.
 * @param {Change} change
 */
function showUndone({ before, after }) {
  const item = /** @type {Item} */ (before ?? after);
  if (item.type !== "member") board.list.open(item.type ? item.id : (item.screen ?? FIRST));
  // The notice's button, which may have had the focus, is gone.
  if (document.activeElement === document.body) undo.element.focus({ preventScroll: true });
}

async function followAddress() {
  const { hash } = location;
  // The skip link changes the fragment too, and is no reason to change screens.
  if (hash && !isShared(hash)) return draw();
  const found = hash ? await itemsIn(hash).catch(refuse) : undefined;
  if (hash !== location.hash) return;
  board.list = found ? new SharedPins(hash, found) : pins;
  Object.assign(board.list, { onwrite: draw, onundo: showUndone });
  cardsOf([]);
  draw();
}

/** @param {unknown} error */
function refuse(error) {
  notify(messageOf(error), make("a", { href: location.pathname }, t("screen-show-my-screen")));
  return undefined;
}

async function share() {
  const address = location.origin + location.pathname + (await fragmentOf(board.list.view()));
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  const box = make("input", { value: address, readOnly: true, ariaLabel: t("screen-link") });
  notify(isCopied ? t("screen-link-copied") : t("screen-link-copy"), box);
  if (!isCopied) box.select();
}

/** Only this page needs these styles, so the others do not wait for them. */
const loadStyles = () =>
  new Promise((resolve) => {
    const { href } = new URL("./screen.css", import.meta.url);
    document.head.append(make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
  });

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  // A text box has its own Undo.
  if (!isUndo || document.activeElement?.matches("input:not([type=checkbox]), textarea")) return;
  event.preventDefault();
  undo.element.click();
}

export async function start() {
  await loadStyles();
  query(".actions", page).before(screens.element);
  query("[name=clear]", page).after(button(t("note"), addNote));
  query(".pins", page).before(
    strays.element,
    make("p", { className: "actions fight-bar" }, turns.controls, undo.element),
    make("div", { className: "fight" }, turns.fold, party.fold, turns.strip, party.strip),
  );
  const actions = {
    share,
    print: () => print(),
    export: () => pins.export(),
    import: () => pins.import(),
    clear: singleTap(clear),
    abandon() {
      pins.setAside();
      return strays.show();
    },
    async keep() {
      if (board.list instanceof SharedPins) board.list.keep();
      history.replaceState(null, "", location.pathname);
      await followAddress();
      query("[name=share]", page).focus();
    },
  };
  for (const [name, act] of Object.entries(actions))
    query(`[name=${name}]`, page).addEventListener("click", guarded(act));
  pins.opened = pins.view().screen.id;
  pins.watch(draw);
  pins.onundo = showUndone;
  addEventListener("hashchange", followAddress);
  document.addEventListener("keydown", undoByKey);
  window.addEventListener("storage", ({ key }) => key?.startsWith(keyOf("heroes:")) && followHeroes());
  await followAddress();
  await Promise.all([strays.show(), followHeroes()]);
}
