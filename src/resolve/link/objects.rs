//! The values that stand for pages and prose inside an expression.

use std::cmp::Ordering;
use std::fmt;
use std::sync::{Arc, OnceLock};

use minijinja::value::{DynObject, Object, ObjectRepr};
use minijinja::{Error, ErrorKind, State, Value as Jinja};

use super::faults::fault;
use super::field_index::FieldIndex;
use super::lookup::NameIndex;
use crate::diagnostic::{Code, Fault};
use crate::engine::formula::Budget;
use crate::model::{Catalog, Field, Node, PageId, Type, Value, Values, plain, walk};

/// What every page has, besides its fields.
pub const PAGE_NAMES: [&str; 4] = ["title", "aliases", "tags", "url"];

#[derive(Debug)]
pub struct World {
    pub catalog: Arc<Catalog>,
    pub lookup: NameIndex,
    pub index: FieldIndex,
    /// Runs one of the functions that expressions can call.
    pub call: fn(&str, &PageRef, &[Jinja]) -> Result<Jinja, Error>,
}

/// The bytes that prose takes in memory, roughly.
pub fn size(nodes: &[Node]) -> usize {
    let mut bytes = 0;
    walk(nodes, &mut |node| {
        bytes += size_of::<Node>() + node.as_text().map_or(0, str::len)
    });
    bytes
}

/// A page as a value. Calling it finds another, because `entry` is both a name and a function.
#[derive(Debug, Clone)]
pub struct PageRef {
    pub world: Arc<World>,
    pub page: PageId,
    pub evaluation: Arc<Evaluation>,
}

/// What the pages of one expression share while it runs.
#[derive(Debug, Default)]
pub struct Evaluation {
    /// Counts what is copied out of the book: the fields that are read and the tables that are made.
    budget: Budget,
    /// The first field that could not be read. MiniJinja can carry an error as a value, but its filters
    /// pass over such values, or panic when they compare two.
    pub failure: OnceLock<Fault>,
}

impl PageRef {
    pub fn to(&self, page: PageId) -> Jinja {
        Jinja::from_object(Self {
            page,
            ..self.clone()
        })
    }

    pub fn shown(&self, nodes: Vec<Node>) -> Result<Jinja, Error> {
        self.evaluation.budget.spend(size(&nodes))?;
        Ok(Jinja::from_object(Shown {
            text: plain(&nodes),
            nodes,
        }))
    }

    fn fields(&self) -> &[Field] {
        let catalog = &self.world.catalog;
        catalog[self.page]
            .kind
            .map_or(&[], |kind| &catalog[kind].fields)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.fields()
            .iter()
            .map(|field| field.name.as_str())
            .chain(PAGE_NAMES)
    }

    fn read(&self, name: &str) -> Result<Jinja, Fault> {
        let value = self.attribute(name).ok_or_else(|| {
            let title = &self.world.catalog[self.page].title;
            Code::BadExpression
                .with_message(format!("“{title}” has no field `{name}`"))
                .suggest(name, self.names())
        })?;
        self.evaluation
            .budget
            .spend_on(&value)
            .map(|()| value)
            .map_err(fault)
    }

    pub fn attribute(&self, name: &str) -> Option<Jinja> {
        let page = &self.world.catalog[self.page];
        let Some(at) = self.fields().iter().position(|field| field.name == name) else {
            return match name {
                "title" => Some(page.first_title().into()),
                "aliases" => Some(page.aliases.clone().into()),
                "tags" => Some(page.tags.clone().into()),
                "url" => Some(page.url.as_str().into()),
                _ => None,
            };
        };
        Some(self.convert(&self.fields()[at], page.fields.get(at)))
    }

    fn convert(&self, field: &Field, value: Option<&Value>) -> Jinja {
        match (value, &field.of) {
            (Some(Value::Number(_, number)), _) if number.fract() == 0.0 => (*number as i64).into(),
            (Some(Value::Number(_, number)), _) => (*number).into(),
            (Some(Value::Boolean(yes)), _) => (*yes).into(),
            (Some(Value::Ref(page)), _) => self.to(*page),
            (Some(Value::Choice(typed, _) | Value::Dice(typed)), _) => typed.as_str().into(),
            (Some(Value::List(items)), _) => items
                .iter()
                .map(|item| self.convert(field, Some(item)))
                .collect(),
            (Some(Value::Rows(rows)), Type::Table(columns)) => {
                let row = |row: &Values| {
                    let cell = |(at, column): (usize, &Field)| {
                        (column.name.clone(), self.convert(column, row.get(at)))
                    };
                    Jinja::from_pairs(columns.iter().enumerate().map(cell))
                };
                rows.iter().map(row).collect()
            }
            (Some(other), _) => self.world.catalog.value_text(field, other).into(),
            (None, _) if field.many => Vec::<Jinja>::new().into(),
            (None, _) => Jinja::UNDEFINED,
        }
    }
}

impl Object for PageRef {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn get_value(self: &Arc<Self>, key: &Jinja) -> Option<Jinja> {
        let failure = &self.evaluation.failure;
        let name = key.as_str().filter(|_| failure.get().is_none())?;
        self.read(name).map_err(|fault| failure.set(fault)).ok()
    }

    fn call(self: &Arc<Self>, _: &mut State, arguments: &[Jinja]) -> Result<Jinja, Error> {
        (self.world.call)("entry", self, arguments)
    }

    fn custom_cmp(self: &Arc<Self>, other: &DynObject) -> Option<Ordering> {
        Some(self.page.cmp(&other.downcast_ref::<Self>()?.page))
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.world.catalog[self.page].title)
    }
}

/// What `entry("name")` gives for a page that is not published. Like a link to one, it keeps its words.
#[derive(Debug)]
pub struct WithheldRef(pub String);

impl Object for WithheldRef {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn get_value(self: &Arc<Self>, _: &Jinja) -> Option<Jinja> {
        Some(
            Error::new(
                ErrorKind::InvalidOperation,
                format!("`{}` is not published", self.0),
            )
            .into(),
        )
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(crate::source::path::split(&self.0).1)
    }
}

/// Prose that a function made.
#[derive(Debug)]
pub struct Shown {
    pub nodes: Vec<Node>,
    text: String,
}

impl Object for Shown {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
