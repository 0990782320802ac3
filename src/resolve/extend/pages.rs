//! Lays an override over its page.

use std::collections::HashSet;

use super::overlay::{is_same, overlay, wording};
use super::targets::{kind_at, place_of, top_of};
use super::{stated, translate};
use crate::diagnostic::{FileId, Problems};
use crate::model::slug::{label, name_key};
use crate::model::{Catalog, Change, Element, Field, Node, Type};
use crate::parse::{Data, KeyValue, Shape};
use crate::resolve::load::documents::{Document, markdown};
use crate::resolve::load::numbers::leading_number;
use crate::source::path;

pub struct Editor<'a> {
    pub catalog: &'a Catalog,
    /// The files from which this edition has cut a secret passage.
    pub files_with_secrets: HashSet<FileId>,
    pub problems: &'a Problems,
}

impl<'a> Editor<'a> {
    pub fn fields(&self, page: &Document) -> &'a [Field] {
        let place = place_of(page);
        let in_folder =
            || kind_at(self.catalog, page.book, top_of(&place)).filter(|_| place.contains('/'));
        page.kind
            .or_else(in_folder)
            .map_or(&[], |kind| &self.catalog[kind].fields)
    }

    /// Applies an override, and notes how it makes the page differ from its base's.
    pub fn change(&self, page: &mut Document, own: Option<Document>) {
        // The marks are against the nearest base, and not against the bases of that one.
        (page.history.provenance.change, page.history.versions) = (None, None);
        let Some(mut own) = own else { return };
        let mut before = page.version();
        let hides_text = !own.body.is_empty() && self.files_with_secrets.contains(&own.span.file);
        match (&mut page.data, own.data.take()) {
            (Some(data), Some(own)) => overlay(data, own),
            (data, _) => *data = None,
        }
        let in_new_text = own.stated.clone();
        stated::keep_statistics(page, &mut own);
        replace_text(page, own);
        let differs = |key: &String| match (before.data.get(key), page.get(&[key])) {
            (Some(old), Some(new)) => !is_same(old, new),
            (old, new) => old.is_some() != new.is_some(),
        };
        let keys = page
            .data
            .iter()
            .flat_map(Data::entries)
            .map(|entry| entry.key.clone());
        let keys: Vec<_> = keys.filter(differs).collect();
        for key in keys.iter().filter(|key| !in_new_text.contains(key)) {
            self.restate(page, key);
        }
        let after = page.version();
        // Old text that has gone may be what the override makes secret, so the page of differences must not show it.
        if hides_text {
            let words = |block: &Node| wording(std::slice::from_ref(block));
            let kept: HashSet<_> = after.body.iter().map(words).collect();
            before.body.retain(|block| kept.contains(&words(block)));
        }
        if !keys.is_empty()
            || before.title != after.title
            || wording(&before.body) != wording(&after.body)
        {
            page.history.provenance.change = Some(Change::Changed(keys));
            page.history.versions = Some(Box::new([before, after]));
        }
    }

    /// Takes the words of an override. A page whose text stays in `language` is marked.
    pub fn translate(&self, page: &mut Document, own: Option<Document>, language: &str) {
        let has_text = own
            .as_ref()
            .is_some_and(|own| !own.body.is_empty() || !has_own_text(page));
        let untranslated = &mut page.history.provenance.untranslated;
        *untranslated = (!has_text).then(|| untranslated.take().unwrap_or(language.to_owned()));
        let Some(mut own) = own else { return };
        translate::share_anchors(&page.anchors, &mut own.anchors, &mut own.body);
        let (fields, mut words) = (
            self.fields(page),
            own.data.take().unwrap_or(Data::empty(own.span)),
        );

        // A stat block in the text has to hold numbers, but those of the base are shown.
        let mut to_restate = Vec::new();
        for field in fields
            .iter()
            .filter(|field| own.stated.contains(&field.name))
        {
            let (base, given) = (page.get(&[&field.name]), words.get(&field.name));
            if base.is_none_or(|base| !translate::is_words(Some(field), base)) {
                let is_number = matches!(field.of, Type::Integer { .. } | Type::Number { .. });
                let number = |value: Option<&Data>| Some(leading_number(value?.text()?)?.0);
                to_restate.extend(
                    (is_number && number(base) != number(given)).then(|| field.name.clone()),
                );
                words.retain(|key| key != field.name);
            }
        }
        if own.body.is_empty() {
            to_restate.extend(words.entries().iter().map(|entry| entry.key.clone()));
        }
        for KeyValue { key, .. } in words.entries() {
            let old = page.get(&[key]).map(Data::items).unwrap_or_default();
            let old: Vec<_> = old
                .iter()
                .map(|item| (key.clone(), item.flattened()))
                .collect();
            page.history.provenance.original_values.extend(old);
        }
        if let Some(Shape::Table(old)) = page.data.as_mut().map(|data| &mut data.shape) {
            translate::values(old, words.entries(), fields, self.problems);
        }
        replace_text(page, own);
        for key in to_restate {
            self.restate(page, &key);
        }
    }

    /// Makes a page's text show the value that a key now has, where it showed another.
    fn restate(&self, page: &mut Document, key: &str) {
        if !page.stated.iter().any(|own| own == key) {
            return;
        }
        let value = page
            .get(&[key])
            .filter(|value| !value.is_blank())
            .map(|value| {
                let (text, book) = (value.flattened(), &self.catalog[page.book]);
                let mut blocks =
                    markdown(self.catalog, book, self.problems).parse(&text, value.span);
                match blocks.pop() {
                    Some(only)
                        if blocks.is_empty() && matches!(only.element, Element::Paragraph) =>
                    {
                        only.children
                    }
                    _ => vec![Node::text(text)],
                }
            });
        stated::replace(page, key, value);
    }
}

/// Whether a page has any text besides the entries that are written in it.
pub fn has_own_text(page: &Document) -> bool {
    page.body
        .iter()
        .any(|block| !matches!(block.element, Element::Cut(_)))
}

/// Takes the title and the text of an override, if it has them, and whether it is withheld.
fn replace_text(page: &mut Document, own: Document) {
    let file_name = Some(label(path::split(&place_of(page)).1)).filter(|name| !name.is_empty());
    let history = &mut page.history;
    history.list_file.get_or_insert(page.span.file);
    if let Some(title) = own.title {
        let old = page.title.replace(title.clone()).or(file_name);
        let old = old.filter(|old| name_key(old) != name_key(&title));
        history.provenance.original_title = history.provenance.original_title.take().or(old);
    }
    if !own.body.is_empty() {
        let lost = &mut history.provenance.lost_anchors;
        lost.extend(std::mem::replace(&mut page.anchors, own.anchors));
        let kept: HashSet<_> = page.anchors.iter().map(|anchor| &anchor.id).collect();
        lost.retain(|old| !kept.contains(&old.id));
        (page.body, page.stated) = (own.body, own.stated);
        // The links of the new text are counted from its own file, where the page had none to itself.
        if page.position.is_some() {
            page.path = own.path;
        }
    }
    history.withheld = history.withheld.or(own.history.withheld);
    history.is_overridden = own.history.withheld.is_none();
    page.is_secret |= own.is_secret;
    page.span = own.span;
}
