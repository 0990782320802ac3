import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test as base, brownbook, expect, expectAccessible, writeFiles } from "./support/fixtures.js";
import { READY, press, ready, verdict } from "./support/heroes.js";
import { box, preview, rows } from "./support/search.js";
import { unreliableHost } from "./support/unreliable-host.js";

const CHAPTERS = Array.from({ length: 12 }, (_, at) => `chapter-${at + 1}`);

const test = base.extend({
  /** The three games, on a host of the test's own. */
  games: async ({ site }, use) => {
    const server = await unreliableHost({ "/rules/": site.out });
    await use(server);
    await server.close();
  },
  /** A site of two small books. Every chapter names its edition, and `deploy` puts up another. */
  pond: async ({ folder }, use) => {
    const build = (edition, files = {}) => {
      const project = join(folder, edition);
      for (const book of ["pond", "marsh"]) {
        writeFiles(project, { [`content/${book}/book.toml`]: `title = "The ${book}"\n` });
        for (const name of CHAPTERS)
          writeFiles(project, {
            [`content/${book}/${name}.md`]: `# ${name}\n\nThe ${edition} edition. See [[chapter-12]].\n`,
          });
      }
      writeFiles(project, files);
      brownbook("build", project);
      return join(project, "public");
    };
    const server = await unreliableHost({ "/rules/": build("first") });
    await use(Object.assign(server, { build, deploy: (out) => (server.folders["/rules/"] = out) }));
    await server.close();
  },
});

const notice = (page) => page.locator("#_notice");
const control = (page) => page.locator("[data-action=offline]");
const copies = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.includes(":copy:")));
const isChapter = (path) => /chapter-\d+\/$/.test(path);

async function save(page, address) {
  await page.goto(address);
  await page.getByRole("button", { name: "Save for offline" }).click();
  await expect(control(page)).toHaveText(/^Saved for offline/, { timeout: 60_000 });
}

/** Which editions a tab is given when it asks for every chapter of a book. */
async function editions(page, book = "pond") {
  const texts = await page.evaluate(
    (paths) =>
      Promise.all(
        paths.map((path) =>
          fetch(document.documentElement.dataset.root + path).then(
            (response) => response.text(),
            () => "The unsaved edition",
          ),
        ),
      ),
    CHAPTERS.map((name) => `${book}/${name}/`),
  );
  return [...new Set(texts.map((text) => /The (\w+) edition/.exec(text)[1]))];
}

/** Does something in place of the request for a chapter, once `count` of them have been answered. */
function afterChapters(server, count, act) {
  server.intercept = (path) => isChapter(path) && count-- <= 0 && act();
}

function dropConnection() {
  throw new Error("dropped");
}

test("the site is installable", async ({ page, site }) => {
  await page.goto("exemplars/combat/");
  const session = await page.context().newCDPSession(page);
  const { url, data, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect([
    manifest.display,
    new URL(manifest.start_url, url).href,
    new URL(manifest.scope, url).href,
  ]).toEqual(["standalone", site.url, site.url]);
  const sizeOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.width}x${image.height}`;
  };
  expect(manifest.icons.map((icon) => icon.sizes)).toContain("512x512");
  for (const { src, sizes } of manifest.icons)
    expect(["any", await page.evaluate(sizeOf, new URL(src, url).href)]).toContain(sizes);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("saving shows size and progress, on a phone and by keyboard", async ({ page, pond }) => {
  const { files } = JSON.parse(
    readFileSync(join(pond.folders["/rules/"], "_brownbook/offline/pond.json"), "utf8"),
  );
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  const size = `${(bytes / 1e6).toFixed(1)} MB`;
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(`${pond.url}pond/`);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  pond.intercept = (path) => path.endsWith("/chapter-1/") && held;
  await page.getByRole("button", { name: "Contents" }).press("Enter");
  await control(page).press("Enter");
  const meter = page.getByRole("progressbar", { name: "Saving" });
  await expect(meter).toHaveJSProperty("max", bytes);
  await expect(meter).toHaveJSProperty(
    "value",
    bytes - files.find(([path]) => path === "pond/chapter-1/")[1],
  );
  await expect(notice(page)).toContainText(`of ${size}`);
  await expectAccessible(page);
  release();
  await expect(notice(page)).toContainText(`Saved, ${size}`);
  await page.reload();
  await expect(control(page)).toHaveText(`Saved for offline, ${size}`);
});

test("with the server closed, a saved book opens, searches, rolls and makes heroes", async ({
  page,
  games,
}) => {
  test.slow();
  await save(page, `${games.url}exemplars/`);
  await games.close();
  const open = (path) => page.goto(`${games.url}exemplars/${path}`);

  await open("spells/fireburst");
  await expect(page.locator("h1")).toHaveText("Fireburst");
  await page.locator(".prose a", { hasText: "mob" }).hover();
  await expect(page.locator(".preview .excerpt-title")).toHaveText("Mobs");

  await page.keyboard.press("/");
  await box(page).fill("wrait");
  await expect(rows(page).first()).toContainText("Wraith");
  await expect(preview(page).getByLabel("Attack bonus")).toHaveValue("3");
  await box(page).fill('"bodiless spirit"');
  await expect(rows(page).first()).toContainText("bodiless spirit");

  await open("foes/wraith/index.html");
  await page.locator(".stat-block [data-dice]").click();
  await expect(page.getByRole("log")).toContainText("1d8");
  await page.locator(".roller[data-name=foe_attack]").getByRole("button", { name: "Roll" }).click();
  await expect(page.locator(".roller-result").first()).toContainText(/Hit|Miss/);
  await page.getByRole("button", { name: "Pin", exact: true }).click();
  await page.getByRole("link", { name: "Open the GM screen" }).click();
  await expect(page.locator(".pin")).toContainText("A bodiless spirit");
  await page.getByRole("button", { name: "Add another Wraith" }).click();
  await page.getByRole("button", { name: "Roll × 2: The foe attacks" }).click();
  await expect(page.locator(".volley")).toContainText(/(Hit|Miss) × \d/);

  await open("spells/?title=firebur");
  await expect(page.locator(".list tbody tr")).toHaveText([/Fireburst/]);

  await page.goto(`${games.url}_brownbook/heroes/exemplars/`);
  await ready(page);
  await press(page, "Random hero");
  await expect(verdict(page)).toHaveText(READY);
});

test("saving goes on when the reader turns the page", async ({ page, pond }) => {
  let resolve;
  const promise = new Promise((release) => (resolve = release));
  pond.intercept = (path) => path.endsWith("chapter-7/") && promise;
  await page.goto(`${pond.url}pond/chapter-1/`);
  await control(page).click();
  await expect(control(page)).toContainText("Saving");
  await page.locator("[rel=next]").click();
  await expect(page.locator("h1")).toHaveText("chapter-2");
  await expect(notice(page)).toContainText("Saving this book");
  resolve();
  await expect(control(page)).toContainText("Saved for offline");
});

test("saving can be cancelled, and then nothing is kept", async ({ page, pond }) => {
  pond.intercept = (path) => path.endsWith("chapter-7/") && new Promise(() => {});
  await page.goto(`${pond.url}pond/chapter-1/`);
  await control(page).click();
  await expect(control(page)).toContainText(/Saving, 9\d%/);
  await notice(page).getByRole("button", { name: "Dismiss" }).click();
  await control(page).click();
  await notice(page).getByRole("button", { name: "Cancel" }).click();
  await expect(notice(page)).toContainText("Cancelled. The book is not saved.");
  await expect(control(page)).toHaveText("Save for offline");
  expect(await copies(page)).toEqual([]);
});

test("a failed save says what the host did, and the next goes on from there", async ({ page, pond }) => {
  await page.clock.install();
  await page.goto(`${pond.url}pond/chapter-1/`);
  const answer = (reply) => (pond.intercept = (path) => path.endsWith("chapter-7/") && reply());
  const retry = () => notice(page).getByRole("button", { name: "Try again" }).click();
  answer(() => new Promise(() => {}));
  await control(page).click();
  await expect(control(page)).toContainText(/Saving, 9\d%/);
  await page.clock.fastForward(31_000);
  await expect(notice(page)).toContainText("The book is not saved. The host stopped answering.");
  answer(() => ({ status: 503 }));
  await retry();
  await expect(notice(page)).toContainText("The site’s host is busy. Try again later.");
  answer(() => ({ status: 404 }));
  await retry();
  await expect(notice(page)).toContainText("The host does not have the file pond/chapter-7/.");
  pond.intercept = undefined;
  await retry();
  await expect(control(page)).toContainText("Saved for offline");
});

test("a book saves from a host that hides its own files and rewrites links", async ({ page, pond }) => {
  pond.deploy(pond.build("second", { "content/_headers": "/*\n  X-Frame-Options: DENY\n" }));
  pond.intercept = (path) => path.endsWith("/_headers") && { status: 404 };
  pond.rewrite = (html) => html.replace(/<a ([^>]*)href="([^"]*)"/g, "<a $1href='$2'");
  await save(page, `${pond.url}pond/`);
  await pond.close();
  await page.reload();
  expect(await editions(page)).toEqual(["second"]);
});

test("a page that is not saved leads to the home page, which explains", async ({ page, pond }) => {
  await page.goto(`${pond.url}marsh/chapter-2/`);
  await page.getByRole("button", { name: "Pin", exact: true }).click();
  await expect(notice(page)).toContainText("is pinned");
  await save(page, `${pond.url}pond/`);
  pond.intercept = dropConnection;
  await page.goto(`${pond.url}_brownbook/screen/`);
  await expect(page.locator(".pin")).toContainText("This is not saved, and the site cannot be reached.");
  pond.intercept = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".pin")).toContainText("The first edition");
  pond.intercept = dropConnection;
  await page.goto(`${pond.url}marsh/chapter-3/`);
  await expect(notice(page)).toContainText("That page is not saved for offline");
  await expect(page.locator("main").getByRole("link", { name: /The pond/ })).toBeVisible();
  await expectAccessible(page);
  pond.intercept = undefined;
  await page.getByRole("link", { name: "Try the page again" }).click();
  await expect(page.locator("h1")).toHaveText("chapter-3");
});

test("a second book is added without fetching the first again", async ({ page, pond, context }) => {
  await save(page, `${pond.url}pond/`);
  const other = await context.newPage();
  pond.requests.length = 0;
  await save(other, `${pond.url}marsh/`);
  expect(pond.requests.filter(({ path }) => /pond\/chapter|\.wasm$/.test(path))).toEqual([]);
  await pond.close();
  for (const book of ["pond", "marsh"]) expect(await editions(page, book)).toEqual(["first"]);
  expect(await copies(page)).toHaveLength(1);
});

test("a new deployment replaces the copy whole, and tells the reader", async ({ page, pond }) => {
  const map = { "content/pond/index.md": "[The map](<é (map).txt>)", "content/pond/é (map).txt": "A map" };
  pond.deploy(pond.build("first", { ...map, "content/pond/errata.md": "# Errata\n" }));
  await save(page, `${pond.url}pond/`);
  pond.deploy(pond.build("second", map));
  await page.goto(`${pond.url}pond/chapter-1/`);
  await expect(notice(page)).toContainText("The site has been updated, and so has your saved copy.");
  await expect(page.locator("main")).toContainText("The first edition");
  await expectAccessible(page);
  await pond.close();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("main")).toContainText("The second edition");
  expect(await editions(page)).toEqual(["second"]);
  expect(await page.evaluate(async () => (await fetch("../é (map).txt")).text())).toBe("A map");
  await page.goto(`${pond.url}pond/errata/`);
  await expect(notice(page)).toContainText("That page is not saved");
  await expect
    .poll(async () => (await page.reload(), (await copies(page)).length), { intervals: [1000] })
    .toBe(1);
});

test("a tab that is left open keeps its own version until it is reloaded", async ({
  page,
  pond,
  context,
}) => {
  await save(page, `${pond.url}pond/chapter-1/`);
  pond.deploy(pond.build("second"));
  const other = await context.newPage();
  await other.goto(`${pond.url}pond/chapter-2/`);
  await expect(notice(other)).toContainText("has been updated");
  await other.reload();
  expect(await editions(other)).toEqual(["second"]);

  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await page.bringToFront();
  expect(await editions(page)).toEqual(["first"]);
  await page.keyboard.press("/");
  await box(page).fill('"first edition"');
  await expect(rows(page).first()).toContainText("The first edition");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(notice(page)).toContainText("has been updated");
  await page.reload();
  expect(await editions(page)).toEqual(["second"]);
});

test("a download that breaks off saves nothing, and the next goes on from there", async ({ page, pond }) => {
  await page.goto(`${pond.url}pond/`);
  afterChapters(pond, 8, dropConnection);
  await control(page).click();
  await expect(notice(page)).toContainText("The book is not saved. The connection was lost.");
  await expect(control(page)).toHaveText("Save for offline");
  expect(await editions(page)).toEqual(["unsaved"]);
  pond.intercept = undefined;
  pond.requests.length = 0;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(control(page)).toHaveText(/^Saved/);
  expect(pond.requests.filter(({ path }) => isChapter(path))).toHaveLength(CHAPTERS.length - 8);
  await pond.close();
  expect(await editions(page)).toEqual(["first"]);
});

test("an update that breaks off leaves the old copy whole, and none of it reaches a later one", async ({
  page,
  pond,
}) => {
  await save(page, `${pond.url}pond/`);
  pond.deploy(pond.build("second"));
  afterChapters(pond, 8, dropConnection);
  await page.reload();
  await expect(notice(page)).toContainText("you still have the older copy. The connection was lost.");
  expect(await editions(page)).toEqual(["first"]);
  pond.deploy(pond.build("third"));
  pond.intercept = undefined;
  await page.reload();
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  await pond.close();
  await page.reload();
  expect(await editions(page)).toEqual(["third"]);
});

for (const [sort, rewrite] of [
  ["a plain host", undefined],
  ["a host that alters pages", (html) => `${html}<!-- served by a proxy -->`],
])
  test(`on ${sort}, a deployment during a download is never mixed in`, async ({ page, pond }) => {
    pond.rewrite = rewrite;
    await save(page, `${pond.url}pond/`);
    const second = pond.build("second");
    await page.goto(`${pond.url}marsh/`);
    afterChapters(pond, 8, () => pond.deploy(second));
    await control(page).click();
    await expect(notice(page)).toContainText("The book is not saved. The site is being updated.");
    pond.intercept = dropConnection;
    await page.goto(`${pond.url}pond/`);
    expect([await editions(page), await editions(page, "marsh")]).toEqual([["first"], ["unsaved"]]);
    pond.intercept = undefined;
    await save(page, `${pond.url}marsh/`);
    await pond.close();
    await page.reload();
    expect([await editions(page), await editions(page, "marsh")]).toEqual([["second"], ["second"]]);
  });

test("a half-uploaded deployment is not saved", async ({ page, pond }) => {
  await save(page, `${pond.url}pond/`);
  const [first, third] = [pond.folders["/rules/"], pond.build("third")];
  cpSync(join(first, "pond/chapter-5"), join(third, "pond/chapter-5"), { recursive: true });
  pond.deploy(third);
  await page.reload();
  await expect(notice(page)).toContainText("you still have the older copy. The site is being updated.");
  await pond.close();
  await page.reload();
  expect(await editions(page)).toEqual(["first"]);
});

test("a book that the site drops leaves the copy", async ({ page, pond, folder }) => {
  for (const book of ["pond", "marsh"]) await save(page, `${pond.url}${book}/`);
  const second = pond.build("second");
  rmSync(join(folder, "second/content/marsh"), { recursive: true });
  brownbook("build", join(folder, "second"));
  pond.deploy(second);
  await page.goto(`${pond.url}pond/`);
  await expect(notice(page)).toContainText("has been updated");
  await pond.close();
  await page.reload();
  expect([await editions(page), await editions(page, "marsh")]).toEqual([["second"], ["unsaved"]]);
});

test("a full device says so, and keeps no part of the book", async ({ page, pond }) => {
  const session = await page.context().newCDPSession(page);
  await page.goto(`${pond.url}pond/`);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(pond.url).origin,
    quotaSize: 500_000,
  });
  await control(page).click();
  await expect(notice(page)).toContainText("The book is not saved. This device has no room for it.");
  expect(await copies(page)).toEqual([]);
});

test("two sites on one host share no storage, and each copy is removed alone", async ({ page, pond }) => {
  pond.folders["/"] = pond.build("second");
  const top = new URL("/", pond.url).href;
  await save(page, `${top}pond/chapter-1/`);
  await page.getByRole("button", { name: "Pin", exact: true }).click();
  await expect(notice(page)).toContainText("is pinned");
  await page.goto(`${pond.url}_brownbook/screen/`);
  await expect(page.getByText("Nothing is pinned yet")).toBeVisible();
  await save(page, `${pond.url}pond/`);
  await pond.close();
  expect(await editions(page)).toEqual(["first"]);

  await page.goto(`${top}pond/`);
  expect(await editions(page)).toEqual(["second"]);
  await control(page).press("Enter");
  await expect(page.getByRole("button", { name: "Remove the saved copy" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(control(page)).toHaveText("Save for offline");
  expect(await editions(page)).toEqual(["unsaved"]);
  expect(await copies(page)).toEqual([expect.stringContaining("brownbook:/rules/:")]);
  await page.goto(`${pond.url}pond/`);
  expect(await editions(page)).toEqual(["first"]);
});

test("a book can be saved again after it is removed", async ({ page, pond }) => {
  await save(page, `${pond.url}pond/`);
  await control(page).click();
  await page.getByRole("button", { name: "Remove the saved copy" }).click();
  await expect(notice(page)).toHaveText("Nothing is saved for offline now.");
  const left = async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()];
  expect(await page.evaluate(left)).toEqual([[], []]);
  await control(page).click();
  await expect(control(page)).toHaveText(/^Saved/);
  await pond.close();
  await page.reload();
  expect(await editions(page)).toEqual(["first"]);
});
