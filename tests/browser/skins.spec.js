import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, brownbook, expect, expectAccessible, test as base, writeFiles } from "./support/fixtures.js";
import { host } from "./support/host.js";

/** The colour of each skin's paper, and the start of its body font's name. */
const SKINS = {
  brown: { light: "rgb(251, 246, 233)", dark: "rgb(35, 30, 25)", font: "jost" },
  hardback: { light: "rgb(255, 254, 251)", dark: "rgb(27, 29, 35)", font: "crimson-pro" },
  zine: { light: "rgb(248, 248, 245)", dark: "rgb(22, 22, 22)", font: "courier-prime" },
};
const PHONE = { width: 375, height: 760 };
const DESKTOP = { width: 1280, height: 860 };

const test = base.extend({
  // These tests build sites of their own.
  baseURL: undefined,
  /** Builds a project, and gives `{ url, requests }`. */
  publish: async ({ folder }, use) => {
    const out = join(folder, "public");
    const server = await host({ "/game/": out });
    await use((project, skin = "brown") => {
      brownbook("build", project, "--out", out, "--skin", skin);
      return { url: `${server.origin}/game/`, requests: server.requests };
    });
    await server.close();
  },
  /** The game that `new` writes. */
  starter: ({ folder }, use) => {
    brownbook("new", folder);
    return use(folder);
  },
});

const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const [skin, look] of Object.entries(SKINS)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${skin} is accessible and fits the screen in ${colorScheme} colours`, async ({
      page,
      publish,
      starter,
    }) => {
      const { url } = publish(starter, skin);
      await page.emulateMedia({ colorScheme });
      for (const path of ["", "creatures/toll-toad/", "_brownbook/specimen/"]) {
        await page.goto(url + path);
        await expect(page.locator(".sheet")).toHaveCSS("background-color", look[colorScheme]);
        await expect(page.locator("body")).toHaveCSS("font-family", new RegExp(`^"?${look.font}-`));
        if (path.includes("specimen")) await page.locator("[data-commentary]").check();
        for (const size of [PHONE, DESKTOP]) {
          await page.setViewportSize(size);
          expect(await sidewaysScroll(page), `${path} at ${size.width}`).toBe(0);
          // Axe cannot judge text over a texture, so it is shown the colours beneath.
          await page.evaluate(() =>
            document.querySelectorAll("*").forEach((element) => (element.style.backgroundImage = "none")),
          );
          await expectAccessible(page);
        }
      }
    });
  }

  test(`${skin} keeps our books within a phone's width, and an entry under 30 KB`, async ({
    page,
    publish,
  }) => {
    const { url, requests } = publish(ROOT, skin);
    await page.setViewportSize(PHONE);
    await page.goto(`${url}exemplars/foes/wraith/`);
    const code = requests.filter(({ path }) => /(\/|\.css|\.js)$/.test(path));
    expect(code.filter(({ path }) => path.endsWith(".css"))).toHaveLength(1);
    expect(code.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(30_000);
    for (const path of [
      "",
      "exemplars/",
      "exemplars/foes/",
      "north-kingdoms/multiclassing/",
      "_brownbook/specimen/",
    ]) {
      await page.goto(url + path);
      expect(await sidewaysScroll(page), path).toBe(0);
    }
    expect(requests.filter(({ status }) => status !== 200)).toEqual([]);
  });

  test(`a publisher's stylesheet wins over ${skin}, however weak its selector`, async ({
    page,
    publish,
    starter,
  }) => {
    writeFiles(starter, {
      "theme/custom.css": "dt { color: rgb(1, 2, 3); } :where([data-book]) { --paper: rgb(250, 240, 230); }",
    });
    await page.goto(`${publish(starter, skin).url}creatures/toll-toad/`);
    await expect(page.locator(".stat-block dt").first()).toHaveCSS("color", "rgb(1, 2, 3)");
    await expect(page.locator(".sheet")).toHaveCSS("background-color", "rgb(250, 240, 230)");
  });
}

test("the specimen shows every component, and its roller rolls", async ({ page, publish, starter }) => {
  await page.goto(`${publish(starter).url}_brownbook/specimen/`);
  await page.locator(".prose").getByRole("button", { name: "Search" }).click();
  const components = readdirSync(join(ROOT, "templates/components")).map((name) => name.replace(".html", ""));
  expect(components).toContain("stat-block");
  const classOf = (name) => (name === "provenance" ? "page-mark" : name);
  for (const name of components) await expect(page.locator(`.${classOf(name)}`).first()).toBeVisible();
  await page.getByRole("button", { name: "Close" }).click();

  const roller = page.getByRole("group", { name: "Every input" });
  await roller.getByLabel("Dice").fill("3d1");
  await roller.getByRole("button", { name: "Roll" }).click();
  await expect(roller.locator(".total")).toHaveText("6");
});

test("a publisher's script hears of the page, of fetched content and of each roll", async ({
  page,
  publish,
  starter,
}) => {
  writeFiles(starter, {
    "content/drill.md": "Roll 3d1, and visit the [[Toll Toad]].",
    "theme/custom.js": `window.heard = {};
      for (const name of ["ready", "content", "roll"])
        document.addEventListener("brownbook:" + name, (event) => (window.heard[name] = event.detail));`,
  });
  await page.goto(`${publish(starter).url}drill/`);
  const heard = (read) => expect.poll(() => page.evaluate(read));
  await heard(() => window.heard.ready?.element.tagName).toBe("BODY");

  await page.getByRole("button", { name: "3d1" }).click();
  await heard(() => window.heard.roll).toEqual({ label: "3d1", summary: expect.stringMatching(/= 3$/) });

  await page.locator(".prose").getByRole("link", { name: "Toll Toad" }).hover();
  await heard(() => window.heard.content?.element.textContent).toContain("demands a toll");
});

test("a book's own colours apply to it alone", async ({ page, publish, folder }) => {
  writeFiles(folder, {
    "content/site.toml": 'title = "Two books"\n[theme]\ncolors = { cover = "#ccddee" }',
    "content/own/book.toml": 'title = "Own"\n[theme]\ncolors = { cover = "#eeccdd", accent = "#005500" }',
    "content/own/rules.md": "Roll 1d6.",
    "content/plain/book.toml": 'title = "Plain"',
    "content/plain/rules.md": "Roll 1d6.",
  });
  const { url } = publish(folder);
  await page.goto(url);
  await expect(page.locator(".cover", { hasText: "Own" })).toHaveCSS(
    "background-color",
    "rgb(238, 204, 221)",
  );
  await expect(page.locator(".cover", { hasText: "Plain" })).toHaveCSS(
    "background-color",
    "rgb(204, 221, 238)",
  );
  for (const [book, accent] of Object.entries({ own: "rgb(0, 85, 0)", plain: "rgb(138, 47, 27)" })) {
    await page.goto(`${url}${book}/rules/`);
    await expect(page.getByRole("button", { name: "1d6" })).toHaveCSS("color", accent);
  }
});
