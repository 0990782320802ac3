// What a reader has made, kept in the browser. `docs/limits.md` describes the stored format.

import { make, notify } from "./site.js";
import { keyOf } from "./storage.js";

const VERSION = 1;
const MOST_FILE_BYTES = 4 << 20;

/** Unlike `randomUUID`, this works on a page served without TLS. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Every change reads the list afresh and writes it back at once, so two tabs never undo each other.
 * @template {{id: string}} Item
 */
export class Collection {
  /**
   * @param {string} noun names the format, and its list
   * @param {(item: any) => boolean} isItem
   * @param {string} [book] the book that the items belong to, if they do
   */
  constructor(noun, isItem, book) {
    this.noun = noun;
    this.isItem = isItem;
    this.book = book;
    this.key = keyOf(book ? `${noun}:${book}` : noun);
    /** Called after each write by this page. */
    this.onwrite = () => {};
  }

  /**
   * @param {string} text
   * @param {string} source what to call it in a message
   * @returns {Item[]}
   */
  parse(text, source) {
    const refusal = (/** @type {string} */ why) => new Error(`${source} ${why}. Nothing was changed.`);
    let data;
    try {
      data = JSON.parse(text);
    } catch {
      throw refusal("is not valid JSON");
    }
    if (data?.format !== `brownbook-${this.noun}`) throw refusal(`does not hold ${this.noun}`);
    if (data.version !== VERSION) throw refusal("comes from another version of this site");
    if (data.book !== this.book) throw refusal(`is for another book, “${data.book}”`);
    const items = data[this.noun];
    if (!Array.isArray(items) || !items.every((item) => typeof item?.id === "string" && this.isItem(item)))
      throw refusal("is damaged");
    return items;
  }

  /** @param {Item[]} items */
  print(items) {
    return JSON.stringify({
      format: `brownbook-${this.noun}`,
      version: VERSION,
      book: this.book,
      [this.noun]: items,
    });
  }

  stored() {
    try {
      return localStorage.getItem(this.key) ?? this.print([]);
    } catch {
      throw new Error(
        `This browser blocks storage, so ${this.noun} cannot be kept. Allow site data, and try again.`,
      );
    }
  }

  read() {
    return this.parse(this.stored(), `The saved list of ${this.noun}`);
  }

  /** @param {(items: Item[]) => Item[]} change */
  update(change) {
    const text = this.print(change(this.read()));
    try {
      localStorage.setItem(this.key, text);
    } catch {
      throw new Error(
        `The browser's storage is full or blocked. Nothing was changed; Export still saves your ${this.noun}.`,
      );
    }
    this.onwrite();
  }

  /**
   * @param {string} id
   * @param {(item: Item) => Item} change
   */
  edit(id, change) {
    this.update((items) => items.map((item) => (item.id === id ? change(item) : item)));
  }

  /** @param {() => unknown} changed called when another page may have written */
  watch(changed) {
    window.addEventListener(
      "storage",
      (event) => (event.key === this.key || event.key === null) && changed(),
    );
    // A page that waits behind the Back button hears nothing.
    window.addEventListener("pageshow", (event) => event.persisted && changed());
  }

  /** Saves what is stored as it is, so that even a damaged list can be rescued. */
  export() {
    const href = URL.createObjectURL(new Blob([this.stored()], { type: "application/json" }));
    make("a", { href, download: `${[this.book, this.noun].filter(Boolean).join("-")}.json` }).click();
  }

  /** The way out of a list that cannot be read. The reader gets it as a file first. */
  abandon() {
    this.export();
    localStorage.removeItem(this.key);
    this.onwrite();
  }

  /** Asks for a file, and adds its items. */
  async import() {
    const picker = make("input", { type: "file", accept: ".json,application/json" });
    await new Promise((resolve) => Object.assign(picker, { onchange: resolve }).click());
    const [file] = picker.files ?? [];
    if (file.size > MOST_FILE_BYTES)
      throw new Error(`${file.name} is too large to hold ${this.noun}. Nothing was changed.`);
    return this.add(this.parse(await file.text(), file.name));
  }

  /**
   * Never replaces an item: one that differs from its stored namesake becomes a copy, once.
   * @param {Item[]} own
   * @param {Item[]} items
   * @returns {Item[]} `own`, and then what is new
   */
  merged(own, items) {
    const contentOf = (/** @type {Item} */ item) => JSON.stringify({ ...item, id: undefined });
    const [contents, ids] = [new Set(own.map(contentOf)), new Set(own.map((item) => item.id))];
    const all = [...own];
    for (const item of items) {
      if (!ids.has(item.id)) all.push(item);
      else if (!contents.has(contentOf(item))) all.push({ ...item, id: newId() });
      ids.add(item.id);
    }
    return all;
  }

  /**
   * @param {Item[]} items
   * @returns {Item[]} those that were new
   */
  add(items) {
    let added = /** @type {Item[]} */ ([]);
    this.update((own) => {
      const all = this.merged(own, items);
      added = all.slice(own.length);
      return all;
    });
    const nothing =
      items.length > 0 ? `You have these ${this.noun} already.` : `There are no ${this.noun} to add.`;
    notify(added.length > 0 ? `Added ${added.length} to your ${this.noun}.` : nothing);
    return added;
  }
}
