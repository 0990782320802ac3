//! The field values that filters match.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};

use super::field_names::add_other_names;
use super::lists::group;
use super::sections::SearchSection;
use crate::engine::search::{Facet, FacetValue, Group, field_key};
use crate::engine::size::Size;
use crate::model::{Library, Type, Value, slug};
use crate::view::{EntryView, FieldView};

/// A query is no longer than this, so no filter could name more of a value.
const MAX_VALUE_BYTES: usize = 200;
/// A longer value of a Markdown or `gist` field is prose, which no one types as a filter.
const MAX_PROSE_BYTES: usize = 40;

/// The pages of one kind, and their facets by name.
struct KindFacets<'a> {
    group: Group,
    singular: Option<&'a str>,
    pages: Vec<usize>,
    fields: BTreeMap<&'a str, (Facet, BTreeMap<String, FacetValue>)>,
}

pub fn write(library: &Library, sections: &[SearchSection]) -> String {
    let mut kinds = IndexMap::new();
    let pages = sections.iter().filter(|section| section.heading.is_none());
    for (number, section) in pages.enumerate() {
        let entry = EntryView::new(library, section.page);
        let group = group(library, entry);
        let kind = kinds
            .entry((entry.page.book, group.kind.clone()))
            .or_insert_with(|| KindFacets {
                group,
                singular: entry.kind.map(|kind| &*kind.singular),
                pages: Vec::new(),
                fields: BTreeMap::new(),
            });
        kind.add(entry, number);
    }
    let kinds = kinds.into_values().enumerate();
    let mut facets: Vec<_> = kinds
        .flat_map(|(number, kind)| kind.finish(number))
        .collect();
    add_other_names(&mut facets, library, sections);
    Facet::write_all(&facets)
}

impl<'a> KindFacets<'a> {
    fn add(&mut self, entry: EntryView<'a>, page: usize) {
        self.pages.push(page);
        let fields = entry
            .fields()
            .filter(|view| !view.field.hidden && !view.is_table());
        for item in fields.flat_map(FieldView::items) {
            let (field, text) = (item.field, item.text());
            let is_prose = field.gist || matches!(field.of, Type::Markdown);
            if is_prose && text.len() > MAX_PROSE_BYTES && item.size().is_none() {
                continue;
            }
            let is_choice = matches!(field.of, Type::Choice(_) | Type::Ref { .. } | Type::Boolean);
            let new = || facet(&field.name, &field.label, is_choice);
            self.hold(&field.name, new, &text, || value(item), page);
        }
        for tag in &entry.page.tags {
            self.hold(
                "tags",
                || facet("tags", "tags", true),
                tag,
                FacetValue::default,
                page,
            );
        }
    }

    /// Notes that a page has a value. The facet and the value are made only when they are first seen.
    fn hold(
        &mut self,
        name: &'a str,
        facet: impl FnOnce() -> Facet,
        text: &str,
        value: impl FnOnce() -> FacetValue,
        page: usize,
    ) {
        let text = slug::abridged(text, MAX_VALUE_BYTES);
        if !text.is_empty() {
            let (_, values) = self
                .fields
                .entry(name)
                .or_insert_with(|| (facet(), BTreeMap::new()));
            values.entry(text).or_insert_with(value).pages.push(page);
        }
    }

    fn finish(self, kind: usize) -> impl Iterator<Item = Facet> {
        let Group {
            book,
            book_title,
            kind: id,
            kind_title,
            ..
        } = self.group;
        let of_all = |name, text: &str, aliases| Facet {
            values: vec![FacetValue {
                text: text.to_owned(),
                pages: self.pages.clone(),
                aliases,
                ..FacetValue::default()
            }],
            ..facet(name, name, true)
        };
        let kind_names = [kind_title]
            .into_iter()
            .chain(self.singular.map(str::to_owned));
        let shared = [
            of_all(Facet::KIND, &id, kind_names.collect()),
            of_all(Facet::BOOK, &book, vec![book_title]),
        ];
        let fields = self.fields.into_values().map(|(facet, values)| {
            let values = values
                .into_iter()
                .map(|(text, value)| FacetValue { text, ..value });
            let mut values: Vec<_> = values.collect();
            values.sort_by_key(|value| {
                (
                    value.place,
                    value.size.is_none(),
                    value.size.map(Size::rank),
                )
            });
            Facet { values, ..facet }
        });
        shared.into_iter().chain(fields).map(move |facet| Facet {
            book: book.clone(),
            kind,
            ..facet
        })
    }
}

fn facet(name: &str, label: &str, is_choice: bool) -> Facet {
    let mut names = vec![field_key(name), field_key(label)];
    // `Price (silver)` is also `price`.
    names.extend(label.split_once(" (").map(|(bare, _)| field_key(bare)));
    let names: IndexSet<_> = names.into_iter().filter(|name| !name.is_empty()).collect();
    Facet {
        is_choice,
        label: label.to_owned(),
        names: names.into_iter().collect(),
        ..Facet::default()
    }
}

fn value(item: FieldView) -> FacetValue {
    let aliases = match item.value {
        Value::Boolean(true) => &["true", "yes"][..],
        Value::Boolean(false) => &["false", "no"],
        // A translation shows a label in its place.
        Value::Choice(declared, _) if *declared != item.text() => &[declared.as_str()],
        _ => &[],
    };
    FacetValue {
        place: match item.value {
            Value::Choice(_, place) => Some(*place),
            _ => None,
        },
        size: item.size(),
        aliases: aliases.iter().map(|alias| (*alias).to_owned()).collect(),
        ..FacetValue::default()
    }
}
