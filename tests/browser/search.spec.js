import { cpSync } from "node:fs";
import { join } from "node:path";
import { brownbook, expect, expectAccessible, ROOT, test as base, writeFiles } from "./support/fixtures.js";
import { host } from "./support/host.js";
import { box, preview, rows, status } from "./support/search.js";

const TEXT_MODULE = /text-bg\..*\.wasm$/;
const CHUNKS = /\.bin$/;
const NAME_LIST = /names\.\w+\.txt$/;

const titles = (page) => rows(page).locator("b");
const elsewhere = (page) => page.getByRole("group", { name: "In other books" }).getByRole("option");
const note = (page) => page.locator(".search-note");
const selected = (page) => page.locator("#_results [aria-selected=true]");
const chip = (page, name) => page.locator(".chips").getByRole("button", { name, exact: true });

async function settled(page) {
  await expect(page.locator("#_results")).toHaveAttribute("aria-busy", "false");
  await expect(status(page)).toHaveText(/^(\d+|No) results?\.$/);
}

async function open(page, path = "exemplars/combat/") {
  await page.goto(path);
  await page.keyboard.press("/");
}

async function ask(page, query) {
  await box(page).fill(query);
  await settled(page);
}

/** Holds back the matching requests until `release` is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const asked = page.context().waitForEvent("request", (request) => pattern.test(request.url()));
  await page.context().route(pattern, (route) => released.then(() => route.continue()));
  return { release, asked };
}

const test = base.extend({
  /** Builds the given pages, anew on each call, and gives the site's address. */
  deploy: async ({ folder }, use) => {
    for (const name of ["templates", "theme"])
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    const server = await host({ "/": join(folder, "public") });
    await use((pages) => {
      writeFiles(join(folder, "content"), pages);
      brownbook("build", folder);
      return `${server.origin}/`;
    });
    await server.close();
  },
});

test("/ and Ctrl+K open the box, and Escape closes it and gives the focus back", async ({ page }) => {
  await page.goto("exemplars/combat/");
  const field = page.getByLabel("Damage dice");
  await page.keyboard.press("/");
  await expect(box(page)).toBeFocused();
  await expect(box(page)).toHaveValue("");
  await page.keyboard.press("Escape");
  await expect(box(page)).toBeHidden();

  await field.fill("2d6");
  await field.press("/");
  await expect(field).toHaveValue("2d6/");
  await page.keyboard.press("Control+k");
  await expect(box(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(field).toBeFocused();
});

test("arrows move through the rows and wrap, and Enter opens the selected one", async ({ page }) => {
  await open(page);
  await ask(page, "school:flames tier:adept");
  await expect(status(page)).toHaveText("3 results.");
  await expect(box(page)).toHaveAttribute("aria-expanded", "true");
  await expect(selected(page).locator("b")).toHaveText("Fireburst");
  for (const [key, title] of [
    ["ArrowUp", "Wall of Fire"],
    ["ArrowDown", "Fireburst"],
    ["ArrowDown", "Shape Flames"],
  ]) {
    await page.keyboard.press(key);
    await expect(selected(page).locator("b")).toHaveText(title);
    await expect(box(page)).toHaveAttribute("aria-activedescendant", await selected(page).getAttribute("id"));
    await expect(preview(page).getByRole("heading").first()).toHaveText(title);
  }
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("exemplars/spells/shape-flames/");
});

test("a section of this very page is scrolled to, and the box closes", async ({ page }) => {
  await open(page);
  await page.keyboard.type("leftover damage\n");
  await expect(page).toHaveURL("exemplars/combat/#leftover-damage");
  await expect(box(page)).toBeHidden();
  await expect(page.locator("#leftover-damage")).toBeInViewport();
});

for (const [late, pattern, query, path] of [
  ["the box's own code", /box\.\w+\.js$/, "firbust", "exemplars/spells/fireburst/"],
  ["the names", NAME_LIST, "wraith", "exemplars/foes/wraith/"],
  ["the text index", TEXT_MODULE, "kind:foes consecrated", "exemplars/foes/wraith/"],
])
  test(`Enter waits for ${late}`, async ({ page }) => {
    const { release, asked } = await hold(page, pattern);
    await open(page);
    await page.keyboard.type(`${query}\n`);
    await asked;
    release();
    await expect(page).toHaveURL(path);
  });

test("typing on calls off an Enter that is still waiting", async ({ page }) => {
  const { release, asked } = await hold(page, NAME_LIST);
  await open(page);
  await asked;
  await page.keyboard.type("fire\nstorm");
  release();
  await settled(page);
  await expect(titles(page).first()).toHaveText("Firestorm");
  await expect(page).toHaveURL("exemplars/combat/");
});

test("a row gives the summary and the book, and owns up to a guess or an alias", async ({ page }) => {
  await open(page);
  await ask(page, "wraith");
  await expect(rows(page).first()).toContainText("3 HD, AC 6, 1d8 damage, morale 10");
  await ask(page, "sleep");
  await expect(rows(page).nth(0)).toContainText("Exemplars & Eidolons In Healing and Recovery");
  await expect(elsewhere(page).nth(0)).toContainText("Spells · North Kingdoms");
  await expect(elsewhere(page).nth(1)).toContainText("Spells · Wilderness & Wizards");
  await ask(page, "morael");
  await expect(rows(page).first()).toHaveText("Morale approximate Exemplars & Eidolons In Foes");
  await ask(page, "princely power");
  await expect(rows(page).first()).toContainText("Far Prince also Princely Power");
});

test("a hit in the text has a highlighted snippet, and commentary gives none", async ({ page }) => {
  await open(page);
  await ask(page, "kind:foes consecrated");
  await expect(rows(page).first().locator("mark")).toHaveText(["consecrated"]);
  await page.keyboard.press("Escape");
  await page.goto("exemplars/spells/fireburst/");
  const remark = await page.locator("[data-callout=commentary] p:last-child").textContent();
  await page.keyboard.press("/");
  await ask(page, `"${remark.split(" ").slice(0, 8).join(" ")}"`);
  await expect(status(page)).toHaveText("No results.");
});

test("a filter's name and values complete", async ({ page }) => {
  await open(page);
  await page.keyboard.type("scho");
  await chip(page, "school:").click();
  await page.keyboard.type("fl");
  await expect(page.locator(".completion")).toHaveText(["school:flames"]);
  await chip(page, "school:flames").click();
  await expect(box(page)).toHaveValue("school:flames ");
  await expect(status(page)).toHaveText("10 results.");
  await page.keyboard.type("-tier:apprentice");
  await expect(status(page)).toHaveText("6 results.");
});

test("a player whose game lacks a rule is told so, and Back keeps the query", async ({ page }) => {
  await open(page, "wilderness/combat/");
  await ask(page, "morale");
  await expect(note(page)).toContainText("Nothing in Wilderness & Wizards");
  await expect(elsewhere(page).first()).toContainText("Morale");
  await expect(elsewhere(page).and(selected(page))).toHaveCount(0);
  await expectAccessible(page);
  await chip(page, "Wilderness & Wizards").click();
  await expect(elsewhere(page)).toHaveCount(0);
  await chip(page, "All books").click();
  await settled(page);
  await elsewhere(page).first().click();
  await expect(page).toHaveURL(/morale/);
  await page.goBack();
  await page.keyboard.press("/");
  await expect(box(page)).toHaveValue("morale");
});

test("words become filters once those load, a bad filter says why, and every result can be reached", async ({
  page,
}) => {
  await page.goto("_brownbook/search/?q=foes+with+8%2B+hd");
  await expect(status(page)).toHaveText("11 results.");
  await expect(note(page)).toHaveText("Read as kind:foes hd:8+.");
  await ask(page, "hd:>lots");
  await expect(note(page)).toContainText("HD cannot be compared");
  await ask(page, "book:exemplars,north-kingdoms,wilderness");
  await page.getByRole("button", { name: "More results" }).click();
  await expect(rows(page)).toHaveCount(parseInt(await status(page).textContent()));
  await expect(rows(page).nth(200)).toHaveAttribute("aria-selected", "true");
});

test("a kind is one tap, and another tap takes it off", async ({ page }) => {
  await open(page);
  await ask(page, "wraith");
  await chip(page, "Spells").click();
  await expect(box(page)).toHaveValue("kind:spells wraith");
  await expect(titles(page).first()).toHaveText("Animate Wraith");
  await expect(chip(page, "Spells")).toHaveAttribute("aria-pressed", "true");
  await chip(page, "Foes").click();
  await expect(box(page)).toHaveValue("kind:foes wraith");
  await chip(page, "Foes").click();
  await expect(box(page)).toHaveValue("wraith");
  await expect(box(page)).toBeFocused();
});

test("the preview's dice and rollers work, by the rules of its own book", async ({ page }) => {
  await open(page, "wilderness/travel/");
  await ask(page, "wraith");
  while (!(await selected(page).textContent()).startsWith("Wraith")) await page.keyboard.press("ArrowDown");
  await preview(page).locator(".stat-block [data-dice]").click();
  await expect(page.locator("dialog [role=log]")).toContainText(/^Wraith: 1d8.*= [012] damage$/);
  await expect(page.locator("dialog .roll")).toBeInViewport();
  await preview(page).locator("[name=target_ac]").fill("9");
  await expect(preview(page).locator(".chances dd").first()).toHaveText("65%");
  await page.getByRole("button", { name: "Close", exact: true }).click();
  await page.getByRole("button", { name: "Dice", exact: true }).click();
  await expect(page.locator(".roll")).toBeVisible();
  await expect(page).toHaveURL("wilderness/travel/");
});

test("dice are offered as a roll, and words that only look like dice are not", async ({ page }) => {
  await open(page);
  await page.keyboard.type("3d1+4\n");
  await expect(selected(page)).toHaveText("Roll 3d1+4");
  await expect(page.getByRole("log").locator(".total")).toHaveText("7");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log").locator(".total")).toHaveText(["7", "7"]);
  await ask(page, "1d6 fire");
  await expect(rows(page).filter({ hasText: /^Roll 1d6/ })).toHaveCount(0);
});

test("an empty box lists the pages read before this one, newest first", async ({ page }) => {
  for (const path of ["exemplars/foes/wraith/", "wilderness/travel/", "exemplars/foes/wraith/"])
    await page.goto(path);
  await open(page);
  await expect(titles(page)).toHaveText(["Wraith", "Travel"]);
  await expect(rows(page).last()).toContainText("Wilderness & Wizards");
  await expect(status(page)).toHaveText("Recently read.");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("wilderness/travel/");
});

test("the page of results has an address that keeps the query and the book", async ({ page }) => {
  await open(page, "wilderness/travel/");
  await ask(page, "sleep");
  await page.getByRole("link", { name: "All results" }).click();
  await expect(page).toHaveURL("_brownbook/search/?q=sleep&book=wilderness");
  await expect(rows(page).first()).toContainText("Wilderness & Wizards");
  await box(page).fill("kind:spells book:exemplars");
  await expect(rows(page)).toHaveCount(80);
  await page.reload();
  await expect(box(page)).toHaveValue("kind:spells book:exemplars");
  await expect(status(page)).toHaveText("80 results.");
});

for (const book of ["exemplars", "north-kingdoms"])
  test(`from ${book}, the order is that of the command line`, async ({ page, site }) => {
    const queries = ["fire", "morale", "morael", "first aid", "multiclass", "mob area damage", "rogues luck"]
      .concat([
        "how do I hurt a ghost",
        "lightningbolt",
        "sleep",
        "damage",
        "a",
        '"hit dice"',
        "kind:foes hd:>=8",
        "hd:1..3",
      ])
      .concat(["-school:winds tier:master", "book:wilderness save", "kind:spells wall"]);
    await open(page, `${book}/`);
    for (const query of queries) {
      const options = ["--site", site.out, "--book", book, "--limit", "20", "--json"];
      const expected = JSON.parse(brownbook("search", ...options, "--", query)).map(
        ({ url }) => site.url + url,
      );
      await ask(page, query);
      expect(expected.length, query).toBeGreaterThan(0);
      expect(
        await rows(page).evaluateAll((all) => all.map((row) => row.origin + row.pathname + row.hash)),
        query,
      ).toEqual(expected);
    }
  });

test("a result shows the sentence that answers, and opens at it", async ({ page, deploy }) => {
  const sentence = "A swimmer in mail loses 1d6 breath each round";
  const filler = "Nothing much happens here.\n\n".repeat(60);
  const water = `${filler}Calm first of all. A swimmer in **mail** loses 1d6 breath each round. Then on.\n\n${filler}`;
  await open(page, deploy({ "rules.md": `# Rules\n\n## Water\n\n${water}` }));
  const marks = async (within) => (await within.locator("mark.found").allTextContents()).join("");
  await ask(page, "what happens to a swimmer in mail");
  await expect(selected(page)).toContainText(sentence);
  await expect(selected(page)).not.toContainText("Calm");
  await expect(preview(page).locator("mark.found").first()).toBeInViewport();
  expect(await marks(preview(page))).toBe(sentence);

  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/rules\/#water$/);
  await expect(page.locator("article mark.found").first()).toBeInViewport();
  expect(await marks(page.locator("article"))).toBe(sentence);
});

test("nothing competes with the first name answer", async ({ page }) => {
  await page.goto("exemplars/foes/wraith/");
  await page.goto("exemplars/combat/");
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url().split("/").pop()));
  const { release, asked } = await hold(page, NAME_LIST);
  await page.keyboard.press("/");
  await expect(titles(page)).toHaveText(["Wraith"]);
  await page.keyboard.type("d6 fire");
  await asked;
  await expect(status(page)).toHaveText("Loading…");
  const others = /^(text-bg|worker|dice|engine|excerpt|facets|filters|layout)|\.bin$|^$/;
  expect(requested.filter((name) => others.test(name))).toEqual([]);
  release();
  await settled(page);
  expect(requested.filter((name) => TEXT_MODULE.test(name))).toHaveLength(1);
});

test("names answer while the text is on its way, and its hits go under them", async ({ page }) => {
  const { release } = await hold(page, TEXT_MODULE);
  await open(page);
  await page.keyboard.type("wraith");
  await expect(titles(page)).toHaveText(["Wraith", "Animate Wraith"]);
  await expect(status(page)).toHaveText("2 results so far…");
  await expect(page.locator("#_results")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.press("ArrowDown");
  release();
  await settled(page);
  expect((await titles(page).allTextContents()).slice(0, 2)).toEqual(["Wraith", "Animate Wraith"]);
  expect(await rows(page).count()).toBeGreaterThan(2);
  await expect(selected(page).locator("b")).toHaveText("Animate Wraith");
});

for (const [slow, pattern, query] of [
  ["text hits", CHUNKS, "damage"],
  ["a dice offer", /dice-bg/, "2d6"],
  ["a preview", /foes\/lich\/$/, "lich"],
])
  test(`late ${slow} never overwrite a newer answer`, async ({ page }) => {
    const { release, asked } = await hold(page, pattern);
    await open(page);
    await box(page).fill(query);
    await asked;
    await box(page).fill("kind:schools");
    await expect(preview(page).getByRole("heading").first()).toHaveText("Domination");
    await page.locator(".search").evaluate((search) => {
      window.changes = 0;
      new MutationObserver(() => window.changes++).observe(search, { childList: true, subtree: true });
    });
    const arrival = page.context().waitForEvent("requestfinished", (request) => pattern.test(request.url()));
    release();
    await arrival;
    // A round trip through the host gives the late answer its turn.
    expect(
      await page.evaluate(() =>
        fetch(location.href)
          .then((page) => page.text())
          .then(() => window.changes),
      ),
    ).toBe(0);
    await expect(status(page)).toHaveText("8 results.");
  });

for (const [part, pattern] of [
  ["the worker", /assets\/worker\./],
  ["the text module", TEXT_MODULE],
  ["a chunk", CHUNKS],
])
  test(`if ${part} fails, names still answer, the box says so, and it recovers`, async ({
    page,
    context,
  }) => {
    await context.route(pattern, (route) => route.abort());
    await open(page);
    await box(page).fill("wraith");
    await expect(status(page)).toContainText("2 results. Only names were searched");
    await expect(titles(page)).toHaveText(["Wraith", "Animate Wraith"]);
    await context.unroute(pattern);
    await ask(page, "kind:foes consecrated");
    await expect(titles(page)).toHaveText(["Wraith"]);
  });

test("if the filters fail, a filter gets no list, and names still answer", async ({ page }) => {
  await page.route(/facets/, (route) => route.abort());
  await open(page);
  await ask(page, 'range:"300 feet" fireburst');
  await expect(note(page)).toContainText("The filters did not load");
  await expect(rows(page)).toHaveCount(0);
  await ask(page, "fireburst");
  await expect(titles(page).first()).toHaveText("Fireburst");
});

test("if the names fail, the box says so, and tries again at the next key", async ({ page }) => {
  await page.route(NAME_LIST, (route) => route.abort());
  await open(page);
  await box(page).fill("wrait");
  await expect(status(page)).toContainText("Search is not available");
  await page.unroute(NAME_LIST);
  await page.keyboard.type("h");
  await expect(titles(page).first()).toHaveText("Wraith");
});

test("if the box's code is gone, Enter goes to the page of results", async ({ page }) => {
  await page.route(/box\.\w+\.js$/, (route) =>
    page.url().includes("/search/") ? route.continue() : route.fulfill({ status: 404 }),
  );
  await open(page);
  await expect(page.locator("dialog .notice")).toContainText("did not load");
  await page.keyboard.type("wraith\n");
  await expect(page).toHaveURL("_brownbook/search/?q=wraith");
  await expect(titles(page).first()).toHaveText("Wraith");
});

test("after a deployment under an open tab, names answer and the box says what is missing", async ({
  page,
  deploy,
}) => {
  await open(page, deploy({ "lantern.md": "# Lantern\n\nIt burns oil.", "rope.md": "# Rope\n\nHemp." }));
  await expect(page.locator(".chips button").first()).toBeVisible();
  deploy({ "lantern.md": "# Lantern\n\nIt burns tallow." });
  await box(page).fill("lantern");
  await expect(status(page)).toContainText("1 result. Only names were searched");
  await expect(preview(page)).toContainText("tallow");
  await page.reload();
  await page.keyboard.press("/");
  await ask(page, "tallow");
  await expect(titles(page)).toHaveText(["Lantern"]);
});

test("odd and huge queries get an answer", async ({ page }) => {
  await open(page);
  const odd = [
    "level:",
    '"open quote',
    "ac:>",
    "(",
    "1d6+1",
    "-",
    ":",
    '""',
    "hd:9..",
    "\\",
    "%",
    "🎲",
    "火球",
    "d(",
  ];
  const huge = [
    "a".repeat(50_000),
    "fire ".repeat(5000),
    "hd:1 ".repeat(2000),
    `${"(".repeat(5000)}d6`,
    "9999d9999",
  ];
  for (const query of [...odd, ...huge]) await ask(page, query);
  await ask(page, "wraith");
  await expect(titles(page).first()).toHaveText("Wraith");
});

test("queries, titles and snippets stay text", async ({ page, deploy }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const site = deploy({
    "trap.md": `+++\ntitle = "${markup}"\n+++\nA pit.`,
    "notes.md": `# Notes\n\nNever write \`${markup}\` here.`,
  });
  await page.goto(`${site}_brownbook/search/?q=${encodeURIComponent(markup)}`);
  await expect(box(page)).toHaveValue(markup);
  await expect(titles(page)).toHaveText([markup]);
  await expect(preview(page).getByRole("heading")).toHaveText(markup);
  await ask(page, "never onerror");
  await expect(rows(page).filter({ hasText: "Notes" })).toContainText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true });

  test("a first tap shows the answer and lowers the keyboard, and a second opens the page", async ({
    page,
  }) => {
    await page.goto("exemplars/combat/");
    await page.getByRole("link", { name: "Search" }).tap();
    await ask(page, "wraith");
    await rows(page).nth(1).tap();
    await expect(preview(page).getByRole("heading").first()).toHaveText("Animate Wraith");
    await expect(preview(page).locator(".stat-block")).toBeInViewport({ ratio: 1 });
    await expect(box(page)).not.toBeFocused();
    await rows(page).nth(1).tap();
    await expect(page).toHaveURL("exemplars/spells/animate-wraith/");
  });

  test("over the keyboard, the rows have all the room", async ({ page }) => {
    await open(page);
    await page.setViewportSize({ width: 375, height: 400 });
    await ask(page, "damage");
    await expect(rows(page).nth(3)).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Close", exact: true }).tap();
    await expect(box(page)).toBeHidden();
  });
});
