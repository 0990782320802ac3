import { expect, test } from "./support/fixtures.js";

const card = (page) => page.getByRole("complementary", { name: "Preview" });
const heading = (page) => card(page).getByRole("heading").first();
const link = (page, name) => page.locator("article").getByRole("link", { name, exact: true }).first();

/** Runs past every delay of opening and closing. */
const waitOut = (page) => page.clock.runFor(2000);

/** Comes to the link by key, as only that shows a preview. */
async function tabTo(page, name) {
  await link(page, name).focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
}

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.goto("exemplars/spells/animate-wraith/");
});

test("hovering shows the entry beside its link, and leaving closes it", async ({ page }) => {
  await link(page, "wraith").hover();
  await expect(heading(page)).toHaveText("Wraith");
  await expect(card(page).locator("[data-field=ac] dd")).toHaveText("6");
  await expect(card(page)).toBeInViewport({ ratio: 1 });
  await page.mouse.move(1270, 5);
  await expect(card(page)).toBeHidden();
});

test("a link to a section shows that section alone", async ({ page }) => {
  await page.goto("exemplars/spells/fireburst/");
  await link(page, "mob").hover();
  await expect(heading(page)).toHaveText("Mobs");
  await expect(card(page).getByRole("heading", { name: "Mythic foes" })).toHaveCount(0);
  await heading(page).getByRole("link").click();
  await expect(page).toHaveURL("exemplars/foes/#mobs");
});

test("the card stays under the pointer, and its dice, rollers and links work", async ({ page }) => {
  await link(page, "wraith").hover();
  await card(page).locator(".stat-block [data-dice]").click();
  await expect(page.getByRole("log")).toContainText(/^Wraith: 1d8.*= [012] damage$/);
  await card(page).locator("[data-name=morale] button").click();
  await expect(card(page).locator(".outcome")).toHaveText(/^(Fights on|Breaks)$/);
  await waitOut(page);
  await expect(card(page).getByRole("link", { name: "Animate Wraith" })).toHaveJSProperty("href", page.url());
});

test("the focus shows it, Down goes in, and Escape closes it for good", async ({ page }) => {
  await tabTo(page, "wraith");
  await expect(heading(page)).toHaveText("Wraith");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("Wraith: 1d8");
  await page.keyboard.press("Escape");
  await expect(link(page, "wraith")).toBeFocused();
  await waitOut(page);
  await expect(card(page)).toBeHidden();
  await expect(page.getByLabel("Dice to roll")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(heading(page)).toHaveText("Animate Skeleton");
});

test("Tab past either end of a preview returns to its link", async ({ page }) => {
  await tabTo(page, "wraith");
  await expect(heading(page)).toHaveText("Wraith");
  await page.keyboard.press("ArrowDown");
  for (let stop = 0; stop < 40 && (await card(page).isVisible()); stop++) await page.keyboard.press("Tab");
  await expect(link(page, "wraith")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(heading(page)).toHaveText("Animate Skeleton");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator("main a:focus")).toHaveAttribute("href", /animate-skeleton/);
});

test("links passed while the code loads do not hide the preview of the last", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/preview.*.js", (route) => released.then(() => route.continue()));
  await tabTo(page, "wraith");
  for (let pass = 0; pass < 20; pass++)
    for (const key of ["Tab", "Shift+Tab"]) await page.keyboard.press(key);
  await page.keyboard.press("Tab");
  release();
  await expect(heading(page)).toHaveText("Animate Skeleton");
});

test("Escape closes a hovered preview, until the pointer comes again", async ({ page }) => {
  await link(page, "wraith").hover();
  await expect(card(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await waitOut(page);
  await expect(card(page)).toBeHidden();
  await page.mouse.move(1270, 5);
  await link(page, "wraith").hover();
  await expect(card(page)).toBeVisible();
});

test("in a list the card leaves the next names free", async ({ page }) => {
  await page.goto("exemplars/spells/#_list");
  const names = page.locator(".list td:first-child a");
  for (const name of [names.nth(0), names.nth(1)]) {
    await name.hover();
    await expect(heading(page)).toHaveText(await name.textContent());
    await expect(card(page)).toBeInViewport({ ratio: 1 });
  }
});

test("a page that does not load gives no card, and no complaint", async ({ page }) => {
  await page.route("**/foes/wraith/", (route) => route.abort());
  const failure = page.waitForEvent("requestfailed");
  await link(page, "wraith").hover();
  await failure;
  await waitOut(page);
  await expect(card(page)).toBeHidden();
  await expect(page.locator(".notice")).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true });

  test("a tap follows the link, and nothing is stuck on coming back", async ({ page }) => {
    await link(page, "wraith").tap();
    await expect(page).toHaveURL("exemplars/foes/wraith/");
    await page.goBack();
    await waitOut(page);
    await expect(card(page)).toBeHidden();
  });

  test("a tap anywhere closes a card that a keyboard opened", async ({ page }) => {
    await tabTo(page, "wraith");
    await expect(card(page)).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(2, 60);
    await waitOut(page);
    await expect(card(page)).toBeHidden();
  });
});
