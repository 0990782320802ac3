//! A part of the book that starts a new page, and the XHTML files that it becomes.

use super::xml::{self, Xml, tag, text};
use super::{nesting, split, style};
use crate::model::Book;

pub struct Document {
    /// What the names of its files start with.
    pub name: String,
    pub title: String,
    /// Its `epub:type`.
    pub role: &'static str,
    pub body: Vec<Xml>,
}

impl Document {
    /// The name and the root of each file.
    pub fn files(self, book: &Book) -> Vec<(String, Xml)> {
        let file = |(number, body)| {
            let mut page = page(book, &self.title, self.role, body);
            nesting::mend(&mut page);
            match number {
                1 => (format!("{}.xhtml", self.name), page),
                _ => (format!("{}-{number}.xhtml", self.name), page),
            }
        };
        (1..).zip(split::runs(self.body)).map(file).collect()
    }
}

pub fn page(book: &Book, title: &str, role: &str, body: Vec<Xml>) -> Xml {
    let title = if xml::is_blank(title) {
        &book.id
    } else {
        title
    };
    let styles = tag("link", &[("rel", "stylesheet"), ("href", style::NAME)], []);
    let attributes = [
        ("xmlns", "http://www.w3.org/1999/xhtml"),
        ("xmlns:epub", "http://www.idpf.org/2007/ops"),
        ("lang", &book.language),
        ("xml:lang", &book.language),
        ("dir", book.locale.direction()),
    ];
    let head = tag("head", &[], [tag("title", &[], [text(title)]), styles]);
    let body = tag("body", &[("epub:type", role)], body);
    tag("html", &attributes, [head, body])
}
