// Starts Firefox or WebKit from the system's packages, which Playwright cannot drive.
// Firefox speaks WebDriver BiDi and WebKit the older WebDriver, so each has its own client behind the same methods.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "./programs.js";

const STARTING_TIME = 120_000;

export async function firefox(width, height) {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: STARTING_TIME });
  const [page] = await browser.pages();
  await page.setViewport({ width, height });
  const element = async (find) => (await page.evaluateHandle(find)).asElement();
  return {
    open: (url) => page.goto(url, { timeout: 0 }),
    run: (script) => page.evaluate(script),
    click: async (find) => (await element(find)).click(),
    type: (text) => page.keyboard.type(text),
    upload: async (find, path) => (await element(find)).uploadFile(path),
    quit: () => browser.close(),
  };
}

export async function webkit(width, height) {
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  // WebKit has no headless mode. Xvfb picks a free display, and prints its number.
  const screen = spawn(findProgram("XVFB", "Xvfb"), ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
  const DISPLAY = `:${parseInt(await once(screen.stdout, "data"))}`;
  const env = { ...process.env, DISPLAY, GDK_BACKEND: "x11" };
  const service = new DriverService.Builder(program).setLoopback(true).setEnvironment(env).build();
  const driver = await new Builder()
    .usingServer(await service.start(STARTING_TIME))
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: STARTING_TIME } })
    .build();
  await driver.manage().window().setRect({ width, height });
  const run = (script) => driver.executeScript(`return ${script}`);
  return {
    open: (url) => driver.get(url),
    run,
    click: async (find) => (await run(find)).click(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    upload: async (find, path) => (await run(find)).sendKeys(path),
    quit: () => driver.quit().finally(() => service.kill().finally(() => screen.kill())),
  };
}
