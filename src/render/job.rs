//! What every renderer reads, and where it writes.

use crate::diagnostic::Problems;
use crate::model::Library;
use crate::source::Sources;

/// Where finished files go. A path is counted from the site's root.
pub trait Sink: Sync {
    fn put(&self, path: &str, bytes: &[u8]);

    /// How many pages are to come.
    fn expect(&self, _pages: usize) {}

    /// False if the files are thrown away, so that only their faults matter.
    fn keeps_files(&self) -> bool {
        true
    }
}

/// What every renderer reads.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub library: &'a Library,
    pub sources: &'a Sources,
    pub problems: &'a Problems,
}
