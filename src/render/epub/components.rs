//! Chapters, entries, stat blocks and boxes. `docs/epub.md` lists their classes.

use super::contents::Line;
use super::document::Document;
use super::writer::{Position, Writer};
use super::{links, xml};
use crate::model::{Element, Embed, Locale, Node, PageId, Part, Target, plain};
use crate::render::html::Elements;
use crate::view::sections::Section;
use crate::view::{Detail, EntryView, catalogs};

/// The menu has a chapter's headings down to this level, and the page of contents has the chapters in folders.
const MAX_LISTED_LEVEL: u8 = 3;
/// A kind with no more entries than this, such as the classes, has each of them on the page of contents.
const FEW_ENTRIES: usize = 10;
/// Statistics with values no longer than this share a line.
const MAX_SHORT_LETTERS: usize = 20;
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];

impl Writer<'_> {
    /// Each chapter starts a document, unless it follows the bare title of its folder. Entries run on.
    pub fn chapters(&mut self, sections: &[Section]) -> Vec<Document> {
        let library = self.job.library;
        let runs_on = |before: &Section, section: &Section| {
            let is_bare = !before.has_text || library.text(before.page).body.is_empty();
            section.is_entry || (is_bare && section.depth > before.depth)
        };
        let document = |(number, sections): (usize, &[Section])| {
            sections.iter().for_each(|section| self.section(section));
            Document {
                name: format!("chapter-{number:03}"),
                title: library[sections[0].page].title.clone(),
                role: "bodymatter",
                body: self.take(),
            }
        };
        (1..)
            .zip(sections.chunk_by(runs_on))
            .map(document)
            .collect()
    }

    /// What has been written since the last call.
    pub fn take(&mut self) -> Vec<xml::Xml> {
        xml::parse(&std::mem::take(&mut self.out).0)
    }

    fn section(&mut self, section: &Section) {
        let entry = EntryView::new(self.job.library, section.page);
        self.position = Position::top_of(section.page, section.depth, false);
        self.open_page(entry, if section.is_entry { "entry" } else { "chapter" });
        if let Some(number) = section.number {
            let number = [Node::text(number.to_string())];
            self.block("p", &[("class", "chapter-number")], &number);
        }
        self.title(entry);
        if section.has_text {
            self.text(entry);
        }
        self.out.close("section");
    }

    fn open_page(&mut self, entry: EntryView, class: &str) {
        let library = self.job.library;
        let mut id = String::new();
        if !self.position.is_quoted {
            id = links::id(library, entry.id, "");
            self.list_page(entry.id, self.position.level);
        }
        let language = entry.page.provenance.untranslated.as_deref();
        let locale = language.and_then(Locale::new);
        let attributes = [
            ("id", &*id),
            ("class", class),
            ("data-kind", entry.kind_id().unwrap_or_default()),
            ("lang", language.unwrap_or_default()),
            ("xml:lang", language.unwrap_or_default()),
            ("dir", locale.as_ref().map_or("", Locale::direction)),
        ];
        self.out.open("section", &attributes);
    }

    fn list_page(&mut self, id: PageId, level: usize) {
        let (library, page) = (self.job.library, &self.job.library[id]);
        let is_main = match page.kind {
            Some(kind) => level == 1 || (level == 2 && library[kind].entries.len() <= FEW_ENTRIES),
            None => level <= MAX_LISTED_LEVEL.into(),
        };
        self.lines.push(Line {
            level,
            title: library.marked_title(page).into_owned(),
            id: links::id(library, id, ""),
            is_main,
        });
    }

    fn title(&mut self, entry: EntryView) {
        self.last_heading.clone_from(&entry.page.title);
        let title = Node::text(self.job.library.marked_title(entry.page));
        let tag = HEADINGS[self.position.level.clamp(1, 6) - 1];
        self.element(tag, &[("class", "title")], &[title]);
    }

    /// A page's picture, stat block and text.
    pub fn text(&mut self, entry: EntryView) {
        self.nodes(self.job.library.figure(entry.id).as_slice());
        self.stat_block(entry, &[]);
        self.nodes(entry.body);
    }

    pub fn listed_heading(&mut self, level: u8, id: &str, children: &[Node]) {
        let (library, position) = (self.job.library, self.position);
        let tag = HEADINGS[usize::from(self.heading_level(level)) - 1];
        let (id, depth) = (self.unique_id(id), self.position.level);
        self.last_heading = plain(children);
        let entry = match children {
            [only] if !position.is_quoted => linked_page(only)
                .filter(|page| library[*page].chapter == Some(position.source))
                .map(|page| (page, &only.children)),
            _ => None,
        };
        // The heading of an entry in its chapter links to the entry's page, which here is the heading itself.
        if let Some((page, words)) = entry {
            self.list_page(page, depth);
            self.out.open(tag, &[("id", &id), ("class", "entry-title")]);
            self.mark_entry(page);
            self.nodes(words);
            return self.out.close(tag);
        }
        if !id.is_empty() && level <= MAX_LISTED_LEVEL && library[position.source].kind.is_none() {
            self.lines.push(Line {
                level: depth,
                title: self.last_heading.clone(),
                id: id.to_string(),
                is_main: depth <= 2,
            });
        }
        self.element(tag, &[("id", &id)], children);
    }

    /// Gives its place to an entry in its chapter. The first one also stands for the page that only lists them.
    fn mark_entry(&mut self, entry: PageId) {
        let library = self.job.library;
        for page in library[entry].parent.into_iter().chain([entry]) {
            if self.placed.insert(page) {
                self.element("span", &[("id", &links::id(library, page, ""))], &[]);
            }
        }
    }

    pub fn embed(&mut self, embed: &Embed) {
        let (library, outer) = (self.job.library, self.position);
        let entry = EntryView::new(library, embed.page);
        if embed.is_whole() {
            self.open_embedded(entry, "entry");
            self.title(entry);
            self.text(entry);
            self.out.close("section");
        } else if embed.part == Part::Section {
            self.position = Position::top_of(entry.id, outer.level, outer.is_quoted);
            // Without a heading, this is where links to the entry lead.
            if !outer.is_quoted {
                self.mark_entry(entry.id);
            }
            self.text(entry);
        } else {
            self.position = Position::top_of(entry.id, outer.level, true);
            self.nodes(library.embedded(embed));
        }
        self.position = outer;
    }

    fn open_embedded(&mut self, entry: EntryView, class: &str) {
        let is_home = !self.position.is_quoted
            && entry.page.book == self.book
            && entry.page.chapter.is_none()
            && self.placed.insert(entry.id);
        self.position = Position::top_of(entry.id, self.position.level + 1, !is_home);
        self.open_page(entry, class);
    }

    /// Each entry has its name at the start of its first paragraph.
    pub fn catalog(&mut self, entries: &[PageId]) {
        let (library, outer) = (self.job.library, self.position);
        let named = catalogs::named_by(library, &self.last_heading, entries);
        for entry in entries.iter().map(|id| EntryView::new(library, *id)) {
            self.open_embedded(entry, "entry run-in");
            self.nodes(library.figure(entry.id).as_slice());
            let name = [Node::text(library.marked_title(entry.page))];
            let lead = |writer: &mut Self| writer.element("strong", &[("class", "title")], &name);
            self.run_in(lead, entry.body);
            let needless = [&named[..], &catalogs::empty_choices(library, entry.id)].concat();
            self.stat_block(entry, &needless);
            self.out.close("section");
            self.position = outer;
        }
    }

    /// Leaves out the fields that are named in `needless`.
    fn stat_block(&mut self, entry: EntryView, needless: &[&str]) {
        // With no text to follow, the gist is all that there is.
        let detail = match entry.body {
            [] => Detail::Full,
            _ => Detail::Brief,
        };
        let mut fields: Vec<_> = entry.statistics(detail).collect();
        fields.retain(|view| !needless.contains(&&*view.field.name));
        if !fields.is_empty() {
            self.out.open("div", &[("class", "stat-block")]);
            for view in fields {
                self.statistic(&view.label(), &view.field.name, &view.nodes());
            }
            self.out.close("div");
        }
    }

    pub fn stat_block_in_text(&mut self, lines: &[Node]) {
        self.out.open("div", &[("class", "stat-block")]);
        for line in lines {
            match line.as_statistic() {
                Some((label, name, value)) => self.statistic(&label, name, value),
                None => self.nodes(std::slice::from_ref(line)),
            }
        }
        self.out.close("div");
    }

    fn statistic(&mut self, label: &str, name: &str, value: &[Node]) {
        let words = self.job.library.plain(value);
        let is_short = words.chars().count() <= MAX_SHORT_LETTERS && !words.contains('\n');
        let class = if is_short { "stat short" } else { "stat" };
        self.out
            .open("p", &[("class", class), ("data-field", name)]);
        self.element("strong", &[("class", "label")], &[Node::text(label)]);
        self.out.raw(" ");
        self.nodes(value);
        self.out.raw("</p>\n");
    }

    pub fn callout(&mut self, kind: &str, children: &[Node]) {
        let Some((title, body)) = children.split_first() else {
            return;
        };
        let attributes = [
            ("class", "callout"),
            ("role", "note"),
            ("data-callout", kind),
        ];
        self.out.open("div", &attributes);
        if !title.children.is_empty() {
            self.block("p", &[("class", "callout-title")], &title.children);
        }
        self.nodes(body);
        self.out.close("div");
    }
}

fn linked_page(node: &Node) -> Option<PageId> {
    match &node.element {
        Element::Link(link) => match link.target {
            Target::Page(page, _) => Some(page),
            _ => None,
        },
        _ => None,
    }
}
