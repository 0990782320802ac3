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
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::layouts::{Layouts, typst_id};
use super::pictures::{cleaned, picture_name};
use super::settings::Settings;
use super::{fonts, resolution};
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
    pub settings: Settings<'a>,
    typst: LazyHash<typst::Library>,
    font_book: LazyHash<FontBook>,
    fonts: Vec<Font>,
    main: String,
    layouts: Layouts,
    /// Each picture, with the place where it is first used.
    pictures: Vec<(FileId, Span)>,
    /// Data and pictures, by path.
    files: HashMap<String, Bytes>,
}

impl<'a> TypstWorld<'a> {
    pub fn new(job: Job<'a>, book: BookId, mut pictures: Vec<(FileId, Span)>) -> Self {
        let theme = &job.library[book].theme;
        pictures.extend(theme.pictures().map(|file| (file, Span::of(file))));
        let mut files = HashMap::new();
        for (file, span) in &pictures {
            let bytes = job.problems.accept(*span, cleaned(&job.sources[*file]));
            files.extend(bytes.map(|bytes| (picture_name(job, *file), bytes)));
        }
        let (fonts, families) = fonts::load(job, theme);
        let world = Self {
            job,
            book,
            settings: Settings::new(job, book, families),
            typst: LazyHash::new(typst::Library::default()),
            font_book: LazyHash::new(FontBook::from_fonts(&fonts)),
            fonts,
            main: String::new(),
            layouts: Layouts::load(job),
            pictures,
            files,
        };
        world.with_json("/messages.json", job.library[book].messages().pieces())
    }

    pub fn with_data(self, data: impl Serialize) -> Self {
        self.with_json("/data.json", data)
    }

    fn with_json(mut self, path: &str, data: impl Serialize) -> Self {
        self.files
            .insert(path.to_owned(), Bytes::from_string(json(&data)));
        self
    }

    /// Gives the layout a finished PDF, whose pages it can place on sheets.
    pub fn with_pdf(mut self, pdf: &Pdf) -> Self {
        self.files
            .insert("/pages.pdf".to_owned(), Bytes::new(pdf.bytes.clone()));
        self
    }

    /// A PDF that is only for paper. This and the methods below give `None` after reporting an error.
    pub fn print(mut self, layout: &str) -> Option<Pdf> {
        let document = self.typeset(layout)?;
        self.for_paper(&document)
    }

    pub fn typeset(&mut self, layout: &str) -> Option<PagedDocument> {
        self.main = format!("print/{layout}.typ");
        let settings = Bytes::from_string(json(&self.settings));
        self.files.insert("/settings.json".to_owned(), settings);
        let compiled = typst::compile::<PagedDocument>(self);
        for warning in &compiled.warnings {
            self.report(warning);
        }
        let document = self.accept(compiled.output)?;
        fonts::check_glyphs(self.job, self.book, &document);
        Some(document)
    }

    pub fn check_resolution(&self, document: &PagedDocument) {
        resolution::check(self.job, document, |bytes| {
            let mut pictures = self.pictures.iter().copied();
            pictures.find(|(file, _)| self.files.get(&picture_name(self.job, *file)) == Some(bytes))
        });
    }

    pub fn for_paper(&self, document: &PagedDocument) -> Option<Pdf> {
        let untagged = PdfOptions {
            tagged: false,
            ..PdfOptions::default()
        };
        self.accept(export(document, &untagged))
    }

    /// A tagged PDF. It claims to meet PDF/UA-1 only if it passes Typst's checks.
    pub fn for_reading(&self, document: &PagedDocument) -> Option<Pdf> {
        let accessible = PdfOptions {
            standards: PdfStandards::new(&[PdfStandard::Ua_1]).expect("one standard has no rival"),
            ..PdfOptions::default()
        };
        let pdf = export(document, &accessible).or_else(|faults| {
            let book = &self.job.library[self.book];
            for fault in faults {
                self.job.problems.report(
                    self.job.library[book.cover].span.unwrap_or_default(),
                    Code::NotAccessible.with_message(fault.message.as_str()),
                );
            }
            export(document, &PdfOptions::default())
        });
        self.accept(pdf)
    }

    /// Ends a step of Typst's work.
    fn accept<T>(&self, result: SourceResult<T>) -> Option<T> {
        // Typst would otherwise keep every step of every layout for as long as this process runs.
        typst::comemo::evict(0);
        for error in result.as_ref().err().into_iter().flatten() {
            self.report(error);
        }
        result.ok()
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
        cleaned(&self.job.sources[file]).ok()
    }
}

fn export(document: &PagedDocument, options: &PdfOptions) -> SourceResult<Pdf> {
    Ok(Pdf {
        bytes: typst_pdf::pdf(document, options)?,
        pages: document.pages().len(),
    })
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
