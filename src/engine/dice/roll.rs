//! Throws the dice, and keeps a record of every one.

use std::collections::BinaryHeap;
use std::fmt;

use serde::Serialize;

use super::expr::{Explode, Expr, Keep, MAX_EXPLOSIONS, Operator, Pool, Reading, Term};
use crate::engine::message::Message;

/// SplitMix64, written out so that a seed gives the same roll on every platform and in every release.
#[derive(Debug, Clone)]
pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub(crate) fn below(&mut self, bound: i64) -> i64 {
        let bound = bound as u64;
        // Draws from the last, partial run of `bound` values would favour low faces.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.next();
            if draw < fair {
                return (draw % bound) as i64;
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Roll {
    pub expression: String,
    pub total: i64,
    /// Present when the expression is a test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub success: Option<bool>,
    /// What the two sides of a test came to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<i64>,
    pub dice: Vec<Die>,
    /// The expression with its dice filled in.
    pub working: Vec<Step>,
    /// What the first dice came to.
    #[serde(skip)]
    pub natural: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Die {
    pub die: String,
    pub value: i64,
    pub kept: bool,
    /// Every face thrown for this die: more than one after a reroll or a compound.
    pub faces: Vec<i64>,
    /// The modifier that a reading put on this die.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modifier: Option<i64>,
    /// What this die counts for under a reading or a `count`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reads: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Step {
    Text(String),
    Word(Message),
    /// An index into the dice.
    Die(usize),
}

impl Expr {
    pub fn roll(&self, random: &mut Random) -> Roll {
        let mut recorder = Recorder {
            random,
            dice: Vec::new(),
            working: Vec::new(),
            natural: 0,
            sides: Vec::new(),
        };
        let total = recorder.term(&self.0);
        let Recorder {
            dice,
            working,
            natural,
            sides,
            ..
        } = recorder;
        let success = self.is_test().then_some(total == 1);
        Roll {
            expression: self.to_string(),
            total,
            success,
            sides,
            dice,
            working,
            natural,
        }
    }
}

pub(super) fn value_of(constant: &Term) -> i64 {
    Recorder {
        random: &mut Random(0),
        dice: Vec::new(),
        working: Vec::new(),
        natural: 0,
        sides: Vec::new(),
    }
    .term(constant)
}

struct Recorder<'a> {
    random: &'a mut Random,
    dice: Vec<Die>,
    working: Vec<Step>,
    natural: i64,
    sides: Vec<i64>,
}

impl Recorder<'_> {
    fn term(&mut self, term: &Term) -> i64 {
        let first = self.dice.len();
        let value = match term {
            Term::Number(number) => {
                self.say(number);
                return *number;
            }
            Term::Negate(inner) => {
                self.say("-");
                return -self.operand(inner, term, false);
            }
            Term::Binary(left, operator, right) => {
                let left = self.operand(left, term, true);
                self.say(format_args!(" {operator} "));
                let right = self.operand(right, term, false);
                if matches!(operator, Operator::Test(_)) {
                    self.sides = vec![left, right];
                }
                return operator.apply(left, right);
            }
            Term::Pool(pool) => self.pool(pool).map(|die| die.value).sum(),
            Term::Count(pool, condition) => self
                .pool(pool)
                .map(|die| *die.reads.insert(condition.holds(die.value).into()))
                .sum(),
            Term::Group(members, keep) => self.group(members, *keep),
            Term::Read(reading, inner) if reading.of_total => {
                self.say(format_args!("{}(", reading.name));
                let total = self.term(inner);
                self.say(")");
                reading.read(total)
            }
            Term::Read(reading, inner) => self.read_each(reading, inner),
        };
        if first == 0 && !self.dice.is_empty() {
            self.natural = value;
        }
        value
    }

    fn operand(&mut self, term: &Term, parent: &Term, on_the_left: bool) -> i64 {
        let scaled = matches!(
            parent,
            Term::Negate(_) | Term::Binary(_, Operator::Multiply | Operator::Divide, _)
        );
        let several = matches!(term, Term::Pool(_) | Term::Read(..)) && !term.is_one_die();
        let brackets = term.needs_brackets(parent, on_the_left) || (scaled && several);
        self.say(if brackets { "(" } else { "" });
        let value = self.term(term);
        self.say(if brackets { ")" } else { "" });
        value
    }

    /// Throws a pool, and gives the dice that are kept.
    fn pool(&mut self, pool: &Pool) -> impl Iterator<Item = &mut Die> {
        let count = if pool.count.has_dice() {
            self.say("(");
            let count = self.term(&pool.count);
            self.say(" ");
            self.working.push(Step::Word(Message::new("result-dice")));
            self.say(") ");
            count
        } else {
            value_of(&pool.count)
        };
        let first = self.dice.len();
        for _ in 0..count {
            self.throw(pool);
        }
        self.say(if count == 0 { "0" } else { "" });
        self.working.extend((first..self.dice.len()).map(Step::Die));
        let dice = &mut self.dice[first..];
        let values: Vec<_> = dice.iter().map(|die| die.value).collect();
        dropped(&values, pool.keep).for_each(|index| dice[index].kept = false);
        dice.iter_mut().filter(|die| die.kept)
    }

    /// Throws one die and whatever explodes from it.
    fn throw(&mut self, pool: &Pool) {
        let (mut faces, mut sum) = (Vec::new(), 0);
        for explosions in 0.. {
            let face = self.face(pool, &mut faces);
            sum += face;
            let again = pool.explode.is_some()
                && face == pool.shape.highest()
                && explosions < MAX_EXPLOSIONS;
            if !again || pool.explode == Some(Explode::Separate) {
                let (die, value) = (pool.shape.to_string(), pool.clamp(std::mem::take(&mut sum)));
                let faces = std::mem::take(&mut faces);
                self.dice.push(Die {
                    die,
                    value,
                    kept: true,
                    faces,
                    modifier: None,
                    reads: None,
                });
            }
            if !again {
                break;
            }
        }
    }

    fn face(&mut self, pool: &Pool, thrown: &mut Vec<i64>) -> i64 {
        let (shape, rerolled) = (pool.shape, pool.rerolled());
        let mut index = self.random.below(shape.faces());
        if let Some(reroll) = pool.reroll.filter(|_| rerolled.contains(&index)) {
            thrown.push(shape.face(index));
            // Rerolling until a face stands is one draw from the faces that stand.
            let skipped = if reroll.once {
                0
            } else {
                rerolled.end - rerolled.start
            };
            index = self.random.below(shape.faces() - skipped);
            index += if index >= rerolled.start { skipped } else { 0 };
        }
        thrown.push(shape.face(index));
        shape.face(index)
    }

    fn group(&mut self, members: &[Term], keep: Option<Keep>) -> i64 {
        let (mut totals, mut thrown) = (Vec::new(), Vec::new());
        for member in members {
            self.say(if totals.is_empty() { "{" } else { ", " });
            let first = self.dice.len();
            totals.push(self.term(member));
            thrown.push(first..self.dice.len());
        }
        self.say("}");
        let mut total = totals.iter().sum();
        for member in dropped(&totals, keep) {
            total -= totals[member];
            self.dice[thrown[member].clone()]
                .iter_mut()
                .for_each(|die| die.kept = false);
        }
        total
    }

    fn read_each(&mut self, reading: &Reading, inner: &Term) -> i64 {
        let Some((terms, modifier)) = inner.as_sum() else {
            return 0;
        };
        let (modifier, mut read) = (value_of(&modifier), Vec::new());
        for term in terms {
            let step = self.working.len();
            self.term(term);
            // Dice thrown only to count a pool stand before its last text, and are not read.
            let own = self.working[step..].iter().rev();
            let own =
                own.take_while(|step| !matches!((term, step), (Term::Pool(_), Step::Text(_))));
            read.extend(own.filter_map(|step| match step {
                Step::Die(index) if self.dice[*index].kept => Some(*index),
                _ => None,
            }));
        }
        let best = read
            .iter()
            .max_by_key(|index| reading.gain(self.dice[**index].value, modifier));
        if let Some(best) = best.filter(|_| modifier != 0) {
            self.dice[*best].modifier = Some(modifier);
        }
        let reads = read.into_iter().map(|index| {
            let die = &mut self.dice[index];
            *die.reads
                .insert(reading.read(die.value + die.modifier.unwrap_or(0)))
        });
        reads.sum()
    }

    fn say(&mut self, text: impl fmt::Display) {
        let text = text.to_string();
        match self.working.last_mut() {
            Some(Step::Text(last)) => last.push_str(&text),
            _ if text.is_empty() => {}
            _ => self.working.push(Step::Text(text)),
        }
    }
}

/// The indexes of the values that `keep` leaves out.
fn dropped(values: &[i64], keep: Option<Keep>) -> impl Iterator<Item = usize> + use<> {
    let sign = if keep.is_some_and(Keep::keeps_highest) {
        -1
    } else {
        1
    };
    // A heap sorts in far less WASM than a slice does.
    let ranked: BinaryHeap<(i64, i64)> = values.iter().map(|value| sign * value).zip(0..).collect();
    let kept = keep.map_or(values.len(), |keep| keep.kept(values.len() as i64) as usize);
    ranked
        .into_sorted_vec()
        .into_iter()
        .skip(kept)
        .map(|(_, index)| index as usize)
}

/// One line, such as `4d6kh3: [6][3](1)[5] = 14`.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.expression)?;
        for step in &self.working {
            match step {
                Step::Text(text) => f.write_str(text)?,
                Step::Word(word) => word.fmt(f)?,
                Step::Die(index) => self.dice[*index].fmt(f)?,
            }
        }
        match self.success {
            Some(success) => f.write_str(if success { " = success" } else { " = failure" }),
            None => write!(f, " = {}", self.total),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.kept { "[" } else { "(" })?;
        if self.faces != [self.value] {
            let faces: Vec<_> = self.faces.iter().map(i64::to_string).collect();
            write!(f, "{}: ", faces.join(","))?;
        }
        write!(f, "{}", self.value)?;
        self.modifier
            .iter()
            .try_for_each(|modifier| write!(f, "{modifier:+}"))?;
        self.reads
            .iter()
            .try_for_each(|reads| write!(f, " → {reads}"))?;
        f.write_str(if self.kept { "]" } else { ")" })
    }
}
