//! The name list.

use super::sections::SearchSection;
use crate::engine::search::{Group, Record};
use crate::model::{BookId, Library, slug};
use crate::view::EntryView;

const MAX_SUMMARY_BYTES: usize = 130;

pub fn write(library: &Library, sections: &[SearchSection]) -> String {
    let (mut groups, mut records) = (Vec::<Group>::new(), Vec::new());
    for section in sections {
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
    }
    Record::write_all(&groups, &records)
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

pub fn group(library: &Library, entry: EntryView) -> Group {
    let book = &library[entry.page.book];
    let folder = entry.page.parent.map(|parent| &library[parent]);
    let (kind, kind_title) = match (entry.kind, folder) {
        (Some(kind), _) => (&*kind.id, kind.title.clone()),
        (_, Some(folder)) if (book.infers_kinds || book.is_plain) && folder.parent.is_some() => {
            (folder.slug(), folder.title.clone())
        }
        _ => ("chapters", book.messages().text("search-chapters")),
    };
    let is_shelf = library.has_shelf()
        && entry.page.book == BookId(0)
        && library
            .kinds
            .iter()
            .all(|kind| kind.book != entry.page.book);
    Group {
        book: book.id.clone(),
        book_title: if is_shelf {
            String::new()
        } else {
            book.title.clone()
        },
        kind: kind.to_owned(),
        kind_title,
        folder: folder.map(|folder| folder.url.clone()).unwrap_or_default(),
    }
}
