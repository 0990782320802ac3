//! The games' character sheets follow their books. Each is worked out by the engine that the browser runs.

mod exemplars;
mod language;
mod north_kingdoms;
mod support;
mod wilderness;
