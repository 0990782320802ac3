//! How a field's value is shown: as text or as prose.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::catalog::Catalog;
use super::fields::{Field, Kind, Type, Value, Values};
use super::ids::{BookId, PageId};
use super::lineage::Change;
use super::page::Page;
use super::{Align, Dice, Element, Embed, Node, Part, slug};
use crate::diagnostic::Span;
use crate::engine::size::{Dimension, Size};

impl Catalog {
    /// A value as plain text. Markdown is given as it was typed.
    pub fn value_text(&self, field: &Field, value: &Value) -> String {
        match value {
            Value::Number(typed, number) => match field.of {
                Type::Integer { signed: true } | Type::Number { signed: true }
                    if *number >= 0.0 =>
                {
                    format!("+{}", typed.trim_start_matches('+'))
                }
                _ => typed.clone(),
            },
            // A translator does not type dice, and so cannot give them the language's letter.
            Value::Dice(dice) if self[field.book].lineage.original.is_some() => self[field.book]
                .conventions
                .letters
                .local(dice)
                .into_owned(),
            Value::Text(text) | Value::Markdown(text, _) | Value::Dice(text) => text.clone(),
            Value::Choice(text, place) => field.choice_labels.get(*place).unwrap_or(text).clone(),
            Value::Boolean(yes) => self[field.book].messages().yes_or_no(*yes),
            Value::Ref(page) => self[*page].title.clone(),
            Value::Rows(_) => String::new(),
            Value::List(items) => items
                .iter()
                .map(|item| self.value_text(field, item))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    /// The same for a list or a summary, where a number goes without its remark.
    pub fn brief_text(&self, field: &Field, value: &Value) -> String {
        let text = self.value_text(field, value);
        match value {
            Value::Number(..) => without_remark(&text).to_owned(),
            _ => text,
        }
    }

    /// A value of `page` as prose for use in a sentence, with its links and dice.
    pub fn show(&self, page: PageId, field: &Field, value: &Value) -> Vec<Node> {
        let mut nodes = self.prose(page, field, value);
        if let Some(check) = &self[self[page].book].check {
            check.mark(&mut nodes, &field.label);
        }
        nodes
    }

    fn prose(&self, page: PageId, field: &Field, value: &Value) -> Vec<Node> {
        match (value, &field.of) {
            (Value::Text(text), _) => Node::with_dice(
                text,
                &self[self[page].book].conventions.letters,
                Span::default(),
            ),
            (Value::Markdown(_, index), _) => {
                vec![
                    Element::Embed(Box::new(Embed {
                        page,
                        part: Part::Passage(*index),
                    }))
                    .into(),
                ]
            }
            (Value::Dice(dice), Type::Dice { reading }) if dice.parse::<i64>().is_err() => {
                vec![
                    Dice {
                        reading: reading.clone(),
                        ..Dice::new(dice)
                    }
                    .labelled(&self.value_text(field, value)),
                ]
            }
            (Value::Number(..), _) if self[self[page].book].smart_quotes => {
                vec![Node::text(self.value_text(field, value).replace('-', "−"))]
            }
            (Value::Ref(page), _) => vec![self.link(*page)],
            (Value::Rows(rows), Type::Table(columns)) => {
                let is_filled = |at: &usize| rows.iter().any(|row| row.get(*at).is_some());
                let shown: Vec<_> = (0..columns.len()).filter(is_filled).collect();
                let cells = |row: &Values| {
                    shown
                        .iter()
                        .map(|at| self.cell(page, &columns[*at], row.get(*at)))
                        .collect()
                };
                let head = shown
                    .iter()
                    .map(|at| (self.marked_label(&columns[*at]), columns[*at].align()));
                vec![Node::table(head, rows.iter().map(cells).map(Node::row))]
            }
            (Value::List(items), _) => {
                Node::joined(items.iter().map(|item| self.prose(page, field, item)))
            }
            _ => vec![Node::text(self.value_text(field, value))],
        }
    }

    /// A value as prose for a table cell or a stat block. An absent value is a dash.
    pub fn cell(&self, page: PageId, field: &Field, value: Option<&Value>) -> Vec<Node> {
        match value {
            None => vec![Node::text("–")],
            Some(value) if matches!(field.of, Type::Choice(_)) => {
                vec![Node::text(slug::capitalised(
                    &self.value_text(field, value),
                ))]
            }
            Some(Value::Number(typed, number)) => self.show(
                page,
                field,
                &Value::Number(without_remark(typed).to_owned(), *number),
            ),
            Some(value) => self.show(page, field, value),
        }
    }

    /// A table row with an entry's name and the fields at `columns`.
    pub fn row(&self, entry: PageId, columns: &[usize]) -> Node {
        let fields = self[entry].kind.map_or(&[][..], |kind| &self[kind].fields);
        let cell = |at: &usize| {
            fields
                .get(*at)
                .map(|field| self.cell(entry, field, self[entry].fields.get(*at)))
        };
        let cells = columns.iter().map(|at| cell(at).unwrap_or_default());
        Node::row([vec![self.link(entry)]].into_iter().chain(cells).collect())
    }

    pub fn entry_table(
        &self,
        kind: &Kind,
        columns: &[usize],
        rows: impl Iterator<Item = Node>,
    ) -> Node {
        let name = self.name_label(kind);
        let labels = columns.iter().map(|at| {
            (
                self.marked_label(&kind.fields[*at]),
                kind.fields[*at].align(),
            )
        });
        Node::table([(name.into(), Align::None)].into_iter().chain(labels), rows)
    }

    /// The heading of the column of names in a kind's table.
    pub fn name_label(&self, kind: &Kind) -> String {
        if kind.singular == "entry" {
            self[kind.book].messages().text("list-name")
        } else {
            slug::capitalised(&kind.singular)
        }
    }

    pub fn marked_title<'a>(&self, page: &'a Page) -> Cow<'a, str> {
        let title = self.marked(page.book, &page.title, page.is_secret);
        let messages = || self[page.book].messages();
        match page.provenance.change {
            None => title,
            Some(Change::Added) => messages()
                .format("added-name", [("name", title.into())])
                .into(),
            Some(Change::Changed(_)) => messages()
                .format("changed-name", [("name", title.into())])
                .into(),
        }
    }

    pub fn marked_label<'a>(&self, field: &'a Field) -> Cow<'a, str> {
        self.marked(field.book, &field.label, field.is_secret)
    }

    /// The GM's edition marks the name of a secret, to tell it from the others.
    fn marked<'a>(&self, book: BookId, name: &'a str, is_secret: bool) -> Cow<'a, str> {
        if !is_secret {
            return name.into();
        }
        let messages = self[book].messages();
        messages
            .format("secret-name", [("name", name.into())])
            .into()
    }

    pub fn link(&self, page: PageId) -> Node {
        Node::link(page, "", vec![Node::text(self.marked_title(&self[page]))])
    }

    /// How large a value is: a number itself, the mean of dice, or the quantity that starts a text.
    pub fn size(&self, field: &Field, value: &Value) -> Option<Size> {
        match value {
            Value::Number(_, number) => Some(Size::plain(*number)),
            Value::Text(text)
            | Value::Markdown(text, _)
            | Value::Dice(text)
            | Value::Choice(text, _) => {
                let conventions = &self[field.book].conventions;
                Size::of(&conventions.letters.standard(text), conventions)
            }
            Value::List(items) => self.size(field, items.first()?),
            Value::Boolean(_) | Value::Ref(_) | Value::Rows(_) => None,
        }
    }

    /// Where a value stands in a sorted list. Numbers and choices go by rank. Other values go by size and
    /// then by text, and those with no size come last.
    pub fn order(&self, field: &Field, value: &Value) -> impl Ord + use<> {
        let (size, text) = match value.rank() {
            Some(rank) => (Some((Dimension::Count, (rank * 1e6) as i64)), None),
            None => (
                self.size(field, value).map(Size::rank),
                Some(self.sort_key(field, value)),
            ),
        };
        (size.is_none(), size, text)
    }

    /// Compares two values by their [`order`](Self::order). Absent values come last.
    pub fn compare(&self, field: &Field, a: Option<&Value>, b: Option<&Value>) -> Ordering {
        match a.zip(b) {
            None => b.is_some().cmp(&a.is_some()),
            Some((a, b)) => self.order(field, a).cmp(&self.order(field, b)),
        }
    }

    /// The other names that a page shows. Search finds a translated page by its first title too, but its
    /// readers need not see that.
    pub fn shown_aliases<'a>(&self, page: &'a Page) -> &'a [String] {
        let is_translated = self[page.book].lineage.original.is_some();
        let without_original = page
            .aliases
            .strip_suffix(page.provenance.original_title.as_slice());
        without_original
            .filter(|_| is_translated)
            .unwrap_or(&page.aliases)
    }

    /// Orders pages by their titles.
    pub fn title_key(&self, page: PageId) -> String {
        self[self[page].book].locale.sort_key(&self[page].title)
    }

    /// Orders values by their words, and then by their symbols.
    pub fn sort_key(&self, field: &Field, value: &Value) -> String {
        let words = self.value_text(field, value);
        [
            self[field.book].locale.sort_key(&words),
            slug::value_key(&words),
            slug::letters(&words),
        ]
        .join("\0")
    }
}

fn without_remark(number: &str) -> &str {
    number.split('(').next().unwrap_or(number).trim_end()
}
