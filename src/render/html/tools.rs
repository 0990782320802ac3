//! The pages that no author writes: search, the GM screen, sheets, the specimen, the 404 page and redirects.

use rayon::prelude::*;
use serde::Serialize;

use super::context;
use super::site::Html;
use super::writer::Writer;
use crate::engine::dice::{self, Expr};
use crate::engine::sheet::Sheet;
use crate::model::{BookId, Element, Embed, Library, Node, PageId, Part, RESERVED, Roller};
use crate::render::names::{json, root_of};
use crate::render::offline::Owner;
use crate::view::SheetLayout;

const MAX_SPECIMENS: usize = 12;
const HOME: BookId = BookId(0);

/// What `heroes.html` sees as `heroes`.
#[derive(Serialize)]
struct HeroesPage<'a> {
    singular: &'a str,
    /// The HTML of the rollers that the sheet's fields use.
    rollers: String,
}

/// What `theme/js/heroes/` loads.
#[derive(Serialize)]
struct SheetFile<'a> {
    #[serde(flatten)]
    sheet: &'a Sheet,
    layout: SheetLayout,
}

pub fn publish(html: &Html) {
    let library = html.library;
    let messages = library[HOME].messages();
    let books = (0..library.books.len()).map(BookId);
    for book in books.filter(|book| *book == HOME || library.has_own_words(*book)) {
        let (messages, folder) = (
            library[book].messages(),
            context::tools_folder(library, book),
        );
        tool(
            html,
            &format!("search/{folder}"),
            &messages.text("search"),
            book,
            |_| (),
        );
        tool(
            html,
            &format!("screen/{folder}"),
            &messages.text("screen"),
            book,
            |_| (),
        );
    }
    tool(
        html,
        "specimen/",
        &messages.text("specimen"),
        HOME,
        |writer| writer.html(&specimens(library)),
    );
    for (book, _) in library.shelved() {
        if let Some(sheet) = &library.sheets[book.0] {
            heroes(html, book, sheet);
        }
    }
    // The 404 page answers for any path, so its links cannot be relative.
    let context = html.generated_context(
        "404.html",
        &messages.text("not-found"),
        HOME,
        library.site.base_path(),
    );
    html.put("404.html", "404.html", &context, Owner::Nobody);
    library
        .redirects
        .par_iter()
        .for_each(|(path, page)| redirect(html, path, *page));
}

/// Publishes a page at `path` in the reserved folder. The first part of the path names both its template and
/// the variable that holds `data`.
pub fn tool<Data: Serialize>(
    html: &Html,
    path: &str,
    title: &str,
    book: BookId,
    data: impl FnOnce(&mut Writer) -> Data,
) {
    let name = path.split('/').next().unwrap_or(path);
    let url = format!("{RESERVED}/{path}");
    let root = root_of(&url);
    let mut context = html.generated_context(&url, title, book, &root);
    let mut writer = Writer::new(html, html.library[book].cover, &root);
    context.insert(name.to_owned(), &data(&mut writer));
    let owner = if name == "specimen" {
        Owner::Nobody
    } else {
        Owner::Book(book)
    };
    html.put(
        &format!("{url}index.html"),
        &format!("{name}.html"),
        &context,
        owner,
    );
}

fn redirect(html: &Html, path: &str, page: PageId) {
    let book = html.library[page].book;
    let mut context = html.component_context(book, &root_of(path));
    context.insert("page", &context::link(html.library, page));
    html.put(path, "redirect.html", &context, Owner::Book(book));
}

fn heroes(html: &Html, id: BookId, sheet: &Sheet) {
    let book = &html.library[id];
    let path = format!("heroes/{}/", book.id);
    let file = json(&SheetFile {
        sheet,
        layout: SheetLayout::new(sheet),
    });
    html.publisher.put(
        &format!("{RESERVED}/{path}sheet.json"),
        file.as_bytes(),
        Owner::Book(id),
    );
    let is_used = |roller: &&Roller| {
        sheet
            .fields
            .iter()
            .any(|field| field.roller.as_ref() == Some(&roller.name))
    };
    let rollers: Vec<_> = book
        .rollers
        .iter()
        .filter(is_used)
        .cloned()
        .map(roller_node)
        .collect();
    tool(
        html,
        &path,
        &SheetLayout::title(sheet, book.messages()),
        id,
        |writer| HeroesPage {
            singular: &sheet.singular,
            rollers: writer.html(&rollers),
        },
    );
}

fn roller_node(roller: Roller) -> Node {
    Element::Roller(Box::new(roller)).into()
}

/// A sample of each component that needs data, with the site's own entries as that data.
fn specimens(library: &Library) -> Vec<Node> {
    let dice = dice::Roller {
        roll: "d6 >= 5".to_owned(),
        ..dice::Roller::default()
    };
    let roller = Roller {
        name: "specimen".to_owned(),
        title: library[HOME].messages().text("specimen-roller"),
        dice: Some(dice),
        ..Roller::default()
    };
    let mut nodes = vec![roller_node(roller)];
    if let Ok(odds) =
        Expr::parse("2d6", &dice::Conventions::default(), &[]).and_then(|dice| dice.odds())
    {
        let label = library[HOME].conventions.letters.local("2d6");
        nodes.push(Element::Odds(Box::new((label.into_owned(), odds))).into());
    }
    for &page in library
        .kinds
        .iter()
        .filter_map(|kind| kind.entries.first())
        .take(MAX_SPECIMENS)
    {
        for part in [Part::Whole, Part::RunIn] {
            nodes.push(Element::Embed(Box::new(Embed { page, part })).into());
        }
    }
    nodes
}
