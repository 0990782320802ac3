//! Joins a chapter to the pages of the entries that were read from it.

use std::collections::HashMap;

use crate::model::{Catalog, Element, Embed, Node, PageId, Part, Provenance, walk};
use crate::resolve::load::documents::Document;

/// Where each entry stood, the chapter gets its heading, as a link to its page, and its text as an embed.
pub fn show_entries(catalog: &mut Catalog, contents: &mut [Option<Document>]) {
    let mut entries: HashMap<PageId, HashMap<usize, PageId>> = HashMap::new();
    for (page, document) in (0..).map(PageId).zip(contents.iter()) {
        if let (Some(chapter), Some(position)) = (
            catalog[page].chapter,
            document.as_ref().and_then(|own| own.position),
        ) {
            entries.entry(chapter).or_default().insert(position, page);
        }
    }
    for (chapter, document) in (0..).map(PageId).zip(contents) {
        let is_cut = |block: &Node| matches!(block.element, Element::Cut(_));
        let Some(document) = document.as_mut().filter(|own| own.body.iter().any(is_cut)) else {
            continue;
        };
        let mut holders: HashMap<String, Option<PageId>> = HashMap::new();
        for block in std::mem::take(&mut document.body) {
            let Element::Cut(position) = block.element else {
                document.body.push(block);
                continue;
            };
            let entry = entries
                .get(&chapter)
                .and_then(|pages| pages.get(&position))
                .copied();
            let inner = entry
                .iter()
                .flat_map(|entry| &catalog[*entry].anchors)
                .map(|anchor| &*anchor.id);
            let ids = block.children.iter().filter_map(Node::id).chain(inner);
            holders.extend(ids.map(|id| (id.to_owned(), entry)));
            if let Some(page) = entry {
                let embed = Element::Embed(Box::new(Embed {
                    page,
                    part: Part::Section,
                }));
                document.body.extend(
                    block
                        .children
                        .into_iter()
                        .map(|heading| linked(retitled(heading, catalog, page), page)),
                );
                document.body.push(Node::from(embed).at(block.span));
            }
        }
        let renamed: HashMap<_, _> = (holders.values().flatten().map(|entry| &catalog[*entry]))
            .filter_map(|entry| {
                Some((
                    entry.provenance.original_title.clone()?,
                    entry.title.clone(),
                ))
            })
            .collect();
        // The heading of an entry that has been removed goes with it.
        catalog.pages[chapter.0].anchors.retain_mut(|anchor| {
            let holder = holders.get(&anchor.id);
            anchor.entry = holder.copied().flatten();
            if let Some(title) = renamed.get(&anchor.name).filter(|_| anchor.entry.is_some()) {
                anchor.name.clone_from(title);
            }
            holder != Some(&None)
        });
    }
}

/// An extension may have renamed the entry, and marks one that it changes.
fn retitled(mut heading: Node, catalog: &Catalog, entry: PageId) -> Node {
    let Provenance {
        change,
        original_title,
        ..
    } = &catalog[entry].provenance;
    if change.is_some() || original_title.is_some() {
        heading.children = vec![Node::text(catalog.marked_title(&catalog[entry]))];
    }
    heading
}

fn linked(heading: Node, page: PageId) -> Node {
    let mut has_link = false;
    walk(&heading.children, &mut |node| {
        has_link |= matches!(node.element, Element::Link(_) | Element::FootnoteMark(_))
    });
    if has_link {
        return heading;
    }
    let link = Node::link(page, "", heading.children).at(heading.span);
    heading.element.with(vec![link]).at(heading.span)
}
