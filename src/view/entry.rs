//! An entry with its fields. A chapter is an entry with no kind and no fields.

use std::borrow::Cow;

use serde_json::Value as Json;

use crate::engine::size::Size;
use crate::model::{Change, Field, Kind, Library, Node, Page, PageId, Type, Value, Values};

/// How much a stat block shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// Omits `gist` fields and false booleans, because the entry's text follows.
    Brief,
}

/// What stands for another entry in JSON.
#[derive(Clone, Copy)]
pub enum RefAs {
    Id,
    Title,
}

#[derive(Clone, Copy)]
pub struct EntryView<'a> {
    library: &'a Library,
    pub id: PageId,
    pub page: &'a Page,
    pub kind: Option<&'a Kind>,
    pub summary: &'a str,
    pub body: &'a [Node],
}

impl<'a> EntryView<'a> {
    pub fn new(library: &'a Library, id: PageId) -> Self {
        let (page, text) = (&library[id], library.text(id));
        let kind = page.kind.map(|kind| &library[kind]);
        Self {
            library,
            id,
            page,
            kind,
            summary: &text.summary,
            body: &text.body,
        }
    }

    pub fn kind_id(&self) -> Option<&'a str> {
        self.kind.map(|kind| kind.id.as_str())
    }

    /// The field at `index` among its kind's, if this entry has a value for it.
    pub fn field(self, index: usize) -> Option<FieldView<'a>> {
        Some(self.view_of(self.kind?.fields.get(index)?, self.page.fields.get(index)?))
    }

    /// Every field that has a value, hidden ones included.
    pub fn fields(self) -> impl Iterator<Item = FieldView<'a>> {
        let fields = self.library.catalog.fields(self.id);
        fields.map(move |(field, value)| self.view_of(field, value))
    }

    /// The fields of its stat block.
    pub fn statistics(self, detail: Detail) -> impl Iterator<Item = FieldView<'a>> {
        self.fields().filter(move |view| {
            let is_minor = view.field.gist || matches!(view.value, Value::Boolean(false));
            let is_in_text = self.page.stated.contains(&view.field.name);
            !view.field.hidden && !is_in_text && (detail == Detail::Full || !is_minor)
        })
    }

    /// The label and number that the GM screen counts down.
    pub fn counter(self) -> Option<(&'a str, f64)> {
        let counted = self.field(self.kind?.counter?)?;
        let number = counted
            .value
            .rank()
            .or_else(|| Some(counted.size()?.number()))?;
        Some((&counted.field.label, number))
    }

    /// The fields that the GM screen can count, each with whether it is the kind's own counter.
    pub fn countable(self) -> impl Iterator<Item = (FieldView<'a>, bool)> {
        let counter = self.kind.and_then(|kind| kind.fields.get(kind.counter?));
        self.fields().filter_map(move |view| {
            let is_counter = counter.is_some_and(|field| field.name == view.field.name);
            ((is_counter || !view.field.hidden) && view.is_amount()).then_some((view, is_counter))
        })
    }

    pub fn plain_text(&self) -> String {
        self.library.plain(self.body)
    }

    fn view_of(self, field: &'a Field, value: &'a Value) -> FieldView<'a> {
        FieldView {
            library: self.library,
            page: self.id,
            field,
            value,
        }
    }
}

/// One field of one entry, with its value.
#[derive(Clone, Copy)]
pub struct FieldView<'a> {
    library: &'a Library,
    page: PageId,
    pub field: &'a Field,
    pub value: &'a Value,
}

impl<'a> FieldView<'a> {
    pub fn label(&self) -> Cow<'a, str> {
        let label = self.library.marked_label(self.field);
        match &self.library[self.page].provenance.change {
            Some(Change::Changed(keys)) if keys.contains(&self.field.name) => {
                let messages = self.library[self.field.book].messages();
                messages
                    .format("changed-name", [("name", label.into())])
                    .into()
            }
            _ => label,
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.field.of, Type::Table(_))
    }

    /// Whether the value starts with a number or with dice.
    fn is_amount(&self) -> bool {
        match self.value {
            Value::Number(..) | Value::Dice(_) => true,
            Value::Ref(_) | Value::Rows(_) | Value::Boolean(_) => false,
            _ => {
                let text = self.text();
                let text = text.strip_prefix(['+', '-', '−', 'd']).unwrap_or(&text);
                text.starts_with(|first: char| first.is_ascii_digit())
            }
        }
    }

    /// Each item of a list, or else the value itself.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.value
            .items()
            .iter()
            .map(move |value| Self { value, ..self })
    }

    /// The cells of one row of a table field.
    pub fn cells(self, row: &'a Values) -> impl Iterator<Item = Self> {
        let columns = match &self.field.of {
            Type::Table(columns) => &columns[..],
            _ => &[],
        };
        row.iter().filter_map(move |(index, value)| {
            Some(Self {
                field: columns.get(index)?,
                value,
                ..self
            })
        })
    }

    /// The value as prose, with its links and dice.
    pub fn nodes(&self) -> Vec<Node> {
        self.library.cell(self.page, self.field, Some(self.value))
    }

    /// The value as a reader sees it, without markup.
    pub fn text(&self) -> String {
        match self.field.of {
            Type::Markdown => self
                .library
                .plain(&self.library.show(self.page, self.field, self.value)),
            _ => self.library.value_text(self.field, self.value),
        }
    }

    /// The same for a list, where a number goes without its remark.
    pub fn brief_text(&self) -> String {
        match self.value {
            Value::Number(..) => self.library.brief_text(self.field, self.value),
            _ => self.text(),
        }
    }

    /// How large the value is, if it is or starts with a quantity.
    pub fn size(&self) -> Option<Size> {
        self.library.size(self.field, self.value)
    }

    pub fn json(self, refs: RefAs) -> Json {
        match (self.value, refs) {
            (Value::Number(_, number), _) if number.fract() == 0.0 => (*number as i64).into(),
            (Value::Number(_, number), _) => (*number).into(),
            (Value::Boolean(yes), _) => (*yes).into(),
            (Value::Ref(page), RefAs::Id) => self.library.entry_id(*page).into(),
            (Value::Ref(page), RefAs::Title) => self.library[*page].first_title().into(),
            (Value::Choice(typed, _) | Value::Dice(typed), _) => typed.as_str().into(),
            (Value::List(_), _) => self.items().map(|item| item.json(refs)).collect(),
            (Value::Rows(rows), _) => {
                let cell = |cell: Self| (cell.field.name.clone(), cell.json(refs));
                rows.iter()
                    .map(|row| self.cells(row).map(cell).collect::<Json>())
                    .collect()
            }
            _ => self.text().into(),
        }
    }
}
