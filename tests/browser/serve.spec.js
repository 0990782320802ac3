import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY, test as base, expect, expectAccessible, writeFiles } from "./support/fixtures.js";

const chapter = (word) => `# Rules\n\n${"A paragraph to scroll past.\n\n".repeat(150)}The word is ${word}.\n`;
const GAME = { "content/book.toml": 'title = "Pond"\n', "content/rules.md": chapter("frog") };
const BROKEN = { "content/rules.md": `${chapter("toad")}\nSee [[Nowhere <b>at all]].\n` };

const test = base.extend({
  /** Writes a project and serves it. Gives its URL, and a way to stop. */
  serve: async ({ folder }, use) => {
    let stop;
    await use(async (files) => {
      writeFiles(folder, files);
      const server = spawn(BINARY, ["serve", folder, "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
      const exit = once(server, "exit");
      stop = () => (server.kill(), exit);
      for await (const line of createInterface(server.stdout))
        if (line.startsWith("Serving at ")) return { url: line.slice("Serving at ".length), stop };
      throw new Error("The server did not start.");
    });
    await stop?.();
  },
  // These tests need no build of the three games.
  // eslint-disable-next-line no-empty-pattern
  baseURL: ({}, use) => use(undefined),
});

/** Sends the path as it is typed, which a browser would not. */
async function raw(url, path) {
  const { hostname, port } = new URL(url);
  const [response] = await once(get({ hostname, port, path }), "response");
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

test("a save reloads the page and keeps the scroll position", async ({ page, serve, folder }) => {
  const { url } = await serve(GAME);
  await page.goto(`${url}rules/`);
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 2000)));
  writeFiles(folder, { "content/rules.md": chapter("newt") });
  await expect(page.locator("main")).toContainText("The word is newt.");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(2000);
});

test("an error shows over the last good page, and clears when it is mended", async ({
  page,
  serve,
  folder,
}) => {
  const { url } = await serve(GAME);
  await page.goto(`${url}rules/`);
  writeFiles(folder, BROKEN);
  await expect(page.getByRole("alert")).toContainText(/rules\.md:\d+[^]*Nowhere <b>at all/);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("broken-link");
  await expect(page.locator("main")).toContainText("The word is frog.");
  await expectAccessible(page);
  writeFiles(folder, { "content/rules.md": chapter("newt") });
  await expect(page.locator("main")).toContainText("The word is newt.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a warning shows, and a syntax error comes before what it breaks", async ({ page, serve, folder }) => {
  const { url } = await serve({ ...GAME, "content/rules.md": "# Rules\n\n<script>1</script>\n" });
  await page.goto(`${url}rules/`);
  await page.getByText("1 warning").click();
  await expect(page.locator("#_live-errors pre")).toContainText("rules.md:3");
  writeFiles(folder, { "content/a.md": "See [[Zed]].", "content/z.toml": 'title = "Zed\n' });
  await expect(page.getByRole("alert")).toContainText(/^error\[syntax\][^]*broken-link/);
  writeFiles(folder, { "content/book.toml": 'title = "Pond\n' });
  await expect(page.getByRole("alert")).toContainText(/^warning\[syntax\].*\n.*book\.toml:1:/);
});

test("a project that starts broken shows its errors, and then its pages", async ({ page, serve, folder }) => {
  const { url } = await serve({ ...GAME, ...BROKEN });
  await page.goto(`${url}rules/`);
  await expect(page.getByRole("alert")).toContainText("broken-link");
  writeFiles(folder, GAME);
  await expect(page.locator("main")).toContainText("The word is frog.");
});

test("a new file, a removed one and a new stylesheet are noticed", async ({ page, serve, folder }) => {
  const { url } = await serve(GAME);
  await page.goto(`${url}lore/herons/`);
  await expect(page.locator("h1")).toHaveText("Page not found");
  writeFiles(folder, { "content/lore/herons.md": "# Herons\n\nThey wait.\n" });
  await expect(page.locator("h1")).toHaveText("Herons");
  for (const color of ["rgb(1, 2, 3)", "rgb(4, 5, 6)"]) {
    writeFiles(folder, { "theme/custom.css": `h1 { color: ${color}; }\n` });
    await expect(page.locator("h1")).toHaveCSS("color", color);
  }
  rmSync(join(folder, "content/lore"), { recursive: true });
  await expect(page.locator("h1")).toHaveText("Page not found");
});

test("the site is served under the path of its base_url, and a redirect keeps the query", async ({
  page,
  serve,
  folder,
}) => {
  const { url } = await serve({
    ...GAME,
    "content/site.toml": 'base_url = "https://example.org/my%20games/é/"\n',
  });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/my%20games\/é\/$/);
  await page.goto(new URL("/?a=1", url).href);
  await expect(page).toHaveURL(new URL("?a=1", url).href);
  await page.goto(`${url}rules?b=2`);
  await expect(page).toHaveURL(new URL("rules/?b=2", url).href);
  expect((await raw(url, "/rules/")).status).toBe(404);
  writeFiles(folder, { "content/rules.md": chapter("newt") });
  await expect(page.locator("main")).toContainText("The word is newt.");
});

test("no path reaches a file outside the site", async ({ serve, folder }) => {
  const secret = "the heron is the villain";
  const { url } = await serve({
    ...GAME,
    "notes.txt": secret,
    "content/.notes.txt": secret,
    "content/map.txt": "A map",
    "content/site.toml": 'publish = ["map.txt"]\n',
  });
  expect(await raw(url, "/map.txt")).toEqual({ status: 200, text: "A map" });
  const paths = [
    ...["/", "/../", "/rules/../../", "/%2e%2e/", "/..%2f", "/..%5c", "/..\\", "/%252e%252e/", "/."],
    ...["/_brownbook/assets/../../../", `${folder}/`, `/${folder}/`, `/${"../".repeat(12)}${folder}/`],
  ];
  for (const path of paths) {
    const { status, text } = await raw(url, `${path}notes.txt`);
    expect([path, status, text.includes(secret)]).toEqual([path, 404, false]);
  }
});

test("every connection of a burst is answered, while the others stay open", async ({ serve }) => {
  const { hostname, port } = new URL((await serve(GAME)).url);
  const answers = [];
  const sockets = Array.from({ length: 12 }, () => connect(port, hostname));
  for (const socket of sockets) {
    socket.once("data", (data) => answers.push(data.toString().split("\r\n")[0]));
    socket.write(`GET /rules/ HTTP/1.1\r\nHost: ${hostname}:${port}\r\n\r\n`);
  }
  try {
    await expect.poll(() => answers).toEqual(sockets.map(() => "HTTP/1.1 200 OK"));
  } finally {
    for (const socket of sockets) socket.destroy();
  }
});

test("a copy saved for offline does not hide an edit", async ({ page, serve, folder }) => {
  const { url, stop } = await serve(GAME);
  await page.goto(`${url}rules/`);
  await page.getByRole("button", { name: "Save for offline" }).click();
  await expect(page.getByRole("button", { name: /^Saved for offline/ })).toBeVisible();
  writeFiles(folder, { "content/rules.md": chapter("newt") });
  await expect(page.locator("main")).toContainText("The word is newt.");
  await stop();
  await page.goto(url);
  await expect(page.locator("h1")).toHaveText("Pond");
});
