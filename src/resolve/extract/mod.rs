//! Step 4: finds the entries that a book keeps in its prose, and reads their fields from it.
//!
//! A survey lists the labels of every file and section. `inferred` or `declared` then makes a plan for each
//! kind, and one reader carries out both sorts of plan.

mod columns;
mod cut;
mod declared;
mod fields;
mod grouping;
mod guess;
mod inferred;
mod kind;
mod labels;
mod line;
mod merge;
mod naming;
mod opening;
mod plan;
mod read;
mod runs;
mod share;
mod statements;
mod survey;
mod tables;
mod types;
mod units;
mod values;

use std::collections::BTreeMap;
use std::ops::Range;

pub use declared::covers;
pub use inferred::TOP_KIND;
pub use types::infer_type;

use super::load::documents::Document;
use super::publish::SecretField;
use crate::diagnostic::Problems;
use crate::model::{BookId, Catalog, KindId, slug};
use cut::Cut;
use kind::Entry;
use opening::Pattern;
use plan::{Plan, Taken};
use statements::{Reader, Task};
use survey::{Member, Survey};

/// Gives the documents with their kinds, and one more for each entry in a chapter.
pub fn extract(
    documents: Vec<Document>,
    catalog: &mut Catalog,
    secrets: &[SecretField],
    problems: &Problems,
) -> Vec<Document> {
    let mut books: BTreeMap<BookId, Vec<Document>> = (0..catalog.books.len())
        .map(|book| (BookId(book), Vec::new()))
        .collect();
    for document in documents {
        books.entry(document.book).or_default().push(document);
    }
    for (book, documents) in &mut books {
        // An extension is read when it is merged, since its base's kinds say how.
        if !catalog[*book].is_extension {
            from_book(documents, *book, catalog, secrets, problems);
        }
    }
    books.into_values().flatten().collect()
}

/// The same for documents of one book.
pub fn from_book(
    documents: &mut Vec<Document>,
    book: BookId,
    catalog: &mut Catalog,
    secrets: &[SecretField],
    problems: &Problems,
) {
    if catalog[book].infers_kinds
        || catalog
            .kinds_of(book)
            .any(|(_, kind)| kind.origin.is_some())
    {
        let secrets: Vec<_> = secrets
            .iter()
            .filter(|field| catalog.book_of(&field.book) == book)
            .collect();
        remove_secrets(documents, &secrets);
        let entries = read_book(documents, book, catalog, &secrets, problems);
        store(documents, entries);
    }
}

/// Reads each document as one entry of a kind whose fields are known.
pub fn as_entries(
    documents: &mut Vec<Document>,
    id: KindId,
    catalog: &mut Catalog,
    secrets: &[SecretField],
    problems: &Problems,
) {
    let kind = &catalog[id];
    let secrets = secrets
        .iter()
        .filter(|field| field.kind == slug::url_name(&kind.id));
    let secrets: Vec<_> = secrets.flat_map(|field| field.keys.clone()).collect();
    for document in documents.iter_mut().filter(|_| !secrets.is_empty()) {
        if let Some(public) = Reader::new(Task::Remove(&secrets)).read(&document.body) {
            document.body = public;
        }
    }
    let (survey, openings) = (
        Survey::new(documents),
        kind.origin.iter().flat_map(|origin| &origin.opening),
    );
    let plan = Plan {
        kind: id,
        members: (0..documents.len()).map(Member::file).collect(),
        labels: plan::labels(&survey, &[], &kind.fields),
        patterns: openings
            .filter_map(|(typed, _)| Pattern::parse(typed).ok())
            .collect(),
        list_name: None,
    };
    let entries = kind::read(&plan, &survey, catalog, &secrets, problems);
    drop(survey);
    store(documents, entries);
    // A value in front matter may be typed as the text would give it.
    for document in documents {
        for field in catalog[id].fields.iter().filter(|field| field.many) {
            let value = document
                .data
                .as_mut()
                .and_then(|data| data.get_mut(&field.name));
            if let Some(value) = value.filter(|value| value.text().is_some()) {
                values::fit(value, field);
            }
        }
    }
}

/// Makes a document of each section, which is given by its title and its blocks.
pub fn cut_sections(
    chapter: &mut Document,
    sections: Vec<(String, Range<usize>)>,
) -> Vec<Document> {
    let cut = |(title, blocks)| Cut {
        title,
        blocks,
        body: None,
        list_name: None,
    };
    cut::out_of(chapter, sections.into_iter().map(cut).collect())
}

fn remove_secrets(documents: &mut [Document], secrets: &[&SecretField]) {
    for field in secrets {
        let holds_it = |document: &&mut Document| {
            field
                .from
                .iter()
                .any(|from| declared::covers(from, document))
        };
        for document in documents.iter_mut().filter(holds_it) {
            if let Some(public) = Reader::new(Task::Remove(&field.keys)).read(&document.body) {
                document.body = public;
            }
        }
    }
}

fn read_book(
    documents: &[Document],
    book: BookId,
    catalog: &mut Catalog,
    secrets: &[&SecretField],
    problems: &Problems,
) -> Vec<Entry> {
    let survey = Survey::new(documents);
    let mut taken = Taken::default();
    let mut plans = declared::plans(&survey, book, catalog, &mut taken, problems);
    if catalog[book].infers_kinds {
        plans.extend(inferred::plans(&survey, book, catalog, taken));
    }
    let secrets: Vec<_> = secrets
        .iter()
        .flat_map(|field| field.keys.clone())
        .collect();
    let read = |plan| kind::read(plan, &survey, catalog, &secrets, problems);
    plans.iter().flat_map(read).collect()
}

/// Gives each entry's values to its document, which is made here for an entry in a chapter.
fn store(documents: &mut Vec<Document>, mut entries: Vec<Entry>) {
    entries.sort_by_key(|entry| entry.member);
    let mut made = Vec::new();
    for entries in entries.chunk_by_mut(|a, b| a.member.document == b.member.document) {
        let document = &mut documents[entries[0].member.document];
        let (file, sections) = entries.split_at_mut(usize::from(entries[0].member.is_file()));
        let cuts = sections.iter_mut().map(|entry| Cut {
            title: std::mem::take(&mut entry.title),
            blocks: entry.blocks.clone(),
            body: entry.body.take(),
            list_name: entry.list_name.clone(),
        });
        let mut cuts: Vec<_> = cuts.collect();
        // A file's own changes all come before its first entry, so the blocks after them move by the same count.
        let before = document.body.len();
        if let [file] = file {
            let is_early = |cut: &Cut| cut.blocks.start < file.changed_until;
            if let Some(body) = file.body.take().filter(|_| !cuts.iter().any(is_early)) {
                document.body = body;
            }
            file.fill(document);
        }
        for cut in &mut cuts {
            let moved = |at: usize| at + document.body.len() - before;
            cut.blocks = moved(cut.blocks.start)..moved(cut.blocks.end);
        }
        if !cuts.is_empty() {
            for (entry, mut new) in sections.iter_mut().zip(cut::out_of(document, cuts)) {
                entry.fill(&mut new);
                made.push(new);
            }
        }
    }
    documents.extend(made);
}
