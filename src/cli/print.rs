//! `print`, and the booklets of `build --pdf`.

use super::arguments::{Look, Print};
use super::project::{books, out_folder, overrides, read, write};
use super::terminal::{Outcome, counted, report, say, unknown};
use crate::diagnostic::Diagnostic;
use crate::model::{BookId, Kind, Library, PageId};
use crate::output;
use crate::pipeline::Build;
use crate::render::{booklet_name, print, search};
use crate::source::Project;

pub fn print(arguments: &Print) -> Outcome {
    let project = Project::open(&arguments.folder.dir)?;
    let shown = out_folder(arguments.out.as_deref(), &arguments.folder.dir, "print");
    let out = output::real_path(&shown)?;
    if arguments.secrets {
        output::editions::check_for_secrets(&out)?;
    }
    // A PDF may stand beside the sources, but everything in `theme/static/` is published.
    if !project.is_bare && !project.root.starts_with(&out) {
        output::checked(&shown, &project)?;
    }
    let look = Look {
        base_url: None,
        skin: arguments.skin.clone(),
        secrets: arguments.secrets,
    };
    let build = read(&project, None, &overrides(&look, &project)?)?;
    if build.diagnostics().iter().any(Diagnostic::is_error) {
        return report(&build.diagnostics());
    }
    let pdfs = typeset(&build, arguments)?;
    report(&build.diagnostics())?;
    for (name, pdf) in pdfs {
        let path = shown.join(format!("{name}.pdf"));
        write(&path, &pdf.bytes)?;
        let pages = counted(pdf.pages, "page");
        say(format!("{} ({pages})", path.display()));
    }
    Ok(())
}

/// Each PDF that the arguments ask for, with its file name less the extension.
fn typeset(build: &Build, arguments: &Print) -> Result<Vec<(String, print::Pdf)>, String> {
    let (library, job) = (&build.library, build.job());
    let mut books = books(library, arguments.book.as_deref())?;
    books.retain(|book| !arguments.changes || library[*book].lineage.changes.is_some());
    if books.is_empty() {
        return Err(
            "`--changes` is for a book that `extends` another in the same language".to_owned(),
        );
    }
    let decks = match &arguments.cards {
        Some(kind) => decks(library, &books, kind, arguments)?,
        None => Vec::new(),
    };
    let suffix = if arguments.changes { "-changes" } else { "" };
    let mut pdfs = Vec::new();
    for book in books {
        let Some(booklet) = print::booklet(job, book, arguments.commentary, arguments.changes)
        else {
            continue;
        };
        let name = booklet_name(library, book) + suffix;
        let imposed = if arguments.imposed {
            print::imposed(job, book, &booklet)
        } else {
            None
        };
        pdfs.push((name.clone(), booklet));
        if let Some(pdf) = imposed {
            pdfs.push((format!("{name}-imposed"), pdf));
        }
    }
    for (kind, entries) in decks {
        if let Some(pdf) = print::cards(job, kind, &entries) {
            let book = booklet_name(library, kind.book) + suffix;
            pdfs.push((format!("{book}-{}-cards", kind.id), pdf));
        }
    }
    Ok(pdfs)
}

pub fn booklets(build: &Build) -> Vec<(BookId, Vec<u8>)> {
    build
        .library
        .shelved()
        .filter_map(|(book, _)| {
            Some((book, print::booklet(build.job(), book, false, false)?.bytes))
        })
        .collect()
}

/// The entries to make cards of, in each book that has the kind.
fn decks<'a>(
    library: &'a Library,
    books: &[BookId],
    id: &str,
    arguments: &Print,
) -> Result<Vec<(&'a Kind, Vec<PageId>)>, String> {
    let filter = arguments.filter.as_deref();
    let kinds = || {
        library
            .kinds
            .iter()
            .filter(|kind| books.contains(&kind.book))
    };
    let named: Vec<_> = kinds()
        .filter(|kind| kind.id.eq_ignore_ascii_case(id))
        .collect();
    if named.is_empty() {
        return Err(unknown("kind", id, kinds().map(|kind| kind.id.as_str())));
    }
    let matching = filter
        .map(|query| search::pages_found(library, query))
        .transpose()?;
    let is_wanted = |entry: &PageId| {
        matching.as_ref().is_none_or(|pages| pages.contains(entry))
            && (!arguments.changes || library[*entry].provenance.change.is_some())
    };
    let decks = named.into_iter().map(|kind| {
        (
            kind,
            kind.entries
                .iter()
                .copied()
                .filter(is_wanted)
                .collect::<Vec<_>>(),
        )
    });
    let decks: Vec<_> = decks.filter(|(_, entries)| !entries.is_empty()).collect();
    if decks.is_empty() && filter.is_none() && arguments.changes {
        Err(format!("no entry of `{id}` is new or changed"))
    } else if decks.is_empty() {
        Err(format!(
            "no entry of `{id}` matches `{}`",
            filter.unwrap_or_default()
        ))
    } else {
        Ok(decks)
    }
}
