//! What a sheet's expressions can ask about the book's entries.

use std::collections::BTreeMap;

use minijinja::{Environment, Error, ErrorKind, Value};

use super::Sheet;
use super::choices::items;
use crate::engine::formula;

fn unknown(what: &str, name: &str) -> Error {
    Error::new(
        ErrorKind::InvalidOperation,
        format!("there is no {what} `{name}`"),
    )
}

/// Adds `entries(kind)`. `values` holds the entries of `sheet`.
pub(super) fn add_entries(environment: &mut Environment, sheet: &Sheet, values: &[Value]) {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (entry, value) in sheet.entries.iter().zip(values) {
        kinds
            .entry(entry.kind.clone())
            .or_default()
            .push(value.clone());
    }
    environment.add_function("entries", move |kind: &str| {
        kinds
            .get(kind)
            .cloned()
            .ok_or_else(|| unknown("kind", kind))
    });
}

/// Adds the filter `times`, which takes an entry, its title or one of its aliases.
pub(super) fn add_times(environment: &mut Environment, sheet: &Sheet) {
    let mut titles = BTreeMap::<_, Vec<_>>::new();
    for entry in &sheet.entries {
        for name in entry.names() {
            titles
                .entry(name.to_owned())
                .or_default()
                .push(entry.first_title.clone());
        }
    }
    environment.add_filter("times", move |among: Value, wanted: Value| {
        let name = title(&wanted);
        let named = titles.get(&name).ok_or_else(|| unknown("entry", &name))?;
        let is_wanted = |own: &String| match wanted.as_str() {
            Some(_) => named.contains(own),
            None => *own == name,
        };
        Ok::<_, Error>(items(&among).iter().map(title).filter(is_wanted).count())
    });
}

pub(super) fn title(value: &Value) -> String {
    formula::plain_text(&title_value(value), false)
}

/// An entry's title, or the value itself.
pub(super) fn title_value(value: &Value) -> Value {
    let title = value
        .get_attr("title")
        .ok()
        .filter(|title| !title.is_undefined());
    title.unwrap_or_else(|| value.clone())
}
