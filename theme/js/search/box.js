// The search box. Names answer first, and text hits go under them, so the top of the list never jumps.

/** @import {Hit} from "./names.js" */
import { t } from "../messages.js";
import { guarded, here, keepInAddress, make, messageOf, query, toolUrl } from "../site.js";
import { recall } from "../storage.js";
import { chips, showChips } from "./chips.js";
import { loadFacets, loadNames, searchFile } from "./names.js";
import { actionRow, list, move, rowOf, selected, show } from "./rows.js";
import { searchText } from "./text.js";

const LOOKS_LIKE_DICE = /(^|[^a-z])d[\d%f(]|\d-in-\d/i;
/** A word or a filter, either of which may hold a quotation. */
const TERM = /(?:[^\s"]|"[^"]*"?)+/g;

/** @type {HTMLElement} */
const box = query(".search");
/** @type {HTMLInputElement} */
const input = query("input", box);
const dialog = box.closest("dialog");
const status = make("span", { role: "status" });
const all = make("a", { hidden: true }, t("search-all"));
const address = new URLSearchParams(dialog ? "" : location.search);
const book = address.get("book") ?? document.documentElement.dataset.book ?? "";
const limit = dialog ? 20 : 200;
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
  answer(input.value, isCurrent, ready)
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
  if (isEmpty) {
    showRecent();
    ready();
  } else if (!chips.hasChildNodes()) {
    show([], "replace");
    status.textContent = t("search-loading");
  }
  const { manifest, names, groups } = await loadNames();
  const asked = await answerable(typed);
  if (!isCurrent()) return;
  showChips(names.complete(typed), groups, book);
  if (isEmpty) return;

  const found = names.search(asked, book, limit);
  const { hits, total, text, weights } = found;
  found.free();
  // The worker searches while the names are drawn.
  const [folder, room] = [searchFile(manifest.text).href, limit - hits.length];
  const searching = text && room > 0 && searchText({ folder, text, weights, limit: room });
  const namesBook = groups.some((group) => group.book !== groups[0].book);
  const rows = (/** @type {Hit[]} */ hits) => hits.map((hit) => rowOf(hit, namesBook));
  const caveat = asked === typed ? "" : ` ${t("search-no-filters")}`;
  const tell = (/** @type {string} */ words) => isCurrent() && (status.textContent = words + caveat);
  show(rows(hits), "replace");
  const offered = Promise.resolve(LOOKS_LIKE_DICE.test(typed) && offerRoll(typed.trim(), isCurrent))
    .catch(() => {})
    .then(() => selected() && ready());
  if (!searching) {
    tell(done(total));
    return offered;
  }

  tell(total ? t("search-so-far", { count: total }) : t("search-searching"));
  try {
    const more = await searching;
    if (!isCurrent()) return;
    show(
      rows(more.passages.map(({ record, snippet }) => ({ ...names.hit(record, text), snippet }))),
      "after",
    );
    tell(done(total + more.total));
  } catch {
    tell(`${done(total)} ${t("search-names-only")}`);
  }
  return offered;
}

/** @param {number} count */
const done = (count) => t("search-done", { count });

/**
 * The query, less any filters whose values cannot be fetched.
 * @param {string} typed
 */
async function answerable(typed) {
  const { names } = await loadNames();
  if (!names.needsFacets(typed)) return typed;
  return loadFacets().then(
    () => typed,
    () => typed.replace(TERM, (term) => (names.needsFacets(term) ? "" : term)),
  );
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

input.addEventListener("input", refresh);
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
  if (event.target === dialog || opensPage) dialog.close();
});
dialog?.addEventListener("close", () => (entered = undefined));
input.form?.after(chips);
box.append(make("p", { className: "search-foot" }, status, all));
input.value ||= address.get("q") ?? "";
if (!dialog && !input.value) input.focus();
