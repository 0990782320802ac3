//! Makes documents of the entries in a chapter, and leaves a mark where each stood.

use std::collections::HashMap;
use std::ops::Range;

use crate::model::{Anchor, Element, Node, walk};
use crate::parse::Data;
use crate::resolve::load::documents::{Chapter, Document};

/// A section or box that is an entry.
pub struct Cut {
    pub title: String,
    pub blocks: Range<usize>,
    /// The new text after its heading, if that has changed.
    pub body: Option<Vec<Node>>,
    pub list_name: Option<String>,
}

/// Gives a document for each of `cuts`, which are in order and do not overlap.
pub fn out_of(chapter: &mut Document, cuts: Vec<Cut>) -> Vec<Document> {
    let mut blocks = std::mem::take(&mut chapter.body).into_iter();
    let anchors: HashMap<_, _> = chapter
        .anchors
        .iter()
        .map(|anchor| (anchor.id.clone(), anchor.clone()))
        .collect();
    let (mut entries, mut done) = (Vec::new(), 0);
    for (position, cut) in cuts.into_iter().enumerate() {
        chapter
            .body
            .extend(blocks.by_ref().take(cut.blocks.start - done));
        done = cut.blocks.end;
        let mut old: Vec<_> = blocks.by_ref().take(cut.blocks.len()).collect();
        let span = old[0].span;
        let (heading, depth) = match old[0].element {
            Element::Heading { level, .. } => (vec![old.remove(0)], level - 1),
            _ => (Vec::new(), 0),
        };
        let mut body = cut.body.unwrap_or(old);
        // The notes at the end of a chapter are not those of its last entry.
        let notes = body
            .iter()
            .rev()
            .take_while(|block| matches!(block.element, Element::Footnote(_)))
            .count();
        let notes = body.split_off(body.len() - notes);
        raise_headings(&mut body, depth);
        chapter
            .body
            .push(Element::Cut(position).with(heading).at(span));
        chapter.body.extend(notes);
        entries.push(Document {
            book: chapter.book,
            path: chapter.path.clone(),
            names: [&chapter.names[..], std::slice::from_ref(&cut.title)].concat(),
            position: Some(position),
            title: Some(cut.title),
            span,
            data: Some(Data::empty(span)),
            anchors: anchors_in(&body, &anchors, depth),
            body,
            is_secret: chapter.is_secret,
            history: chapter.history.clone(),
            kind: None,
            chapter: Some(Chapter {
                path: chapter.path.clone(),
                list_name: cut.list_name,
            }),
            stated: Vec::new(),
        });
    }
    chapter.body.extend(blocks);
    entries
}

fn raise_headings(nodes: &mut [Node], depth: u8) {
    for node in nodes {
        if let Element::Heading { level, .. } = &mut node.element {
            *level = level.saturating_sub(depth).max(2);
        }
        raise_headings(&mut node.children, depth);
    }
}

/// They keep their ids, so that one anchor works in the chapter and on the entry's page.
fn anchors_in(body: &[Node], all: &HashMap<String, Anchor>, depth: u8) -> Vec<Anchor> {
    let mut anchors = Vec::new();
    walk(body, &mut |node| {
        anchors.extend(node.id().and_then(|id| all.get(id)).map(|anchor| Anchor {
            level: anchor.level.map(|level| level.saturating_sub(depth).max(2)),
            ..anchor.clone()
        }));
    });
    anchors
}
