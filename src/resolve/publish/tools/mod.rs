//! The rules of the tool that a folder was written for: what it would not publish, we do not publish.

mod docusaurus;
mod hugo;
mod jekyll;
mod language;
mod mkdocs;
mod obsidian;
mod quartz;
mod rules;
mod settings;
mod zola;

use std::path::PathBuf;

pub use rules::{OptIn, Rules};
use settings::Settings;

use crate::diagnostic::Problems;
use crate::parse::Data;
use crate::resolve::load::raw::RawDocument;
use crate::source::{Area, Root, Sources, path};

struct Tool {
    /// The content that it rules, as an index into the roots. A base's tool has no say over an extension.
    root: usize,
    folder: PathBuf,
    rules: Box<dyn Rules>,
    language: Option<String>,
}

pub struct Tools<'a> {
    roots: &'a [Root],
    tools: Vec<Tool>,
    /// The settings files that were recognised, which are no pages.
    settings: Vec<PathBuf>,
}

/// A file's path as one tool counts it, with that tool's index and rules.
pub struct ToolPath<'a> {
    pub tool: usize,
    pub rules: &'a dyn Rules,
    pub path: String,
}

impl<'a> Tools<'a> {
    pub fn find(sources: &'a Sources, problems: &Problems) -> Self {
        let mut found = Self {
            roots: sources.roots(),
            tools: Vec::new(),
            settings: Vec::new(),
        };
        let roots = sources.roots().iter().enumerate();
        let folders =
            roots.flat_map(|(at, root)| root.tool_folders.iter().map(move |folder| (at, folder)));
        for (root, folder) in folders {
            let mut settings = Settings {
                sources,
                problems,
                folder,
                read: Vec::new(),
                language: None,
            };
            let readers = [
                obsidian::read,
                quartz::read,
                hugo::read,
                zola::read,
                mkdocs::read,
                docusaurus::read,
            ];
            let mut rules: Vec<_> = readers
                .iter()
                .filter_map(|read| read(&mut settings))
                .collect();
            let is_unclaimed = rules.is_empty()
                && found
                    .tools
                    .iter()
                    .all(|tool| tool.root != root || !folder.starts_with(&tool.folder));
            rules.extend(jekyll::read(&mut settings, is_unclaimed));
            let language = language::in_scripts(|name| settings.text(name));
            let language = language.or(settings.language);
            found.settings.extend(settings.read);
            let tools = rules.into_iter().map(|rules| Tool {
                root,
                folder: folder.to_owned(),
                rules,
                language: language.clone(),
            });
            let tools: Vec<_> = tools
                .filter(|tool| !found.is_unrelated(tool, sources))
                .collect();
            found.tools.extend(tools);
        }
        found
    }

    /// A tool above the content that reads none of it builds some other site.
    fn is_unrelated(&self, tool: &Tool, sources: &Sources) -> bool {
        let mut pages = sources.of(Area::Content).filter(|(_, file)| file.is_text());
        !tool.folder.starts_with(&self.roots[tool.root].path)
            && pages.all(|(_, file)| {
                self.path_for(tool, &file.name)
                    .is_none_or(|path| tool.rules.excludes(&path).is_some())
            })
    }

    fn path_for(&self, tool: &Tool, name: &str) -> Option<String> {
        self.roots[tool.root]
            .path_of(name)?
            .strip_prefix(&tool.folder)
            .ok()
            .map(path::from_disk)
    }

    /// One for each tool whose folder holds the content file `name`.
    pub fn paths_of(&self, name: &str) -> Vec<ToolPath<'_>> {
        let paths = self.tools.iter().enumerate().filter_map(|(index, tool)| {
            Some(ToolPath {
                tool: index,
                rules: &*tool.rules,
                path: self.path_for(tool, name)?,
            })
        });
        paths.collect()
    }

    /// Why a content file is never read, if it is not.
    pub fn excludes(&self, name: &str) -> Option<&'static str> {
        let mut paths = self.roots.iter().filter_map(|root| root.path_of(name));
        if !self.settings.is_empty() && paths.any(|path| self.settings.contains(&path)) {
            return Some("another tool's settings");
        }
        self.paths_of(name)
            .iter()
            .find_map(|tool| tool.rules.excludes(&tool.path))
    }

    /// The language that the nearest tool gives the content file `name`.
    pub fn language(&self, name: &str) -> Option<String> {
        let mut nearest_first = self.paths_of(name).into_iter().rev();
        nearest_first.find_map(|path| self.tools[path.tool].language.clone())
    }

    /// Gives a page what its tools' settings say of it: its dialect, its place and its old addresses.
    pub fn describe(&self, document: &mut RawDocument) {
        document.dialect.is_mdx = path::extension(document.name) == "mdx";
        for ToolPath { rules, path, .. } in self.paths_of(document.name) {
            rules.adjust(&mut document.dialect);
            document.site = rules.settings().cloned().or(document.site.take());
            // If the book starts above the tool's root, the folders between are no part of a URL.
            let depth = rules.root().matches('/').count();
            if path.starts_with(rules.root()) && document.names.len() == path.split('/').count() {
                document.names.drain(..depth);
            }
            for address in rules.former_addresses(&path) {
                document
                    .data
                    .iter_mut()
                    .for_each(|data| data.append("redirect_from", address.clone()));
            }
        }
    }

    /// The title that a tool gives to the whole of the content.
    pub fn site_title(&self) -> Option<&Data> {
        let whole = self
            .tools
            .iter()
            .filter(|tool| tool.root == 0 && self.roots[0].path.starts_with(&tool.folder));
        let mut settings = whole.filter_map(|tool| tool.rules.settings());
        let title =
            settings.find_map(|settings| settings.get("site_name").or(settings.get("title")));
        title.filter(|title| title.text().is_some())
    }
}
