// Puts something on the open screen, from any page.

/** @import {Conventions} from "../dice/engine.js" */
/** @import {Field} from "./fields.js" */
/** @import {Pin} from "./items.js" */
import { newId } from "../collection.js";
import { t } from "../messages.js";
import { make, notify, toolUrl } from "../site.js";
import { counterAmong, startOf, totalOf, withCount } from "./fields.js";
import { FIRST, MAX_CREATURES, creaturesOf, placed, withCreatures } from "./items.js";
import { pins } from "./pins.js";

/**
 * @typedef {object} Target
 * @property {string} path
 * @property {string} title
 * @property {string[]} [opening]
 * @property {Field[]} [fields]
 */

/** @param {string} title */
function pinned(title) {
  const { screen } = pins.view();
  return screen.id === FIRST ? t("pin-done", { title }) : t("pin-done-on", { title, screen: screen.title });
}

/** @param {...(string | false | undefined)} sentences */
function tell(...sentences) {
  if (pins.storageProblem()) return pins.warn();
  const link = make("a", { href: toolUrl("screen") }, t("screen-open"));
  // On the screen itself, the result is in sight.
  notify(sentences.filter(Boolean).join(" "), ...(pins.opened === undefined ? [link] : []));
}

/**
 * @param {Omit<Pin, "id">} pin
 * @param {string} message
 */
function add(pin, message) {
  pins.change(message, (items) => [...items, placed({ id: newId(), ...pin }, pins.view().screen.id)]);
}

/**
 * @param {string} title
 * @param {string} text
 */
export function pinNote(title, text) {
  add({ title, text }, pinned(title));
  tell(pinned(title));
}

/** @param {string} path */
const pinAt = (path) => pins.view().pins.find((pin) => pin.url === path);

/** @param {Target} target */
export function pin({ path, title, opening }) {
  if (pinAt(path)) return tell(t("pin-already", { title }));
  add({ url: path, title, opening }, pinned(title));
  tell(pinned(title));
}

/**
 * Pins an entry that has a counter, or adds creatures to its card.
 * @param {Target} target
 * @param {string} typed how many, as a number or dice
 * @param {Conventions} conventions
 */
export async function pinSeveral({ path, title, fields = [] }, typed, conventions) {
  const text = typed.normalize("NFKC").trim() || "1";
  const isDice = !/^[+-]?[\d.,]+$/.test(text);
  const count = isDice ? await totalOf(text, conventions) : Number(text);
  const rolled = isDice && t("pin-rolled-number", { dice: text, count });
  if (!Number.isInteger(count) || count < 1 || count > MAX_CREATURES)
    throw new Error([rolled, t("pin-bad-number", { limit: MAX_CREATURES })].filter(Boolean).join(" "));
  const field = fields.find(({ key }) => key === pinAt(path)?.field) ?? counterAmong(fields);
  const starts = await Promise.all(Array.from({ length: count }, () => startOf(field, conventions)));
  const added = starts.map((start) => withCount({}, field?.key ?? "", start));
  const message = pinned(count > 1 ? t("pin-several", { title, count }) : title);
  const known = pinAt(path);
  if (!known) add({ url: path, title, creatures: withCreatures({}, added) }, message);
  else
    pins.edit(known, message, (pin) => ({
      field: pin.field || undefined,
      creatures: withCreatures(creaturesOf(pin), added),
    }));
  tell(
    rolled,
    message,
    known && t("pin-now-holds", { count: Object.keys(creaturesOf(known)).length + count }),
  );
}
