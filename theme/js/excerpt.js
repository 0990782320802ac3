// Copies an entry, section, table or roller from its page, for previews, search and the GM screen.

import { get, isUrl, make, pathOf, query, queryAll } from "./site.js";

/**
 * @typedef {object} Excerpt
 * @property {string} title
 * @property {string} path where it is now, after any redirect
 * @property {HTMLElement} content
 * @property {DOMStringMap} data what an entry's page tells of its fields
 */

const MAX_PAGES = 40;
/** @type {Map<string, Promise<{page: Document, address: string}>>} */
const pages = new Map();

/** Thrown when the page or section is no longer on the site. */
export class NotFoundError extends Error {}

/**
 * @param {string} address
 * @param {boolean} follows whether to follow a redirect page
 * @returns {Promise<{page: Document, address: string}>}
 */
async function fetchPage(address, follows) {
  if (pathOf(address) === undefined) throw new NotFoundError();
  const response = await get(address).catch((error) =>
    // itch.io answers 403 for a missing file.
    Promise.reject([403, 404].includes(error.cause) ? new NotFoundError() : error),
  );
  if (!response.headers.get("content-type")?.includes("html")) throw new NotFoundError();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const moved = page.getElementById("_moved")?.getAttribute("href");
  return moved && follows ? fetchPage(new URL(moved, address).href, false) : { page, address };
}

/** @param {string} address */
function cachedPage(address) {
  const loading = pages.get(address) ?? fetchPage(address, true);
  pages.set(address, loading);
  loading.catch(() => pages.delete(address));
  if (pages.size > MAX_PAGES) pages.delete([...pages.keys()][0]);
  return loading;
}

/** @param {Element} element */
const levelOf = (element) => Number(/^H(\d)$/.exec(element.tagName)?.[1] ?? Infinity);

/**
 * The name of a heading, table or roller.
 * @param {Element} element
 */
export function nameOf(element) {
  if (levelOf(element) < Infinity) return element.textContent ?? "";
  const named = (element.id === "_list" && element.querySelector(".table")) || element;
  const name = named.getAttribute("aria-label") ?? element.querySelector("legend, button")?.textContent;
  return name ?? element.ownerDocument.querySelector("h1")?.textContent ?? "";
}

/** @param {Element} heading */
function under(heading) {
  const blocks = [];
  for (
    let next = heading.nextElementSibling;
    next && levelOf(next) > levelOf(heading);
    next = next.nextElementSibling
  )
    blocks.push(next);
  return blocks;
}

/**
 * @param {URL} target
 * @param {Document} [known] the target's page, if it is already loaded
 * @returns {Promise<Excerpt>}
 */
export async function excerpt(target, known) {
  const asked = target.origin + target.pathname;
  const { page, address } = known ? { page: known, address: asked } : await cachedPage(asked);
  /** @type {HTMLElement | null} */
  const article = query("[data-page]", page);
  const place = target.hash ? page.getElementById(decodeURIComponent(target.hash.slice(1))) : article;
  if (!article || !place) throw new NotFoundError();
  const isWhole = place === article;
  const opening = queryAll(":scope > .prose > *", article);
  const list = queryAll(".list > .table, .list .list-leaves:has(a)", article);
  const whole = [...(opening.length > 0 ? opening : queryAll(":scope > .contents", article)), ...list];
  const part = place.id === "_list" ? list : levelOf(place) < Infinity ? under(place) : [place];
  const blocks = isWhole ? whole : part;
  const content = make("div", {
    className: "excerpt prose",
    lang: page.documentElement.lang,
    dir: page.dir || "ltr",
  });
  content.append(...blocks.map((block) => document.adoptNode(relinked(block, address))));
  // Only a list's own page can sort it.
  for (const sorter of queryAll("[data-sort]", content)) sorter.replaceWith(sorter.textContent);
  const { book, conventions } = page.documentElement.dataset;
  Object.assign(content.dataset, { book, conventions });
  // The excerpt's title is a second-level heading wherever it is shown.
  const own = levelOf(place) < Infinity ? levelOf(place) : 1;
  for (const heading of queryAll("h2, h3, h4, h5, h6", content))
    heading.ariaLevel = String(levelOf(heading) - own + 2);
  return {
    title: isWhole ? (query("h1", page)?.textContent ?? "") : nameOf(place),
    path: pathOf(address) + target.hash,
    content,
    data: place.dataset,
  };
}

/**
 * A copy whose links work from any page, and whose ids cannot clash: each is kept as `data-place`.
 * @param {Element} block
 * @param {string} address
 */
function relinked(block, address) {
  const copy = /** @type {Element} */ (block.cloneNode(true));
  for (const element of [copy, ...copy.querySelectorAll("[id], [href], [src]")]) {
    if (element.id) element.setAttribute("data-place", element.id);
    element.removeAttribute("id");
    for (const name of ["href", "src"]) {
      const value = element.getAttribute(name);
      if (value && isUrl(value)) element.setAttribute(name, new URL(value, address).href);
    }
  }
  for (const picture of copy.querySelectorAll("img")) {
    // A card may never show it.
    picture.loading = "lazy";
    if (picture.srcset)
      picture.srcset = picture.srcset.replace(/\S+(?= \d+w)/g, (file) => new URL(file, address).href);
  }
  return copy;
}
