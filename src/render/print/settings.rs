//! What `templates/print/settings.typ` reads. `docs/print.md` lists the names that a publisher's parts can use.

use std::collections::BTreeMap;

use serde::Serialize;

use super::binding;
use super::fonts::Families;
use super::pictures::picture_name;
use crate::diagnostic::FileId;
use crate::model::{BookId, ChapterStart};
use crate::render::job::Job;

/// Lengths are in points.
#[derive(Serialize)]
pub struct Settings<'a> {
    title: &'a str,
    subtitle: String,
    description: &'a str,
    credit: &'a str,
    licence: &'a str,
    /// Without its region, as Typst takes it.
    language: &'a str,
    right_to_left: bool,
    colors: &'a BTreeMap<&'static str, String>,
    fonts: Families,
    logo: Option<String>,
    cover_art: Option<String>,
    ornament: Option<String>,
    trim: (f64, f64),
    sheet: (f64, f64),
    bleed: f64,
    front_cover: Option<String>,
    back_cover: Option<String>,
    capitals: bool,
    columns: usize,
    chapters: ChapterStart,
    /// The least inside margin of a book for a print-on-demand service. Other PDFs have none.
    gutter: Option<f64>,
}

impl<'a> Settings<'a> {
    pub fn new(job: Job<'a>, id: BookId, fonts: Families) -> Self {
        let (book, theme) = (&job.library[id], &job.library[id].theme);
        let picture = |file: Option<FileId>| file.map(|file| picture_name(job, file));
        let edition = if job.library.site.shows_secrets {
            book.messages().text("print-gm-edition")
        } else {
            String::new()
        };
        Self {
            title: &book.title,
            subtitle: format!("{} {edition}", book.subtitle).trim().to_owned(),
            description: &book.description,
            credit: &book.credit,
            licence: &book.licence,
            language: book.language.split('-').next().unwrap_or("en"),
            right_to_left: book.locale.is_right_to_left,
            colors: &theme.colors,
            fonts,
            logo: picture(theme.logo),
            cover_art: picture(theme.cover_art),
            ornament: picture(theme.ornament),
            trim: theme.trim,
            sheet: theme.sheet,
            bleed: theme.bleed,
            front_cover: picture(theme.front_cover),
            back_cover: picture(theme.back_cover),
            capitals: !theme.keeps_case,
            columns: if theme.has_two_columns { 2 } else { 1 },
            chapters: theme.chapter_start,
            gutter: None,
        }
    }

    /// Makes room for the trimming and binding of a book of so many pages.
    pub fn bind(&mut self, pages: usize) {
        self.bleed = self.bleed.max(binding::BLEED);
        self.gutter = Some(binding::gutter(pages));
    }
}
