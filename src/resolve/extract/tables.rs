//! Finds the labels in a small table.

use super::labels::{is_label, starts_with_number};
use super::line::{Line, trimmed};
use crate::model::{Element, Node};

const MAX_ROWS: usize = 20;

/// A label, and the row and column of its value.
pub struct CellPair {
    pub label: String,
    pub row: usize,
    pub column: usize,
}

struct Cell {
    words: String,
    /// It is bold, or ends in a colon.
    is_marked: bool,
}

/// `rows` are the children of a table, so the first may be its caption.
pub fn pairs(rows: &[Node]) -> Vec<CellPair> {
    let first = rows
        .iter()
        .take_while(|row| matches!(row.element, Element::Caption))
        .count();
    if rows.len() > MAX_ROWS || rows.len() == first {
        return Vec::new();
    }
    let grid: Vec<Vec<_>> = rows[first..]
        .iter()
        .map(|row| row.children.iter().map(cell).collect())
        .collect();
    let has_head = matches!(rows[first].element, Element::Row { head: true, .. });
    let mut pairs = under_head(&grid);
    if pairs.is_empty() {
        for (row, cells) in grid.iter().enumerate() {
            pairs.extend(in_row(cells, row, has_head && row == 0));
        }
    }
    for pair in &mut pairs {
        pair.row += first;
    }
    pairs
}

fn cell(node: &Node) -> Cell {
    let line = Line::new(&node.children);
    let is_bold = line.bold.iter().any(|bold| bold.len() >= line.all().len());
    Cell {
        words: line.words(trimmed(&line.text, line.all(), &[':'])),
        is_marked: is_bold || line.text.trim_end().ends_with(':'),
    }
}

/// One row of values under a row of labels. Scores may have a second row, with their modifiers.
fn under_head(grid: &[Vec<Cell>]) -> Vec<CellPair> {
    let is_numbers = |row: &[Cell]| row.iter().all(|cell| starts_with_number(&cell.words));
    let (head, values) = match grid {
        [head, values] => (head, values),
        [head, values, more] if head.len() > 4 && is_numbers(values) && is_numbers(more) => {
            (head, values)
        }
        _ => return Vec::new(),
    };
    let is_labels = head.len() > 1 && head.iter().all(|cell| is_label(&cell.words));
    let runs_down = head.len() == 2 && values.first().is_some_and(|first| is_label(&first.words));
    if !is_labels || runs_down {
        return Vec::new();
    }
    let pair = |(column, cell): (usize, &Cell)| CellPair {
        label: cell.words.clone(),
        row: 1,
        column,
    };
    head.iter()
        .take(values.len())
        .enumerate()
        .map(pair)
        .collect()
}

/// Each label in a row that has its value in the next cell.
fn in_row(cells: &[Cell], row: usize, is_head: bool) -> Vec<CellPair> {
    let (mut pairs, mut at) = (Vec::new(), 0);
    while let [label, value, ..] = &cells[at.min(cells.len())..] {
        let is_pair = is_label(&label.words)
            && !value.words.is_empty()
            && (starts_with_number(&value.words)
                || (label.is_marked && !value.is_marked)
                || (cells.len() == 2 && !is_head));
        if is_pair {
            pairs.push(CellPair {
                label: label.words.clone(),
                row,
                column: at + 1,
            });
        } else if at == 0 {
            break;
        }
        at += 1 + usize::from(is_pair);
    }
    pairs
}
