import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brownbook, expect, ROOT, test as base, writeFiles } from "./support/fixtures.js";
import { host } from "./support/host.js";

const names = (page) => page.locator(".list tbody td:first-child");
const count = (page) => page.locator(".list [role=status]");
const filter = (page, name) => page.locator(`.filters [name=${name}]`);
const sort = (page, name) => page.locator(`[data-sort=${name}]`).click();

const BOOK = `title = "Hoard"
[kinds.relics.fields]
weight = { type = "number", optional = true }
metal = { type = "choice", of = ["tin", "silver", "gold"] }
`;
const relic = (number) => `[[relics]]
title = "Relic ${String(number).padStart(3, "0")}"
metal = "${["gold", "tin", "silver"][number % 3]}"
${number === 2 ? "" : `weight = ${number === 300 ? '"1/8"' : number}`}
`;

const test = base.extend({
  /** The address of a list of 450 entries. */
  relics: async ({ folder }, use) => {
    const relics = Array.from({ length: 450 }, (_, at) => relic(at + 1)).join("");
    writeFiles(folder, { "content/book.toml": BOOK, "content/relics.toml": relics });
    for (const name of ["templates", "theme"])
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    brownbook("build", folder);
    const server = await host({ "/": join(folder, "public") });
    await use(`${server.origin}/relics/`);
    await server.close();
  },
});

test("filters narrow a list together, and one button clears them", async ({ page }) => {
  await page.goto("exemplars/spells/");
  await expect(count(page)).toHaveText("80 in all");
  await filter(page, "school").selectOption("Flames");
  await expect(count(page)).toHaveText("10 of 80");
  await filter(page, "tier").selectOption("Adept");
  await expect(names(page)).toHaveText(["Fireburst", "Shape Flames", "Wall of Fire"]);
  await filter(page, "title").fill("FIRE b");
  await page.keyboard.press("Enter");
  await expect(names(page)).toHaveText(["Fireburst"]);
  await filter(page, "title").fill("<b>");
  await filter(page, "title").fill("nothing");
  await expect(count(page)).toHaveText("0 of 80");
  await page.getByRole("button", { name: "Show all" }).click();
  await expect(names(page)).toHaveCount(80);
  await expect(filter(page, "school")).toHaveValue("");
  await expect(page).toHaveURL("exemplars/spells/");
});

test("the name filter knows aliases", async ({ page }) => {
  await page.goto("north-kingdoms/classes/");
  await filter(page, "title").fill("fighter");
  await expect(names(page)).toHaveText(["Warrior"]);
});

test("the name filter folds letters and apostrophes as search does", async ({ page }) => {
  await page.goto("exemplars/gifts/");
  for (const typed of ["rogue’s", "RØGUES LÜCK"]) {
    await filter(page, "title").fill("no such gift");
    await expect(names(page)).toHaveCount(0);
    await filter(page, "title").fill(typed);
    await expect(names(page)).toHaveText([/^Rogue.s Luck$/]);
  }
});

test("a heading sorts up and then down, and choices sort in their declared order", async ({ page }) => {
  await page.goto("exemplars/spells/?school=Flames");
  const tiers = ["Apprentice", "Adept", "Master", "Archmage"].flatMap((tier, at) => Array(4 - at).fill(tier));
  const [heading, cells] = [page.locator(".list th:nth-child(3)"), page.locator(".list td:nth-child(3)")];
  await sort(page, "tier");
  await expect(cells).toHaveText(tiers);
  await expect(heading).toHaveAttribute("aria-sort", "ascending");
  await page.keyboard.press("Enter");
  await expect(cells).toHaveText(tiers.toReversed());
  await expect(heading).toHaveAttribute("aria-sort", "descending");
});

test("the address holds the view, and opens at the list", async ({ page, context }) => {
  await page.goto("exemplars/spells/");
  await filter(page, "school").selectOption("Flames");
  await filter(page, "tier").selectOption("Adept");
  await sort(page, "title");
  await sort(page, "title");
  await expect(page).toHaveURL("exemplars/spells/?school=Flames&tier=adept&sort-by=-title#_list");
  const expected = ["Wall of Fire", "Shape Flames", "Fireburst"];
  const shared = await context.newPage();
  await shared.goto(page.url());
  await expect(names(shared)).toHaveText(expected);
  await expect(filter(shared, "tier")).toHaveValue("adept");
  await expect(names(shared).first()).toBeInViewport();

  await names(page).getByRole("link", { name: "Fireburst" }).click();
  await expect(page).toHaveURL("exemplars/spells/fireburst/");
  await page.goBack();
  await expect(names(page)).toHaveText(expected);
  await expect(filter(page, "school")).toHaveValue("Flames");
});

test("a typed filter narrows the list, the CSV is what is shown, and Back restores the view", async ({
  page,
}) => {
  await page.goto("exemplars/foes/");
  await filter(page, "title").fill("hd:8+");
  await filter(page, "group").selectOption("Undead");
  await sort(page, "title");
  await expect(names(page)).toHaveText(["Lich", "Revenant"]);
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as CSV" }).click();
  const file = readFileSync(await (await saving).path(), "utf8");
  expect(file.match(/^\ufeff?[\w -]+(?=,(ac|-?\d+),)/gm)).toEqual(["\ufefftitle", "Lich", "Revenant"]);

  await page.locator(".sidebar").getByRole("link", { name: "Reading a foe" }).click();
  await filter(page, "group").selectOption("Mobs");
  await expect(page).toHaveURL(/group=Mobs/);
  await page.goBack();
  await expect(filter(page, "group")).toHaveValue("Undead");
  await expect(names(page)).toHaveText(["Lich", "Revenant"]);

  await expect(page.locator(".list .table")).not.toHaveAttribute("data-more");
  await page.setViewportSize({ width: 375, height: 720 });
  await expect(page.locator(".list .table")).toHaveAttribute("data-more", "More columns");
});

test("an address that names no column or value does no harm", async ({ page }) => {
  await page.goto("exemplars/spells/?sort-by=%3Cimg%3E&school=Cheese&other=1");
  await expect(count(page)).toHaveText("0 of 80");
  await page.getByRole("button", { name: "Show all" }).click();
  await expect(names(page)).toHaveCount(80);
});

test("dice in a filtered row roll under the row's name", async ({ page }) => {
  await page.goto("exemplars/foes/?title=wraith");
  await expect(names(page)).toHaveText(["Wraith"]);
  await page.locator(".list [data-dice]").click();
  await expect(page.getByRole("log")).toContainText(/^Wraith: 1d8.*= [012] damage$/);
});

test("a list whose data does not load says so, keeps its rows, and recovers", async ({ page }) => {
  await page.route("**/_list.json", (route) => route.abort(), { times: 1 });
  await page.goto("exemplars/spells/");
  await filter(page, "school").selectOption("Flames");
  await expect(page.locator(".notice")).toContainText("did not load");
  await expect(names(page)).toHaveCount(80);
  await filter(page, "school").selectOption("Winds");
  await expect(count(page)).toHaveText("10 of 80");
});

test("a long list sorts and filters over all its rows, and shows them in batches", async ({
  page,
  relics,
}) => {
  await page.goto(relics);
  await expect(names(page)).toHaveCount(200);
  await sort(page, "weight");
  await expect(names(page).first()).toHaveText("Relic 300");
  await sort(page, "weight");
  await expect(names(page).first()).toHaveText("Relic 450");
  const more = page.locator(".list-leaves").getByText("More rows");
  await more.click();
  await expect(names(page)).toHaveCount(400);
  await expect(names(page).nth(200).getByRole("link")).toBeFocused();
  await more.click();
  await expect(names(page)).toHaveCount(450);
  // It has no weight.
  await expect(names(page).last()).toHaveText("Relic 002");
  await expect(more).toHaveCount(0);

  await page.goto(`${relics}_3.html`);
  await filter(page, "metal").selectOption("Tin");
  await expect(count(page)).toHaveText("150 of 450");
  await names(page).getByRole("link").first().click();
  await expect(page).toHaveURL(`${relics}relic-001/`);
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a long list turns through its leaves", async ({ page, relics }) => {
    await page.goto(relics);
    await expect(page.locator(".filters")).toBeHidden();
    await expect(count(page)).toHaveText("450 in all");
    for (const [link, first, rows] of [
      ["More rows", "Relic 201", 200],
      ["More rows", "Relic 401", 50],
      ["Earlier rows", "Relic 201", 200],
      ["Earlier rows", "Relic 001", 200],
    ]) {
      await page.locator(".list-leaves").getByText(link).click();
      await expect(names(page).first()).toHaveText(first);
      await expect(names(page)).toHaveCount(rows);
    }
  });
});
