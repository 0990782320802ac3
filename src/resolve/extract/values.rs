//! Reads a value as the text gives it: a list in one line, an ordinal, or a sign for nothing.

use super::line::split;
use super::opening::JOINING_WORDS;
use crate::model::{Field, Type};
use crate::parse::{Data, Shape};

/// The items of `Bard, Cleric, or Druid (at dawn)`, without their remarks.
pub fn items(text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    for part in split(text, 0..text.len(), &[',', ';']) {
        let words = split(text, part, &[' ']);
        let is_gap = |word: &std::ops::Range<usize>| {
            let word = &text[word.clone()];
            (JOINING_WORDS.contains(&word) && word != "to") || word.starts_with('(')
        };
        for run in words.split(is_gap) {
            items.extend(
                run.first()
                    .zip(run.last())
                    .map(|(first, last)| &text[first.start..last.end]),
            );
        }
    }
    items
}

/// The digits of `3`, `3rd` or `3.`.
pub fn ordinal(word: &str) -> Option<&str> {
    let (digits, ending) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let is_ending = ["", "st", "nd", "rd", "th", ".", "e", "er", "º", "ª", "°"]
        .contains(&&*ending.to_lowercase());
    (!digits.is_empty() && is_ending).then_some(digits)
}

pub fn is_nothing(text: &str) -> bool {
    ["-", "–", "—", "--", "n/a", "null"].contains(&&*text.to_lowercase())
}

/// Gives a stated value the shape that its field expects.
pub fn fit(data: &mut Data, field: &Field) {
    if !field.many {
        if matches!(data.shape, Shape::List(_)) {
            data.shape = Shape::Text(data.flattened());
        }
        return;
    }
    let item = |text: &str| Data {
        span: data.span,
        shape: Shape::Text(text.to_owned()),
    };
    let texts = data.items().iter().filter_map(Data::text);
    // A choice or a name may hold a comma or an `and` of its own.
    let is_whole = |text: &str| matches!(&field.of, Type::Choice(of) if of.iter().any(|own| own.eq_ignore_ascii_case(text)));
    let split = texts.flat_map(|text| match &field.of {
        _ if is_whole(text) => vec![text],
        Type::Choice(_) => items(text),
        _ => split(text, 0..text.len(), &[',', ';'])
            .into_iter()
            .map(|part| &text[part])
            .collect(),
    });
    data.shape = Shape::List(split.map(item).collect());
}
