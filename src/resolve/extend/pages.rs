//! Lays an extension's pages over those of its base.

use std::collections::{HashMap, HashSet};

use super::coverage::Coverage;
use super::overlay::{is_same, overlay, wording};
use super::settings::Extension;
use super::targets::{Targets, is_under, key_of, place_of, top_of};
use super::translate;
use crate::diagnostic::{Code, Fault, Problems, nearest};
use crate::model::slug::{name_key, url_name};
use crate::model::{BookId, Catalog, Change, Field, Kind};
use crate::parse::{Data, Shape};
use crate::resolve::declare::declarations::Declarations;
use crate::resolve::load::documents::Document;
use crate::resolve::load::history::Withholding;
use crate::source::path;

pub struct Merger<'a> {
    pub catalog: &'a Catalog,
    pub book: BookId,
    pub extension: &'a Extension,
    pub declared: &'a Declarations<'a>,
    pub problems: &'a Problems,
}

impl Merger<'_> {
    /// Takes what `remove` names out of `pages`, and gives it.
    pub fn remove(&self, pages: &mut Vec<Document>) -> Vec<Document> {
        let targets = Targets::new(pages);
        let mut is_removed = vec![false; pages.len()];
        for (typed, span) in &self.extension.removed_pages {
            let found = targets.named(typed);
            let folder = found
                .first()
                .map_or(key_of(typed), |at| targets.places[*at].clone());
            let inside = (0..pages.len()).filter(|at| is_under(&targets.places[*at], &folder));
            let all: Vec<_> = found.iter().copied().chain(inside).collect();
            let is_kind = |keys: &Vec<String>| keys.len() == 2 && keys[1] == *typed;
            if found.len() > 1 {
                self.problems
                    .report(*span, ambiguous(typed, &found, &targets));
            } else if all.is_empty() && !self.extension.removed_settings.iter().any(is_kind) {
                self.problems
                    .report(*span, missing(typed, &folder, &targets));
            }
            all.into_iter().for_each(|at| is_removed[at] = true);
        }
        let mut is_removed = is_removed.into_iter();
        pages
            .extract_if(.., |_| is_removed.next() == Some(true))
            .collect()
    }

    /// Lays each of `own` over the page that it overrides, or else adds it.
    pub fn merge(&self, pages: &mut Vec<Document>, own: Vec<Document>, coverage: &mut Coverage) {
        let targets = Targets::new(pages);
        let known_keys = keys_by_folder(pages, &targets);
        let (mut overrides, mut added) = (HashMap::new(), Vec::new());
        for mut document in own {
            let span = document
                .get(&["overrides"])
                .map_or(document.span, |named| named.span);
            let Some(target) = self.problems.accept(span, self.target(&document, &targets)) else {
                continue;
            };
            if let Some(data) = &mut document.data {
                data.retain(|key| key != "overrides" && (key != "id" || target.is_none()));
            }
            let is_draft = document.history.withheld == Some(Withholding::Draft);
            match target {
                Some(_) if is_draft => {}
                Some(at) if overrides.contains_key(&at) => {
                    let message = format!("`{}` is overridden twice", targets.places[at]);
                    let fault = Code::DuplicateId.with_message(message);
                    self.problems
                        .report(document.span, fault.hint("put the two together"));
                }
                Some(at) => drop(overrides.insert(at, document)),
                None => added.push(document),
            }
        }
        for (at, page) in pages.iter_mut().enumerate() {
            let (own, place) = (overrides.remove(&at), &targets.places[at]);
            if let Some(own) = own.as_ref().filter(|_| page.history.is_plain) {
                self.check_keys(own, &known_keys[path::split(place).0]);
            }
            match &self.extension.translated_from {
                Some(language) => {
                    let fields = self.kind_at(place).map_or(&[][..], |kind| &kind.fields);
                    coverage.add_page(place, page, own.as_ref(), fields);
                    self.translate(page, own, fields, language);
                }
                None => change(page, own),
            }
        }
        for mut document in added {
            if self.extension.translated_from.is_none() {
                document.history.provenance.change = Some(Change::Added);
            }
            pages.push(document);
        }
    }

    /// The page that a document overrides, unless it is a new one.
    fn target(&self, document: &Document, targets: &Targets) -> Result<Option<usize>, Fault> {
        let named = document.get(&["overrides"]);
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
            [_, _, ..] => Err(ambiguous(&typed, &found, targets)),
            [] if named.is_some() || self.is_partial(document, &place, targets) => {
                Err(missing(&typed, &place, targets))
            }
            [] => {
                if let Some(fault) = similar(document, &place, targets) {
                    self.problems.report(document.span, fault);
                }
                Ok(None)
            }
        }
    }

    fn kind_at(&self, place: &str) -> Option<&Kind> {
        let mut kinds = self.catalog.kinds_of(self.book).map(|(_, kind)| kind);
        kinds.find(|kind| place.contains('/') && url_name(&kind.id) == top_of(place))
    }

    /// Whether a document says too little to be a page of its own.
    fn is_partial(&self, document: &Document, place: &str, targets: &Targets) -> bool {
        let is_folder = place.is_empty()
            || targets.places.iter().any(|own| is_under(own, place))
            || self.kind_at(&format!("{place}/")).is_some() && !place.contains('/');
        let is_in_base = targets
            .places
            .iter()
            .any(|own| is_under(own, top_of(place)));
        let given = document.statistics().count();
        match self.kind_at(place) {
            _ if is_folder => false,
            _ if self.extension.translated_from.is_some() => true,
            Some(kind) if is_in_base => {
                let has_default = |field: &Field| {
                    let mut defaults = self.declared.defaults.iter();
                    defaults.any(|(id, name, _)| *id == kind.id && *name == field.name)
                };
                let required = kind
                    .fields
                    .iter()
                    .filter(|it| !it.optional && !has_default(it));
                let (given, lacking): (Vec<_>, Vec<_>) =
                    required.partition(|field| document.get(&[&field.name]).is_some());
                // A new entry that forgets one field of several has a plainer error.
                let is_near = || targets.nearest(place).is_some();
                lacking.len() >= given.len().max(1) || (!lacking.is_empty() && is_near())
            }
            Some(_) => false,
            None => {
                let is_untitled = document.title.is_none() || document.position.is_some();
                let is_near = || targets.nearest(place).is_some();
                document.body.is_empty()
                    && is_in_base
                    && given > 0
                    && (is_untitled && given < 3 || is_near())
                    || document.body.is_empty()
                        && given == 0
                        && (document.title.is_none() || is_near())
            }
        }
    }

    /// Any key is a field in a plain folder, so a misspelled one would become a new field unnoticed.
    fn check_keys(&self, own: &Document, known: &HashSet<String>) {
        for entry in own.statistics().filter(|entry| !known.contains(&entry.key)) {
            if let Some(near) =
                nearest(&entry.key, known.iter().map(String::as_str)).filter(|near| near.len() > 3)
            {
                let fault =
                    Code::UnknownField.with_message(format!("unknown field `{}`", entry.typed));
                self.problems
                    .report(entry.span, fault.hint(format!("did you mean `{near}`?")));
            }
        }
    }

    fn translate(
        &self,
        page: &mut Document,
        own: Option<Document>,
        fields: &[Field],
        language: &str,
    ) {
        let has_text = |own: &Document| !own.body.is_empty() || page.body.is_empty();
        let untranslated = &mut page.history.provenance.untranslated;
        if own.as_ref().is_some_and(has_text) {
            *untranslated = None;
        } else {
            untranslated.get_or_insert(language.to_owned());
        }
        let Some(mut own) = own else { return };
        translate::share_anchors(&page.anchors, &mut own.anchors, &mut own.body);
        if let Some((Shape::Table(old), new)) =
            (page.data.as_mut().map(|data| &mut data.shape)).zip(own.data.take())
        {
            translate::values(old, new.entries(), fields, self.problems);
        }
        replace_text(page, own);
    }
}

/// Applies an override, and notes how it makes the page differ from its base's.
fn change(page: &mut Document, own: Option<Document>) {
    // The marks are against the nearest base, and not against the bases of that one.
    (page.history.provenance.change, page.history.versions) = (None, None);
    let Some(mut own) = own else { return };
    let before = page.version();
    match (&mut page.data, own.data.take()) {
        (Some(data), Some(own)) => overlay(data, own),
        (data, _) => *data = None,
    }
    replace_text(page, own);
    let after = page.version();
    let differs = |key: &String| match (before.data.get(key), after.data.get(key)) {
        (Some(old), Some(new)) => !is_same(old, new),
        (old, new) => old.is_some() != new.is_some(),
    };
    let keys = after.data.entries().iter().map(|entry| entry.key.clone());
    let keys: Vec<_> = keys.filter(differs).collect();
    if !keys.is_empty()
        || before.title != after.title
        || wording(&before.body) != wording(&after.body)
    {
        page.history.provenance.change = Some(Change::Changed(keys));
        page.history.versions = Some(Box::new([before, after]));
    }
}

/// Takes the title and the text of an override, if it has them, and whether it is withheld.
fn replace_text(page: &mut Document, own: Document) {
    let history = &mut page.history;
    history.list_file.get_or_insert(page.span.file);
    if let Some(title) = own.title {
        let name = page
            .names
            .last()
            .map(|name| crate::model::slug::label(name));
        let old = page.title.replace(title.clone()).or(name);
        let old = old.filter(|old| name_key(old) != name_key(&title));
        history.provenance.original_title = history.provenance.original_title.take().or(old);
    }
    if !own.body.is_empty() {
        let old = std::mem::replace(&mut page.anchors, own.anchors);
        history.provenance.lost_anchors.extend(old);
        let is_kept = |id: &String| page.anchors.iter().any(|anchor| anchor.id == *id);
        history
            .provenance
            .lost_anchors
            .retain(|old| !is_kept(&old.id));
        page.body = own.body;
    }
    history.withheld = history.withheld.or(own.history.withheld);
    history.is_overridden = own.history.withheld.is_none();
    page.is_secret |= own.is_secret;
    page.span = own.span;
}

/// The keys that the pages in each folder have.
fn keys_by_folder(pages: &[Document], targets: &Targets) -> HashMap<String, HashSet<String>> {
    let mut keys: HashMap<_, HashSet<_>> = HashMap::new();
    for (page, place) in pages
        .iter()
        .zip(&targets.places)
        .filter(|(page, _)| page.history.is_plain)
    {
        let own = page.statistics().map(|entry| entry.key.clone());
        keys.entry(path::split(place).0.to_owned())
            .or_default()
            .extend(own);
    }
    keys
}

fn missing(typed: &str, place: &str, targets: &Targets) -> Fault {
    let fault = Code::MissingTarget.with_message(format!("the base has no page `{typed}`"));
    match targets.nearest(place) {
        Some(near) => fault.hint(format!("did you mean `{near}`?")),
        None => fault,
    }
}

fn ambiguous(typed: &str, found: &[usize], targets: &Targets) -> Fault {
    let places: Vec<_> = found
        .iter()
        .take(8)
        .map(|at| &*targets.places[*at])
        .collect();
    let message = format!("`{typed}` could be `{}`", places.join("` or `"));
    Code::AmbiguousLink.with_message(message)
}

/// A page of text is whole as it is, so only its name hints that it was meant as an override.
fn similar(document: &Document, place: &str, targets: &Targets) -> Option<Fault> {
    let near = targets
        .nearest(place)
        .filter(|_| document.statistics().next().is_none())?;
    let message = format!("this is a new page, but the base has one named `{near}`");
    let hint = format!("add `overrides = \"{near}\"`, or `overrides = false` if it is new");
    Some(Code::SimilarPage.with_message(message).hint(hint))
}
