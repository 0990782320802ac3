//! The pictures of a book. Each is stored once, in a format that every e-reader shows.

use data_url::DataUrl;
use indexmap::IndexMap;
use rayon::prelude::*;

use super::package::{Item, Pictures};
use super::xml::{Tag, Xml, is_blank, text};
use crate::diagnostic::{FileId, Span};
use crate::model::{BookId, PageId, Target};
use crate::pictures::{self, Encoded, Format};
use crate::render::job::Job;
use crate::render::painter::Painter;

#[derive(PartialEq, Eq, Hash)]
enum Source {
    File(FileId),
    /// A `data:` address.
    Inline(String),
}

/// A picture in the package.
struct Stored {
    name: String,
    /// The width at which it is shown unless its author gives another, in CSS pixels.
    width: u32,
}

/// The writer gives each picture a number, so that all can be prepared at once afterwards.
pub struct Gallery<'a> {
    job: Job<'a>,
    pub painter: Painter<'a>,
    /// Each with the place for its faults.
    sources: IndexMap<Source, Span>,
    stored: Vec<Option<Stored>>,
    pub seen: Pictures,
}

impl<'a> Gallery<'a> {
    pub fn new(job: Job<'a>, book: BookId) -> Self {
        Self {
            job,
            painter: Painter::new(job, book),
            sources: IndexMap::new(),
            stored: Vec::new(),
            seen: Pictures::default(),
        }
    }

    /// The number of a picture on `page`, if the project holds it.
    pub fn add(&mut self, target: &Target, page: PageId) -> Option<usize> {
        let library = self.job.library;
        let (source, span) = match target {
            Target::Asset(asset, _) => {
                let file = library.assets[*asset].file;
                (Source::File(file), Span::of(file))
            }
            Target::Web(address) if address.starts_with("data:") => {
                let span = library[page].span.unwrap_or_default();
                (Source::Inline(address.clone()), span)
            }
            _ => return None,
        };
        Some(self.sources.insert_full(source, span).0)
    }

    /// Gives the files of the pictures that can be read, and reports the others.
    pub fn prepare(&mut self) -> Vec<Item> {
        let sources: Vec<_> = (1..).zip(&self.sources).collect();
        let prepare = |(number, (source, span)): (usize, (&Source, &Span))| {
            let read = |bytes: &[u8]| {
                let width = pictures::measure(bytes)?.width;
                Ok((self.painter.for_screen(bytes, *span)?, width))
            };
            let (Encoded { format, bytes, .. }, width) = match source {
                Source::File(file) => self.painter.open(*file, read)?,
                Source::Inline(address) => {
                    let picture = read(&decoded(address).unwrap_or_default());
                    let named = |fault| pictures::named(fault, "data:…");
                    self.job.problems.accept(*span, picture.map_err(named))?
                }
            };
            let name = format!("pictures/{number}.{}", format.extension());
            Some((Item::new(&name, bytes), Stored { name, width }, format))
        };
        let prepared: Vec<_> = sources.into_par_iter().map(prepare).collect();
        let mut items = Vec::new();
        for picture in prepared {
            self.stored.push(picture.map(|(item, stored, format)| {
                self.seen.may_move |= format == Format::Gif;
                items.push(item);
                stored
            }));
        }
        items
    }

    /// Gives each picture its file. One that cannot be read gives way to its description.
    pub fn connect(&mut self, page: &mut Xml) {
        page.walk(&mut |element| {
            let Some(number) = element.get("data-picture") else {
                return;
            };
            let stored = number
                .parse()
                .ok()
                .and_then(|at: usize| self.stored[at].as_ref());
            let description = element.get("alt").unwrap_or_default();
            let Some(stored) = stored else {
                *element = Tag {
                    name: "span".to_owned(),
                    attributes: Vec::new(),
                    children: vec![text(description)],
                };
                return;
            };
            self.seen.are_present = true;
            self.seen.lack_descriptions |= is_blank(description);
            element.remove(&["data-picture"]);
            element.set("src", stored.name.clone());
            element.set("width", stored.width.to_string());
        });
    }
}

fn decoded(address: &str) -> Option<Vec<u8>> {
    Some(DataUrl::process(address).ok()?.decode_to_vec().ok()?.0)
}
