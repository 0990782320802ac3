// Nobody loses a hero.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, brownbook, expect, test, writeFiles } from "./support/fixtures.js";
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
    await control(page, "name").pressSequentially("Half done");
    await page.reload();
    await expect(control(page, "name")).toHaveValue("Half done");
  });

  test("the first stored format opens whole", async ({ page }) => {
    await store(page, SAMPLE);
    await expect(verdict(page)).toHaveText(READY);
    for (const [name, choice] of Object.entries(MAREN)) {
      if (choice === true) await expect(control(page, name)).toBeChecked();
      else if (typeof choice !== "object") await expect(control(page, name)).toHaveValue(String(choice));
      else await expect(titles(page, name)).toHaveText([choice].flat().map(({ title }) => title));
    }
    await expectValues(page, { hp: "11 of 17", ac: "3", fray: "1d10" });
    expect(await stored(page)).toBe(SAMPLE);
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
    const before = JSON.parse(await stored(page));
    await press(page, "Delete");
    await expect(names(page)).toHaveText(["New hero"]);
    await press(page, "Undo");
    await press(page, "Roll Facts at random");
    await expect(control(page, "history")).not.toHaveValue(MAREN.history);
    await press(page, "Undo");
    expect(JSON.parse(await stored(page))).toEqual(before);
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

  test("full storage is reported, changes nothing and still exports", async ({ page }) => {
    await show(page, MAREN);
    const before = await stored(page);
    await page.evaluate(() => {
      for (let size = 1 << 23, text = ""; size >= 1; size /= 2) {
        try {
          localStorage.setItem("ballast", text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {
          // Too much, so half is tried next.
        }
      }
    });
    await control(page, "name").fill("Maren, Warden of the Ford");
    await expect(notice(page)).toContainText("storage is full");
    await expect(control(page, "name")).toHaveValue("Maren");
    await press(page, "Random hero");
    await expect(names(page)).toHaveText(["Maren"]);
    expect(await download(page)).toBe(before);
  });

  test("blocked storage is reported", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await open(page);
    await expect(verdict(page)).toContainText("This browser blocks storage");
    await press(page, "Random hero");
    await expect(notice(page)).toContainText("This browser blocks storage");
    await expect(page.locator("[name=abandon]")).toBeHidden();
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
    expect(JSON.parse(await stored(page)).heroes[0].choices).toEqual({ ...odd, name: "Odd" });
  });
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
  for (const own of ["templates", "theme"]) cpSync(join(ROOT, own), join(folder, own), { recursive: true });
  const server = await host({ "/rules/": join(folder, "public") });
  async function deploy(spells) {
    writeFiles(folder, { "content/book.toml": book, "content/spells.toml": spells });
    brownbook("build", folder);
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
