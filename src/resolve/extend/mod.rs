//! Step 4: gives a book that `extends` another the settings, pages and files of its base, under its own.
//!
//! Later steps see each extension as a whole book. A translation is an extension that may change only words.

mod coverage;
mod differences;
mod overlay;
mod pages;
mod settings;
mod targets;
mod translate;

pub use coverage::{Coverage, Unit};
use settings::Extension;
pub use settings::inherit;
use targets::{is_under, place_of, top_of};

use super::declare::declarations::Declarations;
use super::declare::files::SettingsFiles;
use super::load::documents::Document;
use super::load::history::Withholding;
use super::publish::{Absent, Item, Reason, Record, Selection};
use crate::diagnostic::FileId;
use crate::model::slug::{label, url_name};
use crate::model::{BookId, Catalog, Changes, Lineage};
use crate::parse::Data;
use crate::source::hosts::is_for_host;
use crate::source::{Area, STAMPS, Sources, is_outside, path};

/// What the merging of one edition reads.
pub struct Context<'a> {
    pub settings: &'a SettingsFiles,
    pub declarations: &'a [Declarations<'a>],
    pub sources: &'a Sources,
    pub record: &'a Record<'a>,
}

/// Merges each extension with its base, and then drops the bases that are no books of the site.
///
/// `documents` holds the withheld pages of these books too, so that an override of one is withheld with it.
/// None of those is given back.
pub fn merge(
    extensions: &[Extension],
    catalog: &mut Catalog,
    documents: Vec<Document>,
    selection: &mut Selection,
    context: &Context,
) -> (Vec<Document>, Vec<Coverage>) {
    if extensions.is_empty() && catalog.books.iter().all(|book| !is_outside(&book.folder)) {
        return (documents, Vec::new());
    }
    let mut by_book: Vec<Vec<Document>> = vec![Vec::new(); catalog.books.len()];
    for document in documents {
        by_book[document.book.0].push(document);
    }
    let mut coverages = Vec::new();
    for extension in extensions {
        let find = |folder: &str| {
            let mut books = catalog.books.iter();
            books
                .position(|book| book.folder.trim_end_matches('/') == folder)
                .map(BookId)
        };
        // A secret book is not in the players' edition.
        let is_present = matches!(context.settings.books.get(&extension.folder), Some(Some(_)));
        if let (Some(book), Some(base), true) =
            (find(&extension.folder), find(&extension.base), is_present)
        {
            let layer = Layer {
                extension,
                book,
                base,
                context,
            };
            coverages.extend(layer.apply(catalog, &mut by_book, selection));
        }
    }
    let shelved = catalog
        .books
        .partition_point(|book| !is_outside(&book.folder));
    by_book.truncate(shelved);
    catalog.outside_books = catalog.books.split_off(shelved);
    catalog.kinds.retain(|kind| kind.book.0 < shelved);
    selection.files.retain(|(_, url)| !is_outside(url));
    selection.files.sort_by(|a, b| a.1.cmp(&b.1));
    coverages.retain(|coverage| !is_outside(&coverage.folder));
    let documents = by_book.into_iter().flatten();
    let published = documents.filter(|document| document.history.withheld.is_none());
    (published.collect(), coverages)
}

/// One extension on its base.
struct Layer<'a> {
    extension: &'a Extension,
    book: BookId,
    base: BookId,
    context: &'a Context<'a>,
}

impl Layer<'_> {
    fn apply(
        &self,
        catalog: &mut Catalog,
        by_book: &mut [Vec<Document>],
        selection: &mut Selection,
    ) -> Option<Coverage> {
        let Context {
            settings,
            sources,
            record,
            ..
        } = self.context;
        let (book, base) = (&catalog[self.book], &catalog[self.base]);
        let moved = |name: &str| {
            Some(format!(
                "{}{}",
                book.folder,
                name.strip_prefix(&base.folder)?
            ))
        };
        let mut pages = by_book[self.base.0].clone();
        for page in &mut pages {
            (page.book, page.path) = (self.book, moved(&page.path).unwrap_or_default());
            page.history.is_overridden = false;
            self.remove_fields(page);
            selection.secrets[&self.extension.folder].apply(page, record);
        }
        let merger = pages::Merger {
            catalog,
            book: self.book,
            extension: self.extension,
            declared: &self.context.declarations[self.book.0],
            problems: record.problems,
        };
        let mut removed = merger.remove(&mut pages);
        let mut coverage = Coverage {
            folder: book.folder.clone(),
            language: book.language.clone(),
            units: Vec::new(),
        };
        merger.merge(
            &mut pages,
            std::mem::take(&mut by_book[self.book.0]),
            &mut coverage,
        );
        withhold_with_folders(&mut pages, record);

        let is_of_base = |absent: &&Absent| absent.book == self.extension.base;
        let inherited = selection
            .absent
            .iter()
            .filter(is_of_base)
            .map(|absent| Absent {
                book: self.extension.folder.clone(),
                file: absent.file.as_deref().and_then(moved),
                ..absent.clone()
            });
        let withheld = pages.iter().filter(|page| page.history.withheld.is_some());
        let absent: Vec<_> = (withheld.chain(&removed))
            .map(|page| Absent::of_parsed(page, &self.extension.folder))
            .chain(inherited)
            .collect();
        selection.absent.extend(absent);
        let of_base = |(_, url): &&(FileId, String)| catalog.book_of(url) == self.base;
        let files = selection.files.iter().filter(of_base);
        let mut files: Vec<_> = files
            .filter_map(|(file, url)| Some((*file, moved(url)?)))
            .collect();
        let own: std::collections::HashSet<_> =
            selection.files.iter().map(|(_, url)| url).collect();
        files.retain(|(file, url)| !own.contains(url) && !is_for_host(&sources[*file].name));
        selection.files.extend(files);

        removed.retain(|page| page.history.withheld.is_none());
        let [base_settings, own_settings] =
            [&self.extension.base, &self.extension.folder].map(|folder| {
                settings.books[folder]
                    .clone()
                    .unwrap_or(Data::empty(Default::default()))
            });
        let lineage = self.lineage(
            catalog,
            &by_book[self.base.0],
            &removed,
            [&base_settings, &own_settings],
        );
        catalog.books[self.book.0].lineage = lineage;
        // Nothing else could quieten the faults of a base that is left untouched.
        if is_outside(&self.extension.base) {
            let checks = catalog[self.book].checks.0.clone();
            catalog.books[self.base.0].checks.0.extend(checks);
        }
        by_book[self.book.0] = pages;

        self.extension.translated_from.as_ref()?;
        coverage.add_settings(&base_settings, &own_settings);
        let stamps = sources.find(Area::Content, &format!("{}{STAMPS}", coverage.folder));
        coverage.compare(
            stamps.map_or("", |file| &sources[file].text),
            record.problems,
        );
        Some(coverage)
    }

    /// A field that `remove` names goes from every entry that has it.
    fn remove_fields(&self, page: &mut Document) {
        for path in &self.extension.removed_settings {
            if let [_, kind, fields, name] = &path[..]
                && fields == "fields"
                && top_of(&place_of(page)) == url_name(kind)
                && let Some(data) = &mut page.data
            {
                data.retain(|key| key != name);
            }
        }
    }

    fn lineage(
        &self,
        catalog: &Catalog,
        inherited: &[Document],
        removed: &[Document],
        [old, new]: [&Data; 2],
    ) -> Lineage {
        let base = &catalog[self.base];
        let title = |page: &Document| {
            page.title
                .clone()
                .unwrap_or_else(|| label(path::split(&place_of(page)).1))
        };
        let removed: Vec<_> = removed.iter().map(title).collect();
        let mut lineage = Lineage {
            base: Some(self.base)
                .filter(|_| !is_outside(&base.folder))
                .or(base.lineage.base),
            removed: [&base.lineage.removed[..], &removed].concat(),
            ..base.lineage.clone()
        };
        if self.extension.translated_from.is_some() {
            lineage.original.get_or_insert(base.folder.clone());
            return lineage;
        }
        let cover = inherited
            .iter()
            .find(|page| page.history.withheld.is_none() && place_of(page).is_empty());
        let folder = self.context.sources.disk_path(&base.folder);
        let folder = folder
            .iter()
            .rfind(|name| *name != "content")
            .unwrap_or_default();
        let base_title = Some(base.title.clone()).filter(|title| !title.is_empty());
        lineage.original = None;
        lineage.changes = Some(Changes {
            base_title: (base_title.or_else(|| cover?.title.clone()))
                .unwrap_or_else(|| label(&folder.to_string_lossy())),
            page: Default::default(),
            removed,
            settings: differences::of_settings(old, new, &self.extension.removed_settings),
        });
        lineage
    }
}

/// A secret page takes its folder with it, whichever of the two books has the page and whichever the folder.
/// Also records the overrides that are withheld only because their targets are.
fn withhold_with_folders(pages: &mut [Document], record: &Record) {
    let is_secret = |page: &&Document| {
        page.history.withheld == Some(Withholding::Secret) && page.position.is_none()
    };
    let folders: Vec<_> = pages.iter().filter(is_secret).map(place_of).collect();
    for page in pages {
        match page.history.withheld {
            Some(Withholding::Secret) if page.history.is_overridden => {
                record.withhold(Item::Page, page.span, Reason::Secret)
            }
            Some(_) if page.history.is_overridden => {
                record.withhold(Item::Page, page.span, Reason::WithheldByBase)
            }
            None if !folders.is_empty() => {
                let place = place_of(page);
                if folders.iter().any(|folder| is_under(&place, folder)) {
                    page.history.withheld = Some(Withholding::Secret);
                    record.withhold(Item::Page, page.span, Reason::Secret);
                }
            }
            _ => {}
        }
    }
}
