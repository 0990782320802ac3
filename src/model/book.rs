//! What `site.toml` and `book.toml` declare.

use super::ids::PageId;
use super::lineage::Lineage;
use super::{Check, Hosting, Locale, Roller, Theme};
use crate::diagnostic::{Code, Fault, Severity, SeverityPolicy, Span};
use crate::engine::dice::{Conventions, Ranges};
use crate::messages::Catalogue;

#[derive(Debug, Default)]
pub struct Site {
    pub title: String,
    pub description: String,
    /// The site's public address, with a final slash.
    pub base_url: Option<String>,
    pub hosting: Hosting,
    /// The language of the shelf, and of each book that has none of its own.
    pub language: Option<String>,
    pub trust_html: bool,
    /// Whether this is the GM's edition.
    pub shows_secrets: bool,
    /// The files to copy although no page uses them, from `site.toml` and every `book.toml`.
    pub publish: Vec<(globset::GlobMatcher, Span)>,
    pub synonyms: Vec<Vec<String>>,
    pub skin: String,
    pub theme: Theme,
    pub checks: Checks,
}

impl Site {
    /// The base URL, if it names a host and not only a path.
    pub fn public_url(&self) -> Option<&str> {
        self.base_url.as_deref().filter(|url| url.contains("://"))
    }

    /// The path at which the site is served, such as `/rules/`.
    pub fn base_path(&self) -> &str {
        let url = self.base_url.as_deref().unwrap_or("/");
        let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
        after_scheme
            .find('/')
            .map_or("/", |slash| &after_scheme[slash..])
    }
}

#[derive(Debug, Default)]
pub struct Book {
    pub id: String,
    /// Its source folder: empty, or a name and a slash.
    pub folder: String,
    pub cover: PageId,
    pub lineage: Lineage,
    /// It has a `book.toml`, so its faults are errors.
    pub is_declared: bool,
    /// Its files were written for some other tool: it has no `book.toml`, or that says `plain = true`.
    pub is_plain: bool,
    /// A plain folder, or a book that extends one.
    pub infers_kinds: bool,
    pub is_extension: bool,
    pub title: String,
    pub subtitle: String,
    pub description: String,
    pub credit: String,
    pub licence: String,
    /// A code in lower case, such as `pt-br`.
    pub language: String,
    pub locale: Locale,
    pub smart_quotes: bool,
    pub theme: Theme,
    pub checks: Checks,
    pub conventions: Conventions,
    /// What its bare bonuses roll. Until the book is linked, an empty die is one that is still to be inferred.
    pub check: Option<Check>,
    /// Whether its terms link to their pages at first mention.
    pub links_terms: bool,
    /// How each of `conventions.readings` is shown, in the same order.
    pub readings: Vec<ReadingTable>,
    pub rollers: Vec<Roller>,
    /// Sets of words that a search treats as one, with those of `site.toml`.
    pub synonyms: Vec<Vec<String>>,
}

impl Book {
    /// The words that its readers see.
    pub fn messages(&self) -> &'static Catalogue {
        self.locale.messages
    }
}

/// How a reading is shown.
#[derive(Debug)]
pub struct ReadingTable {
    pub name: String,
    pub title: String,
    /// The heading of the column that holds the rolled numbers.
    pub label: Option<String>,
    pub unit: String,
    pub signed: bool,
    pub rows: Vec<(Ranges, i64)>,
}

/// Severities set by `[checks]`, where `None` is off. Later ones win.
#[derive(Debug, Default, Clone)]
pub struct Checks(pub Vec<(Code, Option<Severity>)>);

impl Book {
    /// The fault for using a roller or kind that the book removes, which its base's text cannot help doing.
    pub fn removal(&self, table: &str, name: &str) -> Option<Fault> {
        let path = [table.to_owned(), super::slug::identifier(name)];
        let is_removed = self.lineage.removed_settings.iter().any(|own| *own == path);
        is_removed
            .then(|| Code::RemovedLink.with_message(format!("“{}” removes `{name}`", self.title)))
    }

    pub fn severity(&self, code: Code) -> Option<Severity> {
        let set = self
            .checks
            .0
            .iter()
            .rfind(|(set, _)| *set == code)
            .map(|(_, severity)| *severity);
        set.unwrap_or(match code.policy() {
            SeverityPolicy::Off => None,
            SeverityPolicy::Warning => Some(Severity::Warning),
            SeverityPolicy::Content if !self.is_declared => Some(Severity::Warning),
            SeverityPolicy::Content | SeverityPolicy::Fatal => Some(Severity::Error),
        })
    }
}
