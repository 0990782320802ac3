//! How much of its base a translation covers, and which parts the base has changed since.

use std::collections::HashMap;

use sha2::{Digest, Sha256};

use super::overlay::wording;
use super::pages::has_own_text;
use super::settings::COVER_KEYS;
use super::translate::{SECTIONS, WORD_KEYS, choice_names, is_words, naming_key};
use crate::diagnostic::{Code, Problems, Span};
use crate::model::{Field, Type, slug};
use crate::parse::{Data, KeyValue, Shape};
use crate::resolve::load::documents::Document;
use crate::resolve::load::keys::is_statistic;

const STAMPS_HEADING: &str = "# Written by `brownbook stamp`. Each line has a digest of the base's words, and one of their translation.\n";

/// What is known of one translation.
#[derive(Debug, Default)]
pub struct Coverage {
    /// The translation's folder: empty, or a name and a slash.
    pub folder: String,
    pub language: String,
    pub units: Vec<Unit>,
}

/// A page, or one label of `book.toml`.
#[derive(Debug)]
pub struct Unit {
    pub name: String,
    pub is_page: bool,
    /// Where the base has it.
    pub span: Span,
    /// The parts that have no translation. A label is one part, with no name.
    pub missing: Vec<String>,
    /// Where it is translated, and its stamp as things are now.
    translated: Option<(Span, Stamp)>,
    /// Its stamp when it was last recorded.
    recorded: Option<Stamp>,
}

#[derive(Debug, Clone, PartialEq)]
struct Stamp {
    base: String,
    own: String,
}

impl Stamp {
    fn of(base: &str, own: &str) -> Self {
        let [base, own] =
            [base, own].map(|words| format!("{:x}", Sha256::digest(words))[..8].to_owned());
        Self { base, own }
    }
}

impl Unit {
    pub fn is_stale(&self) -> bool {
        let pair = self.translated.as_ref().zip(self.recorded.as_ref());
        pair.is_some_and(|((_, now), then)| now.base != then.base)
    }

    /// Whether it is translated, but nothing records which words of the base it was made from.
    pub fn is_unstamped(&self) -> bool {
        self.translated.is_some() && self.recorded.is_none()
    }

    /// Whether it is stale, and its translation has not been edited since.
    pub fn stays_stale(&self) -> bool {
        let pair = self.translated.as_ref().zip(self.recorded.as_ref());
        self.is_stale() && pair.is_some_and(|((_, now), then)| now.own == then.own)
    }
}

impl Coverage {
    pub(super) fn add_page(
        &mut self,
        place: &str,
        base: &Document,
        own: Option<&Document>,
        fields: &[Field],
    ) {
        if base.history.withheld.is_some() {
            return;
        }
        let mut parts = Vec::new();
        if !place.is_empty() {
            let title = base.title.clone().unwrap_or_default();
            parts.push((
                "title".to_owned(),
                title,
                own.and_then(|own| own.title.clone()),
            ));
        }
        for entry in base.data.iter().flat_map(Data::entries) {
            let field = fields.iter().find(|field| field.name == entry.key);
            if has_words(entry, field) {
                let own = own
                    .and_then(|own| own.get(&[&entry.key]))
                    .map(Data::flattened);
                parts.push((
                    format!("`{}`", entry.typed),
                    words_of(&entry.data, field),
                    own,
                ));
            }
        }
        if has_own_text(base) {
            let own = own
                .filter(|own| !own.body.is_empty())
                .map(|own| wording(&own.body));
            parts.push(("text".to_owned(), wording(&base.body), own));
        }
        let (mut missing, mut base_words, mut own_words) =
            (Vec::new(), String::new(), String::new());
        for (name, base, own) in parts {
            base_words.extend([&base, "\n"]);
            match own {
                Some(own) => own_words.extend([&own, "\n"]),
                None => missing.push(name),
            }
        }
        self.units.push(Unit {
            name: if place.is_empty() { "index" } else { place }.to_owned(),
            is_page: true,
            span: base.span,
            missing,
            translated: own.map(|own| (own.span, Stamp::of(&base_words, &own_words))),
            recorded: None,
        });
    }

    /// Adds each label of the settings `base`. `merged` are those of the translation, with what it inherits.
    pub(super) fn add_settings(&mut self, base: &Data, merged: &Data) {
        let is_wanted = |key: &str| SECTIONS.contains(&key) || COVER_KEYS.contains(&key);
        let mut labels = Vec::new();
        for entry in base.entries().iter().filter(|entry| is_wanted(&entry.key)) {
            add_labels(entry, merged.get(&entry.key), "", &mut labels);
        }
        for (name, span, words, own) in labels {
            let own = own.filter(|own| own.span.file == merged.span.file);
            self.units.push(Unit {
                name: format!("book.toml: {name}"),
                is_page: false,
                span,
                missing: Vec::from_iter(own.is_none().then(String::new)),
                translated: own.map(|own| (own.span, Stamp::of(&words, &own.flattened()))),
                recorded: None,
            });
        }
    }

    /// Reads what `brownbook stamp` recorded, and reports the translations whose base has changed since.
    pub(super) fn compare(&mut self, stamps: &str, problems: &Problems) {
        let lines = stamps.lines().filter_map(|line| {
            let [base, own, name] = line.trim().splitn(3, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let (base, own) = (base.to_owned(), own.to_owned());
            Some((name, Stamp { base, own }))
        });
        let recorded: HashMap<_, _> = lines.collect();
        for unit in &mut self.units {
            unit.recorded = recorded.get(unit.name.as_str()).cloned();
            if let Some((span, _)) = unit.translated.as_ref().filter(|_| unit.is_stale()) {
                let name = unit.name.trim_start_matches("book.toml: ");
                let message = format!("the base's `{name}` has changed since this was translated");
                problems.report(*span, Code::StaleTranslation.with_message(message));
            }
        }
    }

    /// The file that records what each translation was made from. A stale one keeps its old stamp until it is
    /// edited, unless `accepts_stale`.
    pub fn stamps(&self, accepts_stale: bool) -> String {
        let mut units: Vec<_> = self.units.iter().collect();
        units.sort_by_key(|unit| &unit.name);
        let line = |unit: &Unit| {
            let kept = unit
                .recorded
                .as_ref()
                .filter(|_| unit.stays_stale() && !accepts_stale);
            let Stamp { base, own } = kept.unwrap_or(&unit.translated.as_ref()?.1);
            Some(format!("{base} {own} {}\n", unit.name))
        };
        STAMPS_HEADING.to_owned() + &units.into_iter().filter_map(line).collect::<String>()
    }
}

/// Whether a key of a page is for a translator.
fn has_words(entry: &KeyValue, field: Option<&Field>) -> bool {
    let is_shown = field.map_or(
        is_statistic(entry) || matches!(&*entry.key, "description" | "image_alt"),
        |it| !it.hidden,
    );
    is_shown && !words_of(&entry.data, field).is_empty()
}

/// The words of a value. The numbers in a table are left out, since a correction to one needs no translator.
fn words_of(value: &Data, field: Option<&Field>) -> String {
    let Some(Type::Table(columns)) = field.map(|field| &field.of) else {
        return if is_words(field, value) {
            value.flattened()
        } else {
            String::new()
        };
    };
    let cells = value.items().iter().flat_map(Data::entries);
    let column = |cell: &KeyValue| columns.iter().find(|column| column.name == cell.key);
    cells
        .map(|cell| words_of(&cell.data, column(cell)))
        .collect()
}

/// A label's path, where the base has it, its words there, and what the translation has in its place.
type Label<'a> = (String, Span, String, Option<&'a Data>);

fn add_labels<'a>(
    entry: &KeyValue,
    own: Option<&'a Data>,
    above: &str,
    labels: &mut Vec<Label<'a>>,
) {
    let (path, data) = (format!("{above}{}", entry.key), &entry.data);
    let table = above
        .trim_end_matches('.')
        .rsplit('.')
        .next()
        .unwrap_or_default();
    let inner = |key: &str| own.and_then(|own| own.get(key));
    let is_word =
        WORD_KEYS.contains(&&*entry.key) || (above.is_empty() && COVER_KEYS.contains(&&*entry.key));
    match &data.shape {
        // These hold expressions, under names that the author chooses.
        _ if table == "random" || (table == "inputs" && path.starts_with("sheet.")) => {}
        Shape::Text(words) if is_word => labels.push((path, data.span, words.clone(), own)),
        Shape::Table(_) if entry.key == "of" || entry.key == "labels" => {}
        Shape::Table(entries) if data.get("hidden").and_then(Data::boolean) != Some(true) => {
            // A worked-out value with no label is never shown.
            let is_unnamed = |key: &&str| data.get(key).is_none() && data.get("value").is_none();
            if let Some(key) = naming_key(table).filter(is_unnamed) {
                labels.push((
                    format!("{path}.{key}"),
                    entry.span,
                    entry.typed.clone(),
                    inner(key),
                ));
            }
            if let Some(of) = data.get("of").filter(|of| of.text().is_none()) {
                for name in choice_names(of)
                    .into_iter()
                    .filter(|name| name.contains(char::is_alphabetic))
                {
                    let given = inner("labels").map(Data::entries).unwrap_or_default();
                    let label = given
                        .iter()
                        .find(|label| slug::value_key(&label.typed) == slug::value_key(&name));
                    labels.push((
                        format!("{path}.of.{name}"),
                        of.span,
                        name,
                        label.map(|label| &label.data),
                    ));
                }
            }
            for entry in entries {
                add_labels(entry, inner(&entry.key), &format!("{path}."), labels);
            }
        }
        Shape::List(rows) => {
            for (at, row) in rows.iter().enumerate() {
                let own = own.and_then(|own| own.items().get(at));
                for entry in row.entries() {
                    let own = own.and_then(|own| own.get(&entry.key));
                    add_labels(entry, own, &format!("{path}.{}.", at + 1), labels);
                }
            }
        }
        _ => {}
    }
}
