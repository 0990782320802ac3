//! Paints drawings as PNG, for e-readers and chat programs. They show SVG unevenly or not at all.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, ID, Source};
use resvg::usvg::{FontResolver, ImageHrefResolver, ImageKind, Options, Tree};

use crate::diagnostic::{Code, Fault, FileId, Span};
use crate::model::BookId;
use crate::pictures::{self, Encoded, Format, Raster};
use crate::render::job::Job;
use crate::source::Area;

/// The most pixels that a picture has, which is about what a large e-reader has.
pub const SCREEN: (u32, u32) = (1400, 2200);
/// A small drawing, such as an icon, is painted no more than this many times its size.
const MAX_ZOOM: f32 = 6.0;
/// Every skin falls back on this family, which has the most letters.
const LAST_FONTS: &str = "fonts/jost-";

pub struct Drawing {
    pub tree: Tree,
    /// Whether its text has a letter that is in none of the fonts.
    pub lacks_letters: bool,
}

/// Has only the theme's fonts, so that a drawing is the same on every machine.
pub struct Painter<'a> {
    pub job: Job<'a>,
    fonts: Arc<Database>,
    pub heading_family: String,
}

impl<'a> Painter<'a> {
    pub fn new(job: Job<'a>, book: BookId) -> Self {
        let (theme, mut fonts) = (&job.library[book].theme, Database::new());
        let mut load = |files: &mut dyn Iterator<Item = FileId>| {
            let files = files.filter_map(|file| job.sources[file].bytes().ok());
            let faces = files.map(|bytes| fonts.load_font_source(Source::Binary(Arc::new(bytes))));
            let faces: Vec<_> = faces.flatten().collect();
            Some(fonts.face(*faces.first()?)?.families.first()?.0.clone())
        };
        let body = load(&mut theme.body_font.files());
        let heading = load(&mut theme.heading_font.files());
        load(&mut theme.fallback_fonts.iter().copied());
        let last = job.sources.of(Area::Theme);
        let last = last.filter(|(_, file)| file.name.starts_with(LAST_FONTS));
        let last = load(&mut last.map(|(id, _)| id));
        let body = body.or(last).unwrap_or_default();
        // It stands in for any family that is not loaded.
        fonts.set_serif_family(&body);
        Self {
            job,
            fonts: Arc::new(fonts),
            heading_family: heading.unwrap_or(body),
        }
    }

    /// Gives what `read` makes of a picture's file, or reports why it cannot be read.
    pub fn open<T>(&self, id: FileId, read: impl FnOnce(&[u8]) -> Result<T, Fault>) -> Option<T> {
        let file = &self.job.sources[id];
        let named = |fault| pictures::named(fault, &file.name);
        let picture = file.bytes().and_then(|bytes| read(&bytes).map_err(named));
        self.job.problems.accept(Span::of(id), picture)
    }

    /// Any picture as JPEG, PNG or GIF, with no metadata and no more pixels than a screen can use.
    pub fn for_screen(&self, bytes: &[u8], span: Span) -> Result<Encoded, Fault> {
        let header = pictures::measure(bytes)?;
        match header.format {
            Format::Svg => self.painted(bytes, span),
            Format::WebP => {
                let copy = Raster::decode(bytes)?.copy(header.width.min(SCREEN.0));
                let fault = Code::BadPicture
                    .with_message("is a WebP that moves, so it is left out of the EPUB");
                copy.ok_or(fault.hint("save it as GIF"))
            }
            _ => pictures::fitted(bytes, SCREEN.0),
        }
    }

    fn painted(&self, bytes: &[u8], span: Span) -> Result<Encoded, Fault> {
        let drawing = self.read(bytes, &[])?;
        if drawing.lacks_letters {
            let message = "no font has some of the letters in this drawing";
            (self.job.problems).report(span, Code::MissingGlyph.with_message(message));
        }
        paint(&drawing.tree)
    }

    /// As in a browser, a drawing can load no file. It can name each of `pictures` by its index.
    pub fn read(&self, svg: &[u8], pictures: &[Option<ImageKind>]) -> Result<Drawing, Fault> {
        let named = |name: &str, _: &Options| pictures.get(name.parse::<usize>().ok()?)?.clone();
        let decode = ImageHrefResolver::default_data_resolver();
        let embedded = move |media_type: &str, bytes: Arc<Vec<u8>>, options: &Options| {
            pictures::measure(&bytes).ok()?;
            decode(media_type, bytes, options)
        };
        let (fallback, lacks_letters) = (
            FontResolver::default_fallback_selector(),
            AtomicBool::new(false),
        );
        let noted = |letter: char, tried: &[ID], fonts: &mut Arc<Database>| {
            let font = fallback(letter, tried, fonts);
            lacks_letters.fetch_or(font.is_none(), Relaxed);
            font
        };
        let options = Options {
            font_resolver: FontResolver {
                select_fallback: Box::new(noted),
                ..FontResolver::default()
            },
            fontdb: self.fonts.clone(),
            image_href_resolver: ImageHrefResolver {
                resolve_string: Box::new(named),
                resolve_data: Box::new(embedded),
            },
            ..Options::default()
        };
        let tree = Tree::from_data(svg, &options);
        Ok(Drawing {
            tree: tree.map_err(|_| pictures::broken("it is not valid SVG"))?,
            lacks_letters: lacks_letters.load(Relaxed),
        })
    }
}

pub fn paint(tree: &Tree) -> Result<Encoded, Fault> {
    let size = tree.size();
    let zoom = (SCREEN.0 as f32 / size.width())
        .min(SCREEN.1 as f32 / size.height())
        .min(MAX_ZOOM);
    let [width, height] = [size.width(), size.height()].map(|side| (side * zoom).round().max(1.0));
    let (width, height) = (width as u32, height as u32);
    let bytes = Pixmap::new(width, height).and_then(|mut pixmap| {
        resvg::render(
            tree,
            Transform::from_scale(zoom, zoom),
            &mut pixmap.as_mut(),
        );
        pixmap.encode_png().ok()
    });
    Ok(Encoded {
        format: Format::Png,
        width,
        height,
        bytes: bytes.ok_or_else(|| pictures::broken("it has no size"))?,
    })
}
