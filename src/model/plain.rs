//! Prose as plain text.

use super::text::{Element, Embed, Node};

/// The words of `nodes`, leaving out what they embed.
pub fn plain(nodes: &[Node]) -> String {
    plain_with(nodes, &|_| &[])
}

pub fn plain_with<'a>(nodes: &'a [Node], embedded: &dyn Fn(&Embed) -> &'a [Node]) -> String {
    fn write<'a>(nodes: &'a [Node], embedded: &dyn Fn(&Embed) -> &'a [Node], out: &mut String) {
        for node in nodes.iter().filter(|node| !node.is_commentary()) {
            if node.is_block() && !out.is_empty() && !out.ends_with('\n') {
                out.push(if matches!(node.element, Element::Cell { .. }) {
                    ' '
                } else {
                    '\n'
                });
            }
            match &node.element {
                Element::Text(text) | Element::Code(text) => out.push_str(text),
                Element::SoftBreak => out.push(' '),
                Element::Break => out.push('\n'),
                Element::Embed(embed) => write(embedded(embed), embedded, out),
                Element::Figure => {
                    write(&node.children, embedded, out);
                    if let Some(image) = node.figure_image().filter(|it| !it.caption.is_empty()) {
                        out.extend(["\n", &image.caption]);
                    }
                }
                _ => write(&node.children, embedded, out),
            }
        }
    }
    let mut out = String::new();
    write(nodes, embedded, &mut out);
    out.truncate(out.trim_end().len());
    out
}
