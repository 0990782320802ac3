//! Which files of an output folder a build wrote.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use walkdir::WalkDir;

use crate::model::RESERVED;
use crate::source::MANIFEST;
use crate::source::path;

pub fn read(out: &Path) -> Option<HashSet<String>> {
    let listed = fs::read_to_string(out.join(MANIFEST)).ok()?;
    Some(
        listed
            .lines()
            .filter(|line| is_plain(line))
            .map(str::to_owned)
            .collect(),
    )
}

/// Works the list out again from the site itself, since tools that copy or upload a folder often skip dot files.
pub fn recover(out: &Path) -> Option<HashSet<String>> {
    #[derive(Deserialize)]
    struct OfflineList {
        files: Vec<(String, IgnoredAny, IgnoredAny)>,
    }
    let lists = fs::read_dir(out.join(RESERVED).join("offline"))
        .ok()?
        .flatten();
    let lists = lists.filter_map(|list| {
        serde_json::from_slice::<OfflineList>(&fs::read(list.path()).ok()?).ok()
    });
    let saved = lists.flat_map(|list| list.files).map(|(url, ..)| {
        let file = percent_encoding::percent_decode_str(&url)
            .decode_utf8_lossy()
            .into_owned();
        if file.is_empty() || file.ends_with('/') {
            file + "index.html"
        } else {
            file
        }
    });
    // A picture's copy is saved in place of the picture, and stands in a folder of its name.
    let copies = format!("{RESERVED}/pictures/");
    let saved = saved.map(|file| match file.strip_prefix(&copies) {
        Some(copy) => path::split(copy).0.to_owned(),
        None => file,
    });
    let files = WalkDir::new(out)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let names = files.filter_map(|entry| entry.path().strip_prefix(out).ok().map(path::from_disk));
    let is_generated = |name: &String| {
        let is_api = name.starts_with("api/") && matches!(&*path::extension(name), "json" | "csv");
        is_api
            || name.starts_with(RESERVED)
            || matches!(name.as_str(), "404.html" | "sitemap.xml" | ".nojekyll")
    };
    Some(
        saved
            .filter(|name| is_plain(name))
            .chain(names.filter(is_generated))
            .collect(),
    )
}

/// Whether a path stays inside the folder.
pub fn is_plain(name: &str) -> bool {
    path::join("", name).as_deref() == Some(name) && !name.contains('\n')
}
