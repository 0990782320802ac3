//! Step 3: decides what is published, before anything is linked, indexed or copied.
//!
//! Later steps never see a withheld page, passage or field, so no output has to hide one.

mod absent;
mod cascade;
mod dates;
pub mod files;
mod folders;
mod languages;
mod markers;
mod pages;
mod passages;
mod record;
mod secrets;
mod spelling;
mod tools;

use std::collections::{HashMap, HashSet};

pub use absent::Absent;
use pages::Decision;
use passages::Cutter;
use rayon::prelude::*;
pub use record::{Item, Reason, Record, Withheld};
use secrets::BookSecrets;
pub use secrets::SecretField;
use tools::Tools;

use super::declare::files::SettingsFiles;
use super::load::history::Withholding;
use super::load::keys::is_marker;

use super::load::raw::{self, RawDocument};
use crate::diagnostic::{FileId, Span};
use crate::parse::{Data, Dialect, KeyValue, Shape};
use crate::source::hosts::is_for_host;
use crate::source::{Area, Sources, is_outside, path};

/// What the later steps may use.
pub struct Selection<'a> {
    pub documents: Vec<RawDocument<'a>>,
    /// The pages that are withheld from books that extend or are extended. They only show what an override is of.
    pub withheld: Vec<RawDocument<'a>>,
    /// The files that hold no pages, with their URLs. Each is copied only if something uses it.
    pub files: Vec<(FileId, String)>,
    pub absent: Vec<Absent>,
    /// By the folder of each book.
    pub secrets: HashMap<String, BookSecrets>,
    /// The fields whose values must still be taken out of the prose, once that is parsed.
    pub secret_fields: Vec<SecretField>,
}

/// Gives the published documents, and takes what is withheld out of `settings`.
pub fn select<'a>(
    settings: &mut SettingsFiles,
    sources: &'a Sources,
    record: &Record,
) -> Selection<'a> {
    let tools = Tools::find(sources, record.problems);
    let mut absent = Vec::new();
    let readable = exclude_files(settings, sources, &tools, record, &mut absent);
    let (documents, mut files) = raw::read(&readable, settings, sources, record.problems);
    if let (None, Some(title)) = (settings.site.get("title"), tools.site_title())
        && let Shape::Table(entries) = &mut settings.site.shape
    {
        entries.push(KeyValue::new("title", title.span, title.clone()));
    }
    let books = take_settings(settings, record);
    let decisions = pages::decide(&documents, &books, &tools);
    let (mut documents, mut withheld) = exclude_pages(documents, decisions, record, &mut absent);
    settings.languages = languages::find(settings, &documents, &tools);
    documents.par_iter_mut().for_each(|document| {
        tools.describe(document);
        let dialect = document.dialect;
        cut(document, &books[document.book], Cutter { dialect, record });
    });
    if !record.keeps_secrets {
        absent.extend(books.iter().map(|(folder, book)| Absent {
            book: folder.clone(),
            file: None,
            names: book.kinds.clone(),
            is_removed: false,
        }));
        let is_secret =
            |file: &mut FileId| books[settings.book_of(&sources[*file].name).0].is_secret;
        for file in files.extract_if(.., is_secret) {
            record.withhold(Item::File, Span::of(file), Reason::Secret);
        }
    }
    remove_books(settings, &books, &documents, record);
    withheld
        .retain(|page| settings.is_layered(page.book) && settings.books.contains_key(page.book));
    let with_url = |file: FileId| (file, sources[file].name.clone());
    let secret_fields = books.values().flat_map(|book| book.fields.clone());
    Selection {
        secret_fields: secret_fields.filter(|_| !record.keeps_secrets).collect(),
        documents,
        withheld,
        files: files.into_iter().map(with_url).collect(),
        absent,
        secrets: books,
    }
}

/// Gives the pages that this edition has, and those that it lacks.
fn exclude_pages<'a>(
    documents: Vec<RawDocument<'a>>,
    decisions: Vec<Decision>,
    record: &Record,
    absent: &mut Vec<Absent>,
) -> (Vec<RawDocument<'a>>, Vec<RawDocument<'a>>) {
    let (mut published, mut withheld) = (Vec::new(), Vec::new());
    for (mut document, decision) in documents.into_iter().zip(decisions) {
        if let Some(verdict) = decision.withheld.as_ref().or(decision.secret.as_ref()) {
            verdict.warn(record.problems);
            if verdict.reason != Reason::Secret || !record.keeps_secrets {
                record.withhold(Item::Page, document.span, verdict.reason);
                absent.push(Absent::of(&document));
                document.withheld = Some(match decision.withheld {
                    Some(_) => Withholding::Draft,
                    None => Withholding::Secret,
                });
                withheld.push(document);
                continue;
            }
        }
        document.is_secret = decision.secret.is_some();
        published.push(document);
    }
    (published, withheld)
}

/// Sets aside the files that their own tool never reads, and gives the rest.
fn exclude_files(
    settings: &SettingsFiles,
    sources: &Sources,
    tools: &Tools,
    record: &Record,
    absent: &mut Vec<Absent>,
) -> Vec<FileId> {
    let content: Vec<_> = sources
        .with_refused(Area::Content)
        .filter(|(_, file)| !SettingsFiles::is_settings(&file.name))
        .collect();
    let rules: Vec<_> = content
        .par_iter()
        .map(|(_, file)| tools.excludes(&file.name))
        .collect();
    let mut readable = Vec::new();
    for ((id, file), rule) in content.into_iter().zip(rules) {
        if let Some(rule) = rule
            && !is_for_host(&file.name)
        {
            let (item, name) = if path::is_markdown(&file.name) {
                (Item::Page, path::without_extension(&file.name))
            } else {
                (Item::File, file.name.as_str())
            };
            record.withhold(item, Span::of(id), Reason::Tool(rule));
            absent.push(Absent {
                book: settings.book_of(&file.name).0.to_owned(),
                file: Some(file.name.clone()),
                names: vec![path::split(name).1.to_owned()],
                is_removed: false,
            });
        } else if !file.is_refused() {
            readable.push(id);
        }
    }
    readable
}

/// Removes comments and secrets from the settings, and gives each book's secrets by its folder.
fn take_settings(settings: &mut SettingsFiles, record: &Record) -> HashMap<String, BookSecrets> {
    let cutter = Cutter {
        dialect: Dialect::default(),
        record,
    };
    cutter.cut_data(&mut settings.site);
    let mut books = HashMap::new();
    for (folder, data) in &mut settings.books {
        let mut secrets = BookSecrets::default();
        if let Some(data) = data {
            secrets = BookSecrets::take(folder, data, record);
            cutter.cut_data(data);
        }
        books.insert(folder.clone(), secrets);
    }
    books
}

/// Removes the secret fields, the markers and the withheld passages of a published page.
fn cut(document: &mut RawDocument, book: &BookSecrets, cutter: Cutter) {
    if !cutter.record.keeps_secrets {
        book.remove_fields(&document.names, &mut document.data);
        let keys = book.fields.iter().flat_map(|field| field.keys.clone());
        document.secret_keys = keys.collect();
    }
    if let Some(Data {
        shape: Shape::Table(entries),
        ..
    }) = &mut document.data
    {
        // `secret: he is a spy` is more than a switch, and the GM's edition shows it.
        let is_field = |entry: &KeyValue| {
            book.field_names.contains(&entry.key)
                || (entry.key == "secret"
                    && !book.is_declared
                    && entry.data.flattened().contains(' '))
        };
        entries.retain(|entry| !is_marker(&entry.key) || is_field(entry));
    }
    if let Some(data) = &mut document.data {
        cutter.cut_data(data);
    }
    if path::extension(document.name) == "toml" {
        cutter.for_values().cut_markdown(&mut document.body);
    } else {
        cutter.cut_markdown(&mut document.body);
    }
}

/// A secret book leaves the shelf, and so does a plain folder with no page left.
fn remove_books(
    settings: &mut SettingsFiles,
    books: &HashMap<String, BookSecrets>,
    published: &[RawDocument],
    record: &Record,
) {
    let filled: HashSet<_> = published.iter().map(|document| document.book).collect();
    for (folder, data) in &mut settings.books {
        if let Some(secret) = data.take_if(|_| books[folder].is_secret && !record.keeps_secrets) {
            record.withhold(Item::Book, secret.span, Reason::Secret);
        }
    }
    settings.books.retain(|folder, data| {
        let is_plain_base = is_outside(folder) && !books[folder].is_declared;
        folder.is_empty() || data.is_some() || is_plain_base || filled.contains(folder.as_str())
    });
}
