//! The rows and cells that the Markdown parser does not take for part of a table.

use std::ops::Range;

use super::forms::is_filler;
use crate::engine::dice::Ranges;
use crate::model::{Element, Node};

/// How many cells past the header's are read as cells. The last one holds any others.
const MAX_EXTRA_CELLS: usize = 20;
const MAX_UPPER_HEADS: usize = 10;

/// Where the cells in `range` of a row stand, up to the last one that has text.
pub fn cells(text: &str, range: Range<usize>) -> Vec<Range<usize>> {
    let typed = text.get(range.clone()).unwrap_or_default();
    let typed = typed.trim_end_matches(['|', ' ', '\t', '\n']);
    if typed
        .trim_matches(|c: char| is_filler(c) || "| \t".contains(c))
        .is_empty()
        && !typed.contains('|')
    {
        return Vec::new();
    }
    let bars = typed
        .match_indices('|')
        .filter(|(at, _)| !typed[..*at].ends_with('\\'));
    let bars: Vec<_> = bars
        .map(|(at, _)| range.start + at)
        .take(MAX_EXTRA_CELLS)
        .collect();
    let ends = bars
        .iter()
        .copied()
        .skip(1)
        .chain([range.start + typed.len()]);
    let trimmed = |(bar, end): (&usize, usize)| end - text[bar + 1..end].trim_start().len()..end;
    bars.iter().zip(ends).map(trimmed).collect()
}

/// Gives each row as many cells as the longest.
pub fn pad(rows: &mut [Node]) {
    let width = rows.iter().map(|row| row.children.len()).max().unwrap_or(0);
    for row in rows {
        let missing = vec![Vec::new(); width - row.children.len()];
        row.children.extend(Node::row(missing).children);
    }
}

/// Markdown allows one row above the dashes, so the rows above that one have ended the paragraph `before`.
pub fn take_upper_heads(table: &mut Node, before: &mut Vec<Node>) {
    let touches = |last: &&mut Node| {
        matches!(last.element, Element::Paragraph)
            && table.span.start.saturating_sub(last.span.end) < 4
    };
    let Some(paragraph) = before.last_mut().filter(touches) else {
        return;
    };
    let line = &mut paragraph.children;
    for _ in 0..MAX_UPPER_HEADS {
        let start = line.iter().rposition(Node::is_break).map_or(0, |at| at + 1);
        let Some(cells) = split_row(&line[start..]) else {
            break;
        };
        let element = Element::Row {
            head: true,
            on: Ranges::default(),
        };
        table.children.insert(
            0,
            element.with(Node::row(cells).children).at(line[start].span),
        );
        line.truncate(start.saturating_sub(1));
    }
    before.pop_if(|last| last.children.is_empty());
}

/// The cells of a line that starts and ends with a bar.
fn split_row(line: &[Node]) -> Option<Vec<Vec<Node>>> {
    if !line.first()?.as_text()?.starts_with('|') || !line.last()?.as_text()?.ends_with('|') {
        return None;
    }
    let mut cells = vec![Vec::new()];
    for node in line {
        let Some(text) = node.as_text() else {
            cells.last_mut()?.push(node.clone());
            continue;
        };
        let last = text.matches('|').count();
        for (index, mut words) in text.split('|').enumerate() {
            if index > 0 {
                cells.push(Vec::new());
                words = words.trim_start();
            }
            words = if index < last {
                words.trim_end()
            } else {
                words
            };
            cells
                .last_mut()?
                .extend((!words.is_empty()).then(|| Node::text(words).at(node.span)));
        }
    }
    cells.pop();
    cells.remove(0);
    (!cells.is_empty()).then_some(cells)
}
