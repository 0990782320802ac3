//! Tells a translator what is missing, and records what is done: `check` and `stamp`.

use std::path::Path;

use serde::Serialize;

use super::project::{read, write};
use super::terminal::{Outcome, counted, report, say, say_json, tell};
use crate::diagnostic::Diagnostic;
use crate::pipeline::Build;
use crate::resolve::{Coverage, Overrides, Unit};
use crate::source::{Project, STAMPS};

const MAX_NAMED: usize = 8;

#[derive(Serialize)]
struct Line<'a> {
    language: &'a str,
    /// Where the base has it.
    file: String,
    line: usize,
    name: &'a str,
    missing: &'a [String],
}

fn lacking(coverage: &Coverage) -> impl Iterator<Item = &Unit> {
    coverage
        .units
        .iter()
        .filter(|unit| !unit.missing.is_empty())
}

/// Such as `spells/sleep (title, text)`.
fn described(name: &str, missing: &[String]) -> String {
    match missing.join(", ").as_str() {
        "" => name.to_owned(),
        parts => format!("{name} ({parts})"),
    }
}

/// A few lines for each translation. With `names_missing`, they name the first things that it lacks.
pub fn summarise(build: &Build, names_missing: bool) {
    for coverage in &build.translations {
        let share = |is_page: bool, noun: &str| {
            let units = || coverage.units.iter().filter(|unit| unit.is_page == is_page);
            let done = units().filter(|unit| unit.missing.is_empty()).count();
            format!("{done} of {}", counted(units().count(), noun))
        };
        let count = |is_counted: fn(&Unit) -> bool| {
            coverage
                .units
                .iter()
                .filter(|unit| is_counted(unit))
                .count()
        };
        tell(format!(
            "“{}” ({}): {} and {} translated, {} stale",
            build.library.author_of(&coverage.folder).title,
            coverage.language,
            share(true, "page"),
            share(false, "label"),
            count(Unit::is_stale),
        ));
        if names_missing {
            for unit in lacking(coverage).take(MAX_NAMED) {
                tell(format!(
                    "  missing: {}",
                    described(&unit.name, &unit.missing)
                ));
            }
            let more = lacking(coverage).skip(MAX_NAMED).count();
            if more > 0 {
                tell(format!(
                    "  and {more} more. List them with: brownbook check --untranslated"
                ));
            }
        }
        let unstamped = count(Unit::is_unstamped);
        if unstamped > 0 {
            tell(format!(
                "  {unstamped} not stamped. To learn when their base changes, run: brownbook stamp"
            ));
        }
    }
}

pub fn list(build: &Build, as_json: bool) {
    let mut lines = Vec::new();
    for coverage in &build.translations {
        lines.extend(lacking(coverage).map(|unit| {
            let text = build.sources[unit.span.file].text.bytes();
            let before = text.take(unit.span.range().start);
            Line {
                language: &coverage.language,
                file: build.sources.label(unit.span.file),
                line: before.filter(|byte| *byte == b'\n').count() + 1,
                name: &unit.name,
                missing: if unit.is_page { &unit.missing } else { &[] },
            }
        }));
    }
    if as_json {
        return say_json(&lines);
    }
    for Line {
        language,
        file,
        line,
        name,
        missing,
    } in lines
    {
        say(format!(
            "{file}:{line}: {language}: {}",
            described(name, missing)
        ));
    }
}

pub fn stamp(dir: &Path, accepts_stale: bool) -> Outcome {
    let build = read(&Project::open(dir)?, None, &Overrides::default())?;
    // A file that cannot be read would lose its stamp.
    if build.diagnostics().iter().any(Diagnostic::is_error) {
        return report(&build.diagnostics());
    }
    if build.translations.is_empty() {
        return Err(
            "there is no translation here; one `extends` a book, and has another `language`"
                .to_owned(),
        );
    }
    for coverage in &build.translations {
        let name = format!("{}{STAMPS}", coverage.folder);
        write(
            &build.sources.disk_path(&name),
            coverage.stamps(accepts_stale).as_bytes(),
        )?;
        tell(format!("Wrote {name}"));
        for unit in coverage
            .units
            .iter()
            .filter(|unit| unit.stays_stale() && !accepts_stale)
        {
            tell(format!(
                "  still stale: {}. Edit it, or accept it with --all",
                unit.name
            ));
        }
    }
    Ok(())
}
