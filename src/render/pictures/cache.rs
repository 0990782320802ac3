//! Keeps the copies of each picture between builds, in a hidden folder of the project.
//!
//! A picture has one file there, which is named after its path. The cache only saves time, so a file that cannot
//! be read is made again, and one that cannot be written is done without.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, Hash};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use foldhash::quality::FixedState;

use super::copies::Copies;
use crate::diagnostic::Fault;
use crate::render::names::{fingerprint, json};
use crate::source::{Area, File, Sources};

const FOLDER: &str = ".brownbook-cache";
const EXTENSION: &str = "copies";
/// Raise this when the same picture would give other copies.
const RECIPE: u32 = 1;

pub struct Cache {
    folder: PathBuf,
    /// False if the site is only checked, which needs no copies and must change nothing.
    makes_copies: bool,
}

impl Cache {
    pub fn new(sources: &Sources, makes_copies: bool) -> Self {
        let folder = sources.project.root.join(FOLDER);
        Self {
            folder,
            makes_copies,
        }
    }

    /// The copies of `file`, whose bytes are `picture`.
    pub fn copies(&self, file: &File, picture: &[u8]) -> Result<Copies, Fault> {
        let path = self.folder.join(name_of(file));
        let source = hash((env!("CARGO_PKG_VERSION"), RECIPE, picture));
        if let Some(copies) = fs::read(&path)
            .ok()
            .and_then(|stored| unpack(&stored, source))
        {
            return Ok(copies);
        } else if !self.makes_copies {
            return Copies::checked(picture);
        }
        let mut copies = Copies::of_raster(picture)?;
        let _ = self.store(&path, &pack(&mut copies, source));
        Ok(copies)
    }

    /// Removes the copies of the pictures that the project no longer has.
    pub fn prune(&self, sources: &Sources) {
        let Some(stored) = self
            .is_writable()
            .then(|| fs::read_dir(&self.folder).ok())
            .flatten()
        else {
            return;
        };
        let files = sources.of(Area::Content).chain(sources.of(Area::Theme));
        let pictures = files.filter(|(_, file)| !file.is_text());
        let wanted: HashSet<_> = pictures.map(|(_, file)| name_of(file)).collect();
        for path in stored.flatten().map(|entry| entry.path()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.ends_with(EXTENSION) && !wanted.contains(&*name) {
                let _ = fs::remove_file(&path);
            }
        }
    }

    /// A link in the folder's place could lead anywhere.
    fn is_writable(&self) -> bool {
        self.makes_copies && !self.folder.is_symlink()
    }

    fn store(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if !self.is_writable() {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        // It may hold the GM's pictures, and a repository may be public.
        if let Ok(mut ignored) = fs::File::create_new(self.folder.join(".gitignore")) {
            ignored.write_all(b"*\n")?;
        }
        let mut staged = tempfile::Builder::new()
            .suffix(EXTENSION)
            .tempfile_in(&self.folder)?;
        staged.write_all(bytes)?;
        Ok(staged.persist(path).map(drop)?)
    }
}

fn name_of(file: &File) -> String {
    let path = format!("{}/{}", file.area.folder(), file.name);
    format!("{}.{EXTENSION}", fingerprint(path.as_bytes()))
}

/// SHA-256 would take longer than all else in a build that finds every picture here.
fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// A checksum, a line of JSON, and the files. The checksum covers the `source` too, so a stale file fails it.
fn pack(copies: &mut Copies, source: u64) -> Vec<u8> {
    let lengths: Vec<_> = copies.files().map(|file| file.bytes.len()).collect();
    let mut body = (json(&(&copies, lengths)) + "\n").into_bytes();
    copies.files().for_each(|file| body.extend(&file.bytes));
    [&hash((source, &body[..])).to_le_bytes(), &body[..]].concat()
}

fn unpack(stored: &[u8], source: u64) -> Option<Copies> {
    let (checksum, body) = stored.split_first_chunk()?;
    if u64::from_le_bytes(*checksum) != hash((source, body)) {
        return None;
    }
    let (line, mut rest) = body.split_at(memchr::memchr(b'\n', body)? + 1);
    let (mut copies, lengths): (Copies, Vec<usize>) = serde_json::from_slice(line).ok()?;
    for (file, length) in copies.files().zip(lengths) {
        file.bytes = rest.split_off(..length)?.to_vec();
    }
    Some(copies)
}
