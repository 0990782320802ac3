//! Reads a picture's header, and refuses a picture that is not safe to decode.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageReader};

use super::header::{Format, Header};
use super::{broken, metadata, svg};
use crate::diagnostic::{Code, Fault};

/// A small file can claim any size, and each pixel takes up to eight bytes once it is decoded.
const MAX_MEGAPIXELS: u64 = 100;
/// Shrinking takes memory for each pixel of a side too.
const MAX_SIDE: u32 = 65_535;

/// Refuses a picture that is broken, cut short or too large, without decoding it.
pub fn measure(bytes: &[u8]) -> Result<Header, Fault> {
    let Some(format) = Format::of_raster(bytes) else {
        return svg::measure(bytes);
    };
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000
        || width.max(height) > MAX_SIDE
    {
        let message = format!(
            "has {width} × {height} pixels, which passes the limit of {MAX_MEGAPIXELS} million, or {MAX_SIDE} on a side"
        );
        return Err(Code::BadPicture.with_message(message).hint("shrink it"));
    }
    if width == 0 || height == 0 || !metadata::is_whole(bytes) {
        return Err(broken("it is cut short"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    // EXIF numbers the quarter turns from 5.
    let is_on_side = orientation.to_exif() >= 5;
    Ok(Header {
        format,
        width: if is_on_side { height } else { width },
        height: if is_on_side { width } else { height },
        is_turned: orientation != Orientation::NoTransforms,
        has_size: true,
    })
}

pub(super) fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Fault> {
    Format::of_raster(bytes).ok_or_else(|| broken("its format is unknown"))?;
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    reader.map_err(broken)?.into_decoder().map_err(damaged)
}

/// A decoder's own messages are for programmers.
pub(super) fn damaged(_: image::ImageError) -> Fault {
    broken("it is damaged")
}
