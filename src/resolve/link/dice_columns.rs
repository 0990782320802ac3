//! Finds the columns of a table that are headed by dice, and splits a table that has several.

use crate::engine::dice::{Letters, Ranges};
use crate::model::{Align, Element, Node, Table, plain};

/// The words for a roll or a die, in the languages that have a catalogue.
const ROLL_WORDS: &str = "roll die dice wurf würfel jet dé dés tirada dado dados rolagem tiro dadi rzut kość \
    бросок кость ダイス 出目";

/// The dice that a heading names, if it names exactly one expression. Case is ignored, so `D20` counts.
pub fn named_die(heading: &str, letters: &Letters) -> Option<String> {
    let heading = heading.to_lowercase().replace("df", "dF");
    match &letters.find_dice(&heading)[..] {
        [range] if !heading[range.clone()].contains("-in-") => {
            Some(letters.standard(&heading[range.clone()]).into_owned())
        }
        _ => None,
    }
}

pub fn asks_for_roll(header: &str) -> bool {
    header
        .split(|c: char| !c.is_alphabetic())
        .any(|word| ROLL_WORDS.split(' ').any(|own| own == word))
}

pub fn is_percentile(dice: &str) -> bool {
    dice.ends_with("d100") || dice.ends_with("d%")
}

/// Whether the text of a cell is empty or only a dash.
pub fn is_blank_cell(text: &str) -> bool {
    text.trim_matches([' ', '-', '–', '—']).is_empty()
}

/// A column, with each cell read as a range of numbers.
struct Column {
    header: String,
    dice: Option<String>,
    cells: Vec<Option<Ranges>>,
}

impl Column {
    fn read(head: &Node, rows: &[Node], at: usize, letters: &Letters) -> Self {
        let words = |row: &Node| plain(&row.children[at].children).trim().to_lowercase();
        let dice = named_die(&words(head), letters);
        let is_percentile = dice.as_deref().is_none_or(is_percentile);
        let cells = rows
            .iter()
            .map(|row| Ranges::parse(&words(row), is_percentile))
            .collect();
        Self {
            header: words(head),
            dice,
            cells,
        }
    }

    /// Its first number, if it counts upwards as the rows of a roll table do.
    fn start(&self) -> Option<i64> {
        let lows: Vec<_> = self
            .cells
            .iter()
            .flatten()
            .filter_map(|ranges| Some(ranges.0.first()?.0))
            .collect();
        (lows.len() > 1 && lows.is_sorted_by(|a, b| a < b)).then(|| lows[0])
    }
}

/// The tables that stand side by side in `children`, if there are several. Columns of dice that are
/// neighbours share the results after them. `lowest` gives the least total of some dice.
pub fn split(
    table: &Table,
    children: &[Node],
    letters: &Letters,
    lowest: &dyn Fn(&str) -> Option<i64>,
) -> Option<Vec<Node>> {
    let first_row = children
        .iter()
        .position(|row| matches!(row.element, Element::Row { .. }))?;
    let (mut caption, rows) = children.split_at(first_row);
    let (head, results) = rows.split_first()?;
    let width = head.children.len();
    let is_grid = rows.iter().all(|row| row.children.len() == width);
    let has_head = matches!(head.element, Element::Row { head: true, .. });
    if table.is_generated || !is_grid || !has_head || width < 3 {
        return None;
    }
    let (columns, rolls) = find_rolls(head, results, letters, lowest)?;
    let has_text = |at: &usize| {
        rows.iter()
            .any(|row| !row.children[*at].children.is_empty())
    };
    let mut tables = Vec::new();
    for group in rolls.chunk_by(|at, next| at + 1 == *next) {
        let after = group[group.len() - 1] + 1;
        let end = rolls
            .iter()
            .copied()
            .find(|at| *at >= after)
            .unwrap_or(width);
        for &roll in group {
            let mut kept = vec![roll];
            kept.extend((after..end).filter(has_text));
            // Only the first table has the caption.
            let mut children = std::mem::take(&mut caption).to_vec();
            children.extend(narrowed(head, &kept));
            for (index, row) in results.iter().enumerate() {
                let has_number = |at: usize| columns[at].cells[index].is_some();
                let is_for_other_dice = !has_number(roll) && group.iter().any(|at| has_number(*at));
                if !is_for_other_dice {
                    children.extend(narrowed(row, &kept));
                }
            }
            tables.push(with_columns(table, &kept).with(children));
        }
    }
    Some(tables)
}

/// Reads the columns, and finds which of them are rolled on. `None` if one roll serves the whole table.
fn find_rolls(
    head: &Node,
    results: &[Node],
    letters: &Letters,
    lowest: &dyn Fn(&str) -> Option<i64>,
) -> Option<(Vec<Column>, Vec<usize>)> {
    let first = Column::read(head, results, 0, letters);
    if first.dice.is_none() && !asks_for_roll(&first.header) {
        return None;
    }
    let start = first.start()?;
    let width = head.children.len();
    let columns: Vec<_> = (0..width)
        .map(|at| Column::read(head, results, at, letters))
        .collect();
    // A column that goes on counting from the first is the second half of a folded table.
    let starts_afresh = |column: &Column| {
        let least = match &column.dice {
            Some(dice) => lowest(dice),
            None => (column.header == first.header).then_some(start),
        };
        column
            .start()
            .zip(least)
            .is_some_and(|(start, least)| start <= least)
    };
    let rolls: Vec<_> = (0..width - 1)
        .filter(|at| *at == 0 || starts_afresh(&columns[*at]))
        .collect();
    let repeats_first =
        |at: &usize| columns[*at].dice == first.dice && columns[*at].cells == first.cells;
    if rolls.iter().all(repeats_first) {
        return None;
    }
    Some((columns, rolls))
}

/// An empty table with the alignments of some of the columns of `table`.
fn with_columns(table: &Table, columns: &[usize]) -> Element {
    let align = |at: &usize| table.align.get(*at).copied().unwrap_or(Align::None);
    Element::Table(Box::new(Table {
        align: columns.iter().map(align).collect(),
        ..Table::default()
    }))
}

/// A row with only some of its cells, unless those are blank.
fn narrowed(row: &Node, columns: &[usize]) -> Option<Node> {
    let cells: Vec<_> = columns.iter().map(|at| row.children[*at].clone()).collect();
    let is_dash = |node: &Node| node.as_text().is_some_and(is_blank_cell);
    let is_blank = cells.iter().flat_map(|cell| &cell.children).all(is_dash);
    (!is_blank).then(|| row.element.clone().with(cells).at(row.span))
}
