// Downloads a file, and asks the reader to choose one.

import { make } from "../site.js";

/**
 * A page cannot tell whether the file was really saved.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
}

/** @returns {Promise<File | undefined>} nothing if the reader cancels */
export async function chooseFile() {
  const input = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  // Safari on iOS may send no event to an input that is outside the document.
  document.body.append(input);
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  input.remove();
  return input.files?.[0];
}
