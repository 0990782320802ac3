//! Step 2: reads content files as documents.

pub mod documents;
pub mod history;
pub mod keys;
pub mod names;
pub mod numbering;
pub mod numbers;
mod outline;
mod posts;
pub mod raw;
pub mod redirects;
mod title;
