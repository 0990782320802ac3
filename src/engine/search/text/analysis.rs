//! Turns words into the terms of the index.

use frostem::{Algorithm, Stemmer};

use crate::engine::words::fold_into;

pub struct Analyzer(Option<Stemmer>);

impl Analyzer {
    /// A language with no stemmer is searched word for word.
    pub fn new(language: &str) -> Self {
        let algorithm = match language.split(['-', '_']).next().unwrap_or_default() {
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
            _ => return Self(None),
        };
        Self(Some(Stemmer::new(algorithm)))
    }

    pub fn term(&self, word: &str) -> String {
        // In `l'épée` the article is no part of the word.
        let elided = word.split_once(['\'', '’']).filter(|(head, tail)| head.len() <= 2 && tail.len() > 2);
        let mut folded = String::new();
        fold_into(elided.map_or(word, |(_, tail)| tail), &mut folded);
        match &self.0 {
            Some(stemmer) if folded.len() < 64 => stemmer.stem(&folded).into_owned(),
            _ => folded.chars().take(64).collect(),
        }
    }
}
