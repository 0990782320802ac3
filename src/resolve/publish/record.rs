//! What was withheld, and why.

use std::collections::HashSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use crate::diagnostic::{FileId, Problems, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Book,
    Kind,
    Field,
    Page,
    Passage,
    File,
}

impl Item {
    pub fn noun(self) -> &'static str {
        match self {
            Item::Book => "book",
            Item::Kind => "kind",
            Item::Field => "field",
            Item::Page => "page",
            Item::Passage => "passage",
            Item::File => "file",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Secret,
    Comment,
    HiddenHtml,
    Footnote,
    /// Holds the setting, such as `draft: true`.
    Marked(&'static str),
    /// Holds the key whose value cannot be read.
    Unreadable(&'static str),
    InDraftSection,
    WithheldByBase,
    NotOptedIn,
    Future,
    Expired,
    /// Holds the rule of the tool that the folder was written for.
    Tool(&'static str),
    Unused,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::Secret => f.write_str("secret"),
            Reason::Comment => f.write_str("a comment"),
            Reason::HiddenHtml => f.write_str("hidden HTML"),
            Reason::Footnote => f.write_str("the footnote of withheld text"),
            Reason::Marked(setting) => write!(f, "marked `{setting}`"),
            Reason::Unreadable(key) => write!(f, "`{key}` cannot be read"),
            Reason::InDraftSection => f.write_str("in a section that is withheld"),
            Reason::WithheldByBase => f.write_str("overrides a page that its base withholds"),
            Reason::NotOptedIn => f.write_str("not marked for publishing, as other notes are"),
            Reason::Future => f.write_str("dated in the future"),
            Reason::Expired => f.write_str("expired"),
            Reason::Tool(rule) => f.write_str(rule),
            Reason::Unused => f.write_str("not used by a published page"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Withheld {
    pub span: Span,
    pub item: Item,
    pub reason: Reason,
}

/// Collects what one edition withholds, from every thread.
pub struct Record<'a> {
    pub keeps_secrets: bool,
    pub problems: &'a Problems,
    withheld: Mutex<Vec<Withheld>>,
}

impl<'a> Record<'a> {
    pub fn new(keeps_secrets: bool, problems: &'a Problems) -> Self {
        Self {
            keeps_secrets,
            problems,
            withheld: Mutex::default(),
        }
    }

    pub fn withhold(&self, item: Item, span: Span, reason: Reason) {
        self.withheld
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(Withheld { span, item, reason });
    }

    /// The files from which a secret passage has been cut.
    pub fn files_with_secrets(&self) -> HashSet<FileId> {
        let withheld = self.withheld.lock().unwrap_or_else(PoisonError::into_inner);
        let secrets = withheld
            .iter()
            .filter(|it| (it.item, it.reason) == (Item::Passage, Reason::Secret));
        secrets.map(|it| it.span.file).collect()
    }

    /// All that was withheld, in the order of the sources.
    pub fn into_list(self) -> Vec<Withheld> {
        let mut withheld = self
            .withheld
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        withheld.sort_unstable();
        withheld.dedup();
        withheld
    }
}
