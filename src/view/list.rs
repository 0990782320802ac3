//! The list of a kind or of a large folder: its rows, its columns and what they can be filtered by.

use indexmap::IndexMap;

use super::entry::{EntryView, FieldView};
use crate::engine::dice::Conventions;
use crate::engine::size::{Size, Unit};
use crate::model::{Align, Field, Kind, Library, Node, PageId, Type, Value};

/// A folder with more pages than this gets a list in place of a table of contents.
const MAX_CONTENTS: usize = 60;
/// A column gets a filter only in a list that is worth narrowing, and only if its values are few and short.
const MIN_ROWS_TO_FILTER: usize = 9;
const MAX_OPTIONS: usize = 40;
const MAX_OPTION_BYTES: usize = 40;

pub struct ListView<'a> {
    library: &'a Library,
    /// The page that shows the list.
    pub page: PageId,
    pub kind: Option<&'a Kind>,
    /// In ascending order.
    pub rows: Vec<PageId>,
    /// Those after the name.
    pub columns: Vec<ColumnView<'a>>,
}

pub struct ColumnView<'a> {
    index: usize,
    pub field: &'a Field,
    /// The values that the column can be filtered by, in order. There are none if a filter would not help.
    pub options: Vec<String>,
}

impl<'a> ListView<'a> {
    /// `None` if the page has nothing to list.
    pub fn of(library: &'a Library, page: PageId) -> Option<Self> {
        let children = &library[page].children;
        if children.is_empty() && library[page].kind.is_some() {
            return None;
        }
        let own = library
            .kinds
            .iter()
            .find(|kind| kind.page == page && !kind.entries.is_empty());
        // Each folder or chapter of a kind that is spread over several lists its own part.
        let spread = children
            .iter()
            .find_map(|child| library[*child].kind)
            .filter(|kind| library[*kind].origin.is_some());
        let kind = own.or(spread.map(|kind| &library[kind]));
        let mut rows = match own {
            Some(kind) => kind.entries.clone(),
            None => children
                .iter()
                .copied()
                .filter(|child| spread.is_some() && library[*child].kind == spread)
                .collect(),
        };
        let others: Vec<_> = children
            .iter()
            .filter(|child| rows.binary_search(child).is_err())
            .filter(|child| kind.is_none() || library[**child].children.is_empty())
            .collect();
        if others.len() > MAX_CONTENTS {
            rows.extend(others);
            rows.sort_unstable();
        }
        if rows.is_empty() {
            return None;
        }
        let mut list = Self {
            library,
            page,
            kind,
            rows,
            columns: Vec::new(),
        };
        if let Some(kind) = kind {
            for &index in &kind.columns {
                let mut column = ColumnView {
                    index,
                    field: &kind.fields[index],
                    options: Vec::new(),
                };
                column.options = list.options(&column);
                list.columns.push(column);
            }
        }
        Some(list)
    }

    pub fn title(&self) -> &'a str {
        self.kind
            .filter(|kind| kind.page == self.page)
            .map_or(&self.library[self.page].title, |kind| &kind.title)
    }

    pub fn holds(&self, page: PageId) -> bool {
        self.rows.binary_search(&page).is_ok()
    }

    /// A row may be a page of another kind, or of none, and then it has no values.
    pub fn cell(&self, row: PageId, column: &ColumnView) -> Option<FieldView<'a>> {
        let entry = EntryView::new(self.library, row);
        let is_listed = entry
            .kind
            .zip(self.kind)
            .is_some_and(|(own, listed)| std::ptr::eq(own, listed));
        entry.field(column.index).filter(|_| is_listed)
    }

    /// The options that a cell passes.
    pub fn texts(&self, row: PageId, column: &ColumnView) -> Vec<String> {
        let mut texts = Vec::new();
        for item in self
            .cell(row, column)
            .into_iter()
            .flat_map(FieldView::items)
        {
            // An address from an earlier version may name the whole text.
            texts.extend([option(item), item.text()]);
        }
        texts.dedup();
        texts
    }

    /// A filter that the box for names understands too, such as `hd:8+`. It asks for the larger half
    /// of a column, and is short enough for a phone.
    pub fn example(&self) -> Option<String> {
        let middle = |column: &ColumnView| {
            let cells = self
                .rows
                .iter()
                .take(MAX_OPTIONS)
                .filter_map(|row| self.cell(*row, column));
            let sizes = cells
                .filter_map(|cell| cell.size())
                .filter(|size| size.unit == Unit::default());
            let mut numbers: Vec<_> = sizes.map(|size| size.thousandths / 1000).collect();
            numbers.sort_unstable();
            let number = numbers
                .get(numbers.len() / 2)
                .filter(|_| numbers.len() >= MIN_ROWS_TO_FILTER)?;
            Some(format!("{}:{number}+", column.field.name))
        };
        self.columns
            .iter()
            .filter(|column| !column.field.gist)
            .filter_map(middle)
            .min_by_key(String::len)
    }

    pub fn row(&self, row: PageId) -> Node {
        let mut cells = vec![vec![self.library.link(row)]];
        for column in &self.columns {
            let value = self.cell(row, column).map(|cell| cell.value);
            cells.push(self.library.cell(row, column.field, value));
        }
        Node::row(cells)
    }

    /// For the name and each column.
    pub fn align(&self) -> Vec<Align> {
        let columns = self.columns.iter().map(|column| column.field.align());
        [Align::None].into_iter().chain(columns).collect()
    }

    /// This reads every row, so it runs once and not for each page of the list.
    fn options(&self, column: &ColumnView) -> Vec<String> {
        let field = column.field;
        if field.gist || matches!(field.of, Type::Markdown) || self.rows.len() < MIN_ROWS_TO_FILTER
        {
            return Vec::new();
        }
        let mut seen = IndexMap::new();
        for item in self
            .rows
            .iter()
            .filter_map(|row| self.cell(*row, column))
            .flat_map(FieldView::items)
        {
            let text = option(item);
            let is_long = text.len() > MAX_OPTION_BYTES;
            seen.insert(text, item.value);
            if is_long || seen.len() > MAX_OPTIONS {
                return Vec::new();
            }
        }
        seen.sort_by(|_, a, _, b| self.library.compare(field, Some(a), Some(b)));
        let narrows = seen.len() > 1 && seen.len() < self.rows.len();
        if narrows {
            seen.into_keys().collect()
        } else {
            Vec::new()
        }
    }

    /// Each row's place when sorted by name.
    pub fn name_ranks(&self) -> Vec<usize> {
        ranks(
            self.rows
                .iter()
                .map(|row| Some(self.library.title_key(*row)))
                .collect(),
        )
    }

    /// Each row's place when sorted by a column.
    pub fn column_ranks(&self, column: &ColumnView) -> Vec<usize> {
        let key = |cell: FieldView| self.library.order(cell.field, cell.value);
        ranks(
            self.rows
                .iter()
                .map(|row| self.cell(*row, column).map(key))
                .collect(),
        )
    }
}

/// A value without the remark after its number, so that `11` finds `11 (hide armor)` and `11 (shield)`.
fn option(item: FieldView) -> String {
    let mut text = item.brief_text();
    if matches!(item.value, Value::Text(_) | Value::Number(..))
        && let Some((_, length)) = Size::read(&text, &Conventions::default())
        && text[length..]
            .trim_start_matches(['.', ' '])
            .starts_with(['(', ',', ';', '+', '*'])
    {
        text.truncate(length + usize::from(text[length..].starts_with('.')));
    }
    text
}

/// For each key, its place among the different keys, from 1. An absent key has 0.
fn ranks<Key: Ord>(keys: Vec<Option<Key>>) -> Vec<usize> {
    let mut sorted: Vec<_> = keys.iter().flatten().collect();
    sorted.sort_unstable();
    sorted.dedup();
    let rank = |key: &Key| sorted.partition_point(|other| *other <= key);
    keys.iter()
        .map(|key| key.as_ref().map_or(0, rank))
        .collect()
}
