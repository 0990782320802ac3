//! `print`, and the booklets of `build --pdf`.

use super::arguments::Print;
use super::project::{books_to_print, read_to_print, write};
use super::terminal::{Outcome, counted, report, say, unknown};
use crate::model::{BookId, Kind, Library, PageId};
use crate::pipeline::Build;
use crate::render::{Download, Format, booklet_name, print, search};

pub fn print(arguments: &Print) -> Outcome {
    let (build, shown) = read_to_print(arguments)?;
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
    let books = books_to_print(library, arguments)?;
    let decks = match &arguments.cards {
        Some(kind) => decks(library, &books, kind, arguments)?,
        None => Vec::new(),
    };
    let suffix = if arguments.changes { "-changes" } else { "" };
    let mut pdfs = Vec::new();
    for book in books {
        let (commentary, changes) = (arguments.commentary, arguments.changes);
        let name = booklet_name(library, book) + suffix;
        if arguments.pod {
            if let Some(bound) = print::bound(job, book, commentary, changes) {
                pdfs.push((format!("{name}-interior"), bound.interior));
                pdfs.push((format!("{name}-cover"), bound.cover));
            }
            if !arguments.imposed {
                continue;
            }
        }
        let Some(booklet) = print::booklet(job, book, commentary, changes) else {
            continue;
        };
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

pub fn downloads(build: &Build) -> impl Iterator<Item = Download> {
    build.library.shelved().filter_map(|(book, _)| {
        Some(Download {
            book,
            format: Format::Pdf,
            bytes: print::booklet(build.job(), book, false, false)?.bytes,
        })
    })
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
