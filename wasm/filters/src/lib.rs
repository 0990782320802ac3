//! The filters of search, for the browser.

use brownbook::engine::search;
use serde_wasm_bindgen::{Error, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Filters(search::Filters);

#[wasm_bindgen(getter_with_clone)]
pub struct Interpretation {
    /// Absent if the query holds no filter.
    pub pages: Option<Vec<u8>>,
    pub text: String,
    #[wasm_bindgen(js_name = namesBooks)]
    pub names_books: bool,
    pub problem: JsValue,
    pub notes: JsValue,
}

#[wasm_bindgen]
impl Filters {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str) -> Self {
        Self(search::Filters::read(file))
    }

    pub fn interpret(&self, typed: &str, book: &str) -> Result<Interpretation, Error> {
        let found = self.0.interpret(typed, book);
        let has_filters = found.narrowing.is_some();
        let narrowing = found.narrowing.unwrap_or_default();
        Ok(Interpretation {
            pages: has_filters.then_some(narrowing.pages),
            text: narrowing.text,
            names_books: narrowing.names_books,
            problem: to_value(&found.problem)?,
            notes: to_value(&found.notes)?,
        })
    }

    pub fn complete(&self, typed: &str, book: &str) -> Result<JsValue, Error> {
        to_value(&self.0.complete(typed, book))
    }
}
