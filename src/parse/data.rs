//! TOML and YAML as one tree, and a reader of its tables that reports what it cannot use.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::spaces::{is_odd_space, line_at, odd_space};
use crate::diagnostic::{Code, Fault, Problems, Span};
use crate::messages::Catalogue;
use crate::model::slug::{abridged, identifier};

/// How deep TOML may nest. Its parser checks this for brackets and for dotted keys, but not for the two together.
const MAX_TOML_DEPTH: usize = 80;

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

/// Parses `text`, which stands at `span`. A syntax error is reported, and gives `None`.
pub fn toml(text: &str, span: Span, problems: &Problems) -> Option<Data> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut last_line = None;
    for error in errors.iter().take(20) {
        // One typo often trips the parser several times on its line.
        let line = line_at(text, error.span().unwrap_or_default().start);
        if last_line.replace(line.start) != Some(line.start) {
            let (span, fault) = explain(error, text, span);
            problems.report(span, fault);
        }
    }
    let table = table.into_inner();
    if let Some(range) = table
        .values()
        .find_map(|value| past_limit(value, 1))
        .filter(|_| errors.is_empty())
    {
        return problems.accept(span.part(range), Err(too_deep()));
    }
    errors.is_empty().then(|| Data {
        span: span.part(0..0),
        shape: from_table(table, text, span),
    })
}

/// The first table or list that stands too deep.
fn past_limit(value: &Spanned<DeValue>, depth: usize) -> Option<std::ops::Range<usize>> {
    match value.get_ref() {
        DeValue::Array(_) | DeValue::Table(_) if depth > MAX_TOML_DEPTH => Some(value.span()),
        DeValue::Array(items) => items.iter().find_map(|item| past_limit(item, depth + 1)),
        DeValue::Table(table) => table.values().find_map(|item| past_limit(item, depth + 1)),
        _ => None,
    }
}

fn too_deep() -> Fault {
    Code::Limit.with_message(format!(
        "this TOML nests past the limit of {MAX_TOML_DEPTH} levels"
    ))
}

fn explain(error: &toml::de::Error, text: &str, whole: Span) -> (Span, Fault) {
    let range = error.span().unwrap_or_default();
    let line = line_at(text, range.start);
    let fault = match error.message() {
        message if message.contains("recursion") => too_deep(),
        message => Code::Syntax.with_message(format!("invalid TOML: {message}")),
    };
    match unquoted_odd_space(&text[line.clone()]) {
        Some(at) => odd_space("TOML", text, line.start + at, whole),
        None => (whole.part(range), fault),
    }
}

fn unquoted_odd_space(line: &str) -> Option<usize> {
    let mut quote = None;
    for (at, c) in line.char_indices() {
        match (quote, c) {
            (None, '#') => break,
            (None, '"' | '\'') => quote = Some(c),
            (None, _) if is_odd_space(c) => return Some(at),
            _ if quote == Some(c) => quote = None,
            _ => {}
        }
    }
    None
}

fn from_table(table: DeTable, text: &str, span: Span) -> Shape {
    let entry = |(key, value): (Spanned<_>, _)| {
        let key: Spanned<std::borrow::Cow<str>> = key;
        KeyValue::new(
            key.get_ref(),
            span.part(key.span()),
            from_value(value, text, span),
        )
    };
    Shape::Table(table.into_iter().map(entry).collect())
}

fn from_value(value: Spanned<DeValue>, text: &str, span: Span) -> Data {
    let mut range = value.span();
    let shape = match value.into_inner() {
        DeValue::String(string) => {
            let quotes = ["\"\"\"\n", "'''\n", "\"\"\"", "'''"]
                .into_iter()
                .find(|open| text[range.clone()].starts_with(open));
            range = range.start + quotes.map_or(1, str::len)..range.end - quotes.map_or(1, |_| 3);
            Shape::Text(string.into_owned())
        }
        DeValue::Integer(number) => {
            let value = i64::from_str_radix(number.as_str(), number.radix());
            Shape::Number(
                value.map_or_else(|_| number.as_str().to_owned(), |value| value.to_string()),
            )
        }
        DeValue::Float(number) => Shape::Number(number.as_str().to_owned()),
        DeValue::Boolean(yes) => Shape::Boolean(yes),
        DeValue::Datetime(date) => Shape::Text(date.to_string()),
        DeValue::Array(items) => Shape::List(
            items
                .into_iter()
                .map(|item| from_value(item, text, span))
                .collect(),
        ),
        DeValue::Table(table) => from_table(table, text, span),
    };
    Data {
        span: span.part(range),
        shape,
    }
}

/// Reads a table of settings. When dropped, it reports the keys that nothing asked for.
pub struct Keys<'a> {
    pub data: &'a Data,
    pub problems: &'a Problems,
    asked: Vec<&'static str>,
}

impl<'a> Keys<'a> {
    pub fn new(data: &'a Data, name: &str, problems: &'a Problems) -> Self {
        if !matches!(data.shape, Shape::Table(_)) {
            problems.report(data.span, data.mismatch(Code::Setting, name, "a table"));
        }
        Self {
            data,
            problems,
            asked: Vec::new(),
        }
    }

    pub fn get(&mut self, key: &'static str) -> Option<&'a Data> {
        self.asked.push(key);
        self.data.get(key)
    }

    pub fn read<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl FnOnce(&'a Data) -> Option<T>,
    ) -> Option<T> {
        let data = self.get(key)?;
        self.problems.accept(
            data.span,
            read(data).ok_or_else(|| data.mismatch(Code::Setting, key, expected)),
        )
    }

    pub fn spanned(&mut self, key: &'static str) -> Option<(&'a str, Span)> {
        self.read(key, "text", |data| Some((data.text()?, data.span)))
    }

    pub fn required(&mut self, key: &'static str) -> Option<(&'a str, Span)> {
        if self.data.get(key).is_none() && matches!(self.data.shape, Shape::Table(_)) {
            self.problems.report(
                self.data.span,
                Code::Setting.with_message(format!("`{key}` is missing")),
            );
        }
        self.spanned(key)
    }

    pub fn text(&mut self, key: &'static str) -> Option<String> {
        self.spanned(key).map(|(text, _)| text.to_owned())
    }

    pub fn texts(&mut self, key: &'static str) -> Option<Vec<(&'a str, Span)>> {
        self.read(key, "a list of text", |data| {
            data.items()
                .iter()
                .map(|item| Some((item.text()?, item.span)))
                .collect()
        })
    }

    pub fn integer(&mut self, key: &'static str) -> Option<i64> {
        self.read(key, "a whole number", Data::integer)
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.read(key, "true or false", Data::boolean)
            .unwrap_or(false)
    }

    pub fn table(&mut self, key: &'static str) -> Option<Keys<'a>> {
        self.get(key)
            .map(|data| Keys::new(data, key, self.problems))
    }

    /// The entries of a table whose keys the author chooses.
    pub fn named(&mut self, key: &'static str) -> &'a [KeyValue] {
        self.read(key, "a table", |data| {
            matches!(data.shape, Shape::Table(_)).then(|| data.entries())
        })
        .unwrap_or_default()
    }

    /// The tables in a list.
    pub fn list(&mut self, key: &'static str) -> Vec<Keys<'a>> {
        let items = self.get(key).map(Data::items).unwrap_or_default();
        items
            .iter()
            .map(|item| Keys::new(item, key, self.problems))
            .collect()
    }
}

impl Drop for Keys<'_> {
    fn drop(&mut self) {
        for entry in self
            .data
            .entries()
            .iter()
            .filter(|entry| !self.asked.contains(&entry.key.as_str()))
        {
            let fault = Code::Setting.with_message(format!("unknown key `{}`", entry.typed));
            self.problems.report(
                entry.span,
                fault.suggest(&entry.key, self.asked.iter().copied()),
            );
        }
    }
}
