//! Jekyll's Liquid. Variables and links are filled in, and logic is left out with all that it governs.

use super::arguments::{Arguments, first_string, include, split_name};
use crate::parse::forms::{Body, Cursor, Found, Mask};

/// Tags whose text shows only if some condition holds, or is a template.
const LOGIC: &[&str] = &[
    "if", "unless", "case", "for", "tablerow", "capture", "macro",
];
const NOTICES: &[&str] = &["note", "tip", "important", "warning", "callout", "alert"];
/// The site stands at its own root, so its address is nothing.
const ROOTS: &[&str] = &[
    "site.baseurl",
    "site.url",
    "site.github.url",
    "site.github.baseurl",
];
/// Filters that change nothing here.
const HARMLESS: &[&str] = &[
    "relative_url",
    "absolute_url",
    "escape",
    "xml_escape",
    "uri_escape",
    "strip",
    "smartify",
    "default",
    "date",
    "date_to_string",
    "date_to_long_string",
];

#[derive(Default)]
pub struct State {
    /// Inside `{% raw %}`, where braces are text.
    pub is_raw: bool,
}

impl State {
    pub fn find(&mut self, cursor: &Cursor) -> Found {
        let dialect = cursor.context.dialect;
        if cursor.expressions && !dialect.has_liquid {
            return None;
        }
        if let Some((inside, length)) = cursor.tag("{%", "%}") {
            let (name, rest) = split_name(inside.trim_matches('-'));
            if self.is_raw && name != "endraw" || !name.starts_with(char::is_alphabetic) {
                return None;
            }
            self.is_raw = name == "raw";
            return cursor.found(length, tag(name, rest.trim(), cursor));
        }
        let (inside, length) = cursor.tag("{{", "}}").filter(|_| !self.is_raw)?;
        let inside = inside.trim_matches('-').trim();
        let is_jekylls = inside.starts_with("site.")
            || inside.contains(" site.")
            || inside.starts_with("page.")
            || inside.contains("_url");
        let is_liquid = is_jekylls || (dialect.has_liquid && !cursor.expressions);
        let value = || output(inside, cursor).map_or(Mask::LeftOut, Mask::Value);
        is_liquid.then(|| cursor.found(length, value()))?
    }
}

pub fn is_raw_tag(cursor: &Cursor) -> bool {
    let is_raw =
        |(inside, _): (&str, _)| matches!(inside.trim_matches(['-', ' ']), "raw" | "endraw");
    cursor.context.dialect.has_liquid && cursor.tag("{%", "%}").is_some_and(is_raw)
}

fn tag(name: &str, rest: &str, cursor: &Cursor) -> Mask {
    let arguments = Arguments::parse(rest);
    let first = arguments.plain.first().copied().unwrap_or_default();
    match name {
        "raw" | "endraw" => Mask::Hidden,
        "link" | "post_url" => {
            let path = rest.trim_matches(['"', '\'', '/']);
            Mask::Value(match (name, cursor.before().ends_with('/')) {
                ("link", true) => path.to_owned(),
                ("link", false) => format!("/{path}"),
                _ => crate::source::path::split(path).1.to_owned(),
            })
        }
        "include" if !rest.starts_with(['"', '\'']) => notice(first, &arguments, cursor)
            .unwrap_or_else(|| include(&format!("/_includes/{first}"))),
        // With options, it takes only a part of the file.
        "include" | "include_relative" | "include-markdown" if !rest.contains('=') => {
            include(first)
        }
        "highlight" => Mask::Open(name.to_owned(), Body::Fence(first.to_owned())),
        _ if LOGIC.contains(&name) => Mask::Open(name.to_owned(), Body::LeftOut),
        _ => match name.strip_prefix("end") {
            Some(name) => Mask::Close(name.to_owned()),
            None => Mask::LeftOut,
        },
    }
}

/// Themes make a box with `{% include note.html content="…" %}`, whose text stands in the page itself.
fn notice(file: &str, arguments: &Arguments, cursor: &Cursor) -> Option<Mask> {
    let kind = file
        .strip_suffix(".html")
        .filter(|kind| NOTICES.contains(kind))?;
    let content = arguments.get(&["content"])?;
    let start = cursor.at + cursor.rest().find(&format!("\"{content}\""))? + 1;
    Some(Mask::Fence(
        format!("ad-{kind}"),
        start..start + content.len(),
    ))
}

/// The text of `value | filter: argument`.
fn output(source: &str, cursor: &Cursor) -> Option<String> {
    let mut parts = source.split('|').map(str::trim);
    let mut text = term(parts.next()?, cursor)?;
    for filter in parts {
        let (name, argument) = filter.split_once(':').unwrap_or((filter, ""));
        text = match name.trim() {
            "prepend" => term(argument.trim(), cursor)? + &text,
            "append" => text + &term(argument.trim(), cursor)?,
            "upcase" => text.to_uppercase(),
            "downcase" => text.to_lowercase(),
            "capitalize" => crate::model::slug::capitalised(&text),
            "join" => text,
            name if HARMLESS.contains(&name) => text,
            _ => return None,
        };
    }
    Some(text)
}

fn term(source: &str, cursor: &Cursor) -> Option<String> {
    if source.starts_with(['"', '\'']) {
        return first_string(source).map(str::to_owned);
    }
    let (table, path) = match source.split_once('.')? {
        _ if ROOTS.contains(&source) => return Some(String::new()),
        ("page", path) => (
            cursor.context.front_matter,
            path.trim_start_matches("meta."),
        ),
        ("site", path) => (cursor.context.site, path),
        _ => return None,
    };
    Some(table?.dotted(path)?.flattened())
}
