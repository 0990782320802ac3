//! A page of the site, and a file that is copied beside the pages.

use super::fields::Values;
use super::ids::{BookId, EntryKey, KindId, PageId};
use super::lineage::Provenance;
use super::text::Anchor;
use crate::diagnostic::{Fault, FileId, Span};

/// A cover, chapter, folder or entry.
#[derive(Debug)]
pub struct Page {
    pub book: BookId,
    pub parent: Option<PageId>,
    pub children: Vec<PageId>,
    /// The kind that this is an entry of.
    pub kind: Option<KindId>,
    /// The lasting key of an entry. Other pages have none.
    pub key: Option<EntryKey>,
    /// The chapter that this entry is written in, and which shows it too.
    pub chapter: Option<PageId>,
    /// The fields that its text shows, which its stat block therefore omits.
    pub stated: Vec<String>,
    pub title: String,
    /// The URL, relative to the site's root. It ends in a slash, unless it is the root.
    pub url: String,
    pub description: String,
    pub aliases: Vec<String>,
    pub tags: Vec<String>,
    pub fields: Values,
    pub anchors: Vec<Anchor>,
    /// The source path without its extension. The page's links are relative to it.
    pub path: String,
    /// Where its title is written. A folder with no page of its own has none.
    pub span: Option<Span>,
    /// Only the GM's edition has such a page.
    pub is_secret: bool,
    pub provenance: Provenance,
}

impl Page {
    /// Its title in the first book that has it, which is the one that expressions see.
    pub fn first_title(&self) -> &str {
        self.provenance
            .original_title
            .as_ref()
            .unwrap_or(&self.title)
    }

    pub fn slug(&self) -> &str {
        crate::source::path::split(self.url.trim_end_matches('/')).1
    }
}

/// A file that is copied to the site if something uses it.
#[derive(Debug)]
pub struct Asset {
    pub file: FileId,
    /// As its source spells it. `Library::asset_url` gives the one that is published.
    pub url: String,
    /// What to copy, or why the file cannot be copied. The fault is reported only if the file is used.
    pub contents: Result<Contents, Fault>,
}

#[derive(Debug)]
pub enum Contents {
    /// The file as it is.
    Source,
    /// A drawing without its scripts.
    Cleaned(Vec<u8>),
}

impl Asset {
    pub fn refusal(&self) -> Option<&Fault> {
        self.contents.as_ref().err()
    }
}
