//! Writes a site to disk. Changed files wait in a staging folder until the build has succeeded.

use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{fs, io};

use indicatif::{ProgressBar, ProgressStyle};
use walkdir::WalkDir;

use super::earlier::Earlier;
use super::manifest;
use crate::render::{SECRETS_MARK, Sink};
use crate::source::MANIFEST;
use crate::source::{Project, path};

const STAGING: &str = ".brownbook-staging";
/// A site with fewer pages is done before a progress bar could be read.
const MANY_PAGES: usize = 3000;

/// The path that `out`, which need not exist, has once links are followed.
pub fn real_path(out: &Path) -> Result<PathBuf, String> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(out)
        .map_err(|error| failure(out, &error))?
        .components()
    {
        match part {
            Component::ParentDir => drop(real.pop()),
            part => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    Ok(real)
}

/// The real path of `out`, unless writing there could harm the sources.
pub fn checked(out: &Path, project: &Project) -> Result<PathBuf, String> {
    let real = real_path(out)?;
    let refusal = |why: &str| {
        Err(format!(
            "the output folder {} {why}; choose another with `--out`",
            out.display()
        ))
    };
    for (area, folder) in project.folders() {
        let folder = folder.canonicalize().unwrap_or(folder);
        if folder.starts_with(&real) {
            return refusal("would hold the sources");
        } else if !project.is_bare && real.starts_with(&folder) {
            return refusal(&format!("lies inside `{}/`", area.folder()));
        }
    }
    // In a bare folder, pages under `out` would vanish from the site.
    let may_hide_pages =
        project.is_bare && real.starts_with(&project.root) && !real.join(MANIFEST).exists();
    let is_page =
        |entry: walkdir::DirEntry| path::extension(&entry.file_name().to_string_lossy()) == "md";
    if may_hide_pages && WalkDir::new(&real).into_iter().flatten().any(is_page) {
        return refusal("holds Markdown sources");
    }
    Ok(real)
}

pub struct Folder {
    out: PathBuf,
    staging: PathBuf,
    is_new: bool,
    has_lost_list: bool,
    /// What earlier builds wrote. No other file is ever replaced or removed.
    earlier: Earlier,
    written: Mutex<Vec<String>>,
    failure: OnceLock<String>,
    progress: OnceLock<ProgressBar>,
    /// Makes a second build wait, where the system can lock a folder.
    _lock: Option<fs::File>,
}

impl Folder {
    pub fn open(out: &Path) -> Result<Self, String> {
        let (is_new, staging) = (!out.exists(), out.join(STAGING));
        fs::create_dir_all(out).map_err(|error| failure(out, &error))?;
        let _lock = fs::File::open(out)
            .ok()
            .filter(|folder| folder.lock().is_ok());
        // A build that was killed leaves one behind.
        let _ = fs::remove_dir_all(&staging);
        fs::create_dir(&staging).map_err(|error| failure(out, &error))?;
        let listed = manifest::read(out);
        let recovered = listed.is_none().then(|| manifest::recover(out)).flatten();
        let (has_lost_list, earlier) = (
            recovered.is_some(),
            Earlier::new(out, listed.or(recovered).unwrap_or_default()),
        );
        let (written, failure, progress) = Default::default();
        Ok(Self {
            out: out.to_owned(),
            staging,
            is_new,
            has_lost_list,
            earlier,
            written,
            failure,
            progress,
            _lock,
        })
    }

    /// Whether the folder has a file that no build wrote.
    pub fn has_foreign(&self, name: &str) -> bool {
        !self.earlier.wrote(name) && self.out.join(name).exists()
    }

    /// Moves the new site into place.
    pub fn commit(mut self) -> Result<(), String> {
        self.failure.take().map_or(Ok(()), Err)?;
        let mut written = std::mem::take(
            self.written
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner),
        );
        written.sort_unstable();
        let mut moves = Vec::new();
        self.plan("", &mut moves, &mut written)
            .map_err(|error| failure(&self.out, &error))?;
        let stale: Vec<_> = self
            .earlier
            .names()
            .filter(|path| written.binary_search(path).is_err())
            .collect();
        let replace = || {
            // Both sites are listed while they are mixed, so that the next build can mend a killed one.
            self.list(written.iter().chain(stale.iter().copied()))?;
            stale.iter().try_for_each(|path| self.remove(path))?;
            // A folder must be marked as the GM's before it holds a secret.
            moves.sort_by_key(|path| !SECRETS_MARK.starts_with(path.as_str()));
            for path in moves {
                let target = self.out.join(&path);
                target.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::rename(self.staging.join(&path), target)?;
            }
            self.list(written.iter())
        };
        replace().map_err(|error| failure(&self.out, &error))
    }

    /// Finds the fewest renames that empty a staged folder.
    fn plan(
        &self,
        folder: &str,
        moves: &mut Vec<String>,
        written: &mut Vec<String>,
    ) -> io::Result<()> {
        for entry in fs::read_dir(self.staging.join(folder))? {
            let entry = entry?;
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            let target = self.out.join(&path);
            match target.symlink_metadata() {
                Ok(found) if found.is_dir() && entry.file_type()?.is_dir() => {
                    self.plan(&format!("{path}/"), moves, written)?
                }
                Ok(_) if self.is_foreign(&target) => {
                    if fs::read(&target)
                        .ok()
                        .is_none_or(|bytes| fs::read(entry.path()).ok() != Some(bytes))
                    {
                        let why = format!(
                            "it already has `{path}`, which no build wrote; move that, or choose another `--out`"
                        );
                        return Err(io::Error::other(why));
                    }
                    // A file that no build wrote stays out of the manifest, unless the manifest was
                    // lost and may have had it.
                    written.retain(|other| *other != path || self.has_lost_list);
                }
                _ => moves.push(path),
            }
        }
        Ok(())
    }

    fn is_foreign(&self, target: &Path) -> bool {
        let mut files = WalkDir::new(target)
            .follow_root_links(false)
            .into_iter()
            .flatten()
            .filter(|entry| !entry.file_type().is_dir());
        files.any(|file| {
            file.path()
                .strip_prefix(&self.out)
                .is_ok_and(|inside| !self.earlier.wrote(&path::from_disk(inside)))
        })
    }

    fn list<'a>(&self, paths: impl Iterator<Item = &'a String>) -> io::Result<()> {
        let text: String = paths.flat_map(|path| [path, "\n"]).collect();
        if fs::read_to_string(self.out.join(MANIFEST)).is_ok_and(|listed| listed == text) {
            return Ok(());
        }
        fs::write(self.staging.join(MANIFEST), text)?;
        fs::rename(self.staging.join(MANIFEST), self.out.join(MANIFEST))
    }

    /// Removes a file, and the folders that it leaves empty.
    fn remove(&self, path: &str) -> io::Result<()> {
        let file = self.out.join(path);
        let inside = || file.ancestors().take_while(|part| *part != self.out);
        // A link put in place of a folder would lead the removal elsewhere.
        if file.is_file() && !inside().any(Path::is_symlink) {
            fs::remove_file(&file)?;
            let _ = inside().skip(1).try_for_each(fs::remove_dir);
        }
        Ok(())
    }

    fn stage(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        if !manifest::is_plain(path) {
            return Err(io::Error::other("its name is not a plain path"));
        }
        if self.earlier.is_only_spelling(path)
            && fs::read(self.out.join(path)).is_ok_and(|earlier| earlier == bytes)
        {
            return Ok(());
        }
        let staged = self.staging.join(path);
        staged.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(staged, bytes)
    }
}

impl Sink for Folder {
    fn put(&self, path: &str, bytes: &[u8]) {
        if let Err(error) = self.stage(path, bytes) {
            self.failure
                .get_or_init(|| failure(&self.out.join(path), &error));
        }
        self.written
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(path.to_owned());
        self.progress
            .get()
            .filter(|_| path.ends_with("index.html"))
            .inspect(|bar| bar.inc(1));
    }

    fn expect(&self, pages: usize) {
        if let Some(style) = ProgressStyle::with_template("{bar:40} {pos} of {len} pages")
            .ok()
            .filter(|_| pages > MANY_PAGES)
        {
            self.progress
                .get_or_init(|| ProgressBar::new(pages as u64).with_style(style));
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.progress.get().inspect(|bar| bar.finish_and_clear());
        let _ = fs::remove_dir_all(&self.staging);
        // This succeeds only if it is still empty.
        let _ = self.is_new && fs::remove_dir(&self.out).is_ok();
    }
}

fn failure(path: &Path, error: &io::Error) -> String {
    format!("cannot write to {}: {error}", path.display())
}
