//! The cover as one picture, which is what an e-reader's shelf shows.

use std::sync::Arc;

use resvg::usvg::ImageKind;

use super::package::{Item, Metadata};
use super::xml::{Xml, tag, text};
use crate::diagnostic::{Code, Fault, FileId, Span};
use crate::model::slug;
use crate::pictures::{self, Format};
use crate::render::painter::{Drawing, Painter, SCREEN, paint};

const WIDTH: f32 = SCREEN.0 as f32;
const MARGIN: f32 = WIDTH / 10.0;
const MEASURE: f32 = WIDTH - 2.0 * MARGIN;
/// A longer title, subtitle or credit is whole only on the title page.
const MAX_BYTES: usize = 300;

/// The book's finished cover, or else one with its logo, title, subtitle, art and credit.
pub fn cover(painter: &Painter, metadata: &Metadata) -> Item {
    let open = |file| painter.open(file, |bytes| painter.for_screen(bytes, Span::of(file)));
    let finished = metadata.book.theme.front_cover.and_then(open);
    let picture = finished.unwrap_or_else(|| {
        let picture = compose(painter, metadata).and_then(|cover| paint(&cover.tree));
        picture.expect("the cover is valid SVG of a screen's size")
    });
    let name = format!("cover.{}", picture.format.extension());
    Item::new(&name, picture.bytes)
}

fn compose(painter: &Painter, metadata: &Metadata) -> Result<Drawing, Fault> {
    let (book, theme) = (metadata.book, &metadata.book.theme);
    let height = (WIDTH * (theme.trim.1 / theme.trim.0) as f32).clamp(WIDTH, SCREEN.1 as f32);
    let color = |name| theme.colors.get(name).map_or("", String::as_str);
    let pictures = [theme.logo, theme.cover_art, theme.ornament];
    let pictures = pictures.map(|file| load(painter, file?));
    let [has_logo, has_art, _] = pictures.each_ref().map(Option::is_some);
    let title = match theme.keeps_case {
        true => book.title.clone(),
        false => book.title.to_uppercase(),
    };
    let title = Words::set(painter, &title, true, WIDTH / 9.0, height / 4.0);
    let subtitle = Words::set(
        painter,
        &metadata.subtitle,
        false,
        WIDTH / 24.0,
        height / 9.0,
    );
    let credit = Words::set(painter, &book.credit, false, WIDTH / 32.0, height / 12.0);

    if title.lines.is_empty() {
        let span = painter.job.library[book.cover].span.unwrap_or_default();
        let message = "no font has the letters of the title, so the EPUB's cover is without it";
        (painter.job.problems).report(span, Code::MissingGlyph.with_message(message));
    }

    let (gap, mut top) = (WIDTH / 22.0, MARGIN * 1.2);
    let mut shapes = vec![page(color("cover"), "")];
    if has_logo {
        shapes.push(image("0", top, MEASURE, MARGIN));
        top += MARGIN + gap;
    }
    for words in [title, subtitle] {
        shapes.extend(words.at(top));
        top += words.height() + gap;
    }
    let bottom = height - MARGIN - credit.height();
    shapes.extend(credit.at(bottom));
    let room = (bottom - gap - top).max(1.0);
    if has_art {
        shapes.push(image("1", top, MEASURE, room));
    } else {
        // An ornament is only a shape, and takes the colour of the type.
        let mask = [("id", "ornament"), ("style", "mask-type: alpha")];
        shapes.push(tag("mask", &mask, [image("2", top, WIDTH / 2.0, room)]));
        shapes.push(page(color("cover_ink"), "url(#ornament)"));
    }
    painter.read(&svg(height, color("cover_ink"), shapes), &pictures)
}

fn load(painter: &Painter, file: FileId) -> Option<ImageKind> {
    painter.open(file, |bytes| {
        if pictures::measure(bytes)?.format == Format::Svg {
            return Ok(ImageKind::SVG(painter.read(bytes, &[])?.tree));
        }
        let fitted = pictures::fitted(bytes, SCREEN.0)?;
        let bytes = Arc::new(fitted.bytes);
        Ok(match fitted.format {
            Format::Jpeg => ImageKind::JPEG(bytes),
            Format::Gif => ImageKind::GIF(bytes),
            Format::WebP => ImageKind::WEBP(bytes),
            Format::Png | Format::Svg => ImageKind::PNG(bytes),
        })
    })
}

fn svg(height: f32, ink: &str, shapes: Vec<Xml>) -> Vec<u8> {
    let attributes = [
        ("xmlns", "http://www.w3.org/2000/svg"),
        ("viewBox", &format!("0 0 {WIDTH} {}", height.round())),
        ("fill", ink),
        ("text-anchor", "middle"),
    ];
    tag("svg", &attributes, shapes).file()
}

fn page(fill: &str, mask: &str) -> Xml {
    let size = [("width", "100%"), ("height", "100%")];
    tag(
        "rect",
        &[size[0], size[1], ("fill", fill), ("mask", mask)],
        [],
    )
}

fn image(index: &str, top: f32, width: f32, height: f32) -> Xml {
    let [x, y, width, height] = [(WIDTH - width) / 2.0, top, width, height].map(|n| n.to_string());
    let attributes = [
        ("href", index),
        ("x", &x),
        ("y", &y),
        ("width", &width),
        ("height", &height),
    ];
    tag("image", &attributes, [])
}

/// Centred lines.
struct Words {
    lines: Vec<String>,
    size: f32,
    /// That of the headings, or empty for that of the body.
    family: String,
}

impl Words {
    /// Sets `words` as large as fits the measure and `room`, up to `size`, in lines of about one length.
    fn set(painter: &Painter, words: &str, is_title: bool, size: f32, room: f32) -> Self {
        let family = is_title.then(|| format!("'{}'", painter.heading_family));
        let mut own = Self {
            lines: Vec::new(),
            size,
            family: family.unwrap_or_default(),
        };
        let words = slug::abridged(words, MAX_BYTES);
        let words: Vec<_> = words.split_whitespace().collect();
        let widths: Option<Vec<_>> = words.iter().map(|word| own.ems(painter, word)).collect();
        // Missing letters are worse than no words, since a shelf shows the title beside the cover.
        let Some(widths) = widths else {
            return own;
        };
        own.size = size.min(MEASURE / widths.iter().copied().fold(1.0, f32::max));
        while wrap(&widths, MEASURE / own.size).len() as f32 * own.leading() > room {
            own.size *= 0.95;
        }
        let count = wrap(&widths, MEASURE / own.size).len();
        let measures = (50..=100).map(|percent| MEASURE / own.size * percent as f32 / 100.0);
        let mut lines = measures.map(|measure| wrap(&widths, measure));
        let lines = lines.find(|lines| lines.len() <= count).unwrap_or_default();
        own.lines = lines
            .into_iter()
            .map(|line| words[line].join(" "))
            .collect();
        own
    }

    /// The width of a word in ems, if the fonts have its letters.
    fn ems(&self, painter: &Painter, word: &str) -> Option<f32> {
        let line = svg(WIDTH, "", vec![self.line(word, 0.0)]);
        let Drawing {
            tree,
            lacks_letters,
        } = painter.read(&line, &[]).ok()?;
        (!lacks_letters).then(|| tree.root().bounding_box().width() / self.size)
    }

    fn leading(&self) -> f32 {
        self.size * if self.family.is_empty() { 1.3 } else { 1.1 }
    }

    fn height(&self) -> f32 {
        self.lines.len() as f32 * self.leading()
    }

    fn at(&self, top: f32) -> impl Iterator<Item = Xml> {
        let baseline = move |number: usize| top + self.size * 0.9 + number as f32 * self.leading();
        let lines = self.lines.iter().enumerate();
        lines.map(move |(number, line)| self.line(line, baseline(number)))
    }

    fn line(&self, words: &str, baseline: f32) -> Xml {
        let weight = if self.family.is_empty() { "" } else { "bold" };
        let attributes = [
            ("x", "50%"),
            ("y", &baseline.to_string()),
            ("font-size", &self.size.to_string()),
            ("font-family", &self.family),
            ("font-weight", weight),
        ];
        tag("text", &attributes, [text(words)])
    }
}

/// The words of each line, when lines are `measure` long. All widths are in ems.
fn wrap(widths: &[f32], measure: f32) -> Vec<std::ops::Range<usize>> {
    const SPACE: f32 = 0.4;
    let (mut lines, mut filled) = (Vec::<std::ops::Range<usize>>::new(), 0.0);
    for (at, width) in widths.iter().enumerate() {
        filled += SPACE + width;
        match lines.last_mut() {
            Some(line) if filled <= measure => line.end += 1,
            _ => {
                lines.push(at..at + 1);
                filled = *width;
            }
        }
    }
    lines
}
