// Compares the entries that brownbook reads out of a folder's prose with an answer key.
//
//     node scripts/bench/entries.js FOLDER KEY.jsonl [BINARY]
//
// Each line of the key is an object with `kind`, `name` and the values to compare.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BROWNBOOK, scratch } from "./peers.js";

const [folder, keyFile, binary = BROWNBOOK] = process.argv.slice(2);

/**
 * For each kind of the key, the field that should hold each of its values.
 * @type {Record<string, Record<string, string>>}
 */
const FIELDS = {
  spells: { level: "level" },
  creatures: { ac: "armor_class", hp: "hit_points", cr: "cr" },
};

/** @param {string} name */
const plain = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
/** @param {string} path */
const published = (path) => JSON.parse(readFileSync(join(scratch, "site", path), "utf8"));
/**
 * @param {number} part
 * @param {number} whole
 */
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

execFileSync(binary, ["build", folder, "--out", join(scratch, "site")], { stdio: "ignore" });

/** @type {{ title: string, fields: Record<string, unknown> }[]} */
const entries = published("api/index.json").books[0].kinds.flatMap((/** @type {{ json: string }} */ kind) =>
  published(kind.json),
);
const lines = readFileSync(keyFile, "utf8").trim().split("\n");
const key = lines.map((line) => JSON.parse(line));

for (const [kind, fields] of Object.entries(FIELDS)) {
  // A camel is both an animal and something to buy, so a name alone is not enough.
  const ofKind = entries.filter((entry) => Object.values(fields).some((field) => field in entry.fields));
  const byName = new Map(ofKind.map((entry) => [plain(entry.title), entry.fields]));
  const wanted = key.filter((answer) => answer.kind === kind);
  const found = wanted.filter((answer) => byName.has(plain(answer.name)));
  const missed = wanted.filter((answer) => !found.includes(answer)).map((answer) => answer.name);
  console.log(
    `${kind}: found ${share(found.length, wanted.length)}${missed.length ? `; not ${missed.join(", ")}` : ""}`,
  );
  for (const [name, field] of Object.entries(fields)) {
    const wrong = found.filter((answer) => byName.get(plain(answer.name))?.[field] !== answer[name]);
    const names = wrong.map((answer) => answer.name).join(", ");
    console.log(
      `  ${field}: right for ${share(found.length - wrong.length, found.length)}${names && `; not ${names}`}`,
    );
  }
}
