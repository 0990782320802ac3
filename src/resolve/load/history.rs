//! What a document remembers of the books that it came through.

use crate::diagnostic::FileId;
use crate::model::{Node, Provenance};
use crate::parse::Data;

#[derive(Debug, Clone, Default)]
pub struct History {
    /// Whether it was written in a plain folder. It keeps that reading in an extension.
    pub is_plain: bool,
    /// Why it is not published. Such a document exists only until the books are merged.
    pub withheld: Option<Withholding>,
    /// Whether the book that has it now overrides it with a file that could be published.
    pub is_overridden: bool,
    /// Whether it says that it overrides nothing.
    pub is_declared_new: bool,
    /// The file that an overridden entry first stood in, which still decides its order.
    pub list_file: Option<FileId>,
    pub provenance: Provenance,
    /// A changed page as its base has it, and as the change left it.
    pub versions: Option<Box<[Version; 2]>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Withholding {
    /// Only the GM's edition has the page.
    Secret,
    /// No edition has it.
    Draft,
}

#[derive(Debug, Clone)]
pub struct Version {
    pub title: Option<String>,
    pub data: Data,
    pub body: Vec<Node>,
}
