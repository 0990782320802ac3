//! Fills a sheet at random, within its rules.

use std::sync::{Arc, Mutex, PoisonError};

use minijinja::{Error, ErrorKind, Value};

use super::builder::Scope;
use super::choices::{is_blank, items, stored_items, to_stored};
use super::{Builder, Choices, Control, Failure, Field, Shown};
use crate::engine::dice::{Expr, Random};
use crate::engine::formula::{self, Budget};
use crate::engine::message::Text;

/// An early choice can leave a later one with no legal option, and then the whole is drawn again.
const MAX_TRIES: usize = 60;

#[derive(Clone)]
struct SharedRng(Arc<Mutex<Random>>);

impl SharedRng {
    fn with<T>(&self, draw: impl FnOnce(&mut Random) -> T) -> T {
        draw(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn shuffled(&self, mut items: Vec<Value>) -> Vec<Value> {
        for last in (1..items.len()).rev() {
            items.swap(
                last,
                self.with(|random| random.below(last as i64 + 1)) as usize,
            );
        }
        items
    }
}

/// One attempt at filling in the sheet.
struct Draw<'a> {
    choices: Choices,
    /// The choices that must not be drawn again.
    kept: &'a Choices,
    rng: &'a SharedRng,
    budget: Arc<Budget>,
}

impl Builder {
    /// Draws one step over the choices so far, or else every step.
    pub fn randomise(
        &self,
        choices: &Choices,
        only: Option<usize>,
        seed: u64,
    ) -> Result<Choices, Failure> {
        self.draw_until_legal(choices, &Choices::new(), only, seed)
    }

    /// Draws only what the player has left empty, in one step or else in all of them.
    pub fn complete(
        &self,
        choices: &Choices,
        only: Option<usize>,
        seed: u64,
    ) -> Result<Choices, Failure> {
        self.draw_until_legal(choices, choices, only, seed)
    }

    fn draw_until_legal(
        &self,
        choices: &Choices,
        kept: &Choices,
        only: Option<usize>,
        seed: u64,
    ) -> Result<Choices, Failure> {
        let rng = SharedRng(Arc::new(Mutex::new(Random(seed))));
        let is_drawn = |step: usize| only.is_none_or(|only| only == step);
        // No draw can mend a rule that the kept choices break.
        let given = (!kept.is_empty()).then(|| self.show(kept));
        let is_settled = |(at, shown): (usize, &Shown)| {
            let excused = given.as_ref().map_or(&[][..], |given| &given[at].problems);
            !is_drawn(self.sheet.fields[at].step) || (shown.wanted == 0 && has_only(shown, excused))
        };
        let mut drawn = choices.clone();
        for _ in 0..MAX_TRIES {
            let mut draw = Draw {
                choices: choices.clone(),
                kept,
                rng: &rng,
                budget: Arc::default(),
            };
            for step in (0..self.sheet.steps.len()).filter(|step| is_drawn(*step)) {
                self.draw_step(step, &mut draw)?;
            }
            drawn = draw.choices;
            if self.show(&drawn).iter().enumerate().all(is_settled) {
                break;
            }
        }
        Ok(drawn)
    }

    fn draw_step(&self, step: usize, draw: &mut Draw) -> Result<(), Failure> {
        let (sources, mut earlier) = (&self.sheet.steps[step].random, self.functions(draw.rng));
        for (name, source) in sources {
            let mut scope = Scope {
                budget: draw.budget.clone(),
                ..self.scope_so_far(&draw.choices)?
            };
            Arc::make_mut(&mut scope.values).extend(earlier.clone());
            match self.sheet.fields.iter().find(|field| field.name == *name) {
                Some(field) => {
                    let choice = self.draw_field(field, source, scope, draw.kept)?;
                    draw.choices.insert(name.clone(), choice)
                }
                None => earlier.insert(name.clone(), self.evaluate(source, &scope)?),
            };
        }
        for (at, field) in self.sheet.fields.iter().enumerate() {
            let is_open = field.step == step && sources.iter().all(|(name, _)| *name != field.name);
            if is_open && matches!(field.control, Control::Ref | Control::Choice) {
                self.choose(at, draw)?;
            }
        }
        Ok(())
    }

    /// The choice that an expression of `random` gives. It is evaluated once for each of the field's levels.
    fn draw_field(
        &self,
        field: &Field,
        source: &str,
        mut scope: Scope,
        kept: &Choices,
    ) -> Result<Value, Failure> {
        let mut taken = stored_items(field, kept);
        if field.at_levels.is_some() {
            for (place, level) in self.levels(field, &scope)?.iter().enumerate() {
                if taken.get(place).is_none_or(is_blank) {
                    scope.set_place(place, level);
                    let item = to_stored(field, &self.evaluate(source, &scope)?);
                    put(&mut taken, place, item);
                }
            }
        } else if taken.iter().all(is_blank) {
            let drawn = items(&self.evaluate(source, &scope)?);
            taken = drawn.iter().map(|item| to_stored(field, item)).collect();
        }
        Ok(choice_of(field, &taken))
    }

    /// The scope of a half-filled sheet, on which expressions may fail.
    fn scope_so_far(&self, choices: &Choices) -> Result<Scope, Failure> {
        let mut outcome = Ok(());
        let scope = self.scope(choices, |_, failure| {
            if outcome.is_ok() {
                outcome = tolerate(failure);
            }
        });
        outcome.map(|()| scope)
    }

    /// The entries or words that a field offers, as they are stored.
    fn options(&self, field: &Field) -> Vec<Value> {
        let entries = self
            .sheet
            .entries
            .iter()
            .zip(&self.values)
            .filter(|(entry, _)| entry.kind == field.kind);
        entries
            .map(|(_, value)| to_stored(field, value))
            .chain(field.choices.iter().map(Value::from))
            .collect()
    }

    /// Fills a field's empty places with options that break none of its rules, until it has enough.
    fn choose(&self, at: usize, draw: &mut Draw) -> Result<(), Failure> {
        let field = &self.sheet.fields[at];
        let (options, choices) = (self.options(field), &mut draw.choices);
        let mut try_out = |taken: &[Value]| {
            choices.insert(field.name.clone(), choice_of(field, taken));
            let mut shown = Shown::default();
            self.describe(at, choices, &self.scope_so_far(choices)?, &mut shown)
                .or_else(tolerate)?;
            Ok(shown)
        };
        let mut taken = stored_items(field, draw.kept);
        let mut shown = try_out(&taken)?;
        let excused = if taken.is_empty() {
            Vec::new()
        } else {
            shown.problems.clone()
        };
        'taking: loop {
            let Some(place) = next_place(field, &taken, &shown) else {
                return Ok(());
            };
            for option in draw.rng.shuffled(options.clone()) {
                let mut tried = taken.clone();
                put(&mut tried, place, option);
                shown = try_out(&tried)?;
                if has_only(&shown, &excused) {
                    taken = tried;
                    continue 'taking;
                }
            }
            return try_out(&taken).map(drop);
        }
    }

    fn functions(&self, rng: &SharedRng) -> Choices {
        let (conventions, [for_roll, for_pick, for_shuffle]) =
            (self.conventions.clone(), [(); 3].map(|()| rng.clone()));
        let roll = move |dice: &str| match Expr::parse(dice, &conventions, &[]) {
            Ok(expr) => Ok(for_roll.with(|random| expr.roll(random).total)),
            Err(error) => {
                Err(Error::new(ErrorKind::InvalidOperation, error.to_string()).with_source(error))
            }
        };
        let pick = move |among: Value| for_pick.shuffled(items(&among)).pop().unwrap_or_default();
        let shuffle = move |among: Value| for_shuffle.shuffled(items(&among));
        let functions = [
            ("roll", Value::from_function(roll)),
            ("pick", Value::from_function(pick)),
            ("shuffle", Value::from_function(shuffle)),
        ];
        functions
            .into_iter()
            .map(|(name, function)| (name.to_owned(), function))
            .collect()
    }
}

/// What cannot be worked out yet is judged when the sheet is whole. An expression that passes a limit ends the
/// draw, because it would be as slow again for every option.
fn tolerate(failure: Failure) -> Result<(), Failure> {
    if formula::is_over_limit(&failure.error) {
        Err(failure)
    } else {
        Ok(())
    }
}

fn has_only(shown: &Shown, excused: &[Text]) -> bool {
    shown
        .problems
        .iter()
        .all(|problem| excused.contains(problem))
}

/// The place for which an option is to be drawn next. A level that has a default keeps it.
fn next_place(field: &Field, taken: &[Value], shown: &Shown) -> Option<usize> {
    let first_empty = taken.iter().position(is_blank).unwrap_or(taken.len());
    let is_unfilled = |place: &usize| {
        shown.places[*place].cell.is_none() && shown.picks.iter().all(|pick| pick.place != *place)
    };
    match field.at_levels {
        _ if shown.is_hidden => None,
        Some(_) => (0..shown.places.len()).find(is_unfilled),
        None if field.is_list() => (shown.wanted > 0).then_some(first_empty),
        None => (first_empty == 0).then_some(0),
    }
}

fn put(taken: &mut Vec<Value>, place: usize, item: Value) {
    taken.resize(taken.len().max(place + 1), None::<Value>.into());
    taken[place] = item;
}

/// What is stored for a field that has these items.
fn choice_of(field: &Field, taken: &[Value]) -> Value {
    if field.is_list() {
        taken.to_vec().into()
    } else {
        taken.first().cloned().into()
    }
}
