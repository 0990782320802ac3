// The search box. Names answer first, and text hits go under them, so the top of the list never jumps.

/** @import {Group, Hit} from "./names.js" */
/** @import {Names} from "../../wasm/names.js" */
import { button, guarded, make, messageOf, part, url } from "../site.js";
import { recall } from "../storage.js";
import { loadFacets, loadNames, searchFile } from "./names.js";
import { actionRow, move, rowOf, selected, show } from "./rows.js";

const LOOKS_LIKE_DICE = /(^|[^a-z])d[\d%f(]|\d-in-\d/i;

/** @type {HTMLElement} */
const box = part(".search");
/** @type {HTMLInputElement} */
const input = part("input", box);
const dialog = box.closest("dialog");
const status = make("span", { role: "status" });
const chips = make("div", { className: "chips", role: "group", ariaLabel: "Filters" });
const all = make("a", { hidden: true }, "All results");
const address = new URLSearchParams(dialog ? "" : location.search);
const book = address.get("book") ?? document.documentElement.dataset.book ?? "";
const limit = dialog ? 20 : 200;
let newest = 0;
/** Settles when the newest query has a first row, or all its rows. */
let answering = Promise.resolve();

export function refresh() {
  const id = ++newest;
  answering = new Promise((resolve) => {
    const failed = (/** @type {unknown} */ error) =>
      id === newest && (status.textContent = `Search is not available. ${messageOf(error)}`);
    answer(input.value, () => id === newest, resolve)
      .catch(failed)
      .finally(resolve);
  });
}

/**
 * @param {string} typed
 * @param {() => boolean} isCurrent
 * @param {() => void} ready
 */
async function answer(typed, isCurrent, ready) {
  const query = new URLSearchParams({ q: typed, book });
  Object.assign(all, { href: url(`_brownbook/search/?${query}`), hidden: !dialog || !typed });
  if (!dialog) history.replaceState(null, "", typed ? `?${query}` : location.pathname);
  if (!typed.trim()) showRecent();
  else if (!chips.hasChildNodes()) status.textContent = "Loading…";
  const { manifest, names } = await loadNames();
  const lacksFacets =
    names.needsFacets(typed) &&
    (await loadFacets().then(
      () => false,
      () => true,
    ));
  if (!isCurrent()) return;
  /** @type {Group[]} */
  const groups = (knownGroups ??= names.groups());
  showChips(names, groups, typed);
  if (!typed.trim()) return;

  const found = names.search(typed, book, limit);
  const { hits, total, text, weights } = found;
  found.free();
  const namesBook = groups.some((group) => group.book !== groups[0].book);
  const count = (/** @type {number} */ sum) =>
    `${sum || "No"} result${sum === 1 ? "" : "s"}.${lacksFacets ? " The values to filter by did not load." : ""}`;
  show(
    hits.map((/** @type {Hit} */ hit) => rowOf(hit, namesBook)),
    "replace",
  );
  status.textContent = text && !total ? "Searching the text…" : count(total);
  if (LOOKS_LIKE_DICE.test(typed)) await offerRoll(typed.trim(), isCurrent).catch(() => {});
  if (selected()) ready();
  if (!text || hits.length === limit || !isCurrent()) return;

  try {
    const { searchText } = await import("./text.js");
    if (!isCurrent()) return;
    const more = await searchText({
      folder: searchFile(manifest.text).href,
      text,
      weights,
      limit: limit - hits.length,
    });
    if (!isCurrent()) return;
    show(
      more.passages.map(({ record, snippet }) => rowOf({ ...names.hit(record, text), snippet }, namesBook)),
      "after",
    );
    status.textContent = count(total + more.total);
  } catch {
    if (isCurrent())
      status.textContent = `${count(total)} Only names were searched: the text index did not load. Reloading the page may help.`;
  }
}

/** @type {Group[] | undefined} */
let knownGroups;

function showRecent() {
  const visits = recall("recent", /** @type {{url: string, title: string, summary: string}[]} */ ([])).filter(
    Boolean,
  );
  show(
    visits.map((visit) => rowOf({ ...visit, title: [visit.title] }, false)),
    "replace",
  );
  status.textContent = visits.length > 0 ? "Recently read." : "Type a name, words from a rule, or dice.";
}

/**
 * Offers what would finish a filter, and then the kinds.
 * @param {Names} names
 * @param {Group[]} groups
 * @param {string} typed
 */
function showChips(names, groups, typed) {
  const type = (/** @type {string} */ text) => () => {
    input.value = text;
    input.focus();
    refresh();
  };
  /** @type {{label: string, query: string}[]} */
  const completions = names.complete(typed);
  const ordered = [...groups.filter((group) => group.book === book), ...groups].filter(
    (group) => group.kind !== "chapters",
  );
  const kinds = new Map([...ordered, ...groups].map((group) => [group.kind, group.kind_title]));
  const rest = typed.replace(/(^|\s)kind:\S*\s*/g, "$1");
  const kindChips = [...kinds].slice(0, 24).map(([kind, title]) => {
    const isOn = typed.split(/\s/).includes(`kind:${kind}`);
    return button(title, type(isOn ? rest : `kind:${kind} ${rest}`), { ariaPressed: String(isOn) });
  });
  chips.replaceChildren(...completions.map(({ label, query }) => button(label, type(query))), ...kindChips);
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
  show([actionRow(`Roll ${typed}`, roll)], "before");
}

input.addEventListener("input", refresh);
input.addEventListener("keydown", (event) => {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  move(event.key === "ArrowDown" ? 1 : -1);
});
input.form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  await answering;
  selected()?.click();
});
dialog?.addEventListener("click", (event) => {
  const opensPage =
    !event.defaultPrevented &&
    !event.ctrlKey &&
    !event.metaKey &&
    /** @type {Element} */ (event.target).closest("a[href]");
  if (event.target === dialog || opensPage) dialog.close();
});
input.form?.after(chips);
box.append(make("p", { className: "search-foot" }, status, all));
input.value ||= address.get("q") ?? "";
