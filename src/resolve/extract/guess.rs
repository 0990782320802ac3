//! Works out the patterns that the opening lines of a kind follow.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::columns::TableColumns;
use super::labels::is_label;
use super::line::split;
use super::opening::JOINING_WORDS;
use super::share::{at_least, commonest, tally};
use super::values::{items, ordinal};
use crate::model::slug;
use crate::resolve::load::keys::can_be_field;

const MAX_PATTERNS: usize = 12;
/// The name of the slots that the book gives no name.
pub const UNNAMED: &str = "descriptors";

/// A place in the lines where the words vary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Slot {
    Number,
    /// The words of one part of the line, counted by its commas.
    Words(usize),
    /// What follows the first word of a part, where the two vary apart.
    Rest(usize),
    Brackets(usize),
}

#[derive(Clone)]
enum Token {
    Fixed(String),
    Varying(Slot, String),
}

/// The patterns, most detailed first. There are none if the lines have nothing in common. `taken` are the
/// names that the kind's labels have.
pub fn patterns(lines: &[&str], taken: &[&str], columns: &TableColumns) -> Vec<String> {
    let lines: Vec<_> = lines
        .iter()
        .copied()
        .filter(|line| !is_sentence(line))
        .collect();
    let lengths = lines
        .iter()
        .map(|line| split(line, 0..line.len(), &[',']).len());
    let Some((parts, count)) = commonest(lengths) else {
        return Vec::new();
    };
    let scale = Scale::of(&lines);
    let mut shapes: Vec<_> = match scale.unit.is_some() || at_least(count, 70, lines.len()) {
        true => lines
            .iter()
            .filter_map(|line| tokens(line, parts, &scale))
            .collect(),
        // Lines of any length are lists of tags.
        false => lines
            .iter()
            .map(|line| vec![Token::Varying(Slot::Words(0), (*line).to_owned())])
            .collect(),
    };
    for part in 0..parts {
        split_first_words(&mut shapes, part);
    }
    let slots = values_by_slot(&shapes);
    if scale.unit.is_none() && !slots.values().any(|values| recur(values, lines.len())) {
        return Vec::new();
    }
    let names = names(&slots, &scale, taken, columns);
    let written = tally(shapes.iter().map(|shape| write(shape, &names)));
    let mut written = Vec::from_iter(written);
    written.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let mut patterns: Vec<_> = written
        .into_iter()
        .take(MAX_PATTERNS)
        .map(|(pattern, _)| pattern)
        .collect();
    // Fixed words and brackets make a pattern choosy, so it must be tried before those that take any line.
    let fixed_length = |pattern: &String| {
        pattern
            .split(['{', '}'])
            .step_by(2)
            .map(str::len)
            .sum::<usize>()
    };
    patterns.sort_by_key(|pattern| std::cmp::Reverse(fixed_length(pattern)));
    patterns
}

/// The word that titles such as `Level 1` and `2nd Level Spells` count by, and the number in each. A title with
/// none is 0 if it comes first, as `Cantrips` does.
pub fn numbers(titles: &[&str]) -> Option<(String, Vec<Option<String>>)> {
    let unit = slug::identifier(&Scale::of(titles).unit?);
    let number = |title: &&str| {
        let typed = title.split([' ', '-', '‑', '–']).find_map(ordinal);
        typed
            .or((*title == titles[0]).then_some("0"))
            .map(str::to_owned)
    };
    Some((unit, titles.iter().map(number).collect()))
}

/// A motto, a byline or a date says nothing of what an entry is.
fn is_sentence(line: &str) -> bool {
    let has_year = line
        .split(|c: char| !c.is_ascii_digit())
        .any(|digits| digits.len() == 4);
    let before_signs = line.split([',', '(']).next().unwrap_or_default();
    has_year || line.contains(['“', '"', '!', '?', '{', '}']) || before_signs.split(' ').count() > 7
}

/// How the lines give a number.
#[derive(Default)]
struct Scale {
    /// The word beside the number, such as `level`.
    unit: Option<String>,
    /// The word that the lines with no number have in its place.
    zero: Option<String>,
}

impl Scale {
    fn of(lines: &[&str]) -> Self {
        let words = |line: &&str| -> Vec<String> {
            let head = line.split('(').next().unwrap_or_default().to_lowercase();
            let words = head
                .split([' ', ',', '-', '‑', '–'])
                .filter(|word| !word.is_empty());
            words.map(str::to_owned).collect()
        };
        let number_in = |words: &[String]| words.iter().position(|word| ordinal(word).is_some());
        let (numbered, others): (Vec<_>, Vec<_>) = lines
            .iter()
            .map(words)
            .partition(|words| number_in(words).is_some());
        let beside = numbered.iter().flat_map(|words| {
            let at = number_in(words).unwrap_or_default();
            // The unit follows an ordinal, and comes before any other number.
            let mut sides = [at.checked_sub(1), Some(at + 1)];
            sides.rotate_left(usize::from(words[at].parse::<u32>().is_err()));
            sides
                .into_iter()
                .flatten()
                .filter_map(|side| words.get(side))
                .take(1)
        });
        let unit = commonest(beside).filter(|(unit, count)| {
            is_label(unit)
                && at_least(*count, 80, numbered.len())
                && at_least(*count, 30, lines.len())
        });
        let with_numbers: BTreeSet<_> = numbered.iter().flatten().collect();
        let only_without = others
            .iter()
            .flat_map(|words| words.iter().rev())
            .filter(|word| !with_numbers.contains(word));
        let zero = commonest(only_without).filter(|(_, count)| at_least(*count, 80, others.len()));
        Self {
            zero: zero
                .filter(|_| unit.is_some())
                .map(|(word, _)| word.clone()),
            unit: unit.map(|(word, _)| word.clone()),
        }
    }

    fn has_word(&self, word: &str) -> bool {
        [&self.unit, &self.zero].contains(&&Some(word.to_lowercase()))
    }
}

/// A line as fixed words and slots. What follows its last usual comma counts as one part.
fn tokens(line: &str, usual: usize, scale: &Scale) -> Option<Vec<Token>> {
    let mut parts = split(line, 0..line.len(), &[',']);
    if parts.len() > usual {
        parts[usual - 1].end = line.len();
        parts.truncate(usual);
    }
    let mut tokens = Vec::new();
    for (index, part) in parts.into_iter().map(|part| &line[part]).enumerate() {
        let (head, brackets) = match part
            .strip_suffix(')')
            .and_then(|part| part.split_once(" ("))
        {
            Some((head, inside)) if !inside.contains(['(', ')']) => (head, Some(inside)),
            _ => (part, None),
        };
        tokens.extend((index > 0).then(|| Token::Fixed(", ".to_owned())));
        add_words(&mut tokens, head, index, scale);
        if let Some(inside) = brackets {
            let inside = Token::Varying(Slot::Brackets(index), inside.to_owned());
            tokens.extend([
                Token::Fixed(" (".to_owned()),
                inside,
                Token::Fixed(")".to_owned()),
            ]);
        }
    }
    let slots: Vec<_> = tokens.iter().filter_map(slot_of).collect();
    (BTreeSet::from_iter(&slots).len() == slots.len()).then_some(tokens)
}

fn slot_of(token: &Token) -> Option<Slot> {
    match token {
        Token::Varying(slot, _) => Some(*slot),
        Token::Fixed(_) => None,
    }
}

fn add_words(tokens: &mut Vec<Token>, head: &str, part: usize, scale: &Scale) {
    let mut gap = "";
    for piece in head.split_inclusive([' ', '-', '‑', '–']) {
        let word = piece.trim_end_matches([' ', '-', '‑', '–']);
        let token = match word {
            _ if scale.unit.is_some() && ordinal(word).is_some() => {
                Token::Varying(Slot::Number, word.to_owned())
            }
            _ if scale.has_word(word) => Token::Fixed(word.to_owned()),
            _ => Token::Varying(Slot::Words(part), word.to_owned()),
        };
        match (tokens.last_mut(), token) {
            (Some(Token::Varying(open, words)), Token::Varying(slot, _)) if *open == slot => {
                words.extend([gap, word])
            }
            (_, token) => tokens.extend([Token::Fixed(gap.to_owned()), token]),
        }
        gap = &piece[word.len()..];
    }
}

/// Parts `Large Beast` in two, if any first word goes with any rest. `Very Rare` stays whole.
fn split_first_words(shapes: &mut [Vec<Token>], part: usize) {
    let halves = |words: &str| {
        let words: Vec<_> = words.split(' ').collect();
        let joins = |at: &usize| {
            words
                .get(*at)
                .is_some_and(|word| JOINING_WORDS.contains(word))
        };
        let at = (1..)
            .step_by(2)
            .find(|at| !joins(at))
            .filter(|at| *at < words.len())?;
        Some((words[..at].join(" "), words[at..].join(" ")))
    };
    let values = values_by_slot(shapes)
        .remove(&Slot::Words(part))
        .unwrap_or_default();
    let pairs: Vec<_> = values
        .iter()
        .filter_map(|words| halves(&words.to_lowercase()))
        .collect();
    let distinct = BTreeSet::from_iter(&pairs);
    let firsts = tally(distinct.iter().map(|pair| &pair.0)).len();
    let rests = tally(distinct.iter().map(|pair| &pair.1)).len();
    let vary_apart = firsts.min(rests) > 1 && firsts.max(rests) < distinct.len();
    if !vary_apart || !at_least(pairs.len(), 95, values.len()) {
        return;
    }
    for shape in shapes {
        let at = shape
            .iter()
            .position(|token| slot_of(token) == Some(Slot::Words(part)));
        if let Some(at) = at
            && let Token::Varying(slot, words) = &shape[at]
            && let Some((first, rest)) = halves(words)
        {
            let three = [
                Token::Varying(*slot, first),
                Token::Fixed(" ".to_owned()),
                Token::Varying(Slot::Rest(part), rest),
            ];
            shape.splice(at..=at, three);
        }
    }
}

fn values_by_slot(shapes: &[Vec<Token>]) -> BTreeMap<Slot, Vec<String>> {
    let mut slots: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for token in shapes.iter().flatten() {
        if let Token::Varying(slot, words) = token {
            slots.entry(*slot).or_default().push(words.clone());
        }
    }
    slots
}

/// Whether the values come from a small set that has more than one member.
fn recur(values: &[String], lines: usize) -> bool {
    let counts = tally(
        values
            .iter()
            .flat_map(|value| items(value))
            .map(|item| item.to_lowercase()),
    );
    let repeated: usize = counts.values().filter(|count| **count > 1).sum();
    counts.len() > 1
        && at_least(values.len(), 50, lines)
        && at_least(repeated, 60, counts.values().sum())
}

/// What stands for each slot in a pattern, such as `{school}`.
fn names(
    slots: &BTreeMap<Slot, Vec<String>>,
    scale: &Scale,
    taken: &[&str],
    columns: &TableColumns,
) -> IndexMap<Slot, String> {
    let mut used: Vec<String> = taken.iter().map(|name| (*name).to_owned()).collect();
    let mut names = IndexMap::new();
    let mut claim = |name: Option<&str>| {
        let name = slug::identifier(name?);
        (can_be_field(&name) && !used.contains(&name)).then(|| {
            used.push(name.clone());
            format!("{{{name}}}")
        })
    };
    for (slot, values) in slots {
        let start = common_start(values).filter(|_| matches!(slot, Slot::Brackets(_)));
        let name = match (slot, start.as_deref()) {
            (Slot::Number, _) => claim(scale.unit.as_deref()),
            (_, Some(label)) if label.ends_with(':') => {
                claim(Some(label)).map(|name| format!("{label} {name}"))
            }
            (_, Some(start)) => claim(Some(start)),
            _ => claim(
                columns
                    .holding(values)
                    .map(|column| column.heading.as_str()),
            ),
        };
        names.extend(name.map(|name| (*slot, name)));
    }
    // Of the slots left, the last words before the first comma say what an entry is.
    let mut unnamed: Vec<_> = slots
        .keys()
        .filter(|slot| !names.contains_key(*slot))
        .collect();
    unnamed.sort_by_key(|slot| **slot != Slot::Rest(0));
    for slot in unnamed {
        let is_main = matches!(slot, Slot::Words(0) | Slot::Rest(0));
        let name = claim(is_main.then_some("type")).unwrap_or_else(|| format!("{{{UNNAMED}}}"));
        names.insert(*slot, name);
    }
    names
}

/// The words that all the values start with, such as `Requires Attunement` or `Prerequisite:`.
fn common_start(values: &[String]) -> Option<String> {
    let start = |count: usize| {
        let starts = values
            .iter()
            .map(|value| value.split(' ').take(count).collect::<Vec<_>>().join(" "));
        commonest(starts).filter(|(_, count)| *count > 1 && at_least(*count, 90, values.len()))
    };
    let (first, _) = start(1)?;
    if first.ends_with(':') {
        return Some(first);
    }
    start(2)
        .map(|(words, _)| words)
        .filter(|words| words.contains(' ') && is_label(words))
}

fn write(shape: &[Token], names: &IndexMap<Slot, String>) -> String {
    let written = shape.iter().map(|token| match token {
        Token::Fixed(words) => words.as_str(),
        Token::Varying(slot, _) => &names[slot],
    });
    written.collect()
}
