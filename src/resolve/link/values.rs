//! Checks each page's front matter against its kind.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;

use super::field_text::public_text;
use super::links::Linker;
use super::lookup::NameIndex;
use super::pictures;
use crate::diagnostic::{Code, Fault, Problems, Span, nearest};
use crate::engine::dice::Expr;
use crate::model::{Book, Catalog, Field, Kind, Node, PageId, Text, Type, Value, Values};
use crate::parse::{Data, Shape};
use crate::resolve::declare::declarations::Declarations;
use crate::resolve::load::documents::{Document, markdown};
use crate::resolve::load::keys::{PAGE_KEYS, is_statistic};
use crate::resolve::load::numbers::{leading_number, number};

/// Sets the fields of every page, and gives its prose, still unresolved.
pub fn fill(
    catalog: &mut Catalog,
    contents: Vec<Option<Document>>,
    declarations: &[Declarations],
    lookup: &NameIndex,
    problems: &Problems,
) -> Vec<Text> {
    let schemas: Vec<_> = catalog
        .kinds
        .iter()
        .map(|kind| Schema::of_kind(kind, &declarations[kind.book.0]))
        .collect();
    let of_chapters = Schema::new(&[], &PAGE_KEYS);
    let read = |(id, document): (usize, Option<Document>)| {
        let Some(Document {
            data,
            span,
            body,
            history,
            ..
        }) = document
        else {
            return Default::default();
        };
        let page = PageId(id);
        let schema = catalog[page]
            .kind
            .map_or(&of_chapters, |kind| &schemas[kind.0]);
        let book = &catalog[catalog[page].book];
        let mut parser = FieldParser {
            catalog,
            book,
            page,
            is_plain: history.is_plain,
            lookup,
            problems,
            passages: Vec::new(),
        };
        let linker = Linker {
            catalog,
            lookup,
            page,
            problems,
        };
        let picture =
            (data.as_ref()).and_then(|it| pictures::of_page(it, history.is_plain, &linker));
        let values = data.map(|data| parser.row(schema, &data, span));
        let text = Text {
            body,
            passages: parser.passages,
            picture,
            ..Text::default()
        };
        (values.unwrap_or_default(), text)
    };
    let (values, texts): (Vec<Values>, _) = contents.into_par_iter().enumerate().map(read).unzip();
    for (page, values) in catalog.pages.iter_mut().zip(values) {
        page.fields = values;
    }
    texts
}

/// The values and passages that `data` would give to `page`. Its faults are not reported.
pub fn read(
    catalog: &Catalog,
    lookup: &NameIndex,
    declared: &Declarations,
    page: PageId,
    data: &Data,
) -> (Values, Vec<Vec<Node>>) {
    let book = &catalog[catalog[page].book];
    let mut parser = FieldParser {
        catalog,
        book,
        page,
        is_plain: book.infers_kinds || book.is_plain,
        lookup,
        problems: &Problems::default(),
        passages: Vec::new(),
    };
    let schema = catalog[page]
        .kind
        .map(|kind| Schema::of_kind(&catalog[kind], declared));
    let values = schema.map(|schema| parser.row(&schema, data, data.span));
    (values.unwrap_or_default(), parser.passages)
}

/// What an entry or a row may hold, arranged so that reading one costs no more than the keys that it has.
struct Schema<'a> {
    fields: &'a [Field],
    indexes: HashMap<&'a str, usize>,
    /// The fields that are required or have a default, with that default.
    expected: BTreeMap<usize, Option<&'a Data>>,
    /// The keys that are allowed, and are no fields.
    other_keys: &'a [&'a str],
}

impl<'a> Schema<'a> {
    fn new(fields: &'a [Field], other_keys: &'a [&'a str]) -> Self {
        let indexed = || fields.iter().enumerate();
        Self {
            fields,
            indexes: indexed()
                .map(|(at, field)| (field.name.as_str(), at))
                .collect(),
            expected: indexed()
                .filter(|(_, field)| !field.optional)
                .map(|(at, _)| (at, None))
                .collect(),
            other_keys,
        }
    }

    fn of_kind(kind: &'a Kind, declared: &Declarations<'a>) -> Self {
        let mut schema = Self::new(&kind.fields, &PAGE_KEYS);
        for (_, name, default) in declared.defaults.iter().filter(|(id, ..)| *id == kind.id) {
            schema
                .expected
                .extend(kind.field(name).map(|at| (at, Some(*default))));
        }
        schema
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields
            .iter()
            .map(|field| field.name.as_str())
            .chain(self.other_keys.iter().copied())
    }
}

struct FieldParser<'a> {
    catalog: &'a Catalog,
    book: &'a Book,
    page: PageId,
    /// Whether the page was written in a plain folder.
    is_plain: bool,
    lookup: &'a NameIndex,
    problems: &'a Problems,
    passages: Vec<Vec<Node>>,
}

impl FieldParser<'_> {
    /// Reads an entry, or one row of a table. A missing field is reported at `span`.
    fn row(&mut self, schema: &Schema, data: &Data, span: Span) -> Values {
        let mut given = schema.expected.clone();
        let (mut seen, mut misspelled) = (HashSet::new(), Vec::new());
        for entry in data.entries() {
            let key = entry.key.as_str();
            let index = schema.indexes.get(key);
            let is_checked = !self.is_plain || (!self.book.infers_kinds && is_statistic(entry));
            if is_checked && index.is_none() && !schema.other_keys.contains(&key) {
                let fault =
                    Code::UnknownField.with_message(format!("unknown field `{}`", entry.typed));
                self.problems
                    .report(entry.span, fault.suggest(key, schema.keys()));
                misspelled.extend(nearest(key, schema.keys()));
                continue;
            }
            let is_first = seen.insert(key);
            if !is_first {
                let fault = Code::Syntax.with_message(format!("`{key}` is set twice"));
                self.problems.report(entry.span, fault.hint("remove one"));
            }
            if let Some(index) = index
                && !entry.data.is_blank()
            {
                let value = given.entry(*index).or_default();
                if is_first || value.is_none() {
                    *value = Some(&entry.data);
                }
            }
        }
        let read = |(at, data): (usize, Option<&Data>)| {
            let field = &schema.fields[at];
            if data.is_none() && !misspelled.contains(&field.name.as_str()) {
                let fault = Code::MissingField.with_message(format!("`{}` is missing", field.name));
                self.problems.report(span, fault);
            }
            Some((at, self.field(field, data?)?))
        };
        given.into_iter().filter_map(read).collect()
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

    fn markdown(&mut self, text: String, span: Span) -> Value {
        let mut parser = markdown(self.catalog, self.book, self.problems);
        parser.expressions = !self.is_plain;
        let linker = Linker {
            catalog: self.catalog,
            lookup: self.lookup,
            page: self.page,
            problems: self.problems,
        };
        let nodes = parser.parse(&text, span);
        let text = public_text(text, &nodes, parser, &linker);
        self.passages.push(nodes);
        Value::Markdown(text, self.passages.len() - 1)
    }

    fn value(&mut self, field: &Field, data: &Data) -> Option<Value> {
        let text = || match &data.shape {
            Shape::List(_) | Shape::Table(_) if !self.book.infers_kinds && !self.is_plain => {
                Err(data.mismatch(Code::WrongType, &field.name, "text"))
            }
            _ => Ok(data.flattened_in(self.book.messages())),
        };
        let value = match &field.of {
            Type::Text => text().map(Value::Text),
            Type::Markdown => text().map(|text| self.markdown(text, data.span)),
            Type::Ref { kind, .. } => {
                let name = Some(data.flattened())
                    .filter(|name| name.starts_with("[["))
                    .map_or_else(text, Ok);
                name.and_then(|name| self.lookup.entry(self.catalog, *kind, &name))
                    .map(Value::Ref)
            }
            Type::Table(columns) => match &data.shape {
                Shape::List(rows)
                    if rows.iter().all(|row| matches!(row.shape, Shape::Table(_))) =>
                {
                    let schema = Schema::new(columns, &[]);
                    Ok(Value::Rows(
                        rows.iter()
                            .map(|row| self.row(&schema, row, row.span))
                            .collect(),
                    ))
                }
                _ => Err(data.mismatch(
                    Code::WrongType,
                    &field.name,
                    "a list of rows such as `[{ level = 1 }]`",
                )),
            },
            _ => {
                let page = &self.catalog[self.page];
                // An extension may have replaced the text that stated it.
                let mut origins = page
                    .kind
                    .iter()
                    .flat_map(|kind| &self.catalog[*kind].origin);
                let is_stated =
                    page.stated.contains(&field.name) || origins.any(|it| it.is_inherited);
                read_scalar(field, data, is_stated, self.book)
            }
        };
        self.problems.accept(data.span, value)
    }
}

/// Reads a value of a type that needs no other page to check it. Any other is taken as text. In a value that
/// `is_stated` in prose, a remark may follow a number or dice.
fn read_scalar(field: &Field, data: &Data, is_stated: bool, book: &Book) -> Result<Value, Fault> {
    let conventions = &book.conventions;
    let expected = |what: &str| data.mismatch(Code::WrongType, &field.name, what);
    let typed = data.text().map(str::trim);
    let leading = |typed| {
        leading_number(typed)
            .filter(|_| is_stated)
            .map(|(value, _)| value)
    };
    let numeric = || {
        typed.and_then(|typed| Some((typed.to_owned(), number(typed).or_else(|| leading(typed))?)))
    };
    match &field.of {
        Type::Integer { .. } => {
            let whole = numeric().filter(|(typed, value)| {
                value.fract() == 0.0 && (is_stated || !typed.contains('/'))
            });
            let plain = |(typed, value): (String, f64)| {
                Value::Number(typed.trim_end_matches(".0").to_owned(), value)
            };
            whole.map(plain).ok_or_else(|| expected("a whole number"))
        }
        Type::Number { .. } => numeric()
            .map(|(typed, value)| Value::Number(typed, value))
            .ok_or_else(|| expected("a number such as 2.5 or \"1/8\"")),
        Type::Boolean => data
            .boolean()
            .map(Value::Boolean)
            .ok_or_else(|| expected("true or false")),
        Type::Dice { reading } => {
            let typed = typed.ok_or_else(|| expected("dice such as \"1d6+1\""))?;
            let first = conventions
                .letters
                .find_dice(typed)
                .into_iter()
                .next()
                .filter(|dice| is_stated && dice.start == 0);
            let typed = first.map_or(typed, |dice| &typed[dice]);
            let has_dice = Expr::parse(typed, conventions, &[])?.has_dice();
            if let Some(reading) = reading.as_ref().filter(|_| has_dice) {
                Expr::parse(&format!("{reading}({typed})"), conventions, &[])?;
            }
            Ok(Value::Dice(typed.to_owned()))
        }
        Type::Choice(choices) => {
            let typed = data.flattened();
            let place = field.choice(&typed);
            let unknown = || {
                expected(&format!("one of {}", choices.join(", ")))
                    .suggest(&typed, choices.iter().map(String::as_str))
            };
            place
                .map(|place| Value::Choice(choices[place].clone(), place))
                .ok_or_else(unknown)
        }
        _ => Ok(Value::Text(data.flattened_in(book.messages()))),
    }
}
