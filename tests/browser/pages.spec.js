import { expect, expectAccessible, test } from "./support/fixtures.js";

test("the shelf leads to a book's contents", async ({ page }) => {
  await page.goto("");
  await expectAccessible(page);
  await page.locator(".shelf a").first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Exemplars & Eidolons");
});
