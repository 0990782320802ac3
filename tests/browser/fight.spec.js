import { readFileSync } from "node:fs";
import { join } from "node:path";
import { amountOf } from "../../theme/js/screen/fields.js";
import { figuresIn, isNamed } from "../../theme/js/screen/figures.js";
import { buildProject, expect, expectAccessible, test } from "./support/fixtures.js";
import { press, ready } from "./support/heroes.js";
import { host } from "./support/host.js";
import {
  KEY,
  SCREEN,
  card,
  change,
  counts,
  creature,
  named,
  notice,
  openWith,
  pinFrom,
  sample,
  titles,
  undo,
} from "./support/screen.js";
import { preview } from "./support/search.js";

const height = (page) => page.evaluate(() => document.documentElement.scrollHeight);
const unfold = (page, name) => page.locator(".fight summary", { hasText: name }).press("Enter");
const sum = (texts) => texts.reduce((sum, text) => sum + Number(text), 0);

async function addMember(page, name, numbers) {
  await page.locator(".party-fold form").getByLabel("Name").fill(name);
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${numbers}\n`);
}

test("a count starts from the number or the dice that a value starts with", () => {
  for (const [value, number, dice] of [
    ["136 (16d10 + 48)", 136, "16d10 + 48"],
    ["2d6+1", undefined, "2d6+1"],
    ["d8 (claws)", undefined, "d8"],
    ["1,200 gp", 1200],
    ["1,5 m", 1.5],
    ["1/4 (50 XP)", 0.25],
    ["12/12", 12],
    ["4+1", 4],
    ["−2", -2],
    ["30ft.", 30],
    ["5x5 squares", 5],
  ])
    expect(amountOf(value), value).toEqual({ number, dice });
});

test("a hero's numbers are read as people type them, and found by name", () => {
  const wanted = [
    { label: "AC", value: -1 },
    { label: "HP", value: 12 },
  ];
  for (const typed of [
    "AC -1, HP 12",
    "AC:−1 HP=12",
    "-1 AC; 12 HP",
    " AC-1 / HP 12/20 ",
    "-1 AC 12 HP",
    "ＡＣ －１，HP １２",
  ])
    expect(figuresIn(typed), typed).toEqual(wanted);
  expect(figuresIn("16")).toEqual([{ label: "", value: 16 }]);
  expect(isNamed({ label: "Armor class" }, ["Hero's AC"])).toBe(true);
  expect(isNamed({ label: "ac" }, ["armor_class"])).toBe(true);
  expect(isNamed({ label: "Hit points" }, ["target_ac", "To hit"])).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test("fifteen foes take 8 taps to set up, 30 for three rounds, and 1,500 pixels", async ({ page }) => {
    let taps = 0;
    const tap = (control) => (taps++, control.tap());
    const foes = { Skeleton: 6, Soldier: 5, Wraith: 4 };
    await page.goto(SCREEN);
    await unfold(page, "Party");
    const party = { Ash: 3, Brin: 6, Cole: 9 };
    for (const [name, ac] of Object.entries(party)) await addMember(page, name, `AC ${ac}, HP 8`);
    await unfold(page, "Party");

    await tap(page.locator(".tool-search"));
    for (const [title, count] of Object.entries(foes)) {
      await page.keyboard.type(title);
      await expect(preview(page).locator(".excerpt-title")).toHaveText(title);
      await tap(preview(page).getByLabel("How many"));
      await page.keyboard.type(`${count}`);
      await tap(named(preview(page), "Pin"));
      await expect(notice(page)).toContainText(`${title} × ${count} is pinned.`);
    }
    await tap(named(page, "Close"));
    expect(taps).toBeLessThanOrEqual(8);
    await expect(page.locator(".is-brief .creature")).toHaveCount(15);
    await expect(card(page, "Wraith").getByText("A bodiless spirit")).toBeHidden();

    // Each round has the heroes' blows, and then how many of each sort still stand.
    // prettier-ignore
    const rounds = [
      [[["-1", "Skeleton 1", "Skeleton 2"], ["-2", "Wraith 1"], ["-1", "Soldier 1"]], [4, 4, 4]],
      [[["-1", "Skeleton 3", "Soldier 2", "Soldier 3"], ["-4", "Wraith 2"]], [3, 2, 3]],
      [[["+1", "Wraith 1"], ["0", "Wraith 3", "Skeleton 4"]], [2, 2, 2]],
    ];
    taps = 0;
    for (const [at, [blows, standing]] of rounds.entries()) {
      await expect(page.locator(".fight-bar")).toContainText(`Round ${at + 1}`);
      for (const [typed, ...names] of blows) {
        for (const name of names) await tap(creature(page, name));
        await page.keyboard.type(typed);
      }
      const [hero, ac] = Object.entries(party)[at];
      await tap(named(page, `Target ${hero}: AC ${ac}`));
      for (const [sort, title] of Object.keys(foes).entries()) {
        await tap(named(page, `Roll × ${standing[sort]}: The foe attacks, ${title}`));
        const volley = card(page, title).locator(".volley");
        await expect(volley.locator(".working:has(.outcome)")).toHaveText(
          Array(standing[sort]).fill(new RegExp(`\\+ ${ac} = `)),
        );
        const damage = await volley.locator(".working:not(:has(.outcome)) .total").allTextContents();
        const parts = [
          damage.length > 0 && `Hit × ${damage.length}`,
          damage.length < standing[sort] && `Miss × ${standing[sort] - damage.length}`,
          damage.length > 0 && `${sum(damage)} damage`,
        ];
        await expect(volley.locator("summary")).toHaveText(parts.filter(Boolean).join(" · "));
      }
      expect(await height(page)).toBeLessThanOrEqual(1500);
      await tap(named(page, "Next round"));
    }
    expect(taps).toBeLessThanOrEqual(30);

    // A phone's number keys may have no minus.
    await creature(page, "Wraith 4").tap();
    await named(page, "Lower").tap();
    await page.keyboard.type("2");
    await expectAccessible(page);
    await page.reload();
    await expect(counts(page, "Wraith")).toHaveText(["2", "-1", "0", "1"]);
    await expect(page.locator(".fight-bar")).toContainText("Round 4");
    await named(page, "Full text of Wraith").tap();
    await expect(card(page, "Wraith").getByText("A bodiless spirit")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

test("the stored sample of version 2 opens whole, and so does its link", async ({ page }) => {
  async function expectCrypt() {
    await expect(titles(page)).toHaveText(["Wraith", "Thug", "Lich", "Torch"]);
    await expect(page.locator(".creature b")).toHaveText(["2", "0", "5", "6"]);
    await expect(card(page, "Wraith").locator(".creature-marks > *")).toHaveText([
      "1 morale×",
      "1 on the stairs×",
      "3 Attack bonus 9",
    ]);
    await expect(card(page, "Wraith").getByLabel("Hero's AC")).toHaveValue("3");
    await expect(card(page, "Wraith").getByLabel("Attacks", { exact: true })).toHaveValue("2");
    await expect(page.getByRole("textbox", { name: "Text of Torch" })).toHaveValue(
      "Lit at the gate.\nOne spare.",
    );
    await expect(page.locator(".fight-bar")).toContainText("Round 2");
    await expect(page.locator(".turn-order button")).toHaveText(["Ash 2", "Wraith 4"]);
    await expect(page.locator(".turn-order [aria-pressed=true]")).toHaveText("Wraith 4");
  }
  await openWith(page, sample("pins-2"));
  await expect(titles(page)).toHaveText(["Fireburst"]);
  await page.getByLabel("Screen", { exact: true }).selectOption("The crypt");
  await expectCrypt();
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(sample("pins-2"));
  await named(page, "morale").click();
  await expect(page.locator(".preview")).toContainText("Morale runs from 2");
  await expect(named(page, "on the stairs")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(named(page, "morale")).toBeFocused();

  await named(page, "Share").click();
  const link = await page.getByLabel("Link to this screen").inputValue();
  await page.evaluate(() => localStorage.clear());
  for (const message of ["Added 4 to your pins.", "You have these pins already."]) {
    await page.goto(link);
    await expectCrypt();
    await named(page, "Add it to mine").click();
    await expect(notice(page)).toHaveText(message);
    await expect(page.locator(".screens option:checked")).toHaveText("The crypt");
    await expectCrypt();
  }
});

test("every change is made by keyboard, outlives a reload, and is one step for Undo", async ({ page }) => {
  const stored = () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)).pins, KEY);
  const key = (name) => named(page, name).press("Enter");
  const type = (text) => page.keyboard.type(text);
  const into = async (label, text) => (await page.getByLabel(label, { exact: true }).focus(), type(text));
  const choose = (name) => creature(page, name).press("Space");
  const steps = [
    async () => (await key("New screen"), type("Bridge\n")),
    async () => {
      await page.goto("exemplars/foes/wraith/");
      await into("How many, as a number or dice", "1d1+1\n");
      await expect(notice(page)).toContainText("1d1+1 gave 2. Wraith × 2 is pinned to Bridge.");
      await page.goto(SCREEN);
    },
    () => key("Add another Wraith"),
    async () => (await choose("Wraith 1"), change(page, "Wraith 2", "+12")),
    async () => (await choose("Wraith 2"), into("Tag", "<b>hexed\n")),
    async () => (await choose("Wraith 3"), key("Remove")),
    async () => (await page.getByLabel("Hero's AC").selectText(), type("-2")),
    async () => (
      await key("Full text of Wraith"),
      page.getByLabel("Counter of Wraith").selectOption("Morale")
    ),
    () => change(page, "Wraith 1", "-3"),
    () => key("Note"),
    () => into("Text of Note", "The rope frays."),
    () => page.getByLabel("Counter of Note").selectOption("Count"),
    () => key("Move Note earlier"),
    async () => (await unfold(page, "Party"), addMember(page, "Ash", "4")),
    () => key("Target Ash: 4"),
    async () => (await unfold(page, "Order of turns"), key("Roll the order")),
    async () => (await page.getByLabel("Place of Ash in the order").selectText(), type("99")),
    () => key("Next turn"),
    () => key("Next round"),
    async () => {
      await key("Roll × 2: Morale check, Wraith");
      await key("Dice");
      await key("Pin this result");
    },
    async () => (await key("Rename"), type("Ford\n")),
    () => key("Delete"),
  ];
  await openWith(page, sample("pins-1"));
  await key("Clear");
  const states = [await stored()];
  for (const step of steps) {
    await step();
    await expect.poll(stored, String(step)).not.toEqual(states.at(-1));
    states.push(await stored());
  }
  await page.reload();
  await undo(page);
  await expect(titles(page)).toHaveText(["Note", "Wraith", "Wraith × 2: Morale check"]);
  await expect(counts(page, "Wraith")).toHaveText(["7", "10"]);
  await expect(card(page, "Wraith").locator(".creature-marks")).toHaveText("2 <b>hexed×");
  await expect(card(page, "Wraith").getByLabel("Hero's AC")).toHaveValue("4");
  await expect(page.getByRole("textbox", { name: "Text of Wraith" })).toHaveValue(/^(Breaks|Fights on) × \d/);
  await expect(page.locator(".turn-order [aria-pressed=true]")).toHaveText("Ash 99");
  await expectAccessible(page);
  for (const state of states.slice(0, -2).reverse()) {
    await page.keyboard.press("Control+z");
    await expect.poll(stored).toEqual(state);
  }
});

test("saved heroes join the party, and their numbers follow their sheets", async ({ page }) => {
  const builder = "_brownbook/heroes/exemplars/";
  await page.goto(builder);
  await ready(page);
  await press(page, "Random hero");
  await pinFrom(page, "exemplars/foes/thug/");
  await page.goto(SCREEN);
  await unfold(page, "Party");
  await named(page, "Take saved heroes").click();
  const numbers = page.locator(".party button");
  await expect(numbers).toHaveText([/^Hit points \d+$/, /^Armor class -?\d$/]);
  await numbers.last().click();
  await expect(page.getByLabel("Hero's AC")).toHaveValue(
    (await numbers.last().textContent()).split(" ").at(-1),
  );
  await page.goto(builder);
  await ready(page);
  await page.getByRole("spinbutton", { name: "Hit points", exact: true }).fill("1");
  await page.goto(SCREEN);
  await expect(numbers.first()).toHaveText("Hit points 1");
});

test("foes whose attacks are prose roll them against a target, and count any field", async ({
  page,
  folder,
}) => {
  const text = `+++\ngrit = "9 (2d1 + 3)"\nguard = 13\nluck = "3d1"\nhue = "green"\n+++\n# Toad\n
It croaks.\n\n## Actions\n\n**Frenzy.** It uses Tongue twice.\n\n**Hop.** It leaves.\n
**Tongue.** +4 to hit, for 2d1 harm and 1d1 slime.\n`;
  const out = buildProject(folder, {
    "content/book.toml": `[dice]\ncheck = "3d1"\n[kinds.beasts]\ncounter = "grit"\n[kinds.beasts.fields]
grit = { type = "text" }\nguard = { type = "integer" }\nluck = { type = "dice" }\nhue = { type = "text" }\n`,
    "content/beasts/toad.md": text,
  });
  expect(readFileSync(join(out, "beasts/toad/index.html"), "utf8")).toContain("data-check");
  const server = await host({ "/rules/": out });
  await page.goto(`${server.origin}/rules/beasts/toad/`);
  for (const [typed, message] of [
    ["0", "Type a whole number from 1 to 200"],
    ["some", "expected dice or a number"],
    [" 3 ", "Toad × 3 is pinned."],
  ]) {
    await page.getByLabel("How many").fill(typed);
    await page.keyboard.press("Enter");
    await expect(notice(page)).toContainText(message);
  }
  await page.getByRole("link", { name: "Open the GM screen" }).click();
  await expect(page.locator(".excerpt > p:visible")).toHaveText([/^Frenzy/, /Tongue\. \+4 to hit/]);
  await expect(counts(page, "Toad")).toHaveText(["9", "9", "9"]);
  await change(page, "Toad 2", "-9");
  for (const [target, summary] of [
    ["", "Toad 1: 7 → 2, 1 · Toad 3: 7 → 2, 1"],
    ["7", "Hit × 2 · 4 (2d1) · 2 (1d1)"],
    ["8", "Miss × 2"],
  ]) {
    await page.getByRole("spinbutton", { name: "Target" }).fill(target);
    await named(page, "Roll × 2: Tongue, Toad").click();
    await expect(page.locator(".volley summary")).toHaveText(summary);
  }
  await named(page, "Full text of Toad").click();
  const chooser = page.getByLabel("Counter of Toad");
  await expect(chooser.locator("option")).toHaveText(["None", "Grit", "Guard", "Luck"]);
  await chooser.selectOption("Luck");
  await expect(counts(page, "Toad")).toHaveText(["3", "3", "3"]);
  await chooser.selectOption("Grit");
  await expect(counts(page, "Toad")).toHaveText(["9", "0", "9"]);
  await named(page, "Roll 2d1 + 3").click();
  await expect(counts(page, "Toad")).toHaveText(["5", "5", "5"]);
  await server.close();
});
