// The second layer of search, which runs in a worker. Only the newest question is answered.

/** @typedef {{passages: {record: number, snippet: string[]}[], total: number}} Passages */

/** @type {Worker | undefined} */
let worker;
let asked = 0;

/**
 * @param {{folder: string, text: string, weights: Uint8Array, limit: number}} question
 * @returns {Promise<Passages>} which never settles if a newer question follows
 */
export async function searchText(question) {
  const own = (worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
  const id = ++asked;
  own.postMessage({ id, ...question });
  return new Promise((resolve, reject) => {
    // The next question starts a new worker, in case the network has come back.
    const fail = () => {
      own.terminate();
      worker = undefined;
      reject(new Error("text search failed"));
    };
    own.onerror = fail;
    own.onmessage = ({ data }) => data.id === id && (data.answer ? resolve(data.answer) : fail());
  });
}
