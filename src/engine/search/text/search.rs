//! Answers a query: reads it as a question, ranks the records, and finds a sentence in each of the best.

use serde::Serialize;

use super::Layout;
use super::analysis::Vocabulary;
use super::chunks::Chunks;
use super::question::Question;
use super::rank::{self, Hit};
use super::reader::{Facts, Reader, all};
use super::sentence::Finder;
use crate::engine::search::Marked;

/// A hit that lacks some words must have this share of the best score.
const LEAST_SCORE: f32 = 0.25;
/// A hit keeps this share of its score if its page has a better one, so that one page does not fill the list.
const REPEATED_PAGE: f32 = 0.7;
/// What a hit gains if the words of the question stand side by side in it.
const NEARNESS_BONUS: f32 = 0.5;
/// Nearness needs a hit's text, so only this many can gain by it. It is fixed, so that a limit changes no order.
const REORDERED: usize = 10;

pub struct TextIndex {
    chunks: Chunks,
    /// One for each of the layout's languages.
    vocabularies: Vec<Vocabulary>,
    reader: Option<Reader>,
}

#[derive(Debug, Default, Serialize)]
pub struct Passages {
    pub passages: Vec<Passage>,
    /// How many records match, beyond the limit too.
    pub total: usize,
}

#[derive(Debug, Serialize)]
pub struct Passage {
    pub record: u32,
    /// The sentence that answers best.
    pub snippet: Marked,
    /// The record holds every word that counts, and not just some or ones like them.
    pub is_whole: bool,
}

#[derive(Debug, PartialEq)]
pub enum SearchError {
    MissingChunks(Vec<usize>),
    Broken(String),
}

impl TextIndex {
    pub fn new(layout: Layout) -> Self {
        let languages = layout.languages.iter();
        Self {
            vocabularies: languages
                .map(|language| Vocabulary::new(&language.code))
                .collect(),
            chunks: Chunks::new(layout),
            reader: None,
        }
    }

    pub fn add_chunk(&mut self, number: usize, bytes: Vec<u8>) {
        self.chunks.cache().held.insert(number, bytes);
    }

    /// `text` and `weights` come from the name layer's answer.
    pub fn search(
        &mut self,
        text: &str,
        weights: &[u8],
        limit: usize,
    ) -> Result<Passages, SearchError> {
        let found = self.try_search(text, weights, limit);
        let missed = std::mem::take(&mut self.chunks.cache().missed);
        match missed.is_empty() {
            true => found.map_err(|error| SearchError::Broken(error.to_string())),
            false => Err(SearchError::MissingChunks(missed.into_iter().collect())),
        }
    }

    fn try_search(
        &mut self,
        text: &str,
        weights: &[u8],
        limit: usize,
    ) -> tantivy::Result<Passages> {
        let reader = match self.reader.take() {
            Some(reader) => reader,
            None => Reader::open(&self.chunks)?,
        };
        let reader = &*self.reader.insert(reader);
        let records = &reader.records;

        // A filler of one language may be a term of another, so each reads the question for its own books.
        let (mut hits, mut questions) = (Vec::new(), Vec::new());
        for (place, language) in self.chunks.layout.languages.iter().enumerate() {
            let is_wanted = |record: usize| {
                records[record].language == place
                    && weights.get(record).is_some_and(|weight| *weight > 0)
            };
            if (0..records.len()).any(is_wanted) {
                let analyzer = &self.vocabularies[place].analyzer;
                let question = Question::new(text, (language, analyzer), reader, &self.chunks)?;
                let (found, rarities) = rank::hits(&question, reader, is_wanted)?;
                hits.extend(found);
                questions.push((place, question, rarities));
            }
        }
        for hit in &mut hits {
            hit.score *= f32::from(weights[hit.record as usize]);
        }
        let read = if limit == 0 { 0 } else { limit.max(REORDERED) };
        let total = keep_best(&mut hits, records, read);

        let mut finders: Vec<_> = self.vocabularies.iter().map(|_| None).collect();
        for (place, question, rarities) in &questions {
            finders[*place] = Some(Finder::new(question, rarities));
        }
        let texts = all(hits.iter().map(|hit| reader.text(hit.record)))?;
        let mut scored: Vec<(f32, Passage)> = Vec::new();
        for (
            Hit {
                record,
                score,
                is_whole,
            },
            text,
        ) in hits.into_iter().zip(texts)
        {
            let place = records[record as usize].language;
            let finder = finders[place].as_ref().expect("a hit has a question");
            let (snippet, nearness) = finder.read(&text, &mut self.vocabularies[place]);
            let bonus = if scored.len() < REORDERED {
                NEARNESS_BONUS * nearness
            } else {
                0.0
            };
            let score = score * (1.0 + bonus);
            let after = scored.partition_point(|(better, _)| *better >= score);
            scored.insert(
                after,
                (
                    score,
                    Passage {
                        record,
                        snippet,
                        is_whole,
                    },
                ),
            );
        }
        let passages = scored
            .into_iter()
            .take(limit)
            .map(|(_, passage)| passage)
            .collect();
        Ok(Passages { passages, total })
    }
}

/// Leaves the first `limit` hits in order, and says how many were good enough to show.
fn keep_best(hits: &mut Vec<Hit>, records: &[Facts], limit: usize) -> usize {
    let best_of = |hits: &[Hit]| hits.iter().map(|hit| hit.score).fold(0.0, f32::max);
    let least = LEAST_SCORE * best_of(hits);
    hits.retain(|hit| hit.is_whole || hit.score >= least);
    let page = |hit: &Hit| records[hit.record as usize].page;
    for hits in hits.chunk_by_mut(|a, b| page(a) == page(b)) {
        let best = best_of(hits);
        for hit in hits.iter_mut().filter(|hit| hit.score < best) {
            hit.score *= REPEATED_PAGE;
        }
    }
    let (total, order) = (hits.len(), |a: &Hit, b: &Hit| {
        b.score.total_cmp(&a.score).then(a.record.cmp(&b.record))
    });
    if limit < total {
        hits.select_nth_unstable_by(limit, order);
        hits.truncate(limit);
    }
    hits.sort_unstable_by(order);
    total
}
