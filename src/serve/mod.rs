//! Serves the site from memory, and rebuilds it when a source changes.

mod http;
mod routes;
mod state;
mod watch;

use std::collections::HashSet;
use std::net::TcpListener;
use std::sync::Arc;

use state::Shared;

use crate::diagnostic::{Code, Diagnostic};
use crate::output::Memory;
use crate::pipeline::Build;
use crate::resolve::Overrides;
use crate::source::Project;

/// Runs until the process is stopped. After each build, `report` gets its diagnostics and the site's URL.
pub fn serve(
    project: &Project,
    overrides: &Overrides,
    (host, port): (&str, u16),
    report: impl Fn(&[Diagnostic], &str),
) -> Result<(), String> {
    let cannot_listen =
        |error| format!("cannot listen on {host}:{port}: {error}; try another `--port`");
    let listener = TcpListener::bind((host, port)).map_err(cannot_listen)?;
    let origin = format!("http://{}", listener.local_addr().map_err(cannot_listen)?);
    let mut changes = watch::Changes::of(project)
        .map_err(|error| format!("cannot watch the sources: {error}"))?;
    let shared = Arc::new(Shared::starting_now());
    let rebuild = |changes: &mut watch::Changes| {
        let (build, memory) = (Build::read(project, None, overrides), Memory::default());
        changes.follow(&build.sources);
        let diagnostics = causes_first(build.render(&[], &memory));
        shared.update(
            memory.into_files(),
            build.library.site.base_path(),
            &diagnostics,
        );
        report(&diagnostics, &format!("{origin}{}", shared.now().base_path));
    };
    rebuild(&mut changes);
    let for_requests = shared.clone();
    std::thread::spawn(move || {
        http::listen(&listener, &|target| routes::respond(target, &for_requests))
    });
    while changes.wait() {
        rebuild(&mut changes);
    }
    Ok(())
}

/// A file that cannot be read breaks every link to it, so its own fault goes first, even as a warning.
/// Then come the other errors, and then the other warnings.
fn causes_first(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    const CAUSES: [Code; 4] = [Code::Syntax, Code::NotUtf8, Code::Unreadable, Code::Setting];
    let errors = diagnostics.iter().filter(|found| found.is_error());
    let broken: HashSet<_> = errors.map(|found| found.file.clone()).collect();
    diagnostics.sort_by_key(|found| {
        let cause = CAUSES.iter().position(|code| code.name() == found.code);
        let cause = cause.filter(|_| broken.contains(&found.file));
        (cause.unwrap_or(CAUSES.len()), found.severity)
    });
    diagnostics
}
