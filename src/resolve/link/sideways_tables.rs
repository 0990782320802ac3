//! Turns a roll table that has its numbers along the top, so that each result is a row.

use super::dice_columns::{asks_for_roll, is_percentile, named_die};
use crate::engine::dice::{Letters, Ranges};
use crate::model::{Element, Node, plain};

/// The caption and rows of the turned table, if the first row is dice and then their rising totals.
pub fn turned(children: &[Node], letters: &Letters) -> Option<Vec<Node>> {
    let first = children
        .iter()
        .position(|row| matches!(row.element, Element::Row { .. }))?;
    let (caption, rows) = children.split_at(first);
    let (corner, totals) = rows[0].children.split_first()?;
    let corner = plain(&corner.children).to_lowercase();
    let dice = named_die(&corner, letters);
    if (dice.is_none() && !asks_for_roll(&corner)) || totals.len() < 2 || rows.len() < 2 {
        return None;
    }
    let low = |cell: &Node| {
        let ranges = Ranges::parse(
            &plain(&cell.children),
            dice.as_deref().is_some_and(is_percentile),
        )?;
        Some(ranges.0.first()?.0)
    };
    let lows: Vec<_> = totals.iter().map(low).collect::<Option<_>>()?;
    // With numbers down its side too, it is a grid for two rolls.
    let is_labelled =
        |row: &Node| row.children.len() == totals.len() + 1 && low(&row.children[0]).is_none();
    if !lows.is_sorted_by(|a, b| a < b) || !rows[1..].iter().all(is_labelled) {
        return None;
    }
    let column = |at: usize| {
        let element = Element::Row {
            head: at == 0,
            on: Ranges::default(),
        };
        element
            .with(rows.iter().map(|row| row.children[at].clone()).collect())
            .at(rows[0].span)
    };
    Some(
        caption
            .iter()
            .cloned()
            .chain((0..=totals.len()).map(column))
            .collect(),
    )
}
