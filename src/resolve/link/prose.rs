//! Resolves one page's prose: its expressions, links, dice and roll tables.

use super::expressions::Evaluator;
use super::field_text::is_withheld;
use super::links::Linker;
use super::{pictures, queries, roll_tables, rollers, summaries};
use crate::diagnostic::{Code, Problems, Span};
use crate::engine::dice::{Expr, Letters};
use crate::model::{Catalog, Dice, Element, Link, Node, PageId, Target, Text, Value, plain};

/// Gives the text, and the pages that it mentions.
pub fn resolve(
    page: PageId,
    text: Text,
    evaluator: &Evaluator,
    problems: &Problems,
) -> (Text, Vec<PageId>) {
    let (catalog, lookup) = (evaluator.catalog(), evaluator.lookup());
    let mut prose = Prose {
        linker: Linker {
            catalog,
            lookup,
            page,
            problems,
        },
        evaluator,
        mentioned: Vec::new(),
    };
    let passages = text
        .passages
        .into_iter()
        .map(|passage| prose.nodes(passage, Place::Blocks))
        .collect();
    let mut body = prose.nodes(text.body, Place::Blocks);
    let conventions = &catalog[catalog[page].book].conventions;
    roll_tables::mark(&mut body, &catalog[page].title, conventions, problems);
    for (name, span) in catalog[page]
        .kind
        .iter()
        .flat_map(|kind| &catalog[*kind].rollers)
    {
        let roller = problems.accept(*span, rollers::place(catalog, page, name, &[]));
        body.extend(roller.map(|roller| Node::from(Element::Roller(Box::new(roller))).at(*span)));
    }
    let mut picture = text.picture;
    if let Some(picture) = &mut picture {
        picture.is_in_text = pictures::shows(&body, picture.asset);
    }
    let mut text = Text {
        body,
        picture,
        passages,
        summary: summaries::summary(page, evaluator, problems),
        ..Text::default()
    };
    mark_bonuses(page, &mut text, catalog);
    (text, prose.into_mentioned())
}

fn mark_bonuses(page: PageId, text: &mut Text, catalog: &Catalog) {
    let Some(check) = &catalog[catalog[page].book].check else {
        return;
    };
    check.mark(&mut text.body, "");
    for (field, value) in catalog.fields(page) {
        for item in value.items() {
            if let Value::Markdown(_, passage) = item {
                check.mark(&mut text.passages[*passage], &field.label);
            }
        }
    }
}

/// What surrounds a node, which limits what the node may become.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Blocks,
    Paragraph,
    /// Inside emphasis, where a block cannot stand.
    Phrase,
    /// A heading, link or code, where dice do not roll either.
    Label,
}

impl Place {
    /// The place of the children of an `element` that stands here.
    fn inside(self, element: &Element) -> Self {
        match element {
            _ if self == Place::Label => self,
            Element::Paragraph => Place::Paragraph,
            Element::Emphasis
            | Element::Strong
            | Element::Strike
            | Element::Stated(_)
            | Element::Caption => Place::Phrase,
            Element::Heading { .. }
            | Element::Link(_)
            | Element::Image(_)
            | Element::Dice(_)
            | Element::CodeBlock(_)
            | Element::Row { head: true, .. } => Place::Label,
            Element::Html(html) if matches!(&*html.tag, "code" | "pre" | "kbd" | "summary") => {
                Place::Label
            }
            _ => Place::Blocks,
        }
    }
}

struct Prose<'a> {
    linker: Linker<'a>,
    evaluator: &'a Evaluator,
    mentioned: Vec<PageId>,
}

impl Prose<'_> {
    fn nodes(&mut self, nodes: Vec<Node>, place: Place) -> Vec<Node> {
        let mut done: Vec<Node> = Vec::with_capacity(nodes.len());
        let mut nodes = nodes.into_iter().peekable();
        while let Some(node) = nodes.next() {
            let (span, mut children) = (node.span, node.children);
            let had_children = !children.is_empty();
            if had_children {
                children = self.nodes(children, place.inside(&node.element));
            }
            if matches!(node.element, Element::Paragraph) {
                children = pictures::mark_figures(children);
            }
            match node.element {
                Element::Text(text)
                    if place != Place::Label && may_hold_dice(&self.letters().standard(&text)) =>
                {
                    self.report_unknown_dice(&text, span);
                    done.extend(Node::with_dice(&text, self.letters(), span))
                }
                Element::Code(code) if place != Place::Label => done.push(self.code(code, span)),
                Element::Query(query) => done.extend(
                    queries::answer(&query, &self.linker, span)
                        .map(|node| self.record_mention(node)),
                ),
                Element::Link(link) => done.extend(self.link(link, children, span)),
                Element::Image(link) => {
                    let node = self.linker.image(link, children, span);
                    if !is_withheld(&node) {
                        done.push(self.record_mention(node));
                    }
                }
                Element::Dice(dice) => {
                    if self.check_dice(&dice, span) && place != Place::Label {
                        done.push(Element::Dice(dice).with(children).at(span));
                    } else {
                        done.extend(children);
                    }
                }
                Element::Expression(source) => {
                    let stands_alone = place == Place::Paragraph
                        && done.last().is_none_or(Node::is_break)
                        && nodes.peek().is_none_or(Node::is_break);
                    done.extend(self.expression(&source, span, stands_alone, place));
                }
                Element::Paragraph if children.is_empty() && had_children => {}
                Element::Paragraph if children.iter().any(Node::is_block) => {
                    done.extend(lift_blocks(children, span))
                }
                element => done.push(element.with(children).at(span)),
            }
        }
        done
    }

    /// Many authors set dice as code, so in a plain folder a code span that holds only dice rolls.
    fn code(&self, code: String, span: Span) -> Node {
        let Linker { catalog, page, .. } = self.linker;
        let book = &catalog[catalog[page].book];
        match &Node::with_dice(&code, self.letters(), span)[..] {
            [only] if book.is_plain && matches!(only.element, Element::Dice(_)) => only.clone(),
            _ => Node::from(Element::Code(code)).at(span),
        }
    }

    /// The resolved link, or only its words if it leads to something withheld.
    fn link(&mut self, link: Box<Link>, children: Vec<Node>, span: Span) -> Vec<Node> {
        let mut label = Vec::with_capacity(children.len());
        for child in children {
            match child.element {
                // A picture in the label may have become a link, and links cannot nest.
                Element::Link(_) => label.extend(child.children),
                _ => label.push(child),
            }
        }
        let node = self.linker.link(link, label, span);
        if is_withheld(&node) {
            node.children
        } else {
            vec![self.record_mention(node)]
        }
    }

    /// Reports dice that cannot be rolled, and says whether these can.
    fn check_dice(&self, dice: &Dice, span: Span) -> bool {
        let Linker {
            catalog,
            page,
            problems,
            ..
        } = self.linker;
        let conventions = &catalog[catalog[page].book].conventions;
        let parsed = Expr::parse(&dice.expression, conventions, &[]);
        problems.accept(span, parsed).is_some()
    }

    /// The other pages that this page's prose and fields name, each once.
    fn into_mentioned(self) -> Vec<PageId> {
        let Linker { catalog, page, .. } = self.linker;
        let mut mentioned = self.mentioned;
        for value in catalog.fields(page).flat_map(|(_, value)| value.items()) {
            if let Value::Ref(target) = value {
                mentioned.push(*target);
            }
        }
        mentioned.sort_unstable();
        mentioned.dedup();
        mentioned.retain(|other| *other != page && catalog[*other].chapter != Some(page));
        mentioned
    }

    fn letters(&self) -> &Letters {
        let Linker { catalog, page, .. } = self.linker;
        &catalog[catalog[page].book].conventions.letters
    }

    fn report_unknown_dice(&self, text: &str, span: Span) {
        for unknown in self
            .letters()
            .find_mentions(text)
            .into_iter()
            .filter(|mention| !mention.rolls)
        {
            let message = format!(
                "`{}` is not dice notation that brownbook knows, so it does not roll",
                &text[unknown.range]
            );
            self.linker
                .problems
                .report(span, Code::UnknownDice.with_message(message));
        }
    }

    fn record_mention(&mut self, node: Node) -> Node {
        match &node.element {
            Element::Link(link) => {
                if let Target::Page(page, _) = link.target {
                    self.mentioned.push(page);
                }
            }
            Element::Embed(embed) => self.mentioned.push(embed.page),
            _ => {}
        }
        node
    }

    fn expression(
        &mut self,
        source: &str,
        span: Span,
        stands_alone: bool,
        place: Place,
    ) -> Vec<Node> {
        let shown = self.evaluator.show(self.linker.page, source, stands_alone);
        let nodes = self.linker.problems.accept(span, shown).unwrap_or_default();
        if matches!(place, Place::Phrase | Place::Label) && nodes.iter().any(Node::is_block) {
            let fault = Code::BadExpression
                .with_message("this gives a block, which cannot stand inside a phrase");
            self.linker
                .problems
                .report(span, fault.hint("put it on a line of its own"));
            return Vec::new();
        }
        match nodes.len() {
            _ if place == Place::Label => vec![Node::text(plain(&nodes)).at(span)],
            1 => nodes
                .into_iter()
                .map(|node| self.record_mention(node.at(span)))
                .collect(),
            _ => nodes.into_iter().map(|node| node.at(span)).collect(),
        }
    }
}

/// A quick test that spares most text the search for dice.
fn may_hold_dice(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| {
        matches!(
            pair,
            [b'd' | b'D', b'0'..=b'9' | b'%' | b'F'] | [b'-', b'0'..=b'9']
        )
    })
}

/// Splits a paragraph around the blocks that its embeds gave.
fn lift_blocks(children: Vec<Node>, span: Span) -> Vec<Node> {
    let mut blocks: Vec<Node> = Vec::new();
    for node in children {
        match blocks
            .last_mut()
            .filter(|last| matches!(last.element, Element::Paragraph))
        {
            _ if node.is_block() => blocks.push(node),
            Some(paragraph) => paragraph.children.push(node),
            None if node.is_break()
                || node.as_text().is_some_and(|text| text.trim().is_empty()) => {}
            None => blocks.push(Element::Paragraph.with(vec![node]).at(span)),
        }
    }
    blocks
}
