// Nobody loses a hero.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  ROOT,
  blockStorage,
  buildProject,
  expect,
  expectAccessible,
  fillStorage,
  test,
} from "./support/fixtures.js";
import {
  READY,
  choose,
  control,
  expectValues,
  field,
  fileOf,
  keyOf,
  notice,
  open,
  press,
  ready,
  show,
  stored,
  titles,
  verdict,
} from "./support/heroes.js";
import { host } from "./support/host.js";

const SAMPLE = readFileSync(join(ROOT, "tests/fixtures/stored/heroes-1.json"), "utf8");
const MAREN = JSON.parse(SAMPLE).heroes[0].choices;
const names = (page) => page.locator("[name=hero] option");
const heroesIn = (text) => JSON.parse(text).heroes;
const strays = (page) => page.locator(".strays");
const undo = (page) => press(page, "Undo the last step");

async function upload(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: "party.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function download(page, button = "Export") {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path(), "utf8");
}

async function store(page, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [keyOf("exemplars"), text]);
  await page.reload();
  await ready(page);
}

test.describe("in the browser", () => {
  test.beforeEach(({ page }) => open(page));

  test("each keystroke outlives a reload", async ({ page }) => {
    await show(page, MAREN);
    for (const [name, text] of Object.entries({
      name: "Half done",
      later_facts: "More",
      strength: "9",
      hp: "2",
    })) {
      await control(page, name).selectText();
      await page.keyboard.type(text);
      await page.reload();
      await expect(control(page, name)).toHaveValue(text);
    }
  });

  test("a counter that is emptied digit by digit keeps its count", async ({ page }) => {
    await show(page, MAREN);
    for (const key of ["End", "Backspace", "Backspace"]) await control(page, "hp").press(key);
    await expect(control(page, "hp")).toHaveValue("");
    await page.reload();
    await expect(control(page, "hp")).toHaveValue("11");
  });

  test("the browser is asked to keep the heroes", async ({ page }) => {
    await page.evaluate(() => (navigator.storage.persist = async () => (document.title = "asked")));
    await press(page, "Random hero");
    await expect(page).toHaveTitle("asked");
  });

  test("the input for a file is in the document while it is open", async ({ page }) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
    expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
    await chooser.element().dispatchEvent("cancel");
    await expect(page.locator("input[type=file]")).toHaveCount(0);
  });

  test("a file that names its game opens whole", async ({ page }) => {
    const sample = readFileSync(join(ROOT, "tests/fixtures/stored/heroes-1-game.json"), "utf8");
    await upload(page, sample);
    await expect(names(page)).toHaveText(["Tobin"]);
    expect(heroesIn(await stored(page))).toEqual(heroesIn(sample));
  });

  test("the first stored format opens whole", async ({ page }) => {
    await store(page, SAMPLE);
    await expect(verdict(page)).toHaveText(READY);
    for (const [name, choice] of Object.entries(MAREN)) {
      if (name === "later_levels") await expectValues(page, { later_levels: "Warrior, Sorcerer" });
      else if (choice === true) await expect(control(page, name)).toBeChecked();
      else if (typeof choice !== "object") await expect(control(page, name)).toHaveValue(String(choice));
      else await expect(titles(page, name)).toHaveText([choice].flat().map(({ title }) => title));
    }
    await expectValues(page, { hp: "11 of 17", ac: "3", fray: "1d10" });
    expect(await stored(page)).toBe(SAMPLE);
  });

  test("a hero who was stored in the middle of a level opens there", async ({ page }) => {
    await store(page, readFileSync(join(ROOT, "tests/fixtures/stored/heroes-1-levels.json"), "utf8"));
    await expect(page.getByRole("heading", { name: "Sefa, level 3" })).toBeVisible();
    await expect(verdict(page)).toHaveText("Still to choose: Gifts.");
    await expectValues(page, { career: "Warrior 1, Rogue 2" });
    await press(page, "Cancel");
    await expectValues(page, { career: "Rogue 2" });
    await expect(field(page, "gifts").locator("li")).toHaveText([/Avid/, /Still to choose/, /Spy/, /Trap/]);
  });

  test("an export brings every hero to an empty browser, and importing twice adds nothing", async ({
    page,
  }) => {
    await show(page, MAREN);
    await press(page, "Random hero");
    const [before, file] = [await stored(page), await download(page)];
    await page.evaluate(() => localStorage.clear());
    await open(page);
    await upload(page, file);
    await expect(control(page, "name")).toHaveValue("Maren");
    await upload(page, file);
    await expect(notice(page)).toContainText("already");
    expect(await stored(page)).toBe(before);
  });

  test("an older export never overwrites the hero", async ({ page }) => {
    await store(page, SAMPLE);
    await control(page, "name").fill("Maren the Bold");
    await upload(page, SAMPLE);
    await expect(names(page)).toHaveText(["Maren the Bold", "Maren"]);
  });

  test("a deletion and a Roll can be undone", async ({ page }) => {
    await show(page, MAREN);
    const before = heroesIn(await stored(page));
    await press(page, "Delete");
    await expect(names(page)).toHaveText(["New hero"]);
    await press(page, "Undo");
    await press(page, "Roll Facts at random");
    await expect(control(page, "history")).not.toHaveValue(MAREN.history);
    await press(page, "Undo");
    expect(heroesIn(await stored(page))).toEqual(before);
  });

  test("a double click deletes one hero, and each deletion comes back to its place", async ({ page }) => {
    const party = ["Ash", "Bryn", "Cato"].map((name) => ({ id: name, choices: { name } }));
    await store(page, JSON.stringify(fileOf(party)));
    await page.getByRole("button", { name: "Delete" }).dblclick();
    await expect(names(page)).toHaveText(["Ash", "Bryn"]);
    await page.locator("[name=hero]").selectOption("Ash");
    await press(page, "Delete");
    await page.reload();
    await undo(page);
    await expect(control(page, "name")).toHaveValue("Ash");
    await press(page, "Undo");
    expect(heroesIn(await stored(page))).toEqual(party);
  });

  test("a double click removes one Gift, which comes back", async ({ page }) => {
    await show(page, MAREN);
    await page.getByRole("button", { name: "Remove Force of Destiny" }).dblclick();
    await expect(titles(page, "gifts")).toHaveCount(4);
    await press(page, "Undo");
    expect(heroesIn(await stored(page))[0].choices).toEqual(MAREN);
  });

  test("typed text comes back from under two Rolls", async ({ page }) => {
    await control(page, "history").fill("Mine");
    for (const name of ["Roll Facts at random", "Roll Facts at random"]) await press(page, name);
    for (let left = 2; left > 0 && (await control(page, "history").inputValue()) !== "Mine"; left--)
      await undo(page);
    expect(heroesIn(await stored(page))[0].choices).toEqual({ history: "Mine" });
  });

  test("Undo takes back a Roll, and nothing that was typed since in any tab", async ({ page, context }) => {
    await show(page, MAREN);
    await press(page, "Roll Gear at random");
    await press(page, "Roll Facts at random");
    await control(page, "possessions").fill("A rope");
    const other = await context.newPage();
    await open(other);
    await control(other, "ties").fill("None left.");
    await expect(control(page, "ties")).toHaveValue("None left.");
    await undo(page);
    await expect(notice(page)).toContainText("What you changed since is kept.");
    await expect(control(page, "history")).toHaveValue(MAREN.history);
    await press(page, "Put back the earlier values");
    await expect(control(page, "ties")).toHaveValue(MAREN.ties);
    await undo(page);
    await undo(page);
    expect(heroesIn(await stored(page))[0].choices).toEqual({
      ...MAREN,
      possessions: "A rope",
      ties: "None left.",
    });
  });

  test("two tabs keep each other's changes", async ({ page, context }) => {
    await show(page, MAREN);
    const other = await context.newPage();
    await open(other);
    await press(page, "Lower Hit points");
    await control(other, "ties").fill("None left.");
    await expect(control(page, "ties")).toHaveValue("None left.");
    await press(other, "New");
    await control(other, "name").fill("Tobin");
    await expect(names(page)).toHaveText(["Maren", "Tobin"]);
    await press(page, "Lower Hit points");
    expect(JSON.parse(await stored(page)).heroes.map((hero) => hero.choices)).toEqual([
      { ...MAREN, hp: 9, ties: "None left." },
      { name: "Tobin" },
    ]);
  });

  test("what full storage refuses outlives a reload, exports, and is stored once there is room", async ({
    page,
    context,
  }) => {
    await show(page, MAREN);
    await fillStorage(page);
    const name = "Maren, Warden of the Ford";
    await control(page, "name").fill(name);
    await expect(notice(page)).toContainText("storage is full");
    await page.reload();
    await expect(control(page, "name")).toHaveValue(name);
    await expect(verdict(page)).toContainText("storage is full");
    expect(heroesIn(await download(page))[0].choices).toEqual({ ...MAREN, name });

    const other = await context.newPage();
    await open(other);
    await other.evaluate(() => localStorage.removeItem("ballast"));
    await control(other, "ties").fill("None left.");
    await expect(control(page, "ties")).toHaveValue("None left.");
    await press(page, "Lower Hit points");
    await expect(verdict(page)).toHaveText(READY);
    expect(heroesIn(await stored(page))[0].choices).toEqual({ ...MAREN, name, ties: "None left.", hp: 10 });
  });

  test("with storage blocked a hero is kept on the page, which asks before it closes", async ({ page }) => {
    await blockStorage(page);
    await open(page);
    await expect(verdict(page)).toContainText("This browser blocks storage");
    await expect(page.locator("[name=abandon]")).toBeHidden();
    await control(page, "name").click();
    await page.keyboard.type("Ash");
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    expect(heroesIn(await download(page))[0].choices).toEqual({ name: "Ash" });
  });

  test("a bad or newer file is refused, and changes nothing", async ({ page }) => {
    await show(page, MAREN);
    const before = await stored(page);
    for (const [file, message] of [
      [SAMPLE.slice(0, 200), "is not valid JSON"],
      ["[]", "does not hold heroes"],
      [JSON.stringify({ ...fileOf([]), version: 2 }), "version"],
      [JSON.stringify(fileOf([], "north-kingdoms")), "is for another book"],
      [JSON.stringify(fileOf([{ id: "a", choices: {} }, { id: "b" }])), "is damaged"],
    ]) {
      await upload(page, file);
      await expect(notice(page)).toHaveText(new RegExp(`party.json .*${message}.*Nothing was changed`));
      expect(await stored(page)).toBe(before);
    }
  });

  test("a stored list that cannot be read is never written over, and can be rescued", async ({ page }) => {
    const newer = JSON.stringify({ ...JSON.parse(SAMPLE), version: 2 });
    await store(page, newer);
    await expect(verdict(page)).toContainText("version");
    await press(page, "Random hero");
    expect(await stored(page)).toBe(newer);
    expect(await download(page, "Export that list and start afresh")).toBe(newer);
    await press(page, "Random hero");
    await expect(verdict(page)).toHaveText(READY);

    await page.reload();
    await expect(strays(page)).toContainText("kept aside");
    await expectAccessible(page);
    expect(await download(page, "Save it as a file")).toBe(newer);
    await press(page, "Delete it…");
    await press(page, "Delete it for good");
    await expect(strays(page)).toBeHidden();
    await expect(verdict(page)).toHaveText(READY);
  });

  test("a list that cannot be read stays in place when there is no room to set it aside", async ({
    page,
  }) => {
    await store(page, SAMPLE.slice(0, 200));
    await fillStorage(page);
    await press(page, "Export that list and start afresh");
    await expect(notice(page)).toContainText("no room");
    expect(await stored(page)).toBe(SAMPLE.slice(0, 200));
  });

  test("imported markup stays text", async ({ page }) => {
    const markup = "<img src=x><b>{{ 7 * 7 }}</b>";
    const choices = { ...MAREN, name: markup, possessions: markup, gifts: [{ id: markup, title: markup }] };
    await upload(page, JSON.stringify(fileOf([{ id: markup, choices }])));
    await press(page, "Play");
    await expectValues(page, { name: markup, possessions: markup });
    await expect(titles(page, "gifts")).toHaveText([markup]);
    await expect(names(page)).toHaveText([markup]);
    await expect(page.locator("main img")).toHaveCount(0);
  });

  test("choices that do not fit the sheet are kept", async ({ page }) => {
    const odd = {
      level: "high",
      class: 7,
      gifts: "many",
      strength: [1],
      armor: "Mithril",
      retired: { at: 9 },
    };
    await show(page, odd);
    await control(page, "name").fill("Odd");
    await expect(control(page, "armor")).toHaveValue("Mithril");
    await expect(page.locator(".leftovers p")).toHaveText(['retired {"at":9}']);
    expect(JSON.parse(await stored(page)).heroes[0].choices).toEqual({ ...odd, name: "Odd" });
  });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test("a double tap deletes one hero", async ({ page }) => {
    await open(page);
    await store(
      page,
      JSON.stringify(fileOf(["Ash", "Bryn"].map((name) => ({ id: name, choices: { name } })))),
    );
    // Some screens count each tap as a first click.
    await page.getByRole("button", { name: "Delete" }).evaluate((button) => {
      const taps = [1, 1].map((detail) => new MouseEvent("click", { detail }));
      taps.forEach((tap) => button.dispatchEvent(tap));
    });
    await expect(names(page)).toHaveText(["Ash"]);
  });
});

/** A one-book site whose sheet has a name and a spell. */
const gameOf = (folder, title, spells) =>
  buildProject(join(folder, title), {
    "content/book.toml": `title = "${title}"
[kinds.spells]
[sheet.steps.magic.fields]
name = { type = "text" }
spell = { type = "ref", kind = "spells" }`,
    "content/spells.toml": spells.map((spell) => `[[spells]]\ntitle = "${spell}"\n`).join(""),
  });

test("a file from another game is refused, though both books have the id `book`", async ({
  page,
  folder,
}) => {
  const server = await host({
    "/delve/": gameOf(folder, "Delve", ["Spark", "Ward"]),
    "/stars/": gameOf(folder, "Stars", ["Spark", "Ward"]),
  });
  await open(page, "book", `${server.origin}/delve/`);
  await control(page, "name").fill("Ash");
  const file = await download(page);
  await open(page, "book", `${server.origin}/stars/`);
  await upload(page, file);
  await expect(notice(page)).toContainText("party.json is for another book, “Delve”. Nothing was changed.");
  await expect(names(page)).toHaveText(["New character"]);
  await press(page, "It is for this one");
  await expect(names(page)).toHaveText(["Ash"]);
  await server.close();
});

test("a site that moves offers its heroes once, and no other game's", async ({ page, folder }) => {
  const sites = {
    "/old/": gameOf(folder, "Delve", ["Spark", "Ward"]),
    "/gone/": gameOf(folder, "Stars", ["Warp"]),
    "/twin/": gameOf(folder, "Twin", ["Spark", "Ward"]),
  };
  const server = await host(sites);
  for (const [path, name] of Object.entries({ "/old/": "Ash", "/gone/": "Zed", "/twin/": "Pollux" })) {
    await open(page, "book", server.origin + path);
    await control(page, "name").fill(name);
  }
  sites["/v2/"] = sites["/old/"];
  for (const path of ["/old/", "/gone/"]) delete sites[path];
  await open(page, "book", `${server.origin}/v2/`);
  await expect(strays(page).locator("p")).toHaveText([/^Ash, saved at .*\/old\/ /]);
  await expectAccessible(page);
  await press(page, "Bring them here");
  await control(page, "name").fill("Ash the Bold");
  await page.reload({ waitUntil: "networkidle" });
  await expect(names(page)).toHaveText(["Ash the Bold"]);
  await expect(strays(page)).toBeHidden();
  await server.close();
});

test("after a redeployment, a renamed entry is followed and a removed one is kept and marked", async ({
  page,
  folder,
}) => {
  const book = `title = "Delve"
[kinds.spells.fields]
power = { type = "integer" }
[sheet.steps.magic.fields]
name = { type = "text" }
favorite = { type = "ref", kind = "spells" }
spells = { type = "ref", kind = "spells", many = true, count = 2 }
power = { label = "Power", value = "spells | map(attribute='power') | sum" }`;
  const spell = (title, power, more = "") => `[[spells]]\ntitle = "${title}"\npower = ${power}\n${more}\n`;
  const server = await host({ "/rules/": join(folder, "public") });
  async function deploy(spells) {
    buildProject(folder, { "content/book.toml": book, "content/spells.toml": spells });
    await open(page, "book", `${server.origin}/rules/`);
  }
  const first = spell("Spark", 1) + spell("Ward", 2);
  await deploy(first);
  await control(page, "favorite").selectOption({ label: "Ward" });
  await choose(page, "spells", "Spark", "Ward");

  await deploy(spell("Gust", 8) + spell("Ember", 4, 'aliases = ["Spark"]'));
  await expect(titles(page, "spells")).toHaveText(["Ember", "Ward"]);
  await expect(field(page, "spells").locator("li").last()).toContainText("no longer in the book");
  await expect(field(page, "favorite")).toContainText("no longer in the book");
  await expectValues(page, { power: "4" });
  await control(page, "name").fill("Ash");

  await deploy(first);
  await expectValues(page, { name: "Ash", power: "3" });
  await expect(verdict(page)).toHaveText(READY);
  await server.close();
});
