// Packs a screen into the fragment of a link. Titles that the site has are left out.

/** @import {Item} from "./items.js" */
/** @import {View} from "./pins.js" */
import { t } from "../messages.js";
import { groupBy } from "./groups.js";
import { FIRST, MAX_PINS, gathered, isItem, withIds } from "./items.js";

/** The digit is the version of the format. */
const START = "#pins2=";
/** This also bounds what a link can inflate to. */
const MAX_CHARACTERS = 8000;

/**
 * @param {BlobPart} data
 * @param {CompressionStream | DecompressionStream} stream
 */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

/** @param {View} view */
export async function fragmentOf({ screen, pins, party }) {
  const items = [...pins, ...party, screen];
  // An item's place in the link stands for its id.
  const places = new Map(items.map(({ id }, at) => [id, id === screen.id ? FIRST : String(at)]));
  const rows = withIds(items, (id) => places.get(id) ?? FIRST).map((item) => ({
    ...item,
    id: undefined,
    hero: undefined,
    title: "url" in item && item.url !== undefined ? undefined : item.title,
  }));
  const packed = await through(JSON.stringify(rows), new CompressionStream("deflate")).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  if (text.length > MAX_CHARACTERS) throw new Error(t("screen-link-too-large"));
  return START + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export const isShared = (fragment) => fragment.startsWith("#pins");

/**
 * Stands for a pin's title until its page has loaded.
 * @param {string} url
 */
const nameIn = (url) => url.split(/[/#]/).findLast(Boolean) ?? "";

/** @type {Record<string, (rows: any[]) => Item[]>} */
const READERS = {
  1: (rows) =>
    gathered(
      rows.map(([url, counter, number], at) => ({
        id: String(at),
        url,
        title: nameIn(url),
        counter,
        number,
      })),
    ),
  2: (rows) =>
    rows.map((row, at) => ({
      ...row,
      id: row.type === "screen" ? FIRST : String(at),
      title: row.title ?? nameIn(row.url),
    })),
};

/**
 * The compressed text ends with a checksum, so a link that a chat cut short is refused.
 * @param {string} fragment
 */
export async function itemsIn(fragment) {
  try {
    const [, version, text] = /^#pins(\d)=(.*)/.exec(fragment) ?? [];
    if (text.length > MAX_CHARACTERS) throw new RangeError();
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    /** @type {any[]} */
    const rows = await through(bytes, new DecompressionStream("deflate")).json();
    if ([...groupBy(rows, (row) => row.type).values()].some((sort) => sort.length > MAX_PINS))
      throw new RangeError();
    const items = READERS[version](rows);
    if (!items.every(isItem) || (version === "1" && !rows.every(Array.isArray))) throw new TypeError();
    return items;
  } catch (cause) {
    throw new Error(t("screen-link-damaged"), { cause });
  }
}
