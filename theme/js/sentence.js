// Finds the sentence that a search result showed, on its page or in its preview, and marks it.
// A text fragment (`#:~:text=`) would not do: it cannot span a dice button, or reach into a preview.

import { excerpt } from "./excerpt.js";
import { keepInAddress, make, query } from "./site.js";

/** Markup changes the spaces and signs of a sentence, but not these. */
const LETTER = /[\p{L}\p{N}]/gu;
/** The page has words here that search leaves out. */
const UNSEARCHED = "[data-callout=commentary], .roller, .stat-block dt, sup > a";
/** If the whole sentence is not there, so many of its first letters will do. */
const OPENING = 24;

/**
 * Each letter from `start` onwards, with where it is.
 * @param {Element} within
 * @param {Element} start
 */
function lettersOf(within, start) {
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  walker.currentNode = start;
  /** @type {{node: Text, at: number}[]} */
  const places = [];
  let letters = "";
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    if (node.parentElement?.closest(UNSEARCHED)) continue;
    for (const { 0: letter, index } of node.data.matchAll(LETTER)) {
      letters += letter;
      for (let unit = 0; unit < letter.length; unit++) places.push({ node, at: index + unit });
    }
  }
  return { letters, places };
}

/**
 * @param {string} sentence
 * @param {Element} within
 * @param {Element} [start] where to look from
 * @returns {HTMLElement | undefined} the first mark, since a link or a die within the sentence splits it
 */
function markSentence(sentence, within, start = within) {
  const wanted = sentence.match(LETTER)?.join("");
  if (!wanted) return;
  const { letters, places } = lettersOf(within, start);
  const from = [wanted, wanted.slice(0, OPENING)].map((it) => letters.indexOf(it)).find((at) => at >= 0);
  if (from === undefined) return;
  const found = places.slice(from, from + wanted.length);
  const [first, last] = [found[0], found[found.length - 1]];
  const whole = new Range();
  whole.setStart(first.node, first.at);
  whole.setEnd(last.node, last.at + 1);

  const nodes = [];
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  walker.currentNode = first.node;
  for (
    let /** @type {Node | null} */ node = first.node;
    node && whole.intersectsNode(node);
    node = walker.nextNode()
  )
    // A mark between two cells would become a cell.
    if (!node.parentElement?.matches("table, thead, tbody, tr, ul, ol")) nodes.push(node);
  const marks = nodes.map((node) => {
    const part = new Range();
    part.selectNodeContents(node);
    if (node === first.node) part.setStart(node, first.at);
    if (node === last.node) part.setEnd(node, last.at + 1);
    const mark = make("mark", { className: "found" });
    part.surroundContents(mark);
    return mark;
  });
  for (let box = marks[0].closest("details"); box; box = box.parentElement?.closest("details") ?? null)
    box.open = true;
  return marks[0];
}

/**
 * The excerpt of a result, with its sentence marked. `reveal` scrolls the box that holds it, and not the page.
 * @param {URL} target
 */
export async function markedExcerpt(target) {
  const found = await excerpt(target);
  const mark = markSentence(target.searchParams.get("at") ?? "", found.content);
  const reveal = (/** @type {HTMLElement} */ box) => {
    if (!mark) return;
    const depth = mark.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (depth > box.clientHeight * 0.6) box.scrollTop = depth - box.clientHeight / 3;
  };
  return { ...found, reveal };
}

/** Opens the page at the sentence that its address names. */
export async function showSentence() {
  const parameters = new URLSearchParams(location.search);
  const article = query("[data-page]");
  const section = query("[data-page] :target");
  const mark = article && markSentence(parameters.get("at") ?? "", article, section ?? article);
  parameters.delete("at");
  keepInAddress((parameters.size > 0 ? `?${parameters}` : "") + location.hash);
  // The lines move when the fonts arrive, but on a slow line the reader must not wait for them.
  const centre = () => mark?.scrollIntoView({ block: "center", behavior: "instant" });
  centre();
  const left = scrollY;
  await document.fonts.ready;
  if (scrollY === left) centre();
}
