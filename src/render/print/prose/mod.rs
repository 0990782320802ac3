//! Turns the tree of prose into the content that Typst sets.

mod figures;
mod tables;

use super::content::{Chapter, Content, Entry, Statistic};
use super::labels::Labels;
use super::pictures::Pictures;
use crate::model::{BookId, Element, Embed, Html, Link, Node, PageId, Part, Target, plain};
use crate::render::job::Job;
use crate::view::catalogs;
use crate::view::sections::Section;
use crate::view::{Detail, EntryView, TableView};

const MAX_URL_BYTES: usize = 2000;
/// Typst refuses content that nests much deeper. A table counts for more, since each is laid out several times.
const MAX_DEPTH: usize = 16;
const TABLE_DEPTH: usize = 6;

#[derive(Clone, Copy)]
pub struct Options {
    pub with_commentary: bool,
    /// Leaves out what the book has unchanged from its base.
    pub only_changes: bool,
    /// Cards have no page numbers to refer to.
    pub with_references: bool,
}

pub struct Writer<'a> {
    pub job: Job<'a>,
    pub book: BookId,
    pub options: Options,
    pub pictures: Pictures,
    /// Pictures that can float only at the top level, and wait for the writer to come back to it.
    floats: Vec<Content<'a>>,
    pub labels: Labels,
    position: Position,
    /// How many nodes enclose the current one.
    depth: usize,
    is_in_table: bool,
    /// The levels of the headings that the current node stands under.
    outline: Vec<usize>,
    /// The words of the last of those.
    heading: String,
}

/// Where the writer is. An embed saves and restores it.
#[derive(Clone, Copy)]
struct Position {
    /// The page that the nodes come from.
    source: PageId,
    /// How many levels deeper that page's headings stand.
    shift: usize,
    /// The level of the last heading.
    level: usize,
}

impl Position {
    /// The start of a page whose title has this level.
    fn top_of(source: PageId, level: usize) -> Self {
        Self {
            source,
            shift: level.saturating_sub(1),
            level,
        }
    }
}

impl<'a> Writer<'a> {
    pub fn new(job: Job<'a>, book: BookId, options: Options) -> Self {
        let position = Position::top_of(job.library[book].cover, 1);
        Self {
            job,
            book,
            options,
            pictures: Pictures::default(),
            floats: Vec::new(),
            labels: Labels::default(),
            position,
            depth: 0,
            is_in_table: false,
            outline: vec![1],
            heading: String::new(),
        }
    }

    pub fn section(&mut self, section: &Section) -> Content<'a> {
        if section.is_entry {
            self.position.level = section.depth;
            self.depth += 1;
            let mut entry = self.entry(section.page, false);
            self.depth -= 1;
            entry.floats = std::mem::take(&mut self.floats);
            return Content::Entry(Box::new(entry));
        }
        self.open_section(section.depth, &self.job.library[section.page].title);
        Content::Chapter(Box::new(Chapter {
            title: self
                .job
                .library
                .marked_title(&self.job.library[section.page]),
            label: self.labels.place(section.page, ""),
            level: section.depth,
            number: section.number,
            language: self.other_language(section.page),
            picture: section
                .has_text
                .then(|| self.own_picture(section.page))
                .flatten(),
            c: if section.has_text {
                self.page_body(section.page, section.depth)
            } else {
                Vec::new()
            },
        }))
    }

    /// Notes a heading, and gives its depth in the outline.
    fn open_section(&mut self, level: usize, words: &str) -> usize {
        self.outline.retain(|open| *open < level);
        self.outline.push(level);
        words.clone_into(&mut self.heading);
        self.outline.len()
    }

    pub fn page_body(&mut self, page: PageId, level: usize) -> Vec<Content<'a>> {
        self.position = Position::top_of(page, level);
        if level == 1 {
            self.labels.start_chapter();
        }
        self.labels.visit(page, "");
        self.nodes(&self.job.library.text(page).body)
    }

    /// A `run_in` entry has its name at the start of its first paragraph.
    pub fn entry(&mut self, page: PageId, run_in: bool) -> Entry<'a> {
        let (view, outer) = (EntryView::new(self.job.library, page), self.position);
        let label = self.labels.place(page, "");
        self.position = Position::top_of(page, outer.level);
        let title = self.job.library.marked_title(view.page);
        let fields = self.statistics(view);
        let entry = Entry {
            title,
            label,
            level: outer.level,
            depth: self.open_section(outer.level.max(2), &view.page.title),
            run_in,
            fields,
            language: self.other_language(page),
            kind: view.kind_id(),
            summary: view.summary,
            picture: self.own_picture(page),
            c: self.nodes(view.body),
            floats: Vec::new(),
        };
        self.position = outer;
        entry
    }

    fn statistics(&mut self, view: EntryView<'a>) -> Vec<Statistic<'a>> {
        let fields = view.statistics(Detail::Brief).map(|field| Statistic {
            name: field.field.name.as_str().into(),
            label: field.label(),
            is_table: field.is_table(),
            c: self.nodes(&field.nodes()),
        });
        fields.collect()
    }

    fn stat_block(&mut self, lines: &[Node]) -> Vec<Content<'a>> {
        let kind = EntryView::new(self.job.library, self.position.source).kind_id();
        let mut written = Vec::new();
        for line in lines {
            let Some((label, name, value)) = line.as_statistic() else {
                written.extend(self.nested(line));
                continue;
            };
            let field = Statistic {
                name: name.to_owned().into(),
                label: label.into(),
                is_table: false,
                c: self.nodes(value),
            };
            match written.last_mut() {
                Some(Content::Stats { fields, .. }) => fields.push(field),
                _ => written.push(Content::Stats {
                    kind,
                    fields: vec![field],
                }),
            }
        }
        written
    }

    /// An entry under its heading, in the chapter that it is written in.
    fn entry_in_chapter(&mut self, page: PageId) -> Vec<Content<'a>> {
        let view = EntryView::new(self.job.library, page);
        self.position = Position::top_of(page, self.position.level);
        let (label, fields) = (self.place(""), self.statistics(view));
        let mut written = vec![Content::Marked {
            label,
            c: Vec::new(),
        }];
        written.extend((!fields.is_empty()).then(|| Content::Stats {
            kind: view.kind_id(),
            fields,
        }));
        written.extend(self.own_picture(page));
        written.extend(self.nodes(view.body));
        written
    }

    /// The language of a page that is not translated, as Typst takes it.
    fn other_language(&self, page: PageId) -> Option<&'a str> {
        let tag = self.job.library[page].provenance.untranslated.as_ref()?;
        let code = tag.split(['-', '_']).next();
        code.filter(|code| (2..=3).contains(&code.len()) && code.is_ascii())
    }

    fn nodes(&mut self, nodes: &[Node]) -> Vec<Content<'a>> {
        let mut written: Vec<Content> = Vec::new();
        let is_flat = self.depth >= MAX_DEPTH;
        let runs = nodes.chunk_by(|a, b| catalogs::item(a).and(catalogs::item(b)).is_some());
        for content in runs.flat_map(|run| self.run(run)) {
            match (written.last_mut(), content) {
                // Typst is quicker with one long string than with many short ones.
                (Some(Content::Text(run)), Content::Text(text)) => run.push_str(&text),
                // Flattened blocks end and start with a break, and one serves both.
                (Some(last), next) if is_flat && last.is_break() && next.is_break() => {}
                (_, content) => written.push(content),
            }
        }
        written
    }

    /// One node, or the entries of a catalog.
    fn run(&mut self, nodes: &[Node]) -> Vec<Content<'a>> {
        let library = self.job.library;
        let entries: Vec<_> = nodes.iter().filter_map(catalogs::item).collect();
        if entries.is_empty() {
            return self.nested(&nodes[0]);
        }
        let named = catalogs::named_by(library, &self.heading, &entries);
        let mut written = Vec::new();
        for (node, page) in nodes.iter().zip(entries) {
            let mut item = self.nested(node);
            if let Some(Content::Entry(entry)) = item.first_mut() {
                let needless = [&named[..], &catalogs::empty_choices(library, page)].concat();
                entry
                    .fields
                    .retain(|field| !needless.contains(&&*field.name));
            }
            written.append(&mut item);
        }
        written
    }

    fn nested(&mut self, node: &Node) -> Vec<Content<'a>> {
        if node.is_commentary() && !self.options.with_commentary {
            return Vec::new();
        }
        let levels = if matches!(node.element, Element::Table(_)) {
            TABLE_DEPTH
        } else {
            1
        };
        let is_too_deep = self.depth >= MAX_DEPTH;
        self.depth += levels;
        let mut written = if is_too_deep {
            self.flat(node)
        } else {
            self.node(node)
        };
        self.depth -= levels;
        if self.depth == 0 {
            written.append(&mut self.floats);
        }
        written
    }

    /// A node's text and pictures with nothing around them, and a line for each block.
    fn flat(&mut self, node: &Node) -> Vec<Content<'a>> {
        let mut written = match &node.element {
            Element::Embed(embed) if embed.is_whole() => self.flat_entry(embed.page),
            Element::Image(_) | Element::CodeBlock(_) => return self.node(node),
            Element::Item | Element::Cell { .. } => self.nodes(&node.children),
            _ if node.children.is_empty() => return self.node(node),
            _ => self.nodes(&node.children),
        };
        match node.element {
            Element::Item => written.insert(0, Content::text("– ")),
            Element::Cell { .. } => {
                written.push(Content::text(" "));
                return written;
            }
            _ => {}
        }
        if node.is_block() && !written.first().is_some_and(Content::is_break) {
            written.insert(0, Content::BREAK);
        }
        if node.is_block() && !written.last().is_some_and(Content::is_break) {
            written.push(Content::BREAK);
        }
        written
    }

    fn flat_entry(&mut self, page: PageId) -> Vec<Content<'a>> {
        let view = EntryView::new(self.job.library, page);
        let mut lines = vec![Node::text(self.job.library.marked_title(view.page))];
        for field in view.statistics(Detail::Brief) {
            lines.extend([
                Element::Break.into(),
                Node::text(format!("{}: ", field.label())),
            ]);
            lines.extend(field.nodes());
        }
        let mut written = self.nodes(&lines);
        written.extend(self.nodes(view.body));
        written
    }

    fn node(&mut self, node: &Node) -> Vec<Content<'a>> {
        let children = &node.children[..];
        match &node.element {
            Element::Link(link) => self.link(link, children),
            Element::Embed(embed) => self.embed(embed),
            Element::Html(html) => self.html(html, children),
            Element::Image(_) | Element::Figure => self.picture(node),
            Element::PageBreak => vec![Content::PageBreak],
            Element::ColumnBreak => vec![Content::ColumnBreak],
            Element::StatBlock => self.stat_block(children),
            Element::Roller(_) | Element::Raw(_) => Vec::new(),
            _ => match self.inline(node).or_else(|| self.block(node)) {
                Some(content) => vec![content],
                None => self.nodes(children),
            },
        }
    }

    fn inline(&mut self, node: &Node) -> Option<Content<'a>> {
        let children = &node.children[..];
        Some(match &node.element {
            Element::Text(text) => {
                self.labels.advance(text.len());
                Content::text(
                    self.job.library[self.book]
                        .locale
                        .in_reading_order(text.clone()),
                )
            }
            Element::SoftBreak => Content::text(" "),
            Element::Break => Content::BREAK,
            Element::Task(is_done) => Content::text(if *is_done { "[x] " } else { "[ ] " }),
            Element::Code(code) => Content::Code {
                text: code.clone(),
                block: false,
            },
            Element::Emphasis => Content::Emph {
                c: self.nodes(children),
            },
            Element::Strong => Content::Strong {
                c: self.nodes(children),
            },
            Element::Strike => Content::Strike {
                c: self.nodes(children),
            },
            Element::FootnoteMark(name) => Content::Super {
                c: vec![Content::text(name)],
            },
            Element::Marked(id) => Content::Marked {
                label: self.place(id),
                c: self.nodes(children),
            },
            _ => return None,
        })
    }

    fn block(&mut self, node: &Node) -> Option<Content<'a>> {
        let children = &node.children[..];
        Some(match &node.element {
            Element::Paragraph => Content::Paragraph {
                c: self.nodes(children),
            },
            Element::Quote => Content::Quote {
                c: self.nodes(children),
            },
            Element::Rule => Content::Rule { c: [] },
            Element::CodeBlock(_) => Content::Code {
                text: plain(children),
                block: true,
            },
            Element::Footnote(name) => Content::Footnote {
                name: name.clone(),
                c: self.nodes(children),
            },
            Element::Heading { level, id } => self.heading(*level, id, children),
            Element::List { start, .. } => Content::List {
                start: *start,
                items: children
                    .iter()
                    .map(|item| self.nodes(&item.children))
                    .collect(),
            },
            Element::Table(table) => self.table(&TableView::new(table, children)),
            Element::Callout { kind, .. } => {
                let (title, body) = children.split_at(children.len().min(1));
                Content::Callout {
                    kind: kind.clone(),
                    title: self.nodes(title),
                    c: self.nodes(body),
                }
            }
            Element::Odds(odds) => {
                tables::chart(&odds.0, &odds.1, self.job.library[self.book].messages())
            }
            _ => return None,
        })
    }

    fn place(&mut self, anchor: &str) -> Option<String> {
        self.labels.place(self.position.source, anchor)
    }

    fn heading(&mut self, level: u8, id: &str, children: &[Node]) -> Content<'a> {
        self.position.level = usize::from(level) + self.position.shift;
        // A heading that is one link, as an entry's is, needs no page number.
        let children = match children {
            [only] if matches!(&only.element, Element::Link(link) if matches!(link.target, Target::Page(..))) => {
                &only.children
            }
            _ => children,
        };
        Content::Heading {
            level: self.position.level,
            depth: self.open_section(self.position.level, &plain(children)),
            listed: self.job.library[self.position.source].kind.is_none(),
            label: self.place(id),
            c: self.nodes(children),
        }
    }

    fn html(&mut self, html: &Html, children: &[Node]) -> Vec<Content<'a>> {
        let c = self.nodes(children);
        match html.tag.as_str() {
            "sup" => vec![Content::Super { c }],
            "sub" => vec![Content::Sub { c }],
            "u" | "ins" | "mark" => vec![Content::Underline { c }],
            _ if html.is_block => vec![Content::Block { c }],
            _ => c,
        }
    }

    fn embed(&mut self, embed: &Embed) -> Vec<Content<'a>> {
        let (library, outer) = (self.job.library, self.position);
        let written = if embed.is_whole() {
            self.position.level += 1;
            let entry = self.entry(embed.page, embed.part == Part::RunIn);
            vec![Content::Entry(Box::new(entry))]
        } else if embed.part == Part::Section && library[embed.page].chapter == Some(outer.source) {
            self.entry_in_chapter(embed.page)
        } else {
            // The labels of a quoted section belong to its own page, so they are not given here.
            self.position = Position::top_of(library[self.book].cover, outer.level);
            self.nodes(library.embedded(embed))
        };
        self.position = outer;
        written
    }

    fn link(&mut self, link: &Link, words: &[Node]) -> Vec<Content<'a>> {
        let c = self.nodes(words);
        match &link.target {
            Target::Page(page, anchor)
                if self.options.with_references && self.job.library[*page].book == self.book =>
            {
                let page = &self.job.library.holder(*page, anchor);
                let first = self.labels.cite(*page, anchor);
                // A table of entries links to every one of them, and says nothing new of any.
                let mention = (first && !self.is_in_table)
                    .then(|| self.labels.mention(*page, anchor, self.position.source));
                vec![Content::Reference {
                    first,
                    mention: mention.flatten(),
                    to: self.labels.reference(*page, anchor),
                    c,
                }]
            }
            Target::Web(url) if url.contains(':') && url.len() < MAX_URL_BYTES => {
                vec![Content::Link {
                    url: url.clone(),
                    c,
                }]
            }
            _ => c,
        }
    }
}
