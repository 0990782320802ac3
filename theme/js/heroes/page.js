// The character builder's page: it joins the stored heroes, the sheet and the buttons above it.

/** @import {Choices} from "./sheet.js" */
import { straysBox } from "../collection/strays.js";
import { singleTap } from "../collection/tap.js";
import { undoButton } from "../collection/undo.js";
import { t } from "../messages.js";
import { guarded, query } from "../site.js";
import { recall, remember } from "../storage.js";
import { fieldOf } from "./fields.js";
import { leftoversOf } from "./leftovers.js";
import { isAsked, levellingOf } from "./levelling.js";
import { randomHero, rollStep } from "./random.js";
import { closeRoller } from "./rolling.js";
import { Roster } from "./roster.js";
import { load, whenChanged } from "./sheet.js";
import { inOrderOfPlay, stepOf } from "./steps.js";
import { verdictOf } from "./verdict.js";

const book = document.documentElement.dataset.book ?? "";
const title = query('meta[property="og:site_name"]')?.content ?? "";

/** @param {HTMLElement} page */
export async function start(page) {
  const { sheet, builder } = await load(new URL(".", location.href), page);
  const [holder, chooser, playButton] = [".hero", "[name=hero]", "[name=play]"].map((own) =>
    query(own, page),
  );
  const roster = new Roster({ book, title, sheet });
  const [undo, strays, leftovers] = [undoButton(() => roster), straysBox(roster), leftoversOf(sheet.fields)];
  query("button[name=delete]", page).before(undo.element);
  const levelling = levellingOf(sheet, builder, roster);
  query(".hero-state", page).before(levelling.opener);
  holder.before(strays.element);

  const fields = sheet.fields.map((field, at) => {
    const changed = (/** @type {Choices} */ choices, /** @type {(choice: any) => unknown} */ change) => ({
      ...choices,
      [field.name]: change(choices[field.name]),
    });
    return fieldOf(field, {
      entries: sheet.entries,
      change(change, message) {
        try {
          roster.choose((choices) => changed(choices, change), message);
        } catch (error) {
          // The control must not go on showing what was refused.
          draw();
          throw error;
        }
      },
      preview: (change) => builder.show(changed(roster.current()?.choices ?? {}, change))[at],
    });
  });
  const steps = sheet.steps.map((step, at) =>
    stepOf(
      step,
      sheet.layout.steps[at].map((box) => box.map((index) => fields[index])),
      () => rollStep(sheet, builder, roster, at),
    ),
  );
  const showVerdict = verdictOf(query(".hero-state", page), steps, () => playButton.hidden || play(false));

  const list = whenChanged((/** @type {string[][]} */ options) =>
    chooser.replaceChildren(...options.map(([name, id]) => new Option(name, id))),
  );

  function draw() {
    const heroes = roster.heroes();
    const open = heroes.find((hero) => hero.id === roster.id);
    const unstored = open ? [] : [[t("sheet-new-hero", { hero: sheet.singular }), roster.id]];
    list([...heroes.map((hero) => [roster.titleOf(hero), hero.id]), ...unstored]);
    chooser.value = roster.id;
    const shown = builder.show(open?.choices ?? {});
    const before = open?.former && builder.show(open.former);
    fields.forEach(({ field, show }, at) =>
      show(shown[at], before && isAsked(field, shown[at], before[at], open) ? before[at] : undefined),
    );
    levelling.show(open, shown, before);
    if (playButton.hidden !== !!before) {
      playButton.hidden = !!before;
      layOut();
    }
    steps.forEach((step) => step.show());
    leftovers.show(open?.choices ?? {});
    const failure = roster.readError();
    showVerdict(!!before, failure || roster.storageProblem() || (open ? undefined : ""));
    query("[name=abandon]", page).hidden = !failure;
    undo.show();
    // An open roller would keep the hero's old numbers.
    closeRoller();
  }

  /** A page is printed as it is played. */
  function layOut(isPrinting = false) {
    const isLevelling = !isPrinting && !!playButton.hidden;
    const isPlaying = isPrinting || (!isLevelling && playButton.ariaPressed === "true");
    holder.classList.toggle("is-playing", isPlaying);
    holder.classList.toggle("is-levelling", isLevelling);
    const ordered = (isPlaying ? inOrderOfPlay(steps) : steps).map((step) => step.element);
    holder.replaceChildren(
      ...(isLevelling ? [levelling.heading, ...ordered, levelling.footer] : [...ordered, leftovers.element]),
    );
  }

  /** @param {boolean} isPlaying */
  function play(isPlaying) {
    playButton.ariaPressed = String(isPlaying);
    remember(`playing:${book}`, isPlaying);
    layOut();
  }

  const actions = {
    new() {
      play(false);
      roster.open();
    },
    random: () => randomHero(sheet, builder, roster),
    play: () => play(playButton.ariaPressed !== "true"),
    finish() {
      play(true);
      playButton.focus();
    },
    print: () => print(),
    export: () => roster.export(),
    import: () => roster.import(),
    abandon() {
      roster.setAside();
      return strays.show();
    },
    delete: singleTap(() => roster.delete()),
  };
  for (const [name, act] of Object.entries(actions))
    query(`button[name=${name}]`, page).addEventListener("click", guarded(act));
  chooser.addEventListener("change", () => roster.open(chooser.value));
  addEventListener("beforeprint", () => layOut(true));
  addEventListener("afterprint", () => layOut());
  roster.watch(draw);
  roster.onundo = ({ before }) => {
    roster.open(before?.id ?? roster.heroes().at(-1)?.id);
    // The notice's button, which may have had the focus, is gone.
    if (document.activeElement === document.body) undo.element.focus({ preventScroll: true });
  };
  play(recall(`playing:${book}`, false) && roster.current() !== undefined);
  draw();
  page.inert = false;
  await strays.show();
}
