//! Reads the size and the colours of a drawing.

use svgtypes::{Length, LengthUnit, Paint, ViewBox};
use xml::attribute::OwnedAttribute;
use xml::reader::{EventReader, XmlEvent};

use super::broken;
use super::header::{Format, Header};
use super::tone::{Tone, is_black, is_dark};
use crate::diagnostic::Fault;

/// What browsers give a drawing that states no size.
const DEFAULT_SIZE: (f64, f64) = (300.0, 150.0);
const SHAPES: [&str; 7] = [
    "path", "rect", "circle", "ellipse", "polygon", "polyline", "text",
];
const PAINTS: [&str; 4] = ["fill", "stroke", "stop-color", "color"];

pub(super) fn measure(bytes: &[u8]) -> Result<Header, Fault> {
    let mut events = EventReader::new(bytes).into_iter().map_while(Result::ok);
    let root = events.find_map(|event| match event {
        XmlEvent::StartElement {
            name, attributes, ..
        } => Some((name, attributes)),
        _ => None,
    });
    let Some((_, attributes)) = root.filter(|(name, _)| name.local_name == "svg") else {
        return Err(broken("its format is unknown"));
    };
    let value = |key| attribute(&attributes, key);
    let view = value("viewBox").and_then(|text| text.parse::<ViewBox>().ok());
    let (view_width, view_height) = view.map_or(DEFAULT_SIZE, |view| (view.w, view.h));
    let stated = ["width", "height"].map(|key| value(key).and_then(pixels));
    let (width, height) = match stated {
        [Some(width), Some(height)] => (width, height),
        [Some(width), None] => (width, width * view_height / view_width),
        [None, Some(height)] => (height * view_width / view_height, height),
        [None, None] => (view_width, view_height),
    };
    let [width, height] = [width, height].map(|length| (length.round() as u32).max(1));
    Ok(Header {
        format: Format::Svg,
        width,
        height,
        is_turned: false,
        has_size: stated != [None, None],
    })
}

fn attribute<'a>(attributes: &'a [OwnedAttribute], key: &str) -> Option<&'a str> {
    let found = attributes.iter().find(|it| it.name.local_name == key);
    found.map(|it| it.value.trim())
}

fn pixels(text: &str) -> Option<f64> {
    let Length { number, unit } = text.parse().ok()?;
    let scale = match unit {
        LengthUnit::None | LengthUnit::Px => 1.0,
        LengthUnit::Em | LengthUnit::Pc => 16.0,
        LengthUnit::Ex => 8.0,
        LengthUnit::In => 96.0,
        LengthUnit::Cm => 96.0 / 2.54,
        LengthUnit::Mm => 96.0 / 25.4,
        LengthUnit::Pt => 96.0 / 72.0,
        LengthUnit::Percent => return None,
    };
    (number > 0.0).then_some(number * scale)
}

/// Judges a drawing by the colours that it names. Browsers show nothing of one whose XML is broken.
pub fn svg_tone(bytes: &[u8]) -> Result<Tone, Fault> {
    // For each open element, whether it has a fill, and whether it only masks or clips.
    let mut open = vec![(false, false)];
    let (mut colors, mut has_photograph) = (Vec::new(), false);
    for event in EventReader::new(bytes) {
        let (is_filled, is_mask) = open.last().copied().unwrap_or_default();
        match event.map_err(|_| broken("it is not valid SVG"))? {
            XmlEvent::StartElement {
                name, attributes, ..
            } => {
                let name = &*name.local_name;
                let style = declarations(attribute(&attributes, "style").unwrap_or_default());
                let own = attributes
                    .iter()
                    .map(|it| (&*it.name.local_name, &*it.value));
                let paints: Vec<_> = own.chain(style).collect();
                let is_filled = is_filled || paints.iter().any(|(key, _)| *key == "fill");
                let is_mask = is_mask || matches!(name, "mask" | "clipPath");
                open.push((is_filled, is_mask));
                if !is_mask {
                    colors.extend(paints.into_iter().filter_map(color));
                    colors.extend((!is_filled && SHAPES.contains(&name)).then_some([0; 3]));
                    has_photograph |= name == "image";
                }
            }
            XmlEvent::EndElement { .. } => drop(open.pop()),
            XmlEvent::Characters(styles) | XmlEvent::CData(styles) => {
                // Such a drawing has dark colours of its own.
                if styles.contains("prefers-color-scheme") {
                    return Ok(Tone::Any);
                }
                colors.extend(declarations(&styles).filter_map(color));
            }
            _ => {}
        }
    }
    Ok(match colors.iter().copied().any(is_dark) {
        true if !has_photograph && colors.into_iter().all(is_black) => Tone::Ink,
        true => Tone::NeedsPaper,
        false => Tone::Any,
    })
}

fn declarations(css: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = css
        .split([';', '{', '}'])
        .filter_map(|it| it.split_once(':'));
    pairs.map(|(key, value)| (key.trim(), value.trim()))
}

fn color((key, value): (&str, &str)) -> Option<[u8; 3]> {
    match PAINTS
        .contains(&key)
        .then(|| Paint::from_str(value))?
        .ok()?
    {
        Paint::Color(color) if color.alpha > 0 => Some([color.red, color.green, color.blue]),
        Paint::CurrentColor => Some([0; 3]),
        _ => None,
    }
}
