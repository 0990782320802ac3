//! Publishes the theme's files under names that carry their hash. Only a file that something names is published.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{Job, Owner, Publisher, fingerprint, stylesheet};
use crate::diagnostic::{Code, FileId, Span};
use crate::model::{RESERVED, slug};
use crate::source::{Area, path};

/// What a browser needs to start a page, in the order in which it should ask.
const START: [&str; 3] = ["js/start.js", "js/site.js", "js/storage.js"];

/// URLs are counted from the site's root.
#[derive(Debug, Default, serde::Serialize)]
pub struct Assets {
    pub stylesheet: String,
    pub scripts: Vec<String>,
    pub custom_script: Option<String>,
    pub redirect_script: String,
    pub icon: String,
    pub touch_icon: String,
    /// The files under `theme/static/`.
    pub files: BTreeMap<String, String>,
    /// Each logo, cover and font.
    #[serde(skip)]
    pub by_file: HashMap<FileId, String>,
}

pub fn publish(job: Job, publisher: &Publisher) -> Assets {
    let mut store = Store { job, publisher, names: HashMap::new() };
    let url = |name: String| format!("{RESERVED}/assets/{name}");
    let styles = stylesheet::assemble(&mut store);
    let mut named = |name: &str| Some(url(store.name(job.sources.find(Area::Theme, name)?)));
    let statics = job
        .sources
        .of(Area::Theme)
        .filter_map(|(_, file)| Some((file.name.strip_prefix("static/")?, &file.name)));
    let mut assets = Assets {
        scripts: START.into_iter().filter_map(&mut named).collect(),
        custom_script: named("custom.js"),
        redirect_script: named("js/redirect.js").unwrap_or_default(),
        icon: named("icon.svg").unwrap_or_default(),
        touch_icon: named("icon.png").unwrap_or_default(),
        files: statics.filter_map(|(short, name)| Some((short.to_owned(), named(name)?))).collect(),
        ..Assets::default()
    };
    let manifest = web_manifest(job, &assets.icon, &assets.touch_icon);
    publisher.put(&format!("{RESERVED}/site.webmanifest"), manifest.as_bytes(), Owner::Everyone);
    // A service worker serves only what lies under its own folder.
    if let Some(worker) = job.sources.find(Area::Theme, "js/offline/worker.js") {
        publisher.put(&format!("{RESERVED}-worker.js"), store.text(worker).as_bytes(), Owner::Nobody);
    }
    publisher.put(".nojekyll", b"", Owner::Nobody);
    assets.stylesheet = url(store.put("site.css", styles.as_bytes()));
    for theme in job.library.books.iter().map(|book| &book.theme) {
        let fonts = theme.body_font.0.iter().chain(&theme.heading_font.0).map(|face| face.0);
        for file in theme.logo.into_iter().chain(theme.cover_art).chain(fonts) {
            assets.by_file.insert(file, url(store.name(store.for_web(file))));
        }
    }
    assets
}

fn web_manifest(job: Job, svg: &str, png: &str) -> String {
    let site = &job.library.site;
    let icon = |url: &str, sizes: &str| serde_json::json!({ "src": format!("../{url}"), "sizes": sizes });
    let manifest = serde_json::json!({
        "name": site.title,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": site.theme.colors.get("paper"),
        "theme_color": site.theme.colors.get("cover"),
        "icons": [icon(png, "512x512"), icon(svg, "any")],
    });
    manifest.to_string()
}

pub struct Store<'a> {
    pub job: Job<'a>,
    publisher: &'a Publisher<'a>,
    /// `None` while a file waits for the names of those that it refers to.
    names: HashMap<FileId, Option<String>>,
}

impl Store<'_> {
    /// Publishes a file, and gives its name in the folder of assets.
    pub fn name(&mut self, id: FileId) -> String {
        let file = &self.job.sources[id];
        if let Some(known) = self.names.get(&id) {
            let cycle = || {
                Code::Template
                    .says("this file refers to itself, through others")
                    .hint("move what they share to a third")
            };
            return self
                .job
                .problems
                .accept(Span::of(id), known.clone().ok_or_else(cycle))
                .unwrap_or_default();
        }
        self.names.insert(id, None);
        let bytes = match file.text.is_empty() {
            true => self.job.problems.accept(Span::of(id), file.bytes()).unwrap_or_default(),
            false => Cow::Owned(self.text(id).into_bytes()),
        };
        let name = self.put(&file.name, &bytes);
        self.names.insert(id, Some(name.clone()));
        name
    }

    fn put(&self, source: &str, bytes: &[u8]) -> String {
        let stem = slug::slug(path::without_extension(path::split(source).1));
        let name = format!("{stem}.{}.{}", fingerprint(bytes), slug::slug(&path::extension(source)));
        self.publisher.put(&format!("{RESERVED}/assets/{name}"), bytes, Owner::Everyone);
        name
    }

    /// A font's WOFF2 twin, if it has one.
    pub fn for_web(&self, id: FileId) -> FileId {
        let file = &self.job.sources[id];
        let twin =
            || self.job.sources.find(file.area, &format!("{}.woff2", path::without_extension(&file.name)));
        matches!(&*path::extension(&file.name), "ttf" | "otf").then(twin).flatten().unwrap_or(id)
    }

    /// A script or stylesheet, with each file that it names published and renamed.
    pub fn text(&mut self, id: FileId) -> String {
        let file = &self.job.sources[id];
        let is_ours = ["js/", "css/", "wasm/", "skins/"].iter().any(|folder| file.name.starts_with(folder));
        let text = if is_ours { without_comments(&file.text) } else { file.text.to_string() };
        let (mut renamed, mut done) = (String::new(), 0);
        for range in references(&text, path::extension(&file.name) == "css") {
            let target = path::join(path::split(&file.name).0, &text[range.clone()]);
            if let Some(target) = target.and_then(|target| self.job.sources.find(file.area, &target)) {
                renamed.extend([&text[done..range.start], "./", &self.name(target)]);
                done = range.end;
            }
        }
        renamed + &text[done..]
    }
}

/// What may be a relative path: in CSS whatever `url(…)` holds, and in a script a string that starts with a dot.
fn references(text: &str, is_css: bool) -> Vec<Range<usize>> {
    const QUOTES: [char; 2] = ['"', '\''];
    let starts: Vec<_> = match is_css {
        true => text
            .match_indices("url(")
            .map(|(at, open)| text.len() - text[at + open.len()..].trim_start_matches(QUOTES).len())
            .collect(),
        false => text
            .match_indices(QUOTES)
            .map(|(at, _)| at + 1)
            .filter(|at| text[*at..].starts_with('.'))
            .collect(),
    };
    starts
        .into_iter()
        .filter_map(|start| Some(start..start + text[start..].find(['"', '\'', '(', ')', '\n'])?))
        .collect()
}

/// Drops indents, and the comments that have their lines to themselves.
fn without_comments(text: &str) -> String {
    let mut is_inside = false;
    let lines = text.lines().map(str::trim).filter(|line| {
        let is_comment =
            is_inside || (line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len()));
        is_inside = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty() && !line.starts_with("//")
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}
