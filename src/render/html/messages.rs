//! `t(key="…", …)`, which gives a template a message in the language of its `book`.

use std::collections::HashMap;

use tera::{Error, Kwargs, State, TeraResult, Value};

use crate::messages::{Argument, Catalogue};
use crate::model::Library;

pub fn translator(library: &Library) -> impl Fn(Kwargs, &State) -> TeraResult<Value> + use<> {
    let books = library.books.iter();
    let by_book: HashMap<_, _> = books
        .map(|book| (book.id.clone(), book.messages()))
        .collect();
    let usual = library.books[0].messages();
    move |arguments: Kwargs, state: &State| {
        let book: Option<Value> = state.get("book")?;
        let id = book
            .as_ref()
            .and_then(|book| book.get_from_path("id")?.as_str());
        let messages = id.and_then(|id| by_book.get(id).copied());
        translate(messages.unwrap_or(usual), &arguments, state)
    }
}

fn translate(messages: &Catalogue, arguments: &Kwargs, state: &State) -> TeraResult<Value> {
    let key: &str = arguments.must_get("key")?;
    let mut values = Vec::new();
    for (name, value) in arguments.iter() {
        let Some(name) = name.as_str().filter(|name| *name != "key") else {
            continue;
        };
        // A number stays one, so that it can choose a plural.
        values.push(match value.as_i64() {
            Some(number) => (name, Argument::from(number)),
            None => (name, state.escape_if_needed(value)?.into()),
        });
    }
    let html = messages.html(key, values);
    html.map(|html| Value::safe_string(&html))
        .ok_or_else(|| Error::message(format!("there is no message `{key}`")))
}
