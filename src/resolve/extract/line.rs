//! A line of prose as flat text, and the way back from a range of that text to its nodes.

use std::ops::Range;

use crate::diagnostic::Span;
use crate::model::{Element, Node, Target, plain};

/// Stands for a node with no words, such as a picture, so that every node has a place in the text.
const WORDLESS: char = '\u{fffc}';

pub struct Line<'a> {
    nodes: &'a [Node],
    pub text: String,
    pub bold: Vec<Range<usize>>,
    pub italic: Vec<Range<usize>>,
}

impl<'a> Line<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        let mut line = Self {
            nodes,
            text: String::new(),
            bold: Vec::new(),
            italic: Vec::new(),
        };
        line.add(nodes);
        line
    }

    fn add(&mut self, nodes: &[Node]) {
        for node in nodes {
            let start = self.text.len();
            match &node.element {
                Element::Text(text) | Element::Code(text) => self.text += text,
                Element::SoftBreak | Element::Break => self.text += " ",
                Element::Expression(source) => self.text += &format!("{{{{{source}}}}}"),
                Element::Link(link) => match &link.target {
                    Target::Name(name, false) => self.text += name,
                    _ => self.text += &plain(&node.children),
                },
                Element::Image(_) => {}
                _ => self.add(&node.children),
            }
            if self.text.len() == start {
                self.text.push(WORDLESS);
            }
            match node.element {
                Element::Strong => self.bold.push(start..self.text.len()),
                Element::Emphasis => self.italic.push(start..self.text.len()),
                _ => {}
            }
        }
    }

    /// The words in `range`, with single spaces.
    pub fn words(&self, range: Range<usize>) -> String {
        let is_gap = |c: char| c.is_whitespace() || c == WORDLESS;
        let mut words = String::with_capacity(range.len());
        for word in self.text[range]
            .split(is_gap)
            .filter(|word| !word.is_empty())
        {
            words.extend([if words.is_empty() { "" } else { " " }, word]);
        }
        words
    }

    pub fn all(&self) -> Range<usize> {
        trimmed(&self.text, 0..self.text.len(), &[])
    }

    /// Where the words in `range` stand in the source.
    pub fn span(&self, range: Range<usize>) -> Span {
        let nodes = self.cut(range);
        let (first, last) = (nodes.first(), nodes.last());
        first
            .zip(last)
            .map_or_else(Span::default, |(first, last)| Span {
                end: last.span.end.max(first.span.end),
                ..first.span
            })
    }

    pub fn cut(&self, range: Range<usize>) -> Vec<Node> {
        cut(self.nodes, range)
    }

    /// The line, with each range marked as the value of its field. The ranges are in order.
    pub fn marked(&self, values: &[(String, Range<usize>)]) -> Vec<Node> {
        mark(self.nodes, values)
    }
}

/// `range` without the spaces and `signs` at its ends.
pub fn trimmed(text: &str, range: Range<usize>, signs: &[char]) -> Range<usize> {
    let is_spare = |c: char| c.is_whitespace() || signs.contains(&c);
    let rest = text[range.clone()].trim_start_matches(is_spare);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(is_spare).len()
}

/// Splits `range` at each of `signs` that stands outside brackets, and is not the comma of `1,200`.
pub fn split(text: &str, range: Range<usize>, signs: &[char]) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut depth) = (Vec::new(), range.start, 0_usize);
    for (offset, c) in text[range.clone()].char_indices() {
        if c.is_ascii_alphanumeric() {
            continue;
        }
        let (at, end) = (range.start + offset, range.start + offset + c.len_utf8());
        let is_digit = |c: char| c.is_ascii_digit();
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            ',' if text[..at].ends_with(is_digit) && text[end..].starts_with(is_digit) => {}
            _ if depth == 0 && signs.contains(&c) => {
                parts.push(trimmed(text, start..at, &[]));
                start = end;
            }
            _ => {}
        }
    }
    parts.push(trimmed(text, start..range.end, &[]));
    parts.retain(|part| !part.is_empty());
    parts
}

fn width(node: &Node) -> usize {
    match node.as_text() {
        Some(text) if !text.is_empty() => text.len(),
        _ => Line::new(std::slice::from_ref(node)).text.len(),
    }
}

fn can_split(node: &Node) -> bool {
    use Element::*;
    matches!(node.element, Strong | Emphasis | Strike) && !node.children.is_empty()
}

/// The nodes of `range`. One that cannot be split, such as a link, goes with its first letter.
fn cut(nodes: &[Node], range: Range<usize>) -> Vec<Node> {
    let (mut kept, mut end) = (Vec::new(), 0);
    for node in nodes {
        let start = end;
        end += width(node);
        if end <= range.start || start >= range.end || range.is_empty() {
            continue;
        }
        let inner = range.start.saturating_sub(start)..range.end.min(end) - start;
        match &node.element {
            Element::Text(text) if !text.is_empty() => {
                kept.push(Node::text(&text[inner.clone()]).at(node.span.part(inner)));
            }
            element if can_split(node) => {
                kept.push(
                    element
                        .clone()
                        .with(cut(&node.children, inner))
                        .at(node.span),
                );
            }
            _ if inner.start == 0 => kept.push(node.clone()),
            _ => {}
        }
    }
    kept
}

fn mark(nodes: &[Node], values: &[(String, Range<usize>)]) -> Vec<Node> {
    // An italic line stays one run of italics.
    if let [first, rest @ ..] = nodes
        && can_split(first)
        && values.iter().all(|(_, range)| range.end <= width(first))
    {
        let marked = first.element.clone().with(mark(&first.children, values));
        return [&[marked.at(first.span)], rest].concat();
    }
    let (mut marked, mut done) = (Vec::new(), 0);
    for (field, range) in values {
        marked.extend(cut(nodes, done..range.start));
        marked.push(Element::Stated(field.clone()).with(cut(nodes, range.clone())));
        done = range.end;
    }
    marked.extend(cut(nodes, done..usize::MAX));
    marked
}
