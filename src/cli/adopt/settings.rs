//! The text of the `book.toml` that `adopt` writes.

use std::collections::BTreeMap;
use std::fmt::{Display, Formatter, Result};

use toml_edit::{Array, InlineTable, Key, Value};

use crate::cli::inferred::entries;
use crate::model::{BookId, Catalog, Field, Kind, Origin, Type, slug};

/// A longer list has a line for each item.
const MAX_LINE_BYTES: usize = 100;
/// More folders than this are named by the folder above them, if that holds nothing else.
const MAX_PLACES: usize = 3;

pub struct Settings<'a> {
    catalog: &'a Catalog,
    /// The players' edition. A declared list of choices is published, so it must hold nothing secret.
    public: &'a Catalog,
    book: BookId,
    /// For each kind, what `from` takes in that was not inferred.
    pub except: BTreeMap<String, Vec<String>>,
    /// The checks that stay warnings, each with its count.
    pub warnings: BTreeMap<&'static str, usize>,
}

impl<'a> Settings<'a> {
    pub fn new(catalog: &'a Catalog, public: &'a Catalog, book: BookId) -> Self {
        Self {
            catalog,
            public,
            book,
            except: BTreeMap::new(),
            warnings: BTreeMap::new(),
        }
    }

    fn kind(&self, out: &mut Formatter, kind: &Kind, origin: &Origin) -> Result {
        let mut public = self
            .public
            .kinds_of(self.public.book_of(&self.catalog[self.book].folder));
        let public = public
            .find(|(_, other)| other.id == kind.id)
            .map(|(_, kind)| kind);
        let (table, name) = (format!("kinds.{}", Key::new(&kind.id)), |at: &usize| {
            &kind.fields[*at].name
        });
        writeln!(out, "\n[{table}] # {}", entries(kind.entries.len()))?;
        writeln!(out, "title = {}", Value::from(&kind.title))?;
        if kind
            .entries
            .iter()
            .all(|entry| self.catalog[*entry].is_secret)
        {
            writeln!(out, "secret = true")?;
        }
        list(out, "from", self.places(kind, origin).iter())?;
        list(
            out,
            "except",
            self.except.get(&kind.id).into_iter().flatten(),
        )?;
        if let Some(level) = origin.heading {
            writeln!(out, "heading = {level}")?;
        }
        list(
            out,
            "opening",
            origin.opening.iter().map(|(pattern, _)| pattern),
        )?;
        let is_public = |at: &&usize| public.is_none_or(|public| public.field(name(at)).is_some());
        list(
            out,
            "columns",
            kind.columns.iter().filter(is_public).map(name),
        )?;
        if let Some(counter) = kind.counter.as_ref().filter(is_public) {
            writeln!(out, "counter = {}", Value::from(name(counter)))?;
        }
        writeln!(out, "\n[{table}.fields]")?;
        for (at, field) in kind.fields.iter().enumerate() {
            let declared = self.declaration(kind, origin, at);
            let same = |public: &Kind| {
                public
                    .field(&field.name)
                    .is_some_and(|at| choices(&public.fields[at]) == choices(field))
            };
            if public.is_none_or(same) && !["text", "entry"].contains(&&*field.name) {
                writeln!(out, "{} = {declared}", Key::new(&field.name))?;
            }
        }
        Ok(())
    }

    fn places(&self, kind: &Kind, origin: &Origin) -> Vec<String> {
        let typed: Vec<_> = origin
            .from
            .iter()
            .map(|place| place.typed.clone())
            .collect();
        let top = typed[0]
            .split_inclusive('/')
            .scan(String::new(), |path, name| {
                *path += name;
                Some(path.clone())
            });
        let top = top
            .filter(|top| top.ends_with('/') && typed.iter().all(|own| own.starts_with(top)))
            .last();
        let holds_others = |top: &String| {
            let (book, pages) = (&self.catalog[self.book], self.catalog.pages_of(self.book));
            let inside = pages
                .map(|page| &self.catalog[page])
                .filter(|page| page.path[book.folder.len()..].starts_with(top));
            let mut files = inside.filter(|page| page.children.is_empty());
            files.any(|page| page.kind.is_none_or(|own| self.catalog[own].id != kind.id))
        };
        match top.filter(|top| typed.len() > MAX_PLACES && !holds_others(top)) {
            Some(top) => vec![top],
            None => typed,
        }
    }

    fn declaration(&self, kind: &Kind, origin: &Origin, at: usize) -> InlineTable {
        let field = &kind.fields[at];
        let mut keys = InlineTable::from_iter([("type", field.of.name())]);
        let mut set = |key: &str, value: Value, is_set: bool| {
            if is_set {
                keys.insert(key, value);
            }
        };
        let is_signed = matches!(
            field.of,
            Type::Integer { signed: true } | Type::Number { signed: true }
        );
        let is_required = kind
            .entries
            .iter()
            .all(|entry| self.catalog[*entry].fields.get(at).is_some());
        let has_slot =
            |(pattern, _): &(String, _)| pattern.contains(&format!("{{{}}}", field.name));
        let is_sometimes_zero = matches!(field.of, Type::Integer { .. })
            && origin.opening.iter().any(has_slot)
            && !origin.opening.iter().all(has_slot);
        set(
            "label",
            (&field.label).into(),
            field.label != slug::field_label(&field.name),
        );
        set(
            "of",
            Array::from_iter(choices(field)).into(),
            !choices(field).is_empty(),
        );
        set("signed", true.into(), is_signed);
        set("many", true.into(), field.many);
        set("default", 0.into(), is_required && is_sometimes_zero);
        set("optional", true.into(), !is_required);
        InlineTable::fmt(&mut keys);
        keys
    }
}

impl Display for Settings<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let book = &self.catalog[self.book];
        writeln!(
            out,
            "# What brownbook found in this folder. Correct it as you like; `brownbook check` tries it."
        )?;
        writeln!(out, "title = {}", Value::from(&book.title))?;
        writeln!(
            out,
            "plain = true # Keeps reading other tools' markup and keys, and `{{{{` as text."
        )?;
        if !self.warnings.is_empty() {
            writeln!(
                out,
                "\n# Once a problem is mended everywhere, delete its line to make it an error.\n[checks]"
            )?;
        }
        for (code, count) in &self.warnings {
            writeln!(out, "{code} = \"warning\" # {count} now")?;
        }
        let kinds = self.catalog.kinds_of(self.book);
        let kinds: Vec<_> = kinds
            .filter_map(|(_, kind)| Some((kind, kind.origin.as_ref()?)))
            .collect();
        if !kinds.is_empty() {
            writeln!(
                out,
                "\n# `from` says where a kind's entries are, and `heading` which level starts one."
            )?;
            writeln!(
                out,
                "# `opening` reads the line under an entry's name. Delete a kind to leave its text as prose."
            )?;
        }
        kinds
            .into_iter()
            .try_for_each(|(kind, origin)| self.kind(out, kind, origin))
    }
}

fn choices(field: &Field) -> &[String] {
    match &field.of {
        Type::Choice(choices) => choices,
        _ => &[],
    }
}

/// Writes nothing for an empty list.
fn list<'a>(out: &mut Formatter, key: &str, items: impl Iterator<Item = &'a String>) -> Result {
    let items: Vec<_> = items.map(|item| Value::from(item).to_string()).collect();
    match items.join(", ") {
        line if line.is_empty() => Ok(()),
        line if line.len() <= MAX_LINE_BYTES => writeln!(out, "{key} = [{line}]"),
        _ => writeln!(out, "{key} = [\n  {},\n]", items.join(",\n  ")),
    }
}
