//! Gives each entry the key by which the API and stored heroes know it.

use std::collections::HashMap;

use crate::diagnostic::{Code, Fault, Problems};
use crate::model::slug::url_name;
use crate::model::{Catalog, EntryKey, KindId, PageId};
use crate::parse::Data;
use crate::resolve::load::documents::Document;

pub fn assign(catalog: &mut Catalog, contents: &[Option<Document>], problems: &Problems) {
    let mut holders: HashMap<EntryKey, PageId> = HashMap::new();
    for (page, document) in (0..).map(PageId).zip(contents) {
        let (Some(kind), Some(document)) = (catalog[page].kind, document) else {
            continue;
        };
        let declared = declared_id(catalog, kind, document);
        let id = declared.and_then(|data| problems.accept(data.span, read_id(data)));
        let key = EntryKey {
            book: catalog[page].book,
            kind,
            id: id.unwrap_or_else(|| catalog.path_in_kind(page).to_owned()),
        };
        if let Some(other) = holders.insert(key.clone(), page) {
            let message = format!("“{}” has the id `{}` already", catalog[other].title, key.id);
            let span = declared.map_or(document.span, |data| data.span);
            problems.report(span, Code::DuplicateId.with_message(message));
        }
        catalog.pages[page.0].key = Some(key);
    }
}

/// In a plain folder `id` belongs to some other tool, and a kind may declare a field of that name.
fn declared_id<'a>(catalog: &Catalog, kind: KindId, document: &'a Document) -> Option<&'a Data> {
    let is_free = !document.history.is_plain && catalog[kind].field("id").is_none();
    document.get(&["id"]).filter(|_| is_free)
}

fn read_id(data: &Data) -> Result<String, Fault> {
    let typed = data.text().filter(|text| !text.trim().is_empty());
    let typed = typed
        .ok_or_else(|| data.mismatch(Code::WrongType, "id", "a name such as \"fireburst\""))?;
    Ok(typed
        .trim_matches('/')
        .split('/')
        .map(url_name)
        .collect::<Vec<_>>()
        .join("/"))
}
