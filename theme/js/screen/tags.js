// A creature's tag. If the book has a rule of that name, the tag previews it.

import { excerpt } from "../excerpt.js";
import { float } from "../floating.js";
import { t } from "../messages.js";
import { button, emit, make, url } from "../site.js";

const MAX_HITS = 20;

/**
 * A name counts without what it has in brackets, and a tag without its numbers: `prone 2` finds "Prone [Condition]".
 * @param {string} tag
 * @param {string} book
 */
async function ruleNamed(tag, book) {
  const [{ findNames, loadNames }, { matcher }] = await Promise.all([
    import("../search/names.js"),
    import("../matcher.js"),
  ]);
  const [{ names }, { fold }] = await Promise.all([loadNames(), matcher()]);
  const bare = (/** @type {string} */ name) => fold(name.replace(/[([].*|\s\d+\s*$/, "")).trim();
  const [{ hits }] = findNames(names, { typed: bare(tag), book, limit: MAX_HITS });
  return hits.find(
    ({ title, alias, group }) =>
      (!book || group?.book === book) &&
      [title.join(""), alias ?? ""].some((name) => name && bare(name) === bare(tag)),
  );
}

/**
 * @param {URL} address
 * @param {HTMLElement} source
 */
async function preview(address, source) {
  const { title, content } = await excerpt(address);
  const card = make(
    "aside",
    { className: "floating preview", tabIndex: 0, ariaLabel: t("preview") },
    make("h2", { className: "excerpt-title" }, make("a", { href: address.href }, title)),
    content,
  );
  float(card, source);
  card.focus({ preventScroll: true });
  emit("content", { element: content });
}

/**
 * @param {string} text
 * @param {string} book
 */
export function tagOf(text, book) {
  const element = make("span", {}, text);
  ruleNamed(text, book).then(
    (rule) => {
      if (!rule) return;
      const opener = button(text, () => preview(url(rule.url), opener), { className: "rule" });
      element.replaceChildren(opener);
    },
    // A tag is of use without its rule.
    () => {},
  );
  return element;
}
