//! How well a name matches what was typed.

/// The kinds of match, best first. Other signals only order the names within a tier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Exact,
    /// The same letters with other spaces: `fire ball`.
    Joined,
    Prefix,
    /// Each word typed starts a word of the name, or the name starts with them run together.
    Words,
    /// The first letters of two or three words: `ac` for Armor class.
    Initials,
    /// One typo from the whole name.
    Typo,
    /// Inside a word: `sword` in Longsword.
    Inside,
    /// Two typos, or a typo in a part of the name.
    Loose,
}

impl Tier {
    pub fn is_approximate(self) -> bool {
        matches!(self, Tier::Typo | Tier::Loose)
    }

    /// Where a match stands, lowest first.
    pub fn order(self, is_heading: bool) -> u32 {
        // Headings rank below titles, but a heading typed in full beats a title that is only begun.
        match (self, is_heading) {
            (Tier::Exact, false) => 0,
            (Tier::Joined, false) => 1,
            (Tier::Prefix, false) => 2,
            (Tier::Exact | Tier::Joined, true) => 3,
            (Tier::Words, false) => 4,
            (Tier::Initials, _) => 5,
            (Tier::Prefix, true) => 6,
            (Tier::Words, true) => 7,
            _ => 8 + 2 * self as u32 + u32::from(is_heading),
        }
    }
}

/// A folded name or query.
#[derive(Debug)]
pub struct Key {
    pub words: String,
    joined: String,
    /// One bit for each letter present, to pass over most names at a glance.
    letters: u64,
}

impl Key {
    pub fn new(text: &str) -> Self {
        let words = crate::engine::words::key(text);
        let joined = words.replace(' ', "");
        let letters = joined
            .chars()
            .fold(0, |bits, c| bits | 1 << (c as u32 % 61));
        Self {
            words,
            joined,
            letters,
        }
    }

    /// The tier, and 1 if a word typed is only a part of the name's: `wall` is nearer Wall of Fire than Wallop.
    pub fn matches_as_typed(&self, name: &Key) -> Option<(Tier, u8)> {
        if self.letters & !name.letters != 0 {
            return None;
        }
        let initials = || name.words.split(' ').filter_map(|word| word.chars().next());
        let tier = match () {
            () if name.words == self.words => Tier::Exact,
            () if name.joined == self.joined => return Some((Tier::Joined, 0)),
            () if name.words.starts_with(&self.words) => Tier::Prefix,
            () if name.joined.starts_with(&self.joined) => Tier::Words,
            () if self.each_word(name, |typed, word| word.starts_with(typed)) => Tier::Words,
            () if self.words.len() <= 3 && self.words.chars().eq(initials()) => Tier::Initials,
            () if self.joined.len() >= 4
                && self.each_word(name, |typed, word| word.contains(typed)) =>
            {
                Tier::Inside
            }
            () => return None,
        };
        Some((
            tier,
            u8::from(!self.each_word(name, |typed, word| typed == word)),
        ))
    }

    /// The tier, and a measure of how far off the name is.
    pub fn matches_with_typos(&self, name: &Key) -> Option<(Tier, u8)> {
        let allowed = allowed_typos(&self.joined);
        if allowed == 0 || (self.letters & !name.letters).count_ones() > u32::from(allowed) {
            return None;
        }
        let (whole, start) = typos(&self.joined, &name.joined, allowed);
        match () {
            () if whole <= 1 => Some((
                Tier::Typo,
                u8::from(self.joined.bytes().next() != name.joined.bytes().next()),
            )),
            () if whole <= allowed => Some((Tier::Loose, 1)),
            () if self.joined.len() < 5 => None,
            () if start <= 1 => Some((Tier::Loose, 0)),
            () if self.each_word(name, is_like) => Some((Tier::Loose, 2)),
            () => None,
        }
    }

    fn each_word(&self, name: &Key, fits: impl Fn(&str, &str) -> bool) -> bool {
        self.words
            .split(' ')
            .all(|typed| name.words.split(' ').any(|word| fits(typed, word)))
    }
}

/// Whether `typed` starts `word`, give or take a typo.
pub fn is_like(typed: &str, word: &str) -> bool {
    word.starts_with(typed) || (typed.len() >= 5 && typos(typed, word, 1).1 <= 1)
}

fn allowed_typos(typed: &str) -> u8 {
    match typed.chars().take(7).count() {
        ..4 => 0,
        4..7 => 1,
        _ => 2,
    }
}

/// The edits (a swap of neighbours is one) from `typed` to all of `name`, and to its nearest prefix.
/// Gives up past `limit`, which the distances in string libraries cannot do, and they know no prefixes.
fn typos(typed: &str, name: &str, limit: u8) -> (u8, u8) {
    const MAX_LETTERS: usize = 63;
    let mut letters = ['\0'; MAX_LETTERS];
    let length = letters
        .iter_mut()
        .zip(typed.chars())
        .map(|(slot, c)| *slot = c)
        .count();
    let mut above: [u8; MAX_LETTERS + 1] = std::array::from_fn(|column| column as u8);
    let (mut before, mut previous, mut nearest) = (above, '\0', length as u8);
    for c in name.chars().take(MAX_LETTERS) {
        let mut row = above;
        row[0] += 1;
        let mut least = row[0];
        for at in 0..length {
            let mut cost = (above[at] + u8::from(letters[at] != c))
                .min(above[at + 1] + 1)
                .min(row[at] + 1);
            if at > 0 && letters[at] == previous && letters[at - 1] == c {
                cost = cost.min(before[at - 1] + 1);
            }
            row[at + 1] = cost;
            least = least.min(cost);
        }
        if least > limit {
            return (u8::MAX, nearest);
        }
        (before, above, previous, nearest) = (above, row, c, nearest.min(row[length]));
    }
    (above[length], nearest)
}
