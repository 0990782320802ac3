//! Tells an extension's overrides from its new pages, and finds what it removes.

use std::collections::BTreeMap;

use super::chapters;
use super::settings::Extension;
use super::targets::{Targets, is_under, key_of, kind_at, place_of, top_of};
use crate::diagnostic::{Code, Fault, Problems, nearest};
use crate::model::slug::url_name;
use crate::model::{BookId, Catalog, Field, Kind, KindId};
use crate::parse::Data;
use crate::resolve::declare::declarations::Declarations;
use crate::resolve::load::documents::Document;
use crate::resolve::load::history::Withholding;
use crate::source::path;

/// An entry with no text and fewer keys than this is no whole entry.
const MIN_KEYS: usize = 3;

pub struct Matcher<'a> {
    pub targets: Targets,
    pub catalog: &'a Catalog,
    pub book: BookId,
    pub extension: &'a Extension,
    pub declared: &'a Declarations<'a>,
    pub problems: &'a Problems,
}

impl Matcher<'_> {
    /// Takes what `remove` names out of `pages`, and gives it.
    pub fn remove(&self, pages: &mut Vec<Document>) -> Vec<Document> {
        let (targets, mut is_removed) = (&self.targets, vec![false; pages.len()]);
        for (typed, span) in &self.extension.removed_pages {
            let mut removed_settings = self.extension.removed_settings.iter();
            let is_kind = removed_settings.any(|path| path.len() == 2 && path[1] == *typed);
            let mut found = targets.named(typed);
            if found.len() > 1 {
                self.problems
                    .report(*span, targets.ambiguous(typed, &found));
                continue;
            }
            let folder = found
                .first()
                .map_or(key_of(typed), |at| targets.places[*at].clone());
            // The name of a kind stands for its entries, wherever they are written.
            let takes_kind = is_kind || found.is_empty();
            found.extend((0..pages.len()).filter(|at| {
                is_under(&targets.places[*at], &folder)
                    || (takes_kind && is_under(&targets.names[*at], &folder))
            }));
            if found.is_empty() && !is_kind {
                self.problems.report(*span, targets.missing(typed, &folder));
            }
            found.into_iter().for_each(|at| is_removed[at] = true);
        }
        let mut is_removed = is_removed.into_iter();
        pages
            .extract_if(.., |_| is_removed.next() == Some(true))
            .collect()
    }

    /// Gives the overrides, by the index of their page, and the new pages. Each has its kind if that is read from prose.
    pub fn sort_out(
        &self,
        pages: &[Document],
        own: Vec<Document>,
    ) -> (BTreeMap<usize, Document>, Vec<Document>) {
        let (mut overrides, mut added) = (BTreeMap::new(), Vec::new());
        for mut document in own {
            let named = document.get(&["overrides"]);
            let span = named.map_or(document.span, |named| named.span);
            let Some(target) = self.problems.accept(span, self.target(&document)) else {
                continue;
            };
            let Some(at) = target else {
                self.place_new(&mut document, pages);
                added.push(document);
                continue;
            };
            // The base's page stands while its override is a draft.
            if document.history.withheld == Some(Withholding::Draft) {
                continue;
            }
            if let Some(data) = &mut document.data {
                data.retain(|key| key != "overrides" && key != "id");
            }
            let is_translation = self.extension.translated_from.is_some();
            let sections = chapters::split(&mut document, at, pages, is_translation);
            for (at, mut document) in sections.into_iter().chain([(at, document)]) {
                document.kind = pages[at].kind;
                self.check_keys(&mut document);
                if let Some(first) = overrides.insert(at, document) {
                    let message = format!("`{}` is overridden twice", self.targets.names[at]);
                    let fault = Code::DuplicateId.with_message(message);
                    self.problems
                        .report(first.span, fault.hint("put the two together"));
                }
            }
        }
        (overrides, added)
    }

    /// The page that a document overrides, unless it is a new one.
    fn target(&self, document: &Document) -> Result<Option<usize>, Fault> {
        let (named, targets) = (document.get(&["overrides"]), &self.targets);
        if named.and_then(Data::boolean) == Some(false) {
            return Ok(None);
        }
        let (typed, place, found) = match named
            .filter(|named| named.boolean().is_none())
            .map(Data::flattened)
        {
            Some(typed) => (typed.clone(), key_of(&typed), targets.named(&typed)),
            None => (place_of(document), place_of(document), targets.of(document)),
        };
        match found[..] {
            [only] => Ok(Some(only)),
            _ if document.history.withheld.is_some() || document.data.is_none() => Ok(None),
            [_, _, ..] => Err(targets.ambiguous(&typed, &found)),
            [] if named.is_some() || self.is_partial(document, &place) => {
                Err(targets.missing(&typed, &place))
            }
            [] => Ok(None),
        }
    }

    /// Whether a document says too little to be a page of its own.
    fn is_partial(&self, document: &Document, place: &str) -> bool {
        let holds_pages = |folder: &str| {
            self.targets
                .names
                .iter()
                .chain(&self.targets.places)
                .any(|own| is_under(own, folder))
        };
        let kind = kind_at(self.catalog, self.book, top_of(place)).map(|kind| &self.catalog[kind]);
        let is_top = !place.contains('/');
        if place.is_empty() || holds_pages(place) || (is_top && kind.is_some()) {
            return false;
        }
        let is_near = || self.targets.nearest(place).is_some();
        let (has_text, keys) = (!document.body.is_empty(), document.statistics().count());
        let lacks = kind.map_or((0, 0), |kind| self.required_keys(kind, document));
        match lacks {
            _ if self.extension.translated_from.is_some() => true,
            _ if !is_top && !holds_pages(top_of(place)) => false,
            // The text of such an entry may give the fields.
            _ if has_text && kind.is_none_or(|kind| kind.origin.is_some()) => false,
            // A new entry that forgets one field of several has a plainer error.
            (given, lacking @ 1..) => lacking >= given || is_near(),
            (1.., 0) => false,
            _ if has_text => false,
            _ => keys < MIN_KEYS && (document.title.is_none() || is_near()),
        }
    }

    /// How many of its kind's required fields a document gives, and how many it lacks.
    fn required_keys(&self, kind: &Kind, document: &Document) -> (usize, usize) {
        let has_default = |field: &Field| {
            let mut defaults = self.declared.defaults.iter();
            defaults.any(|(id, name, _)| *id == kind.id && *name == field.name)
        };
        let required = kind
            .fields
            .iter()
            .filter(|field| !field.optional && !has_default(field));
        let (given, lacking): (Vec<_>, Vec<_>) =
            required.partition(|field| document.get(&[&field.name]).is_some());
        (given.len(), lacking.len())
    }

    /// A new page joins the kind of the pages beside it, or the kind that its folder is named after.
    fn place_new(&self, document: &mut Document, pages: &[Document]) {
        let place = place_of(document);
        let folder = path::split(&place).0;
        let is_beside = |(page, own): &(&Document, &String)| {
            page.chapter.is_none() && path::split(own).0 == folder
        };
        let mut beside = pages.iter().zip(&self.targets.places).filter(is_beside);
        let is_inherited = |kind: &KindId| {
            self.catalog[*kind]
                .origin
                .iter()
                .any(|origin| origin.is_inherited)
        };
        let is_entry = !folder.is_empty() || document.statistics().next().is_some();
        let named =
            || kind_at(self.catalog, self.book, &url_name(folder)).filter(|_| !folder.is_empty());
        let kind = beside.find_map(|(page, _)| page.kind).or_else(named);
        let is_index = place.split('/').count() < document.names.len();
        document.kind = kind.filter(|kind| is_inherited(kind) && is_entry && !is_index);
        if let Some(data) = &mut document.data
            && data.get("overrides").is_some()
        {
            data.retain(|key| key != "overrides");
            document.history.is_declared_new = true;
        }
    }

    /// Any key is a field of a kind that is read from prose, so a misspelled one would become a new field unnoticed.
    fn check_keys(&self, own: &mut Document) {
        let Some(kind) = own.kind.map(|kind| &self.catalog[kind]) else {
            return;
        };
        let mut unknown = Vec::new();
        for entry in own
            .statistics()
            .filter(|entry| kind.field(&entry.key).is_none())
        {
            let is_typo =
                nearest(&entry.key, kind.field_names()).is_some_and(|near| near.len() > 3);
            if is_typo || self.extension.translated_from.is_some() {
                let fault =
                    Code::UnknownField.with_message(format!("unknown field `{}`", entry.typed));
                self.problems
                    .report(entry.span, fault.suggest(&entry.key, kind.field_names()));
                unknown.push(entry.key.clone());
            }
        }
        if let Some(data) = &mut own.data {
            data.retain(|key| !unknown.iter().any(|own| own == key));
        }
    }
}
