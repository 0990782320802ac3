//! `theme`, which copies built-in files into a project, and what `new` shares with it.

use std::path::Path;

use super::project::write;
use super::terminal::{Outcome, say, unknown};
use crate::render::{overridable, override_points};
use crate::source::{self, File, Project};

pub fn refuse_unless_empty(dir: &Path) -> Outcome {
    let is_visible =
        |entry: std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    if dir
        .read_dir()
        .is_ok_and(|entries| entries.flatten().any(is_visible))
    {
        return Err(format!(
            "{} is not empty; name a new folder, or run `brownbook build` on this one",
            dir.display()
        ));
    }
    Ok(())
}

/// A repository may be public, and two of these folders hold the secrets.
pub fn ignore_outputs(dir: &Path) -> Outcome {
    let ignored = dir.join(".gitignore");
    if ignored.exists() {
        return Ok(());
    }
    write(&ignored, b"/public\n/public-secrets\n/print\n")
}

pub fn list(dir: &Path) -> Outcome {
    for file in overridable() {
        let state = if dir.join(project_path(&file)).exists() {
            " (in this project)"
        } else {
            ""
        };
        say(format!("{}{state}", project_path(&file)));
        if let Some((what, names)) = override_points(&file) {
            say(format!("    {what}: {}", names.join(", ")));
        }
    }
    Ok(())
}

pub fn eject(name: &str, dir: &Path) -> Outcome {
    if Project::open(dir)?.is_bare {
        return Err(format!(
            "{} has no `content/`; move the pages into one, so that overrides can stand beside it",
            dir.display()
        ));
    }
    let files = overridable();
    let ends_in_name = |path: &str| format!("/{path}").ends_with(&format!("/{name}"));
    let exact = files
        .iter()
        .filter(|file| file.name == name || project_path(file) == name)
        .collect::<Vec<_>>();
    let loose = || {
        files
            .iter()
            .filter(|file| {
                ends_in_name(&project_path(file))
                    || ends_in_name(source::path::without_extension(&project_path(file)))
            })
            .collect()
    };
    match &(if exact.is_empty() { loose() } else { exact })[..] {
        [] => Err(unknown(
            "default",
            name,
            files.iter().map(|file| file.name.as_str()),
        )),
        [file] if dir.join(project_path(file)).exists() => Err(format!(
            "{} exists; remove it to copy the default again",
            project_path(file)
        )),
        [file] => copy(file, &dir.join(project_path(file))).map(|()| say(project_path(file))),
        several => Err(format!(
            "`{name}` could be {}",
            several
                .iter()
                .map(|file| project_path(file))
                .collect::<Vec<_>>()
                .join(" or ")
        )),
    }
}

fn project_path(file: &File) -> String {
    format!("{}/{}", file.area.folder(), file.name)
}

pub fn copy(file: &File, to: &Path) -> Outcome {
    write(to, &file.bytes().map_err(|fault| fault.to_string())?)
}
