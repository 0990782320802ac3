//! Writes a book's prose for an e-reader, where nothing rolls and every link stays inside one package.

use std::borrow::Cow;
use std::collections::HashSet;

use super::contents::Line;
use super::links::{self, web_address};
use super::pictures::Gallery;
use super::trusted::Trusted;
use crate::model::{BookId, Element, Html, Image, Locale, Node, PageId, Target};
use crate::render::html::{Elements, Markup};
use crate::render::job::Job;
use crate::render::names::encoded;
use crate::view::sections::Section;
use crate::view::{TableView, catalogs};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub with_commentary: bool,
    /// Leaves out what the book has unchanged from its base.
    pub only_changes: bool,
}

pub struct Writer<'a> {
    pub job: Job<'a>,
    pub book: BookId,
    pub options: Options,
    pub out: Markup,
    pub position: Position,
    /// The contents so far.
    pub lines: Vec<Line>,
    /// The words of the last title or heading.
    pub last_heading: String,
    pub gallery: Gallery<'a>,
    /// The pages that have their place in the book. Any other copy of one is a quotation.
    pub placed: HashSet<PageId>,
    trusted: Trusted<'a>,
}

/// Where the writer is. An embed saves and restores it.
#[derive(Clone, Copy)]
pub struct Position {
    /// The page that the nodes come from.
    pub source: PageId,
    /// How many levels deeper that page's headings stand.
    pub shift: usize,
    /// The level of the last heading.
    pub level: usize,
    /// Set inside a copy, whose ids belong to another place.
    pub is_quoted: bool,
}

impl Position {
    /// The start of a page whose title has this level.
    pub fn top_of(source: PageId, level: usize, is_quoted: bool) -> Self {
        Self {
            source,
            shift: level.saturating_sub(1),
            level,
            is_quoted,
        }
    }
}

impl<'a> Writer<'a> {
    pub fn new(job: Job<'a>, book: BookId, sections: &[Section], options: Options) -> Self {
        let cover = job.library[book].cover;
        let placed = sections.iter().map(|section| section.page).chain([cover]);
        Self {
            job,
            book,
            options,
            out: Markup::default(),
            position: Position::top_of(cover, 1, false),
            lines: Vec::new(),
            last_heading: String::new(),
            gallery: Gallery::new(job, book),
            placed: placed.collect(),
            trusted: Trusted::new(job.library),
        }
    }

    /// What is not in the package is linked on the site, if that has an address.
    fn on_site(&self, url: &str) -> String {
        let base = self.job.library.site.base_url.as_ref();
        let address = base.and_then(|base| web_address(&format!("{base}{url}")));
        address.unwrap_or_default()
    }
}

impl Elements for Writer<'_> {
    fn out(&mut self) -> &mut Markup {
        &mut self.out
    }

    fn locale(&self) -> &Locale {
        &self.job.library[self.book].locale
    }

    fn address(&self, target: &Target) -> String {
        let library = self.job.library;
        match target {
            Target::Page(page, anchor) if library[*page].book == self.book => {
                format!("#{}", links::id(library, *page, anchor))
            }
            Target::Page(page, anchor) => self.on_site(&library.url_of(*page, anchor)),
            Target::Asset(asset, fragment) => {
                let url = encoded(library.asset_url(*asset));
                self.on_site(&format!("{url}{fragment}"))
            }
            Target::Web(address) => web_address(address).unwrap_or_default(),
            Target::Missing | Target::Withheld | Target::Path(_) | Target::Name(..) => {
                String::new()
            }
        }
    }

    fn own_address(&self, anchor: String) -> String {
        self.address(&Target::Page(self.position.source, anchor))
    }

    fn unique_id<'i>(&self, id: &'i str) -> Cow<'i, str> {
        if self.position.is_quoted || id.is_empty() {
            return Cow::default();
        }
        links::id(self.job.library, self.position.source, id).into()
    }

    fn heading_level(&mut self, level: u8) -> u8 {
        let wanted = usize::from(level) + self.position.shift;
        self.position.level = wanted.min(self.position.level + 1);
        self.position.level.min(6) as u8
    }

    fn control(&mut self, node: &Node) {
        let children = &node.children[..];
        match &node.element {
            _ if node.is_commentary() && !self.options.with_commentary => {}
            Element::List {
                start,
                dice: Some(dice),
            } => self.roll_list(*start, dice, children),
            Element::Table(table) => self.table(&TableView::new(table, children)),
            Element::Callout { kind, .. } => self.callout(kind, children),
            Element::StatBlock => self.stat_block_in_text(children),
            Element::Embed(embed) => self.embed(embed),
            Element::Odds(odds) => self.odds(&odds.0, &odds.1),
            Element::Roller(_) => {}
            _ => self.nodes(children),
        }
    }

    fn nodes(&mut self, nodes: &[Node]) {
        let is_raw = |node: &Node| matches!(node.element, Element::Raw(_));
        let (page, problems) = (self.position.source, self.job.problems);
        let clean = (nodes.iter().any(is_raw)).then(|| self.trusted.nodes(nodes, page, problems));
        let nodes = clean.as_deref().unwrap_or(nodes);
        for run in nodes.chunk_by(|a, b| catalogs::item(a).and(catalogs::item(b)).is_some()) {
            let entries: Vec<_> = run.iter().filter_map(catalogs::item).collect();
            match entries[..] {
                [] => self.node(&run[0]),
                _ => self.catalog(&entries),
            }
        }
    }

    fn heading(&mut self, level: u8, id: &str, children: &[Node]) {
        self.listed_heading(level, id, children);
    }

    fn figure(&mut self, figure: &Node) {
        self.placed_figure(figure);
    }

    fn image(&mut self, image: &Image, description: &[Node]) {
        self.picture(image, description);
    }

    fn task(&mut self, is_done: bool) {
        self.out.raw(if is_done { "☑ " } else { "☐ " });
    }

    fn footnote_mark(&mut self, name: &str) {
        let [note, mark] = note_anchors(name);
        let attributes = [
            ("id", &*self.unique_id(&mark)),
            ("href", &self.own_address(note)),
            ("epub:type", "noteref"),
            ("role", "doc-noteref"),
        ];
        self.out.raw("<sup>");
        self.element("a", &attributes, &[Node::text(name)]);
        self.out.raw("</sup>");
    }

    /// An e-reader may show a note in a pop-up. Where it does not, the note leads back to its mark.
    fn footnote(&mut self, name: &str, children: &[Node]) {
        let [note, mark] = note_anchors(name);
        let attributes = [
            ("id", &*self.unique_id(&note)),
            ("class", "footnote"),
            ("epub:type", "footnote"),
            ("role", "doc-footnote"),
        ];
        self.out.open("aside", &attributes);
        let back = [("href", &*self.own_address(mark)), ("role", "doc-backlink")];
        let lead = |writer: &mut Self| writer.element("a", &back, &[Node::text(name)]);
        self.run_in(lead, children);
        self.out.close("aside");
    }

    /// Obsolete elements, those that fold and those that need an attribute give way to plain ones.
    fn sanitised(&mut self, html: &Html, children: &[Node]) {
        let (tag, class) = match &*html.tag {
            "acronym" => ("abbr", ""),
            "dfn" => ("i", ""),
            "tt" => ("code", ""),
            "bdo" | "data" | "rtc" | "time" => ("span", ""),
            "center" => ("div", "center"),
            "details" | "aside" => ("div", "callout"),
            "summary" => ("p", "callout-title"),
            "article" | "footer" | "header" | "hgroup" => ("div", ""),
            tag => (tag, ""),
        };
        let typed = |name| {
            let found = html.attributes.iter().find(|(own, _)| *own == name);
            found.map_or("", |(_, value)| value.trim())
        };
        let language = Some(typed("lang").replace('_', "-"));
        let language = language.filter(|code| Locale::new(code).is_some());
        let language = language.as_deref().unwrap_or_default();
        let attributes = [
            ("class", class),
            ("title", typed("title")),
            ("lang", language),
            ("xml:lang", language),
        ];
        self.element(tag, &attributes, children);
    }
}

impl Writer<'_> {
    /// Writes `nodes`, with `lead` at the start of their first paragraph.
    pub fn run_in(&mut self, lead: impl FnOnce(&mut Self), nodes: &[Node]) {
        let (opening, rest) = match nodes {
            [first, rest @ ..] if matches!(first.element, Element::Paragraph) => {
                (&first.children[..], rest)
            }
            _ => (&[][..], nodes),
        };
        self.out.raw("<p>");
        lead(self);
        self.out.raw(" ");
        self.nodes(opening);
        self.out.raw("</p>\n");
        self.nodes(rest);
    }
}

/// Those of a note and of its mark. No slug starts with an underscore, so they are no author's.
fn note_anchors(name: &str) -> [String; 2] {
    ["note", "mark"].map(|part| format!("_{part}-{}", name.to_lowercase()))
}
