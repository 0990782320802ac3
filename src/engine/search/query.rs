//! Splits what was typed into words and phrases. Any string is a query.

use crate::engine::words::key;

pub const MAX_CHARS: usize = 200;

#[derive(Debug, Default, PartialEq)]
pub struct Query {
    /// The words and phrases, as typed.
    pub text: String,
    /// Each quoted phrase, folded.
    pub phrases: Vec<String>,
}

impl Query {
    pub fn parse(typed: &str) -> Self {
        let tokens: Vec<_> = tokens(cut(typed)).collect();
        let quoted = tokens.iter().filter(|token| token.starts_with(is_quote));
        Self {
            text: tokens.join(" "),
            phrases: quoted
                .map(|token| key(token))
                .filter(|words| !words.is_empty())
                .collect(),
        }
    }
}

/// As much of a query as is read.
pub fn cut(typed: &str) -> &str {
    let end = typed.char_indices().nth(MAX_CHARS);
    end.and_then(|(end, _)| typed.get(..end)).unwrap_or(typed)
}

/// Splits at the spaces that are outside quotes.
pub fn tokens(typed: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(typed, char::is_whitespace)
}

pub fn split_outside_quotes(text: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let parts = text.split(move |c: char| {
        quoted ^= is_quote(c);
        is_gap(c) && !quoted
    });
    parts.filter(|part| !part.is_empty())
}

/// Phone keyboards curl their quotes.
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}
