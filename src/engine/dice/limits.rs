//! Proves, before any die is thrown, that an expression ends and that its numbers fit.

use super::Refusal;
use super::expr::{Explode, Operator, Pool, Term};

pub const LENGTH: usize = 500;
pub const NESTING: usize = 20;
pub const DICE: i64 = 1000;
pub const SIDES: i64 = 1_000_000;
pub const EXPLOSIONS: i64 = 100;
/// Small enough for JavaScript to hold exactly.
pub const MAGNITUDE: i64 = 1_000_000_000_000_000;

/// Numbers between which a term's value must lie.
pub fn bounds(term: &Term) -> Result<(i64, i64), Refusal> {
    Survey { dice: 0 }.bounds(term)
}

/// The value of a term that has no dice.
pub fn constant(term: &Term) -> Result<i64, Refusal> {
    bounds(term)?;
    match term.has_dice() {
        true => Err(Refusal::new(format!("`{term}` must be a plain number here"))),
        false => Ok(super::roll::value_of(term)),
    }
}

struct Survey {
    dice: i64,
}

impl Survey {
    fn bounds(&mut self, term: &Term) -> Result<(i64, i64), Refusal> {
        let (low, high) = match term {
            Term::Number(number) => (*number, *number),
            Term::Pool(pool) => self.pool(pool)?,
            Term::Count(pool, _) => self.pool(pool).map(|_| (0, DICE * (EXPLOSIONS + 1)))?,
            Term::Negate(inner) => self.bounds(inner).map(|(low, high)| (-high, -low))?,
            Term::Binary(left, operator, right) => self.binary(left, *operator, right)?,
            Term::Group(members, keep) => {
                let each = members.iter().map(|member| self.bounds(member)).collect::<Result<Vec<_>, _>>()?;
                let kept = keep.map_or(each.len() as i64, |keep| keep.kept(each.len() as i64));
                span(each.into_iter().flat_map(|(low, high)| [low * kept, high * kept]))
            }
            Term::Read(reading, inner) => {
                self.bounds(inner)?;
                if !reading.of_total && inner.as_sum().is_none_or(|(dice, _)| dice.is_empty()) {
                    let name = &reading.name;
                    return Err(Refusal::new(format!(
                        "`{name}` reads each die, so it takes dice and a modifier"
                    ))
                    .hint(format!("keep other arithmetic outside, as in `{name}(2d6+1) * 2`")));
                }
                let (low, high) = span(reading.rows.iter().map(|(_, value)| *value));
                let dice = if reading.of_total { 1 } else { DICE * (EXPLOSIONS + 1) };
                let fewest = i64::from(reading.of_total);
                span([low * fewest, high * fewest, low.saturating_mul(dice), high.saturating_mul(dice)])
            }
        };
        match low < -MAGNITUDE || high > MAGNITUDE {
            true => Err(Refusal::new("the total could pass the limit of 15 digits")),
            false => Ok((low, high)),
        }
    }

    fn binary(&mut self, left: &Term, operator: Operator, right: &Term) -> Result<(i64, i64), Refusal> {
        let ((a, b), (c, d)) = (self.bounds(left)?, self.bounds(right)?);
        match operator {
            Operator::Test(_) => Ok((0, 1)),
            Operator::Divide if c <= 0 && d >= 0 => {
                Err(Refusal::new(format!("cannot divide by `{right}`, which could be zero")))
            }
            _ => Ok(span([(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operator.apply(x, y)))),
        }
    }

    fn pool(&mut self, pool: &Pool) -> Result<(i64, i64), Refusal> {
        let (fewest, most) = self.bounds(&pool.count)?;
        self.dice += most;
        if fewest < 0 {
            return Err(Refusal::new(format!("the number of dice, `{}`, could be negative", pool.count)));
        }
        if self.dice > DICE {
            return Err(Refusal::new(format!("too many dice: the limit is {DICE}")));
        }
        let faces = pool.shape.faces();
        if !(1..=SIDES).contains(&faces) {
            return Err(Refusal::new(format!("a die has from 1 to {SIDES} sides, the limit")));
        }
        let banned = if pool.reroll.is_some_and(|reroll| !reroll.once) { pool.rerolled() } else { 0..0 };
        let always_explodes = pool.explode.is_some() && (faces == 1 || banned == (0..faces - 1));
        if banned == (0..faces) || always_explodes {
            return Err(Refusal::new(format!("`{pool}` is endless: every face rolls again")));
        }
        let chain = |kind| if pool.explode == Some(kind) { EXPLOSIONS + 1 } else { 1 };
        let low = pool.clamp(pool.shape.face(0));
        let high = pool.clamp(pool.shape.highest() * chain(Explode::Compound));
        let kept =
            [fewest, most * chain(Explode::Separate)].map(|n| pool.keep.map_or(n, |keep| keep.kept(n)));
        Ok(span(kept.into_iter().flat_map(|dice| [low.saturating_mul(dice), high.saturating_mul(dice)])))
    }
}

fn span(values: impl IntoIterator<Item = i64>) -> (i64, i64) {
    let ends = values.into_iter().map(|value| (value, value));
    ends.reduce(|(low, high), (value, _)| (low.min(value), high.max(value))).unwrap_or((0, 0))
}
