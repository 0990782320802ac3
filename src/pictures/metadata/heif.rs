//! AVIF and HEIC are made of boxes, and keep EXIF and XMP as items beside the pixels.
//!
//! Their orientation is a property of the picture, and owes nothing to EXIF.

use std::collections::HashMap;
use std::ops::Range;

use super::patch::{Patch, number};

const BRANDS: [&[u8]; 5] = [b"mif1", b"msf1", b"avif", b"avis", b"heic"];
/// Phones add other boxes, such as a video that knows its own place.
const TOP_BOXES: [&[u8]; 7] = [
    b"ftyp", b"etyp", b"meta", b"mini", b"mdat", b"moov", b"moof",
];

/// What starts an item of metadata once it is blanked, since decoders expect an empty one to be valid.
fn empty_item(kind: &[u8]) -> Option<&'static [u8]> {
    match kind {
        b"Exif" => Some(b"\0\0\0\0MM\0*\0\0\0\x08"),
        b"mime" => Some(br#"<x:xmpmeta xmlns:x="adobe:ns:meta/"/>"#),
        b"uri " => Some(b""),
        _ => None,
    }
}

pub fn is_heif(bytes: &[u8]) -> bool {
    let first = boxes(bytes, 0..bytes.len()).next();
    first.is_some_and(|(name, data)| {
        name == b"ftyp" && bytes[data].chunks(4).any(|brand| BRANDS.contains(&brand))
    })
}

pub fn clean(bytes: &[u8]) -> Vec<u8> {
    let mut patch = Patch::default();
    let (mut level, others): (Vec<_>, Vec<_>) =
        boxes(bytes, 0..bytes.len()).partition(|(name, _)| TOP_BOXES.contains(name));
    (patch.blanks).extend(others.into_iter().map(|(_, data)| data));
    // An animation has metadata for the whole, and for each track.
    for parent in [&b"moov"[..], b"trak", b""] {
        for (name, data) in std::mem::take(&mut level) {
            match name {
                b"meta" => _ = blank_items(bytes, data, &mut patch),
                b"udta" | b"uuid" => patch.blanks.push(data),
                _ if name == parent => level.extend(boxes(bytes, data)),
                _ => {}
            }
        }
    }
    patch.apply(bytes)
}

/// Reads the items' types from `iinf`, and their places from `iloc`.
fn blank_items(bytes: &[u8], meta: Range<usize>, patch: &mut Patch) -> Option<()> {
    let find = |wanted: &[u8]| {
        let found = boxes(bytes, meta.start + 4..meta.end).find(|(name, _)| *name == wanted);
        found.map(|(_, data)| data)
    };
    let list = find(b"iinf")?;
    let count_size = if *bytes.get(list.start)? == 0 { 2 } else { 4 };
    let mut types = HashMap::new();
    for (_, entry) in boxes(bytes, list.start + 4 + count_size..list.end) {
        let entry = &mut &bytes[entry];
        let version = take(entry, 4)? >> 24;
        let id = take(entry, if version < 3 { 2 } else { 4 })?;
        types.insert(id, entry.get(2..6).unwrap_or_default());
    }

    let own_data = find(b"idat").map(|data| data.start);
    let places = &mut &bytes[find(b"iloc")?];
    let (version, sizes) = (take(places, 4)? >> 24, take(places, 2)?);
    let [offset_size, length_size, base_size, index_size] =
        [12, 8, 4, 0].map(|shift| sizes >> shift & 15);
    let id_size = if version < 2 { 2 } else { 4 };
    let since_first_version = |size| if version == 0 { 0 } else { size };
    for _ in 0..take(places, id_size)? {
        let empty = types
            .get(&take(places, id_size)?)
            .and_then(|kind| empty_item(kind));
        let origin = match (take(places, since_first_version(2))? & 15, take(places, 2)?) {
            (0, 0) => Some(0),
            (1, _) => own_data,
            _ => None,
        };
        let base = take(places, base_size)?;
        for extent in 0..take(places, 2).filter(|_| length_size > 0)? {
            take(places, since_first_version(index_size))?;
            let (offset, length) = (take(places, offset_size)?, take(places, length_size)?);
            if let Some((origin, empty)) = origin.zip(empty) {
                let start = origin.saturating_add(base).saturating_add(offset);
                patch.blanks.push(start..start.saturating_add(length));
                if extent == 0 && length >= empty.len() {
                    patch.writes.push((start, empty.to_vec()));
                }
            }
        }
    }
    Some(())
}

/// The name of each box in a range, and where its data lies. The last may be cut short.
fn boxes(bytes: &[u8], mut range: Range<usize>) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    std::iter::from_fn(move || {
        let rest = &mut bytes.get(range.clone())?;
        let (length, name) = (take(rest, 4)?, rest.split_off(..4)?);
        let length = match length {
            0 => range.len(),
            1 => take(rest, 8)?,
            _ => length,
        };
        let start = range.end - rest.len();
        range.start = (range.start.saturating_add(length)).clamp(start, range.end);
        Some((name, start..range.start))
    })
}

fn take(bytes: &mut &[u8], length: usize) -> Option<usize> {
    bytes.split_off(..length).map(number)
}
