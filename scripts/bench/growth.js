// Builds the inputs that are likeliest to grow faster than their size, at N entries and at ten times as many.
// Needs GNU time.
//
//     node scripts/bench/growth.js [BINARY] [N]

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BROWNBOOK, measure, scratch } from "./peers.js";

const [binary = BROWNBOOK, size = 500] = process.argv.slice(2);

/**
 * Each input gives the files that its nth entry adds, by path.
 * @type {Record<string, (n: number, count: number) => Record<string, string>>}
 */
const inputs = {
  // Families stay small, so that the site itself grows in proportion.
  "A filter on each entry": (n) => ({
    ...(n === 0 && { "book.toml": '[kinds.spells.fields]\nfamily = { type = "text" }\n' }),
    [`spells/spell-${n}.md`]: `+++\nfamily = "Family ${Math.floor(n / 5)}"\n+++\nSee {{ entries("spells", family=family) }}.\n`,
  }),
  "Links to pages of one name": (n, count) => ({
    [`area-${n}/Map.md`]: `The road leads on to [[area-${(n + 1) % count}/Map]].\n`,
  }),
  "A folder for each entry in prose": (n) => ({
    [`beasts/family-${n}/beast-${n}.md`]: `*Small Beast*\n\n**Guard:** ${n % 20}\n**Vigor:** ${n % 50}\n\nIt bites.\n`,
  }),
  "A different key in each note": (n) => ({
    [`notes/note-${n}.md`]: `---\nkey_${n}: ${n}\n---\nA note.\n`,
  }),
};

/**
 * @param {string} name
 * @param {number} count
 */
function build(name, count) {
  const folder = join(scratch, `${name} ${count}`);
  for (let n = 0; n < count; n++) {
    for (const [path, text] of Object.entries(inputs[name](n, count))) {
      const file = join(folder, "content", path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
  const { seconds, megabytes } = measure([[binary, "build", folder]]);
  return `${count} in ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
}

for (const name of Object.keys(inputs)) {
  console.log(`${name}: ${build(name, Number(size))}; ${build(name, 10 * Number(size))}`);
}
