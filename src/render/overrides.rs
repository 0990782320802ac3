//! What a publisher can override, and a warning for each override that matches nothing.

use super::job::Job;
use crate::diagnostic::{Code, FileId, Span, nearest};
use crate::model::Library;
use crate::source::{Area, File, built_in, path};

pub const PRINT_PARTS: &str = "print/parts.typ";
pub const CUSTOM_PARTS: &str = "print/custom.typ";
pub const CUSTOM_EPUB_STYLES: &str = "epub/custom.css";
/// The components that one kind can have its own version of, as `components/stat-block/spells.html`.
const BY_KIND: [&str; 2] = ["stat-block", "entry"];

/// The defaults that `theme eject` copies out.
pub fn overridable() -> Vec<File> {
    let is_offered = |file: &File| match file.area {
        Area::Theme => !["js/", "wasm/", "fonts/", "starter/"]
            .iter()
            .any(|folder| file.name.starts_with(folder)),
        _ => true,
    };
    built_in().into_iter().filter(is_offered).collect()
}

/// The blocks of a template and the functions of the print parts, which can each be overridden alone.
pub fn override_points(file: &File) -> Option<(&'static str, Vec<&str>)> {
    let (what, names): (_, Vec<_>) = if file.name == PRINT_PARTS {
        (
            "functions",
            functions(&file.text).map(|(_, name)| name).collect(),
        )
    } else {
        let blocks = file.text.split("{% block ").skip(1);
        (
            "blocks",
            blocks
                .filter_map(|rest| rest.split_whitespace().next())
                .collect(),
        )
    };
    (!names.is_empty()).then_some((what, names))
}

pub fn check(job: Job) {
    let files = job
        .sources
        .of(Area::Templates)
        .chain(job.sources.of(Area::Theme));
    let own: Vec<_> = files
        .filter(|(_, file)| !file.is_built_in() && !file.text.is_empty())
        .collect();
    let known = known_names(job.library);
    for &(id, file) in &own {
        if file.name == CUSTOM_PARTS || file.name.ends_with("/skin.typ") {
            check_parts(job, id);
            continue;
        }
        let names = || {
            known
                .iter()
                .filter(|(area, _)| *area == file.area)
                .map(|(_, name)| name.as_str())
        };
        let last_name = path::split(&file.name).1;
        let is_named = || {
            own.iter()
                .any(|(other, source)| *other != id && source.text.contains(last_name))
        };
        if may_have_any_name(file) || names().any(|name| name == file.name) || is_named() {
            continue;
        }
        let mut fault = Code::UnusedOverride
            .with_message("this file overrides nothing, and no other file names it");
        fault.hint = nearest(&file.name, names()).map(|name| format!("did you mean `{name}`?"));
        job.problems.report(Span::of(id), fault);
    }
}

/// Every file that brownbook looks for by name.
fn known_names(library: &Library) -> Vec<(Area, String)> {
    let mut known: Vec<_> = built_in()
        .into_iter()
        .map(|file| (file.area, file.name))
        .collect();
    for kind in &library.kinds {
        for component in BY_KIND {
            known.push((
                Area::Templates,
                format!("components/{component}/{}.html", kind.id),
            ));
        }
    }
    let custom = [
        (Area::Templates, CUSTOM_PARTS),
        (Area::Theme, "custom.css"),
        (Area::Theme, "custom.js"),
        (Area::Theme, CUSTOM_EPUB_STYLES),
    ];
    known.extend(custom.map(|(area, name)| (area, name.to_owned())));
    known
}

fn may_have_any_name(file: &File) -> bool {
    let open_folders = ["css/", "skins/", "static/"];
    open_folders
        .iter()
        .any(|folder| file.name.starts_with(folder))
        || file.text.contains("{% component")
}

/// Warns of each function in a Typst file that is neither a part of the booklet nor a helper.
fn check_parts(job: Job, id: FileId) {
    let defaults = job
        .sources
        .find(Area::Templates, PRINT_PARTS)
        .map_or("", |file| &job.sources[file].text);
    let parts: Vec<_> = functions(defaults).map(|(_, name)| name).collect();
    let text = &job.sources[id].text;
    for (at, name) in functions(text) {
        let is_called = text.matches(&format!("{name}(")).count() > 1;
        if !parts.contains(&name) && !is_called {
            let fault =
                Code::UnusedOverride.with_message(format!("the booklet has no part `{name}`"));
            let span = Span::new(id, at..at + name.len());
            job.problems
                .report(span, fault.suggest(name, parts.iter().copied()));
        }
    }
}

/// The functions that a Typst file defines, with their offsets. A name that starts with `_` is private.
fn functions(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = text
        .match_indices("#let ")
        .map(|(at, keyword)| at + keyword.len());
    starts.filter_map(|at| {
        let length = text[at..].find(|c: char| !c.is_alphanumeric() && !"-_".contains(c))?;
        (length > 0 && !text[at..].starts_with('_') && text[at + length..].starts_with('('))
            .then(|| (at, &text[at..at + length]))
    })
}
