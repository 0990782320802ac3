//! Arranges a book's documents by folder, in reading order.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use crate::diagnostic::FileId;
use crate::model::{Locale, slug};
use crate::resolve::load::documents::Document;
use crate::resolve::load::names::{INDEX_NAMES, namesake_is_own_page};
use crate::resolve::load::numbering::{Numbered, Series};

/// A file or folder that will become a page, with the branches under it.
#[derive(Debug, Default)]
pub struct Branch {
    /// The file's or folder's name, without its number.
    pub name: String,
    pub slug: String,
    pub document: Option<Document>,
    /// Whether the document is the folder's `index.md` or the like, which is never an entry.
    pub is_index: bool,
    number: Option<f64>,
    pub children: Vec<Branch>,
}

impl Branch {
    pub fn empty(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            slug: slug::url_name(name),
            ..Self::default()
        }
    }

    pub fn title(&self) -> String {
        let title = self
            .document
            .as_ref()
            .and_then(|document| document.title.clone());
        title.unwrap_or_else(|| slug::label(self.name.trim_start_matches(['#', '_']).trim()))
    }

    /// Whether two branches have the same name. Equal slugs are not enough, as a slug drops symbols and the end
    /// of a long name.
    fn is_namesake(&self, other: &Self) -> bool {
        self.slug == other.slug && slug::name_key(&self.name) == slug::name_key(&other.name)
    }

    /// Gathers `documents`, whose first `depth` names lead to this folder.
    pub fn gather(&mut self, documents: Vec<Document>, depth: usize, locale: &Locale) {
        // An entry in a file of many is named by its title.
        let named = documents
            .iter()
            .filter(|own| own.position.is_none() || own.names.len() > depth + 1);
        let series = Series::of(
            &named
                .map(|document| document.names[depth].as_str())
                .collect(),
        );
        let mut folders: BTreeMap<(String, String), (Branch, Vec<Document>)> = BTreeMap::new();
        let mut files = Vec::new();
        for document in documents {
            if document.names.len() == depth + 1 {
                files.push(document);
            } else {
                let folder = Branch::named(&document.names[depth], None, &series);
                folders
                    .entry((folder.slug.clone(), slug::value_key(&folder.name)))
                    .or_insert((folder, Vec::new()))
                    .1
                    .push(document);
            }
        }
        let to_branch = |document: Document| {
            let branch = Branch::named(&document.names[depth], Some(&document), &series);
            Branch {
                document: Some(document),
                ..branch
            }
        };
        let mut files: Vec<_> = files.into_par_iter().map(to_branch).collect();
        self.adopt_own_page(&mut files, depth);
        for (mut folder, inside) in folders.into_values() {
            if let Some(beside) = files.iter().position(|file| file.is_namesake(&folder)) {
                let beside = files.swap_remove(beside);
                folder = Branch {
                    number: beside.number.or(folder.number),
                    ..beside
                };
            }
            folder.gather(inside, depth + 1, locale);
            self.children.push(folder);
        }
        self.children.append(&mut files);
        self.children
            .par_sort_by_cached_key(|child| child.sort_key(locale));
    }

    /// Puts the entries that are written in a chapter under it. `entries` has them by the chapter's path.
    pub fn add_entries(&mut self, entries: &mut HashMap<String, Vec<Document>>) {
        for child in &mut self.children {
            child.add_entries(entries);
        }
        let own = self.document.as_ref().filter(|own| own.position.is_none());
        for entry in own
            .and_then(|own| entries.remove(&own.path))
            .unwrap_or_default()
        {
            let list_name = entry
                .chapter
                .as_ref()
                .and_then(|chapter| chapter.list_name.clone());
            let branch = Branch::empty(entry.first_title().map_or("", String::as_str));
            let branch = Branch {
                document: Some(entry),
                ..branch
            };
            let Some(name) = list_name else {
                self.children.push(branch);
                continue;
            };
            match self
                .children
                .iter_mut()
                .rfind(|list| list.name == name && list.document.is_none())
            {
                Some(list) => list.children.push(branch),
                None => self.children.push(Branch {
                    children: vec![branch],
                    ..Branch::empty(&name)
                }),
            }
        }
    }

    pub fn is_in_chapter(&self) -> bool {
        self.document
            .as_ref()
            .is_some_and(|document| document.chapter.is_some())
    }

    /// Takes the folder's own page out of `files`: its index, or else the file that is named after it.
    fn adopt_own_page(&mut self, files: &mut Vec<Branch>, depth: usize) {
        if self.document.is_some() {
            return;
        }
        let index = INDEX_NAMES.iter().find_map(|name| {
            files
                .iter()
                .position(|file| file.slug == *name && file.is_whole_file())
        });
        let is_own_page = |file: &Branch| {
            depth > 0
                && file.is_namesake(self)
                && file.is_whole_file()
                && namesake_is_own_page(depth, file.has_statistics())
        };
        if let Some(at) = index.or_else(|| files.iter().position(is_own_page)) {
            self.document = files.remove(at).document;
            self.is_index = index.is_some();
        }
    }

    /// False for a bare folder, and for an entry in a file of many.
    fn is_whole_file(&self) -> bool {
        self.document
            .as_ref()
            .is_some_and(|document| document.position.is_none())
    }

    pub fn has_statistics(&self) -> bool {
        self.document
            .as_ref()
            .is_some_and(|document| document.statistics().next().is_some())
    }

    /// A leading number orders a page, unless it is part of the name, as in `10-foot-pole`.
    fn named(name: &str, document: Option<&Document>, series: &Series) -> Self {
        let is_order = |name: &Numbered| match document.and_then(Document::first_title) {
            _ if document.is_some_and(|document| document.position.is_some()) => false,
            Some(title) => !name.opens(title),
            None => series.orders(name),
        };
        match Numbered::parse(name).filter(is_order) {
            Some(name) => Self {
                number: Some(name.number as f64),
                ..Self::empty(name.rest)
            },
            None => Self::empty(name),
        }
    }

    /// The key that sorts siblings: by `order` or number, then by place in a file of many, then by name.
    fn sort_key(&self, locale: &Locale) -> (i64, Option<(FileId, usize)>, String, String) {
        let document = self.document.as_ref();
        let set = document.and_then(|own| {
            own.get(&["order", "nav_order", "sidebar_position"])?
                .text()?
                .parse()
                .ok()
        });
        let order = set
            .or(self.number)
            .map_or(i64::MAX, |order: f64| (order * 1000.0) as i64);
        let position = document.and_then(|own| {
            Some((
                own.history.list_file.unwrap_or(own.span.file),
                own.position?,
            ))
        });
        // Pages that share a number are parts of one chapter, and their file names order them.
        let name = if self.number.is_some() {
            self.name.clone()
        } else {
            self.title()
        };
        (
            order,
            position,
            locale.sort_key(&name),
            document.map(|own| own.path.clone()).unwrap_or_default(),
        )
    }
}
