//! Answers the includes and queries of other tools. They see only the catalog, so nothing withheld can show.

use std::cmp::Ordering;

use super::links::Linker;
use crate::diagnostic::{Code, Span};
use crate::engine::dice::Conventions;
use crate::engine::size::Size;
use crate::model::{
    Align, Catalog, Comparison, Element, Embed, Field, Listing, Node, PageId, Part, Query, Target,
    Value, slug,
};

/// A query that cannot be answered is left out, with a warning.
pub fn answer(query: &Query, linker: &Linker, span: Span) -> Option<Node> {
    let answer = match query {
        Query::Include(path) => include(path, linker),
        Query::List(listing) => list(listing, linker.catalog, linker.page),
    };
    let fault = |cause| Code::LeftOut.with_message(format!("{cause}, so this is left out"));
    Some(
        linker
            .problems
            .accept(span, answer.map_err(fault))?
            .at(span),
    )
}

fn include(
    path: &str,
    Linker {
        catalog,
        lookup,
        page: from,
        ..
    }: &Linker,
) -> Result<Node, String> {
    match lookup.follow(catalog, path, *from) {
        Some(Target::Page(page, _)) if page != *from && catalog[page].span.is_some() => {
            Ok(Element::Embed(Box::new(Embed {
                page,
                part: Part::Whole,
            }))
            .into())
        }
        _ => Err(format!("`{path}` is not a published page")),
    }
}

fn list(listing: &Listing, catalog: &Catalog, from: PageId) -> Result<Node, String> {
    let is_chosen = |page: &PageId| {
        let fits = |group: &Vec<String>| group.iter().all(|source| is_from(source, *page, catalog));
        catalog[*page].span.is_some()
            && (listing.sources.is_empty() || listing.sources.iter().any(fits))
    };
    let mut pages: Vec<_> = catalog
        .pages_of(catalog[from].book)
        .filter(is_chosen)
        .collect();
    let columns = listing.columns.iter().map(|(name, _)| name);
    let tested = listing.tests.iter().map(|(name, ..)| name);
    for name in columns
        .chain(tested)
        .filter(|name| !matches!(name.as_str(), Listing::NAME | "tags"))
    {
        if pages
            .iter()
            .all(|page| field(name, *page, catalog).is_none())
        {
            return Err(format!(
                "none of the pages of this query has the field `{name}`"
            ));
        }
    }
    pages.retain(|page| {
        let passes = |(name, comparison, wanted): &(String, _, String)| {
            holds(&texts(name, *page, catalog), *comparison, wanted)
        };
        listing.tests.iter().all(passes)
    });
    for (name, is_falling) in listing.order.iter().rev() {
        let mut keyed: Vec<_> = pages
            .iter()
            .map(|page| (Key::of(&texts(name, *page, catalog).join(" ")), *page))
            .collect();
        keyed.sort_by(|(a, _), (b, _)| if *is_falling { b.cmp(a) } else { a.cmp(b) });
        pages = keyed.into_iter().map(|(_, page)| page).collect();
    }
    pages.truncate(listing.limit.unwrap_or(usize::MAX));
    if pages.is_empty() {
        return Err("no published page fits this query".to_owned());
    }
    Ok(show(listing, &pages, catalog))
}

fn show(listing: &Listing, pages: &[PageId], catalog: &Catalog) -> Node {
    let cells = |page: &PageId| -> Vec<_> {
        let cell = |(name, _): &(String, _)| match field(name, *page, catalog) {
            _ if name == Listing::NAME => vec![catalog.link(*page)],
            Some((field, value)) => catalog.cell(*page, field, Some(value)),
            None => vec![Node::text(texts(name, *page, catalog).join(", "))],
        };
        listing.columns.iter().map(cell).collect()
    };
    if !listing.is_table {
        let items = pages
            .iter()
            .map(|page| Element::Item.with(cells(page).join(&Node::text(": "))));
        return Element::List {
            start: None,
            dice: None,
        }
        .with(items.collect());
    }
    let head = listing.columns.iter().map(|(name, label)| {
        let own = || match name.as_str() {
            Listing::NAME => catalog[catalog[pages[0]].book].messages().text("list-name"),
            _ => slug::field_label(name),
        };
        (label.clone().unwrap_or_else(own), Align::None)
    });
    Node::table(head, pages.iter().map(cells).map(Node::row))
}

/// Whether a page is in a folder, or has a `#tag` or one under it.
fn is_from(source: &str, page: PageId, catalog: &Catalog) -> bool {
    let is_under = |path: &str, top: &str| {
        let (start, rest) = path.split_at_checked(top.len()).unwrap_or_default();
        top.is_empty()
            || (start.eq_ignore_ascii_case(top) && (rest.is_empty() || rest.starts_with('/')))
    };
    let page = &catalog[page];
    match source.strip_prefix('#') {
        Some(tag) => page.tags.iter().any(|own| is_under(own, tag)),
        None => {
            let inside = page
                .path
                .strip_prefix(&catalog[page.book].folder)
                .unwrap_or_default();
            [inside, &page.path]
                .iter()
                .any(|path| is_under(path, source.trim_matches('/')))
        }
    }
}

fn field<'a>(name: &str, page: PageId, catalog: &'a Catalog) -> Option<(&'a Field, &'a Value)> {
    catalog.fields(page).find(|(field, _)| field.name == name)
}

/// Each item of a page's value, as text.
fn texts(name: &str, page: PageId, catalog: &Catalog) -> Vec<String> {
    match (name, field(name, page, catalog)) {
        (Listing::NAME, _) => vec![catalog[page].title.clone()],
        ("tags", _) => catalog[page].tags.clone(),
        (_, Some((_, Value::Boolean(yes)))) => vec![yes.to_string()],
        (_, Some((field, value))) => value
            .items()
            .iter()
            .map(|item| catalog.value_text(field, item))
            .collect(),
        (_, None) => Vec::new(),
    }
}

fn holds(items: &[String], comparison: Comparison, wanted: &str) -> bool {
    match comparison {
        Comparison::IsSet => items.iter().any(|item| item != "false"),
        Comparison::Contains => {
            let wanted = wanted.trim_start_matches('#').to_lowercase();
            items
                .iter()
                .any(|item| item.to_lowercase().contains(&wanted))
        }
        // An absent value differs from any, and is neither less nor greater.
        Comparison::Order([less, _, greater]) if items.is_empty() => less && greater,
        Comparison::Order([less, equal, greater]) => {
            match Key::of(&items.join(", ")).cmp(&Key::of(wanted)) {
                Ordering::Less => less,
                Ordering::Equal => equal,
                Ordering::Greater => greater,
            }
        }
    }
}

/// Orders numbers by their size, and before any text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Number(i64),
    Text(String, String),
}

impl Key {
    fn of(text: &str) -> Self {
        match Size::read(text, &Conventions::default())
            .filter(|_| !text.starts_with(char::is_alphabetic))
        {
            Some((size, _)) => Key::Number(size.rank().1),
            None => Key::Text(slug::sort_key(text), slug::value_key(text)),
        }
    }
}
