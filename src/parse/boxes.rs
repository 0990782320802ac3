//! Boxes that one tag opens and another closes, such as `:::note` and `:::`.
//!
//! The tags are paired in the text, so each box knows where it ends. In the tree it then takes the siblings
//! that start before that end.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::blocks::boxed;
use super::forms::{Body, Frame, Mask};
use super::html;
use super::markdown::Markdown;
use crate::diagnostic::Span;
use crate::model::{Element, Node, plain, slug};

/// How deep boxes may nest.
pub const MAX_BOXES: usize = 20;
/// The ids of the nodes that stand for tags until the boxes are filled. No typed id has a colon.
const OPENING: &str = ":box";
const INDENTED: &str = ":indented";
const CLOSING: &str = ":end";

/// Replaces each `Open` and `Close` with what the pair means. `length` is that of the text.
pub fn pair(masks: Vec<(Range<usize>, Mask)>, length: usize) -> Vec<(Range<usize>, Mask)> {
    let mut open: HashMap<&str, Vec<usize>> = HashMap::new();
    let mut closings = HashMap::new();
    for (at, (range, mask)) in masks.iter().enumerate() {
        match mask {
            Mask::Open(name, _) => open.entry(name).or_default().push(at),
            Mask::Close(name) => {
                // A fence of colons also closes a shorter one.
                let least = if name.starts_with(":::") {
                    3
                } else {
                    name.len()
                };
                let opening = (least..=name.len())
                    .rev()
                    .find_map(|end| open.get_mut(&name[..end])?.pop());
                closings.extend(opening.map(|opening| (opening, range.clone())));
            }
            _ => {}
        }
    }
    let mut box_ends = HashSet::new();
    let mut paired: Vec<(Range<usize>, Mask)> = Vec::with_capacity(masks.len());
    for (at, (range, mask)) in masks.into_iter().enumerate() {
        if paired
            .last()
            .is_some_and(|(last, _)| range.start < last.end)
        {
            continue;
        }
        paired.push(match (mask, closings.remove(&at)) {
            (Mask::Open(_, Body::Text), _) => (range, Mask::Hidden),
            (Mask::Open(name, Body::Box(frame)), closing)
                if closing.is_some() || frame.is_secret() || name.starts_with([':', '/']) =>
            {
                let end = closing.map_or(length, |closing| closing.end);
                box_ends.insert(end);
                (
                    range,
                    Mask::Box {
                        frame,
                        end,
                        is_indented: false,
                    },
                )
            }
            (Mask::Open(_, Body::Fence(language)), Some(closing)) => (
                range.start..closing.end,
                Mask::Fence(language, range.end..closing.start),
            ),
            (Mask::Open(..), closing) => (
                range.start..closing.map_or(range.end, |closing| closing.end),
                Mask::LeftOut,
            ),
            (Mask::Close(_), _) if !box_ends.contains(&range.end) => (range, Mask::Hidden),
            (mask, _) => (range, mask),
        });
    }
    paired
}

/// The node that stands for a tag. An opening one holds its empty box, and spans all that the box will hold.
pub fn marker(empty: Option<Node>, is_indented: bool, span: Span) -> Node {
    let id = match (&empty, is_indented) {
        (None, _) => CLOSING,
        (_, true) => INDENTED,
        (_, false) => OPENING,
    };
    Element::Marked(id.to_owned())
        .with(Vec::from_iter(empty))
        .at(span)
}

pub fn is_marker(node: &Node) -> bool {
    matches!(node.id(), Some(OPENING | INDENTED | CLOSING))
}

/// Whether `node` is a list item that only stands for an indented box.
pub fn is_indented_box(node: &Node) -> bool {
    matches!(node.element, Element::Item)
        && node.children.first().and_then(Node::id) == Some(INDENTED)
}

/// Gives the markers and blocks of the items that stand for boxes, and a list for each run of true items.
pub fn unlist(list: Node) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    let mut is_in_list = false;
    for item in list.children {
        let is_box = is_indented_box(&item);
        match nodes.last_mut() {
            _ if is_box => nodes.extend(paragraphs(item.children)),
            Some(last) if is_in_list => last.children.push(item),
            _ => nodes.push(Node {
                element: list.element.clone(),
                span: item.span,
                children: vec![item],
            }),
        }
        is_in_list = !is_box;
    }
    nodes
}

/// Puts each run of nodes that are no blocks or markers into a paragraph.
pub fn paragraphs(nodes: Vec<Node>) -> Vec<Node> {
    let (mut blocks, mut is_in_paragraph) = (Vec::<Node>::new(), false);
    for node in nodes {
        let is_tag = matches!(&node.element, Element::Raw(markup) if html::is_block_markup(markup));
        let is_inline = !node.is_block() && !is_marker(&node) && !is_tag;
        match blocks.last_mut() {
            _ if !is_inline => blocks.push(node),
            Some(last) if is_in_paragraph => {
                last.span.end = last.span.end.max(node.span.end);
                last.children.push(node);
            }
            _ if node.is_break() => continue,
            _ => blocks.push(Node {
                element: Element::Paragraph,
                span: node.span,
                children: vec![node],
            }),
        }
        is_in_paragraph = is_inline;
    }
    blocks
}

impl Markdown<'_> {
    pub(super) fn framed(&self, frame: Frame, body: Vec<Node>, span: Span) -> Node {
        let title = self.inline(&frame.title, span);
        boxed(frame.kind, frame.open, title, body, self.messages)
    }

    /// Puts the siblings that follow each marker into its box.
    pub(super) fn fill_boxes(&self, nodes: Vec<Node>) -> Vec<Node> {
        if !nodes.iter().any(is_marker) {
            return nodes;
        }
        let mut nodes = paragraphs(nodes).into_iter().peekable();
        let mut done = Vec::new();
        while let Some(mut node) = nodes.next() {
            if !is_marker(&node) {
                done.push(node);
            } else if let Some(mut filled) = node.children.pop() {
                let inside =
                    std::iter::from_fn(|| nodes.next_if(|next| next.span.start < node.span.end));
                filled.children.extend(self.finish(inside.collect()));
                self.name_stat_block(&mut filled);
                done.push(filled.at(node.span));
            }
        }
        done
    }

    /// A stat block with no title takes the bold line that it opens with, if that is no label.
    fn name_stat_block(&self, node: &mut Node) {
        if !matches!(&node.element, Element::Callout { kind, .. } if kind == "statblock")
            || plain(&node.children[..1]) != slug::label("statblock")
        {
            return;
        }
        let is_name = |first: &Node| match &first.children[..] {
            [only] => {
                matches!(only.element, Element::Strong) && !plain(&only.children).ends_with(':')
            }
            _ => false,
        };
        node.children[0].children = match node.children.get(1) {
            Some(first) if is_name(first) => node.children.remove(1).children.remove(0).children,
            _ => vec![Node::text(self.messages.text("statistics"))],
        };
    }
}
