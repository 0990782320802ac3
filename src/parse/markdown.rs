//! The Markdown parser's settings, and the steps that every part of it shares.

use super::forms::Context;
use super::{blocks, html};
use crate::diagnostic::{Code, Problems, Span};
use crate::messages::Catalogue;
use crate::model::{Element, Node, Quotes};

/// A parser with one book's settings.
#[derive(Clone, Copy)]
pub struct Markdown<'a> {
    /// Whether `{{ … }}` is an expression. In a plain folder it is text.
    pub expressions: bool,
    pub smart_quotes: bool,
    pub quotes: Option<Quotes>,
    pub trust_html: bool,
    pub messages: &'static Catalogue,
    pub problems: &'a Problems,
    pub context: Context<'a>,
    /// How deep the text already stands, when it comes from a fence.
    pub depth: usize,
}

impl Markdown<'_> {
    /// Sanitises a list of siblings and applies the block extensions, once the last sibling has been read.
    pub(super) fn finish(&self, nodes: Vec<Node>) -> Vec<Node> {
        let mut nodes = self.fill_boxes(nodes);
        if !self.trust_html
            && nodes
                .iter()
                .any(|node| matches!(node.element, Element::Raw(_)))
        {
            nodes = html::sanitise(nodes, self.problems);
        }
        nodes = blocks::tidy(nodes, self.messages);
        nodes.shrink_to_fit();
        nodes
    }

    pub(super) fn leave_out(&self, what: &str, span: Span) {
        let message = format!("{what} cannot be shown, so it is left out");
        self.problems
            .report(span, Code::LeftOut.with_message(message));
    }

    /// Markdown that stands inside a line.
    pub(super) fn inline(&self, text: &str, span: Span) -> Vec<Node> {
        let blocks = self.parse(text, span);
        let is_paragraph = |block: &Node| matches!(block.element, Element::Paragraph);
        if !blocks.iter().all(is_paragraph) {
            return vec![Node::text(text).at(span)];
        }
        let lines: Vec<_> = blocks.into_iter().map(|block| block.children).collect();
        lines.join(&Node::from(Element::Break))
    }
}
