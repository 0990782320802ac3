//! The schemas of `site.toml` and `book.toml`.

use indexmap::IndexMap;
use serde::Deserialize;

use super::json_schema::Schema;
use crate::diagnostic::{Code, SeverityPolicy};

/// A key of `settings.toml`, which explains the short forms.
#[derive(Deserialize)]
struct Key {
    table: Option<String>,
    each: Option<String>,
    list: Option<String>,
    /// A type that it may have in place of its table.
    or: Option<String>,
    #[serde(default)]
    texts: bool,
    #[serde(flatten)]
    schema: Schema,
}

/// Each table of the settings, by name.
pub fn tables() -> IndexMap<String, Schema> {
    let tables: IndexMap<String, IndexMap<String, Key>> =
        toml::from_str(include_str!("settings.toml")).expect("a test reads it");
    let table = |keys: IndexMap<String, Key>| {
        let keys = keys
            .into_iter()
            .map(|(name, key)| (name, key.spelled_out()));
        Schema::table(keys.collect())
    };
    let tables = tables.into_iter().map(|(name, keys)| (name, table(keys)));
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
            let other = self.or.as_deref().map(|other| Schema::of(&[other]));
            // Draft 7 ignores a description that stands right beside a reference.
            Schema::any_of(Vec::from_iter([named(name)].into_iter().chain(other)))
        } else if let Some(name) = &self.each {
            // A translation may give just the label.
            let each = Schema::any_of([named(name), Schema::of(&["string"])]);
            Schema::of(&["object"]).with("additionalProperties", each)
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
