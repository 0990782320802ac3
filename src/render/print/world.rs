//! Runs Typst on one layout. It can see only the layouts, the data, the fonts and the pictures.

use std::collections::HashMap;

use serde::Serialize;
use typst::diag::{FileError, FileResult, Severity, SourceDiagnostic, SourceResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::Source;
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{LibraryExt, World, WorldExt};
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;

use super::fonts;
use super::layouts::{Layouts, typst_id};
use super::pictures::picture_name;
use super::settings::Settings;
use crate::diagnostic::{Code, FileId, Span};
use crate::model::BookId;
use crate::render::job::Job;
use crate::render::names::json;
use crate::source::Area;

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
}

pub struct TypstWorld<'a> {
    job: Job<'a>,
    book: BookId,
    typst: LazyHash<typst::Library>,
    font_book: LazyHash<FontBook>,
    fonts: Vec<Font>,
    main: String,
    layouts: Layouts,
    /// Data and pictures, by path.
    files: HashMap<String, Bytes>,
}

impl<'a> TypstWorld<'a> {
    pub fn new(job: Job<'a>, book: BookId, pictures: Vec<FileId>) -> Self {
        let theme = &job.library[book].theme;
        let mut files = HashMap::new();
        for file in pictures.into_iter().chain(theme.pictures()) {
            let bytes = job
                .problems
                .accept(Span::of(file), job.sources[file].bytes());
            files.insert(
                picture_name(job, file),
                Bytes::new(bytes.unwrap_or_default()),
            );
        }
        let (fonts, families) = fonts::load(job, theme);
        let settings = json(&Settings::new(job, book, families));
        files.insert("/settings.json".to_owned(), Bytes::from_string(settings));
        let messages = json(&job.library[book].messages().pieces());
        files.insert("/messages.json".to_owned(), Bytes::from_string(messages));
        Self {
            job,
            book,
            typst: LazyHash::new(typst::Library::default()),
            font_book: LazyHash::new(FontBook::from_fonts(&fonts)),
            fonts,
            main: String::new(),
            layouts: Layouts::load(job),
            files,
        }
    }

    /// Gives the layout a finished PDF, whose pages it can place on sheets.
    pub fn with_pdf(mut self, pdf: &Pdf) -> Self {
        self.files
            .insert("/pages.pdf".to_owned(), Bytes::new(pdf.bytes.clone()));
        self
    }

    /// Gives `None` after reporting an error.
    pub fn print(mut self, layout: &str, data: impl Serialize) -> Option<Pdf> {
        let text = json(&data);
        drop(data);
        self.main = format!("print/{layout}.typ");
        self.files
            .insert("/data.json".to_owned(), Bytes::from_string(text));
        // Pages that are placed as pictures have no structure to tag.
        let pdf = self.compile(layout == "booklet");
        typst::comemo::evict(0);
        for error in pdf.as_ref().err().into_iter().flatten() {
            self.report(error);
        }
        pdf.ok()
    }

    fn compile(&self, tagged: bool) -> SourceResult<Pdf> {
        let compiled = typst::compile::<PagedDocument>(self);
        for warning in &compiled.warnings {
            self.report(warning);
        }
        let document = compiled.output?;
        fonts::check_glyphs(self.job, self.book, &document);
        // Typst would otherwise keep every step of every layout for as long as this process runs.
        typst::comemo::evict(0);
        let options = PdfOptions {
            tagged,
            ..PdfOptions::default()
        };
        Ok(Pdf {
            bytes: typst_pdf::pdf(&document, &options)?,
            pages: document.pages().len(),
        })
    }

    /// Reports a Typst error or warning, in the innermost layout that is the publisher's own if there is one.
    fn report(&self, diagnostic: &SourceDiagnostic) {
        let callers = diagnostic.trace.iter().map(|point| point.span.into());
        let places = [diagnostic.span]
            .into_iter()
            .chain(callers)
            .filter_map(|span| {
                let file = self.layouts.get(span.id()?)?.file?;
                Some(Span::new(file, self.range(span)?))
            });
        let span = places.min_by_key(|span| self.job.sources[span.file].is_built_in());
        let code = match diagnostic.severity {
            Severity::Error => Code::Print,
            Severity::Warning => Code::PrintWarning,
        };
        let mut fault = code.with_message(diagnostic.message.as_str());
        fault.hint = diagnostic.hints.first().map(|hint| hint.v.to_string());
        self.job.problems.report(span.unwrap_or_default(), fault);
    }

    fn theme_file(&self, id: typst::syntax::FileId) -> Option<Bytes> {
        let name = id.vpath().get_without_slash().strip_prefix("theme/")?;
        let file = self.job.sources.find(Area::Theme, name)?;
        self.job.sources[file].bytes().ok().map(Bytes::new)
    }
}

fn not_found(id: typst::syntax::FileId) -> FileError {
    FileError::NotFound(id.vpath().get_without_slash().into())
}

impl World for TypstWorld<'_> {
    fn library(&self) -> &LazyHash<typst::Library> {
        &self.typst
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.font_book
    }

    fn main(&self) -> typst::syntax::FileId {
        typst_id(&self.main).expect("the names of the layouts are plain")
    }

    fn source(&self, id: typst::syntax::FileId) -> FileResult<Source> {
        let layout = self.layouts.get(id).ok_or_else(|| not_found(id))?;
        Ok(layout.source.clone())
    }

    fn file(&self, id: typst::syntax::FileId) -> FileResult<Bytes> {
        let own = self.files.get(id.vpath().get_with_slash()).cloned();
        own.or_else(|| self.theme_file(id))
            .ok_or_else(|| not_found(id))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    /// The same sources give the same PDF on any day.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
