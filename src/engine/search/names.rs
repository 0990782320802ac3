//! The first layer: titles, aliases and headings.

use serde::Serialize;

use super::query::Query;
use super::records::{Group, Record};
use super::tiers::{Key, Tier, is_like};
use super::{Marked, mark};
use crate::engine::words::key;

/// How many approximate names are offered. More would bury the text hits under them.
const MAX_GUESSES: usize = 4;

#[derive(Debug)]
pub struct Names {
    pub groups: Vec<Group>,
    records: Vec<Record>,
    /// Each title and alias, with its record.
    keys: Vec<(Key, u32)>,
}

/// What a query's filters leave to be searched.
#[derive(Debug, Default)]
pub struct Narrowing {
    /// The words that are no part of a filter.
    pub text: String,
    /// For each page, 1 if the filters allow it. Its sections go with it.
    pub pages: Vec<u8>,
    /// A filter chooses the books, so the reader's own is not set apart.
    pub names_books: bool,
}

#[derive(Debug, Serialize)]
pub struct Hit {
    pub record: u32,
    pub title: Marked,
    pub url: String,
    /// An entry's summary line, or the title of a section's page.
    pub summary: String,
    pub group: Group,
    pub approximate: bool,
    /// The other name that matched.
    pub alias: Option<String>,
}

/// The names found in the reader's book, or in all the others.
#[derive(Debug)]
pub struct Answer {
    pub hits: Vec<Hit>,
    /// How many names match, beyond the limit too.
    pub total: usize,
    /// What to ask the text layer; empty if the query is only filters.
    pub text: String,
    /// For each record, how much its text score counts. Zero leaves it out.
    pub weights: Vec<u8>,
}

/// The order of name hits: the tier, then lesser signals, and last the name's place in `keys`.
type Rank = [u32; 6];

impl Names {
    pub fn read(list: &str) -> Self {
        let (groups, records) = Record::read_all(list);
        let names = (0..).zip(&records).flat_map(|(index, record)| {
            [&record.title]
                .into_iter()
                .chain(&record.aliases)
                .map(move |name| (Key::new(name), index))
        });
        Self {
            keys: names.collect(),
            groups,
            records,
        }
    }

    /// Gives the answer from `book`, and then the one from the other books if there are any.
    /// Each has up to `limit` hits.
    pub fn search(
        &self,
        typed: &str,
        narrowing: Option<&Narrowing>,
        book: &str,
        limit: usize,
    ) -> Vec<Answer> {
        let query = Query::parse(narrowing.map_or(typed, |narrowing| &narrowing.text));
        let wanted = Key::new(&query.text);
        let allowed = self.allowed(narrowing);
        let mut ranked = match (wanted.words.is_empty(), narrowing) {
            (false, _) => self.matching(&query, &wanted, &allowed),
            (true, None) => Vec::new(),
            (true, Some(_)) => self.all_pages(&allowed),
        };
        if narrowing.is_some() {
            ranked.extend(self.named_in_full(typed));
        }
        ranked.sort_unstable_by_key(|(rank, _)| *rank);

        let is_apart = !narrowing.is_some_and(|narrowing| narrowing.names_books)
            && self
                .groups
                .iter()
                .any(|group| group.book == book && !group.book_title.is_empty());
        let part_of = |group: &Group| usize::from(is_apart && group.book != book);
        let parts: Vec<_> = self.groups.iter().map(part_of).collect();
        let answer = |part| {
            let is_in_part = |record: &Record| parts[record.group] == part;
            let weight = |(record, allowed): (_, &u8)| allowed * u8::from(is_in_part(record));
            let mut answer = Answer {
                hits: Vec::new(),
                total: 0,
                text: if wanted.words.is_empty() {
                    ""
                } else {
                    &query.text
                }
                .to_owned(),
                weights: self.records.iter().zip(&allowed).map(weight).collect(),
            };
            self.add_hits(&mut answer, &ranked, &is_in_part, limit);
            answer
        };
        (0..=usize::from(parts.contains(&1))).map(answer).collect()
    }

    /// Each record is a hit once, for its best name, and is then left out of the text hits.
    fn add_hits(
        &self,
        answer: &mut Answer,
        ranked: &[(Rank, Tier)],
        is_wanted: &dyn Fn(&Record) -> bool,
        limit: usize,
    ) {
        let (mut is_found, mut guesses) = (vec![false; self.records.len()], 0);
        for ([.., name], tier) in ranked {
            let (matched, index) = &self.keys[*name as usize];
            let (at, approximate) = (*index as usize, tier.is_approximate());
            if is_found[at]
                || !is_wanted(&self.records[at])
                || (approximate && guesses == MAX_GUESSES)
            {
                continue;
            }
            (is_found[at], answer.weights[at]) = (true, 0);
            guesses += usize::from(approximate);
            answer.total += 1;
            if answer.hits.len() < limit {
                let mut aliases = self.records[at].aliases.iter();
                let alias =
                    aliases.find(|alias| self.is_alias(*name) && key(alias) == matched.words);
                answer.hits.push(Hit {
                    approximate,
                    alias: alias.cloned(),
                    ..self.hit(*index, &answer.text)
                });
            }
        }
    }

    /// For each record, 1 if the filters allow its page.
    fn allowed(&self, narrowing: Option<&Narrowing>) -> Vec<u8> {
        let Some(narrowing) = narrowing else {
            return vec![1; self.records.len()];
        };
        let (mut pages, mut page) = (narrowing.pages.iter(), 0);
        let allowed = |record: &Record| {
            if !record.is_section() {
                page = pages.next().copied().unwrap_or(0);
            }
            page
        };
        self.records.iter().map(allowed).collect()
    }

    /// Every page that the filters allow.
    fn all_pages(&self, allowed: &[u8]) -> Vec<(Rank, Tier)> {
        let pages = (0..).zip(&self.keys).filter(|(_, (_, record))| {
            allowed[*record as usize] > 0 && !self.records[*record as usize].is_section()
        });
        pages
            .map(|(name, _)| ([0, 1, 0, 0, 0, name], Tier::Exact))
            .collect()
    }

    /// A name may look like a filter, as `Level 3 Spells` and `Damage: Fire` do. It still comes first.
    fn named_in_full(&self, typed: &str) -> impl Iterator<Item = (Rank, Tier)> {
        let wanted = Key::new(typed);
        let is_it = move |(_, (name, record)): &(u32, &(Key, u32))| {
            let record = &self.records[*record as usize];
            let has_sign = |sign: char| {
                sign.is_alphanumeric()
                    || sign.is_whitespace()
                    || sign == '’'
                    || [&record.title]
                        .into_iter()
                        .chain(&record.aliases)
                        .any(|it| it.contains(sign))
            };
            let is_begun = name.words.starts_with(&wanted.words) && !wanted.words.is_empty();
            is_begun
                && (name.words == wanted.words || !record.is_section())
                && typed.chars().all(has_sign)
        };
        let found = (0..).zip(&self.keys).filter(is_it);
        found.map(|(index, (name, _))| ([0, 0, 0, 0, name.words.len() as u32, index], Tier::Exact))
    }

    fn matching(&self, query: &Query, wanted: &Key, allowed: &[u8]) -> Vec<(Rank, Tier)> {
        let has_phrases = |name: &Key| {
            query
                .phrases
                .iter()
                .all(|phrase| format!(" {} ", name.words).contains(&format!(" {phrase} ")))
        };
        let names = || {
            (0..)
                .zip(&self.keys)
                .filter(|(_, (_, record))| allowed[*record as usize] > 0)
        };
        let rank = |index, found| self.rank(index, found, query);
        let (mut ranked, mut is_sure) = (Vec::new(), !query.phrases.is_empty());
        for (index, (name, record)) in names() {
            if let Some(found) = wanted.matches_as_typed(name).filter(|_| has_phrases(name)) {
                is_sure |= found.0 <= Tier::Prefix && !self.records[*record as usize].is_section();
                ranked.push(rank(index, found));
            }
        }
        if !is_sure {
            let guess = |(index, (name, _)): (u32, &(Key, u32))| {
                Some(rank(index, wanted.matches_with_typos(name)?))
            };
            ranked.extend(names().filter_map(guess));
        }
        ranked
    }

    fn rank(&self, index: u32, (tier, distance): (Tier, u8), query: &Query) -> (Rank, Tier) {
        let (name, record) = &self.keys[index as usize];
        let record = &self.records[*record as usize];
        // Punctuation tells `Maul (+1)` from `Maul (-1)`.
        let signs = |text: &str| {
            text.bytes()
                .filter(|byte| b"+-".contains(byte))
                .collect::<Vec<_>>()
        };
        let respelled = tier == Tier::Exact && signs(&record.title) != signs(&query.text);
        let rank = [
            tier.order(record.is_section()),
            distance.into(),
            self.is_alias(index).into(),
            respelled.into(),
            name.words.len() as u32,
            index,
        ];
        (rank, tier)
    }

    fn is_alias(&self, name: u32) -> bool {
        name > 0 && self.keys[name as usize - 1].1 == self.keys[name as usize].1
    }

    /// A record as a row of results, with the words of `text` marked in its title.
    pub fn hit(&self, index: u32, text: &str) -> Hit {
        let record = &self.records[index as usize];
        let page = self.records[..=index as usize]
            .iter()
            .rfind(|record| !record.is_section())
            .unwrap_or(record);
        let group = self.groups[record.group].clone();
        let (anchor, summary) = if record.is_section() {
            (&*record.place, &page.title)
        } else {
            ("", &page.summary)
        };
        let typed = key(text);
        let is_typed = |word: &str| {
            // The `a` of a question is not the start of `Armor`.
            let word = key(word);
            let fits = |typed: &str| typed == word || (typed.len() > 2 && is_like(typed, &word));
            typed.split_terminator(' ').any(fits)
        };
        Hit {
            record: index,
            title: mark(&record.title, is_typed),
            url: format!("{}{}{anchor}", group.folder, page.place),
            summary: summary.clone(),
            group,
            approximate: false,
            alias: None,
        }
    }
}
