//! A list as pages that read without a script, and as the data that a script sorts and filters.

use std::borrow::Cow;

use serde::Serialize;

use super::elements::Elements;
use super::tables;
use super::writer::Writer;
use crate::model::{Align, Library, PageId, slug};
use crate::render::file_links;
use crate::render::names::{api_url, json};
use crate::view::{ColumnView, ListView, RowView};

/// The file beside a list that holds all its rows.
pub const DATA_FILE: &str = "_list.json";
const ROWS_PER_PAGE: usize = 200;

/// One page of a list, as `components/list.html` sees it.
#[derive(Serialize)]
pub struct ListPage<'a> {
    title: &'a str,
    name_label: String,
    /// A filter to suggest in the box for names.
    example: Option<String>,
    count: usize,
    columns: Vec<Column<'a>>,
    rows: String,
    previous: Option<String>,
    next: Option<String>,
    csv_url: Option<String>,
}

#[derive(Serialize)]
struct Column<'a> {
    name: &'a str,
    label: Cow<'a, str>,
    class: &'a str,
    options: Vec<FilterOption>,
}

#[derive(Serialize)]
struct FilterOption {
    label: String,
    value: String,
}

pub fn page_count(list: &ListView) -> usize {
    list.rows.len().div_ceil(ROWS_PER_PAGE)
}

/// The file of a list's page, counted from 0.
pub fn page_file(number: usize) -> String {
    match number {
        0 => "index.html".to_owned(),
        _ => format!("_{}.html", number + 1),
    }
}

pub fn list_page<'a>(list: &ListView<'a>, number: usize, mut writer: Writer) -> ListPage<'a> {
    let (library, align) = (writer.site.library, list.align());
    let rows = list
        .rows
        .iter()
        .skip(number * ROWS_PER_PAGE)
        .take(ROWS_PER_PAGE);
    let address = |number: usize| {
        if number == 0 {
            "./".to_owned()
        } else {
            page_file(number)
        }
    };
    ListPage {
        title: list.title(),
        name_label: match list.kind {
            Some(kind) => library.name_label(kind),
            None => writer.messages().text("list-name"),
        },
        example: list.example(),
        count: list.rows.len(),
        columns: list
            .columns
            .iter()
            .map(|own| column(library, own))
            .collect(),
        rows: rows
            .map(|page| row_html(list, *page, &align, &mut writer))
            .collect(),
        previous: number.checked_sub(1).map(address),
        next: (number + 1 < page_count(list)).then(|| address(number + 1)),
        csv_url: list.kind.map(|kind| api_url(library, kind, "csv")),
    }
}

fn column<'a>(library: &Library, column: &ColumnView<'a>) -> Column<'a> {
    let option = |value: String| FilterOption {
        label: slug::capitalised(&value),
        value,
    };
    Column {
        name: &column.field.name,
        label: library.marked_label(column.field),
        class: tables::class(column.field.align()),
        options: column.options.iter().cloned().map(option).collect(),
    }
}

fn row_html(list: &ListView, page: PageId, align: &[Align], writer: &mut Writer) -> String {
    let node = list.row(page);
    writer.capture(|writer| {
        if let Some(row) = RowView::new(&node) {
            writer.row(row, align, None);
        }
    })
}

/// The JSON that `theme/js/list.js` reads. Each row is its HTML, its cells with the name first, its URL, and
/// its place in the kind's CSV. Each cell is its rank, which is 0 if the cell is empty, and then its texts.
pub fn data(list: &ListView, mut writer: Writer) -> String {
    let (library, align) = (writer.site.library, list.align());
    let name_ranks = list.name_ranks();
    let column_ranks: Vec<_> = list
        .columns
        .iter()
        .map(|column| list.column_ranks(column))
        .collect();
    let mut rows = Vec::with_capacity(list.rows.len());
    for (index, &page) in list.rows.iter().enumerate() {
        let names = [&library[page].title]
            .into_iter()
            .chain(&library[page].aliases);
        let mut cells = vec![(name_ranks[index], names.cloned().collect())];
        for (column, ranks) in list.columns.iter().zip(&column_ranks) {
            cells.push((ranks[index], list.texts(page, column)));
        }
        let record = list
            .kind
            .and_then(|kind| kind.entries.binary_search(&page).ok());
        let html = row_html(list, page, &align, &mut writer);
        let html = file_links::in_html(html, &library.site);
        rows.push((html, cells, &library[page].url, record));
    }
    json(&rows)
}
