//! Markdown as a tree.

use pulldown_cmark::{Options, Parser};

use super::depth::{MAX_DEPTH, too_deep};
use super::dialects::{Context, PROSE_FENCE, dataview, kramdown, obsidian};
use super::masks::Masked;
use super::tree::Tree;
use super::{blocks, html, lengths, quotes};
use crate::diagnostic::{Code, Problems, Span};
use crate::messages::Catalogue;
use crate::model::{Element, Node, Query, Quotes};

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
    /// Parses `text`, which stands at `span`.
    pub fn parse(&self, text: &str, span: Span) -> Vec<Node> {
        let mut options = Options::ENABLE_TABLES
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_WIKILINKS;
        options.set(Options::ENABLE_SMART_PUNCTUATION, self.smart_quotes);
        options.set(
            Options::ENABLE_DEFINITION_LIST,
            kramdown::has_definitions(text),
        );
        let masked = Masked::new(text, options, self.context, self.expressions);
        let mut tree = Tree::new(self, text, &masked, span);
        let events = Parser::new_ext(&masked.text, options).into_offset_iter();
        let events = lengths::keep_marks(events, &masked.text);
        for (event, range) in quotes::localise(events, &masked.text, self.quotes) {
            if tree.depth() > MAX_DEPTH {
                self.problems.report(
                    span.part(range),
                    too_deep().hint("simplify it; each level of a list counts as two"),
                );
                return Vec::new();
            }
            tree.add(event, range);
        }
        let mut nodes = tree.finish();
        if self.depth == 0 && text.contains("^[") {
            obsidian::number_notes(&mut nodes);
        }
        nodes
    }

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
