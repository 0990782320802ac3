//! The fences of Obsidian's plugins, as boxes rather than code.

use super::blocks::boxed;
use super::data::{Data, Entry};
use super::markdown::Markdown;
use super::yaml::yaml;
use crate::diagnostic::Span;
use crate::model::{Align, Element, Node, slug};

/// Keys of a stat block that steer the plugin's layout.
const LAYOUT_KEYS: &[&str] =
    &["name", "layout", "columns", "dice", "render", "bestiary", "force_columns", "forcecolumns"];

impl Markdown<'_> {
    pub(super) fn fence(&self, language: &str, text: &str, span: Span) -> Option<Node> {
        match language.strip_prefix("ad-") {
            Some(kind) => Some(self.admonition(kind, text, span)),
            None if language == "statblock" => {
                yaml(text, span, self.problems).map(|data| self.stat_block(&data))
            }
            None => None,
        }
    }

    fn admonition(&self, kind: &str, text: &str, span: Span) -> Node {
        let (mut title, mut open, mut start) = (Vec::new(), None, 0);
        for line in text.split_inclusive('\n') {
            match line.split_once(':').map(|(key, value)| (key, value.trim())) {
                Some(("title", words)) => title = self.inline(words, span),
                Some(("collapse", state)) => open = (state != "none").then_some(state == "open"),
                Some(("icon" | "color", _)) => {}
                _ => break,
            }
            start += line.len();
        }
        boxed(slug::slug(kind), open, title, self.parse(&text[start..], span.part(start..text.len())))
    }

    fn stat_block(&self, data: &Data) -> Node {
        let title = data.get("name").map_or("Statistics".to_owned(), Data::flattened);
        let shown = data.entries().iter().filter(|entry| !LAYOUT_KEYS.contains(&entry.key.as_str()));
        let body =
            shown.filter(|entry| !entry.data.flattened().is_empty()).flat_map(|entry| self.statistic(entry));
        boxed("statblock".to_owned(), None, vec![Node::text(title)], body.collect())
    }

    fn statistic(&self, Entry { key, typed, data, .. }: &Entry) -> Vec<Node> {
        let line = |label: String, data: &Data| {
            let mut line = vec![Element::Strong.with(vec![Node::text(label)]), Node::text(" ")];
            line.extend(self.inline(&data.flattened(), data.span));
            Element::Paragraph.with(line)
        };
        let label = slug::field_label(typed);
        let items = data.items();
        let named = items
            .iter()
            .map(|item| item.get("desc").map(|text| (item.get("name").map(Data::flattened), text)));
        match named.collect::<Option<Vec<_>>>() {
            Some(named) => {
                let heading = Element::Paragraph.with(vec![Element::Emphasis.with(vec![Node::text(label)])]);
                let lines = named
                    .into_iter()
                    .map(|(name, text)| line(name.map(|name| name + ".").unwrap_or_default(), text));
                [heading].into_iter().chain(lines).collect()
            }
            None if key == "stats"
                && items.len() > 1
                && items.iter().all(|item| item.integer().is_some()) =>
            {
                let cells = items.iter().map(|item| vec![Node::text(item.flattened())]).collect();
                let mut table =
                    Node::table(items.iter().map(|_| ("", Align::Center)), [Node::row(cells)].into_iter());
                table.children[0] = Element::Caption.with(vec![Node::text(label)]);
                vec![table]
            }
            None => vec![line(label + ":", data)],
        }
    }

    /// Markdown that stands inside a line.
    fn inline(&self, text: &str, span: Span) -> Vec<Node> {
        let blocks = self.parse(text, span);
        match blocks.iter().all(|block| matches!(block.element, Element::Paragraph)) {
            true => {
                let lines: Vec<_> = blocks.into_iter().map(|block| block.children).collect();
                lines.join(&Node::from(Element::Break))
            }
            false => vec![Node::text(text).at(span)],
        }
    }
}
