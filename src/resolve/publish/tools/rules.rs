//! What each tool is asked about a file.

use std::sync::Arc;

use crate::parse::{Data, Dialect, KeyValue};
use crate::resolve::publish::dates::Schedule;
use crate::resolve::publish::markers::Markers;

/// Whether a page must ask to be published.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum OptIn {
    Never,
    /// Only if another note of the vault has asked.
    IfUsed,
    Always,
}

/// Every `path` is counted from the folder of the tool's settings. A reason names the tool's rule.
pub trait Rules: Sync {
    /// Why the tool never reads a file.
    fn excludes(&self, _path: &str) -> Option<&'static str> {
        None
    }

    /// Why the tool leaves out a page with this front matter.
    fn withholds(&self, _path: &str, _markers: &Markers) -> Option<&'static str> {
        None
    }

    /// The front matter that a page inherits from the settings, strongest first.
    fn defaults(&self, _path: &str) -> Vec<&[KeyValue]> {
        Vec::new()
    }

    fn schedule(&self, _path: &str) -> Option<Schedule> {
        None
    }

    fn opt_in(&self) -> OptIn {
        OptIn::Never
    }

    fn adjust(&self, _dialect: &mut Dialect) {}

    /// The tool's settings, from which a page may take values and the site its title.
    fn settings(&self) -> Option<&Arc<Data>> {
        None
    }

    /// The folder, with a final slash, that the tool serves as the root of its site.
    fn root(&self) -> &str {
        ""
    }

    /// The old addresses that the settings redirect to a page.
    fn former_addresses(&self, _path: &str) -> &[Data] {
        &[]
    }
}
