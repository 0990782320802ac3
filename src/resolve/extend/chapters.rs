//! Extends a chapter that has entries written in it.

use std::collections::{HashMap, HashSet};

use super::translate;
use crate::model::slug::{name_key, url_name};
use crate::model::{Anchor, Element, Locale, Node, plain};
use crate::resolve::extract;
use crate::resolve::load::documents::Document;

/// Of a kind's entries, this many in a hundred must be in order for the kind to count as alphabetical.
const SORTED_PERCENT: usize = 80;

fn position(block: &Node) -> Option<usize> {
    match block.element {
        Element::Cut(position) => Some(position),
        _ => None,
    }
}

fn level(block: &Node) -> Option<u8> {
    match block.element {
        Element::Heading { level, .. } => Some(level),
        _ => None,
    }
}

/// Takes out of `own`, which overrides the chapter `pages[at]`, each section that has the anchor of one of its
/// entries. Gives them by the index of that entry. The entries that `own` does not have follow its text.
pub fn split(
    own: &mut Document,
    at: usize,
    pages: &[Document],
    is_translation: bool,
) -> Vec<(usize, Document)> {
    let chapter = &pages[at];
    if own.body.is_empty() || !chapter.body.iter().any(|block| position(block).is_some()) {
        return Vec::new();
    }
    if is_translation {
        translate::share_anchors(&chapter.anchors, &mut own.anchors, &mut own.body);
    }
    let is_inside = |page: &Document| {
        page.chapter
            .as_ref()
            .is_some_and(|its| its.path == chapter.path)
    };
    let entries = pages.iter().enumerate().filter(|(_, page)| is_inside(page));
    let entries: HashMap<_, _> = entries
        .filter_map(|(at, page)| Some((page.position?, at)))
        .collect();
    let by_anchor = chapter
        .body
        .iter()
        .filter_map(|block| Some((block.children.first()?.id()?, position(block)?)));
    let by_anchor: HashMap<_, _> = by_anchor.collect();
    let entry_at = |block: &Node| {
        by_anchor
            .get(block.id().filter(|_| level(block).is_some())?)
            .copied()
    };

    let (mut sections, mut positions) = (Vec::new(), Vec::new());
    for (start, heading) in own.body.iter().enumerate() {
        let Some(position) = entry_at(heading) else {
            continue;
        };
        let is_under = |block: &&Node| {
            entry_at(block).is_none() && level(block).is_none_or(|own| Some(own) > level(heading))
        };
        let length = 1 + own.body[start + 1..].iter().take_while(is_under).count();
        sections.push((plain(&heading.children), start..start + length));
        positions.push(position);
    }
    let sections = extract::cut_sections(own, sections);
    for block in &mut own.body {
        if let Element::Cut(position) = &mut block.element {
            *position = positions[*position];
        }
    }
    keep_entries(own, chapter, &positions, |position| {
        Some(&pages[*entries.get(&position)?])
    });
    let pair = |(position, mut section): (&usize, Document)| {
        let at = *entries.get(position)?;
        let is_same = |title: &mut String| {
            pages[at]
                .title
                .as_ref()
                .is_some_and(|old| name_key(old) == name_key(title))
        };
        section
            .title
            .take_if(|title| !is_translation && is_same(title));
        Some((at, section))
    };
    positions.iter().zip(sections).filter_map(pair).collect()
}

/// Adds to `own` the entries of `chapter` that it does not have at `positions`, with their anchors.
fn keep_entries<'a>(
    own: &mut Document,
    chapter: &Document,
    positions: &[usize],
    entry: impl Fn(usize) -> Option<&'a Document>,
) {
    let (given, mut ids): (HashSet<_>, HashSet<_>) = (positions.iter().collect(), HashSet::new());
    for block in &chapter.body {
        if let Some(entry) = position(block)
            .filter(|own| !given.contains(own))
            .and_then(&entry)
        {
            ids.extend(block.children.iter().filter_map(Node::id));
            ids.extend(entry.anchors.iter().map(|anchor| anchor.id.as_str()));
            own.body.push(block.clone());
        }
    }
    let kept = chapter
        .anchors
        .iter()
        .filter(|anchor| ids.contains(anchor.id.as_str()));
    own.anchors.extend(kept.cloned());
}

/// Adds a new entry to `pages`. If its kind is written in chapters, it goes there too: in its alphabetical place if the
/// others have one, and else after the last.
pub fn file(mut entry: Document, pages: &mut Vec<Document>, locale: &Locale) {
    let title = entry
        .title
        .clone()
        .unwrap_or_else(|| crate::model::slug::label(&entry.names[entry.names.len() - 1]));
    let Some((near, is_before)) = neighbour(&entry, &title, pages, locale) else {
        return pages.push(entry);
    };
    let (place, near_position) = (pages[near].chapter.clone(), pages[near].position);
    let is_chapter = |page: &Document| {
        page.position.is_none() && place.as_ref().is_some_and(|its| its.path == page.path)
    };
    let Some(at) = pages.iter().position(is_chapter) else {
        return pages.push(entry);
    };
    let chapter = &mut pages[at];
    let free = chapter
        .body
        .iter()
        .filter_map(position)
        .max()
        .map_or(0, |last| last + 1);
    let block = chapter
        .body
        .iter()
        .position(|block| position(block) == near_position)
        .unwrap_or_default();
    let mut cut = Element::Cut(free).with(Vec::new()).at(entry.span);
    let beside = chapter.body[block].children.first().and_then(Node::id);
    if let Some(anchor) = chapter
        .anchors
        .iter()
        .position(|anchor| Some(anchor.id.as_str()) == beside)
    {
        let is_free = |id: &String| chapter.anchors.iter().all(|anchor| anchor.id != *id);
        let numbered = (1..).map(|number| format!("{}-{number}", url_name(&title)));
        let id = [url_name(&title)]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default();
        let new = Anchor {
            id: id.clone(),
            name: title.clone(),
            ..chapter.anchors[anchor].clone()
        };
        let level = new.level.unwrap_or(2);
        cut.children.push(
            Element::Heading { level, id }
                .with(vec![Node::text(&title)])
                .at(entry.span),
        );
        chapter
            .anchors
            .insert(anchor + usize::from(!is_before), new);
    }
    chapter.body.insert(block + usize::from(!is_before), cut);
    entry.names = [&chapter.names[..], std::slice::from_ref(&title)].concat();
    (entry.title, entry.position, entry.chapter) = (Some(title), Some(free), place);
    pages.insert(near + usize::from(!is_before), entry);
}

/// The entry in a chapter that a new one stands next to, and whether it stands before it.
fn neighbour(
    entry: &Document,
    title: &str,
    pages: &[Document],
    locale: &Locale,
) -> Option<(usize, bool)> {
    let is_alike = |page: &Document| {
        page.kind == entry.kind && page.chapter.is_some() && page.history.withheld.is_none()
    };
    let others = pages.iter().enumerate().filter(|(_, page)| is_alike(page));
    let others: Vec<_> = others
        .filter_map(|(at, page)| Some((locale.sort_key(page.first_title()?), at)))
        .collect();
    let in_order = others
        .windows(2)
        .filter(|pair| pair[0].0 <= pair[1].0)
        .count();
    if 100 * in_order < SORTED_PERCENT * others.len().saturating_sub(1) {
        return others.last().map(|(_, at)| (*at, false));
    }
    let key = locale.sort_key(title);
    let before = others.iter().filter(|(other, _)| *other <= key).max();
    let after = others.iter().filter(|(other, _)| *other > key).min();
    // There may be a heading for each letter between the two.
    let shares_letter = |(other, _): &&(String, usize)| other.chars().next() == key.chars().next();
    let (after, before) = (after.map(|own| (own, true)), before.map(|own| (own, false)));
    let mut sides = before.into_iter().chain(after);
    let side = sides
        .clone()
        .find(|(own, _)| shares_letter(own))
        .or_else(|| sides.next());
    side.map(|((_, at), is_before)| (*at, is_before))
}
