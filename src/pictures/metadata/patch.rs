//! Changes a file in place, for the formats whose parts find each other by their offsets.

use std::ops::Range;

#[derive(Default)]
pub struct Patch {
    pub blanks: Vec<Range<usize>>,
    /// These are written after the blanks.
    pub writes: Vec<(usize, Vec<u8>)>,
}

impl Patch {
    /// A damaged file may name any range, and name it many times.
    pub fn apply(mut self, bytes: &[u8]) -> Vec<u8> {
        let (mut clean, mut done) = (bytes.to_vec(), 0);
        self.blanks.sort_by_key(|range| range.start);
        for range in self.blanks {
            let (start, end) = (range.start.max(done), range.end.min(bytes.len()));
            if start < end {
                clean[start..end].fill(0);
                done = end;
            }
        }
        for (at, new) in self.writes {
            for (old, new) in clean.iter_mut().skip(at).zip(new) {
                *old = new;
            }
        }
        clean
    }
}

/// The number that these bytes give, with the most significant first.
pub fn number<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> usize {
    (bytes.into_iter()).fold(0, |number, byte| number << 8 | usize::from(*byte))
}
