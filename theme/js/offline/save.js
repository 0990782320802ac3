// The Save for offline button, and what the reader is told about the saved copy.

import { t } from "../messages.js";
import { button, isUrl, make, messageOf, notify, pathOf, query, root, url } from "../site.js";
import { recall, remember } from "../storage.js";
import { withLock, newestCopy, removeCopies } from "./copies.js";
import { download, liveVersion } from "./download.js";

const book = document.documentElement.dataset.book ?? "";
/** @type {HTMLButtonElement | null} */
const control = query("[data-action=offline]");
const offer = control?.textContent ?? "";
/** While a book is being saved, this shows the progress again. @type {(() => void) | undefined} */
let showProgress;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", t("decimal-mark"));

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof TypeError ? t("offline-connection-lost") : messageOf(error));

async function showState() {
  const copy = await newestCopy();
  if (control && !showProgress)
    control.textContent = copy?.books.includes(book)
      ? t("offline-saved-size", { size: megabytes(copy.bytes) })
      : offer;
}

const ownRegistration = async () =>
  (await navigator.serviceWorker.getRegistrations()).find(({ scope }) => scope === root.href);

/** Only the worker knows which copies are still being read. */
async function tidy() {
  const { port1, port2 } = new MessageChannel();
  const worker = (await ownRegistration())?.active;
  if (!worker) return;
  worker.postMessage("tidy", [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
}

/** `ready` would answer for the worker of another site, higher up on the same host. */
async function startWorker() {
  const { installing, waiting, active } = await navigator.serviceWorker.register(url("_brownbook-worker.js"));
  const worker = installing ?? waiting ?? active;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
}

/** @param {string} wanted the id of a book */
async function save(wanted) {
  const meter = make("progress", { ariaLabel: t("offline-saving") });
  const amount = make("span", { ariaHidden: "true" });
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = button(t("offline-cancel"), () => controller.abort());
  showProgress = () => notify(t("offline-saving-book"), meter, amount, cancel);
  showProgress();
  const progress = (/** @type {number} */ value, /** @type {number} */ max) => {
    Object.assign(meter, { max, value });
    amount.textContent = t("offline-progress", { size: megabytes(value), total: megabytes(max) });
    if (control && wanted === book)
      control.textContent = t("offline-saving-percent", { percent: Math.floor((100 * value) / max) });
  };
  remember("saving", [wanted], "sessionStorage");
  try {
    await startWorker();
    await withLock(
      async () =>
        download([...new Set([wanted, ...((await newestCopy())?.books ?? [])])], { progress, signal }),
      signal,
    );
    await tidy();
    const copy = await newestCopy();
    if (!copy?.books.includes(wanted)) throw new Error(t("offline-book-gone"));
    navigator.storage.persist?.();
    notify(t("offline-saved", { size: megabytes(copy.bytes) }));
    watchForUpdates(copy.version);
  } catch (error) {
    if (signal.aborted) return notify(t("offline-cancelled"));
    notify(
      t("offline-failed", { reason: reasonOf(error) }),
      button(t("offline-retry"), () => save(wanted)),
    );
  } finally {
    remember("saving", [], "sessionStorage");
    showProgress = undefined;
    await showState();
  }
}

async function remove() {
  await withLock(removeCopies);
  await (await ownRegistration())?.unregister();
  await showState();
  notify(t("offline-removed"));
  control?.focus();
}

export async function toggle() {
  if (!navigator.serviceWorker) throw new Error(t("offline-unsupported"));
  const books = (await newestCopy())?.books ?? [];
  if (showProgress) return showProgress();
  if (!books.includes(book)) return save(book);
  const choice = button(t("offline-remove"), remove);
  notify(t("offline-status", { others: books.length - 1 }), choice);
  choice.focus();
}

/** With no network, the saved copy simply stays. */
async function update() {
  const live = await liveVersion().catch(() => undefined);
  if (!live) return;
  await withLock(async () => {
    const copy = await newestCopy();
    if (copy && copy.version !== live) await download(copy.books);
  });
}

/** The version that this page shows, and the newest that the reader has been told of. */
let [shown, told] = ["", ""];

async function check() {
  if (document.hidden) return;
  await update().catch((error) => notify(t("offline-update-failed", { reason: reasonOf(error) })));
  await tidy();
  await showState();
  const copy = await newestCopy();
  // `brownbook serve` reloads its pages itself.
  if (!copy || copy.isLive || copy.version === told) return;
  told = copy.version;
  notify(
    t("offline-updated"),
    button(t("offline-reload"), () => location.reload()),
  );
}

/** @param {string} version */
function watchForUpdates(version) {
  if (shown) return;
  shown = told = version;
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  // The copy that a page was reading may have gone while it was in the back-forward cache.
  window.addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && ((await newestCopy())?.version ?? shown) !== shown) location.reload();
  });
}

/** The worker sends the reader to the home page in place of one that it cannot get. */
function explainDetour() {
  const path = new URLSearchParams(location.search).get("unsaved");
  if (path === null || !isUrl(path) || !pathOf(url(path).href)) return;
  notify(t("offline-page-unsaved"), make("a", { href: url(path).href }, t("offline-retry-page")));
}

/** Runs on each page of a site that has a saved copy, or whose last page was left while it saved one. */
export async function keepCurrent() {
  const [unfinished] = recall("saving", /** @type {string[]} */ ([]), "sessionStorage");
  if (unfinished !== undefined) await save(unfinished);
  const copy = await newestCopy();
  if (!copy) return;
  explainDetour();
  await showState();
  watchForUpdates(copy.version);
  await check();
}
