//! Finds the folder that each book `extends`, and reads those that are no books of the site.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::area::Area;
use super::file::read_text;
use super::project::Project;
use super::walk::{self, Found};
use super::{path, tools};
use crate::diagnostic::{Code, Fault};
use crate::model::slug::slug;

const SETTINGS: &str = "book.toml";

/// A folder that content is read from: the project's own, or a base that is published only through its extensions.
#[derive(Debug)]
pub struct Root {
    /// What the names of its files start with. A base's starts with a dot, as no name in the project can.
    pub prefix: String,
    pub path: PathBuf,
    /// The folders that hold another tool's settings for it, outermost first.
    pub tool_folders: Vec<PathBuf>,
}

impl Root {
    /// Where a content file is, if it is read from this folder.
    pub fn path_of(&self, name: &str) -> Option<PathBuf> {
        let inside = name.strip_prefix(&self.prefix)?;
        (!is_outside(inside)).then(|| self.path.join(inside))
    }
}

/// For the folder of each book that extends another, that other's folder.
pub type Bases = BTreeMap<String, Result<String, Fault>>;

/// Whether a content file or a book's folder belongs to a base that is no book of the site.
pub fn is_outside(name: &str) -> bool {
    name.starts_with(".base-")
}

/// Follows every `extends`, and adds the files of the bases outside the site to `found`.
pub fn follow(project: &Project, out: Option<&Path>, found: &mut Vec<Found>) -> (Bases, Vec<Root>) {
    let is_settings = |file: &&Found| {
        let (folder, name) = path::split(&file.name);
        file.area == Area::Content && name == SETTINGS && !folder.contains('/')
    };
    let mut pending: Vec<_> = (found.iter().filter(is_settings))
        .map(|file| path::split(&file.name).0)
        .map(|folder| (folder.to_owned(), project.content().join(folder)))
        .collect();
    let (mut bases, mut roots) = (Bases::new(), Vec::<Root>::new());
    while let Some((book, folder)) = pending.pop() {
        let Some(typed) = extends_in(&folder) else {
            continue;
        };
        let base = locate(&folder, &typed, book.is_empty()).map(|base| {
            if let Some(name) = name_in_site(project, &base) {
                return name;
            }
            if let Some(root) = roots.iter().find(|root| root.path == base) {
                return root.prefix.trim_end_matches('/').to_owned();
            }
            let name = format!(".base-{}", roots.len() + 1);
            if !is_in_other_book(project, &base, &book) {
                found.retain(|file| !is_moved(file, project, &base));
            }
            roots.push(read(project, &name, &base, out, found));
            pending.push((name.clone(), base));
            name
        });
        bases.insert(book, base);
    }
    (bases, roots)
}

/// A mistake in these settings is reported later, when they are read as a whole.
fn extends_in(folder: &Path) -> Option<String> {
    let text = read_text(&folder.join(SETTINGS)).ok()?;
    if !text.to_ascii_lowercase().contains("extends") {
        return None;
    }
    let settings = toml::de::DeTable::parse(&text).ok()?.into_inner();
    let mut keys = settings.iter();
    let (_, value) = keys.find(|(key, _)| key.get_ref().eq_ignore_ascii_case("extends"))?;
    Some(value.get_ref().as_str()?.trim().replace('\\', "/"))
}

/// A bare name is a folder beside the book's or inside it. The top book of a site looks inside first.
fn locate(book: &Path, typed: &str, is_top: bool) -> Result<PathBuf, Fault> {
    let mut places = vec![book.to_owned()];
    if !typed.contains('/') && !typed.starts_with('.') {
        places.insert(usize::from(is_top), book.join(".."));
    }
    let (folder, name) = path::split(typed.trim_end_matches('/'));
    let folder = if typed.starts_with('/') {
        &format!("{folder}/")
    } else {
        folder
    };
    let mut near = Vec::new();
    for place in places.into_iter().filter(|_| !typed.is_empty()) {
        let names = folders_in(&place.join(folder));
        let by_id = names.iter().find(|own| slug(own) == slug(name));
        let by_id = by_id.map(|own| place.join(folder).join(own));
        let mut spellings = [place.join(typed)].into_iter().chain(by_id);
        if let Some(base) = spellings.find(|base| base.is_dir()) {
            return book_in(&base, typed);
        }
        near.extend(names);
    }
    near.retain(|own| !book.ends_with(own));
    let fault = Code::MissingBase.with_message(format!("there is no book or folder `{typed}`"));
    Err(fault.suggest(name, near.iter().map(String::as_str)))
}

/// The real folder of the book at `folder`, which may be a project that has one.
pub fn book_in(folder: &Path, typed: &str) -> Result<PathBuf, Fault> {
    let project = Project::locate(folder).map_err(|why| Code::MissingBase.with_message(why))?;
    let is_book = |folder: &Path| folder.join(SETTINGS).is_file();
    let content = if is_book(&project.root) {
        project.root
    } else {
        project.content()
    };
    let mut books = folders_in(&content);
    books.retain(|name| is_book(&content.join(name)) && extends_in(&content.join(name)).is_none());
    match books.first() {
        Some(first) if !is_book(&content) => {
            let example = path::relative(folder, &content.join(first));
            let example = format!("{}/{example}", typed.trim_end_matches('/'));
            let fault = Code::MissingBase.with_message(format!("`{typed}` is a shelf of books"));
            Err(fault.hint(format!("name one of them, as in `{example}`")))
        }
        _ => Ok(content.canonicalize().unwrap_or(content)),
    }
}

fn folders_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .filter(|name| !name.starts_with('.'))
        .collect();
    names.sort_unstable();
    names
}

/// The path of a folder inside the project's content, if it is there.
fn inside_content(project: &Project, folder: &Path) -> Option<String> {
    let content = project.content().canonicalize().ok()?;
    Some(path::from_disk(folder.strip_prefix(content).ok()?))
}

/// The folder under which the site has this book, if it does. A book at the top takes in its plain subfolders.
fn name_in_site(project: &Project, base: &Path) -> Option<String> {
    let name = inside_content(project, base)?;
    let is_book = base.join(SETTINGS).is_file() || !project.content().join(SETTINGS).is_file();
    let is_read = !name.contains('/') && !name.starts_with('.');
    (name.is_empty() || (is_book && is_read)).then_some(name)
}

/// Whether `base` is a part of some declared book of the site other than `book`.
fn is_in_other_book(project: &Project, base: &Path, book: &str) -> bool {
    inside_content(project, base).is_some_and(|name| {
        let top = name.split('/').next().unwrap_or_default();
        top != book && top != name && project.content().join(top).join(SETTINGS).is_file()
    })
}

/// A base may be kept inside the project, and is then read only as a base.
fn is_moved(file: &Found, project: &Project, base: &Path) -> bool {
    let inside = |folder| file.name.starts_with(&format!("{folder}/"));
    file.area == Area::Content && inside_content(project, base).is_some_and(inside)
}

/// Adds the files of a base under the folder `name`, with the settings of the tools that it was written for.
fn read(
    project: &Project,
    name: &str,
    base: &Path,
    out: Option<&Path>,
    found: &mut Vec<Found>,
) -> Root {
    let content = base.ancestors().take(2).find(|it| it.ends_with("content"));
    let own = Project {
        root: content.and_then(Path::parent).unwrap_or(base).to_owned(),
        is_bare: content.is_none(),
    };
    let mut files = walk::walk(&own, Area::Content, base, out);
    // The base's own site may have other books, and the extension itself may stand inside the base.
    let books = files
        .iter()
        .filter_map(|file| file.name.strip_suffix("/book.toml"));
    let mut others: Vec<_> = books.map(|folder| format!("{folder}/")).collect();
    let extension = project.root.strip_prefix(base).ok().map(path::from_disk);
    others.extend(extension.map(|folder| folder + "/"));
    files.retain(|file| {
        let is_for_site = file.name == "site.toml" || super::hosts::is_for_host(&file.name);
        !is_for_site && !others.iter().any(|other| file.name.starts_with(other))
    });

    let within = path::relative(&own.content(), base);
    let names: Vec<_> = (files.iter())
        .filter_map(|file| path::join(&within, &file.name))
        .collect();
    let tools = tools::find(&own, &names.iter().map(String::as_str).collect::<Vec<_>>());
    found.extend(files.into_iter().map(|file| Found {
        name: format!("{name}/{}", file.name),
        ..file
    }));
    found.extend(tools.paths.into_iter().map(|file| Found {
        name: path::relative(&project.root, &file),
        ..walk::tool_file(&own, file)
    }));
    Root {
        prefix: format!("{name}/"),
        path: base.to_owned(),
        tool_folders: tools.folders,
    }
}
