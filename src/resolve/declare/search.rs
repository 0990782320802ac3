//! Reads `[search]`.

use crate::diagnostic::Code;
use crate::engine::words::key;
use crate::parse::{Data, Keys};

/// Each member of a set is related to every other, so the cost is the square of this.
const MAX_SYNONYMS: usize = 32;

pub fn read_synonyms(keys: &mut Keys) -> Vec<Vec<String>> {
    let Some(mut search) = keys.table("search") else {
        return Vec::new();
    };
    let read = |set: &Data| {
        // A number may be one name for a thing, as 20 is for a critical hit.
        let word = |item: &Data| {
            let word = item
                .text()
                .map(str::to_owned)
                .or(item.integer().map(|number| number.to_string()));
            word.filter(|word| !key(word).is_empty())
        };
        let words: Option<Vec<_>> = set.items().iter().map(word).collect();
        let fault = match words {
            Some(words) if (2..=MAX_SYNONYMS).contains(&words.len()) => return Ok(words),
            _ => format!(
                "each set of `synonyms` must be a list of 2 to {MAX_SYNONYMS} words or phrases"
            ),
        };
        let hint = r#"write `synonyms = [["flee", "retreat"], ["hp", "health"]]`"#;
        Err(Code::Setting.with_message(fault).hint(hint))
    };
    let sets = search.get("synonyms").map(Data::items).unwrap_or_default();
    sets.iter()
        .filter_map(|set| search.problems.accept(set.span, read(set)))
        .collect()
}
