//! A TIFF is a chain of directories, whose entries each have a tag and a value.
//!
//! It is a download, which may need any tag for its layers or inks. So only known metadata is taken out.

use super::patch::{Patch, number};

const SUB_PICTURES: usize = 330;
const XMP: usize = 700;
const IPTC: usize = 33723;
/// This holds copies of the others.
const PHOTOSHOP: usize = 34377;
const EXIF: usize = 34665;
const GPS: usize = 34853;
const INTEROPERABILITY: usize = 40965;
const DNG_VERSION: usize = 50706;

pub fn is_tiff(bytes: &[u8]) -> bool {
    matches!(
        bytes.first_chunk(),
        Some(b"II*\0" | b"MM\0*" | b"II+\0" | b"MM\0+")
    )
}

fn is_metadata(tag: usize, is_raw: bool) -> bool {
    match tag {
        // A camera's raw file cannot be developed without its make, model and settings.
        271 | 272 | EXIF => !is_raw,
        XMP | IPTC | PHOTOSHOP | GPS => true,
        // The name, description, program, time, artist, computer, copyright and serial number.
        269 | 270 | 305 | 306 | 315 | 316 | 33432 | 50735 => true,
        // When it was taken, and the notes of Windows.
        36867 | 36868 | 40091..=40095 => true,
        _ => false,
    }
}

pub fn clean(bytes: &[u8]) -> Vec<u8> {
    let is_big_endian = bytes[0] == b'M';
    let read = |bytes: &[u8]| match is_big_endian {
        true => number(bytes),
        false => number(bytes.iter().rev()),
    };
    let get = |at: usize, length: usize| bytes.get(at..)?.get(..length);
    // BigTIFF has longer offsets and counts.
    let (word, count_size) = if read(&bytes[2..4]) == 43 {
        (8, 8)
    } else {
        (4, 2)
    };
    let entry_size = 4 + 2 * word;
    let (mut patch, mut is_raw) = (Patch::default(), get(8, 2) == Some(b"CR"));
    // Each directory, and whether all of it goes. They may form a circle, so no more is read than the file holds.
    let mut waiting = Vec::from_iter(get(word, word).map(|at| (read(at), false)));
    let mut unread = bytes.len();
    while let Some((at, is_dropped)) = waiting.pop() {
        let entries = get(at, count_size)
            .and_then(|count| get(at + count_size, read(count).checked_mul(entry_size)?));
        let Some(entries) = entries.filter(|it| at > 0 && count_size + it.len() <= unread) else {
            continue;
        };
        unread -= count_size + entries.len();
        let end = at + count_size + entries.len();
        let next = get(end, word).filter(|_| !is_dropped).unwrap_or_default();
        waiting.push((read(next), false));
        let entries = entries.chunks(entry_size);
        is_raw |= (entries.clone()).any(|it| matches!(read(&it[..2]), SUB_PICTURES | DNG_VERSION));
        let mut kept = Vec::new();
        for entry in entries {
            let (tag, field) = (read(&entry[..2]), &entry[4 + word..]);
            let size = value_size(read(&entry[2..4]));
            let (length, offset) = (size.saturating_mul(read(&entry[4..4 + word])), read(field));
            let goes = is_dropped || is_metadata(tag, is_raw);
            if matches!(tag, SUB_PICTURES | EXIF | GPS | INTEROPERABILITY) {
                let value = field.get(..length).or(get(offset, length));
                let offsets = value.filter(|_| length <= unread).unwrap_or_default();
                unread -= offsets.len();
                waiting.extend(offsets.chunks(size).map(|at| (read(at), goes)));
            }
            if !goes {
                kept.push(entry);
            } else if length > word {
                patch.blanks.push(offset..offset.saturating_add(length));
            }
        }
        let mut count = (kept.len() as u64).to_le_bytes()[..count_size].to_vec();
        if is_big_endian {
            count.reverse();
        }
        patch.blanks.push(at..end + next.len());
        (patch.writes).push((at, [&count, &kept.concat(), next].concat()));
    }
    patch.apply(bytes)
}

/// The length of one value of a type.
fn value_size(of: usize) -> usize {
    match of {
        3 | 8 => 2,
        4 | 9 | 11 | 13 => 4,
        5 | 10 | 12 | 16..=18 => 8,
        _ => 1,
    }
}
