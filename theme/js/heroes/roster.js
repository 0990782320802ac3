// A player's heroes for one book, and which of them is open. Only choices are stored.

/** @import {Choices, Sheet} from "./sheet.js" */
import { Collection, newId } from "../collection.js";
import { isRecord } from "../collection/merge.js";
import { undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, notify } from "../site.js";
import { recall, remember } from "../storage.js";
import { gameOf, isSameGame, mayBeSameGame } from "./game.js";

/** @typedef {{id: string, choices: Choices, former?: Choices}} Hero `former` is kept while a level is gained */

export const FORMAT = {
  noun: "heroes",
  migrations: [],
  isItem: (/** @type {any} */ hero) => isRecord(hero.choices) && isRecord(hero.former ?? {}),
};

/**
 * @param {Hero} hero
 * @param {Sheet} sheet
 */
export const titleOf = ({ choices: { name } }, sheet) =>
  (typeof name === "string" && name.trim()) || t("sheet-unnamed", { hero: sheet.singular });

/** @extends {Collection<Hero>} */
export class Roster extends Collection {
  /** @param {{book: string, title: string, sheet: Sheet}} own */
  constructor(own) {
    super(
      { ...FORMAT, header: { book: own.book, game: gameOf(own.title, own.sheet) } },
      `heroes:${own.book}`,
    );
    this.own = own;
    this.preference = `hero:${own.book}`;
    const ids = this.heroes().map((hero) => hero.id);
    /** The open hero. A hero is stored at its first change, so this may name none yet. */
    this.id = ids.find((id) => id === recall(this.preference, "")) ?? ids.at(-1) ?? newId();
    this.onadd = (/** @type {Hero} */ hero) => this.open(hero.id);
  }

  /** Empty while the list cannot be read. */
  heroes() {
    return this.readError() ? [] : this.read();
  }

  current() {
    return this.heroes().find((hero) => hero.id === this.id);
  }

  open(id = newId()) {
    this.id = id;
    remember(this.preference, id);
    this.onwrite();
  }

  /**
   * Changes the open hero.
   * @param {(choices: Choices) => Choices} change
   * @param {string} [message] says what was done, and makes it a step that can be undone
   */
  choose(change, message) {
    const { id } = this;
    const started = (/** @type {Hero[]} */ all) =>
      all.some((hero) => hero.id === id) ? all : [...all, { id, choices: {} }];
    const changed = (/** @type {Hero[]} */ all) =>
      started(all).map((hero) => (hero.id === id ? { ...hero, choices: change(hero.choices) } : hero));
    remember(this.preference, id);
    // A new hero's first change cannot be undone, as there is no earlier state.
    if (message && this.current()) undoable(this, message, changed);
    else this.update(changed);
  }

  /** @param {Choices} choices */
  create(choices) {
    const id = newId();
    this.update((all) => [...all, { id, choices }]);
    this.open(id);
  }

  delete() {
    const hero = this.current();
    if (!hero) return;
    undoable(this, t("sheet-deleted", { name: this.titleOf(hero) }), (all) =>
      all.filter(({ id }) => id !== hero.id),
    );
    this.open(this.read().at(-1)?.id);
  }

  /** @param {Hero} hero */
  titleOf(hero) {
    return titleOf(hero, this.own.sheet);
  }

  /** @param {Record<string, any>} data */
  async isOfThisSite(data) {
    return mayBeSameGame(data, this.own);
  }

  async import() {
    const file = await this.openFile();
    if (!file) return;
    const { data } = file;
    if (isSameGame(data, this.own)) return this.add(data.heroes);
    const title = data.game?.title ?? (data.book !== this.own.book && data.book);
    const name = title !== this.own.title && title;
    // The game may have changed too much to be recognised, so the reader can import the file anyway.
    notify(
      name
        ? t("sheet-other-book-named", { source: file.name, book: name })
        : t("sheet-other-book", { source: file.name }),
      button(t("sheet-import-anyway"), () => this.add(data.heroes)),
    );
  }
}
