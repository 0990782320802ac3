// Tells whether a list of heroes was made for this game. A book's id is not enough, as all one-book
// sites share it. An author may also change the title, the fields or the entries,
// so several signs are compared.

/** @import {Hero} from "./roster.js" */
/** @import {Sheet} from "./sheet.js" */

/** @typedef {{title: string, fields: string[], entries: string[]}} Game */

/** The id of the book of every one-book site. */
const SHARED_ID = "book";
const MAX_SAMPLED_ENTRIES = 24;
const MIN_KNOWN = 3 / 4;
/** A hero names few entries, so that one or two renames are a large share of them. */
const MIN_KNOWN_PICKS = 1 / 3;

/**
 * What a stored list says about its game.
 * @param {string} title
 * @param {Sheet} sheet
 * @returns {Game}
 */
export function gameOf(title, sheet) {
  const stride = Math.ceil(sheet.entries.length / MAX_SAMPLED_ENTRIES);
  return {
    title,
    fields: sheet.fields.filter((field) => field.control !== "derived").map((field) => field.name),
    entries: sheet.entries.filter((_, at) => at % stride === 0).map((entry) => entry.id),
  };
}

/**
 * @param {unknown[]} names
 * @param {unknown[]} known
 * @param {number} share
 */
function areKnown(names, known, share) {
  const [distinct, all] = [[...new Set(names)], new Set(known)];
  return distinct.filter((name) => all.has(name)).length >= share * distinct.length;
}

/**
 * @typedef {{book?: string, game?: Partial<Game>, heroes?: Hero[]}} List
 * @typedef {{book: string, title: string, sheet: Sheet}} Own
 */

/**
 * The fields and entries that a list names, and those that this game has.
 * A list with no `game` names what its heroes chose.
 * @param {List} list
 * @param {Own} own
 */
function namesOf({ game, heroes = [] }, { sheet }) {
  const picks = heroes
    .flatMap((hero) => Object.values(hero.choices).flat())
    .flatMap((/** @type {any} */ choice) => choice?.id ?? []);
  return {
    fields: Array.isArray(game?.fields) ? game.fields : heroes.flatMap((hero) => Object.keys(hero.choices)),
    entries: Array.isArray(game?.entries) ? game.entries : picks,
    ownFields: sheet.fields.map((field) => field.name),
    ownEntries: sheet.entries.flatMap((entry) => [entry.id, ...entry.former_ids]),
  };
}

/**
 * Whether a file can be imported with no question. Games that grew from one template share their fields and
 * entries, so no likeness makes up for another title. A file that gives no title must fit more closely.
 * @param {List} list
 * @param {Own} own
 */
export function isSameGame(list, own) {
  const { fields, entries, ownFields, ownEntries } = namesOf(list, own);
  const fits = (/** @type {number} */ ofFields, /** @type {number} */ ofEntries) =>
    areKnown(fields, ownFields, ofFields) && areKnown(entries, ownEntries, ofEntries);
  if (list.game) return list.game.title === own.title && fits(MIN_KNOWN, MIN_KNOWN);
  if (list.book !== own.book) return false;
  return own.book === SHARED_ID ? entries.length > 0 && fits(1, 1) : fits(1, MIN_KNOWN);
}

/**
 * Whether a list from another address of this host is worth offering.
 * Three of four signs must agree: the book's id, its title, the sheet's fields and the book's entries.
 * @param {List} list
 * @param {Own} own
 */
export function mayBeSameGame(list, own) {
  const { fields, entries, ownFields, ownEntries } = namesOf(list, own);
  const signs = [
    list.book === own.book,
    own.title !== "" && list.game?.title === own.title,
    areKnown(fields, ownFields, MIN_KNOWN),
    areKnown(entries, ownEntries, list.game ? MIN_KNOWN : MIN_KNOWN_PICKS),
  ];
  return signs.filter(Boolean).length >= 3;
}
