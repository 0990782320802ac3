//! Makes an expression easier for a player to read.

use super::expr::{Comparison, Condition, Expr, Keep, Operator, Pool, Term};
use super::limits::constant;
use crate::engine::message::{Message, Text};

impl Expr {
    /// The same roll without the parts that an unused input leaves behind, such as `× 1` and `+ 0d6`.
    pub fn without_idle_terms(self) -> Self {
        Self(self.0.without_idle_terms())
    }

    /// Says in words what is done to the dice, as in "1d8, reroll a 1 once". It gives nothing for plain dice,
    /// and for several sorts of dice, where the words would not show which they apply to.
    pub fn in_words(&self) -> Option<Text> {
        let (plain, pool) = self.0.with_plain_pool()?;
        let clauses = pool.clauses();
        let plain = plain.to_string().into();
        (!clauses.is_empty()).then(|| {
            Text::list(
                [plain]
                    .into_iter()
                    .chain(clauses.into_iter().map(Text::from)),
            )
        })
    }
}

impl Term {
    fn without_idle_terms(self) -> Self {
        let Term::Binary(left, operator, right) = self else {
            return self;
        };
        let (left, right) = (left.without_idle_terms(), right.without_idle_terms());
        let is = |term: &Term, number| constant(term) == Ok(number);
        match (operator, &right) {
            (Operator::Multiply, _) if is(&right, 1) => left,
            (Operator::Add, Term::Pool(pool)) if is(&pool.count, 0) => left,
            (Operator::Add, Term::Binary(..)) if is(&right, 0) => left,
            (Operator::Multiply, _) => {
                let factor = constant(&right).map_or(right, Term::Number);
                left.with(operator, factor)
            }
            _ => left.with(operator, right),
        }
    }

    /// The term with nothing done to its only dice, and those dice as they were.
    fn with_plain_pool(&self) -> Option<(Term, &Pool)> {
        match self {
            Term::Pool(pool) => {
                let plain = Pool {
                    reroll: None,
                    explode: None,
                    min: None,
                    max: None,
                    keep: None,
                    ..pool.clone()
                };
                Some((Term::Pool(plain), pool))
            }
            Term::Binary(left, operator, right) if !right.has_dice() => {
                let (plain, pool) = left.with_plain_pool()?;
                Some((plain.with(*operator, (**right).clone()), pool))
            }
            _ => None,
        }
    }
}

impl Pool {
    /// One message for each thing that is done to the dice, in the order in which it is done.
    fn clauses(&self) -> Vec<Message> {
        let reroll = self.reroll.map(|reroll| {
            let Condition(comparison, number) = reroll.when;
            let faces = match comparison {
                Comparison::Equal => number.to_string(),
                Comparison::AtMost => format!("{}–{number}", self.shape.face(0)),
                Comparison::AtLeast => format!("{number}–{}", self.shape.highest()),
            };
            match reroll.once {
                true => Message::new("result-reroll-once").with("faces", &faces),
                false => Message::new("result-reroll").with("faces", &faces),
            }
        });
        let keep = self.keep.map(
            |Keep {
                 drop,
                 highest,
                 count,
             }| {
                let message = match (drop, highest) {
                    (false, true) => Message::new("result-keep-highest"),
                    (false, false) => Message::new("result-keep-lowest"),
                    (true, true) => Message::new("result-drop-highest"),
                    (true, false) => Message::new("result-drop-lowest"),
                };
                message.with("count", &count)
            },
        );
        let explode = self.explode.map(|_| Message::new("result-explode"));
        let min = self
            .min
            .map(|limit| Message::new("result-each-at-least").with("limit", &limit));
        let max = self
            .max
            .map(|limit| Message::new("result-each-at-most").with("limit", &limit));
        [reroll, explode, min, max, keep]
            .into_iter()
            .flatten()
            .collect()
    }
}
