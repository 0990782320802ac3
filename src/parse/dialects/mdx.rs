//! MDX, which Docusaurus uses: imports, components and expressions. No JavaScript is run.

use super::arguments::{Arguments, first_string, split_name};
use crate::model::Element;
use crate::parse::forms::{Body, Cursor, Found, Frame, Mask};
use crate::parse::html;

/// Components that only lay out what they hold, or list what the sidebar lists.
const LAYOUTS: &[&str] = &["Tabs", "TOCInline", "DocCardList"];

/// An `import` or `export`, which runs to the next blank line.
pub fn module_code(cursor: &Cursor) -> Found {
    let rest = &cursor.text[cursor.at..];
    let before = &cursor.text[..cursor.at];
    if !(rest.starts_with("import ") || rest.starts_with("export "))
        || !(before.is_empty() || before.ends_with('\n'))
    {
        return None;
    }
    let line = cursor.rest_of_line();
    let is_import = rest.starts_with('i')
        && line.trim_end_matches(';').ends_with(['"', '\''])
        && (line.contains(" from '")
            || line.contains(" from \"")
            || line[7..].starts_with(['"', '\'']));
    let starts = [
        "import {",
        "export const ",
        "export function ",
        "export default ",
        "export {",
    ];
    if is_import {
        return cursor.found(line.len(), Mask::Hidden);
    }
    if !cursor.context.dialect.is_mdx || !starts.iter().any(|start| rest.starts_with(start)) {
        return None;
    }
    // A blank line inside brackets does not end it.
    let mut depth = 0;
    let end = rest.char_indices().find(|(at, c)| {
        depth += i32::from("({[".contains(*c)) - i32::from(")}]".contains(*c));
        depth <= 0 && rest[*at..].starts_with("\n\n")
    });
    let mask = if depth > 0 {
        Mask::LeftOut
    } else {
        Mask::Hidden
    };
    cursor.found(end.map_or(rest.len(), |(at, _)| at), mask)
}

/// The tag of a component, whose name starts with a capital.
pub fn tag(cursor: &Cursor) -> Found {
    let is_mdx = cursor.context.dialect.is_mdx;
    let named = cursor.rest()[1..].trim_start_matches('/');
    if !(named.starts_with(|c: char| c.is_ascii_uppercase()) || (is_mdx && named.starts_with('>')))
    {
        return None;
    }
    let length = end_of(cursor.rest(), '>')?;
    let inside = &cursor.rest()[1..length - 1];
    let (name, rest) = split_name(inside.trim_matches('/'));
    let arguments = Arguments::parse(rest);
    let title = arguments.get(&["title", "label", "summary", "value"]);
    let is_known = LAYOUTS.contains(&name) || matches!(name, "TabItem" | "Admonition");
    let is_html = !name.contains(char::is_lowercase) && html::is_element(&name.to_lowercase());
    if !is_known && (!is_mdx || is_html || name.contains([':', '@'])) {
        return None;
    }
    let raw = |markup| Mask::Nodes(vec![Element::Raw(markup).into()]);
    let open = |body| Mask::Open(name.to_owned(), body);
    let mask = match name {
        "Link" if inside.starts_with('/') => raw("</a>".to_owned()),
        "Link" => raw(format!(
            "<a href=\"{}\">",
            arguments.get(&["to", "href"]).unwrap_or_default()
        )),
        _ if inside.starts_with('/') => Mask::Close(name.to_owned()),
        _ if name.is_empty() || LAYOUTS.contains(&name) => Mask::Hidden,
        _ if inside.ends_with('/') => Mask::LeftOut,
        "TabItem" => open(Body::Box(Frame::new("tab", title))),
        "Admonition" => open(Body::Box(Frame::new(
            arguments.get(&["type"]).unwrap_or("note"),
            title,
        ))),
        "Details" => open(Body::Box(Frame::new("details", title).folded(false))),
        "Secret" => open(Body::Box(Frame::new("secret", title))),
        "CodeBlock" => open(Body::Fence(
            arguments.get(&["language"]).unwrap_or_default().to_owned(),
        )),
        "BrowserOnly" | "Head" => open(Body::LeftOut),
        _ => Mask::LeftOut,
    };
    cursor.found(length, mask)
}

/// `{…}`, in text or as the value of an attribute.
pub fn expression(cursor: &Cursor) -> Found {
    let is_attribute = cursor.before().ends_with('=');
    let is_own = cursor.expressions && cursor.rest().starts_with("{{") && !is_attribute;
    if !cursor.context.dialect.is_mdx || is_own {
        return None;
    }
    let length = 1 + end_of(&cursor.rest()[1..], '}')?;
    let source = cursor.rest()[1..length - 1].trim();
    let mask = if is_attribute {
        // In `src={require('./map.png').default}`, the string is the address.
        let string = first_string(source).filter(|_| !source.starts_with('{'));
        Mask::Value(format!(
            "\"{}\"",
            string.unwrap_or_default().replace("@site/static", "")
        ))
    } else if source.starts_with(['"', '\'', '`']) {
        Mask::Value(first_string(source)?.to_owned())
    } else if let Some(key) = source.strip_prefix("frontMatter.") {
        let value = cursor
            .context
            .front_matter
            .and_then(|data| data.dotted(key));
        value.map_or(Mask::LeftOut, |value| Mask::Value(value.flattened()))
    } else if source.starts_with(char::is_alphabetic)
        && (!source.contains(',') || source.contains('('))
    {
        Mask::LeftOut
    } else {
        return None;
    };
    cursor.found(length, mask)
}

/// The length up to and with the first `close` that stands outside all braces and double quotes.
fn end_of(text: &str, close: char) -> Option<usize> {
    let (mut depth, mut is_quoted) = (0, false);
    let end = text.find(|c| {
        is_quoted ^= c == '"';
        let is_end = c == close && depth == 0 && !is_quoted;
        depth += i32::from(c == '{' && !is_quoted) - i32::from(c == '}' && !is_quoted);
        is_end
    })?;
    (!text[..end].contains("```")).then_some(end + 1)
}
