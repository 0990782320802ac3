//! Every word that a reader sees, from one Fluent file per language.
//!
//! Rust and Tera format a message with [`Catalogue`]. Scripts and Typst have no Fluent runtime, so
//! `javascript.rs` and [`Catalogue::pieces`] compile the messages for them.

mod catalogue;
mod engine;
mod javascript;
mod labels;
#[cfg(test)]
mod tests;

pub use catalogue::{Argument, Catalogue};
pub use javascript::inline_messages;
pub use labels::Label;
