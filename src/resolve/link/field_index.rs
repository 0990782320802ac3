//! Finds the entries of a kind that have a value, without reading the others.

use std::sync::OnceLock;

use foldhash::HashMap;

use crate::model::{Catalog, KindId, PageId, Value, slug};

/// What an entry is found by.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Entry(PageId),
    /// The bits of an `f64`.
    Number(u64),
    /// A choice, by its place in the field's list.
    Choice(usize),
    /// Text as [`slug::value_key`] has it, and its letters with their accents if they are to matter.
    Text(String, Option<String>),
}

impl Key {
    pub fn number(number: f64) -> Self {
        // Adding zero turns -0 into 0.
        Self::Number((number + 0.0).to_bits())
    }

    pub fn text(text: &str) -> Self {
        Self::Text(slug::value_key(text), Some(slug::letters(text)))
    }

    /// The key to try when no entry has this one, so that `elite` finds `Élite` but `Rose` need not find `Rosé`.
    fn without_accents(&self) -> Option<Self> {
        if let Self::Text(text, _) = self {
            Some(Self::Text(text.clone(), None))
        } else {
            None
        }
    }
}

/// For each key, the places among its kind's entries that have it, in order.
type Places = HashMap<Key, Vec<usize>>;

/// For each kind, an index of each field and then one of the tags. Each is made when it is first needed.
#[derive(Debug)]
pub struct FieldIndex(Vec<Vec<OnceLock<Places>>>);

/// The entries that have any of some values.
pub struct Matches<'a>(Vec<&'a [usize]>);

impl FieldIndex {
    pub fn new(catalog: &Catalog) -> Self {
        Self(
            catalog
                .kinds
                .iter()
                .map(|kind| vec![OnceLock::new(); kind.fields.len() + 1])
                .collect(),
        )
    }

    /// Looks in a field, or in the tags if `field` is `None`.
    pub fn find(
        &self,
        catalog: &Catalog,
        kind: KindId,
        field: Option<usize>,
        keys: &[Key],
    ) -> Matches<'_> {
        let places =
            self.0[kind.0][field.unwrap_or(catalog[kind].fields.len())].get_or_init(|| {
                let mut places = Places::default();
                for (place, entry) in catalog[kind].entries.iter().enumerate() {
                    for key in keys_of(catalog, kind, *entry, field) {
                        for key in key.without_accents().into_iter().chain([key]) {
                            places.entry(key).or_default().push(place);
                        }
                    }
                }
                places
            });
        let distinct: foldhash::HashSet<_> = keys.iter().collect();
        let find = |key: &Key| {
            places
                .get(key)
                .or_else(|| places.get(&key.without_accents()?))
        };
        Matches(
            distinct
                .into_iter()
                .filter_map(find)
                .map(Vec::as_slice)
                .collect(),
        )
    }
}

fn keys_of(catalog: &Catalog, kind: KindId, entry: PageId, field: Option<usize>) -> Vec<Key> {
    let name = field.map_or("tags", |at| &catalog[kind].fields[at].name);
    let originals = catalog[entry].provenance.original_values.iter();
    let originals = originals.filter(|(key, _)| key == name);
    let mut keys: Vec<_> = originals.map(|(_, words)| Key::text(words)).collect();
    let Some(at) = field else {
        keys.extend(catalog[entry].tags.iter().map(|tag| Key::text(tag)));
        return keys;
    };
    for value in catalog[entry]
        .fields
        .get(at)
        .into_iter()
        .flat_map(Value::items)
    {
        let as_text = || Key::text(&catalog.value_text(&catalog[kind].fields[at], value));
        match value {
            Value::Ref(page) => keys.push(Key::Entry(*page)),
            Value::Choice(_, place) => keys.push(Key::Choice(*place)),
            Value::Dice(typed) => keys.extend([Key::text(typed), as_text()]),
            Value::Number(_, number) => keys.extend([Key::number(*number), as_text()]),
            _ => keys.push(as_text()),
        }
    }
    keys
}

/// The entries that are in all of `conditions`, in their own order.
pub fn matching_all(entries: &[PageId], conditions: &[Matches]) -> Vec<PageId> {
    let count = |matches: &&Matches| matches.0.iter().map(|places| places.len()).sum::<usize>();
    let Some(narrowest) = conditions.iter().min_by_key(count) else {
        return entries.to_vec();
    };
    let mut places = narrowest.0.concat();
    places.sort_unstable();
    places.dedup();
    for Matches(lists) in conditions
        .iter()
        .filter(|other| !std::ptr::eq(*other, narrowest))
    {
        places.retain(|place| lists.iter().any(|list| list.binary_search(place).is_ok()));
    }
    places.into_iter().map(|place| entries[place]).collect()
}
