//! A page's own picture, and the figures that pictures stand in.

use super::image::{Image, Placement};
use super::target::Target;
use super::text::{Element, Link, Node};
use crate::diagnostic::Span;

/// The extensions of the files that browsers show as pictures.
pub const PICTURE_EXTENSIONS: [&str; 8] =
    ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp"];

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
