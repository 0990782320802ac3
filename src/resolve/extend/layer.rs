//! Puts one extension on its base.

use std::collections::{BTreeMap, HashSet};

use super::coverage::Coverage;
use super::kinds::{self, Heir};
use super::matching::Matcher;
use super::pages::Editor;
use super::settings::Extension;
use super::targets::{Targets, is_under, kind_of, place_of};
use super::{chapters, differences, stated};
use crate::diagnostic::{FileId, Span};
use crate::model::slug::{label, url_name};
use crate::model::{BookId, Catalog, Change, Changes, Lineage};
use crate::parse::Data;
use crate::resolve::declare::declarations::Declarations;
use crate::resolve::declare::files::SettingsFiles;
use crate::resolve::load::documents::Document;
use crate::resolve::load::history::Withholding;
use crate::resolve::publish::{Absent, Item, Reason, Record, SecretField, Selection};
use crate::source::hosts::is_for_host;
use crate::source::{Area, STAMPS, Sources, is_outside, path};

/// What the merging of one edition reads.
pub struct Context<'a> {
    pub settings: &'a SettingsFiles,
    pub declarations: &'a [Declarations<'a>],
    pub sources: &'a Sources,
    pub record: &'a Record<'a>,
}

pub struct Layer<'a> {
    pub extension: &'a Extension,
    /// The extension's settings, with those that it inherits.
    pub settings: &'a Data,
    pub book: BookId,
    pub base: BookId,
    pub context: &'a Context<'a>,
}

impl Layer<'_> {
    /// Gives the pages of the whole book and, for a translation, how much it covers.
    pub fn apply(
        &self,
        catalog: &mut Catalog,
        inherited: &[Document],
        own: Vec<Document>,
        selection: &mut Selection,
    ) -> (Vec<Document>, Option<Coverage>) {
        let problems = self.context.record.problems;
        let heir = Heir {
            book: self.book,
            settings: self.settings,
            problems,
        };
        let is_own =
            |field: &&SecretField| field.book.trim_end_matches('/') == self.extension.folder;
        let secret_fields: Vec<_> = selection
            .secret_fields
            .iter()
            .filter(is_own)
            .cloned()
            .collect();
        let dropped = self.dropped_fields(&secret_fields);
        let mut pages = self.copy(catalog, inherited, &dropped, selection);
        let removed = self.matcher(catalog, &pages, selection).remove(&mut pages);
        heir.inherit(catalog, self.base, &dropped, &mut pages);

        let matcher = self.matcher(catalog, &pages, selection);
        let (mut overrides, mut added) = matcher.sort_out(&pages, own);
        let targets = matcher.targets;
        for (at, own) in &mut overrides {
            drop_fields(own, kind_of(catalog, &pages[*at]).as_deref(), &dropped);
        }
        let entries = overrides.values_mut().chain(&mut added);
        heir.read_entries(entries, catalog, &secret_fields);
        for page in &mut added {
            targets.warn_of_namesake(page, problems);
            let is_new = self.extension.translated_from.is_none();
            page.history.provenance.change = is_new.then_some(Change::Added);
        }
        let coverage = self.edit(catalog, &mut pages, inherited, overrides, &targets);
        let mut unread = Vec::new();
        for page in added {
            match page.kind {
                _ if page.history.withheld.is_some() => pages.push(page),
                Some(_) => chapters::file(page, &mut pages, &catalog[self.book].locale),
                None => unread.push(page),
            }
        }
        heir.read_chapters(catalog, &mut pages, &mut unread, &secret_fields);
        pages.append(&mut unread);
        heir.widen_choices(catalog, &pages);

        withhold_with_folders(&mut pages, self.context.record);
        self.inherit_absent(catalog, &pages, &removed, selection);
        self.inherit_files(catalog, selection);
        catalog.books[self.book.0].lineage = self.lineage(catalog, inherited, &removed);
        // Nothing else could quieten the faults of a base that is left untouched.
        if is_outside(&self.extension.base) {
            let checks = catalog[self.book].checks.0.clone();
            catalog.books[self.base.0].checks.0.extend(checks);
        }
        (pages, coverage)
    }

    fn base_settings(&self) -> Data {
        let settings = self.context.settings.books[&self.extension.base].clone();
        settings.unwrap_or(Data::empty(Span::default()))
    }

    /// A name in the base's folder, as the extension has it.
    fn moved(&self, catalog: &Catalog, name: &str) -> Option<String> {
        let inside = name.strip_prefix(&catalog[self.base].folder)?;
        Some(format!("{}{inside}", catalog[self.book].folder))
    }

    /// The fields that the extension removes, or that this edition withholds, each after its kind's folder.
    fn dropped_fields(&self, secret: &[SecretField]) -> Vec<(String, String)> {
        let removed = self
            .extension
            .removed_settings
            .iter()
            .filter_map(|path| match &path[..] {
                [_, kind, fields, name] if fields == "fields" => {
                    Some((url_name(kind), name.clone()))
                }
                _ => None,
            });
        let secret = secret
            .iter()
            .map(|field| (field.kind.clone(), field.keys[0].clone()));
        removed.chain(secret).collect()
    }

    /// The base's pages as the extension's own, under its secrets, since it may have more than its base.
    fn copy(
        &self,
        catalog: &Catalog,
        inherited: &[Document],
        dropped: &[(String, String)],
        selection: &Selection,
    ) -> Vec<Document> {
        let (secrets, record) = (
            &selection.secrets[&self.extension.folder],
            self.context.record,
        );
        let mut pages = inherited.to_vec();
        for page in &mut pages {
            page.book = self.book;
            page.path = self.moved(catalog, &page.path).unwrap_or_default();
            if let Some(chapter) = &mut page.chapter {
                chapter.path = self.moved(catalog, &chapter.path).unwrap_or_default();
            }
            page.history.is_overridden = false;
            let kind = kind_of(catalog, page);
            drop_fields(page, kind.as_deref(), dropped);
            page.is_secret |=
                secrets.holds(&page.names) || kind.is_some_and(|id| secrets.kinds.contains(&id));
            if page.is_secret && !record.keeps_secrets && page.history.withheld.is_none() {
                page.history.withheld = Some(Withholding::Secret);
                record.withhold(Item::Page, page.span, Reason::Secret);
            }
        }
        pages
    }

    fn matcher<'a>(
        &'a self,
        catalog: &'a Catalog,
        pages: &[Document],
        selection: &Selection,
    ) -> Matcher<'a> {
        let reads_prose =
            catalog[self.base].infers_kinds || selection.secrets[&self.extension.base].reads_prose;
        Matcher {
            targets: Targets::new(pages, catalog, reads_prose),
            catalog,
            book: self.book,
            extension: self.extension,
            declared: &self.context.declarations[self.book.0],
            problems: self.context.record.problems,
        }
    }

    /// Lays each override over its page.
    fn edit(
        &self,
        catalog: &Catalog,
        pages: &mut [Document],
        inherited: &[Document],
        mut overrides: BTreeMap<usize, Document>,
        targets: &Targets,
    ) -> Option<Coverage> {
        let Context {
            sources, record, ..
        } = self.context;
        let editor = Editor {
            files_with_secrets: record.files_with_secrets(),
            catalog,
            problems: record.problems,
        };
        let Some(language) = &self.extension.translated_from else {
            for (at, page) in pages.iter_mut().enumerate() {
                editor.change(page, overrides.remove(&at));
            }
            return None;
        };
        let mut coverage = Coverage {
            folder: catalog[self.book].folder.clone(),
            language: catalog[self.book].language.clone(),
            units: Vec::new(),
        };
        for (at, page) in pages.iter_mut().enumerate() {
            let own = overrides.remove(&at);
            coverage.add_page(&targets.names[at], page, own.as_ref(), editor.fields(page));
            editor.translate(page, own, language);
        }
        let mut labelled = self.base_settings();
        kinds::add_inferred(&mut labelled, catalog, self.base, inherited);
        coverage.add_settings(&labelled, self.settings);
        let stamps = sources.find(Area::Content, &format!("{}{STAMPS}", coverage.folder));
        coverage.compare(
            stamps.map_or("", |file| &sources[file].text),
            record.problems,
        );
        Some(coverage)
    }

    /// Notes the names of what the book lacks, so that a link to one leads nowhere else.
    fn inherit_absent(
        &self,
        catalog: &Catalog,
        pages: &[Document],
        removed: &[Document],
        selection: &mut Selection,
    ) {
        let folder = &self.extension.folder;
        let of_base = selection
            .absent
            .iter()
            .filter(|absent| absent.book == self.extension.base);
        let inherited = of_base.map(|absent| Absent {
            book: folder.clone(),
            file: absent
                .file
                .as_ref()
                .and_then(|file| self.moved(catalog, file)),
            ..absent.clone()
        });
        let withheld = pages.iter().filter(|page| page.history.withheld.is_some());
        let own = withheld
            .chain(removed)
            .map(|page| Absent::of_parsed(page, folder));
        let absent: Vec<_> = own.chain(inherited).collect();
        selection.absent.extend(absent);
    }

    /// Each picture or download of the base stands in the extension too, unless that has its own at the same place.
    fn inherit_files(&self, catalog: &Catalog, selection: &mut Selection) {
        let taken: HashSet<_> = selection.files.iter().map(|(_, url)| url).collect();
        let inherit = |(file, url): &(FileId, String)| {
            let is_inherited = catalog.book_of(url) == self.base && !is_for_host(url);
            let url = self
                .moved(catalog, url)
                .filter(|url| is_inherited && !taken.contains(url))?;
            Some((*file, url))
        };
        let files: Vec<_> = selection.files.iter().filter_map(inherit).collect();
        selection.files.extend(files);
    }

    fn lineage(&self, catalog: &Catalog, inherited: &[Document], removed: &[Document]) -> Lineage {
        let base = &catalog[self.base];
        let published = removed
            .iter()
            .filter(|page| page.history.withheld.is_none());
        let title = |page: &Document| {
            page.title
                .clone()
                .unwrap_or_else(|| label(path::split(&place_of(page)).1))
        };
        let removed: Vec<_> = published.map(title).collect();
        let mut lineage = Lineage {
            base: Some(self.base)
                .filter(|_| !is_outside(&base.folder))
                .or(base.lineage.base),
            removed: [&base.lineage.removed[..], &removed].concat(),
            removed_settings: [
                &base.lineage.removed_settings[..],
                &self.extension.removed_settings,
            ]
            .concat(),
            ..base.lineage.clone()
        };
        if self.extension.translated_from.is_some() {
            lineage.original.get_or_insert(base.folder.clone());
        } else {
            let removed_settings = &self.extension.removed_settings;
            lineage.original = None;
            lineage.changes = Some(Changes {
                base_title: self.base_title(catalog, inherited),
                page: Default::default(),
                removed,
                settings: differences::of_settings(
                    &self.base_settings(),
                    self.settings,
                    removed_settings,
                ),
            });
        }
        lineage
    }

    /// The title in its settings, or else on its cover, or else its folder's name.
    fn base_title(&self, catalog: &Catalog, inherited: &[Document]) -> String {
        let base = &catalog[self.base];
        let is_cover =
            |page: &&Document| page.history.withheld.is_none() && place_of(page).is_empty();
        let folder = self.context.sources.disk_path(&base.folder);
        let folder = folder
            .iter()
            .rfind(|name| *name != "content")
            .unwrap_or_default();
        Some(base.title.clone())
            .filter(|title| !title.is_empty())
            .or_else(|| inherited.iter().find(is_cover)?.title.clone())
            .unwrap_or_else(|| label(&folder.to_string_lossy()))
    }
}

/// Takes the `dropped` fields of a kind out of a page's keys and its text.
fn drop_fields(page: &mut Document, kind: Option<&str>, dropped: &[(String, String)]) {
    for (_, name) in dropped.iter().filter(|(own, _)| Some(own.as_str()) == kind) {
        if let Some(data) = &mut page.data {
            data.retain(|key| key != name);
        }
        stated::replace(page, name, None);
    }
}

/// A secret page takes its folder with it, whichever of the two books has the page and whichever the folder.
/// Also records the overrides that are withheld only because their targets are.
fn withhold_with_folders(pages: &mut [Document], record: &Record) {
    let is_secret = |page: &&Document| {
        page.history.withheld == Some(Withholding::Secret) && page.position.is_none()
    };
    let folders: Vec<_> = pages.iter().filter(is_secret).map(place_of).collect();
    let is_in_secret = |page: &Document| {
        let place = place_of(page);
        folders.iter().any(|folder| is_under(&place, folder))
    };
    for page in pages {
        let reason = match page.history.withheld {
            None if !folders.is_empty() && is_in_secret(page) => {
                page.history.withheld = Some(Withholding::Secret);
                Reason::Secret
            }
            Some(Withholding::Secret) if page.history.is_overridden => Reason::Secret,
            Some(Withholding::Draft) if page.history.is_overridden => Reason::WithheldByBase,
            _ => continue,
        };
        record.withhold(Item::Page, page.span, reason);
    }
}
