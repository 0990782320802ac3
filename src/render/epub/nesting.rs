//! Mends elements that stand where XHTML does not allow them. A browser forgives that, and an e-reader may not.
//!
//! No word is lost: such an element becomes a `div` or a `span`, whose class is its former name.

use std::sync::LazyLock;

use regex::Regex;

use super::xml::{Tag, Xml, tag};

/// The elements that stand in a line of text. All others are blocks.
const INLINE: &str = "a abbr bdi br cite code del em i img ins kbd mark q rp rt ruby samp small span \
                      strong sub sup u var";
/// The blocks that hold only a line of text.
const LINES: &str = "caption dt h1 h2 h3 h4 h5 h6 p pre";
/// The elements that can stand only in one of `CONTAINERS`.
const PARTS: &str = "caption dd dt figcaption li rp rt tbody td th thead tr";

/// What each container may hold: the names of its parts, with `_` for any other child.
const CONTAINERS: [(&str, &str); 9] = [
    ("dl", "((dt )+(dd )+)*"),
    ("figure", "(figcaption )?(_ )*|(_ )*figcaption "),
    ("ol", "(li )*"),
    ("ruby", "((_ )+((rt )+|rp (rt rp )+))+"),
    ("table", "(caption )?(thead )?(tbody )*"),
    ("tbody", "(tr )*"),
    ("thead", "(tr )*"),
    ("tr", "(td |th )*"),
    ("ul", "(li )*"),
];

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|own| own == name)
}

pub fn mend(node: &mut Xml) {
    mend_inside(node, false);
}

fn mend_inside(node: &mut Xml, is_in_link: bool) {
    let Xml::Element(element) = node else {
        return;
    };
    let is_link = element.name == "a";
    if matches!(&*element.name, "ol" | "ul") {
        let is_stray = |child: &&mut Xml| child.name() != "li" && !child.is_blank();
        for stray in element.children.iter_mut().filter(is_stray) {
            *stray = tag("li", &[("class", "unmarked")], [stray.clone()]);
        }
    }
    for child in &mut element.children {
        mend_inside(child, is_in_link || is_link);
    }
    if CONTAINERS.iter().all(|(name, _)| *name != element.name) {
        loosen_parts(element);
    }
    let name = &*element.name;
    let holds_a_line = is_among(LINES, name) || (is_among(INLINE, name) && name != "a");
    let has_block = || element.children.iter().any(is_block);
    if (is_link && is_in_link) || (holds_a_line && has_block()) || !has_its_parts(element) {
        loosen(element);
    }
}

/// A link is whatever it holds.
fn is_block(node: &Xml) -> bool {
    match node {
        Xml::Text(_) => false,
        Xml::Element(link) if link.name == "a" => link.children.iter().any(is_block),
        Xml::Element(element) => !is_among(INLINE, &element.name),
    }
}

/// Whether a container holds the parts that it should, in their order.
fn has_its_parts(element: &Tag) -> bool {
    static PATTERNS: LazyLock<[(&str, Regex); 9]> = LazyLock::new(|| {
        CONTAINERS.map(|(name, parts)| {
            let pattern = Regex::new(&format!("^(?:{parts})$"));
            (name, pattern.expect("the pattern is valid"))
        })
    });
    let is_part = |child: &Xml| is_among(PARTS, child.name());
    let Some((_, pattern)) = PATTERNS.iter().find(|(name, _)| *name == element.name) else {
        return true;
    };
    let children = element.children.iter().filter(|child| !child.is_blank());
    let names = children.flat_map(|child| [if is_part(child) { child.name() } else { "_" }, " "]);
    pattern.is_match(&names.collect::<String>())
}

/// Makes an element and its parts into ones that may stand anywhere.
fn loosen(element: &mut Tag) {
    loosen_parts(element);
    let is_inline = is_among(INLINE, &element.name) && !element.children.iter().any(is_block);
    let name = if is_inline { "span" } else { "div" };
    let former = std::mem::replace(&mut element.name, name.to_owned());
    let class = format!("{former} {}", element.get("class").unwrap_or_default());
    element.set("class", class.trim().to_owned());
    element.remove(&[
        "colspan",
        "epub:type",
        "href",
        "role",
        "rowspan",
        "scope",
        "start",
    ]);
}

fn loosen_parts(element: &mut Tag) {
    for child in &mut element.children {
        if let Xml::Element(part) = child
            && is_among(PARTS, &part.name)
        {
            loosen(part);
        }
    }
}
