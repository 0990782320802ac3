//! An Obsidian vault, with the folders that Obsidian Publish includes and excludes.

use super::rules::{OptIn, Rules};
use super::settings::{Settings, texts};
use crate::diagnostic::Span;
use crate::parse::{Data, Dialect, KeyValue, Shape};
use crate::resolve::publish::markers::{Markers, Switch};
use crate::source::path::ancestry;

struct Vault {
    included: Vec<String>,
    excluded: Vec<String>,
    /// What a note in an included folder inherits.
    published: [KeyValue; 1],
    joins_lines: bool,
}

pub fn read(settings: &mut Settings) -> Option<Box<dyn Rules>> {
    settings.file(".obsidian")?;
    let config = settings.data(&[".obsidian/publish.json"]);
    let folders = |key| {
        let listed = texts(config.as_ref().and_then(|config| config.get(key)));
        listed
            .map(|(folder, _)| folder.trim_matches('/').to_owned())
            .collect()
    };
    let yes = Data {
        span: Span::default(),
        shape: Shape::Boolean(true),
    };
    let published = [KeyValue::new("publish", yes.span, yes)];
    // These settings hide no page, so the build goes on if they cannot be read.
    let app = settings.text(".obsidian/app.json").unwrap_or_default();
    let app: serde_json::Value = serde_json::from_str(app).unwrap_or_default();
    Some(Box::new(Vault {
        joins_lines: app["strictLineBreaks"] == true,
        included: folders("included"),
        excluded: folders("excluded"),
        published,
    }))
}

fn is_under(folders: &[String], path: &str) -> bool {
    folders
        .iter()
        .any(|folder| folder.is_empty() || ancestry(path).any(|part| part == folder))
}

impl Rules for Vault {
    fn withholds(&self, path: &str, markers: &Markers) -> Option<&'static str> {
        let is_excluded =
            is_under(&self.excluded, path) && markers.switch("publish", false) != Switch::Set(true);
        is_excluded.then_some("in a folder that Obsidian Publish excludes")
    }

    fn defaults(&self, path: &str) -> Vec<&[KeyValue]> {
        let is_included = is_under(&self.included, path) && !is_under(&self.excluded, path);
        if is_included {
            vec![&self.published]
        } else {
            Vec::new()
        }
    }

    fn adjust(&self, dialect: &mut Dialect) {
        dialect.is_vault = true;
        dialect.keeps_line_breaks |= !self.joins_lines;
    }

    fn opt_in(&self) -> OptIn {
        if self.included.is_empty() {
            OptIn::IfUsed
        } else {
            OptIn::Always
        }
    }
}
