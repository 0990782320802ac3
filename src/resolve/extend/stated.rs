//! Keeps the statistics in an entry's text true when its values are overridden.

use crate::model::{Element, Node, walk};
use crate::resolve::load::documents::Document;

/// Shows `value` where the text states a field, or nothing if it has none. A field that the text does not state is
/// left to the stat block.
pub fn replace(page: &mut Document, field: &str, mut value: Option<Vec<Node>>) {
    let is_shown = value.is_some() && states(&page.body, |own| own == field);
    put(&mut page.body, field, &mut value);
    page.stated.retain(|own| own != field || is_shown);
}

fn put(nodes: &mut Vec<Node>, field: &str, value: &mut Option<Vec<Node>>) {
    nodes.retain_mut(|node| {
        if value.is_none() && node.as_statistic().is_some_and(|(_, own, _)| own == field) {
            return false;
        }
        match &node.element {
            Element::Stated(own) if own == field => {
                node.children = value.take().unwrap_or_else(|| vec![Node::text("–")]);
            }
            _ => put(&mut node.children, field, value),
        }
        !(matches!(node.element, Element::StatBlock) && node.children.is_empty())
    });
}

fn states(nodes: &[Node], is_wanted: impl Fn(&str) -> bool) -> bool {
    let mut found = false;
    walk(
        nodes,
        &mut |node| found |= matches!(&node.element, Element::Stated(own) if is_wanted(own)),
    );
    found
}

/// A new text that states no statistics of its own gets the lines that state them at the top of the old one.
pub fn keep_statistics(page: &Document, own: &mut Document) {
    if own.body.is_empty() || !own.stated.is_empty() {
        return;
    }
    let top = page
        .body
        .iter()
        .take_while(|block| !matches!(block.element, Element::Heading { .. }));
    let kept: Vec<_> = top
        .filter(|block| states(std::slice::from_ref(*block), |_| true))
        .cloned()
        .collect();
    let is_kept = |field: &&String| {
        states(&kept, |own| own == *field) || !states(&page.body, |own| own == *field)
    };
    own.stated = page.stated.iter().filter(is_kept).cloned().collect();
    own.body.splice(..0, kept);
}
