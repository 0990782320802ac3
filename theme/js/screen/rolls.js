// The rolls of one card: what is entered in its rollers, its target, and the buttons that roll for many.

/** @import {Field} from "./fields.js" */
/** @import {Input, Inputs} from "./inputs.js" */
/** @import {Item, Pin} from "./items.js" */
/** @import {Row} from "./creatures.js" */
/** @import {Figure} from "./figures.js" */
import { t } from "../messages.js";
import { button, make, query, queryAll } from "../site.js";
import { board } from "./board.js";
import { leadOf, markBrief } from "./brief.js";
import { isNamed } from "./figures.js";
import { bindInputs } from "./inputs.js";
import { creaturesOf } from "./items.js";
import { selection } from "./selection.js";

/**
 * A box for the number that the checks in a foe's text must reach. To save a line, it ends the stat block.
 * @param {HTMLElement} content
 */
function addTargetBox(content) {
  const name = t("fight-target");
  const box = make("input", { type: "number", name: "target", ariaLabel: name });
  const form = make("form", { onsubmit: (event) => event.preventDefault() }, box);
  form.dataset.name = "_check";
  const list = query("dl.stat-block", content) ?? make("dl", { className: "stat-block" });
  list.append(make("div", { className: "pin-target in-brief" }, make("dt", {}, name), make("dd", {}, form)));
  if (!content.contains(list)) content.prepend(list);
  return box;
}

/**
 * @param {HTMLElement} content
 * @param {Field[]} fields
 */
export function rollsOf(content, fields) {
  /** @type {{pin: Pin, rows: Row[], aimed: Inputs}} */
  let now;
  const actions = fields.length > 0 ? markBrief(content, fields) : [];
  const output = make("div", { className: "volley in-brief" });
  const targetBox = actions.some((action) => query("[data-check]", action))
    ? addTargetBox(content)
    : undefined;
  const inputs = bindInputs(content, enter);
  const free = inputs.all.filter(({ control }) => control.type === "number" && !control.closest(".is-given"));
  // A check in a foe's text is likely made against what the foe itself lists first.
  const defence = fields.find((field) => field.key !== "");
  const namesOf = (/** @type {Input} */ { control, label }) =>
    control === targetBox && defence ? [defence.name, defence.label] : [control.name, label];
  const named = (/** @type {Figure} */ figure) => free.filter((input) => isNamed(figure, namesOf(input)));

  const chosen = () => now.rows.filter((row) => selection.isPending(row));
  const rolling = () => (chosen().length > 0 ? chosen() : now.rows.filter((row) => row.stands));
  const inputsOf = (/** @type {Row | undefined} */ row) => ({
    ...now.pin.inputs,
    ...row?.creature.inputs,
    ...now.aimed,
  });

  /**
   * An input is for the chosen creatures, or else for them all. It takes the place of the party's number.
   * @type {Parameters<typeof bindInputs>[1]}
   */
  function enter(name, value, gesture) {
    const [{ pin, aimed }, numbers] = [now, chosen().map((row) => row.number)];
    const { screen } = board.list.view();
    const edited = (/** @type {Pin} */ pin) =>
      Object.entries(creaturesOf(pin)).map(([number, creature]) => {
        const own = Object.entries(creature.inputs ?? {}).filter(([other]) => other !== name);
        if (numbers.includes(number)) own.push([name, value]);
        else if (numbers.length > 0) return [number, creature];
        return [number, { ...creature, inputs: own.length > 0 ? Object.fromEntries(own) : undefined }];
      });
    const changed = (/** @type {Item} */ item) => {
      if (item.type === "screen" && name in aimed && item.id === screen.id)
        return { ...item, target: undefined };
      if (item.type || item.id !== pin.id) return item;
      if (numbers.length > 0) return { ...item, creatures: Object.fromEntries(edited(item)) };
      const creatures = item.creatures && Object.fromEntries(edited(item));
      return { ...item, creatures, inputs: { ...item.inputs, [name]: value } };
    };
    board.list.change(t("pin-changed", { title: pin.title }), (items) => items.map(changed), gesture);
  }

  /**
   * @param {HTMLElement} source a roller or an action
   * @param {string} name
   */
  async function rollForAll(source, name) {
    const { actionResult, report, rollerResult } = await import("./volley.js");
    const rows = rolling();
    if (rows.length === 0) throw new Error(t("fight-none-stand"));
    let target = "";
    const results = rows.map(async (row) => {
      // Each roll reads the boxes before it first waits.
      inputs.fill(inputsOf(row));
      target =
        source instanceof HTMLFormElement || !query("[data-check]", source) ? "" : (targetBox?.value ?? "");
      const result =
        source instanceof HTMLFormElement ? rollerResult(source) : actionResult(source, parseFloat(target));
      return { name: row.name, ...(await result) };
    });
    inputs.fill(inputsOf(chosen()[0]));
    const heading = [name, target && t("fight-against", { target })].filter(Boolean).join(" ");
    const title = t("pin-several", { title: now.pin.title, count: rows.length });
    const shown = report(`${title}: ${heading}`, await Promise.all(results), () => rollForAll(source, name));
    output.replaceChildren(shown);
    source.closest(".excerpt > *")?.after(output);
    for (const earlier of queryAll(".roller:has(button) .roller-result", content)) earlier.replaceChildren();
    selection.clear();
    output.scrollIntoView({ block: "nearest" });
  }

  const rollers = queryAll(".roller:has(button:not([data-dice]))", content);
  const buttons = [...rollers, ...actions].map((source) => {
    const isRoller = rollers.includes(source);
    const name = isRoller ? (query("legend", source)?.textContent ?? "") : leadOf(source) || t("roll");
    const control = button("", () => rollForAll(source, name), { className: "button for-all" });
    if (isRoller) query("button:not([data-dice])", source).after(control);
    else (query("dd", source) ?? source).prepend(control);
    return { control, name, isRoller };
  });
  // The dice tray names a roll by its legend, and should say which foe made it.
  const owners = queryAll(".roller legend", content).map((legend) =>
    legend.insertBefore(make("span", { className: "unseen" }), legend.firstChild),
  );

  return {
    /** Whether the card has an input for one of the party's numbers. @param {Figure} figure */
    wants: (figure) => named(figure).length > 0,
    /** @param {string} name */
    labelOf: (name) => inputs.all.find((input) => input.name === name)?.label ?? name,
    /**
     * @param {Pin} pin
     * @param {Row[]} rows
     * @param {Figure} [target]
     */
    show(pin, rows, target) {
      // A foe's card takes the target even if no name matches.
      const fallback = fields.length > 0 && rows.length > 0 ? free.slice(0, 1) : [];
      const aimedAt = target ? (named(target).length > 0 ? named(target) : fallback) : [];
      now = {
        pin,
        rows,
        aimed: Object.fromEntries(aimedAt.map(({ name }) => [name, String(target?.value)])),
      };
      inputs.show(inputsOf(chosen()[0]));
      const count = rolling().length;
      const isAlone = rows.length === 1 && !rows[0].creature.inputs;
      for (const { control, name, isRoller } of buttons) {
        control.textContent = t("fight-roll-for", { count });
        control.ariaLabel = t("fight-roll-label", { count, name, title: pin.title });
        control.hidden = rows.length === 0 || (isRoller && isAlone);
      }
      for (const holder of queryAll(".pin-target", content)) holder.hidden = rows.length === 0;
      for (const owner of owners) owner.textContent = rows.length > 0 ? `${pin.title}: ` : "";
    },
  };
}
