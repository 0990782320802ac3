//! What the name of a file says about its page.

/// A file with one of these slugs is its folder's own page. The first wins if a folder has both.
pub const INDEX_NAMES: [&str; 2] = ["index", "readme"];

/// Whether a file that is named after its folder is that folder's own page. `depth` counts the folders above
/// the file inside its book.
pub fn namesake_is_own_page(depth: usize, has_statistics: bool) -> bool {
    // A top folder may hold a kind, and there `armor/armor.md` with statistics is one of the armors.
    !(depth == 1 && has_statistics)
}

/// Splits `03 - Magic` into its digits, the gap after them and the rest. `None` if a part is missing.
pub fn split_number(name: &str) -> Option<(&str, &str, &str)> {
    if split_date(name).is_some() {
        return None;
    }
    let (digits, after) = name.split_at(name.bytes().take_while(u8::is_ascii_digit).count());
    let rest = after.trim_start_matches(['-', '_', '.', ' ', ')']);
    let gap = &after[..after.len() - rest.len()];
    (!digits.is_empty() && !gap.is_empty() && !rest.is_empty()).then_some((digits, gap, rest))
}

/// Splits `2020-03-01-errata` into its date and the rest.
pub fn split_date(name: &str) -> Option<(&str, &str)> {
    let (date, rest) = name.split_at_checked("2020-03-01".len())?;
    let fits = |(at, byte): (usize, u8)| {
        if matches!(at, 4 | 7) {
            byte == b'-'
        } else {
            byte.is_ascii_digit()
        }
    };
    date.bytes()
        .enumerate()
        .all(fits)
        .then(|| (date, rest.trim_start_matches(['-', '_', ' '])))
}
