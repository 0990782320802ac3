//! MiniJinja expressions, for the browser.

use brownbook::engine::dice::DiceError;
use brownbook::engine::{formula, sheet};
use serde::Serialize;
use serde_wasm_bindgen::{Error, Serializer, from_value, to_value};
use wasm_bindgen::prelude::*;

/// Gives the cells of each result, from `[name, text]` inputs and the totals rolled.
#[wasm_bindgen]
pub fn results(
    formulas: JsValue,
    conventions: JsValue,
    inputs: JsValue,
    rolls: Vec<f64>,
) -> Result<JsValue, Error> {
    let formulas: Vec<formula::Formula> = from_value(formulas)?;
    let inputs: Vec<(String, String)> = from_value(inputs)?;
    let rolls: Vec<i64> = rolls.into_iter().map(|total| total as i64).collect();
    let environment = formula::environment(&from_value(conventions)?);
    let cells = formula::results(&environment, &formulas, &inputs, &rolls);
    to_value(&cells.map_err(|(_, error)| Error::new(formula::describe(&error)))?)
}

#[wasm_bindgen]
pub struct Builder(sheet::Builder);

#[wasm_bindgen]
impl Builder {
    #[wasm_bindgen(constructor)]
    pub fn new(sheet: JsValue, conventions: JsValue) -> Result<Self, Error> {
        Ok(Self(sheet::Builder::new(
            from_value(sheet)?,
            from_value(conventions)?,
        )))
    }

    pub fn show(&self, choices: JsValue) -> Result<JsValue, Error> {
        self.0
            .show(&from_value(choices)?)
            .serialize(&Serializer::json_compatible())
    }

    pub fn randomise(
        &self,
        choices: JsValue,
        step: Option<usize>,
        seed: u64,
    ) -> Result<JsValue, JsValue> {
        js_choices(self.0.randomise(&from_value(choices)?, step, seed))
    }

    pub fn complete(
        &self,
        choices: JsValue,
        step: Option<usize>,
        seed: u64,
    ) -> Result<JsValue, JsValue> {
        js_choices(self.0.complete(&from_value(choices)?, step, seed))
    }
}

fn js_choices(drawn: Result<sheet::Choices, sheet::Failure>) -> Result<JsValue, JsValue> {
    let drawn = drawn.map_err(|failure| js_error(&failure))?;
    Ok(drawn.serialize(&Serializer::json_compatible())?)
}

/// A `DiceError` is thrown as data, which `errors.js` puts into words.
fn js_error(failure: &sheet::Failure) -> JsValue {
    let source = std::error::Error::source(&failure.error);
    match source.and_then(|source| source.downcast_ref::<DiceError>()) {
        Some(error) => to_value(error).unwrap_or_else(JsValue::from),
        None => Error::new(formula::describe(&failure.error)).into(),
    }
}
