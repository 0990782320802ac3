// The service worker. It serves the copies that `download.js` writes,
// and keeps each tab on the version that it opened.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const PREFIX = `brownbook:${new URL(scope).pathname}:`;
/** A worker is stopped whenever it is idle, so the version of each tab is noted in a cache. */
const TABS = `${PREFIX}tabs`;
const PICTURES = "_brownbook/pictures/";

/** @typedef {{cacheName: string, version: string, isLive: boolean}} Copy */

/** The complete copies, newest first. */
async function copies() {
  const complete = /** @type {Copy[]} */ ([]);
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}copy:`))) {
    const marker = await caches.match(`${scope}_brownbook/saved`, { cacheName });
    if (marker) complete.unshift({ ...(await marker.json()), cacheName });
  }
  return complete;
}

/**
 * Spells the address as the build's list of files does.
 * @param {string} address
 * @param {Copy} copy
 */
async function find(address, { cacheName }) {
  const path = address
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)index\.html$/, "$1")
    .replace(/[^\w./%-]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const match = (/** @type {string} */ ending) => caches.match(scope + path + ending, { cacheName });
  // Netlify drops `.html` from the links in a page.
  return (await match("")) ?? match(".html");
}

/**
 * Of each picture one size is saved, which stands in for the others. `render/pictures/` chooses their names.
 * @param {string} address
 * @param {Copy} copy
 */
async function otherSize(address, copy) {
  const path = address.slice(scope.length);
  const original = path.startsWith(PICTURES) ? path.slice(PICTURES.length).replace(/\/[^/]*$/, "") : path;
  for (const other of [`${PICTURES}${original}/large.jpg`, `${PICTURES}${original}/large.png`, original]) {
    const saved = await find(scope + other, copy);
    if (saved) return saved;
  }
}

/** @param {string} tab */
const versionOf = async (tab) => (await caches.match(`${scope}?${tab}`, { cacheName: TABS }))?.text();

/**
 * A device too full for the note must still open the page.
 * @param {string} tab
 * @param {Copy} copy
 */
const tie = (tab, { version }) =>
  caches
    .open(TABS)
    .then((tabs) => tabs.put(`${scope}?${tab}`, new Response(version)))
    .catch(() => {});

/** @param {FetchEvent} event */
async function respond({ request, clientId, resultingClientId }) {
  const all = await copies();
  if (all.length === 0) return fetch(request);
  const isPage = request.mode === "navigate";
  const version = isPage ? all[0].version : await versionOf(clientId);
  const own = all.find((copy) => copy.version === version && !copy.isLive);
  const saved =
    own && (await (request.url.startsWith(scope + PICTURES) ? otherSize : find)(request.url, own));
  if (saved) {
    // A new page, or the search worker of one.
    if (resultingClientId) await tie(resultingClientId, own);
    return saved;
  }
  // A page that came from the network keeps using it, and falls back on the saved copy.
  return fetch(request).catch(
    async () =>
      (await find(request.url, own ?? all[0])) ??
      (await otherSize(request.url, own ?? all[0])) ??
      (isPage ? detour(request.url, all[0]) : Response.error()),
  );
}

/**
 * Adds a missing slash, as a host would, or else leads to the home page, which explains.
 * @param {string} address
 * @param {Copy} copy
 */
async function detour(address, copy) {
  const folder = new URL(address);
  folder.pathname += "/";
  const home = `${scope}?${new URLSearchParams({ unsaved: address.slice(scope.length) })}`;
  return Response.redirect((await find(folder.href, copy)) ? folder : home);
}

/** Ties tabs that were open before their book was saved, and removes the copies that no tab reads. */
async function tidy() {
  const all = await copies();
  if (all.length === 0) return;
  for (const { id, url } of await worker.clients.matchAll())
    if (!(await versionOf(id)) && (await find(url, all[0]))) await tie(id, all[0]);
  const [tabs, wanted] = [await caches.open(TABS), new Set([all[0].version])];
  for (const note of await tabs.keys()) {
    const tab = new URL(note.url).search.slice(1);
    if (await worker.clients.get(tab)) wanted.add((await versionOf(tab)) ?? "");
    else await tabs.delete(note);
  }
  // Of two copies of one version, the newer has more books.
  for (const { version, cacheName } of all) if (!wanted.delete(version)) await caches.delete(cacheName);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) =>
  event.waitUntil(tidy().finally(() => event.ports[0].postMessage("done"))),
);
worker.addEventListener("fetch", (event) => {
  const { method, cache, url } = event.request;
  if (method === "GET" && cache !== "no-store" && url.startsWith(scope)) event.respondWith(respond(event));
});
