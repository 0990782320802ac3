// Added to each page by `brownbook serve`. It reloads after a good build, and shows the errors of a bad one.

const shown = Number(document.querySelector("script[data-build]")?.getAttribute("data-build"));
const overlay = Object.assign(document.createElement("pre"), {
  id: "_live-errors",
  role: "alert",
  tabIndex: 0,
});
let known = 0;
let waiting = new AbortController();

/** @param {AbortSignal} signal */
async function listen(signal) {
  while (!signal.aborted) {
    try {
      const response = await fetch(`/_brownbook/live?${known}`, { signal });
      /** @type {{build: number, good: number, errors: string[]}} */
      const { build, good, errors } = await response.json();
      if (good !== shown) return location.reload();
      known = build;
      overlay.textContent = errors.join("\n\n");
      if (errors.length > 0) document.body.append(overlay);
      else overlay.remove();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

// A browser has six connections to a host, so only a tab in sight holds one.
function followVisibility() {
  waiting.abort();
  waiting = new AbortController();
  if (!document.hidden) listen(waiting.signal);
}

document.addEventListener("visibilitychange", followVisibility);
followVisibility();

export {};
