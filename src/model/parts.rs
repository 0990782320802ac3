//! A page's prose, and the parts of it that can be embedded.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::ids::PageId;
use super::picture::Picture;
use super::text::{Element, Node, Part, walk};

pub fn blocks_by_anchor(body: &[Node]) -> HashMap<String, usize> {
    let mut blocks = HashMap::new();
    for (at, block) in body.iter().enumerate().rev() {
        walk(std::slice::from_ref(block), &mut |node| {
            blocks.extend(node.id().map(|id| (id.to_owned(), at)))
        });
    }
    blocks
}

pub fn section<'a>(nodes: &'a [Node], id: &str) -> Option<&'a [Node]> {
    nodes.iter().enumerate().find_map(|(at, node)| {
        match &node.element {
            _ if node.id() != Some(id) => section(&node.children, id),
            // An id in the middle of a block wraps nothing, and stands for the text around it.
            Element::Marked(_) if node.children.is_empty() => Some(nodes),
            _ => Some(starting(nodes, at)),
        }
    })
}

/// A heading with all that stands under it, or any other node alone.
fn starting(nodes: &[Node], at: usize) -> &[Node] {
    let is_inside = |next: &&Node| match (&nodes[at].element, &next.element) {
        (Element::Heading { level, .. }, Element::Heading { level: next, .. }) => next > level,
        (first, _) => matches!(first, Element::Heading { .. }),
    };
    &nodes[at..=at + nodes[at + 1..].iter().take_while(is_inside).count()]
}

/// A page's prose, with every link, embed and die resolved.
#[derive(Debug, Default)]
pub struct Text {
    pub body: Vec<Node>,
    /// The values of its Markdown fields.
    pub passages: Vec<Vec<Node>>,
    pub summary: String,
    pub picture: Option<Picture>,
    /// The pages that link to this one.
    pub mentions: Vec<PageId>,
    /// For each anchor, the block of the body that holds it. It is worked out when a part is first embedded.
    pub blocks: OnceLock<HashMap<String, usize>>,
}

impl Part {
    pub fn of<'a>(&self, text: &'a Text) -> &'a [Node] {
        match self {
            Part::Whole | Part::RunIn | Part::Section => &text.body,
            Part::Anchor(id) => {
                let from = text
                    .blocks
                    .get_or_init(|| blocks_by_anchor(&text.body))
                    .get(id);
                from.and_then(|at| section(text.body.get(*at..)?, id))
                    .unwrap_or_default()
            }
            Part::Passage(index) => match &text.passages[*index][..] {
                [
                    Node {
                        element: Element::Paragraph,
                        children,
                        ..
                    },
                ] => children,
                blocks => blocks,
            },
        }
    }
}
