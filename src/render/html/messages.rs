//! `t(key="…", …)`, which gives a template a message in the language of its `book`.

use std::sync::OnceLock;

use tera::{Error, Kwargs, State, TeraResult, Value};

use crate::messages::{Argument, Catalogue};
use crate::model::Library;

pub fn translator(library: &Library) -> impl Fn(Kwargs, &State) -> TeraResult<Value> + use<> {
    let books = library.books.iter();
    let by_book: foldhash::HashMap<_, _> = books
        .map(|book| (book.id.clone(), Words::of(book.messages())))
        .collect();
    let usual = library.books[0].id.clone();
    move |arguments: Kwargs, state: &State| {
        let book: Option<Value> = state.get("book")?;
        let id = book
            .as_ref()
            .and_then(|book| book.get_from_path("id")?.as_str());
        let words = id.and_then(|id| by_book.get(id));
        words
            .unwrap_or(&by_book[&usual])
            .translate(&arguments, state)
    }
}

struct Words {
    messages: &'static Catalogue,
    /// Every page asks for dozens of messages with no arguments, so each is formatted once.
    plain: foldhash::HashMap<&'static str, OnceLock<Value>>,
}

impl Words {
    fn of(messages: &'static Catalogue) -> Self {
        let plain = messages.keys().map(|key| (key, OnceLock::new())).collect();
        Self { messages, plain }
    }

    fn translate(&self, arguments: &Kwargs, state: &State) -> TeraResult<Value> {
        let key: &str = arguments.must_get("key")?;
        let format = || self.messages.html(key, []).unwrap_or_default();
        match self
            .plain
            .get(key)
            .filter(|_| arguments.iter().count() == 1)
        {
            Some(kept) => Ok(kept.get_or_init(|| Value::safe_string(&format())).clone()),
            None => translate(self.messages, arguments, state),
        }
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
