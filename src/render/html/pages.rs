//! The pages that authors write: covers, chapters and entries.

use super::context::{self, Line, Link, Page};
use super::lists;
use super::site::Html;
use super::writer::Writer;
use crate::model::{Change, Element, Library, Node, PageId, plain, slug};
use crate::render::names::{encoded, json, root_of};
use crate::render::offline::Owner;
use crate::view::{Detail, EntryView, ListView, order};

const MAX_MENTIONS: usize = 24;
const MAX_SECTIONS: usize = 12;
const MAX_DESCRIPTION_BYTES: usize = 240;
const MAX_COUNTABLE_BYTES: usize = 60;

pub fn publish(html: &Html, id: PageId) {
    let page = &html.library[id];
    let (root, owner) = (root_of(&page.url), Owner::Book(page.book));
    let writer = || Writer::new(html, id, &root);
    let list = ListView::of(html.library, id);
    let entry = EntryView::new(html.library, id);
    let mut shown = page_context(entry, list.as_ref(), writer());
    // A book's own page opens with its cover.
    let figure = html.library.figure(id).filter(|_| page.parent.is_some());
    let figure = writer().html(figure.as_slice());
    let mut context = html.layout_context(id, &root);
    for number in 0..list.as_ref().map_or(1, lists::page_count) {
        let list_page = list
            .as_ref()
            .map(|list| lists::list_page(list, number, writer()));
        context.insert("list", &list_page);
        match first_entry(entry.body).filter(|_| number == 0 && list.is_some()) {
            // A chapter of entries has its list before the first of them, and not at its foot.
            Some(first) => {
                context.insert("page", &shown);
                let list = html.templates.render("components/list.html", &context);
                let (mut writer, (before, after)) = (writer(), entry.body.split_at(first));
                shown.content = [
                    figure.clone(),
                    writer.html(before),
                    list,
                    writer.html(after),
                ]
                .concat();
                context.insert("list", &None::<()>);
            }
            None if number == 0 => shown.content = figure.clone() + &writer().html(entry.body),
            None => {}
        }
        context.insert("page", &shown);
        let path = format!("{}{}", page.url, lists::page_file(number));
        html.put(&path, template(html.library, id), &context, owner);
        // The later pages of a list do not repeat the text above it.
        (shown.content, shown.contents) = Default::default();
    }
    if let Some(list) = list {
        let path = format!("{}{}", page.url, lists::DATA_FILE);
        html.publisher
            .put(&path, lists::data(&list, writer()).as_bytes(), owner);
    }
}

/// Where the entries of a chapter start, with the headings just above the first.
fn first_entry(body: &[Node]) -> Option<usize> {
    let first = body.iter().position(Node::is_entry_in_chapter)?;
    let is_heading = |node: &&Node| matches!(node.element, Element::Heading { .. });
    Some(first - body[..first].iter().rev().take_while(is_heading).count())
}

fn template(library: &Library, id: PageId) -> &'static str {
    match (library[id].parent, library[id].kind) {
        (None, _) if id.0 == 0 && library.has_shelf() => "shelf.html",
        (None, _) => "cover.html",
        (_, Some(_)) => "entry.html",
        (_, None) => "chapter.html",
    }
}

fn page_context<'a>(
    entry: EntryView<'a>,
    list: Option<&ListView>,
    mut writer: Writer<'a>,
) -> Page<'a> {
    let (library, id, page) = (writer.site.library, entry.id, entry.page);
    let link = |page| context::link(library, page);
    let unlisted = page
        .children
        .iter()
        .filter(|child| list.is_none_or(|list| !list.holds(**child)));
    let mentions = &library.text(id).mentions;
    Page {
        title: &page.title,
        url: &page.url,
        description: description(library, entry),
        summary: entry.summary,
        picture: picture(writer.site, id),
        kind: entry.kind_id(),
        aliases: library.shown_aliases(page),
        tags: &page.tags,
        secret: page.is_secret,
        link_picture: writer.site.link_pictures.of_page(library, id),
        edit_url: edit_url(writer.site, id),
        change: change(library, id),
        untranslated: page.provenance.untranslated.as_deref(),
        languages: writer.site.languages.of_page(id),
        number: order::chapter_number(library, id).filter(|_| entry.kind.is_none()),
        counter: entry.counter(),
        countable: countable(entry),
        is_counted: entry.countable().any(|(_, is_counter)| is_counter),
        stat_block: writer.stat_block(entry, Detail::Full),
        content: String::new(),
        contents: unlisted
            .map(|child| contents_line(library, *child))
            .collect(),
        parents: order::ancestors(library, id)
            .into_iter()
            .map(link)
            .collect(),
        previous: order::previous(library, id).map(link),
        next: order::next(library, id).map(link),
        mentions: mentions
            .iter()
            .copied()
            .take(MAX_MENTIONS)
            .map(link)
            .collect(),
        more_mentions: mentions.len().saturating_sub(MAX_MENTIONS),
    }
}

/// A page that has no source in this project has none.
fn edit_url(html: &Html, id: PageId) -> Option<String> {
    let pattern = html.library.site.hosting.edit_url.as_ref()?;
    let file = html.sources.label(html.library[id].span?.file);
    let (folder, inside) = file.split_once('/').unwrap_or_default();
    // The address may already end in `content/`.
    let is_inside =
        !html.sources.project.is_bare && pattern.contains(&format!("/{folder}/{{path}}"));
    let path = encoded(if is_inside { inside } else { &file }).to_string();
    (folder != "..").then(|| pattern.replace("{path}", &path))
}

fn picture<'a>(html: &Html<'a>, id: PageId) -> Option<context::Picture<'a>> {
    let picture = html.library.picture(id)?;
    let shown = html.gallery.get(picture.asset);
    let url = shown.map_or(html.library.asset_url(picture.asset), |it| &it.largest.0);
    Some(context::Picture {
        url: encoded(url).to_string(),
        alt: &picture.description,
        width: shown.map(|it| it.largest.1),
        height: shown.map(|it| it.header.height_at(it.largest.1)),
    })
}

fn change(library: &Library, id: PageId) -> Option<Link<'_>> {
    let (change, book) = (
        library[id].provenance.change.as_ref()?,
        &library[library[id].book],
    );
    let changes = book.lineage.changes.as_ref()?;
    let base = [("base", changes.base_title.as_str().into())];
    let (title, anchor) = match change {
        Change::Added => (
            book.messages().format("page-added", base),
            "added".to_owned(),
        ),
        Change::Changed(_) => (
            book.messages().format("page-changed", base),
            library.change_anchor(id),
        ),
    };
    Some(Link {
        title: title.into(),
        url: library.url_of(changes.page, &anchor),
    })
}

/// The JSON that `theme/js/screen/fields.js` reads: the key, label and value of each field, and whether it is
/// the kind's counter.
fn countable(entry: EntryView) -> String {
    let rows = entry.countable().map(|(view, is_counter)| {
        let value = slug::abridged(&view.text(), MAX_COUNTABLE_BYTES);
        (&view.field.name, &view.field.label, value, is_counter)
    });
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() {
        String::new()
    } else {
        json(&rows)
    }
}

/// A page with its main headings and, if they are few, the pages under it.
fn contents_line(library: &Library, id: PageId) -> Line<'_> {
    let page = &library[id];
    let mut sections = Vec::new();
    if page.kind.is_none() {
        let headings = page
            .anchors
            .iter()
            .filter(|anchor| anchor.level == Some(2) && anchor.entry.is_none())
            .take(MAX_SECTIONS);
        sections.extend(headings.map(|heading| Link {
            title: heading.name.as_str().into(),
            url: library.url_of(id, &heading.id),
        }));
    }
    if page.children.len() <= MAX_SECTIONS {
        sections.extend(
            page.children
                .iter()
                .map(|child| context::link(library, *child)),
        );
    }
    sections.truncate(MAX_SECTIONS);
    Line {
        title: &page.title,
        url: &page.url,
        sections,
    }
}

/// What a link to the page shows when it is pasted into a chat.
fn description(library: &Library, entry: EntryView) -> String {
    let page = entry.page;
    let of_book = if page.parent.is_none() {
        &library[page.book].description
    } else {
        ""
    };
    let of_site = if entry.id.0 == 0 {
        &library.site.description
    } else {
        ""
    };
    let declared = [of_book, of_site, &page.description]
        .into_iter()
        .find(|line| !line.is_empty());
    slug::abridged(
        &declared.map_or_else(|| opening(entry), str::to_owned),
        MAX_DESCRIPTION_BYTES,
    )
}

/// The summary and the first paragraph.
fn opening(entry: EntryView) -> String {
    let paragraph = entry
        .body
        .iter()
        .find(|node| matches!(node.element, Element::Paragraph));
    let text = paragraph
        .map(|node| plain(&node.children))
        .unwrap_or_default();
    match entry.summary {
        "" => text,
        summary => format!("{}. {text}", summary.trim_end_matches('.')),
    }
}
