import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  // It prints failures last, where a log that is cut short still has them.
  reporter: "dot",
  use: { launchOptions },
});
