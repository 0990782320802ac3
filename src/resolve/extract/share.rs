//! Counting, for the judgements that go by how often something occurs.

use std::hash::Hash;

use indexmap::IndexMap;

/// How often each item occurs, in the order of first occurrence.
pub fn tally<T: Hash + Eq>(
    items: impl Iterator<Item = T>,
) -> IndexMap<T, usize, foldhash::fast::RandomState> {
    let mut counts = IndexMap::default();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The item that occurs most, with its count. Of equals, the first wins.
pub fn commonest<T: Hash + Eq>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    tally(items)
        .into_iter()
        .rev()
        .max_by_key(|(_, count)| *count)
}

pub fn at_least(part: usize, percent: usize, whole: usize) -> bool {
    100 * part >= percent * whole
}
