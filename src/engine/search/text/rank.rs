//! Scores the records for a question: BM25 over several fields, where a hit need not hold every word.

use std::io;

use super::question::{Question, Word};
use super::reader::{Facts, Occurrences, Reader, all};
use super::relatives::Relative;

/// BM25's `k1` and `b`: how soon repeats stop counting, and how much a long text is held back.
const SATURATION: f32 = 2.0;
const LENGTH_PENALTY: f32 = 0.6;
/// A word in a title counts as this many in the text.
const TITLE_WEIGHT: f32 = 3.0;
/// How much a word's other relatives add to its best one.
const OTHER_RELATIVES: f32 = 0.35;
/// How much a word counts when it is only elsewhere on the page.
const SAME_PAGE: f32 = 0.6;
/// What a record gains if the question has all the words of its title.
const TITLE_BONUS: f32 = 0.5;
/// What an entry gains if the question names its kind. If no kind is named, pages of rules gain it.
const KIND_BONUS: f32 = 0.45;
/// How much a repeated text counts towards making its words common.
const COPY: f64 = 0.1;
/// A hit needs one match of this weight, so that faint likenesses alone find nothing.
const LEAST_MATCH: f32 = 0.45;

pub struct Hit {
    pub record: u32,
    pub score: f32,
    /// It holds every word that counts.
    pub is_whole: bool,
}

/// What the words so far have found in one record.
#[derive(Clone, Copy, Default)]
struct Tally {
    score: f32,
    /// The summed rarity of the words that it holds.
    covered: f32,
    title_words: f32,
    /// The weight of its best match, and of its best in the name of its kind.
    nearest: f32,
    kind: f32,
    same_words: usize,
}

/// What one word and its relatives have found in one record.
#[derive(Clone, Copy, Default)]
struct Match {
    best: f32,
    sum: f32,
    title_words: f32,
    nearest: f32,
    kind: f32,
    is_same: bool,
}

/// Gives the hits among the records that `is_wanted`, in the order of the records, and each word's rarity.
pub fn hits(
    question: &Question,
    reader: &Reader,
    is_wanted: impl Fn(usize) -> bool,
) -> io::Result<(Vec<Hit>, Vec<f32>)> {
    let find = |word: &Word| {
        all(word
            .relatives
            .iter()
            .map(|relative| reader.find(&relative.phrase)))
    };
    let found = all(question.words.iter().map(find));
    let phrases = all(question.phrases.iter().map(|phrase| reader.find(phrase)))?;
    let records = &reader.records;
    let mut tallies = vec![Tally::default(); records.len()];
    let (mut matches, mut rarities) = (Vec::new(), Vec::new());
    for (word, found) in question.words.iter().zip(found?) {
        matches.clear();
        matches.resize(records.len(), Match::default());
        let rarity = match_word(word, &found, reader, &mut matches);
        add_word(&matches, rarity, records, &mut tallies);
        rarities.push(rarity);
    }

    let has_phrases = |record: u32| {
        let holds =
            |field: &Occurrences| field.binary_search_by_key(&record, |found| found.0).is_ok();
        phrases.iter().all(|fields| fields.iter().any(holds))
    };
    let names_kind = tallies.iter().any(|tally| tally.kind >= LEAST_MATCH);
    let total: f32 = rarities.iter().sum();
    let mut hits = Vec::new();
    for (record, (tally, facts)) in (0..).zip(tallies.iter().zip(records)) {
        let is_whole = tally.same_words == question.words.len();
        let is_near = tally.nearest >= LEAST_MATCH || (is_whole && tally.nearest > 0.0);
        if is_near && is_wanted(record as usize) && has_phrases(record) {
            let kind = if names_kind {
                tally.kind
            } else {
                f32::from(!facts.has_fields)
            };
            // A heading with no text of its own answers nothing that its subsections do not.
            let is_bare = facts.length == 0.0 && facts.page != record as usize;
            let title = (tally.title_words / facts.title_words).min(f32::from(!is_bare));
            let bonus = (1.0 + KIND_BONUS * kind) * (1.0 + TITLE_BONUS * title);
            let score = tally.score * (tally.covered / total).sqrt() * bonus;
            hits.push(Hit {
                record,
                score,
                is_whole,
            });
        }
    }
    Ok((hits, rarities))
}

/// Fills `matches`, and gives the rarity of the word as the books put it.
fn match_word(
    word: &Word,
    found: &[Vec<Occurrences>],
    reader: &Reader,
    matches: &mut [Match],
) -> f32 {
    let (mut own_rarity, mut most) = (None, 0.0f32);
    for (relative, fields) in word.relatives.iter().zip(found) {
        let counts = merge(fields);
        let rarity = rarity(&counts, reader);
        // A rare relative of a common word says no more than the word does.
        let own = *own_rarity.get_or_insert(rarity);
        let worth = relative.share() * rarity.min(own);
        if !counts.is_empty() {
            most = most.max(worth);
            add_relative(
                (relative, word.is_same_as(relative), worth),
                &counts,
                &reader.records,
                matches,
            );
        }
    }
    most
}

fn add_relative(
    (relative, is_same, worth): (&Relative, bool, f32),
    counts: &[(u32, [f32; 4])],
    records: &[Facts],
    matches: &mut [Match],
) {
    let share = relative.share();
    let length = relative.phrase.split(' ').count() as f32;
    for &(record, [title, context, kind, body]) in counts {
        let (facts, found) = (&records[record as usize], &mut matches[record as usize]);
        let body = body / (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * facts.length);
        let count = TITLE_WEIGHT * title + context + kind.min(1.0) + body;
        let score = worth * count * (SATURATION + 1.0) / (count + SATURATION);
        found.best = found.best.max(score);
        found.sum += score;
        found.nearest = found.nearest.max(share);
        found.is_same |= is_same;
        if title > 0.0 {
            found.title_words = found.title_words.max(share * length);
        }
        if kind > 0.0 {
            found.kind = found.kind.max(share);
        }
    }
}

fn add_word(matches: &[Match], rarity: f32, records: &[Facts], tallies: &mut [Tally]) {
    let score =
        |found: &Match| found.best + OTHER_RELATIVES * (found.sum - found.best).min(2.0 * rarity);
    let mut best_on_page = vec![0.0f32; records.len()];
    for (found, facts) in matches
        .iter()
        .zip(records)
        .filter(|(found, _)| found.best > 0.0)
    {
        best_on_page[facts.page] = best_on_page[facts.page].max(score(found));
    }
    for ((tally, found), facts) in tallies.iter_mut().zip(matches).zip(records) {
        if best_on_page[facts.page] > 0.0 {
            tally.score += score(found).max(SAME_PAGE * best_on_page[facts.page]);
            tally.covered += rarity * found.nearest.sqrt();
            tally.title_words += found.title_words;
            tally.nearest = tally.nearest.max(found.nearest);
            tally.kind = tally.kind.max(found.kind);
            tally.same_words += usize::from(found.is_same);
        }
    }
}

/// Each record that any field lists, with its count in each field.
fn merge(fields: &[Occurrences]) -> Vec<(u32, [f32; 4])> {
    let (mut merged, mut next) = (Vec::new(), [0; 4]);
    loop {
        let heads = (0..4).filter_map(|field| fields[field].get(next[field]));
        let Some(record) = heads.map(|(record, _)| *record).min() else {
            return merged;
        };
        let mut counts = [0.0; 4];
        for field in 0..4 {
            if let Some((_, count)) = fields[field]
                .get(next[field])
                .filter(|head| head.0 == record)
            {
                counts[field] = *count as f32;
                next[field] += 1;
            }
        }
        merged.push((record, counts));
    }
}

/// BM25's inverse document frequency. The last digits of a logarithm differ between platforms, and are cut.
fn rarity(counts: &[(u32, [f32; 4])], reader: &Reader) -> f32 {
    let weigh = |records: usize, copies: usize| (records - copies) as f64 + COPY * copies as f64;
    // Every summary of a kind repeats the same labels, which does not make them common words.
    let in_prose = |[title, .., body]: &[f32; 4]| title + body > 0.0;
    let only_prose = counts.iter().any(|(_, fields)| in_prose(fields));
    let (mut records, mut copies) = (0, 0);
    for (record, fields) in counts {
        if !only_prose || in_prose(fields) {
            records += 1;
            copies += usize::from(reader.records[*record as usize].is_copy);
        }
    }
    let holders = weigh(records, copies);
    ((weigh(reader.records.len(), reader.copies) + 1.0) / (holders + 0.5)).ln() as f32
}
