// The row of counters on a card, one for each creature, and their tags.

/** @import {Field} from "./fields.js" */
/** @import {Creature, Pin} from "./items.js" */
import { t } from "../messages.js";
import { button, make, query } from "../site.js";
import { board, label, partsIn } from "./board.js";
import { creaturesOf } from "./items.js";
import { selection } from "./selection.js";
import { tagOf } from "./tags.js";

/**
 * A creature as its card shows it.
 * @typedef {object} Row
 * @property {string} id
 * @property {string} pin
 * @property {string} title its pin's
 * @property {string} number
 * @property {string} name
 * @property {Creature} creature
 * @property {string} key what is counted
 * @property {string} label
 * @property {number | undefined} count nothing while it is unknown
 * @property {boolean} stands
 */

/**
 * @param {Pin} pin
 * @param {Field} field
 * @returns {Row[]}
 */
export function rowsOf(pin, { key, label, number: start }) {
  const [title, creatures] = [board.list.titleOf(pin), Object.entries(creaturesOf(pin))];
  return creatures.map(([number, creature]) => {
    const own = new Map(Object.entries(creature.counts ?? {})).get(key);
    return {
      id: `${pin.id} ${number}`,
      pin: pin.id,
      title,
      number,
      name: creatures.length > 1 || number !== "1" ? t("creature-name", { title, number }) : title,
      creature,
      key,
      label,
      count: own ?? start,
      // A count that is still at its start is no sign of defeat, even if that is 0.
      stands: own === undefined || own > 0,
    };
  });
}

function counterOf() {
  /** @type {Row} */
  let row;
  const [number, count] = [make("small"), make("b")];
  /** @type {HTMLButtonElement} */
  const element = button("", (click) => selection.toggle(row, element, click.detail > 0), {
    className: "creature",
  });
  element.append(number, count);
  element.addEventListener("keydown", (event) => {
    if (!/^[-+\d]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!selection.isPending(row)) element.click();
    selection.type();
  });
  return {
    element,
    /** @param {Row} now */
    show(now) {
      row = now;
      [number.textContent, count.textContent] = [row.number, String(row.count ?? "?")];
      element.dataset.id = row.id;
      element.ariaLabel = t("creature-counter", {
        name: row.name,
        label: row.label,
        count: count.textContent,
      });
      element.ariaPressed = String(selection.has(row));
      element.classList.toggle("is-down", !row.stands);
    },
  };
}

/** @param {() => unknown} add */
export function creaturesBox(add) {
  const counters = make("span");
  const more = button("+", add, { className: "creature-add" });
  const marks = make("p", { className: "creature-marks" });
  const element = make("div", {}, make("div", { className: "creatures" }, counters, more), marks);
  const showCounters = partsIn(counters, counterOf);

  /**
   * A tag, or an input that is one creature's own.
   * @param {{id: string, row: Row, text: string, book: string, isTag: boolean}} mark
   */
  function markOf({ row, text, book, isTag }) {
    const { pin, number, name } = row;
    function untag() {
      const own = board.list.view().pins.find(({ id }) => id === pin);
      if (!own) return;
      board.list.edit(own, t("creature-untagged", { tag: text, title: name }), ({ creatures = {} }) => {
        const tags = creatures[number].tags?.filter((tag) => tag !== text);
        return { creatures: { ...creatures, [number]: { ...creatures[number], tags } } };
      });
      (query(".creature-marks button", element) ?? more).focus({ preventScroll: true });
    }
    const words = isTag
      ? [tagOf(text, book), label(button("×", untag), t("creature-untag", { tag: text, title: name }))]
      : [text];
    return { element: make("span", {}, make("b", {}, number), " ", ...words) };
  }
  const showMarks = partsIn(marks, markOf);

  return {
    element,
    /**
     * @param {string} title
     * @param {Row[]} rows
     * @param {string} book whose rules the tags name
     * @param {(name: string) => string} labelOf
     */
    show(title, rows, book, labelOf) {
      showCounters(rows).forEach((counter, at) => counter.show(rows[at]));
      label(more, t("pin-add-another", { title }));
      const worded = (/** @type {[string, string | boolean]} */ [name, value]) =>
        `${labelOf(name)} ${value === true ? t("result-yes") : value === false ? t("result-no") : value}`;
      const all = rows.flatMap((row) => [
        ...(row.creature.tags ?? []).map((text) => ({ row, text, isTag: true })),
        ...Object.entries(row.creature.inputs ?? {}).map((input) => ({
          row,
          text: worded(input),
          isTag: false,
        })),
      ]);
      showMarks(
        all.map((mark) => ({ ...mark, book, id: [mark.row.name, mark.text, mark.isTag, book].join("\n") })),
      );
    },
  };
}
