//! The pages of the site.

mod components;
mod context;
mod elements;
mod figures;
mod index;
mod languages;
mod lists;
mod markup;
mod messages;
mod pages;
mod rollers;
mod sidebar;
mod site;
mod sitemap;
mod tables;
mod templates;
mod tools;
mod writer;

pub use elements::Elements;
pub use markup::Markup;
use rayon::prelude::*;
use site::Html;
pub use tables::open_cell;
use templates::Templates;
use tera::{Context, Value};

use super::assets::Assets;
use super::download::Download;
use super::job::Job;
use super::link_pictures::LinkPictures;
use super::offline::Publisher;
use super::pictures::Gallery;
use crate::model::{BookId, PageId};

/// Pages are shared out in short runs, so that no thread is left alone with a long one at the end.
const PAGES_PER_RUN: usize = 64;

pub fn publish(
    job: Job,
    assets: &[Assets],
    gallery: &Gallery,
    downloads: &[Download],
    publisher: &Publisher,
) {
    let library = job.library;
    let link_pictures = &LinkPictures::publish(job, publisher);
    let book = |id: BookId| context::book(library, id, &assets[id.0], downloads, link_pictures);
    let books: Vec<_> = (0..library.books.len()).map(BookId).map(book).collect();
    let mut globals = Context::new();
    globals.insert("site", &context::site(library, &books));
    let html = Html {
        library,
        gallery,
        link_pictures,
        sources: job.sources,
        templates: Templates::load(job, globals),
        books: books.iter().map(Value::from_serializable).collect(),
        assets: assets.iter().map(Value::from_serializable).collect(),
        languages: languages::Languages::new(library),
        publisher,
    };
    let generated = || {
        tools::publish(&html);
        library
            .shelved()
            .for_each(|(book, _)| index::publish(&html, book));
        sitemap::publish(&html);
    };
    let pages = (0..library.pages.len())
        .into_par_iter()
        .with_max_len(PAGES_PER_RUN);
    rayon::join(generated, || {
        pages.for_each(|page| pages::publish(&html, PageId(page)))
    });
}
