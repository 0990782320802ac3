// The system's Chromium, so that no browser is downloaded. Set CHROMIUM to use another.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome"];
const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
  names.map((name) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");

export const launchOptions = { executablePath, args: ["--disable-quic"] };
