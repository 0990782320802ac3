//! The pictures of a booklet.

use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage, SvgImage};

use super::content::Picture;
use crate::diagnostic::{Code, Fault, FileId, Span};
use crate::model::{Element, Node, PageId, Placement, Width, plain};
use crate::pictures;
use crate::render::job::Job;
use crate::source::{File, path};

/// A page's own picture stands over its text, and not beside it, if its shape is wider than this.
const MAX_RATIO_BESIDE_TEXT: f64 = 1.8;

/// The name by which a layout asks for a picture. Typst trusts an extension over the bytes, and a JPEG is
/// often called `.png`, so only a drawing keeps its own.
pub fn picture_name(job: Job, file: FileId) -> String {
    let is_drawing = path::extension(&job.sources[file].name) == "svg";
    format!(
        "/pictures/{}.{}",
        file.0,
        if is_drawing { "svg" } else { "img" }
    )
}

/// A picture as it goes into a PDF, which would otherwise keep the place where a photograph was taken.
pub fn cleaned(file: &File) -> Result<Bytes, Fault> {
    Ok(Bytes::new(
        pictures::without_metadata(&file.bytes()?).into_owned(),
    ))
}

/// The pictures that have been used, each with the place of its first use.
#[derive(Default)]
pub struct Pictures(pub Vec<(FileId, Span)>);

impl Pictures {
    /// The picture that `node` is or holds. `None` if it cannot be printed.
    pub fn add(&mut self, job: Job, node: &Node) -> Option<Picture> {
        let image = node.figure_image()?;
        let file = job.library.assets[image.source.asset()?].file;
        let span = if node.span == Span::default() {
            Span::of(file)
        } else {
            node.span
        };
        let (width, height) = job.problems.accept(span, measure(&job.sources[file]))?;
        if self.0.iter().all(|(known, _)| *known != file) {
            self.0.push((file, span));
        }
        let (pixels, share) = match image.width {
            Some(Width::Pixels(pixels)) => (Some(f64::from(pixels)), None),
            Some(Width::Percent(percent)) => (None, Some(f64::from(percent) / 100.0)),
            None => (None, None),
        };
        let is_figure =
            matches!(node.element, Element::Figure) || image.placement != Placement::Text;
        let description = description(node);
        Some(Picture {
            path: picture_name(job, file),
            alt: if description.is_empty() {
                image.caption.clone()
            } else {
                description
            },
            caption: image.caption.clone(),
            width: pixels.unwrap_or(width),
            has_width: pixels.is_some(),
            share,
            ratio: width / height,
            placement: is_figure.then_some(image.placement),
            is_ornament: false,
        })
    }

    /// The picture that a page's `image` names.
    pub fn add_own(&mut self, job: Job, page: PageId) -> Option<Picture> {
        let mut picture = self.add(job, &job.library.figure(page)?)?;
        picture.is_ornament = picture.alt.is_empty();
        if picture.ratio > MAX_RATIO_BESIDE_TEXT {
            picture.placement = Some(Placement::Text);
        }
        Some(picture)
    }
}

pub fn description(node: &Node) -> String {
    match (&node.element, &node.children[..]) {
        (Element::Figure | Element::Link(_), [picture]) => description(picture),
        (_, words) => plain(words).trim().to_owned(),
    }
}

/// A picture's width and height in pixels, if Typst can read it.
fn measure(file: &File) -> Result<(f64, f64), Fault> {
    let bytes = cleaned(file)?;
    // This refuses a picture that is too large to decode.
    let header = pictures::measure(&bytes).map_err(|fault| pictures::named(fault, &file.name))?;
    let decoded = match ExchangeFormat::detect(&bytes) {
        Some(format) => RasterImage::plain(bytes, format).map(drop),
        None => SvgImage::new(bytes)
            .map(drop)
            .map_err(|_| "it is not valid SVG".into()),
    };
    decoded.map_err(|cause| {
        let message = format!("the picture `{}` is left out: {cause}", file.name);
        Code::PrintWarning
            .with_message(message)
            .hint("use PNG, JPEG, GIF, WebP or SVG")
    })?;
    Ok((header.width.into(), header.height.into()))
}
