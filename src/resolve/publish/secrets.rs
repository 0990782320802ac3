//! The books, kinds and fields that `book.toml` marks as secret.

use super::folders::folder_key;
use super::{Item, Reason, Record};
use crate::model::slug::{identifier, url_name};
use crate::parse::{Data, KeyValue, Shape};

use crate::model::Place;
use crate::resolve::declare::files::is_plain;
use crate::resolve::declare::origin;
use crate::resolve::load::names::INDEX_NAMES;
use crate::source::path;

#[derive(Default)]
pub struct BookSecrets {
    /// False if its files were written for some other tool.
    pub is_declared: bool,
    pub is_secret: bool,
    /// The folders of the secret kinds.
    pub kinds: Vec<String>,
    /// Where the secret kinds that are read from prose have their entries.
    places: Vec<Place>,
    pub fields: Vec<SecretField>,
    /// Whether any kind, secret or not, is read from prose.
    pub reads_prose: bool,
    /// The name of every field, secret or not.
    pub field_names: Vec<String>,
}

#[derive(Clone)]
pub struct SecretField {
    /// The folder of its book, with a slash.
    pub book: String,
    /// The folder of its kind.
    pub kind: String,
    /// Where its kind's entries stand in prose.
    pub from: Vec<Place>,
    /// Its name, and then the key of any label that it has.
    pub keys: Vec<String>,
}

impl BookSecrets {
    /// Finds the secrets of a `book.toml`, and takes them out of it for the players' edition.
    pub fn take(book_folder: &str, settings: &mut Data, record: &Record) -> Self {
        let mut book = Self {
            is_declared: !is_plain(Some(settings)),
            is_secret: is_marked(settings),
            ..Self::default()
        };
        let Some(kinds) = table_mut(settings, "kinds") else {
            return book;
        };
        let secret_kinds: Vec<_> = kinds
            .iter()
            .filter(|kind| is_marked(&kind.data))
            .map(|kind| kind.key.clone())
            .collect();
        for kind in kinds.iter_mut() {
            let folder = url_name(&kind.typed);
            let from = origin::places(&kind.typed, &kind.data);
            book.reads_prose |= !from.is_empty();
            if secret_kinds.contains(&kind.key) {
                book.places.extend(from.clone());
                book.kinds.push(folder.clone());
            }
            let Some(fields) = table_mut(&mut kind.data, "fields") else {
                continue;
            };
            book.field_names
                .extend(fields.iter().map(|field| field.key.clone()));
            mark_references(fields, &secret_kinds);
            let secret_fields = fields.iter().filter(|field| is_marked(&field.data));
            book.fields.extend(secret_fields.map(|field| {
                let label = field
                    .data
                    .get("label")
                    .map(|label| identifier(&label.flattened()));
                SecretField {
                    book: format!("{book_folder}/"),
                    kind: folder.clone(),
                    from: from.clone(),
                    keys: [field.key.clone()].into_iter().chain(label).collect(),
                }
            }));
        }
        if !record.keeps_secrets {
            remove(kinds, Item::Kind, record);
        }
        book
    }

    /// Whether the whole book, or the kind that a document belongs to, is secret.
    pub fn holds(&self, names: &[String]) -> bool {
        self.is_secret
            || self.kinds.iter().any(|kind| is_of_kind(names, kind))
            || is_in(names, &self.places)
    }

    /// Removes the values of secret fields. One may share its name with a key that every page shows, such as
    /// `description`, so removing its declaration is not enough.
    pub fn remove_fields(&self, names: &[String], data: &mut Option<Data>) {
        for field in &self.fields {
            let has_it = is_of_kind(names, &field.kind) || is_in(names, &field.from);
            if let Some(data) = data.as_mut().filter(|_| has_it) {
                data.retain(|key| key != field.keys[0]);
            }
        }
    }
}

fn is_of_kind(names: &[String], kind: &str) -> bool {
    folder_key(&names[0]) == kind || url_name(&names[0]) == kind
}

/// A page may stand for its folder, and so be named by the folder's path.
fn is_in(names: &[String], places: &[Place]) -> bool {
    let path = names.join("/");
    let is_index = |name: &String| INDEX_NAMES.contains(&&*url_name(name));
    let folder = match names {
        [.., folder, name] if is_index(name) || folder == name => path::split(&path).0,
        _ => "",
    };
    places
        .iter()
        .any(|place| place.covers(&path) || place.covers(folder))
}

/// Whether a table says `secret = true`. A value that cannot be read counts too, and
/// is reported where the settings are read.
fn is_marked(table: &Data) -> bool {
    table
        .get("secret")
        .is_some_and(|value| value.boolean() != Some(false))
}

fn table_mut<'a>(data: &'a mut Data, key: &str) -> Option<&'a mut Vec<KeyValue>> {
    match &mut data.get_mut(key)?.shape {
        Shape::Table(entries) => Some(entries),
        _ => None,
    }
}

/// A `ref` into a secret kind is itself secret.
fn mark_references(fields: &mut [KeyValue], secret_kinds: &[String]) {
    for field in fields {
        let target = field
            .data
            .get("kind")
            .map(|kind| identifier(&kind.flattened()));
        if target.is_some_and(|kind| secret_kinds.contains(&kind))
            && let Shape::Table(keys) = &mut field.data.shape
        {
            keys.retain(|key| key.key != "secret");
            let (span, shape) = (field.span, Shape::Boolean(true));
            keys.push(KeyValue::new("secret", span, Data { span, shape }));
        }
        if let Some(columns) = table_mut(&mut field.data, "columns") {
            mark_references(columns, secret_kinds);
        }
    }
}

/// Removes the secret kinds, fields or columns of a list, and those inside the rest.
fn remove(declared: &mut Vec<KeyValue>, item: Item, record: &Record) {
    for secret in declared.extract_if(.., |entry| is_marked(&entry.data)) {
        record.withhold(item, secret.span, Reason::Secret);
    }
    let inner = if item == Item::Kind {
        "fields"
    } else {
        "columns"
    };
    for entry in declared {
        if let Some(fields) = table_mut(&mut entry.data, inner) {
            remove(fields, Item::Field, record);
        }
    }
}
