// Runs on every page before it is drawn. The code of each feature is fetched when it is first used.

import { t } from "./messages.js";
import { emit, guarded, here, query, queryAll } from "./site.js";
import { recall, remember } from "./storage.js";

const MAX_RECENT = 8;

// The box and the modules that load the names are fetched together, so that none waits for another.
const search = async () =>
  (await Promise.all([import("./search/box.js"), import("./search/names.js"), import("./matcher.js")]))[0];

async function openSearch() {
  /** @type {HTMLDialogElement | null} */
  const dialog = query("#_search");
  // The box accepts typing at once, and shows results when its code has loaded.
  if (!dialog?.open) dialog?.showModal();
  query(".search input").select();
  query(".search input").focus();
  (await search()).refresh();
}

/** Searches for the words at the end of an address that has no page. */
function searchForAddress() {
  const name = /([^/]*?)(\/index\.html|\.html|\/)?$/.exec(location.pathname)?.[1];
  // Unlike `decodeURIComponent`, this takes a malformed escape.
  query(".search input").value = new URLSearchParams(`q=${name}`).get("q")?.replace(/[-_]/g, " ");
  return openSearch();
}

/** @type {Record<string, (source: HTMLElement) => unknown>} */
const actions = {
  search: openSearch,
  seek: searchForAddress,
  close: (source) => source.closest("dialog")?.close(),
  tray: async () => (await import("./dice/tray.js")).toggle(),
  pin: async (source) => (await import("./screen/menu.js")).offer(source),
  offline: async () => (await import("./offline/save.js")).toggle(),
};

/** @type {Record<string, (element: HTMLElement) => unknown>} */
const widgets = {
  search: async () => (await search()).refresh(),
  list() {
    const restore = async () => (await import("./list.js")).restore();
    addEventListener("popstate", guarded(restore));
    return location.search && restore();
  },
  screen: async () => (await import("./screen/page.js")).start(),
  heroes: async (element) => (await import("./heroes/page.js")).start(element),
};

/**
 * Listens on the whole document, so that content fetched later works too.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[Type]) => unknown} act
 */
function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) guarded(act)(element, event);
  });
}

/**
 * Marks an element while its work is done, which on a slow line includes fetching a module.
 * @param {HTMLElement} element
 * @param {() => Promise<unknown>} work
 */
function busy(element, work) {
  element.classList.add("is-busy");
  return work().finally(() => element.classList.remove("is-busy"));
}

on("click", "[data-action]", (source, event) => {
  if (source.href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  return actions[source.dataset.action](source);
});
on("click", "[data-dice]", (source, event) => {
  event.preventDefault();
  return busy(source, async () => (await import("./dice/buttons.js")).roll(source));
});
on("submit", ".roller", (form, event) => {
  event.preventDefault();
  return busy(form, async () => (await import("./dice/rollers.js")).roll(form));
});
on("input", ".roller", (form) => busy(form, async () => (await import("./dice/rollers.js")).update(form)));
on("submit", ".search > form", async (form, event) => {
  event.preventDefault();
  const typed = form.q.value;
  // An update may have removed this page's scripts. The search page has the new ones.
  const box = await search().catch(() => form.submit());
  box?.openSelected(typed);
});
on("submit", ".list .filters", (_, event) => event.preventDefault());
on("input", ".list .filters", async () => (await import("./list.js")).filter());
on("click", ".list [data-sort]", async (heading) => (await import("./list.js")).sortBy(heading.dataset.sort));
on("click", ".tool-contents, .sidebar-close", (_, event) => {
  event.preventDefault();
  showContents(!query(".sidebar.is-open"));
});
on("click", ".sidebar.is-open :is(a, [data-action])", () => showContents(false));
on("keydown", "html", (_, { key }) => key === "Escape" && query(".sidebar.is-open") && showContents(false));
on("keydown", "a[role=button]", (link, event) => {
  if (event.key !== " ") return;
  event.preventDefault();
  link.click();
});

const PREVIEWED =
  "main :is(.prose, .list tbody, .index, .mentions, .picks) a[href]:not(.entry-name, .search *)";
const preview = (/** @type {HTMLAnchorElement} */ link) =>
  import("./preview.js").then(
    (module) => module.offer(link),
    () => {},
  );
on("pointerover", PREVIEWED, (link, event) => event.pointerType === "mouse" && preview(link));
on("focusin", PREVIEWED, (link) => link.matches(":focus-visible") && preview(link));

on("keydown", "html", (_, event) => {
  const isTyping = /** @type {Element} */ (event.target).matches(
    "input:not([type=checkbox], [type=radio]), textarea, select",
  );
  if (event.ctrlKey || event.metaKey ? event.key !== "k" : event.key !== "/" || isTyping) return;
  event.preventDefault();
  return openSearch();
});

/**
 * Ties a tick box in the sidebar to a remembered preference.
 * @param {string} name
 * @param {boolean} fallback
 * @param {(isOn: boolean) => void} [apply]
 */
function preference(name, fallback, apply) {
  /** @type {HTMLInputElement | null} */
  const box = query(`#_${name}`);
  if (!box) return;
  const restore = () => {
    box.checked = recall(name, fallback);
    const isChosen = recall(name, !fallback) === box.checked;
    if (isChosen) apply?.(box.checked);
  };
  restore();
  // The back button can bring a page back as it was left.
  addEventListener("pageshow", restore);
  box.addEventListener("change", () => {
    remember(name, box.checked);
    apply?.(box.checked);
  });
}

/** Scrolls a long sidebar to the page being read. */
function showCurrent() {
  const [sidebar, current] = [query(".sidebar"), query(".sidebar [aria-current]")];
  if (current?.offsetTop > sidebar?.clientHeight * 0.6)
    sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 3;
}

/**
 * Opens or closes the sidebar on a narrow screen.
 * @param {boolean} isOpen
 */
function showContents(isOpen) {
  const [sidebar, opener] = [query(".sidebar"), query(".tool-contents")];
  sidebar.classList.toggle("is-open", isOpen);
  sidebar.tabIndex = -1;
  opener.ariaExpanded = String(isOpen);
  (isOpen ? sidebar : opener).focus({ preventScroll: true });
  showCurrent();
}

/** Labels each table that has columns out of sight. */
function markWideTables() {
  const widths = queryAll(".table").map((table) => ({
    table,
    hidden: table.scrollWidth - table.clientWidth,
  }));
  for (const { table, hidden } of widths) {
    if (hidden > 2) table.dataset.more = t("table-more-columns");
    else delete table.dataset.more;
  }
}

function noteVisit() {
  const page = query(".entry-page article, .chapter article");
  if (!page || !here || here.startsWith("_") || query("meta[name=robots]")) return;
  const earlier = recall("recent", /** @type {{url: string}[]} */ ([])).filter(
    (visit) => visit?.url !== here,
  );
  const [title, book] = [query("h1")?.textContent, query(".sidebar-site + .sidebar-book")?.textContent];
  const visit = { url: here, title, summary: page.dataset.summary, book };
  remember("recent", [visit, ...earlier].slice(0, MAX_RECENT));
}

preference("commentary", false);
preference("dark", matchMedia("(prefers-color-scheme: dark)").matches, (isDark) => {
  document.documentElement.dataset.scheme = isDark ? "dark" : "light";
});
noteVisit();
showCurrent();
markWideTables();
document.fonts.addEventListener("loadingdone", markWideTables);
addEventListener("resize", markWideTables);
// New content may be given its place only after the event.
for (const type of ["brownbook:content", "toggle"])
  document.addEventListener(type, () => requestAnimationFrame(markWideTables), true);
// Contents was pressed before this script arrived.
if (location.hash === "#_sidebar") {
  // This names no element, so nothing scrolls or takes the focus.
  location.replace("#_open");
  showContents(true);
}
for (const element of queryAll("[data-start]")) guarded(widgets[element.dataset.start ?? ""])(element);
if (new URLSearchParams(location.search).has("at"))
  import("./sentence.js").then(
    (module) => module.showSentence(),
    () => {},
  );
if (navigator.serviceWorker?.controller || recall("saving", [], "sessionStorage").length > 0)
  import("./offline/save.js").then(
    (module) => module.keepCurrent(),
    () => {},
  );
document.addEventListener("DOMContentLoaded", () => emit("ready", { element: document.body }));
