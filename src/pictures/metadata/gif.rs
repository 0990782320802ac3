//! A GIF keeps comments and XMP in extensions, between its frames.

const EXTENSION: u8 = 0x21;
const FRAME: u8 = 0x2c;
const END: u8 = 0x3b;
/// How the extensions start that hold a frame's timing, the number of loops and the colour profile.
const KEPT: [&[u8]; 4] = [
    b"\xf9",
    b"\xff\x0bNETSCAPE2.0",
    b"\xff\x0bANIMEXTS1.0",
    b"\xff\x0bICCRGBG1012",
];

pub fn clean(bytes: &[u8]) -> Vec<u8> {
    let (header, mut rest) = bytes.split_at((13 + palette(bytes.get(10))).min(bytes.len()));
    let mut clean = header.to_vec();
    while let [name, data @ ..] = rest {
        let (length, is_kept) = match *name {
            FRAME => (end_of_blocks(rest, 11 + palette(rest.get(9))), true),
            EXTENSION => (
                end_of_blocks(rest, 2),
                KEPT.iter().any(|start| data.starts_with(start)),
            ),
            END => return [clean, vec![END]].concat(),
            _ => (1, false),
        };
        if is_kept {
            clean.extend(&rest[..length]);
        }
        rest = &rest[length..];
    }
    clean
}

/// The length of the table of colours that these flags announce.
fn palette(flags: Option<&u8>) -> usize {
    let flags = flags.filter(|flags| *flags & 0x80 != 0);
    flags.map_or(0, |flags| 6 << (flags & 7))
}

/// Each block starts with its length, and the last is empty.
fn end_of_blocks(bytes: &[u8], mut at: usize) -> usize {
    while let Some(&length @ 1..) = bytes.get(at) {
        at += 1 + usize::from(length);
    }
    bytes.len().min(at + 1)
}
