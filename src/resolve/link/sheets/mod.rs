//! Reads a book's character sheet, and proves it by filling it in.

mod entries;
mod parser;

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
        parser.try_out(&sheet, data.span);
    }
    sheet
}
