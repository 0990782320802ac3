//! `new --extends`, which starts a book on top of another.

use std::path::{Path, PathBuf};

use super::project::write;
use super::scaffold::{ignore_outputs, refuse_unless_empty};
use super::terminal::{Outcome, tell};
use crate::model::slug;
use crate::output::real_path;
use crate::source::{book_in, path};

const HOUSE_RULES: &str = r#"
# A file at the same place as one in the base overrides only the keys that it gives, and its text, if it has any.
# Any other file is a new page. Tables such as [rollers.attack] are overridden key by key too.

# The pages and entries to leave out, such as "spells/Wish".
remove = []
"#;

const TRANSLATION: &str = r#"
# title = "The title in this language"

# Put each translated page at the same place as the base has it, with only its title, text and other words.
# Numbers, dice and references come from the base. `brownbook check` says what is left to translate.
"#;

pub fn new(dir: &Path, base: &Path, language: Option<&str>) -> Outcome {
    refuse_unless_empty(dir)?;
    let dir_path = real_path(dir)?;
    let base = find_base(base, &dir_path)?;
    // A folder in a site's content is one more book there. Any other becomes a project.
    let site = dir_path
        .parent()
        .filter(|parent| parent.ends_with("content"));
    let book = if site.is_some() {
        dir_path.clone()
    } else {
        dir_path.join("content")
    };
    let way = path::relative(&book, &base);
    let sibling = way
        .strip_prefix("../")
        .filter(|name| site.is_some() && !name.contains(['/', '.']));
    let extends = format!("extends = {}\n", toml::Value::from(sibling.unwrap_or(&way)));
    let settings = match language {
        Some(language) => format!(
            "{extends}language = {}\n{TRANSLATION}",
            toml::Value::from(language)
        ),
        None => {
            let title = slug::label(&dir_path.file_name().unwrap_or_default().to_string_lossy());
            format!(
                "title = {}\n{extends}{HOUSE_RULES}",
                toml::Value::from(title)
            )
        }
    };
    write(&book.join("book.toml"), settings.as_bytes())?;
    let written = path::relative(&dir_path, &book.join("book.toml"));
    let serve = match site {
        Some(_) => "It is a book of the site that it stands in".to_owned(),
        None => {
            ignore_outputs(dir)?;
            format!("See it with: brownbook serve {}", dir.display())
        }
    };
    tell(format!("Wrote {}. {serve}", dir.join(written).display()));
    Ok(())
}

/// `typed` is a path from the current folder, or the name of a book beside `dir` or in the current project.
fn find_base(typed: &Path, dir: &Path) -> Result<PathBuf, String> {
    let places = [
        Path::new(""),
        dir.parent().unwrap_or(dir),
        Path::new("content"),
    ];
    let found = places
        .into_iter()
        .map(|place| place.join(typed))
        .find(|path| path.is_dir());
    let folder =
        found.ok_or_else(|| format!("there is no book or folder {} to extend", typed.display()))?;
    let base = book_in(&folder, &typed.to_string_lossy()).map_err(|fault| fault.to_string())?;
    if base == dir {
        return Err("a book cannot extend itself; name another folder".to_owned());
    }
    Ok(base)
}
