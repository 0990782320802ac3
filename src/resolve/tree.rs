//! Arranges a book's documents by folder, in reading order.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::documents::Document;
use crate::diagnostic::FileId;
use crate::model::slug;

/// A page to be, and the pages under it.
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
        Self { name: name.to_owned(), slug: slug::url_name(name), ..Self::default() }
    }

    pub fn title(&self) -> String {
        let title = self.document.as_ref().and_then(|document| document.title.clone());
        title.unwrap_or_else(|| slug::label(self.name.trim_start_matches(['#', '_']).trim()))
    }

    /// Gathers `documents`, whose first `depth` names lead to this folder.
    pub fn gather(&mut self, documents: Vec<Document>, depth: usize) {
        let is_numbered = |document: &&Document| {
            document.position.is_none() && split_number(&document.names[depth]).is_some()
        };
        let mut numbered = documents.iter().filter(is_numbered).map(|document| &document.names[depth]);
        let is_series = numbered.next().is_some_and(|first| numbered.any(|other| other != first));
        let mut folders: BTreeMap<String, (Branch, Vec<Document>)> = BTreeMap::new();
        let mut files = Vec::new();
        for document in documents {
            if document.names.len() == depth + 1 {
                files.push(document);
            } else {
                let folder = Branch::named(&document.names[depth], None, is_series);
                folders.entry(folder.slug.clone()).or_insert((folder, Vec::new())).1.push(document);
            }
        }
        let leaf = |document: Document| {
            let branch = Branch::named(&document.names[depth], Some(&document), is_series);
            Branch { document: Some(document), ..branch }
        };
        let mut files: Vec<_> = files.into_par_iter().map(leaf).collect();
        self.adopt_own_page(&mut files, depth);
        for (mut folder, inside) in folders.into_values() {
            if let Some(beside) = files.iter().position(|file| file.slug == folder.slug) {
                let beside = files.swap_remove(beside);
                folder = Branch { number: beside.number.or(folder.number), ..beside };
            }
            folder.gather(inside, depth + 1);
            self.children.push(folder);
        }
        self.children.append(&mut files);
        self.children.par_sort_by_cached_key(Branch::rank);
    }

    fn adopt_own_page(&mut self, files: &mut Vec<Branch>, depth: usize) {
        let is_file =
            |file: &Branch| file.document.as_ref().is_some_and(|document| document.position.is_none());
        let index = ["index", "readme"]
            .iter()
            .find_map(|name| files.iter().position(|file| file.slug == *name && is_file(file)));
        // `armor/armor.md` with statistics is one of the armors.
        let is_entry =
            |file: &Branch| depth == 1 && file.document.iter().any(|own| own.statistics().next().is_some());
        let namesake = || {
            files
                .iter()
                .position(|file| depth > 0 && file.slug == self.slug && is_file(file) && !is_entry(file))
        };
        if let Some(at) = index.or_else(namesake).filter(|_| self.document.is_none()) {
            (self.document, self.is_index) = (files.remove(at).document, index.is_some());
        }
    }

    /// A leading number orders a page, unless it is part of the name, as in `10-foot-pole`.
    fn named(name: &str, document: Option<&Document>, is_series: bool) -> Self {
        let is_order = |(digits, gap, _): &(&str, &str, &str)| match document
            .and_then(|document| document.title.as_ref())
        {
            _ if document.is_some_and(|document| document.position.is_some()) => false,
            Some(title) => title
                .strip_prefix(digits)
                .is_none_or(|rest| rest.starts_with(['.', ':', ')']) || rest.starts_with(" - ")),
            None => is_series || digits.starts_with('0') || !matches!(*gap, "-" | " "),
        };
        match split_number(name).filter(is_order) {
            Some((digits, _, rest)) => Self { number: digits.parse().ok(), ..Self::empty(rest) },
            None => Self::empty(name),
        }
    }

    fn rank(&self) -> (i64, Option<(FileId, usize)>, String, String) {
        let document = self.document.as_ref();
        let set = document
            .and_then(|own| own.get(&["order", "nav_order", "sidebar_position"])?.text()?.parse().ok());
        let order = set.or(self.number).map_or(i64::MAX, |order: f64| (order * 1000.0) as i64);
        let position = document.and_then(|own| Some((own.span.file, own.position?)));
        // Pages that share a number are parts of one chapter, and their file names order them.
        let name = if self.number.is_some() { self.name.clone() } else { self.title() };
        (order, position, slug::sort_key(&name), document.map(|own| own.path.clone()).unwrap_or_default())
    }
}

/// The digits, the gap after them, and the rest.
fn split_number(name: &str) -> Option<(&str, &str, &str)> {
    let (digits, after) = name.split_at(name.bytes().take_while(u8::is_ascii_digit).count());
    let rest = after.trim_start_matches(['-', '_', '.', ' ', ')']);
    let gap = &after[..after.len() - rest.len()];
    let is_decimal = gap == "." && rest.starts_with(|c: char| c.is_ascii_digit());
    (!digits.is_empty() && !gap.is_empty() && !rest.is_empty() && !is_decimal).then_some((digits, gap, rest))
}
