//! Reads the labelled values in a run of blocks, and sets those of a kind's fields as stat blocks.

use std::collections::HashMap;
use std::ops::Range;

use super::labels::{self, Pair};
use super::line::Line;
use super::tables;
use crate::diagnostic::Span;
use crate::model::{Element, Node, slug};
use crate::parse::{Data, KeyValue, Shape};
use crate::resolve::load::keys::can_be_field;

const MAX_SHORT_BYTES: usize = 90;
const MIN_SENTENCE_WORDS: usize = 6;

/// A label and its value, as the text gives them.
#[derive(Debug, Clone)]
pub struct Statement {
    /// The label as an identifier or, once it is read as a field, that field's name.
    pub key: String,
    pub label: String,
    pub value: String,
    pub span: Span,
    /// How many lines of prose come before it. Those of one stat block have the same count.
    pub run: usize,
    pub is_in_table: bool,
    /// It stands under a subheading of its entry.
    pub is_late: bool,
}

impl Statement {
    /// Whether the value is a few words or numbers, and no sentence.
    pub fn is_short(&self) -> bool {
        let is_sentence = self.value.ends_with(['.', '!', '?', '”', '"', '。'])
            && !labels::starts_with_number(&self.value)
            && self.value.split(' ').count() >= MIN_SENTENCE_WORDS;
        self.value.len() <= MAX_SHORT_BYTES && !is_sentence
    }

    pub fn into_entry(self) -> KeyValue {
        KeyValue {
            key: self.key,
            typed: self.label,
            span: self.span,
            data: Data {
                span: self.span,
                shape: Shape::Text(self.value),
            },
        }
    }
}

/// What a reader does with the labels that it meets.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    /// Lists them all, and changes nothing.
    Survey,
    /// Marks the first value of each field, which it finds by the key of its label.
    Mark(&'a HashMap<String, String>),
    /// Takes out every value whose label has one of these keys.
    Remove(&'a [String]),
}

pub struct Reader<'a> {
    task: Task<'a>,
    pub found: Vec<Statement>,
    run: usize,
}

impl<'a> Reader<'a> {
    pub fn new(task: Task<'a>) -> Self {
        Self {
            task,
            found: Vec::new(),
            run: 0,
        }
    }

    /// Gives what should stand in place of `nodes`, if any of them changes.
    pub fn read(&mut self, nodes: &[Node]) -> Option<Vec<Node>> {
        let parts: Vec<_> = nodes
            .chunk_by(|a, b| !a.is_block() && !b.is_block())
            .collect();
        let read = |part: &&[Node]| match part {
            [block] if block.is_block() => self.block(block),
            words => self.paragraph(words),
        };
        let changes: Vec<_> = parts.iter().map(read).collect();
        changes.iter().any(Option::is_some).then(|| {
            let parts = parts.iter().zip(changes);
            joined(parts.flat_map(|(old, new)| new.unwrap_or_else(|| old.to_vec())))
        })
    }

    fn block(&mut self, node: &Node) -> Option<Vec<Node>> {
        match &node.element {
            Element::Paragraph => self.paragraph(&node.children),
            Element::List { start: None, .. } => self.list(node),
            Element::Table(_) => self.table(node),
            Element::Quote | Element::Callout { .. } | Element::Marked(_) | Element::Html(_)
                if !node.is_commentary() =>
            {
                Some(vec![refilled(node, self.read(&node.children)?)])
            }
            Element::Rule | Element::Caption | Element::Heading { .. } => None,
            _ => {
                self.run += 1;
                None
            }
        }
    }

    /// An item of statistics alone leaves its list, and joins the stat block beside it.
    fn list(&mut self, list: &Node) -> Option<Vec<Node>> {
        let changes: Vec<_> = list
            .children
            .iter()
            .map(|item| self.read(&item.children))
            .collect();
        changes.iter().flatten().next()?;
        let mut blocks: Vec<Node> = Vec::new();
        for (item, change) in list.children.iter().zip(changes) {
            let item = match change {
                Some(new) if new.iter().all(is_stat_block) => {
                    blocks.extend(new);
                    continue;
                }
                Some(new) => refilled(item, new),
                None => item.clone(),
            };
            match blocks.last_mut().filter(|last| !is_stat_block(last)) {
                Some(open) => open.children.push(item),
                None => blocks.push(refilled(list, vec![item])),
            }
        }
        Some(blocks)
    }

    fn paragraph(&mut self, nodes: &[Node]) -> Option<Vec<Node>> {
        let lines = lines(nodes);
        let changes: Vec<_> = lines
            .iter()
            .map(|line| self.line(&nodes[line.clone()]))
            .collect();
        changes.iter().flatten().next()?;
        let mut blocks: Vec<Node> = Vec::new();
        for (line, change) in lines.into_iter().zip(changes) {
            match (
                change,
                blocks.last_mut().filter(|last| !is_stat_block(last)),
            ) {
                (Some(new), _) => blocks.extend(new),
                (None, Some(open)) => open
                    .children
                    .extend_from_slice(&nodes[line.start - 1..line.end]),
                (None, None) if line.is_empty() => {}
                (None, None) => blocks.push(Element::Paragraph.with(nodes[line].to_vec())),
            }
        }
        Some(blocks.into_iter().map(spanning).collect())
    }

    fn line(&mut self, nodes: &[Node]) -> Option<Vec<Node>> {
        let (line, count) = (Line::new(nodes), self.found.len());
        let mut labels = labels::labels(&line);
        let change = match labels.first().cloned() {
            None => self.inside(&line, labels::among_numbers(&line)),
            Some(first) => {
                // Other bold words belong to the value before them.
                labels.retain(|label| {
                    *label == first
                        || labels::is_set_apart(&line, label)
                        || self.field(&line.text[label.clone()]).is_some()
                });
                self.labelled(&line, labels::with_values(&line, &labels))
            }
        };
        self.run += usize::from(self.found.len() == count);
        change
    }

    fn labelled(&mut self, line: &Line, pairs: Vec<Pair>) -> Option<Vec<Node>> {
        let fields = pairs
            .iter()
            .map(|pair| self.field(&line.text[pair.label.clone()]));
        let fields: Option<Vec<_>> = fields.collect();
        let has_values = pairs
            .iter()
            .all(|pair| !line.words(pair.value.clone()).is_empty());
        let Some(fields) = fields.filter(|_| has_values) else {
            return self.inside(line, pairs);
        };
        let mut rows = Vec::new();
        for (pair, field) in pairs.into_iter().zip(fields) {
            let label = line.words(pair.label);
            self.record(&field, &label, line, pair.value.clone(), false);
            if matches!(self.task, Task::Mark(_)) {
                rows.push(Node::statistic(&label, field, line.cut(pair.value)));
            }
        }
        match self.task {
            Task::Survey => None,
            Task::Mark(_) => Some(vec![Element::StatBlock.with(rows)]),
            Task::Remove(_) => Some(Vec::new()),
        }
    }

    /// Leaves the line as it is written, and marks the values in it.
    fn inside(&mut self, line: &Line, pairs: Vec<Pair>) -> Option<Vec<Node>> {
        let mut values = Vec::new();
        for Pair { label, value } in pairs {
            let label = line.words(label);
            if let Some(field) = self
                .field(&label)
                .filter(|_| !line.words(value.clone()).is_empty())
            {
                self.record(&field, &label, line, value.clone(), false);
                values.push((field, value));
            }
        }
        let marked = self.marked(line, &values)?;
        Some(vec![match self.task {
            Task::Remove(_) => Element::Paragraph.with(marked),
            _ => Element::StatBlock.with(vec![Element::Paragraph.with(marked)]),
        }])
    }

    fn marked(&self, line: &Line, values: &[(String, Range<usize>)]) -> Option<Vec<Node>> {
        match self.task {
            _ if values.is_empty() => None,
            Task::Survey => None,
            Task::Mark(_) => Some(line.marked(values)),
            Task::Remove(_) => Some(without_values(line.marked(values))),
        }
    }

    /// A table that only pairs labels with values becomes a stat block. Any other stays a table.
    fn table(&mut self, table: &Node) -> Option<Vec<Node>> {
        let (mut changed, mut rows, count) = (None, Vec::new(), self.found.len());
        for pair in tables::pairs(&table.children) {
            let cells = &table.children[pair.row].children;
            let line = Line::new(&cells[pair.column].children);
            let Some(field) = self.field(&pair.label).filter(|_| !line.all().is_empty()) else {
                continue;
            };
            self.record(&field, &pair.label, &line, line.all(), true);
            if let Some(marked) = self.marked(&line, &[(field.clone(), line.all())]) {
                let changed: &mut Node = changed.get_or_insert_with(|| table.clone());
                changed.children[pair.row].children[pair.column].children = marked;
                if cells.len() == 2 && matches!(self.task, Task::Mark(_)) {
                    rows.push((
                        pair.row,
                        Node::statistic(&pair.label, field, line.cut(line.all())),
                    ));
                }
            }
        }
        self.run += usize::from(self.found.len() == count);
        if !rows.is_empty() && rows.iter().map(|(row, _)| *row).eq(0..table.children.len()) {
            let rows = rows.into_iter().map(|(_, row)| row);
            return Some(vec![Element::StatBlock.with(rows.collect()).at(table.span)]);
        }
        changed.map(|table| vec![table])
    }

    /// The field that a label gives, if the task wants it.
    fn field(&self, label: &str) -> Option<String> {
        let key = slug::identifier(label);
        match self.task {
            Task::Survey => can_be_field(&key).then_some(key),
            Task::Remove(keys) => keys.contains(&key).then_some(key),
            Task::Mark(fields) => {
                let is_new =
                    |field: &&String| self.found.iter().all(|earlier| earlier.key != **field);
                fields.get(&key).filter(is_new).cloned()
            }
        }
    }

    fn record(
        &mut self,
        field: &str,
        label: &str,
        line: &Line,
        value: Range<usize>,
        is_in_table: bool,
    ) {
        self.found.push(Statement {
            key: field.to_owned(),
            label: label.to_owned(),
            value: line.words(value.clone()),
            span: match self.task {
                Task::Mark(_) => line.span(value),
                _ => Span::default(),
            },
            run: self.run,
            is_in_table,
            is_late: false,
        });
    }
}

/// The lines of a paragraph. One that was wrapped in mid-sentence goes on over the break.
fn lines(nodes: &[Node]) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, node) in nodes.iter().enumerate().filter(|(_, node)| node.is_break()) {
        let next = nodes
            .get(at + 1)
            .and_then(Node::as_text)
            .unwrap_or_default();
        let before = nodes[..at]
            .last()
            .and_then(Node::as_text)
            .unwrap_or_default();
        let goes_on = next.starts_with(|c: char| c.is_lowercase() || c == '(')
            || before.trim_end().ends_with(',');
        let is_labelled = next
            .split_once(": ")
            .is_some_and(|(label, _)| labels::is_label(label));
        if !goes_on || is_labelled || !matches!(node.element, Element::SoftBreak) {
            lines.push(start..at);
            start = at + 1;
        }
    }
    lines.push(start..nodes.len());
    lines
}

fn is_stat_block(node: &Node) -> bool {
    matches!(node.element, Element::StatBlock)
}

fn refilled(node: &Node, children: Vec<Node>) -> Node {
    node.element.clone().with(children).at(node.span)
}

/// Gives a new block the span of its words.
fn spanning(block: Node) -> Node {
    let mut spans = Vec::new();
    crate::model::walk(&block.children, &mut |node| {
        spans.extend(Some(node.span).filter(|span| *span != Span::default()))
    });
    match (spans.first(), spans.last()) {
        (Some(first), Some(last)) => block.at(Span {
            end: last.end.max(first.end),
            ..*first
        }),
        _ => block,
    }
}

/// Makes one stat block of those that follow one another.
fn joined(nodes: impl Iterator<Item = Node>) -> Vec<Node> {
    let mut done: Vec<Node> = Vec::new();
    for node in nodes {
        match done
            .last_mut()
            .filter(|last| is_stat_block(last) && is_stat_block(&node))
        {
            Some(open) => {
                open.span.end = node.span.end.max(open.span.end);
                open.children.extend(node.children);
            }
            None => done.push(node),
        }
    }
    done
}

/// Puts a dash in place of each marked value.
pub fn without_values(nodes: Vec<Node>) -> Vec<Node> {
    let blanked = |node: Node| match node.element {
        Element::Stated(_) => Node::text("–"),
        _ => Node {
            children: without_values(node.children),
            ..node
        },
    };
    nodes.into_iter().map(blanked).collect()
}
