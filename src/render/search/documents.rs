//! The text index: the words of each section.

use super::sections::SearchSection;
use crate::engine::search::text::{Document, Glossary, Layout, write_index};
use crate::model::{Book, Element, Library, Node, Type, Value, plain};
use crate::view::{EntryView, FieldView};

pub fn index(library: &Library, sections: &[SearchSection]) -> Result<(Layout, Vec<u8>), String> {
    let documents = sections.iter().map(|section| document(library, section));
    write_index(documents, &glossaries(library, sections)).map_err(|error| error.to_string())
}

/// What each book calls things.
fn glossaries<'a>(library: &'a Library, sections: &'a [SearchSection]) -> Vec<Glossary<'a>> {
    let declared = |book: &'a Book| Glossary {
        language: &book.language,
        synonyms: book
            .synonyms
            .iter()
            .map(|set| set.iter().map(String::as_str).collect())
            .collect(),
        ..Glossary::default()
    };
    let mut glossaries: Vec<_> = library.books.iter().map(declared).collect();
    for kind in &library.kinds {
        let shown = kind.fields.iter().filter(|field| !field.hidden);
        glossaries[kind.book.0]
            .labels
            .extend(shown.map(|field| field.label.as_str()));
    }
    for section in sections {
        let page = &library[section.page];
        let Glossary {
            names, synonyms, ..
        } = &mut glossaries[page.book.0];
        match &section.heading {
            Some(heading) => names.push(&heading.name),
            None => {
                names.push(&page.title);
                synonyms.extend(page.aliases.iter().map(|alias| vec![&*page.title, alias]));
            }
        }
    }
    glossaries
}

fn document<'a>(library: &'a Library, section: &SearchSection) -> Document<'a> {
    let entry = EntryView::new(library, section.page);
    // A table that is made from other entries is left out, because each of those has its own record.
    let is_generated =
        |node: &Node| matches!(&node.element, Element::Table(table) if table.is_generated);
    let mut texts: Vec<_> = section.nodes.split(is_generated).map(plain).collect();
    let (title, context) = match &section.heading {
        Some(heading) => (
            heading.name.clone(),
            format!("{} {}", entry.page.title, heading.above.join(" ")),
        ),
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
        context,
        kind: entry
            .kind
            .map(|kind| format!("{} {}", kind.title, kind.singular))
            .unwrap_or_default(),
        text: library[entry.page.book]
            .locale
            .in_reading_order(texts.join("\n")),
        is_section: section.heading.is_some(),
        has_fields: entry.fields().next().is_some(),
    }
}

fn names(entry: EntryView) -> String {
    let names = [&entry.page.title].into_iter().chain(&entry.page.aliases);
    names.map(String::as_str).collect::<Vec<_>>().join(" ")
}

/// An entry's short values, tags, description and summary. A field that is true is found by its label.
fn keywords(entry: EntryView) -> String {
    let keyword = |view: FieldView| match (&view.field.of, view.value) {
        (_, Value::Boolean(true)) => Some(view.field.label.clone()),
        (Type::Markdown | Type::Boolean, _) => None,
        _ => Some(view.text()),
    };
    let shown = entry.fields().filter(|view| !view.field.hidden);
    let mut words: Vec<_> = shown.filter_map(keyword).collect();
    words.extend_from_slice(&entry.page.tags);
    words.extend([entry.page.description.clone(), entry.summary.to_owned()]);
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
