//! The `brownbook` command, run as its users run it, with a module for each feature.

mod adopt;
mod api;
mod bonuses;
mod diagnostics;
mod dialects;
mod dice;
mod docs;
mod epub;
mod expressions;
mod extending;
mod fields;
mod filters;
mod games;
mod hosts;
mod import;
mod languages;
mod links;
mod markdown;
mod output;
mod pictures;
mod plain_folders;
#[cfg(feature = "pdf")]
mod print;
#[cfg(feature = "pdf")]
mod print_shop;
mod properties;
mod prose_entries;
mod questions;
mod released;
mod roll_tables;
mod rollers;
mod safety;
mod schema;
mod search;
mod secrets;
mod sheets;
mod snapshots;
mod support;
mod terms;
mod theming;
mod translations;
#[cfg(feature = "pdf")]
mod typesetting;
mod withholding;
