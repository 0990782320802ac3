//! A book as an EPUB 3 file, in the order of its booklet.
//!
//! Prose is written as HTML by the site's own writer of elements. It is then read into a tree, which is split
//! into files, mended, linked and packed.

mod components;
mod contents;
mod cover;
mod document;
mod figures;
mod links;
mod matter;
mod nesting;
mod package;
mod pictures;
mod split;
mod style;
mod tables;
mod trusted;
mod writer;
mod xml;

use contents::Line;
use links::Places;
use package::{Item, Metadata};
pub use writer::Options;
use writer::Writer;

use super::job::Job;
use crate::model::BookId;
use crate::view::sections::sections;

pub fn epub(job: Job, id: BookId, options: Options) -> Vec<u8> {
    let (library, book) = (job.library, &job.library[id]);
    let sections = sections(library, id, options.with_commentary, options.only_changes);
    let mut writer = Writer::new(job, id, &sections, options);
    let metadata = Metadata::new(library, id, options.only_changes);
    let title_page = matter::title_page(&mut writer, &metadata);
    let chapters = writer.chapters(&sections);
    let index = matter::index(library, id).filter(|_| !options.only_changes);

    let mut lines = contents::shortened(writer.lines);
    let mut landmarks = vec![(
        "cover",
        Line::part(&book.messages().text("print-cover"), "cover"),
    )];
    landmarks.extend(lines.first().map(|line| ("bodymatter", line.clone())));
    if let Some(index) = &index {
        lines.push(Line::part(&index.title, "index"));
        landmarks.push(("index", Line::part(&index.title, "index")));
    }
    let contents = matter::contents(book, &lines);
    landmarks.extend((contents.iter()).map(|page| ("toc", Line::part(&page.title, "contents"))));
    lines.insert(0, Line::part(&metadata.title, "title-page"));

    let mut gallery = writer.gallery;
    let cover = cover::cover(&gallery.painter, &metadata);
    let front = [matter::cover_page(&metadata, &cover), title_page];
    let documents = front.into_iter().chain(contents).chain(chapters);
    let mut pages: Vec<_> = documents
        .chain(index)
        .flat_map(|own| own.files(book))
        .collect();
    let mut places = Places::default();
    for (name, page) in &mut pages {
        places.add(name, page);
    }
    let title = book.messages().text("contents");
    let menu = contents::menu(&title, &lines, &landmarks);
    let mut menu = document::page(book, &title, "", menu);
    places.connect(&mut menu);

    let styles = style::files(job, &gallery.painter, &book.theme);
    let pictures = gallery.prepare();
    let mut items = vec![
        Item::new("nav.xhtml", menu.file()).with_property("nav"),
        Item::new("toc.ncx", contents::ncx(&metadata, &lines, &places).file()),
        cover.with_property("cover-image"),
    ];
    for (name, mut page) in pages {
        places.connect(&mut page);
        gallery.connect(&mut page);
        items.push(Item::new(&name, page.file()));
    }
    items.extend(styles.into_iter().chain(pictures));
    package::pack(&metadata, gallery.seen, &items)
}
