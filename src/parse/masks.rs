//! Finds the syntax that Markdown must not read, such as the `|` and `*` inside `{{ … }}`.
//!
//! The parser sees filler of the same length in its place, so every offset still leads to the source. The filler
//! is chosen for how the parser treats it: a tag on a line of its own is a rule, which ends any paragraph, and
//! the head of an indented box is a list item, which holds the lines under it.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::cmp::Reverse;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::boxes::{self, MAX_BOXES};
use super::dialects::{Finder, is_prose_fence};
use super::forms::{
    Body, Context, Cursor, Dialect, FILLER, Found, Mask, TEXT_FILLER, ends_line, margin,
};

const RULE: &str = "___";
const ITEM: &str = "1)  ___";
/// How far the end of a `{{` is sought in Markdown.
pub const MAX_EXPRESSION_BYTES: usize = 2000;

type Masks = Vec<(Range<usize>, Mask)>;

/// A text as the parser sees it.
pub struct Masked<'a> {
    pub text: Cow<'a, str>,
    /// In order, and apart from each other.
    pub masks: Masks,
}

impl<'a> Masked<'a> {
    pub fn new(text: &'a str, options: Options, context: Context, expressions: bool) -> Self {
        let masks = find(text, options, context, expressions);
        Self {
            text: fill(text, &masks),
            masks,
        }
    }

    /// `text`, which the parser gave, with the values that its filler stands for.
    pub fn with_values<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.masks.is_empty() || !text.contains(TEXT_FILLER) {
            return text.into();
        }
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once(TEXT_FILLER) {
            filled.push_str(before);
            let numbered = after.split_once(TEXT_FILLER).and_then(|(number, after)| {
                match self.masks.get(number.parse::<usize>().ok()?)? {
                    (range, Mask::Value(value)) => Some((
                        value,
                        after.get(range.len().checked_sub(number.len() + 2)?..)?,
                    )),
                    _ => None,
                }
            });
            filled.push_str(numbered.map_or("", |(value, _)| value));
            rest = numbered.map_or(after, |(_, after)| after);
        }
        (filled + rest).into()
    }
}

/// Where the boxes of the kind `secret` stand, each with its tags, ordered by their starts.
pub fn secret_boxes(text: &str, dialect: Dialect) -> Vec<Range<usize>> {
    let context = Context {
        dialect,
        ..Context::default()
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    // A fence of prose is parsed on its own, and people indent text without meaning code. So only the other
    // fences and the code spans are trusted, as well as what the parser itself will find.
    let events = Parser::new_ext(text, options).into_offset_iter();
    let code = events.filter_map(|(event, range)| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if !is_prose_fence(&info) => {
            Some((range, Verbatim::Code))
        }
        Event::Code(_) => Some((range, Verbatim::Code)),
        _ => None,
    });
    let anywhere = boxes::pair(
        scan(text, context, false, &code.collect::<Vec<_>>()),
        text.len(),
    );
    let secret = |(range, mask): (Range<usize>, Mask)| match mask {
        Mask::Box { frame, end, .. } if frame.is_secret() => Some(range.start..end),
        _ => None,
    };
    let mut found: Vec<_> = find(text, options, context, false)
        .into_iter()
        .chain(anywhere)
        .filter_map(secret)
        .collect();
    found.sort_by_key(|range| (range.start, Reverse(range.end)));
    found
}

fn find(text: &str, options: Options, context: Context, expressions: bool) -> Masks {
    let mut candidates = scan(text, context, expressions, &[]);
    if candidates.is_empty() {
        return candidates;
    }
    // The tags on lines of their own decide which of the other lines are code.
    candidates.retain(|(range, mask)| {
        (mask.is_block() || mask.is_text())
            && is_alone(text, range)
            && !text[range.clone()].contains("```")
    });
    let verbatim = verbatim_ranges(&fill(text, &candidates), options);
    let mut masks = boxes::pair(scan(text, context, expressions, &verbatim), text.len());
    let mut ends = Vec::new();
    for (range, mask) in &mut masks {
        if let Mask::Box { end, .. } = mask {
            ends.retain(|end| *end > range.start);
            if ends.len() < MAX_BOXES {
                ends.push(*end);
            } else {
                *mask = Mask::TooDeep;
            }
        }
    }
    masks
}

/// Text that Markdown does not look into.
#[derive(Clone, Copy, PartialEq)]
enum Verbatim {
    Code,
    Html,
}

fn scan(
    text: &str,
    context: Context,
    expressions: bool,
    verbatim: &[(Range<usize>, Verbatim)],
) -> Masks {
    let (mut masks, mut finder) = (Masks::new(), Finder::default());
    let (mut done, mut line) = (0, margin(text));
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'\n' {
            line = at + 1 + margin(&text[at + 1..]);
        }
        let may_start = (at == line || Finder::may_start(byte)) && at >= line.max(done);
        if !may_start || text[..at].ends_with('\\') {
            continue;
        }
        let cursor = Cursor {
            text,
            at,
            line,
            context,
            expressions,
        };
        let around = verbatim.get(verbatim.partition_point(|(range, _)| range.end <= at));
        let place = around
            .filter(|(range, _)| range.start <= at)
            .map(|(_, place)| *place);
        if place == Some(Verbatim::Code) && !Finder::is_read_in_code(&cursor) {
            continue;
        }
        let found = finder
            .find(&cursor)
            .or_else(|| expression(&cursor).filter(|_| !finder.is_raw()));
        let Some((range, mask)) = found.filter(|(range, _)| range.start >= done) else {
            continue;
        };
        let mask = match mask {
            _ if place != Some(Verbatim::Html) || mask.is_text() => mask,
            // These are paired first, and then left out as one.
            Mask::Open(_, Body::LeftOut) | Mask::Close(_) => mask,
            Mask::Open(_, Body::Box(ref frame)) | Mask::Box { ref frame, .. }
                if frame.is_secret() =>
            {
                mask
            }
            Mask::Open(..) | Mask::Box { .. } => Mask::LeftOut,
            Mask::Nodes(_) | Mask::Fence(..) if byte == b'{' => Mask::LeftOut,
            Mask::Anchor(_) | Mask::Attributes if byte == b'{' => Mask::Hidden,
            _ => continue,
        };
        done = range.end;
        masks.push((range, mask));
    }
    masks
}

fn is_alone(text: &str, range: &Range<usize>) -> bool {
    let lead = text[..range.start]
        .trim_end_matches(|c: char| c.is_ascii_digit() || " \t>-*+.".contains(c));
    (lead.is_empty() || lead.ends_with('\n'))
        && lead.len() + margin(&text[lead.len()..]) == range.start
        && ends_line(&text[range.end..])
}

fn fill<'a>(text: &'a str, masks: &Masks) -> Cow<'a, str> {
    if masks.is_empty() {
        return text.into();
    }
    let mut masked = String::with_capacity(text.len());
    for (index, (range, mask)) in masks.iter().enumerate() {
        masked.push_str(&text[masked.len()..range.start]);
        let is_alone = LazyCell::new(|| is_alone(text, range));
        let (start, filler) = match mask {
            // The number tells `with_values` which value this is, wherever the parser has put it.
            Mask::Value(_) => (format!("{TEXT_FILLER}{index}{TEXT_FILLER}"), TEXT_FILLER),
            // A blank line would end a table, while an empty row is dropped.
            Mask::Hidden | Mask::LeftOut if *is_alone && !text[range.end..].starts_with("\n|") => {
                (String::new(), ' ')
            }
            Mask::Hidden | Mask::LeftOut => (String::new(), TEXT_FILLER),

            Mask::Box {
                is_indented: true, ..
            } if range.len() >= ITEM.len() => (ITEM.to_owned(), ' '),
            _ if mask.is_block() && *is_alone => (RULE.to_owned(), ' '),
            _ => (String::new(), FILLER),
        };
        masked.push_str(if start.len() <= range.len() {
            &start
        } else {
            ""
        });
        masked.extend(std::iter::repeat_n(filler, range.end - masked.len()));
    }
    masked.push_str(&text[masked.len()..]);
    masked.into()
}

fn expression(cursor: &Cursor) -> Found {
    let rest = &cursor.text[cursor.at..];
    if !cursor.expressions || !rest.starts_with("{{") {
        return None;
    }
    match expression_length(rest, MAX_EXPRESSION_BYTES) {
        Ok(length) => cursor.found(length, Mask::Expression),
        Err(mask) => cursor.found(2, mask),
    }
}

/// The first `{{ … }}` in plain text.
pub fn find_expression(text: &str) -> Option<Range<usize>> {
    let start = text.find("{{")?;
    Some(start..start + expression_length(&text[start..], usize::MAX).ok()?)
}

fn expression_length(text: &str, limit: usize) -> Result<usize, Mask> {
    let (bytes, mut quote, mut depth, mut at) = (text.as_bytes(), None, 0, 2);
    while at < limit {
        match (quote, bytes.get(at..).unwrap_or_default()) {
            (_, [] | [b'\n', b'\n', ..]) => return Err(Mask::Unclosed),
            (Some(_), [b'\\', ..]) => at += 1,
            (Some(open), [c, ..]) if *c == open => quote = None,
            (None, [c @ (b'"' | b'\''), ..]) => quote = Some(*c),
            (None, [b'}', b'}', ..]) if depth == 0 => return Ok(at + 2),
            (None, [b'{', ..]) => depth += 1,
            (None, [b'}', ..]) if depth > 0 => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    Err(Mask::TooLong)
}

fn verbatim_ranges(text: &str, options: Options) -> Vec<(Range<usize>, Verbatim)> {
    let events = Parser::new_ext(text, options).into_offset_iter();
    let verbatim = |(event, range)| match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => Some((range, Verbatim::Code)),
        Event::Html(_) => Some((range, Verbatim::Html)),
        _ => None,
    };
    events.filter_map(verbatim).collect()
}
