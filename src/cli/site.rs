//! `check`, `build` and `serve`.

use std::path::Path;
use std::time::Instant;

use super::arguments::{self, Check, Serve};
use super::project::{out_folder, overrides, read};
use super::terminal::{Outcome, counted, report, say, say_json, tally, tell};
use super::{epub, inferred, translations, withheld};
use crate::diagnostic::Diagnostic;
use crate::model::{Book, Library};
use crate::output::{self, Folder, Nowhere, editions};
use crate::render::Format;
use crate::resolve::Overrides;
use crate::source::Project;

pub fn check(arguments: &Check) -> Outcome {
    let build = read(
        &Project::open(&arguments.folder.dir)?,
        None,
        &Overrides::default(),
    )?;
    let diagnostics = build.render(&[], &Nowhere);
    if arguments.withheld {
        withheld::list(&build, arguments.json);
    }
    if arguments.untranslated {
        translations::list(&build, arguments.json);
    }
    if arguments.json && !arguments.withheld && !arguments.untranslated {
        say_json(&diagnostics);
    } else {
        report(&diagnostics)?;
    }
    translations::summarise(&build, !arguments.untranslated);
    if diagnostics
        .iter()
        .any(|diagnostic| diagnostic.is_error() || arguments.strict)
    {
        return Err(format!("found {}", tally(&diagnostics)));
    }
    if !arguments.json {
        inferred::summarise(&build.library);
    }
    tell(format!(
        "Checked {}: {}",
        counted(build.library.pages.len(), "page"),
        tally(&diagnostics)
    ));
    Ok(())
}

pub fn build(arguments: &arguments::Build) -> Outcome {
    let (started, project) = (Instant::now(), Project::open(&arguments.folder.dir)?);
    let default = if arguments.look.secrets {
        "public-secrets"
    } else {
        "public"
    };
    let shown = out_folder(arguments.out.as_deref(), &arguments.folder.dir, default);
    let out = output::checked(&shown, &project)?;
    if arguments.look.secrets {
        editions::check_for_secrets(&out)?;
    } else {
        editions::check_for_players(&out)?;
    }
    let build = read(&project, Some(&out), &overrides(&arguments.look, &project)?)?;
    if build.diagnostics().iter().any(Diagnostic::is_error) {
        return report(&build.render(&[], &Nowhere));
    }
    let mut downloads = Vec::new();
    #[cfg(feature = "pdf")]
    if arguments.pdf {
        downloads.extend(super::print::downloads(&build));
    }
    if arguments.epub {
        downloads.extend(epub::downloads(&build));
    }
    let folder = Folder::open(&out)?;
    report(&build.render(&downloads, &folder))?;
    warn_of_stray_booklets(&build.library, &folder, &shown);
    folder.commit()?;
    withheld::summarise(&build);
    let pages = counted(build.library.pages.len(), "page");
    tell(format!(
        "Wrote {pages} to {} in {:.2} s",
        shown.display(),
        started.elapsed().as_secs_f64()
    ));
    // The process is about to end, and freeing a large library piece by piece takes a while.
    std::mem::forget(build);
    Ok(())
}

/// A booklet that was printed into the output folder may be meant for sale.
fn warn_of_stray_booklets(library: &Library, folder: &Folder, shown: &Path) {
    let names = |book: &Book| Format::ALL.map(|own| format!("{}.{}", book.id, own.extension()));
    for name in library.shelved().flat_map(|(_, book)| names(book)) {
        if folder.has_foreign(&name) {
            tell(format!(
                "\x1b[1;33mwarning\x1b[0m: {} is no part of the site, but would be uploaded with it",
                shown.join(name).display()
            ));
        }
    }
}

pub fn serve(arguments: &Serve) -> Outcome {
    let project = Project::open(&arguments.folder.dir)?;
    let announced = std::cell::RefCell::new(String::new());
    crate::serve::serve(
        &project,
        &overrides(&arguments.look, &project)?,
        (&arguments.host, arguments.port),
        |diagnostics, url| {
            let _ = report(diagnostics);
            tell(format!("Built with {}", tally(diagnostics)));
            if announced.replace(url.to_owned()) != url {
                say(format!("Serving at {url}"));
            }
        },
    )
}
