// The pins of the GM screen, as they are stored.

import { Collection, newId } from "../collection.js";
import { make, notify, pathOf, root, url } from "../site.js";

/** @typedef {{id: string, url: string, title: string, counter?: number}} Pin */

/** @param {any} pin */
function isPin(pin) {
  const isOnSite =
    typeof pin.url === "string" && URL.canParse(pin.url, root) && pathOf(url(pin.url).href) !== undefined;
  return (
    isOnSite && typeof pin.title === "string" && (pin.counter === undefined || Number.isFinite(pin.counter))
  );
}

/** @type {Collection<Pin>} */
export const pins = new Collection("pins", isPin);

/**
 * What has a counter can be pinned many times, and anything else once.
 * @param {{path: string, title: string, counter?: {start: number}}} target
 */
export function pin({ path, title, counter }) {
  const isRepeat = !counter && pins.read().some((other) => other.url === path);
  if (!isRepeat)
    pins.update((others) => [...others, { id: newId(), url: path, title, counter: counter?.start }]);
  notify(
    `${title} is ${isRepeat ? "already " : ""}pinned.`,
    make("a", { href: url("_brownbook/screen/").href }, "Open the GM screen"),
  );
}
