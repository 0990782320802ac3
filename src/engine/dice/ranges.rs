//! The numbers that head a row of a table: `1–3`, `51,52`, `10+`, `2 or less`.

use serde::{Deserialize, Serialize};

use crate::engine::message::{Message, Text};

use super::limits::MAX_MAGNITUDE;
use super::prose::digits;

/// The words of a range, in the languages that have a catalogue or a letter for dice. No word has two meanings.
const TO: &str = "to bis à a até do до till til";
const OR: &str =
    "or and oder und ou et o y e lub albo i или и або eller och og nebo alebo vagy tai או";
const MORE: &str = "+ more higher greater above over up mehr höher plus más mais più oltre więcej wyżej \
    больше более выше більше mer mere högre více viac több enemmän יותר 以上";
const LESS: &str = "- less lower fewer below under weniger niedriger moins menos meno mniej niżej \
    меньше менее ниже менше mindre lägre méně menej kevesebb vähemmän פחות 以下";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|own| own == word)
}

/// Inclusive ranges. An open end is the largest total that dice may reach.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranges(pub Vec<(i64, i64)>);

impl Ranges {
    pub const OPEN: i64 = MAX_MAGNITUDE;

    /// On a `percentile` die, `0` and `00` are 100.
    pub fn parse(text: &str, percentile: bool) -> Option<Self> {
        let text = text
            .to_lowercase()
            .replace(['–', '—', '−', '‑', '〜', '～'], "-");
        let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let parts = text.trim_end_matches(['.', ':']).split(',');
        parts
            .map(|part| range(part.trim(), percentile))
            .collect::<Option<_>>()
            .map(Self)
    }

    /// Gathers ascending numbers into ranges.
    pub fn of(numbers: impl IntoIterator<Item = i64>) -> Self {
        let mut ranges: Vec<(i64, i64)> = Vec::new();
        for number in numbers {
            match ranges.last_mut() {
                Some((_, high)) if *high + 1 == number => *high = number,
                _ => ranges.push((number, number)),
            }
        }
        Self(ranges)
    }

    pub fn contains(&self, number: i64) -> bool {
        self.0
            .iter()
            .any(|(low, high)| (*low..=*high).contains(&number))
    }
}

fn range(text: &str, percentile: bool) -> Option<(i64, i64)> {
    let number = |text| leading_number(text, percentile);
    for (sign, shift) in [
        ("<=", 0),
        ("≤", 0),
        ("<", -1),
        ("bis ", 0),
        ("do ", 0),
        ("до ", 0),
    ] {
        if let Some((high, "")) = text.strip_prefix(sign).and_then(number) {
            return Some((-Ranges::OPEN, high + shift));
        }
    }
    for (sign, shift) in [
        (">=", 0),
        ("≥", 0),
        (">", 1),
        ("ab ", 0),
        ("od ", 0),
        ("от ", 0),
    ] {
        if let Some((low, "")) = text.strip_prefix(sign).and_then(number) {
            return Some((low + shift, Ranges::OPEN));
        }
    }
    let (first, rest) = number(text)?;
    let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
    let is_joined = is_among(OR, word) && !after.is_empty();
    match if is_joined { after } else { rest } {
        "" => Some((first, first)),
        end if is_among(MORE, end) => Some((first, Ranges::OPEN)),
        end if is_among(LESS, end) => Some((-Ranges::OPEN, first)),
        _ => match number(
            rest.strip_prefix('-')
                .or(is_among(TO, word).then_some(after))?,
        )? {
            // `00–04` opens a table that runs from 00 to 99.
            (last, "") if percentile && first == 100 && last < 100 => Some((0, last)),
            (last, "") => Some((first.min(last), first.max(last))),
            (_, "+") => Some((first, Ranges::OPEN)),
            _ => None,
        },
    }
}

fn leading_number(text: &str, percentile: bool) -> Option<(i64, &str)> {
    let text = text.trim_start();
    let sign = usize::from(text.starts_with(['-', '+']));
    let (number, rest) = text.split_at(sign + digits(&text[sign..]));
    let number: i64 = number
        .parse()
        .ok()
        .filter(|number: &i64| number.unsigned_abs() < MAX_MAGNITUDE as u64)?;
    Some((
        if percentile && number == 0 {
            100
        } else {
            number
        },
        rest.trim_start(),
    ))
}

impl Ranges {
    /// The ranges as a reader sees them, such as "1–3, 6 or more".
    pub fn text(&self) -> Text {
        Text::list(self.0.iter().map(|&(low, high)| {
            let message = match (low == -Self::OPEN, high == Self::OPEN) {
                (true, _) => Message::new("range-or-less"),
                (_, true) => Message::new("range-or-more"),
                _ if low == high => return low.to_string().into(),
                _ if low < 0 => Message::new("range-from-negative"),
                _ => return format!("{low}–{high}").into(),
            };
            message.with("low", &low).with("high", &high).into()
        }))
    }
}
