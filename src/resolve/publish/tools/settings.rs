//! Reads the settings files of other tools.

use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobSet};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use jiff::tz::TimeZone;
use regex::Regex;

use crate::diagnostic::{Code, FileId, Problems, Span};
use crate::parse::{self, Data};
use crate::source::{MKDOCS_META, Sources, path};

/// The files of other tools in one folder.
pub struct Settings<'a> {
    pub sources: &'a Sources,
    pub problems: &'a Problems,
    pub folder: &'a Path,
    /// The files that have been parsed as settings.
    pub read: Vec<PathBuf>,
    /// The first language that one of them names.
    pub language: Option<String>,
}

impl<'a> Settings<'a> {
    pub fn file(&self, name: &str) -> Option<FileId> {
        self.sources.tool_file(&self.folder.join(name))
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        Some(&self.sources[self.file(name)?].text)
    }

    /// Parses the first of `names` that exists. Settings that cannot be read stop the build, as
    /// they may exclude pages.
    pub fn data(&mut self, names: &[&str]) -> Option<Data> {
        let (name, file) = names
            .iter()
            .find_map(|name| Some((name, self.file(name)?)))?;
        self.read.push(self.folder.join(name));
        let text = &self.sources[file].text;
        let parse = if name.ends_with(".toml") {
            parse::toml
        } else {
            parse::yaml
        };
        let data = parse(text, Span::new(file, 0..text.len()), self.problems);
        if data.is_none() {
            self.refuse(Span::of(file), "these settings cannot be read");
        }
        if self.language.is_none() && !name.ends_with(MKDOCS_META) {
            self.language = data.as_ref().and_then(super::language::in_data);
        }
        data
    }

    /// Jekyll and Hugo both call this setting `timezone`.
    pub fn time_zone(&self, config: &Data) -> Option<TimeZone> {
        let name = config
            .get("timezone")
            .filter(|name| !name.flattened().is_empty())?;
        let zone = TimeZone::get(&name.flattened());
        zone.inspect_err(|_| self.refuse(name.span, "this time zone is unknown"))
            .ok()
    }

    fn refuse(&self, span: Span, cause: impl std::fmt::Display) {
        let fault = Code::Setting
            .with_message(format!("{cause}, so it is unknown which pages are private"));
        self.problems.report(
            span,
            fault.hint("correct this file, as its own tool would ask you to"),
        );
    }

    /// The folder that the tool builds from, with a final slash. If there is none, it is the settings' own.
    pub fn source_folder(&self, typed: Option<&Data>, default: &str) -> String {
        let folder = path::join("", typed.and_then(Data::text).unwrap_or(default));
        let folder =
            folder.filter(|folder| !folder.is_empty() && self.folder.join(folder).is_dir());
        folder.map(|folder| folder + "/").unwrap_or_default()
    }

    /// In a `shell` pattern, `*` stops at a slash.
    pub fn globs<'p>(
        &self,
        patterns: impl IntoIterator<Item = (&'p str, Span)>,
        shell: bool,
    ) -> GlobSet {
        let globs = patterns.into_iter().filter_map(|(pattern, span)| {
            let glob = GlobBuilder::new(pattern)
                .literal_separator(shell)
                .allow_unclosed_class(true)
                .build();
            glob.map_err(|error| self.refuse(span, error)).ok()
        });
        GlobSet::new(globs.collect::<Vec<_>>()).unwrap_or_default()
    }

    /// Compiles each pattern of a list, after `prefix`.
    pub fn regexes(&self, data: Option<&Data>, prefix: &str) -> Vec<Regex> {
        let mut regexes = Vec::new();
        for (pattern, span) in texts(data) {
            match Regex::new(&format!("{prefix}(?:{pattern})")) {
                Ok(regex) => regexes.push(regex),
                Err(_) => self.refuse(
                    span,
                    format!("`{pattern}` is not a regular expression that brownbook reads"),
                ),
            }
        }
        regexes
    }

    /// Lines in the syntax of `.gitignore`.
    pub fn ignore_rules(&self, lines: &str, span: Span) -> Gitignore {
        let mut builder = GitignoreBuilder::new("");
        for line in lines.lines() {
            // MkDocs allows a comment after a pattern.
            let pattern = line.split(" #").next().unwrap_or(line).trim();
            if let Err(error) = builder.add_line(None, pattern) {
                self.refuse(span, error);
            }
        }
        builder.build().unwrap_or_else(|_| Gitignore::empty())
    }
}

/// The texts of a list, or the one text.
pub fn texts(data: Option<&Data>) -> impl Iterator<Item = (&str, Span)> {
    let items = data.map(Data::items).unwrap_or_default();
    items
        .iter()
        .filter_map(|item| Some((item.text().filter(|text| !text.is_empty())?, item.span)))
}

pub fn is_on(data: &Data, key: &str) -> bool {
    data.get(key).and_then(Data::boolean) == Some(true)
}
