//! The part of JSON Schema, draft 7, that we write. Editors know that draft best.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Schema {
    #[serde(rename = "$ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub properties: IndexMap<String, Schema>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub any_of: Vec<Schema>,
    /// Every other keyword.
    #[serde(flatten)]
    pub keywords: IndexMap<String, Value>,
}

impl Schema {
    pub fn of(types: &[&str]) -> Self {
        match types {
            [only] => Self::default().with("type", only),
            _ => Self::default().with("type", types),
        }
    }

    /// A table that has no other keys than these.
    pub fn table(properties: IndexMap<String, Schema>) -> Self {
        Self {
            properties,
            ..Self::of(&["object"]).with("additionalProperties", false)
        }
    }

    pub fn list(items: &Self) -> Self {
        Self::of(&["array"]).with("items", items)
    }

    pub fn any_of(any_of: impl Into<Vec<Self>>) -> Self {
        Self {
            any_of: any_of.into(),
            ..Self::default()
        }
    }

    /// The reader takes a single value for a list of one.
    pub fn one_or_more(item: Self) -> Self {
        Self::any_of([Self::list(&item), item])
    }

    pub fn with(mut self, keyword: &str, value: impl Serialize) -> Self {
        let value = serde_json::to_value(value).expect("a schema has only strings for keys");
        self.keywords.insert(keyword.to_owned(), value);
        self
    }

    pub fn described(self, description: Option<String>) -> Self {
        Self {
            description,
            ..self
        }
    }

    /// The text of a file that holds this schema.
    pub fn document(self, title: &str) -> String {
        let schema = self
            .with("$schema", "http://json-schema.org/draft-07/schema#")
            .with("title", title);
        serde_json::to_string_pretty(&schema).expect("a schema has only strings for keys") + "\n"
    }
}
