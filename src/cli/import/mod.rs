//! `import`. A table's rows are compared with the kind's entries, and the differences become edits of their
//! files. The edited files pass through the pipeline in memory, and are written only if it finds no error.

mod alignment;
mod changes;
mod columns;
mod edit;
mod entries;
mod numbers;
mod plan;
mod prose;
mod rehearsal;
mod strays;
mod table;
mod target;
mod transaction;

use std::path::Path;

use columns::Columns;
use entries::Entries;
use indexmap::IndexMap;
use plan::{Plan, Step};
use table::{CsvTable, RowError};
use target::Target;

use super::arguments::Import;
use super::terminal::{Outcome, counted, say, tell};
use crate::model::Field;
use crate::source::{self, Area, Project};

pub fn import(arguments: &Import) -> Outcome {
    let project = Project::locate(&arguments.folder.dir)?;
    if transaction::recover(&project)? {
        tell("An earlier import was interrupted. Its changes are undone.");
    }
    let text = source::read_text(&arguments.file)
        .map_err(|fault| format!("{}: {}", arguments.file.display(), fault.message))?;
    let [gm, players] =
        [true, false].map(|secrets| super::project::read_with(&project, IndexMap::new(), secrets));
    let target = Target::new(arguments, &gm, &players)?;
    let refuse = |errors| refuse(errors, &arguments.file);
    let table = CsvTable::read(&text, &target.name_keys()).map_err(refuse)?;
    let entries = Entries::find(&target);
    let columns = Columns::new(&table, &target, &entries);
    let mut plan = Plan::new(&table, &columns, &target, &entries);
    let fields: Vec<_> = columns.fields().collect();
    // In a plain folder, words under `secret` withhold the whole entry, but no other key can be kept back.
    if let Some(field) = fields
        .iter()
        .find(|field| field.is_secret && field.name != "secret")
        && target.book.is_plain
    {
        return Err(format!(
            "a plain folder would publish the column `{}`; add a book.toml, or rename the column",
            field.name
        ));
    }
    let declares = target.infers_fields()
        && (target.kind.is_none() || !(fields.is_empty() || plan.writes.is_empty()));
    if declares {
        declare_fields(&mut plan, &target, &fields)?;
    }
    let rehearsal = rehearsal::rehearse(&plan, &target);
    plan.errors.extend(rehearsal.errors);
    if !plan.errors.is_empty() {
        return Err(refuse(plan.errors));
    }
    transaction::commit(&project, &plan.writes)?;

    tell_about_rows(&plan.warnings, &arguments.file);
    tell_about_cells(&table, &plan, arguments);
    if declares {
        tell_about_fields(&target, &fields);
    }
    tell(summary(&plan.steps, &target.id));
    if !rehearsal.left_out.is_empty() {
        let titles = rehearsal.left_out.join(", ");
        tell(format!(
            "Left out of the site, as drafts, secrets or unpublished pages: {titles}"
        ));
    }
    Ok(())
}

/// Tells each error, and gives the last line to print.
fn refuse(mut errors: Vec<RowError>, file: &Path) -> String {
    errors.sort();
    tell_about_rows(&errors, file);
    format!(
        "found {}, so nothing was written",
        counted(errors.len(), "error")
    )
}

/// Adds the inferred fields to `book.toml`, if the book has one.
fn declare_fields(plan: &mut Plan, target: &Target, fields: &[&Field]) -> Outcome {
    let sources = &target.gm.sources;
    let name = format!("{}book.toml", target.book.folder);
    let Some(file) = sources.find(Area::Content, &name) else {
        return Ok(());
    };
    let text = &sources[file].text;
    edit::declare(text, &target.id, fields)
        .and_then(|splice| plan.edit(&name, Some(text), vec![splice]))
        .map_err(|reason| format!("cannot change {name}: {reason}"))
}

fn tell_about_rows(rows: &[RowError], file: &Path) {
    for row in rows {
        tell(format!("{}:{}: {}", file.display(), row.line, row.message));
    }
}

fn tell_about_fields(target: &Target, fields: &[&Field]) {
    tell(if target.book.is_plain {
        "A book.toml could declare these fields:"
    } else {
        "Added these fields to book.toml; check their types:"
    });
    say(edit::declaration(&target.id, fields));
    if !target.book.is_plain {
        for field in fields.iter().filter(|field| field.is_secret) {
            tell(format!(
                "The field `{}` is declared secret, so only the GM's edition has it.",
                field.name
            ));
        }
    }
}

/// Says how cells were read, where the author may have meant something else.
fn tell_about_cells(table: &CsvTable, plan: &Plan, arguments: &Import) {
    if table
        .keys
        .iter()
        .enumerate()
        .any(|(at, key)| key.is_empty() && table.column(at).next().is_some())
    {
        tell("Some cells stand under no heading. They were added to their entries' text.");
    }
    let mut texts = plan
        .steps
        .iter()
        .filter_map(|step| step.change.text.as_deref());
    if !arguments.markdown && texts.any(|text| text.contains("\\*\\*") || text.contains("\\[[")) {
        tell(
            "Some cells look like Markdown. They show as typed, unless you import with `--markdown`.",
        );
    }
    let values = plan.steps.iter().flat_map(|step| &step.change.values);
    let removed = values.filter(|(_, value)| value.is_none()).count();
    if removed > 0 {
        tell(format!(
            "Empty cells removed {}.",
            counted(removed, "value")
        ));
    }
}

fn summary(steps: &[Step], kind: &str) -> String {
    let unchanged = steps.iter().filter(|step| step.change.is_empty()).count();
    let written = steps.len() - unchanged;
    let rest = if unchanged > 0 {
        format!("; {unchanged} had no change")
    } else {
        String::new()
    };
    format!(
        "Wrote {written} {} of {kind}{rest}",
        if written == 1 { "entry" } else { "entries" }
    )
}
