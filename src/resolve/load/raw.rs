//! Reads each content file as the pages that it holds, with their Markdown still unparsed.

use std::sync::Arc;

use rayon::prelude::*;

use super::history::Withholding;
use super::keys::{is_marker, is_statistic};
use crate::diagnostic::{Code, FileId, Problems, Span};
use crate::parse::{self, Data, Dialect, Excerpt, KeyValue, Shape};
use crate::resolve::declare::files::{SettingsFiles, is_plain};
use crate::source::hosts::is_for_host;
use crate::source::{File, Sources, path};

#[derive(Debug)]
pub struct RawDocument<'a> {
    /// Its file's name, counted from the content folder.
    pub name: &'a str,
    /// The folder of its book, without a slash.
    pub book: &'a str,
    /// The folders inside its book and then its own name. An entry in a file of many has only its list's name.
    pub names: Vec<String>,
    /// Its place in a file of many.
    pub position: Option<usize>,
    pub span: Span,
    /// The front matter, without `text`. `None` if it has a syntax error.
    pub data: Option<Data>,
    /// The text that `data` was read from.
    pub header: (&'a str, Span),
    /// The markers at the top of a file of many, which hold for each entry.
    pub file_keys: Vec<KeyValue>,
    pub body: Excerpt<'a>,
    pub is_secret: bool,
    pub withheld: Option<Withholding>,
    /// Whether its book extends another.
    pub may_override: bool,
    pub dialect: Dialect,
    /// The settings of the tool that it was written for.
    pub site: Option<Arc<Data>>,
    /// The keys of the secret fields that its prose may still state.
    pub secret_keys: Vec<String>,
}

impl RawDocument<'_> {
    pub fn has_statistics(&self) -> bool {
        self.data
            .iter()
            .flat_map(Data::entries)
            .any(|entry| is_statistic(entry) && !is_marker(&entry.key))
    }
}

/// Gives the documents, and the files that hold none.
pub fn read<'a>(
    files: &[FileId],
    settings: &SettingsFiles,
    sources: &'a Sources,
    problems: &Problems,
) -> (Vec<RawDocument<'a>>, Vec<FileId>) {
    let read = files.par_iter().map(|&id| {
        let file = &sources[id];
        let (book, own) = settings.book_of(&file.name);
        let loader = DocumentLoader {
            id,
            file,
            book,
            settings: own,
            infers_kinds: settings.infers_kinds(book),
            problems,
        };
        match path::extension(&file.name).as_str() {
            _ if is_for_host(&file.name) => Err(id),
            _ if path::is_markdown(&file.name) => Ok(vec![loader.markdown()]),
            "toml" => loader.toml().ok_or(id),
            _ => Err(id),
        }
    });
    let (mut documents, mut others) = (Vec::new(), Vec::new());
    for file in read.collect::<Vec<_>>() {
        match file {
            Ok(held) => documents.extend(held),
            Err(other) => others.push(other),
        }
    }
    (documents, others)
}

struct DocumentLoader<'a, 'b> {
    id: FileId,
    file: &'a File,
    book: &'a str,
    /// Its book's `book.toml`, which a plain folder lacks.
    settings: Option<&'b Data>,
    infers_kinds: bool,
    problems: &'b Problems,
}

impl<'a> DocumentLoader<'a, '_> {
    fn markdown(&self) -> RawDocument<'a> {
        let text: &'a str = &self.file.text;
        let (data, start) = parse::front_matter(self.id, text, self.problems);
        // Front matter that is never closed may run to the end.
        let end = if data.is_none() && start == 0 {
            text.len()
        } else {
            start
        };
        RawDocument {
            header: (&text[..end], Span::new(self.id, 0..end)),
            body: Excerpt::new(&text[start..], Span::new(self.id, start..text.len())),
            ..self.document(data)
        }
    }

    /// The entries of a TOML file. `None` for a plain folder's file that holds some other program's settings.
    fn toml(&self) -> Option<Vec<RawDocument<'a>>> {
        let Some(data) = parse::toml(
            &self.file.text,
            Span::new(self.id, 0..self.file.text.len()),
            self.problems,
        ) else {
            return Some(vec![self.document(None)]);
        };
        let is_titled = |data: &Data| data.title().is_some();
        let holds_entries = |entry: &KeyValue| match &entry.data.shape {
            Shape::List(items) => items.iter().any(is_titled),
            _ => false,
        };
        let is_list = |entry: &KeyValue| holds_entries(entry) || self.is_kind(entry);
        if !is_titled(&data) && data.entries().iter().any(is_list) {
            Some(self.lists(data.entries()))
        } else if is_plain(self.settings) && (!is_titled(&data) || data.get("baseurl").is_some()) {
            None
        } else {
            Some(vec![self.entry(data)])
        }
    }

    fn kinds(&self) -> &[KeyValue] {
        self.settings
            .and_then(|settings| settings.get("kinds"))
            .map(Data::entries)
            .unwrap_or_default()
    }

    fn is_kind(&self, list: &KeyValue) -> bool {
        self.kinds().iter().any(|kind| kind.key == list.key)
    }

    fn lists(&self, keys: &[KeyValue]) -> Vec<RawDocument<'a>> {
        let is_file_key = |entry: &&KeyValue| is_marker(&entry.key) && !self.is_kind(entry);
        let (file_keys, lists): (Vec<_>, Vec<_>) = keys.iter().partition(is_file_key);
        let mut documents = Vec::new();
        for list in lists {
            if !self.infers_kinds && !self.is_kind(list) {
                let fault = Code::UnknownField
                    .with_message(format!("this book has no kind `{}`", list.typed));
                self.problems.report(
                    list.span,
                    fault.suggest(&list.key, self.kinds().iter().map(|kind| &*kind.typed)),
                );
                continue;
            }
            for (position, data) in list.data.items().iter().enumerate() {
                documents.push(RawDocument {
                    names: vec![list.typed.clone()],
                    position: Some(position),
                    span: data.span,
                    file_keys: file_keys.iter().copied().cloned().collect(),
                    ..self.entry(data.clone())
                });
            }
        }
        documents
    }

    fn entry(&self, mut data: Data) -> RawDocument<'a> {
        let body = data.get("text").and_then(|text| {
            let words = text
                .text()
                .ok_or_else(|| text.mismatch(Code::WrongType, "text", "Markdown in quotes"));
            Some(Excerpt::new(
                self.problems.accept(text.span, words)?.to_owned(),
                text.span,
            ))
        });
        if let Shape::Table(entries) = &mut data.shape {
            entries.retain(|entry| entry.key != "text");
        }
        RawDocument {
            body: body.unwrap_or_default(),
            ..self.document(Some(data))
        }
    }

    fn document(&self, data: Option<Data>) -> RawDocument<'a> {
        let inside =
            path::without_extension(&self.file.name)[self.book.len()..].trim_start_matches('/');
        RawDocument {
            name: &self.file.name,
            book: self.book,
            names: inside.split('/').map(str::to_owned).collect(),
            position: None,
            span: Span::of(self.id),
            data,
            header: (&self.file.text, Span::new(self.id, 0..self.file.text.len())),
            file_keys: Vec::new(),
            body: Excerpt::default(),
            is_secret: false,
            withheld: None,
            may_override: self.settings.is_some_and(|it| it.get("extends").is_some()),
            dialect: Dialect::default(),
            site: None,
            secret_keys: Vec::new(),
        }
    }
}
