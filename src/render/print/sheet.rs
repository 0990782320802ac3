//! A blank character sheet, made from the one that the book declares.

use serde::Serialize;

use crate::engine::sheet::{Control, Field, Sheet};
use crate::messages::Catalogue;
use crate::view::SheetLayout;

/// Choices of more letters than this, all told, are written in and not ticked.
const MAX_CHOICE_LETTERS: usize = 36;

#[derive(Serialize)]
pub struct BlankSheet<'a> {
    title: String,
    steps: Vec<BlankStep<'a>>,
}

#[derive(Serialize)]
struct BlankStep<'a> {
    title: &'a str,
    fields: Vec<BlankBox<'a>>,
}

#[derive(Serialize)]
struct BlankBox<'a> {
    /// The `parts` in one line.
    label: String,
    /// The label of each value that the box holds, such as a score and its bonus.
    parts: Vec<String>,
    size: Size,
    is_number: bool,
    /// Whether the number changes in play, and so needs room to be rubbed out.
    is_counter: bool,
    /// Whether it needs a whole line: the character's name, or free text in a step that asks for nothing else.
    is_sentence: bool,
    choices: Vec<&'a str>,
}

/// How much room a box leaves to write in.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Size {
    Tick,
    Box,
    Line,
    Lines,
}

pub fn blank<'a>(sheet: &'a Sheet, messages: &Catalogue) -> BlankSheet<'a> {
    let mut steps = Vec::new();
    for (step, boxes) in sheet.steps.iter().zip(SheetLayout::new(sheet).steps) {
        let has_name = boxes
            .iter()
            .flatten()
            .any(|index| sheet.fields[*index].name == "name");
        let fields = boxes
            .iter()
            .filter_map(|indexes| blank_box(sheet, indexes, messages))
            .collect();
        // On paper the character's name comes first.
        steps.insert(
            if has_name { 0 } else { steps.len() },
            BlankStep {
                title: &step.title,
                fields,
            },
        );
    }
    BlankSheet {
        title: SheetLayout::title(sheet, messages),
        steps,
    }
}

/// `None` if none of the fields belongs on paper.
fn blank_box<'a>(
    sheet: &'a Sheet,
    indexes: &[usize],
    messages: &Catalogue,
) -> Option<BlankBox<'a>> {
    let fields: Vec<&Field> = indexes
        .iter()
        .map(|index| &sheet.fields[*index])
        .filter(|field| field.is_on_paper)
        .collect();
    let first = fields.first()?;
    let is_counter = first.control == Control::Counter;
    let mut parts: Vec<_> = fields.iter().map(|field| field.label.clone()).collect();
    if is_counter && first.max.is_some() {
        parts.push(messages.text("print-counter-max"));
    }
    let is_number = is_counter || matches!(first.control, Control::Derived | Control::Integer);
    let size = match first.control {
        _ if first.many || first.at_levels.is_some() => Size::Lines,
        Control::Notes => Size::Lines,
        _ if parts.len() > 1 => Size::Line,
        Control::Boolean => Size::Tick,
        _ if is_number => Size::Box,
        _ => Size::Line,
    };
    Some(BlankBox {
        label: parts.join(" / "),
        choices: if parts.len() == 1 {
            choices(first)
        } else {
            Vec::new()
        },
        parts,
        size,
        is_number,
        is_counter,
        is_sentence: first.name == "name"
            || sheet.fields.iter().all(|other| {
                let is_beside =
                    other.step == first.step && other.is_on_paper && !other.label.is_empty();
                !is_beside || matches!(other.control, Control::Text | Control::Notes)
            }),
    })
}

fn choices(field: &Field) -> Vec<&str> {
    let shown = field.choices.iter().map(|choice| {
        let labelled = field.labels.iter().find(|(own, _)| own == choice);
        labelled.map_or(choice, |(_, label)| label).as_str()
    });
    let letters: usize = shown.clone().map(|choice| choice.chars().count() + 2).sum();
    shown.filter(|_| letters <= MAX_CHOICE_LETTERS).collect()
}
