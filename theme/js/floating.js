// Cards and menus that lie over the page.

export const GAP = 6;

/** Closes the card that is open, if there is one. */
export let closeFloating = () => {};

/**
 * Shows a card beside `source`, until Escape or a press elsewhere. A press on `source` is left to its own handler.
 * @param {HTMLElement} card
 * @param {HTMLElement} source
 */
export function float(card, source) {
  closeFloating();
  const [focused, listening] = [document.activeElement, new AbortController()];
  const close = () => {
    if (listening.signal.aborted) return;
    listening.abort();
    if (card.contains(document.activeElement) && focused instanceof HTMLElement)
      focused.focus({ preventScroll: true });
    card.remove();
    source.removeAttribute("aria-expanded");
  };
  closeFloating = close;
  const { signal } = listening;
  window.addEventListener(
    "pointerdown",
    (event) => event.composedPath().some((target) => target === card || target === source) || close(),
    { signal },
  );
  window.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape") return;
      // A dialog under the card stays open.
      event.preventDefault();
      close();
    },
    { signal },
  );
  source.ariaExpanded = "true";
  source.closest("dialog, main")?.append(card);
  placeBeside(card, source);
  card.style.top = `${Math.max(0, Math.min(card.offsetTop, innerHeight - card.offsetHeight))}px`;
}

/**
 * Puts a card under an element, or over it if there is more room there.
 * @param {HTMLElement} card
 * @param {Element} element
 */
export function placeBeside(card, element) {
  const { left, top, bottom } = element.getBoundingClientRect();
  const fitsBelow = bottom + GAP + card.offsetHeight < innerHeight || top < innerHeight / 2;
  card.style.top = `${fitsBelow ? bottom + GAP : top - GAP - card.offsetHeight}px`;
  card.style.left = `${Math.max(GAP, Math.min(left, document.documentElement.clientWidth - card.offsetWidth - GAP))}px`;
}
