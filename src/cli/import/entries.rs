//! The entries that a kind has already, found in the source files so that the withheld ones are among them.

use std::collections::{BTreeMap, HashMap};

use super::target::Target;
use crate::diagnostic::{FileId, Problems, Span};
use crate::model::{Page, PageId, slug};
use crate::parse::{self, Data, Shape};
use crate::pipeline::Build;
use crate::source::{Area, File, path};

/// Where an entry is written.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Location {
    /// The name of a content file.
    pub file: String,
    /// In a file of many entries, the key of its list as typed, and its index.
    pub item: Option<(String, usize)>,
}

#[derive(Debug)]
pub struct Entry {
    pub location: Location,
    pub title: String,
    /// `None` if the file cannot be parsed.
    pub data: Option<Data>,
    /// Its Markdown, as typed.
    pub text: String,
}

impl Entry {
    /// The entries of any kind that a file holds.
    pub fn all_in(id: FileId, file: &File) -> Vec<Self> {
        let problems = Problems::default();
        let entry = |item, data: Option<Data>, text: Option<&str>| {
            let get = |key| data.as_ref().and_then(|data| data.get(key));
            let stem = || slug::label(path::split(path::without_extension(&file.name)).1);
            Self {
                location: Location {
                    file: file.name.clone(),
                    item,
                },
                title: get("title")
                    .or(get("name"))
                    .map_or_else(stem, Data::flattened),
                text: text
                    .or_else(|| get("text")?.text())
                    .unwrap_or_default()
                    .to_owned(),
                data,
            }
        };
        if path::extension(&file.name) != "toml" {
            let (data, body) = parse::front_matter(id, &file.text, &problems);
            return vec![entry(None, data, Some(&file.text[body..]))];
        }
        let data = parse::toml(&file.text, Span::new(id, 0..file.text.len()), &problems);
        let untitled = data.iter().filter(|data| data.title().is_none());
        let items = untitled.flat_map(Data::entries).flat_map(|list| {
            let items = list.data.items().iter().enumerate();
            let tables = items.filter(|(_, item)| matches!(item.shape, Shape::Table(_)));
            tables.map(|(index, item)| {
                entry(Some((list.typed.clone(), index)), Some(item.clone()), None)
            })
        });
        let items: Vec<_> = items.collect();
        let is_named = |item: &Self| item.get("title").or(item.get("name")).is_some();
        if items.iter().any(is_named) {
            items
        } else {
            vec![entry(None, data, None)]
        }
    }

    pub fn get(&self, key: &str) -> Option<&Data> {
        self.data.as_ref()?.get(key)
    }
}

/// Finds the page that an edition made of an entry.
pub struct Pages<'a>(HashMap<&'a str, BTreeMap<u32, PageId>>);

impl<'a> Pages<'a> {
    pub fn of(build: &'a Build) -> Self {
        let mut files = HashMap::<_, BTreeMap<_, _>>::new();
        for (id, page) in (0..).map(PageId).zip(&build.library.pages) {
            if let Some(span) = page.span {
                files
                    .entry(build.sources[span.file].name.as_str())
                    .or_default()
                    .insert(span.start, id);
            }
        }
        Self(files)
    }

    pub fn find(&self, entry: &Entry) -> Option<PageId> {
        let by_title_offset = self.0.get(entry.location.file.as_str())?;
        if entry.location.item.is_none() {
            return by_title_offset.values().next().copied();
        }
        let title = ["title", "name", "text"]
            .into_iter()
            .find_map(|key| entry.get(key))?
            .span;
        by_title_offset
            .range(title.start..=title.end)
            .next()
            .map(|(_, page)| *page)
    }
}

/// The entries of one kind, by name.
pub struct Entries {
    list: Vec<Entry>,
    by_name: HashMap<String, Vec<usize>>,
    /// Where new entries go: beside the others, since the folder may be `Bestiary/02 Foes`.
    pub folder: String,
}

impl Entries {
    pub fn find(target: &Target) -> Self {
        let (library, pages) = (&target.gm.library, Pages::of(target.gm));
        let folder = folder_for_new_entries(target);
        let is_kind = |name: &str| slug::slug(name) == slug::slug(&target.id);
        let stands_in_kind = |Location { file, item }: &Location| match item {
            Some((list, _)) => is_kind(list),
            None => {
                let top = file[target.book.folder.len()..].split_once('/');
                file.starts_with(&folder) || top.is_some_and(|(top, _)| is_kind(top))
            }
        };
        let is_in_book = |file: &File| library.author_of(&file.name).folder == target.book.folder;
        let files = target.gm.sources.of(Area::Content).filter(|(_, file)| {
            let is_settings = matches!(path::split(&file.name).1, "book.toml" | "site.toml");
            file.is_text() && !is_settings && is_in_book(file)
        });
        let mut found = Self {
            list: Vec::new(),
            by_name: HashMap::new(),
            folder: folder.clone(),
        };
        for mut entry in files.flat_map(|(id, file)| Entry::all_in(id, file)) {
            let page = pages.find(&entry).map(|page| &library[page]);
            let belongs = match page.and_then(|page| page.kind) {
                Some(kind) => library[kind].id == target.id,
                None => {
                    stands_in_kind(&entry.location)
                        && page.is_none_or(|page| page.children.is_empty())
                }
            };
            if belongs {
                if let Some(page) = page {
                    entry.title.clone_from(&page.title);
                }
                found.add(entry);
            }
        }
        found
    }

    fn add(&mut self, entry: Entry) {
        let name = slug::value_key(&entry.title);
        self.by_name.entry(name).or_default().push(self.list.len());
        self.list.push(entry);
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// The entries with exactly this title, or else those that differ from it only in case, accents or hyphens.
    pub fn named(&self, title: &str) -> Vec<&Entry> {
        let similar = self
            .by_name
            .get(&slug::value_key(title))
            .into_iter()
            .flatten()
            .map(|at| &self.list[*at]);
        let is_exact = |entry: &&Entry| super::table::cleaned(&entry.title) == title;
        let (exact, others): (Vec<_>, Vec<_>) = similar.partition(is_exact);
        if exact.is_empty() { others } else { exact }
    }
}

/// The folder of the first entry that is a Markdown file directly under its kind, or else one named
/// after the kind.
fn folder_for_new_entries(target: &Target) -> String {
    let is_direct =
        |page: &Page| page.parent == target.kind.map(|kind| kind.page) && page.children.is_empty();
    let is_markdown = |span: Span| !target.gm.sources[span.file].name.ends_with(".toml");
    match target
        .pages()
        .find(|page| is_direct(page) && page.span.is_some_and(is_markdown))
    {
        Some(page) => page.path[..page.path.rfind('/').map_or(0, |slash| slash + 1)].to_owned(),
        None => format!("{}{}/", target.book.folder, target.id),
    }
}
