//! `new`, which writes a small game, and perhaps a translation of it.

use std::path::Path;

use super::extension;
use super::scaffold::{copy, ignore_outputs, refuse_unless_empty};
use super::terminal::{Outcome, tell};
use crate::model::Locale;
use crate::source::{self, path};

/// The folder of the translation that the game comes with.
const TRANSLATED: &str = "de";

pub fn new(dir: &Path, language: Option<&str>) -> Outcome {
    refuse_unless_empty(dir)?;
    let tag = language.unwrap_or("en").to_lowercase().replace('_', "-");
    if Locale::new(&tag).is_none() {
        return Err(format!(
            "`{tag}` is not a language code; write one such as `de` or `pt-BR`"
        ));
    }
    let code = tag.split('-').next().unwrap_or_default();
    let content = dir.join("content");
    for file in source::built_in() {
        if let Some(name) = file.name.strip_prefix("starter/")
            && (code == TRANSLATED || path::folders_above(name).all(|folder| folder != TRANSLATED))
        {
            copy(&file, &content.join(name))?;
        }
    }
    ignore_outputs(dir)?;
    let also = match code {
        TRANSLATED => ", with its German translation in content/de",
        _ => "",
    };
    tell(format!(
        "Wrote a small game to {0}{also}. See it with: brownbook serve {0}",
        dir.display()
    ));
    match code {
        "en" | TRANSLATED => Ok(()),
        _ => extension::new(&content.join(&tag), &content, Some(&tag)),
    }
}
