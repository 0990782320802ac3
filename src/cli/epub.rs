//! `print --epub`, and the EPUBs of `build --epub`.

use super::arguments::Print;
use super::project::{books_to_print, read_to_print, write};
use super::terminal::{Outcome, report, say};
use crate::pipeline::Build;
use crate::render::epub::{Options, epub};
use crate::render::{Download, Format, booklet_name};

pub fn print(arguments: &Print) -> Outcome {
    let (build, folder) = read_to_print(arguments)?;
    let options = Options {
        with_commentary: arguments.commentary,
        only_changes: arguments.changes,
    };
    let books = books_to_print(&build.library, arguments)?.into_iter();
    let epubs: Vec<_> = books
        .map(|book| (book, epub(build.job(), book, options)))
        .collect();
    report(&build.diagnostics())?;
    let suffix = if arguments.changes { "-changes" } else { "" };
    for (book, bytes) in epubs {
        let name = booklet_name(&build.library, book);
        let path = folder.join(format!("{name}{suffix}.epub"));
        write(&path, &bytes)?;
        say(format!(
            "{} ({} kB)",
            path.display(),
            bytes.len().div_ceil(1000)
        ));
    }
    Ok(())
}

pub fn downloads(build: &Build) -> impl Iterator<Item = Download> {
    build.library.shelved().map(|(book, _)| Download {
        book,
        format: Format::Epub,
        bytes: epub(build.job(), book, Options::default()),
    })
}
