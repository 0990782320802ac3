//! Reads numbers as people type them.

/// Reads `3`, `−2.5`, `1,200`, `0,125`, `1/8` or `-1 1/2`.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    let (sign, size) = match text.strip_prefix(['-', '−']) {
        Some(size) => (-1.0, size),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let size = match size.split_once('/') {
        None => decimal(size)?,
        Some((top, bottom)) => {
            let (whole, top) = top
                .trim_end()
                .split_once(char::is_whitespace)
                .unwrap_or(("0", top));
            decimal(whole).filter(|whole| whole.fract() == 0.0)?
                + decimal(top.trim())? / decimal(bottom.trim())?
        }
    };
    (size < 1e15).then_some(sign * size)
}

/// The number that starts a value such as `11 (hide armor)`, `1/4 (50 XP)`, `½` or `4+1`, and what follows it.
pub fn leading_number(text: &str) -> Option<(f64, &str)> {
    let text = text.trim();
    let fractions = [('½', 0.5), ('¼', 0.25), ('¾', 0.75), ('⅛', 0.125)];
    if let Some((rest, value)) = fractions
        .iter()
        .find_map(|(sign, value)| Some((text.strip_prefix(*sign)?, *value)))
    {
        return Some((value, rest.trim_start()));
    }
    let size = text.trim_start_matches(['+', '-', '−']);
    let after = size.trim_start_matches(|c: char| c.is_ascii_digit() || ".,/".contains(c));
    let typed = text[..text.len() - after.len()].trim_end_matches(['.', ',', '/']);
    let rest = &text[typed.len()..];
    let is_dice =
        rest.starts_with(['d', 'D']) && rest[1..].starts_with(|c: char| c.is_ascii_digit());
    // `8/15` is a pair of numbers, and no fraction.
    let is_pair = typed.contains('/')
        && !["1/", "2/3", "3/4"]
            .iter()
            .any(|top| typed.starts_with(top));
    number(typed)
        .filter(|_| !is_dice && !is_pair)
        .map(|value| (value, rest.trim_start()))
}

/// A number with no sign. A comma groups thousands, except after a lone zero, where it can only be a point.
fn decimal(text: &str) -> Option<f64> {
    if let Some(decimals) = text.strip_prefix("0,") {
        return format!("0.{decimals}")
            .parse()
            .ok()
            .filter(|_| !decimals.is_empty());
    }
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let is_grouped = whole.split_once(',').is_none_or(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(',').all(|group| group.len() == 3)
    });
    let is_sound = is_grouped && !decimals.contains(',') && !text.starts_with(['+', '-']);
    text.replace(',', "").parse().ok().filter(|_| is_sound)
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn a_number_has_its_value_or_none() {
        for (text, value) in [
            ("0,125", 0.125),
            ("-0,5", -0.5),
            ("1,200.5", 1200.5),
            ("12,345,678", 12_345_678.0),
            ("-1 1/2", -1.5),
            ("−0 1/4", -0.25),
            ("+2\u{a0}3/4", 2.75),
            ("-1 / 8", -0.125),
        ] {
            assert_eq!(number(text), Some(value), "{text}");
        }
        for text in [
            "1,2",
            "1234,567",
            "01,200",
            ",125",
            "0,125,000",
            "0,",
            "1 -1/2",
            "1/-2",
            "1.5 1/2",
            "--1",
            "1/0",
            "nan",
        ] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
