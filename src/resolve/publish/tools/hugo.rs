//! Hugo: `ignoreFiles`, mounts, leaf bundles, `cascade` in the settings, and dates.

use std::collections::HashSet;
use std::sync::Arc;

use globset::GlobSet;
use regex::Regex;

use super::rules::Rules;
use super::settings::{Settings, is_on, texts};
use crate::parse::{Data, KeyValue};
use crate::resolve::publish::cascade::Cascade;
use crate::resolve::publish::dates::Schedule;
use crate::source::path::ancestry;
use crate::source::{Area, HUGO_SETTINGS, path};

struct Hugo {
    content: String,
    ignored: Vec<Regex>,
    mounts: Vec<Mount>,
    /// The folders that have an `index.md`. Their other Markdown files are resources, and no pages.
    bundles: HashSet<String>,
    cascades: Vec<Cascade>,
    schedule: Schedule,
    config: Arc<Data>,
}

struct Mount {
    source: String,
    excluded: GlobSet,
    /// Empty, it allows everything.
    included: GlobSet,
}

pub fn read(settings: &mut Settings) -> Option<Box<dyn Rules>> {
    let names: Vec<_> = HUGO_SETTINGS
        .into_iter()
        .filter(|name| is_for_hugo(name, settings))
        .collect();
    let config = settings.data(&names)?;
    let content = settings.source_folder(config.get("contentdir"), "content");
    let mounts = config
        .get("module")
        .and_then(|module| module.get("mounts"))
        .map(Data::items)
        .unwrap_or_default();

    Some(Box::new(Hugo {
        ignored: settings.regexes(config.get("ignorefiles"), ""),
        mounts: mounts
            .iter()
            .map(|mount| read_mount(mount, settings))
            .collect(),
        bundles: leaf_bundles(&content, settings),
        cascades: config.get("cascade").map(Cascade::read).unwrap_or_default(),
        schedule: Schedule {
            zone: settings.time_zone(&config),
            waits_for_date: true,
            named_date: None,
            shows_future: is_on(&config, "buildfuture"),
            shows_expired: is_on(&config, "buildexpired"),
        },
        content,
        config: Arc::new(config.clone()),
    }))
}

/// Many programs have a `config.toml`, so a file of that name counts only if it looks like Hugo's.
fn is_for_hugo(name: &str, settings: &Settings) -> bool {
    const KEYS: [&str; 6] = [
        "baseurl",
        "languagecode",
        "ignorefiles",
        "cascade",
        "contentdir",
        "builddrafts",
    ];
    let Some(text) = settings.text(name) else {
        return false;
    };
    let lowercase = text.to_lowercase();
    let is_zolas = text.contains("base_url");
    !name.starts_with("config.")
        || KEYS.iter().any(|key| lowercase.contains(key))
        || (settings.folder.join("content").is_dir() && !is_zolas)
}

/// The folders under `content` that have an `index.md` and no `_index.md`.
fn leaf_bundles(content: &str, settings: &Settings) -> HashSet<String> {
    let root = settings.sources.project.content();
    let mut bundles = HashSet::new();
    for (_, file) in settings.sources.of(Area::Content) {
        let (folder, "index.md") = path::split(&file.name) else {
            continue;
        };
        let folder = root.join(folder);
        if let Ok(bundle) = folder.strip_prefix(settings.folder).map(path::from_disk)
            && bundle.len() > content.len()
            && !folder.join("_index.md").exists()
        {
            bundles.insert(bundle);
        }
    }
    bundles
}

fn read_mount(mount: &Data, settings: &Settings) -> Mount {
    let (negated, plain): (Vec<_>, Vec<_>) =
        texts(mount.get("files")).partition(|(text, _)| text.starts_with("! "));
    let globs = |typed: Vec<_>, key| {
        let patterns = typed.into_iter().chain(texts(mount.get(key)));
        settings.globs(
            patterns.map(|(text, span): (&str, _)| {
                (text.trim_start_matches("! ").trim_start_matches('/'), span)
            }),
            false,
        )
    };
    Mount {
        source: settings.source_folder(mount.get("source"), ""),
        excluded: globs(negated, "excludefiles"),
        included: globs(plain, "includefiles"),
    }
}

impl Mount {
    fn leaves_out(&self, path: &str) -> bool {
        path.strip_prefix(&self.source)
            .filter(|_| !self.source.is_empty())
            .is_some_and(|inside| {
                ancestry(inside).any(|part| self.excluded.is_match(part))
                    || !(self.included.is_empty() || self.included.is_match(inside))
            })
    }
}

impl Rules for Hugo {
    fn excludes(&self, path: &str) -> Option<&'static str> {
        let (folder, name) = path::split(path);
        let is_resource = |bundle: &str| {
            self.bundles.contains(bundle) && (bundle != folder || !name.starts_with("index."))
        };
        if !path.starts_with(&self.content) {
            Some("outside Hugo's `contentDir`")
        } else if name.starts_with('#') {
            Some("a name that Hugo skips")
        } else if self
            .ignored
            .iter()
            .any(|regex| regex.is_match(&format!("/{path}")) || regex.is_match(path))
        {
            Some("under Hugo's `ignoreFiles`")
        } else if self.mounts.iter().any(|mount| mount.leaves_out(path)) {
            Some("left out of its Hugo mount")
        } else if path::is_markdown(name) && ancestry(folder).any(is_resource) {
            Some("a resource of a Hugo leaf bundle")
        } else {
            None
        }
    }

    fn defaults(&self, path: &str) -> Vec<&[KeyValue]> {
        let path = path.strip_prefix(&self.content).unwrap_or(path);
        self.cascades
            .iter()
            .filter_map(|cascade| cascade.values_for(path))
            .collect()
    }

    fn settings(&self) -> Option<&Arc<Data>> {
        Some(&self.config)
    }

    fn schedule(&self, _: &str) -> Option<Schedule> {
        Some(self.schedule.clone())
    }
}
