//! Step 2: reads content files as documents.

pub mod documents;
pub mod history;
pub mod keys;
pub mod names;
mod outline;
pub mod raw;
mod title;
