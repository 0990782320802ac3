//! Stage 5: where rendered files go.

mod earlier;
pub mod editions;
mod folder;
mod manifest;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

pub use folder::{Folder, checked, real_path};

use crate::render::Sink;

/// Discards every file, for `check`.
pub struct Nowhere;

impl Sink for Nowhere {
    fn put(&self, _: &str, _: &[u8]) {}

    fn keeps_files(&self) -> bool {
        false
    }
}

/// Keeps every file in memory, for `serve`.
#[derive(Default)]
pub struct Memory(Mutex<HashMap<String, Vec<u8>>>);

impl Memory {
    pub fn into_files(self) -> HashMap<String, Vec<u8>> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sink for Memory {
    fn put(&self, path: &str, bytes: &[u8]) {
        let (path, bytes) = (path.to_owned(), bytes.to_vec());
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(path, bytes);
    }
}
