//! The theme's files that pages load. Only a file that something names is published.

use std::collections::{BTreeMap, HashMap};

use super::file_links;
use super::job::Job;
use super::names::json;
use super::pictures::{self, Cache};
use super::store::Store;
use super::{Owner, Publisher, stylesheet};
use crate::diagnostic::FileId;
use crate::model::{BookId, RESERVED};
use crate::pictures::{Encoded, Tone};
use crate::source::{Area, path};

/// What a browser needs to start a page, in the order in which it should ask.
const START: [&str; 3] = ["js/start.js", "js/site.js", "js/storage.js"];

/// URLs are counted from the site's root.
#[derive(Debug, Clone, Default, serde::Serialize)]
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
    #[serde(skip)]
    pub looks: HashMap<FileId, Look>,
}

/// What a logo or cover looks like.
#[derive(Debug, Clone)]
pub struct Look {
    pub width: u32,
    pub height: u32,
    pub tone: Tone,
}

/// Gives each book's assets. They differ only in their scripts, which hold the book's words.
pub fn publish(job: Job, cache: &Cache, publisher: &Publisher) -> Vec<Assets> {
    let mut store = Store::new(job, publisher);
    let styles = stylesheet::assemble(&mut store);
    let mut named = |name: &str| theme_url(&mut store, name);
    let statics = job
        .sources
        .of(Area::Theme)
        .filter_map(|(_, file)| Some((file.name.strip_prefix("static/")?, &file.name)));
    let mut assets = Assets {
        redirect_script: named("js/redirect.js").unwrap_or_default(),
        icon: named("icon.svg").unwrap_or_default(),
        touch_icon: named("icon.png").unwrap_or_default(),
        files: statics
            .filter_map(|(short, name)| Some((short.to_owned(), named(name)?)))
            .collect(),
        ..Assets::default()
    };
    let manifest = web_manifest(job, &assets.icon, &assets.touch_icon);
    publisher.put(
        &format!("{RESERVED}/site.webmanifest"),
        manifest.as_bytes(),
        Owner::Everyone,
    );
    // A service worker serves only what lies under its own folder.
    if let Some(worker) = job.sources.find(Area::Theme, "js/offline/worker.js") {
        publisher.put(
            &format!("{RESERVED}-worker.js"),
            store.text(worker).as_bytes(),
            Owner::Nobody,
        );
    }
    publisher.put(".nojekyll", b"", Owner::Nobody);
    assets.stylesheet = url(store.put("site.css", styles.as_bytes()));
    for theme in job.library.books.iter().map(|book| &book.theme) {
        let fonts = theme.body_font.files().chain(theme.heading_font.files());
        for file in [theme.logo, theme.cover_art, theme.front_cover]
            .into_iter()
            .flatten()
        {
            assets.add_picture(file, cache, &mut store);
        }
        for file in fonts {
            assets
                .by_file
                .insert(file, url(store.name(store.for_web(file))));
        }
    }
    assets.add_scripts(&mut store);
    let for_book = |book: BookId| {
        let mut own = assets.clone();
        if job.library.has_own_words(book) {
            store.switch_to(book);
            own.add_scripts(&mut store);
        }
        own
    };
    (0..job.library.books.len())
        .map(BookId)
        .map(for_book)
        .collect()
}

impl Assets {
    fn add_picture(&mut self, file: FileId, cache: &Cache, store: &mut Store) {
        // Every book has the site's logo, unless it sets its own.
        if self.by_file.contains_key(&file) {
            return;
        }
        let name = match pictures::for_theme(store.job, file, cache) {
            Some((
                Encoded {
                    format,
                    width,
                    height,
                    bytes,
                },
                tone,
            )) => {
                self.looks.insert(
                    file,
                    Look {
                        width,
                        height,
                        tone,
                    },
                );
                let stem = path::without_extension(&store.job.sources[file].name);
                store.put(&format!("{stem}.{}", format.extension()), &bytes)
            }
            None => store.name(file),
        };
        self.by_file.insert(file, url(name));
    }

    fn add_scripts(&mut self, store: &mut Store) {
        let mut named = |name: &str| theme_url(store, name);
        self.scripts = START.into_iter().filter_map(&mut named).collect();
        self.custom_script = named("custom.js");
    }
}

fn theme_url(store: &mut Store, name: &str) -> Option<String> {
    let file = store.job.sources.find(Area::Theme, name)?;
    Some(url(store.name(file)))
}

fn url(name: String) -> String {
    format!("{RESERVED}/assets/{name}")
}

#[derive(serde::Serialize)]
struct WebManifest<'a> {
    name: &'a str,
    start_url: String,
    scope: &'a str,
    display: &'a str,
    background_color: Option<&'a String>,
    theme_color: Option<&'a String>,
    icons: [Icon; 2],
}

#[derive(serde::Serialize)]
struct Icon {
    src: String,
    sizes: &'static str,
}

/// Its URLs are counted from the reserved folder, where it stands.
fn web_manifest(job: Job, svg: &str, png: &str) -> String {
    let site = &job.library.site;
    let icon = |url: &str, sizes| Icon {
        src: format!("../{url}"),
        sizes,
    };
    json(&WebManifest {
        name: &site.title,
        start_url: file_links::address("../".to_owned(), site),
        scope: "../",
        display: "standalone",
        background_color: site.theme.colors.get("paper"),
        theme_color: site.theme.colors.get("cover"),
        icons: [icon(png, "512x512"), icon(svg, "any")],
    })
}
