//! Decodes a picture that is made of pixels, and writes smaller copies of it.

use std::sync::{Condvar, Mutex, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageEncoder};
use pic_scale::{ImageSize, ImageStore, ImageStoreMut, Resampling, ResamplingFunction, Scaler};
use serde::{Deserialize, Serialize};

use super::header::{Format, Header};
use super::measure::{damaged, decoder, measure};
use super::metadata::{must_stay, without_metadata};
use super::tone::Tone;
use crate::diagnostic::Fault;

const JPEG_QUALITY: u8 = 80;
/// How many pixels all threads together may hold decoded. A larger picture is decoded alone.
const MAX_PIXELS_AT_ONCE: u64 = 100_000_000;
/// How many pixels are looked at to tell what kind of picture this is.
const SAMPLES: u32 = 256;

static PIXELS_IN_USE: (Mutex<u64>, Condvar) = (Mutex::new(0), Condvar::new());

/// A picture as a file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Encoded {
    pub format: Format,
    pub width: u32,
    pub height: u32,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

/// A decoded picture. A thread must drop one before it decodes another, or waits for other threads.
pub struct Raster {
    pub header: Header,
    pub tone: Tone,
    /// RGB or RGBA, as it is stored.
    pixels: DynamicImage,
    orientation: Orientation,
    profile: Option<Vec<u8>>,
    is_grey: bool,
    /// The format of its copies, or `None` if a copy would not look the same.
    copies: Option<Format>,
    _share: Share,
}

/// The picture upright, without its metadata, and no wider than `max_width`, unless shrinking would harm it.
pub fn fitted(bytes: &[u8], max_width: u32) -> Result<Encoded, Fault> {
    let header = measure(bytes)?;
    let clean = without_metadata(bytes);
    let copy = match header.format {
        Format::Svg => None,
        _ => Raster::decode(bytes)?.better_copy(max_width, clean.len()),
    };
    Ok(copy.unwrap_or_else(|| Encoded {
        format: header.format,
        width: header.width,
        height: header.height,
        bytes: clean.into_owned(),
    }))
}

impl Raster {
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let header = measure(bytes)?;
        let _share = Share::wait_for(u64::from(header.width) * u64::from(header.height));
        let mut decoder = decoder(bytes)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let profile = decoder.icc_profile().ok().flatten();
        let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let is_grey = !pixels.color().has_color();
        let pixels = in_eight_bits(pixels);
        let samples = samples(&pixels);
        // A profile names its colour space here. One for inks does not describe the decoded pixels.
        let is_cmyk = profile.as_ref().and_then(|it| it.get(16..20)) == Some(b"CMYK");
        let is_photograph = header.format == Format::Jpeg || has_many_colors(&samples);
        let format = match is_photograph && !pixels.color().has_alpha() {
            true => Format::Jpeg,
            false => Format::Png,
        };
        Ok(Self {
            header,
            tone: Tone::of_pixels(&samples),
            pixels,
            orientation,
            profile,
            is_grey,
            copies: (!is_cmyk && !must_stay(bytes)).then_some(format),
            _share,
        })
    }

    /// A copy that is no wider than `max_width`, if it should take the place of a file of `length` bytes.
    pub fn better_copy(&self, max_width: u32, length: usize) -> Option<Encoded> {
        let Header {
            width,
            is_turned,
            format,
            ..
        } = self.header;
        // Not every program turns a picture, and encoding a JPEG again at its own size only harms it.
        if width <= max_width && !is_turned && self.copies == Some(format) {
            return None;
        }
        self.copy(width.min(max_width))
            .filter(|copy| is_turned || copy.bytes.len() < length)
    }

    /// An upright copy of this width.
    pub fn copy(&self, width: u32) -> Option<Encoded> {
        let format = self.copies?;
        let height = self.header.height_at(width);
        let is_on_side = self.pixels.width() != self.header.width;
        let mut pixels = match is_on_side {
            true => scaled(&self.pixels, height, width)?,
            false => scaled(&self.pixels, width, height)?,
        };
        pixels.apply_orientation(self.orientation);
        let pixels = match (self.is_grey, pixels.color().has_alpha()) {
            (true, true) => pixels.into_luma_alpha8().into(),
            (true, false) => pixels.into_luma8().into(),
            (false, _) => pixels,
        };
        let mut bytes = Vec::new();
        if format == Format::Jpeg {
            self.write(
                &pixels,
                JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY),
            )?;
        } else {
            let (compression, filter) = (CompressionType::Default, FilterType::Adaptive);
            self.write(
                &pixels,
                PngEncoder::new_with_quality(&mut bytes, compression, filter),
            )?;
        }
        Some(Encoded {
            format,
            width,
            height,
            bytes,
        })
    }

    fn write(&self, pixels: &DynamicImage, mut encoder: impl ImageEncoder) -> Option<()> {
        if let Some(profile) = &self.profile {
            encoder.set_icc_profile(profile.clone()).ok()?;
        }
        let (width, height, color) = (pixels.width(), pixels.height(), pixels.color().into());
        encoder
            .write_image(pixels.as_bytes(), width, height, color)
            .ok()
    }
}

/// RGBA if any pixel is transparent, and otherwise RGB.
fn in_eight_bits(mut pixels: DynamicImage) -> DynamicImage {
    if pixels.color().has_alpha() {
        pixels = pixels.into_rgba8().into();
        if pixels.as_bytes().chunks(4).any(|pixel| pixel[3] < u8::MAX) {
            return pixels;
        }
    }
    pixels.into_rgb8().into()
}

fn scaled(pixels: &DynamicImage, width: u32, height: u32) -> Option<DynamicImage> {
    fn run<const N: usize>(
        plan: &Resampling<u8, N>,
        from: &DynamicImage,
        to: ImageSize,
    ) -> Option<Vec<u8>> {
        let from = ImageStore::borrow(
            from.as_bytes(),
            from.width() as usize,
            from.height() as usize,
        );
        let mut bytes = vec![0; to.width * to.height * N];
        let mut into = ImageStoreMut::borrow(&mut bytes, to.width, to.height).ok()?;
        plan.resample(&from.ok()?, &mut into).ok()?;
        Some(bytes)
    }
    let size = |width: u32, height: u32| ImageSize::new(width as usize, height as usize);
    let (from, to) = (size(pixels.width(), pixels.height()), size(width, height));
    let scaler = Scaler::new(ResamplingFunction::CatmullRom);
    if pixels.color().has_alpha() {
        // With premultiplied alpha, the colour of invisible pixels does not bleed into the edges.
        let bytes = run(
            &*scaler.plan_rgba_resampling(from, to, true).ok()?,
            pixels,
            to,
        )?;
        Some(image::RgbaImage::from_raw(width, height, bytes)?.into())
    } else {
        let bytes = run(&*scaler.plan_rgb_resampling(from, to).ok()?, pixels, to)?;
        Some(image::RgbImage::from_raw(width, height, bytes)?.into())
    }
}

/// The pixels at the points of an even grid.
fn samples(pixels: &DynamicImage) -> Vec<[u8; 4]> {
    let steps = |length: u32| (0..length).step_by(length.div_ceil(SAMPLES) as usize);
    steps(pixels.height())
        .flat_map(|y| steps(pixels.width()).map(move |x| (x, y)))
        .map(|(x, y)| image::GenericImageView::get_pixel(pixels, x, y).0)
        .collect()
}

/// True of photographs and paintings, and not of drawings, whose flat colours and sharp edges JPEG would blur.
fn has_many_colors(samples: &[[u8; 4]]) -> bool {
    let colors: foldhash::HashSet<_> = samples.iter().collect();
    colors.len() > (samples.len() / 10).max(256)
}

/// A part of the memory that decoded pictures may take.
struct Share(u64);

impl Share {
    fn wait_for(pixels: u64) -> Self {
        let (in_use, freed) = &PIXELS_IN_USE;
        let in_use = in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |in_use: &mut u64| *in_use > 0 && *in_use + pixels > MAX_PIXELS_AT_ONCE;
        *freed
            .wait_while(in_use, is_full)
            .unwrap_or_else(PoisonError::into_inner) += pixels;
        Self(pixels)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let (in_use, freed) = &PIXELS_IN_USE;
        *in_use.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        freed.notify_all();
    }
}
