// What a Pin button offers: the page or search result, and each section, table and roller in it.

/** @import {Excerpt} from "../excerpt.js" */
import { conventionsOf } from "../dice/engine.js";
import { nameOf } from "../excerpt.js";
import { closeFloating, float } from "../floating.js";
import { t } from "../messages.js";
import { button, here, isShown, make, query, queryAll } from "../site.js";
import { pin, pinSeveral } from "./adding.js";
import { counterAmong, fieldsIn } from "./fields.js";
import { openingOf } from "./source.js";

/** @typedef {import("./adding.js").Target & {type: string}} Target */

const PLACES = ":is(h2, h3, .table, .roll-list, .roller)";

/** @param {HTMLElement} place */
function typeOf(place) {
  if (place.matches(".roller")) return t("pin-type-roller");
  if (place.matches(".list")) return t("pin-type-list");
  return place.matches("h2, h3") ? t("pin-type-section") : t("pin-type-table");
}

/**
 * @param {string} page
 * @param {HTMLElement} place
 * @returns {Target}
 */
function targetAt(page, place) {
  const path = `${page}#${encodeURIComponent(place.dataset.place ?? place.id)}`;
  return { path, title: nameOf(place), type: typeOf(place), opening: openingOf(path, place) };
}

/** @param {HTMLElement} source the Pin button of the page */
export function offer(source) {
  // The later pages of a list stand for its first. Some hosts drop their `.html`.
  const path = here?.replace(/_\d+(\.html)?$/, "") ?? "";
  const article = query("[data-page]");
  const whole = {
    path,
    title: query("h1").textContent,
    type: article.dataset.kind ? t("pin-type-entry") : t("pin-type-page"),
    fields: fieldsIn(article.dataset),
  };
  return choose(source, whole, queryAll(`.prose ${PLACES}[id], .prose ~ #_list`, article), article);
}

/**
 * @param {HTMLElement} source the Pin button of a search result
 * @param {Excerpt} found
 */
export function offerExcerpt(source, { path, title, data, content }) {
  const type = path.includes("#") ? t("pin-type-section") : t("pin-type-page");
  const whole = { path, title, type, fields: fieldsIn(data) };
  return choose(source, whole, queryAll(`${PLACES}[data-place]`, content), content);
}

/**
 * @param {HTMLElement} source
 * @param {Target} whole
 * @param {HTMLElement[]} places
 * @param {HTMLElement} text its book says how dice are read
 */
async function choose(source, whole, places, text) {
  if (query(".pin-menu")) return closeFloating();
  // An entry with a counter is wanted whole, with its rollers, and often several times over.
  if (counterAmong(whole.fields ?? [])) {
    const form = source.closest(".pin-several");
    await pinSeveral(whole, (form && query("input", form)?.value) ?? "", conventionsOf(text));
    return form instanceof HTMLFormElement && form.reset();
  }
  const inner = places
    .filter(isShown)
    .map((place) => targetAt(whole.path.split("#")[0], place))
    .filter((target) => target.path !== whole.path);
  if (inner.length === 0) pin(whole);
  else showMenu(source, [whole, ...inner]);
}

/**
 * @param {HTMLElement} source
 * @param {Target[]} targets
 */
function showMenu(source, targets) {
  const choices = targets.map((target) => {
    const choice = button(`${target.title} `, () => {
      closeFloating();
      pin(target);
    });
    choice.append(make("small", {}, target.type));
    return choice;
  });
  const menu = make(
    "div",
    { className: "floating pin-menu", role: "group", ariaLabel: t("pin-menu") },
    ...choices,
  );
  menu.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    choices.at((choices.findIndex((choice) => choice === event.target) + by) % choices.length)?.focus();
  });
  menu.addEventListener("focusout", ({ relatedTarget: next }) => {
    // Safari gives a pressed button no focus, which then goes to something around it.
    const isBeside = next instanceof Node && !next.contains(source) && !menu.contains(next);
    if (isBeside) closeFloating();
  });
  float(menu, source);
  menu.style.left = `${Math.max(0, source.getBoundingClientRect().right - menu.offsetWidth)}px`;
  choices[0].focus();
}
