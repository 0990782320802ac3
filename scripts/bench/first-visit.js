// Times a first visit and a first search on a slow phone: a quarter of the processor, and Lighthouse's slow 4G.
//
//     node scripts/bench/first-visit.js FOLDER URL QUERY
//
// URL is a page's path on the site, and QUERY is a name to search for.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { host } from "../../tests/browser/support/host.js";
import { BROWNBOOK, percentile, scratch } from "./peers.js";

const VISITS = 7;
const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const [folder, path, query] = process.argv.slice(2);

const site = join(scratch, "site");
execFileSync(BROWNBOOK, ["build", folder, "--out", site], { stdio: "ignore" });
const server = await host({ "/": site }, "default-src * 'unsafe-eval' 'unsafe-inline'");
const browser = await chromium.launch(launchOptions);

/**
 * Opens the box and types at once, which leaves it no time to load beforehand.
 * @param {string} query
 * @returns {Promise<number>} the milliseconds until a row shows
 */
function search(query) {
  const [input, started] = [document.querySelector(".search input"), performance.now()];
  document.querySelector("[data-action=search]").click();
  input.value = query;
  input.dispatchEvent(new Event("input"));
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector("[role=option]")
        ? resolve(performance.now() - started)
        : requestAnimationFrame(look);
    look();
  });
}

const [texts, names] = [[], []];
for (let visit = 0; visit < VISITS; visit++) {
  const page = await browser.newPage({ viewport: { width: 375, height: 700 }, isMobile: true });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${server.origin}/${path}`);
  const painted = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  texts.push(await (await page.waitForFunction(painted)).jsonValue());
  names.push(await page.evaluate(search, query));
  await page.close();
}
const [text, name] = [texts, names].map((times) => percentile(times, 0.5).toFixed(0));
console.log(`The text shows after ${text} ms, and a name ${name} ms after the search is opened.`);
await browser.close();
await server.close();
