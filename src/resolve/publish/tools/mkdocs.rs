//! MkDocs: `docs_dir`, `exclude_docs`, `draft_docs`, the `exclude` plugin and `.meta.yml`.

use std::collections::HashMap;
use std::sync::Arc;

use globset::GlobSet;
use ignore::gitignore::Gitignore;
use regex::Regex;

use super::rules::Rules;
use super::settings::{Settings, texts};
use crate::parse::{Data, Dialect, KeyValue, Shape};
use crate::source::{Area, MKDOCS_META, MKDOCS_SETTINGS, Origin, path};

struct MkDocs {
    docs: String,
    excluded: Gitignore,
    drafts: Gitignore,
    plugin_globs: GlobSet,
    plugin_regexes: Vec<Regex>,
    /// Each `.meta.yml`, by its folder.
    meta: HashMap<String, Data>,
    /// The old addresses of each file, from the `redirects` plugin.
    moved: HashMap<String, Vec<Data>>,
    config: Arc<Data>,
}

pub fn read(settings: &mut Settings) -> Option<Box<dyn Rules>> {
    let config = settings.data(&MKDOCS_SETTINGS)?;
    let meta = read_meta(settings);
    let rules = |key, defaults: &str| {
        let lines: Vec<_> = [defaults]
            .into_iter()
            .chain(texts(config.get(key)).map(|(text, _)| text))
            .collect();
        settings.ignore_rules(&lines.join("\n"), config.get(key).unwrap_or(&config).span)
    };
    let plugins = config.get("plugins").map(Data::items).unwrap_or_default();
    let plugin = |key| {
        plugins
            .iter()
            .find_map(|plugin| plugin.get("exclude")?.get(key))
    };
    Some(Box::new(MkDocs {
        docs: settings.source_folder(config.get("docs_dir"), "docs"),
        excluded: rules("exclude_docs", "/templates/"),
        drafts: rules("draft_docs", ""),
        plugin_globs: settings.globs(texts(plugin("glob")), false),
        plugin_regexes: settings.regexes(plugin("regex"), "^"),
        meta,
        moved: read_redirects(plugins),
        config: Arc::new(config.clone()),
    }))
}

fn read_redirects(plugins: &[Data]) -> HashMap<String, Vec<Data>> {
    let maps = plugins
        .iter()
        .filter_map(|plugin| plugin.dotted("redirects.redirect_maps"));
    let mut moved: HashMap<_, Vec<_>> = HashMap::new();
    for old in maps.flat_map(Data::entries) {
        let address = path::without_extension(&old.typed);
        let address = format!("/{}/", address.strip_suffix("/index").unwrap_or(address));
        let new = old.data.flattened();
        let new = new.split('#').next().unwrap_or_default().to_owned();
        moved.entry(new).or_default().push(Data {
            span: old.span,
            shape: Shape::Text(address),
        });
    }
    moved
}

fn read_meta(settings: &mut Settings) -> HashMap<String, Data> {
    let mut by_folder = HashMap::new();
    let sources = settings.sources;
    for (_, file) in sources.of(Area::Tool) {
        if let Origin::Disk(on_disk) = &file.origin
            && on_disk.ends_with(MKDOCS_META)
            && let Ok(inside) = on_disk.strip_prefix(settings.folder)
            && let name = path::from_disk(inside)
            && let Some(data) = settings.data(&[&name])
        {
            by_folder.insert(path::split(&name).0.to_owned(), data);
        }
    }
    by_folder
}

impl Rules for MkDocs {
    fn excludes(&self, path: &str) -> Option<&'static str> {
        let Some(path) = path.strip_prefix(&self.docs) else {
            return Some("outside MkDocs' `docs_dir`");
        };
        let is_listed =
            |rules: &Gitignore| rules.matched_path_or_any_parents(path, false).is_ignore();
        if is_listed(&self.excluded) {
            Some("under MkDocs' `exclude_docs`")
        } else if is_listed(&self.drafts) {
            Some("under MkDocs' `draft_docs`")
        } else if self.plugin_globs.is_match(path)
            || self.plugin_regexes.iter().any(|regex| regex.is_match(path))
        {
            Some("under MkDocs' `exclude` plugin")
        } else {
            None
        }
    }

    fn defaults(&self, path: &str) -> Vec<&[KeyValue]> {
        let inherited = path::folders_above(path).filter_map(|folder| self.meta.get(folder));
        inherited.map(Data::entries).collect()
    }

    fn adjust(&self, dialect: &mut Dialect) {
        let uses = |key, name| {
            self.config
                .get(key)
                .is_some_and(|list| list.flattened().contains(name))
        };
        dialect.is_mkdocs = true;
        dialect.keeps_line_breaks |= uses("markdown_extensions", "nl2br");
        dialect.has_liquid |= uses("plugins", "macros");
    }

    fn settings(&self) -> Option<&Arc<Data>> {
        Some(&self.config)
    }

    fn root(&self) -> &str {
        &self.docs
    }

    fn former_addresses(&self, path: &str) -> &[Data] {
        let moved = self
            .moved
            .get(path.strip_prefix(&self.docs).unwrap_or(path));
        moved.map_or(&[], Vec::as_slice)
    }
}
