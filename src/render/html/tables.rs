//! Tables, and the tables and lists that roll.

use super::elements::Elements;
use super::markup::Markup;
use super::writer::Writer;
use crate::model::{Align, Node, plain, slug};
use crate::render::names::json;
use crate::view::{CellView, RowView, TableView};

/// How much of its head names a table that has no caption.
const MAX_NAME_BYTES: usize = 60;

impl Writer<'_> {
    pub fn table(&mut self, table: &TableView) {
        let name = match table.caption {
            Some(caption) => plain(caption),
            None => slug::abridged(&table.labels().join(", "), MAX_NAME_BYTES),
        };
        let id = if table.id.is_empty() {
            self.make_id("table")
        } else {
            self.unique_id(table.id).into_owned()
        };
        let unnamed = self.messages().text("table");
        let wrapper = [
            (
                "class",
                if table.is_sideways {
                    "table sideways"
                } else if table.is_scores() {
                    "table scores"
                } else {
                    "table"
                },
            ),
            ("role", "group"),
            // The wrapper scrolls, so a keyboard must be able to reach it.
            ("tabindex", "0"),
            ("id", &id),
            ("aria-label", if name.is_empty() { &unnamed } else { &name }),
            ("data-roll", table.dice.unwrap_or_default()),
        ];
        self.out.open("div", &wrapper);
        if let (Some(dice), None) = (table.dice, table.head) {
            self.table_button(dice, 0, "");
        }
        self.out.raw("<table>");
        if let Some(caption) = table.caption {
            self.element("caption", &[], caption);
        }
        if let Some(head) = table.head {
            self.out.raw("<thead>");
            self.row(head, table.align, table.dice);
            self.out.raw("</thead>");
        }
        self.out.raw("<tbody>\n");
        for row in &table.body {
            self.row(*row, table.align, None);
        }
        self.out.raw("</tbody></table></div>\n");
    }

    /// With `dice`, the row is the head of a roll table, and its cells roll.
    pub fn row(&mut self, row: RowView, align: &[Align], dice: Option<&str>) {
        let totals = if row.on.0.is_empty() {
            String::new()
        } else {
            json(&row.on.0)
        };
        self.out.open("tr", &[("data-on", &totals)]);
        let has_several_results = row.cells().len() > 2;
        for (column, cell) in row.cells().enumerate() {
            let is_filled = !cell.nodes.is_empty();
            let dice = dice.filter(|_| column == 0 || (has_several_results && is_filled));
            let is_heading = row.is_head && (dice.is_some() || is_filled);
            let tag = open_cell(&mut self.out, &cell, is_heading, align.get(column));
            match dice {
                Some(dice) => self.table_button(dice, column, &plain(cell.nodes)),
                None => self.nodes(cell.nodes),
            }
            self.out.close(tag);
        }
        self.out.raw("</tr>\n");
    }

    pub fn roll_list(&mut self, start: u32, dice: &str, items: &[Node]) {
        let id = self.make_id("table");
        self.out.open(
            "div",
            &[("class", "roll-list"), ("id", &id), ("data-roll", dice)],
        );
        let label = self
            .messages()
            .format("roll-named", [("name", self.spelled(dice).into())]);
        self.table_button(dice, 0, &label);
        self.out.open("ol", &[("start", &start.to_string())]);
        for (number, item) in (u64::from(start)..).zip(items) {
            self.element(
                "li",
                &[("data-on", &json(&[(number, number)]))],
                &item.children,
            );
        }
        self.out.raw("</ol></div>\n");
    }

    /// The button of column 0 rolls the whole row.
    fn table_button(&mut self, dice: &str, column: usize, label: &str) {
        self.out.open(
            "button",
            &[("data-dice", dice), ("data-column", &column.to_string())],
        );
        match label.trim() {
            "" => self.words(&self.spelled(dice)),
            _ => self.words(label),
        }
        self.out.close("button");
    }

    /// Dice that the author did not type, with the book's letter.
    fn spelled(&self, dice: &str) -> String {
        let library = self.site.library;
        let letters = &library[library[self.position.source].book]
            .conventions
            .letters;
        letters.local(dice).into_owned()
    }
}

/// Writes the start tag of a cell, and gives its name.
pub fn open_cell(
    out: &mut Markup,
    cell: &CellView,
    is_heading: bool,
    align: Option<&Align>,
) -> &'static str {
    let tag = if is_heading { "th" } else { "td" };
    let [columns, rows] = [cell.columns, cell.rows].map(|span| {
        if span > 1 {
            span.to_string()
        } else {
            String::new()
        }
    });
    let class = align.map_or("", |align| class(*align));
    out.open(
        tag,
        &[("colspan", &columns), ("rowspan", &rows), ("class", class)],
    );
    tag
}

pub fn class(align: Align) -> &'static str {
    match align {
        Align::None | Align::Left => "",
        Align::Center => "center",
        Align::Right => "right",
    }
}
