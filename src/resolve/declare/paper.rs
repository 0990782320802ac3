//! Reads a theme's paper, page layout and binding. Every length is in points.

use std::ops::RangeInclusive;

use crate::diagnostic::Code;
use crate::model::{Binding, ChapterStart, Spine, Theme, slug};
use crate::parse::{Data, Keys};

const MILLIMETRE: f64 = 72.0 / 25.4;

pub fn apply(theme: &mut Theme, keys: &mut Keys) {
    apply_sizes(theme, keys);
    apply_layout(theme, keys);
    apply_binding(theme, keys);
}

fn apply_sizes(theme: &mut Theme, keys: &mut Keys) {
    let expected = "`half-letter`, `letter`, `a5`, `a4` or a size such as `6 x 9 in`";
    if let Some(trim) = keys.read("trim", expected, |data| size(data.text()?)) {
        let is_a5 = Some(trim) == size("a5");
        theme.trim = trim;
        theme.sheet = size(if is_a5 { "a4" } else { "letter" }).unwrap_or(trim);
    }
    if let Some(sheet) = keys.read("sheet", expected, |data| size(data.text()?)) {
        theme.sheet = sheet;
    }
    let expected = "a length of at most an inch, such as `3 mm`";
    if let Some(bleed) = keys.read("bleed", expected, |data| length(data, 0.0..=72.0)) {
        theme.bleed = bleed;
    }
}

fn apply_layout(theme: &mut Theme, keys: &mut Keys) {
    let count = |data: &Data| data.integer().filter(|count| (1..=2).contains(count));
    if let Some(columns) = keys.read("columns", "1 or 2", count) {
        theme.has_two_columns = columns == 2;
    }
    let starts = [
        ("new page", ChapterStart::NewPage),
        ("odd page", ChapterStart::OddPage),
        ("run on", ChapterStart::RunOn),
    ];
    let expected = "`new-page`, `odd-page` or `run-on`";
    if let Some(start) = keys.read("chapters", expected, |data| one_of(data, &starts)) {
        theme.chapter_start = start;
    }
}

fn apply_binding(theme: &mut Theme, keys: &mut Keys) {
    let bindings = [("perfect", Binding::Perfect), ("saddle", Binding::Saddle)];
    let binding = keys.read("binding", "`perfect` or `saddle`", |data| {
        Some((one_of(data, &bindings)?, data.span))
    });
    let expected = "a width of up to 4 inches, such as `0.25 in`";
    let whole = keys.read("spine", expected, |data| {
        Some((Spine::Whole(length(data, 1.0..=288.0)?), data.span))
    });
    let expected = "the thickness of one page, from 0.01 to 0.5 mm, such as `0.0025 in`";
    let per_page = keys.read("paper", expected, |data| {
        let thickness = length(data, 0.01 * MILLIMETRE..=0.5 * MILLIMETRE)?;
        Some((Spine::PerPage(thickness), data.span))
    });
    if let (Some(_), Some((_, span))) = (whole, per_page) {
        let fault = Code::Setting.with_message("`spine` and `paper` both set the spine's width");
        keys.problems.report(span, fault.hint("keep one of them"));
    }
    theme.binding = binding.or(theme.binding);
    theme.spine = whole.or(per_page).or(theme.spine);
}

fn one_of<T: Copy>(data: &Data, choices: &[(&str, T)]) -> Option<T> {
    let typed = slug::value_key(data.text()?);
    let found = choices.iter().find(|(name, _)| *name == typed);
    found.map(|(_, choice)| *choice)
}

fn length(data: &Data, allowed: RangeInclusive<f64>) -> Option<f64> {
    match lengths(&data.text()?.to_lowercase())?[..] {
        [points] if allowed.contains(&points) => Some(points),
        _ => None,
    }
}

/// The width and height of a named or measured paper size.
fn size(text: &str) -> Option<(f64, f64)> {
    let text = text.to_lowercase();
    let measures = match text.trim() {
        "half-letter" => "5.5 x 8.5 in",
        "letter" => "8.5 x 11 in",
        "a5" => "148 x 210 mm",
        "a4" => "210 x 297 mm",
        other => other,
    };
    match lengths(measures)?[..] {
        [width, height]
            if [width, height]
                .iter()
                .all(|side| (200.0..=2000.0).contains(side)) =>
        {
            Some((width, height))
        }
        _ => None,
    }
}

/// Reads `3 mm` or `6 x 9 in`, in points.
fn lengths(text: &str) -> Option<Vec<f64>> {
    let units = [
        ("in", 72.0),
        ("mm", MILLIMETRE),
        ("cm", 10.0 * MILLIMETRE),
        ("pt", 1.0),
    ];
    let (unit, points) = units
        .into_iter()
        .find(|(unit, _)| text.trim().ends_with(unit))?;
    text.replace(unit, "")
        .split(['x', '×'])
        .map(|number| Some(number.trim().parse::<f64>().ok()? * points))
        .collect()
}
