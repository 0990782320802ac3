//! Tera, with the project's templates over the defaults, and its errors as diagnostics.

use tera::{Context, ErrorKind, Tera};

use crate::diagnostic::{Code, FileId, Span};
use crate::render::job::Job;
use crate::render::override_points;
use crate::source::{Area, path};

/// Under this name an override can extend the default that it replaces.
const DEFAULT: &str = "default/";

pub struct Templates<'a> {
    job: Job<'a>,
    tera: Tera,
    files: Vec<(String, FileId)>,
}

impl<'a> Templates<'a> {
    pub fn load(job: Job<'a>, globals: Context) -> Self {
        let files = job
            .sources
            .of(Area::Templates)
            .filter(|(_, file)| matches!(&*path::extension(&file.name), "html" | "xml"));
        let files = files.map(|(id, file)| {
            (
                format!(
                    "{}{}",
                    if file.is_built_in() { DEFAULT } else { "" },
                    file.name
                ),
                id,
            )
        });
        let mut templates = Self {
            job,
            tera: Tera::new(),
            files: files.collect(),
        };
        // Tera stops at the first broken template, so each is set aside in turn and all are reported.
        while let Err(error) = templates.compile() {
            let blamed = templates.report(&error, "");
            let is_own = |file: FileId| !job.sources[file].is_built_in();
            let before = templates.files.len();
            templates
                .files
                .retain(|(_, file)| !is_own(*file) || (is_own(blamed) && *file != blamed));
            if templates.files.len() == before {
                break;
            }
        }
        templates.tera.global_context().extend(globals);
        templates
    }

    fn compile(&mut self) -> tera::TeraResult<()> {
        self.tera = Tera::new();
        self.tera
            .register_function("t", super::messages::translator(self.job.library));
        self.tera.set_fallback_prefixes([DEFAULT])?;
        self.tera.add_raw_templates(
            self.files
                .iter()
                .map(|(name, file)| (name, &self.job.sources[*file].text)),
        )
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|(own, _)| own == name)
    }

    pub fn render(&self, name: &str, context: &Context) -> String {
        self.tera
            .render(name, context)
            .map_err(|error| self.report(&error, name))
            .unwrap_or_default()
    }

    /// Gives the file to blame, which is `rendering` if the error names no other.
    fn report(&self, error: &tera::Error, rendering: &str) -> FileId {
        let text = error.to_string();
        let (name, range, message) = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => (
                report.filename(),
                report.span().range.clone(),
                report.message(),
            ),
            ErrorKind::MissingParent { current: name, .. }
            | ErrorKind::CircularExtend { tpl: name, .. }
            | ErrorKind::CircularInclude { tpl: name, .. } => (name.as_str(), 0..0, text.as_str()),
            _ => self.quoted_place(&text).unwrap_or((rendering, 0..0, &text)),
        };
        let file = self
            .files
            .iter()
            .find(|(own, _)| own == name || own.strip_prefix(DEFAULT) == Some(name));
        let file = file
            .or(self.files.first())
            .map(|(_, file)| *file)
            .unwrap_or_default();
        if let Some(block) = message
            .strip_prefix("Block `")
            .and_then(|rest| rest.split_once("` is not defined"))
        {
            self.report_block(block.0, file);
            return file;
        }
        let fault = Code::Template.with_message(message);
        let is_own_parent = matches!(error.kind(), ErrorKind::CircularExtend { .. });
        let fault = if is_own_parent {
            fault.hint(format!("to build on the default, extend `{DEFAULT}{name}`"))
        } else {
            fault
        };
        self.job.problems.report(Span::new(file, range), fault);
        file
    }

    fn report_block(&self, block: &str, file: FileId) {
        let sources = self.job.sources;
        let defaults = self
            .files
            .iter()
            .map(|(_, file)| &sources[*file])
            .filter(|file| file.is_built_in());
        let known = defaults
            .filter_map(override_points)
            .flat_map(|(_, names)| names);
        let fault = Code::UnusedOverride.with_message(format!(
            "the template that this extends has no block `{block}`, so the whole file is left out"
        ));
        let at = sources[file]
            .text
            .find(&format!("block {block}"))
            .map_or(0, |at| at + "block ".len());
        self.job.problems.report(
            Span::new(file, at..at + block.len()),
            fault.suggest(block, known),
        );
    }

    /// Reads the file, place and message out of an error's text. Tera reports some errors, such as an
    /// unknown filter or block, in no other form.
    fn quoted_place<'b>(
        &'b self,
        report: &'b str,
    ) -> Option<(&'b str, std::ops::Range<usize>, &'b str)> {
        let mentions = self
            .files
            .iter()
            .filter_map(|(name, file)| Some((report.find(name.as_str())?, name, file)));
        let (at, name, file) = mentions.min()?;
        let mut numbers = report[at + name.len()..]
            .lines()
            .next()
            .unwrap_or_default()
            .split(':')
            .skip(1)
            .map_while(|part| part.parse::<usize>().ok());
        let (line, column) = (numbers.next().unwrap_or(1), numbers.next().unwrap_or(1));
        let lines = self.job.sources[*file].text.split_inclusive('\n');
        let start = lines
            .take(line.saturating_sub(1))
            .map(str::len)
            .sum::<usize>()
            + column.saturating_sub(1);
        Some((
            name,
            start..start + 1,
            report.lines().next()?.trim_start_matches("error: "),
        ))
    }
}
