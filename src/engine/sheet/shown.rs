//! How each field stands for the player: what it shows, what it still needs and which rules it breaks.

use minijinja::Value;
use serde::Serialize;

use super::builder::Scope;
use super::choices::{is_blank, items, stored_items};
use super::entries::{title, title_value};
use super::{Builder, Choices, Control, Failure, Field, ITEM_NAMES, Rule};
use crate::engine::dice::Expr;
use crate::engine::formula;
use crate::engine::message::{Message, Text};

/// One field, as the player sees it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    pub is_hidden: bool,
    /// Whether the player still has to fill it in.
    pub is_open: bool,
    pub cells: Vec<Text>,
    pub picks: Vec<Pick>,
    /// One for each of the field's `at_levels`.
    pub places: Vec<Place>,
    /// What a click rolls, if the value is dice.
    pub dice: Option<String>,
    pub max: Option<i32>,
    /// How many more are to be chosen.
    pub wanted: usize,
    pub inputs: Vec<(String, String)>,
    pub problems: Vec<Text>,
    /// The expression that failed and why. On a half-filled sheet that is to be expected.
    #[serde(skip)]
    pub failure: Option<Failure>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pick {
    pub title: String,
    /// An index into the entries, unless the book no longer has it.
    pub entry: Option<usize>,
    /// Its index in its list, in which empty places count.
    pub place: usize,
}

/// What a field holds for one level.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub level: String,
    /// The text of the value, unless there is none or it is among the field's picks.
    pub cell: Option<Text>,
}

impl Builder {
    /// Works out how each field of the sheet is shown.
    pub fn show(&self, choices: &Choices) -> Vec<Shown> {
        let mut shown: Vec<_> = self.sheet.fields.iter().map(|_| Shown::default()).collect();
        let scope = self.scope(choices, |at, failure| shown[at].failure = Some(failure));
        for (at, shown) in shown.iter_mut().enumerate() {
            let failure = self.describe(at, choices, &scope, shown).err();
            shown.failure = shown.failure.take().or(failure);
        }
        shown
    }

    pub(super) fn describe(
        &self,
        at: usize,
        choices: &Choices,
        scope: &Scope,
        shown: &mut Shown,
    ) -> Result<(), Failure> {
        let field = &self.sheet.fields[at];
        let value = scope.values.get(&field.name).cloned().unwrap_or_default();
        // It stays hidden if the expressions that decide this fail.
        shown.is_hidden = true;
        let places = match field.is_list() {
            true => self.places(field, choices, scope)?,
            false => items(&value).into_iter().map(Some).collect(),
        };
        self.show_values(field, choices, &places, shown);
        shown.places = self.show_places(field, &places, scope)?;
        let is_wanted = || {
            Ok(self
                .optional(&field.when, scope)?
                .is_none_or(|when| when.is_true()))
        };
        shown.is_hidden = match field.at_levels {
            Some(_) => places.is_empty() || !is_wanted()?,
            // What has been picked stays in sight, so that it can be taken back.
            None if field.control == Control::Ref && !shown.picks.is_empty() => false,
            None => !is_wanted()?,
        };
        if shown.is_hidden {
            return Ok(());
        }
        shown.is_open = field.required && is_unfilled(field, &places, shown);
        self.check_limits(field, &value, scope, shown)?;
        for rule in self.sheet.rules.iter().filter(|rule| rule.field == at) {
            self.apply(rule, &places, scope, &mut shown.problems)?;
        }
        for (name, source) in &field.inputs {
            let input = self.evaluate(source, scope)?.to_string();
            shown.inputs.push((name.clone(), input));
        }
        Ok(())
    }

    /// Shows each entry as a pick, and anything else as a cell.
    fn show_values(
        &self,
        field: &Field,
        choices: &Choices,
        places: &[Option<Value>],
        shown: &mut Shown,
    ) {
        if field.control == Control::Ref {
            shown.picks = self.picks(field, choices, places);
            return;
        }
        for (place, item) in filled(places) {
            if let Some(entry) = self.entry_of(item) {
                shown.picks.push(self.pick(item, Some(entry), place));
                continue;
            }
            let typed = item.as_str().filter(|_| field.dice);
            let dice = typed.and_then(|typed| Expr::parse(typed, &self.conventions, &[]).ok());
            let dice = dice.filter(|dice| dice.has_dice() && places.len() == 1);
            shown.dice = dice.as_ref().and(typed).map(str::to_owned);
            let words = dice.and_then(|dice| dice.in_words());
            shown
                .cells
                .push(words.unwrap_or_else(|| self.cell(field, item)));
        }
    }

    /// A value in the book's words. What a player has typed stays as it is.
    fn cell(&self, field: &Field, value: &Value) -> Text {
        let words = match field.control {
            Control::Derived => &self.sheet.words,
            _ => &field.labels,
        };
        reworded(value, words, field.signed)
    }

    /// The entries that a `ref` holds, including those that the book no longer has.
    fn picks(&self, field: &Field, choices: &Choices, places: &[Option<Value>]) -> Vec<Pick> {
        let mut named = stored_items(field, choices);
        if field.at_levels.is_some() {
            named.resize(places.len(), Value::UNDEFINED);
            for (place, default) in filled(places) {
                if is_blank(&named[place]) {
                    named[place] = default.clone();
                }
            }
        }
        let named = named.iter().enumerate().filter(|(_, item)| !is_blank(item));
        named
            .map(|(place, item)| self.pick(item, self.entry_of(item), place))
            .collect()
    }

    fn pick(&self, named: &Value, entry: Option<usize>, place: usize) -> Pick {
        Pick {
            title: entry.map_or_else(|| title(named), |at| self.sheet.entries[at].title.clone()),
            entry,
            place,
        }
    }

    fn show_places(
        &self,
        field: &Field,
        places: &[Option<Value>],
        scope: &Scope,
    ) -> Result<Vec<Place>, Failure> {
        let place = |(level, value): (&Value, &Option<Value>)| {
            let value = value.as_ref().filter(|_| field.control != Control::Ref);
            Place {
                level: level.to_string(),
                cell: value.map(|value| self.cell(field, value)),
            }
        };
        Ok(self
            .levels(field, scope)?
            .iter()
            .zip(places)
            .map(place)
            .collect())
    }

    /// Applies `min`, `max` and `count`.
    fn check_limits(
        &self,
        field: &Field,
        value: &Value,
        scope: &Scope,
        shown: &mut Shown,
    ) -> Result<(), Failure> {
        let whole = |source| {
            Ok(self
                .optional(source, scope)?
                .and_then(|number| number.as_i64()))
        };
        let (min, max) = (whole(&field.min)?, whole(&field.max)?);
        shown.max = max.and_then(|max| max.try_into().ok());
        let numbers: Vec<_> = items(value).into_iter().filter(Value::is_number).collect();
        let problem = |message: Message, limit: i64| {
            Text::from(message.with("label", &field.label).with("limit", &limit))
        };
        if let Some(min) = min.filter(|min| numbers.iter().any(|own| *own < Value::from(*min))) {
            shown
                .problems
                .push(problem(Message::new("result-too-low"), min));
        }
        if let Some(max) = max.filter(|max| numbers.iter().any(|own| *own > Value::from(*max))) {
            shown
                .problems
                .push(problem(Message::new("result-too-high"), max));
        }
        if let Some(count) = whole(&field.count)?.map(|count| count.clamp(0, 1000) as usize) {
            let chosen = value.as_str().map_or(shown.picks.len(), count_names);
            shown.wanted = count.saturating_sub(chosen);
            shown.is_open |= shown.wanted > 0;
            if chosen > count {
                let message = Message::new("result-too-many").with("extra", &(chosen - count));
                shown.problems.push(message.with("count", &count).into());
            }
        }
        Ok(())
    }

    fn apply(
        &self,
        rule: &Rule,
        places: &[Option<Value>],
        scope: &Scope,
        problems: &mut Vec<Text>,
    ) -> Result<(), Failure> {
        let mut check = |scope: &Scope| {
            if !self.evaluate(&rule.check, scope)?.is_true() {
                let message = self.message_of(rule, scope)?;
                problems.extend((!problems.contains(&message)).then_some(message));
            }
            Ok(())
        };
        if !rule.each {
            return check(scope);
        }
        let mut scope = scope.clone();
        for (place, item) in filled(places) {
            let before = places[..place].iter().flatten().cloned().collect();
            scope.set(ITEM_NAMES, [item.clone(), (place + 1).into(), before]);
            check(&scope)?;
        }
        Ok(())
    }

    /// A rule's message holds text and expressions in turn.
    fn message_of(&self, rule: &Rule, scope: &Scope) -> Result<Text, Failure> {
        let mut pieces = Vec::new();
        for (at, piece) in rule.message.iter().enumerate() {
            pieces.push(if at % 2 == 0 {
                piece.as_str().into()
            } else {
                let values = items(&self.evaluate(piece, scope)?);
                Text::list(
                    values
                        .iter()
                        .map(|value| reworded(&title_value(value), &self.sheet.words, false)),
                )
            });
        }
        Ok(Text::joined(pieces))
    }
}

fn reworded(value: &Value, words: &[(String, String)], signed: bool) -> Text {
    match words.iter().find(|(own, _)| value.as_str() == Some(own)) {
        Some((_, shown)) => shown.as_str().into(),
        None => formula::cell(value, signed),
    }
}

/// The places that have a value, by index.
fn filled(places: &[Option<Value>]) -> impl Iterator<Item = (usize, &Value)> {
    let places = places.iter().enumerate();
    places.filter_map(|(place, value)| Some((place, value.as_ref()?)))
}

fn is_unfilled(field: &Field, places: &[Option<Value>], shown: &Shown) -> bool {
    let is_empty = |place: &Option<Value>| place.as_ref().is_none_or(is_blank);
    match field.at_levels {
        Some(_) => places.iter().any(is_empty),
        None => shown.picks.is_empty() && places.iter().all(is_empty),
    }
}

/// How many things a typed list names.
fn count_names(text: &str) -> usize {
    let names = text.split([',', ';', '\n', '，', '、', '،']);
    names.filter(|name| !name.trim().is_empty()).count()
}
