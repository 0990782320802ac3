//! Reads the values of one entry from its text, and marks them there.

use std::ops::Range;

use super::line::Line;
use super::opening::Pattern;
use super::plan::Plan;
use super::statements::{Reader, Statement, Task, without_values};
use super::units::Unit;
use super::values::{is_nothing, ordinal};
use crate::diagnostic::{Code, Problems};
use crate::model::{Node, slug};

/// An entry's text, and the values in it.
pub struct Read {
    /// Its blocks after its heading. `None` if they are as they were.
    pub body: Option<Vec<Node>>,
    pub values: Vec<Statement>,
    /// How many of the values its opening gave. They come first.
    pub in_opening: usize,
}

pub struct Rules<'a> {
    pub plan: &'a Plan,
    /// The kind declares its openings, so any first line is one, and one that does not fit is a fault.
    pub has_declared_opening: bool,
    /// The fields that this edition withholds.
    pub secrets: &'a [String],
    pub problems: &'a Problems,
}

impl Rules<'_> {
    /// `blocks` are those of the whole document.
    pub fn read(&self, unit: &Unit, blocks: &[Node]) -> Read {
        let start = unit.blocks.start + usize::from(unit.level.is_some());
        let mut reader = Reader::new(Task::Mark(&self.plan.labels));
        let mut changes: Vec<(&Range<usize>, Vec<Node>)> = Vec::new();
        let mut in_opening = 0;
        for (index, own) in unit.own.iter().enumerate() {
            let opened = (index == 0)
                .then(|| self.open(unit, &blocks[own.clone()], &mut reader.found))
                .flatten();
            if index == 0 {
                in_opening = reader.found.len();
            }
            let marked = reader.read(opened.as_deref().unwrap_or(&blocks[own.clone()]));
            changes.extend(marked.or(opened).map(|new| (own, new)));
        }
        let body = (!changes.is_empty()).then(|| {
            let (mut body, mut done) = (Vec::new(), start);
            for (own, new) in changes {
                body.extend_from_slice(&blocks[done..own.start]);
                body.extend(new);
                done = own.end;
            }
            body.extend_from_slice(&blocks[done..unit.blocks.end]);
            body
        });
        let mut values = reader.found;
        for value in values.iter_mut().filter(|own| is_nothing(&own.value)) {
            value.value.clear();
        }
        Read {
            body,
            values,
            in_opening,
        }
    }

    /// Adds the values of the opening line to `found`, and gives `blocks` with those marked.
    fn open(&self, unit: &Unit, blocks: &[Node], found: &mut Vec<Statement>) -> Option<Vec<Node>> {
        let opening = unit
            .opening
            .as_ref()
            .filter(|own| own.is_set_off || self.has_declared_opening)?;
        self.plan.patterns.first()?;
        let mut blocks = blocks.to_vec();
        let paragraph = opening.paragraph(&mut blocks);
        let line = Line::new(paragraph);
        let fits = |pattern: &Pattern| pattern.read(&opening.text);
        let Some(values) = self.plan.patterns.iter().find_map(fits) else {
            if self.has_declared_opening && opening.is_set_off {
                let fault = Code::WrongType
                    .with_message("this line fits none of its kind's `opening` patterns");
                let span = line.span(opening.in_paragraph(&(0..opening.text.len())));
                self.problems.report(
                    span,
                    fault.hint("correct it, or add a pattern in book.toml"),
                );
            }
            return None;
        };
        let values = values
            .into_iter()
            .map(|(field, range)| (field, opening.in_paragraph(&range)));
        let (secret, public): (Vec<_>, Vec<_>) = values
            .clone()
            .partition(|(field, _)| self.secrets.contains(field));
        found.extend(public.iter().map(|(field, range)| {
            let value = line.words(range.clone());
            Statement {
                key: field.clone(),
                label: slug::field_label(field),
                value: ordinal(&value).unwrap_or(&value).to_owned(),
                span: line.span(range.clone()),
                run: 0,
                is_in_table: false,
                is_late: false,
            }
        }));
        *paragraph = match secret.is_empty() {
            true => line.marked(&public),
            false => without_values(line.marked(&secret)),
        };
        Some(blocks)
    }
}
