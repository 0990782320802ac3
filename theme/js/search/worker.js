// Runs tantivy, and fetches each chunk of the index when a search first needs it.

import start, { TextIndex } from "../../wasm/text.js";

/** @type {Promise<TextIndex> | undefined} */
let opening;
/** @type {Map<number, Promise<void>>} */
const chunks = new Map();
let newest = 0;

/** @param {string} address */
async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(address);
  return response;
}

/**
 * @param {TextIndex} index
 * @param {string} folder
 * @param {number[]} numbers
 */
function add(index, folder, numbers) {
  const load = async (/** @type {number} */ number) => {
    const inflated = (await get(`${folder}${number}.bin`)).body?.pipeThrough(
      new DecompressionStream("deflate"),
    );
    index.addChunk(number, new Uint8Array(await new Response(inflated).arrayBuffer()));
  };
  for (const number of numbers) if (!chunks.has(number)) chunks.set(number, load(number));
  return Promise.all(numbers.map((number) => chunks.get(number)));
}

/** @param {string} folder */
async function open(folder) {
  const module_or_path = new URL("../../wasm/text_bg.wasm", import.meta.url);
  const [layout] = await Promise.all([
    get(`${folder}layout.json`).then((response) => response.json()),
    start({ module_or_path }),
  ]);
  const index = new TextIndex(layout);
  await add(index, folder, layout.opening);
  return index;
}

addEventListener("message", async ({ data: { id, folder, text, weights, limit } }) => {
  newest = id;
  try {
    const index = await (opening ??= open(folder));
    while (id === newest) {
      const answer = index.search(text, weights, limit);
      if (!Array.isArray(answer)) return postMessage({ id, answer });
      await add(index, folder, answer);
    }
  } catch {
    postMessage({ id });
  }
});
