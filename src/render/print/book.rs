//! A booklet as its layouts read it: its chapters, its index and its blank sheet.

use serde::Serialize;

use super::content::Content;
use super::index::{self, Letter};
use super::prose::{Options, Writer};
use super::sheet::{self, BlankSheet};
use crate::view::sections;

#[derive(Serialize)]
pub struct Booklet<'a> {
    /// The book's own text, for the title page.
    opening: Vec<Content<'a>>,
    pages: Vec<Content<'a>>,
    index: Vec<Letter<'a>>,
    sheet: Option<BlankSheet<'a>>,
}

pub fn booklet<'a>(writer: &mut Writer<'a>) -> Booklet<'a> {
    let (library, book) = (writer.job.library, writer.book);
    let Options {
        with_commentary,
        only_changes,
        ..
    } = writer.options;
    let sections = sections::sections(library, book, with_commentary, only_changes);
    let cover = library[book].cover;
    let has_opening = !only_changes || library[cover].provenance.change.is_some();
    Booklet {
        opening: if has_opening {
            let picture = writer.own_picture(cover);
            picture
                .into_iter()
                .chain(writer.page_body(cover, 1))
                .collect()
        } else {
            Vec::new()
        },
        pages: sections
            .iter()
            .map(|section| writer.section(section))
            .collect(),
        index: if only_changes {
            Vec::new()
        } else {
            index::letters(library, book, &writer.labels)
        },
        sheet: library.sheets[book.0]
            .as_ref()
            .filter(|_| !only_changes)
            .map(|sheet| sheet::blank(sheet, library[book].messages())),
    }
}
