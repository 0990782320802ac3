// The two sheets follow their books.

import { expect, test } from "./support/fixtures.js";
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
  show,
  stored,
  titles,
  verdict,
} from "./support/heroes.js";

const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const scores = (...numbers) => Object.fromEntries(SCORES.map((name, at) => [name, numbers[at]]));
const gifts = (...names) => entries("gifts", ...names);
const APPRENTICE = "Apprentice of the Art";

/** A hero with no modifier but Charisma's. */
const hero = (title, choices) => ({
  ...scores(10, 10, 10, 10, 10, 16),
  class: entry("classes", title),
  melee_weapon: "One-handed",
  ...choices,
});

async function type(page, values) {
  for (const [name, value] of Object.entries(values)) await control(page, name).fill(String(value));
}

async function select(page, labels) {
  for (const [name, label] of Object.entries(labels)) await control(page, name).selectOption({ label });
}

test.describe("Exemplars & Eidolons", () => {
  test.beforeEach(({ page }) => open(page));

  test("Maren comes out as in the book, and again when she studies magic", async ({ page }) => {
    await type(page, scores(16, 13, 15, 8, 11, 14));
    await select(page, { class: "Warrior" });
    await expect(verdict(page)).toHaveText("Still to choose: Gifts, Gear.");
    await choose(page, "gifts", "Titanic Blow", "Force of Destiny", "Avid Eye");
    await select(page, { melee_weapon: "One-handed", armor: "Medium" });
    await control(page, "shield").check();
    await expectValues(page, { str_mod: "+2", int_mod: "-1", hp: "9 of 9", effort: "0 of 2", ac: "3" });
    await expectValues(page, { melee: "+3", melee_damage: "1d8+2", fray: "1d8", magic_fray: null });
    await expectValues(page, { toughness: "17", evasion: "13", mystic: "14" });
    await expect(verdict(page)).toHaveText(READY);

    await type(page, { level: 3 });
    await choose(page, "later_levels", "Warrior", "Sorcerer");
    await choose(page, "gifts", "Wallbreaker", APPRENTICE);
    await choose(page, "apprentice", "Flames");
    await expectValues(page, { career: "Warrior 2, Sorcerer 1", hp: "17 of 17", effort: "0 of 4", xp: "5" });
    await expectValues(page, { attack_bonus: "+2", mystic: "15", spells_cast: "0 of 2", magic_fray: "1d4" });
    await expect(field(page, "reminders")).toContainText("You cannot cast in ordinary armor");
    await expect(verdict(page)).toHaveText(READY);
  });

  const WORKED = {
    "medium armor, a shield and Dexterity 16 give armor class 2": [
      hero("Warrior", { dexterity: 16, armor: "Medium", shield: true }),
      { ac: "2" },
    ],
    "armor class is never worse than 9": [hero("Sorcerer", { dexterity: 7 }), { ac: "9" }],
    "a score of 6 gives −1": [hero("Rogue", { strength: 6 }), { str_mod: "-1", melee_damage: "1d8-1" }],
    "a level always adds a hit point": [hero("Sorcerer", { constitution: 3, level: 4 }), { hp: "4 of 4" }],
    "a warrior rolls a heavy weapon's whole die": [
      hero("Warrior", { melee_weapon: "Heavy" }),
      { melee_damage: "1d10" },
    ],
    "a rogue's weapon stops at 1d8": [hero("Rogue", { melee_weapon: "Heavy" }), { melee_damage: "1d8" }],
    "a sorcerer's weapons stop at 1d6": [
      hero("Sorcerer", { ranged_weapon: "Ranged" }),
      { melee_damage: "1d6", ranged_damage: "1d6" },
    ],
    "a light weapon takes the better modifier": [
      hero("Rogue", { dexterity: 18, melee_weapon: "Light" }),
      { melee: "+3", melee_damage: "1d6+3" },
    ],
    "enchantments count": [
      hero("Warrior", { melee_magic: 2, armor: "Light", armor_magic: 1 }),
      { melee: "+3", melee_damage: "1d8+2", ac: "6" },
    ],
    "a second class gives its gains, never its starting values": [
      hero("Sorcerer", { level: 4, later_levels: entries("classes", "Rogue", "Warrior", "Sorcerer") }),
      {
        hp: "13 of 13",
        attack_bonus: "+3",
        toughness: "11",
        evasion: "11",
        mystic: "18",
        fray: "1d8",
        magic_fray: "1d4",
        melee_damage: "1d8",
      },
    ],
    "the GM may hold a hero of two classes to the worse weapon limit": [
      hero("Warrior", {
        level: 2,
        later_levels: entries("classes", "Sorcerer"),
        weapon_limit: "Worst class",
      }),
      { melee_damage: "1d6" },
    ],
  };
  for (const [name, [choices, values]] of Object.entries(WORKED))
    test(name, async ({ page }) => {
      await show(page, choices);
      await expectValues(page, values);
    });

  test("a sorcerer level with Constitution 13 adds 3 hit points", async ({ page }) => {
    await show(page, hero("Sorcerer", { constitution: 13 }));
    await expectValues(page, { hp: "5 of 5" });
    await type(page, { level: 2 });
    await expectValues(page, { hp: "8 of 8" });
  });

  test("every level of every class matches the class's table", async ({ page, request }) => {
    const classes = await (await request.get("api/exemplars/classes.json")).json();
    expect(classes.flatMap(({ fields }) => fields.levels)).toHaveLength(30);
    for (const { title, fields } of classes) {
      for (const { level, hp, attack_bonus, effort } of fields.levels) {
        await show(page, hero(title, { level }));
        const xp = String([0, 2, 5, 9, 14, 20, 27, 35, 44, 54][level - 1]);
        await expectValues(page, {
          hp: `${hp} of ${hp}`,
          attack_bonus: `+${attack_bonus}`,
          effort: `0 of ${effort}`,
          xp,
        });
      }
    }
  });

  const times = (count, title) => Array(count).fill(title);
  const CHANGES = [
    ["Warrior", times(2, "Ferocious Effort"), {}, { effort: "0 of 4" }],
    [
      "Warrior",
      ["Natural Gifts"],
      { natural_gift: "Constitution" },
      { con: "18", con_mod: "+3", hp: "11 of 11", toughness: "19" },
    ],
    ["Rogue", ["Unquenchable Vitality"], { level: 3 }, { hp: "18 of 18" }],
    ["Rogue", ["Dodge Blows"], { dexterity: 16, armor: "Light" }, { ac: "1" }],
    ["Warrior", ["Iron Skin"], { shield: true }, { ac: "2" }],
    ["Sorcerer", ["Magical Warding"], {}, { ac: "3" }],
    [
      "Rogue",
      ["Lethal Weaponry"],
      { ranged_weapon: "Hurled" },
      { melee_damage: "1d10", ranged_damage: "1d10", fists_damage: "1d10" },
    ],
    [
      "Sorcerer",
      ["Crushing Fists"],
      { strength: 13 },
      { fists: "+1", fists_damage: "1d12+1", melee_damage: "1d6+1" },
    ],
    ["Warrior", times(1, "Bloody Reaper"), {}, { fray: "1d10" }],
    ["Warrior", times(2, "Bloody Reaper"), {}, { fray: "1d12" }],
    ["Warrior", times(3, "Bloody Reaper"), {}, { fray: "1d20" }],
    ["Rogue", ["Bloody Reaper"], {}, { fray: "1d6" }],
    [
      "Warrior",
      ["Cloud of Steel"],
      {},
      { fray: "1d8ro1", reminders: "Your Fray die reaches any foe in sight." },
    ],
    ["Sorcerer", ["Elemental Mastery"], {}, { magic_fray: "1d6", fray: null }],
    ["Sorcerer", [APPRENTICE, "Extra Energy", "Extra Energy"], {}, { spells_cast: "0 of 4" }],
    ["Warrior", ["Swift to Battle", "Hardy Vigor"], {}, { move: "120", first_aid: "+4" }],
  ];
  for (const [title, taken, choices, values] of CHANGES)
    test(`${taken.join(" and ")}, on a ${title.toLowerCase()}'s sheet`, async ({ page }) => {
      await show(page, hero(title, { gifts: gifts(...taken), ...choices }));
      await expectValues(page, values);
      await expect(problems(page)).toHaveText([]);
    });

  test("each Gift of the Art teaches one tier of one school", async ({ page }) => {
    const taken = gifts(APPRENTICE, APPRENTICE, "Extra Energy", "Adept of the Art");
    const schools = {
      apprentice: entries("schools", "Flames", "Winds"),
      adept: entries("schools", "Flames"),
    };
    await show(page, hero("Sorcerer", { level: 2, gifts: taken, ...schools }));
    expect((await titles(page, "spells").allTextContents()).sort()).toEqual(
      "Cloudbank, Crackling Bolt, Extinguish Fire, Fireburst, Flame Resistance, Fresh Air, Gout of Flame, Leap of Winds, Shape Flames, Smoke Barrier, Wall of Fire".split(
        ", ",
      ),
    );
    await expect(verdict(page)).toHaveText(READY);
  });

  const WARLIKE = ["Wallbreaker", "Drillmaster", "Iron Skin"];
  const ILLEGAL = [
    [
      "Warrior",
      ["Avid Eye", "Pierce Wards"],
      {},
      /Pierce Wards is a sorcerer Gift. Only one of your first three/,
    ],
    [
      "Warrior",
      [...WARLIKE, "Avid Eye", "Spymaster"],
      { level: 3 },
      /Spymaster is a rogue Gift. Level 3 is odd, .* warrior or general/,
    ],
    [
      "Warrior",
      [...WARLIKE, "Avid Eye", "Titanic Blow"],
      { level: 3, later_levels: entries("classes", "Warrior", "Rogue") },
      /Titanic Blow .* rogue or general/,
    ],
    ["Warrior", ["Iron Skin", "Iron Skin"], {}, /Iron Skin can be taken only once/],
    ["Warrior", [...WARLIKE, "Titanic Blow"], {}, /1 more than the 3 allowed/],
    ["Warrior", times(4, "Bloody Reaper"), { level: 2 }, /three times at most/],
    [
      "Sorcerer",
      [APPRENTICE, "Extra Energy", "Adept of the Art"],
      {},
      /needs at least 3 sorcerer Gifts already held/,
    ],
    [
      "Sorcerer",
      [...times(3, "Extra Energy"), "Adept of the Art"],
      { level: 2 },
      /needs Apprentice of the Art first/,
    ],
    ["Sorcerer", ["Mastered Cantrip"], {}, /Mastered Cantrip needs a school/],
    ["Sorcerer", ["Eclectic Arcanist"], {}, /no sorcerer levels/],
    [
      "Sorcerer",
      times(2, APPRENTICE),
      { apprentice: entries("schools", "Space", "Space") },
      /apprentice of Space already/,
    ],
    [
      "Sorcerer",
      [...times(3, APPRENTICE), "Adept of the Art"],
      { level: 2, adept: entries("schools", "Space") },
      /Space must be one of your apprentice schools/,
    ],
    [
      "Sorcerer",
      ["Mastered Cantrip", APPRENTICE],
      { cantrip: entry("spells", "Fireburst") },
      /Fireburst is not an apprentice spell/,
    ],
    ["Warrior", [], { melee_weapon: "Heavy", shield: true }, /needs both hands/],
    ["Warrior", [], { charisma: 9 }, /raise your lowest, the 9, to 16/],
    ["Warrior", [], { fixed_set: true }, /The fixed set is 16, 14, 13, 12, 10, 9/],
    ["Warrior", [], { level: 11 }, /Level must be at most 10/],
  ];
  for (const [title, taken, choices, message] of ILLEGAL)
    test(`an illegal choice is kept and explained: ${message.source}`, async ({ page }) => {
      await show(page, hero(title, { gifts: gifts(...taken), ...choices }));
      await expect(problems(page)).toHaveText([message]);
      await expect(titles(page, "gifts")).toHaveText(taken);
      await expect(verdict(page)).toContainText("Against the rules");
    });

  test("the fixed set fills the scores, and its Roll only rearranges them", async ({ page }) => {
    await control(page, "fixed_set").check();
    await expectValues(page, { str: "16", dex: "14", con: "13", int: "12", wis: "10", cha: "9" });
    await press(page, "Roll Attributes at random");
    const { choices } = JSON.parse(await stored(page)).heroes[0];
    expect(SCORES.map((name) => choices[name]).sort((a, b) => b - a)).toEqual([16, 14, 13, 12, 10, 9]);
  });

  test("random heroes are legal and whole", async ({ page }) => {
    for (let made = 0; made < 25; made++) {
      await press(page, "Random hero");
      await expect(verdict(page)).toHaveText(READY);
    }
    const { heroes } = JSON.parse(await stored(page));
    expect(heroes).toHaveLength(25);
    for (const { choices } of heroes) {
      expect(Math.max(...SCORES.map((name) => choices[name]))).toBeGreaterThanOrEqual(16);
      expect(choices.gifts).toHaveLength(3);
      for (const name of ["name", "history", "ties", "distinction"]) expect(choices[name]).toMatch(/\w+ \w+/);
    }
  });

  test("Gifts and schools rolled for level 10 are legal", async ({ page }) => {
    for (const title of ["Warrior", "Rogue", "Sorcerer"]) {
      await show(page, hero(title, { level: 10 }));
      await press(page, "Roll Gifts at random");
      const magic = page.getByRole("button", { name: "Roll Magic at random" });
      if (await magic.isVisible()) await magic.click();
      await expect(titles(page, "gifts")).toHaveCount(12);
      await expect(verdict(page)).toHaveText(READY);
    }
  });
});

test.describe("North Kingdoms", () => {
  const BOOK = "north-kingdoms";
  const character = (ancestry, title, choices) => ({
    ...scores(10, 12, 12, 12, 12, 12),
    ancestry: entry("ancestries", ancestry),
    class: entry("classes", title),
    silver: 24,
    ...choices,
  });
  test.beforeEach(({ page }) => open(page, BOOK));

  test("Edric comes out as in the book", async ({ page }) => {
    await type(page, { ...scores(16, 13, 14, 10, 11, 8), silver: 12 });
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
    await expect(page.getByLabel("Damage bonus")).toHaveValue("4");
    await expect(page.getByLabel("Weapon die")).toHaveValue("8");
  });

  const WORKED = {
    "a dwarf is hardy": [
      character("Dwarf", "Warrior", { constitution: 15 }),
      { con: "16", con_mod: "+3", dex: "11", hp: "11 of 11" },
    ],
    "a halfling is small and spirited": [
      character("Halfling", "Rogue"),
      { hp: "4 of 4", on_saves: "+2", backstab: "1d6" },
    ],
    "a man may raise a score": [character("Man", "Rogue", { raised: "DEX" }), { dex: "13", ac: "11" }],
    "a wizard in mail fights at −4": [
      character("Man", "Wizard", { armor: entry("armor", "Chainmail Shirt"), silver: 100 }),
      { melee: "-4", ac: "14", purse: "0" },
    ],
    "a bow adds half of STR, and Mighty": [
      character("Man", "Wildling", { strength: 18, ranged_weapon: entry("weapons", "Bow") }),
      { ranged: "+1", ranged_damage: "1d6+3", purse: "16" },
    ],
  };
  for (const [name, [choices, values]] of Object.entries(WORKED))
    test(name, async ({ page }) => {
      await show(page, choices, BOOK);
      await expectValues(page, values);
      await expect(problems(page)).toHaveText([]);
    });

  const ILLEGAL = [
    [character("Elf", "Ranger"), /Elf requires 12 or more in every score/],
    [character("Dwarf", "Warrior", { constitution: 14, wisdom: 15 }), /Dwarf requires CON highest/],
    [character("Halfling", "Wizard"), /Wizard is not open to this ancestry/],
    [character("Halfling", "Dwarf Crafter"), /needs the Dwarf ancestry/],
    [
      character("Halfling", "Rogue", { melee_weapon: entry("weapons", "Longsword") }),
      /Longsword is too large/,
    ],
    [character("Man", "Rogue", { armor: entry("armor", "Leathers") }), /costs 25 silver/],
    [character("Man", "Wizard", { spells: entries("spells", "Bolt", "Sleep") }), /1 more than the 1 allowed/],
  ];
  for (const [choices, message] of ILLEGAL)
    test(`an illegal choice is explained: ${message.source}`, async ({ page }) => {
      await show(page, choices, BOOK);
      await expect(problems(page)).toHaveText([message]);
    });

  test("random characters are legal and whole", async ({ page }) => {
    for (let made = 0; made < 25; made++) {
      await press(page, "Random character");
      await expect(verdict(page)).toHaveText(READY);
    }
    expect(JSON.parse(await stored(page, BOOK)).heroes).toHaveLength(25);
  });
});
