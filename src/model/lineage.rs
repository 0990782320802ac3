//! How a book or a page stands to the one that it extends.

use super::ids::{BookId, PageId};
use super::text::Anchor;

#[derive(Debug, Clone, Default)]
pub struct Lineage {
    /// The nearest book of the site that this one extends.
    pub base: Option<BookId>,
    /// For a translation, the folder of the book in the first language.
    pub original: Option<String>,
    /// A translation has those of the book that it translates.
    pub changes: Option<Changes>,
    /// The titles of the pages that it or any of its bases removes.
    pub removed: Vec<String>,
    /// The settings that they remove, as paths of keys.
    pub removed_settings: Vec<Vec<String>>,
}

/// How a book differs from its base, besides in the pages that it has.
#[derive(Debug, Clone)]
pub struct Changes {
    pub base_title: String,
    /// The page that shows every difference.
    pub page: PageId,
    pub removed: Vec<String>,
    pub settings: Vec<SettingChange>,
}

/// A difference in a kind, reading, roller or sheet, under a title such as `Rollers › Attack`.
#[derive(Debug, Clone)]
pub enum SettingChange {
    Added(String),
    Removed(String),
    Changed {
        title: String,
        key: String,
        before: Vec<String>,
        after: Vec<String>,
    },
}

#[derive(Debug, Clone, Default)]
pub struct Provenance {
    pub change: Option<Change>,
    /// Its title in the first book that has it, if it now has another. Links and expressions may use that one.
    pub original_title: Option<String>,
    /// The base's words for each key that is translated. A table may still choose entries by them.
    pub original_values: Vec<(String, String)>,
    /// The language of a text that a translation has not translated.
    pub untranslated: Option<String>,
    /// The anchors of the base's text that the new text lacks.
    pub lost_anchors: Vec<Anchor>,
}

#[derive(Debug, Clone)]
pub enum Change {
    Added,
    /// Holds the keys that have new values.
    Changed(Vec<String>),
}
