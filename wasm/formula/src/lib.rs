//! MiniJinja expressions, for the browser.

use brownbook::engine::formula;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;

/// Gives the cells of each result, from `[name, text]` inputs and the totals rolled.
#[wasm_bindgen]
pub fn results(formulas: JsValue, conventions: JsValue, inputs: JsValue, rolls: Vec<f64>) -> Result<JsValue, Error> {
    let formulas: Vec<formula::Formula> = from_value(formulas)?;
    let inputs: Vec<(String, String)> = from_value(inputs)?;
    let rolls: Vec<i64> = rolls.into_iter().map(|total| total as i64).collect();
    let environment = formula::environment(&from_value(conventions)?);
    let cells = formula::results(&environment, &formulas, &inputs, &rolls);
    to_value(&cells.map_err(|(_, error)| Error::new(formula::describe(&error)))?)
}
