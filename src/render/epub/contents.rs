//! The contents, three times over: as a page to read, as the e-reader's menu, and as that of an EPUB 2 reader.

use super::links::Places;
use super::package::Metadata;
use super::xml::{Xml, is_blank, tag, text};

/// The menu is one file, so a longer one loses its deepest levels.
const MAX_LINES: usize = 2_000;

#[derive(Clone)]
pub struct Line {
    pub level: usize,
    pub title: String,
    pub id: String,
    /// Whether the page of contents has it. The menu has the others too.
    pub is_main: bool,
}

impl Line {
    /// A part of the book that is no chapter.
    pub fn part(title: &str, id: &str) -> Self {
        Self {
            level: 1,
            title: title.to_owned(),
            id: id.to_owned(),
            is_main: true,
        }
    }
}

/// The lines that a menu has room for.
pub fn shortened(mut lines: Vec<Line>) -> Vec<Line> {
    lines.retain(|line| !is_blank(&line.title));
    let mut levels: Vec<_> = lines.iter().map(|line| line.level).collect();
    levels.sort_unstable();
    if let Some(too_deep) = levels.get(MAX_LINES) {
        lines.retain(|line| line.level == 1 || line.level < *too_deep);
    }
    lines
}

/// Calls `item` for each line that stands under no other, with the items of the lines under it.
fn nested(lines: &[Line], item: &mut impl FnMut(&Line, Vec<Xml>) -> Xml) -> Vec<Xml> {
    let (mut items, mut rest) = (Vec::new(), lines);
    while let [first, after @ ..] = rest {
        let deeper = after.iter().take_while(|line| line.level > first.level);
        let under;
        (under, rest) = after.split_at(deeper.count());
        let under = nested(under, item);
        items.push(item(first, under));
    }
    items
}

pub fn list(lines: &[Line]) -> Xml {
    let items = nested(lines, &mut |line, under| {
        let href = format!("#{}", line.id);
        let mut children = vec![tag("a", &[("href", &href)], [text(&line.title)])];
        children.extend((!under.is_empty()).then(|| tag("ol", &[], under)));
        tag("li", &[], children)
    });
    tag("ol", &[], items)
}

/// Each landmark is a line with its `epub:type`.
pub fn menu(title: &str, lines: &[Line], landmarks: &[(&str, Line)]) -> Vec<Xml> {
    let landmark = |(kind, line): &(&str, Line)| {
        let href = format!("#{}", line.id);
        let attributes = [("epub:type", *kind), ("href", &href)];
        tag("li", &[], [tag("a", &attributes, [text(&line.title)])])
    };
    let landmarks: Vec<_> = landmarks.iter().map(landmark).collect();
    vec![
        tag(
            "nav",
            &[("epub:type", "toc"), ("role", "doc-toc")],
            [tag("h1", &[], [text(title)]), list(lines)],
        ),
        tag(
            "nav",
            &[("epub:type", "landmarks"), ("hidden", "hidden")],
            [tag("ol", &[], landmarks)],
        ),
    ]
}

pub fn ncx(metadata: &Metadata, lines: &[Line], places: &Places) -> Xml {
    let label = |name, words: &str| tag(name, &[], [tag("text", &[], [text(words)])]);
    let mut count = 0;
    let points = nested(lines, &mut |line, under| {
        count += 1;
        let address = places.address(&line.id).unwrap_or_default();
        let own = vec![
            label("navLabel", &line.title),
            tag("content", &[("src", &address)], []),
        ];
        let id = format!("n{count}");
        tag("navPoint", &[("id", &id)], [own, under].concat())
    });
    let uid = tag(
        "meta",
        &[("name", "dtb:uid"), ("content", &metadata.identifier)],
        [],
    );
    tag(
        "ncx",
        &[
            ("xmlns", "http://www.daisy.org/z3986/2005/ncx/"),
            ("version", "2005-1"),
        ],
        [
            tag("head", &[], [uid]),
            label("docTitle", &metadata.title),
            tag("navMap", &[], points),
        ],
    )
}
