//! Measures, cleans and shrinks pictures, for every output. Each function takes the bytes of a file.

mod header;
mod metadata;
mod raster;
mod svg;
mod tone;

pub use header::{Format, Header, measure};
pub use metadata::without_metadata;
pub use raster::{Encoded, Raster, fitted};
pub use svg::svg_tone;
pub use tone::Tone;

use crate::diagnostic::{Code, Fault};

/// The message completes a sentence that starts with the picture's name.
pub fn broken(cause: impl std::fmt::Display) -> Fault {
    Code::BadPicture
        .with_message(format!("cannot be read: {cause}"))
        .hint("save it again as PNG, JPEG, GIF, WebP or SVG")
}

/// A fault of this module, as it is reported for the picture with this name.
pub fn named(fault: Fault, name: &str) -> Fault {
    Fault {
        message: format!("the picture `{name}` {}", fault.message),
        ..fault
    }
}
