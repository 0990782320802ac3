// A dialog that offers entries for a list. An illegal one is offered too, with the reason against it.

/** @import {Binding, Entry, Field} from "./sheet.js" */
import { button, keepOnTop, make, part, parts } from "../site.js";
import { groupsOf, stored } from "./sheet.js";

/** @type {HTMLDialogElement} */
const dialog = part(".picker");
const [heading, count, options] = ["h2", "[role=status]", ".picker-options"].map((own) => part(own, dialog));
/** @type {HTMLInputElement} */
const filter = part("input", dialog);
/** @type {IntersectionObserver | undefined} */
let inSight;

const visibleOptions = () => parts("button:not([hidden])", options);

filter.addEventListener("input", () => {
  const words = filter.value.toLowerCase().split(/\s+/);
  for (const option of parts("button", options))
    option.hidden = !words.every((word) => option.dataset.words?.includes(word));
});

dialog.addEventListener("keydown", (event) => {
  const stops = [filter, ...visibleOptions()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === filter && filter.value) stops[1]?.click();
  else return;
  event.preventDefault();
});

dialog.addEventListener("close", () => parts(":scope > :is(.notice, .tray)", dialog).forEach(keepOnTop));

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function offer(field, { entries, change, foresee }) {
  const adding = (/** @type {Entry} */ entry) => (/** @type {unknown} */ choice) =>
    [choice ?? [], stored(entry)].flat();
  const groups = groupsOf(field, entries);
  const offered = new Map(
    groups.flatMap(([, group]) => group).map((entry) => [entry, optionOf(entry, take)]),
  );

  /** Judging an option works out the whole sheet, so only those in sight are judged. */
  function judge() {
    const { problems: present, wanted, picks } = foresee((choice) => choice);
    // What would be wrong with any entry at all is said once, at the top.
    const { problems } = foresee((choice) => [choice ?? [], {}].flat());
    const isFull = picks.length > 0 && problems.some((problem) => !present.includes(problem));
    count.textContent =
      wanted > 0 ? `${picks.length} of ${picks.length + wanted} chosen` : isFull ? "No more are allowed" : "";
    inSight?.disconnect();
    const observer = (inSight = new IntersectionObserver((sightings) => {
      for (const [entry, option] of offered) {
        if (!sightings.some((seen) => seen.isIntersecting && seen.target === option)) continue;
        const added = foresee(adding(entry)).problems.filter((problem) => !problems.includes(problem));
        part(".problem", option).textContent = added.join(" ");
        option.classList.toggle(
          "is-taken",
          picks.some((pick) => pick.entry === entries.indexOf(entry)),
        );
        observer.unobserve(option);
      }
    }));
    offered.forEach((option) => observer.observe(option));
    return wanted;
  }

  /** @param {Entry} entry */
  function take(entry) {
    change(adding(entry));
    if (judge() === 0) dialog.close();
    else if (document.activeElement === filter) filter.select();
  }

  heading.textContent = field.label;
  filter.value = "";
  options.replaceChildren(
    ...groups.map(([title, group]) =>
      make("div", {}, title && make("h3", {}, title), ...group.map((entry) => offered.get(entry))),
    ),
  );
  dialog.showModal();
  options.scrollTop = 0;
  judge();
}

/**
 * @param {Entry} entry
 * @param {(entry: Entry) => void} take
 */
function optionOf(entry, take) {
  const option = button("", () => take(entry));
  const reason = make("small", { className: "problem" });
  option.append(make("b", {}, entry.title), " ", make("small", {}, entry.summary), " ", reason);
  option.dataset.words = option.textContent.toLowerCase();
  return option;
}
