//! Obsidian, and the plugins that game masters use most: Dice Roller and Templater.

use std::collections::HashSet;

use crate::model::{Dice, Element, Image, Node, Target, walk};
use crate::parse::forms::{Cursor, Found, Mask, ends_line};
use crate::parse::phrases::Phrase;

/// Fences that a plugin replaces with something that it works out or draws.
pub const PLUGIN_FENCES: &[&str] = &[
    "base",
    "button",
    "calendarium",
    "chart",
    "dice",
    "encounter",
    "encounter-table",
    "folder-overview",
    "leaflet",
    "mapview",
    "meta-bind",
    "meta-bind-button",
    "meta-bind-embed",
    "meta-bind-js-view",
    "query",
    "tasks",
    "timeline",
    "toc",
    "table-of-contents",
    "zoommap",
];
/// The starts of code spans that a plugin replaces.
const PLUGIN_SPANS: &[&str] = &[
    "$=",
    "= ",
    "INPUT[",
    "VIEW[",
    "BUTTON[",
    "button-",
    "encounter:",
    "dice:",
];
const DICE_PREFIXES: [&str; 4] = ["dice:", "dice+:", "dice-:", "dice-mod:"];

pub const HIGHLIGHT: Phrase = Phrase::new("==", "==", |inside| {
    vec![Element::html("mark").with(inside)]
});
/// The note gets its name once the whole page is read.
pub const INLINE_NOTE: Phrase = Phrase::new("^[", "]", |inside| {
    vec![Element::FootnoteMark(String::new()).with(inside)]
});

/// `^name` at the end of a line.
pub fn block_id(cursor: &Cursor) -> Found {
    let rest = &cursor.text[cursor.at + 1..];
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    let id = &rest[..rest.len() - after.len()];
    let is_apart = !cursor.before().ends_with(|c: char| !c.is_whitespace());
    (is_apart && !id.is_empty() && ends_line(after))
        .then(|| cursor.found(1 + id.len(), Mask::Anchor(id.to_owned())))?
}

/// A wikilink that the parser would tear apart: one with a bare `|` in a table's row, or one that repeats a
/// heading which is itself a link.
pub fn awkward_link(cursor: &Cursor) -> Found {
    let (inside, length) = cursor
        .tag("[[", "]]")
        .filter(|(inside, _)| !inside.contains(['\n']))?;
    let (before, after) = (cursor.before(), &cursor.rest_of_line()[length..]);
    let has_cells = |text: &str| {
        text.split("[[").any(|part| {
            part.rsplit("]]")
                .next()
                .is_some_and(|outside| outside.contains('|'))
        })
    };
    let is_torn =
        inside.contains('|') && !inside.contains("\\|") && (has_cells(before) || has_cells(after));
    if inside.contains("[[") || !(is_torn || inside.contains("](")) {
        return None;
    }
    let (typed, label) = inside.split_once('|').unwrap_or((inside, ""));
    let name = without_links(typed.trim_end_matches('\\').trim());
    let link = Element::link(Target::Name(name, !label.is_empty()));
    let is_embed = before.ends_with('!');
    let element = if is_embed {
        Element::Image(Box::new(Image::from(link)))
    } else {
        Element::Link(link)
    };
    let node = element.with(vec![Node::text(without_links(label))]);
    Some((
        cursor.at - usize::from(is_embed)..cursor.at + length,
        Mask::Nodes(vec![node]),
    ))
}

/// `[Fire](address)` becomes `Fire`.
fn without_links(text: &str) -> String {
    let mut parts = text.split("](");
    let first = parts.next();
    let rest = parts.map(|part| part.split_once(')').map_or(part, |(_, after)| after));
    first
        .into_iter()
        .chain(rest)
        .collect::<String>()
        .replace('[', "")
}

/// Templater's `<% … %>`.
pub fn template(cursor: &Cursor) -> Found {
    let rest = cursor
        .rest()
        .strip_prefix("<%")
        .filter(|_| cursor.context.dialect.is_vault)?;
    cursor.found(rest.find("%>")? + "<%%>".len(), Mask::LeftOut)
}

/// Dice Roller's `dice: 1d6|options`. A roll on a table, `dice: [[Note^table]]`, becomes a link to it.
pub fn dice(code: &str) -> Option<Node> {
    let rest = DICE_PREFIXES
        .iter()
        .find_map(|prefix| code.strip_prefix(prefix))?;
    let Some((_, link)) = rest.split_once("[[") else {
        let dice = rest.split('|').next()?.trim();
        return (!dice.starts_with('#')).then(|| Dice::new(dice).labelled(dice));
    };
    let name = link
        .split(['|', ']'])
        .next()?
        .replace("#^", "^")
        .replace('^', "#^");
    Some(Element::Link(Element::link(Target::Name(name, false))).into())
}

pub fn is_plugin_span(code: &str) -> bool {
    PLUGIN_SPANS.iter().any(|start| code.starts_with(start))
}

/// Gives each inline note the next free number, and moves its text to the end of the page.
pub fn number_notes(nodes: &mut Vec<Node>) {
    fn take(nodes: &mut [Node], names: &mut dyn Iterator<Item = String>, notes: &mut Vec<Node>) {
        for node in nodes {
            take(&mut node.children, names, notes);
            if let Element::FootnoteMark(name) = &mut node.element
                && name.is_empty()
            {
                *name = names.next().unwrap_or_default();
                let text = Element::Paragraph.with(std::mem::take(&mut node.children));
                notes.push(
                    Element::Footnote(name.clone())
                        .with(vec![text.at(node.span)])
                        .at(node.span),
                );
            }
        }
    }
    let (mut taken, mut notes) = (HashSet::new(), Vec::new());
    walk(nodes, &mut |node| {
        if let Element::Footnote(name) = &node.element {
            taken.insert(name.clone());
        }
    });
    let numbers = (1_usize..).map(|number| number.to_string());
    take(
        nodes,
        &mut numbers.filter(|name| !taken.contains(name)),
        &mut notes,
    );
    nodes.append(&mut notes);
}
