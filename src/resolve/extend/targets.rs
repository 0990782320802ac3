//! Finds the page of a base that a file overrides, or that a name stands for.

use std::collections::HashMap;

use crate::diagnostic::{Code, Fault, Problems, nearest};
use crate::model::slug::{name_key, url_name};
use crate::model::{BookId, Catalog, KindId};
use crate::resolve::load::documents::Document;
use crate::resolve::load::history::Withholding;
use crate::resolve::load::names::{INDEX_NAMES, namesake_is_own_page, split_number};
use crate::source::path;

/// Where a page stands in its book, such as `spells/fireball`. A folder's own page has the folder's place.
pub fn place_of(document: &Document) -> String {
    place(document, is_ordered(document))
}

/// Whether a number before a file's name only orders it. In `items/10-foot-pole` it may be a part of the name.
fn is_ordered(document: &Document) -> bool {
    let digits = document.names.last().and_then(|name| split_number(name));
    match (digits, document.first_title()) {
        _ if document.position.is_some() => false,
        (Some((digits, ..)), Some(title)) => !title.starts_with(&format!("{digits} ")),
        (Some((digits, ..)), None) => document.names.len() == 1 || digits.starts_with('0'),
        (None, _) => false,
    }
}

fn place(document: &Document, drops_number: bool) -> String {
    let last = document.names.len() - 1;
    let key = |(at, name): (usize, &String)| match split_number(name) {
        Some((.., rest)) if at < last || drops_number => name_key(rest),
        _ => name_key(name),
    };
    let mut keys: Vec<_> = document.names.iter().enumerate().map(key).collect();
    let is_namesake = last > 0
        && keys[last] == keys[last - 1]
        && namesake_is_own_page(last, document.statistics().next().is_some());
    if document.position.is_none() && (is_namesake || INDEX_NAMES.contains(&&*keys[last])) {
        keys.pop();
    }
    keys.join("/")
}

fn id_of(document: &Document) -> Option<String> {
    let id = document.get(&["id"])?.flattened();
    Some(id.split('/').map(url_name).collect::<Vec<_>>().join("/"))
}

/// The pages of a base, each under several keys. A key of a lower rank wins.
pub struct Targets {
    pub places: Vec<String>,
    /// What to call each: its place or, for an entry in a chapter, its kind and name.
    pub names: Vec<String>,
    /// The secret pages, by the headings in them that may be entries in the GM's edition.
    secret_sections: HashMap<String, usize>,
    by_key: HashMap<String, Vec<(Rank, usize)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Id,
    /// The path as it is typed, with any number.
    File,
    Place,
    /// A kind that is read from prose, and a name or title.
    Kind,
    /// A folder above it, and a name or title.
    Name,
    /// A name or title alone, which only `remove` and `overrides` may use.
    Bare,
}

impl Targets {
    /// `reads_prose` says whether the base has entries in its chapters.
    pub fn new(documents: &[Document], catalog: &Catalog, reads_prose: bool) -> Self {
        let places: Vec<_> = documents.iter().map(place_of).collect();
        let (mut names, mut secret_sections) = (places.clone(), HashMap::new());
        let mut by_key: HashMap<_, Vec<_>> = HashMap::new();
        for (at, (document, own)) in documents.iter().zip(&places).enumerate() {
            let mut add = |rank, key| by_key.entry(key).or_default().push((rank, at));
            let ((folder, name), top) = (path::split(own), top_of(own));
            add(Rank::File, place(document, false));
            add(Rank::Place, own.clone());
            if let Some(id) = id_of(document).filter(|_| !document.history.is_plain) {
                add(Rank::Id, format!("{top}/{id}"));
            }
            if reads_prose && document.history.withheld == Some(Withholding::Secret) {
                secret_sections.extend(
                    document
                        .anchors
                        .iter()
                        .map(|anchor| (name_key(&anchor.name), at)),
                );
            }
            let kind = document.kind.map(|kind| url_name(&catalog[kind].id));
            if let Some(kind) = kind.as_ref().filter(|_| document.chapter.is_some()) {
                names[at] = format!("{kind}/{name}");
            }
            let title = document.title.as_deref().map(name_key);
            for name in [name.to_owned()].into_iter().chain(title) {
                for folder in [folder, top, path::split(folder).1] {
                    if folder.is_empty() {
                        add(Rank::Name, name.clone());
                    } else if own.contains('/') {
                        add(Rank::Name, format!("{folder}/{name}"));
                    }
                }
                if let Some(kind) = &kind {
                    add(Rank::Kind, format!("{kind}/{name}"));
                }
                add(Rank::Bare, name);
            }
        }
        Self {
            places,
            names,
            secret_sections,
            by_key,
        }
    }

    /// The pages that have `key` at the best rank, up to `worst`.
    fn find(&self, key: &str, worst: Rank) -> Vec<usize> {
        let found = self.by_key.get(key).map_or(&[][..], Vec::as_slice);
        let best = found.iter().map(|(rank, _)| *rank).min();
        let best = found
            .iter()
            .filter(|(rank, _)| Some(*rank) == best && *rank <= worst);
        let mut pages: Vec<_> = best.map(|(_, at)| *at).collect();
        pages.dedup();
        pages
    }

    /// The pages that a document may override: by its id, or else by its place.
    pub fn of(&self, document: &Document) -> Vec<usize> {
        let (file, own) = (place(document, false), place_of(document));
        let by_id = id_of(document).map(|id| format!("{}/{id}", top_of(&own)));
        let (folder, name) = path::split(&own);
        let in_secret = self
            .secret_sections
            .get(name)
            .filter(|_| !folder.is_empty());
        let keys = by_id.into_iter().chain([file, own]);
        let mut found = keys.map(|key| self.find(&key, Rank::Name));
        found
            .find(|pages| !pages.is_empty())
            .unwrap_or_else(|| Vec::from_iter(in_secret.copied()))
    }

    /// The pages that a name such as `spells/Wish` or `11-combat.md` may stand for.
    pub fn named(&self, typed: &str) -> Vec<usize> {
        let whole = name_key(typed);
        let in_folder = typed.split_once('/');
        let in_folder =
            in_folder.map(|(top, name)| format!("{}/{}", name_key(top), name_key(name)));
        let keys = [key_of(typed)].into_iter().chain(in_folder);
        let mut found = keys.chain([whole]).map(|key| self.find(&key, Rank::Bare));
        found.find(|pages| !pages.is_empty()).unwrap_or_default()
    }

    /// The place whose last name is most like that of `place`. One in the same folder is preferred.
    pub fn nearest(&self, place: &str) -> Option<&str> {
        let (folder, name) = path::split(place);
        let among = |is_wanted: &dyn Fn(&str) -> bool| {
            let places = || self.names.iter().filter(|own| is_wanted(own));
            let near = nearest(name, places().map(|own| path::split(own).1))?;
            places().find(|own| path::split(own).1 == near)
        };
        let found = among(&|own| path::split(own).0 == folder).or_else(|| among(&|_| true));
        found.map(String::as_str)
    }

    pub fn missing(&self, typed: &str, place: &str) -> Fault {
        let fault = Code::MissingTarget.with_message(format!("the base has no page `{typed}`"));
        match self.nearest(place) {
            Some(near) => fault.hint(format!("did you mean `{near}`?")),
            None => fault,
        }
    }

    pub fn ambiguous(&self, typed: &str, found: &[usize]) -> Fault {
        let places: Vec<_> = found.iter().take(8).map(|at| &*self.places[*at]).collect();
        Code::AmbiguousLink.with_message(format!("`{typed}` could be `{}`", places.join("` or `")))
    }

    /// A new page of text is whole as it is, so only its name hints that it was meant as an override.
    pub fn warn_of_namesake(&self, page: &Document, problems: &Problems) {
        let is_only_text = page.statistics().next().is_none() && !page.body.is_empty();
        if !is_only_text || page.history.is_declared_new || page.history.withheld.is_some() {
            return;
        }
        let place = place_of(page);
        let is_folder = place.is_empty() || self.places.iter().any(|own| is_under(own, &place));
        // A chapter may well be named like some entry.
        let is_alike = |near: &&str| !is_folder && near.contains('/') == place.contains('/');
        if let Some(near) = self.nearest(&place).filter(is_alike) {
            let message = format!("this is a new page, but the base has one named `{near}`");
            let hint = format!("add `overrides = \"{near}\"`, or `overrides = false` if it is new");
            problems.report(
                page.span,
                Code::SimilarPage.with_message(message).hint(hint),
            );
        }
    }
}

/// The kind of `book` whose folder has this name.
pub fn kind_at(catalog: &Catalog, book: BookId, folder: &str) -> Option<KindId> {
    let mut kinds = catalog.kinds_of(book);
    kinds
        .find(|(_, kind)| url_name(&kind.id) == folder)
        .map(|(id, _)| id)
}

/// The folder of the kind that a page would be an entry of.
pub fn kind_of(catalog: &Catalog, page: &Document) -> Option<String> {
    match page.kind {
        Some(kind) => Some(url_name(&catalog[kind].id)),
        None => Some(place_of(page).split_once('/')?.0.to_owned()),
    }
}

/// A typed name or path as a place.
pub fn key_of(typed: &str) -> String {
    let typed = typed.trim_start_matches("[[").trim_end_matches("]]");
    let typed = [".md", ".toml"]
        .iter()
        .find_map(|ending| typed.strip_suffix(ending))
        .unwrap_or(typed);
    let names = typed
        .split(['/', '\\'])
        .filter(|name| !matches!(*name, "" | "."));
    names.map(name_key).collect::<Vec<_>>().join("/")
}

/// The first folder of a place, which is the kind of an entry in a declared book.
pub fn top_of(place: &str) -> &str {
    place.split('/').next().unwrap_or_default()
}

/// Whether `place` is inside the folder at `folder`. The cover is no folder.
pub fn is_under(place: &str, folder: &str) -> bool {
    !folder.is_empty()
        && place
            .strip_prefix(folder)
            .is_some_and(|rest| rest.starts_with('/'))
}
