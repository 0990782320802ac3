//! Finds the language of each plain folder, which has no `book.toml` to say it.

use std::collections::BTreeMap;

use super::tools::Tools;
use crate::resolve::declare::files::SettingsFiles;
use crate::resolve::declare::language::code;
use crate::resolve::load::names::INDEX_NAMES;
use crate::resolve::load::raw::RawDocument;

/// Each plain folder's language, from its tool's settings or else from its front matter.
pub fn find(
    settings: &SettingsFiles,
    documents: &[RawDocument],
    tools: &Tools,
) -> BTreeMap<String, String> {
    let plain = settings.books.iter().filter(|(_, data)| data.is_none());
    let found = plain.filter_map(|(folder, _)| {
        let pages: Vec<_> = documents.iter().filter(|own| own.book == folder).collect();
        let language = tools
            .language(pages.first()?.name)
            .or_else(|| in_front_matter(&pages))?;
        Some((folder.clone(), language))
    });
    found.collect()
}

/// The language of the folder's own page, or else the one that at least half of its pages name.
fn in_front_matter(pages: &[&RawDocument]) -> Option<String> {
    let is_cover = |page: &RawDocument| matches!(&page.names[..], [name] if INDEX_NAMES.contains(&&*name.to_lowercase()));
    let mut counts = BTreeMap::<&str, usize>::new();
    for page in pages {
        match named(page) {
            Some(language) if is_cover(page) => return code(language),
            Some(language) => *counts.entry(language).or_default() += 1,
            None => {}
        }
    }
    let (language, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    code(language).filter(|_| 2 * count >= pages.len())
}

fn named<'a>(page: &'a RawDocument) -> Option<&'a str> {
    let text = |key| page.data.as_ref()?.get(key)?.text();
    // A creature's `language` may be `Orc`, which has the shape of a code too.
    let has_two_letters = |typed: &&str| typed.split(['-', '_']).next().map(str::len) == Some(2);
    text("lang").or(text("language").filter(has_two_letters))
}
