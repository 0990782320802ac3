// What the Random and Roll buttons draw, and what they leave alone.

/** @import {Roster} from "./roster.js" */
/** @import {Builder, Choices, Sheet} from "./sheet.js" */
import { isSame } from "../collection/merge.js";
import { seed } from "../dice/engine.js";
import { t } from "../messages.js";
import { isAsked, levelFieldOf } from "./levelling.js";

/**
 * Finishes the open hero if it is only begun and has no name. Otherwise it adds a hero of the same level.
 * @param {Sheet} sheet
 * @param {Builder} builder
 * @param {Roster} roster
 */
export function randomHero(sheet, builder, roster) {
  const hero = roster.current();
  const shown = builder.show(hero?.choices ?? {});
  if (hero && !hero.former && !hero.choices.name && shown.some((field) => field.is_open)) {
    const choices = builder.complete(hero.choices, undefined, seed());
    // What is missing may be something that the sheet does not draw.
    if (!isSame(choices, hero.choices)) return roster.choose(() => choices, t("sheet-completed"));
  }
  const isLevelLegal = shown[levelFieldOf(sheet)]?.problems.length === 0;
  const level = isLevelLegal ? hero?.choices.level : undefined;
  roster.create(builder.complete(level === undefined ? {} : { level }, undefined, seed()));
}

/**
 * Draws a step afresh. While a level is being gained, it fills in only what that level still needs.
 * @param {Sheet} sheet
 * @param {Builder} builder
 * @param {Roster} roster
 * @param {number} step
 */
export function rollStep(sheet, builder, roster, step) {
  const hero = roster.current();
  if (!hero?.former) {
    const message = t("sheet-rolled", { step: sheet.steps[step].title });
    return roster.choose((choices) => builder.randomise(choices, step, seed()), message);
  }
  /** @type {Choices} */
  const drawn = builder.complete(hero.choices, step, seed());
  const before = builder.show(hero.former);
  const withAsked = (/** @type {Choices} */ choices) => {
    const now = builder.show(choices);
    const asked = sheet.fields.filter((field, at) =>
      isAsked(field, now[at], before[at], { ...hero, choices }),
    );
    return { ...choices, ...Object.fromEntries(asked.map(({ name }) => [name, drawn[name]])) };
  };
  // An answer can raise a further question.
  roster.choose((choices) => withAsked(withAsked(choices)));
}
