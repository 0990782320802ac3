import { brownbook, expect, ROOT, test } from "./support/fixtures.js";

const log = (page) => page.getByRole("log");
const newest = (page) => log(page).locator(".roll").last();
const tray = (page) => page.getByRole("complementary", { name: "Dice tray" });
const typed = (page) => page.getByLabel("Dice to roll");
const openTray = (page) => page.getByRole("button", { name: "Dice", exact: true }).click();
const roller = (page, name) => page.locator(`.roller[data-name=${name}]`);
const chances = (form) => form.locator(".chances dd");
const lines = (form) => form.locator(".roller-result > *");

const rolled = (dice, seed, book) =>
  JSON.parse(brownbook("roll", dice, ...(book ? [ROOT, "--book", book] : []), "--seed", `${seed}`, "--json"));

const known = new Map();

/** The first seed on which the dice show this total. */
function seedFor(dice, total) {
  const totals = known.get(dice) ?? known.set(dice, []).get(dice);
  while (!totals.includes(total)) totals.push(rolled(dice, totals.length).total);
  return totals.indexOf(total);
}

/** The next rolls take these seeds. Any further ones count up from 1,000. */
const load = (page, ...seeds) => page.evaluate((seeds) => void (window.seeds = seeds), seeds.map(String));

async function set(form, inputs) {
  for (const [name, value] of Object.entries(inputs)) {
    const control = form.locator(`[name=${name}]`);
    if (value === true) await control.check();
    else if (value.label) await control.selectOption(value);
    else await control.fill(`${value}`);
  }
}

/** Presses Roll, with each `[dice, total]` bound to come up in turn. */
async function roll(form, ...throws) {
  await load(form.page(), ...throws.map((wanted) => seedFor(...wanted)));
  await form.getByRole("button", { name: "Roll", exact: true }).click();
}

test.describe("dice in the text", () => {
  test("roll on a click, Enter or Space, and each roll is logged", async ({ page }) => {
    await page.goto("exemplars/foes/");
    const dice = page.locator("p [data-dice='2d6']").first();
    await load(page, ...[7, 12, 2].map((total) => seedFor("2d6", total)));
    await dice.click();
    await expect(log(page).locator(".total")).toHaveText(["7"]);
    await expect(dice).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(newest(page).locator(".working")).toHaveText("6 6 = 12");
    await page.keyboard.press("Space");
    await expect(log(page).locator(".total")).toHaveText(["7", "12", "2"]);
    await page.keyboard.press("Escape");
    await expect(typed(page)).toBeHidden();
  });

  test("a reading shows where the modifier went, and the same faces can be read straight", async ({
    page,
  }) => {
    await page.goto("exemplars/combat/");
    await load(page, seedFor("2d8", 16));
    await page.locator("[data-dice='2d8+2']").click();
    const [working, straight] = [
      newest(page).locator(".working"),
      page.getByRole("button", { name: "Straight" }),
    ];
    await expect(working).toHaveText(/^(8\+2 → 4 8 → 2|8 → 2 8\+2 → 4)\s+= 6 damage$/);
    await straight.click();
    await expect(working).toHaveText("8 8 + 2 = 18");
    await expect(straight).toHaveAttribute("aria-pressed", "true");
    await straight.click();
    await expect(working).toContainText("= 6 damage");
  });

  test("dice per level ask for the level once, and it can be changed", async ({ page }) => {
    await page.goto("exemplars/spells/fireburst/");
    const [dice, level] = [page.locator("[data-per]").first(), page.getByLabel("Caster level")];
    await dice.click();
    await expect(level).toBeFocused();
    await expect(log(page)).toBeEmpty();
    await load(page, 5);
    await page.keyboard.type("5\n");
    await expect(newest(page)).toContainText("Fireburst: 1d6, caster level 5");
    await expect(newest(page).locator(".die")).toHaveCount(5);
    await expect(newest(page).locator(".total")).toHaveText(`${rolled("damage(5d6)", 5, "exemplars").total}`);

    // This one has a die for every two levels.
    await page.goto("exemplars/spells/wall-of-fire/");
    await page.locator("[data-every='2']").first().click();
    await expect(newest(page).locator(".die")).toHaveCount(2);
    await level.fill("8");
    await level.press("Enter");
    await expect(newest(page).locator(".die")).toHaveCount(4);
    await level.fill("1");
    await level.press("Enter");
    await expect(page.locator(".notice")).toHaveText("There are no dice to roll at caster level 1.");

    // The box shows though its level gives no dice, and what it holds counts without being submitted.
    await page.reload();
    await page.locator("[data-every='2']").first().click();
    await level.fill("4");
    await page.locator("[data-every='2']").first().click();
    await expect(newest(page).locator(".die")).toHaveCount(2);
    await level.fill("6");
    await newest(page).getByRole("button", { name: "Again" }).click();
    await expect(newest(page).locator(".die")).toHaveCount(3);
    await openTray(page);
    await expect(typed(page)).toBeFocused();
  });

  test("each module is fetched on first need, and only once", async ({ page }) => {
    const modules = [];
    page.on("request", (request) => modules.push(...(request.url().match(/\w+(?=-bg\.\w+\.wasm)/) ?? [])));
    await page.goto("exemplars/creating-a-hero/", { waitUntil: "networkidle" });
    await openTray(page);
    await expect(typed(page)).toBeFocused();
    expect(modules).toEqual([]);
    await page.locator("p [data-dice]").first().click();
    await expect(log(page).locator(".roll")).toHaveCount(1);
    expect(modules).toEqual(["dice"]);
    await roll(roller(page, "attributes"));
    await expect(log(page).locator(".roll")).toHaveCount(2);
    expect(modules).toEqual(["dice", "formula"]);
  });

  test("a module that does not load is reported, and tried again", async ({ page }) => {
    await page.route(/dice-bg/, (route) => route.abort(), { times: 1 });
    await page.goto("exemplars/foes/wraith/");
    await page.locator(".stat-block [data-dice]").click();
    await expect(page.locator(".notice")).toContainText("did not load");
    await page.locator(".stat-block [data-dice]").click();
    await expect(newest(page)).toContainText("Wraith: 1d8");
  });
});

test.describe("the tray", () => {
  test("a seed gives the same dice as on the command line", async ({ page }) => {
    await page.goto("exemplars/combat/");
    await openTray(page);
    const expressions = ["d20", "4d6kh3", "6d6!", "4dF", "d66", "(1d4)d6+2", "8d6ro1", "{d6,d10}kh1", "d%"]
      .concat(["count(5d10>=8)", "2d6 × 1,000", "damage(3d8+2)"])
      .map((dice, at) => [dice, at % 2 ? at : 2n ** 64n - BigInt(at + 1)]);
    for (const [at, [dice, seed]] of expressions.entries()) {
      const expected = rolled(dice, seed, dice.startsWith("damage") && "exemplars");
      await load(page, seed);
      await typed(page).fill(dice);
      await page.keyboard.press("Enter");
      await expect(log(page).locator(".roll")).toHaveCount(at + 1);
      await expect(newest(page).locator(".total"), dice).toHaveText(`${expected.total}`);
      const values = await newest(page)
        .locator(".die")
        .evaluateAll((all) => all.map((die) => +[...die.childNodes].find((node) => node.data).data));
      const drawn = expected.working.filter(Number.isInteger).map((at) => expected.dice[at].value);
      expect(values, dice).toEqual(drawn);
    }
  });

  test("a refusal is explained, and what was typed stays text", async ({ page }) => {
    await page.goto("exemplars/combat/");
    await openTray(page);
    await typed(page).fill("5d10>=8");
    await page.keyboard.press("Enter");
    await expect(newest(page).locator(".problem code")).toHaveText(["sum(5d10) >= 8", "count(5d10 >= 8)"]);
    for (const text of ["d1!", "99999999d6", "2d", "<img src=x>"]) {
      await typed(page).fill(text);
      await page.keyboard.press("Enter");
      await expect(newest(page).locator(".roll-head")).toHaveText(text);
      await expect(newest(page).locator(".problem")).toBeInViewport();
    }
    await expect(tray(page).locator("img")).toHaveCount(0);
  });

  test("Again rolls anew, and the history lasts from page to page and book to book", async ({ page }) => {
    await page.goto("exemplars/foes/wraith/");
    await load(page, seedFor("d8", 1), seedFor("d8", 8), seedFor("d8", 3));
    await page.locator(".stat-block [data-dice]").click();
    await page.getByRole("button", { name: "Again" }).press("Enter");
    await expect(log(page).locator(".total")).toHaveText(["0", "2"]);
    await expect(newest(page).getByRole("button", { name: "Again" })).toBeFocused();

    await page.goto("wilderness/travel/");
    await openTray(page);
    await expect(page.locator(".tray-earlier .roll > :last-child")).toHaveText([
      "[1 → 0] = 0 damage",
      "[8 → 2] = 2 damage",
    ]);
    await load(page, seedFor("d8", 3));
    await page.getByRole("button", { name: "Again" }).first().click();
    await expect(newest(page).locator(".working")).toHaveText("3 → 1 = 1 damage");
    await page.getByRole("button", { name: "Close the dice tray" }).click();
    await expect(page.getByRole("button", { name: "Dice", exact: true })).toBeFocused();
  });

  test("on a laptop it lies clear of the page", async ({ page }) => {
    await page.goto("exemplars/combat/");
    await openTray(page);
    await expect(typed(page)).toBeVisible();
    const { x, width } = await tray(page).boundingBox();
    expect(x + width).toBeLessThanOrEqual((await page.locator(".sheet").boundingBox()).x);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true });

    const clearance = async (page, element) => {
      const { y, height } = await element.boundingBox();
      return (await tray(page).boundingBox()).y - (y + height);
    };

    test("it never covers the tapped dice as it grows, nor the end of the page", async ({ page }) => {
      await page.goto("exemplars/combat/");
      const dice = page.locator("[data-dice='2d8+2']");
      await dice.evaluate((button) => button.scrollIntoView({ block: "end" }));
      await dice.tap();
      for (const rolls of [1, 2, 3, 4]) {
        await expect(log(page).locator(".roll")).toHaveCount(rolls);
        expect(await clearance(page, dice)).toBeGreaterThanOrEqual(0);
        await expect(dice).toBeInViewport();
        await expect(newest(page).locator(".total")).toBeInViewport({ ratio: 1 });
        await newest(page).getByRole("button", { name: "Again" }).tap();
      }
      await expect(log(page).locator(".roll")).toHaveCount(5);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      expect(await clearance(page, page.locator(".turn"))).toBeGreaterThanOrEqual(0);
    });

    test("a die is one tap, with no keyboard", async ({ page }) => {
      await page.goto("exemplars/combat/");
      await page.getByRole("button", { name: "Dice", exact: true }).tap();
      await expect(typed(page)).toBeVisible();
      await expect(typed(page)).not.toBeFocused();
      await load(page, seedFor("d20", 20));
      await tray(page).getByRole("button", { name: "d20" }).tap();
      await expect(newest(page).locator(".total")).toHaveText("20");
    });
  });
});

test.describe("a roll table", () => {
  test("highlights its row, and rolls the dice in it", async ({ page }) => {
    await page.goto("wilderness/encounters/");
    await load(page, seedFor("d12", 1), seedFor("2d12", 15), seedFor("d12", 2));
    await page.locator("th [data-dice]").first().click();
    await expect(page.locator("tr.is-rolled")).toHaveText("12d12 wolves");
    await expect(newest(page).locator(".result")).toHaveText("1 → 15 (2d12) wolves");
    await page.getByRole("button", { name: "Again" }).click();
    await expect(page.locator(".is-rolled td:first-child")).toHaveText(["2"]);
  });

  test("sends the roll on to the tables that a result links to", async ({ page }) => {
    await page.goto("wilderness/encounters/");
    await load(page, seedFor("d12", 4), seedFor("d6", 1), seedFor("d4", 2), seedFor("d8", 7));
    await page.locator("th [data-dice]").first().click();
    await expect(newest(page).locator(".result .result")).toHaveText([
      /^Settlement ruler: 1 → A council/,
      /^Settlement prosperity: 2 → Poor/,
      /^Settlement issue: 7 → A monster/,
    ]);
  });

  test("rolls a whole row, or one column", async ({ page }) => {
    await page.goto("exemplars/starting-a-campaign/");
    const table = page.getByRole("group", { name: "Major conflicts" });
    const headings = await table.locator("th").allTextContents();
    const cells = await table.locator("tbody tr:nth-child(3) td").allTextContents();
    const named = cells.map((cell, at) => `${headings[at]}: ${cell}`);
    await load(page, seedFor("d8", 3), seedFor("d8", 3));
    await table.getByRole("button").nth(0).click();
    await expect(newest(page).locator(".result")).toHaveText(`3 → ${named.slice(1).join(" · ")}`);
    await table.getByRole("button").nth(2).click();
    await expect(newest(page).locator(".result")).toHaveText(`3 → ${named[2]}`);
    await expect(table.locator(".is-rolled")).toHaveText([cells[2]]);
  });
});

/**
 * Each is a page, a roller, inputs, the chances that follow, what the dice show, and the lines of the result.
 * There is one for each way of showing a result. tests/suite/rollers.rs checks the games' other rollers.
 */
// prettier-ignore
const ROLLERS = [
  ["exemplars/checks-and-saves", "check", { score: 10, fact: true, penalty: 2 }, ["60%", "40%"], [["d20", 12]], ["12 <= 10 + 4 - 2 = 12 · Success"]],
  ["exemplars/checks-and-saves", "check", { score: 18, fact: true }, ["95%", "5%"], [["d20", 20]], [/Failure on a natural 20$/]],
  ["exemplars/combat", "attack", { target_ac: 9, weapon: { label: "Heavy (1d10)" } }, ["65%", "35%"], [["d20", 8], ["d10", 8]], [/= 20 · Hit$/, "8+2 → 4 = 4 damage"]],
  ["exemplars/combat", "damage", { dice: "1d10", bonus: 1 }, ["40%", "40%", "20%"], [["d10", 5]], ["5+1 → 2 = 2 damage"]],
  ["exemplars/foes", "morale", { morale: 7 }, ["58.3%", "41.7%"], [["2d6", 8]], [/Breaks$/, /leaves the fight/]],
  ["exemplars/foes/wraith", "foe_attack", {}, ["45%", "55%"], [["d20", 12], ["d8", 8]], ["12 + 3 + 5 = 20 · Hit", "8 → 2 = 2 damage"]],
  ["north-kingdoms/combat", "attack", { ac: 30 }, ["5%", "0%", "90%", "5%"], [["d20", 20], ["d8!", 11]], [/Critical hit on a natural 20$/, /^8 \+ 8 3 .*= 19 damage$/]],
  ["north-kingdoms/combat", "attack", { ac: 0, sides: { label: "d4" }, bonus: -3 }, ["5%", "90%", "0%", "5%"], [["d20", 8], ["d4", 1]], ["8 + 1 + 0 = 9 >= 0 · Hit", "1 - 3 = 0 damage (raised from -2)"]],
  ["north-kingdoms/wounds-and-hazards", "wounds", { hp: -8 }, [], [["d6", 3]], ["3 = 3", /bleeding/, "Permanent loss 2 CON"]],
  ["wilderness/encounters", "encounter", {}, ["33.3%", "66.7%"], [["d6", 2], ["d12", 1], ["2d12", 15]], ["2 = 2 · Encounter", "1 → 15 (2d12) wolves"]],
  ["wilderness/settlements", "settlement", {}, [], [["d6", 1], ["d4", 2], ["d8", 7]], [/^Ruler: 1 → A council/, /^Prosperity: 2 → Poor/, /^Issue: 7 → A monster/]],
];

test.describe("a roller", () => {
  for (const [path, name, inputs, odds, throws, result] of ROLLERS)
    test(`${name} in ${path} applies its rule to a ${throws[0][1]}`, async ({ page }) => {
      await page.goto(`${path}/`);
      const form = roller(page, name);
      await set(form, inputs);
      await expect(chances(form)).toHaveText(odds);
      await roll(form, ...throws);
      await expect(lines(form)).toHaveText(result);
      await expect(newest(page)).toContainText(await lines(form).first().textContent());
    });

  for (const [path, name, scoresOf] of [
    ["exemplars/creating-a-hero", "attributes", (ranked) => [16, ...ranked.slice(0, 5)]],
    ["north-kingdoms/creating-a-character", "abilities", (ranked) => ranked],
    ["wilderness/creating-a-character", "abilities", (_, totals) => totals],
  ])
    test(`${path} makes its scores from six rolls with none over 15`, async ({ page }) => {
      await page.goto(`${path}/`);
      const form = roller(page, name);
      let totals = [];
      // The seeds count up, so this ends on the same roll each time.
      for (let rolls = 1; totals.length === 0 || Math.max(...totals) > 15; rolls++) {
        await roll(form);
        await expect(log(page).locator(".roll")).toHaveCount(rolls);
        totals = (await form.locator(".total").allTextContents()).map(Number);
      }
      await expect(form.locator(".die.dropped")).toHaveCount(6);
      const scores = scoresOf(
        totals.toSorted((a, b) => b - a),
        totals,
      );
      await expect(lines(form).nth(6)).toHaveText(`Scores ${scores.join(" ")}`);
    });

  test("a table's highlight follows it, and Again refuses what Roll refuses", async ({ page }) => {
    await page.goto("wilderness/settlements/");
    await load(page, seedFor("d6", 5));
    await page.locator("th [data-dice]").first().click();
    await expect(page.locator(".is-rolled td:first-child")).toHaveText(["5"]);
    await roll(roller(page, "settlement"), ["d6", 1], ["d4", 2], ["d8", 7]);
    await expect(page.locator(".is-rolled td:first-child")).toHaveText(["1", "2", "7"]);

    await page.goto("exemplars/checks-and-saves/");
    await roll(roller(page, "check"));
    await expect(log(page).locator(".roll")).toHaveCount(1);
    await set(roller(page, "check"), { score: 99 });
    await openTray(page);
    await newest(page).getByRole("button", { name: "Again" }).click();
    await expect(page.locator(".notice")).toHaveText(/^Attribute score: .*18/);
    await expect(log(page).locator(".roll")).toHaveCount(1);
  });

  test("a foe with several attacks rolls each", async ({ page }) => {
    await page.goto("exemplars/foes/wraith/");
    const form = roller(page, "foe_attack");
    await set(form, { attacks: 3 });
    await page.keyboard.press("Enter");
    await expect(form.locator(".outcome")).toHaveCount(3);
  });

  test("the campaign starter draws one conflict, four different local ones and an antagonist", async ({
    page,
  }) => {
    await page.goto("exemplars/starting-a-campaign/");
    await page.route("**/starting-a-campaign/", (route) => route.abort());
    const form = roller(page, "campaign");
    await roll(form);
    await expect(lines(form)).toHaveText([
      /^Major conflict: \w+/,
      /^Local conflicts: \w+/,
      /^Antagonist: \w+/,
    ]);
    const drawn = await form.locator(".result .result").allTextContents();
    const cells = await page.getByRole("group", { name: "Local conflicts" }).locator("td").allTextContents();
    expect(new Set(drawn).size).toBe(4);
    for (const result of drawn) expect(cells).toContain(result.replace(/^.*?: /, ""));
  });

  test("a calculator answers as its inputs change", async ({ page }) => {
    await page.goto("wilderness/travel/");
    const travel = roller(page, "travel");
    for (const [inputs, miles] of [
      [{}, ["12", "24"]],
      [{ con: 15, road: true }, ["30", "60"]],
      [{ going: { label: "Mountains, swamp or very bad weather" } }, ["7.5", "15"]],
      [{ searching: true }, ["7.5", "10"]],
    ]) {
      await set(travel, inputs);
      await expect(travel.locator(".cell")).toHaveText(miles);
    }
    await page.goto("north-kingdoms/advancement/");
    await set(roller(page, "experience"), { hd: 5, allies: 3 });
    await expect(page.locator(".roller .cell")).toHaveText([/^2,?500$/, "833"]);
  });

  test("a wrong input is explained, and shows no stale chances", async ({ page }) => {
    await page.goto("exemplars/combat/");
    const form = roller(page, "damage");
    await set(form, { bonus: 99 });
    await expect(form.getByRole("alert")).toHaveText(/^Modifier: .*10/);
    await expect(chances(form).first()).toBeHidden();
    await set(form, { bonus: 0, dice: "d6>3" });
    await expect(form.getByRole("alert").locator("code").first()).toBeVisible();
    await set(form, { dice: "1d4" });
    await expect(form.locator(".chances dd:visible")).toHaveText(["25%", "75%"]);
    await expect(form.getByRole("alert")).toHaveCount(0);
  });
});
