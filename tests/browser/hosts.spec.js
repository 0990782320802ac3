import { join } from "node:path";
import { test as base, brownbook, expect, writeFiles } from "./support/fixtures.js";
import { box, preview, rows } from "./support/search.js";
import { unreliableHost } from "./support/unreliable-host.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  baseURL: ({}, use) => use(undefined),
});

/** How each host answers, by its docs, where that differs from a plain one. */
const HOSTS = {
  "itch.io": (path) => /\/($|\?)/.test(path) && { status: 403 },
  "cloudflare-pages": (path) =>
    path.includes("/index.html") && { status: 308, location: path.replace("/index.html", "/") },
};

for (const [name, answer] of Object.entries(HOSTS))
  test(`with links to files, the tools work on ${name}, and then offline`, async ({ page, folder }) => {
    brownbook("new", folder);
    writeFiles(folder, { "content/site.toml": 'links = "files"' });
    brownbook("build", folder);
    const server = await unreliableHost({ "/rules/": join(folder, "public") });
    const refused = [];
    server.intercept = (path) => (answer(path).status === 403 && refused.push(path), answer(path));
    const heading = page.locator("h1");

    await page.goto(`${server.url}index.html?v=1`);
    await page.locator(".contents").getByRole("link", { name: "Creatures" }).click();
    await page.locator(".list input[name=title]").fill("owl");
    await expect(page.locator(".list tbody tr")).toHaveCount(1);
    await page.locator(".list tbody a").hover();
    await expect(page.locator(".excerpt-title")).toHaveText("Stamp Owl");
    await page.locator(".tool-search").click();
    await box(page).fill("toll toad");
    await expect(rows(page).first()).toContainText("Toll Toad");
    await expect(preview(page)).toContainText("Toll Toad");
    await page.keyboard.press("Enter");
    await expect(heading).toHaveText("Toll Toad");
    await page.locator("[data-action=pin]").click();
    await expect(page.locator("#_notice")).toContainText("pinned");
    await page.getByRole("link", { name: "GM screen", exact: true }).click();
    await expect(page.locator(".pin .stat-block")).toBeVisible();
    const stored = await page.evaluate(() => localStorage["brownbook:/rules/:pins"]);
    expect(stored).toContain('"url":"creatures/toll-toad/"');

    await page.getByRole("button", { name: "Save for offline" }).click();
    await expect(page.locator("[data-action=offline]")).toContainText("Saved", { timeout: 60_000 });
    expect(refused).toEqual([]);
    await server.close();
    await page.reload();
    await page.locator(".pin h2 a").click();
    await expect(heading).toHaveText("Toll Toad");
  });
