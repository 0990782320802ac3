//! Gives each document its page, URL and kind.

use std::collections::HashMap;

use super::infer;
use super::tree::Branch;
use crate::diagnostic::{Code, Problems, Span};
use crate::model::{BookId, Catalog, KindId, Page, PageId, Values, slug};
use crate::parse::Data;

use crate::resolve::load::documents::Document;
use crate::source::Sources;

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
        root.gather(documents, 0, &self.catalog[id].locale);
        for (_, kind) in self.catalog.kinds_of(id) {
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
        let declared = is_top.then(|| self.declared_kind(&branch)).flatten();
        let is_declared = |kind: KindId| self.catalog[kind].span.is_some();
        let is_plain =
            self.catalog[self.book].infers_kinds && !declared.or(within).is_some_and(is_declared);
        let holds = if is_plain {
            self.infer_kind(&branch, &url, parent.is_none())
        } else {
            declared
        };
        let is_entry = branch.has_statistics()
            || (branch.document.is_some() && !branch.is_index && !(is_plain && is_top));
        let mut page = self.new_page(&branch, parent, url);
        if let Some(document) = &mut branch.document {
            describe(&mut page, document);
        }
        if let Some(kind) = holds {
            self.make_list_page(&mut page, id, kind, &branch);
        }
        if let Some(kind) = within
            && is_entry
        {
            page.kind = Some(kind);
            self.catalog.kinds[kind.0].entries.push(id);
        }
        self.taken.insert(page.url.clone(), Some(id));
        self.catalog.pages.push(page);
        self.contents.push(branch.document);
        self.names.push(branch.name);

        // A declared kind takes in its subfolders, while each folder of a plain book has its own kind.
        let within = if is_plain { holds } else { holds.or(within) };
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

    /// Makes `page` the one that lists a kind's entries. An inferred kind takes the page's title, and a page with
    /// no title takes that of a declared kind.
    fn make_list_page(&mut self, page: &mut Page, id: PageId, kind: KindId, branch: &Branch) {
        let is_plain = self.catalog[kind].span.is_none();
        let has_title = branch.document.iter().any(|own| own.title.is_some());
        let kind = &mut self.catalog.kinds[kind.0];
        kind.page = id;
        page.is_secret |= kind.is_secret;
        if is_plain && page.parent.is_some() {
            kind.title.clone_from(&page.title);
        } else if !is_plain && !has_title {
            page.title.clone_from(&kind.title);
        }
    }

    fn declared_kind(&self, folder: &Branch) -> Option<KindId> {
        let mut kinds = self.catalog.kinds_of(self.book);
        let (id, _) = kinds
            .find(|(_, kind)| kind.span.is_some() && slug::url_name(&kind.id) == folder.slug)?;
        Some(id)
    }

    /// Adds a kind for a plain folder in which some page has statistics.
    fn infer_kind(&mut self, folder: &Branch, url: &str, is_root: bool) -> Option<KindId> {
        let documents: Vec<_> = folder
            .children
            .iter()
            .filter_map(|child| child.document.as_ref())
            .collect();
        if !folder.children.iter().any(Branch::has_statistics) {
            return None;
        }
        let id = if is_root { "pages" } else { &folder.slug };
        let is_taken = self
            .catalog
            .kinds_of(self.book)
            .any(|(_, kind)| kind.id == id);
        let id = if is_taken {
            url.trim_end_matches('/').replace('/', "_") + "_"
        } else {
            id.to_owned()
        };
        self.catalog.kinds.push(infer::kind(
            self.book,
            id.trim_end_matches('_').to_owned(),
            &documents,
        ));
        Some(KindId(self.catalog.kinds.len() - 1))
    }

    /// The URL for a branch in `folder`. If that is taken, the page gets a numbered one, so that it is not lost.
    fn claim(&self, branch: &Branch, folder: &str) -> String {
        let wanted = format!("{folder}{}/", branch.slug);
        let Some(holder) = self.taken.get(&wanted) else {
            return wanted;
        };
        // Long names that start alike are no fault of the author's.
        let is_other_name = holder.is_some_and(|page| {
            slug::name_key(&self.names[page.0]) != slug::name_key(&branch.name)
        });
        let digested = slug::digested(&branch.name).map(|slug| format!("{folder}{slug}/"));
        if let Some(url) = digested.filter(|url| is_other_name && !self.taken.contains_key(url)) {
            return url;
        }
        let mut numbered = (2..).map(|number| format!("{folder}{}-{number}/", branch.slug));
        let url = numbered
            .find(|url| !self.taken.contains_key(url))
            .unwrap_or_default();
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
    page.path.clone_from(&document.path);
    page.span = Some(document.span);
    page.is_secret |= document.is_secret;
}

/// Hugo's aliases are old URLs, and Obsidian's are other names.
pub fn is_address(alias: &str) -> bool {
    alias.starts_with(['/', '.']) || alias.ends_with('/') || alias.ends_with(".html")
}
