// The character builder. Only a player's choices are stored; the formula module works out the rest.

/** @import {Entry, Field, Shown} from "./fields.js" */
import { Collection, newId } from "../collection.js";
import { conventionsOf, formulas, seed } from "../dice/engine.js";
import { button, get, guarded, make, messageOf, notify, part, url } from "../site.js";
import { recall, remember } from "../storage.js";
import { fieldOf } from "./fields.js";

/**
 * @typedef {Record<string, unknown>} Choices
 * @typedef {{id: string, choices: Choices}} Hero
 * @typedef {{title: string, text: string, see: string, random: unknown[]}} Step
 * @typedef {{singular: string, steps: Step[], fields: Field[], entries: Entry[]}} Sheet
 */

const book = document.documentElement.dataset.book;
/** @type {Collection<Hero>} */
const heroes = new Collection("heroes", (hero) => hero.choices?.constructor === Object, book);

/** @param {HTMLElement} page */
export async function start(page) {
  const [module, response] = await Promise.all([formulas(), get("sheet.json")]);
  /** @type {Sheet} */
  const sheet = await response.json();
  const builder = new module.Builder(sheet, conventionsOf(page));
  const [holder, chooser, state] = [".hero", "[name=hero]", ".hero-state"].map((selector) =>
    part(selector, page),
  );
  /** A hero is stored at its first change, so this may name none yet. */
  let id = recall(`hero:${book}`, "") || newId();

  /** @param {(choices: Choices) => Choices} change */
  function update(change) {
    try {
      heroes.update((all) =>
        (all.some((hero) => hero.id === id) ? all : [...all, { id, choices: {} }]).map((hero) =>
          hero.id === id ? { ...hero, choices: change(hero.choices) } : hero,
        ),
      );
      remember(`hero:${book}`, id);
    } finally {
      draw();
    }
  }

  /** @param {string} other */
  function turnTo(other) {
    id = other;
    remember(`hero:${book}`, id);
    draw();
  }

  const fields = sheet.fields.map((field) =>
    fieldOf(field, {
      entries: sheet.entries,
      change: (change) => update((choices) => ({ ...choices, [field.name]: change(choices[field.name]) })),
      async roll(shown, beside) {
        const { fill, roll } = await import("../dice/rollers.js");
        const form = part(`.roller[data-name="${CSS.escape(field.roller ?? "")}"]`, page);
        beside.closest(".step")?.append(form);
        await fill(form, shown.inputs);
        await roll(form);
      },
    }),
  );

  function draw() {
    const stored = /** @type {Hero[]} */ ([]);
    let failure = "";
    try {
      stored.push(...heroes.read());
    } catch (error) {
      failure = messageOf(error);
    }
    const hero = stored.find((hero) => hero.id === id);
    const nameOf = (/** @type {Hero} */ { choices }) =>
      (typeof choices.name === "string" && choices.name) || `Unnamed ${sheet.singular}`;
    chooser.replaceChildren(
      ...stored.map((other) => new Option(nameOf(other), other.id)),
      ...(hero ? [] : [new Option(`New ${sheet.singular}`, id)]),
    );
    chooser.value = id;
    /** @type {Shown[]} */
    const shown = builder.show(hero?.choices ?? {});
    fields.forEach((field, at) => field.show(shown[at]));
    const named = (/** @type {(field: Shown) => boolean} */ test) =>
      sheet.fields
        .filter((field, at) => field.label && test(shown[at]))
        .map((field) => field.label)
        .join(", ");
    const [broken, open] = [named((field) => field.problems.length > 0), named((field) => field.wanted > 0)];
    const lines = [broken && `Against the rules: ${broken}.`, open && `Still to choose: ${open}.`];
    state.textContent = failure || lines.filter(Boolean).join(" ") || (hero ? "Saved in this browser." : "");
  }

  holder.append(
    ...sheet.steps.map((step, at) => {
      const own = fields.filter((_, field) => sheet.fields[field].step === at && sheet.fields[field].label);
      const draws =
        step.random.length > 0 || sheet.fields.some((field) => field.step === at && field.control === "ref");
      const random = button("Roll", () => update((choices) => builder.randomise(choices, at, seed())), {
        className: "button",
        ariaLabel: `Roll ${step.title} at random`,
      });
      const text = make(
        "p",
        { className: "step-text" },
        `${step.text} `,
        step.see && make("a", { href: url(step.see).href }, "Read the rule"),
      );
      const head = make("div", { className: "step-head" }, make("h2", {}, step.title), draws && random);
      return make(
        "div",
        { className: "step" },
        head,
        text,
        make("div", { className: "fields" }, ...own.map((field) => field.element)),
      );
    }),
  );

  /** @param {boolean} isPlaying */
  function play(isPlaying) {
    holder.classList.toggle("is-playing", isPlaying);
    part("[name=play]", page).ariaPressed = String(isPlaying);
  }

  const actions = {
    new() {
      play(false);
      turnTo(newId());
    },
    random() {
      const hero = { id: newId(), choices: builder.randomise({}, undefined, seed()) };
      heroes.update((all) => [...all, hero]);
      turnTo(hero.id);
    },
    play() {
      play(!holder.matches(".is-playing"));
      remember(`playing:${book}`, holder.matches(".is-playing"));
    },
    print: () => print(),
    export: () => heroes.export(),
    import: async () => turnTo((await heroes.import())[0]?.id ?? id),
    delete() {
      const hero = heroes.read().find((hero) => hero.id === id);
      if (!hero) return;
      heroes.update((all) => all.filter((other) => other.id !== id));
      turnTo(heroes.read().at(-1)?.id ?? newId());
      notify(
        "Deleted.",
        button("Undo", () => turnTo(heroes.add([hero])[0]?.id ?? hero.id)),
      );
    },
  };
  for (const [name, act] of Object.entries(actions))
    part(`button[name=${name}]`, page).addEventListener("click", guarded(act));
  chooser.addEventListener("change", () => turnTo(chooser.value));
  addEventListener("beforeprint", () => holder.classList.add("is-playing"));
  addEventListener("afterprint", () => play(part("[name=play]", page).ariaPressed === "true"));
  heroes.watch(draw);
  play(recall(`playing:${book}`, false));
  draw();
}
