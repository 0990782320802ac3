//! Where a kind's entries stand in a book's prose.

use globset::{GlobBuilder, GlobMatcher};

use crate::diagnostic::Span;
use crate::source::path;

/// What `book.toml` says of a kind that is read from prose, or what is inferred in its place.
#[derive(Debug, Clone, Default)]
pub struct Origin {
    pub from: Vec<Place>,
    /// The titles or files there that are no entries.
    pub except: Vec<String>,
    /// The level of heading that starts an entry.
    pub heading: Option<u8>,
    /// The patterns of the line under an entry's name.
    pub opening: Vec<(String, Span)>,
    /// These two may name fields that are known only once the entries are read.
    pub columns: Option<Vec<(String, Span)>>,
    pub counter: Option<(String, Span)>,
    /// Whether the kind comes from a base, where its fields, columns and counter were worked out.
    pub is_inherited: bool,
}

/// One item of `from`: a file, a section of one, or a folder. It may have wildcards.
#[derive(Debug, Clone)]
pub struct Place {
    pub typed: String,
    pub span: Span,
    /// The heading after `#`.
    pub section: Option<String>,
    /// For paths inside the book, without their extensions.
    glob: GlobMatcher,
    can_be_file: bool,
    can_be_folder: bool,
}

impl Place {
    pub fn new(typed: &str, span: Span) -> Result<Self, globset::Error> {
        let is_page = |file: &str| path::is_markdown(file) || path::extension(file) == "toml";
        let (file, section) = match typed.rsplit_once('#').filter(|_| !is_page(typed)) {
            Some((file, section)) if is_page(file) => (file, Some(section.trim().to_owned())),
            _ => (typed, None),
        };
        let file = file.trim().replace('\\', "/");
        let file = file.trim_start_matches("./").trim_start_matches('/');
        let stem = if is_page(file) {
            path::without_extension(file)
        } else {
            file
        };
        let pattern = if stem.is_empty() {
            "**"
        } else {
            stem.trim_end_matches('/')
        };
        let glob = GlobBuilder::new(pattern)
            .literal_separator(true)
            .case_insensitive(true)
            .build()?;
        Ok(Self {
            typed: typed.to_owned(),
            span,
            section,
            glob: glob.compile_matcher(),
            can_be_file: !file.ends_with('/') || stem.is_empty(),
            can_be_folder: !is_page(file) && !file.ends_with('*'),
        })
    }

    pub fn names_file(&self, stem: &str) -> bool {
        self.can_be_file && self.glob.is_match(stem)
    }

    /// Whether it names the file, or a folder above it.
    pub fn covers(&self, stem: &str) -> bool {
        let mut folders = path::folders_above(stem).filter(|folder| !folder.is_empty());
        !stem.is_empty()
            && (self.names_file(stem)
                || (self.can_be_folder && folders.any(|folder| self.glob.is_match(folder))))
    }

    pub fn is_one_file(&self) -> bool {
        self.can_be_file && !self.typed.contains('*')
    }

    pub fn depth(&self) -> usize {
        self.typed.matches('/').count()
    }
}
