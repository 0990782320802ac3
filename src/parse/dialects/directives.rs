//! Colon directives, as Docusaurus, VitePress and Pandoc write them: `:::tip[A title]`, closed by `:::`.

use super::arguments::Arguments;
use crate::model::Node;
use crate::parse::forms::{Body, Cursor, Found, Frame, Mask};

pub fn find(cursor: &Cursor) -> Found {
    if cursor.starts_line() && cursor.rest().starts_with(":::") {
        container(cursor)
    } else {
        leaf(cursor)
    }
}

fn container(cursor: &Cursor) -> Found {
    let line = cursor.rest_of_line();
    let rest = line.trim_start_matches(':');
    let fence = line[..line.len() - rest.len()].to_owned();
    if rest.is_empty() {
        return cursor.found(line.len(), Mask::Close(fence));
    }
    let (name, label, attributes, words) = parts(rest.trim_matches([':', ' ']));
    let attributes = Arguments::parse(attributes);
    let mut classes = attributes
        .plain
        .iter()
        .filter_map(|word| word.strip_prefix('.'));
    let secret = classes.clone().find(|class| class.starts_with("secret"));
    let kind = secret
        .or(Some(name).filter(|name| !name.is_empty()))
        .or(classes.next());
    let title = [label, words.trim()]
        .into_iter()
        .find(|title| !title.is_empty());
    let frame = Frame::new(kind.unwrap_or("note"), title.or(attributes.get(&["title"])));
    let body = match kind {
        None if !rest.contains('{') => return None,
        None => Body::Text,
        Some("statblock") if holds_data(cursor) => Body::Fence("statblock".to_owned()),
        Some("details" | "spoiler") => Body::Box(frame.folded(false)),
        Some(_) => Body::Box(frame),
    };
    cursor.found(line.len(), Mask::Open(fence, body))
}

/// Whether the next line is a key of YAML, such as `name: Imp`.
fn holds_data(cursor: &Cursor) -> bool {
    let first = cursor
        .rest()
        .lines()
        .skip(1)
        .find(|line| !line.trim().is_empty());
    let key = first.and_then(|line| line.trim().split_once(": "));
    key.is_some_and(|(key, _)| key.bytes().all(|c| c.is_ascii_lowercase() || c == b'_'))
}

/// `::name[label]{…}` on a line of its own, or `:name[label]` in a sentence. Only its label can be shown.
fn leaf(cursor: &Cursor) -> Found {
    let is_block = cursor.starts_line() && cursor.rest().starts_with("::");
    let from = 1 + usize::from(is_block);
    if !cursor.rest()[from..].starts_with(|c: char| c.is_ascii_lowercase())
        || cursor.before().ends_with(|c: char| !c.is_whitespace())
    {
        return None;
    }
    let line = cursor.rest_of_line();
    let (name, label, _, after) = parts(&line[from..]);
    let length = line.len() - after.len();
    // `:see[the map](map.md)` ends in a link.
    let has_parts = length > from + name.len() && !after.starts_with(['(', ']', '[']);
    let mask = if is_block || label.is_empty() {
        Mask::LeftOut
    } else {
        Mask::Nodes(vec![Node::text(label)])
    };
    (has_parts || (is_block && after.is_empty())).then(|| cursor.found(length, mask))?
}

/// Splits `name[label]{attributes} and more`, of which any part may be missing.
fn parts(text: &str) -> (&str, &str, &str, &str) {
    let after = text.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
    let name = &text[..text.len() - after.len()];
    let (label, after) = enclosed(after, '[', ']');
    let spaced = after.strip_prefix(' ').filter(|rest| rest.starts_with('{'));
    let (attributes, after) = enclosed(spaced.unwrap_or(after), '{', '}');
    (name, label, attributes, after)
}

fn enclosed(text: &str, open: char, close: char) -> (&str, &str) {
    let mut depth = 0;
    let end = text.strip_prefix(open).and_then(|inside| {
        inside.find(|c| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth < 0
        })
    });
    end.map_or(("", text), |end| (&text[1..=end], &text[end + 2..]))
}
