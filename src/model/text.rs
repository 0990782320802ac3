//! Prose as one tree, which HTML, search and print all read.

use super::ids::PageId;
use super::image::Image;
use super::query::Query;
use super::roller::Roller;
use super::target::Target;
use crate::diagnostic::Span;
use crate::engine::dice::{Letters, Odds, Ranges};

#[derive(Debug, Clone)]
pub struct Node {
    pub span: Span,
    pub element: Element,
    pub children: Vec<Node>,
}

#[derive(Debug, Clone)]
pub enum Element {
    Text(String),
    Code(String),
    SoftBreak,
    Break,
    Emphasis,
    Strong,
    Strike,
    Task(bool),
    Link(Box<Link>),
    /// A picture. Its children are its description.
    Image(Box<Image>),
    /// Dice that roll. Their children are their label.
    Dice(Box<Dice>),
    FootnoteMark(String),
    /// `{{ … }}`. None is left after resolving.
    Expression(String),
    /// The words of an entry's text that give the value of this field.
    Stated(String),
    /// What another tool fills in from other pages. None is left after resolving.
    Query(Box<Query>),

    Paragraph,
    Heading {
        level: u8,
        id: String,
    },
    Rule,
    /// A picture that stands apart from the text. Its one child is the picture, or a link around it.
    Figure,
    /// These two show only in print.
    PageBreak,
    ColumnBreak,
    Quote,
    /// A block of code, with its language. Its one child is the text.
    CodeBlock(String),
    /// `dice` makes a numbered list a roll table.
    List {
        start: Option<u32>,
        dice: Option<Box<str>>,
    },
    Item,
    /// A table. Its children are its caption, if it has one, and then its rows.
    Table(Box<Table>),
    Row {
        head: bool,
        on: Ranges,
    },
    Cell {
        columns: u16,
        rows: u16,
    },
    /// The title of a table or callout.
    Caption,
    /// A box. Its first child is its caption, and `open` is set if the box folds.
    Callout {
        kind: String,
        open: Option<bool>,
    },
    Footnote(String),
    /// Statistics that stand in an entry's text. Each child is a paragraph: a [`Node::statistic`], or a line
    /// of several as it was written.
    StatBlock,
    /// Where the entry with this position was cut from its chapter. Its child is the entry's heading, if it has
    /// one. None is left after placing.
    Cut(usize),
    /// Gives its children an anchor.
    Marked(String),
    /// A sanitised element with no Markdown form.
    Html(Box<Html>),
    /// Trusted HTML, as typed.
    Raw(String),
    Embed(Box<Embed>),
    Roller(Box<Roller>),
    /// A chart of odds, with its label.
    Odds(Box<(String, Odds)>),
}

#[derive(Debug, Clone)]
pub struct Html {
    pub tag: String,
    pub attributes: Vec<(&'static str, String)>,
    pub is_block: bool,
}

#[derive(Debug, Clone)]
pub struct Link {
    pub target: Target,
    pub title: String,
}

#[derive(Debug, Clone, Default)]
pub struct Dice {
    pub expression: String,
    pub reading: Option<String>,
    /// For dice that scale: the number to ask the reader for, and how much of it each roll takes.
    pub per: Option<(String, i64)>,
    /// The book's check die with a bare bonus, which is the label.
    pub is_check: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Table {
    pub id: String,
    pub align: Vec<Align>,
    /// The dice that choose a row, if this is a roll table.
    pub dice: Option<String>,
    /// The table is made from entries. Search skips it, because each entry has its own record.
    pub is_generated: bool,
    /// Its author typed its rows as columns, and a screen shows them so.
    pub is_sideways: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    None,
    Left,
    Center,
    Right,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Embed {
    pub page: PageId,
    pub part: Part,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Part {
    /// The whole page, in a box.
    Whole,
    /// The whole page, after its run-in name.
    RunIn,
    /// An entry's text in the chapter that it is written in.
    Section,
    /// A heading with its section, or one marked block or table.
    Anchor(String),
    Passage(usize),
}

/// A place on a page that a link can name.
#[derive(Debug, Clone)]
pub struct Anchor {
    pub id: String,
    pub name: String,
    /// The level of a heading. Other anchors have none.
    pub level: Option<u8>,
    /// The level as it was typed, before the levels were made to skip none.
    pub typed_level: Option<u8>,
    /// In a chapter, the entry that the place belongs to.
    pub entry: Option<PageId>,
}

impl Embed {
    /// Whether it shows a whole page, and not a part of one.
    pub fn is_whole(&self) -> bool {
        matches!(self.part, Part::Whole | Part::RunIn)
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        element.with(Vec::new())
    }
}

impl Element {
    pub fn with(self, children: Vec<Node>) -> Node {
        Node {
            span: Span::default(),
            element: self,
            children,
        }
    }

    /// An element inside a line that has no Markdown form, such as `mark`.
    pub fn html(tag: &str) -> Self {
        Self::plain_html(tag, false)
    }

    pub fn html_block(tag: &str) -> Self {
        Self::plain_html(tag, true)
    }

    fn plain_html(tag: &str, is_block: bool) -> Self {
        Element::Html(Box::new(Html {
            tag: tag.to_owned(),
            attributes: Vec::new(),
            is_block,
        }))
    }

    pub fn link(target: Target) -> Box<Link> {
        Box::new(Link {
            target,
            title: String::new(),
        })
    }
}

impl Dice {
    pub fn new(expression: &str) -> Self {
        Self {
            expression: expression.to_owned(),
            ..Self::default()
        }
    }

    pub fn labelled(self, label: &str) -> Node {
        Element::Dice(Box::new(self)).with(vec![Node::text(label)])
    }
}

impl Node {
    pub fn text(text: impl Into<String>) -> Self {
        Element::Text(text.into()).into()
    }

    pub fn at(self, span: Span) -> Self {
        Self { span, ..self }
    }

    pub fn link(page: PageId, anchor: &str, label: Vec<Node>) -> Self {
        Element::Link(Element::link(Target::Page(page, anchor.to_owned()))).with(label)
    }

    /// Splits text into nodes, so that the dice in it roll.
    pub fn with_dice(text: &str, letters: &Letters, span: Span) -> Vec<Self> {
        let (mut nodes, mut done) = (Vec::new(), 0);
        for range in letters.find_dice(text) {
            nodes.extend(
                (done < range.start).then(|| Node::text(&text[done..range.start]).at(span)),
            );
            nodes.push(
                Dice::new(&letters.standard(&text[range.clone()]))
                    .labelled(&text[range.clone()])
                    .at(span),
            );
            done = range.end;
        }
        nodes.extend((done < text.len()).then(|| Node::text(&text[done..]).at(span)));
        nodes
    }

    pub fn joined(items: impl Iterator<Item = Vec<Node>>) -> Vec<Self> {
        let commas = std::iter::once(None).chain(std::iter::repeat(Some(Node::text(", "))));
        commas
            .zip(items)
            .flat_map(|(comma, item)| comma.into_iter().chain(item))
            .collect()
    }

    pub fn row(cells: Vec<Vec<Node>>) -> Self {
        let cells = cells.into_iter().map(|cell| {
            Element::Cell {
                columns: 1,
                rows: 1,
            }
            .with(cell)
        });
        Element::Row {
            head: false,
            on: Ranges::default(),
        }
        .with(cells.collect())
    }

    pub fn table(
        head: impl Iterator<Item = (impl Into<String>, Align)>,
        rows: impl Iterator<Item = Node>,
    ) -> Self {
        let (labels, align): (Vec<_>, Vec<_>) = head
            .map(|(label, align)| (vec![Node::text(label)], align))
            .unzip();
        let head = Node {
            element: Element::Row {
                head: true,
                on: Ranges::default(),
            },
            ..Node::row(labels)
        };
        let table = Table {
            align,
            is_generated: true,
            ..Table::default()
        };
        Element::Table(Box::new(table)).with([head].into_iter().chain(rows).collect())
    }

    /// One line of a stat block.
    pub fn statistic(label: &str, field: String, value: Vec<Node>) -> Self {
        let label = Element::Strong.with(vec![Node::text(label)]);
        Element::Paragraph.with(vec![
            label,
            Node::text(" "),
            Element::Stated(field).with(value),
        ])
    }

    /// The label, field and value of a line that [`Node::statistic`] made.
    pub fn as_statistic(&self) -> Option<(String, &str, &[Node])> {
        match &self.children[..] {
            [label, gap, value]
                if matches!(label.element, Element::Strong) && gap.as_text() == Some(" ") =>
            {
                match &value.element {
                    Element::Stated(field) => {
                        Some((super::plain(&label.children), field, &value.children))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn id(&self) -> Option<&str> {
        match &self.element {
            Element::Heading { id, .. } | Element::Marked(id) => Some(id),
            Element::Table(table) if !table.id.is_empty() => Some(&table.id),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.element {
            Element::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_commentary(&self) -> bool {
        matches!(&self.element, Element::Callout { kind, .. } if kind == "commentary")
    }

    pub fn is_entry_in_chapter(&self) -> bool {
        matches!(&self.element, Element::Embed(embed) if embed.part == Part::Section)
    }

    pub fn is_break(&self) -> bool {
        matches!(self.element, Element::SoftBreak | Element::Break)
    }

    pub fn is_block(&self) -> bool {
        use Element::*;
        match &self.element {
            Text(_) | Code(_) | SoftBreak | Break | Emphasis | Strong | Strike | Task(_)
            | Link(_) | Image(_) => false,
            Dice(_) | FootnoteMark(_) | Expression(_) | Stated(_) | Raw(_) => false,
            Html(html) => html.is_block,
            Marked(_) => self.children.iter().any(Node::is_block),
            Embed(embed) => !matches!(embed.part, Part::Passage(_)),
            _ => true,
        }
    }
}

/// Visits each node before its children.
pub fn walk<'a>(nodes: &'a [Node], visit: &mut impl FnMut(&'a Node)) {
    for node in nodes {
        visit(node);
        walk(&node.children, visit);
    }
}
