// The controls for choosing entries of the book.

/** @import {Binding, Control, Entry, Field, Pick, Shown} from "./sheet.js" */
import { isSame } from "../collection/merge.js";
import { singleTap } from "../collection/tap.js";
import { t } from "../messages.js";
import { button, guarded, make, url } from "../site.js";
import { offer } from "./picker.js";
import { placesOf, trimmed, withPlace } from "./places.js";
import { groupsOf, stored, whenChanged } from "./sheet.js";

/**
 * @param {Pick} pick
 * @param {Entry[]} entries
 * @param {...(HTMLElement | false)} buttons
 */
export function itemOf({ title, entry }, entries, ...buttons) {
  const words =
    entry === null
      ? [make("s", {}, title), " ", make("small", { className: "problem" }, t("sheet-entry-gone"))]
      : [
          make("a", { href: url(entries[entry].url).href }, title),
          " ",
          make("small", {}, entries[entry].summary),
        ];
  return make("li", {}, make("span", {}, ...words), ...buttons);
}

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {Control}
 */
export function oneEntry(field, { entries, change }) {
  const options = groupsOf(field, entries).flatMap(([label, group]) => {
    /** @type {HTMLElement[]} */
    const own = group.map((entry) => new Option(entry.title, String(entries.indexOf(entry))));
    return label ? [make("optgroup", { label }, ...own)] : own;
  });
  const removed = make("option", { value: "removed" });
  const select = make("select", {}, new Option("–", ""), ...options);
  select.onchange = guarded(() =>
    change(() => (select.value ? stored(entries[Number(select.value)]) : undefined)),
  );
  const list = make("ul", { className: "picks" });
  const describe = whenChanged((/** @type {Pick[]} */ picks) =>
    list.replaceChildren(...picks.map((pick) => itemOf(pick, entries))),
  );
  const show = (/** @type {Shown} */ { picks }) => {
    describe(picks);
    if (picks[0]?.entry === null) select.append(Object.assign(removed, { text: picks[0].title }));
    else removed.remove();
    select.value = picks[0] ? String(picks[0].entry ?? removed.value) : "";
  };
  return { elements: [select, list], input: select, show };
}

/**
 * The order of a list can matter to its rules. So its items can be moved, and one that is removed leaves its
 * place empty if another has to be chosen.
 * @param {Field} field
 * @param {Binding} binding
 * @returns {Control}
 */
export function manyEntries(field, binding) {
  const list = make("ol", { className: "picks", ariaLabel: field.label });
  const add = button("", () => offer(field, binding), { className: "button", ariaHasPopup: "dialog" });
  /** @type {(place: number) => (choice: unknown) => unknown[]} */
  const without = (place) => (choice) => trimmed(placesOf(choice).toSpliced(place, 1));

  /** @param {Pick} pick */
  function filledPlace(pick) {
    const { place, title } = pick;
    const raise = () => {
      binding.change((choice) => {
        const items = placesOf(choice);
        return trimmed(items.toSpliced(place - 1, 2, ...items.slice(place - 1, place + 1).reverse()));
      });
      list.children[place - 1].querySelector("button")?.focus();
    };
    const remove = () => {
      const isMissed = binding.preview(without(place)).wanted > 0;
      const emptied = (/** @type {unknown} */ choice) => withPlace(choice, place, null);
      binding.change(isMissed ? emptied : without(place), t("sheet-removed", { title }));
      add.focus({ preventScroll: true });
    };
    return itemOf(
      pick,
      binding.entries,
      place > 0 && button("↑", raise, { ariaLabel: t("sheet-move-up", { title }) }),
      button("×", singleTap(remove), { ariaLabel: t("sheet-remove", { title }) }),
    );
  }

  /** @param {number} place */
  function emptyPlace(place) {
    const close = singleTap(() => {
      binding.change(without(place));
      add.focus({ preventScroll: true });
    });
    return make(
      "li",
      { className: "is-empty" },
      make("span", {}, make("small", {}, t("sheet-empty-place"))),
      button("×", close, { ariaLabel: t("sheet-close-place") }),
    );
  }

  const draw = whenChanged((/** @type {[Shown, Pick[]]} */ [{ picks, wanted }, earlier]) => {
    const rows = Array.from({ length: (picks.at(-1)?.place ?? -1) + 1 }, (_, place) => {
      const pick = picks.find((own) => own.place === place);
      const row = pick ? filledPlace(pick) : emptyPlace(place);
      row.classList.toggle(
        "is-earlier",
        earlier.some((own) => isSame(own, pick)),
      );
      return row;
    });
    list.replaceChildren(...rows);
    add.textContent =
      wanted > 0 ? t("sheet-choose", { count: wanted, chosen: picks.length }) : t("sheet-add");
    add.ariaLabel = `${field.label}: ${add.textContent}`;
  });
  return { elements: [list, add], show: (shown, before) => draw([shown, before?.picks ?? []]) };
}
