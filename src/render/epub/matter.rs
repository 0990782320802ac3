//! The pages around the chapters: the cover, the title page, the contents and the index.

use super::contents::{self, Line};
use super::document::Document;
use super::links;
use super::package::{Item, Metadata};
use super::writer::Writer;
use super::xml::{Xml, is_blank, tag, text};
use crate::model::{Book, BookId, Library};
use crate::view::EntryView;
use crate::view::index::{Term, terms};

/// `name` names its file, and is the id and the class of its one section.
fn document(name: &str, title: &str, role: &'static str, body: Vec<Xml>) -> Document {
    Document {
        name: name.to_owned(),
        title: title.to_owned(),
        role,
        body: vec![tag("section", &[("id", name), ("class", name)], body)],
    }
}

fn paragraph(class: &str, words: &str) -> Option<Xml> {
    (!is_blank(words)).then(|| tag("p", &[("class", class)], [text(words)]))
}

pub fn cover_page(metadata: &Metadata, picture: &Item) -> Document {
    let attributes = [
        ("src", &*picture.name),
        ("alt", &metadata.title),
        ("role", "doc-cover"),
    ];
    let body = vec![tag("img", &attributes, [])];
    document("cover", &metadata.title, "cover", body)
}

pub fn title_page(writer: &mut Writer, metadata: &Metadata) -> Document {
    let (library, book) = (writer.job.library, metadata.book);
    let cover = EntryView::new(library, book.cover);
    if !writer.options.only_changes || cover.page.provenance.change.is_some() {
        writer.text(cover);
    }
    // The headings of this page stand under no chapter.
    writer.lines.clear();
    let id = links::id(library, cover.id, "");
    let mut body = vec![tag("h1", &[("id", &id)], [text(&book.title)])];
    body.extend(paragraph("subtitle", &metadata.subtitle));
    body.push(tag("hr", &[], []));
    let language = cover.page.provenance.untranslated.as_deref();
    let language = ["lang", "xml:lang"].map(|name| (name, language.unwrap_or_default()));
    body.push(tag("div", &language, writer.take()));
    body.extend(paragraph("credit", &book.credit));
    body.extend(paragraph("licence", &book.licence));
    document("title-page", &metadata.title, "frontmatter", body)
}

/// `None` if there is nothing to list.
pub fn contents(book: &Book, lines: &[Line]) -> Option<Document> {
    let lines: Vec<_> = lines.iter().filter(|line| line.is_main).cloned().collect();
    let title = book.messages().text("contents");
    let body = vec![tag("h1", &[], [text(&title)]), contents::list(&lines)];
    (!lines.is_empty()).then(|| document("contents", &title, "frontmatter", body))
}

/// `None` if there is nothing to list.
pub fn index(library: &Library, book: BookId) -> Option<Document> {
    let mut terms = terms(library, book);
    terms.retain(|term| !is_blank(term.name));
    let letters: Vec<_> = terms.chunk_by(|a, b| a.letter == b.letter).collect();
    let id = |terms: &[Term]| format!("index-{:x}", u32::from(terms[0].letter));
    let link = |terms: &&[Term]| {
        let href = format!("#{}", id(terms));
        [
            tag("a", &[("href", &href)], [text(terms[0].letter)]),
            text(" "),
        ]
    };
    let title = library[book].messages().text("index");
    let links: Vec<_> = letters.iter().flat_map(link).collect();
    let mut body = vec![
        tag("h1", &[], [text(&title)]),
        tag("p", &[("class", "letters")], links),
    ];
    for terms in &letters {
        let lines: Vec<_> = terms.iter().map(|term| index_line(library, term)).collect();
        body.push(tag("h2", &[("id", &id(terms))], [text(terms[0].letter)]));
        body.push(tag("ul", &[], lines));
    }
    (!letters.is_empty()).then(|| document("index", &title, "backmatter", body))
}

fn index_line(library: &Library, term: &Term) -> Xml {
    let href = format!("#{}", links::id(library, term.page, term.anchor));
    let mut line = vec![tag("a", &[("href", &href)], [text(term.name)])];
    if !term.note.is_empty() {
        line.extend([text(" "), tag("small", &[], [text(term.note)])]);
    }
    tag("li", &[], line)
}
