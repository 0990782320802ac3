//! Paths with forward slashes, which name source files and URLs alike on every system.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

pub fn from_disk(path: &Path) -> String {
    path.iter()
        .map(|part| part.to_string_lossy())
        .collect::<Vec<_>>()
        .join("/")
}

/// The way from the folder `from` to `to`, which are both absolute.
pub fn relative(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    from_disk(&up.chain(to.iter().skip(shared)).collect::<PathBuf>())
}

/// The folder, without a final slash, and the last name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The folders that hold `path`, nearest first. The last is the root, `""`.
pub fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/')
        .map(|(end, _)| &path[..end])
        .chain([""])
}

pub fn without_extension(path: &str) -> &str {
    match split(path).1.rfind('.') {
        Some(dot) if dot > 0 => &path[..path.len() - split(path).1.len() + dot],
        _ => path,
    }
}

/// In lower case, without the dot.
pub fn extension(path: &str) -> String {
    path[without_extension(path).len()..]
        .trim_start_matches('.')
        .to_ascii_lowercase()
}

/// Follows `relative` from `folder`, unless it climbs above the root.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Each folder above `path`, outermost first, and then `path` itself.
pub fn ancestry(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/')
        .map(|(end, _)| &path[..end])
        .chain([path])
}

pub fn is_markdown(path: &str) -> bool {
    matches!(&*extension(path), "md" | "markdown" | "mdx")
}

/// A path as Windows and macOS compare it, which take no heed of letter case, nor of how an accent is stored.
pub fn folded(path: &str) -> String {
    if path.is_ascii() {
        path.to_lowercase()
    } else {
        path.to_uppercase().to_lowercase().nfc().collect()
    }
}
