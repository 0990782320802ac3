//! The settings that drive both the web and the PDF.

use std::collections::BTreeMap;

use crate::diagnostic::{FileId, Span};

/// The skin's settings, then the site's, then a book's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Theme {
    /// `#rrggbb` by name.
    pub colors: BTreeMap<&'static str, String>,
    pub dark_colors: BTreeMap<&'static str, String>,
    pub body_font: Font,
    pub heading_font: Font,
    /// The fonts that print uses for characters that the other fonts lack.
    pub fallback_fonts: Vec<FileId>,
    pub logo: Option<FileId>,
    pub cover_art: Option<FileId>,
    /// A finished cover, over which nothing is written.
    pub front_cover: Option<FileId>,
    /// A finished back cover, which only print uses.
    pub back_cover: Option<FileId>,
    pub ornament: Option<FileId>,
    /// A page's width and height. This, `sheet` and `bleed` are in points.
    pub trim: (f64, f64),
    /// The paper that an imposed booklet or cards are printed on, upright.
    pub sheet: (f64, f64),
    pub bleed: f64,
    /// Whether titles and labels stay as typed, and are not put into capitals.
    pub keeps_case: bool,
    pub has_two_columns: bool,
    pub chapter_start: ChapterStart,
    /// Without one, the number of pages decides.
    pub binding: Option<(Binding, Span)>,
    pub spine: Option<(Spine, Span)>,
}

/// Where a printed chapter starts.
#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChapterStart {
    #[default]
    NewPage,
    OddPage,
    RunOn,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Binding {
    /// Leaves glued to a flat spine.
    Perfect,
    /// Folded sheets, stapled through the fold.
    Saddle,
}

/// How thick a book is, in points.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spine {
    Whole(f64),
    PerPage(f64),
}

impl Theme {
    /// The picture that stands for the book.
    pub fn main_picture(&self) -> Option<FileId> {
        self.front_cover.or(self.cover_art).or(self.logo)
    }

    pub fn pictures(&self) -> impl Iterator<Item = FileId> {
        [self.logo, self.cover_art, self.front_cover, self.ornament]
            .into_iter()
            .chain([self.back_cover])
            .flatten()
    }

    pub fn fonts(&self) -> impl Iterator<Item = FileId> {
        let fonts = self.body_font.files().chain(self.heading_font.files());
        fonts.chain(self.fallback_fonts.iter().copied())
    }

    pub fn files(&self) -> impl Iterator<Item = FileId> {
        self.fonts().chain(self.pictures())
    }
}

impl Font {
    pub fn files(&self) -> impl Iterator<Item = FileId> {
        self.0.iter().map(|(file, ..)| *file)
    }
}

/// The faces of a family, each with whether it is bold and whether it is italic.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Font(pub Vec<(FileId, bool, bool)>);
