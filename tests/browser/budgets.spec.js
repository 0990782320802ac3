// Sizes are gzipped, as the host sends them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { box, rows } from "./support/search.js";

const KB = 1024;

const sent = (requests) =>
  requests.filter(({ path }) => !path.endsWith(".woff2")).reduce((sum, { bytes }) => sum + bytes, 0);
const gzipped = (...path) => gzipSync(readFileSync(join(...path))).length;

for (const entry of ["exemplars/foes/wraith/", "north-kingdoms/classes/highborn-elf/"])
  test(`${entry} costs 30 KB, its first name answer 80 KB, and both under 130 KB`, async ({ page, site }) => {
    const start = site.requests.length;
    await page.goto(entry, { waitUntil: "networkidle" });
    const cold = site.requests.slice(start);
    expect(cold.filter(({ path }) => /\/start\.\w+\.js$|\.css$/.test(path))).toHaveLength(2);
    expect(sent(cold)).toBeLessThanOrEqual(30 * KB);

    // Whatever a script asks for once the first row is there comes after the answer.
    await page.route("**", async (route) =>
      (await rows(page).count()) > 0 ? route.abort() : route.continue(),
    );
    await page.keyboard.press("/");
    await box(page).fill("fireburst");
    await expect(rows(page).locator("b").first()).toHaveText("Fireburst");
    const search = site.requests.slice(start + cold.length);
    // A late request may still be counting rows when the page closes.
    await page.unrouteAll({ behavior: "ignoreErrors" });
    expect(search.filter(({ path }) => /names(-bg)?\.\w+\.(wasm|txt)$/.test(path))).toHaveLength(2);
    expect(sent(search)).toBeLessThanOrEqual(80 * KB);
    expect(sent(cold) + sent(search)).toBeLessThan(130 * KB);
  });

for (const [module, limit] of Object.entries({ dice: 60, filters: 90, formula: 300, text: 320 }))
  test(`the ${module} module and its glue are at most ${limit} KB`, ({ site }) => {
    const assets = join(site.out, "_brownbook/assets");
    const files = readdirSync(assets).filter((name) => new RegExp(`^${module}(-bg)?\\.`).test(name));
    // A script of the theme may share the glue's name, and is no part of the module.
    const parts = files.filter((name) => readFileSync(join(assets, name)).includes("__wbindgen"));
    expect(parts).toHaveLength(2);
    expect(parts.reduce((sum, name) => sum + gzipped(assets, name), 0)).toBeLessThanOrEqual(limit * KB);
  });
