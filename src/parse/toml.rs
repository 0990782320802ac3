//! Reads TOML into `Data`.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::data::{Data, KeyValue, Shape};
use super::spaces::{is_odd_space, line_at, odd_space};
use crate::diagnostic::{Code, Fault, Problems, Span};

/// How deep TOML may nest. Its parser checks this for brackets and for dotted keys, but not for the two together.
const MAX_TOML_DEPTH: usize = 80;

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
