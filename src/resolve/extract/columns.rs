//! The columns of a book's own tables, which give a set of values its name and its order.

use std::collections::{BTreeSet, HashMap};

use super::labels::is_label;
use super::share::{at_least, tally};
use super::values::items;
use crate::engine::words::key;
use crate::model::{Element, Node, plain, slug};

const MAX_ROWS: usize = 30;
const MAX_HEADING_WORDS: usize = 2;
/// A value that stands in more columns than this is too common to tell them apart.
const MAX_COLUMNS_PER_VALUE: usize = 50;

pub struct Column {
    pub heading: String,
    cells: Vec<String>,
    has_repeats: bool,
}

#[derive(Default)]
pub struct TableColumns {
    columns: Vec<Column>,
    by_cell: HashMap<String, Vec<usize>>,
}

impl TableColumns {
    pub fn of<'a>(blocks: impl Iterator<Item = &'a Node>) -> Self {
        let mut all = Self::default();
        for table in blocks.filter(|block| matches!(block.element, Element::Table(_))) {
            let is_head = |row: &Node| matches!(row.element, Element::Row { head: true, .. });
            let head = table.children.iter().position(is_head);
            if let Some([head, rows @ ..]) = head.map(|at| &table.children[at..])
                && rows.len() <= MAX_ROWS
            {
                for (at, heading) in head.children.iter().enumerate() {
                    all.add(
                        plain(&heading.children),
                        rows.iter().filter_map(|row| row.children.get(at)),
                    );
                }
            }
        }
        all
    }

    fn add<'a>(&mut self, heading: String, cells: impl Iterator<Item = &'a Node>) {
        if !is_label(&heading) || heading.split(' ').count() > MAX_HEADING_WORDS {
            return;
        }
        let cells = tally(cells.map(|cell| singular(&plain(&cell.children))));
        for cell in cells.keys() {
            let columns = self.by_cell.entry(cell.clone()).or_default();
            columns.extend((columns.len() < MAX_COLUMNS_PER_VALUE).then_some(self.columns.len()));
        }
        let has_repeats = cells.values().any(|count| *count > 1);
        let cells = cells.into_keys().collect();
        self.columns.push(Column {
            heading,
            cells,
            has_repeats,
        });
    }

    /// The column that lists most of these values and little else.
    pub fn holding(&self, values: &[String]) -> Option<&Column> {
        let columns = self.all_holding(values).into_iter().rev();
        columns
            .max_by_key(|(_, held)| *held)
            .map(|(column, _)| column)
    }

    /// Sorts as the book's tables do, if they agree, as they will on sizes or ranks. Otherwise sorts by name.
    pub fn in_order(&self, mut values: Vec<String>) -> Vec<String> {
        values.sort_by_cached_key(|value| slug::sort_key(value));
        let columns = self.all_holding(&values);
        let Some(best) = self.holding(&values).filter(|best| !best.has_repeats) else {
            return values;
        };
        let agrees = |column: &Column| {
            column
                .cells
                .iter()
                .filter_map(|cell| best.position(cell))
                .is_sorted()
        };
        if columns.iter().all(|(column, _)| agrees(column)) {
            values
                .sort_by_cached_key(|value| best.position(&singular(value)).unwrap_or(usize::MAX));
        }
        values
    }

    /// Each with how many different values it holds.
    fn all_holding(&self, values: &[String]) -> Vec<(&Column, usize)> {
        let uses = tally(values.iter().flat_map(|value| items(value)).map(singular));
        let candidates = uses
            .keys()
            .filter_map(|value| self.by_cell.get(value))
            .flatten();
        let fitting = |at: &usize| {
            let column = &self.columns[*at];
            let held: Vec<_> = column
                .cells
                .iter()
                .filter_map(|cell| uses.get(cell))
                .collect();
            let fits = held.len() > 1
                && at_least(held.len(), 40, column.cells.len())
                && at_least(held.iter().copied().sum(), 70, uses.values().sum());
            fits.then_some((column, held.len()))
        };
        BTreeSet::from_iter(candidates)
            .into_iter()
            .filter_map(fitting)
            .collect()
    }
}

impl Column {
    fn position(&self, cell: &str) -> Option<usize> {
        self.cells.iter().position(|own| own == cell)
    }
}

/// A table may list `Beasts` where an entry says `Beast`.
fn singular(text: &str) -> String {
    let words = key(text);
    match words.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => words.trim_end_matches('s').to_owned(),
    }
}
