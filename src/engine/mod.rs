//! Pure code that runs both natively and in the browser: no I/O, clock or entropy.

pub mod dice;
#[cfg(feature = "formula")]
pub mod formula;
pub mod message;
pub mod search;
#[cfg(feature = "formula")]
pub mod sheet;
pub mod size;
pub mod words;
