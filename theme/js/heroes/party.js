// The heroes that this browser has saved, with the numbers of their sheets, for pages other than the builder.

/** @import {Hero} from "./roster.js" */
import { Collection } from "../collection.js";
import { get, query, url } from "../site.js";
import { keyOf } from "../storage.js";
import { FORMAT, titleOf } from "./roster.js";
import { load } from "./sheet.js";

/**
 * @typedef {object} Statistic
 * @property {string} name the field's name on the sheet, such as `ac`
 * @property {string} label
 * @property {number} value
 * @property {number | null} max
 * @property {boolean} isCounter
 */

/** @typedef {{book: string, id: string, name: string, statistics: Statistic[]}} SavedHero */

/** The ids of the books that have a stored list. A list that was set aside has a longer key. */
function booksWithHeroes() {
  const prefix = keyOf("heroes:");
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).filter((book) => !book.includes(":"));
  } catch {
    return [];
  }
}

/**
 * @param {string} book
 * @returns {Promise<SavedHero[]>}
 */
async function heroesOf(book) {
  const heroes = /** @type {Hero[]} */ (new Collection(FORMAT, `heroes:${book}`).read());
  if (heroes.length === 0) return [];
  const address = url(`_brownbook/heroes/${book}/`);
  const page = new DOMParser().parseFromString(await (await get(address)).text(), "text/html");
  const { sheet, builder } = await load(address, query("[data-start=heroes]", page));
  return heroes.map((hero) => {
    const statistics = builder.show(hero.choices).flatMap(({ cells, max, is_hidden }, at) => {
      const { name, label, control, is_on_paper } = sheet.fields[at];
      const isNumber = /^[+-]?\d+$/.test(cells.join()) && !["text", "notes"].includes(control);
      if (!label || is_hidden || !is_on_paper || !isNumber) return [];
      return [{ name, label, value: Number(cells[0]), max, isCounter: control === "counter" }];
    });
    return { book, id: hero.id, name: titleOf(hero, sheet), statistics };
  });
}

/** Leaves out a book that is no longer on the site, and fails if a sheet cannot be fetched for now. */
export async function savedHeroes() {
  const lists = booksWithHeroes()
    .sort()
    .map((book) => heroesOf(book).catch((error) => (error.cause === 404 ? [] : Promise.reject(error))));
  return (await Promise.all(lists)).flat();
}
