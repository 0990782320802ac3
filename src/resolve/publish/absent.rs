//! The names of what is withheld.

use super::folders::folder_key;
use crate::parse::Data;
use crate::resolve::load::documents::Document;
use crate::resolve::load::names::INDEX_NAMES;
use crate::resolve::load::raw::RawDocument;

/// A withheld page or file. Its names are kept so that a link to it does not lead to some other page.
#[derive(Clone)]
pub struct Absent {
    /// The folder of its book.
    pub book: String,
    /// Its file, unless it shares that with others.
    pub file: Option<String>,
    pub names: Vec<String>,
    /// Whether an extension removes it. Unlike a secret, that is a fault in what links to it.
    pub is_removed: bool,
}

impl Absent {
    pub(super) fn of(document: &RawDocument) -> Self {
        let mut lines = document.body.text.lines();
        let heading = lines.find(|line| line.starts_with('#'));
        let file = document.position.is_none().then_some(document.name);
        Self::new(
            document.book,
            file,
            &document.names,
            &document.data,
            heading,
        )
    }

    /// A page that the book in `folder` withholds or removes.
    pub fn of_parsed(document: &Document, folder: &str) -> Self {
        let file = document
            .position
            .is_none()
            .then_some(document.path.as_str());
        let titles = [&document.title, &document.history.provenance.original_title];
        let titles = titles.into_iter().flatten().map(String::as_str);
        Self {
            is_removed: document.history.withheld.is_none(),
            ..Self::new(folder, file, &document.names, &document.data, titles)
        }
    }

    fn new<'a>(
        book: &str,
        file: Option<&str>,
        path: &[String],
        data: &Option<Data>,
        titles: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let mut names: Vec<_> = titles.into_iter().map(str::to_owned).collect();
        for key in ["title", "name", "aliases", "alias"] {
            if let Some(value) = data.as_ref().and_then(|data| data.get(key)) {
                names.extend(value.items().iter().map(Data::flattened));
            }
        }
        // A folder's own page has the folder's name.
        let is_index = |name: &String| INDEX_NAMES.contains(&&*folder_key(name));
        if let Some(name) = file.and(path.iter().rfind(|name| !is_index(name))) {
            names.extend([name.clone(), folder_key(name)]);
        }
        Self {
            book: book.to_owned(),
            file: file.map(str::to_owned),
            names,
            is_removed: false,
        }
    }
}
