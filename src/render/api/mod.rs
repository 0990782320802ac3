//! The JSON API. Its shapes are a public contract, described in `docs/content.md`.

pub mod csv;

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::names::{api_url, encoded, json};
use super::offline::{Owner, Publisher};
use crate::model::{Book, BookId, Field, Kind, Library, Type};
use crate::view::{EntryView, RefAs};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct ApiIndex<'a> {
    version: u32,
    title: &'a str,
    books: Vec<ApiBook<'a>>,
}

#[derive(Serialize)]
struct ApiBook<'a> {
    id: &'a str,
    title: &'a str,
    url: &'a str,
    licence: &'a str,
    kinds: Vec<ApiKind<'a>>,
}

#[derive(Serialize)]
struct ApiKind<'a> {
    id: &'a str,
    title: &'a str,
    url: &'a str,
    count: usize,
    json: String,
    csv: String,
    fields: Vec<ApiField<'a>>,
}

#[derive(Serialize)]
struct ApiField<'a> {
    name: &'a str,
    label: &'a str,
    r#type: &'a str,
    many: bool,
    #[serde(flatten)]
    detail: Option<TypeDetail<'a>>,
}

/// The one key that some types of field add.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum TypeDetail<'a> {
    Of(&'a [String]),
    Kind(&'a str),
    Columns(Vec<ApiField<'a>>),
}

#[derive(Serialize)]
struct ApiEntry<'a> {
    id: String,
    title: &'a str,
    url: &'a str,
    fields: IndexMap<&'a str, serde_json::Value>,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<ApiImage<'a>>,
}

#[derive(Serialize)]
struct ApiImage<'a> {
    url: String,
    alt: &'a str,
}

pub fn publish(library: &Library, publisher: &Publisher) {
    let index = ApiIndex {
        version: VERSION,
        title: &library.site.title,
        books: library
            .shelved()
            .map(|(id, own)| book(library, id, own))
            .collect(),
    };
    publisher.put("api/index.json", json(&index).as_bytes(), Owner::Nobody);
    library.kinds.par_iter().for_each(|kind| {
        let views = kind
            .entries
            .par_iter()
            .map(|page| EntryView::new(library, *page));
        let entries: Vec<_> = views.map(|view| (view, view.plain_text())).collect();
        let listed: Vec<_> = entries
            .iter()
            .map(|(view, text)| entry(library, *view, text))
            .collect();
        publisher.put(
            &api_url(library, kind, "json"),
            json(&listed).as_bytes(),
            Owner::Nobody,
        );
        let table = csv::table(kind, &entries).expect("rows of one length, written to memory");
        publisher.put(&api_url(library, kind, "csv"), &table, Owner::Nobody);
    });
}

fn book<'a>(library: &'a Library, id: BookId, book: &'a Book) -> ApiBook<'a> {
    ApiBook {
        id: &book.id,
        title: &book.title,
        url: &library[book.cover].url,
        licence: &book.licence,
        kinds: library
            .kinds_of(id)
            .map(|(_, own)| kind(library, own))
            .collect(),
    }
}

fn kind<'a>(library: &'a Library, kind: &'a Kind) -> ApiKind<'a> {
    ApiKind {
        id: &kind.id,
        title: &kind.title,
        url: &library[kind.page].url,
        count: kind.entries.len(),
        json: api_url(library, kind, "json"),
        csv: api_url(library, kind, "csv"),
        fields: fields(library, &kind.fields),
    }
}

fn fields<'a>(library: &'a Library, declared: &'a [Field]) -> Vec<ApiField<'a>> {
    let field = |field: &'a Field| ApiField {
        name: &field.name,
        label: &field.label,
        r#type: field.of.name(),
        many: field.many,
        detail: match &field.of {
            Type::Choice(choices) => Some(TypeDetail::Of(choices)),
            Type::Ref { kind, .. } => Some(TypeDetail::Kind(&library[*kind].id)),
            Type::Table(columns) => Some(TypeDetail::Columns(fields(library, columns))),
            _ => None,
        },
    };
    declared.iter().map(field).collect()
}

fn entry<'a>(library: &'a Library, view: EntryView<'a>, text: &'a str) -> ApiEntry<'a> {
    let fields = view
        .fields()
        .map(|own| (own.field.name.as_str(), own.json(RefAs::Id)));
    ApiEntry {
        id: library.entry_id(view.id),
        title: &view.page.title,
        url: &view.page.url,
        fields: fields.collect(),
        text,
        image: library.picture(view.id).map(|picture| ApiImage {
            url: encoded(library.asset_url(picture.asset)).to_string(),
            alt: &picture.description,
        }),
    }
}
