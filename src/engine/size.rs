//! How large a value is, for filters and sorting: the number that it starts with, in the unit that follows.

use std::ops::Range;

use super::dice::{Conventions, Expr, find_dice};
use super::words::{key, spans};

/// The size of `1/4 (50 XP)`, `2d6+1` or `30 ft., Fly 60 ft.`. Dice count as their mean.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    /// The number, in thousandths so that fractions keep their order.
    pub thousandths: i64,
    pub unit: Unit,
}

/// What a unit measures. Only sizes of one dimension can be compared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dimension {
    #[default]
    Count,
    Length,
    Time,
    Weight,
    Money,
}

/// A row of `UNITS`. The default is a plain number.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Unit(pub usize);

/// Each unit's dimension, its multiple of that dimension's least measure, and its folded names.
/// A name also stands for its plural in `s`.
#[rustfmt::skip]
const UNITS: [(Dimension, i64, &str); Unit::COUNT] = {
    use Dimension::{Count, Length, Money, Time, Weight};
    [
        (Count, 1, ""),
        (Length, 3048, "feet foot ft fuss pied pie pe piede piedi фут фута футов"),
        (Length, 254, "inches inch zoll pouce pulgada polegada"),
        (Length, 9144, "yard yd"),
        (Length, 16_093_440, "mile mi meile meilen milla milha miglio miglia миля мили миль"),
        (Length, 48_280_320, "league"),
        (Length, 100, "cm centimeter centimetre"),
        (Length, 10_000, "m meter metre metern metro metri м метр метра метров"),
        (Length, 10_000_000, "km kilometer kilometre kilometro км"),
        (Time, 1, "second sec sekunde sekunden seconde segundo secondi секунд секунды"),
        // Games differ on rounds and turns, but agree on their order.
        (Time, 6, "round rnd runde runden asalto ronda rodada раунд раунда раундов"),
        (Time, 60, "minute min minuten minuto minuti минута минуты минут"),
        (Time, 600, "turn"),
        (Time, 3600, "hour hr h stunde stunden heure hora ora ore час часа часов"),
        (Time, 86_400, "day tag tage tagen jour dia giorno giorni день дня дней"),
        (Time, 604_800, "week woche wochen semaine semana settimana settimane"),
        (Time, 2_629_800, "month monat monate mois mes meses mese mesi"),
        (Time, 31_557_600, "year yr jahr jahre annee ano anno anni год года лет"),
        (Weight, 453_600, "lb pound pfund livre libra"),
        (Weight, 28_350, "oz ounce"),
        (Weight, 1_000_000, "kg kilo kilogram кг"),
        (Weight, 907_200_000, "ton"),
        (Money, 1, "cp copper"),
        (Money, 10, "sp silver"),
        (Money, 50, "ep electrum"),
        (Money, 100, "gp gold"),
        (Money, 1000, "pp platinum"),
    ]
};

impl Unit {
    pub const COUNT: usize = 27;

    pub fn named(word: &str) -> Option<Self> {
        let word = key(word);
        let is_it =
            |name: &str| word == name || (name.len() > 1 && word.strip_suffix('s') == Some(name));
        let has_it = |(.., names): &(_, _, &str)| names.split_terminator(' ').any(is_it);
        UNITS.iter().position(has_it).map(Self)
    }

    fn row(self) -> (Dimension, i64, &'static str) {
        *UNITS.get(self.0).unwrap_or(&UNITS[0])
    }
}

impl Size {
    /// `None` if the text gives no quantity, as with `Touch`.
    pub fn of(text: &str, conventions: &Conventions) -> Option<Self> {
        Self::find(text, conventions).map(|(size, _)| size)
    }

    /// The size, and the part of `text` that gives it. That is its start, or else a measure that a few
    /// words lead up to: `Concentration, up to 1 hour`.
    pub fn find(text: &str, conventions: &Conventions) -> Option<(Self, Range<usize>)> {
        const MAX_LEADING_WORDS: usize = 3;
        let at = |start: usize| {
            let (size, length) = Self::read(&text[start..], conventions)?;
            Some((size, start..start + length))
        };
        let start = text.len()
            - text
                .trim_start_matches([' ', '*', '_', '~', '≈', '$', '£', '€'])
                .len();
        at(start).or_else(|| {
            let starts = spans(text)
                .take(MAX_LEADING_WORDS + 1)
                .map(|word| word.start);
            starts
                .filter(|start| text[..*start].ends_with("to ") || text[..*start].ends_with('('))
                .filter_map(at)
                .find(|(size, _)| size.unit != Unit::default())
        })
    }

    /// The size at the very start of `text`, and its length in bytes.
    pub fn read(text: &str, conventions: &Conventions) -> Option<(Self, usize)> {
        let figures = dice(text, conventions).or_else(|| signed(text));
        let (thousandths, rest) = figures.or_else(|| spelled(text))?;
        // In `30/60 feet` and `2-8 hours`, the unit comes after a second number.
        let second = rest.strip_prefix(['/', '-', '–']).and_then(unsigned);
        let (unit, rest) = unit(rest)
            .or_else(|| unit(second?.1))
            .or(figures.map(|_| (Unit::default(), rest)))?;
        Some((Self { thousandths, unit }, text.len() - rest.len()))
    }

    pub fn plain(number: f64) -> Self {
        Self {
            thousandths: (number * 1000.0).round() as i64,
            unit: Unit::default(),
        }
    }

    /// The number as it was written, whatever its unit.
    pub fn number(self) -> f64 {
        self.thousandths as f64 / 1000.0
    }

    /// Orders sizes, and is equal for `60 minutes` and `1 hour`.
    pub fn rank(self) -> (Dimension, i64) {
        let (dimension, multiple, _) = self.unit.row();
        (dimension, self.thousandths.saturating_mul(multiple))
    }
}

/// A number in thousandths, and the text after it.
type Number<'a> = Option<(i64, &'a str)>;

fn dice<'a>(text: &'a str, conventions: &Conventions) -> Number<'a> {
    let found = find_dice(text).into_iter().next();
    let (formula, rest) = text.split_at_checked(found.filter(|found| found.start == 0)?.end)?;
    let mean = Expr::parse(formula, conventions, &[]).ok()?.mean().ok()?;
    Some((Size::plain(mean).thousandths, rest))
}

fn signed(text: &str) -> Number<'_> {
    match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => unsigned(rest).map(|(number, rest)| (-number, rest)),
        None => unsigned(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn unsigned(text: &str) -> Number<'_> {
    fraction(text).or_else(|| {
        let (whole, rest) = grouped(text).or(text.starts_with('.').then_some((0, text)))?;
        let part = decimals(rest).or_else(|| fraction(rest.strip_prefix(' ').unwrap_or(rest)));
        let (part, rest) = part.unwrap_or((0, rest));
        (rest != text).then_some((whole.saturating_mul(1000).saturating_add(part), rest))
    })
}

/// A whole number, with any marks between its thousands.
fn grouped(text: &str) -> Option<(i64, &str)> {
    let (mut whole, mut rest) = integer(text)?;
    while let Some(after) = rest.strip_prefix([',', '.', ' ', '\u{a0}', '\u{2009}', '\u{202f}'])
        && let Some((group, next)) = integer(after)
        && whole > 0
        && after.len() - next.len() == 3
        // No one ends three decimals with a zero, so `1.200` is a thousand and more.
        && (!rest.starts_with('.') || group % 10 == 0)
    {
        (whole, rest) = (whole.saturating_mul(1000).saturating_add(group), next);
    }
    Some((whole, rest))
}

fn decimals(text: &str) -> Number<'_> {
    let after = text.strip_prefix(['.', ','])?;
    let rest = integer(after)?.1;
    let digits = after.bytes().take_while(u8::is_ascii_digit).chain(*b"00");
    Some((value(digits.take(3)), rest))
}

fn fraction(text: &str) -> Number<'_> {
    let signs = [
        ('½', 500),
        ('¼', 250),
        ('¾', 750),
        ('⅓', 333),
        ('⅔', 667),
        ('⅛', 125),
    ];
    let sign = |(sign, value): (char, i64)| Some((value, text.strip_prefix(sign)?));
    signs.into_iter().find_map(sign).or_else(|| {
        let (top, rest) = integer(text)?;
        let (bottom, rest) = integer(rest.strip_prefix(['/', '⁄'])?)?;
        // Any other pair, such as `30/60`, is two numbers.
        let is_fraction =
            top < bottom && (top == 1 || (bottom <= 8 && top > 0 && bottom % top != 0));
        is_fraction.then(|| ((top * 1000 + bottom / 2) / bottom, rest))
    })
}

fn integer(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len()).then(|| (value(text.bytes().take_while(u8::is_ascii_digit)), rest))
}

fn value(digits: impl Iterator<Item = u8>) -> i64 {
    digits.fold(0, |sum: i64, digit| {
        sum.saturating_mul(10).saturating_add((digit - b'0').into())
    })
}

/// A number in words, which counts only before a unit: `Half-mile`, `one hour`.
fn spelled(text: &str) -> Number<'_> {
    let (word, rest) = text.split_at_checked(text.find([' ', '-'])?)?;
    let mut names = "half one two three four five six seven eight nine ten".split(' ');
    let place = names.position(|name| word.eq_ignore_ascii_case(name))?;
    let rest = ["a", "an"]
        .iter()
        .find_map(|article| {
            rest.strip_prefix(' ')?
                .strip_prefix(article)
                .filter(|rest| rest.starts_with(' '))
        })
        .unwrap_or(rest);
    Some(((place as i64 * 1000).max(500), rest))
}

/// The unit that `text` starts with, and the text after it.
fn unit(text: &str) -> Option<(Unit, &str)> {
    if let Some(rest) = text.strip_prefix(['\'', '’', '′']) {
        return Some((Unit::named("feet")?, rest));
    }
    let text = text.trim_start_matches([' ', '-', '\u{a0}', '\u{202f}']);
    let (word, rest) =
        text.split_at_checked(spans(text).next().filter(|word| word.start == 0)?.end)?;
    Some((Unit::named(word)?, rest))
}
