//! The catalog together with the prose of every page.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

use super::catalog::Catalog;
use super::ids::PageId;
use super::image::Placement;
use super::parts::Text;
use super::picture::Picture;
use super::plain::plain_with;
use super::text::{Embed, Node, Part};
use crate::engine::sheet::Sheet;

#[derive(Debug)]
pub struct Library {
    pub catalog: Arc<Catalog>,
    pub texts: Vec<Text>,
    /// The character sheet of each book, if it has one.
    pub sheets: Vec<Option<Sheet>>,
    /// The assets to copy, by index.
    pub copied: Vec<usize>,
    /// The URLs of the assets whose folders the site spells in another way.
    pub respelt: HashMap<usize, String>,
}

impl Library {
    /// The URL at which an asset is published.
    pub fn asset_url(&self, asset: usize) -> &String {
        self.respelt.get(&asset).unwrap_or(&self.assets[asset].url)
    }

    pub fn text(&self, page: PageId) -> &Text {
        &self.texts[page.0]
    }

    pub fn picture(&self, page: PageId) -> Option<&Picture> {
        self.text(page).picture.as_ref()
    }

    /// A page's picture as the figure that opens its text, unless the text shows it already.
    pub fn figure(&self, page: PageId) -> Option<Node> {
        let picture = self.picture(page).filter(|it| !it.is_in_text)?;
        Some(picture.figure(match self[page].kind {
            Some(_) => Placement::Right,
            None => Placement::Wide,
        }))
    }

    pub fn embedded(&self, embed: &Embed) -> &[Node] {
        let nodes = embed.part.of(self.text(embed.page));
        match &embed.part {
            Part::Anchor(id) if nodes.is_empty() => {
                embed.part.of(self.text(self.holder(embed.page, id)))
            }
            _ => nodes,
        }
    }

    /// Text as a reader sees it, with a line for each block and without commentary.
    pub fn plain(&self, nodes: &[Node]) -> String {
        plain_with(nodes, &|embed| self.embedded(embed))
    }
}

impl Deref for Library {
    type Target = Catalog;

    fn deref(&self) -> &Catalog {
        &self.catalog
    }
}
