//! The text index: the words of each section.

use super::sections::SearchSection;
use crate::engine::search::text::{Document, Layout, write_index};
use crate::model::{Element, Library, Node, Type, Value, plain};
use crate::view::{EntryView, FieldView};

pub fn index(library: &Library, sections: &[SearchSection]) -> Result<(Layout, Vec<u8>), String> {
    let documents = sections.iter().map(|section| document(library, section));
    write_index(documents).map_err(|error| error.to_string())
}

fn document<'a>(library: &'a Library, section: &SearchSection) -> Document<'a> {
    let entry = EntryView::new(library, section.page);
    // A table that is made from other entries is left out, because each of those has its own record.
    let is_generated =
        |node: &Node| matches!(&node.element, Element::Table(table) if table.is_generated);
    let mut texts: Vec<_> = section.nodes.split(is_generated).map(plain).collect();
    let (title, keywords) = match &section.heading {
        Some(heading) => (heading.name.clone(), entry.page.title.clone()),
        None => {
            let passages = &library.text(section.page).passages;
            texts.extend(
                entry
                    .fields()
                    .flat_map(markdown_in)
                    .map(|index| plain(&passages[index])),
            );
            (names(entry), keywords(entry))
        }
    };
    Document {
        language: &library[entry.page.book].language,
        title,
        keywords,
        text: library[entry.page.book]
            .locale
            .in_reading_order(texts.join("\n")),
    }
}

fn names(entry: EntryView) -> String {
    let names = [&entry.page.title].into_iter().chain(&entry.page.aliases);
    names.map(String::as_str).collect::<Vec<_>>().join(" ")
}

/// An entry's short values, tags and description.
fn keywords(entry: EntryView) -> String {
    let is_keyword = |view: &FieldView| {
        !view.field.hidden && !matches!(view.field.of, Type::Markdown | Type::Boolean)
    };
    let mut words: Vec<_> = entry
        .fields()
        .filter(is_keyword)
        .map(|view| view.text())
        .collect();
    words.extend_from_slice(&entry.page.tags);
    words.push(entry.page.description.clone());
    words.join(" ")
}

/// The Markdown in a field that is not hidden, as indexes into its page's passages.
fn markdown_in(view: FieldView) -> Vec<usize> {
    let mut found = Vec::new();
    for item in view.items().filter(|_| !view.field.hidden) {
        match item.value {
            Value::Markdown(_, index) => found.push(*index),
            Value::Rows(rows) => found.extend(
                rows.iter()
                    .flat_map(|row| item.cells(row))
                    .flat_map(markdown_in),
            ),
            _ => {}
        }
    }
    found
}
