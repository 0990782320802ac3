//! What only the finished pages can tell: how large each picture is printed.

use std::collections::BTreeMap;

use typst::foundations::Bytes;
use typst::layout::{Frame, FrameItem};
use typst::visualize::ImageKind;
use typst_layout::PagedDocument;

use crate::diagnostic::{Code, FileId, Span};
use crate::render::job::Job;

const MIN_PPI: f64 = 300.0;

/// Reports each picture that would print coarsely, once, at its largest size.
pub fn check(
    job: Job,
    document: &PagedDocument,
    source_of: impl Fn(&Bytes) -> Option<(FileId, Span)>,
) {
    let mut coarsest: BTreeMap<_, (u32, f64)> = BTreeMap::new();
    for page in document.pages() {
        rasters(&page.frame, 1.0, &mut |bytes, pixels, inches| {
            if (f64::from(pixels) / inches).round() < MIN_PPI
                && let Some(source) = source_of(bytes)
            {
                let (_, widest) = coarsest.entry(source).or_insert((pixels, inches));
                *widest = widest.max(inches);
            }
        });
    }
    for ((file, span), (pixels, inches)) in coarsest {
        let message = format!(
            "`{}` prints at {:.0} ppi, and print needs {MIN_PPI}",
            job.sources[file].name,
            f64::from(pixels) / inches
        );
        let hint = format!(
            "it is {pixels} pixels wide, and needs {:.0} to print {inches:.2} in wide",
            inches * MIN_PPI
        );
        job.problems
            .report(span, Code::LowResolution.with_message(message).hint(hint));
    }
}

/// Visits each picture that is made of pixels, with its width in pixels and in inches.
fn rasters(frame: &Frame, scale: f64, visit: &mut impl FnMut(&Bytes, u32, f64)) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => {
                let stretch = group.transform.sx.get().hypot(group.transform.ky.get());
                rasters(&group.frame, scale * stretch, visit);
            }
            FrameItem::Image(image, size, _) => {
                if let ImageKind::Raster(raster) = image.kind() {
                    visit(raster.data(), raster.width(), size.x.to_inches() * scale);
                }
            }
            _ => {}
        }
    }
}
