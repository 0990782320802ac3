// Gaining a level. The hero keeps its former choices meanwhile, and the page shows only what differs from them.

/** @import {Hero, Roster} from "./roster.js" */
/** @import {Builder, Choices, Field, Sheet, Shown} from "./sheet.js" */
import { isSame } from "../collection/merge.js";
import { singleTap } from "../collection/tap.js";
import { recordStep, undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, make, query } from "../site.js";
import { whenChanged } from "./sheet.js";

/**
 * The index of the field that holds a hero's level, or -1.
 * @param {Sheet} sheet
 */
export const levelFieldOf = (sheet) =>
  sheet.fields.findIndex(({ name, control, many }) => name === "level" && control === "integer" && !many);

/**
 * Whether the new level has a question for the player in this field.
 * @param {Field} field
 * @param {Shown} now
 * @param {Shown} before
 * @param {Hero} hero
 */
export function isAsked({ name, control, on_level_up }, now, before, { choices, former }) {
  if (now.is_hidden || name === "level") return false;
  if (on_level_up || control === "derived" || control === "counter") return on_level_up;
  return (
    before.is_hidden ||
    now.wanted > before.wanted ||
    now.places.length > before.places.length ||
    now.problems.some((problem) => !before.problems.includes(problem)) ||
    !isSame(choices[name] ?? null, former?.[name] ?? null)
  );
}

/**
 * What the new level has done to a value that the sheet works out, or nothing.
 * @param {Field} field
 * @param {Shown} now
 * @param {Shown} before
 */
function changeOf({ control, many }, now, before) {
  const wordsOf = (/** @type {Shown} */ { is_hidden, max, cells, picks }) => {
    if (is_hidden || (control !== "counter" && control !== "derived")) return [];
    return control === "counter"
      ? [max ?? []].flat().map(String)
      : [...cells, ...picks.map((pick) => pick.title)];
  };
  const [was, is] = [wordsOf(before), wordsOf(now)];
  if (many || was.length === 0) return is.filter((word) => !was.includes(word)).join(", ");
  if (is.length === 0 || isSame(was, is)) return "";
  return t("sheet-level-change", { before: was.join(", "), after: is.join(", ") });
}

/**
 * A counter that starts full, such as hit points, gains as much as its maximum did.
 * @param {Field[]} fields
 * @param {Choices} choices
 * @param {Shown[]} now
 * @param {Shown[]} before
 */
function withCountersRaised(fields, choices, now, before) {
  const raised = { ...choices };
  fields.forEach(({ name, control, value, max }, at) => {
    const [count, was, is] = [choices[name], before[at].max, now[at].max];
    if (control === "counter" && value === max && typeof count === "number" && was !== null && is !== null)
      raised[name] = count + is - was;
  });
  return raised;
}

/**
 * @param {Sheet} sheet
 * @param {Builder} builder
 * @param {Roster} roster
 */
export function levellingOf(sheet, builder, roster) {
  const levelField = levelFieldOf(sheet);
  const levelOf = (/** @type {Shown[]} */ shown) => Number(shown[levelField]?.cells[0]);
  /** @type {(change: (hero: Hero) => Hero) => (all: Hero[]) => Hero[]} */
  const forOpenHero = (change) => (all) => all.map((hero) => (hero.id === roster.id ? change(hero) : hero));
  const asBefore = forOpenHero(({ former, ...hero }) => ({ ...hero, choices: former ?? hero.choices }));

  /** Beginning a level and finishing it are one step for Undo. @param {number} level */
  const gestureOf = (level) => `level:${roster.id}:${level}`;

  function begin() {
    const hero = roster.current();
    if (!hero || hero.former) return;
    const level = levelOf(builder.show(hero.choices)) + 1;
    const raised = forOpenHero((own) => ({
      ...own,
      former: own.choices,
      choices: { ...own.choices, level },
    }));
    recordStep(
      roster,
      t("sheet-level-gained", { name: roster.titleOf(hero), level }),
      raised,
      gestureOf(level),
    );
    // An earlier notice would offer an Undo that no longer means what it says.
    query("#_notice").replaceChildren();
    heading.focus();
  }

  function finish() {
    const hero = roster.current();
    if (!hero?.former) return;
    const [now, before] = [hero.choices, hero.former].map((choices) => builder.show(choices));
    const [level, choices] = [levelOf(now), withCountersRaised(sheet.fields, hero.choices, now, before)];
    // The step starts from the former choices, so that one Undo takes back the whole level.
    roster.update(asBefore);
    const message = t("sheet-level-gained", { name: roster.titleOf(hero), level });
    undoable(
      roster,
      message,
      forOpenHero((own) => ({ ...own, choices })),
      gestureOf(level),
    );
    opener.focus();
  }

  function cancel() {
    undoable(roster, t("sheet-level-cancelled"), asBefore);
    opener.focus();
  }

  const opener = button(t("sheet-level-up"), singleTap(begin), { className: "button level-up" });
  const heading = make("h2", { className: "level-heading", tabIndex: -1 });
  const lines = make("dl");
  const changes = make("div", { className: "step" }, make("h2", {}, t("sheet-level-changes")), lines);
  const actions = make(
    "p",
    { className: "actions" },
    button(t("sheet-level-finish"), singleTap(finish)),
    button(t("sheet-level-cancel"), singleTap(cancel)),
  );
  const list = whenChanged((/** @type {string[][]} */ rows) => {
    changes.hidden = rows.length === 0;
    lines.replaceChildren(
      ...rows.flatMap(([label, words]) => [make("dt", {}, label), make("dd", {}, words)]),
    );
  });

  return {
    opener,
    heading,
    footer: make("div", { className: "level-footer" }, changes, actions),
    /**
     * @param {Hero | undefined} hero
     * @param {Shown[]} now
     * @param {Shown[]} [before] how the sheet stood, while a level is being gained
     */
    show(hero, now, before) {
      opener.hidden = !hero || !!before || !(levelOf(now) < (now[levelField]?.max ?? Infinity));
      if (!hero || !before) return;
      heading.textContent = t("sheet-level-heading", { name: roster.titleOf(hero), level: levelOf(now) });
      const rowOf = (/** @type {Field} */ field, /** @type {number} */ at) => {
        const { label, control, is_on_paper } = field;
        const words = label && is_on_paper && changeOf(field, now[at], before[at]);
        return words ? [[control === "counter" ? t("sheet-level-most", { label }) : label, words]] : [];
      };
      list(sheet.fields.flatMap(rowOf));
    },
  };
}
