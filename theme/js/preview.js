// Shows what a link leads to, beside the link.

import { excerpt } from "./excerpt.js";
import { GAP, placeBeside } from "./floating.js";
import { t } from "./messages.js";
import { emit, isShown, keepOnTop, make, pathOf, queryAll } from "./site.js";

const OPENING_DELAY = 300;
const CLOSING_DELAY = 250;

const card = make("aside", {
  className: "floating preview",
  tabIndex: 0,
  ariaLabel: t("preview"),
});
/** @type {HTMLAnchorElement | undefined} */
let shownFor;
/**
 * The link whose preview Escape closed, until the reader leaves it.
 * @type {Element | undefined}
 */
let dismissed;
let timer = 0;

/** @param {Element} element */
const isWanted = (element) => element !== dismissed && element.matches(":hover, :focus-visible");

/** @param {HTMLAnchorElement} link */
export function offer(link) {
  // Offers that waited for this module arrive in any order, so one may be for a link already left.
  if (!isWanted(link)) return;
  const isPage = /\/(index\.html)?$/.test(link.pathname) && pathOf(link.href) !== undefined;
  if (link === shownFor || !isPage) return;
  clearTimeout(timer);
  // The link works without its preview, so a failure is not reported.
  timer = setTimeout(() => (isWanted(link) ? show(link).catch(close) : closeIfLeft()), OPENING_DELAY);
}

/** @param {HTMLAnchorElement} link */
async function show(link) {
  const { title, content } = await excerpt(new URL(link.href));
  if (!isWanted(link) || content.childElementCount === 0) return closeIfLeft();
  card.replaceChildren(
    make("h2", { className: "excerpt-title" }, make("a", { href: link.href }, title)),
    content,
  );
  keepOnTop(card);
  card.scrollTop = 0;
  place(link);
  shownFor = link;
  emit("content", { element: content });
}

/**
 * In a column of links the card goes to the side, where it does not hide the next one.
 * @param {HTMLAnchorElement} link
 */
function place(link) {
  const { top, right } = (link.closest("td, .index li") ?? document.body).getBoundingClientRect();
  if (right + card.offsetWidth + GAP > document.documentElement.clientWidth) return placeBeside(card, link);
  card.style.left = `${right}px`;
  card.style.top = `${Math.max(GAP, Math.min(top, innerHeight - card.offsetHeight - GAP))}px`;
}

/**
 * Whether Tab would take the focus out of the card, which is far from its link in the page's order.
 * @param {boolean} isBackwards
 */
function leavesCard(isBackwards) {
  const controls = queryAll("a[href], button, input, select, textarea, summary, [tabindex]", card);
  const stops = [
    card,
    ...controls.filter((own) => own.tabIndex >= 0 && own.matches(":not(:disabled)") && isShown(own)),
  ];
  return document.activeElement === stops.at(isBackwards ? 0 : -1);
}

function close() {
  card.remove();
  shownFor = undefined;
}

function closeIfLeft() {
  if (
    shownFor &&
    !shownFor.matches(":hover, :focus-visible") &&
    !card.matches(":hover, :focus-visible, :has(:focus-visible)")
  )
    close();
}

for (const type of ["pointerout", "focusout"])
  document.addEventListener(type, (event) => {
    if (event.target === dismissed) dismissed = undefined;
    if (shownFor) setTimeout(closeIfLeft, CLOSING_DELAY);
  });
document.addEventListener("pointerdown", (event) => event.composedPath().includes(card) || close());
addEventListener(
  "scroll",
  () => shownFor && (shownFor.matches(":focus-visible") ? place(shownFor) : closeIfLeft()),
);
addEventListener("pagehide", close);
document.addEventListener("keydown", (event) => {
  if (!shownFor) return;
  if (event.key === "Escape" || (event.key === "Tab" && leavesCard(event.shiftKey))) {
    if (event.key === "Tab") event.preventDefault();
    if (card.matches(":focus-within")) shownFor.focus();
    dismissed = shownFor;
    close();
  } else if (event.key === "ArrowDown" && document.activeElement === shownFor) {
    event.preventDefault();
    card.focus();
  }
});
