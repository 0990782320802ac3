//! Finds the comments of every Markdown dialect.

use std::sync::LazyLock;

use regex::{Match, Regex};

use super::layout::{Passage, holding};
use super::{Layout, Reason};
use crate::diagnostic::Code;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Obsidian,
    Html,
    Liquid,
    /// A comment that hides the rest of the text if it is never closed.
    Block,
    /// A comment whose opening is plain text if it is never closed.
    Inline,
}

/// Each comment's opening and closing.
const COMMENTS: [(Syntax, &str, &str); 10] = [
    (Syntax::Obsidian, "%%", "%%"),
    (Syntax::Html, "<!--", "-->"),
    (
        Syntax::Liquid,
        r"\{%-?\s*comment\b[^%]*%\}",
        r"\{%-?\s*endcomment\s*-?%\}",
    ),
    (Syntax::Liquid, r"\{%-?\s*#", r"%\}"),
    // kramdown
    (Syntax::Block, r"\{::comment\s*\}", r"\{:/(?:comment)?\}"),
    // Hugo
    (
        Syntax::Block,
        r"\{\{[<%]\s*comment\s*[>%]\}\}",
        r"\{\{[<%]\s*/\s*comment\s*[>%]\}\}",
    ),
    // HTML, after a word processor has turned its hyphens into dashes
    (Syntax::Inline, "<![–—]", "(?:--|[–—])>"),
    // MDX
    (Syntax::Inline, r"\{/\*", r"\*/\}"),
    // CriticMarkup
    (Syntax::Inline, r"\{>>", r"<<\}"),
    // Jinja and Tera. The space tells it from `{#anchor}`.
    (Syntax::Inline, r"\{#-?\s", r"#\}"),
];

static PATTERNS: LazyLock<[(Regex, Regex); COMMENTS.len()]> =
    LazyLock::new(|| COMMENTS.map(|(_, opening, closing)| (regex(opening), regex(closing))));
static ANY_OPENING: LazyLock<Regex> =
    LazyLock::new(|| regex(&COMMENTS.map(|comment| comment.1).join("|")));
static MARK_OR_LINE_END: LazyLock<Regex> = LazyLock::new(|| regex("%%|\n"));
static RAW_TAG: LazyLock<Regex> = LazyLock::new(|| regex(r"\{%-?\s*(?:end)?raw\s*-?%\}"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is fixed")
}

pub fn find(layout: &Layout) -> Vec<Passage> {
    let text = layout.text;
    let starts = ["%%", "<!", "{%", "{::", "{{<", "{/*", "{#", "{>>"];
    if !starts.iter().any(|start| text.contains(start)) {
        return Vec::new();
    }
    let raw_tags: Vec<_> = RAW_TAG.find_iter(text).collect();
    let (mut passages, mut from) = (Vec::new(), 0);
    // Remembered, so that many openings without a closing cost one search.
    let mut has_closing = [true; COMMENTS.len()];
    while let Some(opening) = ANY_OPENING.find_at(text, from) {
        from = opening.end();
        let Some(index) = index_of(opening) else {
            continue;
        };
        let syntax = COMMENTS[index].0;
        if !opens(syntax, opening, layout, &raw_tags) {
            continue;
        }
        if has_closing[index]
            && let Some(closing) = closing(index, opening, text)
        {
            from = from.max(closing.end());
            let range = match syntax {
                // The empty comment stays, since it can end a list or a paragraph.
                Syntax::Html => opening.end()..closing.start(),
                _ => opening.start()..closing.end(),
            };
            if !range.is_empty() {
                passages.push(Passage::new(range, Reason::Comment));
            }
        } else if hides_the_rest(syntax, opening.start(), layout) {
            passages.push(never_closed(opening, text));
            break;
        } else {
            has_closing[index] = false;
        }
    }
    passages
}

/// Which of [`COMMENTS`] an opening belongs to.
fn index_of(opening: Match) -> Option<usize> {
    PATTERNS.iter().position(|(pattern, _)| {
        pattern
            .find(opening.as_str())
            .is_some_and(|found| found.start() == 0)
    })
}

fn never_closed(opening: Match, text: &str) -> Passage {
    let typed = opening.as_str();
    let message = format!("this `{typed}` is never closed, so all that follows is withheld");
    Passage {
        warning: Some(Code::UnclosedComment.with_message(message)),
        ..Passage::new(opening.start()..text.len(), Reason::Comment)
    }
}

/// Whether an opening starts a comment. It does not in code, in Liquid's `raw`, or as part of a die.
fn opens(syntax: Syntax, opening: Match, layout: &Layout, raw_tags: &[Match]) -> bool {
    let at = opening.start();
    let raw_tag = raw_tags[..raw_tags.partition_point(|tag| tag.start() < at)].last();
    match syntax {
        Syntax::Obsidian if is_percentile_die(&layout.text[..at]) => false,
        Syntax::Liquid if raw_tag.is_some_and(|tag| !tag.as_str().contains("end")) => false,
        Syntax::Liquid if layout.dialect.has_liquid => true,
        _ => !layout.is_escaped(at) && !layout.is_code(at),
    }
}

fn closing<'a>(index: usize, opening: Match, text: &'a str) -> Option<Match<'a>> {
    let (syntax, pattern) = (COMMENTS[index].0, &PATTERNS[index].1);
    // `<!-->` is a whole comment.
    let from = if syntax == Syntax::Html {
        opening.end() - 2
    } else {
        opening.end()
    };
    let mut closings = std::iter::successors(pattern.find_at(text, from), |found| {
        pattern.find_at(text, found.end())
    });
    let first = closings.next()?;
    let is_die =
        |found: &Match| syntax == Syntax::Obsidian && is_percentile_die(&text[..found.start()]);
    // In `%%see appendix D%%`, the die closes the comment, as no later mark on the line could.
    let is_before_word = |mark: Match| {
        text[..mark.start()].ends_with(' ') && text[mark.end()..].starts_with(char::is_alphanumeric)
    };
    let is_only_closing = || {
        let next = MARK_OR_LINE_END.find_at(text, first.end());
        !text[from..first.start()].contains('\n')
            && next.is_none_or(|next| next.as_str() == "\n" || is_before_word(next))
    };
    if !is_die(&first) || is_only_closing() {
        Some(first)
    } else {
        closings.find(|found| !is_die(found))
    }
}

/// Whether an opening that is never closed is a comment all the same.
fn hides_the_rest(syntax: Syntax, at: usize, layout: &Layout) -> bool {
    let before = &layout.text[..at];
    match syntax {
        // `50%%` is a doubled percent sign.
        Syntax::Obsidian => !before.ends_with(|c: char| c.is_ascii_digit()),
        // In a sentence, `<!--` without an end is text.
        Syntax::Html => {
            let line = before.trim_end_matches([' ', '\t', '>', '-', '*']);
            line.is_empty() || line.ends_with('\n') || holding(&layout.parts().markup, at).is_some()
        }
        Syntax::Liquid | Syntax::Block => true,
        Syntax::Inline => false,
    }
}

/// Whether `%%` after this text makes the die `d%%` or `2d%%`.
fn is_percentile_die(before: &str) -> bool {
    let count = before
        .strip_suffix(['d', 'D'])
        .map(|rest| rest.trim_end_matches(|c: char| c.is_ascii_digit()));
    count.is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphabetic() || "'’".contains(c)))
}
