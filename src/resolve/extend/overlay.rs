//! Lays one table of data over another, and tells whether that changes anything.

use crate::model::{Element, Node, Target, walk};
use crate::parse::{Data, KeyValue, Shape};

/// Sets the keys that `own` gives, at any depth, and leaves the others. A list is replaced as a whole.
pub fn overlay(base: &mut Data, own: Data) {
    match (&mut base.shape, own.shape) {
        (Shape::Table(entries), Shape::Table(own)) => {
            for entry in own {
                match find(entries, &entry.key) {
                    Some(old) => {
                        old.span = entry.span;
                        overlay(&mut old.data, entry.data);
                    }
                    None => entries.push(entry),
                }
            }
        }
        (_, shape) => *base = Data { shape, ..own },
    }
}

pub fn find<'a>(entries: &'a mut [KeyValue], key: &str) -> Option<&'a mut KeyValue> {
    entries.iter_mut().find(|entry| entry.key == key)
}

/// Gives a key this value, in the place that it has or else at the end.
pub fn set(entries: &mut Vec<KeyValue>, entry: KeyValue) {
    match find(entries, &entry.key) {
        Some(old) => *old = entry,
        None => entries.push(entry),
    }
}

/// Whether two values say the same, wherever they are written.
pub fn is_same(a: &Data, b: &Data) -> bool {
    a.flattened() == b.flattened()
}

/// What prose says, however its lines are broken.
pub fn wording(nodes: &[Node]) -> String {
    let mut words = String::new();
    walk(nodes, &mut |node| {
        let target = match &node.element {
            Element::Text(text)
            | Element::Code(text)
            | Element::Expression(text)
            | Element::Raw(text) => {
                return words.push_str(text);
            }
            Element::Link(link) => &link.target,
            Element::Image(image) => &image.source,
            _ if node.is_block() || node.is_break() => return words.push(' '),
            _ => return,
        };
        if let Target::Path(name) | Target::Name(name, _) = target {
            words.push_str(name);
        }
    });
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
