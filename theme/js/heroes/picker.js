// A dialog that offers entries for a list. An illegal one is offered too, with the reason against it.

/** @import {Binding, Entry, Field} from "./sheet.js" */
import { matcher } from "../matcher.js";
import { t } from "../messages.js";
import { button, keepOnTop, make, query, queryAll } from "../site.js";
import { withAdded } from "./places.js";
import { groupsOf, stored } from "./sheet.js";

/** @type {HTMLDialogElement} */
const dialog = query(".picker");
const [heading, count, options] = ["h2", "[role=status]", ".picker-options"].map((own) => query(own, dialog));
/** @type {HTMLInputElement} */
const filter = query("input", dialog);
/** @type {IntersectionObserver | undefined} */
let visibility;

const visibleOptions = () => queryAll("button:not([hidden])", options);

/** @type {(text: string) => string} */
let fold;

filter.addEventListener("input", () => {
  const words = fold(filter.value).split(" ");
  for (const option of queryAll("button", options)) {
    const own = fold(option.dataset.words ?? "");
    option.hidden = !words.every((word) => own.includes(word));
  }
});

dialog.addEventListener("keydown", (event) => {
  const stops = [filter, ...visibleOptions()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === filter && filter.value) stops[1]?.click();
  else return;
  event.preventDefault();
});

dialog.addEventListener("close", () => queryAll(":scope > :is(.notice, .tray)", dialog).forEach(keepOnTop));

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export async function offer(field, { entries, change, preview }) {
  // The filter is ready before the dialog opens, so that no key comes too early. The options work without it.
  const module = await matcher().catch(() => undefined);
  if (module) fold = module.fold;
  filter.disabled = !module;

  const adding = (/** @type {Entry} */ entry) => (/** @type {unknown} */ choice) =>
    withAdded(choice, stored(entry));
  const groups = groupsOf(field, entries);
  const offered = new Map(
    groups.flatMap(([, group]) => group).map((entry) => [entry, optionOf(entry, take)]),
  );

  /** Checking an option works out the whole sheet, so only the visible options are checked. */
  function check() {
    const { problems: present, wanted, picks } = preview((choice) => choice);
    // A problem that every option would cause is shown once, at the top.
    const { problems } = preview((choice) => withAdded(choice, {}));
    const isFull = picks.length > 0 && problems.some((problem) => !present.includes(problem));
    count.textContent =
      wanted > 0
        ? t("picker-count", { count: picks.length, total: picks.length + wanted })
        : isFull
          ? t("picker-full")
          : "";
    visibility?.disconnect();
    const observer = (visibility = new IntersectionObserver((changes) => {
      for (const [entry, option] of offered) {
        if (!changes.some((seen) => seen.isIntersecting && seen.target === option)) continue;
        const added = preview(adding(entry)).problems.filter((problem) => !problems.includes(problem));
        query(".problem", option).textContent = added.join(" ");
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
    if (check() === 0) dialog.close();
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
  check();
}

/**
 * @param {Entry} entry
 * @param {(entry: Entry) => void} take
 */
function optionOf(entry, take) {
  const option = button("", () => take(entry));
  const title = make("b", {}, entry.title);
  // The styles show this once the entry is chosen.
  title.dataset.note = ` ${t("picker-chosen")}`;
  const reason = make("small", { className: "problem" });
  option.append(title, " ", make("small", {}, entry.summary), " ", reason);
  option.dataset.words = option.textContent;
  return option;
}
