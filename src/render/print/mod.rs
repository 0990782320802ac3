//! PDFs, typeset by Typst. Content reaches it only as JSON, so no text is ever read as markup.

mod book;
mod content;
mod fonts;
mod labels;
mod layouts;
mod pictures;
mod prose;
mod settings;
mod world;

use prose::{Options, Writer};
use serde::Serialize;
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

/// Gives `None` after reporting an error, as do `imposed` and `cards`.
pub fn booklet(job: Job, id: BookId, with_commentary: bool, only_changes: bool) -> Option<Pdf> {
    let mut writer = Writer::new(
        job,
        id,
        Options {
            with_commentary,
            only_changes,
            with_references: true,
        },
    );
    let data = book::booklet(&mut writer);
    TypstWorld::new(job, id, writer.pictures).print("booklet", data)
}

pub fn imposed(job: Job, id: BookId, booklet: &Pdf) -> Option<Pdf> {
    let mut sides = saddle_stitch(booklet.pages);
    if job.library[id].locale.is_right_to_left {
        sides.iter_mut().for_each(|side| side.reverse());
    }
    TypstWorld::new(job, id, Vec::new())
        .with_pdf(booklet)
        .print("imposed", Imposition { sides })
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
        .map(|entry| writer.entry(*entry, true))
        .collect();
    let deck = TypstWorld::new(job, kind.book, writer.pictures).print("cards", data)?;
    TypstWorld::new(job, kind.book, Vec::new())
        .with_pdf(&deck)
        .print("card-sheets", CardSheets { count: deck.pages })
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
