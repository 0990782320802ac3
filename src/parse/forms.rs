//! What a dialect is shown of a text, and what it may say that a form there stands for.

use std::ops::Range;

use super::bestiary::Bestiary;
use super::data::Data;
use crate::model::{Element, Node, slug};

pub const FILLER: char = '\u{1}';
/// The filler of what becomes text, which the parser also accepts in an address.
pub const TEXT_FILLER: char = '\u{7f}';

pub fn is_filler(c: char) -> bool {
    c == FILLER || c == TEXT_FILLER
}

/// How far the end of a tag is sought.
const MAX_TAG_BYTES: usize = 2000;

/// The tools that a text was written for.
#[derive(Debug, Clone, Copy, Default)]
pub struct Dialect {
    /// Jekyll reads Liquid before it looks for code.
    pub has_liquid: bool,
    pub is_mkdocs: bool,
    pub is_mdx: bool,
    pub is_vault: bool,
    pub keeps_line_breaks: bool,
    /// The text is a string of TOML or YAML, which people indent without meaning code.
    pub is_value: bool,
}

/// What the forms in a text may refer to. It holds only what is published.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    pub dialect: Dialect,
    pub front_matter: Option<&'a Data>,
    /// The settings of its tool, which Liquid calls `site`.
    pub site: Option<&'a Data>,
    pub bestiary: Option<&'a Bestiary>,
    /// The fields that a later step takes out of the prose, and which must not be copied before that.
    pub secret_keys: &'a [String],
}

/// A place in a text where a form may start.
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Where the text of this line starts, after any indentation, quote marks and bullet.
    pub line: usize,
    pub context: Context<'a>,
    /// Whether `{{ … }}` is one of brownbook's own expressions.
    pub expressions: bool,
}

pub type Found = Option<(Range<usize>, Mask)>;

impl<'a> Cursor<'a> {
    /// The text from here on, as far as a tag may reach.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..self.text.floor_char_boundary(self.at + MAX_TAG_BYTES)]
    }

    /// The rest of this line, without final spaces.
    pub fn rest_of_line(&self) -> &'a str {
        self.rest().lines().next().unwrap_or_default().trim_end()
    }

    /// This line up to here, as far back as a tag may reach.
    pub fn before(&self) -> &'a str {
        let start = self.at.saturating_sub(MAX_TAG_BYTES).max(self.line);
        &self.text[self.text.ceil_char_boundary(start).min(self.at)..self.at]
    }

    pub fn starts_line(&self) -> bool {
        self.at == self.line
    }

    /// The inside of a tag that starts here with `open` and ends with `close`, and the length of the whole.
    pub fn tag(&self, open: &str, close: &str) -> Option<(&'a str, usize)> {
        let (inside, _) = self.rest().strip_prefix(open)?.split_once(close)?;
        let length = open.len() + inside.len() + close.len();
        (!inside.contains("\n\n") && !inside.contains("```")).then_some((inside, length))
    }

    pub fn found(&self, length: usize, mask: Mask) -> Found {
        Some((self.at..self.at + length, mask))
    }
}

/// What a form stands for.
#[derive(Debug, Clone)]
pub enum Mask {
    /// `{{ … }}`
    Expression,
    /// `{{` with no end.
    Unclosed,
    /// `{{` with no end within the limit.
    TooLong,
    /// A box inside too many others.
    TooDeep,
    /// Markup that shows nothing.
    Hidden,
    /// Markup that cannot be shown, and gets a warning.
    LeftOut,
    /// Stands for this text, even in an address or in HTML.
    Value(String),
    /// Text that the parser would take for markup.
    Typed,
    /// HTML that the parser would take for the start of a block of it.
    Html,
    /// Gives an id to the block that it ends.
    Anchor(String),
    /// `{.right width=40%}` after a picture.
    Attributes,
    Nodes(Vec<Node>),
    /// A bold label, if any, and where its value stands.
    Labelled(Option<String>, Range<usize>),
    /// A language, and where the text in that language stands.
    Fence(String, Range<usize>),
    /// A tag of this name, which is replaced once its closing tag is known.
    Open(String, Body),
    Close(String),
    /// The head of a box that reaches to the offset `end`.
    Box {
        frame: Frame,
        end: usize,
        is_indented: bool,
    },
}

impl Mask {
    /// Whether it becomes text, or nothing, and so needs no node.
    pub fn is_text(&self) -> bool {
        matches!(self, Mask::Hidden | Mask::LeftOut | Mask::Value(_))
    }

    pub fn is_block(&self) -> bool {
        match self {
            Mask::Nodes(nodes) => matches!(
                nodes[..],
                [Node {
                    element: Element::Query(_),
                    ..
                }]
            ),
            _ => matches!(
                self,
                Mask::Html | Mask::Fence(..) | Mask::Open(..) | Mask::Close(_) | Mask::Box { .. }
            ),
        }
    }
}

/// A box without its text.
#[derive(Debug, Clone)]
pub struct Frame {
    pub kind: String,
    /// Markdown. If it is empty, the kind is the title.
    pub title: String,
    pub open: Option<bool>,
}

/// What becomes of the text between two tags.
#[derive(Debug, Clone)]
pub enum Body {
    Box(Frame),
    /// It stays, with nothing around it.
    Text,
    LeftOut,
    /// It is read as a fence in this language.
    Fence(String),
}

impl Frame {
    pub fn new(kind: &str, title: Option<&str>) -> Self {
        Self {
            kind: slug::slug(kind),
            title: title.unwrap_or_default().to_owned(),
            open: None,
        }
    }

    pub fn folded(self, is_open: bool) -> Self {
        Self {
            open: Some(is_open),
            ..self
        }
    }

    pub fn is_secret(&self) -> bool {
        matches!(self.kind.as_str(), "secret" | "secrets")
    }
}

/// The length of the indentation, quote marks and bullets that `line` starts with.
pub fn margin(line: &str) -> usize {
    let mut rest = line.as_bytes();
    while let [b' ' | b'\t' | b'>', after @ ..]
    | [b'-' | b'*' | b'+', b' ', after @ ..]
    | [b'0'..=b'9', b'.', b' ', after @ ..] = rest
    {
        rest = after;
    }
    line.len() - rest.len()
}

pub fn ends_line(rest: &str) -> bool {
    matches!(
        rest.trim_start_matches([' ', '\t']).bytes().next(),
        None | Some(b'\n')
    )
}
