//! Finds each page's own picture, and the pictures in its prose that are figures.

use super::links::Linker;
use crate::diagnostic::Code;
use crate::model::{Element, Image, Node, Picture, Placement, Target, walk};
use crate::parse::Data;
use crate::resolve::load::keys::picture_address;

/// The picture that `image` and `image_alt` give in the front matter `data`.
pub fn of_page(data: &Data, is_plain: bool, linker: &Linker) -> Option<Picture> {
    let Linker { catalog, page, .. } = *linker;
    let is_field = |key| {
        let kind = catalog[page].kind.map(|kind| &catalog[kind]);
        !catalog[catalog[page].book].infers_kinds && kind.is_some_and(|it| it.field(key).is_some())
    };
    let value = data.get("image")?;
    if value.is_blank() || value.boolean() == Some(false) || is_field("image") {
        return None;
    }
    let report = |fault| linker.problems.report(value.span, fault);
    let Some(source) = picture_address(value) else {
        if !is_plain {
            report(value.mismatch(Code::WrongType, "image", "a picture such as \"ogre.png\""));
        }
        return None;
    };
    let asset = match linker.picture(&source, value.span) {
        Target::Asset(asset, _) => asset,
        // Other tools use such an address only for links that are pasted into a chat.
        Target::Web(_) if !is_plain => {
            let fault = Code::UnsafeContent
                .with_message("this picture is on another site, so it is not shown");
            report(fault.hint("copy it into the project"));
            return None;
        }
        _ => return None,
    };
    let description = data.get("image_alt").filter(|_| !is_field("image_alt"));
    Some(Picture {
        asset,
        description: (description.or(value.get("alt")))
            .map(Data::flattened)
            .unwrap_or_default(),
        span: value.span,
        is_in_text: false,
    })
}

pub fn shows(nodes: &[Node], asset: usize) -> bool {
    let mut found = false;
    walk(nodes, &mut |node| {
        found |= matches!(&node.element, Element::Image(it) if it.source.asset() == Some(asset));
    });
    found
}

/// Makes figures of the pictures in a paragraph that are all of it, are placed, or have a caption and a line to
/// themselves. One that is placed in the middle of a line moves to the front, so that no sentence is split.
pub fn mark_figures(paragraph: Vec<Node>) -> Vec<Node> {
    if paragraph.iter().all(|node| node.figure_image().is_none()) {
        return paragraph;
    }
    let is_shown =
        |node: &&Node| !node.is_break() && node.as_text().is_none_or(|it| it.trim() != "");
    let count = |nodes: &[Node]| nodes.iter().filter(is_shown).count();
    let is_alone = count(&paragraph) == 1;
    let lines = paragraph.split_inclusive(Node::is_break);
    let has_own_line: Vec<_> = lines
        .flat_map(|line| std::iter::repeat_n(count(line) == 1, line.len()))
        .collect();
    let (mut front, mut rest) = (Vec::new(), Vec::new());
    for (node, has_own_line) in paragraph.into_iter().zip(has_own_line) {
        let has = |test: fn(&Image) -> bool| node.figure_image().is_some_and(test);
        let is_placed = has(|image| image.placement != Placement::Text);
        let has_caption = has(|image| !image.caption.is_empty());
        let is_figure = is_placed || (is_alone && has(|_| true)) || (has_own_line && has_caption);
        let span = node.span;
        match (is_figure, has_own_line) {
            (false, _) => rest.push(node),
            (true, true) => rest.push(Element::Figure.with(vec![node]).at(span)),
            (true, false) => front.push(Element::Figure.with(vec![node]).at(span)),
        }
    }
    front.append(&mut rest);
    front
}
