// The round, and the order of turns among the party and the cards that have creatures.

/** @import {Field} from "./fields.js" */
/** @import {Screen} from "./items.js" */
import { conventionsOf, letterOf } from "../dice/engine.js";
import { t } from "../messages.js";
import { button, guarded, make } from "../site.js";
import { board, partsIn, showIn, stored } from "./board.js";
import { totalOf } from "./fields.js";

/**
 * One who takes turns.
 * @typedef {object} Side
 * @property {string} id
 * @property {string} title
 * @property {boolean} stands
 * @property {(field: Field) => number | undefined} bonus its own number for a field
 */

const USUAL_DICE = "d20";

export function turnsBox() {
  /** @type {{screen: Screen, sides: Side[], fields: Field[]}} */
  let now;

  /** Ties keep the order of the screen, which has the party first. */
  function ordered() {
    const { order = {}, method } = now.screen;
    const sign = method?.isAscending ? 1 : -1;
    return now.sides
      .filter(({ id }) => Number.isFinite(order[id]))
      .sort((one, other) => sign * (order[one.id] - order[other.id]));
  }

  const firstUp = () => ordered().find((side) => side.stands);
  const acting = () => ordered().find(({ id }) => id === now.screen.turn) ?? firstUp();

  /** @param {number} round */
  const begin = (round) =>
    board.list.edit(now.screen, t("fight-round-began", { round }), () => ({ round, turn: undefined }));
  const nextRound = () => begin((now.screen.round ?? 1) + 1);

  /** @param {Side} side */
  const giveTurn = ({ id, title }) =>
    board.list.edit(now.screen, t("fight-turn-began", { title }), () => ({ turn: id }));

  function nextTurn() {
    const sides = ordered();
    const next = sides.slice(sides.findIndex((side) => side === acting()) + 1).find((side) => side.stands);
    return next ? giveTurn(next) : nextRound();
  }

  /** @type {(change: (screen: Screen) => Partial<Screen>, gesture?: string) => void} */
  const reorder = (change, gesture) => board.list.edit(now.screen, t("fight-order-changed"), change, gesture);

  /** @type {(change: Screen["method"], gesture: string) => void} */
  const setMethod = (change, gesture) =>
    reorder(({ method }) => ({ method: { ...method, ...change } }), gesture);

  async function rollOrder() {
    const field = now.fields.find(({ name }) => name === plus.value);
    const rolls = now.sides.map(async (side) => {
      const total = await totalOf(dice.value.trim() || USUAL_DICE, conventionsOf(fold));
      return [side.id, total + ((field && side.bonus(field)) ?? 0)];
    });
    const order = Object.fromEntries(await Promise.all(rolls));
    reorder(() => ({ order, turn: undefined }));
  }

  /** @param {Side} side */
  function placeOf({ id }) {
    const box = stored(make("input", { type: "number", step: "any" }), ({ valueAsNumber: place }, gesture) =>
      reorder(({ order }) => {
        const others = Object.entries(order ?? {}).filter(([other]) => other !== id);
        return { order: Object.fromEntries(Number.isFinite(place) ? [...others, [id, place]] : others) };
      }, gesture),
    );
    const name = make("span");
    return { element: make("label", {}, box, name), box, name };
  }

  const round = make("b", { role: "status" });
  const next = button(t("fight-next-turn"), nextTurn);
  const controls = make("span", {}, round, next, button(t("fight-next-round"), nextRound));
  const dice = make("input", {
    placeholder: USUAL_DICE.replace("d", letterOf(document.body)),
    autocapitalize: "off",
    autocomplete: "off",
  });
  const [plus, ascending] = [make("select"), make("input", { type: "checkbox" })];
  stored(dice, ({ value }, gesture) => setMethod({ dice: value }, gesture));
  stored(plus, ({ value }, gesture) => setMethod({ plus: value }, gesture));
  stored(ascending, ({ checked }, gesture) => setMethod({ isAscending: checked }, gesture));
  const places = make("div", { className: "places" });
  const fold = make(
    "details",
    {},
    make("summary", {}, t("fight-order")),
    make(
      "form",
      { onsubmit: guarded((event) => (event.preventDefault(), rollOrder())) },
      make("label", {}, t("fight-order-dice"), dice),
      make("label", {}, t("fight-order-plus"), plus),
      make("button", { className: "button" }, t("fight-order-roll")),
    ),
    places,
    make(
      "p",
      {},
      make("label", {}, ascending, t("fight-order-ascending")),
      button(t("fight-restart"), () => begin(1), { className: "button" }),
    ),
  );
  const strip = make("p", { className: "turn-order", role: "group", ariaLabel: t("fight-order") });
  const showPlaces = partsIn(places, placeOf);
  const showStrip = partsIn(strip, (/** @type {Side} */ side) => ({
    element: button("", () => giveTurn(side)),
  }));

  return {
    controls,
    fold,
    strip,
    /**
     * Gives the id of the one whose turn it is.
     * @param {Screen} screen
     * @param {Side[]} sides none if there is no fight
     * @param {Field[]} fields those that can be added to the dice
     */
    show(screen, sides, fields) {
      now = { screen, sides, fields };
      const [inOrder, current, { order = {}, method }] = [ordered(), acting(), screen];
      controls.hidden = fold.hidden = sides.length === 0;
      next.hidden = strip.hidden = inOrder.length === 0;
      const words = t("fight-round", { round: screen.round ?? 1 });
      // A status is read out whenever it is written.
      if (round.textContent !== words) round.textContent = words;
      showIn(dice, method?.dice ?? "");
      const options = [new Option("–", ""), ...fields.map(({ label, name }) => new Option(label, name))];
      if (plus.textContent !== options.map(({ text }) => text).join("")) plus.replaceChildren(...options);
      plus.value = fields.some(({ name }) => name === method?.plus) ? (method?.plus ?? "") : "";
      ascending.checked = method?.isAscending === true;
      showPlaces(sides).forEach(({ box, name }, at) => {
        const { id, title } = sides[at];
        [name.textContent, box.ariaLabel] = [title, t("fight-order-of", { title })];
        if (!Object.is(box.valueAsNumber, order[id] ?? NaN)) box.value = String(order[id] ?? "");
      });
      showStrip(inOrder).forEach(({ element }, at) => {
        const side = inOrder[at];
        element.replaceChildren(side.title, " ", make("small", {}, String(order[side.id])));
        element.ariaPressed = String(side === current);
        element.classList.toggle("is-down", !side.stands);
      });
      return current?.id;
    },
  };
}
