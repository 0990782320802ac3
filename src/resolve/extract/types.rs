//! The type of a field that no one declared, from its values.

use super::columns::TableColumns;
use super::labels::starts_with_number;
use super::share::{at_least, tally};
use super::values::items;
use crate::engine::dice::find_dice;
use crate::model::{Type, slug};
use crate::parse::{Data, Shape};
use crate::resolve::load::numbers::{leading_number, number};

const MAX_CHOICES: usize = 32;
const MAX_CHOICE_BYTES: usize = 32;

/// The narrowest type that fits every value, and whether they are lists.
pub fn infer_type(values: &[&Data]) -> (Type, bool) {
    // YAML reads an unquoted `[[Sleep]]` as a list in a list.
    let is_link = |data: &Data| {
        matches!(
            data.items(),
            [Data {
                shape: Shape::List(_),
                ..
            }]
        )
    };
    let many = values
        .iter()
        .any(|data| matches!(data.shape, Shape::List(_)) && !is_link(data));
    let items = || {
        values
            .iter()
            .flat_map(|data| data.items())
            .filter(|item| !item.is_null())
    };
    let signed = || items().any(|item| item.text().is_some_and(|text| text.starts_with('+')));
    let is_dice = |item: &Data| {
        item.text()
            .is_some_and(|text| find_dice(text).first() == Some(&(0..text.len())))
    };
    let is_marked_up = |item: &Data| {
        item.text().is_none_or(|text| {
            ["[[", "](", "*", "\n", "<", "`"]
                .iter()
                .any(|mark| text.contains(mark))
        })
    };
    let of = if items().all(|item| item.boolean().is_some()) {
        Type::Boolean
    } else if items().all(|item| item.integer().is_some()) {
        Type::Integer { signed: signed() }
    } else if items().all(|item| item.text().and_then(number).is_some()) {
        Type::Number { signed: signed() }
    } else if items().all(|item| is_dice(item) || item.integer().is_some()) {
        Type::Dice { reading: None }
    } else if items().any(|item| item.boolean().is_none() && is_marked_up(item)) {
        Type::Markdown
    } else {
        Type::Text
    };
    (of, many)
}

/// The same for values in the text, where a number may have a remark and a list stands in one line.
/// `are_names` is set for those of an opening, which can only be the names of groups.
pub fn stated_type<'a>(
    values: &[&Data],
    are_names: bool,
    columns: impl Fn() -> &'a TableColumns,
) -> (Type, bool) {
    let texts: Vec<_> = values
        .iter()
        .flat_map(|data| data.items())
        .map(Data::flattened)
        .collect();
    match infer_type(values) {
        (of @ (Type::Boolean | Type::Dice { .. } | Type::Integer { .. }), many) => (of, many),
        _ if texts.len() == values.len()
            && are_numbers(texts.iter().map(String::as_str))
            && texts.iter().all(|text| leading_number(text).is_some()) =>
        {
            let signed = texts.iter().any(|text| text.starts_with('+'));
            let is_whole = |text: &String| {
                leading_number(text).is_some_and(|(number, _)| number.fract() == 0.0)
            };
            match texts.iter().all(is_whole) {
                true => (Type::Integer { signed }, false),
                false => (Type::Number { signed }, false),
            }
        }
        _ => {
            let many = texts.len() > values.len() || are_lists(&texts, are_names);
            match choices(&texts, many, are_names) {
                Some(choices) => (Type::Choice(columns().in_order(choices)), many),
                None => (Type::Text, many && are_names),
            }
        }
    }
}

/// Whether most values are numbers, with at most a remark. Those with a unit are text, and compare by size.
pub fn are_numbers<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let is_bare = |text: &str| {
        leading_number(text).is_some_and(|(_, rest)| {
            rest.is_empty() || rest.starts_with(['(', '[', '+', '*', '-', '–', ';'])
        })
    };
    let (bare, others): (Vec<_>, Vec<_>) = texts.partition(|text| is_bare(text));
    !bare.is_empty() && at_least(bare.len(), 70, bare.len() + others.len())
}

/// The type of the field that names an entry's folder or section.
pub fn group_type(values: &[&Data]) -> Type {
    if values.iter().all(|data| data.integer().is_some()) {
        return Type::Integer { signed: false };
    }
    let mut names = Vec::from_iter(tally(values.iter().map(|data| data.flattened())).into_keys());
    names.sort_by_cached_key(|name| slug::sort_key(name));
    Type::Choice(names)
}

/// Whether some values list several things that other values give alone.
fn are_lists(texts: &[String], are_names: bool) -> bool {
    let lists: Vec<_> = texts.iter().map(|text| items(text)).collect();
    let alone = tally(
        lists
            .iter()
            .filter(|list| list.len() == 1)
            .map(|list| list[0].to_lowercase()),
    );
    let listed: Vec<_> = lists
        .iter()
        .filter(|list| list.len() > 1)
        .flatten()
        .collect();
    let known = listed
        .iter()
        .filter(|item| alone.contains_key(&item.to_lowercase()))
        .count();
    let are_words = listed
        .iter()
        .all(|item| item.split(' ').count() <= 2 && !item.contains(char::is_numeric));
    let has_remarks = at_least(
        texts.iter().filter(|text| text.contains('(')).count(),
        10,
        texts.len(),
    );
    !listed.is_empty()
        && !has_remarks
        && (at_least(known, 70, listed.len()) || (are_names && are_words))
}

/// The different values, if they are a small set of names.
fn choices(texts: &[String], many: bool, are_names: bool) -> Option<Vec<String>> {
    let all: Vec<_> = texts
        .iter()
        .flat_map(|text| {
            if many {
                items(text)
            } else {
                vec![text.as_str()]
            }
        })
        .collect();
    let mut spellings = indexmap::IndexMap::new();
    for item in &all {
        spellings
            .entry(slug::value_key(item))
            .or_insert((*item).to_owned());
        if spellings.len() > MAX_CHOICES
            || item.len() > MAX_CHOICE_BYTES
            || (!are_names && item.contains(char::is_numeric))
            || starts_with_number(item)
        {
            return None;
        }
    }
    (are_names || all.len() >= 2 * spellings.len()).then(|| spellings.into_values().collect())
}
