//! The second layer: questions, body text and phrases, in tantivy.
//!
//! The index is one run of bytes cut into chunks. Reads are synchronous, so a search that meets an absent
//! chunk fails and names it; the caller fetches the chunk and searches again.

mod analysis;
mod chunks;
mod common_words;
#[cfg(not(target_arch = "wasm32"))]
mod english;
mod question;
mod rank;
mod reader;
mod relatives;
mod search;
mod sentence;
#[cfg(not(target_arch = "wasm32"))]
mod thesaurus;
#[cfg(not(target_arch = "wasm32"))]
mod write;

use serde::{Deserialize, Serialize};
use tantivy::schema::Field;

pub use search::{Passage, Passages, SearchError, TextIndex};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    english::NOTICE,
    thesaurus::Glossary,
    write::{Document, write_index},
};

pub const CHUNK_SIZE: usize = 16 * 1024;

const TITLE: Field = Field::from_field_id(0);
const CONTEXT: Field = Field::from_field_id(1);
const KIND: Field = Field::from_field_id(2);
const BODY: Field = Field::from_field_id(3);
/// Holds a record's language, and those of the flags below that apply.
const FLAGS: Field = Field::from_field_id(4);
const STORED: Field = Field::from_field_id(5);

const IS_SECTION: &str = "#section";
/// An earlier record has the same text, as the variants of one item do.
const IS_COPY: &str = "#copy";
const HAS_FIELDS: &str = "#fields";

/// Where tantivy's files lie among the chunks.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Layout {
    /// tantivy's `meta.json`.
    pub meta: String,
    /// The extension, start and length of each file of the one segment.
    pub files: Vec<(String, usize, usize)>,
    /// The chunks that every search reads, to be fetched together.
    pub opening: Vec<usize>,
    pub languages: Vec<Language>,
}

/// The books of one language are searched together.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Language {
    /// Without a region: `pt`, not `pt-br`.
    pub code: String,
    /// The first term, the start among the chunks and the length of each block of its relatives.
    pub relatives: Vec<(String, usize, usize)>,
}
