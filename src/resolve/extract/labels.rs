//! Finds the labels in one line: `**Range:** 60 feet`, `Range: 60 feet`, or `6 HP, 1 Armor`.

use std::ops::Range;

use super::line::{Line, split, trimmed};
use crate::engine::dice::find_dice;

const MAX_LABEL_BYTES: usize = 32;
const MAX_LABEL_WORDS: usize = 4;
const MAX_LABELS_IN_LINE: usize = 40;
/// `**Range.** 60 feet` is a statistic, but a name with a full stop and more words than this opens a paragraph.
const MAX_WORDS_AFTER_STOP: usize = 6;
/// A longer line is prose, whatever numbers it holds.
const MAX_NUMBER_LINE_BYTES: usize = 400;
pub const SEPARATORS: [char; 5] = [',', ';', '|', '·', '•'];

pub struct Pair {
    pub label: Range<usize>,
    pub value: Range<usize>,
}

/// Whether `text` could name a statistic: a few words, none of them a number.
pub fn is_label(text: &str) -> bool {
    let is_part = |c: char| c.is_alphanumeric() || c.is_whitespace() || ".'’/&#%-–()".contains(c);
    let is_number =
        |word: &str| !word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
    text.len() <= MAX_LABEL_BYTES
        && text.starts_with(|c: char| c.is_alphabetic() || "#%".contains(c))
        && text.chars().all(is_part)
        && text.contains('(') == text.contains(')')
        && text.split_whitespace().count() <= MAX_LABEL_WORDS
        && !text.split_whitespace().any(is_number)
        // `No. Appearing` is a label, and the end of one sentence with the start of another is not.
        && text.split_once(". ").is_none_or(|(before, _)| before.len() <= 4)
        && find_dice(text).is_empty()
}

pub fn starts_with_number(text: &str) -> bool {
    let size = text.trim_start_matches(['+', '-', '−', '–']);
    size.starts_with(char::is_numeric)
        || (size.starts_with(['d', 'D']) && size[1..].starts_with(|c: char| c.is_ascii_digit()))
}

/// The labels of a line that opens with one.
pub fn labels(line: &Line) -> Vec<Range<usize>> {
    let bold = in_bold(line);
    // A line that opens in bold with no label opens with a name, whatever colon follows.
    let has_name = line
        .bold
        .iter()
        .any(|run| run.start == 0 && !line.text[..run.end].contains(':'));
    let labels = if bold.is_empty() && !has_name {
        before_colons(line)
    } else {
        bold
    };
    if labels.len() <= MAX_LABELS_IN_LINE {
        labels
    } else {
        Vec::new()
    }
}

/// Whether a later label has a colon or follows a separator, and so is more than a stressed word in a value.
pub fn is_set_apart(line: &Line, label: &Range<usize>) -> bool {
    line.text[label.end..].starts_with([':', '：'])
        || line.text[..label.start].trim_end().ends_with(SEPARATORS)
}

/// Gives each label the words up to the next one.
pub fn with_values(line: &Line, labels: &[Range<usize>]) -> Vec<Pair> {
    let ends = labels.iter().skip(1).map(|next| next.start);
    let pair = |(label, end): (&Range<usize>, usize)| {
        let value = trimmed(
            &line.text,
            label.end..end,
            &[':', '：', ';', ',', '|', '·', '•'],
        );
        let rest = &line.text[value.clone()];
        // A dash or a stop may part the label from its value, but a dash alone is the value.
        let dash = ["- ", "– ", "— ", ". "]
            .into_iter()
            .find(|dash| rest.starts_with(dash));
        Pair {
            label: label.clone(),
            value: value.start + dash.map_or(0, str::len)..value.end,
        }
    };
    labels
        .iter()
        .zip(ends.chain([line.text.len()]))
        .map(pair)
        .collect()
}

fn in_bold(line: &Line) -> Vec<Range<usize>> {
    let text = &line.text;
    let labels = line
        .bold
        .iter()
        .map(|bold| trimmed(text, bold.clone(), &[':', '：']));
    let mut labels: Vec<_> = labels
        .filter(|label| is_label(&text[label.clone()]))
        .collect();
    labels.sort_by_key(|label| label.start);
    labels.dedup_by(|later, earlier| later.start < earlier.end);
    let opens_line = labels.first().is_some_and(|first| {
        let rest = &text[first.end..];
        let has_stop = text[first.clone()].ends_with('.') || rest.starts_with('.');
        let is_italic = line.italic.iter().any(|run| run.contains(&first.start));
        let is_long = labels.len() == 1 && rest.split_whitespace().count() > MAX_WORDS_AFTER_STOP;
        let is_run_in_name = has_stop && !rest.starts_with(':') && (is_italic || is_long);
        first.start == line.all().start && !is_run_in_name
    });
    if opens_line { labels } else { Vec::new() }
}

fn before_colons(line: &Line) -> Vec<Range<usize>> {
    let (text, mut labels, mut done) = (&line.text, Vec::new(), 0);
    for (colon, sign) in text.match_indices([':', '：']) {
        let end = colon + sign.len();
        if sign == ":" && !text[end..].starts_with(char::is_whitespace) {
            continue;
        }
        let label = if labels.is_empty() {
            Some(trimmed(text, 0..colon, &[]))
        } else {
            later_label(text, done..colon)
        };
        match label.filter(|label| is_label(&text[label.clone()])) {
            Some(label) => labels.push(label),
            None if labels.is_empty() => break,
            None => {}
        }
        done = end;
    }
    labels
}

/// The label at the end of `range`, which starts with the value of the label before.
fn later_label(text: &str, range: Range<usize>) -> Option<Range<usize>> {
    let range = trimmed(text, range, &[]);
    let after = |at: usize| trimmed(text, range.start + at..range.end, &SEPARATORS);
    let words = &text[range.clone()];
    let gaps = [
        words.rfind(SEPARATORS),
        words.rfind("  "),
        words.rfind(char::is_whitespace),
    ];
    gaps.into_iter().flatten().map(after).find(|label| {
        text[label.clone()].starts_with(char::is_uppercase) && is_label(&text[label.clone()])
    })
}

/// The statistics of a line such as `6 HP, 1 Armor, bite (d6)` or `AC 5, HD 4+1, ML 10`.
pub fn among_numbers(line: &Line) -> Vec<Pair> {
    let text = &line.text;
    // Most lines are sentences, and this is quick.
    let numbers = text.as_bytes().split(|byte| !byte.is_ascii_digit());
    if numbers.filter(|digits| !digits.is_empty()).nth(1).is_none() {
        return Vec::new();
    }
    // A description may follow the numbers on their line.
    let ends_numbers = |(at, _): &(usize, &str)| {
        text[..*at].ends_with(|c: char| c.is_ascii_digit() || c == ')')
            && text[at + 2..].starts_with(char::is_uppercase)
    };
    let end = text
        .match_indices(". ")
        .find(ends_numbers)
        .map_or(text.len(), |(at, _)| at);
    if end > MAX_NUMBER_LINE_BYTES {
        return Vec::new();
    }
    let parts = split(text, trimmed(text, 0..end, &['.']), &SEPARATORS);
    let found: Vec<_> = parts
        .iter()
        .map(|part| pairs_in(text, part.clone()))
        .collect();
    let others = found.iter().filter(|pairs| pairs.is_empty()).count();
    let opens_line = found.first().is_some_and(|pairs| !pairs.is_empty());
    let pairs: Vec<_> = found.into_iter().flatten().collect();
    let is_numbered = |pair: &&Pair| starts_with_number(&text[pair.value.clone()]);
    let numbered = pairs.iter().filter(is_numbered).count();
    if numbered >= 2 && (pairs.len() > others || opens_line) {
        pairs
    } else {
        Vec::new()
    }
}

fn pairs_in(text: &str, part: Range<usize>) -> Vec<Pair> {
    let words = split(text, part.clone(), &[' ', '\u{a0}', '\t']);
    let word = |index: usize| &text[words[index].clone()];
    // A sentence has numbers too, but the words beside them are long and in lower case.
    let is_name =
        |name: &str| is_label(name) && (name.len() <= 2 || !name.starts_with(char::is_lowercase));
    let pair = |label: Range<usize>, value: Range<usize>| Pair { label, value };
    let alternates = |from: usize, name: usize| {
        (from..words.len()).all(|at| match (at - from) % 2 == name {
            true => is_name(word(at)),
            false => starts_with_number(word(at)),
        })
    };
    // Pairs with only spaces between them may follow an attack, as in `Bite (d6) 12 HP 1 Armor`.
    let after_brackets =
        (1..words.len().saturating_sub(3)).filter(|at| word(at - 1).ends_with(')'));
    for from in [0]
        .into_iter()
        .chain(after_brackets)
        .filter(|from| (words.len() - from).is_multiple_of(2))
    {
        if let Some(name) = (0..2).find(|name| alternates(from, *name)) {
            let pairs = words[from..].chunks(2);
            return pairs
                .map(|two| pair(two[name].clone(), two[1 - name].clone()))
                .collect();
        }
    }
    if starts_with_number(word(0)) {
        let digits = word(0).find(char::is_alphabetic).unwrap_or(word(0).len());
        let value = part.start..part.start + digits;
        let remark = text[part.clone()].find(['(', '[']).unwrap_or(part.len());
        let label = trimmed(text, value.end..part.start + remark.max(digits), &[]);
        let name = &text[label.clone()];
        let fits = digits > 0 && is_name(name) && name.split(' ').count() <= 2;
        return Vec::from_iter(fits.then(|| pair(label, value)));
    }
    let is_initials = (2..=4).contains(&word(0).len()) && word(0).chars().all(char::is_uppercase);
    let value = (1..words.len().min(3)).find(|at| starts_with_number(word(*at)));
    let value = value.or((is_initials && words.len() > 1).then_some(1));
    let found = value.map(|at| pair(part.start..words[at - 1].end, words[at].start..part.end));
    Vec::from_iter(found.filter(|found| is_name(&text[found.label.clone()])))
}
