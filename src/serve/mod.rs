//! Serves the site from memory, and rebuilds it when a source changes.

mod watch;

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use tiny_http::{Header, Request, Response, Server};

use crate::diagnostic::Diagnostic;
use crate::model::RESERVED;
use crate::output::Memory;
use crate::pipeline::Edition;
use crate::resolve::Overrides;
use crate::source::Project;

const LIVE_SCRIPT: &str = include_str!("live.js");
const LIVE_STYLES: &str = include_str!("live.css");
/// What shows under the diagnostics until a build has succeeded.
const BLANK_PAGE: &str =
    "<!doctype html><html lang=en><head><meta charset=utf-8><title>Not built yet</title></head><body>";
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The last good site, and how the last build went.
#[derive(Clone, Default)]
struct State {
    /// Counts the builds from the time of starting, so that an open tab notices a restart too.
    build: u64,
    good_build: u64,
    files: Arc<HashMap<String, Vec<u8>>>,
    base_path: String,
    errors: Vec<String>,
}

type Shared = (Mutex<State>, Condvar);

/// Runs until the process is stopped. `report` hears of each build.
pub fn serve(
    project: &Project,
    overrides: &Overrides,
    address: (&str, u16),
    report: impl Fn(&[Diagnostic], &str),
) -> Result<(), String> {
    let cannot_listen =
        |error| format!("cannot listen on {}:{}: {error}; try another `--port`", address.0, address.1);
    let server = Server::http(address).map_err(cannot_listen)?;
    let origin = format!("http://{}", server.server_addr());
    let mut changes =
        watch::Changes::of(project).map_err(|error| format!("cannot watch the sources: {error}"))?;
    let started = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    let shared = Arc::new((Mutex::new(State { build: started, ..State::default() }), Condvar::new()));
    let rebuild = || {
        let (edition, memory) = (Edition::read(project, None, overrides), Memory::default());
        let diagnostics = edition.render(&[], &memory);
        let mut state = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
        state.build += 1;
        state.errors = diagnostics
            .iter()
            .filter(|found| found.is_error())
            .take(20)
            .map(|found| found.render(false))
            .collect();
        if state.errors.is_empty() || state.base_path.is_empty() {
            edition.library.site.base_path().clone_into(&mut state.base_path);
        }
        if state.errors.is_empty() {
            (state.files, state.good_build) = (Arc::new(memory.into_files()), state.build);
        }
        let url = format!("{origin}{}", state.base_path);
        drop(state);
        shared.1.notify_all();
        report(&diagnostics, &url);
    };
    rebuild();
    let for_requests = shared.clone();
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            let shared = for_requests.clone();
            // A tab's wait for the next build must not hold up the others.
            std::thread::spawn(move || respond(request, &shared));
        }
    });
    while changes.wait() {
        rebuild();
    }
    Ok(())
}

fn respond(request: Request, shared: &Shared) -> std::io::Result<()> {
    let (raw_path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    let path = percent_encoding::percent_decode_str(raw_path).decode_utf8_lossy();
    let state = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
    let response = if path == format!("/{RESERVED}/live") {
        let is_known = |state: &mut State| query == state.build.to_string();
        let (state, _) = shared
            .1
            .wait_timeout_while(state, LONGEST_WAIT, is_known)
            .unwrap_or_else(PoisonError::into_inner);
        let news =
            serde_json::json!({ "build": state.build, "good": state.good_build, "errors": state.errors });
        file("live.json", news.to_string().into())
    } else {
        let snapshot = state.clone();
        drop(state);
        find(&snapshot, &path, raw_path)
    };
    request.respond(response.with_chunked_threshold(usize::MAX))
}

type Reply = Response<Cursor<Vec<u8>>>;

/// Only what a build made is in memory, so no path can reach anything else.
fn find(state: &State, path: &str, raw_path: &str) -> Reply {
    let live = format!("/{RESERVED}/live");
    let page = |html: &[u8]| {
        let tags = format!(
            "<link rel=stylesheet href={live}.css><script type=module src={live}.js data-build={}></script></head>",
            state.good_build
        );
        file("page.html", String::from_utf8_lossy(html).replacen("</head>", &tags, 1).into())
    };
    let redirect = |to: &str| with_header(Response::from_data([]).with_status_code(302), "Location", to);
    let name = path
        .strip_prefix(&state.base_path)
        .map(|name| if path.ends_with('/') { format!("{name}index.html") } else { name.to_owned() });
    match (path.strip_prefix(&live), name.as_ref().and_then(|name| state.files.get_key_value(name))) {
        (Some(".js"), _) => file(path, LIVE_SCRIPT.into()),
        (Some(".css"), _) => file(path, LIVE_STYLES.into()),
        (_, Some((name, html))) if name.ends_with(".html") => page(html),
        (_, Some((name, bytes))) => file(name, bytes.clone()),
        _ if name.is_none() && (path == "/" || format!("{path}/") == state.base_path) => {
            redirect(&state.base_path)
        }
        _ if name.is_some_and(|name| state.files.contains_key(&format!("{name}/index.html"))) => {
            redirect(&format!("{raw_path}/"))
        }
        _ => page(state.files.get("404.html").map_or(BLANK_PAGE.as_bytes(), Vec::as_slice))
            .with_status_code(404),
    }
}

fn file(name: &str, bytes: Vec<u8>) -> Reply {
    let media_type = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
    let caching =
        if name.starts_with(&format!("{RESERVED}/assets/")) { "max-age=31536000" } else { "no-cache" };
    with_header(
        with_header(Response::from_data(bytes), "Content-Type", &format!("{media_type}{charset}")),
        "Cache-Control",
        caching,
    )
}

fn with_header(reply: Reply, name: &str, value: &str) -> Reply {
    Header::from_bytes(name, value).into_iter().fold(reply, Response::with_header)
}
