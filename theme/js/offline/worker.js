// The service worker. It serves the saved copy, which pages write and replace.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

/** The newest cache of this site that is whole. */
async function savedCopy() {
  const names = (await caches.keys()).filter((name) =>
    name.startsWith(`brownbook:${new URL(scope).pathname}:site:`),
  );
  for (const cacheName of names.reverse()) {
    if (await caches.match(`${scope}_brownbook/saved`, { cacheName })) return cacheName;
  }
}

/** @param {FetchEvent} event */
async function respond({ request, clientId }) {
  const cacheName = await savedCopy();
  if (!cacheName) return fetch(request);
  const find = (/** @type {string} */ address) =>
    caches.match(address.replace(/(index\.html)?([?#].*)?$/, ""), { cacheName });
  const copy = await find(request.url);
  if (!copy) {
    const isFolder = request.mode === "navigate" && (await find(`${request.url}/`));
    return isFolder ? Response.redirect(`${request.url}/`) : fetch(request);
  }
  // A page that came from the network may be newer than the copy, and must get files of its own version.
  const asker = request.mode === "navigate" ? undefined : await worker.clients.get(clientId);
  return asker && !(await find(asker.url)) ? fetch(request).catch(() => copy) : copy;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, cache, url } = event.request;
  if (method === "GET" && cache !== "no-store" && url.startsWith(scope)) event.respondWith(respond(event));
});
