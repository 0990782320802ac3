// The choice among the reader's screens, and the buttons that make, rename and delete one.

/** @import {View} from "./pins.js" */
import { newId } from "../collection.js";
import { singleTap } from "../collection/tap.js";
import { undoable } from "../collection/undo.js";
import { t } from "../messages.js";
import { button, guarded, make } from "../site.js";
import { FIRST, withIds } from "./items.js";
import { pins, viewOf } from "./pins.js";

const MAX_NAME_LENGTH = 80;

/** @param {string} title */
function create(title) {
  const screen = { id: newId(), title, method: pins.view().screen.method };
  pins.change(t("screen-named", { title }), (items) => [...items, { ...screen, type: "screen" }]);
  pins.open(screen.id);
}

/** @param {string} title */
function rename(title) {
  const [{ screen }, message] = [pins.view(), t("screen-named", { title })];
  if (screen.id !== FIRST) return pins.edit(screen, message, () => ({ title }));
  // The first screen is always there, so what it holds moves to a new one.
  const id = newId();
  pins.change(message, (items) => {
    const all = [...items.filter((item) => item.id !== FIRST), { ...viewOf(items, FIRST).screen, title }];
    return withIds(all, (other) => (other === FIRST ? id : other));
  });
  pins.open(id);
}

export function screensBar() {
  const chooser = make("select", { ariaLabel: t("screen-choose"), onchange: () => pins.open(chooser.value) });
  const name = make("input", {
    ariaLabel: t("screen-name"),
    placeholder: t("screen-name"),
    maxLength: MAX_NAME_LENGTH,
  });
  const form = make(
    "form",
    { className: "actions", hidden: true, autocomplete: "off" },
    name,
    make("button", {}, t("screen-save-name")),
    button(t("screen-cancel"), close),
  );

  /**
   * @param {string} title what the box starts with
   * @param {(title: string) => void} use
   */
  function ask(title, use) {
    [row.hidden, form.hidden, name.value] = [true, false, title];
    name.focus();
    name.select();
    form.onsubmit = guarded((event) => {
      event.preventDefault();
      const typed = name.value.trim();
      if (!typed || typed === title) return close();
      if (pins.view().screens.some((screen) => pins.titleOf(screen) === typed))
        throw new Error(t("screen-name-taken"));
      use(typed);
      close();
    });
  }

  function close() {
    [row.hidden, form.hidden] = [false, true];
    chooser.focus();
  }

  function discard() {
    const { screen, pins: own } = pins.view();
    const ids = [screen, ...own].map(({ id }) => id);
    undoable(pins, t("screen-deleted", { title: screen.title }), (items) =>
      items.filter(({ id }) => !ids.includes(id)),
    );
    chooser.focus();
  }

  const remove = button(t("screen-delete"), singleTap(discard));
  const row = make(
    "p",
    { className: "actions" },
    chooser,
    button(t("screen-new"), () => ask("", create), { ariaLabel: t("screen-new-label") }),
    button(t("screen-rename"), () => ask(pins.view().screen.title, rename)),
    remove,
  );
  form.addEventListener("keydown", (event) => event.key === "Escape" && close());
  let listed = "";

  return {
    element: make("div", { className: "screens own-only" }, row, form),
    /** @param {View} view */
    show({ screen, screens }) {
      const options = screens.map((screen) => [pins.titleOf(screen), screen.id]);
      if (listed !== JSON.stringify(options))
        chooser.replaceChildren(...options.map(([title, id]) => new Option(title, id)));
      listed = JSON.stringify(options);
      chooser.value = screen.id;
      remove.hidden = screen.id === FIRST;
    },
  };
}
