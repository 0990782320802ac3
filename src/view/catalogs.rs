//! What a `catalog` of entries need not say under each of them.

use super::entry::{EntryView, FieldView};
use crate::model::{Element, Library, Node, PageId, Part, Value, slug};

/// The entry that a node shows as an item of a catalog.
pub fn item(node: &Node) -> Option<PageId> {
    match &node.element {
        Element::Embed(embed) if embed.part == Part::RunIn => Some(embed.page),
        _ => None,
    }
}

/// The fields whose value all the entries share and their heading names, as "Fire Spells" names their school.
pub fn named_by<'a>(library: &'a Library, heading: &str, entries: &[PageId]) -> Vec<&'a str> {
    let whole_words = |text: &str| format!("-{}-", slug::slug(text));
    let (heading, fields) = (whole_words(heading), |entry: &PageId| {
        EntryView::new(library, *entry).fields()
    });
    let [first, others @ ..] = entries else {
        return Vec::new();
    };
    let is_shared = |own: &FieldView| {
        let is_same =
            |other: FieldView| other.field.name == own.field.name && other.text() == own.text();
        !others.is_empty() && others.iter().all(|entry| fields(entry).any(is_same))
    };
    fields(first)
        .filter(|view| matches!(view.value, Value::Choice(..) | Value::Ref(_)))
        .filter(|view| heading.contains(&whole_words(&view.text())) && is_shared(view))
        .map(|view| view.field.name.as_str())
        .collect()
}

/// The fields whose choice is `none`, which say no more than their absence would.
pub fn empty_choices(library: &Library, entry: PageId) -> Vec<&str> {
    let is_none = |view: &FieldView| matches!(view.value, Value::Choice(choice, _) if choice.eq_ignore_ascii_case("none"));
    let fields = EntryView::new(library, entry).fields().filter(is_none);
    fields.map(|view| view.field.name.as_str()).collect()
}
