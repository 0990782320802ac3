//! PDFs, typeset by Typst. Content reaches it only as JSON, so no text is ever read as markup.

mod binding;
mod book;
mod content;
mod fonts;
mod index;
mod labels;
mod layouts;
mod pictures;
mod prose;
mod resolution;
mod settings;
mod sheet;
mod world;

use binding::Bound;
use content::Content;
use prose::{Options, Writer};
use serde::Serialize;
use typst::foundations::Smart;
use typst::layout::Frame;
use typst::model::Document;
use typst_layout::{Page, PagedDocument};
pub use world::Pdf;
use world::TypstWorld;

use super::job::Job;
use crate::model::{BookId, Kind, PageId};

#[derive(Serialize)]
struct Imposition {
    sides: Vec<[Option<usize>; 2]>,
}

#[derive(Serialize)]
struct CardSheets {
    count: usize,
}

#[derive(Serialize)]
struct Wraparound {
    /// The last page of the covers, which is the back.
    back: usize,
    spine: f64,
}

/// The two files that a print-on-demand service takes.
pub struct BoundBook {
    pub interior: Pdf,
    pub cover: Pdf,
}

/// Gives `None` after reporting an error, as do `bound`, `imposed` and `cards`.
pub fn booklet(job: Job, id: BookId, with_commentary: bool, only_changes: bool) -> Option<Pdf> {
    let mut world = world_of_book(job, id, with_commentary, only_changes);
    let document = world.typeset("booklet")?;
    world.for_reading(&document)
}

pub fn bound(job: Job, id: BookId, with_commentary: bool, only_changes: bool) -> Option<BoundBook> {
    let mut world = world_of_book(job, id, with_commentary, only_changes);
    let mut expected = 0;
    // A thicker book needs a wider gutter, which makes it thicker still.
    let text = loop {
        world.settings.bind(expected);
        let text = world.typeset("interior")?;
        if binding::gutter(text.pages().len()) <= binding::gutter(expected) {
            break text;
        }
        expected = text.pages().len();
    };
    let book = &job.library[id];
    let Bound { pages, spine } = binding::bind(&book.theme, &book.title, text.pages().len())
        .map_err(|(span, fault)| job.problems.report(span, fault))
        .ok()?;
    let covers = world.typeset("covers")?;
    world.check_resolution(&text);
    world.check_resolution(&covers);
    let interior = world.for_paper(&padded(&text, pages))?;
    let covers = world.for_paper(&covers)?;
    let back = covers.pages;
    let sheet = world
        .with_pdf(&covers)
        .with_data(Wraparound { back, spine });
    Some(BoundBook {
        interior,
        cover: sheet.print("wraparound")?,
    })
}

fn world_of_book(job: Job, id: BookId, with_commentary: bool, only_changes: bool) -> TypstWorld {
    let options = Options {
        with_commentary,
        only_changes,
        with_references: true,
    };
    let mut writer = Writer::new(job, id, options);
    let data = book::booklet(&mut writer);
    TypstWorld::new(job, id, writer.pictures.0).with_data(data)
}

/// The document with blank pages at its end, to make up `count`.
fn padded(document: &PagedDocument, count: usize) -> PagedDocument {
    let blank = document.pages().last().map(|last| Page {
        frame: Frame::hard(last.frame.size()),
        fill: Smart::Auto,
        ..last.clone()
    });
    let pages = document.pages().iter().chain(blank.iter().cycle());
    PagedDocument::new(
        pages.take(count).cloned().collect(),
        document.info().clone(),
    )
}

pub fn imposed(job: Job, id: BookId, booklet: &Pdf) -> Option<Pdf> {
    let mut sides = saddle_stitch(booklet.pages);
    if job.library[id].locale.is_right_to_left {
        sides.iter_mut().for_each(|side| side.reverse());
    }
    TypstWorld::new(job, id, Vec::new())
        .with_pdf(booklet)
        .with_data(Imposition { sides })
        .print("imposed")
}

/// Each card is typeset as a small page, so that long text flows on. The pages are then laid out on sheets.
pub fn cards(job: Job, kind: &Kind, entries: &[PageId]) -> Option<Pdf> {
    let mut writer = Writer::new(
        job,
        kind.book,
        Options {
            with_commentary: false,
            only_changes: false,
            with_references: false,
        },
    );
    let data: Vec<_> = entries
        .iter()
        .map(|entry| Content::Entry(Box::new(writer.entry(*entry, true))))
        .collect();
    let deck = TypstWorld::new(job, kind.book, writer.pictures.0)
        .with_data(data)
        .print("cards")?;
    TypstWorld::new(job, kind.book, Vec::new())
        .with_pdf(&deck)
        .with_data(CardSheets { count: deck.pages })
        .print("card-sheets")
}

/// The left and right page of each side of each sheet, from the outermost. Blanks go inside the back cover.
fn saddle_stitch(pages: usize) -> Vec<[Option<usize>; 2]> {
    let padded = pages.next_multiple_of(4);
    let page = |place: usize| {
        if place == padded {
            Some(pages)
        } else {
            Some(place).filter(|place| *place < pages)
        }
    };
    let side = |near: usize| {
        if near % 2 == 1 {
            [padded + 1 - near, near]
        } else {
            [near, padded + 1 - near]
        }
    };
    (1..=padded / 2).map(|near| side(near).map(page)).collect()
}

#[cfg(test)]
mod tests {
    use super::saddle_stitch;

    #[test]
    fn sheets_fold_into_reading_order() {
        let eight = [[8, 1], [2, 7], [6, 3], [4, 5]].map(|side| side.map(Some));
        assert_eq!(saddle_stitch(8), eight);
        assert_eq!(
            saddle_stitch(6),
            [
                [Some(6), Some(1)],
                [Some(2), None],
                [None, Some(3)],
                [Some(4), Some(5)]
            ]
        );
    }
}
