//! Cuts comments, hidden HTML and secrets out of text.
//!
//! They are cut before the text is parsed, because a comment can open in one block and close in another, and
//! because plain-text values have no tree.

mod comments;
mod hidden_html;
mod layout;
mod lines;
mod secrets;

use std::collections::HashSet;

use layout::{Layout, Passage};

use super::{Item, Reason, Record};
use crate::diagnostic::Code;
use crate::parse::{Data, Dialect, Excerpt, Shape};

/// A cut can uncover another, such as a comment after one that held half a code fence.
const MAX_ROUNDS: usize = 20;
/// Stands where an HTML comment was, since one can end a list or a paragraph.
const EMPTY_COMMENT: &str = "<!---->";

#[derive(Clone, Copy)]
pub struct Cutter<'a> {
    pub dialect: Dialect,
    pub record: &'a Record<'a>,
}

impl Cutter<'_> {
    pub fn cut_markdown(&self, excerpt: &mut Excerpt) {
        let mut cut_text = String::new();
        for _ in 0..MAX_ROUNDS {
            let passages = self.next_passages(&excerpt.text, &cut_text);
            if passages.is_empty() {
                return;
            }
            for passage in &passages {
                let span = excerpt.source_of(passage.range.clone());
                self.record.withhold(Item::Passage, span, passage.reason);
                if let Some(warning) = &passage.warning {
                    self.record.problems.report(span, warning.clone());
                }
                cut_text.push_str(&excerpt.text[passage.range.clone()]);
            }
            let ranges: Vec<_> = passages.into_iter().map(|passage| passage.range).collect();
            excerpt.cut(lines::widen(&excerpt.text, &ranges));
        }
        let fault = Code::Limit.with_message(format!(
            "comments uncover one another past the limit of {MAX_ROUNDS} levels"
        ));
        self.record.problems.report(excerpt.source_of(0..0), fault);
        *excerpt = Excerpt::default();
    }

    /// The cutter for the strings of TOML and YAML, which people indent without meaning code.
    pub fn for_values(mut self) -> Self {
        self.dialect.is_value = true;
        self
    }

    /// Cuts every text in `data`. A value or item that is cut away whole becomes absent.
    pub fn cut_data(&self, data: &mut Data) {
        match &mut data.shape {
            Shape::Text(text) => {
                let mut excerpt = Excerpt::new(text.as_str(), data.span);
                self.for_values().cut_markdown(&mut excerpt);
                if excerpt.text.len() < text.len() {
                    let kept = excerpt.text.replace(EMPTY_COMMENT, "").trim().to_owned();
                    data.shape = if kept.is_empty() {
                        Shape::Null
                    } else {
                        Shape::Text(kept)
                    };
                }
            }
            Shape::List(items) => items.retain_mut(|item| {
                let was_null = item.is_null();
                self.cut_data(item);
                was_null || !item.is_null()
            }),
            Shape::Table(entries) => {
                for entry in entries {
                    self.cut_data(&mut entry.data);
                }
            }
            _ => {}
        }
    }

    /// The next passages to cut: comments, or else hidden HTML, secrets or footnotes, in that order. What both
    /// editions lose is cut first, so that their public text is the same.
    fn next_passages(&self, text: &str, cut_text: &str) -> Vec<Passage> {
        let layout = Layout::new(text, self.dialect);
        let mut passages = comments::find(&layout);
        if passages.is_empty() {
            passages = hidden_html::find(&layout);
        }
        if passages.is_empty() && !self.record.keeps_secrets {
            passages = secrets::find(&layout);
        }
        if passages.is_empty() {
            passages = orphaned_footnotes(&layout, cut_text);
        }
        passages
    }
}

/// The footnotes that only cut text referred to.
fn orphaned_footnotes(layout: &Layout, cut_text: &str) -> Vec<Passage> {
    if !cut_text.contains("[^") {
        return Vec::new();
    }
    let marks = cut_text
        .split("[^")
        .skip(1)
        .filter_map(|rest| rest.split_once(']'));
    let cut_names: HashSet<_> = marks.map(|(name, _)| name.to_lowercase()).collect();
    let parts = layout.parts();
    let orphans = parts
        .footnotes
        .iter()
        .filter(|(name, _)| cut_names.contains(name) && !parts.footnote_marks.contains(name));
    orphans
        .map(|(_, range)| Passage::new(range.clone(), Reason::Footnote))
        .collect()
}
