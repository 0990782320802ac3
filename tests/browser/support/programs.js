import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable gives, or else the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return path;
}
