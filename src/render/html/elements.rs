//! The elements of prose as HTML. Nothing here needs a script or a template.

use std::borrow::Cow;

use super::markup::Markup;
use crate::messages::Catalogue;
use crate::model::{Element, Html, Image, Locale, Node, Target, slug};

/// A document that prose is written into. It supplies addresses, ids and controls, and gets the rest.
pub trait Elements {
    fn out(&mut self) -> &mut Markup;

    fn locale(&self) -> &Locale;

    /// Empty for a target that leads nowhere.
    fn address(&self, target: &Target) -> String;

    /// The address of an anchor on the page that the nodes come from.
    fn own_address(&self, anchor: String) -> String;

    /// The id to write, which is empty where it would repeat.
    fn unique_id<'i>(&self, id: &'i str) -> Cow<'i, str>;

    /// The level at which a heading is shown in this document.
    fn heading_level(&mut self, level: u8) -> u8;

    fn image(&mut self, image: &Image, description: &[Node]);

    /// Writes what differs between documents: dice, tables, boxes, embeds, rollers and odds.
    fn control(&mut self, node: &Node);

    fn messages(&self) -> &'static Catalogue {
        self.locale().messages
    }

    /// Writes running text, in which numbers keep their order whichever way the words run.
    fn words(&mut self, text: &str) {
        let mut done = 0;
        for run in self.locale().left_to_right_runs(text) {
            self.out().text(&text[done..run.start]);
            self.out().raw("<bdi dir=\"ltr\">");
            self.out().text(&text[run.clone()]);
            self.out().close("bdi");
            done = run.end;
        }
        self.out().text(&text[done..]);
    }

    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            self.node(node);
        }
    }

    fn node(&mut self, node: &Node) {
        let children = &node.children[..];
        match &node.element {
            Element::Text(text) => self.words(text),
            Element::Raw(html) => self.out().raw(html),
            Element::Code(code) => self.element("code", &[], &[Node::text(code)]),
            Element::SoftBreak => self.out().raw("\n"),
            Element::Break => self.out().raw("<br>\n"),
            Element::Rule => self.out().raw("<hr>\n"),
            Element::Emphasis => self.element("em", &[], children),
            Element::Strong => self.element("strong", &[], children),
            Element::Strike => self.element("del", &[], children),
            Element::Paragraph => self.block("p", &[], children),
            Element::Quote => self.block("blockquote", &[], children),
            Element::Item => self.block("li", &[], children),
            Element::List { start, dice: None } => self.list(*start, children),
            Element::Task(is_done) => self.task(*is_done),
            Element::Link(link) => {
                let address = self.address(&link.target);
                self.element("a", &[("href", &address), ("title", &link.title)], children);
            }
            Element::Image(image) => self.image(image, children),
            Element::Figure => self.figure(node),
            Element::PageBreak | Element::ColumnBreak => {}
            Element::FootnoteMark(name) => self.footnote_mark(name),
            Element::Footnote(name) => self.footnote(name, children),
            Element::Heading { level, id } => self.heading(*level, id, children),
            Element::CodeBlock(language) => self.code_block(language, children),
            Element::Marked(id) => {
                let tag = if node.is_block() { "div" } else { "span" };
                self.element(tag, &[("id", &self.unique_id(id))], children);
            }
            Element::Stated(field) => self.element("span", &[("data-field", field)], children),
            Element::Html(html) => self.sanitised(html, children),
            Element::Row { .. }
            | Element::Cell { .. }
            | Element::Caption
            | Element::Cut(_)
            | Element::Query(_)
            | Element::Expression(_) => self.nodes(children),
            Element::Dice(_)
            | Element::List { .. }
            | Element::Table(_)
            | Element::Callout { .. }
            | Element::StatBlock
            | Element::Embed(_)
            | Element::Roller(_)
            | Element::Odds(_) => self.control(node),
        }
    }

    fn element(&mut self, tag: &str, attributes: &[(&str, &str)], children: &[Node]) {
        self.out().open(tag, attributes);
        self.nodes(children);
        self.out().close(tag);
    }

    fn block(&mut self, tag: &str, attributes: &[(&str, &str)], children: &[Node]) {
        self.element(tag, attributes, children);
        self.out().raw("\n");
    }

    fn list(&mut self, start: Option<u32>, items: &[Node]) {
        match start {
            None => self.block("ul", &[], items),
            Some(1) => self.block("ol", &[], items),
            Some(start) => self.block("ol", &[("start", &start.to_string())], items),
        }
    }

    fn task(&mut self, is_done: bool) {
        let label = self.messages().html("task-done", []).unwrap_or_default();
        self.out().raw(&format!(
            r#"<input type="checkbox" aria-label="{label}" disabled"#
        ));
        self.out().raw(if is_done { " checked> " } else { "> " });
    }

    fn figure(&mut self, figure: &Node) {
        self.out().open("figure", &[]);
        self.nodes(&figure.children);
        if let Some(image) = figure.figure_image().filter(|it| !it.caption.is_empty()) {
            self.element("figcaption", &[], &[Node::text(&image.caption)]);
        }
        self.out().raw("</figure>\n");
    }

    fn footnote_mark(&mut self, name: &str) {
        let address = self.own_address(footnote_id(name));
        self.out().raw("<sup>");
        self.element("a", &[("href", &address)], &[Node::text(name)]);
        self.out().raw("</sup>");
    }

    fn footnote(&mut self, name: &str, children: &[Node]) {
        let id = footnote_id(name);
        let id = self.unique_id(&id);
        self.out().open(
            "div",
            &[("class", "footnote"), ("role", "note"), ("id", &id)],
        );
        self.element("sup", &[], &[Node::text(name)]);
        self.nodes(children);
        self.out().close("div");
    }

    fn heading(&mut self, level: u8, id: &str, children: &[Node]) {
        let tag = ["h1", "h2", "h3", "h4", "h5", "h6"][usize::from(self.heading_level(level)) - 1];
        self.element(tag, &[("id", &self.unique_id(id))], children);
    }

    fn code_block(&mut self, language: &str, children: &[Node]) {
        let class = if language.is_empty() {
            String::new()
        } else {
            format!("language-{language}")
        };
        // The block scrolls, so a keyboard must be able to reach it.
        self.out().open("pre", &[("tabindex", "0")]);
        self.element("code", &[("class", &class)], children);
        self.out().close("pre");
    }

    /// An empty attribute is kept here, because `open=""` means something.
    fn sanitised(&mut self, html: &Html, children: &[Node]) {
        self.out().0.extend(["<", &html.tag]);
        for (name, value) in &html.attributes {
            self.out().attribute(name, value);
        }
        self.out().raw(">");
        self.nodes(children);
        self.out().close(&html.tag);
    }
}

fn footnote_id(name: &str) -> String {
    format!("_note-{}", slug::slug(name))
}
