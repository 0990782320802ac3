//! A roller: a form that rolls dice from its inputs and names the outcome.

use serde::Serialize;

use super::ids::PageId;
use crate::diagnostic::Span;
use crate::engine::dice;
use crate::engine::formula::Formula;

#[derive(Debug, Clone, Default)]
pub struct Roller {
    pub name: String,
    pub title: String,
    pub inputs: Vec<Input>,
    pub dice: Option<dice::Roller>,
    /// The text and table of each outcome of `dice`, in the same order.
    pub outcomes: Vec<RollerOutcome>,
    pub tables: Vec<TableRoll>,
    pub results: Vec<RollerResult>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Input {
    pub name: String,
    pub label: String,
    /// A number or dice.
    pub value: String,
    #[serde(flatten)]
    pub control: Control,
    /// The names that its choices are declared with. Readers may see other labels.
    #[serde(skip)]
    pub choice_names: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "control", rename_all = "lowercase")]
pub enum Control {
    Number {
        min: Option<i64>,
        max: Option<i64>,
    },
    Tick {
        ticked: String,
    },
    /// Labels with their values, and the index of the one chosen.
    Choice {
        options: Vec<(String, String)>,
        chosen: usize,
    },
    Dice,
}

#[derive(Debug, Clone, Default)]
pub struct RollerOutcome {
    pub text: String,
    pub table: Option<(PageId, String, Span)>,
    /// What its further dice count, such as damage, and the least that they can come to.
    pub unit: String,
    pub min: Option<i64>,
}

#[derive(Debug, Clone)]
pub struct TableRoll {
    pub label: String,
    /// A page, the anchor of a heading or table on it, and where they are named.
    pub table: (PageId, String, Span),
    pub times: i64,
    pub column: Option<String>,
}

#[derive(Debug, Clone)]
pub struct RollerResult {
    pub label: Option<String>,
    pub formula: Formula,
}

impl Roller {
    pub fn anchor(&self) -> String {
        format!("roller-{}", self.name)
    }

    pub fn values(&self) -> Vec<(String, String)> {
        self.inputs
            .iter()
            .map(|input| (input.name.clone(), input.value.clone()))
            .collect()
    }

    pub fn formulas(&self) -> Vec<Formula> {
        self.results
            .iter()
            .map(|result| result.formula.clone())
            .collect()
    }
}

impl Input {
    /// Takes a value, or the label of a choice. A value that a choice lacks is added to it.
    pub fn set(&mut self, value: &str) {
        self.value = value.to_owned();
        match &mut self.control {
            Control::Choice { options, chosen } => {
                let is_named = |name: &String| name.eq_ignore_ascii_case(value);
                let found = self.choice_names.iter().position(is_named);
                let found = found.or(options
                    .iter()
                    .position(|(label, own)| is_named(label) || own == value));
                *chosen = found.unwrap_or(options.len());
                options.extend(
                    found
                        .is_none()
                        .then(|| (value.to_owned(), value.to_owned())),
                );
                self.value.clone_from(&options[*chosen].1);
            }
            Control::Tick { ticked } => {
                self.value = if matches!(value, "0" | "false" | "False") {
                    "0".to_owned()
                } else {
                    ticked.clone()
                };
            }
            Control::Number { min, max } => match value.parse::<i64>() {
                Ok(number) => {
                    (*min, *max) = (
                        min.map(|min| min.min(number)),
                        max.map(|max| max.max(number)),
                    )
                }
                Err(_) => self.control = Control::Dice,
            },
            Control::Dice => {}
        }
    }
}
