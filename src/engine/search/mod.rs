//! Search in two layers with one ranking.
//!
//! Every page and section is a numbered record. [`Filters`] decides which pages a query allows. [`Names`]
//! matches their titles, and tells [`text`] which records are left. The text hits go under the name hits.

mod filters;
mod names;
mod query;
mod records;
mod tiers;

#[cfg(feature = "text")]
pub mod text;

pub use filters::{Completion, Facet, FacetValue, Filters, Interpretation, field_key, initials};
pub use names::{Answer, Hit, Names, Narrowing};
pub use records::{Group, Record};

/// Text in which every second piece is highlighted.
pub type Marked = Vec<String>;

/// Splits `text` so that the words which `marks` picks are the odd pieces.
fn mark(text: &str, mut marks: impl FnMut(&str) -> bool) -> Marked {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for span in super::words::spans(text).filter(|span| marks(&text[span.clone()])) {
        pieces.extend([
            text[done..span.start].to_owned(),
            text[span.clone()].to_owned(),
        ]);
        done = span.end;
    }
    pieces.push(text[done..].to_owned());
    pieces
}
