// Runs on every page before it is drawn. Each feature is fetched only when the reader reaches for it.

import { emit, guarded, part, parts, pathOf } from "./site.js";
import { recall, remember } from "./storage.js";

const MOST_RECENT = 8;

// The name list is asked for beside the box, so that neither waits for the other.
const search = async () => (await Promise.all([import("./search/box.js"), import("./search/names.js")]))[0];

async function openSearch() {
  /** @type {HTMLDialogElement | null} */
  const dialog = part("#_search");
  // The box takes typing at once, and answers when its code has come.
  if (!dialog?.open) dialog?.showModal();
  part(".search input").select();
  part(".search input").focus();
  (await search()).refresh();
}

/** @type {Record<string, (source: HTMLElement) => unknown>} */
const actions = {
  search: openSearch,
  close: (source) => source.closest("dialog")?.close(),
  tray: async () => (await import("./dice/tray.js")).toggle(),
  pin: async (source) => (await import("./screen/menu.js")).offer(source),
  offline: async () => (await import("./offline/save.js")).toggle(),
};

/** @type {Record<string, (element: HTMLElement) => unknown>} */
const widgets = {
  search: async () => (await search()).refresh(),
  list: async (element) => (await import("./list.js")).start(element),
  screen: async (element) => (await import("./screen/page.js")).start(element),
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

on("click", "[data-action]", (source, event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  return actions[source.dataset.action](source);
});
on("click", "[data-dice]", async (source, event) => {
  event.preventDefault();
  await (await import("./dice/buttons.js")).roll(source);
});
on("submit", ".roller", async (form, event) => {
  event.preventDefault();
  await (await import("./dice/rollers.js")).roll(form);
});
on("input", ".roller", async (form) => (await import("./dice/rollers.js")).update(form));
on("click", ".sidebar:popover-open a", () => part(".sidebar").hidePopover());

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
 * @param {boolean} usual
 * @param {(isOn: boolean) => void} [apply]
 */
function preference(name, usual, apply) {
  /** @type {HTMLInputElement | null} */
  const box = part(`#_${name}`);
  if (!box) return;
  box.checked = recall(name, usual);
  if (box.checked !== usual) apply?.(box.checked);
  box.addEventListener("change", () => {
    remember(name, box.checked);
    apply?.(box.checked);
  });
}

function noteVisit() {
  const page = part(".entry-page article, .chapter article");
  const path = pathOf(location.origin + location.pathname);
  if (!page || !path || path.startsWith("_") || part("meta[name=robots]")) return;
  const earlier = recall("recent", /** @type {{url: string}[]} */ ([])).filter(
    (visit) => visit?.url !== path,
  );
  const visit = { url: path, title: part("h1")?.textContent, summary: page.dataset.summary };
  remember("recent", [visit, ...earlier].slice(0, MOST_RECENT));
}

preference("commentary", false);
preference("dark", matchMedia("(prefers-color-scheme: dark)").matches, (isDark) => {
  document.documentElement.dataset.scheme = isDark ? "dark" : "light";
});
noteVisit();
for (const element of parts("[data-start]")) guarded(widgets[element.dataset.start ?? ""])(element);
if (recall("offline", []).length > 0)
  import("./offline/save.js").then(
    (module) => module.keepCurrent(),
    () => {},
  );
document.addEventListener("DOMContentLoaded", () => emit("ready", { element: document.body }));
