//! Exact odds: computed, never sampled.

use serde::Serialize;

use super::DiceError;
use super::chances::{Budget, Chances, PAIR_COST, binomial};
use super::expr::{Explode, Expr, Keep, MAX_EXPLOSIONS, Operator, Pool, Reading, Shape, Term};
use super::roll::value_of;

type Computed = Result<Chances, DiceError>;

/// Chains of explosions less likely than this are cut off.
const NEGLIGIBLE: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Odds {
    pub min: i64,
    /// With exploding dice, the highest total that was followed.
    pub max: i64,
    pub mean: f64,
    /// The probability in the chains of explosions that were not followed.
    pub cut_off: f64,
    pub outcomes: Vec<Total>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Total {
    pub value: i64,
    pub probability: f64,
}

impl Expr {
    /// The mean alone, which for a sum of plain dice needs no odds.
    pub fn mean(&self) -> Result<f64, DiceError> {
        plain_mean(&self.0).map_or_else(|| Ok(self.odds()?.mean), Ok)
    }

    pub fn odds(&self) -> Result<Odds, DiceError> {
        let mut solver = Solver::new();
        let chances = solver.term(&self.0)?;
        Ok(Odds {
            min: chances.0.first().map_or(0, |(value, _)| *value),
            max: chances.0.last().map_or(0, |(value, _)| *value),
            mean: chances
                .0
                .iter()
                .map(|&(value, chance)| value as f64 * chance)
                .sum(),
            cut_off: if solver.explodes {
                (1.0 - chances.mass()).max(f64::EPSILON)
            } else {
                0.0
            },
            outcomes: chances
                .0
                .into_iter()
                .map(|(value, probability)| Total { value, probability })
                .collect(),
        })
    }
}

fn plain_mean(term: &Term) -> Option<f64> {
    match term {
        Term::Number(number) => Some(*number as f64),
        Term::Binary(left, Operator::Add, right) => Some(plain_mean(left)? + plain_mean(right)?),
        Term::Binary(left, Operator::Subtract, right) => {
            Some(plain_mean(left)? - plain_mean(right)?)
        }
        Term::Pool(Pool {
            count,
            shape: Shape::Sides(sides),
            reroll: None,
            explode: None,
            min: None,
            max: None,
            keep: None,
        }) => Some(plain_mean(count)? * (sides + 1) as f64 / 2.0),
        _ => None,
    }
}

/// How the kept dice of a pool become one number.
///
/// Usually each die has a score and the scores are summed. A reading must also know the best die for its
/// modifier, so it packs `sum * ranks + best rank` into the score, and joining takes the higher rank.
#[derive(Clone, Copy)]
struct Tally<'a> {
    score: &'a dyn Fn(i64) -> i64,
    ranks: i64,
}

const SUM: Tally<'static> = Tally {
    score: &|die| die,
    ranks: 1,
};

impl Tally<'_> {
    fn join(self, a: i64, b: i64) -> i64 {
        a + b - a.rem_euclid(self.ranks).min(b.rem_euclid(self.ranks))
    }

    fn several(self, die: i64, count: i64) -> i64 {
        let score = (self.score)(die);
        if count == 0 {
            0
        } else {
            score * count - score.rem_euclid(self.ranks) * (count - 1)
        }
    }
}

pub(super) struct Solver {
    budget: Budget,
    explodes: bool,
}

impl Solver {
    pub fn new() -> Self {
        Self {
            budget: Budget::new(),
            explodes: false,
        }
    }

    pub fn term(&mut self, term: &Term) -> Computed {
        match term {
            Term::Number(number) => Ok(Chances::certain(*number)),
            Term::Negate(inner) => Ok(self.term(inner)?.map(|value| -value)),
            Term::Pool(_) | Term::Group(..) => self.dice(term, SUM),
            Term::Count(pool, condition) => self.pool(
                pool,
                Tally {
                    score: &|die| condition.holds(die).into(),
                    ranks: 1,
                },
            ),
            Term::Read(reading, inner) if reading.of_total => {
                Ok(self.term(inner)?.map(|sum| reading.read(sum)))
            }
            Term::Read(reading, inner) => self.read_each(reading, inner),
            Term::Binary(left, operator, right) => {
                let (left, right) = (self.term(left)?, self.term(right)?);
                match operator {
                    Operator::Add => left.add(&right, &mut self.budget),
                    Operator::Subtract => left.add(&right.map(|value| -value), &mut self.budget),
                    _ => left.combine(&right, |a, b| operator.apply(a, b), &mut self.budget),
                }
            }
        }
    }

    fn dice(&mut self, term: &Term, tally: Tally) -> Computed {
        match term {
            Term::Pool(pool) => self.pool(pool, tally),
            Term::Group(members, keep) => self.group(members, *keep, tally),
            other => self.term(other),
        }
    }

    fn read_each(&mut self, reading: &Reading, inner: &Term) -> Computed {
        let Some((terms, modifier)) = inner.as_sum() else {
            return Ok(Chances::certain(0));
        };
        let modifier = value_of(&modifier);
        // The gain changes only where the die, with or without the modifier, enters a row.
        let edges = reading
            .rows
            .iter()
            .flat_map(|(from, _)| [*from, from - modifier]);
        let gains = Chances::gather(
            edges
                .map(|die| (reading.gain(die, modifier), 0.0))
                .chain([(0, 0.0)]),
        )
        .0;
        // Rank 0 is "no die at all".
        let ranks = gains.len() as i64 + 1;
        let score = |die| {
            let gain = reading.gain(die, modifier);
            reading.read(die) * ranks + gains.partition_point(|(known, _)| *known <= gain) as i64
        };
        let tally = Tally {
            score: &score,
            ranks,
        };
        let mut total = Chances::certain(0);
        for term in terms {
            let dice = self.dice(term, tally)?;
            total = self.join(&total, &dice, tally)?;
        }
        Ok(total.map(|packed| match packed.rem_euclid(ranks) {
            0 => 0,
            rank => packed.div_euclid(ranks) + gains[rank as usize - 1].0,
        }))
    }

    fn join(&mut self, a: &Chances, b: &Chances, tally: Tally) -> Computed {
        match tally.ranks {
            1 => a.add(b, &mut self.budget),
            _ => a.combine(b, |a, b| tally.join(a, b), &mut self.budget),
        }
    }

    fn pool(&mut self, pool: &Pool, tally: Tally) -> Computed {
        let faces = self.faces(pool)?;
        let (top, explosion) = match faces.0.last() {
            Some(&(face, chance)) if pool.explode.is_some() && face == pool.shape.highest() => {
                (face, chance)
            }
            _ => (0, 0.0),
        };
        self.explodes |= explosion > 0.0;
        // The faces on which a chain can end, and the chance of each number of explosions before that.
        let last = Chances(faces.0[..faces.0.len() - usize::from(explosion > 0.0)].to_vec());
        let chains = std::iter::successors(Some(1.0), |chance| Some(chance * explosion));
        let chains: Vec<_> = (0..=MAX_EXPLOSIONS)
            .zip(chains)
            .take_while(|(_, chance)| *chance > NEGLIGIBLE)
            .collect();
        self.budget
            .spend(chains.len() as u64 * last.len() * PAIR_COST)?;
        let chain = |total: &dyn Fn(i64, i64) -> i64| {
            let ends = |&(explosions, weight)| {
                last.weighted(weight)
                    .map(move |(face, p)| (total(explosions, face), p))
            };
            Chances::gather(chains.iter().flat_map(ends))
        };
        let compound = chain(&|explosions, face| pool.clamp(explosions * top + face));
        let separate = pool.explode == Some(Explode::Separate) && explosion > 0.0;
        let top = pool.clamp(top);
        let mut pairs = Vec::new();
        for (count, weight) in self.term(&pool.count)?.0 {
            let chances = match pool.keep {
                None if separate => {
                    let one = chain(&|extra, face| {
                        tally.join(tally.several(top, extra), (tally.score)(pool.clamp(face)))
                    });
                    self.repeat(&one, count, tally)?
                }
                None => self.repeat(&compound.map(tally.score), count, tally)?,
                Some(keep) if separate => {
                    let last = last.map(|face| pool.clamp(face));
                    self.keep_exploded(&last, (top, explosion), count, keep, tally)?
                }
                Some(keep) => self.keep(
                    &compound,
                    count,
                    keep.kept(count),
                    keep.keeps_highest(),
                    tally,
                )?,
            };
            self.budget.spend(chances.len() * PAIR_COST)?;
            pairs.extend(chances.weighted(weight));
        }
        Ok(Chances::gather(pairs))
    }

    /// One throw of a die, after rerolls.
    fn faces(&mut self, pool: &Pool) -> Computed {
        let (count, rerolled) = (pool.shape.faces(), pool.rerolled());
        self.budget.spend(count as u64 * PAIR_COST * 4)?;
        let once = pool.reroll.is_none_or(|reroll| reroll.once);
        let again = (rerolled.end - rerolled.start) as f64 / count as f64;
        let faces = (0..count).filter_map(|index| {
            let weight = match (once, rerolled.contains(&index)) {
                (true, true) => again,
                (true, false) => 1.0 + again,
                (false, true) => return None,
                (false, false) => 1.0 / (1.0 - again),
            };
            Some((pool.shape.face(index), weight / count as f64))
        });
        Ok(Chances(faces.collect()))
    }

    fn repeat(&mut self, one: &Chances, count: i64, tally: Tally) -> Computed {
        // Refuse at once what the loop would refuse only after spending the whole budget.
        let pairs_of_dice = (count * (count - 1) / 2) as u64;
        self.budget
            .afford(pairs_of_dice.saturating_mul(one.len().saturating_sub(1).pow(2)))?;
        (0..count).try_fold(Chances::certain(0), |sum, _| self.join(&sum, one, tally))
    }

    /// Keeps `kept` of `count` dice. Faces are visited from the kept end, choosing how many dice show each.
    fn keep(
        &mut self,
        die: &Chances,
        count: i64,
        kept: i64,
        highest: bool,
        tally: Tally,
    ) -> Computed {
        if kept == 0 {
            return Ok(Chances::certain(0));
        }
        let steps = die.len() * kept as u64;
        self.budget
            .afford(steps.saturating_mul(count as u64 * 10))?;
        let mut faces = die.0.clone();
        if !highest {
            faces.reverse();
        }
        let below: Vec<f64> = faces
            .iter()
            .scan(0.0, |mass, (_, chance)| {
                *mass += chance;
                Some(*mass)
            })
            .collect();
        // `open[n]` is the tally so far when `n` dice have been placed.
        let mut open = vec![Chances::default(); kept as usize];
        open[0] = Chances::certain(0);
        let mut done = Vec::new();
        for ((face, chance), mass) in faces.into_iter().zip(below).rev() {
            let mut next = vec![Vec::new(); kept as usize];
            for (placed, sums) in (0..).zip(&open).filter(|(_, sums)| sums.len() > 0) {
                let wanted = kept - placed;
                self.budget
                    .spend(count as u64 * 10 + (wanted as u64 + 1) * sums.len() * PAIR_COST)?;
                let showing = binomial(count - placed, chance / mass);
                let with = |dice: i64, weight: f64| {
                    let score = tally.several(face, dice);
                    sums.weighted(weight)
                        .map(move |(sum, p)| (tally.join(sum, score), p))
                };
                done.extend(with(wanted, showing[wanted as usize..].iter().sum()));
                for dice in 0..wanted {
                    next[(placed + dice) as usize].extend(with(dice, showing[dice as usize]));
                }
            }
            open = next.into_iter().map(Chances::gather).collect();
        }
        Ok(Chances::gather(done))
    }

    /// An exploded pool is `count` dice that ended their chains, and some number of dice on the top face.
    fn keep_exploded(
        &mut self,
        last: &Chances,
        (top, explosion): (i64, f64),
        count: i64,
        keep: Keep,
        tally: Tally,
    ) -> Computed {
        let mut weight = (0..count).fold(1.0, |chance, _| chance * (1.0 - explosion));
        let (mut pairs, mut followed) = (Vec::new(), 0.0);
        for extra in 0.. {
            let kept = keep.kept(count + extra);
            let tops = if keep.keeps_highest() {
                kept.min(extra)
            } else {
                (kept - count).max(0)
            };
            self.budget.spend(PAIR_COST * 1000)?;
            let rest = self.keep(last, count, kept - tops, keep.keeps_highest(), tally)?;
            pairs.extend(
                rest.weighted(weight)
                    .map(|(sum, p)| (tally.join(sum, tally.several(top, tops)), p)),
            );
            followed += weight;
            if 1.0 - followed < NEGLIGIBLE {
                break;
            }
            weight *= explosion * (count + extra) as f64 / (extra + 1) as f64;
        }
        Ok(Chances::gather(pairs))
    }

    fn group(&mut self, members: &[Term], keep: Option<Keep>, tally: Tally) -> Computed {
        let Some(keep) = keep else {
            return members.iter().try_fold(Chances::certain(0), |sum, member| {
                let member = self.term(member)?.map(tally.score);
                self.join(&sum, &member, tally)
            });
        };
        let kept = keep.kept(members.len() as i64) as usize;
        // Each hand is the totals kept so far, best first.
        let mut hands = std::collections::BTreeMap::from([(Vec::new(), 1.0)]);
        for member in members {
            let totals = self.term(member)?;
            self.budget
                .spend(hands.len() as u64 * totals.len() * PAIR_COST * 10)?;
            for (hand, weight) in std::mem::take(&mut hands) {
                for (total, chance) in totals.weighted(weight) {
                    let mut hand: Vec<i64> = hand.clone();
                    hand.insert(
                        hand.partition_point(|held| (*held > total) == keep.keeps_highest()),
                        total,
                    );
                    hand.truncate(kept);
                    *hands.entry(hand).or_insert(0.0) += chance;
                }
            }
        }
        let total = |hand: Vec<i64>| {
            hand.into_iter()
                .fold(0, |sum, die| tally.join(sum, (tally.score)(die)))
        };
        Ok(Chances::gather(
            hands
                .into_iter()
                .map(|(hand, chance)| (total(hand), chance)),
        ))
    }
}
