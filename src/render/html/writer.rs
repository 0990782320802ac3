//! Writes prose into a page of the site, where dice roll and components come from templates.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;

use super::elements::Elements;
use super::markup::Markup;
use super::site::Html;
use crate::model::{Dice, Element, Image, Locale, Node, PageId, Target};
use crate::pictures::with_clean_data_urls;
use crate::render::names::encoded;
use crate::view::TableView;

pub struct Writer<'a> {
    pub site: &'a Html<'a>,
    pub out: Markup,
    pub position: Position,
    pub setting: Setting,
    pub root: &'a str,
    /// The page being written.
    pub page: PageId,
    /// How many ids have been made from each stem, for things that have no name of their own.
    made_ids: BTreeMap<String, usize>,
}

/// Where the writer is. An embed saves and restores it.
#[derive(Clone, Copy)]
pub struct Position {
    /// The page that the nodes come from.
    pub source: PageId,
    /// How many levels deeper the headings of an embed stand.
    pub shift: u8,
    /// Set inside an embed, whose ids belong to another page.
    pub is_quoted: bool,
    /// The level of the last heading.
    pub level: u8,
}

/// What the picture that is being written stands in.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Line,
    Figure,
    /// It loads at once.
    TopFigure,
}

impl<'a> Writer<'a> {
    pub fn new(site: &'a Html<'a>, page: PageId, root: &'a str) -> Self {
        let position = Position {
            source: page,
            shift: 0,
            is_quoted: false,
            level: 1,
        };
        Self {
            site,
            out: Markup::default(),
            position,
            setting: Setting::Line,
            root,
            page,
            made_ids: BTreeMap::new(),
        }
    }

    /// Gives what `write` writes, and leaves the output as it was.
    pub fn capture(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let before = std::mem::take(&mut self.out);
        write(self);
        std::mem::replace(&mut self.out, before).0
    }

    pub fn html(&mut self, nodes: &[Node]) -> String {
        self.capture(|writer| writer.nodes(nodes))
    }

    /// Renders `components/<name>.html`, or the version that `kind` has of it. The template sees `data` as `key`.
    pub fn component(
        &self,
        name: &str,
        kind: Option<&str>,
        key: &'static str,
        data: &impl Serialize,
    ) -> String {
        let templates = &self.site.templates;
        let own = kind.map(|kind| format!("components/{name}/{kind}.html"));
        let template = own
            .filter(|own| templates.has(own))
            .unwrap_or_else(|| format!("components/{name}.html"));
        let book = self.site.library[self.position.source].book;
        let mut context = self.site.component_context(book, self.root);
        context.insert(key, data);
        templates.render(&template, &context)
    }

    /// No slug starts with an underscore, so these never collide with an author's ids.
    pub fn make_id(&mut self, stem: &str) -> String {
        if self.position.is_quoted {
            return String::new();
        }
        let count = self.made_ids.entry(stem.to_owned()).or_default();
        *count += 1;
        match *count {
            1 => format!("_{stem}"),
            count => format!("_{stem}-{count}"),
        }
    }

    fn dice(&mut self, dice: &Dice, label: &[Node]) {
        let (per, every) = match &dice.per {
            Some((per, every)) => (per.as_str(), every.to_string()),
            None => Default::default(),
        };
        let reading = dice.reading.as_deref().unwrap_or_default();
        let attributes = [
            ("data-dice", &*dice.expression),
            ("data-reading", reading),
            ("data-per", per),
            ("data-every", &every),
            ("data-check", if dice.is_check { "true" } else { "" }),
        ];
        self.element("button", &attributes, label);
    }
}

impl Elements for Writer<'_> {
    fn out(&mut self) -> &mut Markup {
        &mut self.out
    }

    fn locale(&self) -> &Locale {
        let library = self.site.library;
        &library[library[self.page].book].locale
    }

    fn address(&self, target: &Target) -> String {
        let (library, root) = (self.site.library, self.root);
        match target {
            Target::Page(page, anchor) if anchor.is_empty() => [root, &library[*page].url].concat(),
            Target::Page(page, anchor) if *page == self.page => format!("#{anchor}"),
            Target::Page(page, anchor) => [root, &library[*page].url, "#", anchor].concat(),
            Target::Asset(asset, fragment) => {
                format!("{root}{}{fragment}", encoded(library.asset_url(*asset)))
            }
            Target::Web(address) if address.starts_with("data:") => {
                String::from_utf8_lossy(&with_clean_data_urls(address.as_bytes())).into_owned()
            }
            Target::Web(address) => address.clone(),
            Target::Missing | Target::Withheld | Target::Path(_) | Target::Name(..) => {
                String::new()
            }
        }
    }

    fn own_address(&self, anchor: String) -> String {
        let source = self.position.source;
        let written_in = self.site.library[source].chapter.unwrap_or(source);
        self.address(&Target::Page(written_in, anchor))
    }

    fn unique_id<'i>(&self, id: &'i str) -> Cow<'i, str> {
        Cow::Borrowed(if self.position.is_quoted { "" } else { id })
    }

    fn heading_level(&mut self, level: u8) -> u8 {
        let Position {
            shift, level: last, ..
        } = self.position;
        self.position.level = (level + shift).min(last + 1).min(6);
        self.position.level
    }

    fn figure(&mut self, figure: &Node) {
        self.write_figure(figure);
    }

    fn image(&mut self, image: &Image, description: &[Node]) {
        self.write_image(image, description);
    }

    fn control(&mut self, node: &Node) {
        let children = &node.children[..];
        match &node.element {
            Element::Dice(dice) => self.dice(dice, children),
            Element::List {
                start,
                dice: Some(dice),
            } => self.roll_list(start.unwrap_or(1), dice, children),
            Element::Table(table) => self.table(&TableView::new(table, children)),
            Element::Callout { kind, open } => self.callout(kind, *open, children),
            Element::StatBlock => self.stat_block_in_text(children),
            Element::Embed(embed) => self.embed(embed),
            Element::Roller(roller) => self.roller(roller),
            Element::Odds(odds) => self.odds(&odds.0, &odds.1),
            _ => self.nodes(children),
        }
    }
}
