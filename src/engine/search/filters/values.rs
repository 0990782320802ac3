//! Which values the text after a field's name asks for.

use std::cmp::Ordering;
use std::ops::Bound;

use super::facets::{Facet, FacetValue};
use crate::engine::dice::{Conventions, find_dice};
use crate::engine::search::query::{is_quote, split_outside_quotes};
use crate::engine::size::{Size, Unit};
use crate::engine::words::key;

/// Why a filter was not understood.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flaw {
    NoValue,
    UnknownValue,
    NotComparable,
    NeedsUnit,
}

pub type Selected<'a> = Result<Vec<&'a FacetValue>, Flaw>;

/// The two ends of a range, as typed.
type Ends<'a> = (Bound<&'a str>, Bound<&'a str>);

/// The values of `facets` that `wanted` names, bounds or lists.
pub fn select<'a>(facets: &[&'a Facet], wanted: &str) -> Selected<'a> {
    let wanted = wanted.replace("=>", ">=").replace("=<", "<=");
    let wanted = wanted
        .trim_start_matches(['=', ' '])
        .trim()
        .to_ascii_lowercase();
    let listed = split_outside_quotes(&wanted, |c| matches!(c, ',' | '|'));
    let alternatives: Vec<_> = match wanted.contains(is_quote) {
        true => listed.collect(),
        false => listed.flat_map(|part| part.split(" or ")).collect(),
    };
    if alternatives.is_empty() || !has_list_comma(&wanted) {
        let whole = select_one(facets, &wanted);
        // `50,100` is one number if anything has it, and otherwise two.
        let is_one =
            wanted.find(',') == Some(1) || wanted.contains(",0") || ends(&wanted).next().is_some();
        let is_settled = |found: &Vec<_>| is_one || !found.is_empty();
        if alternatives.len() < 2 || whole.as_ref().is_ok_and(is_settled) {
            return whole;
        }
    }
    let mut found = Vec::new();
    for alternative in alternatives {
        found.extend(select_one(facets, alternative.trim())?);
    }
    Ok(found)
}

/// Whether some comma is no part of a number, as those in `1,200` and `1,5 m` may be.
fn has_list_comma(wanted: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let parts: Vec<_> = split_outside_quotes(wanted, |c| c == ',').collect();
    let is_in_number = |pair: &[&str]| {
        let unit = pair[1].trim_start_matches(is_digit);
        let digits = pair[1].len() - unit.len();
        pair[0].ends_with(is_digit) && (digits == 3 || (digits > 0 && Unit::named(unit).is_some()))
    };
    wanted.contains('|') || wanted.ends_with(',') || !parts.windows(2).all(is_in_number)
}

fn select_one<'a>(facets: &[&'a Facet], typed: &str) -> Selected<'a> {
    let wanted = typed.replace(is_quote, "");
    let wanted = wanted.trim();
    if wanted
        .trim_matches(|c: char| c.is_ascii_punctuation() || "≥≤".contains(c))
        .is_empty()
    {
        let found = values_where(facets, &|_, value| value.text == wanted);
        return some(found).ok_or(Flaw::NoValue);
    }
    let figures = figures_of(wanted);
    let as_written = values_where(facets, &|_, value| {
        value.size.is_some() && figures_of(lead(&value.text)) == figures
    });
    let is_measured = facets.iter().any(|facet| has_sizes(facet));
    match whole_size(wanted).filter(|_| is_measured) {
        // `1d8` and `1d6+1` have one mean, but are not the same dice.
        Some(_) if has_dice(wanted) => return Ok(as_written),
        Some(_) => return within(facets, (Bound::Included(wanted), Bound::Included(wanted))),
        None => {}
    }
    // Some games write values such as `4+1`, `1-1` and `4+`.
    let number = |end| whole_size(text_of(end)?).map(|size| size.thousandths);
    let is_rising = |(low, high)| {
        number(low)
            .zip(number(high))
            .is_some_and(|(low, high)| low < high)
    };
    let is_quoted = typed.contains(is_quote);
    if !as_written.is_empty() && (is_quoted || !ends(wanted).any(is_rising)) {
        return Ok(as_written);
    }
    let is_sentence = !wanted.contains(|c: char| c.is_ascii_digit() || "<>≥≤+".contains(c))
        && !wanted.contains("..");
    if let Some(found) = some(named(facets, wanted)).filter(|_| is_sentence || is_quoted) {
        return Ok(found);
    }
    let mut flaw = None;
    for ends in ends(typed) {
        match within(facets, ends) {
            Ok(found) => return Ok(found),
            Err(own) => flaw = flaw.or(Some(own)),
        }
    }
    // Words would match with the signs left out, and so answer another question.
    let has_signs = wanted.starts_with(['<', '>', '≥', '≤', '!'])
        || wanted.ends_with(['<', '>', '+', '-'])
        || wanted.contains("..")
        || (is_measured && !wanted.contains(char::is_alphabetic));
    let found = match has_signs {
        true => Some(values_where(facets, &|_, value| {
            figures_of(&value.text) == figures
        })),
        false => some(named(facets, wanted)).or_else(|| Some(begun(facets, wanted))),
    };
    let flaw = flaw.filter(|_| has_signs || !is_sentence);
    found
        .and_then(some)
        .ok_or(flaw.unwrap_or(Flaw::UnknownValue))
}

/// Each way to read `wanted` as a comparison or a range.
fn ends(wanted: &str) -> impl Iterator<Item = Ends<'_>> {
    use Bound::{Excluded, Included, Unbounded};
    let after = |signs: &[&str]| signs.iter().find_map(|sign| wanted.strip_prefix(sign));
    let before = |signs: &[&str]| signs.iter().find_map(|sign| wanted.strip_suffix(sign));
    let least = after(&[">=", "≥", "at least "]).or_else(|| {
        before(&[
            "+",
            "..",
            " or more",
            " or higher",
            " or above",
            " and up",
            " and above",
        ])
    });
    let most = after(&["<=", "≤", "..", "at most ", "up to "]).or_else(|| {
        before(&[
            " or less",
            " or fewer",
            " or lower",
            " or below",
            " and below",
        ])
    });
    let above = after(&[">", "over ", "above ", "more than "]);
    let below = after(&["<", "under ", "below ", "less than ", "fewer than "]);
    let open = (least.map(|end| (Included(end), Unbounded)))
        .or(most.map(|end| (Unbounded, Included(end))))
        .or(above.map(|end| (Excluded(end), Unbounded)))
        .or(below.map(|end| (Unbounded, Excluded(end))));
    let closed = ["...", "..", "…", " to ", "–", "—", "-"]
        .into_iter()
        .flat_map(move |mark| {
            let around = move |(at, _)| (&wanted[..at], &wanted[at + mark.len()..]);
            wanted.match_indices(mark).map(around)
        });
    let closed = closed.filter(|(low, high)| !low.is_empty() && !high.is_empty());
    open.into_iter()
        .chain(closed.map(|(low, high)| (Included(low), Included(high))))
}

/// Kinds may share a field's name and not its type, so it is enough that one facet has such a range.
fn within<'a>(facets: &[&'a Facet], ends: Ends) -> Selected<'a> {
    let mut found: Option<Vec<_>> = None;
    for facet in facets {
        match within_facet(facet, ends) {
            Ok(values) => found.get_or_insert_default().extend(values),
            Err(Flaw::NeedsUnit) => return Err(Flaw::NeedsUnit),
            Err(_) => {}
        }
    }
    found.ok_or(Flaw::NotComparable)
}

fn within_facet<'a>(facet: &'a Facet, (low, high): Ends) -> Selected<'a> {
    // The unit of `30-60 feet` is that of both ends.
    let unit = text_of(high)
        .and_then(whole_size)
        .map(|size| size.unit)
        .unwrap_or_default();
    let mark = |end| {
        text_of(end)
            .map(|text| Mark::read(facet, text, unit))
            .transpose()
    };
    let (from, to) = (mark(low)?, mark(high)?);
    if from
        .zip(to)
        .is_some_and(|(from, to)| from.rank() > to.rank())
    {
        return Err(Flaw::NotComparable);
    }
    let side = |mark: Option<Mark>, value, open| mark.map_or(Some(open), |it| it.compare(value));
    let sides = facet.values.iter().filter_map(|value| {
        let (from, to) = (
            side(from, value, Ordering::Greater)?,
            side(to, value, Ordering::Less)?,
        );
        let is_on_open_end = (from.is_eq() && matches!(low, Bound::Excluded(_)))
            || (to.is_eq() && matches!(high, Bound::Excluded(_)));
        Some((value, from.is_ge() && to.is_le() && !is_on_open_end))
    });
    let compared = some(sides.collect()).ok_or(Flaw::NotComparable)?;
    Ok(compared
        .into_iter()
        .filter_map(|(value, is_in)| is_in.then_some(value))
        .collect())
}

fn text_of(end: Bound<&str>) -> Option<&str> {
    match end {
        Bound::Included(text) | Bound::Excluded(text) => Some(text),
        Bound::Unbounded => None,
    }
}

/// One end of a range.
#[derive(Clone, Copy)]
enum Mark {
    Place(usize),
    /// With the unit that a bare number has beside values that have one.
    Size(Size, Unit),
}

impl Mark {
    fn read(facet: &Facet, text: &str, unit: Unit) -> Result<Self, Flaw> {
        let text = text.replace(is_quote, "");
        if let Some(size) = whole_size(&text).filter(|_| has_sizes(facet)) {
            let unit = [size.unit, unit]
                .into_iter()
                .find(|unit| *unit != Unit::default());
            return Ok(match unit {
                Some(unit) => Self::Size(Size { unit, ..size }, unit),
                None => Self::Size(size, usual_unit(facet).ok_or(Flaw::NeedsUnit)?),
            });
        }
        // A choice may be half typed. Dice in another language's letters must be a value of the field.
        let is_it = |value: &&FacetValue| figures_of(&value.text) == figures_of(&text);
        let whole = facet.values.iter().find(is_it);
        let is_word = text.trim().starts_with(char::is_alphanumeric) && !text.contains(['-', '.']);
        let choice = || begun(&[facet], &text).first()?.place.filter(|_| is_word);
        match (
            whole.map_or_else(choice, |value| value.place),
            whole.and_then(|it| it.size),
        ) {
            (Some(place), _) => Ok(Self::Place(place)),
            (_, Some(size)) if text.contains(char::is_alphabetic) => {
                Ok(Self::Size(size, size.unit))
            }
            _ => Err(Flaw::NotComparable),
        }
    }

    fn rank(self) -> i64 {
        match self {
            Self::Place(place) => place as i64,
            Self::Size(size, unit) => Size { unit, ..size }.rank().1,
        }
    }

    /// How a value stands to this mark, if the two are of one sort.
    fn compare(self, value: &FacetValue) -> Option<Ordering> {
        match self {
            Self::Place(place) => Some(value.place?.cmp(&place)),
            Self::Size(size, unit) => {
                let (dimension, own) = value.size?.rank();
                let ranks = [size.rank(), Size { unit, ..size }.rank()];
                Some(own.cmp(&ranks.iter().find(|rank| rank.0 == dimension)?.1))
            }
        }
    }
}

/// The unit of at least two thirds of the pages that give one.
fn usual_unit(facet: &Facet) -> Option<Unit> {
    let mut uses = [0; Unit::COUNT];
    for value in &facet.values {
        if let Some(count) = value.size.and_then(|size| uses.get_mut(size.unit.0)) {
            *count += value.pages.len();
        }
    }
    uses[Unit::default().0] = 0;
    let total: usize = uses.iter().sum();
    uses.iter()
        .position(|count| 3 * count >= 2 * total)
        .map(Unit)
}

/// The values that `wanted` names in whole words.
pub fn named<'a>(facets: &[&'a Facet], wanted: &str) -> Vec<&'a FacetValue> {
    let words = key(wanted);
    let is_whole = |value: &FacetValue| {
        let is_it = |text: &String| match words.as_str() {
            "" => text == wanted,
            words => key(text) == words,
        };
        value.spellings().any(is_it)
    };
    let has_whole = facets.iter().any(|facet| facet.values.iter().any(is_whole));
    let padded = format!(" {words} ");
    // Where `Action` is a value, it also names `Action or Ritual`, but not `Bonus Action`.
    let is_part = |text: &str| match has_whole {
        true => parts(text).any(|part| format!(" {} ", key(part)).starts_with(&padded)),
        false => format!(" {} ", key(text)).contains(&padded),
    };
    values_where(facets, &|facet, value| {
        is_whole(value) || (!facet.is_choice && !words.is_empty() && is_part(&value.text))
    })
}

/// The items of a text such as `Cold, Fire; Poisoned`.
pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split([',', ';', '(', '/']);
    parts
        .flat_map(|part| part.split(" or "))
        .flat_map(|part| part.split(" and "))
}

/// The values with a word that `wanted` starts, as it may be half typed.
fn begun<'a>(facets: &[&'a Facet], wanted: &str) -> Vec<&'a FacetValue> {
    let start = format!(" {}", key(wanted));
    let is_begun = |text: &String| start.len() > 1 && format!(" {}", key(text)).contains(&start);
    values_where(facets, &|_, value| value.spellings().any(is_begun))
}

fn values_where<'a>(
    facets: &[&'a Facet],
    test: &dyn Fn(&Facet, &FacetValue) -> bool,
) -> Vec<&'a FacetValue> {
    let passing = |facet: &&'a Facet| {
        let facet = *facet;
        facet.values.iter().filter(move |value| test(facet, value))
    };
    facets.iter().flat_map(passing).collect()
}

fn has_dice(text: &str) -> bool {
    !find_dice(text).is_empty()
}

fn has_sizes(facet: &Facet) -> bool {
    facet.values.iter().any(|value| value.size.is_some())
}

fn whole_size(text: &str) -> Option<Size> {
    let text = text.trim().trim_start_matches(['$', '£', '€']);
    // `30-60 feet` and `1d4-1d8` are ranges, but `1d6-1` is one roll.
    let is_range = |(low, high): (&str, &str)| {
        let is_number = high.trim().starts_with(|c: char| c.is_ascii_digit());
        has_dice(high) || (is_number && !low.is_empty() && !has_dice(low))
    };
    if text.rsplit_once(['-', '–']).is_some_and(is_range) {
        return None;
    }
    let (size, length) = Size::read(text, &Conventions::default())?;
    let ending = text.get(length..)?;
    let is_unit_stop = ending == "." && size.unit != Unit::default();
    (is_unit_stop || ["", "st", "nd", "rd", "th", "%"].contains(&ending)).then_some(size)
}

/// A value without the remark after its figures: the `4+1` of `4+1* (19 hp)`.
fn lead(text: &str) -> &str {
    let is_remark = |(at, mark): &(usize, &str)| {
        *mark != " " || text[at + 1..].starts_with(char::is_alphabetic)
    };
    let remark = text
        .match_indices(['(', ',', ';', '*', ' '])
        .find(is_remark);
    remark.map_or(text, |(at, _)| &text[..at])
}

/// Text with its signs kept, but not its spaces or case. `1d8`, `d8` and the German `W8` are the same.
fn figures_of(text: &str) -> String {
    let figures = text
        .replace(' ', "")
        .replace(['−', '–'], "-")
        .to_ascii_lowercase();
    let is_digit = |c: char| c.is_ascii_digit();
    let mut rest = figures.trim_start_matches(is_digit).chars();
    let count = &figures[..figures.len() - rest.as_str().len()];
    match rest.next().is_some_and(char::is_alphabetic) && rest.as_str().starts_with(is_digit) {
        true => format!(
            "{}d{}",
            if count == "1" { "" } else { count },
            rest.as_str()
        ),
        false => figures,
    }
}

fn some<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}
