//! The entries of a book, as its character sheet sees them.

use std::collections::HashSet;

use crate::engine::sheet::{self, Field};
use crate::model::slug::url_name;
use crate::model::{BookId, Library, PageId};
use crate::view::{EntryView, RefAs};

/// The entries that a sheet can choose from, given its fields and the text of its expressions.
pub fn entries<'a>(
    library: &Library,
    book: BookId,
    fields: &'a [Field],
    expressions: impl Iterator<Item = &'a String>,
) -> Vec<sheet::Entry> {
    let words =
        expressions.flat_map(|source| source.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let used: HashSet<_> = words
        .chain(fields.iter().map(|field| field.group_by.as_str()))
        .collect();
    let pages = library.kinds_of(book).flat_map(|(_, kind)| &kind.entries);
    // An entry that an extension removes keeps its name, in no kind, since the base's expressions may count it.
    let removed = library[book]
        .lineage
        .removed
        .iter()
        .map(|title| sheet::Entry {
            id: format!("/{title}"),
            title: title.clone(),
            first_title: title.clone(),
            ..sheet::Entry::default()
        });
    pages
        .map(|page| entry(library, *page, &used))
        .chain(removed)
        .collect()
}

/// A hidden field is left out, unless it is among the words that the sheet `used`.
pub fn entry(library: &Library, page: PageId, used: &HashSet<&str>) -> sheet::Entry {
    let (view, id) = (EntryView::new(library, page), library.entry_id(page));
    let declared = view.kind.iter().flat_map(|kind| &kind.fields).enumerate();
    let wanted = declared.filter(|(_, field)| !field.hidden || used.contains(field.name.as_str()));
    let fields = wanted.filter_map(|(index, field)| {
        let json = match view.field(index) {
            Some(own) => own.json(RefAs::Title),
            None if field.many => serde_json::Value::Array(Vec::new()),
            None => return None,
        };
        Some((field.name.clone(), serde_json::from_value(json).ok()?))
    });
    let kind = view.kind_id().unwrap_or_default();
    let by_url = format!("{kind}/{}", library.path_in_kind(page));
    let folder = crate::source::path::split(&by_url).0;
    let mut former_ids: Vec<_> = view
        .page
        .aliases
        .iter()
        .map(|alias| format!("{folder}/{}", url_name(alias)))
        .collect();
    if by_url != id {
        former_ids.push(by_url);
    }
    sheet::Entry {
        former_ids,
        kind: kind.to_owned(),
        title: view.page.title.clone(),
        first_title: view.page.first_title().to_owned(),
        aliases: view.page.aliases.clone(),
        url: view.page.url.clone(),
        summary: view.summary.to_owned(),
        fields: fields.collect(),
        id,
    }
}
