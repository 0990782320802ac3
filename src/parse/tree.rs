//! Builds the tree from the parser's events, and puts back what the masks stood for.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::boxes::{self, MAX_BOXES};
use super::depth::{MAX_DEPTH, too_deep};
use super::dialects::{PROSE_FENCE, dataview, kramdown, mkdocs, obsidian};
use super::forms::{Mask, is_filler};
use super::markdown::Markdown;
use super::masks::{self, Masked};
use super::{html, lengths, pictures, quotes, tables, tags};
use crate::diagnostic::{Code, Span};
use crate::model::{Element, Node, slug};

/// How many levels a text inside another counts as, since parsing it takes much more stack than a level does.
const NESTED_DEPTH: usize = 10;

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
}

struct Tree<'a> {
    parser: &'a Markdown<'a>,
    text: &'a str,
    masked: &'a Masked<'a>,
    span: Span,
    /// The masks that the parser has not reached yet.
    masks: &'a [(Range<usize>, Mask)],
    /// The end of the last mask that became a node.
    unmasked: usize,
    open: Vec<Node>,
    top: Vec<Node>,
}

impl<'a> Tree<'a> {
    fn new(parser: &'a Markdown, text: &'a str, masked: &'a Masked, span: Span) -> Self {
        Self {
            parser,
            text,
            masked,
            span,
            masks: &masked.masks,
            unmasked: 0,
            open: Vec::new(),
            top: Vec::new(),
        }
    }

    fn depth(&self) -> usize {
        self.parser.depth + self.open.len()
    }

    fn finish(mut self) -> Vec<Node> {
        self.pass_masks(self.text.len());
        self.parser.finish(self.top)
    }

    fn add(&mut self, event: Event, range: Range<usize>) {
        let (span, dialect) = (self.span.part(range.clone()), self.parser.context.dialect);
        let element = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) if dialect.is_mdx => {
                return self
                    .open
                    .push(Node::from(Element::CodeBlock(PROSE_FENCE.to_owned())).at(span));
            }
            Event::Start(mut tag) => {
                if let Tag::Link {
                    dest_url, title, ..
                }
                | Tag::Image {
                    dest_url, title, ..
                } = &mut tag
                {
                    for text in [dest_url, title]
                        .into_iter()
                        .filter(|text| text.contains(is_filler))
                    {
                        *text = self.masked.with_values(text).into_owned().into();
                    }
                }
                return self.open.push(Node::from(tags::element(tag)).at(span));
            }
            Event::End(_) => return self.close(range),
            Event::Text(_) | Event::Rule if self.has_mask(&range) => {
                return self.unmask(range, matches!(event, Event::Text(_)));
            }
            Event::Html(_) if self.has_mask(&range) => return self.unmask_html(range),
            Event::Text(text) | Event::Html(text) => return self.push_text(&text, span),
            Event::InlineHtml(tag) if !self.parser.trust_html && !html::is_tag(&tag) => {
                return self.push_text(&tag, span);
            }
            Event::InlineHtml(tag) => Element::Raw(self.masked.with_values(&tag).into_owned()),
            Event::Code(code) => {
                let nodes = self.code(&self.masked.with_values(&code), span);
                return self.siblings().extend(nodes);
            }
            Event::FootnoteReference(name) => Element::FootnoteMark(name.into_string()),
            Event::SoftBreak if !dialect.keeps_line_breaks => Element::SoftBreak,
            Event::SoftBreak | Event::HardBreak => Element::Break,
            Event::Rule => Element::Rule,
            Event::TaskListMarker(done) => Element::Task(done),
            Event::InlineMath(_) | Event::DisplayMath(_) => return,
        };
        self.siblings().push(Node::from(element).at(span));
    }

    /// The parser for a text that stands inside this one.
    fn nested(&self) -> Markdown<'a> {
        Markdown {
            depth: self.depth() + NESTED_DEPTH,
            ..*self.parser
        }
    }

    /// A code span, or what a plugin makes of it.
    fn code(&self, code: &str, span: Span) -> Vec<Node> {
        let context = self.parser.context;
        if let Some(dice) = obsidian::dice(code) {
            vec![dice.at(span)]
        } else if let Some(value) = dataview::own_value(code, context, self.text) {
            self.nested().inline(&value, span)
        } else if code.trim_start_matches(['=', ' ']).starts_with("this.") && code.starts_with('=')
            || (context.dialect.is_vault && obsidian::is_plugin_span(code))
        {
            self.parser.leave_out(&quoted(code), span);
            Vec::new()
        } else {
            vec![Node::from(Element::Code(code.to_owned())).at(span)]
        }
    }

    fn siblings(&mut self) -> &mut Vec<Node> {
        self.open
            .last_mut()
            .map_or(&mut self.top, |parent| &mut parent.children)
    }

    fn push_text(&mut self, text: &str, span: Span) {
        let text = self.masked.with_values(text);
        match self.siblings().last_mut() {
            Some(Node {
                element: Element::Text(last),
                span: own,
                ..
            }) => {
                last.push_str(&text);
                own.end = span.end;
            }
            _ if text.is_empty() => {}
            _ => self.siblings().push(Node::text(text).at(span)),
        }
    }

    /// Whether any of `range` is the filler of a mask.
    fn has_mask(&mut self, range: &Range<usize>) -> bool {
        self.pass_masks(range.start);
        range.start < self.unmasked
            || self
                .masks
                .first()
                .is_some_and(|(place, _)| place.start < range.end)
    }

    /// Adds the nodes that the masks in `range` stand for, and the text between them if it `is_text`.
    fn unmask(&mut self, range: Range<usize>, is_text: bool) {
        let mut from = range.start;
        loop {
            from = from.max(self.unmasked).min(range.end);
            let next = self
                .masks
                .first()
                .filter(|(place, _)| place.start < range.end);
            let to = next.map_or(range.end, |(place, _)| place.start.max(from));
            if is_text {
                self.push_text(&self.masked.text[from..to], self.span.part(from..to));
            }
            let Some((place, mask)) = next else { return };
            (self.masks, self.unmasked) = (&self.masks[1..], place.end);
            let nodes = match mask {
                Mask::Attributes => self.attributes(place.clone()),
                _ => self.nodes_of(mask, place.clone()),
            };
            for node in nodes {
                match node.as_text() {
                    Some(text) => self.push_text(text, node.span),
                    None => self.siblings().push(node),
                }
            }
        }
    }

    /// Gives the list at `place` to the picture before it. What remains is its id, or else its text.
    fn attributes(&mut self, place: Range<usize>) -> Vec<Node> {
        let (parser, span) = (self.parser, self.span.part(place.clone()));
        let typed = &self.text[place];
        let list = typed[1..typed.len() - 1].trim();
        match pictures::last(self.siblings()) {
            Some(image) => {
                for fault in pictures::apply(image, list, parser.context.dialect) {
                    parser.problems.report(span, fault);
                }
            }
            None if list.starts_with([':', '.', '#']) || list.contains('=') => {}
            None => return vec![Node::text(typed).at(span)],
        }
        let mut words = list.trim_start_matches(':').split_whitespace();
        let id = words.find_map(|word| word.strip_prefix('#'));
        Vec::from_iter(id.map(|id| Node::from(Element::Marked(id.replace(':', "-"))).at(span)))
    }

    /// A block of HTML is one text, so only the masks that are text can show in it.
    fn unmask_html(&mut self, range: Range<usize>) {
        let count = self.open.last().map_or(0, |block| block.children.len());
        self.unmask(range, true);
        let children = self.siblings();
        let added = children.split_off(count.min(children.len()));
        for node in added {
            self.push_text(node.as_text().unwrap_or_default(), node.span);
        }
    }

    fn nodes_of(&self, mask: &Mask, place: Range<usize>) -> Vec<Node> {
        let (typed, span) = (&self.text[place.clone()], self.span.part(place.clone()));
        let report = |fault| {
            self.parser.problems.report(span, fault);
            Element::Text(typed.to_owned())
        };
        let element = match mask {
            Mask::Expression => Element::Expression(typed[2..typed.len() - 2].replace("\\|", "|")),
            Mask::TooLong => {
                let limit = masks::MAX_EXPRESSION_BYTES;
                let message = format!(
                    "this `{{{{` is not closed within {limit} bytes, the limit of an expression"
                );
                report(
                    Code::BadExpression
                        .with_message(message)
                        .hint("shorten it, or add the `}}`"),
                )
            }
            Mask::Unclosed => report(Code::BadExpression.with_message("this `{{` is never closed")),
            Mask::TooDeep => report(
                Code::Limit
                    .with_message(format!("boxes nest past the limit of {MAX_BOXES} levels")),
            ),
            Mask::Hidden | Mask::Attributes | Mask::Open(..) => return Vec::new(),
            Mask::LeftOut => {
                self.parser.leave_out(&quoted(typed), span);
                return Vec::new();
            }
            Mask::Value(value) => Element::Text(value.clone()),
            Mask::Typed => Element::Text(typed.to_owned()),
            Mask::Html => Element::Raw(typed.to_owned()),
            Mask::Anchor(id) => Element::Marked(id.clone()),
            Mask::Nodes(nodes) => return nodes.iter().map(|node| node.clone().at(span)).collect(),
            Mask::Labelled(label, value) => {
                let label = label.iter().flat_map(|label| {
                    [
                        Element::Strong.with(vec![Node::text(label)]).at(span),
                        Node::text(" ").at(span),
                    ]
                });
                let value = self
                    .nested()
                    .inline(&self.text[value.clone()], self.span.part(value.clone()));
                return label.chain(value).collect();
            }
            Mask::Fence(language, inside) => {
                let code = self.text[inside.clone()].trim_start_matches('\n');
                let code = Node::text(code).at(self.span.part(inside.end - code.len()..inside.end));
                return self.fence(
                    Element::CodeBlock(language.clone())
                        .with(vec![code])
                        .at(span),
                );
            }
            Mask::Close(_) => return vec![boxes::marker(None, false, span)],
            Mask::Box {
                frame,
                end,
                is_indented,
            } => {
                let empty = self.nested().framed(frame.clone(), Vec::new(), span);
                return vec![boxes::marker(
                    Some(empty),
                    *is_indented,
                    self.span.part(place.start..*end),
                )];
            }
        };
        vec![Node::from(element).at(span)]
    }

    /// Skips the masks that end before `offset`, which stood where there is no text, such as in an address.
    fn pass_masks(&mut self, offset: usize) {
        while let Some(((place, mask), rest)) = self
            .masks
            .split_first()
            .filter(|((place, _), _)| place.end <= offset)
        {
            let span = self.span.part(place.clone());
            match mask {
                Mask::Expression => {
                    let fault = Code::BadExpression
                        .with_message("an expression cannot stand in an address or an HTML tag");
                    self.parser.problems.report(span, fault);
                }
                Mask::LeftOut => self
                    .parser
                    .leave_out(&quoted(&self.text[place.clone()]), span),
                _ => {}
            }
            self.masks = rest;
        }
    }

    fn close(&mut self, range: Range<usize>) {
        let Some(mut node) = self.open.pop() else {
            return;
        };
        let nodes = match &node.element {
            Element::Raw(_) => {
                let html = node
                    .children
                    .first()
                    .and_then(Node::as_text)
                    .unwrap_or_default();
                vec![Node::from(Element::Raw(html.to_owned())).at(node.span)]
            }
            Element::CodeBlock(_) => self.fence(node),
            Element::List { .. } if node.children.iter().any(boxes::is_indented_box) => {
                boxes::unlist(node)
            }
            // A box that opens or closes in a paragraph splits it.
            Element::Paragraph if node.children.iter().any(boxes::is_marker) => {
                let mut parts = boxes::paragraphs(self.enclose(node.children));
                for part in parts.iter_mut().filter(|part| !boxes::is_marker(part)) {
                    part.children = self.parser.finish(std::mem::take(&mut part.children));
                }
                parts
            }
            _ => {
                if matches!(node.element, Element::Row { head: false, .. }) {
                    self.add_extra_cells(&mut node, range);
                } else if boxes::is_indented_box(&node) {
                    node.children = boxes::paragraphs(self.enclose(node.children));
                    for part in node
                        .children
                        .iter_mut()
                        .filter(|part| matches!(part.element, Element::Paragraph))
                    {
                        part.children = self.parser.finish(std::mem::take(&mut part.children));
                    }
                } else {
                    node.children = self.parser.finish(self.enclose(node.children));
                }
                if matches!(node.element, Element::Table(_)) {
                    tables::pad(&mut node.children);
                }
                return self.siblings().push(node);
            }
        };
        self.siblings().extend(nodes);
    }

    /// A block of code, or what a tool makes of it.
    fn fence(&self, node: Node) -> Vec<Node> {
        let (Element::CodeBlock(language), code) = (&node.element, node.children.first()) else {
            return vec![node];
        };
        let text = code.and_then(Node::as_text).unwrap_or_default();
        match self
            .nested()
            .fence(language, text, code.map_or(node.span, |code| code.span))
        {
            Some(nodes) if language == PROSE_FENCE => nodes,
            Some(nodes) => nodes.into_iter().map(|own| own.at(node.span)).collect(),
            None => vec![node],
        }
    }

    /// Reads the marks around phrases that the parser left as text.
    fn enclose(&self, nodes: Vec<Node>) -> Vec<Node> {
        let has_mark = |node: &Node| {
            node.as_text()
                .is_some_and(|text| text.bytes().any(|byte| b"=^+{".contains(&byte)))
        };
        if !nodes.iter().any(has_mark) {
            return nodes;
        }
        let is_escaped = |node: &Node, mark: &str| {
            let start = node.span.start.saturating_sub(self.span.start + 1) as usize;
            let typed = self
                .text
                .get(start..node.span.end.saturating_sub(self.span.start) as usize);
            let mut escaped = typed.unwrap_or_default().split('\\').skip(1);
            escaped.any(|rest| rest.starts_with(|c| mark.contains(c)))
        };
        let own = if self.parser.context.dialect.is_mkdocs {
            &mkdocs::PHRASES[..]
        } else {
            &[]
        };
        let phrases = own
            .iter()
            .chain([&obsidian::HIGHLIGHT, &obsidian::INLINE_NOTE]);
        phrases.fold(nodes, |nodes, phrase| phrase.enclose(nodes, &is_escaped))
    }

    /// The parser drops the cells of a row that has more than the header.
    fn add_extra_cells(&mut self, row: &mut Node, range: Range<usize>) {
        let end = row
            .children
            .last()
            .map_or(range.end, |cell| (cell.span.end - self.span.start) as usize);
        let cells = tables::cells(&self.masked.text, end..range.end);
        if cells.is_empty() {
            return;
        }
        let message = format!(
            "this row has more cells than the header's {}",
            row.children.len()
        );
        let fault = Code::ExtraCells.with_message(message);
        self.parser
            .problems
            .report(self.span.part(end..range.end), fault);
        self.masks = &self.masks[self
            .masks
            .partition_point(|(place, _)| place.end <= range.end)..];
        let read = |cell: Range<usize>| {
            self.nested()
                .inline(&self.text[cell.clone()], self.span.part(cell))
        };
        row.children
            .extend(Node::row(cells.into_iter().map(read).collect()).children);
    }
}

/// The start of some markup, for a message.
fn quoted(markup: &str) -> String {
    format!(
        "`{}`",
        slug::abridged(markup.lines().next().unwrap_or_default(), 60)
    )
}
