// Times a first and a second build of large photographs, each into an empty folder. Needs GNU time and Chromium,
// which paints the photographs: 4,000 by 3,000 pixels of blurred shapes, with the grain of a camera.
//
//     node scripts/bench/pictures.js [COUNT]

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { BROWNBOOK, measure, scratch } from "./peers.js";

const count = Number(process.argv[2] ?? 200);
const project = join(scratch, "photographs");

/**
 * Runs in the browser, and gives a JPEG as a data URL.
 * @param {number} seed
 */
function paint(seed) {
  const random = () => (seed = (seed * 48271 + 1) % 2147483647) / 2147483647;
  const canvas = (/** @type {number} */ width, /** @type {number} */ height) =>
    /** @type {CanvasRenderingContext2D} */ (
      Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
    );
  const noise = (/** @type {number} */ side) => {
    const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, () => random() * 256);
    const context = canvas(side, side);
    context.putImageData(new ImageData(pixels, side), 0, 0);
    return context.canvas;
  };
  const photograph = canvas(4000, 3000);
  photograph.drawImage(noise(200), 0, 0, 4000, 3000);
  photograph.globalAlpha = 0.15;
  photograph.fillStyle = photograph.createPattern(noise(250), "repeat") ?? "";
  photograph.fillRect(0, 0, 4000, 3000);
  return photograph.canvas.toDataURL("image/jpeg", 0.92);
}

mkdirSync(project);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
let bytes = 0;
for (let number = 1; number <= count; number++) {
  const jpeg = Buffer.from((await page.evaluate(paint, number)).split(",")[1], "base64");
  bytes += jpeg.length;
  writeFileSync(join(project, `${number}.jpg`), jpeg);
  writeFileSync(join(project, `place-${number}.md`), `![A view](${number}.jpg)\n`);
}
await browser.close();

console.log(`${count} photographs, ${(bytes / 2 ** 20).toFixed(0)} MB`);
const [first, second] = ["first", "second"].map((name) => {
  const run = measure([[BROWNBOOK, "build", project, "--out", join(scratch, name)]]);
  console.log(`${name} build: ${run.seconds.toFixed(2)} s, ${run.megabytes.toFixed(0)} MB`);
  return run.seconds;
});
console.log(`The second takes ${((100 * second) / first).toFixed(1)}% of the first.`);
