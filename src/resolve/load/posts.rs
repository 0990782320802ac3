//! The posts of a blog, whose file names start with their dates.

use std::collections::HashMap;

use super::names::split_date;
use super::raw::RawDocument;

/// The folders in which Jekyll and Docusaurus keep posts.
const FOLDERS: [&str; 3] = ["_posts", "_drafts", "blog"];

/// Makes each post's date a number that orders it, which keeps the date out of its title and URL. Posts that
/// differ only by their dates keep them.
pub fn undate(documents: &mut [RawDocument]) {
    let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
    for document in documents {
        let folder = document
            .names
            .iter()
            .position(|name| FOLDERS.contains(&name.as_str()));
        if let Some((name, folders)) = document.names.split_last_mut().filter(|_| folder.is_some())
            && let Some((date, rest)) = split_date(name).filter(|(_, rest)| !rest.is_empty())
        {
            let numbered = format!("{}_{rest}", date.replace('-', ""));
            let key = (document.book, folders.to_vec(), rest.to_owned());
            by_name.entry(key).or_default().push((name, numbered));
        }
    }
    for mut namesakes in by_name.into_values() {
        if let [(name, numbered)] = &mut namesakes[..] {
            **name = std::mem::take(numbered);
        }
    }
}
