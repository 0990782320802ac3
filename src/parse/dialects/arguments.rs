//! The arguments of a shortcode, component or directive: `name "first" key="value"`.

use crate::model::{Element, Image, Node, Query, Target};
use crate::parse::forms::Mask;

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('{', '}')];

#[derive(Default)]
pub struct Arguments<'a> {
    pub plain: Vec<&'a str>,
    named: Vec<(&'a str, &'a str)>,
}

impl<'a> Arguments<'a> {
    pub fn parse(text: &'a str) -> Self {
        let (mut arguments, mut rest) = (Self::default(), text.trim_start());
        while !rest.is_empty() {
            let key = rest.find(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
            let named = key.filter(|end| *end > 0 && rest[*end..].starts_with('='));
            let (value, after) = value(named.map_or(rest, |end| &rest[end + 1..]));
            match named {
                Some(end) => arguments.named.push((&rest[..end], value)),
                None => arguments.plain.push(value),
            }
            rest = after.trim_start();
        }
        arguments
    }

    /// The value of the first of `keys` that is given.
    pub fn get(&self, keys: &[&str]) -> Option<&'a str> {
        let named = |key: &&str| self.named.iter().find(|(own, _)| own == key);
        keys.iter().find_map(named).map(|(_, value)| *value)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.named.iter().map(|(key, _)| *key)
    }

    /// A named argument, or else the plain one at `place`.
    pub fn get_or_at(&self, keys: &[&str], place: usize) -> Option<&'a str> {
        self.get(keys).or(self.plain.get(place).copied())
    }

    /// The picture that `src`, `alt` and `caption` describe.
    pub fn picture(&self) -> Option<Mask> {
        let caption = self.get(&["caption", "title"]).unwrap_or_default();
        let image = Image {
            caption: caption.to_owned(),
            ..Element::link(Target::Path(self.get(&["src"])?.to_owned())).into()
        };
        let description = Node::text(self.get(&["alt"]).unwrap_or(caption));
        let picture = Element::Image(Box::new(image)).with(vec![description]);
        // On a line of its own it is a figure, which shows its caption.
        Some(Mask::Nodes(match caption {
            "" => vec![picture],
            _ => vec![
                Element::SoftBreak.into(),
                picture,
                Element::SoftBreak.into(),
            ],
        }))
    }
}

/// Splits off the value that `text` starts with, without its quotes.
fn value(text: &str) -> (&str, &str) {
    let quoted = QUOTES
        .iter()
        .find_map(|(open, close)| text.strip_prefix(*open)?.split_once(*close));
    quoted.unwrap_or_else(|| text.split_once(char::is_whitespace).unwrap_or((text, "")))
}

/// The first word of a tag, and the rest.
pub fn split_name(inside: &str) -> (&str, &str) {
    let inside = inside.trim();
    inside
        .split_once(char::is_whitespace)
        .unwrap_or((inside, ""))
}

/// The text between the first pair of quotes.
pub fn first_string(text: &str) -> Option<&str> {
    let start = text.find(['"', '\'', '`'])?;
    let (string, _) = text[start + 1..].split_once(&text[start..=start])?;
    Some(string)
}

/// Shows another file, which the linking step allows only if that file is a published page.
pub fn include(path: &str) -> Mask {
    Mask::Nodes(vec![
        Element::Query(Box::new(Query::Include(path.to_owned()))).into(),
    ])
}
