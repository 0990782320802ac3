// What a reader does with a page, for any of the drivers. Each step waits until the page is ready for it.

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

const PATIENCE = { timeout: 60_000, intervals: [50, 100, 250] };

/** The source of a call, which the drivers run in the page. */
const call = (act, ...values) => `(${act})(...${JSON.stringify(values)})`;

/** The first element on show that matches a selector, and whose name or text starts with `name`. */
const find = (selector, name = "") =>
  [...document.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      (element.ariaLabel ?? element.textContent).trim().startsWith(name),
  );

/** Whether a press would reach the element, which must be where it was when this was last asked. */
function isInReach(element) {
  if (!element || element.disabled || document.readyState !== "complete") return false;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getClientRects()[0];
  const [earlier, place] = [element.lastPlace, `${[x, y, width, height]}`];
  element.lastPlace = place;
  return place === earlier && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

export function readerOf(driver, base) {
  const run = (act, ...values) => driver.run(call(act, ...values));
  // A page that is being left fails whatever is asked of it, so an error is tried again too.
  const until = (check) => expect(check).toPass(PATIENCE);
  const textsOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.getClientRects().length > 0)
      .map((element) => element.textContent.trim());
  return {
    ...driver,
    run,
    until,
    open: (path) => driver.open(base + path),

    async press(selector, name = "") {
      const element = call(find, selector, name);
      await until(async () =>
        expect(await driver.run(`(${isInReach})(${element})`), `${selector} ${name} is in reach`).toBe(true),
      );
      await driver.click(element);
    },

    /** Waits until the texts of what is on show, one to a line, match. */
    sees: (selector, wanted) =>
      until(async () => expect((await run(textsOf, selector)).join("\n"), selector).toMatch(wanted)),

    seesNo: (selector) => until(async () => expect(await run(textsOf, selector), selector).toEqual([])),

    /** Presses a button that saves a file. WebDriver cannot answer a dialog, so the file is read from its link. */
    async download(path, ...control) {
      await run(() => {
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), create(blob));
        HTMLAnchorElement.prototype.click = () => {};
      });
      await this.press(...control);
      await until(async () => writeFileSync(path, await run(() => window.saved)));
    },

    /** Presses a button that asks for a file, and gives it one in place of the dialog. */
    async upload(path, ...control) {
      await run(() => void (HTMLInputElement.prototype.click = () => {}));
      await this.press(...control);
      const input = `document.querySelector("[type=file]")`;
      await until(async () => expect(await driver.run(`${input} !== null`)).toBe(true));
      await driver.upload(input, path);
    },
  };
}
