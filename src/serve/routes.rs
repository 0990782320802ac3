//! The reply to each path. Only what a build made is in memory, so no path can reach anything else.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use serde::Serialize;

use super::http::Reply;
use super::state::{Shared, State};
use crate::model::RESERVED;

const LIVE_SCRIPT: &str = include_str!("live.js");
const LIVE_STYLES: &str = include_str!("live.css");
/// What shows under the diagnostics until a build has succeeded.
const BLANK_PAGE: &str = "<!doctype html><html lang=en><head><meta charset=utf-8>\
                          <title>Not built yet</title></head><body>";

/// What `live.js` learns after each build.
#[derive(Serialize)]
struct News<'a> {
    build: u64,
    good: u64,
    shown: &'a [String],
    errors: usize,
    warnings: usize,
}

/// `target` is the path and query of a request.
pub fn respond(target: &str, shared: &Shared) -> Reply {
    let (raw_path, query) = target.split_once('?').unwrap_or((target, ""));
    let path = percent_decode_str(raw_path).decode_utf8_lossy();
    match path.strip_prefix(&live_path()) {
        Some("") => news(&shared.after(query)),
        Some(".js") => file(&path, LIVE_SCRIPT.into()),
        Some(".css") => file(&path, LIVE_STYLES.into()),
        _ => from_site(&shared.now(), &path, target.split_at(raw_path.len())),
    }
}

fn live_path() -> String {
    format!("/{RESERVED}/live")
}

fn news(state: &State) -> Reply {
    let news = News {
        build: state.build,
        good: state.good_build,
        shown: &state.shown,
        errors: state.error_count,
        warnings: state.warning_count,
    };
    file(
        "live.json",
        serde_json::to_vec(&news).expect("numbers and strings are valid JSON"),
    )
}

/// `query` has its `?`, and a redirect keeps it.
fn from_site(state: &State, path: &str, (raw_path, query): (&str, &str)) -> Reply {
    let base_path = percent_decode_str(&state.base_path).decode_utf8_lossy();
    let Some(name) = path.strip_prefix(&*base_path) else {
        let means_home = path == "/" || format!("{path}/") == base_path;
        return if means_home {
            redirect(&format!("{}{query}", state.base_path))
        } else {
            not_found(state)
        };
    };
    let index = if path.ends_with('/') {
        "index.html"
    } else {
        ""
    };
    let name = format!("{name}{index}");
    match state.files.get(&name) {
        Some(html) if name.ends_with(".html") => page(state, html),
        Some(bytes) => file(&name, bytes.clone()),
        None if state.files.contains_key(&format!("{name}/index.html")) => {
            redirect(&format!("{raw_path}/{query}"))
        }
        None => not_found(state),
    }
}

/// A page, with the script that reloads it after a build.
fn page(state: &State, html: &[u8]) -> Reply {
    let (live, build) = (live_path(), state.good_build);
    let tags = format!(
        "<link rel=stylesheet href={live}.css>\
         <script type=module src={live}.js data-build={build}></script></head>"
    );
    let html = String::from_utf8_lossy(html).replacen("</head>", &tags, 1);
    file("page.html", html.into())
}

fn not_found(state: &State) -> Reply {
    let html = state.files.get("404.html");
    Reply {
        status: "404 Not Found",
        ..page(state, html.map_or(BLANK_PAGE.as_bytes(), Vec::as_slice))
    }
}

fn redirect(to: &str) -> Reply {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ');
    let to = utf8_percent_encode(to, UNSAFE).to_string();
    Reply {
        status: "302 Found",
        headers: vec![("Location", to)],
        body: Vec::new(),
    }
}

fn file(name: &str, bytes: Vec<u8>) -> Reply {
    let media_type = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if media_type.type_() == "text" {
        "; charset=utf-8"
    } else {
        ""
    };
    let caching = if name.starts_with(&format!("{RESERVED}/assets/")) {
        "max-age=31536000"
    } else {
        "no-cache"
    };
    let headers = vec![
        ("Content-Type", format!("{media_type}{charset}")),
        ("Cache-Control", caching.to_owned()),
    ];
    Reply {
        status: "200 OK",
        headers,
        body: bytes,
    }
}
