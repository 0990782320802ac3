//! The schema of a kind's entries.

use indexmap::IndexMap;
use serde_json::Value;

use super::json_schema::Schema;
use super::settings;
use crate::model::{Catalog, Field, Kind, Type};

/// It fits one entry, or a file that lists several under the kind's name.
pub fn file(catalog: &Catalog, kind: &Kind) -> Schema {
    let book = &catalog[kind.book];
    let mut entry = row(catalog, &kind.fields);
    let required = entry.keywords.shift_remove("required");
    for (name, key) in &settings::tables()["entry"].properties {
        entry.properties.entry(name.clone()).or_insert(key.clone());
    }
    // Another tool's keys may stand beside the fields.
    entry = entry.with("additionalProperties", book.is_plain);
    // An override gives only what changes, and prose may hold the rest.
    let is_whole = !book.is_extension && kind.origin.is_none();
    let required = required
        .filter(|_| is_whole)
        .unwrap_or(Value::Array(Vec::new()));
    let needs_fields = Schema::default().with("required", &required);
    if entry.properties.contains_key(&kind.id) {
        return entry.with("required", required);
    }
    let list = Schema::list(&entry.clone().with("required", required));
    entry.properties.insert(kind.id.clone(), list);
    entry
        .with("if", Schema::default().with("required", [&kind.id]))
        .with("else", needs_fields)
}

fn row(catalog: &Catalog, fields: &[Field]) -> Schema {
    let property = |field: &Field| {
        let one = value(catalog, field);
        let schema = match field.many {
            true => Schema::one_or_more(one),
            false => one,
        };
        // An empty text is the same as no value, and clears one in an override.
        let schema = match field.optional {
            true => Schema::any_of([schema, Schema::default().with("const", "")]),
            false => schema,
        };
        (
            field.name.clone(),
            schema.described(Some(field.label.clone())),
        )
    };
    let needed = fields
        .iter()
        .filter(|field| !field.optional && !field.has_default);
    let required: Vec<_> = needed.map(|field| &field.name).collect();
    Schema::table(fields.iter().map(property).collect::<IndexMap<_, _>>())
        .with("required", required)
}

fn value(catalog: &Catalog, field: &Field) -> Schema {
    let text = || Schema::of(&["string", "number", "boolean"]);
    match &field.of {
        Type::Text | Type::Markdown if catalog[field.book].is_plain => Schema::default(),
        Type::Text | Type::Markdown => text(),
        Type::Integer { .. } => {
            Schema::of(&["integer", "string"]).with("pattern", r"^\s*[-+−–]?\d[\d,\s]*$")
        }
        Type::Number { .. } => Schema::of(&["number", "string"])
            .with("pattern", r"^\s*[-+−–]?[\d.¼-¾⅐-⅞][\d.,/⁄¼-¾⅐-⅞\s]*$"),
        Type::Boolean => Schema::of(&["boolean"]),
        Type::Dice { .. } => Schema::of(&["string", "integer"]).with("pattern", r"\d|%|[dD][fF]"),
        Type::Choice(choices) => {
            let spellings = choices.iter().chain(&field.choice_labels);
            let patterns: Vec<_> = spellings.map(|choice| in_any_case(choice)).collect();
            let numbers = choices
                .iter()
                .filter_map(|choice| choice.parse::<i64>().ok());
            let mut listed: Vec<Value> = choices
                .iter()
                .map(|choice| choice.as_str().into())
                .collect();
            listed.extend(numbers.map(Value::from));
            Schema::any_of([
                Schema::default().with("enum", listed),
                Schema::of(&["string"]).with("pattern", format!("^({})$", patterns.join("|"))),
            ])
        }
        // A ref may also be an alias, a link or a newer entry, so the titles are only offered.
        Type::Ref { kind, .. } => {
            let titles = catalog[*kind]
                .entries
                .iter()
                .map(|page| &catalog[*page].title);
            let mut titles: Vec<_> = titles.collect();
            titles.sort_unstable();
            titles.dedup();
            let offered = (!titles.is_empty()).then(|| Schema::default().with("enum", titles));
            Schema::any_of(Vec::from_iter(offered.into_iter().chain([text()])))
        }
        Type::Table(columns) => Schema::list(&row(catalog, columns)),
    }
}

/// A pattern has no flag for letter case.
fn in_any_case(text: &str) -> String {
    let pattern = |c: char| match c {
        ' ' | '-' | '_' => "[-_ ]".to_owned(),
        _ if c.is_lowercase() || c.is_uppercase() => {
            format!("[{}{}]", c.to_lowercase(), c.to_uppercase())
        }
        _ if r"^$\.*+?()[]{}|".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(pattern).collect()
}
