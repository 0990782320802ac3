//! The language that another tool's settings give their site.

use std::sync::LazyLock;

use regex::Regex;

use crate::parse::Data;
use crate::resolve::declare::language::code;
use crate::source::DOCUSAURUS_SETTINGS;

/// Where each tool keeps it, strongest first.
const PLACES: [&[&str]; 9] = [
    // Hugo
    &["defaultcontentlanguage"],
    &["languagecode"],
    // Zola
    &["default_language"],
    // Jekyll's plugins and themes
    &["lang"],
    &["language"],
    &["locale"],
    // MkDocs
    &["theme", "language"],
    &["theme", "locale"],
    // Quartz
    &["configuration", "locale"],
];

pub fn in_data(config: &Data) -> Option<String> {
    PLACES.iter().find_map(|place| {
        let value = place.iter().try_fold(config, |table, key| table.get(key))?;
        code(value.text()?)
    })
}

/// The settings of Docusaurus and Quartz are programs, which are never run. `text` reads a file by name.
pub fn in_scripts<'a>(text: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
    static SETTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)^[^/\n]*(?-u:\b)(?:defaultLocale|locale)["']?: *["'`]([a-zA-Z_-]+)"#)
            .expect("the pattern is valid")
    });
    let names = DOCUSAURUS_SETTINGS.into_iter().chain(["quartz.config.ts"]);
    let mut scripts = names.filter_map(text);
    scripts.find_map(|script| code(&SETTING.captures(script)?[1]))
}
