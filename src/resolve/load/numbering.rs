//! Tells a number that orders a file, as in `2 Combat`, from one that is part of its name, as in `10 Foot Pole`.

use std::collections::BTreeSet;

use super::names::{INDEX_NAMES, split_number};

/// A number before one of these words is a measure, as in `10 Foot Pole`.
const UNITS: &[&str] = &[
    "foot", "feet", "ft", "inch", "inches", "yard", "yards", "mile", "miles", "metre", "metres",
    "meter", "meters", "pound", "pounds", "lb", "lbs", "minute", "minutes", "hour", "hours", "gp",
    "sp", "cp",
];

/// A name that starts with a number.
pub struct Numbered<'a> {
    digits: &'a str,
    gap: &'a str,
    pub number: u64,
    pub rest: &'a str,
}

impl<'a> Numbered<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (digits, gap, rest) = split_number(name)?;
        let is_decimal = gap == "." && rest.starts_with(|c: char| c.is_ascii_digit());
        let number = digits.parse().ok()?;
        (!is_decimal).then_some(Self {
            digits,
            gap,
            number,
            rest,
        })
    }

    /// Whether the number is part of `title`, and no chapter number before it.
    pub fn opens(&self, title: &str) -> bool {
        title
            .strip_prefix(self.digits)
            .is_some_and(|rest| !rest.starts_with(['.', ':', ')']) && !rest.starts_with(" - "))
    }

    /// Whether the number is plainly an order, as in `03 Magic` or `3. Magic`.
    fn is_marked(&self) -> bool {
        self.digits.starts_with('0') || !matches!(self.gap, "-" | " ")
    }

    fn is_measure(&self) -> bool {
        let word = self
            .rest
            .split([' ', '-', '_', '.'])
            .next()
            .unwrap_or_default();
        !self.is_marked() && UNITS.contains(&word.to_lowercase().as_str())
    }
}

/// The numbers that order the names in one folder.
pub struct Series(BTreeSet<u64>);

impl Series {
    pub fn of(names: &BTreeSet<&str>) -> Self {
        let parsed = names.iter().filter_map(|name| Numbered::parse(name));
        let numbered: Vec<_> = parsed.filter(|name| !name.is_measure()).collect();
        let numbers: BTreeSet<_> = numbered.iter().map(|name| name.number).collect();
        let has = |number: u64| numbers.contains(&number);
        let (Some(&first), Some(&last), 2..) = (numbers.first(), numbers.last(), numbered.len())
        else {
            return Self(BTreeSet::new());
        };
        let has_others = names.iter().any(|name| {
            Numbered::parse(name).is_none()
                && !INDEX_NAMES.contains(&name.to_lowercase().trim_start_matches('_'))
        });
        // Chapters count from the start, follow one another, leave few gaps, or go up in round steps.
        let is_counted = first <= 1 || numbers.iter().any(|number| has(number.saturating_add(1)));
        let is_dense = !has_others && last <= 3 * numbers.len() as u64;
        let is_stepped = [5, 10, 100, 1000]
            .into_iter()
            .any(|step| has(step) && has(2 * step) && (has(3 * step) || !has_others));
        let is_series =
            is_counted || is_dense || is_stepped || numbered.iter().any(Numbered::is_marked);
        Self(if is_series { numbers } else { BTreeSet::new() })
    }

    /// Whether the number of `name` is its place in this series.
    pub fn orders(&self, name: &Numbered) -> bool {
        let number = name.number;
        let has_other_in = |range| self.0.range(range).any(|other| *other != number);
        if name.is_marked() {
            true
        } else if name.is_measure() {
            // `3 Foot Soldiers` can still be the third chapter.
            !self.0.contains(&number)
                && has_other_in(number.saturating_sub(1)..=number.saturating_add(1))
        } else if number >= 100 && name.digits.contains(|digit| digit != '9') {
            // Far from the other numbers it is a count or a year, as in `100 Trinkets`. `999` means last.
            has_other_in(number / 4..=number.saturating_mul(4))
        } else {
            !self.0.is_empty()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Numbered, Series};

    #[test]
    fn only_the_numbers_of_a_series_order_their_files() {
        // A star marks each name whose number is its place.
        for folder in [
            "10 Torches, 50 Nails",
            "10 Torches, 20 Nails, Lamp",
            "10 Foot Pole, 11 Foot Pole, 20-ft-ladder",
            "1 Hour Candle, 7 Sins, 12 Labours",
            "100 Names, 100 Trinkets, 20 Rumours",
            "*1 Intro, *2 Combat, *3 Foot Soldiers, 10 Foot Pole, 100 Trinkets, *999 Credits, Lamp",
            "*1-intro, *5-magic, Lamp",
            "*7 Magic, *8 Foes, Lamp",
            "*2 Combat, *4 Magic",
            "*10-intro, *20-combat, *25-magic, *90-credits, README",
            "*100 Intro, *200 Combat, *300 Magic, Lamp",
            "*05 Magic, *12 Foes, Lamp",
            "*50. Rope, Lamp",
        ] {
            let names = folder.split(", ").map(|name| name.trim_start_matches('*'));
            let series = Series::of(&names.collect());
            for name in folder.split(", ") {
                let is_ordered = Numbered::parse(name.trim_start_matches('*'))
                    .is_some_and(|name| series.orders(&name));
                assert_eq!(is_ordered, name.starts_with('*'), "{name} in {folder}");
            }
        }
    }
}
