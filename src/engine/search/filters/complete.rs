//! Ways to finish a filter that is being typed.

use serde::Serialize;

use super::facets::{Facet, FacetValue, field_key, initials};
use super::{Filters, signs};
use crate::engine::search::query::tokens;
use crate::engine::words::key;

const MAX_COMPLETIONS: usize = 12;

#[derive(Debug, PartialEq, Serialize)]
pub struct Completion {
    pub label: String,
    pub query: String,
}

impl Filters {
    /// Field names or values that would finish the last word typed. Those of `book` come first.
    pub fn complete(&self, typed: &str, book: &str) -> Vec<Completion> {
        let Some(last) = tokens(typed).last().filter(|last| typed.ends_with(last)) else {
            return Vec::new();
        };
        let (name, tail) = signs::split(last).unwrap_or((last, ""));
        let is_question =
            tokens(typed).count() > 3 && tokens(typed).all(|word| signs::split(word).is_none());
        if is_question {
            return Vec::new();
        }
        let is_own = |facet: &&Facet| facet.book == book;
        let others = self.facets.iter().filter(|facet| !is_own(facet));
        let facets = self.facets.iter().filter(is_own).chain(others);
        let wanted = field_key(name);
        let mut found: Vec<Completion> = Vec::new();
        let mut offer = |label: String, query: String| {
            if found.len() < MAX_COMPLETIONS && found.iter().all(|other| other.label != label) {
                found.push(Completion { label, query });
            }
        };
        if tail.is_empty() || self.named(name).is_empty() {
            let before = &typed[..typed.len() - last.len()];
            let sign = if name.starts_with('-') { "-" } else { "" };
            let rest = if tail.is_empty() { ":" } else { tail };
            // Only a word with a sign after it is surely meant as a field, so only that is guessed at.
            let is_meant = |own: &&String| {
                own.starts_with(&wanted)
                    || (!tail.is_empty()
                        && (initials(own).as_ref() == Some(&wanted) || is_short_for(&wanted, own)))
            };
            for facet in facets.filter(|_| wanted.len() > 1) {
                // Initials are quicker to type than to pick.
                let is_shown =
                    |own: &&String| *own == facet.name() || own.contains('_') || own.len() > 5;
                if let Some(own) = facet.names.iter().filter(is_shown).find(is_meant) {
                    offer(format!("{own}{rest}"), format!("{before}{sign}{own}{rest}"));
                }
            }
            return found;
        }
        let marks = [':', ',', '<', '>', '=', '≥', '≤', '.'];
        let begun = tail.rsplit(marks).next().unwrap_or_default();
        let (before, start) = (&typed[..typed.len() - begun.len()], key(begun));
        let is_signed = begun.ends_with(['+', '-']);
        for facet in facets.filter(|facet| facet.names.contains(&wanted) && !is_signed) {
            for text in facet.values.iter().map(as_typed) {
                let quote = if text.contains([' ', ',']) { "\"" } else { "" };
                if key(&text).starts_with(&start) {
                    offer(
                        format!("{wanted}:{text}"),
                        format!("{before}{quote}{text}{quote} "),
                    );
                }
            }
        }
        found
    }
}

/// A value as one would type it, with no remark after its number.
fn as_typed(value: &FacetValue) -> String {
    let figures = value.size.and_then(|_| value.text.split(" (").next());
    figures.unwrap_or(&value.text).to_ascii_lowercase()
}

/// Whether `short` is a word with some letters left out, as `lvl` is of `level`.
fn is_short_for(short: &str, name: &str) -> bool {
    let mut letters = name.chars();
    !name.contains('_')
        && short.chars().next() == name.chars().next()
        && short.chars().all(|c| letters.any(|letter| letter == c))
}
