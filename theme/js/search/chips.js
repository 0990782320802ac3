// One-tap changes to the query: completions of a filter, the books and the kinds.

/** @import {Group} from "./names.js" */
import { t } from "../messages.js";
import { button, make, query, queryAll } from "../site.js";

const MAX_KINDS = 24;

/** @type {HTMLInputElement} */
const input = query(".search input");
export const chips = make("div", { className: "chips", role: "group", ariaLabel: t("search-filters") });

/** @param {string} text */
const type = (text) => () => {
  input.value = text;
  input.focus();
  input.dispatchEvent(new Event("input"));
};

/**
 * @param {{label: string, query: string}[]} completions
 * @param {Group[]} groups
 * @param {string} book whose kinds come first
 */
export function showChips(completions, groups, book) {
  const typed = input.value;
  /** @type {(name: string, value: string, title: string) => HTMLElement} */
  const chip = (name, value, title) => {
    const filter = value && `${name}:${value} `;
    const rest = typed.replace(new RegExp(`(^|\\s)${name}:\\S*\\s*`, "g"), "$1");
    const isOn = value ? ` ${typed} `.includes(` ${filter}`) : rest === typed;
    return button(title, type(isOn ? rest : filter + rest), { ariaPressed: String(isOn) });
  };
  const ownFirst = [...groups.filter((group) => group.book === book && group.kind !== "chapters"), ...groups];
  const kinds = new Map(ownFirst.map((group) => [group.kind, group.kind_title]));
  const kindChips = [...kinds].slice(0, MAX_KINDS).map(([kind, title]) => chip("kind", kind, title));
  const books = new Map(
    groups.filter((group) => group.book_title).map((group) => [group.book, group.book_title]),
  );
  const bookChips = (/** @type {boolean} */ isOwn) =>
    [...books]
      .filter(([id]) => books.size > 1 && (id === book) === isOwn)
      .map(([id, title]) => chip("book", id, title));
  const widen = books.size > 1 ? [chip("book", "", t("search-all-books"))] : [];
  const finishes = completions
    .filter((completion) => completion.query.trim() !== typed.trim())
    .map((completion) => button(completion.label, type(completion.query), { className: "completion" }));
  chips.replaceChildren(...finishes, ...widen, ...bookChips(true), ...kindChips, ...bookChips(false));
  (finishes[0] ?? queryAll("[aria-pressed=true]", chips).at(-1))?.scrollIntoView({
    block: "nearest",
    inline: "nearest",
  });
}
