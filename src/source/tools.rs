//! Finds the settings of the other tools that a folder may have been written for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::path;
use super::project::Project;

pub const HUGO_SETTINGS: [&str; 12] = [
    "hugo.toml",
    "hugo.yaml",
    "hugo.yml",
    "hugo.json",
    "config.toml",
    "config.yaml",
    "config.yml",
    "config.json",
    "config/_default/hugo.toml",
    "config/_default/hugo.yaml",
    "config/_default/config.toml",
    "config/_default/config.yaml",
];
pub const DOCUSAURUS_SETTINGS: [&str; 3] = [
    "docusaurus.config.js",
    "docusaurus.config.mjs",
    "docusaurus.config.ts",
];
pub const MKDOCS_SETTINGS: [&str; 2] = ["mkdocs.yml", "mkdocs.yaml"];
/// Front matter that Material for MkDocs gives to every page under this file's folder.
pub const MKDOCS_META: &str = ".meta.yml";
const OTHER_SETTINGS: [&str; 13] = [
    "_config.yml",
    "_config.yaml",
    "_config.toml",
    "_posts",
    "_drafts",
    "_layouts",
    ".obsidian",
    ".obsidian/app.json",
    ".obsidian/publish.json",
    "quartz.config.ts",
    "quartz.config.yaml",
    "quartz.config.default.yaml",
    "zola.toml",
];

fn names() -> impl Iterator<Item = &'static str> {
    HUGO_SETTINGS
        .into_iter()
        .chain(DOCUSAURUS_SETTINGS)
        .chain(MKDOCS_SETTINGS)
        .chain(OTHER_SETTINGS)
}

/// Whether `path` may hold the settings of another tool.
pub fn is_tool_file(path: &Path) -> bool {
    path.ends_with(MKDOCS_META) || names().any(|name| path.ends_with(name))
}

/// The settings of other tools in and around a project.
#[derive(Default)]
pub struct ToolFiles {
    /// The folders that hold settings, outermost first.
    pub folders: Vec<PathBuf>,
    /// Some of these are folders, such as `.obsidian`.
    pub paths: Vec<PathBuf>,
}

/// Looks in each book, and above the project too, because people point at a site's `docs/`.
/// `content` has the name of each content file.
pub fn find(project: &Project, content: &[&str]) -> ToolFiles {
    let books: BTreeSet<_> = content
        .iter()
        .filter_map(|name| Some(name.split_once('/')?.0))
        .collect();
    let mut folders = BTreeSet::from([project.content()]);
    folders.extend(books.into_iter().map(|book| project.content().join(book)));
    folders.extend(project.root.ancestors().take(2).map(PathBuf::from));

    let mut found = ToolFiles::default();
    for folder in folders {
        if names().any(|name| folder.join(name).exists()) {
            let paths = names().chain([".gitignore"]).map(|name| folder.join(name));
            found.paths.extend(paths.filter(|path| path.exists()));
            found.folders.push(folder);
        }
    }
    let is_mkdocs = |path: &PathBuf| MKDOCS_SETTINGS.iter().any(|name| path.ends_with(name));
    if found.paths.iter().any(is_mkdocs) {
        found.paths.extend(meta_files(project, content));
    }
    found
}

fn meta_files(project: &Project, content: &[&str]) -> Vec<PathBuf> {
    let folders: BTreeSet<_> = content
        .iter()
        .flat_map(|name| path::folders_above(name))
        .collect();
    let paths = folders
        .into_iter()
        .map(|folder| project.content().join(folder).join(MKDOCS_META));
    paths.filter(|path| path.exists()).collect()
}
