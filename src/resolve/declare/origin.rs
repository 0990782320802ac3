//! Reads where a kind's entries stand in the book's prose.

use crate::diagnostic::{Code, Span};
use crate::model::{Origin, Place};
use crate::parse::{Data, Keys};

/// `None` for a kind whose entries have their fields in front matter.
pub fn read(id: &str, keys: &mut Keys) -> Option<Origin> {
    let problems = keys.problems;
    let owned = |(text, span): (&str, Span)| (text.to_owned(), span);
    let texts =
        |keys: &mut Keys, key| Some(keys.texts(key)?.into_iter().map(owned).collect::<Vec<_>>());
    let (from, opening, except) = (
        texts(keys, "from"),
        texts(keys, "opening"),
        texts(keys, "except"),
    );
    let heading = keys.get("heading").and_then(|data| {
        let level = data.integer().filter(|level| (1..=6).contains(level));
        let mismatch = || data.mismatch(Code::Setting, "heading", "a level from 1 to 6");
        problems.accept(
            data.span,
            level.map(|level| level as u8).ok_or_else(mismatch),
        )
    });
    if !reads_prose(keys.data) {
        return None;
    }
    let place = |(typed, span): (String, Span)| {
        let place =
            Place::new(&typed, span).map_err(|error| Code::Setting.with_message(error.to_string()));
        problems.accept(span, place)
    };
    let from = from.unwrap_or_else(|| vec![(id.to_owned(), keys.data.span)]);
    Some(Origin {
        from: from.into_iter().filter_map(place).collect(),
        except: except.into_iter().flatten().map(|(name, _)| name).collect(),
        heading,
        opening: opening.unwrap_or_default(),
        columns: texts(keys, "columns"),
        counter: keys.spanned("counter").map(owned),
        is_inherited: false,
    })
}

pub fn reads_prose(kind: &Data) -> bool {
    ["from", "heading", "opening"]
        .iter()
        .any(|key| kind.get(key).is_some())
}

/// The places of a kind's entries, before its settings are checked.
pub fn places(id: &str, kind: &Data) -> Vec<Place> {
    let typed = match kind.get("from") {
        Some(from) => from.items().iter().map(Data::flattened).collect(),
        None => Vec::from_iter(reads_prose(kind).then(|| id.to_owned())),
    };
    typed
        .iter()
        .filter_map(|typed| Place::new(typed, kind.span).ok())
        .collect()
}
