//! A project in a temporary folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub const BOOK: (&str, &str) = (
    "content/book.toml",
    r#"title = "Test"
checks.empty-kind = "off"
[kinds.spells]
singular = "spell"
summary = "{{ tier | title }} spell"

[kinds.spells.fields]
level = { type = "integer", optional = true }
tier = { type = "choice", of = ["novice", "adept"], default = "novice" }
based_on = { type = "ref", kind = "spells", optional = true }
"#,
);

pub const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="600" viewBox="0 0 200 100"><path d="M0 0h9v9z"/></svg>"#;

/// The three games, built once.
pub static GAMES: LazyLock<PathBuf> = LazyLock::new(|| {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("games");
    run(Path::new(ROOT), &["build", "--out", out.to_str().unwrap()]).ok();
    out
});

pub struct Project(tempfile::TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(folder: &Path, arguments: &[&str]) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_brownbook"))
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Ran {
        code: output.status.code().expect("it was not killed"),
        out,
        err,
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn refused(self, reason: &str) {
        assert_eq!(self.code, 1, "{}", self.err);
        has(&self.err, &[reason]);
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

impl Project {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::Builder::new().prefix("rules").tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, text)| project.write(name, text));
        project
    }

    /// A copy of a folder of this repository.
    pub fn copy_of(folder: &str) -> Self {
        let project = Self::of(&[]);
        for (name, bytes) in files(&Path::new(ROOT).join(folder)) {
            project.write(&name, bytes);
        }
        project
    }

    #[track_caller]
    pub fn built(files: &[(&str, &str)]) -> Self {
        let project = Self::of(files);
        project.run(&["build"]).ok();
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name))
            .unwrap_or_else(|_| panic!("no {name} among {:#?}", self.urls()))
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        run(self.0.path(), arguments)
    }

    /// The article of a built page.
    #[track_caller]
    pub fn page(&self, url: &str) -> String {
        between(
            &self.read(&format!("public/{url}index.html")),
            "<article",
            "</article>",
        )
        .to_owned()
    }

    /// Those of the authors' pages and redirects.
    pub fn urls(&self) -> Vec<String> {
        let names = self
            .files("public")
            .into_keys()
            .filter(|name| !name.starts_with("_brownbook"));
        names
            .filter_map(|name| Some(name.strip_suffix("index.html")?.to_owned()))
            .collect()
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files(&self.path(folder))
    }

    /// Each as `severity code file:line message; hint`.
    pub fn problems(&self) -> Vec<String> {
        let found = self.run(&["check", "--json"]).json();
        let line = |found: &Value| {
            let [severity, code, file, message, hint] =
                ["severity", "code", "file", "message", "hint"]
                    .map(|key| found[key].as_str().unwrap());
            format!(
                "{severity} {code} {file}:{} {message}; {hint}",
                found["line"]
            )
        };
        found.as_array().unwrap().iter().map(line).collect()
    }

    /// Holds that there are exactly these problems, each given by pieces of its line with `…` between them.
    #[track_caller]
    pub fn reports(&self, expected: &[&str]) {
        assert!(!expected.contains(&""), "an empty pattern fits any problem");
        let found = self.problems();
        let fit = found.len() == expected.len()
            && found
                .iter()
                .zip(expected)
                .all(|(line, pattern)| fits(line, &format!("{pattern}…")));
        assert!(fit, "found {found:#?}\nexpected {expected:#?}");
    }
}

pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| {
        path.strip_prefix(folder)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/")
    };
    entries
        .map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap()))
        .collect()
}

/// In `pattern`, `…` stands for any text.
pub fn fits(text: &str, pattern: &str) -> bool {
    match pattern.split_once('…') {
        None => text == pattern,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            (0..=text.len())
                .filter_map(|at| text.get(at..))
                .any(|tail| fits(tail, rest))
        }),
    }
}

#[track_caller]
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start)
        .and_then(|(_, rest)| rest.rsplit_once(end))
        .unwrap_or_else(|| panic!("no {start} in {text}"))
        .0
}

/// The value of the first attribute of this name.
#[track_caller]
pub fn attribute(html: &str, name: &str) -> String {
    let (_, rest) = html.split_once(&format!(" {name}=\"")).expect(name);
    let (value, _) = rest.split_once('"').unwrap();
    let escapes = [
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&amp;", "&"),
    ];
    escapes
        .iter()
        .fold(value.to_owned(), |text, (escape, plain)| {
            text.replace(escape, plain)
        })
}

#[track_caller]
pub fn has(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(!piece.trim().is_empty(), "a blank piece is in any text");
        assert!(text.contains(piece), "no {piece} in:\n{text}");
    }
}

#[track_caller]
pub fn lacks(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(!text.contains(piece), "{piece} is in:\n{text}");
    }
}
