// Generated from the Rust types by a test in src/view/sheet.rs.

export type Sheet = { 
/**
 * What one character is called.
 */
singular: string, steps: Array<Step>, fields: Array<Field>, 
/**
 * The fields by index, each after those that its value needs.
 */
order: Array<number>, rules: Array<Rule>, entries: Array<Entry>, 
/**
 * The titles and choices that expressions know by other words than players see, each with those that they see.
 */
words: Array<[string, string]>, };

export type Step = { title: string, text: string, 
/**
 * The URL of the page that explains this step. It may be empty.
 */
see: string, 
/**
 * Names with expressions. A name that is a field sets it, and any other is for the draws after it.
 */
random: Array<[string, string]>, };

export type Field = { name: string, 
/**
 * The label is empty if the field is never shown, and only serves other fields.
 */
label: string, step: number, control: Control, choices: Array<string>, 
/**
 * The choices, or the values of `group_by`, that players see as other words, each with those words.
 */
labels: Array<[string, string]>, kind: string, 
/**
 * The entry field by which a `ref` groups its options.
 */
group_by: string, many: boolean, signed: boolean, dice: boolean, 
/**
 * False for what only helps to build a character, and is left off a printed sheet.
 */
is_on_paper: boolean, 
/**
 * Whether a character is unfinished while this is empty.
 */
required: boolean, 
/**
 * Whether it is offered at every new level, even though nothing is missing from it.
 */
on_level_up: boolean, 
/**
 * The roller's inputs, with their expressions.
 */
inputs: Array<[string, string]>, 
/**
 * A derived field's value, or another's until the player sets it.
 */
value: string | null, min: string | null, max: string | null, count: string | null, when: string | null, 
/**
 * A list of levels. The field then holds one value for each.
 */
at_levels: string | null, reading: string | null, roller: string | null, };

export type Control = "derived" | "text" | "notes" | "integer" | "counter" | "boolean" | "choice" | "ref";

export type Rule = { 
/**
 * The field that shows the message.
 */
field: number, 
/**
 * Whether it is checked for each item of the field.
 */
each: boolean, check: string, 
/**
 * The message in pieces: text at even indexes, and expressions at odd ones.
 */
message: Array<string>, };

export type Entry = { id: string, 
/**
 * The ids that its aliases give, under which a stored hero may know it.
 */
former_ids: Array<string>, kind: string, title: string, 
/**
 * The `title` that expressions see. In an extension it is the base's.
 */
first_title: string, 
/**
 * The other names by which an expression may know it.
 */
aliases: Array<string>, url: string, summary: string, fields: [string, unknown][], };

export type SheetLayout = { 
/**
 * For each step its boxes, and for each box the indexes of the fields in it.
 */
steps: Array<Array<Array<number>>>, };

export type Shown = { is_hidden: boolean, 
/**
 * Whether the player still has to fill it in.
 */
is_open: boolean, cells: Array<Text>, picks: Array<Pick>, 
/**
 * One for each of the field's `at_levels`.
 */
places: Array<Place>, 
/**
 * What a click rolls, if the value is dice.
 */
dice: string | null, max: number | null, 
/**
 * How many more are to be chosen.
 */
wanted: number, inputs: Array<[string, string]>, problems: Array<Text>, };

export type Pick = { title: string, 
/**
 * An index into the entries, unless the book no longer has it.
 */
entry: number | null, 
/**
 * Its index in its list, in which empty places count.
 */
place: number, };

export type Place = { level: string, 
/**
 * The text of the value, unless there is none or it is among the field's picks.
 */
cell: Text | null, };

export type Text = string | Message | Array<Text>;

export type Message = { key: string, values: Array<[string, string]>, };
