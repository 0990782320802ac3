// Added to each page by `brownbook serve`. It reloads after a good build, and shows each build's diagnostics.

const loaded = Number(document.querySelector("script[data-build]")?.getAttribute("data-build"));
const overlay = Object.assign(document.createElement("details"), { id: "_live-errors" });
const summary = overlay.appendChild(document.createElement("summary"));
const report = overlay.appendChild(Object.assign(document.createElement("pre"), { tabIndex: 0 }));
let known = 0;
let waiting = new AbortController();

/** @typedef {{build: number, good: number, shown: string[], errors: number, warnings: number}} News */

/**
 * Errors cover the page. Warnings alone stay folded, since the page is still worth reading.
 * @param {News} news
 */
function show({ shown, errors, warnings }) {
  const counts = Object.entries({ error: errors, warning: warnings }).filter(([, count]) => count > 0);
  summary.textContent = counts.map(([name, count]) => `${count} ${name}${count > 1 ? "s" : ""}`).join(", ");
  const rest = errors + warnings - shown.length;
  report.textContent = [...shown, ...(rest > 0 ? [`The terminal has ${rest} more.`] : [])].join("\n\n");
  report.role = errors > 0 ? "alert" : null;
  overlay.open = errors > 0;
  if (shown.length > 0) document.body.append(overlay);
  else overlay.remove();
}

/** @param {AbortSignal} signal */
async function listen(signal) {
  while (!signal.aborted) {
    try {
      const response = await fetch(`/_brownbook/live?${known}`, { signal });
      /** @type {News} */
      const news = await response.json();
      if (news.good !== loaded) return location.reload();
      if (news.build !== known) show(news);
      known = news.build;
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
