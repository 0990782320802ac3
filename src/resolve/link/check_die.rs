//! Infers a book's check die from its text, and finds what it makes checks of.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use crate::engine::dice::find_dice;
use crate::model::{BookId, Catalog, Check, Element, Node, plain, walk};
use crate::resolve::load::documents::Document;

/// A sentence speaks for its dice if it has one word of each of these two lists.
const CHECKS: &[&str] = &[
    "attack",
    "check",
    "test",
    "sav",
    "skill",
    "target number",
    "difficulty",
];
const SUMS: &[&str] = &["add", "plus", "+", "modifier", "bonus"];
/// A sentence with one of these is about some other roll.
const OTHER_ROLLS: &[&str] = &[
    "damage",
    "hit points",
    " hp",
    "heal",
    "table",
    "add it",
    "adding it",
    "add the number",
    "adding the number",
    "add that",
    "subtract",
    "roll under",
];
/// A capitalised word before one of these is the name of a check.
const AFTER_NAMES: [&str; 4] = [" check", " save", " saving throw", " test"];

/// Gives each book that declares no check die the one that its text plainly uses, if there is one.
pub fn infer(catalog: &mut Catalog, contents: &[Option<Document>]) {
    let documents = contents.par_iter().flatten();
    let found: Vec<_> = documents
        .filter(|document| catalog[document.book].check.is_some())
        .map(|document| (document.book, Evidence::of(&document.body)))
        .collect();
    let mut by_book: Vec<_> = catalog.books.iter().map(|_| Evidence::default()).collect();
    for (BookId(book), evidence) in found {
        by_book[book].dice.extend(evidence.dice);
        by_book[book].names.extend(evidence.names);
    }
    for (book, evidence) in catalog.books.iter_mut().zip(by_book) {
        book.check = book
            .check
            .take()
            .and_then(|declared| evidence.complete(declared));
    }
}

#[derive(Default)]
struct Evidence {
    /// The dice of each sentence that adds a bonus to a check.
    dice: Vec<String>,
    names: BTreeSet<String>,
}

impl Evidence {
    fn of(body: &[Node]) -> Self {
        let mut evidence = Self::default();
        walk(body, &mut |node| {
            if let Some(text) = node.as_text() {
                evidence.names.extend(names(text));
            } else if matches!(node.element, Element::Paragraph | Element::Item)
                && has_dice(&node.children)
            {
                let end = node.children.iter().position(Node::is_block);
                let text =
                    plain(&node.children[..end.unwrap_or(node.children.len())]).to_lowercase();
                evidence
                    .dice
                    .extend(text.split(". ").filter_map(check_dice));
            }
        });
        evidence
    }

    fn complete(self, mut check: Check) -> Option<Check> {
        if check.die.is_empty() {
            let mut votes = BTreeMap::<_, usize>::new();
            for dice in &self.dice {
                *votes.entry(dice).or_default() += 1;
            }
            let (dice, count) = votes.into_iter().max_by_key(|(_, count)| *count)?;
            check.die = (count * 3 >= self.dice.len() * 2).then(|| dice.clone())?;
        }
        check.names.extend(self.names);
        Some(check)
    }
}

fn has_dice(nodes: &[Node]) -> bool {
    let is_die = |pair: &[u8]| matches!(pair, [b'd' | b'D', b'0'..=b'9' | b'%' | b'F']);
    nodes.iter().any(|node| match node.as_text() {
        Some(text) => text.as_bytes().windows(2).any(is_die),
        None => !node.is_block() && has_dice(&node.children),
    })
}

/// The dice that a sentence adds a bonus to, in order to make a check.
fn check_dice(sentence: &str) -> Option<String> {
    let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
    if !has(CHECKS) || !has(SUMS) || has(OTHER_ROLLS) {
        return None;
    }
    let sentence = sentence.replace("df", "dF");
    let [range] = &find_dice(&sentence)[..] else {
        return None;
    };
    let (before, dice) = (&sentence[..range.start], &sentence[range.clone()]);
    // In `add 1d4 to the check`, the dice are the bonus.
    let near = &before[before.floor_char_boundary(before.len().saturating_sub(12))..];
    let is_added = ["add", "extra", "bonus", "+", "plus", "gain"]
        .iter()
        .any(|word| near.contains(word))
        || sentence[range.end..].starts_with(" bonus");
    // `Bite +4 (1d6+2)` names its damage.
    let is_damage = before.ends_with(['(', ',']) || before.ends_with(", ");
    let is_rolled = sentence.contains("roll") || sentence.contains("modifier");
    let die = dice.split([' ', '+', '-', '−']).next()?;
    let die = die
        .strip_prefix("1d")
        .map_or(die.to_owned(), |sides| format!("d{sides}"));
    (is_rolled && !is_added && !is_damage && die.contains('d')).then_some(die)
}

/// The `Perception` of `a Wisdom (Perception) check`, in lower case.
fn names(text: &str) -> impl Iterator<Item = String> {
    let ends = AFTER_NAMES
        .iter()
        .flat_map(|after| text.match_indices(after));
    ends.filter_map(|(end, _)| {
        let before = text[..end].trim_end_matches(')');
        let lead = before.trim_end_matches(char::is_alphabetic);
        let name = &before[lead.len()..];
        // The first word of a sentence has a capital whatever it is.
        let is_inside = lead
            .trim_end()
            .ends_with(|c: char| c.is_alphanumeric() || "(,".contains(c));
        (is_inside && name.starts_with(char::is_uppercase)).then(|| name.to_lowercase())
    })
}
