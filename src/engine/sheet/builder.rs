//! Works out the value of each field from a player's choices.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Environment, Error, Value};

use super::choices::{is_blank, items, stored_items};
use super::{Choices, Control, Entry, Field, LEVEL_NAMES, Sheet, entries};
use crate::engine::dice::Conventions;
use crate::engine::formula::{self, Budget};

/// What expressions see in one pass over the sheet.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The value of each field, by name. It is shared, because a copy would cost more than most expressions.
    pub values: Arc<BTreeMap<String, Value>>,
    pub budget: Arc<Budget>,
}

impl Scope {
    pub fn set<const N: usize>(&mut self, names: [&str; N], values: [Value; N]) {
        Arc::make_mut(&mut self.values).extend(names.map(str::to_owned).into_iter().zip(values));
    }

    /// Tells expressions which place of a field with `at_levels` they are for.
    pub fn set_place(&mut self, place: usize, level: &Value) {
        self.set(LEVEL_NAMES, [level.clone(), (place + 1).into()]);
    }
}

/// An expression that could not be worked out.
#[derive(Debug)]
pub struct Failure {
    pub source: String,
    pub error: Error,
}

pub struct Builder {
    pub(super) sheet: Sheet,
    pub(super) conventions: Conventions,
    pub(super) environment: Environment<'static>,
    /// The entries, as expressions see them.
    pub(super) values: Vec<Value>,
}

impl Builder {
    pub fn new(sheet: Sheet, conventions: Conventions) -> Self {
        let as_value = |entry: &Entry| {
            let own = [("id", &entry.id), ("title", &entry.first_title)]
                .map(|(key, text)| (key.to_owned(), text.into()));
            Value::from_pairs(entry.fields.iter().cloned().chain(own))
        };
        let values: Vec<_> = sheet.entries.iter().map(as_value).collect();
        let mut environment = formula::environment(&conventions);
        entries::add_entries(&mut environment, &sheet, &values);
        entries::add_times(&mut environment, &sheet);
        Self {
            sheet,
            conventions,
            environment,
            values,
        }
    }

    pub(super) fn scope(&self, choices: &Choices, mut failed: impl FnMut(usize, Failure)) -> Scope {
        let mut scope = Scope::default();
        for (at, field) in self
            .sheet
            .order
            .iter()
            .filter_map(|at| Some((*at, self.sheet.fields.get(*at)?)))
        {
            let value = self
                .value(field, choices, &scope)
                .unwrap_or_else(|failure| {
                    failed(at, failure);
                    None
                });
            let value = value.unwrap_or_else(|| match field.control {
                _ if field.many => Vec::<Value>::new().into(),
                Control::Counter => 0.into(),
                Control::Boolean => false.into(),
                _ => Value::UNDEFINED,
            });
            scope.set([&field.name], [value]);
        }
        scope
    }

    /// What the player chose, or else what the field's expression gives. A list leaves out its empty places.
    fn value(
        &self,
        field: &Field,
        choices: &Choices,
        scope: &Scope,
    ) -> Result<Option<Value>, Failure> {
        let choice = choices.get(&field.name).filter(|choice| !choice.is_none());
        if field.at_levels.is_some() || (field.is_list() && choice.is_some()) {
            let places = self.places(field, choices, scope)?;
            return Ok(Some(places.into_iter().flatten().collect()));
        }
        let chosen = match field.control {
            Control::Ref => stored_items(field, choices)
                .iter()
                .find_map(|item| self.read(field, item)),
            _ => choice.and_then(|choice| self.read(field, choice)),
        };
        match chosen {
            Some(value) => Ok(Some(value)),
            None => self.optional(&field.value, scope),
        }
    }

    /// The value in each place of a list. A field with `at_levels` has one place for each of them, and what is
    /// stored beyond those waits until the level is reached again.
    pub(super) fn places(
        &self,
        field: &Field,
        choices: &Choices,
        scope: &Scope,
    ) -> Result<Vec<Option<Value>>, Failure> {
        let stored = stored_items(field, choices);
        if field.at_levels.is_none() {
            return Ok(stored.iter().map(|item| self.read(field, item)).collect());
        }
        let (levels, mut scope) = (self.levels(field, scope)?, scope.clone());
        let place = |(place, level): (usize, &Value)| {
            if let Some(chosen) = stored.get(place).and_then(|item| self.read(field, item)) {
                return Ok(Some(chosen));
            }
            scope.set_place(place, level);
            Ok(self
                .optional(&field.value, &scope)?
                .filter(|value| !is_blank(value)))
        };
        levels.iter().enumerate().map(place).collect()
    }

    /// The levels at which a field is asked.
    pub(super) fn levels(&self, field: &Field, scope: &Scope) -> Result<Vec<Value>, Failure> {
        Ok(items(
            &self.optional(&field.at_levels, scope)?.unwrap_or_default(),
        ))
    }

    pub(super) fn optional(
        &self,
        source: &Option<String>,
        scope: &Scope,
    ) -> Result<Option<Value>, Failure> {
        source
            .as_ref()
            .map(|source| self.evaluate(source, scope))
            .transpose()
    }

    pub(super) fn evaluate(&self, source: &str, scope: &Scope) -> Result<Value, Failure> {
        let values = Value::from_dyn_object(scope.values.clone());
        let value = formula::evaluate(&self.environment, source, values, &scope.budget);
        value.map_err(|error| Failure {
            source: source.to_owned(),
            error,
        })
    }
}
