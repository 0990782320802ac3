//! The table of related English words that ships in the binary. `scripts/related-words` makes it.

/// The stems in order, one on a line, and then an empty line. Then each stem has a byte that counts its
/// relatives, and for each of those, best first, two bytes for its place among the stems and one for its weight.
static TABLE: &[u8] = include_bytes!("english.bin");

/// The credits, which go wherever a part of the table does.
pub const NOTICE: &str = include_str!("english.NOTICE");

/// More would be faint, and would each cost a search some chunks.
const MAX_RELATIVES: usize = 14;

/// Rows of a stem, one of its relatives that `is_used`, and a weight. They are sorted by stem.
pub fn relatives(is_used: impl Fn(&str) -> bool) -> Vec<(&'static str, &'static str, u8)> {
    let end = TABLE.windows(2).position(|pair| pair == b"\n\n");
    let (stems, lists) = TABLE.split_at(end.expect("the stems end in an empty line"));
    let stems: Vec<_> = str::from_utf8(stems)
        .expect("the stems are text")
        .lines()
        .collect();
    let used: Vec<_> = stems.iter().map(|stem| is_used(stem)).collect();
    let (mut rows, mut lists) = (Vec::new(), &lists[2..]);
    for stem in &stems {
        let list;
        (list, lists) = lists[1..].split_at(3 * usize::from(lists[0]));
        let full = rows.len() + MAX_RELATIVES;
        for [low, high, weight] in list.as_chunks().0 {
            let place = *low as usize | (*high as usize) << 8;
            if used[place] && rows.len() < full {
                rows.push((*stem, stems[place], *weight));
            }
        }
    }
    rows
}
