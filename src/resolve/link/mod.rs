//! Step 7: resolves everything that names something else.
//!
//! Rollers and sheets are declared in `book.toml`, but are read here because they name pages.

mod anchors;
mod changes;
mod check_die;
mod dice_columns;
mod embeds;
pub mod expressions;
mod faults;
mod field_index;
mod field_text;
mod folded_tables;
mod glossary;
mod links;
pub mod lookup;
mod namesakes;
mod objects;
mod paths;
mod pictures;
mod prose;
mod queries;
mod roll_tables;
mod rollers;
mod selection;
mod sheets;
mod sideways_tables;
pub mod summaries;
mod term_links;
mod terms;
mod values;

use std::sync::Arc;

use expressions::Evaluator;
use lookup::NameIndex;
use rayon::prelude::*;
use terms::Terms;

use super::declare::declarations::Declarations;
use super::load::documents::Document;
use super::publish::Absent;
use crate::diagnostic::Problems;
use crate::engine::sheet::Sheet;
use crate::model::{BookId, Catalog, Library, PageId, Text};

/// Resolves fields and rollers first, and then the prose, whose expressions read them.
pub fn link(
    mut catalog: Catalog,
    mut contents: Vec<Option<Document>>,
    declarations: &[Declarations],
    absent: &[Absent],
    problems: &Problems,
) -> (Library, Evaluator) {
    check_die::infer(&mut catalog, &contents);
    let lookup = NameIndex::new(&catalog, &contents, absent);
    let take_versions =
        |document: &mut Option<Document>| document.as_mut()?.history.versions.take();
    let versions: Vec<_> = contents.iter_mut().map(take_versions).collect();
    let texts = values::fill(&mut catalog, contents, declarations, &lookup, problems);
    for (book, declared) in (0..).map(BookId).zip(declarations) {
        let read = |entry| rollers::read(entry, book, &catalog, &lookup, problems);
        catalog.books[book.0].rollers = declared.rollers.iter().map(read).collect();
    }
    let catalog = Arc::new(catalog);
    let evaluator = Evaluator::new(catalog.clone(), lookup);
    let mut texts = resolve_prose(texts, &evaluator, problems);
    let writer = changes::Writer {
        evaluator: &evaluator,
        declarations,
        versions: &versions,
    };
    for (id, book) in (0..).map(BookId).zip(&catalog.books) {
        if let Some(changes) = &book.lineage.changes {
            texts[changes.page.0].body = writer.body(id, changes);
            for page in catalog.pages_of(id) {
                writer.mark(page, &mut texts[page.0].body);
            }
        }
    }
    (
        Library {
            catalog,
            texts,
            sheets: Vec::new(),
            copied: Vec::new(),
            respelt: Default::default(),
        },
        evaluator,
    )
}

fn resolve_prose(texts: Vec<Text>, evaluator: &Evaluator, problems: &Problems) -> Vec<Text> {
    let terms = Terms::of_books(evaluator.catalog());
    let resolve = |(page, text)| {
        let page = PageId(page);
        let (mut text, mut mentioned) = prose::resolve(page, text, evaluator, problems);
        let book = evaluator.catalog()[page].book;
        mentioned.extend(term_links::link(page, &mut text, &terms[book.0]));
        mentioned.sort_unstable();
        mentioned.dedup();
        (text, mentioned)
    };
    let (mut texts, mentioned): (Vec<_>, Vec<_>) =
        texts.into_par_iter().enumerate().map(resolve).unzip();
    for (from, targets) in (0..).map(PageId).zip(mentioned) {
        for target in targets {
            texts[target.0].mentions.push(from);
        }
    }
    texts
}

/// The character sheet of each book, if it has one. A sheet holds the summaries of entries, so it is read last.
pub fn sheets(
    library: &Library,
    declarations: &[Declarations],
    evaluator: &Evaluator,
    problems: &Problems,
) -> Vec<Option<Sheet>> {
    let lookup = evaluator.lookup();
    let read = |(book, declared): (usize, &Declarations)| {
        Some(sheets::read(
            declared.sheet?,
            BookId(book),
            library,
            lookup,
            problems,
        ))
    };
    declarations.par_iter().enumerate().map(read).collect()
}
