//! Finds the tables and numbered lists that roll, and proves that their rows cover the dice.

use super::dice_columns::{self, asks_for_roll, named_die};
use super::folded_tables::unfold;
use super::sideways_tables::turned;
use crate::diagnostic::{Code, Problems, Span};
use crate::engine::dice::{Conventions, Expr, Letters, Ranges};
use crate::model::{Element, Node, Table, plain};

/// Dice that a column of numbers can imply.
const USUAL_SIDES: [i64; 11] = [2, 3, 4, 6, 8, 10, 12, 20, 30, 50, 100];

pub fn mark(nodes: &mut Vec<Node>, title: &str, conventions: &Conventions, problems: &Problems) {
    Finder {
        conventions,
        problems,
    }
    .visit(nodes, named_die(title, &conventions.letters));
}

struct Finder<'a> {
    conventions: &'a Conventions,
    problems: &'a Problems,
}

impl Finder<'_> {
    /// `named` is the die that the heading above names.
    fn visit(&self, nodes: &mut Vec<Node>, mut named: Option<String>) {
        for at in (0..nodes.len()).rev() {
            if let Some(tables) = self.split(&nodes[at]) {
                nodes.splice(at..=at, tables);
            }
        }
        for Node {
            element,
            children,
            span,
        } in nodes
        {
            match element {
                Element::Heading { .. } => {
                    named = named_die(&plain(children), &self.conventions.letters)
                }
                Element::Table(table) if !table.is_generated => {
                    self.table(table, children, *span, named.clone());
                    if table.dice.is_none()
                        && let Some(mut rows) = turned(children, &self.conventions.letters)
                    {
                        self.table(table, &mut rows, *span, named.clone());
                        if table.dice.is_some() {
                            (*children, table.align, table.is_sideways) = (rows, Vec::new(), true);
                        }
                    }
                }
                Element::List {
                    start: Some(start),
                    dice,
                } if named.is_some() => {
                    let numbers =
                        (i64::from(*start)..).map(|number| Ranges(vec![(number, number)]));
                    let rows: Vec<_> = numbers.zip(children.iter().map(|item| item.span)).collect();
                    // Under `Roll 2d6 for each`, a short list is more likely steps than results.
                    let totals = named.as_ref().and_then(|dice| self.totals(dice));
                    if let Some(totals) = totals.filter(|totals| rows.len() * 2 > totals.len()) {
                        self.check(&totals, &rows, named.as_deref().unwrap_or_default(), *span);
                        *dice = named.take().map(String::into_boxed_str);
                    }
                }
                Element::Paragraph => {}
                _ => self.visit(children, named.clone()),
            }
        }
    }

    /// Makes a table of each column of dice, with the results beside it.
    fn split(&self, node: &Node) -> Option<Vec<Node>> {
        let Element::Table(table) = &node.element else {
            return None;
        };
        let lowest = |dice: &str| self.totals(dice)?.first().copied();
        let parts = dice_columns::split(table, &node.children, &self.conventions.letters, &lowest)?;
        let tables: Vec<_> = parts.into_iter().map(|part| part.at(node.span)).collect();
        // A link or an embed that names the table means all of it.
        Some(if table.id.is_empty() {
            tables
        } else {
            vec![Element::Marked(table.id.clone()).with(tables).at(node.span)]
        })
    }

    /// Marks a table as rolling, if it does. `named` is the die that the heading above names.
    fn table(&self, table: &mut Table, rows: &mut Vec<Node>, span: Span, named: Option<String>) {
        let head = rows
            .iter()
            .position(|row| matches!(row.element, Element::Row { head: true, .. }));
        let header = head
            .map(|at| first_cell(&rows[at]).trim().to_lowercase())
            .unwrap_or_default();
        let named = die_in_caption(rows, &self.conventions.letters).or(named);
        let headed = named_die(&header, &self.conventions.letters);
        let is_named_above = matches!(&*header, "" | "#") && named.is_some();
        // With no header to say otherwise, rows numbered as a die's faces are for rolling.
        let is_bare = head.is_none() && rows.len() > 3;
        if !(headed.is_some() || asks_for_roll(&header) || is_named_above || is_bare) {
            return;
        }
        let mut unfolded = rows.clone();
        let width = unfold(&mut unfolded, head);
        let Some((ranges, is_percentile)) = read_ranges(&unfolded, headed.as_deref()) else {
            return;
        };
        let Some(dice) = headed.or_else(|| self.guess_dice(&ranges, named)) else {
            return;
        };
        let Some(totals) = self.totals(&dice) else {
            return;
        };
        let covered = set_ranges(&mut unfolded, ranges, is_percentile);
        // With a modifier of the reader's own, any row may come up.
        let is_modified = header.contains(['+', '±']) && !dice.contains('+');
        if !is_modified {
            self.check(
                &totals,
                &covered,
                &dice,
                head.map_or(span, |at| rows[at].span),
            );
        }
        table.align.truncate(width.unwrap_or(usize::MAX));
        table.dice = Some(dice);
        *rows = unfolded;
    }

    /// The `named` dice, unless the rows imply others.
    fn guess_dice(&self, ranges: &[Option<Ranges>], named: Option<String>) -> Option<String> {
        let Some(implied) = implied_dice(ranges.iter().flatten()) else {
            return named;
        };
        let fits = |dice: &String| self.totals(&implied) == self.totals(dice);
        named.filter(fits).or(Some(implied))
    }

    /// Every total that `dice` can show.
    fn totals(&self, dice: &str) -> Option<Vec<i64>> {
        let odds = Expr::parse(dice, self.conventions, &[]).ok()?.odds().ok()?;
        (odds.outcomes.len() <= 10_000)
            .then(|| odds.outcomes.iter().map(|total| total.value).collect())
    }

    /// Reports each row that is unreachable or overlaps another, and the totals that have no row.
    fn check(&self, totals: &[i64], rows: &[(Ranges, Span)], dice: &str, head: Span) {
        let mut is_covered = vec![false; totals.len()];
        for (ranges, span) in rows {
            let place = |number: i64| totals.partition_point(|total| *total < number);
            let reached: Vec<_> = ranges
                .0
                .iter()
                .flat_map(|(low, high)| place(*low)..place(high + 1))
                .collect();
            let repeats = reached
                .iter()
                .filter(|at| std::mem::replace(&mut is_covered[**at], true));
            let repeats = Ranges::of(repeats.map(|at| totals[*at]));
            if reached.is_empty() {
                self.problems.report(
                    *span,
                    Code::TableUnreachable.with_message(format!("{dice} can never show {ranges}")),
                );
            } else if !repeats.0.is_empty() {
                self.problems.report(
                    *span,
                    Code::TableOverlap.with_message(format!("an earlier row also has {repeats}")),
                );
            }
        }
        let gaps = Ranges::of(
            totals
                .iter()
                .zip(is_covered)
                .filter(|(_, covered)| !covered)
                .map(|(total, _)| *total),
        );
        if !gaps.0.is_empty() {
            self.problems.report(
                head,
                Code::TableGap.with_message(format!("on this {dice} table, {gaps} has no row")),
            );
        }
    }
}

fn first_cell(row: &Node) -> String {
    row.children
        .first()
        .map(|cell| plain(&cell.children))
        .unwrap_or_default()
}

fn is_result(row: &Node) -> bool {
    matches!(row.element, Element::Row { head: false, .. })
}

fn die_in_caption(rows: &[Node], letters: &Letters) -> Option<String> {
    let caption = rows
        .first()
        .filter(|row| matches!(row.element, Element::Caption))?;
    named_die(&plain(&caption.children), letters)
}

/// The numbers that open each result, and whether `00` means 100. `None` unless most results have numbers.
fn read_ranges(rows: &[Node], dice: Option<&str>) -> Option<(Vec<Option<Ranges>>, bool)> {
    let cells: Vec<_> = rows
        .iter()
        .filter(|row| is_result(row))
        .map(first_cell)
        .collect();
    let is_percentile = match dice {
        Some(dice) => dice_columns::is_percentile(dice),
        None => cells.iter().any(|cell| cell.trim().ends_with("00")),
    };
    let ranges: Vec<_> = cells
        .iter()
        .map(|cell| Ranges::parse(cell, is_percentile))
        .collect();
    let numbered = ranges.iter().flatten().count();
    (numbered * 2 > ranges.len()).then_some((ranges, is_percentile))
}

/// Stores each result's numbers in its row. Gives the numbers and span of each row that has any.
fn set_ranges(
    rows: &mut [Node],
    ranges: Vec<Option<Ranges>>,
    is_percentile: bool,
) -> Vec<(Ranges, Span)> {
    let mut covered = Vec::new();
    for (row, ranges) in rows.iter_mut().filter(|row| is_result(row)).zip(ranges) {
        let mut on = ranges.unwrap_or_default();
        // `00–04` opens a table that counts 00 as its lowest number.
        if is_percentile && on.0.first().is_some_and(|(low, _)| *low == 0) {
            on.0[0].0 = 1;
            on.0.push((100, 100));
        }
        if !on.0.is_empty() {
            covered.push((on.clone(), row.span));
        }
        row.element = Element::Row { head: false, on };
    }
    covered
}

/// The usual dice whose lowest and highest totals are those of the rows.
fn implied_dice<'a>(rows: impl Iterator<Item = &'a Ranges>) -> Option<String> {
    let ends: Vec<_> = rows
        .flat_map(|ranges| &ranges.0)
        .flat_map(|(low, high)| [*low, *high])
        .collect();
    let (low, high) = (*ends.iter().min()?, *ends.iter().max()?);
    match (low, high) {
        (11, 66) => Some("d66".to_owned()),
        (111, 666) => Some("d666".to_owned()),
        (1, _) => USUAL_SIDES.contains(&high).then(|| format!("d{high}")),
        (2..=4, _) => (high % low == 0 && USUAL_SIDES.contains(&(high / low)))
            .then(|| format!("{low}d{}", high / low)),
        _ => None,
    }
}
