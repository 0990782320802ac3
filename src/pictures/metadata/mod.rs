//! Takes out what cameras and editors record, such as the place, time and author, and leaves the pixels alone.
//!
//! Where a format allows it, only the parts that are known to affect the look are kept, so an unknown kind of
//! metadata is dropped too.

mod drawing;
mod gif;
mod heif;
mod patch;
mod tiff;

use std::borrow::Cow;

pub use drawing::with_clean_data_urls;
use image::metadata::Orientation;

use super::header::Format;

const PNG_CHUNKS: [&[u8; 4]; 18] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
    b"mDCV", b"cLLI", b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const WEBP_CHUNKS: [&[u8; 4]; 6] = [b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF"];
const WEBP_HAS_EXIF: u8 = 0x08;
const WEBP_HAS_XMP: u8 = 0x04;
const EXIF: &[u8] = b"Exif\0\0";
const JPEG_END: u8 = 0xd9;
const JPEG_SCAN: u8 = 0xda;

/// One part of a file: its name, its data, and both as they are stored.
struct Chunk<'a, Name> {
    name: Name,
    data: &'a [u8],
    whole: &'a [u8],
}

/// A picture with only its pixels, colour profile and orientation. Any other file stays as it is.
pub fn without_metadata(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Format::of_raster(bytes) {
        Some(Format::Jpeg) => jpeg(bytes).into(),
        Some(Format::Png) => png(bytes).into(),
        Some(Format::WebP) => webp(bytes).into(),
        Some(Format::Gif) => gif::clean(bytes).into(),
        _ if heif::is_heif(bytes) => heif::clean(bytes).into(),
        _ if tiff::is_tiff(bytes) => tiff::clean(bytes).into(),
        _ if drawing::is_drawing(bytes) => drawing::clean(bytes).into(),
        _ => bytes.into(),
    }
}

/// Whether the file reaches its end. Decoders fill the rest of one that does not with grey.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    match Format::of_raster(bytes) {
        Some(Format::Jpeg) => jpeg_segments(bytes).any(|segment| segment.name == JPEG_END),
        Some(Format::Png) => png_chunks(bytes).any(|chunk| chunk.name == b"IEND"),
        _ => true,
    }
}

/// Whether a copy would lose something: its animation, or colours that no profile describes.
pub(super) fn must_stay(bytes: &[u8]) -> bool {
    // The usual gamma is 1 / 2.2, stored in hundred-thousandths.
    let is_usual = |gamma: u32| (45_000..46_000).contains(&gamma);
    match Format::of_raster(bytes) {
        Some(Format::Jpeg) => false,
        Some(Format::Png) => png_chunks(bytes).any(|chunk| match chunk.name {
            b"gAMA" => {
                !(chunk.data.first_chunk()).is_some_and(|it| is_usual(u32::from_be_bytes(*it)))
            }
            name => matches!(name, b"acTL" | b"cICP"),
        }),
        Some(Format::WebP) => webp_chunks(bytes).any(|chunk| chunk.name == b"ANIM"),
        _ => true,
    }
}

/// EXIF data that holds only the orientation of `exif`, if the picture is turned.
fn only_orientation(exif: &[u8]) -> Option<Vec<u8>> {
    let orientation = Orientation::from_exif_chunk(exif.strip_prefix(EXIF).unwrap_or(exif))?;
    // The header, then a directory of one entry: tag 0x112, which is one short number.
    let mut only = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".to_vec();
    only.extend([orientation.to_exif(), 0, 0, 0, 0, 0, 0]);
    (orientation != Orientation::NoTransforms).then_some(only)
}

fn jpeg(bytes: &[u8]) -> Vec<u8> {
    let mut clean = Vec::with_capacity(bytes.len());
    let segment = |marker: u8, data: &[u8]| {
        [
            &[0xff, marker],
            &(data.len() as u16 + 2).to_be_bytes(),
            data,
        ]
        .concat()
    };
    for Chunk { name, data, whole } in jpeg_segments(bytes) {
        match name {
            // The density stays, and the thumbnail, which may show what was cropped, goes.
            0xe0 if data.starts_with(b"JFIF\0") && data.len() >= 12 => {
                clean.extend(segment(name, &[&data[..12], &[0, 0]].concat()))
            }
            0xe1 if data.starts_with(EXIF) => {
                if let Some(exif) = only_orientation(data) {
                    clean.extend(segment(name, &[EXIF, &exif].concat()));
                }
            }
            0xe2 if data.starts_with(b"ICC_PROFILE\0") => clean.extend(whole),
            // This says how the colours are encoded.
            0xee if data.starts_with(b"Adobe") => clean.extend(whole),
            0xe0..=0xef | 0xfe => {}
            _ => clean.extend(whole),
        }
    }
    clean
}

/// The segments up to the end of the first picture. Phones put more pictures, and videos, after that.
fn jpeg_segments(bytes: &[u8]) -> impl Iterator<Item = Chunk<'_, u8>> {
    let mut rest = bytes;
    std::iter::from_fn(move || {
        rest = &rest[next_marker(rest)?..];
        let name = rest[1];
        let mut end = match (name, rest.get(2..4)) {
            (0x01 | 0xd8 | JPEG_END, _) => 2,
            (_, Some(&[high, low])) => 2 + usize::from(u16::from_be_bytes([high, low])).max(2),
            _ => return None,
        };
        let data = rest.get(end.min(4)..end)?;
        if name == JPEG_SCAN {
            end = next_marker(&rest[end..]).map_or(rest.len(), |length| end + length);
        }
        let whole = &rest[..end];
        rest = if name == JPEG_END { &[] } else { &rest[end..] };
        Some(Chunk { name, data, whole })
    })
}

/// Among the pixels, `FF` is followed by a zero, by padding or by the number of a restart.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(0xff, bytes)
        .find(|at| !matches!(bytes.get(at + 1), None | Some(0 | 0xff | 0xd0..=0xd7)))
}

fn png(bytes: &[u8]) -> Vec<u8> {
    let mut clean = bytes[..8].to_vec();
    for Chunk { name, data, whole } in png_chunks(bytes) {
        if PNG_CHUNKS.contains(&name) {
            clean.extend(whole);
        } else if name == b"eXIf"
            && let Some(exif) = only_orientation(data)
        {
            let (named, mut checksum) = ([&name[..], &exif].concat(), flate2::Crc::new());
            checksum.update(&named);
            clean.extend((exif.len() as u32).to_be_bytes());
            clean.extend(named);
            clean.extend(checksum.sum().to_be_bytes());
        }
    }
    clean
}

fn png_chunks(bytes: &[u8]) -> impl Iterator<Item = Chunk<'_, &[u8; 4]>> {
    chunks(&bytes[8..], |head| {
        let length = u32::from_be_bytes(*head.first_chunk()?) as usize;
        Some((head.last_chunk()?, length, 4))
    })
}

fn webp(bytes: &[u8]) -> Vec<u8> {
    let exif = webp_chunks(bytes).find(|chunk| chunk.name == b"EXIF");
    let exif = exif.and_then(|chunk| only_orientation(chunk.data));
    let mut clean = bytes[..12].to_vec();
    for Chunk { name, data, whole } in webp_chunks(bytes) {
        if name == b"VP8X" && !data.is_empty() {
            let flags = clean.len() + 8;
            clean.extend(whole);
            clean[flags] &= !(WEBP_HAS_XMP | if exif.is_some() { 0 } else { WEBP_HAS_EXIF });
        } else if WEBP_CHUNKS.contains(&name) {
            clean.extend(whole);
        }
    }
    if let Some(exif) = exif {
        clean.extend([&b"EXIF"[..], &(exif.len() as u32).to_le_bytes(), &exif].concat());
    }
    let length = clean.len() as u32 - 8;
    clean[4..8].copy_from_slice(&length.to_le_bytes());
    clean
}

fn webp_chunks(bytes: &[u8]) -> impl Iterator<Item = Chunk<'_, &[u8; 4]>> {
    chunks(&bytes[12..], |head| {
        let length = u32::from_le_bytes(*head.last_chunk()?) as usize;
        Some((head.first_chunk()?, length, length % 2))
    })
}

/// A chunk's name, the length of its data, and the length of what follows the data.
type Head<'a> = Option<(&'a [u8; 4], usize, usize)>;

/// PNG and WebP both start a chunk with eight bytes, which `read` reads. The last chunk may be cut short.
fn chunks(
    mut rest: &[u8],
    read: fn(&[u8; 8]) -> Head<'_>,
) -> impl Iterator<Item = Chunk<'_, &[u8; 4]>> {
    std::iter::from_fn(move || {
        let (name, length, tail) = read(rest.first_chunk()?)?;
        let end = length.saturating_add(8).min(rest.len());
        let (whole, after) = rest.split_at((end + tail).min(rest.len()));
        rest = if name == b"IEND" { &[] } else { after };
        let data = &whole[8..end];
        Some(Chunk { name, data, whole })
    })
}
