// The main things that a reader does, in Firefox and in WebKit, on a narrow screen. The other tests use Chromium.

import { join } from "node:path";
import * as drivers from "./support/drivers.js";
import { test as base, expect } from "./support/fixtures.js";
import { READY } from "./support/heroes.js";
import { host } from "./support/host.js";
import { readerOf } from "./support/reader.js";

const paper = () => getComputedStyle(document.querySelector(".sheet")).backgroundColor;

for (const [name, start] of Object.entries(drivers)) {
  const test = base.extend({
    driver: [
      // eslint-disable-next-line no-empty-pattern
      async ({}, use) => {
        // WebKit's window can be no narrower.
        const driver = await start(450, 800);
        await use(driver);
        await driver.quit();
      },
      { scope: "worker", timeout: 240_000 },
    ],
    // A new port is a new origin, with nothing stored.
    server: async ({ site }, use) => {
      const server = await host({ "/rules/": site.out });
      await use(server);
      await server.close();
    },
    reader: ({ driver, server }, use) => use(readerOf(driver, `${server.origin}/rules/`)),
  });

  test.describe(name, () => {
    // These drivers cannot check and press in one step, as Playwright does, so a press may miss.
    test.describe.configure({ timeout: 240_000, retries: 2 });

    test("read, by the contents and in the dark", async ({ reader }) => {
      await reader.open("exemplars/");
      await reader.seesNo(".sidebar");
      await reader.press(".tool-contents");
      await reader.press(".sidebar a", "Combat");
      await reader.sees("h1", /^Combat$/);
      // Only the stylesheet hides it, so the colours have arrived too.
      await reader.seesNo(".sidebar");
      const before = await reader.run(paper);
      await reader.press(".tool-contents");
      await reader.press("#_dark");
      await reader.press(".sidebar-close");
      await reader.seesNo(".sidebar");
      expect([before, await reader.run(paper)].sort()).toEqual(["rgb(251, 246, 233)", "rgb(35, 30, 25)"]);
    });

    test("search by name, by filter and in the text", async ({ reader }) => {
      await reader.open("exemplars/");
      for (const [typed, first] of [
        ["wraith", /^Wraith/],
        ["kind:spells fire", /^Fireburst/],
        ["bodiless spirit", /^Wraith/],
      ]) {
        await reader.press(".tool-search");
        await reader.type(typed);
        await reader.sees("#_results [role=option]", first);
        await reader.sees(".search-preview .excerpt-title", first);
        await reader.press("#_search [data-action=close]");
      }
    });

    test("roll a roller and the tray", async ({ reader }) => {
      await reader.open("exemplars/foes/wraith/");
      await reader.press(".roller button", "Roll");
      await reader.sees(".roller .outcome", /^(Hit|Miss)/);
      await reader.press(".tool-dice");
      await reader.press(".tray form input");
      await reader.type("3d1+4\n");
      await reader.sees(".tray .roll:last-child .total", /^7$/);
    });

    test("pin a rule and some foes, and fight them", async ({ reader }) => {
      await reader.open("exemplars/foes/");
      await reader.press("[data-action=pin]");
      await reader.press(".pin-menu button", "Reading a foe");
      await reader.sees("#_notice", /is pinned/);
      await reader.open("exemplars/foes/wraith/");
      await reader.press(".pin-several input");
      await reader.type("3\n");
      await reader.sees("#_notice", /Wraith × 3 is pinned/);
      await reader.open("_brownbook/screen/");
      await reader.sees(".pin-head h2", /Reading a foe/);
      await reader.sees(".for-all", /× 3/);
      await reader.press("button", "Wraith 2,");
      await reader.type("0\n");
      await reader.sees(".creature.is-down b", /^0$/);
      await reader.press("button", "Roll × 2: The foe attacks");
      await reader.sees(".volley summary", /(Hit|Miss) × [12]/);
      await reader.press("button", "Next round");
      await reader.sees(".fight-bar", /Round 2/);
    });

    test("make a hero, export it, and import it into an empty browser", async ({ reader, folder }) => {
      const [page, file] = ["_brownbook/heroes/exemplars/", join(folder, "heroes.json")];
      await reader.open(page);
      await reader.press("[name=random]");
      await reader.sees(".hero-state", READY);
      const hero = await reader.run(() => document.querySelector("#_field-name").value);
      await reader.download(file, "[name=export]");
      await reader.run(() => localStorage.clear());
      await reader.open(page);
      await reader.sees("[name=hero]", /^New hero$/);
      await reader.upload(file, "[name=import]");
      await reader.sees("[name=hero]", hero);
      await reader.sees(".hero-state", READY);
    });

    test("save a book, and read, search and roll with no network", async ({ reader, server }) => {
      await reader.open("wilderness/");
      await reader.press(".tool-contents");
      await reader.press("[data-action=offline]");
      await reader.until(async () =>
        expect(await reader.run(() => document.querySelector("[data-action=offline]").textContent)).toMatch(
          /^Saved/,
        ),
      );
      await server.close();
      await reader.open("wilderness/");
      await reader.press(".tool-search");
      await reader.type("Bushcraft");
      await reader.press("#_results [role=option]", "Bushcraft");
      await reader.sees("h1", /^Bushcraft$/);
      await reader.press(".tool-dice");
      await reader.press(".tray form input");
      await reader.type("2d1\n");
      await reader.sees(".tray .roll:last-child .total", /^2$/);
    });
  });
}
