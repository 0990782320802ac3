//! Shows the result of an expression in the words of its book.
//!
//! Expressions see titles and choices as the base wrote them, so that one which compares them works in every language.

use std::collections::HashMap;

use crate::model::slug::capitalised;
use crate::model::{BookId, Catalog, PageId, Type};

/// A book's words, by the base's as they are typed and in lower case.
pub struct Glossary(HashMap<String, String>);

impl Glossary {
    pub fn new(catalog: &Catalog, book: BookId) -> Self {
        let words = catalog.glossary(book);
        let lowered: Vec<_> = words
            .iter()
            .map(|(base, own)| (base.to_lowercase(), own.clone()))
            .collect();
        Self(lowered.into_iter().chain(words).collect())
    }

    /// `text` in the book's words, if it is a title, a choice or a list of them. The choices of `page` come first.
    pub fn translate(&self, catalog: &Catalog, page: PageId, text: String) -> String {
        if self.0.is_empty() {
            return text;
        }
        let word = |base: &str| {
            let lowered = base.to_lowercase();
            let mut fields = catalog[page]
                .kind
                .iter()
                .flat_map(|kind| &catalog[*kind].fields);
            let choice = fields.find_map(|field| match &field.of {
                Type::Choice(choices) => field.choice_labels.get(
                    choices
                        .iter()
                        .position(|own| own.to_lowercase() == lowered)?,
                ),
                _ => None,
            });
            let own = choice.or(self.0.get(base)).or(self.0.get(&lowered))?;
            Some(if base.starts_with(char::is_uppercase) {
                capitalised(own)
            } else {
                own.clone()
            })
        };
        let list = || {
            text.split(", ")
                .map(|item| word(item).unwrap_or(item.to_owned()))
                .collect::<Vec<_>>()
                .join(", ")
        };
        word(&text).unwrap_or_else(list)
    }
}
