//! A whole book as one file, which the site offers.

use super::names::booklet_name;
use crate::model::{BookId, Library, RESERVED};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Pdf,
    Epub,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Pdf, Self::Epub];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Epub => "epub",
        }
    }
}

pub struct Download {
    pub book: BookId,
    pub format: Format,
    pub bytes: Vec<u8>,
}

impl Download {
    pub fn url(&self, library: &Library) -> String {
        let (name, extension) = (booklet_name(library, self.book), self.format.extension());
        format!("{RESERVED}/{extension}/{name}.{extension}")
    }
}
