//! The books, kinds and fields that `book.toml` marks as secret.

use super::folders::folder_key;
use super::{Item, Reason, Record};
use crate::model::slug::{identifier, url_name};
use crate::parse::{Data, KeyValue, Shape};

use crate::resolve::load::documents::Document;
use crate::resolve::load::history::Withholding;

#[derive(Default)]
pub struct BookSecrets {
    /// False for a plain folder.
    pub is_declared: bool,
    pub is_secret: bool,
    /// The folders of the secret kinds.
    pub kinds: Vec<String>,
    /// Each secret field, as its kind's folder and its own name.
    fields: Vec<(String, String)>,
    /// The name of every field, secret or not.
    pub field_names: Vec<String>,
}

impl BookSecrets {
    /// Finds the secrets of a `book.toml`, and takes them out of it for the players' edition.
    pub fn take(settings: &mut Data, record: &Record) -> Self {
        let mut book = Self {
            is_declared: true,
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
            if secret_kinds.contains(&kind.key) {
                book.kinds.push(folder.clone());
            }
            let Some(fields) = table_mut(&mut kind.data, "fields") else {
                continue;
            };
            book.field_names
                .extend(fields.iter().map(|field| field.key.clone()));
            mark_references(fields, &secret_kinds);
            let secret_fields = fields.iter().filter(|field| is_marked(&field.data));
            book.fields
                .extend(secret_fields.map(|field| (folder.clone(), field.key.clone())));
        }
        if !record.keeps_secrets {
            remove(kinds, Item::Kind, record);
        }
        book
    }

    /// Whether the whole book, or the kind that a document belongs to, is secret.
    pub fn holds(&self, names: &[String]) -> bool {
        self.is_secret || self.kinds.iter().any(|kind| is_of_kind(names, kind))
    }

    /// Applies these secrets to an inherited page, since an extension may have more than its base.
    pub fn apply(&self, page: &mut Document, record: &Record) {
        page.is_secret |= self.holds(&page.names);
        if !record.keeps_secrets {
            self.remove_fields(&page.names, &mut page.data);
            if page.is_secret && page.history.withheld.is_none() {
                page.history.withheld = Some(Withholding::Secret);
                record.withhold(Item::Page, page.span, Reason::Secret);
            }
        }
    }

    /// Removes the values of secret fields. One may share its name with a key that every page shows, such as
    /// `description`, so removing its declaration is not enough.
    pub fn remove_fields(&self, names: &[String], data: &mut Option<Data>) {
        for (kind, name) in &self.fields {
            if let Some(data) = data.as_mut().filter(|_| is_of_kind(names, kind)) {
                data.retain(|key| key != name);
            }
        }
    }
}

fn is_of_kind(names: &[String], kind: &str) -> bool {
    folder_key(&names[0]) == kind || url_name(&names[0]) == kind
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
