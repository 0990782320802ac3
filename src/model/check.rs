//! The die that a book adds bonuses to, and the bare bonuses that roll it, such as `+6 to hit`.

use std::collections::BTreeSet;
use std::ops::Range;

use super::plain::plain;
use super::text::{Dice, Element, Node};

/// Words for a roll to which a bonus is added.
const ROLLS: &[&str] = &[
    "attack",
    "atk",
    "melee",
    "ranged",
    "initiative",
    "init",
    "save",
    "saving",
    "skill",
    "check",
    "test",
];
/// Words that may stand between the name of a roll and its bonus.
const FILLERS: &[&str] = &["roll", "throw", "bonus", "modifier", "mod"];
/// After one of these words, a number changes some other bonus and is not the whole of one.
const CHANGES: &[&str] = &[
    "a",
    "an",
    "add",
    "additional",
    "adjustment",
    "and",
    "another",
    "are",
    "at",
    "boost",
    "by",
    "extra",
    "gain",
    "get",
    "give",
    "grant",
    "has",
    "have",
    "increase",
    "is",
    "it",
    "of",
    "only",
    "penalty",
    "receive",
    "suffer",
    "take",
    "them",
    "to",
    "with",
    "you",
];
/// How much of the text before a bonus is read.
const MAX_CONTEXT_BYTES: usize = 60;

/// How a book rolls to see whether something succeeds.
#[derive(Debug, Clone, Default)]
pub struct Check {
    /// The dice that a bonus is added to, such as `d20` or `2d6`.
    pub die: String,
    /// What the book makes checks of, in lower case, such as `perception`.
    pub names: BTreeSet<String>,
}

impl Check {
    /// Makes the bonuses in `nodes` roll. `label` names the field that they are the value of, if any.
    pub fn mark(&self, nodes: &mut Vec<Node>, label: &str) {
        if nodes.iter().any(has_signed_number) {
            let mut text = String::new();
            flatten(nodes, &mut text);
            let mut line = Line {
                check: self,
                text: &text,
                at: 0,
                start: 0,
                label,
            };
            line.mark(nodes);
        }
        for node in nodes.iter_mut().filter(|node| node.is_block()) {
            match node.element {
                Element::Heading { .. } | Element::CodeBlock(_) => {}
                Element::Table(_) => self.mark_table(&mut node.children),
                Element::Paragraph => self.mark(&mut node.children, label),
                _ => self.mark(&mut node.children, ""),
            }
        }
    }

    /// A cell's label is the head of its column or else the first cell of its row.
    fn mark_table(&self, rows: &mut [Node]) {
        let is_small = rows.len() <= 3;
        let mut heads = Vec::new();
        for row in rows {
            if !matches!(row.element, Element::Row { head: false, .. }) {
                heads = row.children.iter().map(cell_text).collect();
                continue;
            }
            let mut first = None;
            for column in 0..row.children.len() {
                let cell = &row.children[column].children;
                if !cell
                    .iter()
                    .any(|node| node.is_block() || has_signed_number(node))
                {
                    continue;
                }
                let head = heads.get(column).map_or("", String::as_str);
                // In a long table, a column such as `Strength` or `Save modifier` lists changes.
                let is_whole = is_small || !head.to_lowercase().contains("mod");
                let by_head = (is_whole && is_roll(head)) || (is_small && self.is_name(head));
                let is_plain_head = words(head).all(|word| is_among(word, FILLERS));
                let label = if !by_head && column > 0 && (is_plain_head || column == 1) {
                    first.get_or_insert_with(|| cell_text(&row.children[0]))
                } else if by_head {
                    head
                } else {
                    ""
                };
                self.mark(&mut row.children[column].children, label);
            }
        }
    }

    /// Whether `label` ends in one of the book's names for a check, or in a short form such as `Dex`.
    fn is_name(&self, label: &str) -> bool {
        subject(label).is_some_and(|word| {
            let short = word.to_lowercase();
            let mut longer = self.names.range(short.clone()..);
            longer.next().is_some_and(|name| {
                *name == short || (matches!(short.len(), 3 | 4) && name.starts_with(&short))
            })
        })
    }

    /// Whether a signed number is the whole bonus of a roll. `before` starts after its `label`.
    fn is_bonus(&self, label: &str, before: &str, after: &str) -> bool {
        let last_word = before
            .trim_end()
            .rsplit(|c: char| !c.is_alphanumeric())
            .next();
        let last_word = last_word.unwrap_or_default();
        if is_among(last_word, CHANGES) || last_word.ends_with(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let mut next = words(after);
        if after.starts_with(char::is_whitespace) && next.next() == Some("to") {
            let is_hit = next
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case("hit"));
            let is_last = |rest: &str| ends_phrase(rest) || rest.starts_with(" with ");
            return is_hit && after.trim_start().get(6..).is_some_and(is_last);
        }
        if !ends_phrase(after) {
            return false;
        }
        let phrase = before.rsplit(['.', ',', ';']).next().unwrap_or_default();
        let is_list = is_roll(label) && words(phrase).count() <= 4;
        match subject(phrase) {
            Some(_) if is_roll(phrase) => true,
            _ if words(label).any(|word| is_among(word, CHANGES) && word != "to") => false,
            None if subject(before).is_none() => is_roll(label) || self.is_name(label),
            _ if is_list => !words(phrase).any(|word| is_among(word, &["damage", "dmg", "dc"])),
            // In a sentence, `Strength +2` is more likely a change to the score.
            _ => is_roll(label) && self.is_name(phrase),
        }
    }

    fn dice(&self, bonus: &str) -> Node {
        let dice = Dice {
            expression: format!("{}{}", self.die, bonus.replace(['−', '–'], "-")),
            is_check: true,
            ..Dice::default()
        };
        dice.labelled(bonus)
    }
}

/// Walks the running text of one block.
struct Line<'a> {
    check: &'a Check,
    /// What `flatten` gives for the block.
    text: &'a str,
    at: usize,
    /// Where the text after the label starts.
    start: usize,
    label: &'a str,
}

impl Line<'_> {
    fn mark(&mut self, nodes: &mut Vec<Node>) {
        for mut node in std::mem::take(nodes) {
            let from = self.at;
            match &node.element {
                Element::Text(text) => {
                    self.split(text.len(), node, nodes);
                    continue;
                }
                _ if is_phrase(&node) => self.mark(&mut node.children),
                _ => self.at += 1,
            }
            let typed = &self.text[from..self.at];
            if matches!(node.element, Element::Strong) && typed.contains(char::is_alphabetic) {
                (self.label, self.start) = (typed, self.at);
            } else if matches!(node.element, Element::Break) || node.is_block() {
                (self.label, self.start) = ("", self.at);
            }
            nodes.push(node);
        }
    }

    /// Adds a text node to `done`, with its bonuses as dice.
    fn split(&mut self, length: usize, node: Node, done: &mut Vec<Node>) {
        let (from, end) = (self.at, self.at + length);
        let text = &self.text[from..end];
        if (from == 0 || self.text[..from].ends_with('\n'))
            && let Some((label, _)) = text.split_once(':')
            && label.len() < MAX_CONTEXT_BYTES / 2
            && !label.contains(|c: char| c.is_ascii_digit())
            && !label.is_empty()
        {
            (self.label, self.start) = (label, from + label.len());
        }
        for range in signed_numbers(text) {
            let range = from + range.start..from + range.end;
            let context = range
                .start
                .saturating_sub(MAX_CONTEXT_BYTES)
                .max(self.start);
            let before = &self.text[self.text.ceil_char_boundary(context)..range.start];
            let limit = self.text.floor_char_boundary(range.end + MAX_CONTEXT_BYTES);
            if self
                .check
                .is_bonus(self.label, before, &self.text[range.end..limit])
            {
                let words = &self.text[self.at..range.start];
                done.extend((!words.is_empty()).then(|| Node::text(words).at(node.span)));
                done.push(self.check.dice(&self.text[range.clone()]).at(node.span));
                self.at = range.end;
            }
        }
        if self.at == from {
            done.push(node);
        } else if self.at < end {
            done.push(Node::text(&self.text[self.at..end]).at(node.span));
        }
        self.at = end;
    }
}

fn is_phrase(node: &Node) -> bool {
    match node.element {
        Element::Emphasis | Element::Strong | Element::Stated(_) => true,
        Element::Marked(_) => !node.is_block(),
        _ => false,
    }
}

/// The running text of `nodes`, with one character for each thing that is no text.
fn flatten(nodes: &[Node], out: &mut String) {
    for node in nodes {
        match &node.element {
            Element::Text(text) => out.push_str(text),
            _ if is_phrase(node) => flatten(&node.children, out),
            _ if node.is_break() || node.is_block() => out.push('\n'),
            Element::Dice(_) => out.push('0'),
            _ => out.push('x'),
        }
    }
}

fn has_signed_number(node: &Node) -> bool {
    match &node.element {
        Element::Text(text) => signed_numbers(text).next().is_some(),
        _ => is_phrase(node) && node.children.iter().any(has_signed_number),
    }
}

/// Each number of one or two digits that has a sign and stands apart from the text around it.
fn signed_numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let starts = (1..bytes.len()).filter(|at| bytes[*at].is_ascii_digit());
    starts.filter_map(move |at| {
        let before = text[..at].strip_suffix(['+', '-', '−', '–'])?;
        let length = bytes[at..]
            .iter()
            .take_while(|c| c.is_ascii_digit())
            .count();
        let goes_on = matches!(
            bytes[at + length..],
            [b'.' | b',' | b'-' | b'/', b'0'..=b'9', ..]
        );
        let is_apart =
            before.is_empty() || before.ends_with(|c: char| c.is_whitespace() || "(/:".contains(c));
        (is_apart && length <= 2 && !goes_on).then_some(before.len()..at + length)
    })
}

/// Whether no word or unit follows a number, as one does in `+1 sword`.
fn ends_phrase(after: &str) -> bool {
    let next = after.trim_start_matches([' ', '\u{a0}']);
    next.is_empty()
        || next.starts_with(['\n', ',', '.', ';', ':', '(', ')', '[', ']', '/', '|', '·'])
        // The damage may come next.
        || (next.starts_with('0') && next.len() < after.len())
}

fn cell_text(cell: &Node) -> String {
    plain(&cell.children)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

/// Whether `word`, in any case and with or without a final `s`, is in `list`.
fn is_among(word: &str, list: &[&str]) -> bool {
    let stem = word
        .strip_suffix(['s', 'S'])
        .filter(|stem| stem.len() > 2)
        .unwrap_or(word);
    list.iter()
        .any(|own| own.eq_ignore_ascii_case(stem) || own.eq_ignore_ascii_case(word))
}

/// The last word that says what a bonus is for: `Attack` in `Melee Attack Roll`.
fn subject(text: &str) -> Option<&str> {
    words(text).rfind(|word| !is_among(word, FILLERS))
}

fn is_roll(label: &str) -> bool {
    let is_to_hit = || {
        words(label)
            .rev()
            .nth(1)
            .is_some_and(|word| word.eq_ignore_ascii_case("to"))
    };
    subject(label).is_some_and(|word| {
        is_among(word, ROLLS) || (word.eq_ignore_ascii_case("hit") && is_to_hit())
    })
}
