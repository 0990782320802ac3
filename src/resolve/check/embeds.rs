//! Finds embeds that go in a circle, nest too deep or make a page too large.

use std::collections::HashMap;

use super::cycles::chain;
use crate::diagnostic::{Code, Fault, Problems, Span};
use crate::model::{Element, Embed, Library, Node, PageId, Part, walk};

const MAX_DEPTH: usize = 12;
/// The most that one page may hold, with all that it embeds.
const MAX_BYTES: usize = 64 << 20;
/// Roughly the markup around one embed.
const EMBED_BYTES: usize = 500;

/// If any embed is endless or too large, all are emptied, so that later stages can still run.
pub fn check_embeds(library: &mut Library, problems: &Problems) {
    let mut survey = Survey {
        library,
        sizes: HashMap::new(),
        trail: Vec::new(),
    };
    let mut is_sound = true;
    for page in (0..library.pages.len()).map(PageId) {
        survey.trail.clear();
        let whole = Embed {
            page,
            part: Part::Whole,
        };
        if let Err((span, fault)) = survey.measure(&whole, Span::default()) {
            problems.report(span, fault);
            is_sound = false;
        }
    }
    if !is_sound {
        for text in &mut library.texts {
            for nodes in text.passages.iter_mut().chain([&mut text.body]) {
                remove_embeds(nodes);
            }
        }
    }
}

fn remove_embeds(nodes: &mut Vec<Node>) {
    nodes.retain(|node| !matches!(node.element, Element::Embed(_)));
    for node in nodes {
        remove_embeds(&mut node.children);
    }
}

struct Survey<'a> {
    library: &'a Library,
    /// The embeds that have been measured.
    sizes: HashMap<Embed, Size>,
    /// The embeds around the one that is being measured, outermost first.
    trail: Vec<Embed>,
}

/// The size of an embed, with all that it embeds in turn.
#[derive(Clone, Copy)]
struct Size {
    bytes: usize,
    depth: usize,
}

impl Survey<'_> {
    fn measure(&mut self, embed: &Embed, span: Span) -> Result<Size, (Span, Fault)> {
        if let Some(known) = self.sizes.get(embed) {
            self.check_depth(known.depth, span)?;
            return Ok(*known);
        }
        self.check_circle(embed, span)?;
        self.check_depth(0, span)?;
        let (bytes, inner) = contents(self.library, embed);
        let mut size = Size { bytes, depth: 0 };
        self.trail.push(embed.clone());
        for (embed, own) in inner {
            let span = if own == Span::default() { span } else { own };
            let below = self.measure(embed, span)?;
            size.bytes += below.bytes + EMBED_BYTES;
            size.depth = size.depth.max(below.depth + 1);
            if size.bytes > MAX_BYTES {
                let limit = MAX_BYTES >> 20;
                let message = format!("with its embeds, this page passes the limit of {limit} MB");
                return Err((span, Code::Limit.with_message(message)));
            }
        }
        self.trail.pop();
        if !self.trail.is_empty() {
            self.sizes.insert(embed.clone(), size);
        }
        Ok(size)
    }

    fn check_depth(&self, below: usize, span: Span) -> Result<(), (Span, Fault)> {
        if self.trail.len() + below > MAX_DEPTH {
            let message = format!("embeds nest past the limit of {MAX_DEPTH} levels");
            return Err((span, Code::Limit.with_message(message)));
        }
        Ok(())
    }

    fn check_circle(&self, embed: &Embed, span: Span) -> Result<(), (Span, Fault)> {
        let Some(start) = self.trail.iter().position(|earlier| earlier == embed) else {
            return Ok(());
        };
        let ring = self.trail[start..].iter().chain([embed]);
        let titles = chain(self.library, ring.map(|embed| embed.page));
        let message = format!("this embed goes in a circle: {titles}");
        Err((span, Code::EmbedCycle.with_message(message)))
    }
}

/// The bytes of an embed's own text, and the embeds inside it.
fn contents<'a>(library: &'a Library, embed: &Embed) -> (usize, Vec<(&'a Embed, Span)>) {
    let passages = match embed.part {
        Part::Whole | Part::RunIn | Part::Section => &library.text(embed.page).passages[..],
        _ => &[],
    };
    let (mut bytes, mut inner) = (0, Vec::new());
    for nodes in passages
        .iter()
        .map(Vec::as_slice)
        .chain([library.embedded(embed)])
    {
        walk(nodes, &mut |node| {
            bytes += 2 + node.as_text().map_or(0, str::len);
            if let Element::Embed(embed) = &node.element {
                inner.push((&**embed, node.span));
            }
        });
    }
    (bytes, inner)
}
