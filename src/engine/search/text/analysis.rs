//! Turns words into the terms of the index.

use frostem::{Algorithm, Stemmer};

use super::common_words::fillers;
use crate::engine::words::{fold_into, lower_case, spans};

/// A longer word is cut, and not stemmed.
const MAX_LENGTH: usize = 64;

pub struct Analyzer {
    stemmer: Option<Stemmer>,
    fillers: &'static str,
}

impl Analyzer {
    /// A language with no stemmer is searched word for word.
    pub fn new(language: &str) -> Self {
        Self {
            stemmer: Self::algorithm(language).map(Stemmer::new),
            fillers: fillers(language),
        }
    }

    fn algorithm(language: &str) -> Option<Algorithm> {
        Some(match language {
            "ar" => Algorithm::Arabic,
            "da" => Algorithm::Danish,
            "de" => Algorithm::German,
            "el" => Algorithm::Greek,
            "en" => Algorithm::English,
            "es" => Algorithm::Spanish,
            "fi" => Algorithm::Finnish,
            "fr" => Algorithm::French,
            "hu" => Algorithm::Hungarian,
            "it" => Algorithm::Italian,
            "nb" | "nn" | "no" => Algorithm::Norwegian,
            "nl" => Algorithm::Dutch,
            "pl" => Algorithm::Polish,
            "pt" => Algorithm::Portuguese,
            "ro" => Algorithm::Romanian,
            "ru" => Algorithm::Russian,
            "sv" => Algorithm::Swedish,
            "tr" => Algorithm::Turkish,
            _ => return None,
        })
    }

    pub fn is_filler(&self, word: &str) -> bool {
        let word = lower_case(without_article(word));
        self.fillers.split(' ').any(|filler| filler == word)
    }

    /// The term of each word, with one space between them.
    pub fn phrase(&self, text: &str) -> String {
        let terms: Vec<_> = spans(text).map(|span| self.term(&text[span])).collect();
        terms.join(" ")
    }

    /// The stem of the word without its accents, which is the same whether or not they were typed.
    pub fn term(&self, word: &str) -> String {
        let folded = fold(without_article(word));
        match &self.stemmer {
            Some(stemmer) if folded.len() < MAX_LENGTH => stemmer.stem(&folded).into_owned(),
            _ => folded.chars().take(MAX_LENGTH).collect(),
        }
    }

    /// The word's term, and then a second one if its accents lead to another stem. A stemmer knows endings
    /// by their accents: to it `blessée` is a form of `blesser`, and `blessee` is not.
    pub fn terms(&self, word: &str) -> Vec<String> {
        let mut terms = vec![self.term(word)];
        if let Some(stemmer) = self
            .stemmer
            .as_ref()
            .filter(|_| !word.is_ascii() && word.len() < MAX_LENGTH)
        {
            let accented = fold(&stemmer.stem(&lower_case(without_article(word))));
            terms.extend((!accented.is_empty() && accented != terms[0]).then_some(accented));
        }
        terms
    }
}

/// Stemming is slow and a book repeats its words, so each is analysed once.
pub struct Vocabulary {
    pub analyzer: Analyzer,
    /// Each word as it was written, with its terms and how often it was met.
    pub words: foldhash::HashMap<String, (Vec<String>, u32)>,
}

impl Vocabulary {
    pub fn new(language: &str) -> Self {
        Self {
            analyzer: Analyzer::new(language),
            words: Default::default(),
        }
    }

    pub fn with_terms<T>(&mut self, word: &str, read: impl FnOnce(&[String]) -> T) -> T {
        let (terms, count) = match self.words.get_mut(word) {
            Some(known) => known,
            None => {
                let new = (self.analyzer.terms(word), 0);
                self.words.entry(word.to_owned()).or_insert(new)
            }
        };
        *count = count.saturating_add(1);
        read(terms)
    }
}

/// In `l'épée` the article is no part of the word.
fn without_article(word: &str) -> &str {
    let elided = word
        .split_once(['\'', '’'])
        .filter(|(head, tail)| head.len() <= 2 && tail.len() > 2);
    elided.map_or(word, |(_, tail)| tail)
}

fn fold(word: &str) -> String {
    let mut folded = String::new();
    fold_into(word, &mut folded);
    folded
}
