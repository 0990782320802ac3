//! Gives each document its page, URL and kind.

use std::collections::HashMap;

use super::lists::list_page;
use super::tree::Branch;
use crate::diagnostic::{Code, Problems, Span};
use crate::model::{BookId, Catalog, KindId, Page, PageId, Values, slug};
use crate::parse::Data;

use crate::resolve::load::documents::Document;
use crate::source::{Sources, path};

/// Fills the catalog's pages, and gives back the document of each that has one.
pub fn place(
    catalog: &mut Catalog,
    documents: Vec<Document>,
    sources: &Sources,
    problems: &Problems,
) -> Vec<Option<Document>> {
    let mut by_book: Vec<Vec<Document>> = catalog.books.iter().map(|_| Vec::new()).collect();
    for document in documents {
        by_book[document.book.0].push(document);
    }
    let taken = HashMap::from([("api/".to_owned(), None)]);
    let mut placer = Placer {
        catalog,
        contents: Vec::new(),
        names: Vec::new(),
        taken,
        book: BookId(0),
        sources,
        problems,
    };
    for (book, documents) in (0..).map(BookId).zip(by_book) {
        placer.book = book;
        placer.place_book(documents);
    }
    let contents = placer.contents;

    if catalog.site.title.is_empty() {
        catalog.site.title.clone_from(&catalog.books[0].title);
    }
    contents
}

struct Placer<'a> {
    catalog: &'a mut Catalog,
    contents: Vec<Option<Document>>,
    /// For each page, the name that its URL was made from.
    names: Vec<String>,
    /// Each URL that is in use, with its page. A reserved URL has none.
    taken: HashMap<String, Option<PageId>>,
    book: BookId,
    sources: &'a Sources,
    problems: &'a Problems,
}

impl Placer<'_> {
    fn place_book(&mut self, documents: Vec<Document>) {
        let (id, is_root) = (self.book, self.book.0 == 0);
        let project = self
            .sources
            .project
            .root
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let mut root = Branch::empty(if is_root {
            &project
        } else {
            self.catalog[id].folder.trim_end_matches('/')
        });
        let (mut files, mut entries) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for document in documents {
            match &document.chapter {
                Some(chapter) => entries
                    .entry(chapter.path.clone())
                    .or_default()
                    .push(document),
                None => files.push(document),
            }
        }
        root.gather(files, 0, &self.catalog[id].locale);
        if !entries.is_empty() {
            root.add_entries(&mut entries);
        }
        for (_, kind) in self
            .catalog
            .kinds_of(id)
            .filter(|(_, kind)| kind.origin.is_none())
        {
            if !root
                .children
                .iter()
                .any(|child| child.slug == slug::url_name(&kind.id))
            {
                root.children.push(Branch::empty(&kind.id));
            }
        }
        // The page of differences comes last.
        if self.catalog[id].lineage.changes.is_some() {
            let names = ["changes".to_owned()]
                .into_iter()
                .chain((2..).map(|number| format!("changes-{number}")));
            let mut free =
                names.filter(|name| root.children.iter().all(|child| child.slug != *name));
            root.children
                .push(Branch::empty(&free.next().unwrap_or_default()));
        }
        let site_title = if is_root {
            self.catalog.site.title.clone()
        } else {
            String::new()
        };
        let title = [self.catalog[id].title.clone(), site_title]
            .into_iter()
            .find(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| root.title());
        let url = if is_root {
            String::new()
        } else {
            self.claim(&root, "")
        };
        let cover = self.add(root, None, url, None);
        self.catalog.pages[cover.0].title.clone_from(&title);
        let book = &mut self.catalog.books[id.0];
        (book.cover, book.title) = (cover, title);
        let changes_title = book.messages().text("changes-title");
        if let Some(changes) = &mut book.lineage.changes {
            changes.page = PageId(self.catalog.pages.len() - 1);
            self.catalog.pages[changes.page.0].title = changes_title;
        }
        if !is_root {
            book.id = self.catalog.pages[cover.0].slug().to_owned();
        }
        self.place_lists(cover);
    }

    /// Gives each kind that is read from prose the page that lists it.
    fn place_lists(&mut self, cover: PageId) {
        let kinds = self.catalog.kinds_of(self.book);
        let (read, filed): (Vec<_>, Vec<_>) = kinds.partition(|(_, kind)| kind.origin.is_some());
        let mut taken: Vec<_> = filed.iter().map(|(_, kind)| kind.page).collect();
        let mut read: Vec<_> = read.into_iter().map(|(id, _)| id).collect();
        // The larger kind has the first choice, however the kinds are declared.
        read.sort_by_key(|kind| {
            (
                std::cmp::Reverse(self.catalog[*kind].entries.len()),
                self.catalog[*kind].entries.first().copied(),
            )
        });
        for id in read {
            let page = list_page(self.catalog, id, &taken).unwrap_or_else(|| {
                let branch = Branch::empty(&self.catalog[id].id);
                let url = self.claim(&branch, &self.catalog[cover].url);
                let page = self.add(branch, Some(cover), url, None);
                self.catalog.pages[cover.0].children.push(page);
                page
            });
            taken.push(page);
            let has_title = self.contents[page.0].iter().any(|own| own.title.is_some());
            let (kind, page, id) = (
                &mut self.catalog.kinds[id.0],
                &mut self.catalog.pages[page.0],
                page,
            );
            kind.page = id;
            page.is_secret |= kind.is_secret;
            if kind.title.is_empty() {
                kind.title = if id == cover {
                    slug::label(&kind.id)
                } else {
                    page.title.clone()
                };
            } else if !has_title && page.slug() == slug::url_name(&kind.id) {
                page.title.clone_from(&kind.title);
            }
        }
    }

    /// Adds the page of a branch, and all under it. `within` is the kind whose folder holds the branch.
    fn add(
        &mut self,
        mut branch: Branch,
        parent: Option<PageId>,
        url: String,
        within: Option<KindId>,
    ) -> PageId {
        let id = PageId(self.catalog.pages.len());
        let is_top = parent.is_some_and(|parent| self.catalog[parent].parent.is_none());
        let holds = self.declared_kind(&branch).filter(|_| is_top);
        let is_entry = branch.has_statistics() || (branch.document.is_some() && !branch.is_index);
        let own_kind = branch.document.as_ref().and_then(|document| document.kind);
        let mut page = self.new_page(&branch, parent, url);
        if let Some(document) = &mut branch.document {
            describe(&mut page, document);
        }
        if let Some(kind) = holds {
            self.make_list_page(&mut page, id, kind, &branch);
        }
        if let Some(kind) = own_kind.or(within.filter(|_| is_entry)) {
            page.kind = Some(kind);
            self.catalog.kinds[kind.0].entries.push(id);
        }
        self.taken.insert(path::folded(&page.url), Some(id));
        self.catalog.pages.push(page);
        self.contents.push(branch.document);
        self.names.push(branch.name);

        // A kind takes in its subfolders.
        let within = holds.or(within);
        for child in branch.children {
            let url = self.claim(&child, &self.catalog[id].url);
            let child = self.add(child, Some(id), url, within);
            self.catalog.pages[id.0].children.push(child);
        }
        id
    }

    fn new_page(&self, branch: &Branch, parent: Option<PageId>, url: String) -> Page {
        // A secret cover does not make its book secret.
        let is_secret_folder = |page: &Page| page.is_secret && page.parent.is_some();
        Page {
            book: self.book,
            parent,
            children: Vec::new(),
            kind: None,
            key: None,
            chapter: parent
                .filter(|_| branch.is_in_chapter())
                .and_then(|parent| self.chapter_at(parent)),
            stated: Vec::new(),
            title: branch.title(),
            url,
            description: String::new(),
            aliases: Vec::new(),
            tags: Vec::new(),
            fields: Values::default(),
            anchors: Vec::new(),
            path: self.catalog[self.book].folder.clone(),
            span: None,
            provenance: Default::default(),
            is_secret: parent.is_some_and(|parent| is_secret_folder(&self.catalog[parent])),
        }
    }

    /// The page itself or, if it is only a list, the one above it.
    fn chapter_at(&self, page: PageId) -> Option<PageId> {
        self.contents[page.0]
            .as_ref()
            .map(|_| page)
            .or(self.catalog[page].parent)
    }

    /// Makes `page` the one that lists a kind's entries. A page with no title takes the kind's.
    fn make_list_page(&mut self, page: &mut Page, id: PageId, kind: KindId, branch: &Branch) {
        let has_title = branch.document.iter().any(|own| own.title.is_some());
        let kind = &mut self.catalog.kinds[kind.0];
        kind.page = id;
        page.is_secret |= kind.is_secret;
        if !has_title {
            page.title.clone_from(&kind.title);
        }
    }

    fn declared_kind(&self, folder: &Branch) -> Option<KindId> {
        let mut kinds = self.catalog.kinds_of(self.book);
        let (id, _) = kinds
            .find(|(_, kind)| kind.origin.is_none() && slug::url_name(&kind.id) == folder.slug)?;
        Some(id)
    }

    /// The URL for a branch in `folder`. If that is taken, the page gets a numbered one, so that it is not lost.
    fn claim(&self, branch: &Branch, folder: &str) -> String {
        let wanted = format!("{folder}{}/", branch.slug);
        let Some(holder) = self.taken.get(&path::folded(&wanted)) else {
            return wanted;
        };
        // Long names that start alike are no fault of the author's.
        let is_other_name = holder.is_some_and(|page| {
            slug::name_key(&self.names[page.0]) != slug::name_key(&branch.name)
        });
        let is_free = |url: &String| !self.taken.contains_key(&path::folded(url));
        let digested = slug::digested(&branch.name).map(|slug| format!("{folder}{slug}/"));
        if let Some(url) = digested.filter(|url| is_other_name && is_free(url)) {
            return url;
        }
        let mut numbered = (2..).map(|number| format!("{folder}{}-{number}/", branch.slug));
        let url = numbered.find(is_free).unwrap_or_default();
        // A chapter may well have two headings of one name.
        if branch.is_in_chapter()
            || branch
                .children
                .first()
                .is_some_and(|first| first.is_in_chapter() && branch.document.is_none())
        {
            return url;
        }
        let fault = match holder.map(|page| &self.catalog[page]) {
            None => Code::ReservedUrl.with_message(format!(
                "`{wanted}` is kept for the JSON API, so this goes to `{url}`"
            )),
            Some(other) => {
                let name = other
                    .span
                    .map_or(other.title.clone(), |span| self.sources.label(span.file));
                let own = self.sources.label(first_span(branch).file);
                Code::DuplicateUrl
                    .with_message(format!("`{own}` and `{name}` both have the URL `{wanted}`"))
            }
        };
        self.problems.report(first_span(branch), fault);
        url
    }
}

fn first_span(branch: &Branch) -> Span {
    let inside = || branch.children.first().map(first_span);
    branch
        .document
        .as_ref()
        .map(|document| document.span)
        .or_else(inside)
        .unwrap_or_default()
}

/// Copies the front matter that any page may have.
fn describe(page: &mut Page, document: &mut Document) {
    let items = |keys| {
        document
            .get(keys)
            .map(Data::items)
            .unwrap_or_default()
            .iter()
            .map(Data::flattened)
    };
    page.description = document
        .get(&["description"])
        .map(Data::flattened)
        .unwrap_or_default();
    page.aliases = items(&["aliases", "alias"])
        .filter(|alias| !is_address(alias) && !slug::slug(alias).is_empty())
        .collect();
    // As one string, tags are parted by commas, or else by spaces.
    page.tags = match document.get(&["tags", "tag"]).and_then(Data::text) {
        Some(line) => line
            .split(if line.contains(',') { ',' } else { ' ' })
            .map(str::to_owned)
            .collect(),
        None => items(&["tags", "tag"]).collect(),
    };
    page.tags = page
        .tags
        .iter()
        .map(|tag| tag.trim_start_matches([' ', '#']).trim_end().to_owned())
        .filter(|tag| !tag.is_empty())
        .collect();
    page.provenance = std::mem::take(&mut document.history.provenance);
    let is_new = |title: &String| *title != page.title && !page.aliases.contains(title);
    let original = page.provenance.original_title.clone().filter(is_new);
    page.aliases.extend(original);
    page.anchors = std::mem::take(&mut document.anchors);
    page.stated = std::mem::take(&mut document.stated);
    page.path.clone_from(&document.path);
    page.span = Some(document.span);
    page.is_secret |= document.is_secret;
}

/// Hugo's aliases are old URLs, and Obsidian's are other names.
pub fn is_address(alias: &str) -> bool {
    alias.starts_with(['/', '.']) || alias.ends_with('/') || alias.ends_with(".html")
}
