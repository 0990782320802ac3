//! A roll with named outcomes.

use serde::{Deserialize, Serialize};

use super::chances::Chances;
use super::odds::Solver;
use super::{Conventions, DiceError, Expr, Inputs, Random, Ranges, Roll, limits};
use crate::engine::message::{Message, Text};

const MAX_TIMES: i64 = 100;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Roller {
    pub roll: String,
    pub times: Option<String>,
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub name: String,
    pub on: Ranges,
    /// What the first dice must show for this outcome to win whatever the total.
    pub natural: Ranges,
    pub then: Option<String>,
}

/// One use of a roller's dice.
#[derive(Debug, Serialize)]
pub struct Throw {
    pub roll: Roll,
    /// An index into the outcomes.
    pub outcome: Option<usize>,
    /// What the first dice showed, when that decided the outcome.
    pub natural: Option<i64>,
    /// The expression that the outcome goes on to roll.
    pub then: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Chance {
    pub name: Text,
    pub probability: f64,
}

impl Roller {
    pub fn throw(
        &self,
        conventions: &Conventions,
        inputs: &Inputs,
        random: &mut Random,
    ) -> Result<Vec<Throw>, DiceError> {
        let parse =
            |text: &str| Expr::parse(text, conventions, inputs).map(Expr::without_idle_terms);
        let times = self
            .times
            .as_deref()
            .map_or(Ok(1), |times| limits::constant(&parse(times)?.0))?;
        if !(1..=MAX_TIMES).contains(&times) {
            return Err(DiceError::new("dice-error-times").with("limit", &MAX_TIMES));
        }
        let expr = parse(&self.roll)?;
        let follow_ups = self
            .outcomes
            .iter()
            .map(|outcome| outcome.then.as_deref().map(parse).transpose());
        let follow_ups = follow_ups.collect::<Result<Vec<_>, _>>()?;
        let throws = (0..times).map(|_| {
            let roll = expr.roll(random);
            let outcome = self.outcome(roll.natural, roll.total);
            let natural = self.natural_outcome(roll.natural).map(|_| roll.natural);
            let then = outcome
                .and_then(|index| follow_ups[index].as_ref())
                .map(Expr::to_string);
            Throw {
                roll,
                outcome,
                natural,
                then,
            }
        });
        Ok(throws.collect())
    }

    /// The chance of each outcome, and of each total that has none.
    pub fn chances(
        &self,
        conventions: &Conventions,
        inputs: &Inputs,
    ) -> Result<Vec<Chance>, DiceError> {
        let expr = Expr::parse(&self.roll, conventions, inputs)?;
        let mut solver = Solver::new();
        let has_naturals = self
            .outcomes
            .iter()
            .any(|outcome| !outcome.natural.0.is_empty());
        let first_dice = expr.0.clone().swap_first_dice(0).filter(|_| has_naturals);
        let naturals = first_dice
            .as_ref()
            .map_or(Ok(Chances::certain(0)), |dice| solver.term(dice))?;
        let mut chances: Vec<_> = self
            .outcomes
            .iter()
            .map(|outcome| Chance {
                name: outcome.name.as_str().into(),
                probability: 0.0,
            })
            .collect();
        let mut unnamed = Vec::new();
        for (natural, weight) in naturals.0 {
            let mut rest = expr.0.clone();
            if first_dice.is_some() {
                rest.swap_first_dice(natural);
            }
            for (total, probability) in solver.term(&rest)?.weighted(weight) {
                match self.outcome(natural, total) {
                    Some(index) => {
                        chances[index].probability += probability;
                    }
                    None => unnamed.push((total, probability)),
                }
            }
        }
        let unnamed = Chances::gather(unnamed).0.into_iter();
        chances.extend(unnamed.map(|(total, probability)| Chance {
            name: name_of_total(&expr, total),
            probability,
        }));
        Ok(chances)
    }

    fn outcome(&self, natural: i64, total: i64) -> Option<usize> {
        self.natural_outcome(natural).or_else(|| {
            self.outcomes
                .iter()
                .position(|outcome| outcome.on.contains(total))
        })
    }

    fn natural_outcome(&self, natural: i64) -> Option<usize> {
        self.outcomes
            .iter()
            .position(|outcome| outcome.natural.contains(natural))
    }
}

fn name_of_total(expr: &Expr, total: i64) -> Text {
    match total {
        1 if expr.is_test() => Message::new("result-success").into(),
        0 if expr.is_test() => Message::new("result-failure").into(),
        _ => total.to_string().into(),
    }
}
