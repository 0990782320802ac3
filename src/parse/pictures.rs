//! Reads where a picture stands and how wide it is, from the braces after it or from its tag.

use std::sync::LazyLock;

use regex::Regex;

use super::dialects::Arguments;
use super::forms::Dialect;
use crate::diagnostic::{Code, Fault, nearest};
use crate::model::{Element, Image, Node, Placement, Width};

const PLACEMENTS: [(&str, Placement); 4] = [
    ("left", Placement::Left),
    ("right", Placement::Right),
    ("wide", Placement::Wide),
    ("page", Placement::Page),
];
const MAX_PIXELS: f64 = 10_000.0;
/// Pixels to each unit, as in CSS.
const UNITS: [(&str, f64); 8] = [
    ("", 1.0),
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("in", 96.0),
    ("cm", 96.0 / 2.54),
    ("mm", 96.0 / 25.4),
    ("em", 16.0),
    ("rem", 16.0),
];

/// The picture that `siblings` end with, once the space after it is taken away.
pub fn last(siblings: &mut Vec<Node>) -> Option<&mut Image> {
    let is_space =
        |node: &Node| node.is_break() || node.as_text().is_some_and(|it| it.trim() == "");
    let at = siblings.iter().rposition(|node| !is_space(node))?;
    siblings[at].figure_image()?;
    siblings.truncate(at + 1);
    let mut node = &mut siblings[at];
    while !matches!(node.element, Element::Image(_)) {
        node = node.children.first_mut()?;
    }
    match &mut node.element {
        Element::Image(image) => Some(image),
        _ => None,
    }
}

/// Applies a list such as `.right width=40%`, and gives what is wrong with it.
pub fn apply(image: &mut Image, list: &str, dialect: Dialect) -> Vec<Fault> {
    static LOOSE: LazyLock<[(Regex, &str); 3]> = LazyLock::new(|| {
        [
            (r"\s*[=:]\s*", "="),
            (r"(\d)\s+(%|(px|pt|in|cm|mm)\b)", "$1$2"),
            (r";|,(\D|$)", " $1"),
        ]
        .map(|(pattern, tidy)| (Regex::new(pattern).expect("a valid pattern"), tidy))
    });
    let typed = list.trim_start_matches([':', ' ']).to_lowercase();
    let tidy = LOOSE.iter().fold(typed, |list, (pattern, tidy)| {
        pattern.replace_all(&list, *tidy).into_owned()
    });
    let (arguments, mut faults) = (Arguments::parse(&tidy), Vec::new());
    let style = Arguments::parse(arguments.get(&["style"]).unwrap_or_default());
    let words = arguments.plain.iter().filter(|word| !word.starts_with('#'));
    let classes = arguments.get(&["class"]).unwrap_or_default().split(' ');
    let sides = [arguments.get(&["align", "float"]), style.get(&["float"])];
    let mut width = arguments
        .get(&["width"])
        .or(style.get(&["width", "max-width"]));
    // Another tool's theme has classes of its own.
    let is_foreign = dialect.has_liquid || dialect.is_mkdocs || dialect.is_mdx;
    for word in (words
        .copied()
        .chain(classes)
        .chain(sides.into_iter().flatten()))
    .filter(|word| !word.is_empty())
    {
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            width = Some(word);
            continue;
        }
        for name in word.split('.').filter(|name| !name.is_empty()) {
            let names = PLACEMENTS.map(|(name, _)| name);
            match (placement(name), nearest(name, names)) {
                (Some(placement), _) => image.placement = placement,
                (None, None) if is_foreign => {}
                (None, likeliest) => faults.push(unknown_placement(name, likeliest)),
            }
        }
    }
    let is_typo = |key: &&str| *key != "width" && nearest(key, ["width"]).is_some();
    faults.extend(arguments.keys().filter(is_typo).map(|key| {
        let fault = Code::BadPicture.with_message(format!("a picture has no `{key}`"));
        fault.hint("did you mean `width`?")
    }));
    match width.filter(|typed| *typed != "auto").map(self::width) {
        Some(Ok(width)) => image.width = Some(width),
        Some(Err(fault)) => faults.push(fault),
        None => {}
    }
    faults
}

/// Themes have many names for a side, such as `align-right`.
pub fn placement(name: &str) -> Option<Placement> {
    let name = name.trim().to_lowercase();
    let prefixes = ["align", "float", "pull", "full"];
    let short = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
    match short.unwrap_or(&name).trim_start_matches('-') {
        "center" | "centre" | "none" => Some(Placement::Text),
        "width" if short.is_some() => Some(Placement::Wide),
        name => PLACEMENTS
            .iter()
            .find_map(|(own, placement)| (*own == name).then_some(*placement)),
    }
}

fn unknown_placement(name: &str, likeliest: Option<&str>) -> Fault {
    let fault = Code::BadPicture.with_message(format!("`{name}` is no place for a picture"));
    fault.hint(match likeliest {
        Some(name) => format!("did you mean `.{name}`?"),
        None => "choose from `.left`, `.right`, `.wide` and `.page`".to_owned(),
    })
}

pub fn width(typed: &str) -> Result<Width, Fault> {
    let lower = typed.trim().to_lowercase().replace(',', ".");
    let digits = lower.trim_end_matches(|c: char| c.is_alphabetic() || c == '%');
    let (number, unit) = (digits.trim().parse::<f64>().ok(), &lower[digits.len()..]);
    let within = |number: f64, most: f64| {
        (1.0..=most)
            .contains(&number)
            .then(|| number.round() as u32)
    };
    let width = number.and_then(|number| match unit {
        "%" => within(number, 100.0).map(Width::Percent),
        _ => {
            let (_, pixels) = UNITS.iter().find(|(own, _)| *own == unit)?;
            within(number * pixels, MAX_PIXELS).map(Width::Pixels)
        }
    });
    width.ok_or_else(|| {
        Code::BadPicture
            .with_message(format!("`{typed}` is no width for a picture"))
            .hint("write `width=40%`, up to 100, or `width=300`, up to 10000 pixels")
    })
}
