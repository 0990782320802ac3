// The numbers of a member of the party, read out of what was typed.

/** @typedef {{label: string, value: number}} Figure */

/** A number may come with its maximum, as in `HP 9/12`. */
const LABEL_FIRST = /(\D*?)([+-]?\d+)(?:\s*\/\s*\d+)?/g;
const NUMBER_FIRST = /([+-]?\d+)(?:\s*\/\s*\d+)?([^\d+-]*)/g;

/**
 * Reads `AC 5, HP 12`, `AC: 5 HP: 12`, `5 AC, 12 HP` and a bare `5`.
 * @param {string} text
 * @returns {Figure[]}
 */
export const figuresIn = (text) =>
  text
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .split(/[,;،、]/)
    .flatMap((part) =>
      /^\s*[+-]?\d/.test(part)
        ? [...part.matchAll(NUMBER_FIRST)].map(([, value, label]) => [label, value])
        : [...part.matchAll(LABEL_FIRST)].map(([, label, value]) => [label, value]),
    )
    .map(([label, value]) => ({ label: label.replace(/^[\s/]+|[\s:=/]+$/g, ""), value: Number(value) }));

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** @param {string[]} words */
const initialsOf = (words) => (words.length > 1 ? words.map(([first]) => first).join("") : undefined);

/**
 * Whether a number is the one that some names ask for. "Armor class" and "AC" both answer to "Hero's AC".
 * @param {Figure} figure
 * @param {string[]} names
 */
export function isNamed({ label }, names) {
  const own = wordsOf(label);
  const isAskedBy = (/** @type {string[]} */ words) =>
    own.every((word) => words.includes(word)) ||
    words.some((word) => word === initialsOf(own)) ||
    own.join(" ") === initialsOf(words);
  return own.length > 0 && names.map(wordsOf).some(isAskedBy);
}
