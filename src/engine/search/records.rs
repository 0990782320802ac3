//! The name list as a file: lines of tab-separated cells, which compress well and parse without a library.
//!
//! A line that starts with a tab opens a group, and any other is a record of the latest group.

use serde::Serialize;

use crate::engine::words::key;

/// Records that share a book, a kind and a folder.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Group {
    pub book: String,
    /// Empty for the shelf, which is no game for a search to stay in.
    pub book_title: String,
    pub kind: String,
    pub kind_title: String,
    pub folder: String,
}

/// A page or one of its sections. Sections follow their page.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    pub group: usize,
    pub title: String,
    pub summary: String,
    /// A page's URL after its group's folder, or `#` and a section's anchor.
    pub place: String,
    pub aliases: Vec<String>,
}

impl Record {
    pub fn is_section(&self) -> bool {
        self.place.starts_with('#')
    }

    /// Writes the list. Records of one group must stand together, in the order of `groups`.
    pub fn write_all(groups: &[Group], records: &[Record]) -> String {
        let mut out = String::new();
        for (index, record) in records.iter().enumerate() {
            if index == 0 || records[index - 1].group != record.group {
                let Group {
                    book,
                    book_title,
                    kind,
                    kind_title,
                    folder,
                } = &groups[record.group];
                out += &line(["", book, book_title, kind, kind_title, folder]);
            }
            let place = match record.is_section() {
                _ if record.place != usual_place(&record.title, record.is_section()) => {
                    format!("={}", record.place)
                }
                true => "#".to_owned(),
                false => String::new(),
            };
            let title = if record.title.trim().is_empty() {
                "?"
            } else {
                &record.title
            };
            out += &line(
                [title, &record.summary, &place]
                    .into_iter()
                    .chain(record.aliases.iter().map(String::as_str)),
            );
        }
        out
    }

    pub(super) fn read_all(list: &str) -> (Vec<Group>, Vec<Record>) {
        let (mut groups, mut records) = (Vec::new(), Vec::new());
        for line in list.lines() {
            let mut cells = line.split('\t').map(str::to_owned);
            let mut cell = || cells.next().unwrap_or_default();
            let title = cell();
            if title.is_empty() {
                groups.push(Group {
                    book: cell(),
                    book_title: cell(),
                    kind: cell(),
                    kind_title: cell(),
                    folder: cell(),
                });
            } else if let Some(group) = groups.len().checked_sub(1) {
                let (summary, place) = (cell(), cell());
                let place = place
                    .strip_prefix('=')
                    .map_or_else(|| usual_place(&title, place == "#"), str::to_owned);
                records.push(Record {
                    group,
                    title,
                    summary,
                    place,
                    aliases: cells.collect(),
                });
            }
        }
        (groups, records)
    }
}

/// Most places follow from the title, and are left out of the file.
fn usual_place(title: &str, section: bool) -> String {
    let slug = key(title).replace(' ', "-");
    if section {
        format!("#{slug}")
    } else {
        slug + "/"
    }
}

pub(super) fn line<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let cells: Vec<_> = cells
        .into_iter()
        .map(|cell| cell.replace(['\t', '\n', '\r'], " "))
        .collect();
    cells.join("\t").trim_end_matches('\t').to_owned() + "\n"
}
