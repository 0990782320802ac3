// What the hero builder's tests share.

import { expect } from "./fixtures.js";

export const slug = (title) => title.toLowerCase().replace(/'/g, "").replace(/ /g, "-");
export const entry = (kind, title) => ({ id: `${kind}/${slug(title)}`, title });
export const entries = (kind, ...titles) => titles.map((title) => entry(kind, title));

export const field = (page, name) => page.locator(`[data-field="${name}"]`);
export const control = (page, name) => page.locator(`#_field-${name}`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const verdict = (page) => page.locator(".hero-state");
export const notice = (page) => page.locator("#_notice");
export const problems = (page) => page.locator(".hero .problems .problem");
export const titles = (page, name) => field(page, name).locator(".picks :is(a, s)");
export const READY = "Ready to play, and saved in this browser.";

export const keyOf = (book) => `brownbook:/rules/:heroes:${book}`;
export const stored = (page, book = "exemplars") =>
  page.evaluate((key) => localStorage.getItem(key), keyOf(book));
export const fileOf = (heroes, book = "exemplars") => ({
  format: "brownbook-heroes",
  version: 1,
  book,
  heroes,
});

export async function ready(page) {
  await expect(page.locator("[data-start=heroes]:not([inert])")).toBeVisible();
}

export async function open(page, book = "exemplars", base = "") {
  await page.goto(`${base}_brownbook/heroes/${book}/`);
  await ready(page);
}

/** Puts one hero on the open page, as another tab would. */
export async function show(page, choices, book = "exemplars") {
  await page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      dispatchEvent(new StorageEvent("storage", { key }));
    },
    [keyOf(book), JSON.stringify(fileOf([{ id: "one", choices }], book))],
  );
  await page.locator("[name=hero]").selectOption("one");
}

/** Asserts what fields show, by name. A counter reads "9 of 9", and a hidden field null. */
export async function expectValues(page, wanted) {
  const read = (names) =>
    names.map((name) => {
      const field = document.querySelector(`[data-field="${name}"]`);
      return [
        name,
        field.closest("[hidden]") ? null : field.querySelector(":scope > .field-value").textContent,
      ];
    });
  await expect
    .poll(async () => Object.fromEntries(await page.evaluate(read, Object.keys(wanted))))
    .toEqual(wanted);
}

/** Takes entries from the picker of a list. */
export async function choose(page, name, ...wanted) {
  await field(page, name).locator("> button").click();
  for (const title of wanted)
    await page.locator(".picker-options button", { has: page.getByText(title, { exact: true }) }).click();
  if (await page.locator(".picker").isVisible()) await press(page, "Done");
}
