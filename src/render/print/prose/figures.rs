//! Pictures in the text, and a page's own.

use super::Writer;
use crate::model::{Element, Node, PageId, Placement};
use crate::render::print::content::Content;
use crate::render::print::pictures::description;

impl<'a> Writer<'a> {
    /// A picture that Typst cannot read gives way to its description, so that the rest still prints.
    pub(super) fn picture(&mut self, node: &Node) -> Vec<Content<'a>> {
        let Some(picture) = self.pictures.add(self.job, node) else {
            let caption = node.figure_image().map_or("", |image| &image.caption);
            let words = Content::text(format!("{} {caption}", description(node)).trim());
            return match node.element {
                Element::Figure => vec![Content::Paragraph { c: vec![words] }],
                _ => vec![words],
            };
        };
        let must_float = match picture.placement {
            Some(Placement::Page) => true,
            Some(Placement::Wide) => self.job.library[self.book].theme.has_two_columns,
            _ => false,
        };
        let content = Content::Image(Box::new(picture));
        if must_float && self.options.with_references {
            self.floats.push(content);
            return Vec::new();
        }
        vec![content]
    }

    pub fn own_picture(&mut self, page: PageId) -> Option<Content<'a>> {
        let picture = self.pictures.add_own(self.job, page)?;
        Some(Content::Image(Box::new(picture)))
    }
}
