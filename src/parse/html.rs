//! Sanitises raw HTML as it enters the tree.
//!
//! A tag may open in one sibling and close in another, so the siblings are cleaned together, with a slot
//! for each that is not HTML. The clean markup becomes ordinary nodes, whose links and dice then work.

use std::fmt::Write;
use std::sync::LazyLock;

use super::{MOST_DEPTH, too_deep};
use crate::diagnostic::{Code, Problems, Span};
use crate::engine::dice::Ranges;
use crate::model::{Element, Link, Node, Target};

static CLEANER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut cleaner = ammonia::Builder::default();
    cleaner
        .add_generic_attributes(["id"])
        .add_tag_attributes("a", ["name"])
        .add_tag_attributes("details", ["open"]);
    cleaner
        .add_tag_attributes("wbr", ["data-slot"])
        .add_tags(["tfoot"])
        .rm_tags(["area", "map", "nav", "col", "colgroup"]);
    cleaner
});

/// Elements that are removed with a warning.
const ACTIVE: &[&str] = &[
    "script", "style", "iframe", "object", "embed", "form", "input", "button", "select", "textarea", "svg",
    "math", "link", "meta", "base", "video", "audio", "canvas", "template", "noscript",
];
/// Elements that only lose their tags.
const IDLE: &[&str] = &[
    "font", "big", "section", "main", "nav", "label", "picture", "source", "html", "body", "col", "colgroup",
];

/// False for `<creature>`, which is a word in angle brackets.
pub fn is_tag(tag: &str) -> bool {
    static KEPT: LazyLock<std::collections::HashSet<&str>> = LazyLock::new(|| CLEANER.clone_tags());
    let name = name(tag.trim_start_matches(['<', '/'])).to_ascii_lowercase();
    name.is_empty()
        || tag.contains('=')
        || KEPT.contains(&*name)
        || ACTIVE.contains(&&*name)
        || IDLE.contains(&&*name)
}

fn name(tag: &str) -> &str {
    &tag[..tag.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(tag.len())]
}

pub fn sanitise(nodes: Vec<Node>, problems: &Problems) -> Vec<Node> {
    let (mut markup, mut slots, mut depth) = (String::new(), Vec::new(), 0_usize);
    let mut span = None;
    for node in nodes {
        let Element::Raw(raw) = &node.element else {
            let _ = write!(markup, "<wbr data-slot={}>", slots.len());
            slots.push(Some(node));
            continue;
        };
        for tag in raw.split('<').skip(1) {
            let name = name(tag).to_ascii_lowercase();
            if ACTIVE.contains(&&*name) {
                problems.report(node.span, Code::UnsafeContent.says(format!("this `<{name}>` is left out")));
            }
            let may_stay_open = name.is_empty()
                || is_void(&name)
                || ["p", "li", "td", "th", "tr", "dt", "dd"].contains(&&*name);
            depth = if tag.starts_with('/') {
                depth.saturating_sub(1)
            } else {
                depth + usize::from(!may_stay_open)
            };
            // The HTML parser takes quadratic time over deep nesting.
            if depth > 10 * MOST_DEPTH {
                problems.report(node.span, too_deep());
                return Vec::new();
            }
        }
        span.get_or_insert(node.span);
        markup.push_str(raw);
    }
    let clean = CLEANER.clean(&markup).to_string();
    let mut reader = Reader { rest: &clean, slots, span: span.unwrap_or_default(), problems };
    reader.children(0)
}

fn is_void(name: &str) -> bool {
    matches!(name, "br" | "hr" | "img" | "wbr")
}

/// Reads the sanitiser's output, in which every tag is balanced and every attribute is in double quotes.
struct Reader<'a> {
    rest: &'a str,
    slots: Vec<Option<Node>>,
    span: Span,
    problems: &'a Problems,
}

impl Reader<'_> {
    fn children(&mut self, depth: usize) -> Vec<Node> {
        let mut nodes = Vec::new();
        if depth > MOST_DEPTH {
            self.problems.report(self.span, too_deep());
            self.rest = "";
        }
        while !self.rest.is_empty() {
            let (text, rest) = self.rest.split_once('<').unwrap_or((self.rest, ""));
            nodes.extend((!text.is_empty()).then(|| Node::text(unescape(text)).at(self.span)));
            let mut quoted = false;
            let ends_tag = |c| {
                quoted ^= c == '"';
                c == '>' && !quoted
            };
            let tag;
            (tag, self.rest) = rest.split_once(ends_tag).unwrap_or_default();
            if tag.is_empty() || tag.starts_with('/') {
                break;
            }
            let children = if is_void(name(tag)) { Vec::new() } else { self.children(depth + 1) };
            let anchor = attribute(tag, "id").or_else(|| attribute(tag, "name"));
            let converted = self.convert(tag, children);
            match anchor
                .filter(|_| !matches!(name(tag), "tr" | "td" | "th" | "li" | "tbody" | "thead" | "summary"))
            {
                Some(id) => nodes.push(Element::Marked(id).with(converted).at(self.span)),
                None => nodes.extend(converted),
            }
        }
        nodes
    }

    fn convert(&mut self, tag: &str, mut children: Vec<Node>) -> Vec<Node> {
        let number = |key| attribute(tag, key).and_then(|text| text.parse::<u16>().ok());
        let link = |address: String| {
            let title = attribute(tag, "title").unwrap_or_default();
            Box::new(Link { target: Target::Path(address), title, width: number("width").map(u32::from) })
        };
        if matches!(name(tag), "table" | "thead" | "tbody" | "tfoot" | "tr" | "ul" | "ol") {
            children.retain(|child| child.as_text().is_none_or(|text| !text.trim().is_empty()));
        }
        let element = match name(tag) {
            "wbr" => {
                let slot = attribute(tag, "data-slot")
                    .and_then(|slot| self.slots.get_mut(slot.parse::<usize>().ok()?));
                return slot.and_then(Option::take).into_iter().collect();
            }
            "a" => match attribute(tag, "href") {
                Some(address) => Element::Link(link(address)),
                None => return children,
            },
            "img" => {
                children.extend(attribute(tag, "alt").map(Node::text));
                Element::Image(link(attribute(tag, "src").unwrap_or_default()))
            }
            "thead" | "tbody" | "tfoot" => return children,
            "br" => Element::Break,
            "hr" => Element::Rule,
            "p" => Element::Paragraph,
            "b" | "strong" => Element::Strong,
            "i" | "em" => Element::Emphasis,
            "s" | "del" | "strike" => Element::Strike,
            "blockquote" => Element::Quote,
            "ul" => Element::List { start: None, dice: None },
            "ol" => Element::List { start: Some(number("start").unwrap_or(1).into()), dice: None },
            "li" => Element::Item,
            "table" => Element::Table(Box::default()),
            "caption" => Element::Caption,
            "tr" => {
                let is_head = |cell: &Node| matches!(cell.element, Element::Cell { rows: 0, .. });
                let head = children.iter().all(is_head);
                for cell in children.iter_mut() {
                    if let Element::Cell { rows, .. } = &mut cell.element {
                        *rows = (*rows).max(1);
                    }
                }
                Element::Row { head, on: Ranges::default() }
            }
            // Until its row is read, a header cell is told by having no rows.
            cell @ ("td" | "th") => Element::Cell {
                columns: number("colspan").unwrap_or(1).clamp(1, 100),
                rows: number("rowspan").unwrap_or(u16::from(cell == "td")).min(100),
            },
            heading @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                Element::Heading { level: heading.as_bytes()[1] - b'0', id: String::new() }
            }
            name => {
                let kept = ["title", "lang", "open"]
                    .into_iter()
                    .filter_map(|key| Some((key, raw_attribute(tag, key)?)));
                Element::Html(
                    kept.fold(name.to_owned(), |tag, (key, value)| format!("{tag} {key}=\"{value}\"")),
                )
            }
        };
        vec![element.with(children).at(self.span)]
    }
}

fn raw_attribute<'a>(tag: &'a str, key: &str) -> Option<&'a str> {
    let mut pieces = tag.split('"');
    std::iter::from_fn(|| pieces.next().zip(pieces.next()))
        .find(|(before, _)| before.rsplit(' ').next().and_then(|last| last.strip_suffix('=')) == Some(key))
        .map(|(_, value)| value)
}

fn attribute(tag: &str, key: &str) -> Option<String> {
    raw_attribute(tag, key).map(unescape)
}

/// The sanitiser writes no other entities.
fn unescape(text: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", "\u{a0}"), ("&amp;", "&")];
    entities.into_iter().fold(text.to_owned(), |text, (entity, character)| text.replace(entity, character))
}
