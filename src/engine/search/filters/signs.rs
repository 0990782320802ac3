//! Filters that are typed with a sign: `hd:8+`, `hd >= 8`, `armor class: 18`, `-school:winds`.

use super::facets::field_key;
use super::values::{Flaw, select};
use super::{Clause, Filters, MAX_WORDS, Term};
use crate::engine::message::Message;
use crate::engine::search::query::is_quote;
use crate::engine::size::Unit;

const SIGNS: [char; 8] = [':', '：', '=', '<', '>', '≥', '≤', '≠'];

/// The token's text before its first sign, and from that sign on.
pub fn split(token: &str) -> Option<(&str, &str)> {
    let at = token.find(SIGNS).filter(|_| !token.starts_with(is_quote))?;
    token.split_at_checked(at - usize::from(token[..at].ends_with('!')))
}

impl Filters {
    /// Turns each filter among `tokens` into a clause, and leaves the rest as words.
    pub(super) fn read_signs<'a>(&'a self, tokens: &[&'a str]) -> Result<Vec<Term<'a>>, Message> {
        let mut terms = Vec::new();
        let mut rest = tokens;
        while let [token, after @ ..] = rest {
            rest = after;
            let Some((head, tail)) = split(token) else {
                terms.push(Term::Word(token));
                continue;
            };
            let Some((taken, name)) = self.name_before(&terms, head) else {
                terms.extend(self.without_field(&terms, token, rest.first().copied())?);
                continue;
            };
            terms.truncate(terms.len() - taken);
            let (clause, taken) = self.clause(&name, tail, rest)?;
            terms.push(Term::Clause(clause));
            rest = &rest[taken..];
        }
        Ok(terms)
    }

    /// The longest name of a field that ends in `head`, and how many of the words before that it takes.
    fn name_before(&self, terms: &[Term], head: &str) -> Option<(usize, String)> {
        (0..MAX_WORDS.min(terms.len() + 1)).rev().find_map(|count| {
            let name = format!("{} {head}", Term::words(&terms[terms.len() - count..])?);
            (!self.named(&name).is_empty()).then(|| (count, name.trim().to_owned()))
        })
    }

    /// The clause with the longest value that makes sense, and how many of the next tokens that takes.
    fn clause(
        &self,
        name: &str,
        tail: &str,
        next: &[&str],
    ) -> Result<(Clause<'_>, usize), Message> {
        let facets = self.named(name);
        let tail = tail.trim_start_matches([':', '：']);
        let unequal = ["!=", "≠", "<>"]
            .iter()
            .find_map(|sign| tail.strip_prefix(sign));
        let value = |count: usize| {
            [&[unequal.unwrap_or(tail)], &next[..count]]
                .concat()
                .join(" ")
        };
        // The value stops at another filter, but its own sign may stand apart: `hd: >= 8`.
        let is_free = |token: &&&str| split(token).is_none_or(|(head, _)| head.is_empty());
        let free = next.iter().take(MAX_WORDS).take_while(is_free).count();
        let mut sizes = facets
            .iter()
            .flat_map(|facet| &facet.values)
            .filter_map(|value| value.size);
        let is_measured = sizes.any(|size| size.unit != Unit::default());
        let mut flaws = Vec::new();
        for count in (0..=free).rev() {
            let value = value(count).trim().to_owned();
            let values = match select(&facets, &value) {
                // The next word was meant as one more value.
                Ok(_) if value.ends_with(',') && count < free => break,
                Ok(values) => values,
                // The `hour` of `range:>1 hour` is a wrong unit, and no word to search for.
                Err(flaw)
                    if count > 0
                        && is_measured
                        && Unit::named(next[count - 1]).is_some()
                        && flaw == Flaw::NotComparable =>
                {
                    flaws = vec![(flaw, value)];
                    break;
                }
                Err(flaw) => {
                    flaws.push((flaw, value));
                    continue;
                }
            };
            let mut clause = Clause::new(facets, values, &value);
            clause.is_negated = name.starts_with('-') && !name.starts_with("- ");
            if unequal.is_some() {
                clause.invert();
            }
            return Ok((clause, count));
        }
        // The shortest value is the one that was meant.
        let (flaw, value) = flaws
            .into_iter()
            .rfind(|(flaw, _)| *flaw != Flaw::NoValue)
            .unwrap_or((Flaw::NoValue, String::new()));
        let message = match flaw {
            Flaw::NoValue => Message::new("filter-no-value"),
            Flaw::UnknownValue => Message::new("filter-unknown-value"),
            Flaw::NotComparable => Message::new("filter-not-comparable"),
            Flaw::NeedsUnit => Message::new("filter-needs-unit"),
        };
        let sample = facets
            .iter()
            .flat_map(|facet| &facet.values)
            .max_by_key(|it| (it.size.is_some(), it.pages.len()));
        Err(message
            .with("field", &facets[0].label)
            .with("value", &value)
            .with("example", &sample.map_or("", |value| &value.text)))
    }

    /// A sign after a word that names no field. It may follow a kind, as in `spell:fireball`, or be
    /// punctuation, as in `Note: read this` and `2d6>7`.
    fn without_field<'a>(
        &'a self,
        terms: &[Term],
        token: &'a str,
        next: Option<&str>,
    ) -> Result<Vec<Term<'a>>, Message> {
        let (head, tail) = split(token).unwrap_or_default();
        let name = match (head, terms.last()) {
            ("", Some(Term::Word(word))) => word,
            _ => head.trim_start_matches('-'),
        };
        if let Some((kind, word)) = self
            .kind_clause(head, &|_| true)
            .zip(tail.strip_prefix(':'))
        {
            return Ok(vec![Term::Clause(kind), Term::Word(word)]);
        }
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphabetic() || "_-".contains(c));
        let has_value = match tail.strip_prefix(':') {
            Some("") => next.is_some_and(|next| {
                next.starts_with(SIGNS) || next.starts_with(|c: char| c.is_ascii_digit())
            }),
            Some(value) => !value.starts_with('/'),
            None => !tail.starts_with('：'),
        };
        if is_name && has_value {
            return Err(Message::new("filter-unknown-field").with("field", &field_key(name)));
        }
        Ok(vec![Term::Word(token)])
    }
}
