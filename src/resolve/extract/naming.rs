//! Names a kind after its folder, its chapter or the heading above its entries.

use std::collections::BTreeSet;

use super::share::commonest;
use crate::engine::words::key;
use crate::model::slug;

/// Words of a title that say how the entries are presented, and not what they are.
const FRAMING: [&str; 7] = [
    "descriptions",
    "description",
    "list",
    "lists",
    "listing",
    "entries",
    "statistics",
];

/// `Monsters A–Z` is `Monsters`, and `Chapter 11: Spell Descriptions` is `Spells`.
pub fn from_title(title: &str) -> String {
    let is_numbering = |before: &&str| {
        before.split(' ').count() <= 2
            && before
                .rsplit(' ')
                .next()
                .is_some_and(|last| last.len() <= 2)
    };
    let name = title
        .split_once(": ")
        .filter(|(before, _)| is_numbering(before))
        .map_or(title, |(_, name)| name);
    let name = ["List of ", "All "]
        .iter()
        .find_map(|start| name.strip_prefix(start))
        .unwrap_or(name);
    let mut words: Vec<_> = name.split_whitespace().collect();
    let is_letters = |word: &str| {
        key(word)
            .split(' ')
            .all(|part| part.chars().count() <= 1 || part == "az" || part == "to")
    };
    while words.len() > 1
        && words
            .pop_if(|last| is_letters(last) && !last.contains(char::is_numeric))
            .is_some()
    {}
    let is_framed = words.len() > 1
        && words
            .pop_if(|last| FRAMING.contains(&&*last.to_lowercase()))
            .is_some();
    let name = words.join(" ");
    match name.strip_suffix('y') {
        _ if !is_framed
            || name.ends_with("es")
            || (name.ends_with('s') && !name.ends_with("ss")) =>
        {
            name
        }
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{stem}ies"),
        _ if name.ends_with("ss") => name + "es",
        _ => name + "s",
    }
}

/// The word that all of several names have, as `Spells A–F` and `Spells G–Z` do.
pub fn shared_word<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> Option<String> {
    let total = names.len();
    let words = names.flat_map(|name| {
        let name = key(name);
        let words = name
            .split([' ', '_'])
            .filter(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
        words.map(str::to_owned).collect::<BTreeSet<_>>()
    });
    let (word, count) = commonest(words)?;
    (total > 1 && count == total).then(|| slug::capitalised(&word))
}
