//! Step 8: finds the faults that show only in the linked book.

mod cycles;
mod embeds;
mod roller_tables;
mod rules;

use super::declare::declarations::Declarations;
use super::link::expressions::Evaluator;
use crate::diagnostic::Problems;
use crate::model::Library;

/// Reports the faults. If embeds go in a circle it also removes them, so that later stages can still run.
pub fn check(
    library: &mut Library,
    declarations: &[Declarations],
    evaluator: &Evaluator,
    problems: &Problems,
) {
    cycles::check_refs(library, problems);
    rules::check(declarations, evaluator, problems);
    embeds::check_embeds(library, problems);
    roller_tables::check_tables(library, problems);
}
