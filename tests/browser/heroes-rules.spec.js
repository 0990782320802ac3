// One character of each book, made as a player would. tests/suite/sheets/ checks the rest of the rules.

import { expect, test } from "./support/fixtures.js";
import {
  READY,
  choose,
  control,
  expectValues,
  field,
  open,
  press,
  problems,
  ready,
  stored,
  titles,
  verdict,
} from "./support/heroes.js";

const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const scores = (...numbers) => Object.fromEntries(SCORES.map((name, at) => [name, numbers[at]]));
const APPRENTICE = "Apprentice of the Art";

async function type(page, values) {
  for (const [name, value] of Object.entries(values)) await control(page, name).fill(String(value));
}

async function select(page, labels) {
  for (const [name, label] of Object.entries(labels)) await control(page, name).selectOption({ label });
}

/** Adds two random characters to the one that is there. */
async function expectRandomToBeReady(page, button, book) {
  for (const count of [2, 3]) {
    await press(page, button);
    await expect(verdict(page)).toHaveText(READY);
    expect(JSON.parse(await stored(page, book)).heroes).toHaveLength(count);
  }
}

test("Maren comes out as in the book, studies magic, and is told when she breaks the rules", async ({
  page,
}) => {
  await open(page);
  await type(page, scores(16, 13, 15, 8, 11, 14));
  await select(page, { class: "Warrior" });
  await expect(verdict(page)).toHaveText("Still to choose: Facts, Gifts, Gear, Name and appearance.");
  await choose(page, "gifts", "Titanic Blow", "Force of Destiny", "Avid Eye");
  await select(page, { melee_weapon: "One-handed", armor: "Medium" });
  await control(page, "shield").check();
  await type(page, { name: "Maren", history: "I held a ford.", ties: "I have kin.", distinction: "I sing." });
  await expectValues(page, { str_mod: "+2", int_mod: "-1", hp: "9 of 9", effort: "0 of 2", ac: "3" });
  await expectValues(page, { melee: "+3", melee_damage: "1d8+2", fray: "1d8", magic_fray: null });
  await expectValues(page, { toughness: "17", evasion: "13", mystic: "14" });
  await expect(verdict(page)).toHaveText(READY);

  await type(page, { level: 3 });
  await page.getByLabel("Class of each later level, level 3").selectOption({ label: "Sorcerer" });
  await choose(page, "gifts", "Wallbreaker", APPRENTICE);
  await choose(page, "apprentice", "Flames");
  await expectValues(page, { career: "Warrior 2, Sorcerer 1", hp: "17 of 17", effort: "0 of 4", xp: "5" });
  await expectValues(page, { attack_bonus: "+2", mystic: "15", spells_cast: "0 of 2", magic_fray: "1d4" });
  await expect(field(page, "reminders")).toContainText("You cannot cast in ordinary armor");
  await expect(verdict(page)).toHaveText(READY);

  await type(page, { level: 2 });
  await expect(problems(page)).toContainText(["1 more than the 4 allowed"]);
  await expect(titles(page, "gifts")).toHaveCount(5);
  await expect(verdict(page)).toContainText("Against the rules");
  await type(page, { level: 31 });
  await expect(problems(page)).toContainText(["Level must be at most 30"]);

  await expectRandomToBeReady(page, "Random hero", "exemplars");
});

test("Edric comes out as in the book", async ({ page }) => {
  await open(page, "north-kingdoms");
  await type(page, { ...scores(16, 13, 14, 10, 11, 8), silver: 12, name: "Edric" });
  await type(page, { skills: "Athletics, Smithy", languages: "Common, Elvish" });
  await select(page, {
    ancestry: "Man",
    class: "Warrior",
    melee_weapon: "Longsword",
    armor: "Chainmail Shirt",
  });
  await choose(page, "chosen_feats", "Guard");
  await expectValues(page, { melee: "+3", ranged: "+2" });
  await choose(page, "specialties", "Longsword");
  await expectValues(page, { hp: "9 of 9", melee: "+4", melee_damage: "1d8+4", ac: "16", purse: "12" });
  await expectValues(page, { favored_save: "15", favored_save_kind: "toughness", other_saves: "16" });
  await expect(verdict(page)).toHaveText(READY);
  await press(page, "Roll Melee, +4");
  await expect(page.locator(".hero").getByLabel("Damage bonus")).toHaveValue("4");
  await expect(page.locator(".hero").getByLabel("Weapon die")).toHaveValue("8");

  await expectRandomToBeReady(page, "Random character", "north-kingdoms");
});

test("a new level asks only for what is new, and one Undo takes it back", async ({ page }) => {
  await page.goto("wilderness/creating-a-character/");
  await page.getByRole("link", { name: "Fill in a sheet as you read" }).click();
  await ready(page);
  await type(page, { ...scores(12, 12, 12, 12, 12, 12), level: 2 });
  await select(page, { class: "Fighter" });
  for (const level of [1, 2]) await page.getByLabel(`Hit points rolled, level ${level}`).fill("5");
  await press(page, "Random character");
  await expect(verdict(page)).toHaveText(READY);
  await expect(page.locator("[name=hero] option")).toHaveCount(1);
  await press(page, "Lower Hit points");
  const before = await stored(page, "wilderness");

  await press(page, "Level up");
  await page.reload();
  const asked = page.locator(".hero :is(input, select, textarea):visible");
  await expect(asked).toHaveCount(2);
  await page.getByLabel("Hit points rolled, level 3").fill("6");
  await page.getByLabel("Advance, level 3").selectOption("+2 skill points");
  await expect(verdict(page)).toHaveText("Still to choose: Skills.");
  await press(page, "Roll Skills at random");
  await expect(asked).toHaveCount(4);
  await expect(page.locator(".level-footer dd")).toContainText(["13 → 19", "14 → 13"]);
  await press(page, "Finish the level");
  await expectValues(page, { hp: "18 of 19", attack_bonus: "+3" });
  await expect(verdict(page)).toHaveText(READY);

  await press(page, "Undo");
  expect(JSON.parse(await stored(page, "wilderness"))).toEqual(JSON.parse(before));
  await press(page, "Random character");
  await expect(page.locator("[name=hero] option")).toHaveCount(2);
  await expect(control(page, "level")).toHaveValue("2");
});
