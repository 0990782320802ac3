//! A tree of markup, which is written as well-formed XML whatever text it holds.

use html5gum::{Token, Tokenizer};

use crate::parse::html::is_void;

/// Deeper elements lose their tags, because XML parsers refuse a document that nests much further.
const MAX_DEPTH: usize = 64;

#[derive(Clone)]
pub enum Xml {
    Text(String),
    Element(Tag),
}

#[derive(Clone)]
pub struct Tag {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Xml>,
}

/// An element, without the attributes that are empty.
pub fn tag(name: &str, attributes: &[(&str, &str)], children: impl Into<Vec<Xml>>) -> Xml {
    let filled = attributes.iter().filter(|(_, value)| !value.is_empty());
    Xml::Element(Tag {
        name: name.to_owned(),
        attributes: filled
            .map(|(name, value)| (name.to_string(), value.to_string()))
            .collect(),
        children: children.into(),
    })
}

pub fn text(text: impl Into<String>) -> Xml {
    Xml::Text(text.into())
}

/// Whether nothing of `text` would be seen.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_forbidden(c))
}

fn is_forbidden(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n')) || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Reads the HTML of our own writer, in which every tag is balanced.
pub fn parse(html: &str) -> Vec<Xml> {
    children(&mut Tokenizer::new(html).flatten(), 0)
}

fn children(tokens: &mut impl Iterator<Item = Token>, depth: usize) -> Vec<Xml> {
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (mut nodes, mut unwrapped) = (Vec::new(), 0);
    while let Some(token) = tokens.next() {
        match token {
            Token::String(words) => nodes.push(Xml::Text(string(&words))),
            Token::StartTag(start) => {
                let name = string(&start.name);
                let children = if is_void(&name) {
                    Vec::new()
                } else if depth < MAX_DEPTH {
                    children(tokens, depth + 1)
                } else {
                    unwrapped += 1;
                    continue;
                };
                let attributes = start.attributes.iter();
                nodes.push(Xml::Element(Tag {
                    name,
                    attributes: attributes
                        .map(|(name, value)| (string(name), string(value)))
                        .collect(),
                    children,
                }));
            }
            Token::EndTag(_) if unwrapped == 0 => break,
            Token::EndTag(_) => unwrapped -= 1,
            _ => {}
        }
    }
    nodes
}

impl Xml {
    /// Empty for text.
    pub fn name(&self) -> &str {
        match self {
            Xml::Text(_) => "",
            Xml::Element(tag) => &tag.name,
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Xml::Text(text) if is_blank(text))
    }

    /// Visits each element before its children.
    pub fn walk(&mut self, visit: &mut impl FnMut(&mut Tag)) {
        if let Xml::Element(tag) = self {
            visit(tag);
            tag.children.iter_mut().for_each(|child| child.walk(visit));
        }
    }

    /// Its length when it is written.
    pub fn bytes(&self) -> usize {
        let mut bytes = 0;
        self.write(&mut |piece| bytes += piece.len());
        bytes
    }

    /// A whole file, of which this is the root.
    pub fn file(&self) -> Vec<u8> {
        let mut file = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        if self.name() == "html" {
            file.push_str("<!DOCTYPE html>\n");
        }
        self.write(&mut |piece| file.push_str(piece));
        (file + "\n").into_bytes()
    }

    pub fn write(&self, out: &mut impl FnMut(&str)) {
        let tag = match self {
            Xml::Text(text) => return escape(text, out),
            Xml::Element(tag) => tag,
        };
        out("<");
        out(&tag.name);
        for (name, value) in &tag.attributes {
            [" ", name, "=\""].into_iter().for_each(&mut *out);
            escape(value, out);
            out("\"");
        }
        // Some e-readers parse XHTML as HTML, where `<a/>` would stay open.
        if tag.children.is_empty() && is_void(&tag.name) {
            return out("/>");
        }
        out(">");
        tag.children.iter().for_each(|child| child.write(out));
        ["</", &tag.name, ">"].into_iter().for_each(out);
    }
}

impl Tag {
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(own, _)| own == name);
        found.map(|(_, value)| value.as_str())
    }

    pub fn remove(&mut self, names: &[&str]) {
        self.attributes.retain(|(own, _)| !names.contains(&&**own));
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.remove(&[name]);
        self.attributes.push((name.to_owned(), value));
    }
}

fn escape(text: &str, out: &mut impl FnMut(&str)) {
    let mut done = 0;
    for (at, found) in text.match_indices(|c| matches!(c, '&' | '<' | '>' | '"') || is_forbidden(c))
    {
        out(&text[done..at]);
        out(match found {
            "&" => "&amp;",
            "<" => "&lt;",
            ">" => "&gt;",
            "\"" => "&quot;",
            _ if found.trim().is_empty() => " ",
            _ => "",
        });
        done = at + found.len();
    }
    out(&text[done..]);
}
