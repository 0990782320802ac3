//! Hugo's shortcodes: its own, and those that its documentation themes have in common.

use super::arguments::{Arguments, include, split_name};
use crate::model::{Element, Node, Target};
use crate::parse::forms::{Body, Cursor, Found, Frame, Mask};

/// Shortcodes that only lay out what they hold.
const LAYOUTS: &[&str] = &[
    "tabs",
    "tabpane",
    "tabgroup",
    "columns",
    "column",
    "cards",
    "cardpane",
    "steps",
    "center",
    "rawhtml",
    "toc",
    "table-of-contents",
    "children",
    "section",
];
/// Boxes whose first argument is their type.
const NOTICES: &[&str] = &[
    "hint",
    "notice",
    "alert",
    "callout",
    "admonition",
    "pageinfo",
];
/// Boxes whose name is their type.
const BOXES: &[&str] = &[
    "note",
    "tip",
    "info",
    "warning",
    "caution",
    "danger",
    "important",
    "example",
    "secret",
    "secrets",
    "statblock",
    "tab",
    "card",
    "panel",
    "quote",
    "blockquote",
];

pub fn shortcode(cursor: &Cursor) -> Found {
    let (inside, length) = cursor
        .tag("{{<", ">}}")
        .or_else(|| cursor.tag("{{%", "%}}"))?;
    if is_escaped_shortcode(cursor) {
        let typed = &cursor.rest()[..length];
        let inside = inside.trim_start_matches("/*").trim_end_matches("*/");
        let shown = [&typed[..3], inside, &typed[length - 3..]].concat();
        return cursor.found(length, Mask::Value(shown));
    }
    let mask = match inside.trim().strip_prefix('/') {
        Some(name) => Mask::Close(name.trim().to_owned()),
        None => {
            let (name, arguments) = split_name(inside.trim_end().trim_end_matches('/'));
            opening(name, &Arguments::parse(arguments), cursor).unwrap_or(Mask::LeftOut)
        }
    };
    cursor.found(length, mask)
}

/// `{{</* name */>}}` is how a page shows a shortcode.
pub fn is_escaped_shortcode(cursor: &Cursor) -> bool {
    cursor.rest().starts_with("{{</*") || cursor.rest().starts_with("{{%/*")
}

fn opening(name: &str, arguments: &Arguments, cursor: &Cursor) -> Option<Mask> {
    let first = |keys| arguments.get_or_at(keys, 0);
    let title =
        |place| arguments.get_or_at(&["title", "summary", "header", "name", "label"], place);
    let frame = match name {
        "ref" | "relref" => return Some(Mask::Value(first(&["path"])?.to_owned())),
        "param" => return Some(Mask::Value(parameter(first(&[])?, cursor)?)),
        "figure" | "img" | "image" => return arguments.picture(),
        "include" | "readfile" => return Some(include(first(&["file", "page", "path"])?)),
        "youtube" => return Some(video("https://youtu.be/", first(&["id"])?)),
        "vimeo" => return Some(video("https://vimeo.com/", first(&["id"])?)),
        "highlight" => {
            let language = first(&["lang"]).unwrap_or_default().to_owned();
            return Some(Mask::Open(name.to_owned(), Body::Fence(language)));
        }
        "mermaid" | "katex" | "chart" => return Some(Mask::Open(name.to_owned(), Body::LeftOut)),
        "details" | "expand" | "spoiler" | "collapse" => {
            Frame::new("details", title(0)).folded(false)
        }
        _ if LAYOUTS.contains(&name) => return Some(Mask::Hidden),
        _ if NOTICES.contains(&name) => Frame::new(
            first(&["type", "style", "color"]).unwrap_or("note"),
            title(1),
        ),
        _ if BOXES.contains(&name) => Frame::new(name, title(0)),
        _ => return None,
    };
    Some(Mask::Open(name.to_owned(), Body::Box(frame)))
}

/// A parameter of the page, or else of the site.
fn parameter(name: &str, cursor: &Cursor) -> Option<String> {
    let (page, site) = (cursor.context.front_matter, cursor.context.site);
    let tables = [
        page,
        page.and_then(|page| page.get("params")),
        site.and_then(|site| site.get("params")),
    ];
    let found = tables.into_iter().find_map(|table| table?.dotted(name));
    found.map(|value| value.flattened())
}

/// A page asks no other site for anything, so a video becomes a link.
fn video(site: &str, id: &str) -> Mask {
    let address = format!("{site}{id}");
    let link = Element::Link(Element::link(Target::Web(address.clone())));
    Mask::Nodes(vec![link.with(vec![Node::text(address)])])
}

/// `<--->` parts the columns of the Book theme.
pub fn divider(cursor: &Cursor) -> Found {
    (cursor.starts_line() && cursor.rest_of_line() == "<--->")
        .then(|| cursor.found(5, Mask::Hidden))?
}
