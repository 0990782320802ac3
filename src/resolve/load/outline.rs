//! A page's heading levels and anchors.

use std::collections::HashMap;

use crate::engine::formula::Expression;
use crate::model::{Anchor, Element, Node, plain, slug};

/// Gives each heading and caption an id. Heading levels start at 2, under the title, and skip none.
pub fn anchor(body: &mut [Node]) -> Vec<Anchor> {
    let mut outline = Outline::default();
    outline.visit(body);
    outline.anchors
}

#[derive(Default)]
struct Outline {
    anchors: Vec<Anchor>,
    /// How often each id has been asked for.
    uses: HashMap<String, usize>,
    /// The typed levels of the headings above.
    open: Vec<u8>,
}

impl Outline {
    fn visit(&mut self, nodes: &mut [Node]) {
        for Node {
            element, children, ..
        } in nodes
        {
            match element {
                Element::Heading { level, id } => {
                    self.open.retain(|above| above < level);
                    self.open.push(*level);
                    *level = (self.open.len() as u8 + 1).min(6);
                    let name = plain(children);
                    *id = self.add(if id.is_empty() { &name } else { id }, &name, Some(*level));
                }
                Element::Table(table) => {
                    if let Some(caption) = children
                        .first()
                        .filter(|first| matches!(first.element, Element::Caption))
                    {
                        let name = plain(&caption.children);
                        table.id = self.add(&name, &name, None);
                    }
                }
                Element::Marked(id) => *id = self.add(id, "", None),
                // Links are checked before a generated table exists.
                Element::Expression(source) => {
                    for name in captions_in(source) {
                        self.add(&name, &name, None);
                    }
                }
                _ => {}
            }
            if !matches!(element, Element::Callout { kind, .. } if kind == "commentary") {
                self.visit(children);
            }
        }
    }

    fn add(&mut self, wanted: &str, name: &str, level: Option<u8>) -> String {
        let mut id = Some(slug::slug(wanted))
            .filter(|id| !id.is_empty())
            .unwrap_or("section".to_owned());
        while let Some(uses) = self.uses.get_mut(&id) {
            *uses += 1;
            id = format!("{id}-{uses}");
        }
        self.uses.insert(id.clone(), 0);
        self.anchors.push(Anchor {
            id: id.clone(),
            name: name.to_owned(),
            level,
            typed_level: level.and(self.open.last().copied()),
            entry: None,
        });
        id
    }
}

/// The captions that an expression writes out for its tables.
fn captions_in(source: &str) -> Vec<String> {
    let calls = Expression::parse(source)
        .map(|parsed| parsed.calls)
        .unwrap_or_default();
    let literals = calls
        .into_iter()
        .filter(|call| call.function == "table")
        .flat_map(|call| call.literals);
    let mut captions: Vec<_> = literals
        .filter(|(name, _)| *name == "caption")
        .map(|(_, caption)| caption.to_string())
        .collect();
    captions.dedup();
    captions
}
