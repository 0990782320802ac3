// A stored list in which `null` holds a place that is still to be filled.

/**
 * @param {unknown} choice
 * @returns {unknown[]}
 */
export const placesOf = (choice) => [choice ?? []].flat();

/**
 * The list without the empty places at its end.
 * @param {unknown[]} items
 */
export const trimmed = (items) => items.slice(0, items.findLastIndex((item) => item !== null) + 1);

/**
 * @param {unknown} choice
 * @param {number} place
 * @param {unknown} item nothing empties the place
 */
export function withPlace(choice, place, item) {
  const items = placesOf(choice);
  items[place] = item;
  return trimmed(Array.from(items, (own) => own ?? null));
}

/**
 * Puts an item in the first empty place, or else at the end.
 * @param {unknown} choice
 * @param {unknown} item
 */
export const withAdded = (choice, item) => withPlace(choice, [...placesOf(choice), null].indexOf(null), item);
