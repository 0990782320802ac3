//! TOML and YAML as one tree.

use crate::diagnostic::{Code, Fault, Span};
use crate::messages::Catalogue;
use crate::model::slug::{abridged, identifier};

#[derive(Debug, Clone)]
pub struct Data {
    /// For text, this starts inside the quotes, so that offsets in the text lead to the source.
    pub span: Span,
    pub shape: Shape,
}

#[derive(Debug, Clone)]
pub enum Shape {
    Null,
    Boolean(bool),
    /// A number as it was typed.
    Number(String),
    Text(String),
    List(Vec<Data>),
    Table(Vec<KeyValue>),
}

#[derive(Debug, Clone)]
pub struct KeyValue {
    /// The key as an identifier, whatever its case or separators.
    pub key: String,
    pub typed: String,
    pub span: Span,
    pub data: Data,
}

impl KeyValue {
    pub fn new(typed: &str, span: Span, data: Data) -> Self {
        Self {
            key: identifier(typed),
            typed: typed.to_owned(),
            span,
            data,
        }
    }
}

impl Data {
    pub fn empty(span: Span) -> Self {
        Self {
            span,
            shape: Shape::Table(Vec::new()),
        }
    }

    /// Whether the value is absent, or is text of only spaces.
    pub fn is_blank(&self) -> bool {
        self.is_null() || self.text().is_some_and(|text| text.trim().is_empty())
    }

    /// The `title` of an entry, or else its `name`.
    pub fn title(&self) -> Option<&Data> {
        self.get("title").or(self.get("name"))
    }

    /// Text, or a number as typed.
    pub fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Text(text) | Shape::Number(text) => Some(text),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<i64> {
        self.text()?.trim().replace('−', "-").parse().ok()
    }

    pub fn boolean(&self) -> Option<bool> {
        match &self.shape {
            Shape::Boolean(yes) => Some(*yes),
            _ => match self.text()?.trim().to_lowercase().as_str() {
                "true" | "yes" => Some(true),
                "false" | "no" => Some(false),
                _ => None,
            },
        }
    }

    /// The items of a list, or the value itself.
    pub fn items(&self) -> &[Data] {
        match &self.shape {
            Shape::List(items) => items,
            Shape::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> &[KeyValue] {
        match &self.shape {
            Shape::Table(entries) => entries,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Data> {
        self.entries()
            .iter()
            .find(|entry| entry.key == key && !entry.data.is_null())
            .map(|entry| &entry.data)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Data> {
        let Shape::Table(entries) = &mut self.shape else {
            return None;
        };
        let entry = entries.iter_mut().find(|entry| entry.key == key)?;
        Some(&mut entry.data)
    }

    /// The value at the end of a path of keys.
    pub fn at(&self, path: &[impl AsRef<str>]) -> Option<&Data> {
        path.iter()
            .try_fold(self, |data, key| data.get(key.as_ref()))
    }

    pub fn at_mut(&mut self, path: &[impl AsRef<str>]) -> Option<&mut Data> {
        path.iter()
            .try_fold(self, |data, key| data.get_mut(key.as_ref()))
    }

    /// Keeps only the keys of a table that `is_kept` accepts.
    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        if let Shape::Table(entries) = &mut self.shape {
            entries.retain(|entry| is_kept(&entry.key));
        }
    }

    /// The value at a path of keys as typed, such as `stats.Hit-Points`.
    pub fn dotted(&self, path: &str) -> Option<&Data> {
        path.split('.')
            .try_fold(self, |data, key| data.get(&identifier(key)))
    }

    /// Adds an item to the list under `key`, which may so far be absent or a single value.
    pub fn append(&mut self, key: &str, item: Data) {
        let span = item.span;
        let mut items = self.get(key).map(Data::items).unwrap_or_default().to_vec();
        items.push(item);
        if let Shape::Table(entries) = &mut self.shape {
            entries.retain(|entry| entry.key != key);
            entries.push(KeyValue::new(
                key,
                span,
                Data {
                    span,
                    shape: Shape::List(items),
                },
            ));
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.shape, Shape::Null)
    }

    pub fn mismatch(&self, code: Code, key: &str, expected: &str) -> Fault {
        let found = match &self.shape {
            Shape::Null => "nothing".to_owned(),
            Shape::Boolean(yes) => format!("`{yes}`"),
            Shape::Number(number) => format!("the number {number}"),
            Shape::Text(text) => format!("the text \"{}\"", abridged(text, 40)),
            Shape::List(_) => "a list".to_owned(),
            Shape::Table(_) => "a table".to_owned(),
        };
        code.with_message(format!("`{key}`: expected {expected}, found {found}"))
    }

    /// Any nesting of lists and tables, as one line.
    pub fn flattened(&self) -> String {
        self.flattened_in(Catalogue::english())
    }

    /// The same for a reader, who sees `true` and `false` in the words of `messages`.
    pub fn flattened_in(&self, messages: &Catalogue) -> String {
        let join = |parts: Vec<String>| {
            parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(", ")
        };
        match &self.shape {
            Shape::Null => String::new(),
            Shape::Boolean(yes) => messages.yes_or_no(*yes),
            Shape::Number(text) | Shape::Text(text) => text.trim().to_owned(),
            // YAML reads an unquoted `[[Sleep]]` as a list in a list.
            Shape::List(items) => match &items[..] {
                [
                    Data {
                        shape: Shape::List(inner),
                        ..
                    },
                ] if inner.len() == 1 => {
                    format!("[[{}]]", inner[0].flattened())
                }
                _ => join(
                    items
                        .iter()
                        .map(|item| item.flattened_in(messages))
                        .collect(),
                ),
            },
            Shape::Table(entries) => {
                let filled = entries.iter().filter(|entry| !entry.data.is_null());
                join(
                    filled
                        .map(|entry| {
                            format!("{} {}", entry.typed, entry.data.flattened_in(messages))
                        })
                        .collect(),
                )
            }
        }
    }
}
