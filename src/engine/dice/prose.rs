//! Finds the dice in running text.

use std::ops::Range;

use super::{Conventions, Expr};

/// Something in running text that is written like dice.
#[derive(Debug, Clone, PartialEq)]
pub struct Mention {
    pub range: Range<usize>,
    /// False for notation that is not understood, such as `2d4p`. Rolling a part of it would be wrong.
    pub rolls: bool,
}

/// Where `text` holds something to roll.
pub fn find_dice(text: &str) -> Vec<Range<usize>> {
    find_mentions(text)
        .into_iter()
        .filter(|found| found.rolls)
        .map(|found| found.range)
        .collect()
}

pub fn find_mentions(text: &str) -> Vec<Mention> {
    let mut found: Vec<Mention> = Vec::new();
    // Most text has no dice, and this is quick.
    let is_die = |pair: &[u8]| matches!(pair, [b'd' | b'D', b'0'..=b'9' | b'%' | b'F']);
    if !text.as_bytes().windows(2).any(is_die) && !text.contains("-in-") {
        return found;
    }
    let mut offset = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        let starts = word
            .bytes()
            .enumerate()
            .filter(|(_, byte)| matches!(byte, b'0'..=b'9' | b'd'));
        let mut is_address = None;
        for at in starts.map(|(at, _)| offset + at) {
            if found.last().is_some_and(|last| at < last.range.end) || !starts_word(&text[..at]) {
                continue;
            }
            let Some((length, rolls)) = formula(&text[at..]) else {
                continue;
            };
            let parses =
                || Expr::parse(&text[at..at + length], &Conventions::default(), &[]).is_ok();
            if (!rolls || parses())
                && !*is_address.get_or_insert_with(|| word.contains("://") || word.contains("www."))
            {
                found.push(Mention {
                    range: at..at + length,
                    rolls,
                });
            }
        }
        offset += word.len();
    }
    found
}

fn starts_word(before: &str) -> bool {
    let mut back = before.chars().rev();
    match (back.next(), back.next()) {
        (Some('.' | ','), Some(digit)) if digit.is_ascii_digit() => false,
        (Some('\'' | '’'), Some(letter)) if letter.is_alphabetic() => false,
        (last, _) => !last.is_some_and(|c| continues_word(c) || matches!(c, '#' | '@')),
    }
}

fn ends_word(after: &str) -> bool {
    let mut next = after.chars();
    match (next.next(), next.next()) {
        // A decimal, or a file name.
        (Some('.'), Some(then)) => !then.is_ascii_digit() && !then.is_ascii_lowercase(),
        (first, _) => !first.is_some_and(continues_word),
    }
}

/// Scripts that put no spaces between words do not hide the dice that they touch.
pub(super) fn continues_word(c: char) -> bool {
    c == '_' || (c.is_alphanumeric() && c < '\u{0e00}')
}

/// What touches the end of a term.
enum Suffix {
    /// Nothing, or a unit such as the `gp` of `3d6gp`.
    Harmless,
    /// This many bytes that may change the value: the `p` of `d6p`, or the `k` of `10k`.
    Unknown(usize),
    /// Text which shows that this is no term: `3rd`, `d6s`, `d20.png`.
    Word,
}

fn suffix(term: &str, after: &str) -> Suffix {
    // A full stop after a plain number ends a sentence, even if its space is missing.
    if ends_word(after) || (after.starts_with('.') && number(term) == term.len()) {
        return Suffix::Harmless;
    }
    let letters = cut(
        after,
        after
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(after.len()),
    )
    .0;
    let length = letters.len() + digits(&after[letters.len()..]);
    if !term.ends_with(|c: char| c.is_ascii_digit() || c == '%') || !ends_word(&after[length..]) {
        return Suffix::Word;
    }
    let has_count = term.starts_with(|c: char| c.is_ascii_digit());
    match (letters, letters.chars().count()) {
        ("s" | "st" | "nd" | "rd" | "th", _) => Suffix::Word,
        ("g" | "m" | "г" | "м", _) if length == 1 => Suffix::Harmless,
        ("cs" | "cf" | "ro" | "rr", _) | (_, 1) => Suffix::Unknown(length),
        // With no count before it, a longer word is more likely a name, such as `d20srd`.
        (_, count) if length == letters.len() && (has_count || count == 2) => Suffix::Harmless,
        _ => Suffix::Word,
    }
}

/// The length of the longest formula that `text` starts with, and whether its notation is known.
fn formula(text: &str) -> Option<(usize, bool)> {
    const MAX_TERMS: usize = 20;
    if let Some((length, _)) = chance_in(text) {
        return ends_word(&text[length..]).then_some((length, true));
    }
    // `10 + 1d6` starts with a number.
    let lead = number(text);
    let mut end = dice(text).or_else(|| {
        let (gap, '+') = operator(&text[lead..]).filter(|_| lead > 0)? else {
            return None;
        };
        dice(&text[lead + gap..]).map(|length| lead + gap + length)
    })?;
    let (mut start, mut whole) = (0, None);
    for terms in 0.. {
        let next = next_term(&text[end..]).filter(|_| terms < MAX_TERMS);
        // The `x` of `1d6x10` is an operator, not a suffix.
        match next.map_or_else(
            || suffix(&text[start..end], &text[end..]),
            |_| Suffix::Harmless,
        ) {
            Suffix::Harmless => whole = Some((end, true)),
            Suffix::Unknown(length) => return Some((end + length, false)),
            Suffix::Word => {}
        }
        let Some(next) = next else { break };
        (start, end) = (end + next.gap, end + next.gap + next.length);
        if next.unread > 0 {
            return Some((end + next.unread, false));
        }
    }
    whole
}

/// An operator and its operand, as lengths in bytes.
#[derive(Clone, Copy)]
struct NextTerm {
    gap: usize,
    length: usize,
    /// The rest of a number that dice notation cannot hold, as in `1.5` or `1 000`.
    unread: usize,
}

fn next_term(text: &str) -> Option<NextTerm> {
    let (gap, sign) = operator(text)?;
    let rest = &text[gap..];
    let length = match (sign, dice(rest)) {
        ('+' | '-' | '−', Some(length)) => length,
        // A room of `1d6 x 2d6` squares is two rolls.
        (_, Some(_)) => 0,
        // `1d6/2` halves, but `1d6/10 feet` is a rate.
        ('/', None) => usize::from(rest.starts_with(['2', '3', '4']) && digits(rest) == 1),
        (_, None) => number(rest),
    };
    let mut after = rest[length..].chars();
    let (mark, more, is_factor) = (
        after.next().unwrap_or('\n'),
        digits(after.as_str()),
        "×x*".contains(sign),
    );
    let goes_on = match mark {
        '.' => more > 0,
        ',' => more > 0 && is_factor && dice(after.as_str()).is_none(),
        ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}' | '\'' | '’' => more == 3 && is_factor,
        _ => false,
    };
    (length > 0).then(|| NextTerm {
        gap,
        length,
        unread: if goes_on { mark.len_utf8() + more } else { 0 },
    })
}

fn dice(text: &str) -> Option<usize> {
    let count = digits(text);
    let rest = text[count..].strip_prefix(|c| c == 'd' || (c == 'D' && count > 0))?;
    let sides = if rest.starts_with(['%', 'F']) {
        1
    } else {
        digits(rest)
    };
    let mut end = (sides > 0).then_some(count + 1 + sides)?;
    // `!` is left out, because in prose it ends a sentence.
    let modifiers = ["kh", "kl", "dh", "dl", "ro", "rr", "min", "max"];
    while let Some(modifier) = modifiers
        .iter()
        .find(|modifier| text[end..].starts_with(**modifier))
    {
        let count = digits(&text[end + modifier.len()..]);
        // Only a keep or a drop may lack its number, so `2d6rounds` and `1d4min` end in units.
        if count == 0 && !modifier.starts_with(['k', 'd']) {
            break;
        }
        end += modifier.len() + count;
    }
    Some(end)
}

/// An operator and the length that it takes with its spaces.
fn operator(text: &str) -> Option<(usize, char)> {
    let mut chars = text.trim_start().chars();
    let sign = chars.next().filter(|c| "+-−–×x*/".contains(*c))?;
    Some((text.len() - chars.as_str().trim_start().len(), sign))
}

/// Reads `2-in-6`, giving its length and the test that it means.
pub(super) fn chance_in(text: &str) -> Option<(usize, String)> {
    let (chance, rest) = cut(text, digits(text));
    let rest = rest.strip_prefix("-in-").filter(|_| !chance.is_empty())?;
    let sides = cut(rest, digits(rest)).0;
    (!sides.is_empty()).then(|| {
        (
            chance.len() + 4 + sides.len(),
            format!("d({sides}) <= {chance}"),
        )
    })
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of a number, which may group its thousands with commas.
pub(super) fn number(text: &str) -> usize {
    let mut end = digits(text);
    while (1..20).contains(&end)
        && cut(text, end)
            .1
            .strip_prefix(',')
            .is_some_and(|rest| digits(rest) == 3)
    {
        end += 4;
    }
    end
}

/// `split_at` without its panic, whose message would bring Unicode tables into the WASM module.
pub(super) fn cut(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}
