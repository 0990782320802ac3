//! Stage 1: the project's files and the built-in defaults, as one list.

mod area;
mod bases;
mod file;
pub mod hosts;
pub mod path;
mod project;
mod tools;
mod walk;

use std::path::{Path, PathBuf};

pub use area::{Area, STAMPS};
pub use bases::{Root, book_in, is_outside};
pub use file::{File, Origin, built_in, normalised, read_text};
pub use project::{IMPORT_JOURNAL, Project};
use rayon::prelude::*;
pub use tools::{DOCUSAURUS_SETTINGS, HUGO_SETTINGS, MKDOCS_META, MKDOCS_SETTINGS, is_tool_file};
use walk::Found;
pub use walk::MANIFEST;

use crate::diagnostic::{Fault, FileId, Problems, Span};

#[derive(Debug)]
pub struct Sources {
    pub project: Project,
    /// The project's own files come before the defaults that they override.
    files: Vec<File>,
    /// The project's content comes first.
    roots: Vec<Root>,
    bases: bases::Bases,
}

impl Sources {
    /// Reads everything but hidden files and the folder `out`.
    pub fn load(project: &Project, out: Option<&Path>, problems: &Problems) -> Self {
        let mut found = Vec::new();
        for (area, folder) in project.folders() {
            if folder.exists() {
                found.extend(walk::walk(project, area, &folder, out));
            }
        }
        let (bases, mut roots) = bases::follow(project, out, &mut found);
        let is_own = |file: &&Found| file.area == Area::Content && !is_outside(&file.name);
        let content = found.iter().filter(is_own);
        let names: Vec<_> = content.map(|file| file.name.as_str()).collect();
        let tools = tools::find(project, &names);
        found.extend(
            tools
                .paths
                .into_iter()
                .map(|path| walk::tool_file(project, path)),
        );

        let own = Root {
            prefix: String::new(),
            path: project.content(),
            tool_folders: tools.folders,
        };
        roots.insert(0, own);

        let mut files: Vec<_> = found
            .into_par_iter()
            .enumerate()
            .map(|(index, file)| read(FileId(index as u32), file, problems))
            .collect();
        files.extend(built_in());
        Self {
            project: project.clone(),
            files,
            roots,
            bases,
        }
    }

    /// Adds or replaces content files, in memory alone. The project's other files keep their ids.
    pub fn overlay(&mut self, mut texts: indexmap::IndexMap<String, String>) {
        for file in self
            .files
            .iter_mut()
            .filter(|file| file.area == Area::Content)
        {
            if let Some(text) = texts.swap_remove(&file.name) {
                file.text = text.into();
            }
        }
        let end = self.files.partition_point(|file| !file.is_built_in());
        let file = |(name, text): (String, String)| File {
            area: Area::Content,
            origin: Origin::Disk(name.clone().into()),
            name,
            text: text.into(),
        };
        self.files.splice(end..end, texts.into_iter().map(file));
    }

    pub fn of(&self, area: Area) -> impl Iterator<Item = (FileId, &File)> {
        self.with_refused(area)
            .filter(|(_, file)| !file.is_refused())
    }

    pub fn with_refused(&self, area: Area) -> impl Iterator<Item = (FileId, &File)> {
        (0..)
            .map(FileId)
            .zip(&self.files)
            .filter(move |(_, file)| file.area == area)
    }

    pub fn roots(&self) -> &[Root] {
        &self.roots
    }

    /// The folder of the book that the book in `folder` extends.
    pub fn base_of(&self, folder: &str) -> Option<&Result<String, Fault>> {
        self.bases.get(folder)
    }

    /// Where a content file or folder is.
    pub fn disk_path(&self, name: &str) -> PathBuf {
        let mut paths = self.roots.iter().filter_map(|root| root.path_of(name));
        paths.next().unwrap_or_default()
    }

    pub fn tool_file(&self, path: &Path) -> Option<FileId> {
        let is_at_path = |file: &File| matches!(&file.origin, Origin::Disk(own) if own == path);
        self.of(Area::Tool)
            .find(|(_, file)| is_at_path(file))
            .map(|(id, _)| id)
    }

    /// The project's file of this name, or else the default.
    pub fn find(&self, area: Area, name: &str) -> Option<FileId> {
        self.of(area)
            .find(|(_, file)| file.name == name)
            .map(|(id, _)| id)
    }

    /// The path to show, counted from the project's folder.
    pub fn label(&self, id: FileId) -> String {
        let file = &self[id];
        if file.is_built_in() {
            format!("(built in)/{}/{}", file.area.folder(), file.name)
        } else if is_outside(&file.name) {
            path::relative(&self.project.root, &self.disk_path(&file.name))
        } else if self.project.is_bare || file.area == Area::Tool {
            file.name.clone()
        } else {
            format!("{}/{}", file.area.folder(), file.name)
        }
    }
}

impl std::ops::Index<FileId> for Sources {
    type Output = File;

    fn index(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }
}

/// A file that cannot be read is reported, and stays in the list as refused.
fn read(id: FileId, found: Found, problems: &Problems) -> File {
    let Found { area, name, path } = found;
    let contents = path.and_then(|path| {
        let is_text = area.holds_as_text(&name) && (area != Area::Tool || path.is_file());
        let text = if is_text {
            read_text(&path)?
        } else {
            String::new()
        };
        Ok((text, Origin::Disk(path)))
    });
    let (text, origin) = problems
        .accept(Span::of(id), contents)
        .unwrap_or((String::new(), Origin::Refused));
    File {
        area,
        name,
        text: text.into(),
        origin,
    }
}

/// The moment that `SOURCE_DATE_EPOCH` gives the sources, which lets a build be repeated on a later day.
pub fn date() -> Option<jiff::Timestamp> {
    let seconds = std::env::var("SOURCE_DATE_EPOCH").ok()?;
    jiff::Timestamp::from_second(seconds.trim().parse().ok()?).ok()
}
