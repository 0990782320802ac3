//! One book's documents, each with its place among the folders and the units that could be entries.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use rayon::prelude::*;

use super::columns::TableColumns;
use super::units::{self, FILE, Unit};
use crate::model::slug;
use crate::resolve::load::documents::Document;
use crate::resolve::load::names::{INDEX_NAMES, namesake_is_own_page};
use crate::resolve::load::numbering::{Numbered, Series};

/// A unit, by its document and its index there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Member {
    pub document: usize,
    pub unit: usize,
}

impl Member {
    pub fn file(document: usize) -> Self {
        Self {
            document,
            unit: FILE,
        }
    }

    pub fn is_file(self) -> bool {
        self.unit == FILE
    }
}

pub struct Survey<'a> {
    pub documents: &'a [Document],
    pub units: Vec<Vec<Unit>>,
    /// The documents in each folder. A folder's own page counts as a file of the folder above.
    pub folders: BTreeMap<&'a [String], Vec<usize>>,
    columns: OnceLock<TableColumns>,
}

impl<'a> Survey<'a> {
    pub fn new(documents: &'a [Document]) -> Self {
        let mut units: Vec<_> = documents.par_iter().map(units::of).collect();
        let mut folders: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut siblings: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (at, (document, units)) in documents.iter().zip(&mut units).enumerate() {
            folders.entry(folder(document)).or_default().push(at);
            siblings.entry(folder(document)).or_default().push(units);
        }
        siblings
            .par_iter_mut()
            .for_each(|(_, units)| units::fold_parts(units));
        Self {
            documents,
            units,
            folders,
            columns: OnceLock::new(),
        }
    }

    pub fn unit(&self, member: Member) -> &Unit {
        &self.units[member.document][member.unit]
    }

    pub fn sections(&self, document: usize) -> impl Iterator<Item = Member> + use<> {
        // An entry in a file of many has no page of sections.
        let count = match self.documents[document].position {
            None => self.units[document].len(),
            Some(_) => 0,
        };
        (1..count).map(move |unit| Member { document, unit })
    }

    /// The sections that hold a member, nearest first.
    pub fn above(&self, member: Member) -> impl Iterator<Item = Member> {
        let parent = |member: &Member| {
            Some(Member {
                unit: self.unit(*member).parent?,
                ..*member
            })
        };
        std::iter::successors(parent(&member), parent).filter(|above| !above.is_file())
    }

    /// The folder of a file, or the chapter of a section.
    pub fn home(&self, member: Member) -> &'a [String] {
        let document = &self.documents[member.document];
        if member.is_file() {
            folder(document)
        } else {
            place(document)
        }
    }

    pub fn columns(&self) -> &TableColumns {
        let blocks = self.documents.iter().flat_map(|document| &document.body);
        self.columns.get_or_init(|| TableColumns::of(blocks))
    }

    /// The name of the folder or file at `path`, without a number that only orders it.
    pub fn name(&self, path: &'a [String]) -> &'a str {
        let Some((name, above)) = path.split_last() else {
            return "";
        };
        let Some(numbered) = Numbered::parse(name) else {
            return name;
        };
        let under = self
            .folders
            .range(above..)
            .take_while(|(folder, _)| folder.starts_with(above));
        let documents = under.flat_map(|(folder, documents)| {
            if folder.len() == above.len() {
                &documents[..]
            } else {
                &documents[..1]
            }
        });
        let names = documents.filter_map(|at| self.documents[*at].names.get(above.len()));
        let series = Series::of(&BTreeSet::from_iter(names.map(String::as_str)));
        if series.orders(&numbered) {
            numbered.rest
        } else {
            name
        }
    }

    /// The title of the page at `path`, or else its name as a label.
    pub fn title(&self, path: &'a [String]) -> String {
        let beside = self
            .folders
            .get(&path[..path.len().saturating_sub(1)])
            .into_iter()
            .flatten();
        let own = beside
            .map(|at| &self.documents[*at])
            .find(|document| place(document) == path);
        own.and_then(|own| own.title.clone())
            .unwrap_or_else(|| slug::label(self.name(path)))
    }
}

pub fn is_index(document: &Document) -> bool {
    let name = document
        .names
        .last()
        .filter(|_| document.position.is_none());
    name.is_some_and(|name| {
        INDEX_NAMES
            .iter()
            .any(|index| name.trim_start_matches('_').eq_ignore_ascii_case(index))
    })
}

/// A document's names or, if it is a folder's own page, that folder's.
pub fn place(document: &Document) -> &[String] {
    let is_namesake = match &document.names[..] {
        [.., folder, name] if document.position.is_none() => {
            let bare = |name: &'_ str| {
                slug::name_key(Numbered::parse(name).map_or(name, |name| name.rest))
            };
            let has_statistics = document.statistics().next().is_some();
            namesake_is_own_page(document.names.len() - 1, has_statistics)
                && bare(folder) == bare(name)
        }
        _ => false,
    };
    &document.names[..document.names.len() - usize::from(is_namesake || is_index(document))]
}

pub fn folder(document: &Document) -> &[String] {
    place(document)
        .split_last()
        .map_or(&[], |(_, folder)| folder)
}

/// The folders that both paths start with.
pub fn common<'a>(one: &'a [String], other: &[String]) -> &'a [String] {
    &one[..one.iter().zip(other).take_while(|(a, b)| a == b).count()]
}
