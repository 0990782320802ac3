//! What another tool's markup asks for from other pages.

#[derive(Debug, Clone)]
pub enum Query {
    /// The text of the file at this path.
    Include(String),
    List(Listing),
}

/// A choice of pages, shown as a list or a table.
#[derive(Debug, Clone, Default)]
pub struct Listing {
    pub is_table: bool,
    /// Each field, with the head of its column if that is not the field's label.
    pub columns: Vec<(String, Option<String>)>,
    /// Folders and `#tags`. A page must fit all of one group, unless there are no groups.
    pub sources: Vec<Vec<String>>,
    /// Each field, with how it must compare with some text.
    pub tests: Vec<(String, Comparison, String)>,
    /// The fields to sort by, and whether the greatest value comes first.
    pub order: Vec<(String, bool)>,
    pub limit: Option<usize>,
}

impl Listing {
    /// Stands for a page's title where a field is named. No field's name has a dot.
    pub const NAME: &str = ".name";
}

#[derive(Debug, Clone, Copy)]
pub enum Comparison {
    IsSet,
    Contains,
    /// Whether the value may be less, equal and greater.
    Order([bool; 3]),
}
