//! Jekyll: special names, `exclude`, collections, `defaults` and future posts.

use std::sync::Arc;

use globset::GlobSet;
use jiff::tz::TimeZone;

use super::rules::Rules;
use super::settings::{Settings, is_on, texts};
use crate::diagnostic::Span;
use crate::parse::{Data, Dialect, KeyValue, Shape};
use crate::resolve::publish::dates::{self, Schedule};
use crate::source::path;
use crate::source::path::ancestry;

const ALWAYS_EXCLUDED: [&str; 6] = [
    "gemfiles/",
    "Gemfile",
    "vendor/bundle/",
    "vendor/cache/",
    "vendor/gems/",
    "vendor/ruby/",
];

struct Jekyll {
    source: String,
    exclude: Patterns,
    include: Patterns,
    /// The folders of the collections that have `output: true`.
    collections: Vec<String>,
    /// Strongest first.
    defaults: Vec<Defaults>,
    zone: Option<TimeZone>,
    shows_future: bool,
    shows_drafts: bool,
    config: Arc<Data>,
}

struct Defaults {
    path: Option<Patterns>,
    /// `pages`, `posts`, `drafts` or a collection.
    kind: Option<String>,
    values: Vec<KeyValue>,
}

/// Jekyll takes each pattern both as a glob and as the start of a path.
struct Patterns {
    globs: GlobSet,
    prefixes: Vec<String>,
}

impl Patterns {
    fn new<'a>(typed: impl Iterator<Item = (&'a str, Span)>, settings: &Settings) -> Self {
        let typed: Vec<_> = typed
            .map(|(text, span)| (text.trim_start_matches("./").trim_start_matches('/'), span))
            .collect();
        let prefixes = typed.iter().map(|(text, _)| (*text).to_owned()).collect();
        Self {
            globs: settings.globs(typed, false),
            prefixes,
        }
    }

    fn matches(&self, path: &str) -> bool {
        self.globs.is_match(path)
            || self
                .prefixes
                .iter()
                .any(|prefix| format!("{path}/").starts_with(prefix))
    }
}

/// Jekyll is known by its settings, or else by its special folders if `is_unclaimed` by any other tool.
pub fn read(settings: &mut Settings, is_unclaimed: bool) -> Option<Box<dyn Rules>> {
    let has_folders = is_unclaimed
        && ["_posts", "_drafts", "_layouts"]
            .iter()
            .any(|name| settings.file(name).is_some());
    let config = settings.data(&["_config.yml", "_config.yaml", "_config.toml"]);
    let config = config.or(has_folders.then(|| Data::empty(Span::default())))?;
    let with = |key, fixed: &[&'static str]| {
        Patterns::new(
            texts(config.get(key)).chain(fixed.iter().map(|name| (*name, config.span))),
            settings,
        )
    };
    let collections = config
        .get("collections")
        .map(Data::entries)
        .unwrap_or_default()
        .iter();
    let shown = collections.filter(|collection| is_on(&collection.data, "output"));
    Some(Box::new(Jekyll {
        source: settings.source_folder(config.get("source"), ""),
        exclude: with("exclude", &ALWAYS_EXCLUDED),
        // `_index.md` is a folder's own page here, whatever else the folder holds.
        include: with("include", &["_index.md"]),
        collections: shown
            .map(|collection| format!("_{}", collection.typed))
            .collect(),
        defaults: read_defaults(&config, settings),
        zone: settings.time_zone(&config),
        shows_future: is_on(&config, "future"),
        shows_drafts: is_on(&config, "show_drafts"),
        config: Arc::new(config.clone()),
    }))
}

fn read_defaults(config: &Data, settings: &Settings) -> Vec<Defaults> {
    fn scope<'a>(set: &'a Data, key: &str) -> Option<&'a Data> {
        set.get("scope")?
            .get(key)
            .filter(|value| !matches!(value.text(), Some("" | "." | "/")))
    }
    let mut sets: Vec<_> = config
        .get("defaults")
        .map(Data::items)
        .unwrap_or_default()
        .iter()
        .collect();
    // The longest path wins, then one with a type, then the last.
    sets.sort_by_key(|set| {
        (
            scope(set, "path").map(|path| path.flattened().len()),
            scope(set, "type").is_some(),
        )
    });
    let read = |set: &Data| Defaults {
        path: scope(set, "path").map(|path| Patterns::new(texts(Some(path)), settings)),
        kind: scope(set, "type").map(Data::flattened),
        values: match set.get("values").map(|values| &values.shape) {
            Some(Shape::Table(entries)) => entries.clone(),
            _ => Vec::new(),
        },
    };
    sets.into_iter().rev().map(read).collect()
}

impl Jekyll {
    fn is_collection(&self, folder: &str) -> bool {
        folder == "_posts"
            || (folder == "_drafts" && self.shows_drafts)
            || self.collections.iter().any(|own| own == folder)
    }

    fn kind_of<'a>(&self, path: &'a str) -> &'a str {
        let collection = path::split(path)
            .0
            .split('/')
            .find(|folder| self.is_collection(folder));
        collection.map_or("pages", |folder| &folder[1..])
    }
}

impl Rules for Jekyll {
    fn excludes(&self, path: &str) -> Option<&'static str> {
        let Some(path) = path.strip_prefix(&self.source) else {
            return Some("outside Jekyll's `source`");
        };
        if self.include.prefixes.iter().any(|named| named == path) {
            return None;
        }
        let by_name = ancestry(path).find_map(|part| {
            let name = path::split(part).1;
            let is_special = name.starts_with(['_', '#', '~']) || name.ends_with('~');
            if self.include.globs.is_match(part)
                || self.include.globs.is_match(name)
                || self.include.prefixes.contains(&format!("{part}/"))
            {
                None
            } else if self.exclude.matches(part) {
                Some("under Jekyll's `exclude`")
            } else {
                (is_special && !self.is_collection(name)).then_some("a name that Jekyll skips")
            }
        });
        let is_post = self.kind_of(path) == "posts" && path::is_markdown(path);
        by_name.or(
            (is_post && dates::parse(path::split(path).1, None).is_none())
                .then_some("a Jekyll post with no date in its name"),
        )
    }

    fn defaults(&self, path: &str) -> Vec<&[KeyValue]> {
        let path = path.strip_prefix(&self.source).unwrap_or(path);
        let applies = |set: &&Defaults| {
            set.kind
                .as_ref()
                .is_none_or(|kind| kind == self.kind_of(path))
                && set
                    .path
                    .as_ref()
                    .is_none_or(|scope| ancestry(path).any(|part| scope.matches(part)))
        };
        self.defaults
            .iter()
            .filter(applies)
            .map(|set| &set.values[..])
            .collect()
    }

    fn schedule(&self, path: &str) -> Option<Schedule> {
        (self.kind_of(path) != "pages").then(|| Schedule {
            zone: self.zone.clone(),
            waits_for_date: true,
            named_date: dates::parse(path::split(path).1, self.zone.as_ref()),
            shows_future: self.shows_future,
            shows_expired: false,
        })
    }

    fn adjust(&self, dialect: &mut Dialect) {
        dialect.has_liquid = true;
        dialect.keeps_line_breaks |= self
            .config
            .get("kramdown")
            .is_some_and(|own| is_on(own, "hard_wrap"));
    }

    fn settings(&self) -> Option<&Arc<Data>> {
        Some(&self.config)
    }

    fn root(&self) -> &str {
        &self.source
    }
}
