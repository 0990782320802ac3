//! What the commands share: opening a project, choosing its books and writing a file.

use std::io::Write;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::arguments::{Look, Print};
use super::terminal::{Outcome, report, unknown};
use crate::diagnostic::{Diagnostic, Problems};
use crate::model::{BookId, Catalog};
use crate::output;
use crate::pipeline::Build;
use crate::resolve::Overrides;
use crate::source::{self, Area, Project, Sources};

/// The book that `--book` names, or all of them.
pub fn books(catalog: &Catalog, id: Option<&str>) -> Result<Vec<BookId>, String> {
    let is_named = |own: &str| id.is_none_or(|id| own == crate::model::slug::slug(id));
    let found: Vec<_> = catalog
        .shelved()
        .filter(|(_, book)| is_named(&book.id))
        .map(|(id, _)| id)
        .collect();
    match id.filter(|_| found.is_empty()) {
        Some(id) => Err(unknown(
            "book",
            id,
            catalog.shelved().map(|(_, book)| book.id.as_str()),
        )),
        None => Ok(found),
    }
}

pub fn books_to_print(library: &Catalog, arguments: &Print) -> Result<Vec<BookId>, String> {
    let mut books = books(library, arguments.book.as_deref())?;
    books.retain(|book| !arguments.changes || library[*book].lineage.changes.is_some());
    if books.is_empty() {
        return Err(
            "`--changes` is for a book that `extends` another in the same language".to_owned(),
        );
    }
    Ok(books)
}

/// Replaces a file only with a whole one.
pub fn write(path: &Path, bytes: &[u8]) -> Outcome {
    let replace = || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        // A plain file has the usual permissions, which a temporary one lacks.
        let mut staged =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        staged.write_all(bytes)?;
        staged.as_file().sync_all()?;
        staged.persist(path).map(drop).map_err(std::io::Error::from)
    };
    replace().map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Refuses a folder with nothing to publish, which is most likely the wrong one.
pub fn read(project: &Project, out: Option<&Path>, overrides: &Overrides) -> Result<Build, String> {
    let build = Build::read(project, out, overrides);
    let has_text = build
        .sources
        .of(Area::Content)
        .any(|(_, file)| file.is_text());
    if !has_text && build.diagnostics().is_empty() {
        return Err(format!(
            "{} holds no Markdown or TOML; `brownbook new` starts a game",
            project.root.display()
        ));
    }
    Ok(build)
}

/// Gives a project that has no errors, and the folder to print it to.
pub fn read_to_print(arguments: &Print) -> Result<(Build, PathBuf), String> {
    let project = Project::open(&arguments.folder.dir)?;
    let shown = out_folder(arguments.out.as_deref(), &arguments.folder.dir, "print");
    let out = output::real_path(&shown)?;
    if arguments.secrets {
        output::editions::check_for_secrets(&out)?;
    }
    // A booklet may stand beside the sources, but everything in `theme/static/` is published.
    if !project.is_bare && !project.root.starts_with(&out) {
        output::checked(&shown, &project)?;
    }
    let look = Look {
        base_url: None,
        skin: arguments.skin.clone(),
        secrets: arguments.secrets,
    };
    let build = read(&project, None, &overrides(&look, &project)?)?;
    if build.diagnostics().iter().any(Diagnostic::is_error) {
        report(&build.diagnostics())?;
    }
    Ok((build, shown))
}

/// Reads the project with `texts` in place of its files of those names.
pub fn read_with(project: &Project, texts: IndexMap<String, String>, secrets: bool) -> Build {
    let problems = Problems::default();
    let mut sources = Sources::load(project, None, &problems);
    sources.overlay(texts);
    Build::of(
        sources,
        &Overrides {
            secrets,
            ..Overrides::default()
        },
        problems,
    )
}

pub fn out_folder(out: Option<&Path>, dir: &Path, default: &str) -> PathBuf {
    out.map_or_else(
        || dir.strip_prefix(".").unwrap_or(dir).join(default),
        Path::to_owned,
    )
}

pub fn overrides(look: &Look, project: &Project) -> Result<Overrides, String> {
    let built_in = source::built_in();
    let skins = || built_in.iter().filter_map(source::File::skin);
    let is_own = |name: &str| {
        !project.is_bare
            && project
                .root
                .join("theme/skins")
                .join(name)
                .join("skin.toml")
                .exists()
    };
    match look
        .skin
        .as_deref()
        .filter(|name| !is_own(name) && skins().all(|skin| skin != *name))
    {
        Some(name) => Err(unknown("skin", name, skins())),
        None => Ok(Overrides {
            base_url: look.base_url.clone(),
            skin: look.skin.clone(),
            secrets: look.secrets,
        }),
    }
}
