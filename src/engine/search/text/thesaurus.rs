//! Works out which words stand for which others in the books of one language.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::HashMap;

use super::analysis::{Analyzer, Vocabulary};
use super::relatives::{self, SAME};
use super::{common_words, english};
use crate::engine::words::{fold_into, spans};

/// How many names one set of initials may stand for.
const MAX_MEANINGS: usize = 2;
/// A label is far likelier to be shortened than a title is.
const LABEL_VOTES: u64 = 8;

/// What a book calls things.
#[derive(Debug, Default)]
pub struct Glossary<'a> {
    pub language: &'a str,
    /// Sets of words or phrases that mean the same.
    pub synonyms: Vec<Vec<&'a str>>,
    /// Titles and headings.
    pub names: Vec<&'a str>,
    /// The labels of fields.
    pub labels: Vec<&'a str>,
}

/// How often each term occurs.
type Counts<'a> = HashMap<&'a str, u32>;

/// Appends the table of relatives to `bytes`, and says where its blocks are. A relative that the books never
/// use is left out.
pub fn write<'a>(
    language: &str,
    vocabulary: &Vocabulary,
    glossaries: impl Iterator<Item = &'a Glossary<'a>> + Clone,
    bytes: &mut Vec<u8>,
) -> Vec<(String, usize, usize)> {
    let mut counts = Counts::default();
    for (terms, count) in vocabulary.words.values() {
        *counts.entry(&terms[0]).or_default() += count;
    }
    let mut pairs = BTreeSet::new();
    let mut relate = |set: &[&str]| pairs.extend(pairs_in(set, &vocabulary.analyzer));
    for set in glossaries.clone().flat_map(|glossary| &glossary.synonyms) {
        relate(set);
    }
    for (number, word) in common_words::numbers(language)
        .split_whitespace()
        .enumerate()
    {
        relate(&[&number.to_string(), word]);
    }
    for (initials, phrase) in initials(glossaries, vocabulary, &counts) {
        let initials = vocabulary.analyzer.term(&initials);
        pairs.extend([(initials.clone(), phrase.clone()), (phrase, initials)]);
    }

    let is_used = |phrase: &str| phrase.split(' ').all(|term| counts.contains_key(term));
    let used = pairs.iter().filter(|(_, relative)| is_used(relative));
    let mut rows: Vec<_> = used
        .map(|(key, relative)| (&**key, &**relative, SAME))
        .collect();
    if language == "en" {
        rows.extend(english::relatives(|stem| counts.contains_key(stem)));
        rows.sort_by_key(|(key, ..)| *key);
    }
    relatives::write(&rows, bytes)
}

/// Each member of the set as a key, with each other member as its relative.
fn pairs_in(set: &[&str], analyzer: &Analyzer) -> Vec<(String, String)> {
    // A question is looked up from the words that count, so a key starts at one.
    let phrase = |text: &&str| {
        let first = spans(text).find(|span| !analyzer.is_filler(&text[span.clone()]));
        analyzer.phrase(&text[first.map_or(0, |span| span.start)..])
    };
    let phrases: Vec<_> = set
        .iter()
        .map(phrase)
        .filter(|phrase| !phrase.is_empty())
        .collect();
    let mut pairs = Vec::new();
    for key in &phrases {
        let others = phrases.iter().filter(|other| *other != key);
        pairs.extend(others.map(|other| (key.clone(), other.clone())));
    }
    pairs
}

/// The initials of names and labels of two or three words, each with the phrases that it likeliest means.
fn initials<'a>(
    glossaries: impl Iterator<Item = &'a Glossary<'a>>,
    vocabulary: &Vocabulary,
    counts: &Counts,
) -> Vec<(String, String)> {
    let mut votes = HashMap::<(String, String), u64>::default();
    for glossary in glossaries {
        for (names, weight) in [(&glossary.names, 1), (&glossary.labels, LABEL_VOTES)] {
            for (initials, terms) in names.iter().filter_map(|name| shortened(name, vocabulary)) {
                // A phrase is no more common than its rarest word.
                let rarest = terms.iter().map(|term| counts[term]).min().unwrap_or(0);
                *votes.entry((initials, terms.join(" "))).or_default() +=
                    weight * u64::from(rarest);
            }
        }
    }
    let mut ranked: Vec<_> = votes
        .into_iter()
        .map(|((initials, phrase), votes)| (initials, Reverse(votes), phrase))
        .collect();
    ranked.sort_unstable();
    let mut chosen = Vec::new();
    for rivals in ranked.chunk_by(|a, b| a.0 == b.0) {
        let (initials, Reverse(most), _) = &rivals[0];
        let is_word = initials.chars().count() > 2 && vocabulary.words.contains_key(initials);
        if !is_word && !vocabulary.analyzer.is_filler(initials) {
            let close = rivals.iter().filter(|(_, votes, _)| 2 * votes.0 >= *most);
            chosen.extend(
                close
                    .take(MAX_MEANINGS)
                    .map(|(.., phrase)| (initials.clone(), phrase.clone())),
            );
        }
    }
    chosen
}

/// The initials and the terms of a name, if it is two or three words that the books use.
fn shortened<'v>(name: &str, vocabulary: &'v Vocabulary) -> Option<(String, Vec<&'v str>)> {
    let (mut initials, mut terms) = (String::new(), Vec::new());
    for word in spans(name).map(|span| &name[span]) {
        let mut letters = word.chars();
        let first = letters
            .next()
            .filter(|first| first.is_alphabetic() && terms.len() < 3)?;
        // A word of one letter has no shorter form.
        letters.next()?;
        fold_into(first.encode_utf8(&mut [0; 4]), &mut initials);
        terms.push(vocabulary.words.get(word)?.0[0].as_str());
    }
    (terms.len() > 1).then_some((initials, terms))
}
