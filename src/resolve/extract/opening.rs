//! The line under an entry's name, such as `*Level 3 Evocation (Wizard)*`, and the patterns that read it.

use std::collections::HashSet;
use std::ops::Range;

use super::line::{Line, trimmed};
use crate::model::{Element, Node, slug};

const MAX_BYTES: usize = 160;
/// A value does not start or end with one of these, so `Medium or Small` stays whole.
pub const JOINING_WORDS: [&str; 10] = [
    "or", "and", "to", "oder", "und", "ou", "et", "o", "lub", "или",
];

/// Where the opening stands in an entry.
pub struct Opening {
    /// The indexes that lead to its paragraph.
    path: Vec<usize>,
    pub text: String,
    start: usize,
    /// It is in italics or bold, as an opening must be unless its kind declares one.
    pub is_set_off: bool,
}

impl Opening {
    /// The first line of the first paragraph, which may be inside a box.
    pub fn find(blocks: &[Node]) -> Option<Self> {
        let is_picture = |node: &Node| matches!(node.element, Element::Image(_));
        let (at, block) = blocks
            .iter()
            .enumerate()
            .find(|(_, block)| match block.element {
                Element::Heading { .. } | Element::Caption | Element::Rule => false,
                _ => !block.children.iter().all(is_picture),
            })?;
        let mut opening = match block.element {
            Element::Paragraph => Self::of_paragraph(&block.children)?,
            Element::Quote | Element::Callout { .. } if !block.is_commentary() => {
                Self::find(&block.children)?
            }
            _ => return None,
        };
        opening.path.insert(0, at);
        Some(opening)
    }

    fn of_paragraph(nodes: &[Node]) -> Option<Self> {
        let line = Line::new(nodes.split(Node::is_break).next()?);
        let whole = line.all();
        let italic = line
            .italic
            .iter()
            .filter(|run| run.start <= whole.start)
            .max_by_key(|run| run.end);
        let bold = line.bold.iter().find(|run| run.len() >= whole.len());
        // Words may follow on the same line, but then a full stop or a colon marks the italics as a label.
        let is_label = |run: &&Range<usize>| {
            run.end < whole.end
                && (line.text[..run.end].trim_end().ends_with(['.', ':'])
                    || line.text[run.end..].starts_with([':', '.']))
        };
        let is_statistic = line
            .text
            .split_once(':')
            .is_some_and(|(label, _)| super::labels::is_label(label));
        let set_off = italic
            .filter(|run| !is_label(run))
            .or(bold)
            .filter(|_| !is_statistic)
            .cloned();
        let range = trimmed(&line.text, set_off.clone().unwrap_or(whole), &['.']);
        (1..=MAX_BYTES).contains(&range.len()).then(|| Self {
            path: Vec::new(),
            text: line.text[range.clone()].to_owned(),
            start: range.start,
            is_set_off: set_off.is_some(),
        })
    }

    /// The nodes of its paragraph.
    pub fn paragraph<'a>(&self, blocks: &'a mut Vec<Node>) -> &'a mut Vec<Node> {
        self.path
            .iter()
            .fold(blocks, |nodes, at| &mut nodes[*at].children)
    }

    /// A range of its text, as a range of its paragraph's.
    pub fn in_paragraph(&self, range: &Range<usize>) -> Range<usize> {
        self.start + range.start..self.start + range.end
    }
}

/// Words with `{fields}` among them.
#[derive(Debug)]
pub struct Pattern(Vec<Piece>);

#[derive(Debug)]
enum Piece {
    Words(String),
    Field(String),
}

impl Pattern {
    pub fn parse(typed: &str) -> Result<Self, &'static str> {
        let mut pieces = Vec::new();
        let words = |words: &str| match words.contains('}') {
            true => Err("this `}` has no `{`"),
            false => Ok((!words.is_empty()).then(|| Piece::Words(words.to_owned()))),
        };
        let mut rest = typed.trim().trim_matches(['*', '_']);
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after
                .split_once('}')
                .filter(|(name, _)| !name.contains('{'))
                .ok_or("this `{` is never closed")?;
            if before.is_empty() && !pieces.is_empty() {
                return Err("two fields need a space or a sign between them");
            }
            let name = Some(slug::identifier(name)).filter(|name| !name.is_empty());
            pieces.extend(words(before)?);
            pieces.push(Piece::Field(
                name.ok_or("write a field's name between the braces")?,
            ));
            rest = after;
        }
        pieces.extend(words(rest)?);
        Ok(Self(pieces))
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Field(name) => Some(name.as_str()),
            Piece::Words(_) => None,
        })
    }

    /// Whether it has any word of its own.
    pub fn has_words(&self) -> bool {
        self.0.iter().any(
            |piece| matches!(piece, Piece::Words(words) if words.contains(char::is_alphabetic)),
        )
    }

    /// Where each field's value is in `line`, if the whole line fits. Earlier fields take as little as they can.
    pub fn read(&self, line: &str) -> Option<Vec<(String, Range<usize>)>> {
        let mut values = self.fit(0, line, 0, &mut HashSet::new())?;
        values.reverse();
        Some(values)
    }

    /// `failed` keeps the search from trying one place twice. The values come last first.
    fn fit(
        &self,
        piece: usize,
        line: &str,
        at: usize,
        failed: &mut HashSet<(usize, usize)>,
    ) -> Option<Vec<(String, Range<usize>)>> {
        match self.0.get(piece) {
            None => (at == line.len()).then(Vec::new),
            Some(Piece::Words(words)) => self.fit(piece + 1, line, after(words, line, at)?, failed),
            Some(Piece::Field(_)) if !failed.insert((piece, at)) => None,
            Some(Piece::Field(name)) => {
                let is_last = piece + 1 == self.0.len();
                let has_commas =
                    |piece: &Piece| matches!(piece, Piece::Words(words) if words.contains(','));
                // Where commas part the fields, a list can stand only in brackets or at the end.
                let may_list =
                    is_last || line[..at].ends_with('(') || !self.0.iter().any(has_commas);
                let rest = if may_list {
                    &line[at..]
                } else {
                    line[at..].split(',').next()?
                };
                let ends = rest
                    .char_indices()
                    .map(|(offset, c)| at + offset + c.len_utf8());
                ends.filter(|end| can_be_value(&line[at..*end], is_last))
                    .find_map(|end| {
                        let mut values = self.fit(piece + 1, line, end, failed)?;
                        values.push((name.clone(), trimmed(line, at..end, &[])));
                        Some(values)
                    })
            }
        }
    }
}

/// Where `words` end, if `line` has them at `at`. Case and the width of spaces do not count.
fn after(words: &str, line: &str, at: usize) -> Option<usize> {
    let mut rest = &line[at..];
    for wanted in words.chars() {
        let is_dash = |c: char| matches!(c, '-' | '‐' | '‑' | '–');
        let is_same = |c: char| {
            c.to_lowercase().eq(wanted.to_lowercase())
                || (c.is_whitespace() && wanted.is_whitespace())
                || (is_dash(c) && is_dash(wanted))
        };
        rest = rest.strip_prefix(is_same)?;
        if wanted.is_whitespace() {
            rest = rest.trim_start();
        }
    }
    Some(line.len() - rest.len())
}

/// Only the last field of a pattern may hold brackets, so a line with them goes to the pattern that has them.
fn can_be_value(text: &str, is_last: bool) -> bool {
    let mut words = text.split_whitespace();
    let ends = [words.next(), words.next_back()];
    ends[0].is_some()
        && !ends
            .iter()
            .flatten()
            .any(|word| JOINING_WORDS.contains(word))
        && (is_last || !text.contains(['(', ')']))
}
