// The parts of stored lists that need no browser.

import { expect, test } from "@playwright/test";
import { parse, serialize } from "../../theme/js/collection/format.js";
import { merge, mergeLists } from "../../theme/js/collection/merge.js";
import { gameOf, isSameGame, mayBeSameGame } from "../../theme/js/heroes/game.js";

test("a list passes through each migration after its own version", () => {
  const renaming = (from, to) => (data) => ({
    ...data,
    notes: data.notes.map((note) => ({ id: note.id, [to]: note[from] })),
  });
  const format = {
    noun: "notes",
    migrations: [renaming("one", "two"), renaming("two", "three")],
    isItem: (note) => typeof note.three === "string",
  };
  const read = (version, notes) =>
    parse(format, JSON.stringify({ format: "brownbook-notes", version, notes }), "It").notes;
  for (const [at, key] of ["one", "two", "three"].entries())
    expect(read(at + 1, [{ id: "a", [key]: "Hi" }])).toEqual([{ id: "a", three: "Hi" }]);
  for (const version of [0, 4, "1"]) expect(() => read(version, [])).toThrow("file-wrong-version");
  for (const notes of [null, [null], [{ id: "a" }]]) expect(() => read(1, notes)).toThrow("file-damaged");
  expect(JSON.parse(serialize(format, [])).version).toBe(3);
});

test("a merge keeps the changes of both sides, and an edit beats a removal", () => {
  const base = { a: 1, b: 1, c: 1, d: 1, e: 1 };
  expect(merge(base, { a: 2, b: 1, c: 2, d: 2 }, { a: 1, b: 3, c: 3, e: 1 })).toEqual({
    a: 2,
    b: 3,
    c: 3,
    d: 2,
  });
  const [x, y, z, edited] = [{ id: "x" }, { id: "y" }, { id: "z" }, { id: "x", hp: 1 }];
  expect(mergeLists([x, y], [edited, y, z], [])).toEqual([edited, z]);
});

test("a game knows its own heroes through its changes, and no other game's", () => {
  const own = (title, fields, ids, book = "book") => ({
    book,
    title,
    sheet: {
      fields: fields.split(" ").map((name) => ({ name, control: "text" })),
      entries: ids.split(" ").map((names) => ({ id: names[0], former_ids: [...names.slice(1)] })),
    },
  });
  const delve = own("Delve", "name grit spells", "a b c d");
  const heroes = [{ id: "1", choices: { name: "Ash", grit: 9, spells: [{ id: "a" }, { id: "b" }] } }];
  const [plain, named] = [undefined, gameOf(delve.title, delve.sheet)].map((game) => ({
    book: "book",
    game,
    heroes,
  }));
  const cases = {
    unchanged: [delve, true, true],
    retitled: [own("Deep Delve", "name grit spells", "a b c d"), true, true],
    "retitled, and renamed with aliases": [own("Deep", "name grit spells", "wa xb yc zd"), true, true],
    "retitled, and one renamed without": [own("Deep", "name grit spells", "x b c d"), true, true],
    grown: [own("Delve", "name grit spells luck hp", "a b c d e f g h i j"), true, true],
    "moved to a shelf": [own("Delve", "name grit spells", "a b c d", "delve"), false, true],
    "another with the same fields": [own("Stars", "name grit spells", "w x y z"), false, false],
    "another with the same entries": [own("Stars", "name luck spells", "a b c d"), false, false],
    "another with the same title": [own("Delve", "name luck tech", "w x y z"), false, false],
  };
  for (const [name, [game, ...expected]] of Object.entries(cases))
    expect([mayBeSameGame(plain, game), mayBeSameGame(named, game)], name).toEqual(expected);

  const imports = {
    unchanged: [delve, true, true],
    grown: [cases.grown[0], true, true],
    "moved to a shelf": [cases["moved to a shelf"][0], false, true],
    "from the same template": [own("Stars", "name grit spells", "a b c d"), true, false],
    "with most of the entries": [own("Stars", "name grit spells", "a c d"), false, false],
    "with the same title and fields": [own("Delve", "name grit spells", "w x y z"), false, false],
    "with most of the fields": [own("Stars", "name spells luck", "a b c d"), false, false],
  };
  for (const [name, [game, ...expected]] of Object.entries(imports))
    expect([isSameGame(plain, game), isSameGame(named, game)], name).toEqual(expected);
  expect(isSameGame({ book: "book", heroes: [{ id: "1", choices: { name: "Ash" } }] }, delve)).toBe(false);
});
