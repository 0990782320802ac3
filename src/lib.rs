//! brownbook turns tabletop RPG rules into a booklet-styled site, and prints the booklet.
//!
//! The supported interface is the `brownbook` command. The two public modules exist for the binary and the
//! WASM shims, and may change in any release. `pipeline.rs` shows how the stages fit together.

#[doc(hidden)]
pub mod engine;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod diagnostic;
#[cfg(feature = "cli")]
mod messages;
#[cfg(feature = "cli")]
mod model;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
mod parse;
#[cfg(feature = "cli")]
mod pictures;
#[cfg(feature = "cli")]
mod pipeline;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod resolve;
#[cfg(feature = "cli")]
mod serve;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod view;
