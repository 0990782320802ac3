//! The current branch of a book, as nested lists. It is on every page, so it is written without a template.

use super::markup::Markup;
use crate::model::{Library, PageId};
use crate::view::order;

/// How many pages to show of a book's top level, and of a folder. The rest are a link away.
const MAX_CHAPTERS: usize = 32;
const MAX_NEIGHBOURS: usize = 13;

pub fn branch(library: &Library, here: PageId, root: &str) -> String {
    let mut path = order::ancestors(library, here);
    path.push(here);
    let mut sidebar = Sidebar {
        library,
        root,
        out: Markup(String::with_capacity(4096)),
    };
    sidebar.list(&path);
    sidebar.out.0
}

struct Sidebar<'a> {
    library: &'a Library,
    root: &'a str,
    out: Markup,
}

impl Sidebar<'_> {
    /// Lists what is under the first page of `path`, and opens the second.
    fn list(&mut self, path: &[PageId]) {
        let page = &self.library[path[0]];
        let is_cover = page.parent.is_none();
        let limit = if is_cover {
            MAX_CHAPTERS
        } else {
            MAX_NEIGHBOURS
        };
        let is_open_chapter = path.len() == 1 && !is_cover && page.kind.is_none();
        let headings = page
            .anchors
            .iter()
            .filter(|anchor| is_open_chapter && anchor.level == Some(2) && anchor.entry.is_none());
        let headings: Vec<_> = headings.take(MAX_CHAPTERS).collect();
        // An open chapter with many pages under it lists them itself.
        let children = if is_open_chapter && page.children.len() > limit {
            &[][..]
        } else {
            &page.children
        };
        if headings.is_empty() && children.is_empty() {
            return;
        }
        self.out.raw("<ol>");
        for heading in headings {
            self.link(["#", &heading.id], "", &heading.name);
        }
        for child in around(children, path.get(1), limit) {
            self.child(*child, &path[1..]);
        }
        if children.len() > limit {
            let messages = self.library[page.book].messages();
            self.link(
                [self.root, &page.url],
                " class=\"more\"",
                &messages.format("sidebar-all", [("count", children.len().into())]),
            );
        }
        self.out.raw("</ol>");
    }

    /// `path` leads from one of the child's siblings, or from the child itself, to the current page.
    fn child(&mut self, child: PageId, path: &[PageId]) {
        let page = &self.library[child];
        let state = if path == [child] {
            " aria-current=\"page\""
        } else {
            ""
        };
        self.link([self.root, &page.url], state, &page.title);
        if path.first() == Some(&child) {
            self.list(path);
        }
    }

    fn link(&mut self, address: [&str; 2], attributes: &str, title: &str) {
        self.out.0.extend([
            "<li><a href=\"",
            address[0],
            address[1],
            "\"",
            attributes,
            ">",
        ]);
        self.out.text(title);
        self.out.raw("</a>");
    }
}

/// At most `limit` of `pages`, with the open one in the middle.
fn around<'a>(pages: &'a [PageId], open: Option<&PageId>, limit: usize) -> &'a [PageId] {
    let middle = open.map_or(0, |open| pages.partition_point(|page| page < open));
    let first = middle
        .saturating_sub(limit / 2)
        .min(pages.len().saturating_sub(limit));
    &pages[first..pages.len().min(first + limit)]
}
