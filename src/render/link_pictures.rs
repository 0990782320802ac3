//! The pictures that a chat program shows with a link. None of them shows SVG, so drawings are painted as PNG.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use foldhash::quality::FixedState;
use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap, Transform};

use super::job::Job;
use super::names::fingerprint;
use super::offline::{Owner, Publisher};
use super::painter::Painter;
use crate::diagnostic::FileId;
use crate::model::{BookId, Library, PageId, RESERVED};
use crate::source::path;

/// The proportions that Open Graph's readers crop a picture to.
const SIZE: (u32, u32) = (800, 420);
const MARGIN: f32 = 30.0;

/// A drawing, with the book whose colour lies behind it and the name of that colour.
type Subject = (FileId, BookId, &'static str);

/// The URL of each painted picture.
#[derive(Default)]
pub struct LinkPictures(HashMap<Subject, String>);

impl LinkPictures {
    /// A chat program needs a whole URL, so a site with no public address gets none.
    pub fn publish(job: Job, publisher: &Publisher) -> Self {
        let library = job.library;
        if library.site.public_url().is_none() {
            return Self::default();
        }
        let of_pages = (0..library.pages.len()).filter_map(|page| of_page(library, PageId(page)));
        let of_books = (0..library.books.len()).filter_map(|book| of_book(library, BookId(book)));
        let is_drawing = |(file, ..): &Subject| path::extension(&job.sources[*file].name) == "svg";
        let subjects: BTreeSet<_> = of_pages.chain(of_books).filter(is_drawing).collect();
        let painted = subjects.into_par_iter().filter_map(|subject| {
            let png = paint_once(job, subject)?;
            Some((
                subject,
                format!("{RESERVED}/links/{}.png", fingerprint(&png)),
                png,
            ))
        });
        let (mut urls, mut published) = (HashMap::new(), BTreeSet::new());
        for (subject, url, png) in painted.collect::<Vec<_>>() {
            if published.insert(url.clone()) {
                publisher.put(&url, &png, Owner::Nobody);
            }
            urls.insert(subject, url);
        }
        Self(urls)
    }

    pub fn of_page(&self, library: &Library, page: PageId) -> Option<&String> {
        self.0.get(&of_page(library, page)?)
    }

    pub fn of_book(&self, library: &Library, book: BookId) -> Option<&String> {
        self.0.get(&of_book(library, book)?)
    }
}

fn of_page(library: &Library, page: PageId) -> Option<Subject> {
    let file = library.assets[library.picture(page)?.asset].file;
    Some((file, library[page].book, "paper"))
}

fn of_book(library: &Library, book: BookId) -> Option<Subject> {
    Some((library[book].theme.main_picture()?, book, "cover"))
}

/// Painting is a third of a small build, and most saves under `serve` change no drawing.
fn paint_once(job: Job, (file, book, ground): Subject) -> Option<Vec<u8>> {
    static PAINTED: Mutex<BTreeMap<Vec<u64>, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let painted = || PAINTED.lock().unwrap_or_else(PoisonError::into_inner);
    let theme = &job.library[book].theme;
    let (drawing, ground) = (job.sources[file].bytes().ok()?, theme.colors.get(ground)?);
    let fonts = theme
        .fonts()
        .filter_map(|font| job.sources[font].bytes().ok());
    let inputs = [drawing.clone(), ground.as_bytes().into()]
        .into_iter()
        .chain(fonts);
    let key: Vec<_> = inputs
        .map(|bytes| FixedState::default().hash_one(bytes))
        .collect();
    if let Some(png) = painted().get(&key) {
        return Some(png.clone());
    }
    let png = paint(&Painter::new(job, book), &drawing, ground)?;
    painted().insert(key, png.clone());
    Some(png)
}

/// A drawing that cannot be read is reported where a page shows it.
fn paint(painter: &Painter, drawing: &[u8], ground: &str) -> Option<Vec<u8>> {
    let tree = painter.read(drawing, &[]).ok()?.tree;
    let ground: svgtypes::Color = ground.parse().ok()?;
    let mut pixmap = Pixmap::new(SIZE.0, SIZE.1)?;
    pixmap.fill(Color::from_rgba8(
        ground.red,
        ground.green,
        ground.blue,
        255,
    ));
    let (room, size) = ((SIZE.0 as f32, SIZE.1 as f32), tree.size());
    let zoom =
        ((room.0 - 2.0 * MARGIN) / size.width()).min((room.1 - 2.0 * MARGIN) / size.height());
    let centred = Transform::from_scale(zoom, zoom).post_translate(
        (room.0 - zoom * size.width()) / 2.0,
        (room.1 - zoom * size.height()) / 2.0,
    );
    resvg::render(&tree, centred, &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}
