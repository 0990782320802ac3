//! Prose as `templates/print/prose.typ` reads it. A string is text, and an object has its type in `t` and its
//! children in `c`.

use std::borrow::Cow;

use serde::Serialize;

use super::labels::Reference;
use crate::model::{Align, Placement};

#[derive(Serialize)]
#[serde(tag = "t", rename_all = "lowercase")]
pub enum Content<'a> {
    Paragraph {
        c: Vec<Self>,
    },
    Quote {
        c: Vec<Self>,
    },
    Block {
        c: Vec<Self>,
    },
    Emph {
        c: Vec<Self>,
    },
    Strong {
        c: Vec<Self>,
    },
    Strike {
        c: Vec<Self>,
    },
    Underline {
        c: Vec<Self>,
    },
    Super {
        c: Vec<Self>,
    },
    Sub {
        c: Vec<Self>,
    },
    Break {
        c: [(); 0],
    },
    Rule {
        c: [(); 0],
    },
    Code {
        text: String,
        block: bool,
    },
    Footnote {
        name: String,
        c: Vec<Self>,
    },
    /// `listed` headings are in the contents. `depth` is the level in the PDF's outline, which may skip none.
    Heading {
        level: usize,
        depth: usize,
        listed: bool,
        label: Option<String>,
        c: Vec<Self>,
    },
    List {
        start: Option<u32>,
        items: Vec<Vec<Self>>,
    },
    Marked {
        label: Option<String>,
        c: Vec<Self>,
    },
    /// A link inside the book. Only the `first` for a while gets a page number.
    Reference {
        first: bool,
        /// Its own label, if the index points to it.
        #[serde(skip_serializing_if = "Option::is_none")]
        mention: Option<String>,
        to: Reference,
        c: Vec<Self>,
    },
    Link {
        url: String,
        c: Vec<Self>,
    },
    Image(Box<Picture>),
    PageBreak,
    ColumnBreak,
    Callout {
        kind: String,
        title: Vec<Self>,
        c: Vec<Self>,
    },
    Odds {
        title: String,
        bars: Vec<Bar>,
    },
    /// Statistics that stand in an entry's text.
    Stats {
        kind: Option<&'a str>,
        fields: Vec<Statistic<'a>>,
    },
    Table(Box<Table<'a>>),
    Entry(Box<Entry<'a>>),
    Chapter(Box<Chapter<'a>>),
    #[serde(untagged)]
    Text(String),
}

impl Content<'_> {
    pub const BREAK: Self = Self::Break { c: [] };

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn is_break(&self) -> bool {
        matches!(self, Self::Break { .. })
    }
}

#[derive(Serialize)]
pub struct Chapter<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<&'a str>,
    pub title: Cow<'a, str>,
    pub label: Option<String>,
    pub level: usize,
    pub number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Content<'a>>,
    pub c: Vec<Content<'a>>,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<&'a str>,
    pub title: Cow<'a, str>,
    pub label: Option<String>,
    pub level: usize,
    pub depth: usize,
    pub run_in: bool,
    pub fields: Vec<Statistic<'a>>,
    pub kind: Option<&'a str>,
    pub summary: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Content<'a>>,
    pub c: Vec<Content<'a>>,
    /// The pictures of its text that must stand outside it, in order to float.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub floats: Vec<Content<'a>>,
}

#[derive(Serialize)]
pub struct Picture {
    pub path: String,
    pub alt: String,
    pub caption: String,
    /// In pixels: the author's, if it `has_width`, or else its own.
    pub width: f64,
    pub has_width: bool,
    /// The share of the column that the author gives it.
    pub share: Option<f64>,
    /// Its width over its height.
    pub ratio: f64,
    /// `None` in a line of text.
    pub placement: Option<Placement>,
    /// Whether a screen reader should pass over it.
    pub is_ornament: bool,
}

#[derive(Serialize)]
pub struct Statistic<'a> {
    pub name: Cow<'a, str>,
    pub label: Cow<'a, str>,
    pub is_table: bool,
    pub c: Vec<Content<'a>>,
}

#[derive(Serialize)]
pub struct Table<'a> {
    pub label: Option<String>,
    pub caption: Option<Vec<Content<'a>>>,
    pub align: Vec<Align>,
    pub columns: usize,
    pub head: Option<Vec<Cell<'a>>>,
    pub rows: Vec<Vec<Cell<'a>>>,
}

#[derive(Serialize)]
pub struct Cell<'a> {
    pub columns: u16,
    pub rows: u16,
    pub c: Vec<Content<'a>>,
}

#[derive(Serialize)]
pub struct Bar {
    pub total: String,
    pub share: f64,
    pub exactly: String,
    pub at_least: String,
}
