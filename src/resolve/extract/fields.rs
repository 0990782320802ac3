//! Works out the fields that a kind does not declare, and which of them its list shows and its counter counts.

use indexmap::IndexMap;
use rayon::prelude::*;

use super::columns::TableColumns;
use super::guess::UNNAMED;
use super::share::at_least;
use super::types::{are_numbers, group_type, infer_type, stated_type};
use crate::engine::dice::find_dice;
use crate::model::{Field, Kind, Type, slug};
use crate::parse::{Data, KeyValue};
use crate::resolve::load::numbers::leading_number;

const MAX_COLUMNS: usize = 5;
/// A field is a column of its list only if its values are, on average, no longer than this.
const MAX_COLUMN_BYTES: usize = 24;
/// How many values that average is taken over.
const SAMPLE: usize = 200;
/// What a fight wears down is among the first numbers of a stat block.
const COUNTER_CANDIDATES: usize = 3;

/// Where an entry gives a value.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Given {
    #[default]
    FrontMatter,
    Opening,
    Label,
    Table,
    /// By the folder or section that it is filed under.
    Grouping,
}

/// All the values of one field.
#[derive(Default)]
pub struct Seen<'a> {
    label: &'a str,
    given: Given,
    values: Vec<&'a Data>,
}

impl Seen<'_> {
    /// Whether the field counts something. A bonus does not.
    fn is_count(&self, field: &Field) -> bool {
        let texts = || {
            self.values
                .iter()
                .take(SAMPLE)
                .filter_map(|data| data.text())
        };
        match field.of {
            Type::Integer { signed } | Type::Number { signed } => !signed,
            Type::Text => {
                self.given != Given::FrontMatter
                    && are_numbers(texts())
                    && !texts().any(|text| text.starts_with('+'))
            }
            _ => false,
        }
    }
}

pub type AllSeen<'a> = IndexMap<&'a str, Seen<'a>, foldhash::fast::RandomState>;

pub fn gather<'a>(entries: impl Iterator<Item = (&'a KeyValue, Given)>) -> AllSeen<'a> {
    let mut all = AllSeen::default();
    for (entry, given) in entries.filter(|(entry, _)| !entry.data.is_blank()) {
        let seen = all.entry(&entry.key).or_insert_with(|| Seen {
            label: &entry.typed,
            given,
            values: Vec::new(),
        });
        seen.values.push(&entry.data);
    }
    all
}

pub fn add_undeclared<'a>(
    kind: &mut Kind,
    all: &AllSeen,
    columns: impl Fn() -> &'a TableColumns + Sync,
) {
    let undeclared: Vec<_> = all
        .iter()
        .filter(|(name, _)| kind.field(name).is_none())
        .collect();
    let field = |(name, seen): &(&&str, &Seen)| {
        let (of, many) = match seen.given {
            Given::FrontMatter => infer_type(&seen.values),
            Given::Grouping => (group_type(&seen.values), false),
            given => stated_type(&seen.values, given == Given::Opening, &columns),
        };
        Field {
            book: kind.book,
            name: (**name).to_owned(),
            label: match seen.given {
                Given::Label | Given::Table if seen.label.contains(char::is_uppercase) => {
                    seen.label.to_owned()
                }
                _ => slug::field_label(seen.label),
            },
            of,
            optional: true,
            many,
            ..Field::default()
        }
    };
    let fields: Vec<_> = undeclared.par_iter().map(field).collect();
    kind.fields.extend(fields);
}

/// The fields that most entries have and that are short, with those that tell most first in line.
pub fn columns(kind: &Kind, all: &AllSeen, entries: usize) -> Vec<usize> {
    let rank = |(at, field): (usize, &Field)| {
        let seen = all.get(&*field.name)?;
        let is_number = seen.is_count(field);
        let length: usize = seen
            .values
            .iter()
            .take(SAMPLE)
            .map(|data| data.flattened().len())
            .sum();
        let is_short = is_number || length <= MAX_COLUMN_BYTES * seen.values.len().min(SAMPLE);
        let share = if is_number && seen.given == Given::Label {
            30
        } else {
            50
        };
        let is_shown = !field.hidden && !matches!(field.of, Type::Markdown | Type::Table(_));
        let varies = seen.given == Given::FrontMatter
            || seen
                .values
                .iter()
                .any(|data| data.text() != seen.values[0].text() || data.text().is_none());
        let rank = match (seen.given, &field.of) {
            (Given::FrontMatter, _) => 0,
            (Given::Table, _)
            | (_, Type::Integer { signed: true } | Type::Number { signed: true }) => 3,
            _ if field.name == UNNAMED => 3,
            _ if is_number => 0,
            (Given::Opening | Given::Grouping, _) => 1,
            _ => 2,
        };
        (is_short && is_shown && varies && at_least(seen.values.len(), share, entries))
            .then_some((rank, at))
    };
    let mut ranked: Vec<_> = kind.fields.iter().enumerate().filter_map(rank).collect();
    ranked.sort_unstable();
    let mut columns: Vec<_> = ranked
        .into_iter()
        .take(MAX_COLUMNS)
        .map(|(_, at)| at)
        .collect();
    columns.sort_unstable();
    columns
}

/// Of an entry's first few numbers, the one that is rolled, or else the one that differs most between entries.
/// A kind with fewer numbers than that holds no creatures.
pub fn counter(kind: &Kind, all: &AllSeen, entries: usize) -> Option<usize> {
    let numbers = kind.fields.iter().enumerate().filter_map(|(at, field)| {
        let seen = all
            .get(&*field.name)
            .filter(|seen| !matches!(seen.given, Given::Opening | Given::Grouping))?;
        let texts = || seen.values.iter().filter_map(|data| data.text());
        let numbers: Vec<_> = texts()
            .filter_map(|text| Some(leading_number(text)?.0))
            .filter(|number| *number > 0.0)
            .collect();
        let is_number = seen.is_count(field);
        let is_rolled = at_least(
            texts()
                .take(SAMPLE)
                .filter(|text| !find_dice(text).is_empty())
                .count(),
            50,
            entries.min(SAMPLE),
        );
        (is_number && at_least(numbers.len(), 70, entries))
            .then(|| (at, is_rolled, spread(&numbers)))
    });
    let first: Vec<_> = numbers.take(COUNTER_CANDIDATES).collect();
    let best = first
        .iter()
        .rev()
        .max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)));
    best.filter(|_| first.len() > 1).map(|(at, ..)| *at)
}

/// The standard deviation, as a share of the mean.
fn spread(numbers: &[f64]) -> f64 {
    let mean = numbers.iter().sum::<f64>() / numbers.len() as f64;
    let squares: f64 = numbers.iter().map(|number| (number - mean).powi(2)).sum();
    (squares / numbers.len() as f64).sqrt() / mean
}
