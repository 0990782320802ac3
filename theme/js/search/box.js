// The search box. Names answer first, and text hits go under them, so the top of the list never jumps.
// The hits of other books come last, under their own heading.

/** @import {Meaning} from "./filters.js" */
/** @import {Hit} from "./names.js" */
/** @import {Passages} from "./text.js" */
import { HAS_SIGN } from "../matcher.js";
import { t } from "../messages.js";
import { button, guarded, here, keepInAddress, make, messageOf, query, toolUrl } from "../site.js";
import { recall } from "../storage.js";
import { chips, showChips } from "./chips.js";
import { findNames, loadNames, searchFile } from "./names.js";
import { actionRow, list, move, rowOf, selectAt, selected, show } from "./rows.js";
import { searchText } from "./text.js";

const NAMES_ELSEWHERE = 3;
const LOOKS_LIKE_DICE = /(^|[^a-z])d[\d%f(]|\d-in-\d/i;

/** @type {HTMLElement} */
const box = query(".search");
/** @type {HTMLInputElement} */
const input = query("input", box);
const dialog = box.closest("dialog");
const status = make("span", { role: "status" });
const all = make("a", { hidden: true }, t("search-all"));
const note = make("p", { className: "search-note", ariaLive: "polite" });
const more = button(t("search-more"), showMore, { hidden: true });
const address = new URLSearchParams(dialog ? "" : location.search);
const book = address.get("book") ?? document.documentElement.dataset.book ?? "";
const ROWS_AT_ONCE = dialog ? 20 : 200;
let limit = ROWS_AT_ONCE;
/** @type {Awaited<ReturnType<typeof import("./filters.js").loadFilters>> | undefined} */
let filters;
let newest = 0;
/** Whether the newest query has a first row, or all its rows. */
let isAnswered = false;
/**
 * The query on which Enter was pressed before its answer had come.
 * @type {string | undefined}
 */
let entered;

export function refresh() {
  const id = ++newest;
  const isCurrent = () => id === newest;
  const ready = () => {
    if (!isCurrent()) return;
    isAnswered = true;
    if (entered !== undefined) openSelected(entered);
  };
  isAnswered = false;
  list.ariaBusy = "true";
  return answer(input.value, isCurrent, ready)
    .catch((error) => isCurrent() && (status.textContent = t("search-failed", { reason: messageOf(error) })))
    .finally(() => {
      if (isCurrent()) list.ariaBusy = "false";
      ready();
    });
}

/**
 * Waits for the answer if it must. Typing on or closing the box cancels it.
 * @param {string} typed
 */
export function openSelected(typed) {
  entered = isAnswered ? undefined : typed;
  if (isAnswered && typed === input.value && dialog?.open !== false) selected()?.click();
}

/**
 * @param {string} typed
 * @param {() => boolean} isCurrent
 * @param {() => void} ready
 */
async function answer(typed, isCurrent, ready) {
  const parameters = new URLSearchParams({ q: typed, ...(book && { book }) });
  const isEmpty = !typed.trim();
  Object.assign(all, { href: `${toolUrl("search")}?${parameters}`, hidden: !dialog || isEmpty });
  if (!dialog) keepInAddress(isEmpty ? "" : `?${parameters}`);
  more.hidden = true;
  if (isEmpty) {
    note.textContent = "";
    showRecent();
    ready();
  } else if (!chips.hasChildNodes()) {
    show([], "replace");
    status.textContent = t("search-loading");
  }
  const { manifest, names, groups } = await loadNames();
  // With a sign in the query, even the names depend on the filters.
  const mustWait = !filters && HAS_SIGN.test(typed);
  if (mustWait && isCurrent()) {
    show([], "replace");
    status.textContent = t("search-loading");
    await loadFilters();
  }
  if (!isCurrent()) return;
  showChips(filters?.complete(typed, book) ?? [], groups, book);
  if (isEmpty) return;

  /** @type {Meaning} */
  const meaning =
    filters?.interpret(typed, book) ??
    (mustWait ? { pages: new Uint8Array(), problem: t("search-filters-failed") } : {});
  const [own, others] = findNames(names, { typed, book, limit, ...meaning });
  const bookTitle = groups.find((group) => group.book === book)?.book_title;
  const namesBook = groups.some((group) => group.book !== groups[0].book);
  const isNamed = (/** @type {Hit[]} */ hits = []) => hits.some((hit) => !hit.approximate);
  const isNamedElsewhere = !isNamed(own.hits) && isNamed(others?.hits);
  // Loose matches in this book's text must not push out another book's page of that very name.
  const reserved = isNamed(others?.hits) ? Math.min(others.hits.length, NAMES_ELSEWHERE) : 0;
  let [room, total, caveat] = [limit - reserved, 0, ""];

  /** @type {(hits: Hit[], where: "replace" | "after" | "others") => void} */
  const add = (hits, where) => {
    show(
      hits.slice(0, room).map((hit) => rowOf(hit, namesBook)),
      where,
    );
    room = Math.max(0, room - hits.length);
  };
  /** The worker searches while the names are drawn. */
  const askText = async (/** @type {typeof own} */ { text, weights, hits }) => {
    if (!text || own.hits.length === limit) return { hits: [], total: 0 };
    const question = {
      folder: searchFile(manifest.text).href,
      text,
      weights,
      limit: Math.max(0, room - hits.length),
    };
    const found = await searchText(question).catch(() => {
      caveat = ` ${t("search-names-only")}`;
      return { passages: [], total: 0 };
    });
    const hitOf = (/** @type {Passages["passages"][0]} */ { record, snippet }) => ({
      ...names.hit(record, text),
      snippet,
    });
    return { hits: found.passages.map(hitOf), total: found.total };
  };
  const tell = (/** @type {string | false | undefined} */ verdict) =>
    (note.textContent = [...(meaning.notes ?? []), verdict].filter(Boolean).join(" "));

  const searching = askText(own);
  add(own.hits, "replace");
  total += own.total + (others?.total ?? 0);
  // With nothing above them, the other books' names need not wait for the text.
  if (others && own.total === 0)
    show(
      others.hits.map((hit) => rowOf(hit, true)),
      "others",
    );
  tell(isNamedElsewhere ? t("search-no-name-here", { book: bookTitle }) : total === 0 && meaning.problem);
  status.textContent = total ? t("search-so-far", { count: total }) : t("search-searching");
  const offered = Promise.resolve(LOOKS_LIKE_DICE.test(typed) && offerRoll(typed.trim(), isCurrent))
    .catch(() => {})
    .then(() => selected() && ready());

  // Words such as `level 3 spells` may turn out to be filters.
  if (!filters && !mustWait) {
    const late = await loadFilters();
    if (!isCurrent()) return;
    const { pages, notes } = late?.interpret(typed, book) ?? {};
    if (pages || notes?.length) return answer(typed, isCurrent, ready);
    showChips(late?.complete(typed, book) ?? [], groups, book);
  }

  const inOwn = await searching;
  if (!isCurrent()) return;
  add(inOwn.hits, "after");
  total += inOwn.total;
  if (others) {
    room += reserved;
    const inOthers = await askText(others);
    if (!isCurrent()) return;
    add([...others.hits, ...inOthers.hits], "others");
    total += inOthers.total;
    if (total > 0 && own.total + inOwn.total === 0 && !caveat)
      tell(t("search-not-here", { book: bookTitle }));
  }
  status.textContent = t("search-done", { count: total }) + caveat;
  // Names that fill the list leave the text unsearched, so there may be more than were counted.
  more.hidden = Boolean(dialog) || !(total > limit || (own.text && own.hits.length === limit));
  return offered;
}

/** Gives nothing if the filters cannot be fetched. The next query tries again. */
async function loadFilters() {
  const loading = import("./filters.js").then((module) => module.loadFilters());
  return (filters = await loading.catch(() => undefined));
}

async function showMore() {
  const shown = limit;
  limit += ROWS_AT_ONCE;
  await refresh();
  input.focus();
  selectAt(shown);
}

/** Lists recent pages. None is selected, as fetching its preview would slow the download of the names. */
function showRecent() {
  const visits = recall("recent", /** @type {{url: string, title: string, summary: string}[]} */ ([])).filter(
    (visit) => visit?.url && visit.url !== here,
  );
  show(
    visits.map((visit) => rowOf({ ...visit, title: [visit.title] }, true)),
    "replace",
    false,
  );
  status.textContent = visits.length > 0 ? t("search-recent") : t("search-prompt");
}

/**
 * @param {string} typed
 * @param {() => boolean} isCurrent
 */
async function offerRoll(typed, isCurrent) {
  const { conventionsOf, dice } = await import("../dice/engine.js");
  if (!(await dice()).rolls(typed, conventionsOf(box)) || !isCurrent()) return;
  const roll = guarded(async () => {
    const { open, throwDice } = await import("../dice/tray.js");
    await throwDice(typed, typed, conventionsOf(box));
    open();
  });
  show([actionRow(t("roll-named", { name: typed }), roll)], "before");
}

input.addEventListener("input", () => {
  limit = ROWS_AT_ONCE;
  refresh();
});
input.addEventListener("keydown", (event) => {
  if (event.isComposing || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
  event.preventDefault();
  move(event.key === "ArrowDown" ? 1 : -1);
});
dialog?.addEventListener("click", (event) => {
  const opensPage =
    !event.defaultPrevented &&
    !event.ctrlKey &&
    !event.metaKey &&
    /** @type {Element} */ (event.target).closest("a[href]");
  // The Back button returns to this page with its query.
  if (opensPage) history.replaceState({ ...history.state, query: input.value }, "");
  if (event.target === dialog || opensPage) dialog.close();
});
dialog?.addEventListener("close", () => (entered = undefined));
input.form?.after(chips, note);
box.append(make("p", { className: "search-foot" }, status, more, all));
if (!input.value) {
  input.value = address.get("q") ?? history.state?.query ?? "";
  if (dialog) input.select();
}
if (!dialog && !input.value) input.focus();
