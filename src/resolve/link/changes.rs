//! Writes the page that shows how a book differs from its base.

use std::collections::HashSet;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::expressions::Evaluator;
use super::{prose, values};
use crate::diagnostic::Problems;
use crate::model::{
    Align, BookId, Catalog, Change, Changes, Element, Field, Node, PageId, SettingChange, Text,
    Type, Value, plain, walk,
};
use crate::resolve::declare::declarations::Declarations;
use crate::resolve::load::history::Version;

/// A changed page as its base has it, and as it is now.
pub type Versions = Option<Box<[Version; 2]>>;

/// One field or a page's text: its label, which text lacks, and its lines.
type Part = (String, Vec<String>);

pub struct Writer<'a> {
    pub evaluator: &'a Evaluator,
    pub declarations: &'a [Declarations<'a>],
    /// By page.
    pub versions: &'a [Versions],
}

impl Writer<'_> {
    pub fn body(&self, book: BookId, changes: &Changes) -> Vec<Node> {
        let catalog = self.evaluator.catalog();
        let messages = catalog[book].messages();
        let (mut changed, mut added) = (Vec::new(), Vec::new());
        let mut removed: Vec<_> = changes.removed.iter().map(Node::text).collect();
        let table = |caption: Vec<Node>, rows: Vec<Node>| {
            let head = [
                messages.text("changes-before"),
                messages.text("changes-after"),
            ];
            let mut table = Node::table(
                head.into_iter().map(|label| (label, Align::Left)),
                rows.into_iter(),
            );
            table.children.insert(0, Element::Caption.with(caption));
            table
        };
        for page in catalog.pages_of(book) {
            let link = || Node::link(page, "", vec![Node::text(&catalog[page].title)]);
            if let Some(versions) = &self.versions[page.0] {
                let anchor = Element::Marked(catalog.change_anchor(page)).into();
                changed.push(table(vec![anchor, link()], self.rows(page, versions)));
            } else if let Some(Change::Added) = catalog[page].provenance.change {
                added.push(link());
            }
        }
        for (number, setting) in changes.settings.iter().enumerate() {
            match setting {
                SettingChange::Added(title) => added.push(Node::text(title)),
                SettingChange::Removed(title) => removed.push(Node::text(title)),
                SettingChange::Changed {
                    title,
                    key,
                    before,
                    after,
                } => {
                    let anchor = Element::Marked(format!("change-{number}")).into();
                    changed.push(table(
                        vec![anchor, Node::text(title)],
                        rows(key, before, after),
                    ));
                }
            }
        }

        let base = [("base", changes.base_title.as_str().into())];
        let opening = if changed.is_empty() && added.is_empty() && removed.is_empty() {
            messages.format("changes-none", base)
        } else {
            messages.format("changes-opening", base)
        };
        let mut body = vec![Element::Paragraph.with(vec![Node::text(opening)])];
        for (id, title, blocks) in [
            ("changed", messages.text("changes-changed"), changed),
            ("added", messages.text("changes-added"), list(added)),
            ("removed", messages.text("changes-removed"), list(removed)),
        ] {
            if !blocks.is_empty() {
                let id = id.to_owned();
                body.push(Element::Heading { level: 2, id }.with(vec![Node::text(title)]));
                body.extend(blocks);
            }
        }
        body
    }

    /// Marks what has changed where it stands in a page's text: each stated value, and each paragraph, item or row
    /// unless most of them are new.
    pub fn mark(&self, page: PageId, body: &mut [Node]) {
        let catalog = self.evaluator.catalog();
        let (Some(Change::Changed(keys)), Some(versions)) =
            (&catalog[page].provenance.change, &self.versions[page.0])
        else {
            return;
        };
        let words = catalog[catalog[page].book]
            .messages()
            .format("changed-name", [("name", "".into())]);
        let mark = Element::Emphasis.with(vec![Node::text(words)]);
        let [old, new] = versions
            .each_ref()
            .map(|version| self.parts(page, version).pop().unwrap_or_default().1);
        let old: HashSet<_> = old.into_iter().collect();
        let mut fresh: HashSet<_> = new.iter().filter(|line| !old.contains(*line)).collect();
        if 2 * fresh.len() > new.len() {
            fresh.clear();
        }
        let is_changed = |node: &Node| match &node.element {
            Element::Stated(field) => keys.contains(field),
            Element::Paragraph | Element::Item | Element::Row { head: false, .. }
                if !fresh.is_empty() =>
            {
                let (mut lines, mut states) = (Vec::new(), false);
                add_lines(catalog, std::slice::from_ref(node), &mut lines);
                walk(&node.children, &mut |inner| {
                    states |= matches!(inner.element, Element::Stated(_))
                });
                !states && matches!(&lines[..], [line] if fresh.contains(line))
            }
            _ => false,
        };
        add_marks(body, &is_changed, &mark);
    }

    fn rows(&self, page: PageId, [before, after]: &[Version; 2]) -> Vec<Node> {
        let pairs = self
            .parts(page, before)
            .into_iter()
            .zip(self.parts(page, after));
        pairs
            .flat_map(|((label, old), (_, new))| rows(&label, &old, &new))
            .collect()
    }

    /// A version as a reader would see it on this page. Its faults are reported where it is published, if it is.
    fn parts(&self, page: PageId, version: &Version) -> Vec<Part> {
        let (catalog, unheard) = (self.evaluator.catalog(), &Problems::default());
        let declared = &self.declarations[catalog[page].book.0];
        let (values, passages) = values::read(
            catalog,
            self.evaluator.lookup(),
            declared,
            page,
            &version.data,
        );
        let text = Text {
            body: version.body.clone(),
            passages,
            ..Text::default()
        };
        let (text, _) = prose::resolve(page, text, self.evaluator, unheard);

        let messages = catalog[catalog[page].book].messages();
        let title = version
            .title
            .clone()
            .or(catalog[page].provenance.original_title.clone());
        let mut parts = vec![(messages.text("list-name"), Vec::from_iter(title))];
        let fields = catalog[page]
            .kind
            .map_or(&[][..], |kind| &catalog[kind].fields);
        for (at, field) in fields.iter().enumerate().filter(|(_, field)| !field.hidden) {
            let lines = match values.get(at) {
                Some(value) => value_lines(catalog, field, value, &text),
                // The old value may be one that the field no longer takes, such as an entry that is removed.
                None => version
                    .data
                    .get(&field.name)
                    .iter()
                    .map(|typed| typed.flattened())
                    .collect(),
            };
            parts.push((field.label.clone(), lines));
        }
        let notes = ["description", "aliases", "tags", "image", "image_alt"]
            .iter()
            .filter(|key| fields.iter().all(|field| field.name != **key))
            .filter_map(|key| version.data.get(key));
        let mut lines: Vec<_> = notes.map(|typed| typed.flattened()).collect();
        add_lines(catalog, &text.body, &mut lines);
        parts.push((String::new(), lines));
        parts
    }
}

/// Puts `mark` after the last words of each node that `is_changed`.
fn add_marks(nodes: &mut [Node], is_changed: &dyn Fn(&Node) -> bool, mark: &Node) {
    for mut node in nodes {
        if !is_changed(node) {
            add_marks(&mut node.children, is_changed, mark);
            continue;
        }
        // A figure holds only its picture.
        let takes_words = |last: &Node| last.is_block() && !matches!(last.element, Element::Figure);
        while node.children.last().is_some_and(takes_words) {
            let last = node.children.len() - 1;
            node = &mut node.children[last];
        }
        node.children.push(mark.clone());
    }
}

fn value_lines(catalog: &Catalog, field: &Field, value: &Value, text: &Text) -> Vec<String> {
    let mut lines = Vec::new();
    match (value, &field.of) {
        (Value::Markdown(_, index), _) => add_lines(catalog, &text.passages[*index], &mut lines),
        (Value::Rows(rows), Type::Table(columns)) => {
            let cell = |(at, value): (usize, &Value)| {
                let words = value_lines(catalog, &columns[at], value, text).join(" ");
                format!("{} {words}", columns[at].label)
            };
            lines.extend(
                rows.iter()
                    .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" · ")),
            );
        }
        (Value::List(items), Type::Markdown) => {
            lines.extend(
                items
                    .iter()
                    .flat_map(|item| value_lines(catalog, field, item, text)),
            );
        }
        _ => lines.push(catalog.value_text(field, value)),
    }
    lines
}

/// A line for each paragraph, item and row. What a page shows of other pages stands there by name.
fn add_lines(catalog: &Catalog, nodes: &[Node], lines: &mut Vec<String>) {
    for run in nodes.chunk_by(|a, b| !a.is_block() && !b.is_block()) {
        let node = &run[0];
        match &node.element {
            _ if node.is_commentary() => {}
            // Its values are compared as fields.
            Element::StatBlock => {}
            _ if !node.is_block() => lines.extend(Some(plain(run)).filter(|line| !line.is_empty())),
            Element::Figure => {
                lines.extend(Some(plain(run).replace('\n', " · ")).filter(|it| !it.is_empty()))
            }
            Element::Embed(embed) => lines.push(catalog[embed.page].title.clone()),
            Element::Roller(roller) => lines.push(roller.title.clone()),
            Element::Row { .. } => {
                let cells: Vec<_> = node
                    .children
                    .iter()
                    .map(|cell| plain(&cell.children))
                    .collect();
                lines.push(cells.join(" · "));
            }
            _ => add_lines(catalog, &node.children, lines),
        }
    }
}

/// A row for each run of lines that differs.
fn rows(label: &str, old: &[String], new: &[String]) -> Vec<Node> {
    let steps = capture_diff_slices(Algorithm::Myers, old, new);
    let steps = steps.iter().filter(|step| step.tag() != DiffTag::Equal);
    let row = |step: &similar::DiffOp| {
        let cells = marked(
            &old[step.old_range()].join("\n"),
            &new[step.new_range()].join("\n"),
        );
        let labelled = |mut cell: Vec<Node>| {
            if cell.is_empty() {
                cell.push(Node::text("–"));
            }
            if !label.is_empty() {
                let label = Element::Emphasis.with(vec![Node::text(label)]);
                cell.splice(..0, [label, Element::Break.into()]);
            }
            cell
        };
        Node::row(cells.map(labelled).into())
    };
    steps.map(row).collect()
}

/// The two texts, with the words that went underlined and those that came in bold. A struck number is hard to read.
fn marked(old: &str, new: &str) -> [Vec<Node>; 2] {
    let words = [old, new].map(|text| text.split_inclusive([' ', '\n']).collect::<Vec<_>>());
    let bare = words.each_ref().map(|words| {
        words
            .iter()
            .map(|word| word.trim_end().trim_end_matches([',', '.', ';']))
            .collect::<Vec<_>>()
    });
    let steps = capture_diff_slices(Algorithm::Myers, &bare[0], &bare[1]);
    // Texts that share little are two texts, and marking their few common words would only hinder reading.
    let shared: usize = steps
        .iter()
        .filter(|step| step.tag() == DiffTag::Equal)
        .map(|step| step.old_range().len())
        .sum();
    let longest = bare[0].len().max(bare[1].len());
    if longest > 8 && 2 * shared < bare[0].len().min(bare[1].len()).max(longest / 2) {
        return [old, new].map(broken);
    }
    let mut cells = [Vec::new(), Vec::new()];
    for step in steps {
        let sides = [
            (step.old_range(), Element::html("u")),
            (step.new_range(), Element::Strong),
        ];
        for (side, (range, mark)) in sides.into_iter().enumerate() {
            let text = words[side][range].concat();
            let (start, gap) = text.split_at(text.trim_end().len());
            if step.tag() == DiffTag::Equal {
                cells[side].extend(broken(&text));
            } else if !text.is_empty() {
                cells[side].push(mark.with(broken(start)));
                cells[side].extend(broken(gap));
            }
        }
    }
    cells
}

/// Text with a break at each line's end.
fn broken(text: &str) -> Vec<Node> {
    let lines = text
        .split('\n')
        .flat_map(|line| [Element::Break.into(), Node::text(line)]);
    lines
        .skip(1)
        .filter(|node| node.as_text() != Some(""))
        .collect()
}

fn list(items: Vec<Node>) -> Vec<Node> {
    let items: Vec<_> = items
        .into_iter()
        .map(|item| Element::Item.with(vec![item]))
        .collect();
    let list = Element::List {
        start: None,
        dice: None,
    };
    Vec::from_iter((!items.is_empty()).then(|| list.with(items)))
}
