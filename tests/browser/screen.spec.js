import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import {
  blockStorage,
  brownbook,
  expect,
  expectAccessible,
  fillStorage,
  test,
  writeFiles,
} from "./support/fixtures.js";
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
import { box, preview } from "./support/search.js";

const SAMPLE = sample("pins-1");
const TITLES = ["Wraith", "Fireburst", "Morale", "Wilderness encounters", "Attack"];

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const fileOf = (pins) => JSON.stringify({ format: "brownbook-pins", version: 1, pins });
const linkOf = (rows) => `${SCREEN}#pins1=${deflateSync(JSON.stringify(rows)).toString("base64url")}`;

async function openSample(page) {
  await openWith(page, SAMPLE);
  await expect(page.locator(".pin .excerpt")).toHaveCount(TITLES.length);
}

async function importText(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), named(page, "Import").click()]);
  await chooser.setFiles({ name: "pins.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), named(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function sharedLink(page) {
  await named(page, "Share").click();
  return page.getByLabel("Link to this screen").inputValue();
}

test("an entry, a section, a table, a roller and a list are pinned from their pages, once each", async ({
  page,
}) => {
  await page.goto(SCREEN);
  await expect(page.getByText("Nothing is pinned yet")).toBeVisible();
  await expectAccessible(page);
  await pinFrom(page, "exemplars/spells/fireburst/");
  await pinFrom(page, "exemplars/foes/", "Morale section");
  await pinFrom(page, "exemplars/checks-and-saves/", "The three saves table");
  await pinFrom(page, "exemplars/combat/", "Attack roller");
  await pinFrom(page, "north-kingdoms/spells/", "Spells list");
  await pinFrom(page, "exemplars/spells/fireburst/");
  await expect(notice(page)).toContainText("Fireburst is already pinned.");
  await page.getByRole("link", { name: "Open the GM screen" }).click();
  await expect(titles(page)).toHaveText(["Fireburst", "Morale", "The three saves", "Attack", "Spells"]);
  await expect(card(page, "Spells").locator("tbody a").first()).toBeVisible();
  await expect(card(page, "Fireburst")).toContainText("Adept");
  await expect(card(page, "Morale")).toContainText("Morale runs from 2");
  await expect(card(page, "The three saves").locator("tbody tr")).toHaveCount(3);
  await named(card(page, "Attack"), "Roll").click();
  await expect(card(page, "Attack").locator(".roller-result")).toContainText(/Hit|Miss/);
});

test("search pins an entry, a section, a table and a roller onto the open screen", async ({ page }) => {
  const wanted = [
    ["Fireburst", "exemplars/spells/fireburst/"],
    ["Reading a foe", "exemplars/foes/#reading-a-foe"],
    ["Random encounters", "wilderness/encounters/#random-encounters", "Wilderness encounters table"],
    ["Morale", "exemplars/foes/#morale", "Morale check roller"],
  ];
  await page.goto(SCREEN);
  await page.keyboard.press("/");
  for (const [at, [title, path, choice]] of wanted.entries()) {
    await box(page).fill(title);
    await page.locator(`[role=option][href$="${path}"]`).first().hover();
    await expect(preview(page).locator(`.excerpt-title a[href$="${path}"]`)).toBeVisible();
    await named(preview(page), "Pin").click();
    if (choice) await named(page.locator(".pin-menu"), choice).click();
    await expect(titles(page)).toHaveCount(at + 1);
  }
  await expect(titles(page)).toHaveText([
    "Fireburst",
    "Reading a foe",
    "Wilderness encounters",
    "Morale check",
  ]);
});

test("the pin menu works by keyboard, and gives the focus back", async ({ page }) => {
  await page.goto("exemplars/foes/");
  const [pin, menu] = [named(page, "Pin"), page.locator(".pin-menu")];
  await pin.press("Enter");
  await expect(named(menu, "Foes page")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(menu).toHaveCount(0);
  await expect(pin).toBeFocused();
  await pin.click();
  await expect(menu).toBeVisible();
  await pin.click();
  await expect(menu).toHaveCount(0);
  await pin.press("Enter");
  await expect(named(menu, "Foes page")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(notice(page)).toContainText("Reading a foe is pinned.");
  await expect(pin).toBeFocused();
});

for (const [width, colorScheme] of [
  [375, "dark"],
  [1280, "light"],
])
  test(`the stored sample opens whole, at ${width} px in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await openSample(page);
    await expect(titles(page)).toHaveText(TITLES);
    await expect(named(page, "Wraith 1, HD 2")).toBeVisible();
    await expect(named(page, "Wraith 3, HD 0")).toBeVisible();
    await expect(page.locator(".pin .problem")).toHaveCount(0);
    expect(await stored(page)).toBe(SAMPLE);
    const overlaps = () =>
      page.locator(".pin").evaluateAll((cards) => {
        const boxes = cards.map((card) => card.getBoundingClientRect());
        return boxes.filter((a) =>
          boxes.some((b) => a !== b && a.x === b.x && a.top <= b.top && b.top < a.bottom),
        );
      });
    await expect.poll(overlaps).toEqual([]);
    const columns = () => page.locator(".pin").evaluateAll((cards) => cards.map((card) => card.offsetLeft));
    const before = await columns();
    await named(page, "Full text of Wraith").click();
    await expect.poll(overlaps).toEqual([]);
    expect(await columns()).toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });

test("pins are reordered and unpinned by keyboard, and an unpin can be undone", async ({ page }) => {
  await openSample(page);
  await named(page, "Move Fireburst earlier").press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await named(page, "Move Morale later").press("Enter");
  await expect(named(page, "Move Morale later")).toBeFocused();
  const order = ["Fireburst", "Wraith", "Wilderness encounters", "Morale", "Attack"];
  await expect(titles(page)).toHaveText(order);
  await named(page, "Unpin Wraith").press("Enter");
  await expect(titles(page)).toHaveText(order.toSpliced(1, 1));
  await expect(named(page, "Unpin Wilderness encounters")).toBeFocused();
  await named(page, "Undo").click();
  await page.reload();
  await expect(titles(page)).toHaveText(order);
  await expect(counts(page, "Wraith")).toHaveText(["2", "0"]);
  await named(page, "Clear").click();
  await expect(page.getByText("Nothing is pinned yet")).toBeVisible();
  await named(page, "Undo").click();
  await expect(titles(page)).toHaveText(order);
});

test("pins of one foe from version 1 keep their own inputs, and roll with them", async ({ page }) => {
  const wraith = (id, inputs) => ({ id, url: "exemplars/foes/wraith/", title: "Wraith", counter: 3, inputs });
  const [ac, bonus] = ["foe_attack.target_ac", "foe_attack.attack_bonus"];
  await openWith(page, fileOf([wraith("a", { [ac]: "2" }), wraith("b", { [ac]: "2", [bonus]: "9" })]));
  const attacks = page.locator(".volley .working:has(.outcome)");
  await named(page, "Roll × 2: The foe attacks, Wraith").click();
  await expect(attacks).toHaveText([/\+ 3 \+ 2 =/, /\+ 9 \+ 2 =/]);
  await expect(page.getByRole("log")).toContainText("Wraith × 2: The foe attacks");
  await creature(page, "Wraith 1").click();
  await page.getByLabel("Hero's AC").fill("7");
  await page.keyboard.press("Escape");
  await creature(page, "Wraith 2").click();
  await page.keyboard.type("1");
  await page.reload();
  await expect(counts(page, "Wraith")).toHaveText(["3", "1"]);
  await expect(page.locator(".creature-marks > *")).toHaveText(["1 Hero's AC 7", "2 Attack bonus 9"]);
  await named(page, "Roll × 2: The foe attacks, Wraith").click();
  await expect(attacks).toHaveText([/\+ 3 \+ 7 =/, /\+ 9 \+ 2 =/]);
});

test("the stored sample with inputs opens whole", async ({ page }) => {
  await openWith(page, sample("pins-1-inputs"));
  await expect(card(page, "Wraith").getByLabel("Hero's AC")).toHaveValue("2");
  await expect(card(page, "Saving throw").getByLabel("A Fact applies")).toBeChecked();
  await expect(card(page, "Attack").locator("[name=weapon] :checked")).toHaveText("Heavy (1d10)");
});

test("a double click unpins one card, and Undo goes back through every step", async ({ page }) => {
  await openSample(page);
  await named(page, "Unpin Wraith").dblclick();
  await expect(titles(page)).toHaveText(TITLES.slice(1));
  await card(page, "Attack").getByLabel("Target's AC").fill("2");
  await named(page, "Unpin Attack").click();
  await named(page, "Clear").click();
  await pinFrom(page, "exemplars/combat/", "Attack roller");
  await page.goto(SCREEN);
  for (let step = 0; step < 3; step++) await undo(page);
  await expect(card(page, "Attack").getByLabel("Target's AC")).toHaveValue("2");
  for (let step = 0; step < 2; step++) await undo(page);
  await expect(titles(page)).toHaveText(TITLES);
  await expect(named(page, "Undo the last step")).toBeDisabled();
});

test("a link of version 1 opens whole, and changes to it outlive a reload", async ({ page }) => {
  await page.goto(
    linkOf([["exemplars/foes/wraith/", 3, 1], ["exemplars/foes/thug/"], ["exemplars/foes/wraith/", 1, 4]]),
  );
  await change(page, "Wraith 1", "-1");
  await page.reload();
  await expect(counts(page, "Wraith")).toHaveText(["2", "1"]);
  await expect(counts(page, "Thug")).toHaveText(["1"]);
  expect(await stored(page)).toBeNull();
});

test("pins from a former address are offered, and another game's are not", async ({ page }) => {
  const foreign = fileOf([
    { id: "a", url: "beasts/newt/", title: "Newt" },
    { id: "b", url: "exemplars/combat/", title: "Fisticuffs" },
  ]);
  await page.goto("");
  await page.evaluate((lists) => Object.assign(localStorage, lists), {
    "brownbook:/:pins": SAMPLE,
    "brownbook:/pond/:pins": foreign,
  });
  await page.goto(SCREEN);
  await expect(page.locator(".strays p")).toHaveText([/^Wraith, Fireburst, .*Attack, saved at /]);
  await named(page, "Bring them here").click();
  await expect(titles(page)).toHaveText(TITLES);
  await expect(page.locator(".strays")).toBeHidden();
});

test("the printed screen has every pin in full, and no buttons", async ({ page }) => {
  await openSample(page);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await named(page, "Print").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".pin:visible")).toHaveCount(TITLES.length);
  await expect(counts(page, "Wraith").first()).toBeVisible();
  await expect(page.getByText("A bodiless spirit")).toBeVisible();
  await expect(card(page, "Attack").locator(".chances")).toBeVisible();
  await expect(page.locator("button:not([data-dice], .creature):visible")).toHaveCount(0);
  const isCut = (excerpts) => excerpts.some((excerpt) => getComputedStyle(excerpt).maxHeight !== "none");
  expect(await page.locator(".excerpt").evaluateAll(isCut)).toBe(false);
});

test("a shared link is short, and changes the reader's pins only when they ask", async ({ page }) => {
  await openSample(page);
  const link = await sharedLink(page);
  expect(new URL(link).hash).toMatch(/^#pins2=[\w-]{20,300}$/);
  const own = fileOf([{ id: "own", url: "exemplars/spells/fireburst/", title: "Fireburst" }]);
  await openWith(page, own);
  await page.goto(link);
  await expect(titles(page)).toHaveText(TITLES);
  await change(page, "Wraith 1", "+1");
  await expect(counts(page, "Wraith")).toHaveText(["3", "0"]);
  await named(page, "Unpin Attack").click();
  await expectAccessible(page);
  expect(await stored(page)).toBe(own);
  await page.getByRole("link", { name: "Show mine" }).click();
  await expect(titles(page)).toHaveText(["Fireburst"]);
  for (const message of ["Added 4 to your pins.", "You have these pins already."]) {
    await page.goto(link);
    await expect(titles(page)).toHaveText(TITLES);
    await named(page, "Add it to mine").click();
    await expect(notice(page)).toHaveText(message);
    await expect(titles(page)).toHaveText(["Fireburst", ...TITLES.toSpliced(1, 1)]);
  }
  await page.goto(linkOf([["exemplars/foes/wraith/", 1, 1]]));
  await named(page, "Add it to mine").click();
  await expect(notice(page)).toContainText("other numbers");
  await expect(counts(page, "Wraith")).toHaveText(["2", "0"]);
});

test("a link of thirty pins fits in a chat message", async ({ page, site }) => {
  const spells = JSON.parse(readFileSync(join(site.out, "api/exemplars/spells.json"), "utf8")).slice(0, 30);
  await openWith(page, fileOf(spells.map(({ id, url, title }) => ({ id, url, title }))));
  await expect(titles(page)).toHaveCount(30);
  expect((await sharedLink(page)).length).toBeLessThan(600);
});

test("a bad link says so and changes nothing", async ({ page }) => {
  await openSample(page);
  const good = linkOf([["exemplars/foes/thug/", 1, 1]]);
  const bad = [
    good.slice(0, -3),
    good.replace("pins1", "pins2"),
    good.replace("pins1", "pins3"),
    linkOf([{ url: "exemplars/", creatures: { one: {} } }]).replace("pins1", "pins2"),
    `${SCREEN}#pins1=%%%`,
    linkOf({ length: 1 }),
    linkOf([["../other/"]]),
    linkOf([["javascript:void 0"]]),
    linkOf([["exemplars/", "many"]]),
    linkOf(Array(201).fill(["exemplars/"])),
  ];
  for (const link of bad) {
    await page.goto(link);
    await expect(notice(page)).toContainText("This link is damaged or cut short.");
    await named(page, "Dismiss").click();
  }
  await expect(titles(page)).toHaveText(TITLES);
  expect(await stored(page)).toBe(SAMPLE);
  await page.goto(good);
  await expect(titles(page)).toHaveText(["Thug"]);
});

test("an export imports whole, and importing it again adds nothing", async ({ page }) => {
  await openSample(page);
  const text = await downloaded(page, "Export");
  await named(page, "Clear").click();
  await importText(page, text);
  await expect(notice(page)).toHaveText("Added 5 to your pins.");
  await expect(counts(page, "Wraith")).toHaveText(["2", "0"]);
  await importText(page, text);
  await expect(notice(page)).toHaveText("You have these pins already.");
  await change(page, "Wraith 1", "-1");
  await importText(page, text);
  await expect(notice(page)).toContainText("other numbers");
  await expect(counts(page, "Wraith")).toHaveText(["1", "0"]);
  await named(page, "Take those numbers").click();
  await expect(counts(page, "Wraith")).toHaveText(["2", "0"]);
  await expect(titles(page)).toHaveText(TITLES);
});

test("a bad file says what is wrong and changes nothing", async ({ page }) => {
  await openSample(page);
  const many = Array.from({ length: 200 }, (_, at) => ({ id: `${at}`, url: `${at}/`, title: "" }));
  const files = [
    ["{", "is not valid JSON"],
    ["null", "does not hold pins"],
    [SAMPLE.replace('"version": 1', '"version": 3'), "comes from another version"],
    [" ".repeat(5 << 20), "is too large"],
    [fileOf([many[0], { id: "a", url: "../other/", title: "Elsewhere" }]), "is damaged"],
    [fileOf(many), "at most 200 pins"],
  ];
  for (const [text, reason] of files) {
    await importText(page, text);
    await expect(notice(page)).toHaveText(new RegExp(`${reason}.*Nothing was changed`));
    expect(await stored(page)).toBe(SAMPLE);
  }
});

test("imported text stays text", async ({ page }) => {
  const title = "<img src=x onerror=alert(1)><b>Ogre</b>";
  await openSample(page);
  await importText(page, fileOf([{ id: title, url: "exemplars/ogre/", title }]));
  await expect(titles(page).last()).toHaveText(title);
  await named(page, `Unpin ${title}`).click();
  await expect(notice(page)).toContainText(title);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("two tabs see each other's changes, and lose none", async ({ page, context }) => {
  await openSample(page);
  const other = await context.newPage();
  await other.goto(SCREEN);
  await change(other, "Wraith 1", "+1");
  await expect(counts(page, "Wraith")).toHaveText(["3", "0"]);
  await named(page, "Unpin Morale").click();
  await expect(titles(other)).toHaveCount(4);
  await creature(page, "Wraith 3").click();
  await page.keyboard.type("1");
  await pinFrom(other, "exemplars/foes/thug/");
  await expect(titles(page)).toHaveText([...TITLES.toSpliced(2, 1), "Thug"]);
  await page.keyboard.type("2");
  await expect(counts(page, "Wraith")).toHaveText(["3", "12"]);
});

test("what full storage refuses stays in the tab, and is stored once there is room", async ({ page }) => {
  await openWith(page, JSON.stringify(JSON.parse(SAMPLE)));
  await expect(page.locator(".pin .excerpt")).toHaveCount(TITLES.length);
  // The first change stores the pins in the newest version, which may be shorter.
  await change(page, "Wraith 1", "1");
  await fillStorage(page);
  await change(page, "Wraith 1", "1000");
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  await page.goto("exemplars/foes/thug/");
  await named(page, "Pin").click();
  await expect(notice(page)).toContainText("storage is full or blocked");
  await page.goto(SCREEN);
  await expect(titles(page)).toHaveText([...TITLES, "Thug"]);
  await expect(counts(page, "Wraith")).toHaveText(["1000", "0"]);
  const { pins } = JSON.parse(await downloaded(page, "Export"));
  expect(pins).toHaveLength(TITLES.length + 1);
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await page.reload();
  await expect(counts(page, "Wraith")).toHaveText(["1000", "0"]);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(JSON.parse(await stored(page)).pins).toEqual(pins);
});

test("blocked storage says so, and a shared screen still opens", async ({ page }) => {
  await blockStorage(page);
  await page.goto(SCREEN);
  await expect(page.getByRole("alert")).toContainText("This browser blocks storage");
  await page.goto(linkOf([["exemplars/foes/thug/", 1, 1]]));
  await expect(counts(page, "Thug")).toHaveText(["1"]);
  await named(page, "Add it to mine").click();
  await expect(notice(page)).toContainText("This browser blocks storage");
  await expect(titles(page)).toHaveText(["Thug"]);
});

test("a damaged list is exported, and kept aside too", async ({ page }) => {
  const damaged = SAMPLE.slice(0, 200);
  await openWith(page, damaged);
  await expect(page.getByRole("alert")).toContainText("The saved list of pins is not valid JSON");
  await expectAccessible(page);
  await importText(page, SAMPLE);
  await expect(notice(page)).toContainText("Nothing was changed");
  expect(await downloaded(page, "Export it and start again")).toBe(damaged);
  expect(await downloaded(page, "Save it as a file")).toBe(damaged);
  await expect(page.getByText("Nothing is pinned yet")).toBeVisible();
});

test("after a redeployment what moved is followed, and what was removed is kept and marked", async ({
  page,
  folder,
}) => {
  const out = join(folder, "public");
  const entry = (title, more = "") =>
    `+++\ntitle = "${title}"\npep = 4\n${more}+++\nAll about the ${title}.\n`;
  const table = (...rows) =>
    `| Hour | Sky |\n| - | - |\n${rows.map((row) => `| Noon | ${row} |\n`).join("")}\n`;
  writeFiles(folder, {
    "content/weather.md": table("Rain", "Hail"),
    "content/book.toml": `title = "Pond"\n[kinds.beasts]\ncounter = "pep"\nfields.pep = { type = "integer", label = "HD" }\n`,
    "content/beasts/newt.md": entry("Newt"),
    "content/beasts/toad.md": entry("Toad"),
  });
  brownbook("build", folder);
  const server = await host({ "/rules/": out });
  const site = `${server.origin}/rules/`;
  for (const name of ["newt", "toad"]) await pinFrom(page, `${site}beasts/${name}/`);
  await pinFrom(page, `${site}weather/`, "Hour, Sky table");
  await page.goto(site + SCREEN);
  await change(page, "Newt", "-1");

  for (const name of ["newt", "toad"]) rmSync(join(folder, `content/beasts/${name}.md`));
  writeFiles(folder, {
    "content/weather.md": table("Sun") + table("Rain", "Sleet"),
    "content/beasts/eft.md": entry("Eft", 'aliases = ["Newt"]\n'),
  });
  brownbook("build", folder);
  await page.reload();
  await expect(titles(page)).toHaveText(["Eft", "Toad", "Hour, Sky"]);
  await expect(card(page, "Hour, Sky")).toContainText("Sleet");
  await expect(card(page, "Eft")).toContainText("All about the Eft.");
  await expect(counts(page, "Eft")).toHaveText(["3"]);
  await expect(card(page, "Toad")).toContainText("This is no longer in the book.");
  expect(JSON.parse(await stored(page)).pins).toMatchObject([
    { url: "beasts/eft/", creatures: { 1: { counts: { "": 3 } } } },
    { url: "beasts/toad/", creatures: { 1: { counts: { "": 4 } } } },
    { url: "weather/#_table-2" },
  ]);
  await expectAccessible(page);
  await server.close();
});
