//! Finds the stat blocks that others may inherit from, before any page is parsed.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::data::Data;
use super::yaml::yaml;
use crate::diagnostic::{Problems, Span};
use crate::model::slug;

/// The keys that name the stat block to start from.
pub const BASE_KEYS: [&str; 3] = ["monster", "creature", "extends"];

/// The stat blocks of a book's published pages, by name, for others to inherit from.
#[derive(Default)]
pub struct Bestiary(HashMap<String, Data>);

impl Bestiary {
    /// A quick test of whether a page may need one.
    pub fn is_used_by(text: &str) -> bool {
        text.contains("statblock")
            && BASE_KEYS
                .iter()
                .any(|key| text.contains(&format!("{key}:")))
    }

    pub fn get(&self, key: &str) -> Option<&Data> {
        self.0.get(key)
    }

    /// Adds the stat blocks of one page, whose front matter is one if it says so. The first of a name is kept.
    pub fn add(
        &mut self,
        file_name: &str,
        front_matter: Option<&Data>,
        text: &str,
        secret_keys: &[String],
    ) {
        let own =
            front_matter.filter(|data| data.get("statblock").and_then(Data::boolean) == Some(true));
        for mut data in own.cloned().into_iter().chain(fenced_data(text)) {
            data.retain(|key| secret_keys.iter().all(|secret| secret != key));
            // With no name of its own, a stat block that has a base only shows that base.
            let name = data.get("name").map(Data::flattened);
            let is_own = bases(&data).next().is_none();
            if let Some(name) = name.or(is_own.then(|| file_name.to_owned())) {
                self.0.entry(slug::name_key(&name)).or_insert(data);
            }
        }
    }
}

/// Faults in these are reported when their own page is parsed.
fn fenced_data(text: &str) -> Vec<Data> {
    let (mut found, mut source) = (Vec::new(), None);
    for event in Parser::new(if text.contains("statblock") { text } else { "" }) {
        match (event, &mut source) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _)
                if info.trim() == "statblock" =>
            {
                source = Some(String::new());
            }
            (Event::Text(line), Some(source)) => source.push_str(&line),
            (_, source) => {
                found.extend(
                    source
                        .take()
                        .and_then(|source| yaml(&source, Span::default(), &Problems::default())),
                );
            }
        }
    }
    found
}

pub fn bases(data: &Data) -> impl Iterator<Item = &Data> {
    BASE_KEYS
        .iter()
        .filter_map(|key| data.get(key))
        .flat_map(Data::items)
}
