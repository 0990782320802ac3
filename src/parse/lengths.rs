//! Keeps smart punctuation from curling the marks of feet and inches.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::forms::is_filler;

type Spanned<'a> = (Event<'a>, Range<usize>);

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Opens,
    Closes,
    /// The mark means feet or inches, unless it closes a quotation.
    FollowsNumber,
}

/// Straightens each mark after a number that closes no quotation. `text` is what the events were read from.
pub fn keep_marks<'a>(
    events: impl Iterator<Item = Spanned<'a>>,
    text: &str,
) -> impl Iterator<Item = Spanned<'a>> {
    let mut events = events.peekable();
    let runs = std::iter::from_fn(move || {
        let mut run = vec![events.next()?];
        run.extend(std::iter::from_fn(|| {
            events.next_if(|(event, _)| is_inline(event))
        }));
        settle(&mut run, text, "\"", "”");
        settle(&mut run, text, "'", "’");
        Some(run)
    });
    runs.flatten()
}

/// Decides which marks of one kind, single or double, stay straight in the text of one block.
fn settle(run: &mut [Spanned], text: &str, straight: &'static str, closing: &'static str) {
    let (mut marks, mut before) = (Vec::new(), ' ');
    for (at, (event, range)) in run.iter().enumerate() {
        match event {
            Event::Text(shown) if &text[range.clone()] == straight && **shown != *straight => {
                marks.extend(
                    role(before, &text[range.end..], straight == "'").map(|role| (at, role)),
                );
                before = if marks.last() == Some(&(at, Role::Opens)) {
                    ' '
                } else {
                    '”'
                };
            }
            Event::Text(words) | Event::Code(words) => {
                before = words.chars().next_back().unwrap_or(before)
            }
            Event::SoftBreak | Event::HardBreak => before = ' ',
            _ => {}
        }
    }
    if marks.iter().all(|(_, role)| *role != Role::FollowsNumber) {
        return;
    }
    // A number closes a quotation only if no plain mark closes it later.
    for quotation in
        marks.chunk_by(|(_, role), (_, next)| *role != Role::Closes && *next != Role::Opens)
    {
        let first_number = quotation.get(1).filter(|_| quotation[0].1 == Role::Opens);
        let close = quotation
            .last()
            .filter(|(_, role)| *role == Role::Closes)
            .or(first_number);
        for mark in quotation.iter().filter(|(_, role)| *role != Role::Opens) {
            run[mark.0].0 = Event::Text(
                if Some(mark) == close {
                    closing
                } else {
                    straight
                }
                .into(),
            );
        }
    }
}

/// `None` for an apostrophe in a word.
fn role(before: char, after: &str, is_single: bool) -> Option<Role> {
    // An expression such as `{{ reach }}` has become filler.
    let is_number = before.is_numeric() || is_filler(before);
    // The `x` of `5'x10'` is no letter of a word.
    let goes_on = after
        .strip_prefix(['x', 'X'])
        .filter(|_| is_number)
        .unwrap_or(after);
    if before.is_whitespace() || "([{/-–—“‘".contains(before) {
        let opens = after.starts_with(|c: char| !c.is_whitespace());
        Some(if opens { Role::Opens } else { Role::Closes })
    } else if is_single && goes_on.starts_with(char::is_alphabetic) {
        None
    } else if is_number {
        Some(Role::FollowsNumber)
    } else {
        Some(Role::Closes)
    }
}

fn is_inline(event: &Event) -> bool {
    let tag = match event {
        Event::Start(tag) => Tag::to_end(tag),
        Event::End(tag) => *tag,
        _ => return true,
    };
    matches!(
        tag,
        TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image
    )
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser};

    #[test]
    fn a_mark_after_a_number_is_a_length_unless_it_closes_a_quotation() {
        for (typed, expected) in [
            (
                r#"Move 6" or **12**", then "charge"."#,
                r#"Move 6" or 12", then “charge”."#,
            ),
            (
                r#"2"/4" and ½", 5'x10', 5'6" and a 10'-pit"#,
                r#"2"/4" and ½", 5'x10', 5'6" and a 10'-pit"#,
            ),
            (
                r#"See "Room 6" and 'Room 7', 3" or 9' on."#,
                r#"See “Room 6” and ‘Room 7’, 3" or 9' on."#,
            ),
            (
                r#""Move 6" and stop," he said."#,
                r#"“Move 6" and stop,” he said."#,
            ),
            (r#""Move 6"""#, r#"“Move 6"”"#),
            (
                "The d6's pips aren't 1' wide",
                "The d6’s pips aren’t 1' wide",
            ),
            ("\"Unclosed\n\nMove 6\"", "“UnclosedMove 6\""),
        ] {
            let events =
                Parser::new_ext(typed, Options::ENABLE_SMART_PUNCTUATION).into_offset_iter();
            let text = |(event, _)| {
                if let Event::Text(text) = event {
                    text.into_string()
                } else {
                    String::new()
                }
            };
            assert_eq!(
                super::keep_marks(events, typed)
                    .map(text)
                    .collect::<String>(),
                expected
            );
        }
    }
}
