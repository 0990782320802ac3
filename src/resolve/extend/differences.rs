//! How the kinds, dice, rollers and sheet of an extension differ from those of its base.

use super::overlay::is_same;
use super::translate::SECTIONS;
use crate::model::{SettingChange, slug};
use crate::parse::{Data, KeyValue, Shape};

/// The keys of a kind that say where its entries are written and how they are listed. They are no rules.
const LAYOUT_KEYS: [&str; 6] = ["from", "heading", "opening", "except", "columns", "summary"];

/// Compares the settings as this edition has them. What only the base has may be a secret of the extension,
/// so a setting counts as removed only if `removed` has its path.
pub fn of_settings(base: &Data, merged: &Data, removed: &[Vec<String>]) -> Vec<SettingChange> {
    let mut changes = Vec::new();
    let sections = merged.entries().iter();
    for section in sections.filter(|section| SECTIONS.contains(&&*section.key)) {
        compare(base.get(&section.key), section, &[], &mut changes);
    }
    for path in removed.iter().filter(|path| base.at(path).is_some()) {
        let names =
            (1..=path.len()).filter_map(|end| Some(name(&path[end - 1], base.at(&path[..end])?)));
        let names: Vec<_> = names.collect();
        changes.push(SettingChange::Removed(title(&names)));
    }
    changes
}

fn compare(old: Option<&Data>, new: &KeyValue, above: &[String], changes: &mut Vec<SettingChange>) {
    let names = [above, &[name(&new.typed, &new.data)]].concat();
    match (old, &new.data.shape) {
        (Some(old), _) if is_same(old, &new.data) => {}
        _ if above.len() == 2 && LAYOUT_KEYS.contains(&&*new.key) && above[0] == "Kinds" => {}
        // A kind of a plain base is not new for being named in the settings.
        (None, _)
            if new
                .data
                .get("from")
                .is_some_and(|from| from.items().is_empty()) => {}
        (None, Shape::Table(_)) if !above.is_empty() => {
            changes.push(SettingChange::Added(title(&names)))
        }
        (_, Shape::Table(entries)) if new.key != "table" && new.key != "of" => {
            for entry in entries {
                compare(
                    old.and_then(|old| old.get(&entry.key)),
                    entry,
                    &names,
                    changes,
                );
            }
        }
        _ => changes.push(SettingChange::Changed {
            title: title(above),
            key: if ["of", "table"].contains(&&*new.key) {
                String::new()
            } else {
                slug::label(&new.typed)
            },
            before: old.map(lines).unwrap_or_default(),
            after: lines(&new.data),
        }),
    }
}

/// What readers know a setting by.
fn name(key: &str, data: &Data) -> String {
    let shown = data.get("title").or(data.get("label")).and_then(Data::text);
    shown.map_or_else(|| slug::label(key), str::to_owned)
}

/// A path such as `Rollers › Attack`, without the tables that only group things.
fn title(names: &[String]) -> String {
    let is_telling =
        |name: &&str| !["Kinds", "Fields", "Inputs", "Readings", "Steps"].contains(name);
    let names: Vec<_> = names
        .iter()
        .map(String::as_str)
        .filter(is_telling)
        .collect();
    names.join(" › ")
}

/// A value with a line for each row. Of a sheet's rule, players know only the message.
fn lines(value: &Data) -> Vec<String> {
    match &value.shape {
        Shape::Table(rows) => (rows.iter())
            .map(|row| format!("{}: {}", row.typed, row.data.flattened()))
            .collect(),
        Shape::List(rows) if rows.iter().any(|row| !row.entries().is_empty()) => (rows.iter())
            .map(|row| row.get("message").unwrap_or(row).flattened())
            .collect(),
        _ => vec![value.flattened()],
    }
}
