//! `adopt`: writes down what was inferred of a plain folder, as its `book.toml`.

mod settings;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use indexmap::IndexMap;

use super::project::{read, read_with};
use super::terminal::{Outcome, counted, report, tell};
use crate::diagnostic::{Code, SeverityPolicy};
use crate::model::{BookId, Catalog, PageId};
use crate::pipeline::Build;
use crate::resolve::Overrides;
use crate::source::Project;
use settings::Settings;

pub fn adopt(dir: &Path) -> Outcome {
    let project = Project::open(dir)?;
    let players = read(&project, None, &Overrides::default())?;
    let gm = read_with(&project, IndexMap::new(), true);
    let plain: Vec<_> = gm
        .library
        .shelved()
        .filter(|(_, book)| !book.is_declared)
        .collect();
    if plain.is_empty() {
        return Err(format!("{} has a book.toml already", dir.display()));
    }
    let mut errors = gm.diagnostics();
    errors.retain(|found| found.is_error());
    report(&errors)?;
    for (id, book) in plain {
        let name = format!("{}book.toml", book.folder);
        let mut settings = Settings::new(&gm.library, &players.library, id);
        let trial = |settings: &Settings| {
            read_with(
                &project,
                IndexMap::from([(name.clone(), settings.to_string())]),
                true,
            )
        };
        let inferred = entries(&gm.library, &book.folder);
        for (kind, name) in entries(&trial(&settings).library, &book.folder).difference(&inferred) {
            settings
                .except
                .entry(kind.clone())
                .or_default()
                .push(name.clone());
        }
        let adopted = trial(&settings);
        settings.warnings = forgivable_errors(&adopted);
        let path = project.content().join(&name);
        let written = std::fs::File::create_new(&path)
            .and_then(|mut file| file.write_all(settings.to_string().as_bytes()));
        let shown = dir.join(path.strip_prefix(&project.root).unwrap_or(&path));
        written.map_err(|error| format!("cannot write {}: {error}", shown.display()))?;
        for (kind, name) in inferred.difference(&entries(&adopted.library, &book.folder)) {
            tell(format!(
                "\x1b[1;33mwarning\x1b[0m: “{name}” is no longer an entry of `{kind}`; see that kind's `from`"
            ));
        }
        let kinds = counted(gm.library.kinds_of(id).count(), "kind");
        tell(format!("Wrote {}, with {kinds}", shown.display()));
    }
    Ok(())
}

/// Each entry of the book in `folder`, as its kind and what `except` would call it.
fn entries(catalog: &Catalog, folder: &str) -> BTreeSet<(String, String)> {
    let name = |page: PageId| match catalog[page].chapter {
        Some(_) => catalog[page].title.clone(),
        None => format!("{}.md", &catalog[page].path[folder.len()..]),
    };
    let book: BookId = catalog.book_of(folder);
    let kinds = catalog.kinds_of(book).map(|(_, kind)| kind);
    kinds
        .flat_map(|kind| {
            kind.entries
                .iter()
                .map(|page| (kind.id.clone(), name(*page)))
        })
        .collect()
}

/// The problems that were warnings in the plain folder, and would now stop its build. Each has its count.
fn forgivable_errors(build: &Build) -> BTreeMap<&'static str, usize> {
    let is_forgivable = |name| {
        Code::ALL
            .iter()
            .any(|code| code.name() == name && code.policy() == SeverityPolicy::Content)
    };
    let mut counts = BTreeMap::new();
    for found in build
        .diagnostics()
        .iter()
        .filter(|found| found.is_error() && is_forgivable(found.code))
    {
        *counts.entry(found.code).or_default() += 1;
    }
    counts
}
