// What a page's Pin button offers: the page, and each section, table and roller on it.

import { nameOf } from "../excerpt.js";
import { placeBeside } from "../preview.js";
import { button, make, part, parts, pathOf } from "../site.js";
import { pin } from "./pins.js";

/** @param {HTMLElement} source */
export function offer(source) {
  const path = pathOf(location.origin + location.pathname.replace(/(index|_\d+)\.html$/, "")) ?? "";
  const { counter } = part("[data-page]").dataset;
  const page = {
    path,
    title: part("h1").textContent,
    what: "page",
    counter: counter ? { start: Number(counter) } : undefined,
  };
  const places = parts("[data-page] .prose :is(h2, h3, .table, .roll-list, .roller)[id]").map((place) => ({
    path: `${path}#${encodeURIComponent(place.id)}`,
    title: nameOf(place),
    what: place.matches(".roller") ? "roller" : place.matches("div") ? "table" : "section",
  }));
  if (places.length === 0) return pin(page);
  const menu = make("div", {
    className: "floating pin-menu",
    popover: "auto",
    role: "group",
    ariaLabel: "What to pin",
  });
  for (const target of [page, ...places]) {
    const choice = button(`${target.title} `, () => {
      menu.hidePopover();
      pin(target);
    });
    choice.append(make("small", {}, target.what));
    menu.append(choice);
  }
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  part("main").append(menu);
  menu.showPopover();
  placeBeside(menu, source);
  part("button", menu).focus();
}
