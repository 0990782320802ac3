// The control for a field that holds one value for each of some levels.

/** @import {Binding, Control, Field} from "./sheet.js" */
import { t } from "../messages.js";
import { make } from "../site.js";
import { placesOf, withPlace } from "./places.js";

/**
 * @param {Field} field
 * @param {Binding} binding
 * @param {(field: Field, binding: Binding) => Control} controlOf makes the control for one level
 * @returns {Control}
 */
export function perLevel(field, binding, controlOf) {
  const grid = make("div", { className: "per-level", role: "group", ariaLabel: field.label });

  /** @param {number} place */
  function rowOf(place) {
    const { input, show } = controlOf(
      { ...field, many: false, at_levels: null },
      {
        ...binding,
        change: (change) =>
          binding.change((choice) => withPlace(choice, place, change(placesOf(choice)[place]))),
      },
    );
    const caption = make("small");
    return { input, show, caption, element: make("label", {}, caption, input) };
  }

  /** The rows are kept, so that the focus stays where it is. @type {ReturnType<typeof rowOf>[]} */
  const rows = [];
  return {
    elements: [grid],
    show(shown, before) {
      rows.splice(shown.places.length).forEach((row) => row.element.remove());
      shown.places.forEach(({ level, cell }, place) => {
        const row = (rows[place] ??= rowOf(place));
        if (!row.element.parentNode) grid.append(row.element);
        row.caption.textContent = t("sheet-level", { level });
        row.input?.setAttribute("aria-label", t("sheet-at-level", { label: field.label, level }));
        row.element.classList.toggle("is-earlier", before?.places[place]?.level === level);
        const picks = shown.picks.filter((pick) => pick.place === place);
        row.show({ ...shown, picks, cells: cell === null ? [] : [cell] });
      });
    },
  };
}
