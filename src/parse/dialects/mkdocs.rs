//! MkDocs, with the extensions that Material turns on: admonitions, tabs, blocks, snippets, icons and keys.

use super::arguments::{first_string, include, split_name};
use crate::model::{Element, Node, plain, slug};
use crate::parse::forms::{Body, Cursor, Found, Frame, Mask, margin};
use crate::parse::phrases::Phrase;

const ICON_SETS: [&str; 4] = ["material-", "fontawesome-", "octicons-", "simple-"];

/// The marks of Critic, Caret and Keys.
pub const PHRASES: [Phrase; 5] = [
    Phrase::new("{++", "++}", |inside| {
        vec![Element::html("ins").with(inside)]
    }),
    Phrase::new("{--", "--}", |inside| vec![Element::Strike.with(inside)]),
    Phrase::new("{==", "==}", |inside| {
        vec![Element::html("mark").with(inside)]
    }),
    Phrase::new("^^", "^^", |inside| vec![Element::html("ins").with(inside)]),
    Phrase::new("++", "++", |inside| {
        let keys: Vec<_> = plain(&inside).split('+').map(slug::label).collect();
        vec![Element::html("kbd").with(vec![Node::text(keys.join("+"))])]
    }),
];

/// `!!! note "Title"`, `??? note` or `=== "Tab"`, whose text is indented under it.
pub fn indented_box(cursor: &Cursor) -> Found {
    let line = cursor.rest_of_line();
    let (marker, rest) = line.split_once(' ')?;
    let title = rest
        .split_once('"')
        .map(|(_, title)| title.strip_suffix('"').unwrap_or(title));
    let (kind, words) = split_name(rest.split('"').next()?);
    let title = title.or(Some(words).filter(|words| words.starts_with(char::is_uppercase)));
    let frame = match marker {
        "===" | "===+" | "===!" if kind.is_empty() => Frame::new("tab", title),
        _ if !kind.starts_with(char::is_alphabetic) => return None,
        "!!!" => Frame::new(kind, title),
        "???" | "???+" => Frame::new(kind, title).folded(marker == "???+"),
        _ => return None,
    };
    let (end, has_text) = indented_end(cursor);
    let is_box = has_text || cursor.context.dialect.is_mkdocs;
    is_box.then(|| {
        cursor.found(
            line.len(),
            Mask::Box {
                frame,
                end,
                is_indented: true,
            },
        )
    })?
}

/// The end of the lines that stand under the cursor's, and whether the first of them is indented.
fn indented_end(cursor: &Cursor) -> (usize, bool) {
    let width = |margin: &str| margin.len() + 3 * margin.matches('\t').count();
    let own = width(
        cursor.text[..cursor.at]
            .rsplit('\n')
            .next()
            .unwrap_or_default(),
    );
    let mut lines = cursor.text[cursor.at..].split_inclusive('\n');
    let mut at = cursor.at + lines.next().map_or(0, str::len);
    let (mut end, mut has_text) = (at, None);
    for line in lines {
        let text = line.trim_start_matches([' ', '\t', '>']);
        if !text.trim().is_empty() {
            let is_indented = width(&line[..line.len() - text.len()]) > own;
            has_text.get_or_insert(is_indented);
            // A line that follows with no gap goes on with its paragraph, however it is indented.
            if !is_indented && (end < at || starts_block(line)) {
                break;
            }
            end = at + line.len();
        }
        at += line.len();
    }
    (cursor.text[..end].trim_end().len(), has_text == Some(true))
}

fn starts_block(line: &str) -> bool {
    let (marker, _) = split_name(&line[margin(line)..]);
    ["!!!", "???", "===", "##"]
        .iter()
        .any(|start| marker.starts_with(start))
}

/// `/// note | Title`, which `///` closes.
pub fn block(cursor: &Cursor) -> Found {
    let line = cursor.rest_of_line();
    let rest = line.trim_start_matches('/');
    let fence = &line[..line.len() - rest.len()];
    if fence.len() < 3 || !cursor.context.dialect.is_mkdocs {
        return None;
    }
    if rest.is_empty() {
        return cursor.found(line.len(), Mask::Close(fence.to_owned()));
    }
    let (name, title) = rest
        .split_once('|')
        .map_or((rest, None), |(name, title)| (name, Some(title.trim())));
    // Its options are indented right under it.
    let lines = cursor.rest().split('\n').skip(1);
    let options: Vec<_> = lines
        .take_while(|line| line.starts_with("    ") && line.contains(": "))
        .collect();
    let option = |key| {
        options
            .iter()
            .find_map(|line| line.trim().strip_prefix(key))
    };
    let frame = Frame::new(option("type: ").unwrap_or(name.trim()), title);
    let body = match name.trim() {
        "html" | "define" | "caption" => Body::Text,
        "details" => Body::Box(frame.folded(option("open: ") == Some("true"))),
        _ => Body::Box(frame),
    };
    let first = cursor.rest().find('\n').unwrap_or(line.len());
    let length = first + options.iter().map(|line| line.len() + 1).sum::<usize>();
    cursor.found(length, Mask::Open(fence.to_owned(), body))
}

/// `--8<-- "file.md"`, or a list of files between two such lines.
pub fn snippet(cursor: &Cursor) -> Found {
    let line = cursor.rest_of_line();
    let rest = line
        .trim_start_matches('-')
        .strip_prefix("8<-")?
        .trim_start_matches('-');
    match first_string(rest) {
        Some(path) => cursor.found(line.len(), include(path)),
        None if rest.is_empty() => cursor.found(cursor.tag(line, line)?.1, Mask::LeftOut),
        None => rest
            .trim()
            .starts_with('[')
            .then(|| cursor.found(line.len(), Mask::Hidden))?,
    }
}

/// Every page has its own list of sections, so a marker for one shows nothing.
pub fn contents(cursor: &Cursor) -> Found {
    let line = cursor.starts_line().then(|| cursor.rest_of_line())?;
    matches!(line, "[TOC]" | "[toc]" | "[[_TOC_]]")
        .then(|| cursor.found(line.len(), Mask::Hidden))?
}

/// `:material-sword:`
pub fn icon(cursor: &Cursor) -> Found {
    ICON_SETS
        .iter()
        .find(|set| cursor.rest()[1..].starts_with(**set))?;
    let (name, length) = cursor.tag(":", ":")?;
    (!name.contains(char::is_whitespace)).then(|| cursor.found(length, Mask::LeftOut))?
}
