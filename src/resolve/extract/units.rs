//! The parts of a document that could be entries: the file, its sections and its named boxes.

use std::collections::HashMap;
use std::ops::Range;

use super::labels::starts_with_number;
use super::opening::Opening;
use super::share::{at_least, tally};
use super::statements::{Reader, Statement, Task};
use crate::engine::words::key;
use crate::model::{Element, Node, plain};
use crate::resolve::load::documents::Document;

/// The index of the unit that is the whole file.
pub const FILE: usize = 0;
/// A table that follows more prose than this illustrates a rule, unless labels stand beside it. One with no
/// numbers must come first.
const MAX_LINES_BEFORE_TABLE: usize = 3;

#[derive(Default)]
pub struct Unit {
    pub title: String,
    /// The level of its heading as typed. A file and a box have none.
    pub level: Option<u8>,
    pub parent: Option<usize>,
    /// All its blocks in the document's body, with its heading.
    pub blocks: Range<usize>,
    /// The blocks that speak of the unit itself, and not of something under it.
    pub own: Vec<Range<usize>>,
    pub statements: Vec<Statement>,
    pub opening: Option<Opening>,
}

impl Unit {
    /// The labels that look like statistics. A speaker in a dialogue comes up again, and says more.
    pub fn signature(&self) -> Vec<&str> {
        let counts = tally(
            self.statements
                .iter()
                .filter(|own| !own.is_late)
                .map(|own| own.key.as_str()),
        );
        let has_lines = self.statements.iter().any(|own| !own.is_in_table);
        let has_numbers = self
            .statements
            .iter()
            .any(|own| starts_with_number(&own.value));
        let most_lines = if has_numbers {
            MAX_LINES_BEFORE_TABLE
        } else {
            0
        };
        let counts_as_one = |own: &&Statement| {
            own.is_short()
                && counts.get(own.key.as_str()).is_none_or(|count| *count == 1)
                && (has_lines || own.run <= most_lines)
        };
        tally(
            self.statements
                .iter()
                .filter(counts_as_one)
                .map(|own| own.key.as_str()),
        )
        .into_keys()
        .collect()
    }

    /// Its opening line, if that is in italics or bold.
    pub fn set_off(&self) -> Option<&str> {
        let opening = self.opening.as_ref().filter(|opening| opening.is_set_off)?;
        Some(&opening.text)
    }
}

/// The file comes first, and each unit before those inside it.
pub fn of(document: &Document) -> Vec<Unit> {
    let body = &document.body;
    let levels: HashMap<_, _> = document
        .anchors
        .iter()
        .map(|anchor| (anchor.id.as_str(), anchor.typed_level))
        .collect();
    let mut units = vec![Unit {
        title: document.title.clone().unwrap_or_default(),
        blocks: 0..body.len(),
        ..Unit::default()
    }];
    let (mut open, mut start) = (vec![FILE], 0);
    for at in 0..=body.len() {
        let heading = body
            .get(at)
            .filter(|block| matches!(block.element, Element::Heading { .. }));
        if heading.is_none() && at < body.len() {
            continue;
        }
        add_own(&mut units, open[open.len() - 1], start..at, body);
        let Some(heading) = heading else { break };
        let level = heading.id().and_then(|id| *levels.get(id)?).or(Some(6));
        while let Some(ended) = open.pop_if(|unit| *unit != FILE && units[*unit].level >= level) {
            units[ended].blocks.end = at;
        }
        units.push(Unit {
            title: plain(&heading.children)
                .trim_start_matches('*')
                .trim()
                .to_owned(),
            level,
            parent: open.last().copied(),
            blocks: at..body.len(),
            ..Unit::default()
        });
        open.push(units.len() - 1);
        start = at + 1;
    }
    units
}

/// Gives a unit the blocks before its first subheading. Where they hold several named boxes, each is a unit.
fn add_own(units: &mut Vec<Unit>, unit: usize, own: Range<usize>, body: &[Node]) {
    let boxes: Vec<_> = own
        .clone()
        .filter_map(|at| Some((at, box_name(&body[at])?)))
        .collect();
    let read = |unit: &mut Unit, own: Range<usize>| {
        let mut reader = Reader::new(Task::Survey);
        reader.read(&body[own.clone()]);
        (unit.statements, unit.opening) = (reader.found, Opening::find(&body[own.clone()]));
        unit.own = vec![own];
    };
    let mut inner = Vec::new();
    for (at, title) in boxes {
        let mut named = Unit {
            title,
            parent: Some(unit),
            blocks: at..at + 1,
            ..Unit::default()
        };
        read(&mut named, at..at + 1);
        inner.extend((named.signature().len() > 1).then_some(named));
    }
    match &inner[..] {
        [first, _, ..] => {
            read(&mut units[unit], own.start..first.blocks.start);
            units.extend(inner);
        }
        _ => read(&mut units[unit], own),
    }
}

fn box_name(block: &Node) -> Option<String> {
    let first = block
        .children
        .iter()
        .find(|node| !matches!(node.element, Element::Rule))?;
    let is_box = matches!(
        block.element,
        Element::Quote | Element::Callout { .. } | Element::Html(_)
    );
    let is_name = matches!(first.element, Element::Heading { .. } | Element::Caption);
    (is_box && is_name).then(|| plain(&first.children).trim().to_owned())
}

/// Gives the statistics of sections such as “Defense” or “Stats” to the entries that they are parts of.
/// `documents` are the units of one folder's files.
pub fn fold_parts(documents: &mut [&mut Vec<Unit>]) {
    let sections = || {
        documents
            .iter()
            .flat_map(|units| &units[1..])
            .filter(|unit| !unit.statements.is_empty())
    };
    let uses = tally(sections().flat_map(Unit::signature));
    let titled = tally(sections().flat_map(|unit| {
        unit.signature()
            .into_iter()
            .map(|label| (label, unit.title.as_str()))
    }));
    // Entries share their labels with others of other names, and parts only with their namesakes.
    let is_part = |unit: &Unit| {
        let labels = unit.signature();
        let is_its_own = |label: &&&str| {
            let count = titled[&(**label, unit.title.as_str())];
            count > 1 && at_least(count, 60, uses[**label])
        };
        !labels.is_empty() && at_least(labels.iter().filter(is_its_own).count(), 50, labels.len())
    };
    let parts: Vec<Vec<_>> = documents
        .iter()
        .map(|units| (1..units.len()).filter(|at| is_part(&units[*at])).collect())
        .collect();
    for (units, parts) in documents.iter_mut().zip(parts) {
        for part in parts.into_iter().rev() {
            fold(units, part, true);
        }
        let mut stating = (0..units.len())
            .filter(|at| !units[*at].signature().is_empty() || units[*at].set_off().is_some());
        if let (Some(only @ 1..), None) = (stating.next(), stating.next())
            && is_named_alike(&units[FILE].title, &units[only].title)
        {
            units[only].parent = Some(FILE);
            units[FILE].own.clear();
            units[FILE].opening = units[only].opening.take();
            fold(units, only, false);
        }
    }
}

fn fold(units: &mut [Unit], part: usize, is_late: bool) {
    let (own, statements) = (
        std::mem::take(&mut units[part].own),
        std::mem::take(&mut units[part].statements),
    );
    units[part].opening = None;
    let whole = &mut units[units[part].parent.unwrap_or(FILE)];
    whole.own.extend(own);
    whole.own.sort_by_key(|range| range.start);
    whole
        .statements
        .extend(statements.into_iter().map(|own| Statement {
            is_late: is_late || own.is_late,
            ..own
        }));
}

/// A file with no title, or one whose title holds that of its only entry, is that entry.
fn is_named_alike(file: &str, section: &str) -> bool {
    let (file, section) = (key(file), key(section));
    file.contains(&section) || section.contains(&file)
}
