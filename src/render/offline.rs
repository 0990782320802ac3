//! Notes each file on its way to the sink, and lists those that a book needs offline.

use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use super::host_limits;
use super::job::{Job, Sink};
use super::names::{digest, encoded, fingerprint, json};
use crate::model::{BookId, RESERVED};

/// Who needs a file offline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Book(BookId),
    Everyone,
    Nobody,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Published {
    path: String,
    owner: Owner,
    size: usize,
    digest: u64,
}

#[derive(Serialize)]
struct Version<'a> {
    version: &'a str,
}

#[derive(Serialize)]
struct OfflineList<'a> {
    version: &'a str,
    /// Each file's URL, size and digest.
    files: Vec<(String, usize, String)>,
}

pub struct Publisher<'a> {
    sink: &'a dyn Sink,
    published: Mutex<Vec<Published>>,
}

impl<'a> Publisher<'a> {
    pub fn new(sink: &'a dyn Sink) -> Self {
        Self {
            sink,
            published: Mutex::default(),
        }
    }

    pub fn put(&self, path: &str, bytes: &[u8], owner: Owner) {
        self.sink.put(path, bytes);
        self.list(path, bytes, owner);
    }

    /// Notes that `owner` needs a file that has been put already.
    pub fn list(&self, path: &str, bytes: &[u8], owner: Owner) {
        let file = Published {
            path: path.to_owned(),
            owner,
            size: bytes.len(),
            digest: if owner == Owner::Nobody {
                0
            } else {
                digest(bytes)
            },
        };
        self.published
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(file);
    }

    /// Writes the site's version and each book's list. The books share a version, as they share search and scripts.
    pub fn finish(self, job: Job) {
        let mut published = self
            .published
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        published.sort_unstable();
        let hashes = published
            .iter()
            .filter(|file| file.owner != Owner::Nobody)
            .flat_map(|file| file.path.bytes().chain(file.digest.to_be_bytes()));
        let version = &fingerprint(&hashes.collect::<Vec<_>>());
        let mut lists = vec![(
            format!("{RESERVED}/version.json"),
            json(&Version { version }),
        )];
        for (id, book) in job.library.shelved() {
            // The root holds the shelf, and pictures that any book may show.
            let owners = [Owner::Everyone, Owner::Book(id), Owner::Book(BookId(0))];
            let needed = published.iter().filter(|file| owners.contains(&file.owner));
            let mut files: Vec<_> = needed.map(Published::line).collect();
            files.dedup();
            let list = OfflineList { version, files };
            lists.push((format!("{RESERVED}/offline/{}.json", book.id), json(&list)));
        }
        let mut sizes: Vec<_> = published
            .iter()
            .map(|file| (&*file.path, file.size))
            .collect();
        sizes.dedup();
        for (path, list) in &lists {
            self.sink.put(path, list.as_bytes());
            sizes.push((path, list.len()));
        }
        host_limits::check(job, &sizes);
    }
}

impl Published {
    fn line(&self) -> (String, usize, String) {
        let url = self.path.strip_suffix("index.html").unwrap_or(&self.path);
        (
            encoded(url).to_string(),
            self.size,
            format!("{:016x}", self.digest),
        )
    }
}
