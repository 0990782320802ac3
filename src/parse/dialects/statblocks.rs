//! The `statblock` fences of Obsidian's Fantasy Statblocks, as boxes of labelled statistics.

use indexmap::IndexMap;

use crate::diagnostic::{Code, Span};
use crate::model::{Align, Element, Node, slug};
use crate::parse::bestiary::{BASE_KEYS, bases};
use crate::parse::blocks::boxed;
use crate::parse::data::{Data, KeyValue, Shape};
use crate::parse::markdown::Markdown;
use crate::parse::yaml::yaml;

/// How many stat blocks one may inherit from, all told.
const MAX_BASES: usize = 20;
/// Keys of a stat block that steer the plugin's layout.
const LAYOUT_KEYS: &[&str] = &[
    "name",
    "layout",
    "columns",
    "dice",
    "render",
    "bestiary",
    "force_columns",
    "forcecolumns",
    "columnwidth",
    "columnheight",
    "statblock",
    "cssclass",
    "cssclasses",
    "aliases",
    "tags",
];
/// A trait's name and text, and the keys that repeat that text for the plugin's dice.
const TRAIT_KEYS: &[&str] = &[
    "name",
    "desc",
    "attack_bonus",
    "damage_dice",
    "damage_bonus",
];

/// Sets one key of a stat block. `actions+` adds to a list, and `actions-` takes from it by name.
fn apply(entries: &mut IndexMap<String, KeyValue>, entry: &KeyValue) {
    let typed = entry.typed.trim_end_matches(['+', '-']);
    let mut new = KeyValue::new(typed, entry.span, entry.data.clone());
    let inherited = entries
        .get(&new.key)
        .map(|own| own.data.items())
        .unwrap_or_default();
    if typed.len() < entry.typed.len() {
        let name = |item: &Data| item.get("name").unwrap_or(item).flattened();
        let named: Vec<_> = entry.data.items().iter().map(name).collect();
        let kept = inherited.iter().filter(|item| !named.contains(&name(item)));
        let added = entry
            .data
            .items()
            .iter()
            .filter(|_| entry.typed.ends_with('+'));
        new.data.shape = Shape::List(kept.chain(added).cloned().collect());
    }
    entries.insert(new.key.clone(), new);
}

/// Inherited values stand in another file, so their faults point at the name that brought them here.
fn move_to(data: &mut Data, span: Span) {
    data.span = span;
    match &mut data.shape {
        Shape::List(items) => items.iter_mut().for_each(|item| move_to(item, span)),
        Shape::Table(entries) => entries
            .iter_mut()
            .for_each(|entry| move_to(&mut entry.data, span)),
        _ => {}
    }
}

impl Markdown<'_> {
    pub(in crate::parse) fn stat_block(&self, text: &str, span: Span) -> Option<Node> {
        let mut entries = IndexMap::new();
        self.inherit(
            &yaml(text, span, self.problems)?,
            &mut entries,
            &mut Vec::new(),
        );
        let data = &Data {
            span,
            shape: Shape::Table(entries.into_values().collect()),
        };
        let title = data
            .get("name")
            .map_or_else(|| self.messages.text("statistics"), Data::flattened);
        let body = shown(data, LAYOUT_KEYS).flat_map(|entry| self.statistic(entry));
        let title = vec![Node::text(title)];
        Some(boxed(
            "statblock".to_owned(),
            None,
            title,
            body.collect(),
            self.messages,
        ))
    }

    /// Sets the keys of `data`'s bases, and then its own. `seen` has the names of the bases so far.
    fn inherit(
        &self,
        data: &Data,
        entries: &mut IndexMap<String, KeyValue>,
        seen: &mut Vec<String>,
    ) {
        let mut lacks_base = false;
        for base in bases(data) {
            let name = base.flattened();
            let key = slug::name_key(name.trim_matches(['[', ']']));
            if seen.contains(&key) || seen.len() == MAX_BASES {
                continue;
            }
            seen.push(key.clone());
            match self
                .context
                .bestiary
                .and_then(|bestiary| bestiary.get(&key))
            {
                Some(found) => {
                    let mut found = found.clone();
                    move_to(&mut found, base.span);
                    self.inherit(&found, entries, seen);
                }
                None => {
                    lacks_base = true;
                    let message = format!(
                        "no published stat block is called `{name}`, so its statistics are left out"
                    );
                    self.problems.report(
                        base.span,
                        Code::LeftOut
                            .with_message(message)
                            .hint("use the `name` of a stat block in this book"),
                    );
                }
            }
        }
        // The name of a missing base is all that the reader can be given of it.
        let is_shown = |entry: &&KeyValue| lacks_base || !BASE_KEYS.contains(&entry.key.as_str());
        for entry in data.entries().iter().filter(is_shown) {
            apply(entries, entry);
        }
    }

    fn statistic(
        &self,
        KeyValue {
            key, typed, data, ..
        }: &KeyValue,
    ) -> Vec<Node> {
        let (label, items) = (slug::field_label(typed), data.items());
        if items.iter().any(is_trait) {
            let heading =
                Element::Paragraph.with(vec![Element::Emphasis.with(vec![Node::text(label)])]);
            [heading]
                .into_iter()
                .chain(items.iter().flat_map(|item| self.trait_blocks(item)))
                .collect()
        } else if key == "stats"
            && items.len() > 1
            && items.iter().all(|item| item.integer().is_some())
        {
            let cells = items
                .iter()
                .map(|item| vec![Node::text(item.flattened())])
                .collect();
            // The plugin's own layout names six scores.
            let names = self.messages.text("statblock-scores");
            let names: Vec<_> = names.split(' ').collect();
            let is_named = names.len() == items.len();
            let head =
                (0..items.len()).map(|at| (if is_named { names[at] } else { "" }, Align::Center));
            let mut table = Node::table(head, [Node::row(cells)].into_iter());
            if let Element::Table(table) = &mut table.element {
                table.is_generated = false;
            }
            if !is_named {
                table.children[0] = Element::Caption.with(vec![Node::text(label)]);
            }
            vec![table]
        } else if let Some(bonuses) = bonuses(data).filter(|_| key.ends_with("saves")) {
            let label = if key == "skillsaves" {
                self.messages.text("statblock-skills")
            } else {
                label
            };
            self.labelled(
                label + ":",
                &Data {
                    span: data.span,
                    shape: Shape::Text(bonuses),
                },
            )
        } else {
            self.labelled(label + ":", data)
        }
    }

    /// A trait's name and text, and its other keys as a list under them.
    fn trait_blocks(&self, data: &Data) -> Vec<Node> {
        if !is_trait(data) {
            return self.labelled(String::new(), data);
        }
        let name = data
            .get("name")
            .map(|name| name.flattened() + ".")
            .unwrap_or_default();
        let mut blocks = self.labelled(name, data.get("desc").unwrap_or(&Data::empty(data.span)));
        let left_out = if data.get("desc").is_some() {
            TRAIT_KEYS
        } else {
            &["name"]
        };
        let inner = Markdown {
            depth: self.depth + 2,
            ..*self
        };
        let items: Vec<_> = shown(data, left_out)
            .map(|entry| Element::Item.with(inner.statistic(entry)))
            .collect();
        if !items.is_empty() {
            let list = Element::List {
                start: None,
                dice: None,
            };
            blocks.push(list.with(items));
        }
        blocks
    }

    /// A label in bold, and then a value as Markdown.
    fn labelled(&self, label: String, data: &Data) -> Vec<Node> {
        let mut line = Vec::new();
        if !label.is_empty() {
            line.extend([
                Element::Strong.with(vec![Node::text(label)]),
                Node::text(" "),
            ]);
        }
        let (text, mut blocks) = (data.flattened_in(self.messages), Vec::new());
        if text.contains('\n') {
            blocks = self.parse(&text, data.span);
            if blocks
                .first()
                .is_some_and(|first| matches!(first.element, Element::Paragraph))
            {
                line.append(&mut blocks.remove(0).children);
            }
        } else {
            line.extend(self.inline(&text, data.span));
        }
        if !line.is_empty() {
            blocks.insert(0, Element::Paragraph.with(line));
        }
        blocks
    }
}

/// `- dexterity: 5` is `Dexterity +5`.
fn bonuses(data: &Data) -> Option<String> {
    let entries = data.items().iter().flat_map(Data::entries);
    let bonus = |entry: &KeyValue| {
        Some(format!(
            "{} {:+}",
            slug::label(&entry.typed),
            entry.data.integer()?
        ))
    };
    let bonuses: Vec<_> = entries.map(bonus).collect::<Option<_>>()?;
    let is_whole = data.items().iter().all(|item| !item.entries().is_empty());
    is_whole.then(|| bonuses.join(", "))
}

fn is_trait(data: &Data) -> bool {
    data.get("desc").or(data.get("name")).is_some()
}

/// The entries that have a value, other than `left_out`.
fn shown<'a>(data: &'a Data, left_out: &[&str]) -> impl Iterator<Item = &'a KeyValue> {
    let is_shown = |entry: &&KeyValue| {
        !left_out.contains(&entry.key.as_str()) && !entry.data.flattened().is_empty()
    };
    data.entries().iter().filter(is_shown)
}
