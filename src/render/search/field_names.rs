//! The other names of a field: `ac` for Armor Class, and `challenge_rating` for a CR that the book spells out.

use std::collections::{BTreeMap, BTreeSet};

use super::sections::SearchSection;
use crate::engine::search::{Facet, field_key, initials};
use crate::engine::words::spans;
use crate::model::{Library, plain, slug};

const MAX_LETTERS: usize = 4;

/// For each short name, the long names that a book gives it, with how often it does.
type Spellings = BTreeMap<String, BTreeMap<String, usize>>;

pub fn add_other_names(facets: &mut [Facet], library: &Library, sections: &[SearchSection]) {
    for book in &library.books {
        let mut own: Vec<_> = facets
            .iter_mut()
            .filter(|facet| facet.book == book.id)
            .collect();
        let is_own = |section: &&SearchSection| library[library[section.page].book].id == book.id;
        let pairs = abbreviations(&own, library, sections.iter().filter(is_own));
        for (short, long) in pairs {
            for (has, gains) in [(&short, &long), (&long, &short)] {
                // Within a kind, a name belongs to one field.
                let holders = own.iter().filter(|facet| facet.names.contains(gains));
                let taken: BTreeSet<_> = holders.map(|facet| facet.kind).collect();
                for facet in &mut own {
                    if facet.names.contains(has) && !taken.contains(&facet.kind) {
                        facet.names.push(gains.clone());
                    }
                }
            }
        }
    }
}

/// Each short name that has one meaning in a book, with that meaning.
fn abbreviations<'a>(
    facets: &[&mut Facet],
    library: &Library,
    sections: impl Iterator<Item = &'a SearchSection<'a>>,
) -> Vec<(String, String)> {
    // The fields that each short name could stand for.
    let mut meanings: BTreeMap<String, BTreeSet<&String>> = BTreeMap::new();
    for name in facets.iter().flat_map(|facet| &facet.names) {
        if let Some(short) = initials(name) {
            meanings.entry(short).or_default().insert(name);
        } else if name.len() <= MAX_LETTERS
            && ![Facet::KIND, Facet::BOOK, "tags"].contains(&&**name)
        {
            meanings.entry(name.clone()).or_default();
        }
    }
    if !facets.iter().any(|facet| facet.is_field()) {
        return Vec::new();
    }
    let names: BTreeSet<_> = facets.iter().flat_map(|facet| &facet.names).collect();
    let short_fields: Vec<_> = meanings
        .keys()
        .filter(|short| names.contains(short))
        .cloned()
        .collect();
    let (mut in_brackets, mut nearby) = (Spellings::new(), Spellings::new());
    for section in sections {
        let page = &library[section.page];
        let title = section.heading.as_ref().map_or(&page.title, |it| &it.name);
        let text = format!("{title}\n{}", plain(section.nodes));
        for (short, long) in bracketed(&text) {
            *in_brackets
                .entry(short)
                .or_default()
                .entry(long)
                .or_default() += 1;
        }
        // A rule that speaks of both HD and Hit Dice spells it out too.
        for short in short_fields.iter().filter(|_| page.kind.is_none()) {
            for (long, weight) in phrases_beside(short, &text) {
                *nearby
                    .entry(short.clone())
                    .or_default()
                    .entry(long)
                    .or_default() += weight;
            }
        }
    }
    let likeliest = |spellings: &Spellings, short: &str| {
        let (long, _) = spellings
            .get(short)?
            .iter()
            .max_by_key(|(_, count)| **count)?;
        Some(long.clone())
    };
    let mut pairs = Vec::new();
    for (short, fields) in &meanings {
        let only_field = fields.first().filter(|_| fields.len() == 1);
        // A book may use the letters for something that is no field, and then the field can have them.
        let spelled = likeliest(&in_brackets, short)
            .filter(|long| names.contains(short) || fields.contains(long));
        let certain = spelled.or_else(|| only_field.map(|name| (*name).clone()));
        // A mere phrase is no proof that two fields are one.
        let likely = likeliest(&nearby, short).filter(|long| !names.contains(long));
        pairs.extend(
            certain
                .into_iter()
                .chain(likely)
                .map(|long| (short.clone(), long)),
        );
    }
    // These let `str` name a field called Strength.
    let others = in_brackets
        .keys()
        .filter(|short| !meanings.contains_key(*short));
    pairs.extend(others.filter_map(|short| Some((short.clone(), likeliest(&in_brackets, short)?))));
    pairs
}

/// If `text` has `short` in capitals, what else in it that could stand for: a phrase with those initials, or
/// a name that starts with those letters. A name weighs more than a phrase in lower case.
fn phrases_beside(short: &str, text: &str) -> Vec<(String, usize)> {
    let (capitals, count) = (short.to_uppercase(), short.chars().count());
    if count < 2 || !text.contains(&capitals) {
        return Vec::new();
    }
    let words: Vec<_> = spans(text).map(|word| &text[word]).collect();
    if !words.contains(&&*capitals) {
        return Vec::new();
    }
    let weighed = |phrase: &[&str]| {
        let is_name = phrase
            .iter()
            .all(|word| word.starts_with(char::is_uppercase));
        let long = Some(phrase.join(" ")).filter(|_| is_name || phrase.len() == 2)?;
        Some((field_key(&long), if is_name { 3 } else { 1 }))
    };
    let has_initials = |phrase: &&[&str]| {
        let mut pairs = phrase.iter().zip(short.chars().zip(capitals.chars()));
        pairs.all(|(word, (lower, upper))| word.len() > 2 && word.starts_with([lower, upper]))
    };
    let start = slug::capitalised(short);
    let is_longer = |word: &&[&str]| count > 2 && word[0].starts_with(&start) && word[0] != start;
    let phrases = words.windows(count).filter(has_initials);
    phrases
        .chain(words.windows(1).filter(is_longer))
        .filter_map(weighed)
        .collect()
}

/// The short and long names in `Armor Class (AC)`, `HP (hit points)` and `Strength (STR)`.
fn bracketed(text: &str) -> impl Iterator<Item = (String, String)> {
    text.match_indices('(').filter_map(|(at, _)| {
        let inside = text[at + 1..].split([')', '(', '\n']).next()?;
        let before = text[..at].trim_end().rsplit([' ', '\n']).take(MAX_LETTERS);
        let mut before: Vec<_> = before.collect();
        before.reverse();
        let long_first = (0..before.len()).find_map(|skip| pair(inside, &before[skip..].join(" ")));
        long_first.or_else(|| pair(before.last()?, inside))
    })
}

fn pair(short: &str, long: &str) -> Option<(String, String)> {
    if !(2..=MAX_LETTERS).contains(&short.chars().count())
        || !short.chars().all(char::is_alphabetic)
    {
        return None;
    }
    let is_capitals = short.chars().all(char::is_uppercase);
    let (short, long) = (field_key(short), field_key(long));
    let fits = match initials(&long) {
        Some(letters) => letters == short,
        None => is_capitals && long.starts_with(&short) && long != short,
    };
    fits.then_some((short, long))
}
