//! Finds the passages that `> [!secret]` marks, and the secret boxes of other tools.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::layout::{Passage, holding};
use super::{Layout, Reason};
use crate::parse::secret_boxes;

static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)\[ *! *secrets?[\s|:\\\]]|(?:```+|~~~+) *ad-secrets?\b")
        .expect("the pattern is fixed")
});

static WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i-u)secret").expect("the pattern is fixed"));

pub fn find(layout: &Layout) -> Vec<Passage> {
    if !WORD.is_match(layout.text) {
        return Vec::new();
    }
    let mut passages = callouts(layout);
    if passages.is_empty() {
        let mut boxes = secret_boxes(layout.text, layout.dialect);
        boxes.dedup_by(|inner, outer| inner.start < outer.end);
        passages.extend(
            boxes
                .into_iter()
                .map(|range| Passage::new(range, Reason::Secret)),
        );
    }
    passages
}

fn callouts(layout: &Layout) -> Vec<Passage> {
    let text = layout.text;
    let mut passages = Vec::<Passage>::new();
    for marker in MARKER.find_iter(text) {
        let at = marker.start();
        let is_cut = passages.last().is_some_and(|last| at < last.range.end);
        // Indented text is not trusted to be code, because people indent the text of a TOML string.
        if is_cut || holding(&layout.parts().code, at).is_some() {
            continue;
        }
        if let Some(range) = marked_range(layout, at) {
            passages.push(Passage::new(range, Reason::Secret));
        }
    }
    passages
}

/// The passage that the marker at `at` makes secret. `None` if the marker is escaped in a sentence.
fn marked_range(layout: &Layout, at: usize) -> Option<Range<usize>> {
    let text = layout.text;
    let is_escaped = layout.is_escaped(at);
    if !text[at..].starts_with('[') {
        return (!is_escaped).then(|| at..fence_end(text, at));
    }
    // Some editors save `> [!secret]` as `> \[!secret\]`, which still opens a callout.
    let before = text[..at - usize::from(is_escaped)].trim_end_matches([' ', '\t']);
    match before.strip_suffix('>') {
        Some(before) if !ends_in_tag(before) && !layout.is_escaped(before.len()) => {
            Some(before.len()..quote_end(layout, before.len()))
        }
        _ if is_escaped => None,
        _ => Some(at..layout.block_end(at)),
    }
}

/// Whether a `>` after this text would close an HTML tag rather than open a quote.
fn ends_in_tag(before: &str) -> bool {
    before.ends_with(|c: char| c.is_alphanumeric() || "\"'/".contains(c))
}

/// The end of the innermost quote around the `>` at `start`, or else of its run of lines.
fn quote_end(layout: &Layout, start: usize) -> usize {
    let parts = layout.parts();
    let is_unparsed =
        holding(&parts.markup, start).is_some() || holding(&parts.indented_code, start).is_some();
    if is_unparsed || holding(&parts.outer_quotes, start).is_none() {
        return layout.block_end(start);
    }
    let opened = &parts.quotes[..parts.quotes.partition_point(|quote| quote.start <= start)];
    let innermost = opened.iter().rfind(|quote| start < quote.end);
    innermost.map_or(layout.text.len(), |quote| quote.end)
}

/// The end of the fence that opens at `start`, which may stand inside another.
fn fence_end(text: &str, start: usize) -> usize {
    let rest = &text[start..];
    let fence = &rest[..rest.len() - rest.trim_start_matches(['`', '~']).len()];
    let mut end = start;
    for line in rest.split_inclusive('\n') {
        let bare = line.trim_start_matches([' ', '\t', '>']).trim_end();
        if end > start && bare.starts_with(fence) && bare.trim_matches(['`', '~']).is_empty() {
            return end + line.trim_end().len();
        }
        end += line.len();
    }
    end
}
