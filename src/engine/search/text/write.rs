//! Builds the index.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::path::Path;

use tantivy::directory::{Directory, RamDirectory};
use tantivy::schema::{self, Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::store::Compressor;
use tantivy::{Index, IndexSettings, TantivyDocument};

use super::analysis::Vocabulary;
use super::thesaurus::{self, Glossary};
use super::{BODY, CONTEXT, FLAGS, HAS_FIELDS, IS_COPY, IS_SECTION, KIND, STORED, TITLE};
use super::{CHUNK_SIZE, Language, Layout, SearchError, TextIndex};
use crate::engine::words::spans;

/// The text of one record.
#[derive(Debug, Default)]
pub struct Document<'a> {
    pub language: &'a str,
    pub title: String,
    /// Words that find the record but make no snippet, such as its fields and the headings above it.
    pub context: String,
    /// What one of its kind is called, and what several are.
    pub kind: String,
    pub text: String,
    /// Sections follow the opening of their page.
    pub is_section: bool,
    /// Whether its page has fields.
    pub has_fields: bool,
}

/// Indexes the records in order, and gives the bytes to cut into chunks.
pub fn write_index<'a>(
    documents: impl Iterator<Item = Document<'a>>,
    glossaries: &[Glossary],
) -> tantivy::Result<(Layout, Vec<u8>)> {
    // Chunks are compressed whole, and small blocks keep a snippet within one or two of them.
    let settings = IndexSettings {
        docstore_compression: Compressor::None,
        docstore_blocksize: 4096,
        docstore_compress_dedicated_thread: false,
        ..IndexSettings::default()
    };
    let directory = RamDirectory::create();
    let builder = Index::builder().schema(schema()).settings(settings);
    let mut writer = builder.single_segment_index_writer(directory.clone(), 20_000_000)?;
    let mut vocabularies = BTreeMap::new();
    let (hasher, mut texts) = (
        foldhash::quality::FixedState::default(),
        foldhash::HashSet::default(),
    );
    for document in documents {
        let code = without_region(document.language);
        let vocabulary = vocabularies
            .entry(code)
            .or_insert_with(|| Vocabulary::new(code));
        let is_copy = !document.text.is_empty() && !texts.insert(hasher.hash_one(&document.text));
        writer.add_document(analysed(document, is_copy, vocabulary))?;
    }
    let segment = writer.finalize()?.searchable_segment_ids()?[0].uuid_string();

    let mut meta: serde_json::Value =
        serde_json::from_slice(&directory.atomic_read(Path::new("meta.json"))?)?;
    // The segment's id is random, and builds must repeat.
    meta["segments"][0]["segment_id"] = "00000000-0000-0000-0000-000000000000".into();
    let mut layout = Layout {
        meta: meta.to_string(),
        ..Layout::default()
    };
    let mut bytes = join_files(&directory, &segment, &mut layout)?;
    for (code, vocabulary) in vocabularies {
        let own = glossaries
            .iter()
            .filter(|glossary| without_region(glossary.language) == code);
        let relatives = thesaurus::write(code, &vocabulary, own, &mut bytes);
        layout.languages.push(Language {
            code: code.to_owned(),
            relatives,
        });
    }
    layout.opening = opening_chunks(&layout, &bytes);
    Ok((layout, bytes))
}

fn without_region(language: &str) -> &str {
    let mut parts = language.split(|c: char| !c.is_ascii_alphabetic());
    parts.find(|part| !part.is_empty()).unwrap_or("und")
}

fn schema() -> Schema {
    use IndexRecordOption::{Basic, WithFreqsAndPositions};
    let mut schema = Schema::builder();
    for (name, detail, has_length) in [
        ("title", WithFreqsAndPositions, true),
        ("context", WithFreqsAndPositions, false),
        ("kind", WithFreqsAndPositions, false),
        ("body", WithFreqsAndPositions, true),
        ("flags", Basic, false),
    ] {
        // Terms arrive already analysed, because the stemmer differs from book to book.
        let indexing = TextFieldIndexing::default()
            .set_tokenizer("whitespace")
            .set_index_option(detail)
            .set_fieldnorms(has_length);
        schema.add_text_field(name, TextOptions::default().set_indexing_options(indexing));
    }
    schema.add_text_field("stored", schema::STORED);
    schema.build()
}

fn analysed(source: Document, is_copy: bool, vocabulary: &mut Vocabulary) -> TantivyDocument {
    let mut document = TantivyDocument::new();
    for (field, text) in [
        (TITLE, &source.title),
        (CONTEXT, &source.context),
        (KIND, &source.kind),
        (BODY, &source.text),
    ] {
        add_words(&mut document, field, text, vocabulary);
    }
    document.add_text(FLAGS, without_region(source.language));
    for (flag, applies) in [
        (IS_SECTION, source.is_section),
        (IS_COPY, is_copy),
        (HAS_FIELDS, source.has_fields),
    ] {
        if applies {
            document.add_text(FLAGS, flag);
        }
    }
    document.add_text(STORED, source.text);
    document
}

fn add_words(
    document: &mut TantivyDocument,
    field: Field,
    text: &str,
    vocabulary: &mut Vocabulary,
) {
    let mut in_order = String::with_capacity(text.len());
    for span in spans(text) {
        vocabulary.with_terms(&text[span], |terms| {
            in_order.extend([&terms[0], " "]);
            // A second term is a value of its own, so that it neither breaks a phrase nor makes one.
            for term in &terms[1..] {
                document.add_text(field, term);
            }
        });
    }
    document.add_text(field, in_order);
}

/// Puts the files of the segment end to end, and notes in `layout` where each one is.
fn join_files(
    directory: &RamDirectory,
    segment: &str,
    layout: &mut Layout,
) -> tantivy::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for extension in ["store", "fast", "fieldnorm", "term", "idx", "pos"] {
        let file = directory
            .open_read(Path::new(&format!("{segment}.{extension}")))?
            .read_bytes()?;
        layout
            .files
            .push((extension.to_owned(), bytes.len(), file.len()));
        bytes.extend_from_slice(&file);
    }
    Ok(bytes)
}

fn opening_chunks(layout: &Layout, bytes: &[u8]) -> Vec<usize> {
    let (mut index, mut opening) = (TextIndex::new(layout.clone()), Vec::new());
    while let Err(SearchError::MissingChunks(numbers)) = index.search("", &[], 0) {
        for number in numbers {
            index.add_chunk(
                number,
                bytes
                    .chunks(CHUNK_SIZE)
                    .nth(number)
                    .unwrap_or_default()
                    .to_vec(),
            );
            opening.push(number);
        }
    }
    opening
}
