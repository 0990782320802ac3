import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, expect } from "./fixtures.js";

export const SCREEN = "_brownbook/screen/";
export const KEY = "brownbook:/rules/:pins";

export const sample = (name) => readFileSync(join(ROOT, `tests/fixtures/stored/${name}.json`), "utf8");
export const titles = (page) => page.locator(".pin-head h2");
export const card = (page, title) =>
  page.locator(".pin").filter({ has: page.locator(".pin-head").getByText(title, { exact: true }) });
export const named = (within, name) => within.getByRole("button", { name, exact: true });
export const notice = (page) => page.locator("#_notice");
export const counts = (page, title) => card(page, title).locator(".creature b");
export const creature = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}, `) });
export const undo = (page) => named(page, "Undo the last step").press("Enter");

export async function openWith(page, text) {
  await page.goto("");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.goto(SCREEN);
}

export async function pinFrom(page, path, choice) {
  await page.goto(path);
  await named(page, "Pin").click();
  if (choice) await named(page.locator(".pin-menu"), choice).click();
  await expect(notice(page)).toContainText("pinned");
}

/** Chooses a creature and types a change, as at a keyboard. */
export async function change(page, name, typed) {
  await creature(page, name).focus();
  await page.keyboard.type(`${typed}\n`);
}
