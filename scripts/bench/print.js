// Prints one book with brownbook, and then its text with Typst alone: the same paragraphs, headings, lists and
// tables, in the same font on the same page, with no page references, running heads, contents or index.
// Needs GNU time, Poppler, and `typst` on PATH.
//
//     node scripts/bench/print.js FOLDER [BINARY]

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BROWNBOOK, measure, scratch } from "./peers.js";

const [folder, binary = BROWNBOOK] = process.argv.slice(2);
const FONTS = resolve(import.meta.dirname, "../../theme/fonts");
const PAGE = `#set page(width: 5.5in, height: 8.5in, margin: (inside: 0.62in, outside: 0.48in, y: 0.62in), numbering: "1")
#set text(font: "Jost", size: 9pt, hyphenate: true)
#set par(justify: true, leading: 0.54em, spacing: 1.08em)
`;

/** @param {string} out a folder with one PDF */
const pdfIn = (out) => join(out, readdirSync(out)[0]);

/** The data that brownbook gives to its layouts, which a layout of our own attaches to an empty PDF. */
function bookData() {
  const project = join(scratch, "project");
  cpSync(folder, join(project, "content"), { recursive: true });
  mkdirSync(join(project, "templates/print"), { recursive: true });
  writeFileSync(join(project, "templates/print/booklet.typ"), '#pdf.attach("/data.json")');
  execFileSync(binary, ["print", project], { stdio: "pipe", maxBuffer: Infinity });
  const data = join(scratch, "data.json");
  execFileSync("pdfdetach", ["-save", "1", "-o", data, pdfIn(join(project, "print"))], { stdio: "pipe" });
  return JSON.parse(readFileSync(data, "utf8"));
}

/**
 * @param {any} node prose, or a list of it
 * @returns {string} Typst markup
 */
function markup(node) {
  if (!node) return "";
  if (typeof node === "string") return node.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\n/g, " ");
  if (Array.isArray(node)) return node.map(markup).join("");
  const body = markup(node.c);
  const bracketed = (/** @type {any[]} */ items) => items.map((item) => `[${markup(item)}]`).join(",");
  const fields = (node.fields ?? [])
    .map((/** @type {any} */ field) => `#strong[${markup(field.label)}]; ${markup(field.c)}`)
    .join(" ");
  switch (node.t) {
    case "chapter":
    case "entry":
      return `\n\n#heading(level: ${node.level})[${markup(node.title)}]\n\n${fields}\n\n${body}`;
    case "heading":
      return `\n\n#heading(level: ${node.level})[${body}]\n\n`;
    case "paragraph":
    case "stats":
      return `\n\n${fields}${body}\n\n`;
    case "strong":
    case "emph":
      return `#${node.t}[${body}];`;
    case "list":
      return `#list(${bracketed(node.items)});`;
    case "table":
      return `#table(columns: ${node.columns}, ${bracketed([node.head ?? [], ...node.rows].flat())});`;
    default:
      return body + markup(node.text);
  }
}

/**
 * @param {string} name
 * @param {(out: string) => string[]} command
 */
function report(name, command) {
  const out = join(scratch, name);
  mkdirSync(out);
  const { seconds, megabytes } = measure([command(out)]);
  const info = execFileSync("pdfinfo", [pdfIn(out)], { encoding: "utf8", stdio: "pipe" });
  console.log(
    `${name}: ${info.match(/Pages: +(\d+)/)?.[1]} pages, ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
  );
}

const plain = join(scratch, "plain.typ");
writeFileSync(plain, PAGE + markup(bookData().pages));
const fonts = ["--ignore-system-fonts", "--font-path", FONTS];
report("brownbook", (out) => [binary, "print", folder, "--out", out]);
report("Typst alone", (out) => ["typst", "compile", ...fonts, plain, join(out, "plain.pdf")]);
