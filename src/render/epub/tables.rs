//! Tables, the lists that are rolled on, and charts of odds.

use std::ops::Range;

use super::writer::Writer;
use crate::engine::dice::{Odds, percent};
use crate::model::{Align, Node};
use crate::render::html::{Elements, open_cell};
use crate::view::{OddsView, RowView, TableView};

/// As many as fit on a small screen.
const MAX_BARS: usize = 24;
/// As many as fit across a phone, in small type.
const MAX_COLUMNS: usize = 9;
/// A table with more columns is set in smaller type.
const MAX_NARROW_COLUMNS: usize = 5;

impl Writer<'_> {
    /// A page cannot scroll, so a table that is too wide becomes several, which each repeat its first column.
    pub fn table(&mut self, table: &TableView) {
        let rows = || table.head.iter().chain(&table.body);
        let count = rows().map(|row| row.cells().len()).max().unwrap_or(0);
        let is_grid = rows()
            .flat_map(|row| row.cells())
            .all(|cell| cell.columns == 1 && cell.rows == 1);
        if let (Some(dice), None) = (table.dice, table.head) {
            self.dice_to_roll(dice);
        }
        if count <= MAX_COLUMNS || !is_grid {
            return self.part(table, 0..count);
        }
        let others = count - 1;
        let each = others.div_ceil(others.div_ceil(MAX_COLUMNS - 1));
        for first in (1..count).step_by(each) {
            self.part(table, first..count.min(first + each));
        }
    }

    /// A table with only its first column and `columns`.
    fn part(&mut self, table: &TableView, columns: Range<usize>) {
        let count = columns.len() + usize::from(columns.start > 0);
        let classes = [
            Some("table"),
            table.dice.and(Some("rolled")),
            (count > MAX_NARROW_COLUMNS).then_some("broad"),
        ];
        let class = classes.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let id = self.unique_id(table.id);
        self.out.open("div", &[("class", &class), ("id", &id)]);
        self.out.raw("<table>");
        if let Some(caption) = table.caption.filter(|_| columns.start <= 1) {
            self.element("caption", &[], caption);
        }
        if let Some(head) = table.head {
            self.out.raw("<thead>");
            self.row(head, table.align, &columns);
            self.out.raw("</thead>");
        }
        self.out.raw("<tbody>");
        for row in &table.body {
            self.row(*row, table.align, &columns);
        }
        self.out.raw("</tbody></table></div>\n");
    }

    fn row(&mut self, row: RowView, align: &[Align], columns: &Range<usize>) {
        self.out.raw("<tr>");
        let cells = row.cells().enumerate();
        for (column, cell) in cells.filter(|(at, _)| *at == 0 || columns.contains(at)) {
            let is_heading = row.is_head && !cell.nodes.is_empty();
            let tag = open_cell(&mut self.out, &cell, is_heading, align.get(column));
            self.nodes(cell.nodes);
            self.out.close(tag);
        }
        self.out.raw("</tr>\n");
    }

    pub fn roll_list(&mut self, start: Option<u32>, dice: &str, items: &[Node]) {
        self.dice_to_roll(dice);
        self.list(start.or(Some(1)), items);
    }

    fn dice_to_roll(&mut self, dice: &str) {
        let dice = self.job.library[self.book].conventions.letters.local(dice);
        let label = self
            .messages()
            .format("roll-named", [("name", dice.into())]);
        self.block("p", &[("class", "roll")], &[Node::text(label)]);
    }

    pub fn odds(&mut self, label: &str, odds: &Odds) {
        let messages = self.messages();
        let title = messages.format("odds-of", [("dice", label.into())]);
        self.out.raw("<div class=\"table odds\"><table>");
        self.element("caption", &[], &[Node::text(title)]);
        self.out.raw("<thead><tr>");
        let labels = [
            messages.text("total"),
            messages.text("odds-exactly"),
            messages.text("odds-at-least"),
        ];
        for label in labels {
            self.element("th", &[], &[Node::text(label)]);
        }
        self.out.raw("<td></td></tr></thead><tbody>");
        for bar in OddsView::new(odds, MAX_BARS, messages).bars {
            self.out.raw("<tr>");
            self.element("th", &[("scope", "row")], &[Node::text(bar.total)]);
            for chance in [bar.exactly, bar.at_least] {
                self.element("td", &[], &[Node::text(messages.decimal(&percent(chance)))]);
            }
            let width = format!("width: {:.0}%", bar.share * 100.0);
            self.out.raw("<td class=\"bar\">");
            self.element("div", &[("style", &width)], &[]);
            self.out.raw("</td></tr>\n");
        }
        self.out.raw("</tbody></table></div>\n");
    }
}
