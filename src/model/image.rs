//! A picture in prose, with its size and place.

use serde::Serialize;

use super::target::Target;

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
