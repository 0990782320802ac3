//! What a book's language decides: its words, its direction, its alphabet and its quotation marks.

use std::ops::Range;
use std::sync::LazyLock;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use icu_locale::{LanguageIdentifier, LocaleDirectionality};
use regex::Regex;

use super::slug;
use crate::engine::words;
use crate::messages::Catalogue;

/// The marks that open and close a quotation, and then those of a quotation inside it.
pub type Quotes = [&'static str; 4];

#[derive(Debug)]
pub struct Locale {
    pub messages: &'static Catalogue,
    pub is_right_to_left: bool,
    /// `None` for the English ones, which the Markdown parser writes itself.
    pub quotes: Option<Quotes>,
    /// The letters that its players write for a die, the usual one first.
    pub dice_letters: &'static str,
    /// English needs none, and sorts faster without.
    collator: Option<CollatorBorrowed<'static>>,
}

impl Default for Locale {
    fn default() -> Self {
        Self {
            messages: Catalogue::english(),
            is_right_to_left: false,
            quotes: None,
            dice_letters: "",
            collator: None,
        }
    }
}

impl Locale {
    /// `None` unless `tag` is a language code, such as `de` or `pt-BR`.
    pub fn new(tag: &str) -> Option<Self> {
        let id: LanguageIdentifier = tag.parse().ok()?;
        let language = id.language.as_str();
        let region = id.region.as_ref().map_or("", |region| region.as_str());
        Some(Self {
            messages: Catalogue::of(language),
            is_right_to_left: LocaleDirectionality::new_common().is_right_to_left(&id),
            quotes: quotes(language, region),
            dice_letters: dice_letters(language),
            collator: (language != "en").then(|| collator(&id)).flatten(),
        })
    }

    /// `ltr` or `rtl`.
    pub fn direction(&self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }

    /// Sorts by the language's alphabet, without regard to case, and `Level 2` before `Level 10`.
    pub fn sort_key(&self, name: &str) -> String {
        let Some(collator) = &self.collator else {
            return slug::sort_key(name);
        };
        // Punctuation would otherwise sort before every letter.
        let words: Vec<_> = words::spans(name).map(|word| &name[word]).collect();
        let is_spaced = !name.contains(words::stands_alone);
        let words = words.join(if is_spaced { " " } else { "" });
        key(collator, &words.replace(['\'', '’'], ""))
    }

    /// The letter that an index puts `name` under, when the name before it stands under `previous`. German
    /// has `Ä` under `A`, while in Swedish it is a letter of its own.
    pub fn index_letter(&self, name: &str, previous: Option<char>) -> Option<char> {
        let capital = |text: &str| {
            let first = text.chars().flat_map(char::to_uppercase).next();
            first.filter(|first| first.is_alphabetic())
        };
        let plain = capital(&slug::sort_key(name))?;
        let Some(collator) = &self.collator else {
            return Some(plain);
        };
        let typed = capital(&words::lower_case(&name[words::spans(name).next()?]))?;
        // U+FFFF sorts after everything.
        let holds = |letter: &char| {
            let end = format!("{letter}\u{ffff}");
            collator.compare(&typed.to_string(), &end).is_lt()
        };
        Some(
            previous
                .into_iter()
                .chain([plain])
                .find(holds)
                .unwrap_or(typed),
        )
    }

    /// Holds each of its left-to-right runs together with invisible characters, for text that can have no tags.
    pub fn in_reading_order(&self, mut text: String) -> String {
        for run in self.left_to_right_runs(&text).into_iter().rev() {
            let unbroken = text[run.clone()].replace(' ', "\u{a0}");
            text.replace_range(run, &format!("\u{2066}{unbroken}\u{2069}"));
        }
        text
    }

    /// The sums, ranges and signed numbers in `text` that right-to-left writing would turn round, such as
    /// `10 + 1d6`, `1–3` and `+2`.
    pub fn left_to_right_runs(&self, text: &str) -> Vec<Range<usize>> {
        static RUN: LazyLock<Regex> = LazyLock::new(|| {
            let term = "d?[0-9][0-9A-Za-z%]*(?:[.,][0-9]+)*";
            // A hyphen after a letter is no minus: Hebrew joins a prefix to a number with one.
            let sign = r"(?:\B[-−]|[+±<>≤≥])";
            let pattern = format!(r"{sign}?{term}(?: ?[-+−–×*/] ?{term})*(?:\+\B)?");
            Regex::new(&pattern).expect("the pattern is valid")
        });
        if !self.is_right_to_left {
            return Vec::new();
        }
        let runs = RUN.find_iter(text);
        runs.filter(|run| run.as_str().contains(|c| "-+−–×*/±<>≤≥".contains(c)))
            .map(|run| run.range())
            .collect()
    }
}

fn collator(id: &LanguageIdentifier) -> Option<CollatorBorrowed<'static>> {
    let mut preferences = CollatorPreferences::from(id);
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Secondary);
    Collator::try_new(preferences, options).ok()
}

/// Each byte of the collator's key becomes a character, which keeps their order.
fn key(collator: &CollatorBorrowed, text: &str) -> String {
    let mut bytes = Vec::<u8>::new();
    let Ok(()) = collator.write_sort_key_to(text, &mut bytes);
    bytes.into_iter().map(char::from).collect()
}

fn quotes(language: &str, region: &str) -> Option<Quotes> {
    Some(match (language, region) {
        ("de" | "it", "CH" | "LI") => ["«", "»", "‹", "›"],
        ("de" | "bg" | "cs" | "et" | "is" | "lt" | "sk" | "sl", _) => ["„", "“", "‚", "‘"],
        ("fr", _) => ["«\u{a0}", "\u{a0}»", "“", "”"],
        ("ar" | "ca" | "el" | "es" | "fa" | "it", _) | ("pt", "PT") => ["«", "»", "“", "”"],
        ("nb" | "nn" | "no", _) => ["«", "»", "‘", "’"],
        ("be" | "ru" | "uk", _) => ["«", "»", "„", "“"],
        ("pl" | "ro", _) => ["„", "”", "«", "»"],
        ("hu", _) => ["„", "”", "»", "«"],
        ("da", _) => ["»", "«", "›", "‹"],
        ("fi" | "he" | "sv", _) => ["”", "”", "’", "’"],
        ("ja", _) | ("zh", "HK" | "TW") => ["「", "」", "『", "』"],
        _ => return None,
    })
}

fn dice_letters(language: &str) -> &'static str {
    match language {
        "de" => "W",
        "cs" | "hu" | "pl" | "sk" => "k",
        "be" | "ru" | "uk" => "кд",
        "sv" => "T",
        "da" | "nb" | "nn" | "no" => "dT",
        "fi" => "dn",
        "he" => "dק",
        "ja" => "D",
        _ => "",
    }
}
