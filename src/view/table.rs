//! A table's caption, head and rows.

use crate::engine::dice::Ranges;
use crate::model::{Align, Element, Node, Table, plain};

/// As many as fit across a phone.
const MAX_SCORES: usize = 6;
const MAX_SCORE_LETTERS: usize = 4;

pub struct TableView<'a> {
    /// Empty if the table has no caption.
    pub id: &'a str,
    pub align: &'a [Align],
    /// The dice that choose a row, if this is a roll table.
    pub dice: Option<&'a str>,
    /// A screen shows its rows as columns. A caption would turn with them, so a table that has one stays upright.
    pub is_sideways: bool,
    pub caption: Option<&'a [Node]>,
    pub head: Option<RowView<'a>>,
    pub body: Vec<RowView<'a>>,
}

#[derive(Clone, Copy)]
pub struct RowView<'a> {
    /// True for the table's head, and for a subheading in its body.
    pub is_head: bool,
    /// The totals that choose this row of a roll table.
    pub on: &'a Ranges,
    cells: &'a [Node],
}

pub struct CellView<'a> {
    pub columns: u16,
    pub rows: u16,
    pub nodes: &'a [Node],
}

impl<'a> TableView<'a> {
    pub fn new(table: &'a Table, children: &'a [Node]) -> Self {
        let caption = children
            .iter()
            .find(|child| matches!(child.element, Element::Caption));
        let mut rows = children.iter().filter_map(RowView::new).peekable();
        Self {
            id: &table.id,
            align: &table.align,
            dice: table.dice.as_deref(),
            is_sideways: table.is_sideways && caption.is_none(),
            caption: caption.map(|caption| &caption.children[..]),
            head: rows.next_if(|row| row.is_head),
            body: rows.collect(),
        }
    }

    /// Whether it is a few rows of short scores, each a field of its entry, which fit as well side by side.
    pub fn is_scores(&self) -> bool {
        let is_stated = |cell: CellView| matches!(cell.nodes, [only] if matches!(only.element, Element::Stated(_)));
        let is_score = |row: &RowView| {
            row.cells().any(is_stated)
                && row
                    .cells()
                    .all(|cell| plain(cell.nodes).chars().count() <= MAX_SCORE_LETTERS)
        };
        (3..=MAX_SCORES).contains(&self.body.len())
            && self.caption.is_none()
            && self.body.iter().all(is_score)
    }

    /// The text of each cell of the head.
    pub fn labels(&self) -> Vec<String> {
        let cells = self.head.iter().flat_map(|head| head.cells());
        cells.map(|cell| plain(cell.nodes)).collect()
    }
}

impl<'a> RowView<'a> {
    /// `None` if the node is no row.
    pub fn new(node: &'a Node) -> Option<Self> {
        match &node.element {
            Element::Row { head, on } => Some(Self {
                is_head: *head,
                on,
                cells: &node.children,
            }),
            _ => None,
        }
    }

    pub fn cells(self) -> impl ExactSizeIterator<Item = CellView<'a>> {
        self.cells.iter().map(|cell| {
            let (columns, rows) = match cell.element {
                Element::Cell { columns, rows } => (columns, rows),
                _ => (1, 1),
            };
            CellView {
                columns,
                rows,
                nodes: &cell.children,
            }
        })
    }
}
