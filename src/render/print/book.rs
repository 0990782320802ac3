//! A booklet as `templates/print/booklet.typ` reads it: its chapters, its index and its blank sheet.

use serde::Serialize;

use super::content::Content;
use super::labels::Reference;
use super::prose::{Options, Writer};
use crate::engine::sheet::{Control, Field, Sheet};
use crate::messages::Catalogue;
use crate::view::index::{self, Term};
use crate::view::{SheetLayout, sections};

#[derive(Serialize)]
pub struct Booklet<'a> {
    /// The book's own text, for the title page.
    opening: Vec<Content<'a>>,
    pages: Vec<Content<'a>>,
    index: Vec<Letter<'a>>,
    sheet: Option<BlankSheet<'a>>,
}

#[derive(Serialize)]
struct Letter<'a> {
    letter: char,
    terms: Vec<IndexLine<'a>>,
}

#[derive(Serialize)]
struct IndexLine<'a> {
    name: &'a str,
    note: &'a str,
    to: Reference,
}

#[derive(Serialize)]
struct BlankSheet<'a> {
    title: String,
    steps: Vec<BlankStep<'a>>,
}

#[derive(Serialize)]
struct BlankStep<'a> {
    title: &'a str,
    fields: Vec<BlankBox>,
}

#[derive(Serialize)]
struct BlankBox {
    label: String,
    size: Size,
}

/// How much room a box leaves to write in.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Size {
    Tick,
    Box,
    Line,
    Lines,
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
            writer.page_body(cover, 1)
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
            letters(writer)
        },
        sheet: library.sheets[book.0]
            .as_ref()
            .filter(|_| !only_changes)
            .map(|sheet| blank_sheet(sheet, library[book].messages())),
    }
}

fn letters<'a>(writer: &Writer<'a>) -> Vec<Letter<'a>> {
    let line = |term: &Term<'a>| IndexLine {
        name: term.name,
        note: term.note,
        to: writer.labels.reference(term.page, term.anchor),
    };
    let terms = index::terms(writer.job.library, writer.book);
    let letters = terms.chunk_by(|a, b| a.letter == b.letter);
    letters
        .map(|terms| Letter {
            letter: terms[0].letter,
            terms: terms.iter().map(line).collect(),
        })
        .collect()
}

fn blank_sheet<'a>(sheet: &'a Sheet, messages: &Catalogue) -> BlankSheet<'a> {
    let mut steps = Vec::new();
    for (step, boxes) in sheet.steps.iter().zip(SheetLayout::new(sheet).steps) {
        let has_name = boxes
            .iter()
            .flatten()
            .any(|index| sheet.fields[*index].name == "name");
        let fields = boxes
            .iter()
            .filter_map(|indexes| blank_box(sheet, indexes, messages))
            .collect();
        // On paper the character's name comes first.
        steps.insert(
            if has_name { 0 } else { steps.len() },
            BlankStep {
                title: &step.title,
                fields,
            },
        );
    }
    BlankSheet {
        title: SheetLayout::title(sheet, messages),
        steps,
    }
}

/// `None` if none of the fields belongs on paper.
fn blank_box(sheet: &Sheet, indexes: &[usize], messages: &Catalogue) -> Option<BlankBox> {
    let fields: Vec<&Field> = indexes
        .iter()
        .map(|index| &sheet.fields[*index])
        .filter(|field| field.is_on_paper)
        .collect();
    let first = fields.first()?;
    let max_label = messages.text("print-counter-max");
    let mut labels: Vec<_> = fields.iter().map(|field| field.label.as_str()).collect();
    if first.control == Control::Counter && first.max.is_some() {
        labels.push(&max_label);
    }
    let size = match first.control {
        _ if first.many => Size::Lines,
        Control::Notes => Size::Lines,
        _ if labels.len() > 1 => Size::Line,
        Control::Text | Control::Ref | Control::Choice => Size::Line,
        Control::Boolean => Size::Tick,
        Control::Derived | Control::Integer | Control::Counter => Size::Box,
    };
    Some(BlankBox {
        label: labels.join(" / "),
        size,
    })
}
