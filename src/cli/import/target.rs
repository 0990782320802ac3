//! The book and kind that rows are imported into.

use crate::cli::arguments::Import;
use crate::cli::project::books;
use crate::cli::terminal::report;
use crate::diagnostic::Code;
use crate::model::{Book, BookId, Kind, Page, slug};
use crate::pipeline::Build;

/// The kind that the rows go into, as it is before the import.
pub struct Target<'a> {
    pub arguments: &'a Import,
    pub gm: &'a Build,
    pub players: &'a Build,
    /// In the GM's edition, like `kind`.
    pub book: &'a Book,
    /// `None` if it is new.
    pub kind: Option<&'a Kind>,
    pub id: String,
}

impl<'a> Target<'a> {
    pub fn new(arguments: &'a Import, gm: &'a Build, players: &'a Build) -> Result<Self, String> {
        let book = only_book(gm, arguments.book.as_deref())?;
        let name = slug::slug(&arguments.kind);
        if name.is_empty() {
            return Err(format!(
                "`{}` cannot name a kind; use a word such as `spells`",
                arguments.kind
            ));
        }
        let kind = gm
            .library
            .kinds_of(book)
            .map(|(_, kind)| kind)
            .find(|kind| slug::slug(&kind.id) == name);
        let mut entries = kind.iter().flat_map(|kind| &kind.entries);
        if let Some(chapter) = entries.find_map(|entry| gm.library[*entry].chapter) {
            return Err(format!(
                "`{name}` is read from the chapter “{}”, which import cannot edit; choose another kind",
                gm.library[chapter].title
            ));
        }
        let id = kind.map_or(name, |kind| kind.id.clone());
        Ok(Self {
            arguments,
            gm,
            players,
            book: &gm.library[book],
            kind,
            id,
        })
    }

    /// The headings that the column of names may have.
    pub fn name_keys(&self) -> [String; 3] {
        let singular = self
            .kind
            .map(|kind| kind.singular.as_str())
            .filter(|singular| *singular != "entry");
        [
            "title",
            "name",
            singular.unwrap_or(self.id.trim_end_matches('s')),
        ]
        .map(slug::identifier)
    }

    pub fn infers_fields(&self) -> bool {
        self.book.is_plain || self.kind.is_none_or(|kind| kind.fields.is_empty())
    }

    pub fn pages(&self) -> impl Iterator<Item = &'a Page> {
        self.kind
            .iter()
            .flat_map(|kind| &kind.entries)
            .map(|page| &self.gm.library[*page])
    }
}

fn only_book(build: &Build, id: Option<&str>) -> Result<BookId, String> {
    let mut broken = build.diagnostics();
    broken.retain(|found| {
        found.is_error() && found.file.ends_with("book.toml") && found.code == Code::Setting.name()
    });
    report(&broken)?;
    match books(&build.library, id)?[..] {
        [book] => Ok(book),
        ref several => {
            let ids: Vec<_> = several
                .iter()
                .map(|book| build.library[*book].id.as_str())
                .collect();
            Err(format!(
                "this project has several books; choose one with `--book`: {}",
                ids.join(", ")
            ))
        }
    }
}
