//! Finds and parses `site.toml` and each `book.toml`.

use std::collections::BTreeMap;

use crate::diagnostic::{Code, FileId, Problems, Span};
use crate::parse::{self, Data};
use crate::source::{Area, STAMPS, Sources, is_outside, path};

/// The parsed settings files.
pub struct SettingsFiles {
    pub site: Data,
    /// Each book's folder, with its `book.toml` unless it is a plain folder.
    pub books: BTreeMap<String, Option<Data>>,
    /// The language of each plain folder that shows one. The publishing step finds these.
    pub languages: BTreeMap<String, String>,
    /// The folder of each book that extends another, with that other's.
    pub bases: BTreeMap<String, String>,
}

impl SettingsFiles {
    pub fn is_settings(name: &str) -> bool {
        name == "site.toml" || ["book.toml", STAMPS].contains(&path::split(name).1)
    }

    /// The folder of the book at the bottom of a chain, which may be the book itself.
    pub fn first_base<'a>(&'a self, mut folder: &'a str) -> &'a str {
        while let Some(base) = self.bases.get(folder) {
            folder = base;
        }
        folder
    }

    /// Whether a book is a plain folder, or extends one.
    pub fn infers_kinds(&self, folder: &str) -> bool {
        !matches!(self.books.get(self.first_base(folder)), Some(Some(_)))
    }

    /// Whether a book extends another, or is extended.
    pub fn is_layered(&self, folder: &str) -> bool {
        self.bases
            .iter()
            .any(|(book, base)| book == folder || base == folder)
    }

    /// The folder of the book that holds a content file, and that book's settings.
    pub fn book_of<'a>(&self, name: &'a str) -> (&'a str, Option<&Data>) {
        let top = name.split_once('/').map(|(folder, _)| folder);
        let folder = top
            .filter(|folder| self.books.contains_key(*folder))
            .unwrap_or("");
        (folder, self.books[folder].as_ref())
    }

    pub fn parse(sources: &Sources, problems: &Problems) -> Self {
        let parse = |file: FileId| {
            let text = &sources[file].text;
            parse::toml(text, Span::new(file, 0..text.len()), problems)
        };
        // What a broken settings file would have declared is unknown, so its book is read as a plain folder.
        let parse_settings = |file| {
            let data = parse(file);
            if data.is_none() {
                problems.report(
                    Span::of(file),
                    Code::Setting
                        .with_message("these settings cannot be read")
                        .hint("mend the TOML"),
                );
            }
            data
        };
        let mut books = BTreeMap::from([(String::new(), None)]);
        for (file, source) in sources.of(Area::Content) {
            let (folder, name) = path::split(&source.name);
            if name == "book.toml" && !folder.contains('/') {
                books.insert(folder.to_owned(), parse_settings(file));
            } else if name == "book.toml" {
                let fault = Code::Setting.with_message("a book cannot stand this deep");
                problems.report(
                    Span::of(file),
                    fault.hint("move its folder directly into `content/`"),
                );
            }
        }
        // Beside declared books, each other folder of pages is a plain folder, unless one extends them all.
        let is_extended =
            |folder: &String| matches!(sources.base_of(folder), Some(Ok(base)) if base.is_empty());
        let has_declared = books
            .keys()
            .any(|folder| !folder.is_empty() && !is_outside(folder));
        if has_declared && books[""].is_none() && !books.keys().any(is_extended) {
            let pages = sources
                .of(Area::Content)
                .filter(|(_, file)| !file.text.is_empty());
            for (folder, _) in pages.filter_map(|(_, file)| file.name.split_once('/')) {
                books.entry(folder.to_owned()).or_insert(None);
            }
        }
        for root in &sources.roots()[1..] {
            books
                .entry(root.prefix.trim_end_matches('/').to_owned())
                .or_insert(None);
        }
        let site = sources
            .find(Area::Content, "site.toml")
            .and_then(parse_settings);
        Self {
            site: site.unwrap_or(Data::empty(Span::default())),
            books,
            languages: BTreeMap::new(),
            bases: BTreeMap::new(),
        }
    }
}

/// Whether the files of a book with these settings were written for some other tool.
pub fn is_plain(settings: Option<&Data>) -> bool {
    settings.is_none_or(|settings| settings.get("plain").and_then(Data::boolean) == Some(true))
}
