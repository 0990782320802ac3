//! The name matcher, for the browser.

use brownbook::engine::search::{self, Narrowing};
use brownbook::engine::words;
use serde_wasm_bindgen::{Error, to_value};
use wasm_bindgen::prelude::*;

/// The words of `text` as search compares them, with one space between them.
#[wasm_bindgen]
pub fn fold(text: &str) -> String {
    words::key(text)
}

#[wasm_bindgen]
pub struct Names(search::Names);

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub hits: JsValue,
    pub total: usize,
    pub text: String,
    pub weights: Vec<u8>,
}

#[wasm_bindgen]
impl Names {
    #[wasm_bindgen(constructor)]
    pub fn new(list: &str) -> Self {
        Self(search::Names::read(list))
    }

    pub fn groups(&self) -> Result<JsValue, Error> {
        to_value(&self.0.groups)
    }

    /// `pages`, `text` and `names_books` come from the filters. With no `pages`, the query has none.
    pub fn search(
        &self,
        typed: &str,
        book: &str,
        limit: usize,
        pages: Option<Vec<u8>>,
        text: String,
        names_books: bool,
    ) -> Result<Vec<Answer>, Error> {
        let narrowing = pages.map(|pages| Narrowing {
            text,
            pages,
            names_books,
        });
        let convert = |answer: search::Answer| {
            Ok(Answer {
                hits: to_value(&answer.hits)?,
                total: answer.total,
                text: answer.text,
                weights: answer.weights,
            })
        };
        let answers = self.0.search(typed, narrowing.as_ref(), book, limit);
        answers.into_iter().map(convert).collect()
    }

    pub fn hit(&self, record: u32, text: &str) -> Result<JsValue, Error> {
        to_value(&self.0.hit(record, text))
    }
}
