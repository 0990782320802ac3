// Measures search in Chromium, beside Pagefind.
//
//     node scripts/bench/search.js FOLDER QUERIES
//
// Each line of QUERIES holds a class, a query and the title that it means, with tabs between them.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { host } from "../../tests/browser/support/host.js";
import { BROWNBOOK, hugoSite, percentile, scratch } from "./peers.js";

/** @typedef {{title?: string | null, first: number, whole: number}} Answer times in milliseconds */

const [folder, list] = process.argv.slice(2);
const queries = readFileSync(list, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const [ours, theirs] = [join(scratch, "ours"), join(scratch, "theirs")];
execFileSync(BROWNBOOK, ["build", folder, "--out", ours], { stdio: "ignore" });
execFileSync("hugo", [...hugoSite(folder), "--destination", theirs]);
execFileSync("pagefind", ["--silent", "--site", theirs]);

/**
 * Types into the real box. The first change of its status is the name answer, and it is busy until the text's.
 * @param {string} query
 * @returns {Promise<Answer>}
 */
function askBrownbook(query) {
  const [input, box] = [document.querySelector(".search input"), document.querySelector(".search")];
  return new Promise((resolve) => {
    let first = 0;
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ type }) => type === "childList")) first ||= performance.now() - started;
      if (box.querySelector("[aria-busy=true]")) return;
      observer.disconnect();
      resolve({
        title: box.querySelector("[role=option] b")?.textContent,
        first,
        whole: performance.now() - started,
      });
    });
    observer.observe(box.querySelector("[role=status]"), { childList: true });
    observer.observe(box.querySelector("[role=listbox]"), { attributeFilter: ["aria-busy"] });
    const started = performance.now();
    input.value = query;
    input.dispatchEvent(new Event("input"));
  });
}

/**
 * Pagefind gets no interface to draw, and loads only its first result.
 * @param {string} query
 * @returns {Promise<Answer>}
 */
async function askPagefind(query) {
  const pagefind = await import(new URL("pagefind/pagefind.js", location.href).href);
  const started = performance.now();
  const top = await (await pagefind.search(query)).results[0]?.data();
  const time = performance.now() - started;
  return { title: top?.meta.title, first: time, whole: time };
}

const server = await host(
  { "/ours/": ours, "/theirs/": theirs },
  "default-src * 'unsafe-eval' 'unsafe-inline'",
);
const browser = await chromium.launch(launchOptions);
const kilobytes = (/** @type {{bytes: number}[]} */ requests) =>
  `${(requests.reduce((sum, { bytes }) => sum + bytes, 0) / 1024).toFixed(0)} KB`;

for (const [name, path, ask] of [
  ["brownbook", "ours", askBrownbook],
  ["Pagefind", "theirs", askPagefind],
]) {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/${path}/`, { waitUntil: "networkidle" });
  server.requests.length = 0;
  console.log(name);
  if (ask === askBrownbook) {
    await page.keyboard.press("/");
    await page.locator(".chips button").first().waitFor();
    console.log(`  before the first name answer: ${kilobytes(server.requests)}`);
  }
  await page.evaluate(ask, queries[0][1]);
  const chunks = server.requests.filter(({ path }) => path.includes("/search/text."));
  console.log(
    `  the whole first query: ${kilobytes(server.requests)}${chunks.length ? `, of which index chunks ${kilobytes(chunks)}` : ""}`,
  );
  // The first round loads what the queries need, and the second is timed.
  let answers = [];
  for (let round = 0; round < 2; round++) {
    answers = [];
    for (const [, query] of queries) answers.push(await page.evaluate(ask, query));
  }
  for (const kind of new Set(queries.map(([kind]) => kind))) {
    const right = queries.flatMap(([own, , wanted], at) =>
      own === kind ? [answers[at].title === wanted] : [],
    );
    console.log(
      `  right entry first, ${kind}: ${((100 * right.filter(Boolean).length) / right.length).toFixed(1)}% of ${right.length}`,
    );
  }
  const slow = (/** @type {"first" | "whole"} */ key) =>
    percentile(
      answers.map((answer) => answer[key]),
      0.95,
    ).toFixed(1);
  console.log(`  95th percentile: ${slow("first")} ms to the first answer, ${slow("whole")} ms to the whole`);
}
await browser.close();
await server.close();
