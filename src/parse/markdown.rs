//! Markdown as a tree.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

use super::depth::{MAX_DEPTH, too_deep};
use super::masks::{self, FILLER, Mask};
use super::{blocks, html, lengths, quotes, tags};
use crate::diagnostic::{Code, Problems, Span};
use crate::messages::Catalogue;

use crate::model::{Dice, Element, Node, Quotes};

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
        let (masked, masks) = masks::mask(text, options, self.expressions);
        let mut tree = Tree {
            parser: self,
            text,
            masked: &masked,
            span,
            masks: &masks,
            open: Vec::new(),
            top: Vec::new(),
        };
        let events = Parser::new_ext(&masked, options).into_offset_iter();
        let events = lengths::keep_marks(events, &masked);
        for (event, range) in quotes::localise(events, &masked, self.quotes) {
            if tree.open.len() + self.depth > MAX_DEPTH {
                self.problems.report(
                    span.part(range),
                    too_deep().hint("simplify it; each level of a list counts as two"),
                );
                return Vec::new();
            }
            tree.add(event, range);
        }
        tree.pass_masks(text.len());
        self.finish(tree.top)
    }

    /// Sanitises a list of siblings and applies the block extensions, once the last sibling has been read.
    fn finish(&self, nodes: Vec<Node>) -> Vec<Node> {
        let has_html = !self.trust_html
            && nodes
                .iter()
                .any(|node| matches!(node.element, Element::Raw(_)));
        let mut nodes = blocks::tidy(
            if has_html {
                html::sanitise(nodes, self.problems)
            } else {
                nodes
            },
            self.messages,
        );
        nodes.shrink_to_fit();
        nodes
    }
}

struct Tree<'a> {
    parser: &'a Markdown<'a>,
    text: &'a str,
    masked: &'a str,
    span: Span,
    /// The masks that the parser has not reached yet.
    masks: &'a [(Range<usize>, Mask)],
    open: Vec<Node>,
    top: Vec<Node>,
}

impl Tree<'_> {
    fn add(&mut self, event: Event, range: Range<usize>) {
        let span = self.span.part(range.clone());
        let element = match event {
            Event::Start(tag) => return self.open.push(Node::from(tags::element(tag)).at(span)),
            Event::End(_) => return self.close(range),
            Event::Text(text) if text.contains(FILLER) => return self.unmask(range),
            Event::Text(text) | Event::Html(text) => return self.push_text(&text, span),
            Event::InlineHtml(tag) if !self.parser.trust_html && !html::is_tag(&tag) => {
                return self.push_text(&tag, span);
            }
            Event::InlineHtml(tag) => Element::Raw(tag.into_string()),
            Event::Code(code) => match code.strip_prefix("dice:") {
                Some(dice) => {
                    let dice = dice.split('|').next().unwrap_or_default().trim();
                    return self
                        .siblings()
                        .push(Dice::new(dice).labelled(dice).at(span));
                }
                None => Element::Code(code.into_string()),
            },
            Event::FootnoteReference(name) => Element::FootnoteMark(name.into_string()),
            Event::SoftBreak => Element::SoftBreak,
            Event::HardBreak => Element::Break,
            Event::Rule => Element::Rule,
            Event::TaskListMarker(done) => Element::Task(done),
            Event::InlineMath(_) | Event::DisplayMath(_) => return,
        };
        self.siblings().push(Node::from(element).at(span));
    }

    fn siblings(&mut self) -> &mut Vec<Node> {
        self.open
            .last_mut()
            .map_or(&mut self.top, |parent| &mut parent.children)
    }

    fn push_text(&mut self, text: &str, span: Span) {
        match self.siblings().last_mut() {
            Some(Node {
                element: Element::Text(last),
                span: own,
                ..
            }) => {
                last.push_str(text);
                own.end = span.end;
            }
            _ if text.is_empty() => {}
            _ => self.siblings().push(Node::text(text).at(span)),
        }
    }

    /// Adds a run of text, with the element that each mask in it stands for.
    fn unmask(&mut self, mut range: Range<usize>) {
        self.pass_masks(range.start);
        while let Some((place, mask)) = self
            .masks
            .first()
            .filter(|(place, _)| place.start < range.end)
            .cloned()
        {
            self.masks = &self.masks[1..];
            self.push_text(
                &self.masked[range.start..place.start],
                self.span.part(range.start..place.start),
            );
            let span = self.span.part(place.clone());
            if let Some(element) = self.masked_element(mask, &self.text[place.clone()], span) {
                self.siblings().push(Node::from(element).at(span));
            }
            range.start = place.end.min(range.end);
        }
        self.push_text(&self.masked[range.clone()], self.span.part(range));
    }

    fn masked_element(&self, mask: Mask, typed: &str, span: Span) -> Option<Element> {
        let fault = match mask {
            Mask::Expression => {
                let source = typed[2..typed.len() - 2].replace("\\|", "|");
                return Some(Element::Expression(source));
            }
            Mask::Anchor => {
                let id = typed.trim_matches(['{', '}', '#', '^']);
                return Some(Element::Marked(id.to_owned()));
            }
            Mask::Contents => return Some(Element::Marked(blocks::CONTENTS.to_owned())),
            Mask::Hidden => return None,
            Mask::TooLong => {
                let limit = masks::MAX_EXPRESSION_BYTES;
                let message = format!(
                    "this `{{{{` is not closed within {limit} bytes, the limit of an expression"
                );
                Code::BadExpression
                    .with_message(message)
                    .hint("shorten it, or add the `}}`")
            }
            Mask::Unclosed => Code::BadExpression.with_message("this `{{` is never closed"),
        };
        self.parser.problems.report(span, fault);
        Some(Element::Text(typed.to_owned()))
    }

    /// Skips the masks before `offset`, which stood where there is no text, such as in an address.
    fn pass_masks(&mut self, offset: usize) {
        while let Some(((place, mask), rest)) = self
            .masks
            .split_first()
            .filter(|((place, _), _)| place.start < offset)
        {
            if *mask == Mask::Expression {
                let fault = Code::BadExpression
                    .with_message("an expression cannot stand in an address or an HTML tag");
                self.parser
                    .problems
                    .report(self.span.part(place.clone()), fault);
            }
            self.masks = rest;
        }
    }

    fn close(&mut self, range: Range<usize>) {
        let Some(mut node) = self.open.pop() else {
            return;
        };
        let text = || {
            node.children
                .first()
                .and_then(Node::as_text)
                .unwrap_or_default()
                .to_owned()
        };
        match &node.element {
            Element::Raw(_) => node = Node::from(Element::Raw(text())).at(node.span),
            Element::CodeBlock(language) => {
                let inner = Markdown {
                    depth: self.parser.depth + self.open.len() + 10,
                    ..*self.parser
                };
                let span = node.children.first().map_or(node.span, |text| text.span);
                node = inner
                    .fence(language, &text(), span)
                    .map_or(node.clone(), |boxed| boxed.at(node.span));
            }
            Element::Row { head: false, .. } => self.check_cells(&node, range),
            _ => node.children = self.parser.finish(node.children),
        }
        self.siblings().push(node);
    }

    /// Reports a row with more cells than the header, because the parser drops them.
    fn check_cells(&self, row: &Node, range: Range<usize>) {
        let end = row
            .children
            .last()
            .map_or(range.end, |cell| (cell.span.end - self.span.start) as usize);
        let lost = self.masked.get(end..range.end).unwrap_or_default();
        if !lost.trim_matches(['|', ' ', '\t', '\n', FILLER]).is_empty() {
            let message = format!(
                "this row has more cells than the header's {}, so text is lost",
                row.children.len()
            );
            self.parser.problems.report(
                self.span.part(end..range.end),
                Code::ExtraCells.with_message(message),
            );
        }
    }
}
