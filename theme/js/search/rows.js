// The rows of results, the one that is selected, and its preview.

/** @import {Hit} from "./names.js" */
import { t } from "../messages.js";
import { emit, make, query, queryAll, url } from "../site.js";
import { pinControl } from "./pin.js";

const PREVIEW_DELAY = 60;

/** @type {HTMLElement} */
export const list = query("#_results");
/** @type {HTMLInputElement} */
const input = query(".search input");
const preview = make("div", {
  className: "search-preview",
  hidden: true,
  tabIndex: 0,
  role: "group",
  ariaLabel: t("preview"),
});
const others = make("div", { role: "group", ariaLabel: t("search-other-books") });
const othersHeading = make("div", { className: "search-heading", ariaHidden: "true" }, others.ariaLabel);
let timer = 0;
let previewed = "";

/** @param {string[]} pieces */
const marked = (pieces) => pieces.map((piece, at) => (at % 2 ? make("mark", {}, piece) : piece));

/** @returns {HTMLElement | null} */
export const selected = () => list.querySelector("[aria-selected=true]");

/**
 * @param {Hit} hit
 * @param {boolean} namesBook
 */
export function rowOf({ title, url: path, summary, group, book, approximate, alias, snippet }, namesBook) {
  const kind = group?.kind !== "chapters" && group?.kind_title;
  const place = [kind, namesBook && (group?.book_title ?? book)].filter(Boolean).join(" · ");
  const note = [alias && t("search-alias", { alias }), approximate && t("search-approximate")]
    .filter(Boolean)
    .join(", ");
  const name = make("b", {}, ...marked(title));
  const head = make(
    "span",
    { className: "hit-head" },
    name,
    " ",
    note && make("small", {}, make("i", {}, `${note} `)),
    make("small", { className: "hit-place" }, `${place} `),
  );
  const lines = [
    // A section's summary is the title of its page.
    summary &&
      make(
        "span",
        { className: "hit-line" },
        path.includes("#") ? t("search-in-page", { page: summary }) : summary,
        " ",
      ),
    snippet?.some(Boolean) && make("small", { className: "hit-line" }, ...marked(snippet)),
  ];
  const target = url(path);
  // A sentence with no match is only the opening.
  if (snippet?.[1]) target.searchParams.set("at", snippet.join(""));
  return make("a", { role: "option", href: target.href, tabIndex: -1 }, head, ...lines);
}

/**
 * A row that does something in place.
 * @param {string} text
 * @param {() => unknown} onclick
 */
export const actionRow = (text, onclick) => make("div", { role: "option", onclick }, make("b", {}, text));

const allRows = () => queryAll("[role=option]", list);

/**
 * A row of another book is never selected unasked, so Enter stays in the reader's game.
 * @param {HTMLElement[]} rows
 * @param {"replace" | "before" | "after" | "others"} where `others` replaces the rows of other books
 */
export function show(rows, where, selectsFirst = true) {
  const chosen = selected()?.getAttribute("href");
  others.remove();
  if (where === "replace") for (const holder of [list, others]) holder.replaceChildren();
  if (where === "others") others.replaceChildren(othersHeading, ...rows);
  else list[where === "before" ? "prepend" : "append"](...rows);
  if (others.childElementCount > 1) list.append(others);
  allRows().forEach((row, at) => (row.id = `_result-${at}`));
  input.ariaExpanded = String(list.hasChildNodes());
  const again = where === "others" && rows.find((row) => row.getAttribute("href") === chosen);
  const first = selectsFirst ? query(":scope > [role=option]", list) : null;
  if (where === "before" || !selected()) select(again || first);
  else input.setAttribute("aria-activedescendant", selected()?.id ?? "");
}

/** @param {number} at */
export const selectAt = (at) => select(allRows()[at] ?? selected());

/** @param {number} by */
export function move(by) {
  const rows = allRows();
  const at = rows.findIndex((row) => row === selected());
  select(rows.at(at < 0 ? Math.min(by, 0) : (at + by) % rows.length) ?? null);
}

/** @param {Element | null} row */
function select(row) {
  selected()?.removeAttribute("aria-selected");
  row?.setAttribute("aria-selected", "true");
  row?.scrollIntoView({ block: "nearest" });
  if (row) input.setAttribute("aria-activedescendant", row.id);
  else input.removeAttribute("aria-activedescendant");
  clearTimeout(timer);
  if (!(row instanceof HTMLAnchorElement)) hidePreview();
  else if (row.href !== previewed) timer = setTimeout(() => showPreview(row), PREVIEW_DELAY);
}

function hidePreview() {
  preview.hidden = true;
  previewed = "";
}

/** @param {HTMLAnchorElement} row */
async function showPreview(row) {
  // The row still opens its page if the preview does not load.
  const found = await import("../sentence.js")
    .then(({ markedExcerpt }) => markedExcerpt(new URL(row.href)))
    .catch(() => undefined);
  if (row !== selected()) return;
  if (!found) {
    preview.replaceChildren(make("p", { className: "problem" }, t("search-no-preview")));
    preview.hidden = false;
    previewed = "";
    return;
  }
  preview.replaceChildren(
    pinControl(found, input),
    make("h2", { className: "excerpt-title" }, make("a", { href: row.href }, found.title)),
    found.content,
  );
  Object.assign(preview, { hidden: false, scrollTop: 0 });
  previewed = row.href;
  row.scrollIntoView({ block: "nearest" });
  found.reveal(preview);
  emit("content", { element: found.content });
}

/** @param {Event} event */
const rowAt = (event) => /** @type {Element} */ (event.target).closest("[role=option]");

list.addEventListener(
  "pointermove",
  (event) =>
    // Rows that arrive under a resting pointer must not take the selection from the keys.
    event.pointerType === "mouse" &&
    (event.movementX || event.movementY) &&
    rowAt(event) &&
    rowAt(event) !== selected() &&
    select(rowAt(event)),
);
// With no hovering, a first tap shows the answer and a second opens its page.
list.addEventListener("click", (event) => {
  const row = rowAt(event);
  if (
    row instanceof HTMLAnchorElement &&
    row !== selected() &&
    /** @type {PointerEvent} */ (event).pointerType === "touch"
  ) {
    event.preventDefault();
    input.blur();
    select(row);
  }
});
list.after(preview);
