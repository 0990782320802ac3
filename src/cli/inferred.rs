//! What `check` says of the kinds that it inferred.

use super::terminal::tell;
use crate::model::{Catalog, Kind};

/// More than these are only counted.
const MAX_KINDS: usize = 30;
const MAX_FIELDS: usize = 24;

pub fn summarise(catalog: &Catalog) {
    let kinds: Vec<_> = catalog
        .kinds
        .iter()
        .filter(|kind| !catalog[kind.book].is_declared)
        .collect();
    if kinds.is_empty() {
        return;
    }
    tell(format!(
        "Found {} of entry:",
        super::terminal::counted(kinds.len(), "kind")
    ));
    for kind in kinds.iter().take(MAX_KINDS) {
        let (count, url) = (entries(kind.entries.len()), &catalog[kind.page].url);
        tell(format!(
            "  \x1b[1m{}\x1b[0m: {count}, listed at /{url}\n    {}",
            kind.id,
            fields(kind)
        ));
    }
    if kinds.len() > MAX_KINDS {
        tell(format!("  and {} more", kinds.len() - MAX_KINDS));
    }
    tell("To correct them, run `brownbook adopt` and edit the book.toml that it writes.");
}

pub fn entries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}

fn fields(kind: &Kind) -> String {
    let fields = kind.fields.iter().take(MAX_FIELDS);
    let mut fields: Vec<_> = fields
        .map(|field| format!("{} ({})", field.name, field.of.name()))
        .collect();
    fields.extend(
        (kind.fields.len() > MAX_FIELDS)
            .then(|| format!("and {} more", kind.fields.len() - MAX_FIELDS)),
    );
    fields.join(", ")
}
