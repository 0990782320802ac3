//! The labels by which a booklet's references find their page numbers.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Serialize, Serializer};

use crate::model::PageId;

/// About two pages of text, in bytes. Within it, a reader needs a page number only once.
const NEARBY: usize = 3000;
/// The index gives a term at most this many of the pages that link to it.
const MAX_MENTIONS: usize = 5;

#[derive(Default)]
pub struct Labels {
    /// The labels given so far. A place that is printed twice is found where it came first.
    given: Rc<RefCell<HashSet<String>>>,
    /// The bytes of text so far.
    written: usize,
    /// For each label, what `written` was when its place was last printed or its page number given.
    last_seen: HashMap<String, usize>,
    /// For each label, the first pages of the source that link to it.
    mentioned_by: HashMap<String, Vec<PageId>>,
}

fn label(page: PageId, anchor: &str) -> String {
    format!("{}#{anchor}", page.0)
}

fn mention_label(target: &str, by: PageId) -> String {
    format!("{}>{target}", by.0)
}

impl Labels {
    pub fn advance(&mut self, bytes: usize) {
        self.written += bytes;
    }

    /// A reader may open the book at any chapter, so each one gives its page numbers afresh.
    pub fn start_chapter(&mut self) {
        self.advance(NEARBY);
    }

    /// Notes that the reader is at this place.
    pub fn visit(&mut self, page: PageId, anchor: &str) {
        self.last_seen.insert(label(page, anchor), self.written);
    }

    /// The label for a place that is being printed, unless it has been printed before.
    pub fn place(&mut self, page: PageId, anchor: &str) -> Option<String> {
        self.visit(page, anchor);
        let label = label(page, anchor);
        self.given
            .borrow_mut()
            .insert(label.clone())
            .then_some(label)
    }

    /// Whether a link to this place should give its page number now.
    pub fn cite(&mut self, page: PageId, anchor: &str) -> bool {
        let last_seen = self.last_seen.get(&label(page, anchor));
        let is_due = last_seen.is_none_or(|seen| self.written - seen >= NEARBY);
        if is_due {
            self.visit(page, anchor);
        }
        is_due
    }

    /// The label for a link from the page `by`, if the index should point to it.
    pub fn mention(&mut self, page: PageId, anchor: &str, by: PageId) -> Option<String> {
        let target = label(page, anchor);
        let pages = self.mentioned_by.entry(target.clone()).or_default();
        let is_wanted = by != page && pages.len() < MAX_MENTIONS && !pages.contains(&by);
        is_wanted.then(|| {
            pages.push(by);
            mention_label(&target, by)
        })
    }

    pub fn mentions(&self, page: PageId, anchor: &str) -> Vec<String> {
        let target = label(page, anchor);
        let pages = self.mentioned_by.get(&target).into_iter().flatten();
        pages.map(|by| mention_label(&target, *by)).collect()
    }

    pub fn is_cited(&self, page: PageId, anchor: &str) -> bool {
        self.mentioned_by.contains_key(&label(page, anchor))
    }

    pub fn reference(&self, page: PageId, anchor: &str) -> Reference {
        Reference {
            given: self.given.clone(),
            page,
            anchor: anchor.to_owned(),
        }
    }
}

/// Becomes a label only when it is serialised, since its place may be printed later in the book.
pub struct Reference {
    given: Rc<RefCell<HashSet<String>>>,
    page: PageId,
    anchor: String,
}

impl Serialize for Reference {
    /// A place that is not printed, such as a roller, is found at the top of its page.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let candidates = [label(self.page, &self.anchor), label(self.page, "")];
        let found = candidates
            .into_iter()
            .find(|label| self.given.borrow().contains(label));
        found.serialize(serializer)
    }
}
