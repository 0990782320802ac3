// What a card counts: the choice of a field, and the counts that its creatures start from.

/** @import {Field} from "./fields.js" */
/** @import {Pin} from "./items.js" */
import { conventionsOf } from "../dice/engine.js";
import { t } from "../messages.js";
import { button, guarded, make, query } from "../site.js";
import { board } from "./board.js";
import { counterAmong, startOf, totalOf, withCount } from "./fields.js";
import { creaturesOf, withCreatures } from "./items.js";

/** No field has this key. */
const NONE = "-";

/**
 * @param {() => Pin} current
 * @param {HTMLElement} body holds the text, whose book says how dice are read
 */
export function countingOf(current, body) {
  /** @type {Field[]} */
  let offered = [];
  /** @type {Field | undefined} */
  let field;
  const conventions = () => conventionsOf(query(".excerpt", body) ?? body);
  const message = () => t("pin-changed", { title: board.list.titleOf(current()) });

  /**
   * @param {Field} wanted
   * @param {() => Promise<number | undefined>} start
   * @param {boolean} keeps whether a creature that has a count keeps it
   */
  async function count({ key }, start, keeps) {
    const numbers = Object.keys(creaturesOf(current()));
    const starts = await Promise.all(numbers.map(start));
    board.list.edit(current(), message(), (pin) => {
      const counted = Object.entries(creaturesOf(pin)).map(([number, creature]) => {
        const kept = keeps ? creature.counts?.[key] : undefined;
        return [number, withCount(creature, key, kept ?? starts[numbers.indexOf(number)])];
      });
      return { field: key || undefined, creatures: Object.fromEntries(counted) };
    });
  }

  /** A plain count has no start, so that its 0 does not read as a defeat. @param {Field | undefined} field */
  const start = async (field) => (field?.number === 0 ? undefined : startOf(field, conventions()));

  function choose() {
    const wanted = offered.find(({ key }) => key === chooser.value);
    if (wanted) return count(wanted, () => start(wanted), true);
    board.list.edit(current(), message(), () => ({ field: /** @type {const} */ (false) }));
  }

  /** @type {HTMLSelectElement} */
  const chooser = make("select", { onchange: guarded(choose) });
  const choice = make("label", {}, t("pin-counter"), " ", chooser);
  const reset = button(t("pin-reset"), () => field && count(field, () => start(field), false));
  const roll = button(
    "",
    () => field && count(field, () => totalOf(field?.dice ?? "", conventions()), false),
  );

  return {
    controls: [choice, reset, roll],
    async add() {
      const added = withCount({}, field?.key ?? "", await start(field));
      board.list.edit(current(), t("creature-added", { title: board.list.titleOf(current()) }), (pin) => ({
        creatures: withCreatures(creaturesOf(pin), [added]),
      }));
    },
    /**
     * Gives the field that is counted, if any is.
     * @param {string} title
     * @param {Field[]} fields
     * @param {boolean} isKnown whether the book has said what the fields are
     */
    show(title, fields, isKnown) {
      const pin = current();
      const key = pin.field || "";
      const plain = { key: "", name: "", label: t("pin-count"), number: isKnown ? 0 : undefined };
      offered = counterAmong(fields) ? fields : [plain, ...fields];
      // The counts of a field that the book has dropped are still the reader's.
      if (!offered.some((field) => field.key === key)) offered = [...offered, { key, name: key, label: key }];
      const counts = pin.field !== false && (pin.creatures || pin.field || counterAmong(fields));
      field = counts ? offered.find((field) => field.key === key) : undefined;
      const options = [
        new Option(t("pin-no-counter"), NONE),
        ...offered.map(({ label, key }) => new Option(label, key)),
      ];
      if (chooser.textContent !== options.map(({ text }) => text).join(""))
        chooser.replaceChildren(...options);
      Object.assign(chooser, { value: field?.key ?? NONE, ariaLabel: t("pin-counter-of", { title }) });
      Object.assign(reset, { hidden: !field || !isKnown, ariaLabel: t("pin-reset-of", { title }) });
      roll.hidden = !field?.dice;
      roll.textContent = t("roll-named", { name: field?.dice });
      return field;
    },
  };
}
