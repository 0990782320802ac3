//! Gives the quotations that smart punctuation has found the marks of the book's language.

use std::ops::Range;

use pulldown_cmark::{Event, TagEnd};

use crate::model::Quotes;

/// Replaces the English marks. A mark that was typed curly stays, and so does an apostrophe. `text` is what
/// the events were read from.
pub fn localise<'a>(
    events: impl Iterator<Item = (Event<'a>, Range<usize>)>,
    text: &str,
    quotes: Option<Quotes>,
) -> impl Iterator<Item = (Event<'a>, Range<usize>)> {
    let mut open = Open::default();
    events.map(move |(event, range)| {
        let mark = match (&event, quotes) {
            (Event::Text(shown), Some(quotes)) if matches!(&text[range.clone()], "\"" | "'") => {
                open.mark(shown, &text[..range.start], &text[range.end..], quotes)
            }
            (
                Event::End(
                    TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell,
                ),
                _,
            ) => {
                open = Open::default();
                None
            }
            _ => None,
        };
        (mark.map_or(event, |mark| Event::Text(mark.into())), range)
    })
}

/// Which quotations have begun in this block.
#[derive(Default)]
struct Open {
    double: bool,
    single: bool,
}

impl Open {
    fn mark(
        &mut self,
        shown: &str,
        before: &str,
        after: &str,
        quotes: Quotes,
    ) -> Option<&'static str> {
        let is_spaced_before = before.ends_with(char::is_whitespace);
        let is_spaced_after = after.is_empty() || after.starts_with(char::is_whitespace);
        // The parser sees only openings in a script without spaces, and in a French `" mot "`.
        let closes = shown == "”" || (self.double && (!is_spaced_before || is_spaced_after));
        let (mark, is_spaced) = match shown {
            "“" | "”" => {
                self.double = !closes;
                match closes {
                    true => (quotes[1], is_spaced_before),
                    false => (quotes[0], is_spaced_after),
                }
            }
            "‘" => {
                self.single = true;
                (quotes[2], false)
            }
            "’" if self.single && !after.starts_with(char::is_alphanumeric) => {
                self.single = false;
                (quotes[3], false)
            }
            _ => return None,
        };
        Some(if is_spaced { mark.trim() } else { mark })
    }
}
