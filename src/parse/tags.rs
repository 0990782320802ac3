//! The element for each of the Markdown parser's tags.

use pulldown_cmark::{Alignment, CodeBlockKind, LinkType, Tag};

use crate::engine::dice::Ranges;
use crate::model::{Align, Element, Link, Table, Target};

pub fn element(tag: Tag) -> Element {
    match tag {
        Tag::Heading { level, .. } => Element::Heading {
            level: level as u8,
            id: String::new(),
        },
        Tag::BlockQuote(_) => Element::Quote,
        Tag::CodeBlock(CodeBlockKind::Indented) => Element::CodeBlock(String::new()),
        Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
            let language = info.split_whitespace().next().unwrap_or_default();
            Element::CodeBlock(language.to_owned())
        }
        Tag::HtmlBlock => Element::Raw(String::new()),
        Tag::List(start) => Element::List {
            start: start.map(|start| start as u32),
            dice: None,
        },
        Tag::Item => Element::Item,
        Tag::FootnoteDefinition(name) => Element::Footnote(name.into_string()),
        Tag::Table(columns) => Element::Table(Box::new(Table {
            align: columns.into_iter().map(align).collect(),
            ..Table::default()
        })),
        Tag::TableHead | Tag::TableRow => Element::Row {
            head: tag == Tag::TableHead,
            on: Ranges::default(),
        },
        Tag::TableCell => Element::Cell {
            columns: 1,
            rows: 1,
        },
        Tag::DefinitionList => Element::html_block("dl"),
        Tag::DefinitionListTitle => Element::html_block("dt"),
        Tag::DefinitionListDefinition => Element::html_block("dd"),
        Tag::Emphasis => Element::Emphasis,
        Tag::Strong => Element::Strong,
        Tag::Strikethrough => Element::Strike,
        Tag::Link {
            link_type,
            dest_url,
            title,
            ..
        } => Element::Link(link(link_type, &dest_url, &title)),
        Tag::Image {
            link_type,
            dest_url,
            title,
            ..
        } => Element::Image(Box::new(link(link_type, &dest_url, &title).into())),
        _ => Element::Paragraph,
    }
}

fn link(kind: LinkType, address: &str, title: &str) -> Box<Link> {
    let target = match kind {
        LinkType::WikiLink { has_pothole } => {
            // In a table the `|` before a label is escaped, and the backslash stays behind.
            let name = address.trim_end_matches('\\').trim();
            Target::Name(name.to_owned(), has_pothole)
        }
        LinkType::Email => Target::Web(format!("mailto:{address}")),
        _ => Target::Path(address.to_owned()),
    };
    Box::new(Link {
        target,
        title: title.to_owned(),
    })
}

fn align(column: Alignment) -> Align {
    match column {
        Alignment::None => Align::None,
        Alignment::Left => Align::Left,
        Alignment::Center => Align::Center,
        Alignment::Right => Align::Right,
    }
}
