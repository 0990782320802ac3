//! Tables and charts of odds.

use super::Writer;
use crate::engine::dice::{Odds, percent};
use crate::messages::Catalogue;
use crate::render::print::content::{Bar, Cell, Content, Table};
use crate::view::{OddsView, RowView, TableView};

const MAX_BARS: usize = 24;

impl<'a> Writer<'a> {
    pub(super) fn table(&mut self, table: &TableView) -> Content<'a> {
        let rows = || table.head.iter().chain(&table.body);
        let columns = rows().map(width).max().unwrap_or(0).max(1);
        // A cell that spans rows fills the gaps in those below it.
        let has_tall_cells = rows().flat_map(|row| row.cells()).any(|cell| cell.rows > 1);
        let padded_width = if has_tall_cells { 0 } else { columns };
        let was_in_table = std::mem::replace(&mut self.is_in_table, true);
        let caption = table.caption.map(|caption| self.nodes(caption));
        let head = table.head.as_ref().map(|head| self.row(head, padded_width));
        let rows = table
            .body
            .iter()
            .map(|row| self.row(row, padded_width))
            .collect();
        self.is_in_table = was_in_table;
        let label = if table.id.is_empty() {
            None
        } else {
            self.place(table.id)
        };
        Content::Table(Box::new(Table {
            label,
            caption,
            align: table.align.to_vec(),
            columns,
            head,
            rows,
        }))
    }

    fn row(&mut self, row: &RowView, padded_width: usize) -> Vec<Cell<'a>> {
        let cells = row.cells().map(|cell| Cell {
            columns: cell.columns,
            rows: cell.rows,
            c: self.nodes(cell.nodes),
        });
        let padding = (width(row)..padded_width).map(|_| Cell {
            columns: 1,
            rows: 1,
            c: Vec::new(),
        });
        cells.chain(padding).collect()
    }
}

fn width(row: &RowView) -> usize {
    row.cells().map(|cell| usize::from(cell.columns)).sum()
}

pub fn chart(title: &str, odds: &Odds, messages: &Catalogue) -> Content<'static> {
    let bars = OddsView::new(odds, MAX_BARS, messages)
        .bars
        .into_iter()
        .map(|bar| Bar {
            total: bar.total,
            share: bar.share,
            exactly: messages.decimal(&percent(bar.exactly)),
            at_least: messages.decimal(&percent(bar.at_least)),
        });
    Content::Odds {
        title: title.to_owned(),
        bars: bars.collect(),
    }
}
