//! The entries that `entries()`, `table()` and `catalog()` choose.

use minijinja::value::Kwargs;
use minijinja::{Error, Value as Jinja};

use super::field_index::{Key, Matches, matching_all};
use super::lookup;
use super::objects::PageRef;
use crate::diagnostic::{Code, Fault};
use crate::engine::formula;
use crate::model::{Align, Catalog, Element, Kind, KindId, Node, PageId, Type, Value, slug};

const MAX_COLUMNS: usize = 100;

fn check_width(columns: usize) -> Result<(), Fault> {
    if columns > MAX_COLUMNS {
        return Err(Code::Limit.with_message(format!(
            "the table passes the limit of {MAX_COLUMNS} columns"
        )));
    }
    Ok(())
}

/// Some entries of one kind.
pub struct Selection<'a> {
    here: &'a PageRef,
    catalog: &'a Catalog,
    kind: &'a Kind,
    pub entries: Vec<PageId>,
}

impl<'a> Selection<'a> {
    /// Each option, other than `sort_by` and `others`, names a field and the value that it must have.
    pub fn new(
        here: &'a PageRef,
        kind: &str,
        options: &Kwargs,
        others: &[&str],
    ) -> Result<Self, Error> {
        let catalog = &*here.world.catalog;
        let kind: KindId = lookup::kind(catalog, catalog[here.page].book, kind)?;
        let mut selection = Self {
            here,
            catalog,
            kind: &catalog[kind],
            entries: Vec::new(),
        };
        let mut conditions = Vec::new();
        for name in options
            .args()
            .filter(|name| *name != "sort_by" && !others.contains(name))
        {
            conditions.push(selection.matches(kind, name, &options.get(name)?)?);
        }
        selection.entries = matching_all(&catalog[kind].entries, &conditions);
        match options.get::<Option<&str>>("sort_by")? {
            Some("title") => selection
                .entries
                .sort_by_cached_key(|entry| catalog.title_key(*entry)),
            Some(name) => selection.sort(selection.field(name)?),
            None => {}
        }
        Ok(selection)
    }

    fn field(&self, name: &str) -> Result<usize, Fault> {
        let unknown = || {
            Code::BadExpression.with_message(format!("`{}` has no field `{name}`", self.kind.id))
        };
        self.kind
            .field(&slug::identifier(name))
            .ok_or_else(|| unknown().suggest(name, self.kind.field_names()))
    }

    fn value(&self, entry: PageId, field: usize) -> Option<&'a Value> {
        self.catalog[entry].fields.get(field)
    }

    fn sort(&mut self, at: usize) {
        let (catalog, field) = (self.catalog, &self.kind.fields[at]);
        self.entries.sort_by_cached_key(|entry| {
            let value = catalog[*entry].fields.get(at);
            (value.is_none(), value.map(|it| catalog.order(field, it)))
        });
    }

    /// The entries whose field `name` has the value, or any of a list of values.
    fn matches(&self, kind: KindId, name: &str, wanted: &Jinja) -> Result<Matches<'a>, Error> {
        let is_list = wanted.kind() == minijinja::value::ValueKind::Seq;
        let wanted = if is_list {
            wanted.try_iter()?.collect()
        } else {
            vec![wanted.clone()]
        };
        let field = (name != "tags").then(|| self.field(name)).transpose()?;
        let mut keys = Vec::new();
        for value in wanted {
            let typed = self.catalog[self.kind.book]
                .messages()
                .resolve(&formula::cell(&value, false));
            let entry = value
                .downcast_object_ref::<PageRef>()
                .map(|entry| entry.page);
            match (field.map(|at| &self.kind.fields[at].of), entry) {
                (Some(Type::Ref { .. }), Some(page)) => keys.push(Key::Entry(page)),
                (Some(Type::Ref { kind, .. }), None) => keys.push(Key::Entry(
                    self.here.world.lookup.entry(self.catalog, *kind, &typed)?,
                )),
                (Some(Type::Choice(choices)), _) => {
                    match field.and_then(|at| self.kind.fields[at].choice(&typed)) {
                        Some(place) => keys.push(Key::Choice(place)),
                        None if entry.is_some() => {}
                        None => {
                            let fault = Code::BadExpression
                                .with_message(format!("`{name}` is never `{value}`"));
                            return Err(fault
                                .suggest(&typed, choices.iter().map(String::as_str))
                                .into());
                        }
                    }
                }
                _ => keys.extend(
                    f64::try_from(value)
                        .ok()
                        .map(Key::number)
                        .into_iter()
                        .chain([Key::text(&typed)]),
                ),
            }
        }
        Ok(self.here.world.index.find(self.catalog, kind, field, &keys))
    }

    /// The entries, grouped by the value of a field.
    fn groups(&mut self, at: usize) -> Vec<(Vec<Node>, Vec<PageId>)> {
        self.sort(at);
        let field = &self.kind.fields[at];
        let same = |a: &PageId, b: &PageId| {
            self.catalog
                .compare(field, self.value(*a, at), self.value(*b, at))
                .is_eq()
        };
        let groups = self.entries.chunk_by(same);
        groups
            .map(|group| {
                (
                    self.catalog.cell(group[0], field, self.value(group[0], at)),
                    group.to_vec(),
                )
            })
            .collect()
    }

    pub fn table(mut self, options: &Kwargs) -> Result<Node, Error> {
        let catalog = self.catalog;
        let field = |option| {
            options
                .get::<Option<&str>>(option)?
                .map(|name| self.field(name))
                .transpose()
                .map_err(Error::from)
        };
        let (group_by, across) = (field("group_by")?, field("across")?);
        let columns = match options.get::<Option<Vec<String>>>("columns")? {
            Some(names) => {
                check_width(names.len())?;
                names
                    .iter()
                    .map(|name| self.field(name))
                    .collect::<Result<_, _>>()?
            }
            None => {
                let is_telling =
                    |at: &usize| Some(*at) != group_by && !options.has(&self.kind.fields[*at].name);
                self.kind
                    .columns
                    .iter()
                    .copied()
                    .filter(is_telling)
                    .collect()
            }
        };
        let mut table = match across {
            Some(at) => self.names_across(at)?,
            None => self.rows(columns, group_by),
        };
        if let Some((caption, Element::Table(own))) = options
            .get::<Option<&str>>("caption")?
            .map(|caption| (caption, &mut table.element))
        {
            let anchor = catalog[self.here.page]
                .anchors
                .iter()
                .find(|anchor| anchor.level.is_none() && anchor.name == caption);
            own.id = anchor.map(|anchor| anchor.id.clone()).unwrap_or_default();
            table
                .children
                .insert(0, Element::Caption.with(vec![Node::text(caption)]));
        }
        Ok(table)
    }

    fn rows(&mut self, mut columns: Vec<usize>, group_by: Option<usize>) -> Node {
        columns.retain(|at| {
            self.entries
                .iter()
                .any(|entry| self.value(*entry, *at).is_some())
        });
        let groups = group_by.map_or(vec![(Vec::new(), self.entries.clone())], |at| {
            self.groups(at)
        });
        let rows = groups.into_iter().flat_map(|(label, entries)| {
            let subheading = (!label.is_empty()).then(|| {
                let cell = Element::Cell {
                    columns: columns.len() as u16 + 1,
                    rows: 1,
                }
                .with(label);
                Element::Row {
                    head: true,
                    on: Default::default(),
                }
                .with(vec![cell])
            });
            subheading.into_iter().chain(
                entries
                    .into_iter()
                    .map(|entry| self.catalog.row(entry, &columns)),
            )
        });
        self.catalog.entry_table(self.kind, &columns, rows)
    }

    fn names_across(&mut self, at: usize) -> Result<Node, Fault> {
        let groups = self.groups(at);
        check_width(groups.len())?;
        let labels: Vec<_> = groups
            .iter()
            .map(|(label, _)| crate::model::plain(label))
            .collect();
        let rows = (0..groups
            .iter()
            .map(|(_, entries)| entries.len())
            .max()
            .unwrap_or(0))
            .map(|row| {
                Node::row(
                    groups
                        .iter()
                        .map(|(_, entries)| {
                            entries
                                .get(row)
                                .map(|entry| self.catalog.link(*entry))
                                .into_iter()
                                .collect()
                        })
                        .collect(),
                )
            });
        Ok(Node::table(
            labels.iter().map(|label| (label.as_str(), Align::None)),
            rows,
        ))
    }
}
