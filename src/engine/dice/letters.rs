//! The letters that other languages write for the `d` of `2d6`, as in `2W6` or `1к6`.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::prose::{Mention, continues_word, find_mentions};

/// With no count before it, a letter is a die only if these follow it. Others, such as `W1`, are names.
const USUAL_SIDES: [&str; 13] = [
    "2", "3", "4", "6", "8", "10", "12", "20", "30", "66", "100", "666", "",
];

/// The letters that a book reads besides `d`. The first is the one that it shows.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letters(String);

impl Letters {
    /// Each letter is kept in both cases, so that the browser's module needs no table of cases.
    pub fn new(letters: impl IntoIterator<Item = char>) -> Self {
        let mut all = String::new();
        for letter in letters {
            let cases = [letter].into_iter().chain(letter.to_lowercase());
            for case in cases.chain(letter.to_uppercase()) {
                all.extend((!all.contains(case)).then_some(case));
            }
        }
        Self(all)
    }

    /// Reads the letters of `other` too, and shows the same one as before.
    pub fn extend(&mut self, other: &Self) {
        for letter in other.0.chars() {
            if !self.0.contains(letter) {
                self.0
                    .extend(self.is_empty().then_some('d').into_iter().chain([letter]));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn shown(&self) -> char {
        self.0.chars().next().unwrap_or('d')
    }

    /// `text` with a `d` for each letter that stands for a die. It has as many characters as before.
    pub fn standard<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.is_empty() {
            true => text.into(),
            false => respelled(text, |c| c != 'd' && self.0.contains(c), 'd'),
        }
    }

    /// `text` with the book's own letter for each die.
    pub fn local<'a>(&self, text: &'a str) -> Cow<'a, str> {
        respelled(text, |c| c == 'd' || self.0.contains(c), self.shown())
    }

    /// Where `text` holds something to roll.
    pub fn find_dice(&self, text: &str) -> Vec<Range<usize>> {
        let rolled = self.find_mentions(text).into_iter();
        rolled
            .filter(|found| found.rolls)
            .map(|found| found.range)
            .collect()
    }

    pub fn find_mentions(&self, text: &str) -> Vec<Mention> {
        let Cow::Owned(standard) = self.standard(text) else {
            return find_mentions(text);
        };
        // A letter may take more bytes than `d`, so each place is found again by counting characters.
        let mut places = standard.char_indices().zip(text.char_indices()).peekable();
        let mut in_text = |at: usize| {
            while places.next_if(|((own, _), _)| *own < at).is_some() {}
            places.peek().map_or(text.len(), |(_, (place, _))| *place)
        };
        let mut found = find_mentions(&standard);
        for Mention { range, .. } in &mut found {
            *range = in_text(range.start)..in_text(range.end);
        }
        found.retain(|found| !is_name(&text[found.range.clone()]));
        found
    }
}

fn is_name(mention: &str) -> bool {
    let rest = mention.strip_prefix(|c: char| c != 'd' && c.is_alphabetic());
    let sides = rest.and_then(|rest| rest.split(|c: char| !c.is_alphanumeric()).next());
    sides.is_some_and(|sides| !USUAL_SIDES.contains(&sides))
}

/// Puts `new` for each letter that opens a word or follows a count, and has sides after it. The second `k`
/// of `4k6k3` does neither.
fn respelled(text: &str, is_letter: impl Fn(char) -> bool, new: char) -> Cow<'_, str> {
    if !text.chars().any(&is_letter) {
        return text.into();
    }
    let mut respelled = String::with_capacity(text.len());
    let (mut chars, mut is_in_word) = (text.chars(), false);
    while let Some(c) = chars.next() {
        let has_sides = |c| matches!(c, '0'..='9' | '%' | '(' | '@');
        let is_die = !is_in_word && is_letter(c) && chars.as_str().starts_with(has_sides);
        respelled.push(if is_die { new } else { c });
        if !c.is_ascii_digit() {
            is_in_word = c == '@' || continues_word(c);
        }
    }
    respelled.into()
}
