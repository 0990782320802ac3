//! Dice: notation, rolls, exact odds and rollers.

mod chances;
mod chart;
mod expr;
mod letters;
mod limits;
mod notation;
mod odds;
mod print;
mod prose;
mod ranges;
mod roll;
mod roller;
mod wording;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::message::Message;

pub use chart::percent;
pub use expr::{Expr, Reading};
pub use letters::Letters;
pub use odds::Odds;
pub use prose::{Mention, find_dice, find_mentions};
pub use ranges::Ranges;
pub use roll::{Random, Roll};
pub use roller::{Chance, Outcome, Roller, Throw};

/// How one book reads its dice.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Conventions {
    /// `d8+d8` keeps the higher die.
    pub plus_keeps_highest: bool,
    pub readings: Vec<Reading>,
    #[serde(default)]
    pub letters: Letters,
}

/// What each `@name` stands for: a name, and a number or dice.
pub type Inputs = [(String, String)];

/// Why an expression was not rolled. The box keeps each `Result` small, and with it the WASM module.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(transparent)]
pub struct DiceError(Box<Reason>);

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Reason {
    message: Message,
    /// The key of what to do about it, which takes the values of `message`.
    hint: Option<&'static str>,
}

impl DiceError {
    pub fn new(key: &'static str) -> Self {
        let message = Message::new(key);
        Self(Box::new(Reason {
            message,
            hint: None,
        }))
    }

    fn with(mut self, name: &'static str, value: &dyn fmt::Display) -> Self {
        self.0.message = self.0.message.with(name, value);
        self
    }

    fn with_hint(mut self, key: &'static str) -> Self {
        self.0.hint = Some(key);
        self
    }

    pub fn message(&self) -> &Message {
        &self.0.message
    }

    pub fn hint(&self) -> Option<Message> {
        let values = self.0.message.values.clone();
        self.0.hint.map(|key| Message { key, values })
    }
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)?;
        self.hint()
            .iter()
            .try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for DiceError {}
