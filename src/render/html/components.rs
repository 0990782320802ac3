//! Stat blocks, embedded entries and boxes. `docs/theming.md` lists the names that their templates see.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde::Serialize;

use super::elements::Elements;
use super::writer::{Position, Writer};
use crate::model::{Element, Embed, Node, Part, plain};
use crate::view::{Detail, EntryView, FieldView};

/// A longer value does not fit in one cell of a stat block's grid.
const MAX_NARROW_BYTES: usize = 26;

#[derive(Serialize)]
struct StatBlock<'a> {
    title: &'a str,
    kind: &'a str,
    summary: &'a str,
    fields: IndexMap<&'a str, Statistic<'a>>,
}

#[derive(Serialize)]
struct Statistic<'a> {
    name: &'a str,
    label: Cow<'a, str>,
    r#type: &'a str,
    html: String,
    gist: bool,
    wide: bool,
}

#[derive(Serialize)]
struct EmbeddedEntry<'a> {
    title: Cow<'a, str>,
    url: &'a str,
    kind: Option<&'a str>,
    run_in: bool,
    whole: bool,
    /// From another book, whose dice conventions it keeps.
    foreign: bool,
    stat_block: String,
    /// The paragraph that a run-in name starts.
    opening: String,
    content: String,
}

#[derive(Serialize)]
struct Callout<'a> {
    kind: &'a str,
    title: String,
    content: String,
    folds: bool,
    open: bool,
}

impl<'a> Writer<'a> {
    /// Empty for a page that is no entry.
    pub fn stat_block(&mut self, entry: EntryView<'a>, detail: Detail) -> String {
        let fields = entry
            .statistics(detail)
            .map(|view| self.statistic(view))
            .collect();
        self.stat_block_of(entry, fields)
    }

    fn stat_block_of(&self, entry: EntryView, fields: Vec<Statistic>) -> String {
        let Some(kind) = entry.kind_id() else {
            return String::new();
        };
        let block = StatBlock {
            title: &entry.page.title,
            kind,
            summary: entry.summary,
            fields: fields
                .into_iter()
                .map(|field| (field.name, field))
                .collect(),
        };
        self.component("stat-block", Some(kind), "entry", &block)
    }

    /// Statistics that stand in an entry's text keep their place, their order and their labels.
    pub fn stat_block_in_text(&mut self, lines: &[Node]) {
        let entry = EntryView::new(self.site.library, self.position.source);
        for run in lines.chunk_by(|a, b| a.as_statistic().is_some() && b.as_statistic().is_some()) {
            let fields = run
                .iter()
                .filter_map(Node::as_statistic)
                .map(|(label, name, value)| {
                    let field = entry
                        .kind
                        .and_then(|kind| kind.fields.get(kind.field(name)?));
                    Statistic {
                        name,
                        label: label.into(),
                        r#type: field.map_or("text", |field| field.of.name()),
                        html: self.html(value),
                        gist: false,
                        wide: plain(value).len() > MAX_NARROW_BYTES,
                    }
                });
            let fields: Vec<_> = fields.collect();
            if fields.is_empty() {
                self.block("p", &[("class", "stat-block stat-line")], &run[0].children);
            } else {
                let html = self.stat_block_of(entry, fields);
                self.out.raw(&html);
            }
        }
    }

    fn statistic(&mut self, view: FieldView<'a>) -> Statistic<'a> {
        let typed_length = self.site.library.value_text(view.field, view.value).len();
        Statistic {
            name: &view.field.name,
            label: view.label(),
            r#type: view.field.of.name(),
            html: self.html(&view.nodes()),
            gist: view.field.gist,
            wide: view.is_table() || typed_length > MAX_NARROW_BYTES,
        }
    }

    pub fn embed(&mut self, embed: &Embed) {
        let (library, outer) = (self.site.library, self.position);
        self.position = Position {
            source: embed.page,
            shift: outer.level - 1,
            is_quoted: outer.is_quoted || embed.part != Part::Section,
            ..outer
        };
        if matches!(embed.part, Part::Passage(_)) {
            self.nodes(library.embedded(embed));
        } else if embed.part == Part::Section {
            let entry = EntryView::new(library, embed.page);
            if entry.statistics(Detail::Full).next().is_some() {
                let html = self.stat_block(entry, Detail::Full);
                self.out.raw(&html);
            }
            self.nodes(entry.body);
        } else {
            let is_foreign = library[embed.page].book != library[outer.source].book;
            let entry = self.embedded_entry(embed, is_foreign);
            let html = self.component("entry", entry.kind, "entry", &entry);
            self.out.raw(&html);
        }
        self.position = outer;
    }

    fn embedded_entry(&mut self, embed: &Embed, foreign: bool) -> EmbeddedEntry<'a> {
        let library = self.site.library;
        let (entry, nodes) = (EntryView::new(library, embed.page), library.embedded(embed));
        let run_in = embed.part == Part::RunIn;
        let (opening, rest) = match nodes {
            [first, rest @ ..] if run_in && matches!(first.element, Element::Paragraph) => {
                (&first.children[..], rest)
            }
            _ => (&[][..], nodes),
        };
        let stat_block = match embed.part {
            Part::Whole => self.stat_block(entry, Detail::Full),
            Part::RunIn => self.stat_block(entry, Detail::Brief),
            _ => String::new(),
        };
        let figure = library
            .figure(embed.page)
            .filter(|_| embed.part == Part::Whole);
        EmbeddedEntry {
            title: self.site.library.marked_title(entry.page),
            url: &entry.page.url,
            kind: entry.kind_id(),
            run_in,
            whole: embed.is_whole(),
            foreign,
            stat_block,
            opening: self.html(opening),
            content: self.html(figure.as_slice()) + &self.html(rest),
        }
    }

    pub fn callout(&mut self, kind: &str, open: Option<bool>, children: &[Node]) {
        let Some((title, body)) = children.split_first() else {
            return;
        };
        let callout = Callout {
            kind,
            title: self.html(&title.children),
            content: self.html(body),
            folds: open.is_some(),
            open: open == Some(true),
        };
        let html = self.component("callout", None, "callout", &callout);
        self.out.raw(&html);
    }
}
