// What every script needs to know about the page.

import { t } from "./messages.js";

const html = document.documentElement;

const home = new URL(html.dataset.root ?? "./", location.href);

/** The site's root. */
export const root = new URL("./", home);

/** What follows a folder in this site's links: nothing, or `index.html`. */
const index = home.pathname.slice(root.pathname.length);

/** @param {string} path counted from the site's root */
export function url(path) {
  const address = new URL(path, root);
  if (address.pathname.endsWith("/")) address.pathname += index;
  return address;
}

/**
 * The page of a tool, in the words of this book.
 * @param {"search" | "screen"} name
 */
export const toolUrl = (name) => url(`_brownbook/${name}/${html.dataset.tools ?? ""}`).href;

/**
 * An address as a path from the site's root, or undefined if it is not on this site. A page's path is its folder's.
 * @param {string} address
 */
export const pathOf = (address) =>
  address.startsWith(root.href)
    ? address.slice(root.href.length).replace(/^([^?#]*\/)?index\.html(?=[?#]|$)/, "$1")
    : undefined;

/**
 * As `URL.canParse`, which Safari has only from 17.
 * @param {string} address
 */
export function isUrl(address) {
  try {
    return Boolean(new URL(address, root));
  } catch {
    return false;
  }
}

/** This page's path. */
export const here = pathOf(location.origin + location.pathname);

/**
 * Keeps a view's state in the address, without adding to the history.
 * @param {string} state a query and a fragment, or nothing
 */
export function keepInAddress(state) {
  try {
    history.replaceState(history.state, "", location.pathname + state);
  } catch {
    // Safari refuses changes that come as fast as a held key repeats.
  }
}

/**
 * Makes an element. A string among the children is always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string | false | undefined | null)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @param {string} text
 * @param {(click: MouseEvent) => unknown} act
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const button = (text, act, properties) =>
  make("button", { type: "button", onclick: guarded(act), ...properties }, text);

/**
 * The first match. It is untyped, as callers know what the templates write.
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {any}
 */
export const query = (selector, within = document) => within.querySelector(selector);

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export const queryAll = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** @param {Element} element */
export const isShown = (element) =>
  element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");

/**
 * Tells the reader something. A notice with controls stays until it is dismissed.
 * @param {string} message
 * @param {...HTMLElement} controls
 */
export function notify(message, ...controls) {
  const text = make("span", {}, message);
  const dismiss = () => text.isConnected && notice.replaceChildren();
  keepOnTop(notice);
  notice.replaceChildren(text, ...controls, ...(controls.length ? [button(t("dismiss"), dismiss)] : []));
  if (!controls.length) setTimeout(dismiss, 3000 + 50 * message.length);
}

/**
 * An open dialog makes the rest of the page inert, so an element that must stay usable moves into the dialog.
 * @param {HTMLElement} element
 */
export function keepOnTop(element) {
  const top = query("dialog[open]") ?? document.body;
  if (element.parentNode !== top) top.append(element);
}

/** @type {HTMLElement} */
const notice = query("#_notice");

/** @param {unknown} error */
export function messageOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return /fetch|import|load failed|network/i.test(message) && error instanceof TypeError
    ? t("load-failed")
    : message;
}

/**
 * Wraps a handler so that its failure reaches the reader.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} act
 */
export function guarded(act) {
  return async (/** @type {Arguments} */ ...values) => {
    try {
      await act(...values);
    } catch (error) {
      notify(messageOf(error));
    }
  };
}

/**
 * Fetches, and fails unless the file is there.
 * @param {URL | string} address
 * @param {RequestInit} [options]
 */
export async function get(address, options) {
  const response = await fetch(address, options);
  const isBusy = response.status >= 500 || response.status === 429;
  if (!response.ok) throw new Error(isBusy ? t("host-busy") : t("file-missing"), { cause: response.status });
  return response;
}

/**
 * Runs `load` once, or again after it has failed.
 * @template T
 * @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * Sends one of the events that `custom.js` can listen for.
 * @param {"ready" | "content" | "roll"} name
 * @param {object} detail
 */
export const emit = (name, detail) =>
  document.dispatchEvent(new CustomEvent(`brownbook:${name}`, { detail }));
