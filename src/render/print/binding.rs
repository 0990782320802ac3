//! What a print-on-demand service asks of a bound book. The figures are Lulu's, and every length is in points.

use crate::diagnostic::{Code, Fault, Span};
use crate::model::{Binding, Spine, Theme};

const INCH: f64 = 72.0;
pub const BLEED: f64 = 0.125 * INCH;
const MIN_GLUED_PAGES: usize = 32;
const MAX_GLUED_PAGES: usize = 800;
const MAX_STAPLED_PAGES: usize = 48;

/// The least inside margin. A thick book does not open flat, so more of each page is lost.
pub fn gutter(pages: usize) -> f64 {
    INCH * match pages {
        0..=150 => 0.625,
        151..=400 => 1.0,
        401..=600 => 1.125,
        _ => 1.25,
    }
}

#[derive(Debug, PartialEq)]
pub struct Bound {
    /// With the blank pages that fill the last leaf or sheet.
    pub pages: usize,
    pub spine: f64,
}

pub fn bind(theme: &Theme, title: &str, pages: usize) -> Result<Bound, (Span, Fault)> {
    let whole_spine = theme
        .spine
        .filter(|(spine, _)| matches!(spine, Spine::Whole(_)));
    let is_thin = pages.next_multiple_of(2) < MIN_GLUED_PAGES && whole_spine.is_none();
    let usual = if is_thin {
        Binding::Saddle
    } else {
        Binding::Perfect
    };
    let place = whole_spine.map(|(_, span)| span).unwrap_or_default();
    let (binding, span) = theme.binding.unwrap_or((usual, place));
    let refused = |limit: String, hint: &str| {
        let message = format!("`{title}` has {pages} pages, and {limit}");
        Err((span, Code::Binding.with_message(message).hint(hint)))
    };
    match (binding, pages.next_multiple_of(2)) {
        (Binding::Saddle, _) if whole_spine.is_some() => {
            let fault = Code::Binding.with_message("a saddle-stitched booklet has no spine");
            Err((
                place,
                fault.hint("remove `spine`, or set `binding = \"perfect\"`"),
            ))
        }
        (Binding::Saddle, ..=MAX_STAPLED_PAGES) => Ok(Bound {
            pages: pages.next_multiple_of(4),
            spine: 0.0,
        }),
        (Binding::Saddle, _) => refused(
            format!("saddle stitching takes at most {MAX_STAPLED_PAGES}"),
            "set `binding = \"perfect\"`",
        ),
        (Binding::Perfect, ..MIN_GLUED_PAGES) => refused(
            format!("perfect binding needs at least {MIN_GLUED_PAGES}"),
            "set `binding = \"saddle\"`, with no `spine`",
        ),
        (Binding::Perfect, pages @ ..=MAX_GLUED_PAGES) => Ok(Bound {
            pages,
            spine: match theme.spine {
                Some((Spine::Whole(width), _)) => width,
                Some((Spine::PerPage(thickness), _)) => pages as f64 * thickness,
                None => (pages as f64 / 444.0 + 0.06) * INCH,
            },
        }),
        (Binding::Perfect, _) => refused(
            format!("perfect binding takes at most {MAX_GLUED_PAGES}"),
            "use a larger `trim` with `columns = 2`, or split the book",
        ),
    }
}
