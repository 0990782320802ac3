//! Gives an extension the kinds that its base reads from prose. Their fields are in no settings, so they cannot be
//! inherited with those.

use std::collections::{BTreeMap, HashMap};

use super::overlay::overlay;
use crate::diagnostic::{Code, Problems, Span, nearest};
use crate::model::slug::{identifier, url_name};
use crate::model::{BookId, Catalog, Element, Field, Kind, KindId, Origin, Place, Type};
use crate::parse::{Data, KeyValue, Keys, Shape};
use crate::resolve::declare::kinds::{choice_labels, find_field, new_kind};
use crate::resolve::extract;
use crate::resolve::load::documents::Document;
use crate::resolve::publish::SecretField;

/// The extension whose kinds these are.
#[derive(Clone, Copy)]
pub struct Heir<'a> {
    pub book: BookId,
    pub settings: &'a Data,
    pub problems: &'a Problems,
}

impl<'a> Heir<'a> {
    /// What the extension's settings say of a kind.
    fn given(&self, kind: &Kind) -> Option<&'a Data> {
        self.settings.at(&["kinds", &identifier(&kind.id)])
    }

    /// Copies each such kind of `base` that has entries left, and moves `pages` to the copies. `dropped` are the
    /// fields to leave out, each after its kind's folder.
    pub fn inherit(
        &self,
        catalog: &mut Catalog,
        base: BookId,
        dropped: &[(String, String)],
        pages: &mut [Document],
    ) {
        let read = catalog
            .kinds_of(base)
            .filter(|(_, kind)| kind.origin.is_some());
        let read: Vec<_> = read.map(|(id, kind)| (id, kind.clone())).collect();
        let mut copies = HashMap::new();
        for (id, old) in read {
            let declared = catalog
                .kinds_of(self.book)
                .find(|(_, kind)| url_name(&kind.id) == url_name(&old.id));
            let is_used = || {
                pages
                    .iter()
                    .any(|page| page.kind == Some(id) && page.history.withheld.is_none())
            };
            let copy = match declared.map(|(id, _)| id) {
                Some(declared) => declared,
                None if is_used() => {
                    catalog
                        .kinds
                        .push(new_kind(self.book, old.id.clone(), Vec::new()));
                    KindId(catalog.kinds.len() - 1)
                }
                None => continue,
            };
            self.complete(&mut catalog.kinds[copy.0], old, dropped);
            copies.insert(id, copy);
        }
        for page in pages {
            page.kind = page.kind.and_then(|kind| copies.get(&kind).copied());
        }
    }

    /// Gives `kind` all that the extension's settings leave as `old` has it.
    fn complete(&self, kind: &mut Kind, old: Kind, dropped: &[(String, String)]) {
        let (folder, mut declared) = (url_name(&old.id), std::mem::take(&mut kind.fields));
        for field in old
            .fields
            .iter()
            .filter(|it| !dropped.contains(&(folder.clone(), it.name.clone())))
        {
            kind.fields.push(
                match declared.iter().position(|own| own.name == field.name) {
                    Some(at) => declared.remove(at),
                    None => Field {
                        book: self.book,
                        ..field.clone()
                    },
                },
            );
        }
        kind.fields.append(&mut declared);
        self.amend(kind);

        let (own, base) = (
            kind.origin.take().unwrap_or_default(),
            old.origin.unwrap_or_default(),
        );
        let named = |(name, span): &(String, Span)| find_field(kind, (name, *span), self.problems);
        let inherited = |at: &usize| kind.field(&old.fields[*at].name);
        let columns = match &own.columns {
            Some(names) => names.iter().filter_map(named).collect(),
            None => old.columns.iter().filter_map(inherited).collect(),
        };
        let counter = own
            .counter
            .as_ref()
            .map_or(old.counter.as_ref().and_then(inherited), named);
        (kind.columns, kind.counter) = (columns, counter);
        let given = self.given(kind);
        let is_unset = |key| given.is_none_or(|given| given.get(key).is_none());
        if is_unset("title") {
            kind.title = old.title;
        }
        kind.origin = Some(Origin {
            heading: own.heading.or(base.heading),
            opening: if is_unset("opening") {
                base.opening
            } else {
                own.opening
            },
            is_inherited: true,
            ..own
        });
    }

    /// Applies what the settings say of the fields that they give no type, such as a label.
    fn amend(&self, kind: &mut Kind) {
        let fields = self.given(kind).and_then(|given| given.get("fields"));
        for entry in fields
            .iter()
            .flat_map(|fields| fields.entries())
            .filter(|it| it.data.get("type").is_none())
        {
            let Some(at) = kind.field(&entry.key) else {
                let message = format!(
                    "`{}` has no field `{}`, and a new one needs a `type`",
                    kind.id, entry.typed
                );
                let fault = Code::MissingTarget.with_message(message);
                self.problems
                    .report(entry.span, fault.suggest(&entry.key, kind.field_names()));
                continue;
            };
            let (field, mut keys) = (
                &mut kind.fields[at],
                Keys::new(&entry.data, &entry.typed, self.problems),
            );
            field.label = keys.text("label").unwrap_or(field.label.clone());
            field.hidden |= keys.flag("hidden");
            field.gist |= keys.flag("gist");
            field.is_secret |= keys.flag("secret");
            if let Type::Choice(choices) = &field.of {
                field.choice_labels = choice_labels(&mut keys, choices);
            }
        }
    }

    /// Reads the statistics in the text of the overrides and new entries of inherited kinds.
    pub fn read_entries<'d>(
        &self,
        documents: impl Iterator<Item = &'d mut Document>,
        catalog: &mut Catalog,
        secrets: &[SecretField],
    ) {
        let mut by_kind: BTreeMap<KindId, Vec<&mut Document>> = BTreeMap::new();
        for document in documents.filter(|document| document.history.withheld.is_none()) {
            if let Some(kind) = document.kind {
                by_kind.entry(kind).or_default().push(document);
            }
        }
        for (kind, documents) in by_kind {
            let mut read: Vec<_> = documents
                .iter()
                .map(|document| (**document).clone())
                .collect();
            extract::as_entries(&mut read, kind, catalog, secrets, self.problems);
            for (document, read) in documents.into_iter().zip(read) {
                *document = read;
            }
        }
    }

    /// An inferred choice has whichever values the entries have, so an extension's entries may add to them.
    pub fn widen_choices(&self, catalog: &mut Catalog, pages: &[Document]) {
        for (page, kind) in pages.iter().filter_map(|page| Some((page, page.kind?))) {
            let (given, kind) = (self.given(&catalog[kind]), &mut catalog.kinds[kind.0]);
            let is_inferred = |field: &&mut Field| {
                given.is_none_or(|given| given.at(&["fields", &field.name, "type"]).is_none())
            };
            for field in kind.fields.iter_mut().filter(is_inferred) {
                let is_choice = matches!(field.of, Type::Choice(_));
                let values = page
                    .get(&[&field.name])
                    .filter(|value| is_choice && !value.is_blank());
                for value in values
                    .iter()
                    .flat_map(|value| value.items())
                    .map(Data::flattened)
                {
                    if let (None, Type::Choice(choices)) = (field.choice(&value), &mut field.of) {
                        choices.push(value);
                    }
                }
            }
        }
    }

    /// Reads the entries in `unread`, which are new pages, and in the inherited chapters that the extension's own
    /// `from` names. Those move from `pages` to `unread`.
    pub fn read_chapters(
        &self,
        catalog: &mut Catalog,
        pages: &mut Vec<Document>,
        unread: &mut Vec<Document>,
        secrets: &[SecretField],
    ) {
        let is_read = |page: &Document| {
            page.kind.is_some()
                || page
                    .body
                    .iter()
                    .any(|block| matches!(block.element, Element::Cut(_)))
        };
        let is_own = |place: &Place| place.span.file == self.settings.span.file;
        let origins = catalog
            .kinds
            .iter_mut()
            .filter(|kind| kind.book == self.book);
        for origin in origins.filter_map(|kind| kind.origin.as_mut()) {
            let is_named = |page: &mut Document| {
                let mut own = origin.from.iter().filter(|place| is_own(place));
                own.any(|place| extract::covers(place, page))
                    && !is_read(page)
                    && page.history.withheld.is_none()
            };
            unread.extend(pages.extract_if(.., is_named));
            // A place that has been read in the base is no fault, although nothing is left in it.
            origin.from.retain(|place| {
                let covers =
                    |pages: &[Document]| pages.iter().any(|page| extract::covers(place, page));
                covers(unread) || (is_own(place) && !covers(pages))
            });
        }
        extract::from_book(unread, self.book, catalog, secrets, self.problems);

        let ids = catalog
            .kinds_of(self.book)
            .filter(|(_, kind)| kind.origin.iter().any(|it| it.is_inherited));
        let inherited: Vec<_> = ids.map(|(_, kind)| kind.id.clone()).collect();
        for (id, kind) in (0..).map(KindId).zip(&mut catalog.kinds) {
            let Some(span) = kind.span.filter(|_| {
                kind.book == self.book && kind.origin.is_some() && !inherited.contains(&kind.id)
            }) else {
                continue;
            };
            let is_empty = unread.iter().all(|page| page.kind != Some(id));
            match nearest(&kind.id, inherited.iter().map(String::as_str)).filter(|_| is_empty) {
                Some(near) => {
                    let fault = Code::MissingTarget
                        .with_message(format!("the base has no kind `{}`", kind.id));
                    self.problems
                        .report(span, fault.hint(format!("did you mean `{near}`?")));
                }
                None => self.amend(kind),
            }
        }
    }
}

/// Adds to a base's `settings` the names that it reads from prose, since a translator has to translate those too.
pub fn add_inferred(settings: &mut Data, catalog: &Catalog, base: BookId, pages: &[Document]) {
    for (id, kind) in catalog
        .kinds_of(base)
        .filter(|(_, kind)| kind.origin.is_some())
    {
        let Some(span) = pages
            .iter()
            .find(|page| page.kind == Some(id))
            .map(|page| page.span)
        else {
            continue;
        };
        let data = |shape| Data { span, shape };
        let text = |text: &String| data(Shape::Text(text.clone()));
        let table = |entries: Vec<(&str, Data)>| {
            data(Shape::Table(
                entries
                    .into_iter()
                    .map(|(key, value)| KeyValue::new(key, span, value))
                    .collect(),
            ))
        };
        let field = |field: &Field| match &field.of {
            Type::Choice(of) => table(vec![(
                "of",
                data(Shape::List(of.iter().map(text).collect())),
            )]),
            _ => table(Vec::new()),
        };
        let fields = table(
            kind.fields
                .iter()
                .map(|own| (own.name.as_str(), field(own)))
                .collect(),
        );
        let mut inferred = table(vec![(
            "kinds",
            table(vec![(&kind.id, table(vec![("fields", fields)]))]),
        )]);
        overlay(&mut inferred, settings.clone());
        *settings = inferred;
    }
}
