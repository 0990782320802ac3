//! The one line that sums up an entry in lists and previews.

use super::expressions::Evaluator;
use crate::diagnostic::Problems;
use crate::model::{Catalog, PageId, Type, Value, slug};

/// A summary that cannot be worked out gives way to the default. It may name a field that this edition lacks.
pub fn summary(page: PageId, evaluator: &Evaluator, problems: &Problems) -> String {
    let (catalog, faults) = (evaluator.catalog(), Problems::default());
    let declared = catalog[page]
        .kind
        .and_then(|kind| catalog[kind].summary.as_ref());
    // A missing field has been reported already.
    let declared = declared.filter(|_| !lacks_field(catalog, page));
    let line = declared.map(|(line, span)| evaluator.fill_in(page, line, *span, &faults));
    let line = line.filter(|_| faults.is_empty());
    problems.append(faults);
    line.unwrap_or_else(|| default_summary(catalog, page))
}

/// Whether an entry has no value for one of its required fields.
pub fn lacks_field(catalog: &Catalog, page: PageId) -> bool {
    let fields = catalog[page]
        .kind
        .iter()
        .flat_map(|kind| &catalog[*kind].fields);
    fields
        .enumerate()
        .any(|(at, field)| !field.optional && !field.many && catalog[page].fields.get(at).is_none())
}

/// The first few columns, such as `Level 3 · Evocation · 150 feet`.
fn default_summary(catalog: &Catalog, page: PageId) -> String {
    let Some(kind) = catalog[page].kind.map(|kind| &catalog[kind]) else {
        return String::new();
    };
    let facts = kind.columns.iter().filter_map(|at| {
        let (field, value) = (&kind.fields[*at], catalog[page].fields.get(*at)?);
        match (&field.of, value) {
            (_, Value::Boolean(yes)) => yes.then(|| field.label.clone()),
            (Type::Text | Type::Choice(_) | Type::Ref { .. }, _)
                if value.rank().is_none() || matches!(field.of, Type::Choice(_)) =>
            {
                let words = slug::abridged(&catalog.value_text(field, value), 30);
                Some(if words.starts_with(char::is_alphabetic) {
                    slug::capitalised(&words)
                } else {
                    format!("{} {words}", field.label)
                })
            }
            _ => Some(format!(
                "{} {}",
                field.label,
                catalog.brief_text(field, value)
            )),
        }
    });
    facts.collect::<Vec<_>>().join(" · ")
}
