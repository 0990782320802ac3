//! Reads from tantivy's files where terms occur, and what is known of each record.

use std::io;
use std::sync::Arc;

use tantivy::fieldnorm::FieldNormReader;
use tantivy::postings::Postings;
use tantivy::schema::{Field, IndexRecordOption, Value};
use tantivy::store::StoreReader;
use tantivy::{DocSet, Index, InvertedIndexReader, SegmentReader, TERMINATED, TantivyDocument};
use tantivy::{TantivyError, Term};

use super::chunks::Chunks;
use super::{BODY, CONTEXT, FLAGS, HAS_FIELDS, IS_COPY, IS_SECTION, KIND, STORED, TITLE};

/// The fields in which words are sought.
pub const SEARCHED: [Field; 4] = [TITLE, CONTEXT, KIND, BODY];

/// How many terms a half-typed or mistyped word may stand for.
const MAX_TERMS: usize = 8;

/// Records in order, each with how often something occurs in it.
pub type Occurrences = Vec<(u32, u32)>;

pub struct Reader {
    pub records: Vec<Facts>,
    /// How many of the records are copies.
    pub copies: usize,
    fields: Vec<Arc<InvertedIndexReader>>,
    store: StoreReader,
}

#[derive(Clone, Copy, Default)]
pub struct Facts {
    /// Its place among the layout's languages.
    pub language: usize,
    /// The record of its page's opening.
    pub page: usize,
    pub has_fields: bool,
    pub is_copy: bool,
    pub title_words: f32,
    /// The length of its text, where the mean is 1.
    pub length: f32,
}

impl Reader {
    pub fn open(chunks: &Chunks) -> tantivy::Result<Self> {
        let segments = Index::open(chunks.clone())?.searchable_segments()?;
        let segment = SegmentReader::open(segments.first().ok_or(TantivyError::Poisoned)?)?;
        let fields = SEARCHED.into_iter().chain([FLAGS]);
        let mut reader = Self {
            records: Vec::new(),
            copies: 0,
            fields: all(fields.map(|field| segment.inverted_index(field)))?,
            store: segment.get_store_reader(8)?,
        };
        let lengths = [TITLE, BODY].map(|field| segment.get_fieldnorms_reader(field));
        let [titles, bodies] = lengths;
        reader.records = reader.facts(chunks, &titles?, &bodies?)?;
        reader.copies = reader.records.iter().filter(|facts| facts.is_copy).count();
        Ok(reader)
    }

    fn facts(
        &self,
        chunks: &Chunks,
        titles: &FieldNormReader,
        bodies: &FieldNormReader,
    ) -> io::Result<Vec<Facts>> {
        let count = bodies.num_docs();
        let mean = self.field(BODY).total_num_tokens().max(1) as f32 / count as f32;
        let facts = |record| Facts {
            page: record as usize,
            title_words: titles.fieldnorm(record).max(1) as f32,
            length: bodies.fieldnorm(record) as f32 / mean,
            ..Facts::default()
        };
        let mut records: Vec<_> = (0..count).map(facts).collect();
        let flagged = |flag| {
            let found = self.occurrences(FLAGS, flag)?;
            io::Result::Ok(found.into_iter().map(|(record, _)| record as usize))
        };
        for record in flagged(IS_SECTION)? {
            records[record].page = records[record.saturating_sub(1)].page;
        }
        for record in flagged(IS_COPY)? {
            records[record].is_copy = true;
        }
        for record in flagged(HAS_FIELDS)? {
            records[record].has_fields = true;
        }
        for (place, language) in chunks.layout.languages.iter().enumerate() {
            for record in flagged(&language.code)? {
                records[record].language = place;
            }
        }
        Ok(records)
    }

    fn field(&self, field: Field) -> &InvertedIndexReader {
        &self.fields[field.field_id() as usize]
    }

    /// Where a term, or a phrase of terms, occurs in each of the fields that are searched.
    pub fn find(&self, phrase: &str) -> io::Result<Vec<Occurrences>> {
        all(SEARCHED.map(|field| match phrase.contains(' ') {
            true => self.phrase_occurrences(field, phrase),
            false => self.occurrences(field, phrase),
        }))
    }

    fn occurrences(&self, field: Field, term: &str) -> io::Result<Occurrences> {
        let term = Term::from_field_text(field, term);
        let postings = self
            .field(field)
            .read_block_postings(&term, IndexRecordOption::WithFreqs)?;
        let Some(mut block) = postings else {
            return Ok(Vec::new());
        };
        let mut found = Vec::with_capacity(block.doc_freq() as usize);
        while !block.docs().is_empty() {
            let records = block.docs().iter().enumerate();
            found.extend(records.map(|(at, record)| (*record, block.freq(at))));
            block.advance();
        }
        Ok(found)
    }

    /// tantivy's phrase query gives a finished score, and ranking needs the count.
    fn phrase_occurrences(&self, field: Field, phrase: &str) -> io::Result<Occurrences> {
        let index = self.field(field);
        let terms = all(phrase.split(' ').map(|term| index.terms().get(term)))?;
        let Some(terms) = terms.into_iter().collect::<Option<Vec<_>>>() else {
            return Ok(Vec::new());
        };
        let detail = IndexRecordOption::WithFreqsAndPositions;
        let mut terms = all(terms
            .iter()
            .map(|term| index.read_postings_from_terminfo(term, detail)))?;
        let (mut found, mut starts, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let record = terms.iter().map(DocSet::doc).max().unwrap_or(TERMINATED);
            if record == TERMINATED {
                return Ok(found);
            }
            if terms.iter_mut().all(|term| term.seek(record) == record) {
                terms[0].positions(&mut starts);
                for (offset, term) in (1..).zip(&mut terms[1..]) {
                    term.positions(&mut positions);
                    starts.retain(|start| positions.binary_search(&(start + offset)).is_ok());
                }
                found.extend((!starts.is_empty()).then_some((record, starts.len() as u32)));
                terms[0].advance();
            }
        }
    }

    pub fn has(&self, term: &str) -> io::Result<bool> {
        let found = all(SEARCHED.map(|field| self.field(field).terms().term_ord(term)))?;
        Ok(found.iter().any(Option::is_some))
    }

    /// The terms of titles and text that begin with `start` and that `fits`, the commonest first.
    pub fn terms(&self, start: &str, fits: &dyn Fn(&str) -> bool) -> io::Result<Vec<String>> {
        let mut found: Vec<(u32, String)> = Vec::new();
        for field in [BODY, TITLE] {
            let mut stream = self.field(field).terms().range().ge(start).into_stream()?;
            while stream.advance() && stream.key().starts_with(start.as_bytes()) {
                let term = String::from_utf8_lossy(stream.key());
                if fits(&term) && found.iter().all(|(_, known)| *known != term) {
                    let records = stream.value().doc_freq;
                    let place = found.partition_point(|(more, _)| *more >= records);
                    found.insert(place, (records, term.into_owned()));
                    found.truncate(MAX_TERMS);
                }
            }
        }
        Ok(found.into_iter().map(|(_, term)| term).collect())
    }

    pub fn text(&self, record: u32) -> tantivy::Result<String> {
        let document: TantivyDocument = self.store.get(record)?;
        let text = document.get_first(STORED).and_then(|value| value.as_str());
        Ok(text.unwrap_or_default().to_owned())
    }
}

/// Tries every read before it fails, so that their missing chunks are all named in one go.
pub fn all<T, E>(reads: impl IntoIterator<Item = Result<T, E>>) -> Result<Vec<T>, E> {
    let reads: Vec<_> = reads.into_iter().collect();
    reads.into_iter().collect()
}
