//! What each column of the table stands for, with the types of new fields inferred from their cells.

use super::entries::Entries;
use super::numbers::{DecimalMark, is_surely_number};
use super::table::CsvTable;
use super::target::Target;
use crate::diagnostic::Span;
use crate::model::{Field, Type};
use crate::parse::{Data, Shape};
use crate::resolve::{infer_type, picture_address};

/// Lists that every entry may have.
const LISTS: [&str; 2] = ["tags", "aliases"];
/// The keys of an entry's own picture.
const PICTURE_KEYS: [&str; 2] = ["image", "image_alt"];
/// A column with one of these headings is for the GM, unless it only says yes or no.
const SECRET_KEYS: [&str; 2] = ["secret", "secrets"];
/// The headings that the column of an entry's text may have, in order of preference.
const TEXT_KEYS: [&str; 4] = ["text", "description", "desc", "body"];

#[derive(Debug)]
pub enum Column {
    Title,
    Text,
    /// Its cells are added to the entry's text, so that none is lost.
    Unheaded,
    Field(Field),
    /// A key that is no field of the kind, such as `tags` or `draft`. The pipeline judges it.
    Key(Field),
}

pub struct Columns {
    pub list: Vec<Column>,
    pub decimal_mark: DecimalMark,
}

impl Columns {
    pub fn new(table: &CsvTable, target: &Target, entries: &Entries) -> Self {
        let has_descriptions = target.pages().any(|page| !page.description.is_empty());
        let text_key = TEXT_KEYS.into_iter().find(|key| {
            let is_taken = known_field(key, table, target).is_some()
                || (*key == "description" && has_descriptions);
            table.keys.iter().any(|own| own == key) && !is_taken
        });
        let likely_mark = decimal_mark(table, |at| are_numbers(table, at));
        let has_pictures = !has_words_as_image(table);
        let column = |(at, key): (usize, &String)| {
            let inferred = || {
                let of = infer(table, at, likely_mark, target);
                Field {
                    name: key.clone(),
                    is_secret: SECRET_KEYS.contains(&key.as_str())
                        && !matches!(of, Type::Boolean | Type::Integer { .. }),
                    of,
                    // The entries that exist may lack a new field.
                    optional: !entries.is_empty() || table.column(at).count() < table.rows.len(),
                    ..Field::default()
                }
            };
            let has_cells = table.column(at).next().is_some();
            match known_field(key, table, target) {
                _ if key == "title" => Column::Title,
                _ if key.is_empty() => Column::Unheaded,
                _ if Some(key.as_str()) == text_key => Column::Text,
                Some(field) if target.book.is_plain => Column::Field(widened(field, inferred())),
                Some(field) => Column::Field(field.clone()),
                None if LISTS.contains(&key.as_str()) => Column::Key(Field {
                    name: key.clone(),
                    many: true,
                    ..Field::default()
                }),
                None if has_pictures && PICTURE_KEYS.contains(&key.as_str()) => {
                    Column::Key(Field {
                        name: key.clone(),
                        ..Field::default()
                    })
                }
                None if target.infers_fields() && has_cells => Column::Field(inferred()),
                None => Column::Key(inferred()),
            }
        };
        let list: Vec<_> = table.keys.iter().enumerate().map(column).collect();
        Self {
            decimal_mark: decimal_mark(table, |at| list[at].holds_numbers()),
            list,
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.list.iter().filter_map(|column| {
            if let Column::Field(field) = column {
                Some(field)
            } else {
                None
            }
        })
    }
}

impl Column {
    pub fn holds_numbers(&self) -> bool {
        matches!(
            self,
            Self::Field(Field {
                of: Type::Integer { .. } | Type::Number { .. },
                many: false,
                ..
            })
        )
    }
}

/// The field of the kind that a column is headed by: by its name, or else by its label.
fn known_field<'a>(key: &str, table: &CsvTable, target: &Target<'a>) -> Option<&'a Field> {
    let fields = &target.kind?.fields;
    let has_label = |field: &&Field| field.is_headed(key) && !table.keys.contains(&field.name);
    let by_name = fields.iter().find(|field| field.name == key);
    by_name.or_else(|| fields.iter().find(has_label))
}

/// Whether the column `image` is filled, but with no picture's file. A spirit's image may be a few words.
fn has_words_as_image(table: &CsvTable) -> bool {
    let is_file = |cell: &str| !cell.contains("://") && picture_address(&as_data(cell)).is_some();
    let column = table.keys.iter().position(|key| key == "image");
    column.is_some_and(|at| table.column(at).next().is_some() && !table.column(at).any(is_file))
}

/// The types of a plain folder follow its values, so new values may widen them.
fn widened(field: &Field, inferred: Field) -> Field {
    let of = match (&field.of, inferred.of) {
        (Type::Markdown, _) | (_, Type::Markdown) => Type::Markdown,
        (of, _) if field.many || matches!(of, Type::Text) => of.clone(),
        (_, of) => of,
    };
    Field {
        of,
        is_secret: inferred.is_secret,
        ..field.clone()
    }
}

fn decimal_mark(table: &CsvTable, holds_numbers: impl Fn(usize) -> bool) -> DecimalMark {
    let columns = (0..table.keys.len()).filter(|at| holds_numbers(*at));
    DecimalMark::of(columns.flat_map(|at| table.column(at)), table.separator)
}

fn are_numbers(table: &CsvTable, column: usize) -> bool {
    table
        .column(column)
        .all(|cell| is_surely_number(cell, table.separator))
}

fn infer(table: &CsvTable, column: usize, mark: DecimalMark, target: &Target) -> Type {
    let cells = || table.column(column);
    let are_numbers = are_numbers(table, column);
    let read = |cell: &str| {
        mark.read(cell)
            .ok()
            .filter(|_| are_numbers)
            .unwrap_or_else(|| cell.to_owned())
    };
    let values: Vec<_> = cells().map(|cell| as_data(&read(cell))).collect();
    match infer_type(&values.iter().collect::<Vec<_>>()).0 {
        Type::Integer { .. } | Type::Number { .. } if !are_numbers => Type::Text,
        // The row of a number that could be read two ways is refused later.
        Type::Text if are_numbers && cells().any(|cell| mark.read(cell).is_err()) => {
            Type::Number { signed: false }
        }
        // A spreadsheet's `*` and `<` are not markup, but a plain folder has no way to declare that.
        Type::Markdown if !target.book.is_plain && !target.arguments.markdown => Type::Text,
        of => of,
    }
}

pub fn as_data(cell: &str) -> Data {
    Data {
        span: Span::default(),
        shape: Shape::Text(cell.to_owned()),
    }
}
