//! What a picture says of itself before it is decoded.

use image::ImageFormat;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    WebP,
    Svg,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Header {
    pub format: Format,
    /// In pixels, once the picture is upright.
    pub width: u32,
    pub height: u32,
    /// Whether it is stored on its side or mirrored, as cameras do.
    pub is_turned: bool,
    /// False for a drawing that states only its shape.
    pub has_size: bool,
}

impl Header {
    pub fn is_raster(&self) -> bool {
        self.format != Format::Svg
    }

    pub fn height_at(&self, width: u32) -> u32 {
        let ratio = f64::from(self.height) / f64::from(self.width);
        ((f64::from(width) * ratio).round() as u32).max(1)
    }
}

impl Format {
    /// The format of a picture that is made of pixels, whatever its file is called.
    pub(super) fn of_raster(bytes: &[u8]) -> Option<Self> {
        match image::guess_format(bytes).ok()? {
            ImageFormat::Jpeg => Some(Format::Jpeg),
            ImageFormat::Png => Some(Format::Png),
            ImageFormat::Gif => Some(Format::Gif),
            ImageFormat::WebP => Some(Format::WebP),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Format::Jpeg => "jpg",
            Format::Png => "png",
            Format::Gif => "gif",
            Format::WebP => "webp",
            Format::Svg => "svg",
        }
    }
}
