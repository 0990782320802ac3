//! The schemas of `site.toml` and `book.toml`.

use indexmap::IndexMap;
use serde::Deserialize;

use super::json_schema::Schema;
use crate::diagnostic::{Code, SeverityPolicy};

/// The tables that may be just a text: a font's one file, or the name that a translation gives.
const OR_TEXT: [&str; 9] = [
    "font",
    "kind",
    "field",
    "reading",
    "roller",
    "input",
    "result",
    "step",
    "sheet_field",
];

/// A key of `settings.toml`, which explains the short forms.
#[derive(Deserialize)]
struct Key {
    table: Option<String>,
    each: Option<String>,
    list: Option<String>,
    #[serde(default)]
    texts: bool,
    #[serde(flatten)]
    schema: Schema,
}

/// Each table of the settings, by name.
pub fn tables() -> IndexMap<String, Schema> {
    let tables: IndexMap<String, IndexMap<String, Key>> =
        toml::from_str(include_str!("settings.toml")).expect("a test reads it");
    let table = |name: &str, keys: IndexMap<String, Key>| {
        let keys = keys
            .into_iter()
            .map(|(name, key)| (name, key.spelled_out()));
        let table = Schema::table(keys.collect());
        match OR_TEXT.contains(&name) {
            true => table.with("type", ["object", "string"]),
            false => table,
        }
    };
    let tables = tables
        .into_iter()
        .map(|(name, keys)| (name.clone(), table(&name, keys)));
    tables.chain([("checks".to_owned(), checks())]).collect()
}

/// `name` is `site` or `book`.
pub fn file(name: &str) -> Schema {
    let mut tables = tables();
    let own = tables[name].clone();
    tables.retain(|name, _| !matches!(&**name, "site" | "book" | "entry"));
    own.with("definitions", tables)
}

impl Key {
    fn spelled_out(self) -> Schema {
        let named = |name: &str| Schema {
            reference: Some(format!("#/definitions/{name}")),
            ..Schema::default()
        };
        let schema = if let Some(name) = &self.table {
            // Draft 7 ignores a description that stands right beside a reference.
            Schema::default().with("allOf", [named(name)])
        } else if let Some(name) = &self.each {
            Schema::of(&["object"]).with("additionalProperties", named(name))
        } else if let Some(name) = &self.list {
            Schema::list(&named(name))
        } else if self.texts {
            Schema::one_or_more(Schema::of(&["string", "number"]))
        } else {
            return self.schema;
        };
        schema.described(self.schema.description)
    }
}

fn checks() -> Schema {
    let severity = Schema::default().with("enum", ["error", "warning", "off"]);
    let adjustable = (Code::ALL.iter()).filter(|code| code.policy() != SeverityPolicy::Fatal);
    let keys = adjustable.map(|code| (code.name().to_owned(), severity.clone()));
    Schema::table(keys.collect())
}
