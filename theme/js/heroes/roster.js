// A player's heroes for one book, and which of them is open. Only choices are stored.

/** @import {Choices} from "./sheet.js" */
import { Collection, newId } from "../collection.js";
import { recall, remember } from "../storage.js";

/** @typedef {{id: string, choices: Choices}} Hero */

export class Roster {
  /**
   * @param {string} book
   * @param {() => void} changed
   */
  constructor(book, changed) {
    /** @type {Collection<Hero>} */
    this.heroes = new Collection("heroes", (hero) => hero.choices?.constructor === Object, book);
    this.preference = `hero:${book}`;
    this.changed = changed;
    const ids = this.read().heroes.map((hero) => hero.id);
    /** A hero is stored at its first change, so this may name none yet. */
    this.id = ids.find((id) => id === recall(this.preference, "")) ?? ids.at(-1) ?? newId();
    this.heroes.watch(changed);
  }

  /** @returns {{heroes: Hero[], open?: Hero, failure?: unknown}} */
  read() {
    try {
      const heroes = this.heroes.read();
      return { heroes, open: heroes.find((hero) => hero.id === this.id) };
    } catch (failure) {
      return { heroes: [], failure };
    }
  }

  /** Whether the browser lets the list be fetched at all, readable or not. */
  isStored() {
    try {
      return Boolean(this.heroes.stored());
    } catch {
      return false;
    }
  }

  open(id = newId()) {
    this.id = id;
    remember(this.preference, id);
    this.changed();
  }

  /**
   * Redraws even if storing fails, so that the page never shows what is not stored.
   * @param {(choices: Choices) => Choices} change
   */
  update(change, id = this.id) {
    try {
      this.heroes.update((all) =>
        all.some((hero) => hero.id === id)
          ? all.map((hero) => (hero.id === id ? { ...hero, choices: change(hero.choices) } : hero))
          : [...all, { id, choices: change({}) }],
      );
    } finally {
      this.open(id);
    }
  }

  /** @param {Choices} choices */
  create(choices) {
    const id = newId();
    this.heroes.update((all) => [...all, { id, choices }]);
    this.open(id);
  }

  /** @param {Hero} hero */
  delete({ id }) {
    this.heroes.update((all) => all.filter((other) => other.id !== id));
    this.open(this.heroes.read().at(-1)?.id);
  }

  async import() {
    const [first] = await this.heroes.import();
    if (first) this.open(first.id);
  }
}
