//! The stages in order. Every command runs them, and differs in where it sends the result.

use std::path::Path;

use crate::diagnostic::{Diagnostic, Problems, line_starts};
use crate::model::Library;
use crate::render::{self, Download, Job, Sink};
use crate::resolve::{Coverage, Overrides, Withheld, resolve};
use crate::source::{Project, Sources};

/// One reading of a project, with the faults found so far.
pub struct Build {
    pub sources: Sources,
    pub library: Library,
    /// What this edition leaves out. It is for the author, and no renderer sees it.
    pub withheld: Vec<Withheld>,
    pub translations: Vec<Coverage>,
    problems: Problems,
}

impl Build {
    /// Loads, parses and resolves a project: stages 1 to 3. The folder `out` is not read.
    pub fn read(project: &Project, out: Option<&Path>, overrides: &Overrides) -> Self {
        let problems = Problems::default();
        Self::of(Sources::load(project, out, &problems), overrides, problems)
    }

    pub fn of(sources: Sources, overrides: &Overrides, problems: Problems) -> Self {
        let (library, withheld, translations) = resolve(&sources, overrides, &problems);
        Self {
            sources,
            library,
            withheld,
            translations,
            problems,
        }
    }

    pub fn job(&self) -> Job<'_> {
        Job {
            library: &self.library,
            sources: &self.sources,
            problems: &self.problems,
        }
    }

    /// Renders the site into `sink`: stages 4 and 5. It runs on faulty content too, to find faults in templates.
    pub fn render(&self, downloads: &[Download], sink: &dyn Sink) -> Vec<Diagnostic> {
        render::site(self.job(), downloads, sink);
        self.diagnostics()
    }

    /// Each fault, at the severity that its book gives it.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        for faults in self.problems.sorted().chunk_by(|a, b| a.0.file == b.0.file) {
            let id = faults[0].0.file;
            let (file, label) = (&self.sources[id], self.sources.label(id));
            let book = self.library.author_of(&file.name);
            let lines = line_starts(&file.text);
            for (span, fault) in faults {
                if let Some(severity) = book.severity(fault.code) {
                    diagnostics.push(Diagnostic::new(
                        severity,
                        fault.clone(),
                        *span,
                        &label,
                        &file.text,
                        &lines,
                    ));
                }
            }
        }
        diagnostics
    }
}
