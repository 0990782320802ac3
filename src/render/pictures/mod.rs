//! Publishes the pictures that pages show, each with its smaller copies.

mod cache;
mod copies;

use std::collections::{BTreeMap, HashMap, HashSet};

pub use cache::Cache;
use copies::Copies;
use rayon::prelude::*;

use super::job::Job;
use super::offline::{Owner, Publisher};
use crate::diagnostic::{Fault, FileId, Span};
use crate::model::{Contents, Element, Library, RESERVED, walk};
use crate::pictures::{self, Encoded, Header, Tone};
use crate::source::path;

/// Browsers show these, but nothing here can read them.
const UNREAD_FORMATS: [&str; 2] = ["avif", "bmp"];

/// What pages need to know of each picture that could be read, by its index among the assets.
pub struct Gallery(HashMap<usize, Shown>);

pub struct Shown {
    pub header: Header,
    pub tone: Tone,
    /// The URL and width of each smaller file.
    pub smaller: Vec<(String, u32)>,
    /// The largest file that a page loads, which is also the one that is saved for offline.
    pub largest: (String, u32),
}

/// Where the prose uses each asset.
#[derive(Default)]
struct Uses {
    shown: BTreeMap<usize, Vec<Span>>,
    linked: HashSet<usize>,
}

impl Gallery {
    pub fn publish(job: Job, cache: &Cache, publisher: &Publisher) -> Self {
        let (library, uses) = (job.library, Uses::of(job.library));
        // Each book that inherits a file has an asset for it.
        let mut by_file = BTreeMap::<_, Vec<_>>::new();
        for asset in uses.shown.keys() {
            by_file
                .entry(library.assets[*asset].file)
                .or_default()
                .push(*asset);
        }
        let publish = |(file, assets): (FileId, Vec<usize>)| {
            let mut shown = Vec::new();
            match read(job, file, &library.assets[assets[0]].contents, cache) {
                Ok(Some((original, copies))) => {
                    for asset in assets {
                        let is_linked = uses.linked.contains(&asset);
                        let files = (original.as_deref(), &copies);
                        shown.push((asset, put(library, asset, files, is_linked, publisher)));
                    }
                }
                Ok(None) => {}
                Err(fault) => {
                    for span in assets.iter().flat_map(|asset| &uses.shown[asset]) {
                        job.problems.report(*span, fault.clone());
                    }
                }
            }
            shown
        };
        Self(by_file.into_par_iter().flat_map_iter(publish).collect())
    }

    pub fn get(&self, asset: usize) -> Option<&Shown> {
        self.0.get(&asset)
    }

    /// Whether the asset's own file has been published with its copies.
    pub fn has_published(&self, asset: usize) -> bool {
        self.get(asset)
            .is_some_and(|shown| shown.header.is_raster())
    }
}

/// A picture of the theme, as one file that is no wider than a cover is ever shown.
pub fn for_theme(job: Job, file: FileId, cache: &Cache) -> Option<(Encoded, Tone)> {
    const MAX_WIDTH: u32 = 1080;
    let read = read(job, file, &Ok(Contents::Source), cache);
    let (original, copies) = job.problems.accept(Span::of(file), read)??;
    let Header {
        format,
        width,
        height,
        ..
    } = copies.header;
    let bytes = original.or_else(|| {
        Some(pictures::without_metadata(&job.sources[file].bytes().ok()?).into_owned())
    })?;
    let largest = (copies.largest).unwrap_or(Encoded {
        format,
        width,
        height,
        bytes,
    });
    let mut files = copies.smaller.into_iter().chain([largest]);
    let fitting = files.clone().rfind(|copy| copy.width <= MAX_WIDTH);
    Some((fitting.or_else(|| files.next())?, copies.tone))
}

/// The file without its metadata, unless it is a drawing, and its copies.
type Read = (Option<Vec<u8>>, Copies);

fn read(
    job: Job,
    file: FileId,
    contents: &Result<Contents, Fault>,
    cache: &Cache,
) -> Result<Option<Read>, Fault> {
    let file = &job.sources[file];
    // A file that cannot be opened is reported when it is copied.
    let is_read = !UNREAD_FORMATS.contains(&&*path::extension(&file.name));
    let Some(bytes) = is_read.then(|| file.bytes().ok()).flatten() else {
        return Ok(None);
    };
    let read = if path::extension(&file.name) == "svg" {
        let drawing = match contents {
            Ok(Contents::Cleaned(cleaned)) => cleaned,
            _ => &*bytes,
        };
        Copies::of_drawing(drawing).map(|copies| (None, copies))
    } else {
        let clean = pictures::without_metadata(&bytes).into_owned();
        cache
            .copies(file, &clean)
            .map(|copies| (Some(clean), copies))
    };
    read.map(Some)
        .map_err(|fault| pictures::named(fault, &file.name))
}

/// `theme/js/offline/worker.js` relies on these names to find the saved file in place of any other.
fn put(
    library: &Library,
    asset: usize,
    (original, copies): (Option<&[u8]>, &Copies),
    is_linked: bool,
    publisher: &Publisher,
) -> Shown {
    let url = library.asset_url(asset);
    let book = Owner::Book(library.book_of(&library.assets[asset].url));
    let put_copy = |name: &str, copy: &Encoded, owner| {
        let path = format!(
            "{RESERVED}/pictures/{url}/{name}.{}",
            copy.format.extension()
        );
        publisher.put(&path, &copy.bytes, owner);
        (path, copy.width)
    };
    if let Some(original) = original {
        let is_saved = is_linked || copies.largest.is_none();
        publisher.put(url, original, if is_saved { book } else { Owner::Nobody });
    }
    let smaller = copies.smaller.iter();
    Shown {
        header: copies.header,
        tone: copies.tone,
        smaller: smaller
            .map(|copy| put_copy(&copy.width.to_string(), copy, Owner::Nobody))
            .collect(),
        largest: match &copies.largest {
            Some(copy) => put_copy("large", copy, book),
            None => (url.clone(), copies.header.width),
        },
    }
}

impl Uses {
    fn of(library: &Library) -> Self {
        let mut uses = Self::default();
        if library.copied.is_empty() {
            return uses;
        }
        for text in &library.texts {
            let mut show = |asset, span| uses.shown.entry(asset).or_default().push(span);
            if let Some(picture) = &text.picture {
                show(picture.asset, picture.span);
            }
            for nodes in text.passages.iter().chain([&text.body]) {
                walk(nodes, &mut |node| match &node.element {
                    Element::Link(link) => uses.linked.extend(link.target.asset()),
                    Element::Image(image) => {
                        if let Some(asset) = image.source.asset() {
                            show(asset, node.span);
                        }
                    }
                    _ => {}
                });
            }
        }
        uses
    }
}
