//! What layouts see. `docs/theming.md` lists the same names, which are a public contract.

use serde::Serialize;

use crate::engine::dice::{Letters, Reading};
use crate::model::{self, BookId, Library, PageId, RESERVED, Theme, walk};
use crate::render::assets::Assets;
use crate::render::download::{Download, Format};
use crate::render::link_pictures::LinkPictures;
use crate::render::names::json;
use crate::view::SheetLayout;

#[derive(Serialize)]
pub struct Site<'a> {
    title: &'a str,
    description: &'a str,
    base_url: Option<&'a str>,
    has_shelf: bool,
    /// Whether this is the GM's edition.
    secrets: bool,
    books: Vec<&'a Book<'a>>,
}

#[derive(Serialize)]
pub struct Book<'a> {
    id: &'a str,
    title: &'a str,
    subtitle: &'a str,
    description: &'a str,
    credit: &'a str,
    licence: &'a str,
    language: &'a str,
    /// `ltr` or `rtl`.
    direction: &'static str,
    /// The letter that it shows for a die.
    die: String,
    /// What follows `search/` and `screen/` in the URLs of its tools.
    tools: String,
    url: &'a str,
    index_url: Option<String>,
    heroes: Option<Link<'a>>,
    /// The URL of the chapter that links to the character sheet.
    heroes_chapter: Option<&'a str>,
    pdf_url: Option<String>,
    epub_url: Option<String>,
    logo: Option<&'a str>,
    /// What the logo needs on a dark page, if anything.
    logo_tone: &'static str,
    cover_art: Option<&'a str>,
    front_cover: Option<Picture<'a>>,
    /// The URL of the picture for a link to a page that has none of its own.
    link_picture: &'a str,
    /// The URLs of the fonts that every page uses.
    fonts: Vec<&'a str>,
    has_commentary: bool,
    /// The book's dice conventions, as JSON.
    conventions: String,
}

#[derive(Serialize)]
pub struct Link<'a> {
    pub title: std::borrow::Cow<'a, str>,
    pub url: String,
}

#[derive(Serialize)]
pub struct Picture<'a> {
    pub url: String,
    pub alt: &'a str,
    pub width: Option<u32>,
    pub height: Option<u32>,
}

#[derive(Default, Serialize)]
pub struct Page<'a> {
    pub title: &'a str,
    pub url: &'a str,
    pub description: String,
    pub summary: &'a str,
    pub picture: Option<Picture<'a>>,
    /// The URL of that picture in a format that chat programs show, if its own is not.
    pub link_picture: Option<&'a String>,
    /// The id of the kind that it is an entry of.
    pub kind: Option<&'a str>,
    pub aliases: &'a [String],
    pub tags: &'a [String],
    pub secret: bool,
    /// Where its source can be edited.
    pub edit_url: Option<String>,
    /// For a page that is new or changed, what to say of it and where the difference is shown.
    pub change: Option<Link<'a>>,
    /// The language of a text that a translation has not translated.
    pub untranslated: Option<&'a str>,
    /// This page in each language of its book, if there are several.
    pub languages: Vec<Language<'a>>,
    /// Its place among the book's chapters.
    pub number: Option<usize>,
    /// What the GM screen counts down: a label and a number.
    pub counter: Option<(&'a str, f64)>,
    /// The fields that the GM screen can count, as JSON. It is empty if there are none.
    pub countable: String,
    /// Whether one of those is the counter of its kind.
    pub is_counted: bool,
    pub stat_block: String,
    pub content: String,
    pub contents: Vec<Line<'a>>,
    pub parents: Vec<Link<'a>>,
    pub previous: Option<Link<'a>>,
    pub next: Option<Link<'a>>,
    pub mentions: Vec<Link<'a>>,
    pub more_mentions: usize,
}

#[derive(Serialize)]
pub struct Language<'a> {
    pub code: &'a str,
    /// What the language calls itself.
    pub name: &'a str,
    pub url: String,
    /// False if that language lacks this page, so that `url` is its cover's.
    pub has_page: bool,
}

/// A line of a table of contents.
#[derive(Serialize)]
pub struct Line<'a> {
    pub title: &'a str,
    pub url: &'a str,
    pub sections: Vec<Link<'a>>,
}

/// A book's dice conventions, as `theme/js/dice/` reads them.
#[derive(Serialize)]
struct Conventions<'a> {
    plus_keeps_highest: bool,
    readings: Vec<ReadingWithUnit<'a>>,
    #[serde(skip_serializing_if = "Letters::is_empty")]
    letters: &'a Letters,
}

#[derive(Serialize)]
struct ReadingWithUnit<'a> {
    #[serde(flatten)]
    reading: &'a Reading,
    unit: &'a str,
}

pub fn site<'a>(library: &'a Library, books: &'a [Book]) -> Site<'a> {
    let site = &library.site;
    Site {
        title: &site.title,
        description: &site.description,
        base_url: site.base_url.as_deref(),
        has_shelf: library.has_shelf(),
        secrets: site.shows_secrets,
        books: books
            .iter()
            .skip(usize::from(library.has_shelf()))
            .collect(),
    }
}

pub fn book<'a>(
    library: &'a Library,
    id: BookId,
    assets: &'a Assets,
    downloads: &[Download],
    link_pictures: &'a LinkPictures,
) -> Book<'a> {
    let (book, theme) = (&library[id], &library[id].theme);
    let asset = |file| assets.by_file.get(&file).map(String::as_str);
    let download = |format| {
        let is_it = |own: &&Download| own.book == id && own.format == format;
        downloads.iter().find(is_it).map(|own| own.url(library))
    };
    let look = |file| assets.looks.get(&file);
    let is_shelved = library.shelved().any(|(shelved, _)| shelved == id);
    Book {
        id: &book.id,
        title: &book.title,
        subtitle: &book.subtitle,
        description: &book.description,
        credit: &book.credit,
        licence: &book.licence,
        language: &book.language,
        direction: book.locale.direction(),
        die: book.conventions.letters.shown().to_string(),
        tools: tools_folder(library, id),
        url: &library[book.cover].url,
        index_url: is_shelved.then(|| format!("{RESERVED}/index/{}/", book.id)),
        heroes: library.sheets[id.0].as_ref().map(|sheet| Link {
            title: SheetLayout::title(sheet, book.messages()).into(),
            url: format!("{RESERVED}/heroes/{}/", book.id),
        }),
        heroes_chapter: library.sheets[id.0]
            .as_ref()
            .and_then(SheetLayout::first_rules),
        pdf_url: download(Format::Pdf),
        epub_url: download(Format::Epub),
        logo: theme.logo.and_then(asset),
        logo_tone: theme.logo.and_then(look).map_or("", |it| it.tone.name()),
        cover_art: theme.cover_art.and_then(asset),
        front_cover: theme.front_cover.map(|file| Picture {
            url: asset(file).unwrap_or_default().to_owned(),
            alt: &book.title,
            width: look(file).map(|it| it.width),
            height: look(file).map(|it| it.height),
        }),
        link_picture: (link_pictures.of_book(library, id).map(String::as_str))
            .or(theme.main_picture().and_then(asset))
            .unwrap_or(&assets.touch_icon),
        fonts: preloaded_fonts(theme, assets),
        has_commentary: has_commentary(library, id),
        conventions: json(&conventions(book)),
    }
}

/// Empty for a book that uses the site's own search page and GM screen.
pub fn tools_folder(library: &Library, book: BookId) -> String {
    match library.has_own_words(book) {
        true => format!("{}/", library[book].id),
        false => String::new(),
    }
}

pub fn link(library: &Library, page: PageId) -> Link<'_> {
    Link {
        title: library[page].title.as_str().into(),
        url: library[page].url.clone(),
    }
}

/// The body's faces and the heading's boldest upright one. Bold italics are too rare to be worth it.
fn preloaded_fonts<'a>(theme: &Theme, assets: &'a Assets) -> Vec<&'a str> {
    let heading = theme
        .heading_font
        .0
        .iter()
        .rfind(|(_, _, is_italic)| !is_italic);
    let faces = theme.body_font.0.iter().chain(heading);
    let common = faces.filter(|(_, is_bold, is_italic)| !(*is_bold && *is_italic));
    let mut urls: Vec<_> = common
        .filter_map(|(file, ..)| assets.by_file.get(file))
        .map(String::as_str)
        .collect();
    urls.sort_unstable();
    urls.dedup();
    urls
}

fn has_commentary(library: &Library, book: BookId) -> bool {
    let mut found = false;
    for page in library.pages_of(book) {
        walk(&library.text(page).body, &mut |node| {
            found |= node.is_commentary()
        });
    }
    found
}

fn conventions(book: &model::Book) -> Conventions<'_> {
    let readings = book.conventions.readings.iter().zip(&book.readings);
    Conventions {
        plus_keeps_highest: book.conventions.plus_keeps_highest,
        letters: &book.conventions.letters,
        readings: readings
            .map(|(reading, table)| ReadingWithUnit {
                reading,
                unit: &table.unit,
            })
            .collect(),
    }
}
