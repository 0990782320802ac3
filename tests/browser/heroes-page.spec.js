// Building, playing and printing, by mouse and by keyboard.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, expect, expectAccessible, test } from "./support/fixtures.js";
import {
  READY,
  choose,
  control,
  entries,
  entry,
  expectValues,
  field,
  open,
  press,
  problems,
  ready,
  show,
  titles,
  verdict,
} from "./support/heroes.js";

const MAREN = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/stored/heroes-1.json"))).heroes[0].choices;
const lastRoll = (page) => page.getByRole("log").locator(".roll").last();

test.beforeEach(({ page }) => open(page));

test("a save rolls with the hero's score, and a Fact does not slip into the next", async ({ page }) => {
  await show(page, MAREN);
  await press(page, "Play");
  await press(page, "Roll Toughness, 18");
  const roller = page.getByRole("group", { name: "Saving throw: Toughness" });
  await press(page, "Roll Toughness, 18");
  await expect(roller.locator(".outcome")).toHaveText(/Saved|Failed/);
  await expect(lastRoll(page)).toContainText("Saving throw: Toughness");
  await roller.getByLabel("Penalty").fill("9");
  await roller.getByLabel("A Fact applies").check();
  await expect(roller.locator(".chances dd")).toHaveText(["65%", "35%"]);
  await press(page, "Roll Mystic, 15");
  await expect(page.locator(".hero .chances dd")).toHaveText(["30%", "70%"]);
  await press(page, "Close the roller");
  await expect(page.getByRole("button", { name: "Roll Mystic, 15" })).toBeFocused();
  await press(page, "Dice");
  await page.getByRole("button", { name: /again/i }).click();
  await expect(page.getByRole("log").locator(".roll")).toHaveText([/Toughness/, /Toughness/]);
});

test("a check and an attack roll with the hero's numbers", async ({ page }) => {
  await show(page, MAREN);
  await press(page, "Roll INT, 8");
  await expect(page.locator(".hero .chances dd")).toHaveText(["40%", "60%"]);
  await press(page, "Roll Melee, +4");
  const roller = page.getByRole("group", { name: "Attack: Melee" });
  await expect(roller.locator(".chances dd")).toHaveText(["55%", "45%"]);
  await expect(roller.locator("[name=weapon]")).toHaveValue("1d8");
  await expect(roller.getByLabel("Target's AC")).toBeFocused();
  await expect(roller.locator(".outcome")).toHaveCount(0);
  await roller.getByLabel("Target's AC").fill("2");
  await page.keyboard.press("Enter");
  await expect(roller.locator(".outcome")).toHaveText(/Hit|Miss/);
});

test("damage and the Fray die are read on the damage table", async ({ page }) => {
  await show(page, { ...MAREN, gifts: entries("gifts", "Cloud of Steel") });
  for (const [name, dice, points] of [
    ["Melee damage", "1d8+2", /^[124]\b/],
    ["Fray die", "1d8, reroll a 1 once", /^[012]\b/],
  ]) {
    await press(page, `Roll ${name}, ${dice}`);
    await expect(lastRoll(page)).toContainText(`${name}: ${dice}`);
    await expect(lastRoll(page).locator(".total")).toHaveText(points);
  }
});

test("counters keep hit points, Effort and Wealth through a reload", async ({ page }) => {
  await show(page, MAREN);
  await press(page, "Play");
  for (const name of ["Lower Hit points", "Lower Hit points", "Raise Effort committed"])
    await press(page, name);
  await control(page, "wealth").fill("7");
  await page.keyboard.press("Enter");
  await page.reload();
  await ready(page);
  await expectValues(page, { hp: "9 of 17", effort: "2 of 4", wealth: "7" });
  await expect(control(page, "hp")).toHaveValue("9");
  await expect(control(page, "strength")).toBeHidden();
  await expect(page.locator(".hero h2:visible").nth(1)).toHaveText("Statistics");
});

test("the picker gives the reason against an option, and still offers it", async ({ page }) => {
  await show(page, {
    ...MAREN,
    level: 1,
    hp: 9,
    later_levels: [],
    apprentice: [],
    gifts: entries("gifts", "Avid Eye"),
  });
  await press(page, "Gifts: Choose 2 more…");
  const option = page.locator(".picker-options button:visible");
  for (const typed of ["rogue’s luck", "rogues luck", "røgue's luck"]) {
    await page.getByLabel("Filter").fill(typed);
    await expect(option).toHaveText([/^Rogue.s Luck/]);
  }
  await page.getByLabel("Filter").fill("spymaster");
  await expect(option).toHaveText([/Spymaster is a rogue Gift. Only one of your first three/]);
  await option.click();
  await expect(page.locator(".picker [role=status]")).toHaveText("2 of 3 chosen");
  await press(page, "Done");
  await expect(problems(page)).toHaveCount(1);
  await press(page, "Remove Avid Eye");
  await expect(problems(page)).toHaveCount(0);
  await choose(page, "gifts", "Iron Skin");
  await expect(titles(page, "gifts")).toHaveText(["Iron Skin", "Spymaster"]);
});

test("the verdict leads from play to the step at fault, where moving a Gift mends it", async ({ page }) => {
  await show(page, { ...MAREN, gifts: [0, 1, 2, 4, 3].map((at) => MAREN.gifts[at]) });
  await press(page, "Play");
  await verdict(page).getByRole("button", { name: "Gifts" }).click();
  await expect(page.getByRole("heading", { name: "Gifts" })).toBeFocused();
  await press(page, "Move Bloody Reaper up");
  await expect(page.getByRole("button", { name: "Move Bloody Reaper up" })).toBeFocused();
  await expect(verdict(page)).toHaveText(READY);
});

test("a hero is built and played by keyboard alone", async ({ page }) => {
  async function reach(target, ...keys) {
    for (
      let tabs = 0;
      tabs < 120 && !(await target.evaluate((own) => own === document.activeElement));
      tabs++
    )
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    for (const key of keys) await page.keyboard.press(key);
  }
  await reach(control(page, "fixed_set"), "Space");
  await reach(control(page, "class"), "W");
  await reach(field(page, "gifts").getByRole("button"), "Enter");
  await expect(page.locator(".picker")).toBeVisible();
  await reach(page.getByLabel("Filter"));
  for (const words of ["iron skin", "wallbr"]) {
    await page.keyboard.type(words);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.type("titanic");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(titles(page, "gifts")).toHaveText(["Iron Skin", "Wallbreaker", "Titanic Blow"]);
  await expect(field(page, "gifts").locator("> button")).toBeFocused();
  await reach(control(page, "melee_weapon"), "H");
  await reach(control(page, "name"), "A", "d", "a");
  await reach(page.getByRole("button", { name: "Take this hero to the table" }), "Enter");
  await reach(page.getByRole("button", { name: "Lower Hit points" }), "Enter", "Enter");
  await reach(page.getByRole("button", { name: "Roll Melee, +3" }), "Enter");
  await expect(page.locator(".hero").getByLabel("Target's AC")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(lastRoll(page)).toContainText(/Hit|Miss/);
  await expectValues(page, { name: "Ada", hp: "7 of 9", ac: "2" });
});

async function expectOnePage(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual(["/MediaBox [0 0 396 612]"]);
}

test("a hero whose short lists print with their summaries fits one booklet page", async ({ page }) => {
  await show(page, { ...MAREN, level: 4, gifts: [...MAREN.gifts, entry("gifts", "Lethal Weaponry")] });
  await expectOnePage(page);
});

test("a level-10 sorcerer with the most spells prints on one booklet page", async ({ page, request }) => {
  const schools = (await (await request.get("api/exemplars/schools.json")).json()).map(({ title }) =>
    entry("schools", title),
  );
  const gifts = entries(
    "gifts",
    ...Array(8).fill("Apprentice of the Art"),
    ...Array(4).fill("Adept of the Art"),
  );
  const later_facts = "I broke the siege of the river forts, and their captains remember it.\n"
    .repeat(9)
    .trim();
  const sorcerer = { class: entry("classes", "Sorcerer"), level: 10, later_levels: [], later_facts };
  await show(page, { ...MAREN, ...sorcerer, gifts, apprentice: schools, adept: schools.slice(0, 4) });
  await expect(verdict(page)).toHaveText(READY);
  await expect(titles(page, "spells")).toHaveCount(44);
  await expectOnePage(page);
  await expect(control(page, "strength")).toBeVisible();
});

for (const [width, colorScheme] of [
  [375, "dark"],
  [1280, "light"],
])
  test(`the page is accessible and fits at ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    async function check() {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
    await show(page, { ...MAREN, melee_weapon: "Heavy", gifts: MAREN.gifts.slice(1) });
    await check();
    await press(page, "Gifts: Choose 1 more…");
    await check();
    await press(page, "Done");
    await press(page, "Play");
    await press(page, "Roll Toughness, 18");
    await page.locator(".hero .roller button").click();
    await expect(page.locator(".hero .outcome")).toBeVisible();
    await check();
    await press(page, "Level up");
    await check();
    await open(page, "north-kingdoms");
    await press(page, "Random character");
    await check();
  });
