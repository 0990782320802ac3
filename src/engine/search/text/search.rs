//! Queries the index.

use serde::Serialize;
use tantivy::query::{
    Bm25StatisticsProvider, BooleanQuery, BoostQuery, DisjunctionMaxQuery, EnableScoring,
};
use tantivy::query::{Occur, PhraseQuery, Query as Clause, TermQuery};
use tantivy::schema::{Field, IndexRecordOption, Value};
use tantivy::store::StoreReader;
use tantivy::{Index, Searcher, SegmentReader, TantivyDocument, TantivyError, Term};

use super::analysis::Analyzer;
use super::chunks::Chunks;
use super::{BODY, Layout, STORED, TITLE};
use crate::engine::search::query::Query;
use crate::engine::search::{Marked, mark};
use crate::engine::words::{key, spans, stands_alone};

const MAX_WORDS: usize = 12;
/// How many longer terms the last word, which may be half typed, stands for.
const MAX_ENDINGS: usize = 8;
const SNIPPET_WORDS: usize = 24;

pub struct TextIndex {
    chunks: Chunks,
    analyzers: Vec<Analyzer>,
    open: Option<OpenIndex>,
}

struct OpenIndex {
    searcher: Searcher,
    store: StoreReader,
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
    pub snippet: Marked,
}

#[derive(Debug, PartialEq)]
pub enum SearchError {
    MissingChunks(Vec<usize>),
    Broken(String),
}

impl TextIndex {
    pub fn new(layout: Layout) -> Self {
        let analyzers = layout
            .languages
            .iter()
            .map(|language| Analyzer::new(language))
            .collect();
        Self {
            chunks: Chunks::new(layout),
            analyzers,
            open: None,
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
        let open = match self.open.take() {
            Some(open) => open,
            None => OpenIndex::new(&self.chunks)?,
        };
        let open = self.open.insert(open);
        let plan = Plan::new(text, &self.analyzers, open.segment())?;
        plan.touch(open.segment())?;
        let mut scores = open.scores(&plan.clause(Occur::Must), weights)?;
        // A question holds words that its answer lacks.
        if scores.is_none() && plan.words.len() > 2 {
            scores = open.scores(&plan.clause(Occur::Should), weights)?;
        }
        let mut scores = scores.unwrap_or_default();
        scores.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let is_wanted = |word: &str| {
            self.analyzers
                .iter()
                .flat_map(|analyzer| analyzer.terms(word))
                .any(|term| plan.wants(&term))
        };
        let passages = scores.iter().take(limit).map(|&(_, record)| {
            let document: TantivyDocument = open.store.get(record)?;
            let text = document
                .get_first(STORED)
                .and_then(|value| value.as_str())
                .unwrap_or_default();
            Ok(Passage {
                record,
                snippet: snippet(text, is_wanted),
            })
        });
        // Trying every passage before failing names all the missing chunks in one go.
        let passages: Vec<tantivy::Result<_>> = passages.collect();
        Ok(Passages {
            passages: passages.into_iter().collect::<Result<_, _>>()?,
            total: scores.len(),
        })
    }
}

impl OpenIndex {
    fn new(chunks: &Chunks) -> tantivy::Result<Self> {
        let reader = Index::open(chunks.clone())?
            .reader_builder()
            .reload_policy(tantivy::ReloadPolicy::Manual)
            .try_into()?;
        let searcher = tantivy::IndexReader::searcher(&reader);
        let segment = searcher
            .segment_readers()
            .first()
            .ok_or(TantivyError::Poisoned)?;
        for field in [TITLE, BODY] {
            segment.inverted_index(field)?;
            segment.get_fieldnorms_reader(field)?;
            searcher.total_num_tokens(field)?;
        }
        Ok(Self {
            store: segment.get_store_reader(8)?,
            searcher,
        })
    }

    fn segment(&self) -> &SegmentReader {
        self.searcher.segment_reader(0)
    }

    /// The weighted score of each allowed record, or `None` if no record matches at all.
    fn scores(
        &self,
        clause: &dyn Clause,
        weights: &[u8],
    ) -> tantivy::Result<Option<Vec<(f32, u32)>>> {
        let mut scores = None;
        let weight = clause.weight(EnableScoring::enabled_from_searcher(&self.searcher))?;
        weight.for_each(self.segment(), &mut |record, score| {
            let weight = weights.get(record as usize).copied().unwrap_or(0);
            let scores: &mut Vec<_> = scores.get_or_insert_default();
            scores.extend((weight > 0).then_some((score * f32::from(weight), record)));
        })?;
        Ok(scores)
    }
}

/// A query as terms of the index.
struct Plan {
    /// For each word, the terms that it may be, with how much each counts.
    words: Vec<Vec<(String, f32)>>,
    /// For each phrase, its terms in each language.
    phrases: Vec<Vec<Vec<String>>>,
}

impl Plan {
    fn new(text: &str, analyzers: &[Analyzer], segment: &SegmentReader) -> tantivy::Result<Self> {
        let typed: Vec<_> = spans(text)
            .take(MAX_WORDS)
            .map(|span| &text[span])
            .collect();
        let terms = |word: &&str| {
            analyzers
                .iter()
                .flat_map(|analyzer| analyzer.terms(word))
                .map(|term| (term, 1.0))
                .collect::<Vec<_>>()
        };
        let mut words: Vec<_> = typed.iter().map(terms).collect();
        if let Some((last, terms)) = typed
            .last()
            .zip(words.last_mut())
            .filter(|(last, _)| text.ends_with(*last))
        {
            terms.extend(
                endings(&key(last), segment)?
                    .into_iter()
                    .map(|term| (term, 0.3)),
            );
        }
        Ok(Self {
            words,
            phrases: Self::phrases(text, analyzers),
        })
    }

    fn phrases(text: &str, analyzers: &[Analyzer]) -> Vec<Vec<Vec<String>>> {
        // In a script without spaces, neighbouring characters belong together.
        let runs = text
            .split(|c| !stands_alone(c))
            .map(key)
            .filter(|run| run.contains(' '));
        Query::parse(text)
            .phrases
            .into_iter()
            .chain(runs)
            .map(|phrase| {
                let terms = |analyzer: &Analyzer| {
                    phrase
                        .split(' ')
                        .take(2 * MAX_WORDS)
                        .map(|word| analyzer.term(word))
                        .collect()
                };
                analyzers.iter().map(terms).collect()
            })
            .collect()
    }

    fn wants(&self, term: &str) -> bool {
        self.words
            .iter()
            .flatten()
            .any(|(wanted, _)| wanted == term)
    }

    /// Reads every term's postings, so that their missing chunks are all named in one go.
    fn touch(&self, segment: &SegmentReader) -> tantivy::Result<()> {
        let mut outcome = Ok(());
        for field in [TITLE, BODY] {
            let index = segment.inverted_index(field)?;
            for (term, _) in self.words.iter().flatten() {
                let postings = index.read_postings(
                    &Term::from_field_text(field, term),
                    IndexRecordOption::WithFreqs,
                );
                outcome = outcome.and(postings.map(drop));
            }
        }
        Ok(outcome?)
    }

    fn clause(&self, each_word: Occur) -> BooleanQuery {
        let words = self.words.iter().map(|terms| {
            let in_field = |field, boost: f32| -> Box<dyn Clause> {
                let terms = terms.iter().map(|(term, weight)| -> Box<dyn Clause> {
                    Box::new(BoostQuery::new(
                        sequence(field, std::slice::from_ref(term)),
                        boost * weight,
                    ))
                });
                Box::new(DisjunctionMaxQuery::new(terms.collect()))
            };
            (
                each_word,
                any_of(vec![in_field(TITLE, 1.5), in_field(BODY, 1.0)]),
            )
        });
        let phrases = self.phrases.iter().map(|spellings| {
            let clauses = spellings
                .iter()
                .flat_map(|terms| [sequence(TITLE, terms), sequence(BODY, terms)]);
            (Occur::Must, any_of(clauses.collect()))
        });
        let at_least = if each_word == Occur::Should {
            self.words.len().div_ceil(3).max(2)
        } else {
            0
        };
        BooleanQuery::with_minimum_required_clauses(words.chain(phrases).collect(), at_least)
    }
}

fn any_of(clauses: Vec<Box<dyn Clause>>) -> Box<dyn Clause> {
    Box::new(BooleanQuery::union(clauses))
}

fn sequence(field: Field, terms: &[String]) -> Box<dyn Clause> {
    let mut terms: Vec<_> = terms
        .iter()
        .map(|term| Term::from_field_text(field, term))
        .collect();
    match terms.len() {
        1 => Box::new(TermQuery::new(
            terms.remove(0),
            IndexRecordOption::WithFreqs,
        )),
        _ => Box::new(PhraseQuery::new(terms)),
    }
}

/// The first terms of the index that `start` begins.
fn endings(start: &str, segment: &SegmentReader) -> tantivy::Result<Vec<String>> {
    let index = segment.inverted_index(BODY)?;
    let mut stream = index.terms().range().gt(start).into_stream()?;
    let mut terms = Vec::new();
    while start.len() >= 3
        && terms.len() < MAX_ENDINGS
        && stream.advance()
        && stream.key().starts_with(start.as_bytes())
    {
        terms.push(String::from_utf8_lossy(stream.key()).into_owned());
    }
    Ok(terms)
}

/// The run of words in `text` that holds the most different matches.
fn snippet(text: &str, is_wanted: impl Fn(&str) -> bool) -> Marked {
    const LEAD: usize = 4;
    let words: Vec<_> = spans(text).collect();
    let matches: Vec<_> = (0..words.len())
        .filter(|at| is_wanted(&text[words[*at].clone()]))
        .take(50)
        .collect();
    let variety = |first: &&usize| {
        let near = matches
            .iter()
            .filter(|at| (**first..**first + SNIPPET_WORDS - LEAD).contains(at));
        let near: Vec<_> = near
            .map(|at| text[words[*at].clone()].to_ascii_lowercase())
            .collect();
        (0..near.len())
            .filter(|at| !near[..*at].contains(&near[*at]))
            .count()
    };
    let first = matches
        .iter()
        .rev()
        .max_by_key(variety)
        .map_or(0, |at| at.saturating_sub(LEAD));
    let start = if first == 0 { 0 } else { words[first].start };
    let end = words
        .get(first + SNIPPET_WORDS)
        .map_or(text.len(), |word| word.start);
    let ellipsis = |cut: bool| if cut { "…" } else { "" };
    mark(
        &format!(
            "{}{}{}",
            ellipsis(start > 0),
            one_line(&text[start..end]),
            ellipsis(end < text.len())
        ),
        is_wanted,
    )
}

/// Rows and list items end without a full stop, and would run together.
fn one_line(text: &str) -> String {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.fold(String::new(), |done, line| match done.chars().next_back() {
        None => line.to_owned(),
        Some('.' | ':' | '!' | '?') => format!("{done} {line}"),
        Some(_) => format!("{done} · {line}"),
    })
}
