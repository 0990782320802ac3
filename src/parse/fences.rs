//! The fences that are no code: boxes, stat blocks, queries, and what only a plugin can draw.

use super::dialects::{PROSE_FENCE, dataview, obsidian};
use super::forms::Frame;
use super::markdown::Markdown;
use crate::diagnostic::Span;
use crate::model::{Element, Node, Query};

impl Markdown<'_> {
    /// What a fence stands for. `None` if it is code.
    pub(super) fn fence(&self, language: &str, text: &str, span: Span) -> Option<Vec<Node>> {
        let is_left_out = match language {
            PROSE_FENCE => return Some(self.parse(text, span)),
            "statblock" => return Some(vec![self.stat_block(text, span)?]),
            "dataview" => match dataview::listing(text) {
                Some(listing) => {
                    return Some(vec![Element::Query(Box::new(Query::List(listing))).into()]);
                }
                None => true,
            },
            "dataviewjs" => true,
            "mermaid" => !self.expressions,
            _ => match language.strip_prefix("ad-") {
                Some(kind) => return Some(vec![self.admonition(kind, text, span)]),
                None => {
                    self.context.dialect.is_vault && obsidian::PLUGIN_FENCES.contains(&language)
                }
            },
        };
        is_left_out.then(|| {
            self.leave_out(&format!("this `{language}` block"), span);
            Vec::new()
        })
    }

    /// An `ad-note` fence, whose first lines may set its title and make it fold.
    fn admonition(&self, kind: &str, text: &str, span: Span) -> Node {
        let (mut frame, mut start) = (Frame::new(kind, None), 0);
        for line in text.split_inclusive('\n') {
            match line.split_once(':').map(|(key, value)| (key, value.trim())) {
                Some(("title", words)) => frame.title = words.to_owned(),
                Some(("collapse", state)) => {
                    frame.open = (state != "none").then_some(state == "open")
                }
                Some(("icon" | "color", _)) => {}
                _ => break,
            }
            start += line.len();
        }
        self.framed(
            frame,
            self.parse(&text[start..], span.part(start..text.len())),
            span,
        )
    }
}
