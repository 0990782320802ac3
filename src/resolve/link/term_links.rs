//! Links a book's terms to their pages, at the first mention that can mean nothing else.

use std::ops::Range;

use foldhash::HashSet;

use super::terms::{MAX_WORDS, Term, Terms, words};
use crate::model::{Element, Node, PageId, Target, Text, plain};

/// How much of the text around a name is read.
const MAX_CONTEXT_BYTES: usize = 40;

/// A name before one of these words is that thing's, and no term.
const OTHER_THINGS: [&str; 6] = ["table", "column", "option", "property", "feature", "trait"];

/// Gives the pages that the new links lead to.
pub fn link(page: PageId, text: &mut Text, terms: &Terms) -> Vec<PageId> {
    let mut linker = TermLinker {
        terms,
        page,
        seen: HashSet::default(),
        linked: Vec::new(),
        is_in_roll_table: false,
    };
    if !terms.is_empty() {
        for nodes in text.passages.iter_mut().chain([&mut text.body]) {
            linker.nodes(nodes, "");
        }
    }
    linker.linked
}

struct TermLinker<'a> {
    terms: &'a Terms,
    page: PageId,
    /// What has been linked since the page or entry began.
    seen: HashSet<(PageId, String)>,
    linked: Vec<PageId>,
    /// A link to a heading in a result would roll the tables under that heading.
    is_in_roll_table: bool,
}

type Mention<'a> = (Range<usize>, &'a Term);

impl<'a> TermLinker<'a> {
    /// `label` is the head of the column, or the bold label of the line, that the nodes stand under.
    fn nodes(&mut self, nodes: &mut Vec<Node>, label: &str) {
        let is_italic = |node: &&Node| matches!(node.element, Element::Emphasis);
        let has_several_italics = nodes.iter().filter(is_italic).nth(1).is_some();
        let (mut label, mut starts_line) = (label.to_owned(), true);
        let mut rest = std::mem::take(nodes).into_iter().peekable();
        nodes.reserve(rest.len());
        while let Some(mut node) = rest.next() {
            let after = rest.peek().and_then(Node::as_text).unwrap_or_default();
            match &node.element {
                Element::Text(text) => {
                    let mentions = self
                        .listed(text, &label)
                        .unwrap_or_else(|| self.in_sentence(text));
                    starts_line &= text.trim().is_empty();
                    self.split(node, mentions, nodes);
                    continue;
                }
                Element::Strong if starts_line => label = plain(&node.children),
                // In italics, a label or the name of a trait ends in a mark.
                Element::Emphasis
                    if starts_line
                        && (after.starts_with(':')
                            || plain(&node.children).ends_with([':', '.'])) => {}
                Element::Emphasis => {
                    let before = nodes.last().and_then(Node::as_text).unwrap_or_default();
                    self.italic(&mut node.children, before, after, has_several_italics);
                }
                Element::Stated(_) => self.nodes(&mut node.children, &label),
                _ => self.other(&mut node),
            }
            starts_line = node.is_break() || node.is_block();
            if starts_line {
                label.clear();
            }
            nodes.push(node);
        }
    }

    fn other(&mut self, node: &mut Node) {
        let was_in_roll_table = self.is_in_roll_table;
        match &node.element {
            Element::Link(link) => {
                if let Target::Page(page, anchor) = &link.target {
                    self.seen.insert((*page, anchor.clone()));
                }
            }
            Element::Heading { id, .. } => self.start_section(id, &plain(&node.children)),
            Element::Table(table) if !table.is_generated => {
                self.is_in_roll_table |= table.dice.is_some();
                self.table(&mut node.children);
            }
            Element::List { dice, .. } => {
                self.is_in_roll_table |= dice.is_some();
                self.nodes(&mut node.children, "");
            }
            Element::Html(html) if matches!(&*html.tag, "code" | "pre" | "kbd" | "summary") => {}
            Element::Paragraph
            | Element::Item
            | Element::Quote
            | Element::Strong
            | Element::Callout { .. }
            | Element::Footnote(_)
            | Element::Marked(_)
            | Element::Html(_) => self.nodes(&mut node.children, ""),
            _ => {}
        }
        self.is_in_roll_table = was_in_roll_table;
    }

    /// A heading that is a term starts an entry, which is read alone and does not link to itself.
    fn start_section(&mut self, id: &str, heading: &str) {
        let name = heading.split(['[', '(']).next().unwrap_or_default().trim();
        let own = [heading, name]
            .map(|name| self.terms.named(name))
            .into_iter()
            .flatten();
        let own: HashSet<_> = own
            .filter(|term| term.anchor.is_empty() || (term.page == self.page && term.anchor == id))
            .map(|term| (term.page, term.anchor.clone()))
            .collect();
        if !own.is_empty() {
            self.seen = own;
        }
    }

    fn table(&mut self, rows: &mut [Node]) {
        let mut heads = Vec::new();
        for row in rows {
            match row.element {
                Element::Row { head: true, .. } => {
                    heads = row
                        .children
                        .iter()
                        .map(|cell| plain(&cell.children))
                        .collect()
                }
                Element::Row { .. } => {
                    for (column, cell) in row.children.iter_mut().enumerate() {
                        self.nodes(
                            &mut cell.children,
                            heads.get(column).map_or("", String::as_str),
                        );
                    }
                }
                _ => {}
            }
        }
    }

    /// Names under a label that says what they are, as in a column headed `Spell`. `None` if there are none.
    fn listed(&self, text: &str, label: &str) -> Option<Vec<Mention<'a>>> {
        if label.is_empty() || label.len() > MAX_CONTEXT_BYTES {
            return None;
        }
        let term = |range: Range<usize>| {
            let named = self.terms.named(&text[range.clone()]).iter();
            Some((range, only(named.filter(|term| term.is_classed_by(label)))?))
        };
        Some(items(text).filter_map(term).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    }

    /// Books set the names of spells and the like in italics.
    fn italic(
        &mut self,
        children: &mut Vec<Node>,
        before: &str,
        after: &str,
        is_among_others: bool,
    ) {
        let [node] = &children[..] else { return };
        let Some(text) = node.as_text() else { return };
        let next = words(after)
            .next()
            .filter(|(at, _)| *at == 1)
            .map_or("", |(_, word)| word);
        let is_cast = words(tail(before)).any(|(_, word)| word.starts_with("cast"));
        let term = |range: Range<usize>| {
            let typed = &text[range.clone()];
            let named = self.terms.named(typed);
            // One word in lower case may only be stressed.
            let is_name = typed.starts_with(char::is_uppercase) || typed.contains(' ') || is_cast;
            let is_listed = is_among_others && (after.starts_with(',') || before.ends_with(", "));
            let term = only(named.iter().filter(|term| term.is_classed_by(next))).or_else(|| {
                let entries = named
                    .iter()
                    .filter(|term| !term.is_defined || named.len() == 1);
                only(entries).filter(|term| is_name || is_listed || term.is_defined)
            });
            Some((range, term?))
        };
        // `*Medium Beast, Unaligned*` is no list of names.
        let mentions = items(text)
            .map(term)
            .collect::<Option<Vec<_>>>()
            .unwrap_or_default();
        if let Some(node) = children.pop() {
            self.split(node, mentions, children);
        }
    }

    fn in_sentence(&self, text: &str) -> Vec<Mention<'a>> {
        let (mut mentions, mut done, mut previous) = (Vec::new(), 0, "");
        let mut rest = words(text);
        while let Some((start, word)) = rest.next() {
            if start >= done && (word.starts_with(char::is_uppercase) || previous == "the") {
                let length = self.terms.length_from(word);
                let ends = [(start, word)]
                    .into_iter()
                    .chain(rest.clone())
                    .take(length.min(MAX_WORDS));
                let ends: Vec<_> = ends.map(|(at, word)| at + word.len()).collect();
                let longest = ends.into_iter().rev().find_map(|end| {
                    let typed = &text[start..end];
                    let names = [Some(typed), typed.strip_suffix('s')].into_iter().flatten();
                    let mut named = names.map(|name| (name, self.terms.named(name)));
                    Some((end, named.find(|(_, terms)| !terms.is_empty())?))
                });
                if let Some((end, (name, named))) = longest {
                    mentions.extend(
                        self.certain(name, named, &text[..start], &text[end..])
                            .map(|term| (start..end, term)),
                    );
                    done = end;
                }
            }
            previous = word;
        }
        mentions
    }

    /// The one of the terms `named` that `typed` means between `before` and `after`, if that is beyond doubt.
    fn certain(
        &self,
        typed: &str,
        named: &'a [Term],
        before: &str,
        after: &str,
    ) -> Option<&'a Term> {
        let next = words(after)
            .next()
            .filter(|(at, _)| *at == 1 && after.starts_with(' '));
        let next = next.map_or("", |(_, word)| word);
        let lead = tail(before);
        let previous = lead
            .strip_suffix(' ')
            .and_then(|lead| lead.rsplit(' ').next())
            .unwrap_or_default();
        let is_article = matches!(previous, "The" | "A" | "An" | "Your" | "Its");
        let follows_name = previous.starts_with(char::is_uppercase)
            && previous.ends_with(char::is_alphanumeric)
            && !is_article;
        // `Speak with Dead` is one name, and so is a title in quotes.
        let is_joined = matches!(previous, "of" | "with" | "by" | "from")
            || (previous == "and" && after.starts_with(['"', '”']));
        let ends_name = is_joined
            && lead.rsplit(' ').nth(2).is_some_and(|word| {
                word.trim_start_matches(['(', '"', '“'])
                    .starts_with(char::is_uppercase)
            });
        let starts_name = after.strip_prefix(" of ").is_some_and(|rest| {
            rest.trim_start_matches("the ")
                .starts_with(char::is_uppercase)
        });
        if follows_name
            || ends_name
            || starts_name
            || lead.ends_with('-')
            || after.starts_with(['-', ':'])
        {
            return None;
        }
        let is_mid_sentence = previous.ends_with(|c: char| c.is_alphanumeric() || c == ',');
        let is_phrase = typed.contains(' ');
        if next.starts_with(char::is_uppercase) {
            return None;
        }
        if let Some(term) = only(named.iter().filter(|term| term.is_classed_by(next))) {
            // `Divination spells` are a group, and not the spell of that name.
            let is_group =
                next.ends_with('s') && !next.ends_with("ss") && !matches!(previous, "and" | "or");
            return ((is_mid_sentence || is_phrase) && !is_group).then_some(term);
        }
        let term = only(named.iter()).filter(|_| !OTHER_THINGS.contains(&next))?;
        let has_capitals = is_mid_sentence || typed.chars().skip(1).any(char::is_uppercase);
        let is_name = term.is_defined || (is_phrase && !self.terms.is_common_heading(typed));
        (is_name
            && has_capitals
            && typed.starts_with(char::is_uppercase)
            && typed.replace('’', "'") == term.name)
            .then_some(term)
    }

    /// Adds a text node to `done`, with a link for each mention that is the first.
    fn split(&mut self, node: Node, mentions: Vec<Mention>, done: &mut Vec<Node>) {
        let (text, mut from) = (node.as_text().unwrap_or_default(), 0);
        for (range, term) in mentions {
            let is_whole_page = term.anchor.is_empty();
            let is_unwanted = if is_whole_page {
                term.page == self.page
            } else {
                self.is_in_roll_table
            };
            if is_unwanted || !self.seen.insert((term.page, term.anchor.clone())) {
                continue;
            }
            self.linked.extend(is_whole_page.then_some(term.page));
            done.extend(
                (from < range.start).then(|| Node::text(&text[from..range.start]).at(node.span)),
            );
            from = range.end;
            done.push(
                Node::link(term.page, &term.anchor, vec![Node::text(&text[range])]).at(node.span),
            );
        }
        if from == 0 {
            done.push(node);
        } else if from < text.len() {
            done.push(Node::text(&text[from..]).at(node.span));
        }
    }
}

fn only<'a>(mut terms: impl Iterator<Item = &'a Term>) -> Option<&'a Term> {
    terms.next().filter(|_| terms.next().is_none())
}

fn tail(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(MAX_CONTEXT_BYTES))..]
}

/// Where the items of a list such as `Fog, Sleep; Light` stand.
fn items(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ranges = text.split([',', ';']).scan(0, |at, item| {
        let start = *at + item.len() - item.trim_start_matches([' ', ':']).len();
        let end = start.max(*at + item.trim_end_matches([' ', '.']).len());
        *at += item.len() + 1;
        Some(start..end)
    });
    ranges.filter(|range| !range.is_empty())
}
