//! The files that earlier builds wrote, on a disk that may take two spellings for one name.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use same_file::is_same_file;

use crate::source::path::folded;

pub struct Earlier {
    out: PathBuf,
    /// The names, by their folded form.
    spellings: HashMap<String, Vec<String>>,
}

impl Earlier {
    pub fn new(out: &Path, names: HashSet<String>) -> Self {
        let mut spellings = HashMap::<_, Vec<_>>::new();
        for name in names {
            spellings.entry(folded(&name)).or_default().push(name);
        }
        let out = out.to_owned();
        Self { out, spellings }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.spellings.values().flatten()
    }

    /// Whether a build wrote the file that this name leads to.
    pub fn wrote(&self, name: &str) -> bool {
        let is_same = |own: &String| {
            own == name || is_same_file(self.out.join(own), self.out.join(name)).unwrap_or(false)
        };
        self.spellings_of(name).iter().any(is_same)
    }

    /// If not, the file must be written again, because removing its other spelling may remove it too.
    pub fn is_only_spelling(&self, name: &str) -> bool {
        self.spellings_of(name) == [name]
    }

    fn spellings_of(&self, name: &str) -> &[String] {
        self.spellings.get(&folded(name)).map_or(&[], Vec::as_slice)
    }
}
