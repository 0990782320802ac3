// The party, which every screen shares: a strip of names and numbers, and the fold in which it is typed.

/** @import {Figure} from "./figures.js" */
/** @import {Item, Member} from "./items.js" */
/** @import {View} from "./pins.js" */
import { newId } from "../collection.js";
import { isSame } from "../collection/merge.js";
import { singleTap } from "../collection/tap.js";
import { t } from "../messages.js";
import { button, guarded, make } from "../site.js";
import { board, label, partsIn, showIn, stored } from "./board.js";
import { figuresIn } from "./figures.js";
import { pins } from "./pins.js";

/** Of a longer line, the strip shows the first number and those that the cards ask for. */
const MAX_SHOWN = 3;

/**
 * The number that is the target, if one is.
 * @param {View} view
 */
export function targetOf({ screen: { target }, party }) {
  const member = party.find(({ id }) => id === target?.id);
  return figuresIn(member?.numbers ?? "").find(({ label }) => label === target?.label);
}

/** @returns {Promise<Omit<Member, "id">[]>} */
async function savedMembers() {
  const { savedHeroes } = await import("../heroes/party.js");
  return (await savedHeroes()).map(({ id, name, statistics }) => {
    // A sheet's first counter is the one that changes in a fight.
    const first = statistics.filter(({ isCounter }) => isCounter).slice(0, 1);
    const numbers = [...new Set([...first, ...statistics])].map(
      ({ label, value }) => `${label.replace(/[\d,;]/g, "")} ${value}`,
    );
    return { type: "member", title: name, numbers: numbers.join(", "), hero: id };
  });
}

/** @type {(saved: Omit<Member, "id">[]) => (items: Item[]) => Item[]} */
const refreshed = (saved) => (items) =>
  items.map((item) =>
    item.type === "member" ? { ...item, ...saved.find(({ hero }) => hero === item.hero) } : item,
  );

/** Brings members that came from saved heroes up to date with their sheets. */
export async function followHeroes() {
  if (!pins.view().party.some((member) => member.hero)) return;
  // The numbers that were last seen serve while a sheet cannot be fetched.
  const change = refreshed(await savedMembers().catch(() => []));
  if (!isSame(pins.read(), change(pins.read()))) pins.update(change);
}

async function takeHeroes() {
  const saved = await savedMembers();
  if (saved.length === 0) throw new Error(t("party-none-saved"));
  board.list.change(t("party-changed"), (items) => {
    const absent = saved.filter(
      ({ hero }) => !items.some((item) => item.type === "member" && item.hero === hero),
    );
    return [...refreshed(saved)(items), ...absent.map((member) => ({ ...member, id: newId() }))];
  });
}

const boxes = () => ({
  name: make("input", { placeholder: t("party-name"), ariaLabel: t("party-name"), autocomplete: "off" }),
  numbers: make("input", {
    placeholder: t("party-example"),
    ariaLabel: t("party-numbers"),
    autocomplete: "off",
  }),
});

/**
 * @param {Member} member
 * @param {HTMLElement} next gets the focus when the member is removed
 */
function editorOf(member, next) {
  const { name, numbers } = boxes();
  // What the GM types is not overwritten by the sheet.
  const store = (/** @type {Partial<Member>} */ change, /** @type {string} */ gesture) =>
    board.list.edit(member, t("party-changed"), () => ({ ...change, hero: undefined }), gesture);
  stored(name, ({ value }, gesture) => store({ title: value }, gesture));
  stored(numbers, ({ value }, gesture) => store({ numbers: value }, gesture));
  const leave = singleTap(() => {
    board.list.change(t("party-changed"), (items) => items.filter(({ id }) => id !== member.id));
    next.focus();
  });
  const remove = button("×", leave, { className: "button" });
  return {
    element: make("p", {}, name, numbers, remove),
    /** @param {Member} now */
    show({ title, numbers: text }) {
      showIn(name, title);
      showIn(numbers, text);
      numbers.ariaLabel = t("party-numbers-of", { title });
      label(remove, t("party-remove", { title }));
    },
  };
}

/** @param {Member} member */
function badgeOf({ id }) {
  const [name, holder] = [make("b"), make("span")];
  const showFigures = partsIn(holder, (/** @type {{id: string}} */ { id: label }) => {
    const aim = () =>
      board.list.edit(board.list.view().screen, t("party-aimed"), ({ target }) => ({
        target: isSame(target, { id, label }) ? undefined : { id, label },
      }));
    return { element: button("", aim) };
  });
  return {
    element: make("span", {}, name, holder),
    /**
     * @param {Member} member
     * @param {string | false | undefined} aimed the label of its number that is the target
     * @param {(figure: Figure) => boolean} isWanted
     */
    show({ title, numbers }, aimed, isWanted) {
      const all = figuresIn(numbers).filter(
        (figure, at, all) => all.findIndex(({ label }) => label === figure.label) === at,
      );
      const first = all.length > MAX_SHOWN && all.some(isWanted) ? 1 : MAX_SHOWN;
      const shown = all.filter((figure, at) => at < first || figure.label === aimed || isWanted(figure));
      name.textContent = title;
      showFigures(shown.map(({ label }) => ({ id: label }))).forEach(({ element }, at) => {
        const { label, value } = shown[at];
        element.replaceChildren(make("small", {}, label), ` ${value}`);
        element.ariaLabel = t("party-aim", { title, number: element.textContent.trim() });
        element.ariaPressed = String(label === aimed);
      });
    },
  };
}

export function partyBox() {
  const { name, numbers } = boxes();
  name.required = true;
  const form = make("form", {}, name, numbers, make("button", { className: "button" }, t("party-add")));
  form.onsubmit = guarded((event) => {
    event.preventDefault();
    const member = { id: newId(), title: name.value.trim(), numbers: numbers.value };
    board.list.change(t("party-changed"), (items) => [...items, { ...member, type: "member" }]);
    form.reset();
    name.focus();
  });
  const editors = make("div");
  const take = button(t("party-take"), takeHeroes, { className: "button" });
  const summary = make("summary", {}, t("party"));
  const fold = make("details", { className: "party-fold" }, summary, editors, form, make("p", {}, take));
  const strip = make("p", { className: "party", role: "group", ariaLabel: t("party") });
  const showEditors = partsIn(editors, (/** @type {Member} */ member) => editorOf(member, summary));
  const showBadges = partsIn(strip, badgeOf);

  return {
    fold,
    strip,
    /**
     * @param {View} view
     * @param {(figure: Figure) => boolean} isWanted
     */
    show({ party, screen: { target } }, isWanted) {
      strip.hidden = party.length === 0;
      showEditors(party).forEach((editor, at) => editor.show(party[at]));
      showBadges(party).forEach((badge, at) =>
        badge.show(party[at], target?.id === party[at].id && target.label, isWanted),
      );
    },
  };
}
