//! YAML as a tree of data.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::data::{Data, Entry, Shape};
use super::{MOST_DEPTH, too_deep};
use crate::diagnostic::{Code, Fault, Problems, Span};

/// How many values aliases may copy, so that a small file cannot unfold into a huge one.
const MOST_COPIED: usize = 100_000;

/// Parses `text`, which stands at `span`. A slip is reported, and gives `None`.
pub fn yaml(text: &str, span: Span, problems: &Problems) -> Option<Data> {
    let data = parse(text, span).map_err(|(span, fault)| problems.report(span, fault)).ok()?;
    match data.shape {
        Shape::Table(_) => Some(data),
        Shape::Null => Some(Data::empty(span.part(0..0))),
        _ => problems.accept(span, Err(Code::Syntax.says("invalid YAML: expected lines of `key: value`"))),
    }
}

fn parse(text: &str, whole: Span) -> Result<Data, (Span, Fault)> {
    // The parser counts characters.
    let offsets: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
    let offset = |marker: &Marker| offsets.get(marker.index()).copied().unwrap_or(text.len());
    let mut open: Vec<(Span, usize, Vec<Data>)> = Vec::new();
    let (mut anchors, mut copied) = (std::collections::HashMap::<usize, Data>::new(), 0);
    for event in Parser::new_from_str(text) {
        let (event, place) = event.map_err(|error| {
            let fault = Code::Syntax.says(format!("invalid YAML: {}", error.info()));
            let at = offset(error.marker()).min(text.trim_end().len());
            (whole.part(at..at + 1), fault.hint("check the indentation, and quote a value that holds `: `"))
        })?;
        let span = whole.part(offset(&place.start)..offset(&place.end));
        let (data, anchor) = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MOST_DEPTH => {
                return Err((span, too_deep()));
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((span, anchor, Vec::new()));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some((span, anchor, items)) = open.pop() else { continue };
                let shape = if event == Event::SequenceEnd { Shape::List(items) } else { table(items) };
                (Data { span, shape }, anchor)
            }
            Event::Scalar(text, ScalarStyle::Plain, anchor, _) => {
                (Data { span, shape: plain(&text) }, anchor)
            }
            Event::Scalar(text, _, anchor, _) => {
                (Data { span, shape: Shape::Text(text.into_owned()) }, anchor)
            }
            Event::Alias(anchor) => {
                let data = anchors.get(&anchor).cloned().unwrap_or(Data { span, shape: Shape::Null });
                copied += size(&data);
                if copied > MOST_COPIED {
                    return Err((
                        span,
                        Code::Limit.says(format!("aliases pass the limit of {MOST_COPIED} values")),
                    ));
                }
                (data, 0)
            }
            _ => continue,
        };
        anchors.extend((anchor > 0).then(|| (anchor, data.clone())));
        match open.last_mut() {
            Some((.., items)) => items.push(data),
            None => return Ok(data),
        }
    }
    Ok(Data { span: whole, shape: Shape::Null })
}

fn table(items: Vec<Data>) -> Shape {
    let (mut items, mut entries) = (items.into_iter(), Vec::new());
    while let Some((key, data)) = items.next().zip(items.next()) {
        match (key.flattened(), data) {
            (key, Data { shape: Shape::Table(merged), .. }) if key == "<<" => entries.extend(merged),
            (typed, data) => entries.push(Entry::new(&typed, key.span, data)),
        }
    }
    Shape::Table(entries)
}

fn plain(text: &str) -> Shape {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Shape::Null,
        "true" | "True" | "TRUE" => Shape::Boolean(true),
        "false" | "False" | "FALSE" => Shape::Boolean(false),
        _ if text.parse::<f64>().is_ok_and(f64::is_finite) => Shape::Number(text.to_owned()),
        _ => Shape::Text(text.to_owned()),
    }
}

/// Long text counts as many values.
fn size(data: &Data) -> usize {
    match &data.shape {
        Shape::List(items) => 1 + items.iter().map(size).sum::<usize>(),
        Shape::Table(entries) => 1 + entries.iter().map(|entry| size(&entry.data)).sum::<usize>(),
        _ => 1 + data.text().map_or(0, |text| text.len() / 100),
    }
}
