//! Pictures in prose. The gallery gives each its file afterwards.

use super::writer::Writer;
use crate::model::{Image, Node, Placement, Width, plain};
use crate::render::html::Elements;

impl Writer<'_> {
    /// A figure beside the text takes the width of its picture, which then fills it.
    pub fn placed_figure(&mut self, figure: &Node) {
        let Some(image) = figure.figure_image() else {
            return self.nodes(&figure.children);
        };
        let class = match image.placement {
            Placement::Text => "",
            Placement::Left => "left",
            Placement::Right => "right",
            Placement::Wide => "wide",
            Placement::Page => "page",
        };
        let style = width(image).filter(|_| floats(image)).unwrap_or_default();
        self.out
            .open("figure", &[("class", class), ("style", &style)]);
        self.nodes(&figure.children);
        if !image.caption.is_empty() {
            self.element("figcaption", &[], &[Node::text(&image.caption)]);
        }
        self.out.raw("</figure>\n");
    }

    /// A picture on another site is linked, and a missing one gives way to its description.
    pub fn picture(&mut self, image: &Image, description: &[Node]) {
        let description = plain(description);
        let Some(number) = self.gallery.add(&image.source, self.position.source) else {
            let address = self.address(&image.source);
            let words = if description.is_empty() {
                &address
            } else {
                &description
            };
            return self.element("a", &[("href", &address)], &[Node::text(words)]);
        };
        self.out.raw("<img");
        self.out.attribute("alt", &description);
        self.out.attribute("data-picture", &number.to_string());
        if let Some(style) = width(image).filter(|_| !floats(image)) {
            self.out.attribute("style", &style);
        }
        self.out.raw(">");
    }
}

fn floats(image: &Image) -> bool {
    matches!(image.placement, Placement::Left | Placement::Right)
}

fn width(image: &Image) -> Option<String> {
    Some(match image.width? {
        Width::Pixels(pixels) => format!("width: {pixels}px"),
        Width::Percent(percent) => format!("width: {percent}%"),
    })
}
