// The Save for offline button, and what the reader is told about the saved copy.

import { button, make, messageOf, notify, part, pathOf, root, url } from "../site.js";
import { alone, newestCopy, removeCopies } from "./copies.js";
import { download, liveVersion } from "./download.js";

const book = document.documentElement.dataset.book ?? "";
/** @type {HTMLButtonElement | null} */
const control = part("[data-action=offline]");
const offer = control?.textContent ?? "";
let isSaving = false;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof TypeError ? "The connection was lost." : messageOf(error));

async function showState() {
  const copy = await newestCopy();
  if (control && !isSaving)
    control.textContent = copy?.books.includes(book)
      ? `Saved for offline, ${megabytes(copy.bytes)} MB`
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

async function save() {
  const meter = make("progress", { ariaLabel: "Saving" });
  const amount = make("span", { ariaHidden: "true" });
  notify("Saving this book…", meter, amount);
  const progress = (/** @type {number} */ value, /** @type {number} */ max) => {
    Object.assign(meter, { max, value });
    amount.textContent = `${megabytes(value)} of ${megabytes(max)} MB`;
    if (control) control.textContent = `Saving, ${Math.floor((100 * value) / max)}%`;
  };
  isSaving = true;
  try {
    await startWorker();
    await alone(async () => download([...new Set([book, ...((await newestCopy())?.books ?? [])])], progress));
    await tidy();
    const copy = await newestCopy();
    if (!copy?.books.includes(book)) throw new Error("The site no longer has it.");
    navigator.storage.persist?.();
    notify(`Saved, ${megabytes(copy.bytes)} MB in all. This book now works with no network.`);
    watchForUpdates(copy.version);
  } catch (error) {
    notify(`The book is not saved. ${reasonOf(error)}`, button("Try again", save));
  } finally {
    isSaving = false;
    await showState();
  }
}

async function remove() {
  await alone(removeCopies);
  await (await ownRegistration())?.unregister();
  await showState();
  notify("Nothing is saved for offline now.");
  control?.focus();
}

export async function toggle() {
  if (!navigator.serviceWorker)
    throw new Error("Saving needs a site served over HTTPS, and a browser that allows site data.");
  part(".sidebar:popover-open")?.hidePopover();
  const books = (await newestCopy())?.books ?? [];
  if (isSaving) return;
  if (!books.includes(book)) return save();
  const others = books.length > 1 ? `, with ${books.length - 1} more` : "";
  const choice = button("Remove the saved copy", remove);
  notify(`This book is saved for offline${others}.`, choice);
  choice.focus();
}

/** With no network, the saved copy simply stays. */
async function update() {
  const live = await liveVersion().catch(() => undefined);
  if (!live) return;
  await alone(async () => {
    const copy = await newestCopy();
    if (copy && copy.version !== live) await download(copy.books);
  });
}

/** The version that this page shows, and the newest that the reader has been told of. */
let [shown, told] = ["", ""];

async function check() {
  if (document.hidden) return;
  await update().catch((error) =>
    notify(`The site has changed, but you still have the older copy. ${reasonOf(error)}`),
  );
  await tidy();
  await showState();
  const copy = await newestCopy();
  // `brownbook serve` reloads its pages itself.
  if (!copy || copy.isLive || copy.version === told) return;
  told = copy.version;
  notify(
    "The site has been updated, and so has your saved copy.",
    button("Reload", () => location.reload()),
  );
}

/** @param {string} version */
function watchForUpdates(version) {
  if (shown) return;
  shown = told = version;
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  // The copy that a page was reading may have gone while it waited behind the Back button.
  window.addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && ((await newestCopy())?.version ?? shown) !== shown) location.reload();
  });
}

/** The worker sends the reader to the home page in place of one that it cannot get. */
function explainDetour() {
  const path = new URLSearchParams(location.search).get("unsaved");
  if (path === null || !URL.canParse(path, root) || !pathOf(url(path).href)) return;
  notify(
    "That page is not saved for offline, and the site cannot be reached. Your saved books still work.",
    make("a", { href: url(path).href }, "Try the page again"),
  );
}

/** Runs on each page of a site that has a saved copy. */
export async function keepCurrent() {
  const copy = await newestCopy();
  if (!copy) return;
  explainDetour();
  await showState();
  watchForUpdates(copy.version);
  await check();
}
