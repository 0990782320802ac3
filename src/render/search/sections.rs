//! Splits the library into the things that a search can find.

use crate::engine::words::key;
use crate::model::{Element, Library, Node, PageId, plain};
use crate::view::EntryView;

/// An entry with more source than this is indexed by section, as a chapter is.
const LONG_ENTRY_BYTES: usize = 6000;

/// A page's opening, or a section, table or roller on it. Each becomes one search record.
pub struct SearchSection<'a> {
    pub page: PageId,
    /// Absent for the opening.
    pub heading: Option<Heading>,
    pub nodes: &'a [Node],
}

pub struct Heading {
    pub name: String,
    pub anchor: String,
    /// The headings that it stands under.
    pub above: Vec<String>,
}

pub fn all(library: &Library) -> Vec<SearchSection<'_>> {
    let mut sections = Vec::new();
    for page in (0..library.pages.len()).map(PageId) {
        add_page(EntryView::new(library, page), &mut sections);
    }
    sections
}

fn add_page<'a>(entry: EntryView<'a>, sections: &mut Vec<SearchSection<'a>>) {
    let (page, body, is_chapter) = (entry.id, entry.body, entry.kind.is_none());
    let is_heading = |node: &Node| matches!(node.element, Element::Heading { .. });
    let length: usize = body.iter().map(|node| node.span.range().len()).sum();
    let first_heading = body
        .iter()
        .position(is_heading)
        .filter(|_| is_chapter || length > LONG_ENTRY_BYTES);
    let (opening, rest) = body.split_at(first_heading.unwrap_or(body.len()));
    sections.push(SearchSection {
        page,
        heading: None,
        nodes: opening,
    });
    if is_chapter {
        sections.extend(widgets(page, opening, &entry.page.title));
    }
    let mut open: Vec<(u8, String)> = Vec::new();
    for section in rest.chunk_by(|_, next| !is_heading(next)) {
        // An entry in a chapter is found as its own page. What follows it, such as notes, is the chapter's.
        let name = match section {
            [_, only] if only.is_entry_in_chapter() => continue,
            [_, first, ..] if first.is_entry_in_chapter() => entry.page.title.clone(),
            _ => plain(&section[0].children),
        };
        let Element::Heading { level, .. } = section[0].element else {
            continue;
        };
        open.retain(|(outer, _)| *outer < level);
        let heading = Heading {
            above: open.iter().map(|(_, name)| name.clone()).collect(),
            name: name.clone(),
            anchor: section[0].id().unwrap_or_default().to_owned(),
        };
        sections.push(SearchSection {
            page,
            heading: Some(heading),
            nodes: &section[1..],
        });
        sections.extend(widgets(page, section, &name));
        open.push((level, name));
    }
}

/// Tables and rollers are found by name, unless the heading `above` them already has it. Their text stays with
/// the section that they are in.
fn widgets<'a>(
    page: PageId,
    nodes: &[Node],
    above: &str,
) -> impl Iterator<Item = SearchSection<'a>> {
    let headings = nodes.iter().filter_map(widget_heading);
    headings
        .filter(move |heading| !key(above).starts_with(&key(&heading.name)))
        .map(move |heading| SearchSection {
            page,
            heading: Some(heading),
            nodes: &[],
        })
}

fn widget_heading(node: &Node) -> Option<Heading> {
    let caption = |table: &Node| Some(plain(&table.children.first()?.children));
    let (name, anchor) = match &node.element {
        Element::Table(table) if !table.id.is_empty() => (caption(node)?, table.id.clone()),
        // A table with several columns of dice has been split into several, and its id is on the group.
        Element::Marked(id) if node.children.len() > 1 => (caption(&node.children[0])?, id.clone()),
        Element::Roller(roller) => (roller.title.clone(), format!("_{}", roller.anchor())),
        _ => return None,
    };
    Some(Heading {
        name,
        anchor,
        above: Vec::new(),
    })
}
