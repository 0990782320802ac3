// What the parts of the GM screen share: the list on show, and ways to draw it without losing the reader's place.

import { newId } from "../collection.js";
import { guarded } from "../site.js";
import { pins } from "./pins.js";

/** The reader's own list, or that of a shared link. Each change to it draws the whole screen. */
export const board = { list: pins };

/** What is typed between entering a box and leaving it is one step for Undo. */
let visit = newId();
document.addEventListener("focusin", () => (visit = newId()));

/**
 * Stores what is entered in a control as it is typed.
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {(control: Control, gesture: string) => unknown} store
 */
export function stored(control, store) {
  control.addEventListener(
    "input",
    guarded(() => store(control, visit)),
  );
  return control;
}

/**
 * Writing a box's own value back to it would move the caret.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} value
 */
export function showIn(box, value) {
  if (box.value !== value) box.value = value;
}

/**
 * Keeps one part for each item, in order. Parts outlive a redraw, so that the focus and their results stay.
 * @template {{id: string}} Item
 * @template {{element: HTMLElement, discard?: () => void}} Part
 * @param {HTMLElement} holder
 * @param {(item: Item) => Part} create
 * @returns {(items: Item[]) => Part[]}
 */
export function partsIn(holder, create) {
  const parts = /** @type {Map<string, Part>} */ (new Map());
  return (items) => {
    const [focused, ids] = [document.activeElement, new Set(items.map((item) => item.id))];
    for (const [id, part] of parts) {
      if (ids.has(id)) continue;
      parts.delete(id);
      part.discard?.();
      part.element.remove();
    }
    const shown = items.map((item, at) => {
      const part = parts.get(item.id) ?? create(item);
      parts.set(item.id, part);
      if (holder.children[at] !== part.element)
        holder.insertBefore(part.element, holder.children[at] ?? null);
      return part;
    });
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
    return shown;
  };
}

/**
 * Names a button that shows only a sign.
 * @param {HTMLElement} control
 * @param {string} name
 */
export const label = (control, name) => Object.assign(control, { ariaLabel: name, title: name });
