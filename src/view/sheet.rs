//! Where the fields of a character sheet go, on the web and on paper.

use serde::Serialize;

use crate::engine::sheet::{Control, Field, Sheet};
use crate::messages::Catalogue;
use crate::model::slug;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetLayout {
    /// For each step its boxes, and for each box the indexes of the fields in it.
    pub steps: Vec<Vec<Vec<usize>>>,
}

impl SheetLayout {
    pub fn title(sheet: &Sheet, messages: &Catalogue) -> String {
        let hero = sheet.singular.as_str().into();
        slug::capitalised(&messages.format("sheet-title", [("hero", hero)]))
    }

    /// The URL of the page on which a player reads how to make a character, which links to the builder.
    pub fn first_rules(sheet: &Sheet) -> Option<&str> {
        let step = sheet.steps.iter().find(|step| !step.see.is_empty())?;
        step.see.split('#').next()
    }

    /// Lays out the fields that have a label. The others only serve expressions.
    pub fn new(sheet: &Sheet) -> Self {
        let mut steps: Vec<Vec<Vec<usize>>> = vec![Vec::new(); sheet.steps.len()];
        for (index, field) in sheet.fields.iter().enumerate() {
            if field.label.is_empty() {
                continue;
            }
            let boxes = &mut steps[field.step];
            match boxes.last_mut() {
                Some(last) if shares_box(field, &sheet.fields[last[0]]) => last.push(index),
                _ => boxes.push(vec![index]),
            }
        }
        Self { steps }
    }
}

/// A derived value that is named after the field before it, as `grit_bonus` is after `grit`, shares its box.
fn shares_box(field: &Field, first: &Field) -> bool {
    let suffix = field.name.strip_prefix(&first.name);
    let holds_one_value = !first.many && first.control != Control::Notes;
    field.control == Control::Derived
        && holds_one_value
        && suffix.is_some_and(|rest| rest.starts_with('_'))
}

#[cfg(test)]
mod tests {
    use super::SheetLayout;
    use crate::engine::sheet::{Control, Field, Sheet, Step};

    #[test]
    fn the_types_of_the_scripts_are_those_of_the_sheet() {
        use ts_rs::{Config, TS};

        use crate::engine::message::{Message, Text};
        use crate::engine::sheet::{Entry, Pick, Place, Rule, Shown};

        let declarations = [
            Sheet::decl,
            Step::decl,
            Field::decl,
            Control::decl,
            Rule::decl,
            Entry::decl,
            SheetLayout::decl,
            Shown::decl,
            Pick::decl,
            Place::decl,
            Text::decl,
            Message::decl,
        ];
        let mut types =
            "// Generated from the Rust types by a test in src/view/sheet.rs.\n".to_owned();
        for declaration in declarations {
            types += &format!("\nexport {}\n", declaration(&Config::new()));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/theme/js/heroes/types.d.ts");
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(path, &types).unwrap();
        }
        let saved = std::fs::read_to_string(path).unwrap();
        assert_eq!(saved, types, "run the tests again with UPDATE_SNAPSHOTS=1");
    }

    #[test]
    fn a_derived_value_shares_the_box_that_it_is_named_after() {
        let field = |(name, control): (&str, Control)| Field {
            name: name.to_owned(),
            label: name.to_owned(),
            control,
            ..Field::default()
        };
        let fields = [
            ("grit", Control::Integer),
            ("grit_bonus", Control::Derived),
            ("grit_save", Control::Derived),
            ("gritty", Control::Derived),
            ("gritty_luck", Control::Integer),
        ];
        let sheet = Sheet {
            steps: vec![Step::default()],
            fields: fields.map(field).into(),
            ..Sheet::default()
        };
        assert_eq!(
            SheetLayout::new(&sheet).steps,
            [[vec![0, 1, 2], vec![3], vec![4]]]
        );
    }
}
