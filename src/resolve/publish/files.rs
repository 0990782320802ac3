//! Decides which files are copied: those that something published uses, that hosts look for, or
//! that `publish` names.

use std::collections::{HashMap, HashSet};

use percent_encoding::percent_decode_str;

use super::{Item, Reason, Record, spelling};
use crate::diagnostic::{Code, Span};
use crate::model::{Asset, Element, Library, walk};
use crate::source::hosts::is_for_host;
use crate::source::{Area, Sources, path};

/// Lists the assets to copy, settles their URLs, and records the rest as withheld.
pub fn choose(library: &mut Library, sources: &Sources, record: &Record) {
    let assets = || library.assets.iter().enumerate();
    let finder = Finder {
        by_url: assets().map(|(at, asset)| (&*asset.url, at)).collect(),
        extensions: assets()
            .filter_map(|(_, asset)| ending(&asset.url))
            .collect(),
        base_path: library.site.base_path(),
    };
    let mut wanted = Wanted::in_prose(library, &finder);
    for (_, file) in sources.of(Area::Templates).chain(sources.of(Area::Theme)) {
        if !file.is_built_in() {
            wanted.fixed.extend(finder.named_in(&file.text, ""));
        }
    }
    let for_host = assets().filter(|(_, asset)| is_for_host(&asset.url));
    wanted.fixed.extend(for_host.map(|(at, _)| at));
    wanted
        .fixed
        .extend(named_by_settings(library, sources, record));
    let is_used = wanted.follow(library, sources, &finder);

    let themes = library.books.iter().map(|book| &book.theme);
    // An inherited file is an asset of several books, and any one of them may publish it.
    let used = assets()
        .filter(|(at, _)| is_used[*at])
        .map(|(_, asset)| asset.file);
    let published: HashSet<_> = themes.flat_map(|theme| theme.files()).chain(used).collect();
    let mut copied = Vec::new();
    for (index, asset) in assets() {
        let span = Span::of(asset.file);
        if is_used[index] {
            match asset.refusal() {
                Some(refusal) => record.problems.report(span, refusal.clone()),
                None => copied.push(index),
            }
        } else if !published.contains(&asset.file) {
            record.withhold(Item::File, span, Reason::Unused);
        }
    }
    library.respelt = spelling::unify(library, &copied, &wanted.fixed, record.problems);
    library.copied = copied;
}

/// The assets that something uses, by index.
#[derive(Default)]
struct Wanted {
    /// Those that links and pictures lead to, whose addresses are written anew.
    linked: Vec<usize>,
    /// Those whose URLs an author or a host relies on.
    fixed: HashSet<usize>,
}

impl Wanted {
    fn in_prose(library: &Library, finder: &Finder) -> Self {
        let mut wanted = Self::default();
        if library.assets.is_empty() {
            return wanted;
        }
        let Self { linked, fixed } = &mut wanted;
        for (page, text) in library.pages.iter().zip(&library.texts) {
            linked.extend(text.picture.as_ref().map(|picture| picture.asset));
            for nodes in text.passages.iter().chain([&text.body]) {
                walk(nodes, &mut |node| match &node.element {
                    Element::Link(link) => linked.extend(link.target.asset()),
                    Element::Image(image) => linked.extend(image.source.asset()),
                    Element::Raw(html) => fixed.extend(finder.named_in(html, &page.url)),
                    _ => {}
                });
            }
        }
        wanted
    }

    /// For each asset, whether it is wanted or is named by a file that is, such as a font by a stylesheet.
    fn follow(&mut self, library: &Library, sources: &Sources, finder: &Finder) -> Vec<bool> {
        let mut is_used = vec![false; library.assets.len()];
        let mut waiting: Vec<_> = self.linked.iter().chain(&self.fixed).copied().collect();
        while let Some(index) = waiting.pop() {
            let asset = &library.assets[index];
            let is_new = !std::mem::replace(&mut is_used[index], true);
            let can_name_files = matches!(
                &*path::extension(&asset.url),
                "svg" | "css" | "html" | "htm" | "js" | "mjs"
            );
            if is_new && can_name_files && asset.refusal().is_none() {
                let bytes = sources[asset.file].bytes().unwrap_or_default();
                let folder = path::split(&asset.url).0;
                let named = finder.named_in(&String::from_utf8_lossy(&bytes), folder);
                // Inkscape writes a drawing's own name into it.
                for other in named.into_iter().filter(|other| *other != index) {
                    // An address may be relative, so neither file can move.
                    self.fixed.extend([index, other]);
                    waiting.push(other);
                }
            }
        }
        is_used
    }
}

fn named_by_settings(library: &Library, sources: &Sources, record: &Record) -> Vec<usize> {
    let (mut named, is_bare) = (Vec::new(), sources.project.is_bare);
    for (glob, span) in &library.site.publish {
        let before = named.len();
        // A pattern that names a folder takes all that it holds.
        let fits = |url: &str| path::ancestry(url).any(|part| glob.is_match(part));
        // In a bare folder the booklets lie among the sources, and `*.pdf` is not meant for them.
        let is_booklet = |url: &str| {
            is_bare && url.starts_with("print/") && !glob.glob().glob().starts_with("print/")
        };
        // Only a base itself can publish a file that its pages do not use.
        let may_name = |asset: &Asset| {
            let [own, settings] = [asset.file, span.file].map(|file| &sources[file].name);
            *own == asset.url || library.author_of(own).folder == library.author_of(settings).folder
        };
        let is_named =
            |asset: &Asset| fits(&asset.url) && !is_booklet(&asset.url) && may_name(asset);
        named.extend((0..library.assets.len()).filter(|index| is_named(&library.assets[*index])));
        if named.len() == before {
            record.problems.report(
                *span,
                Code::UnusedPattern
                    .with_message("this pattern names no file that can be published"),
            );
        }
    }
    named
}

struct Finder<'a> {
    by_url: HashMap<&'a str, usize>,
    extensions: foldhash::HashSet<&'a str>,
    base_path: &'a str,
}

impl Finder<'_> {
    /// The assets whose addresses stand in markup, styles or a script that is served from `folder`.
    fn named_in(&self, text: &str, folder: &str) -> Vec<usize> {
        // An address in quotes may hold spaces and commas, which also separate the addresses of a `srcset`.
        let quoted = text.split(['"', '\'', '`', '(', ')', '<', '>', '}', '\n']);
        let words = quoted
            .clone()
            .flat_map(|piece| piece.split([' ', ',', '=']));
        let find = |typed: &str| {
            let address = percent_decode_str(typed.trim().split(['?', '#']).next()?)
                .decode_utf8()
                .ok()?;
            let url = match address
                .strip_prefix(self.base_path)
                .or(address.strip_prefix('/'))
            {
                Some(from_root) => from_root.to_owned(),
                None => path::join(folder, &address)
                    .unwrap_or_else(|| address.trim_start_matches("../").to_owned()),
            };
            self.by_url.get(url.as_str()).copied()
        };
        quoted
            .chain(words)
            // A drawing is mostly numbers, which are not worth looking up.
            .filter(|typed| ending(typed).is_some_and(|own| self.extensions.contains(own)))
            .filter_map(find)
            .collect()
    }
}

/// What follows the last dot of an address's path.
fn ending(address: &str) -> Option<&str> {
    let path = address.trim().split(['?', '#']).next()?;
    Some(path.rsplit_once('.')?.1)
}
