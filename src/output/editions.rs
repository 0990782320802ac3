//! Keeps the GM's edition out of the folders that players get.

use std::path::Path;

use walkdir::WalkDir;

use crate::model::RESERVED;
use crate::render::{Format, SECRETS_MARK};

/// How deep inside a site another is looked for. Reading all of a large site would slow every build.
const MAX_DEPTH: usize = 2;

fn is_gm_site(folder: &Path) -> bool {
    folder.join(SECRETS_MARK).exists()
}

fn is_players_site(folder: &Path) -> bool {
    folder.join(RESERVED).exists() && !is_gm_site(folder)
}

/// Refuses to put secrets in or under a players' site.
pub fn check_for_secrets(out: &Path) -> Result<(), String> {
    match out.ancestors().find(|folder| is_players_site(folder)) {
        Some(site) => Err(format!(
            "{} holds the players' edition, so it cannot take secrets; choose another `--out`",
            site.display()
        )),
        None => Ok(()),
    }
}

/// Refuses to build the players' site in a folder that has secrets.
pub fn check_for_players(out: &Path) -> Result<(), String> {
    let is_secret = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_named = |format: Format| name.ends_with(&format!("-secrets.{}", format.extension()));
        let is_booklet = entry.depth() == 1 && Format::ALL.into_iter().any(is_named);
        (is_booklet && !is_listed(out, &name))
            || (entry.file_type().is_dir() && is_gm_site(entry.path()))
    };
    match WalkDir::new(out)
        .max_depth(MAX_DEPTH)
        .into_iter()
        .flatten()
        .find(is_secret)
    {
        Some(found) => Err(format!(
            "{} is the GM's edition, so the players' cannot go to {}; move it, or choose another `--out`",
            found.path().display(),
            out.display()
        )),
        None => Ok(()),
    }
}

/// Whether a build copied this file from the sources.
fn is_listed(out: &Path, name: &str) -> bool {
    super::manifest::read(out).is_some_and(|listed| listed.contains(name))
}
