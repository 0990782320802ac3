pub mod engine;
#[cfg(feature = "cli")] pub mod diagnostic;
#[cfg(feature = "cli")] pub mod model;
#[cfg(feature = "cli")] pub mod parse;
#[cfg(feature = "cli")] pub mod resolve;
#[cfg(feature = "cli")] pub mod source;
