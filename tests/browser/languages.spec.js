import { join } from "node:path";
import { brownbook, expect, test as base, writeFiles } from "./support/fixtures.js";
import { host } from "./support/host.js";

const test = base.extend({ baseURL: undefined });

test("a reader rolls and reads in each book's own language and direction", async ({ page, folder }) => {
  brownbook("new", folder, "--language", "de");
  writeFiles(folder, {
    "content/he/book.toml": 'extends = ".."\nlanguage = "he"',
    "content/he/01-carriers.md": "# דוורים\n\nהנפילה גורמת 10 + 1d6 נזק.",
  });
  brownbook("build", folder);
  const server = await host({ "/game/": join(folder, "public") });
  await page.setViewportSize({ width: 375, height: 760 });

  await page.goto(`${server.origin}/game/de/creatures/toll-toad/`);
  await page.getByRole("button", { name: "Würfel", exact: true }).click();
  await expect(page.getByRole("button", { name: "W20" })).toBeVisible();
  await page.getByLabel("Würfel zum Werfen").fill("3w1+1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".tray .total")).toHaveText("4");
  await page.getByRole("button", { name: "Inhalt", exact: true }).click();
  await page.getByRole("link", { name: "SL-Schirm" }).click();
  await expect(page.getByText("Noch ist nichts angeheftet")).toBeVisible();
  const scripts = new Set(server.requests.map(({ path }) => path).filter((path) => /\/start\./.test(path)));
  expect(scripts.size).toBe(1);

  await page.goto(`${server.origin}/game/he/carriers/`);
  const [ten, six] = await page.locator(".prose bdi").evaluate(({ firstChild: text }) =>
    [0, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(ten).toBeLessThan(six);
  await expect(page.locator(".prose p")).toHaveCSS("direction", "rtl");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await server.close();
});
