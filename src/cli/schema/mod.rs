//! `schema`: writes JSON Schemas, with which an editor completes and checks a project's TOML.

mod json_schema;
mod kinds;
mod settings;

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::project::{out_folder, read, write};
use super::terminal::{Outcome, counted, tell};
use crate::model::Kind;
use crate::pipeline::Build;
use crate::resolve::Overrides;
use crate::source::{Project, path};

/// Tells Taplo, which most editors use for TOML, which schema each file has.
const TAPLO: &str = ".taplo.toml";
const TAPLO_HEADER: &str =
    "# Written by `brownbook schema`. Remove this line to keep your own changes.\n";

#[derive(Serialize)]
struct Taplo {
    rule: Vec<Rule>,
}

#[derive(Serialize)]
struct Rule {
    include: BTreeSet<String>,
    schema: Location,
}

#[derive(Serialize)]
struct Location {
    path: String,
}

pub fn schema(dir: &Path) -> Outcome {
    let project = Project::open(dir)?;
    // An author edits the secret fields too.
    let overrides = Overrides {
        secrets: true,
        ..Overrides::default()
    };
    let build = read(&project, None, &overrides)?;
    // In a bare folder, only what is hidden can never be published.
    let (folder, content) = match project.is_bare {
        true => (".schemas", ""),
        false => ("schemas", "content/"),
    };
    let mut rules = Vec::new();
    let mut add = |name: &str, document: String, include| {
        let path = format!("{folder}/{name}.json");
        let written = write(&project.root.join(&path), document.as_bytes());
        rules.push(Rule {
            include,
            schema: Location { path },
        });
        written
    };
    for name in ["site", "book"] {
        let document = settings::file(name).document(&format!("{name}.toml"));
        add(name, document, [format!("{content}**/{name}.toml")].into())?;
    }
    for kind in &build.library.kinds {
        let name = format!("{}/{}", build.library[kind.book].id, kind.id);
        let document = kinds::file(&build.library, kind).document(&kind.title);
        add(&name, document, files_of(kind, &build, content))?;
    }
    let shown = out_folder(None, dir, folder);
    tell(format!(
        "Wrote {} to {}",
        counted(rules.len(), "schema"),
        shown.display()
    ));
    configure_taplo(&project.root.join(TAPLO), rules)
}

/// Patterns for the TOML files that hold a kind's entries, or would hold new ones.
fn files_of(kind: &Kind, build: &Build, content: &str) -> BTreeSet<String> {
    let (library, book) = (&build.library, &build.library[kind.book]);
    let usual = format!("{}{}", book.folder, kind.id);
    let mut patterns = BTreeSet::from([format!("{usual}.toml"), format!("{usual}/**/*.toml")]);
    for span in kind.entries.iter().filter_map(|page| library[*page].span) {
        let name = &build.sources[span.file].name;
        let is_own = library.author_of(name).folder == book.folder;
        let is_usual = name.starts_with(&format!("{usual}/"));
        if is_own && !is_usual && path::extension(name) == "toml" {
            patterns.insert(globset::escape(name));
        }
    }
    patterns
        .iter()
        .map(|pattern| format!("{content}{pattern}"))
        .collect()
}

fn configure_taplo(file: &Path, rule: Vec<Rule>) -> Outcome {
    let rules = toml::to_string(&Taplo { rule }).map_err(|error| error.to_string())?;
    let first_line = TAPLO_HEADER.trim_end().as_bytes();
    if std::fs::read(file).is_ok_and(|text| !text.starts_with(first_line)) {
        tell(format!(
            "{TAPLO} is your own, so add these rules to it:\n\n{rules}"
        ));
        return Ok(());
    }
    write(file, format!("{TAPLO_HEADER}\n{rules}").as_bytes())
}
