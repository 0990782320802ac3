//! The values that filters match, and their file.
//!
//! A line that starts with a tab opens a facet, and any other is a value of the latest facet.

use crate::engine::search::records::line;
use crate::engine::size::{Size, Unit};
use crate::engine::words::key;

/// One field of one kind of page.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Facet {
    pub book: String,
    /// Facets of one kind share this number.
    pub kind: usize,
    /// Its values come from a fixed set, so a filter names one whole.
    pub is_choice: bool,
    pub label: String,
    /// What a filter may call it, each as a [`field_key`]. The field's own name is first.
    pub names: Vec<String>,
    pub values: Vec<FacetValue>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FacetValue {
    pub text: String,
    /// A choice's place in its list.
    pub place: Option<usize>,
    pub size: Option<Size>,
    /// The pages that have this value, in ascending order. They are numbered as in the name list.
    pub pages: Vec<usize>,
    pub aliases: Vec<String>,
}

impl Facet {
    /// The names of the facets that every page has.
    pub const KIND: &str = "kind";
    pub const BOOK: &str = "book";

    pub fn name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    pub fn is_field(&self) -> bool {
        ![Self::KIND, Self::BOOK].contains(&self.name())
    }

    pub fn write_all(facets: &[Facet]) -> String {
        let mut out = String::new();
        for facet in facets {
            let (kind, choice) = (
                facet.kind.to_string(),
                if facet.is_choice { "1" } else { "" },
            );
            let names = facet.names.iter().map(String::as_str);
            out += &line(
                ["", &facet.book, &kind, choice, &facet.label]
                    .into_iter()
                    .chain(names),
            );
            out.extend(facet.values.iter().map(FacetValue::write));
        }
        out
    }

    pub(super) fn read_all(file: &str) -> Vec<Facet> {
        let mut facets: Vec<Facet> = Vec::new();
        for line in file.lines() {
            let mut cells = line.split('\t');
            let mut cell = || cells.next().unwrap_or_default();
            let text = cell();
            if text.is_empty() {
                facets.push(Facet {
                    book: cell().to_owned(),
                    kind: cell().parse().unwrap_or_default(),
                    is_choice: !cell().is_empty(),
                    label: cell().to_owned(),
                    names: cells.map(str::to_owned).collect(),
                    values: Vec::new(),
                });
            } else if let Some(facet) = facets.last_mut() {
                facet.values.push(FacetValue::read(text, cells));
            }
        }
        facets
    }
}

impl FacetValue {
    /// Its text and its aliases.
    pub(super) fn spellings(&self) -> impl Iterator<Item = &String> {
        [&self.text].into_iter().chain(&self.aliases)
    }

    /// The pages are written as the gaps between them, which compress better.
    fn write(&self) -> String {
        let before = [0].iter().chain(&self.pages);
        let gaps = self
            .pages
            .iter()
            .zip(before)
            .map(|(next, last)| (next - last).to_string());
        let gaps = gaps.collect::<Vec<_>>().join(",");
        let place = self
            .place
            .map(|place| place.to_string())
            .unwrap_or_default();
        let size = self
            .size
            .map(|size| format!("{} {}", size.thousandths, size.unit.0));
        let cells = [&self.text, &gaps, &place, &size.unwrap_or_default()];
        line(cells.into_iter().chain(&self.aliases).map(String::as_str))
    }

    fn read<'a>(text: &str, mut cells: impl Iterator<Item = &'a str>) -> Self {
        let mut cell = || cells.next().unwrap_or_default();
        let pages = cell().split(',').scan(0_usize, |last, gap| {
            *last = last.checked_add(gap.parse().ok()?)?;
            Some(*last)
        });
        let size = |(thousandths, unit): (&str, &str)| {
            Some(Size {
                thousandths: thousandths.parse().ok()?,
                unit: Unit(unit.parse().ok()?),
            })
        };
        Self {
            text: text.to_owned(),
            pages: pages.collect(),
            place: cell().parse().ok(),
            size: cell().split_once(' ').and_then(size),
            aliases: cells.map(str::to_owned).collect(),
        }
    }
}

/// `Attack bonus`, `attack-bonus` and `attack_bonus` are one field. A symbol such as `%` is its own key.
pub fn field_key(name: &str) -> String {
    match key(name).as_str() {
        "" => name.trim().to_owned(),
        words => words.replace(' ', "_"),
    }
}

/// The first letters of a field key of several words: `ac` for `armor_class`.
pub fn initials(name: &str) -> Option<String> {
    let letters = name.split('_').filter_map(|word| word.chars().next());
    name.contains('_').then(|| letters.collect())
}
