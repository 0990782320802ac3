//! Sanitises raw HTML as it enters the tree.
//!
//! A tag may open in one sibling and close in another, so the siblings are cleaned together, with a slot
//! for each that is not HTML. The clean markup becomes ordinary nodes, whose links and dice then work.

use std::fmt::Write;
use std::sync::LazyLock;

use html5gum::{StartTag, Token, Tokenizer};

use super::depth::{MAX_DEPTH, too_deep};
use super::pictures;
use crate::diagnostic::{Code, Problems, Span};
use crate::engine::dice::Ranges;
use crate::model::{Element, Html, Image, Link, Node, Target};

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
const REMOVED: &[&str] = &[
    "script", "style", "iframe", "object", "embed", "form", "input", "button", "select",
    "textarea", "svg", "math", "link", "meta", "base", "video", "audio", "canvas", "template",
    "noscript",
];
/// Elements that only lose their tags.
const UNWRAPPED: &[&str] = &[
    "font", "big", "section", "main", "nav", "label", "picture", "source", "html", "body", "col",
    "colgroup",
];

/// Elements that stand apart from the text around them.
const BLOCKS: &[&str] = &[
    "article",
    "aside",
    "blockquote",
    "center",
    "dd",
    "details",
    "div",
    "dl",
    "dt",
    "figcaption",
    "figure",
    "footer",
    "header",
    "hgroup",
    "li",
    "main",
    "nav",
    "ol",
    "p",
    "pre",
    "section",
    "summary",
    "table",
    "tbody",
    "td",
    "tfoot",
    "th",
    "thead",
    "tr",
    "ul",
];

pub fn is_block(name: &str) -> bool {
    BLOCKS.contains(&name)
}

/// Whether raw HTML is whole lines, or starts with the tag of a block.
pub(super) fn is_block_markup(markup: &str) -> bool {
    let mut names = markup
        .trim_start_matches(['<', '/'])
        .split(|c: char| !c.is_ascii_alphanumeric());
    markup.ends_with('\n') || names.next().is_some_and(is_block)
}

pub fn is_void(name: &str) -> bool {
    matches!(
        name,
        "area"
            | "base"
            | "br"
            | "col"
            | "embed"
            | "hr"
            | "img"
            | "input"
            | "link"
            | "meta"
            | "source"
            | "track"
            | "wbr"
    )
}

pub fn is_element(name: &str) -> bool {
    static KEPT: LazyLock<std::collections::HashSet<&str>> = LazyLock::new(|| CLEANER.clone_tags());
    KEPT.contains(name) || REMOVED.contains(&name) || UNWRAPPED.contains(&name)
}

/// False for `<creature>`, which is a word in angle brackets.
pub(super) fn is_tag(markup: &str) -> bool {
    tokens(markup).all(|token| match token {
        Token::StartTag(tag) => {
            is_element(&text(&tag.name)) || tag.attributes.values().any(|value| !value.is_empty())
        }
        Token::EndTag(tag) => is_element(&text(&tag.name)),
        _ => true,
    })
}

fn tokens(markup: &str) -> impl Iterator<Item = Token> {
    Tokenizer::new(markup).flatten()
}

fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(bytes)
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
        for token in tokens(raw) {
            match token {
                Token::StartTag(tag) => {
                    let name = &*text(&tag.name);
                    if REMOVED.contains(&name) {
                        problems.report(
                            node.span,
                            Code::UnsafeContent
                                .with_message(format!("this `<{name}>` is left out")),
                        );
                    }
                    let may_stay_open = is_void(name)
                        || matches!(name, "p" | "li" | "td" | "th" | "tr" | "dt" | "dd");
                    depth += usize::from(!may_stay_open);
                }
                Token::EndTag(_) => depth = depth.saturating_sub(1),
                _ => {}
            }
            // The HTML parser takes quadratic time over deep nesting.
            if depth > 10 * MAX_DEPTH {
                problems.report(node.span, too_deep());
                return Vec::new();
            }
        }
        span.get_or_insert(node.span);
        markup.push_str(raw);
    }
    let clean = CLEANER.clean(&markup).to_string();
    let mut converter = HtmlConverter {
        tokens: tokens(&clean),
        slots,
        span: span.unwrap_or_default(),
        problems,
    };
    converter.children(0)
}

/// Turns the sanitiser's output, in which every tag is balanced, into nodes.
struct HtmlConverter<'a, Tokens> {
    tokens: Tokens,
    slots: Vec<Option<Node>>,
    span: Span,
    problems: &'a Problems,
}

impl<Tokens: Iterator<Item = Token>> HtmlConverter<'_, Tokens> {
    fn children(&mut self, depth: usize) -> Vec<Node> {
        let mut nodes = Vec::new();
        if depth > MAX_DEPTH {
            self.problems.report(self.span, too_deep());
            self.tokens.by_ref().for_each(drop);
        }
        while let Some(token) = self.tokens.next() {
            match token {
                Token::String(words) => nodes.push(Node::text(text(&words)).at(self.span)),
                Token::StartTag(tag) => nodes.extend(self.element(&tag, depth)),
                Token::EndTag(_) => break,
                _ => {}
            }
        }
        nodes
    }

    fn element(&mut self, tag: &StartTag<()>, depth: usize) -> Vec<Node> {
        let name = &*text(&tag.name);
        let children = if is_void(name) {
            Vec::new()
        } else {
            self.children(depth + 1)
        };
        let converted = self.convert(tag, children);
        let can_be_wrapped = !matches!(
            name,
            "tr" | "td" | "th" | "li" | "tbody" | "thead" | "summary"
        );
        match attribute(tag, "id")
            .or_else(|| attribute(tag, "name"))
            .filter(|_| can_be_wrapped)
        {
            Some(id) => vec![Element::Marked(id).with(converted).at(self.span)],
            None => converted,
        }
    }

    fn convert(&mut self, tag: &StartTag<()>, mut children: Vec<Node>) -> Vec<Node> {
        let name = &*text(&tag.name);
        if matches!(
            name,
            "table" | "thead" | "tbody" | "tfoot" | "tr" | "ul" | "ol"
        ) {
            children.retain(|child| child.as_text().is_none_or(|text| !text.trim().is_empty()));
        }
        let element = match name {
            "wbr" => return Vec::from_iter(self.take_slot(tag)),
            "thead" | "tbody" | "tfoot" => return children,
            "a" => match attribute(tag, "href") {
                Some(address) => Element::Link(link(tag, address)),
                None => return children,
            },
            "img" => {
                children.extend(attribute(tag, "alt").map(Node::text));
                let mut image = Image::from(link(tag, attribute(tag, "src").unwrap_or_default()));
                image.width = attribute(tag, "width").and_then(|it| pictures::width(&it).ok());
                let side = attribute(tag, "align").and_then(|it| pictures::placement(&it));
                image.placement = side.unwrap_or_default();
                Element::Image(Box::new(image))
            }
            "tr" => row(&mut children),
            _ => simple_element(name, tag),
        };
        vec![element.with(children).at(self.span)]
    }

    /// The Markdown node that a `<wbr data-slot>` stands in for.
    fn take_slot(&mut self, tag: &StartTag<()>) -> Option<Node> {
        let slot: usize = attribute(tag, "data-slot")?.parse().ok()?;
        self.slots.get_mut(slot)?.take()
    }
}

/// The element for a tag whose meaning does not depend on its children.
fn simple_element(name: &str, tag: &StartTag<()>) -> Element {
    match name {
        "br" => Element::Break,
        "hr" => Element::Rule,
        "p" => Element::Paragraph,
        "b" | "strong" => Element::Strong,
        "i" | "em" => Element::Emphasis,
        "s" | "del" | "strike" => Element::Strike,
        "blockquote" => Element::Quote,
        "ul" | "ol" => Element::List {
            start: (name == "ol").then(|| number(tag, "start").unwrap_or(1).into()),
            dice: None,
        },
        "li" => Element::Item,
        "table" => Element::Table(Box::default()),
        "caption" => Element::Caption,
        "td" | "th" => {
            // A `<th>` spans no rows until `row` has seen it.
            let rows = number(tag, "rowspan").unwrap_or(u16::from(name == "td"));
            Element::Cell {
                columns: number(tag, "colspan").unwrap_or(1).clamp(1, 100),
                rows: rows.min(100),
            }
        }
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Element::Heading {
            level: name.as_bytes()[1] - b'0',
            id: String::new(),
        },
        _ => {
            let kept = ["title", "lang", "open"]
                .into_iter()
                .filter_map(|key| Some((key, attribute(tag, key)?)));
            Element::Html(Box::new(Html {
                tag: name.to_owned(),
                attributes: kept.collect(),
                is_block: is_block(name),
            }))
        }
    }
}

/// A row is a header if each of its cells is a `<th>`.
fn row(cells: &mut [Node]) -> Element {
    let head = cells
        .iter()
        .all(|cell| matches!(cell.element, Element::Cell { rows: 0, .. }));
    for cell in cells {
        if let Element::Cell { rows, .. } = &mut cell.element {
            *rows = (*rows).max(1);
        }
    }
    Element::Row {
        head,
        on: Ranges::default(),
    }
}

fn link(tag: &StartTag<()>, address: String) -> Box<Link> {
    Box::new(Link {
        target: Target::Path(address),
        title: attribute(tag, "title").unwrap_or_default(),
    })
}

fn number(tag: &StartTag<()>, key: &str) -> Option<u16> {
    attribute(tag, key)?.parse().ok()
}

fn attribute(tag: &StartTag<()>, key: &str) -> Option<String> {
    tag.attributes
        .get(key.as_bytes())
        .map(|value| text(value).into_owned())
}
