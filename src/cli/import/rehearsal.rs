//! Runs the pipeline on the planned files in memory, to find what they would break, hide or reveal.

use std::collections::{HashMap, HashSet};

use super::entries::{Entry, Location, Pages};
use super::plan::{Plan, Step};
use super::table::RowError;
use super::target::Target;
use crate::cli::project::read_with;
use crate::diagnostic::{Code, Diagnostic, FileId, line_starts};
use crate::pipeline::Build;
use crate::source::{Area, File};

#[derive(Default)]
pub struct Rehearsal {
    pub errors: Vec<RowError>,
    /// The titles of the rows and pages that the players' site would not have.
    pub left_out: Vec<String>,
}

pub fn rehearse(plan: &Plan, target: &Target) -> Rehearsal {
    if plan.texts.is_empty() {
        return Rehearsal::default();
    }
    let project = &target.gm.sources.project;
    let changed = plan.steps.iter().filter(|step| !step.change.is_empty());
    let steps: HashMap<_, _> = changed.map(|step| (&step.location, step)).collect();
    let errors = row_errors(
        target.gm,
        &read_with(project, plan.texts.clone(), true),
        &steps,
    );
    let mut rehearsal = Rehearsal {
        errors,
        left_out: Vec::new(),
    };
    let after = read_with(project, plan.texts.clone(), false);
    let [was_public, is_public] = [target.players, &after].map(public_entries);
    for step in plan
        .steps
        .iter()
        .filter(|step| steps.contains_key(&step.location))
    {
        if !is_public.contains_key(&step.location) {
            rehearsal.left_out.push(step.title.clone());
        } else if !step.is_new && !was_public.contains_key(&step.location) {
            let message = format!(
                "`{}` is withheld from the site, and this row would publish it; if you mean that, edit {}",
                step.title, step.location.file
            );
            rehearsal.errors.push(RowError::new(step.line, message));
        }
    }
    // In a vault, one note that opts in to publishing makes the others private.
    let lost = was_public
        .into_iter()
        .filter(|(at, _)| !is_public.contains_key(at) && !steps.contains_key(at));
    rehearsal.left_out.extend(lost.map(|(_, title)| title));
    rehearsal
}

/// The title of everything that has a page, by its location.
fn public_entries(build: &Build) -> indexmap::IndexMap<Location, String> {
    let pages = Pages::of(build);
    let files = build
        .sources
        .of(Area::Content)
        .filter(|(_, file)| file.is_text());
    let entries = files.flat_map(|(id, file)| Entry::all_in(id, file));
    entries
        .filter_map(|entry| Some((pages.find(&entry)?, entry.location)))
        .map(|(page, location)| (location, build.library[page].title.clone()))
        .collect()
}

/// The new errors in the changed entries and in `book.toml`, each on the line of the row that caused it.
fn row_errors(before: &Build, after: &Build, steps: &HashMap<&Location, &Step>) -> Vec<RowError> {
    let files: HashMap<_, _> = after
        .sources
        .of(Area::Content)
        .map(|(id, file)| (after.sources.label(id), (id, file)))
        .collect();
    let mut row_errors = Vec::new();
    for errors in new_errors(before, after).chunk_by(|a, b| a.file == b.file) {
        let Some(&(id, file)) = files.get(&errors[0].file) else {
            continue;
        };
        let entries = EntryIndex::of(id, file);
        for found in errors {
            let line = match entries
                .at(found)
                .and_then(|entry| steps.get(&entry.location))
            {
                Some(step) => step.line,
                // A book rule, such as a count of spells, is about the book and not about the table.
                None if file.name.ends_with("book.toml") && found.code != Code::BookRule.name() => {
                    1
                }
                None if found.code == Code::Syntax.name() => 1,
                None => continue,
            };
            let message = format!("{}; {}", found.message, found.hint);
            row_errors.push(RowError::new(line, message));
        }
    }
    row_errors
}

/// The errors that `after` has and `before` lacks.
fn new_errors(before: &Build, after: &Build) -> Vec<Diagnostic> {
    let mut known = HashMap::<_, usize>::new();
    for found in before.diagnostics() {
        *known.entry((found.file, found.message)).or_default() += 1;
    }
    let (mut errors, mut unknown_fields) = (Vec::new(), HashSet::new());
    for found in after.diagnostics().into_iter().filter(Diagnostic::is_error) {
        if let Some(count @ 1..) = known.get_mut(&(found.file.clone(), found.message.clone())) {
            *count -= 1;
            continue;
        }
        // A column that is no field is the same error in every row.
        if found.code != Code::UnknownField.name() || unknown_fields.insert(found.message.clone()) {
            errors.push(found);
        }
    }
    errors
}

/// Finds which entry of a file a diagnostic stands in.
struct EntryIndex {
    line_starts: Vec<usize>,
    /// Ordered by where they start.
    entries: Vec<Entry>,
}

impl EntryIndex {
    fn of(id: FileId, file: &File) -> Self {
        let mut entries = Entry::all_in(id, file);
        entries.sort_by_key(start_of);
        Self {
            line_starts: line_starts(&file.text),
            entries,
        }
    }

    fn at(&self, found: &Diagnostic) -> Option<&Entry> {
        let line = self.line_starts.get(found.line - 1);
        let offset = line.map_or(0, |line| line + found.column - 1);
        let after = self
            .entries
            .partition_point(|entry| start_of(entry) <= offset);
        self.entries.get(after.saturating_sub(1))
    }
}

fn start_of(entry: &Entry) -> usize {
    entry
        .data
        .as_ref()
        .map_or(0, |data| data.span.range().start)
}
