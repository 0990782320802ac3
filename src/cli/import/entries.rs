//! Rows as entry files, and columns as the declaration of a kind.

use toml::{Table, Value};

use super::sheet::{Row, Sheet};
use crate::diagnostic::Span;
use crate::model::{Field, Type};
use crate::parse::{Data, Shape};
use crate::resolve::infer_type;

/// Lists that every entry may have.
const LISTS: [&str; 2] = ["tags", "aliases"];
const BODY_KEYS: [&str; 4] = ["text", "description", "desc", "body"];

pub struct Layout<'a> {
    sheet: &'a Sheet,
    pub fields: Vec<Field>,
    body_key: Option<&'static str>,
}

impl<'a> Layout<'a> {
    /// With no `declared` fields, each column's type is inferred.
    pub fn new(sheet: &'a Sheet, declared: &[Field]) -> Self {
        let is_body = |key: &&str| {
            sheet.keys.iter().any(|own| own == key) && declared.iter().all(|field| field.name != *key)
        };
        let body_key = BODY_KEYS.into_iter().find(is_body);
        let is_field = |key: &&String| {
            !["", "title"].contains(&key.as_str())
                && !LISTS.contains(&key.as_str())
                && Some(key.as_str()) != body_key
        };
        let inferred = sheet.keys.iter().filter(is_field).filter_map(|key| {
            let cells = sheet.rows.iter().filter_map(|row| sheet.cell(row, key));
            let cells: Vec<_> = cells.map(as_data).collect();
            let of = match infer_type(&cells.iter().collect::<Vec<_>>()).0 {
                // A spreadsheet's `*` and `<` are not markup.
                Type::Markdown => Type::Text,
                of => of,
            };
            let optional = cells.len() < sheet.rows.len();
            (!cells.is_empty()).then(|| Field { name: key.clone(), of, optional, ..Field::default() })
        });
        Self {
            sheet,
            fields: if declared.is_empty() { inferred.collect() } else { declared.to_vec() },
            body_key,
        }
    }

    /// The fields, as `book.toml` declares them.
    pub fn declaration(&self, kind: &str) -> String {
        let bare = |key: &str| if key.is_ascii() { key.to_owned() } else { Value::from(key).to_string() };
        let lines = self.fields.iter().map(|field| {
            let signed = matches!(field.of, Type::Integer { signed: true } | Type::Number { signed: true });
            let flags = [(signed, ", signed = true"), (field.optional, ", optional = true")];
            let flags: String =
                flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).collect();
            format!("{} = {{ type = \"{}\"{flags} }}\n", bare(&field.name), field.of.name())
        });
        format!("[kinds.{}.fields]\n{}", bare(kind), lines.collect::<String>())
    }

    /// The text of a row's file. Cells under no heading join its Markdown, so that none is lost.
    pub fn entry(&self, row: &Row, is_toml: bool, has_expressions: bool) -> String {
        let mut data =
            Table::from_iter(self.sheet.cell(row, "title").map(|title| ("title".to_owned(), title.into())));
        let mut body: Vec<_> = self.body_key.and_then(|key| self.sheet.cell(row, key)).into_iter().collect();
        let filled = self.sheet.keys.iter().zip(&row.cells).filter(|(_, cell)| !cell.is_empty());
        for (key, cell) in filled.filter(|(key, _)| Some(key.as_str()) != self.body_key) {
            let field = self.fields.iter().find(|field| field.is_headed(key));
            let items = || cell.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
            let value = match field {
                _ if key.is_empty() => {
                    body.push(cell);
                    continue;
                }
                Some(field) if field.many => Value::Array(items().map(|item| typed(field, item)).collect()),
                Some(field) => typed(field, cell),
                None if LISTS.contains(&key.as_str()) => items().collect::<Vec<_>>().into(),
                None => cell.as_str().into(),
            };
            data.insert(field.map_or(key, |field| &field.name).clone(), value);
        }
        let body = body.join("\n\n").replace("{{", if has_expressions { "\\{{" } else { "{{" });
        if is_toml {
            data.extend((!body.is_empty()).then(|| ("text".to_owned(), body.into())));
            return data.to_string();
        }
        // On one line each, so that no value can hold the closing fence.
        let inline = |value: &Value| serde_json::to_string(value).unwrap_or_default();
        let lines = data.iter().map(|(key, value)| {
            format!(
                "{} = {}\n",
                if key.is_ascii() { key.clone() } else { format!("\"{key}\"") },
                inline(value)
            )
        });
        format!("+++\n{}+++\n{body}{}", lines.collect::<String>(), if body.is_empty() { "" } else { "\n" })
    }
}

/// A cell that does not fit its type stays text, for the pipeline to report.
fn typed(field: &Field, cell: &str) -> Value {
    let data = as_data(cell);
    let decimal = || {
        data.text()?
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite() && data.text() == Some(&number.to_string()))
    };
    let native = match field.of {
        Type::Integer { .. } | Type::Number { .. } => data
            .integer()
            .map(Value::from)
            .or_else(|| decimal().map(Value::from))
            .or(data.text().map(Value::from)),
        Type::Boolean => data.boolean().map(Value::from),
        _ => None,
    };
    native.unwrap_or_else(|| cell.into())
}

fn as_data(cell: &str) -> Data {
    Data { span: Span::default(), shape: Shape::Text(cell.to_owned()) }
}
