import { expect, expectAccessible, test } from "./support/fixtures.js";
import { box, preview, status } from "./support/search.js";

const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };
const PAGES = {
  shelf: "",
  cover: "exemplars/",
  chapter: "exemplars/combat/",
  "chapter with odds": "exemplars/creating-a-hero/",
  "chapter with a roll table": "wilderness/encounters/",
  entry: "exemplars/foes/wraith/",
  "entry with a table": "north-kingdoms/classes/warrior/",
  list: "north-kingdoms/weapons/",
  index: "_brownbook/index/wilderness/",
  search: "_brownbook/search/",
  404: "no/such/page/",
};

const title = (page) => page.getByRole("heading", { level: 1 });
const commentary = (page) => page.locator("[data-callout=commentary]").first();
const paper = (page) => page.locator(".sheet").evaluate((sheet) => getComputedStyle(sheet).backgroundColor);
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
const [CREAM, DARK] = ["rgb(251, 246, 233)", "rgb(35, 30, 25)"];

test("the shelf leads to a book, its contents to a chapter, and the pages turn", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".shelf h2")).toHaveText([
    "Exemplars & Eidolons",
    "North Kingdoms",
    "Wilderness & Wizards",
  ]);
  await page.locator(".shelf a").first().click();
  await expect(title(page)).toHaveText("Exemplars & Eidolons");
  await page.locator(".contents").getByRole("link", { name: "Combat", exact: true }).click();
  await expect(page).toHaveTitle("Combat · Exemplars & Eidolons");
  await page.locator("[rel=next]").click();
  await expect(title(page)).toHaveText("Fray Die");
  await page.locator("[rel=prev]").click();
  await expect(page.locator(".sidebar [aria-current]")).toHaveText("Combat");
  await page.getByRole("navigation", { name: "Breadcrumbs" }).getByRole("link").click();
  await expect(page).toHaveURL("exemplars/");
});

test("the index leads to an entry, and the entry to the pages that mention it", async ({ page }) => {
  await page.goto("exemplars/");
  await page.getByRole("link", { name: "Index", exact: true }).click();
  await page.getByRole("navigation", { name: "Letters" }).getByRole("link", { name: "W" }).click();
  await page.locator(".index").getByRole("link", { name: "Wraith", exact: true }).click();
  await expect(page.locator("[data-field=ac] dd")).toHaveText("6");
  await page.locator(".mentions").getByRole("link", { name: "Animate Wraith" }).click();
  await expect(title(page)).toHaveText("Animate Wraith");
});

test("the first Tab offers to skip to the text", async ({ page }) => {
  await page.goto("exemplars/foes/wraith/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the text" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator(".running-head a").first()).toBeFocused();
});

test("a long sidebar shows both the current page and the tools", async ({ page }) => {
  await page.goto("exemplars/foes/wraith/");
  const [here, tools] = [page.locator(".sidebar [aria-current]"), page.locator(".sidebar-tools")];
  await expect(here).toBeInViewport({ ratio: 1 });
  await expect(tools).toBeInViewport({ ratio: 0.99 });
  expect((await here.boundingBox()).y).toBeLessThan((await tools.boundingBox()).y - 20);
});

test("an alias redirects with its fragment, and leaves no step in the history", async ({ page }) => {
  await page.goto("exemplars/");
  await page.goto("exemplars/monsters/#mobs", { waitUntil: "commit" });
  await expect(page).toHaveURL("exemplars/foes/#mobs");
  await expect(page.locator("#mobs")).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL("exemplars/");
});

test("the 404 page is styled at any depth, and searches for what was asked", async ({ page }) => {
  const response = await page.goto("old/spells/lightning-bolt/");
  expect(response.status()).toBe(404);
  await expect(title(page)).toHaveText("Page not found");
  expect(await paper(page)).toBe(CREAM);
  await page.getByRole("link", { name: "Search for it" }).click();
  await expect(box(page)).toHaveValue("lightning bolt");
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Lightning Bolt");
});

for (const [colorScheme, usual, other] of [
  ["light", CREAM, DARK],
  ["dark", DARK, CREAM],
])
  test.describe(`on a ${colorScheme} system`, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });

    test("the pages follow it until the reader's switch is remembered", async ({ page }) => {
      await page.goto("exemplars/combat/");
      expect(await paper(page)).toBe(usual);
      await page.getByLabel("Dark pages").click();
      expect(await paper(page)).toBe(other);
      await page.goto("exemplars/magic/");
      expect(await paper(page)).toBe(other);
      await expect(page.getByLabel("Dark pages")).toBeChecked({ checked: other === DARK });
    });

    for (const [kind, path] of Object.entries(PAGES))
      test(`the ${kind} page is accessible`, async ({ page }) => {
        await page.goto(path);
        await expectAccessible(page);
      });

    test("commentary, a roller's result, the tray and a preview are accessible", async ({ page }) => {
      await page.goto("exemplars/spells/fireburst/");
      await page.getByLabel("Commentary").check();
      await page.locator("[data-per]").click();
      await page.getByLabel("Caster level").fill("3");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("log")).toContainText("damage");
      await page.getByRole("link", { name: "mob", exact: true }).hover();
      await expect(page.locator(".preview")).toBeVisible();
      await expectAccessible(page);

      await page.goto("wilderness/encounters/");
      await page.locator("th [data-dice]").first().click();
      await page.getByRole("button", { name: "Close the dice tray" }).click();
      await page.locator(".roller button").click();
      await expect(page.getByRole("log").locator(".roll")).toHaveCount(2);
      await expect(page.locator(".is-busy")).toHaveCount(0);
      await expectAccessible(page);
      await page.getByRole("button", { name: "Dice", exact: true }).click();
      await expect(page.getByLabel("Dice to roll")).toBeFocused();
      await expectAccessible(page);
    });

    test("search is accessible when empty and with results", async ({ page }) => {
      await page.goto("exemplars/spells/fireburst/");
      await page.keyboard.press("/");
      await expect(page.locator(".chips")).toContainText("Spells");
      await expectAccessible(page);
      await page.keyboard.type("morale");
      await expect(status(page)).toHaveText(/^\d+ results\.$/);
      await expect(preview(page).locator("h2")).toHaveText("Morale");
      await expectAccessible(page);
    });

    test("a phone's contents menu is accessible", async ({ page }) => {
      await page.setViewportSize(PHONE.viewport);
      await page.goto("exemplars/spells/fireburst/");
      await page.getByRole("button", { name: "Contents" }).click();
      await expectAccessible(page);
    });
  });

test("commentary is hidden until asked for, stands in the margin, and is remembered", async ({ page }) => {
  await page.goto("exemplars/spells/fireburst/");
  await expect(commentary(page)).toBeHidden();
  await page.getByLabel("Commentary").check();
  await page.goto("exemplars/combat/");
  const [note, sheet] = [await commentary(page).boundingBox(), await page.locator(".sheet").boundingBox()];
  expect(note.x).toBeGreaterThan(sheet.x + sheet.width);
  expect(await overflow(page)).toBe(0);
  await page.getByLabel("Commentary").uncheck();
  await page.goBack();
  await expect(page.getByLabel("Commentary")).not.toBeChecked();
  await expect(commentary(page)).toBeHidden();
});

test("the switches and dice work where storage is blocked", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await page.goto("exemplars/foes/wraith/");
  await page.getByLabel("Dark pages").check();
  expect(await paper(page)).toBe(DARK);
  await page.locator(".stat-block [data-dice]").click();
  await expect(page.getByRole("log")).toContainText(/= \d damage/);
});

test("the browser prints the text in dark ink, without the tools", async ({ page }) => {
  await page.goto("exemplars/combat/");
  await page.getByLabel("Dark pages").check();
  await page.emulateMedia({ media: "print" });
  for (const tool of [".toolbar", ".sidebar", ".turn", ".roller"])
    await expect(page.locator(tool).first()).toBeHidden();
  await expect(title(page)).toHaveCSS("color", "rgb(33, 26, 19)");
});

test("a browser with no light-dark() gets the same colours", async ({ page }) => {
  await page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: css.replaceAll("light-dark(", "unknown(") });
  });
  const [light, dark] = ["rgb(251, 246, 233)", "rgb(35, 30, 25)"];
  await page.goto("exemplars/combat/");
  expect(await paper(page)).toBe(light);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  expect(await paper(page)).toBe(dark);
  await page.getByLabel("Dark pages").uncheck();
  expect(await paper(page)).toBe(light);
  await page.getByLabel("Dark pages").check();
  expect(await paper(page)).toBe(dark);
  await page.emulateMedia({ media: "print" });
  await expect(title(page)).toHaveCSS("color", "rgb(33, 26, 19)");
});

test("no request leaves the site, and none fails", async ({ page, context, site }) => {
  const strays = [];
  context.on("request", (request) => request.url().startsWith(site.url) || strays.push(request.url()));
  context.on("response", (response) => response.ok() || strays.push(response.url()));
  for (const path of Object.values(PAGES).filter((path) => path !== PAGES[404])) await page.goto(path);
  await page.goto("exemplars/creating-a-hero/");
  await page.locator(".roller button").click();
  await expect(page.locator(".roller-result")).toContainText("Scores");
  await page.keyboard.press("/");
  await page.keyboard.type("kind:foes hd:3 walls");
  await expect(preview(page).locator("h2")).toHaveText("Wraith");
  expect(strays).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no page scrolls sideways", async ({ page }) => {
    const wide = [
      "exemplars/foes/",
      "exemplars/spells/",
      "exemplars/starting-a-campaign/",
      "wilderness/travel/",
    ];
    for (const path of [...Object.values(PAGES), ...wide]) {
      await page.goto(path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
    }
  });

  test("the contents menu leads to a section, and a tap beside it only closes it", async ({ page }) => {
    await page.goto("_brownbook/index/exemplars/");
    const [opener, menu] = [page.getByRole("button", { name: "Contents" }).first(), page.locator(".sidebar")];
    await expect(menu).toBeHidden();
    await opener.tap();
    // The Dice button lies under this point.
    await page.touchscreen.tap(345, 695);
    await expect(menu).toBeHidden();
    await opener.tap();
    await menu.getByRole("link", { name: "Combat" }).tap();
    await expect(title(page)).toHaveText("Combat");
    await opener.tap();
    await menu.getByRole("link", { name: "Leftover damage" }).tap();
    await expect(menu).toBeHidden();
    await expect(page.locator("#leftover-damage")).toBeInViewport();
  });

  test("the contents menu works by keyboard, and if it was opened before the script came", async ({
    page,
  }) => {
    await page.goto("exemplars/#_sidebar");
    const [opener, menu] = [page.locator(".tool-contents"), page.locator(".sidebar")];
    await expect(menu).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(menu).toBeHidden();
    await expect(opener).toBeFocused();
    await page.keyboard.press("Space");
    await expect(menu).toBeVisible();
    await expect(opener).toHaveAttribute("aria-expanded", "true");
  });

  test("nothing shifts as late fonts and WASM arrive", async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/\.(woff2|wasm)$/, (route) => released.then(() => route.continue()));
    await page.goto("exemplars/foes/wraith/", { waitUntil: "domcontentloaded" });
    const boxes = () =>
      page
        .locator("article :is(h1, p, dd, form)")
        .evaluateAll((all) => all.map(({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]));
    await page.locator("[name=target_ac]").fill("9");
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    const before = await boxes();
    release();
    await expect(page.locator(".chances dd").first()).toHaveText("65%");
    await page.waitForLoadState("load");
    await page.evaluate(() => document.fonts.ready);
    expect(await boxes()).toEqual(before);
  });
});

test.describe("with no JavaScript", () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test("the contents menu turns pages and shows commentary, and no dead tool is offered", async ({
    page,
  }) => {
    await page.goto("exemplars/");
    await page.getByRole("button", { name: "Contents" }).tap();
    await page.locator(".sidebar").getByRole("link", { name: "Combat" }).tap();
    await expect(title(page)).toHaveText("Combat");
    await expect(commentary(page)).toBeHidden();
    await page.getByRole("button", { name: "Contents" }).tap();
    await page.getByLabel("Commentary").check();
    await expect(page.getByLabel("Dark pages")).toBeHidden();
    await page.getByRole("button", { name: "Close the contents" }).tap();
    await expect(commentary(page)).toBeVisible();
    await expect(page.getByRole("button", { name: /^(Dice|Roll|Pin)$/ })).toHaveCount(0);
  });

  test("an entry shows its numbers, and its rollers their chances", async ({ page }) => {
    await page.goto("exemplars/foes/wraith/");
    await expect(page.locator("[data-field=damage] dd")).toHaveText("1d8");
    await expect(page.locator(".chances dd:visible")).toHaveText(["45%", "55%", "91.7%", "8.3%"]);
  });

  test("an odds chart switches between exactly, at least and at most", async ({ page }) => {
    await page.goto("exemplars/creating-a-hero/");
    const sixteen = page.locator(".odds tr", { has: page.getByRole("rowheader", { name: "16" }) });
    for (const [view, chance] of Object.entries({ Exactly: "7.3%", "At least": "13%", "At most": "94.2%" })) {
      await page.getByLabel(view).check();
      await expect(sixteen.locator("td:visible")).toHaveText(chance);
    }
  });

  test("an alias redirects, and Search offers the indexes", async ({ page }) => {
    await page.goto("exemplars/monsters/", { waitUntil: "commit" });
    await expect(title(page)).toHaveText("Foes");
    await page.getByRole("link", { name: "Search" }).tap();
    await page.locator("main").getByRole("link", { name: "North Kingdoms" }).tap();
    await expect(page).toHaveURL("_brownbook/index/north-kingdoms/");
  });
});
