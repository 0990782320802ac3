//! The extensions that give meaning to a run of siblings: callouts, captions, block ids and labelled lines.

use super::dialects::kramdown::CONTENTS;
use super::tables;
use crate::messages::Catalogue;
use crate::model::{Element, Node, plain, slug};

/// Applies these extensions to a list of siblings, and drops empty paragraphs.
pub fn tidy(nodes: Vec<Node>, messages: &Catalogue) -> Vec<Node> {
    let mut done: Vec<Node> = Vec::with_capacity(nodes.len());
    for mut node in nodes {
        let id = take_id(&mut node);
        match &node.element {
            Element::Quote => node = callout(node, messages),
            Element::Table(_) => {
                tables::take_upper_heads(&mut node, &mut done);
                find_header(&mut node.children);
                let own = messages.text("table");
                let prefixes = ["Table:".to_owned(), format!("{own}:"), format!("{own} :")];
                let is_caption =
                    |before: &mut Node| prefixes.iter().any(|prefix| strip_prefix(before, prefix));
                if let Some(caption) = done.pop_if(is_caption) {
                    let element = Element::Caption;
                    node.children.insert(0, Node { element, ..caption });
                }
            }
            // The sanitiser has moved these nodes, so they have not been tidied with their siblings.
            Element::Html(html) if html.is_block && html.tag != "pre" && html.tag != "dd" => {
                let count = node.children.len();
                node.children = tidy(std::mem::take(&mut node.children), messages);
                let is_title = |child: &Node| {
                    is_blank(child)
                        || matches!(&child.element, Element::Html(html) if html.tag == "summary")
                };
                if node.children.len() < count && node.children.iter().all(is_title) {
                    continue;
                }
            }
            Element::Strong => keep_line(&mut done, plain(&node.children).ends_with([':', '：'])),
            Element::Text(text) if text.starts_with([':', '：']) => {
                let label = done.pop_if(|before| matches!(before.element, Element::Strong));
                keep_line(&mut done, label.is_some());
                done.extend(label);
            }
            _ => {}
        }
        if !matches!(node.element, Element::Paragraph) || !is_blank(&node) {
            done.push(node);
        }
        if let Some(id) = id
            && let Some(block) = done.pop()
            && id != CONTENTS
        {
            done.push(with_id(block, id));
        }
    }
    done
}

/// A heading takes the id as its own, and any other block is wrapped in a marker.
fn with_id(block: Node, id: String) -> Node {
    let span = block.span;
    match block.element {
        Element::Heading { level, .. } => {
            Element::Heading { level, id }.with(block.children).at(span)
        }
        _ => Element::Marked(id).with(vec![block]).at(span),
    }
}

/// Makes the line break before a label hard, so that `**Range:** 60 feet` keeps a line of its own.
fn keep_line(before: &mut [Node], is_label: bool) {
    if let Some(last) = before.last_mut().filter(|last| is_label && last.is_break()) {
        last.element = Element::Break;
    }
}

fn is_blank(node: &Node) -> bool {
    match &node.element {
        Element::Text(text) => text.trim().is_empty(),
        Element::Paragraph
        | Element::Row { .. }
        | Element::Cell { .. }
        | Element::SoftBreak
        | Element::Break => node.children.iter().all(is_blank),
        _ => false,
    }
}

/// Takes the `^id` from the end of a block. Under a table, the parser has made a last row of it.
fn take_id(block: &mut Node) -> Option<String> {
    let line = match block.element {
        Element::Paragraph | Element::Heading { .. } => &mut block.children,
        Element::Table(_) => &mut block.children.last_mut()?.children.first_mut()?.children,
        Element::List { .. } => {
            let line = &mut block.children.last_mut()?.children;
            line.iter()
                .rev()
                .nth(1)
                .filter(|before| before.is_break())?;
            line
        }
        Element::Item => {
            mark_item(&mut block.children);
            return None;
        }
        _ => return None,
    };
    pop_id(line)
}

/// An id at the end of an item's own text marks the whole item, with the lists and blocks under it.
fn mark_item(item: &mut Vec<Node>) {
    let mut blocks = item.split_off(item.iter().position(Node::is_block).unwrap_or(item.len()));
    let id = match &item[..] {
        // In a loose list the text is a paragraph, which has taken the id.
        [] if blocks.len() > 1 && matches!(blocks[0].element, Element::Marked(_)) => {
            let marked = blocks.remove(0);
            let id = marked.id().map(str::to_owned);
            *item = marked.children;
            id
        }
        // On a last line of its own, an id may be the list's.
        [.., before, _] if !before.is_break() || !blocks.is_empty() => pop_id(item),
        _ => None,
    };
    item.append(&mut blocks);
    if let Some(id) = id {
        *item = vec![Element::Marked(id).with(std::mem::take(item))];
    }
}

fn pop_id(line: &mut Vec<Node>) -> Option<String> {
    let last =
        line.pop_if(|last| matches!(last.element, Element::Marked(_)) && last.children.is_empty())?;
    while line.pop_if(|last| is_blank(last)).is_some() {}
    if let Some(Node {
        element: Element::Text(text),
        ..
    }) = line.last_mut()
    {
        text.truncate(text.trim_end().len());
    }
    last.id().map(str::to_owned)
}

/// Drops empty rows. Under an empty header, a first row in bold is the real one.
fn find_header(rows: &mut Vec<Node>) {
    let had_head = rows.first().is_some_and(|row| !is_blank(row));
    rows.retain(|row| !is_blank(row));
    let is_bold = |cell: &Node| {
        cell.children
            .iter()
            .all(|node| matches!(node.element, Element::Strong) || is_blank(node))
    };
    let is_head = |row: &&mut Node| {
        let first = row
            .children
            .first()
            .map(|cell| plain(&cell.children).to_lowercase())
            .unwrap_or_default();
        let names_dice = first == "roll"
            || crate::engine::dice::find_dice(&first).first() == Some(&(0..first.len()));
        names_dice || (row.children.iter().all(is_bold) && first.parse::<i64>().is_err())
    };
    if let Some(Node {
        element: Element::Row { head, .. },
        ..
    }) = rows.first_mut().filter(|row| !had_head && is_head(row))
    {
        *head = true;
    }
}

/// Takes `prefix` off the start of a paragraph, if it is there.
fn strip_prefix(paragraph: &mut Node, prefix: &str) -> bool {
    let (Element::Paragraph, Some(first)) = (&paragraph.element, paragraph.children.first_mut())
    else {
        return false;
    };
    let Some(rest) = first.as_text().and_then(|text| text.strip_prefix(prefix)) else {
        return false;
    };
    first.element = Element::Text(rest.trim_start().to_owned());
    true
}

/// Turns a quote that opens like `> [!note]- A title` into a callout. Any other quote stays as it is.
fn callout(mut quote: Node, messages: &Catalogue) -> Node {
    let opening = quote
        .children
        .first()
        .and_then(|first| first.children.first()?.as_text()?.strip_prefix("[!"));
    let Some((typed, rest)) = opening.and_then(|text| text.split_once(']')) else {
        return quote;
    };
    let fold = rest.get(..1).filter(|sign| matches!(*sign, "+" | "-"));
    let (kind, open) = (
        slug::slug(typed.split('|').next().unwrap_or_default()),
        fold.map(|sign| sign == "+"),
    );
    let marker = format!("[!{typed}]{}", fold.unwrap_or_default());
    if !strip_prefix(&mut quote.children[0], &marker) {
        return quote;
    }
    let first = &mut quote.children[0].children;
    let line_break = first.iter().position(Node::is_break);
    let title_end = line_break.map_or(first.len(), |at| at + 1);
    let mut title: Vec<_> = first.drain(..title_end).collect();
    title.retain(|node| !node.is_break() && node.as_text() != Some(""));
    quote.children.retain(|node| !is_blank(node));
    boxed(kind, open, title, quote.children, messages).at(quote.span)
}

pub fn boxed(
    kind: String,
    open: Option<bool>,
    title: Vec<Node>,
    mut body: Vec<Node>,
    messages: &Catalogue,
) -> Node {
    let title = match kind.as_str() {
        _ if title.is_empty() => {
            let name = messages.callout_name(&kind);
            vec![Node::text(name.unwrap_or_else(|| slug::label(&kind)))]
        }
        // The GM must be able to tell a secret in every skin, and on paper.
        "secret" | "secrets" => {
            let mark = Node::text(messages.text("secret-callout") + " ");
            [mark].into_iter().chain(title).collect()
        }
        _ => title,
    };
    body.insert(0, Element::Caption.with(title));
    Element::Callout { kind, open }.with(body)
}
