//! Reads a book's character sheet, and proves it by filling it in.

mod entries;
mod parser;
mod trial;

use parser::SheetParser;

use super::links::Linker;
use super::lookup::NameIndex;
use crate::diagnostic::Problems;
use crate::engine::sheet::Sheet;
use crate::model::{BookId, Library};
use crate::parse::{Data, KeyValue, Keys};

pub fn read<'a>(
    data: &'a Data,
    book: BookId,
    library: &Library,
    lookup: &NameIndex,
    problems: &'a Problems,
) -> Sheet {
    let mut keys = Keys::new(data, "sheet", problems);
    let steps = keys.named("steps");
    let fields_of = |step: &'a KeyValue| {
        step.data
            .get("fields")
            .map(Data::entries)
            .unwrap_or_default()
    };
    let declared: Vec<_> = steps.iter().flat_map(fields_of).collect();
    let linker = Linker {
        catalog: library,
        lookup,
        page: library[book].cover,
        problems,
    };
    let mut parser = SheetParser::new(library, book, linker, &declared);
    let mut sheet = Sheet {
        singular: keys
            .text("singular")
            .unwrap_or_else(|| library[book].messages().text("sheet-singular")),
        ..Sheet::default()
    };
    for step in steps {
        parser.step(step, &mut sheet);
    }
    let rules = keys.list("rules").into_iter();
    sheet.rules = rules.filter_map(|rule| parser.rule(rule)).collect();
    sheet.entries = entries::entries(library, book, &sheet.fields, parser.places.keys());
    parser.find_counted(&mut sheet.entries);
    sheet.words = words(library, book, &sheet);
    for index in 0..sheet.fields.len() {
        parser.order(
            index,
            &sheet.fields,
            &declared,
            &mut Vec::new(),
            &mut sheet.order,
        );
    }
    if parser.is_sound {
        let conventions = &library[book].conventions;
        trial::try_out(&sheet, conventions, (&parser.places, data.span), problems);
    }
    sheet
}

/// The book's words for its base's, also as `| lower` gives those. An earlier pair wins.
fn words(library: &Library, book: BookId, sheet: &Sheet) -> Vec<(String, String)> {
    let choices = sheet
        .fields
        .iter()
        .filter(|field| !field.choices.is_empty());
    let mut words = library.glossary(book);
    words.extend(choices.flat_map(|field| field.labels.clone()));
    let lowered: Vec<_> = words
        .iter()
        .map(|(base, own)| (base.to_lowercase(), own.clone()))
        .collect();
    words.extend(lowered);
    let mut seen = std::collections::HashSet::new();
    words.retain(|(base, _)| seen.insert(base.clone()));
    words
}
