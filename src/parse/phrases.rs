//! Marks around a phrase that the Markdown parser does not know, such as `==highlighted==`.

use crate::model::{Element, Node};

pub struct Phrase {
    open: &'static str,
    close: &'static str,
    wrap: fn(Vec<Node>) -> Vec<Node>,
}

impl Phrase {
    pub const fn new(
        open: &'static str,
        close: &'static str,
        wrap: fn(Vec<Node>) -> Vec<Node>,
    ) -> Self {
        Self { open, close, wrap }
    }

    /// Wraps each run of siblings that stands between the marks. `is_escaped` tells a node that was typed with a
    /// backslash before a mark.
    pub fn enclose(&self, nodes: Vec<Node>, is_escaped: &dyn Fn(&Node, &str) -> bool) -> Vec<Node> {
        let has_mark = |node: &Node| node.as_text().is_some_and(|text| text.contains(self.open));
        if !nodes.iter().any(has_mark) {
            return nodes;
        }
        let mut done: Vec<Node> = Vec::with_capacity(nodes.len());
        // Where the opening mark stands in `done`, as a node of its own.
        let mut opened = None;
        for node in nodes {
            let Some(text) = node.as_text().filter(|_| !is_escaped(&node, self.open)) else {
                opened = opened.filter(|_| !node.is_block());
                done.push(node);
                continue;
            };
            let piece = |words: &str| (!words.is_empty()).then(|| Node::text(words).at(node.span));
            let mut from = 0;
            while let Some(at) = self.next_mark(text, from, opened.is_some()) {
                done.extend(piece(&text[from..at]));
                if let Some(start) = opened.take() {
                    let inside = done.split_off(start + 1);
                    done.pop();
                    done.extend(
                        (self.wrap)(inside)
                            .into_iter()
                            .map(|whole| whole.at(node.span)),
                    );
                    from = at + self.close.len();
                } else {
                    opened = Some(done.len());
                    done.extend(piece(self.open));
                    from = at + self.open.len();
                }
            }
            done.extend(piece(&text[from..]));
        }
        join_texts(done)
    }

    /// As with emphasis, a mark opens only before a word and closes only after one, so `a == b` is text.
    fn next_mark(&self, text: &str, from: usize, is_open: bool) -> Option<usize> {
        let mark = if is_open { self.close } else { self.open };
        let is_gap = |c: char| self.open == self.close && (c.is_whitespace() || mark.contains(c));
        let (mut places, mut depth, mut read) = (text[from..].match_indices(mark), 0, from);
        let (at, _) = places.find(|(at, _)| {
            let (before, after) = (&text[..from + at], &text[from + at + mark.len()..]);
            if is_open && mark == "]" {
                depth += before[read..].matches('[').count() as i32 - 1;
                read = before.len();
                depth < 0
            } else if is_open {
                !before.ends_with(is_gap)
            } else {
                let is_in_word = |c: char| c.is_ascii_alphanumeric() || mark.contains(c);
                !after.starts_with(is_gap)
                    && (self.open != self.close || !before.ends_with(is_in_word))
            }
        })?;
        Some(from + at)
    }
}

/// Mends the texts that were split at a mark which never closed.
fn join_texts(mut nodes: Vec<Node>) -> Vec<Node> {
    nodes.dedup_by(|next, last| match (&mut last.element, next.as_text()) {
        (Element::Text(text), Some(more)) => {
            text.push_str(more);
            true
        }
        _ => false,
    });
    nodes
}
