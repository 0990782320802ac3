//! What a link or a picture leads to.

use super::ids::PageId;

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    /// As written in a Markdown link. None is left after resolving.
    Path(String),
    /// As written in a wikilink, and whether it has a label. None is left after resolving.
    Name(String, bool),
    /// A page and an anchor on it. The anchor is empty for the top of the page.
    Page(PageId, String),
    /// An index into the assets, and a fragment such as `#page=3`.
    Asset(usize, String),
    Web(String),
    Missing,
    /// A page or file that is not published. None is left after resolving.
    Withheld,
}

impl Target {
    /// The index of the asset, if it is one.
    pub fn asset(&self) -> Option<usize> {
        match self {
            Target::Asset(index, _) => Some(*index),
            _ => None,
        }
    }
}
