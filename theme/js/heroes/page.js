// The character builder's page: it joins the stored heroes, the sheet and the buttons above it.

/** @import {Choices, Shown} from "./sheet.js" */
/** @import {Hero} from "./roster.js" */
import { seed } from "../dice/engine.js";
import { button, guarded, messageOf, notify, part } from "../site.js";
import { recall, remember } from "../storage.js";
import { fieldOf } from "./fields.js";
import { closeRoller } from "./rolling.js";
import { Roster } from "./roster.js";
import { load, whenChanged } from "./sheet.js";
import { inOrderOfPlay, stepOf } from "./steps.js";
import { verdictOf } from "./verdict.js";

const book = document.documentElement.dataset.book ?? "";

/** @param {HTMLElement} page */
export async function start(page) {
  const { sheet, builder } = await load(page);
  const [holder, chooser, playButton] = [".hero", "[name=hero]", "[name=play]"].map((own) => part(own, page));
  const roster = new Roster(book, draw);

  const fields = sheet.fields.map((field, at) => {
    const changed = (/** @type {Choices} */ choices, /** @type {(choice: any) => unknown} */ change) => ({
      ...choices,
      [field.name]: change(choices[field.name]),
    });
    return fieldOf(field, {
      entries: sheet.entries,
      change: (change) => roster.update((choices) => changed(choices, change)),
      foresee: (change) => builder.show(changed(roster.read().open?.choices ?? {}, change))[at],
    });
  });
  const steps = sheet.steps.map((step, at) =>
    stepOf(
      step,
      fields.filter(({ field }) => field.step === at && field.label),
      () => rollStep(at),
    ),
  );
  const showVerdict = verdictOf(part(".hero-state", page), steps, () => play(false));

  const nameOf = (/** @type {Hero} */ { choices: { name } }) =>
    (typeof name === "string" && name.trim()) || `Unnamed ${sheet.singular}`;

  const list = whenChanged((/** @type {string[][]} */ options) =>
    chooser.replaceChildren(...options.map(([name, id]) => new Option(name, id))),
  );

  function draw() {
    const { heroes, open, failure } = roster.read();
    const unstored = open ? [] : [[`New ${sheet.singular}`, roster.id]];
    list([...heroes.map((hero) => [nameOf(hero), hero.id]), ...unstored]);
    chooser.value = roster.id;
    /** @type {Shown[]} */
    const shown = builder.show(open?.choices ?? {});
    fields.forEach((field, at) => field.show(shown[at]));
    steps.forEach((step) => step.show());
    showVerdict(failure ? messageOf(failure) : open ? undefined : "");
    part("[name=abandon]", page).hidden = !failure || !roster.isStored();
    // The roller holds the numbers of the hero as they were.
    closeRoller();
  }

  /** @param {number} at */
  function rollStep(at) {
    const [id, earlier] = [roster.id, roster.read().open?.choices ?? {}];
    const own = sheet.fields.filter((field) => field.step === at).map(({ name }) => [name, earlier[name]]);
    roster.update((choices) => builder.randomise(choices, at, seed()));
    const restore = () => roster.update((choices) => ({ ...choices, ...Object.fromEntries(own) }), id);
    if (own.some(([, choice]) => [choice ?? []].flat().length > 0))
      offerUndo(`Rolled ${steps[at].title} anew.`, restore);
  }

  /** @param {boolean} isPlaying */
  function layOut(isPlaying) {
    holder.classList.toggle("is-playing", isPlaying);
    holder.replaceChildren(...(isPlaying ? inOrderOfPlay(steps) : steps).map((step) => step.element));
  }

  /** @param {boolean} isPlaying */
  function play(isPlaying) {
    playButton.ariaPressed = String(isPlaying);
    remember(`playing:${book}`, isPlaying);
    layOut(isPlaying);
  }

  const actions = {
    new() {
      play(false);
      roster.open();
    },
    random: () => roster.create(builder.randomise({}, undefined, seed())),
    play: () => play(playButton.ariaPressed !== "true"),
    finish() {
      play(true);
      playButton.focus();
    },
    print: () => print(),
    export: () => roster.heroes.export(),
    import: () => roster.import(),
    abandon() {
      roster.heroes.abandon();
      roster.open();
    },
    delete() {
      const { open } = roster.read();
      if (!open) return;
      roster.delete(open);
      offerUndo(`Deleted ${nameOf(open)}.`, () => roster.update(() => open.choices, open.id));
    },
  };
  for (const [name, act] of Object.entries(actions))
    part(`button[name=${name}]`, page).addEventListener("click", guarded(act));
  chooser.addEventListener("change", () => roster.open(chooser.value));
  addEventListener("beforeprint", () => layOut(true));
  addEventListener("afterprint", () => layOut(playButton.ariaPressed === "true"));
  play(recall(`playing:${book}`, false) && roster.read().open !== undefined);
  draw();
  page.inert = false;
}

/**
 * @param {string} done
 * @param {() => void} undo
 */
function offerUndo(done, undo) {
  const act = () => {
    undo();
    notify("Undone.");
  };
  notify(done, button("Undo", act));
}
