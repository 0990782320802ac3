//! Shares a long chapter out between files, because an e-reader lays out a whole file at once.

use super::xml::{Tag, Xml};

/// Older e-readers refuse a file of 300 kB. This leaves room for the links to grow.
const MAX_BYTES: usize = 150_000;
/// A title and its opening lines do not make a file of their own.
const MIN_BYTES: usize = 2_000;
/// Escaping makes text up to six times as long.
const MAX_TEXT_BYTES: usize = MAX_BYTES / 6;

/// Gives one run for each file. A run ends before a heading or an entry, if one comes in time.
pub fn runs(nodes: Vec<Xml>) -> Vec<Vec<Xml>> {
    let (mut runs, mut run, mut filled) = (Vec::new(), Vec::new(), 0);
    let mut follows_heading = false;
    for node in nodes.into_iter().flat_map(divide) {
        let bytes = node.bytes();
        let is_heading = matches!(node.name(), "h1" | "h2" | "h3" | "h4" | "h5" | "h6");
        let is_opening = (is_heading || node.name() == "section") && !follows_heading;
        let is_due = filled + bytes > MAX_BYTES || (is_opening && filled > MAX_BYTES * 3 / 4);
        if is_due && filled > MIN_BYTES && !node.is_blank() {
            runs.push(std::mem::take(&mut run));
            filled = 0;
        }
        follows_heading = is_heading;
        filled += bytes;
        run.push(node);
    }
    runs.push(run);
    runs
}

/// Cuts a node that is too large for one file into several of its sort.
fn divide(node: Xml) -> Vec<Xml> {
    if node.bytes() <= MAX_BYTES {
        return vec![node];
    }
    match node {
        Xml::Text(text) => divide_text(&text),
        Xml::Element(element) => divide_element(element),
    }
}

fn divide_text(mut text: &str) -> Vec<Xml> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let most = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        let end = most.rfind([' ', '\n']).map_or(most.len(), |gap| gap + 1);
        pieces.push(Xml::Text(text[..end].to_owned()));
        text = &text[end..];
    }
    pieces
}

/// Each piece of a table repeats its head, and each piece of a numbered list counts on.
fn divide_element(mut shell: Tag) -> Vec<Xml> {
    let children = std::mem::take(&mut shell.children);
    let is_head = |child: &&Xml| child.name() == "thead" && child.bytes() < MAX_BYTES / 10;
    let head = children.iter().find(is_head).cloned();
    let start = shell.get("start").and_then(|start| start.parse().ok());
    let mut number: usize = start.unwrap_or(1);
    let mut pieces = Vec::new();
    for mut children in runs(children) {
        if !pieces.is_empty() && children.iter().all(|child| child.name() == "tbody") {
            children.splice(..0, head.clone());
        }
        if shell.name == "ol" {
            shell.set("start", number.to_string());
            number += children.iter().filter(|child| child.name() == "li").count();
        }
        pieces.push(Xml::Element(Tag {
            children,
            ..shell.clone()
        }));
    }
    pieces
}
