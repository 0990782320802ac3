//! Measures, cleans and shrinks pictures, for every output. Each function takes the bytes of a file.

mod header;
mod measure;
mod metadata;
mod raster;
mod svg;
mod tone;

pub use header::{Format, Header};
pub use measure::measure;
pub use metadata::{with_clean_data_urls, without_metadata};
pub use raster::{Encoded, Raster, fitted};
pub use svg::svg_tone;
pub use tone::Tone;

use crate::diagnostic::{Code, Fault};
use crate::source::path;

/// The message completes a sentence that starts with the picture's name.
pub fn broken(cause: impl std::fmt::Display) -> Fault {
    Code::BadPicture
        .with_message(format!("cannot be read: {cause}"))
        .hint("save it again as PNG, JPEG, GIF, WebP or SVG")
}

/// A fault of this module, as it is reported for the picture at this path.
pub fn named(fault: Fault, path: &str) -> Fault {
    let (_, name) = path::split(path);
    Fault {
        message: format!("the picture `{name}` {}", fault.message),
        ..fault
    }
}
