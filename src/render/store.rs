//! Publishes a file under a name that carries its hash, with each file that it refers to.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::job::Job;
use super::names::fingerprint;
use super::{Owner, Publisher, css, script};
use crate::diagnostic::{Code, FileId, Span};
use crate::messages::inline_messages;
use crate::model::{BookId, RESERVED, slug};
use crate::pictures::without_metadata;
use crate::source::{Area, path};

pub struct Store<'a> {
    pub job: Job<'a>,
    publisher: &'a Publisher<'a>,
    /// `None` while a file waits for the names of those that it refers to.
    names: HashMap<FileId, Option<String>>,
    written: HashSet<String>,
    /// The book whose words go into scripts.
    book: BookId,
}

impl<'a> Store<'a> {
    pub fn new(job: Job<'a>, publisher: &'a Publisher<'a>) -> Self {
        Self {
            job,
            publisher,
            names: HashMap::new(),
            written: HashSet::new(),
            book: BookId(0),
        }
    }

    /// From now on scripts have the words of `book`, and only its readers need them.
    pub fn switch_to(&mut self, book: BookId) {
        let sources = self.job.sources;
        self.names.retain(|file, _| sources[*file].text.is_empty());
        self.book = book;
    }

    /// Publishes a file, and gives its name in the folder of assets.
    pub fn name(&mut self, id: FileId) -> String {
        let file = &self.job.sources[id];
        if let Some(known) = self.names.get(&id) {
            let cycle = || {
                Code::Template
                    .with_message("this file refers to itself, through others")
                    .hint("move what they share to a third")
            };
            return self
                .job
                .problems
                .accept(Span::of(id), known.clone().ok_or_else(cycle))
                .unwrap_or_default();
        }
        self.names.insert(id, None);
        let bytes = match file.text.is_empty() {
            true => self
                .job
                .problems
                .accept(Span::of(id), file.bytes())
                .unwrap_or_default(),
            false => Cow::Owned(self.text(id).into_bytes()),
        };
        let name = self.put(&file.name, &without_metadata(&bytes));
        self.names.insert(id, Some(name.clone()));
        name
    }

    pub fn put(&mut self, source: &str, bytes: &[u8]) -> String {
        let stem = slug::slug(path::without_extension(path::split(source).1));
        let name = format!(
            "{stem}.{}.{}",
            fingerprint(bytes),
            slug::slug(&path::extension(source))
        );
        let path = format!("{RESERVED}/assets/{name}");
        // Every offline copy has the files of the root, which is book 0.
        let owner = Owner::Book(self.book);
        if self.written.insert(name.clone()) {
            self.publisher.put(&path, bytes, owner);
        } else {
            self.publisher.list(&path, bytes, owner);
        }
        name
    }

    /// A font's WOFF2 twin, if it has one.
    pub fn for_web(&self, id: FileId) -> FileId {
        let file = &self.job.sources[id];
        let twin = || {
            self.job.sources.find(
                file.area,
                &format!("{}.woff2", path::without_extension(&file.name)),
            )
        };
        matches!(&*path::extension(&file.name), "ttf" | "otf")
            .then(twin)
            .flatten()
            .unwrap_or(id)
    }

    /// A script or stylesheet, with each file that it names published and renamed.
    pub fn text(&mut self, id: FileId) -> String {
        let sources = self.job.sources;
        let file = &sources[id];
        let messages = self.job.library[self.book].messages();
        let rename = |address: &str| {
            let target = path::join(path::split(&file.name).0, address)?;
            Some(format!(
                "./{}",
                self.name(sources.find(file.area, &target)?)
            ))
        };
        // An ejected file is still the built-in one until it is edited.
        let is_built_in = || {
            sources
                .of(Area::Theme)
                .any(|(_, own)| own.is_built_in() && own.text == file.text)
        };
        match path::extension(&file.name).as_str() {
            "css" if is_built_in() => {
                css::rename_files(&css::compact(&css::without_comments(&file.text)), rename)
            }
            "css" if file.name.starts_with("css/") || file.name.starts_with("skins/") => {
                css::rename_files(&css::without_comments(&file.text), rename)
            }
            "css" => css::rename_files(&file.text, rename),
            _ if is_built_in() => {
                let script = script::without_comments(&file.text);
                script::rename_files(&inline_messages(&script, messages), rename)
            }
            _ => script::rename_files(&inline_messages(&file.text, messages), rename),
        }
    }
}
