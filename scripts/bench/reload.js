// Times `serve` from a save to the new text on the page, beside `hugo server` when FOLDER is bare Markdown.
//
//     node scripts/bench/reload.js FOLDER FILE URL
//
// FILE is a page's path inside FOLDER, and URL is its path on the site. The saves go to a copy.

import { chromium } from "@playwright/test";
import { spawn } from "node:child_process";
import { appendFileSync, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { BROWNBOOK, hugoSite, percentile, scratch } from "./peers.js";

const [PORT, SAVES] = ["19740", 15];
const [folder, file, path] = process.argv.slice(2);
const copy = join(scratch, "sources");
cpSync(folder, copy, { recursive: true });
const servers = [[BROWNBOOK, "serve", copy, "--port", PORT]];
if (!existsSync(join(copy, "book.toml")) && !existsSync(join(copy, "site.toml"))) {
  servers.push(["hugo", "server", ...hugoSite(copy), "--port", PORT, "--renderToMemory"]);
}

const browser = await chromium.launch(launchOptions);
for (const [program, ...flags] of servers) {
  const server = spawn(program, flags, { stdio: "ignore" });
  const address = `http://127.0.0.1:${PORT}/${path}`;
  while (!(await fetch(address).catch(() => undefined))?.ok) await pause(100);
  const page = await browser.newPage();
  await page.goto(address);
  const [untilAsked, untilShown] = [[], []];
  for (let save = 0; save < SAVES; save++) {
    await pause(1000);
    const [words, started] = [`Saved at ${Date.now()}`, Date.now()];
    appendFileSync(join(copy, file), `\n\n${words}\n`);
    await page.getByText(words).waitFor();
    const [origin, parsed] = await page.evaluate(() => [
      performance.timeOrigin,
      performance.getEntriesByType("navigation")[0].domInteractive,
    ]);
    untilAsked.push(origin - started);
    untilShown.push(origin + parsed - started);
  }
  const [asked, shown] = [untilAsked, untilShown].map((times) => percentile(times, 0.5).toFixed(0));
  console.log(
    `${program === BROWNBOOK ? "brownbook" : program}: reloads after ${asked} ms, and has the new page after ${shown} ms`,
  );
  await page.close();
  server.kill();
  await new Promise((resolve) => server.on("exit", resolve));
}
await browser.close();
