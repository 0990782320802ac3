//! What is shared while the pages of one site are rendered.

use tera::{Context, Value};

use super::context::{self, Page};
use super::languages::Languages;
use super::sidebar;
use super::templates::Templates;
use crate::model::{BookId, Library, PageId};
use crate::render::file_links;
use crate::render::link_pictures::LinkPictures;
use crate::render::offline::{Owner, Publisher};
use crate::render::pictures::Gallery;
use crate::source::Sources;

pub struct Html<'a> {
    pub library: &'a Library,
    pub sources: &'a Sources,
    pub gallery: &'a Gallery,
    pub link_pictures: &'a LinkPictures,
    pub templates: Templates<'a>,
    /// Each book as templates see it.
    pub books: Vec<Value>,
    /// The assets of each book.
    pub assets: Vec<Value>,
    pub languages: Languages<'a>,
    pub publisher: &'a Publisher<'a>,
}

impl Html<'_> {
    /// What every template gets.
    pub fn component_context(&self, book: BookId, root: &str) -> Context {
        let mut context = Context::new();
        context.insert("root", root);
        context.insert_value("book", self.books[book.0].clone());
        context.insert_value("assets", self.assets[book.0].clone());
        context
    }

    /// What every layout gets, with the sidebar opened at `here`.
    pub fn layout_context(&self, here: PageId, root: &str) -> Context {
        let mut context = self.component_context(self.library[here].book, root);
        context.insert("sidebar", &sidebar::branch(self.library, here, root));
        context
    }

    /// What the layout of a generated page gets. Such a page stands directly under its book's cover.
    pub fn generated_context(&self, url: &str, title: &str, book: BookId, root: &str) -> Context {
        let languages = self.languages.of_generated(url, book);
        let book = &self.library[book];
        let page = Page {
            title,
            url,
            description: format!("{title}: {}", book.title),
            parents: vec![context::link(self.library, book.cover)],
            languages,
            ..Page::default()
        };
        let mut context = self.layout_context(book.cover, root);
        context.insert("page", &page);
        context
    }

    pub fn put(&self, path: &str, template: &str, context: &Context, owner: Owner) {
        let html = self.templates.render(template, context);
        let html = file_links::in_html(html, &self.library.site);
        self.publisher.put(path, html.as_bytes(), owner);
    }
}
