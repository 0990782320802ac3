//! The package document, which says what the book is and lists its files, and the archive that holds them.

use std::io::{Cursor, Write};

use jiff::Timestamp;
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::xml::{Xml, is_blank, tag, text};
use crate::model::{Book, BookId, Library};
use crate::source::{self, path};

const FOLDER: &str = "EPUB";
/// An EPUB must have a date. Without `SOURCE_DATE_EPOCH` it is this one, so that the bytes do not change.
const UNDATED: &str = "2000-01-01T00:00:00Z";

/// A file of the book. The XHTML files are read in the order in which they are listed.
pub struct Item {
    pub name: String,
    bytes: Vec<u8>,
    property: &'static str,
}

impl Item {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: name.to_owned(),
            bytes,
            property: "",
        }
    }

    pub fn with_property(self, property: &'static str) -> Self {
        Self { property, ..self }
    }

    fn id(&self) -> String {
        self.name.replace(['.', '/'], "-")
    }
}

/// `None` for a file that an e-reader need not understand.
pub fn media_type(name: &str) -> Option<&'static str> {
    Some(match &*path::extension(name) {
        "xhtml" => "application/xhtml+xml",
        "ncx" => "application/x-dtbncx+xml",
        "css" => "text/css",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "ttf" => "font/ttf",
        "otf" => "font/otf",
        "woff" => "font/woff",
        "woff2" => "font/woff2",
        _ => return None,
    })
}

pub struct Metadata<'a> {
    pub book: &'a Book,
    /// With the name of the edition, so that a library tells it from the others.
    pub title: String,
    pub subtitle: String,
    pub identifier: String,
}

/// What the book's pictures mean for a reader who cannot see them.
#[derive(Clone, Copy, Default)]
pub struct Pictures {
    pub are_present: bool,
    pub lack_descriptions: bool,
    pub may_move: bool,
}

impl<'a> Metadata<'a> {
    pub fn new(library: &'a Library, id: BookId, only_changes: bool) -> Self {
        let (book, shows_secrets) = (&library[id], library.site.shows_secrets);
        let editions = [
            only_changes.then(|| format!("({})", book.messages().text("changes-title"))),
            shows_secrets.then(|| book.messages().text("print-gm-edition")),
        ];
        let edition = editions.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let with_edition = |words: &str| format!("{words} {edition}").trim().to_owned();
        let title = Some(&book.title).filter(|title| !is_blank(title));
        let (id, language) = (&book.id, &book.language);
        let identity = format!(
            "{id} {language} {shows_secrets} {only_changes} {}",
            book.title
        );
        Self {
            book,
            title: with_edition(title.unwrap_or(id)),
            subtitle: with_edition(&book.subtitle),
            identifier: uuid(&identity),
        }
    }
}

/// A UUID of version 8 that depends only on `name`, so that a revised book keeps it.
fn uuid(name: &str) -> String {
    let hex = format!("{:x}", Sha256::digest(name));
    let [a, b, c, d, e] = [0..8, 8..12, 13..16, 17..20, 20..32].map(|part| &hex[part]);
    format!("urn:uuid:{a}-{b}-8{c}-8{d}-{e}")
}

pub fn pack(metadata: &Metadata, pictures: Pictures, items: &[Item]) -> Vec<u8> {
    let package = format!("{FOLDER}/package.opf");
    let plain = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut put = |name: &str, bytes: &[u8]| {
        // A reader recognises an EPUB by its first bytes, and pictures are compressed already.
        let is_stored = media_type(name).is_some_and(|own| own.starts_with("image/"));
        let method = if is_stored || name == "mimetype" {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        zip.start_file(name, plain.compression_method(method))
            .expect("each name is new");
        zip.write_all(bytes).expect("memory takes any bytes");
    };
    put("mimetype", b"application/epub+zip");
    put("META-INF/container.xml", &container(&package).file());
    put(&package, &document(metadata, pictures, items).file());
    for item in items {
        put(&format!("{FOLDER}/{}", item.name), &item.bytes);
    }
    zip.finish().expect("memory takes any bytes").into_inner()
}

fn container(package: &str) -> Xml {
    let file = [
        ("full-path", package),
        ("media-type", "application/oebps-package+xml"),
    ];
    let namespace = "urn:oasis:names:tc:opendocument:xmlns:container";
    let files = tag("rootfiles", &[], [tag("rootfile", &file, [])]);
    tag(
        "container",
        &[("version", "1.0"), ("xmlns", namespace)],
        [files],
    )
}

fn document(metadata: &Metadata, pictures: Pictures, items: &[Item]) -> Xml {
    let listed = |item: &Item| {
        let attributes = [
            ("id", &*item.id()),
            ("href", &item.name),
            ("media-type", media_type(&item.name).unwrap_or_default()),
            ("properties", item.property),
        ];
        tag("item", &attributes, [])
    };
    let is_read = |item: &&Item| item.name.ends_with(".xhtml") && item.property.is_empty();
    let pages = items.iter().filter(is_read);
    let pages = pages.map(|item| tag("itemref", &[("idref", &item.id())], []));
    let direction = metadata.book.locale.direction();
    let mut facts = facts(metadata);
    facts.extend(accessibility(pictures));
    // EPUB 2 readers find the cover by this.
    let covers = items.iter().filter(|item| item.property == "cover-image");
    facts.extend(covers.map(|item| tag("meta", &[("name", "cover"), ("content", &item.id())], [])));
    let attributes = [
        ("xmlns", "http://www.idpf.org/2007/opf"),
        ("version", "3.0"),
        ("unique-identifier", "identifier"),
        ("xml:lang", &metadata.book.language),
        ("dir", direction),
    ];
    let spine = [
        ("toc", "toc-ncx"),
        ("page-progression-direction", direction),
    ];
    let parts = [
        tag(
            "metadata",
            &[("xmlns:dc", "http://purl.org/dc/elements/1.1/")],
            facts,
        ),
        tag(
            "manifest",
            &[],
            items.iter().map(listed).collect::<Vec<_>>(),
        ),
        tag("spine", &spine, pages.collect::<Vec<_>>()),
    ];
    tag("package", &attributes, parts)
}

fn facts(metadata: &Metadata) -> Vec<Xml> {
    let book = metadata.book;
    let identifier = [text(&metadata.identifier)];
    let mut facts = vec![tag("dc:identifier", &[("id", "identifier")], identifier)];
    let given = [
        ("dc:title", &metadata.title),
        ("dc:language", &book.language),
        ("dc:creator", &book.credit),
        ("dc:description", &book.description),
        ("dc:rights", &book.licence),
    ];
    let given = given.into_iter().filter(|(_, value)| !is_blank(value));
    facts.extend(given.map(|(name, value)| tag(name, &[], [text(value)])));
    let date = source::date().filter(|date| *date >= Timestamp::UNIX_EPOCH);
    let date = date.map_or(UNDATED.to_owned(), |date| date.to_string());
    facts.push(property("dcterms:modified", &date));
    facts
}

fn accessibility(pictures: Pictures) -> Vec<Xml> {
    let is_described = pictures.are_present && !pictures.lack_descriptions;
    let claims = [
        ("accessMode", "textual", true),
        ("accessMode", "visual", pictures.are_present),
        (
            "accessModeSufficient",
            "textual,visual",
            pictures.are_present,
        ),
        (
            "accessModeSufficient",
            "textual",
            !pictures.lack_descriptions,
        ),
        ("accessibilityFeature", "alternativeText", is_described),
        ("accessibilityFeature", "displayTransformability", true),
        ("accessibilityFeature", "readingOrder", true),
        ("accessibilityFeature", "structuralNavigation", true),
        ("accessibilityFeature", "tableOfContents", true),
        ("accessibilityHazard", "none", !pictures.may_move),
        ("accessibilityHazard", "unknown", pictures.may_move),
    ];
    let claims = claims.into_iter().filter(|(.., is_true)| *is_true);
    claims
        .map(|(name, value, _)| property(&format!("schema:{name}"), value))
        .collect()
}

fn property(name: &str, value: &str) -> Xml {
    tag("meta", &[("property", name)], [text(value)])
}
