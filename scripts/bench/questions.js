// Measures how often a question finds its answer, beside Pagefind.
//
//     node scripts/bench/questions.js FOLDER QUESTIONS [BOOK] [--misses]
//
// Each line of QUESTIONS holds a question, a tab, and the titles of the pages or sections that answer it, with
// `|` between them. BOOK names the reader's book on a site that has several.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { host } from "../../tests/browser/support/host.js";
import { BROWNBOOK, scratch } from "./peers.js";

/** @typedef {string[][]} Results for each result, the titles of its page and its section */

const DEPTH = 10;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" } },
});
const [folder, list, book] = positionals;
const questions = readFileSync(list, "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));

const site = join(scratch, "site");
execFileSync(BROWNBOOK, ["build", folder, "--out", site], { stdio: "ignore" });
// Pagefind indexes the same pages, so that it can be tried on books that Hugo cannot build.
const only = ["--glob", `${book ? `${book}/` : ""}**/*.html`, "--root-selector", "[data-page]"];
execFileSync("pagefind", ["--silent", "--site", site, ...only]);
const server = await host({ "/": site }, "default-src * 'unsafe-eval' 'unsafe-inline'");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(server.origin);

/**
 * The command line gives the order of the search box.
 * @param {string} question
 * @returns {Promise<Results>}
 */
function askBrownbook(question) {
  const options = ["--site", site, "--json", "--limit", String(DEPTH), ...(book ? ["--book", book] : [])];
  const found = JSON.parse(
    execFileSync(BROWNBOOK, ["search", ...options, "--", question], { stdio: "pipe" }),
  );
  const own = found.filter((result) => !book || result.book === book);
  return page.evaluate(
    (results) =>
      results.map(({ title, html }) => [
        new DOMParser().parseFromString(html, "text/html").querySelector("h1")?.textContent,
        title,
      ]),
    own.map(({ title, url }) => ({
      title,
      html: readFileSync(join(site, decodeURI(url.split("#")[0]), "index.html"), "utf8"),
    })),
  );
}

/**
 * A page counts if any section that Pagefind lists under it is right, which favours Pagefind.
 * @param {string} question
 * @returns {Promise<Results>}
 */
const askPagefind = (question) =>
  page.evaluate(
    async ([question, depth]) => {
      const { results } = await (await import("/pagefind/pagefind.js")).search(question);
      const pages = await Promise.all(results.slice(0, depth).map((result) => result.data()));
      return pages.map(({ meta, sub_results }) => [meta.title, ...sub_results.map(({ title }) => title)]);
    },
    [question, DEPTH],
  );

for (const [name, ask] of Object.entries({ brownbook: askBrownbook, Pagefind: askPagefind })) {
  const places = [];
  for (const [question, answers] of questions) {
    const results = await ask(question);
    const isRight = (titles) => answers.split("|").some((answer) => titles.includes(answer));
    places.push(results.findIndex(isRight) + 1 || Infinity);
    if (values.misses && ask === askBrownbook && places.at(-1) > 3)
      console.log(
        `  ${question}: ${results
          .slice(0, 3)
          .map((titles) => titles.at(-1))
          .join(", ")}`,
      );
  }
  const share = (depth) =>
    `${((100 * places.filter((place) => place <= depth).length) / places.length).toFixed(0)}%`;
  console.log(
    `${name}, ${places.length} questions: first ${share(1)}, in three ${share(3)}, in ten ${share(DEPTH)}`,
  );
}
await browser.close();
await server.close();
