// The controls of a sheet. Each is made once and then updated, so that the focus stays where it is.

import { counter } from "../counter.js";
import { button, guarded, make, url } from "../site.js";

/**
 * @typedef {{id: string, kind: string, title: string, url: string, summary: string, fields: [string, unknown][]}} Entry
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {number} step
 * @property {"derived" | "text" | "notes" | "integer" | "counter" | "boolean" | "choice" | "ref"} control
 * @property {string[]} choices
 * @property {string} kind
 * @property {string} group_by
 * @property {boolean} many
 * @property {boolean} dice
 * @property {boolean} is_on_paper
 * @property {string | null} reading
 * @property {string | null} roller
 * @typedef {object} Shown
 * @property {boolean} is_hidden
 * @property {string[]} cells
 * @property {{title: string, entry: number | null}[]} picks
 * @property {number | null} max
 * @property {number} wanted
 * @property {[string, string][]} inputs
 * @property {string[]} problems
 * @typedef {object} Owner
 * @property {Entry[]} entries
 * @property {(change: (choice: any) => unknown) => void} change
 * @property {(shown: Shown, beside: HTMLElement) => unknown} roll
 * @typedef {{parts: HTMLElement[], input?: HTMLElement, show: (shown: Shown) => void}} Control
 */

/** A value longer than this takes a row to itself. */
const SHORT = 12;

/**
 * @param {Field} field
 * @param {Owner} owner
 */
export function fieldOf(field, owner) {
  const control = CONTROLS[field.control](field, owner);
  const id = `_field-${field.name}`;
  if (control.input) control.input.id = id;
  const label = control.input ? make("label", { htmlFor: id }, field.label) : make("span", {}, field.label);
  const paper = make("span", { className: "on-paper field-value" });
  const problems = make("div", { id: `${id}-problems` });
  control.input?.setAttribute("aria-describedby", problems.id);
  const isTyped = control.input && !field.many;
  const element = make("div", { className: "field" }, label, ...control.parts, isTyped && paper, problems);
  Object.assign(element.dataset, { control: field.control, field: field.name });
  /** @type {Shown} */
  let latest;
  if (field.roller && control.input)
    element.insertBefore(
      button("Roll", () => owner.roll(latest, element), {
        className: "rolls",
        ariaLabel: `Roll ${field.label}`,
      }),
      problems,
    );
  return {
    element,
    /** @param {Shown} shown */
    show(shown) {
      latest = shown;
      const words = [...shown.cells, ...shown.picks.map((pick) => pick.title)].join(", ");
      element.hidden = shown.is_hidden;
      const states = {
        many: field.many || (field.control === "derived" && shown.picks.length > 0),
        long: field.control === "derived" && words.length > SHORT,
        "build-only": !field.is_on_paper,
        "is-blank": !words && field.control !== "notes",
      };
      for (const [name, isOn] of Object.entries(states)) element.classList.toggle(name, isOn);
      control.show(shown);
      paper.textContent =
        field.control === "counter" && shown.max !== null ? `${words} of ${shown.max}` : words;
      problems.replaceChildren(
        ...shown.problems.map((problem) => make("p", { className: "problem" }, problem)),
      );
    },
  };
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @param {Owner} owner
 * @param {() => unknown} read
 * @returns {Control}
 */
function typed(input, owner, read = () => input.value) {
  input.addEventListener(
    "input",
    guarded(() => owner.change(read)),
  );
  const show = (/** @type {Shown} */ shown) => {
    // A default must not jump in while the player is clearing a box to type in it.
    if (input.value !== (shown.cells[0] ?? "") && !(input.matches(":focus") && input.value === ""))
      input.value = (shown.cells[0] ?? "").replace(/^[+]/, input.type === "number" ? "" : "+");
  };
  return { parts: [input], input, show };
}

/**
 * @param {Shown["picks"][0]} pick
 * @param {Entry[]} entries
 */
function pickOf({ title, entry }, entries) {
  if (entry === null)
    return make(
      "li",
      {},
      make("s", {}, title),
      make("small", { className: "problem" }, "no longer in the book"),
    );
  return make(
    "li",
    {},
    make("a", { href: url(entries[entry].url).href }, title),
    make("small", {}, entries[entry].summary),
  );
}

/**
 * @param {Field} field
 * @param {Entry[]} entries
 */
function optionsOf(field, entries) {
  const groups = /** @type {Map<string, HTMLOptionElement[]>} */ (new Map());
  entries.forEach((entry, at) => {
    const group = String(entry.fields.find(([name]) => name === field.group_by)?.[1] ?? "");
    if (entry.kind === field.kind)
      groups.set(group, [...(groups.get(group) ?? []), new Option(entry.title, String(at))]);
  });
  return [...groups].flatMap(([group, options]) =>
    group
      ? [make("optgroup", { label: group[0].toUpperCase() + group.slice(1) }, ...options)]
      : /** @type {HTMLElement[]} */ (options),
  );
}

/** @type {Record<Field["control"], (field: Field, owner: Owner) => Control>} */
const CONTROLS = {
  text: (_, owner) => typed(make("input", { type: "text", autocomplete: "off" }), owner),
  notes: (_, owner) => typed(make("textarea", { rows: 3 }), owner),
  choice: (field, owner) => {
    const select = make(
      "select",
      {},
      new Option("–", ""),
      ...field.choices.map((choice) => new Option(choice)),
    );
    return typed(select, owner, () => select.value || undefined);
  },
  integer: (_, owner) => {
    const input = make("input", { type: "number" });
    return typed(input, owner, () =>
      Number.isSafeInteger(input.valueAsNumber) ? input.valueAsNumber : undefined,
    );
  },
  boolean: (_, owner) => {
    const input = make("input", {
      type: "checkbox",
      onchange: guarded(() => owner.change(() => input.checked)),
    });
    return { parts: [input], input, show: ({ cells }) => void (input.checked = cells[0] === "Yes") };
  },
  counter: (field, owner) => {
    const { input, element } = counter(field.label, (value) => owner.change(() => Math.round(value)));
    const most = element.appendChild(make("small"));
    const show = (/** @type {Shown} */ { cells, max }) => {
      input.value = cells[0] ?? "";
      most.textContent = max === null ? "" : `of\u00a0${max}`;
    };
    return { parts: [element], input, show };
  },
  ref: (field, { entries, change }) => {
    const prompt = new Option("–", "");
    const select = make("select", {}, prompt, ...optionsOf(field, entries));
    const list = make("ul", { className: "picks" });
    select.addEventListener(
      "change",
      guarded(() => {
        const entry = select.value ? entries[Number(select.value)] : undefined;
        const pick = entry && { id: entry.id, title: entry.title };
        change((earlier) => (field.many ? [earlier ?? [], pick ?? []].flat() : pick));
      }),
    );
    const removable = (/** @type {Shown["picks"][0]} */ pick, /** @type {number} */ at) => {
      const remove = () => {
        select.focus();
        change((earlier) => (field.many ? [earlier].flat().toSpliced(at, 1) : undefined));
      };
      const item = pickOf(pick, entries);
      item.append(button("×", remove, { ariaLabel: `Remove ${pick.title}` }));
      return item;
    };
    const show = (/** @type {Shown} */ { picks, wanted }) => {
      list.replaceChildren(...picks.filter((pick) => field.many || pick.entry === null).map(removable));
      select.value = field.many ? "" : String(picks[0]?.entry ?? "");
      if (field.many)
        prompt.text = wanted > 0 ? `Choose ${wanted}${picks.length > 0 ? " more" : ""}…` : "Add…";
    };
    return { parts: [list, select], input: select, show };
  },
  derived: (field, owner) => {
    const value = make("div", { className: "field-value" });
    const show = (/** @type {Shown} */ shown) => {
      const words = shown.cells.join(", ");
      const rolled = () => {
        const source = make("button", {}, words);
        Object.assign(source.dataset, {
          dice: words,
          reading: field.reading ?? "",
          label: `${field.label}: ${words}`,
        });
        return source;
      };
      const rolling = () =>
        button(words, () => owner.roll(shown, value), {
          className: "rolls",
          ariaLabel: `Roll ${field.label}, ${words}`,
        });
      const picks =
        shown.picks.length > 0 &&
        make("ul", { className: "picks" }, ...shown.picks.map((pick) => pickOf(pick, owner.entries)));
      value.replaceChildren(
        picks ||
          (!words ? "–" : field.roller ? rolling() : field.dice && /d[\d%]/.test(words) ? rolled() : words),
      );
    };
    return { parts: [value], show };
  },
};
