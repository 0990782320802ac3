//! Kinds, their fields, and the values of those fields.

use super::Align;
use super::ids::{BookId, KindId, PageId};
use super::origin::Origin;
use super::slug;
use crate::diagnostic::Span;

#[derive(Debug, Clone)]
pub struct Kind {
    pub book: BookId,
    pub id: String,
    pub title: String,
    pub singular: String,
    /// Where the kind is declared. An inferred kind has no span.
    pub span: Option<Span>,
    /// Set if the entries are read from prose, and so stay where they are written.
    pub origin: Option<Origin>,
    /// The page that lists the entries.
    pub page: PageId,
    pub entries: Vec<PageId>,
    pub fields: Vec<Field>,
    /// The fields that a list shows, by index.
    pub columns: Vec<usize>,
    /// The summary line, with its expressions.
    pub summary: Option<(String, Span)>,
    pub rollers: Vec<(String, Span)>,
    /// The field that the GM screen counts down.
    pub counter: Option<usize>,
    /// Only the GM's edition has such a kind.
    pub is_secret: bool,
}

impl Kind {
    pub fn field(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.name.as_str())
    }
}

#[derive(Debug, Clone, Default)]
pub struct Field {
    pub book: BookId,
    pub name: String,
    pub label: String,
    pub of: Type,
    /// What readers see for each choice. It is empty if they see the choices themselves.
    pub choice_labels: Vec<String>,
    pub optional: bool,
    pub has_default: bool,
    pub many: bool,
    /// The field sums up the entry's text, so a brief stat block omits it.
    pub gist: bool,
    /// The field is only for expressions and the API. Stat blocks and search omit it.
    pub hidden: bool,
    /// Only the GM's edition has such a field.
    pub is_secret: bool,
}

#[derive(Debug, Clone, Default)]
pub enum Type {
    #[default]
    Text,
    Markdown,
    Integer {
        signed: bool,
    },
    Number {
        signed: bool,
    },
    Boolean,
    Dice {
        reading: Option<String>,
    },
    Choice(Vec<String>),
    Ref {
        kind: KindId,
        cycles: bool,
    },
    Table(Vec<Field>),
}

impl Type {
    pub fn name(&self) -> &'static str {
        match self {
            Type::Text => "text",
            Type::Markdown => "markdown",
            Type::Integer { .. } => "integer",
            Type::Number { .. } => "number",
            Type::Boolean => "boolean",
            Type::Dice { .. } => "dice",
            Type::Choice(_) => "choice",
            Type::Ref { .. } => "ref",
            Type::Table(_) => "table",
        }
    }
}

#[derive(Debug, Clone)]
pub enum Value {
    Text(String),
    /// The words as typed, and an index into the page's passages.
    Markdown(String, usize),
    /// The number as it was typed, with any remark after it, and its value.
    Number(String, f64),
    Boolean(bool),
    Dice(String),
    /// The choice as declared, and its place in the list.
    Choice(String, usize),
    Ref(PageId),
    Rows(Vec<Values>),
    List(Vec<Value>),
}

/// The values of an entry or a row, by the index of their field. An absent one takes no room, since in a
/// plain folder every note may have keys of its own.
#[derive(Debug, Clone, Default)]
pub struct Values(Vec<(usize, Value)>);

impl Values {
    pub fn get(&self, field: usize) -> Option<&Value> {
        self.0
            .binary_search_by_key(&field, |(at, _)| *at)
            .ok()
            .map(|found| &self.0[found].1)
    }

    /// Each value with its field's index, in the order of the fields.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Value)> {
        self.0.iter().map(|(at, value)| (*at, value))
    }
}

impl FromIterator<(usize, Value)> for Values {
    fn from_iter<I: IntoIterator<Item = (usize, Value)>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by_key(|(at, _)| *at);
        values.shrink_to_fit();
        Self(values)
    }
}

impl Value {
    /// The items of a list, or the value itself.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            one => std::slice::from_ref(one),
        }
    }

    pub fn rank(&self) -> Option<f64> {
        match self {
            Value::Number(_, value) => Some(*value),
            Value::Choice(_, place) => Some(*place as f64),
            Value::List(items) => items.first()?.rank(),
            _ => None,
        }
    }
}

impl Field {
    /// Whether a spreadsheet column headed `key` is this field, by its name or its label.
    pub fn is_headed(&self, key: &str) -> bool {
        !key.is_empty() && (self.name == key || slug::identifier(&self.label) == key)
    }

    /// The place of the choice that `typed` names, as it is declared or as readers see it.
    pub fn choice(&self, typed: &str) -> Option<usize> {
        let Type::Choice(choices) = &self.of else {
            return None;
        };
        slug::choose(choices, typed).or_else(|| slug::choose(&self.choice_labels, typed))
    }

    /// Each choice with its label, if the field has labels.
    pub fn labelled_choices(&self) -> Vec<(String, String)> {
        match &self.of {
            Type::Choice(choices) => choices
                .iter()
                .cloned()
                .zip(self.choice_labels.clone())
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn align(&self) -> Align {
        match self.of {
            Type::Integer { .. } | Type::Number { .. } | Type::Dice { .. } | Type::Boolean => {
                Align::Center
            }
            _ => Align::None,
        }
    }
}
