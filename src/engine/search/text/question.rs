//! Turns what was typed into things to look for, in one language.

use std::io;

use super::Language;
use super::analysis::Analyzer;
use super::chunks::Chunks;
use super::reader::{Reader, all};
use super::relatives::{self, FULL, Relative, SAME};
use crate::engine::search::query::Query;
use crate::engine::search::tiers::is_like;
use crate::engine::words::{key, spans, stands_alone};

const MAX_WORDS: usize = 12;
const MAX_PHRASE_WORDS: usize = 24;
/// The weight of a term that a word is the start of, or a slip away from.
const GUESS: u8 = 14;
/// The same, for a word that the books use as it is.
const LONGER: u8 = 7;

pub struct Question {
    /// The words that count.
    pub words: Vec<Word>,
    /// The phrases that a hit must hold.
    pub phrases: Vec<String>,
}

pub struct Word {
    /// What may stand for it. The first is its own term.
    pub relatives: Vec<Relative>,
    /// The start of the terms that finish it, if it may be half typed.
    start: Option<String>,
}

impl Question {
    pub fn new(
        text: &str,
        (language, analyzer): (&Language, &Analyzer),
        reader: &Reader,
        chunks: &Chunks,
    ) -> io::Result<Self> {
        let typed: Vec<_> = spans(text).map(|span| &text[span]).collect();
        let terms: Vec<_> = typed.iter().map(|word| analyzer.term(word)).collect();
        let phrases = phrases(text, analyzer);
        let is_quoted = |term: &str| {
            let mut quoted = phrases.iter().flat_map(|phrase| phrase.split(' '));
            quoted.any(|quoted| quoted == term)
        };
        let is_filler: Vec<_> = (typed.iter().zip(&terms))
            .map(|(word, term)| analyzer.is_filler(word) && !is_quoted(term))
            .collect();
        let counts = |at: &usize| !is_filler[*at] || !is_filler.contains(&false);
        let places: Vec<_> = (0..typed.len()).filter(counts).take(MAX_WORDS).collect();
        let related = all(places
            .iter()
            .map(|at| relatives::find(chunks, language, &terms[*at..])))?;

        let mut words: Vec<Word> = Vec::new();
        for &at in &places {
            let is_last = at + 1 == typed.len() && text.ends_with(typed[at]);
            let mut word = Word {
                relatives: Vec::new(),
                start: is_last.then(|| key(typed[at])),
            };
            word.add(analyzer.terms(typed[at]), FULL);
            // The relative of several words stands for each of them.
            for (start, found) in places.iter().zip(&related) {
                for (relative, length) in found {
                    if (*start..start + length).contains(&at) {
                        word.add([relative.phrase.clone()], relative.weight);
                    }
                }
            }
            word.add_guesses(&key(typed[at]), places.len() > 1, reader)?;
            if words.iter().all(|earlier| earlier.term() != word.term()) {
                words.push(word);
            }
        }
        Ok(Self { words, phrases })
    }
}

impl Word {
    fn term(&self) -> &str {
        &self.relatives[0].phrase
    }

    /// Whether the relative is the word itself, however it is put, and not just something like it.
    pub fn is_same_as(&self, relative: &Relative) -> bool {
        let finishes = |start: &String| relative.phrase.starts_with(start);
        relative.weight >= SAME || self.start.as_ref().is_some_and(finishes)
    }

    fn add(&mut self, phrases: impl IntoIterator<Item = String>, weight: u8) {
        for phrase in phrases {
            match self
                .relatives
                .iter_mut()
                .find(|known| known.phrase == phrase)
            {
                Some(known) => known.weight = known.weight.max(weight),
                None => self.relatives.push(Relative { phrase, weight }),
            }
        }
    }

    /// Any word may be cut short, as `crit` is. An unknown one may have lost its vowels, as `dmg` has, or
    /// among other words it may be a typo.
    fn add_guesses(&mut self, typed: &str, has_company: bool, reader: &Reader) -> io::Result<()> {
        let term = self.term().to_owned();
        let is_used = reader.has(&term)?;
        let is_known = is_used || self.relatives.iter().any(|relative| relative.weight < FULL);
        // A number is not short for a larger one.
        let is_word = !typed.ends_with(|c: char| c.is_ascii_digit());
        let (start, weight) = match is_used {
            true => (typed, LONGER),
            // A short form may have a plural, as `mods` does.
            false if typed.strip_suffix('s') == Some(&term) => (&*term, GUESS),
            false => (typed, GUESS),
        };
        if is_word && start.len() >= 3 {
            self.add(reader.terms(start, &|_| true)?, weight);
        }
        let is_vowel = |byte: u8| b"aeiouy".contains(&byte);
        if !is_known
            && is_word
            && (3..=4).contains(&typed.len())
            && typed.is_ascii()
            && !typed.bytes().skip(1).any(is_vowel)
        {
            let is_meant = |known: &str| {
                let mut letters = known.bytes().filter(|letter| !is_vowel(*letter));
                let mut consonants = typed.bytes().filter(|letter| !is_vowel(*letter));
                known.len() <= typed.len() + 3
                    && consonants.all(|own| letters.any(|letter| letter == own))
            };
            self.add(
                reader.terms(&typed[..1], &is_meant)?.into_iter().take(1),
                GUESS,
            );
        }
        if has_company && !is_known && typed.len() >= 5 && typed.chars().all(char::is_alphabetic) {
            // A typo may keep the stemmer from cutting the word's ending.
            let is_meant = |known: &str| match known.len() {
                length if length > term.len() + 1 || length + 5 < typed.len() => false,
                length if length > term.len() => {
                    is_like(&term, known) && known.bytes().last() == term.bytes().last()
                }
                length => length >= 4 && (is_like(known, typed) || is_like(&term, known)),
            };
            let initial: String = typed.chars().take(1).collect();
            self.add(reader.terms(&initial, &is_meant)?, GUESS);
        }
        Ok(())
    }
}

fn phrases(text: &str, analyzer: &Analyzer) -> Vec<String> {
    // In a script without spaces, neighbouring characters belong together.
    let runs = text
        .split(|c| !stands_alone(c))
        .map(key)
        .filter(|run| run.contains(' '));
    let analyse = |phrase: String| {
        let words: Vec<_> = phrase.split(' ').take(MAX_PHRASE_WORDS).collect();
        analyzer.phrase(&words.join(" "))
    };
    Query::parse(text)
        .phrases
        .into_iter()
        .chain(runs)
        .map(analyse)
        .collect()
}
