//! A character sheet: what a player chooses, what follows from it, and the rules that the choices must keep.

mod builder;
mod choices;
mod entries;
mod random;
mod shown;

use minijinja::Value;
use serde::{Deserialize, Serialize};

pub use builder::{Builder, Failure};
pub use choices::Choices;
pub use shown::{Pick, Place, Shown};

/// The names that every expression of a sheet may use, besides its fields.
pub const FUNCTIONS: [&str; 6] = ["entries", "roll", "pick", "shuffle", "range", "dict"];
/// The names that a rule with `each` adds.
pub const ITEM_NAMES: [&str; 3] = ["item", "index", "before"];
/// The names that a field with `at_levels` adds to its `default` and its `random`.
pub const LEVEL_NAMES: [&str; 2] = ["at_level", "index"];

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// What one character is called.
    pub singular: String,
    pub steps: Vec<Step>,
    pub fields: Vec<Field>,
    /// The fields by index, each after those that its value needs.
    pub order: Vec<usize>,
    pub rules: Vec<Rule>,
    pub entries: Vec<Entry>,
    /// The titles and choices that expressions know by other words than players see, each with those that they see.
    pub words: Vec<(String, String)>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pub title: String,
    pub text: String,
    /// The URL of the page that explains this step. It may be empty.
    pub see: String,
    /// Names with expressions. A name that is a field sets it, and any other is for the draws after it.
    pub random: Vec<(String, String)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Control {
    #[default]
    Derived,
    Text,
    Notes,
    Integer,
    Counter,
    Boolean,
    Choice,
    Ref,
}

/// One box of a sheet. `value`, `min`, `max`, `count`, `when` and `at_levels` are MiniJinja expressions.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub name: String,
    /// The label is empty if the field is never shown, and only serves other fields.
    pub label: String,
    pub step: usize,
    pub control: Control,
    pub choices: Vec<String>,
    /// The choices, or the values of `group_by`, that players see as other words, each with those words.
    pub labels: Vec<(String, String)>,
    pub kind: String,
    /// The entry field by which a `ref` groups its options.
    pub group_by: String,
    pub many: bool,
    pub signed: bool,
    pub dice: bool,
    /// False for what only helps to build a character, and is left off a printed sheet.
    pub is_on_paper: bool,
    /// Whether a character is unfinished while this is empty.
    pub required: bool,
    /// Whether it is offered at every new level, even though nothing is missing from it.
    pub on_level_up: bool,
    /// The roller's inputs, with their expressions.
    pub inputs: Vec<(String, String)>,
    /// A derived field's value, or another's until the player sets it.
    pub value: Option<String>,
    pub min: Option<String>,
    pub max: Option<String>,
    pub count: Option<String>,
    pub when: Option<String>,
    /// A list of levels. The field then holds one value for each.
    pub at_levels: Option<String>,
    pub reading: Option<String>,
    pub roller: Option<String>,
}

impl Field {
    /// Whether the player's choice is stored as a list.
    fn is_list(&self) -> bool {
        self.at_levels.is_some() || (self.many && self.control == Control::Ref)
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rule {
    /// The field that shows the message.
    pub field: usize,
    /// Whether it is checked for each item of the field.
    pub each: bool,
    pub check: String,
    /// The message in pieces: text at even indexes, and expressions at odd ones.
    pub message: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub id: String,
    /// The ids that its aliases give, under which a stored hero may know it.
    pub former_ids: Vec<String>,
    pub kind: String,
    pub title: String,
    /// The `title` that expressions see. In an extension it is the base's.
    pub first_title: String,
    /// The other names by which an expression may know it.
    pub aliases: Vec<String>,
    pub url: String,
    pub summary: String,
    #[cfg_attr(test, ts(type = "[string, unknown][]"))]
    pub fields: Vec<(String, Value)>,
}

impl Entry {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.aliases.iter().chain([&self.title]);
        names.map(String::as_str)
    }
}
