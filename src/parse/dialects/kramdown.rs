//! kramdown, which Jekyll uses, and the forms that Python-Markdown and Hugo share with it: attribute lists,
//! Markdown inside HTML, definitions and abbreviations.

use super::arguments::Arguments;
use crate::parse::forms::{Cursor, Found, Mask, ends_line};
use crate::parse::html;

/// The id that marks the list which stands for a table of contents. No typed id has a colon.
pub const CONTENTS: &str = ":toc";

/// `{: .class #id key="value"}`, whose colon is optional. Only its id is kept.
pub fn attributes(cursor: &Cursor) -> Found {
    let (inside, length) = cursor
        .tag("{", "}")
        .filter(|(inside, _)| !inside.contains(['\n', '{']))?;
    let is_last = ends_line(&cursor.text[cursor.at + length..]);
    let words = Arguments::parse(inside.trim_start_matches(':')).plain;
    let is_name = |word: &&str| {
        word.strip_prefix(['.', '#'])
            .is_some_and(|name| name.starts_with(char::is_alphanumeric))
    };
    // Without the colon, `{x=1}` in a sentence is text.
    let is_attached = cursor.before().ends_with([')', ']', '*', '`', ':']);
    let is_placed = is_attached || (is_last && (cursor.starts_line() || !words.is_empty()));
    let is_list = inside.starts_with(':')
        || (is_placed && !inside.trim().is_empty() && words.iter().all(is_name));
    let id = words.iter().find_map(|word| word.strip_prefix('#'));
    let mask = match id {
        _ if !is_list => return None,
        _ if words == ["toc"] => Mask::Anchor(CONTENTS.to_owned()),
        Some(id) if !id.contains(':') => Mask::Anchor(id.to_owned()),
        _ => Mask::Hidden,
    };
    cursor.found(length, mask)
}

/// Braces after a picture, or on the line under it. The tree decides whether a picture really stands there.
pub fn picture_attributes(cursor: &Cursor) -> Found {
    let (inside, length) = cursor.tag("{", "}")?;
    let before = &cursor.text[..cursor.at];
    let before = &before[before.ceil_char_boundary(cursor.at.saturating_sub(2000))..];
    let line = before.trim_end_matches([' ', '\t', '>']);
    let line = line
        .strip_suffix('\n')
        .unwrap_or(line)
        .trim_end_matches(' ');
    let follows_picture = line.ends_with([')', ']']) && line.rsplit('\n').next()?.contains("![");
    let inside = inside.trim();
    // Apart from its picture, `{a word}` is text.
    let is_list = inside.starts_with([':', '.', '#'])
        || (inside.starts_with(char::is_alphabetic)
            && (line.len() == before.len() || inside.contains('=')));
    let is_one_line = !inside.contains(['\n', '{']);
    (follows_picture && is_list && is_one_line).then(|| cursor.found(length, Mask::Attributes))?
}

/// `*[HP]: Hit points` defines an abbreviation.
pub fn abbreviation(cursor: &Cursor) -> Found {
    let line = cursor.starts_line().then(|| cursor.rest_of_line())?;
    let (name, meaning) = line.strip_prefix("*[")?.split_once("]:")?;
    let is_definition = !name.contains(['[', ']']) && !meaning.contains('*');
    is_definition.then(|| cursor.found(line.len(), Mask::LeftOut))?
}

pub fn has_definitions(text: &str) -> bool {
    text.contains("\n: ") || text.contains("\n:\t")
}

/// The parser takes any line that starts with a colon for a definition, but one needs a space there.
pub fn lone_colon(cursor: &Cursor) -> Found {
    let is_lone = cursor.starts_line() && !cursor.rest()[1..].starts_with([' ', '\t', '-']);
    is_lone.then(|| cursor.found(1, Mask::Typed))?
}

#[derive(Default)]
pub struct State {
    /// The elements that are open, from the outermost one that has a `markdown` attribute.
    open: Vec<String>,
}

impl State {
    /// A block tag in or around Markdown. The parser must not see it, or it would take the lines after it for HTML.
    pub fn tag(&mut self, cursor: &Cursor) -> Found {
        let (inside, length) = cursor.tag("<", ">")?;
        let name = inside.trim_start_matches('/').split_whitespace().next()?;
        if !html::is_block(name) || name == "pre" {
            return None;
        }
        if inside.starts_with('/') {
            self.open.pop_if(|open| open == name)?;
        } else if name == "summary" && !self.open.is_empty() {
            return cursor.found(cursor.tag("<summary", "</summary>")?.1, Mask::Html);
        } else {
            let arguments = Arguments::parse(inside);
            let has_markdown = arguments.plain.contains(&"markdown")
                || arguments
                    .get(&["markdown"])
                    .is_some_and(|value| value != "0");
            let is_container =
                matches!(name, "div" | "details" | "section" | "aside" | "blockquote");
            if !has_markdown && (self.open.is_empty() || !is_container) {
                return None;
            }
            self.open.push(name.to_owned());
        }
        cursor.found(length, Mask::Html)
    }
}
