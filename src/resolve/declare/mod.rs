//! Step 1: reads what `site.toml` and each `book.toml` declare.

mod colors;
pub mod declarations;
pub mod files;
mod hosting;
pub mod kinds;
pub mod language;
pub mod origin;
mod paper;
mod readings;
mod search;
pub mod settings;
mod theme;
