// The system's Chromium, so that no browser is downloaded. Set CHROMIUM to use another.

import { findProgram } from "./programs.js";

// The headless shell comes first, because it opens a page with much less work.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const executablePath = findProgram("CHROMIUM", ...names);

export const launchOptions = { executablePath, args: ["--disable-quic", "--disable-gpu"] };
