//! Pictures: those in prose, and the one that a page has as its own.

use serde::Serialize;

use super::text::{Element, Link, Node, Target};
use crate::diagnostic::Span;

/// The extensions of the files that browsers show as pictures.
pub const PICTURE_EXTENSIONS: [&str; 8] =
    ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp"];

#[derive(Debug, Clone)]
pub struct Image {
    pub source: Target,
    /// The words in quotes after its address.
    pub caption: String,
    pub width: Option<Width>,
    pub placement: Placement,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Width {
    Pixels(u32),
    /// Of the width of the text, from 1 to 100.
    Percent(u32),
}

/// Where a picture stands. Left and right are the same in every language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    /// In the column of text.
    #[default]
    Text,
    Left,
    Right,
    /// Across all columns.
    Wide,
    /// On a page of its own.
    Page,
}

/// The picture that a page's `image` names.
#[derive(Debug, Clone)]
pub struct Picture {
    /// An index into the assets.
    pub asset: usize,
    pub description: String,
    pub span: Span,
    /// Whether the page's text shows the same file.
    pub is_in_text: bool,
}

impl From<Box<Link>> for Image {
    fn from(link: Box<Link>) -> Self {
        Self {
            source: link.target,
            caption: link.title,
            width: None,
            placement: Placement::Text,
        }
    }
}

impl Picture {
    pub fn figure(&self, placement: Placement) -> Node {
        let image = Image {
            placement,
            ..Element::link(Target::Asset(self.asset, String::new())).into()
        };
        let picture = Element::Image(Box::new(image)).with(vec![Node::text(&self.description)]);
        Element::Figure
            .with(vec![picture.at(self.span)])
            .at(self.span)
    }
}

impl Node {
    /// The picture that this node is, or that is all that a figure or link holds.
    pub fn figure_image(&self) -> Option<&Image> {
        match (&self.element, &self.children[..]) {
            (Element::Image(image), _) => Some(image),
            (Element::Figure | Element::Link(_), [only]) => only.figure_image(),
            _ => None,
        }
    }
}
