//! Filters that are typed as words: the kind in `foes hd:8`, the value in `level:3 evocation`, and all of
//! `level 3 spells`.

use super::facets::{Facet, FacetValue};
use super::values::{named, parts, select};
use super::{Clause, Filters, MAX_WORDS, Term};
use crate::engine::message::Message;
use crate::engine::words::key;

/// Words that only join filters, as in `all foes with 8 hd`.
const JOINERS: [&str; 11] = [
    "a", "all", "an", "and", "any", "every", "list", "of", "show", "the", "with",
];

/// A longer query with no sign in it is a question.
const MAX_UNSIGNED_TERMS: usize = 10;

/// A value that words alone can name: a choice, a text that several pages share, or a field that is true.
#[derive(Debug)]
pub(super) struct Keyword {
    /// Folded, and without a plural `s`.
    words: String,
    facet: usize,
    value: String,
}

impl Keyword {
    pub fn all(facets: &[Facet]) -> Vec<Self> {
        let mut keywords = Vec::new();
        for (at, facet) in facets
            .iter()
            .enumerate()
            .filter(|(_, facet)| facet.is_field())
        {
            let mut add = |words: &str, value: &str| {
                keywords.push(Self {
                    words: singular(&key(words)).to_owned(),
                    facet: at,
                    value: value.trim_matches([' ', ')']).to_owned(),
                });
            };
            for value in facet.values.iter().filter(|value| value.size.is_none()) {
                match value.aliases.first().map(String::as_str) {
                    Some("true") => add(&facet.label, &value.text),
                    Some("false") => {}
                    _ if facet.is_choice => add(&value.text, &value.text),
                    _ if value.pages.len() > 1 => {
                        parts(&value.text).for_each(|part| add(part, part))
                    }
                    _ => {}
                }
            }
        }
        keywords
    }
}

/// Makes a clause of a run of words, given the clauses so far.
type Reader<'a, 'b> = &'b dyn Fn(&str, &[&Clause]) -> Option<Clause<'a>>;

impl Filters {
    /// `terms` with its words read as filters, unless they are better searched for.
    pub(super) fn read_words<'a>(
        &'a self,
        terms: &[Term<'a>],
        book: &str,
    ) -> Option<Vec<Term<'a>>> {
        let count = |terms: &[Term]| Term::clauses(terms).count();
        let has_field = Term::clauses(terms).any(Clause::is_of_field);
        if terms.len() < 2 || (!has_field && terms.len() > MAX_UNSIGNED_TERMS) {
            return None;
        }
        let mut read = terms.to_vec();
        let pairs = replace(&mut read, &|words, _| self.pair(words));
        replace(&mut read, &|words, clauses| {
            self.kind_or_value(words, clauses)
        });
        if count(&read) == count(terms) {
            return None;
        }
        read.retain(|term| !matches!(term, Term::Word(word) if JOINERS.contains(&&*key(word))));
        if has_field {
            return Some(read);
        }
        // With no sign to show that a filter is meant, every word must be a part of one. A question such
        // as `how many level 1 spells do I know` stays a question.
        let added = || Term::clauses(&read).filter(|clause| clause.is_from_words);
        let is_meant = count(&read) == read.len() && added().any(Clause::is_of_field);
        let has_number = pairs > 0 && added().any(|clause| has_digit(&clause.text));
        let is_kind = |clause: &Clause| clause.name() == Facet::KIND;
        let is_answered = || self.has_page_in(book, &self.pages(&read));
        // `level 3` asks for a list, but `0 hp` for a rule.
        let first_word = terms.chunks(1).find_map(Term::words).unwrap_or_default();
        let is_likely = match has_number {
            true if Term::clauses(&read).any(is_kind) => true,
            true => first_word.starts_with(char::is_alphabetic) && is_answered(),
            false => added().any(is_kind) && is_answered(),
        };
        (is_meant && is_likely).then_some(read)
    }

    /// Says that words like `level 3 spells` were no filter, as when these spells have no levels.
    pub(super) fn near_miss(&self, terms: &[Term]) -> Option<Message> {
        let [Term::Word(first), Term::Word(second), Term::Word(kind)] = terms else {
            return None;
        };
        let kind = self
            .kind_clause(kind, &|_| true)
            .filter(|_| has_digit(first) != has_digit(second))?;
        let title = kind.values.first()?.aliases.first()?;
        let words = format!("{first} {second}");
        Some(
            Message::new("filter-as-words")
                .with("kind", title)
                .with("words", &words),
        )
    }

    /// A field beside its value: `level 3`, `hd 8 or more`, `school flames`, `8+ hd`, `3rd-level`.
    fn pair(&self, words: &str) -> Option<Clause<'_>> {
        let clause = |name: &str, value: &str| {
            let facets = self.named(name);
            let is_value = has_digit(value) || !named(&facets, value).is_empty();
            let values = select(&facets, value).ok().filter(|_| is_value)?;
            Some(Clause::new(facets, values, value)).filter(Clause::is_of_field)
        };
        let is_gap = |at: &usize| {
            let (before, after) = words.split_at(*at);
            after.starts_with([' ', '-'])
                || before.ends_with(char::is_alphabetic) != after.starts_with(char::is_alphabetic)
        };
        let mut gaps = words
            .char_indices()
            .skip(1)
            .map(|(at, _)| at)
            .filter(is_gap);
        gaps.find_map(|at| {
            let (first, second) = words.split_at(at);
            let second = second.strip_prefix([' ', '-']).unwrap_or(second);
            let is_word = |name: &str| {
                name.starts_with(char::is_alphabetic) && name.ends_with(char::is_alphanumeric)
            };
            let name_first = clause(first, second).filter(|_| is_word(first));
            name_first
                .or_else(|| clause(second, first).filter(|_| is_word(second) && has_digit(first)))
        })
    }

    /// A kind that has the fields of the other clauses, or a value of such a kind.
    fn kind_or_value(&self, words: &str, clauses: &[&Clause]) -> Option<Clause<'_>> {
        let is_in =
            |clause: &&Clause, facet: &Facet| clause.is_negated || clause.is_about(facet.kind);
        let has_fields = |facet: &Facet| {
            let mut fields = clauses.iter().filter(|clause| clause.is_of_field());
            fields.all(|clause| is_in(clause, facet))
        };
        self.kind_clause(words, &has_fields).or_else(|| {
            self.value_clause(words, &|facet| {
                clauses.iter().all(|clause| is_in(clause, facet))
            })
        })
    }

    fn value_clause(&self, words: &str, is_open: &dyn Fn(&Facet) -> bool) -> Option<Clause<'_>> {
        let wanted = key(words);
        let is_word = !wanted.is_empty() && !JOINERS.contains(&&*wanted);
        let is_it = |own: &&Keyword| {
            is_word && own.words == singular(&wanted) && is_open(&self.facets[own.facet])
        };
        let mut found: Vec<_> = self.keywords.iter().filter(is_it).collect();
        found.dedup_by_key(|own| own.facet);
        let facets = found.iter().map(|own| &self.facets[own.facet]);
        let values = facets
            .clone()
            .zip(&found)
            .flat_map(|(facet, own)| named(&[facet], &own.value));
        let text = &found.first()?.value;
        Some(Clause::new(facets.collect(), values.collect(), text))
    }

    /// The kinds that `words` names, in full or else by one word of their titles.
    pub(super) fn kind_clause(
        &self,
        words: &str,
        is_open: &dyn Fn(&Facet) -> bool,
    ) -> Option<Clause<'_>> {
        let wanted = key(words);
        let whole = |name: &String| singular(&key(name)) == singular(&wanted);
        let word = |name: &String| {
            wanted.len() > 3
                && key(name)
                    .split(' ')
                    .any(|word| singular(word) == singular(&wanted))
        };
        let tests: [&dyn Fn(&String) -> bool; 2] = [&whole, &word];
        tests.into_iter().find_map(|test| {
            let mut facets = self.named(Facet::KIND);
            let is_it = |value: &FacetValue| value.spellings().any(test);
            facets.retain(|facet| is_open(facet) && facet.values.iter().any(is_it));
            let values = facets.iter().flat_map(|facet| &facet.values);
            let values: Vec<_> = values.filter(|value| is_it(value)).collect();
            let id = &values.first()?.text;
            Some(Clause::new(facets, values, id))
        })
    }
}

/// Replaces each longest run of words that `read` makes a clause of, and counts them.
fn replace<'a>(terms: &mut Vec<Term<'a>>, read: Reader<'a, '_>) -> usize {
    let mut replaced = 0;
    for at in 0..terms.len() {
        let clauses: Vec<_> = Term::clauses(terms).collect();
        let found = (at + 1..=terms.len().min(at + MAX_WORDS + 1))
            .rev()
            .find_map(|end| Some((end, read(&Term::words(&terms[at..end])?, &clauses)?)));
        if let Some((end, mut clause)) = found {
            clause.is_from_words = true;
            terms.drain(at + 1..end);
            terms[at] = Term::Clause(clause);
            replaced += 1;
        }
    }
    replaced
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || "½¼⅛".contains(c))
}
