//! Checks each page's front matter against its kind.

use rayon::prelude::*;

use super::directory::Directory;
use super::documents::{Document, PAGE_KEYS};
use super::settings::Declarations;
use crate::diagnostic::{Code, Fault, Problems, Span};
use crate::engine::dice::{Conventions, Expr};
use crate::engine::words::key;
use crate::model::{Book, Catalog, Field, Node, PageId, Text, Type, Value};
use crate::parse::{Data, Shape};

/// Sets the fields of every page, and gives its prose, still unresolved.
pub fn fill(
    catalog: &mut Catalog,
    contents: Vec<Option<Document>>,
    declarations: &[Declarations],
    directory: &Directory,
    problems: &Problems,
) -> Vec<Text> {
    let read = contents.into_par_iter().enumerate().map(|(page, document)| {
        let page = &catalog[PageId(page)];
        let mut reader =
            Reader { catalog, book: &catalog[page.book], directory, problems, passages: Vec::new() };
        let Some(Document { data, span, body, .. }) = document else { return (Vec::new(), Text::default()) };
        let (id, fields) = page.kind.map_or(("", &[][..]), |kind| (&catalog[kind].id, &catalog[kind].fields));
        let defaults = &declarations[page.book.0].defaults;
        let default = |field: &Field| {
            defaults.iter().find(|(kind, name, _)| kind == id && *name == field.name).map(|found| found.2)
        };
        let values = data.map_or_else(
            || vec![None; fields.len()],
            |data| reader.row(fields, &data, span, &PAGE_KEYS, &default),
        );
        (values, Text { body, passages: reader.passages, ..Text::default() })
    });
    let (values, texts): (Vec<_>, _) = read.unzip();
    catalog.pages.iter_mut().zip(values).for_each(|(page, values)| page.fields = values);
    texts
}

struct Reader<'a> {
    catalog: &'a Catalog,
    book: &'a Book,
    directory: &'a Directory,
    problems: &'a Problems,
    passages: Vec<Vec<Node>>,
}

impl<'a> Reader<'a> {
    /// Reads an entry, or one row of a table. A missing field is reported at `span`.
    fn row(
        &mut self,
        fields: &[Field],
        data: &Data,
        span: Span,
        other_keys: &[&str],
        default: &dyn Fn(&Field) -> Option<&'a Data>,
    ) -> Vec<Option<Value>> {
        let names = || fields.iter().map(|field| field.name.as_str()).chain(other_keys.iter().copied());
        let mut misspelled = Vec::new();
        for (at, entry) in data.entries().iter().enumerate() {
            if !self.book.is_draft && !names().any(|name| name == entry.key) {
                let fault = Code::UnknownField.says(format!("unknown field `{}`", entry.typed));
                self.problems.report(entry.span, fault.suggest(&entry.key, names()));
                misspelled.extend(crate::diagnostic::nearest(&entry.key, names()));
            } else if data.entries()[..at].iter().take(200).any(|earlier| earlier.key == entry.key) {
                self.problems.report(
                    entry.span,
                    Code::Syntax.says(format!("`{}` is set twice", entry.key)).hint("remove one"),
                );
            }
        }
        let read = |field: &Field| {
            let is_filled = |data: &&Data| data.text().is_none_or(|text| !text.trim().is_empty());
            let given = data.get(&field.name).filter(is_filled).or_else(|| default(field));
            if given.is_none() && !field.optional && !misspelled.contains(&field.name.as_str()) {
                self.problems.report(span, Code::MissingField.says(format!("`{}` is missing", field.name)));
            }
            self.field(field, given?)
        };
        fields.iter().map(read).collect()
    }

    fn field(&mut self, field: &Field, data: &Data) -> Option<Value> {
        if !field.many {
            return self.value(field, data);
        }
        let items: Vec<_> = data
            .items()
            .iter()
            .filter(|item| !item.is_null())
            .filter_map(|item| self.value(field, item))
            .collect();
        (!items.is_empty()).then_some(Value::List(items))
    }

    fn value(&mut self, field: &Field, data: &Data) -> Option<Value> {
        let text = || match &data.shape {
            Shape::List(_) | Shape::Table(_) if !self.book.is_draft => {
                Err(data.mismatch(Code::WrongType, &field.name, "text"))
            }
            _ => Ok(data.flattened()),
        };
        let value = match &field.of {
            Type::Text => text().map(Value::Text),
            Type::Markdown => text().map(|text| {
                self.passages
                    .push(super::markdown(self.catalog, self.book, self.problems).parse(&text, data.span));
                Value::Markdown(text, self.passages.len() - 1)
            }),
            Type::Ref { kind, .. } => {
                let name = Some(data.flattened()).filter(|name| name.starts_with("[[")).map_or_else(text, Ok);
                name.and_then(|name| self.directory.entry(self.catalog, *kind, &name)).map(Value::Ref)
            }
            Type::Table(columns) => match &data.shape {
                Shape::List(rows) if rows.iter().all(|row| matches!(row.shape, Shape::Table(_))) => {
                    Ok(Value::Rows(
                        rows.iter().map(|row| self.row(columns, row, row.span, &[], &|_| None)).collect(),
                    ))
                }
                _ => Err(data.mismatch(
                    Code::WrongType,
                    &field.name,
                    "a list of rows such as `[{ level = 1 }]`",
                )),
            },
            _ => check_cell(field, data, &self.book.conventions),
        };
        self.problems.accept(data.span, value)
    }
}

/// Reads a value of a type that needs no other page to check it. Any other is taken as text.
fn check_cell(field: &Field, data: &Data, conventions: &Conventions) -> Result<Value, Fault> {
    let expected = |what: &str| data.mismatch(Code::WrongType, &field.name, what);
    let typed = data.text().map(str::trim);
    let numeric = || typed.and_then(|typed| Some((typed.to_owned(), number(typed)?)));
    match &field.of {
        Type::Integer { .. } => {
            let whole = numeric().filter(|(typed, value)| value.fract() == 0.0 && !typed.contains('/'));
            let plain =
                |(typed, value): (String, f64)| Value::Number(typed.trim_end_matches(".0").to_owned(), value);
            whole.map(plain).ok_or_else(|| expected("a whole number"))
        }
        Type::Number { .. } => numeric()
            .map(|(typed, value)| Value::Number(typed, value))
            .ok_or_else(|| expected("a number such as 2.5 or \"1/8\"")),
        Type::Boolean => data.boolean().map(Value::Boolean).ok_or_else(|| expected("true or false")),
        Type::Dice { reading } => {
            let typed = typed.ok_or_else(|| expected("dice such as \"1d6+1\""))?;
            let has_dice = Expr::parse(typed, conventions, &[])?.has_dice();
            if let Some(reading) = reading.as_ref().filter(|_| has_dice) {
                Expr::parse(&format!("{reading}({typed})"), conventions, &[])?;
            }
            Ok(Value::Dice(typed.to_owned()))
        }
        Type::Choice(choices) => {
            let typed = data.flattened();
            let place = choices.iter().position(|choice| choice.eq_ignore_ascii_case(&typed));
            let place = place.or_else(|| choices.iter().position(|choice| key(choice) == key(&typed)));
            let unknown = || {
                expected(&format!("one of {}", choices.join(", ")))
                    .suggest(&typed, choices.iter().map(String::as_str))
            };
            place.map(|place| Value::Choice(choices[place].clone(), place)).ok_or_else(unknown)
        }
        _ => Ok(Value::Text(data.flattened())),
    }
}

/// Reads `3`, `−2.5`, `1,200`, `1/8` or `1 1/2`.
pub fn number(text: &str) -> Option<f64> {
    let decimal = |text: &str| {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3) && !decimals.contains(',');
        text.trim().replace('−', "-").replace(',', "").parse::<f64>().ok().filter(|_| is_grouped)
    };
    let value = match text.split_once('/') {
        None => decimal(text)?,
        Some((top, bottom)) => {
            let (whole, top) = top.trim().split_once(' ').unwrap_or(("0", top));
            decimal(whole)? + decimal(top)? / decimal(bottom)?
        }
    };
    (value.abs() < 1e15).then_some(value)
}
