//! Takes the words of a translation, and leaves everything else as the base has it.

use std::collections::HashMap;

use super::overlay::{find, is_same, overlay, set};
use crate::diagnostic::{Code, Fault, Problems};
use crate::engine::dice::find_dice;
use crate::model::{Anchor, Element, Field, Node, Type, slug};
use crate::parse::{Data, KeyValue, Shape};
use crate::resolve::declare::origin::reads_prose;
use crate::resolve::load::keys::is_statistic;

/// The tables of `book.toml` that hold a game's rules.
pub const SECTIONS: [&str; 4] = ["kinds", "dice", "rollers", "sheet"];
/// The keys of a kind, reading, roller or sheet that readers see.
pub const WORD_KEYS: [&str; 8] = [
    "title", "singular", "summary", "label", "unit", "name", "text", "message",
];

/// The key that names each thing in a table of named things. Left out, it is made from the thing's own key.
pub fn naming_key(table: &str) -> Option<&'static str> {
    match table {
        "kinds" | "readings" | "rollers" | "steps" => Some("title"),
        "fields" | "columns" | "inputs" | "results" => Some("label"),
        _ => None,
    }
}

/// The fault for a key that overrides nothing among `old`.
pub fn lost(entry: &KeyValue, old: &[KeyValue]) -> Fault {
    let fault = Code::MissingTarget.with_message(format!("the base has no `{}` here", entry.typed));
    fault.suggest(&entry.key, old.iter().map(|old| old.typed.as_str()))
}

/// Moves the translated kinds, readings, rollers and sheet out of `own` and into `base`.
pub fn settings(base: &mut Data, own: &mut Data, has_plain_base: bool, problems: &Problems) {
    let (Shape::Table(old), Shape::Table(new)) = (&mut base.shape, &mut own.shape) else {
        return;
    };
    // The letters for dice belong to the language, and are no translation of anything.
    let letters = find(new, "dice").and_then(|dice| {
        let mut kept = dice.clone();
        kept.data.retain(|key| key == "letters");
        dice.data.retain(|key| key != "letters");
        kept.data.get("letters").is_some().then_some(kept)
    });
    for section in new.extract_if(.., |entry| SECTIONS.contains(&&*entry.key)) {
        let translator = Translator {
            is_open: has_plain_base && section.key == "kinds",
            is_sheet: section.key == "sheet",
            problems,
        };
        if !section.data.flattened().is_empty() {
            translator.setting(old, section, "");
        }
    }
    new.extend(letters);
}

/// `pace = "Tempo"` is short for `pace = { label = "Tempo" }`, if it stands in a `table` of named things.
fn spell_out_name(entry: &mut KeyValue, table: &str) {
    if let (Some(key), Shape::Text(_)) = (naming_key(table), &entry.data.shape) {
        let name = KeyValue::new(key, entry.span, entry.data.clone());
        entry.data.shape = Shape::Table(vec![name]);
    }
}

/// Reads a translator's short forms in the kinds of a book whose base has no settings to match them with.
pub fn spell_out_labels(data: &mut Data, table: &str) {
    let is_typed = data.get("type").is_some();
    let Shape::Table(entries) = &mut data.shape else {
        return;
    };
    for entry in entries
        .iter_mut()
        .filter(|entry| !table.is_empty() || entry.key == "kinds")
    {
        spell_out_name(entry, table);
        if entry.key == "of" && !is_typed && naming_key(table).is_none() {
            "labels".clone_into(&mut entry.key);
        } else {
            spell_out_labels(&mut entry.data, &entry.key);
        }
    }
}

struct Translator<'a> {
    /// Whether keys that the base lacks are taken, because its kinds are inferred later.
    is_open: bool,
    is_sheet: bool,
    problems: &'a Problems,
}

impl Translator<'_> {
    /// Translates one key of the table `old`, whose own key is `table`.
    fn setting(&self, old: &mut Vec<KeyValue>, mut entry: KeyValue, table: &str) {
        spell_out_name(&mut entry, table);
        let is_text = matches!(entry.data.shape, Shape::Text(_));
        if is_text && (WORD_KEYS.contains(&&*entry.key) || entry.key == "column") {
            return set(old, entry);
        } else if entry.key == "of" && matches!(entry.data.shape, Shape::List(_) | Shape::Table(_))
        {
            return self.choices(old, entry);
        }
        if self.is_open && find(old, &entry.key).is_none() && !entry.data.entries().is_empty() {
            old.push(KeyValue::new(
                &entry.typed,
                entry.span,
                Data::empty(entry.span),
            ));
        }
        let Some(base) = find(old, &entry.key) else {
            return self.problems.report(entry.span, lost(&entry, old));
        };
        let translator = Translator {
            is_open: self.is_open || (table == "kinds" && reads_prose(&base.data)),
            ..*self
        };
        let is_rows = base
            .data
            .items()
            .iter()
            .all(|item| !item.entries().is_empty());
        match (&mut base.data.shape, &entry.data.shape) {
            (Shape::Table(old), Shape::Table(new)) => {
                for inner in new {
                    translator.setting(old, inner.clone(), &entry.key);
                }
            }
            (Shape::List(old), Shape::List(_)) if is_rows => {
                for (old, new) in rows(old, &entry, self.problems) {
                    for inner in new {
                        self.setting(old, inner.clone(), "");
                    }
                }
            }
            // An expression may hold words of its own, such as the names to pick from.
            (Shape::Text(source), Shape::Text(_))
                if self.is_sheet && source.contains(['\'', '"']) =>
            {
                base.data = entry.data;
            }
            _ => self
                .problems
                .report(entry.span, no_words(&entry, &base.data)),
        }
    }

    /// `of` gives each choice a label. The choices themselves stay, since entries and expressions name them.
    fn choices(&self, old: &mut Vec<KeyValue>, entry: KeyValue) {
        let names = find(old, "of")
            .map(|of| choice_names(&of.data))
            .unwrap_or_default();
        let mut labels = KeyValue::new("labels", entry.span, entry.data.clone());
        if let Shape::List(items) = &entry.data.shape {
            if items.len() != names.len() {
                return self
                    .problems
                    .report(entry.span, other_length(&entry, names.len()));
            }
            let label =
                |(name, item): (&String, &Data)| KeyValue::new(name, item.span, item.clone());
            labels.data.shape = Shape::Table(names.iter().zip(items).map(label).collect());
        }
        match find(old, "labels") {
            Some(old) => overlay(&mut old.data, labels.data),
            None => old.push(labels),
        }
    }
}

/// The choices of a field, which are a list, or those of a roller's input, which are the keys of a table.
pub fn choice_names(of: &Data) -> Vec<String> {
    match &of.shape {
        Shape::Table(options) => options.iter().map(|option| option.typed.clone()).collect(),
        Shape::List(items) => items.iter().map(Data::flattened).collect(),
        _ => Vec::new(),
    }
}

/// Pairs the rows of two lists by their places. Lists of different lengths cannot be paired safely.
fn rows<'a>(
    old: &'a mut [Data],
    new: &'a KeyValue,
    problems: &Problems,
) -> Vec<(&'a mut Vec<KeyValue>, &'a [KeyValue])> {
    if old.len() != new.data.items().len() {
        problems.report(new.span, other_length(new, old.len()));
        return Vec::new();
    }
    let pairs = old.iter_mut().zip(new.data.items());
    let tables = pairs.filter_map(|(old, new)| match &mut old.shape {
        Shape::Table(old) => Some((old, new.entries())),
        _ => None,
    });
    tables.collect()
}

fn other_length(entry: &KeyValue, wanted: usize) -> Fault {
    let (key, given) = (&entry.typed, entry.data.items().len());
    let message =
        format!("`{key}` has {given} items, and the base has {wanted}, so it is not used");
    let fault = Code::StaleTranslation.with_message(message);
    fault.hint("give one item for each of the base's, in the same order")
}

fn no_words(entry: &KeyValue, base: &Data) -> Fault {
    let key = &entry.typed;
    Code::TranslatedNumber.with_message(if is_same(&entry.data, base) {
        format!("`{key}` comes from the base, so this copy is not used")
    } else {
        let value = slug::abridged(&base.flattened(), 40);
        format!("`{key}` comes from the base, which says `{value}`, so this is not used")
    })
}

/// Whether a value is words, and not a number, dice, choice or reference. `field` is `None` in a plain folder.
pub fn is_words(field: Option<&Field>, value: &Data) -> bool {
    let has_words = |item: &Data| {
        let text = item.flattened();
        let dice = find_dice(&text);
        let is_word = |(at, letter): (usize, char)| {
            letter.is_alphabetic() && !dice.iter().any(|dice| dice.contains(&at))
        };
        let is_switch = field.is_none() && item.boolean().is_some();
        text.char_indices().any(is_word) && !is_switch
    };
    // A number that is read from prose may have words after it.
    let may_be_words = |of: &Type| {
        matches!(
            of,
            Type::Text | Type::Markdown | Type::Integer { .. } | Type::Number { .. }
        )
    };
    field.is_none_or(|field| may_be_words(&field.of)) && value.items().iter().any(has_words)
}

/// Translates the front matter of a page, or one row of a table field.
pub fn values(old: &mut Vec<KeyValue>, new: &[KeyValue], fields: &[Field], problems: &Problems) {
    for entry in new {
        let field = fields.iter().find(|field| field.name == entry.key);
        let base = find(old, &entry.key).map(|base| &mut base.data);
        match (base, field.map(|field| &field.of)) {
            (
                Some(Data {
                    shape: Shape::List(old),
                    ..
                }),
                Some(Type::Table(columns)),
            ) => {
                for (old, new) in rows(old, entry, problems) {
                    values(old, new, columns, problems);
                }
            }
            (Some(base), _)
                if (field.is_some() || is_statistic(entry)) && !is_words(field, base) =>
            {
                problems.report(entry.span, no_words(entry, base));
            }
            (None, Some(_)) if !is_words(field, &entry.data) => {
                let message = format!(
                    "the base does not set `{}`, so this is not used",
                    entry.typed
                );
                problems.report(entry.span, Code::TranslatedNumber.with_message(message));
            }
            _ => set(old, entry.clone()),
        }
    }
}

/// Gives translated headings and tables the ids of the base's, so that a link leads to the same place in every
/// language. They are paired by their order, between any that already share an id, if their levels agree.
pub fn share_anchors(base: &[Anchor], anchors: &mut [Anchor], body: &mut [Node]) {
    let ids = |anchors: &[Anchor]| -> Vec<_> { anchors.iter().map(|it| it.id.clone()).collect() };
    let (old_ids, new_ids) = (ids(base), ids(anchors));
    let mut renamed = HashMap::new();
    for step in similar::capture_diff_slices(similar::Algorithm::Myers, &old_ids, &new_ids) {
        let (old, new) = (&base[step.old_range()], &mut anchors[step.new_range()]);
        let levels = |anchors: &[Anchor]| -> Vec<_> { anchors.iter().map(|it| it.level).collect() };
        if levels(old) != levels(new) {
            continue;
        }
        for (old, new) in old.iter().zip(new) {
            if !new_ids.contains(&old.id) && !old_ids.contains(&new.id) {
                renamed.insert(std::mem::replace(&mut new.id, old.id.clone()), &old.id);
            }
        }
    }
    rename(body, &renamed);
}

fn rename(nodes: &mut [Node], renamed: &HashMap<String, &String>) {
    for node in nodes {
        let id = match &mut node.element {
            Element::Heading { id, .. } | Element::Marked(id) => Some(id),
            Element::Table(table) => Some(&mut table.id),
            _ => None,
        };
        if let Some((new, id)) = id.and_then(|id| Some((renamed.get(id)?, id))) {
            id.clone_from(new);
        }
        rename(&mut node.children, renamed);
    }
}
