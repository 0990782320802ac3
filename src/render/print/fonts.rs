//! The fonts of a booklet, and the characters that none of them has.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;
use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::text::Font;
use typst_layout::PagedDocument;

use crate::diagnostic::{Code, FileId, Span};
use crate::model::{BookId, Element, PageId, Theme, walk};
use crate::render::job::Job;
use crate::source::Area;

/// The built-in font for code.
const CODE_FONT: &str = "fonts/courier-prime-regular.ttf";
/// The built-in family that has the most letters, Russian ones among them. Every skin falls back on it.
const LAST_FONTS: [&str; 4] = [
    "fonts/jost-regular.ttf",
    "fonts/jost-bold.ttf",
    "fonts/jost-italic.ttf",
    "fonts/jost-bold-italic.ttf",
];
/// A booklet cannot be read if more than one glyph in this many is an empty box.
const UNREADABLE: usize = 10;
const MAX_MISSING_GLYPHS: usize = 200;

/// The names of the families to try for each use, in order.
#[derive(Serialize)]
pub struct Families {
    body: Vec<String>,
    heading: Vec<String>,
    code: Vec<String>,
}

pub fn load(job: Job, theme: &Theme) -> (Vec<Font>, Families) {
    let mut fonts = Vec::new();
    let mut load_all = |files: Vec<FileId>| {
        let loaded: Vec<_> = files
            .into_iter()
            .flat_map(|file| load_file(job, file))
            .collect();
        let mut names: Vec<_> = loaded
            .iter()
            .map(|font| font.info().family.clone())
            .collect();
        names.dedup();
        fonts.extend(loaded);
        names
    };
    let body = load_all(theme.body_font.files().collect());
    let heading = load_all(theme.heading_font.files().collect());
    let fallback = load_all(theme.fallback_fonts.clone());
    let code = load_all(Vec::from_iter(job.sources.find(Area::Theme, CODE_FONT)));
    let last = LAST_FONTS
        .iter()
        .filter_map(|name| job.sources.find(Area::Theme, name));
    let last = load_all(
        last.filter(|file| theme.files().all(|own| own != *file))
            .collect(),
    );
    let body = [body, fallback, last].concat();
    let heading = [heading, body.clone()].concat();
    (
        fonts,
        Families {
            body,
            heading,
            code,
        },
    )
}

fn load_file(job: Job, id: FileId) -> Vec<Font> {
    let file = &job.sources[id];
    let bytes = job
        .problems
        .accept(Span::of(id), file.bytes())
        .unwrap_or_default();
    let fonts: Vec<_> = Font::iter(Bytes::new(bytes)).collect();
    if fonts.is_empty() {
        let fault =
            Code::Print.with_message(format!("the font `{}` cannot be used in print", file.name));
        job.problems.report(
            Span::of(id),
            fault.hint("name a TTF or OTF file; a `.woff2` beside it serves the web"),
        );
    }
    fonts
}

/// What has been drawn.
#[derive(Default)]
struct Glyphs {
    count: usize,
    /// The characters that no font has, with repeats.
    missing: Vec<char>,
}

impl Glyphs {
    fn add(&mut self, frame: &Frame) {
        for (_, item) in frame.items() {
            match item {
                FrameItem::Group(group) => self.add(&group.frame),
                FrameItem::Text(run) => {
                    self.count += run.glyphs.len();
                    // Glyph 0 is a font's empty box.
                    let boxes = run.glyphs.iter().filter(|glyph| glyph.id == 0);
                    let texts = boxes.filter_map(|glyph| run.text.get(glyph.range()));
                    self.missing
                        .extend(texts.flat_map(str::chars).filter(|c| needs_glyph(*c)));
                }
                _ => {}
            }
        }
    }
}

/// Reports each character that was drawn as an empty box, at the place where the book first uses it.
pub fn check_glyphs(job: Job, book: BookId, document: &PagedDocument) {
    let library = job.library;
    let mut glyphs = Glyphs::default();
    for page in document.pages() {
        glyphs.add(&page.frame);
    }
    let missing: BTreeSet<_> = glyphs.missing.iter().copied().collect();
    let letters: Vec<_> = missing.iter().filter(|c| c.is_alphabetic()).collect();
    if letters.len() > UNREADABLE && glyphs.missing.len() * UNREADABLE > glyphs.count {
        let sample: String = letters.iter().copied().take(UNREADABLE).collect();
        let message = format!(
            "no font has {} of the letters of `{}`, such as `{sample}`, so its PDF could not be read",
            letters.len(),
            library[book].title
        );
        let hint = "put a font for this script beside `book.toml`, such as one of the Noto family, \
                    and name it under `[theme]`: `fonts.fallback = [\"NotoSansJP-Regular.ttf\"]`";
        let span = library[library[book].cover].span.unwrap_or_default();
        return job
            .problems
            .report(span, Code::Print.with_message(message).hint(hint));
    }
    let mut by_place: IndexMap<Span, Vec<String>> = IndexMap::new();
    for c in missing.into_iter().take(MAX_MISSING_GLYPHS) {
        let place = library
            .pages_of(book)
            .find_map(|page| first_use(job, page, c));
        let span = place
            .or(library[library[book].cover].span)
            .unwrap_or_default();
        by_place
            .entry(span)
            .or_default()
            .push(format!("`{c}` (U+{:04X})", c as u32));
    }
    for (span, glyphs) in by_place {
        let message = format!("no font has {}", glyphs.join(", "));
        job.problems
            .report(span, Code::MissingGlyph.with_message(message));
    }
}

/// Every font has ASCII. Spaces, joiners and variation selectors draw nothing.
fn needs_glyph(c: char) -> bool {
    let is_invisible = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}');
    !c.is_ascii() && !c.is_whitespace() && !is_invisible
}

fn first_use(job: Job, page: PageId, c: char) -> Option<Span> {
    let mut in_text = None;
    walk(&job.library.text(page).body, &mut |node| {
        if let Element::Text(text) | Element::Code(text) = &node.element
            && in_text.is_none()
            && node.span != Span::default()
            && text.contains(c)
        {
            in_text = Some(node.span);
        }
    });
    let in_file = || {
        job.library[page]
            .span
            .filter(|span| job.sources[span.file].text.contains(c))
    };
    in_text.or_else(in_file)
}
