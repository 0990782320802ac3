//! The name list, and the field values that filters match.

use std::collections::BTreeMap;

use super::sections::SearchSection;
use crate::engine::search::{FacetValue, Facets, Group, Record};
use crate::engine::size::Size;
use crate::model::{Library, Type, slug};
use crate::view::{EntryView, FieldView};

const MAX_SUMMARY_BYTES: usize = 130;
/// A query is no longer than this, so no filter could name a longer value.
const MAX_VALUE_BYTES: usize = 200;
/// A longer value of a Markdown or `gist` field is prose, which no one types as a filter.
const MAX_PROSE_BYTES: usize = 40;

/// A value that a filter can name. They sort by field, then by rank, then by text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Facet<'a> {
    field: &'a str,
    rank: Option<i64>,
    text: String,
}

/// Gives the two files.
pub fn write(library: &Library, sections: &[SearchSection]) -> (String, String) {
    let (mut groups, mut records) = (Vec::<Group>::new(), Vec::new());
    let mut holders: BTreeMap<Facet, Vec<u32>> = BTreeMap::new();
    for (number, section) in (0..).zip(sections) {
        if let Some(heading) = &section.heading {
            let (title, place) = (heading.name.clone(), format!("#{}", heading.anchor));
            records.push(Record {
                group: groups.len() - 1,
                title,
                place,
                ..Record::default()
            });
            continue;
        }
        let entry = EntryView::new(library, section.page);
        let group = group(library, entry);
        if groups.last() != Some(&group) {
            groups.push(group);
        }
        records.push(page_record(library, entry, &groups));
        for facet in facets(entry) {
            holders.entry(facet).or_default().push(number);
        }
    }
    let mut fields: Vec<_> = holders.keys().map(|facet| facet.field).collect();
    fields.dedup();
    let values = holders
        .into_iter()
        .map(|(Facet { field, rank, text }, records)| FacetValue {
            field: field.to_owned(),
            text,
            rank,
            records,
        });
    (
        Record::write_all(&fields, &groups, &records),
        Facets(values.collect()).write(),
    )
}

/// The record of a page in the last of `groups`.
fn page_record(library: &Library, entry: EntryView, groups: &[Group]) -> Record {
    let (page, group) = (entry.page, groups.len() - 1);
    let summary = if entry.summary.is_empty() {
        &page.description
    } else {
        entry.summary
    };
    Record {
        group,
        title: page.title.clone(),
        summary: library[page.book]
            .locale
            .in_reading_order(slug::abridged(summary, MAX_SUMMARY_BYTES)),
        place: page.url[groups[group].folder.len()..].to_owned(),
        aliases: page.aliases.clone(),
    }
}

fn group(library: &Library, entry: EntryView) -> Group {
    let book = &library[entry.page.book];
    let folder = entry.page.parent.map(|parent| &library[parent]);
    let (kind, kind_title) = match (entry.kind, folder) {
        (Some(kind), _) => (&*kind.id, kind.title.clone()),
        (_, Some(folder)) if (book.infers_kinds || book.is_plain) && folder.parent.is_some() => {
            (folder.slug(), folder.title.clone())
        }
        _ => ("chapters", book.messages().text("search-chapters")),
    };
    Group {
        book: book.id.clone(),
        book_title: book.title.clone(),
        kind: kind.to_owned(),
        kind_title,
        folder: folder.map(|folder| folder.url.clone()).unwrap_or_default(),
    }
}

fn facets(entry: EntryView<'_>) -> impl Iterator<Item = Facet<'_>> {
    let fields = entry
        .fields()
        .filter(|view| !view.field.hidden && !view.is_table());
    let tags = entry.page.tags.iter().map(|tag| Facet {
        field: "tags",
        rank: None,
        text: tag.clone(),
    });
    let all = fields
        .flat_map(FieldView::items)
        .filter_map(facet)
        .chain(tags);
    all.filter(|facet| (1..=MAX_VALUE_BYTES).contains(&facet.text.len()))
}

fn facet(item: FieldView<'_>) -> Option<Facet<'_>> {
    let text = item.text();
    if text.len() > MAX_PROSE_BYTES && (item.field.gist || matches!(item.field.of, Type::Markdown))
    {
        return None;
    }
    let size = item.value.rank().map(Size::plain).or_else(|| item.size());
    let rank = size.map(|size| size.thousandths);
    Some(Facet {
        field: &item.field.name,
        rank,
        text,
    })
}
