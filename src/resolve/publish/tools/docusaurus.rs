//! Docusaurus: partials and unlisted pages.

use super::rules::Rules;
use super::settings::Settings;
use crate::parse::Dialect;
use crate::resolve::publish::markers::Markers;
use crate::source::{DOCUSAURUS_SETTINGS, path};

struct Docusaurus;

pub fn read(settings: &mut Settings) -> Option<Box<dyn Rules>> {
    DOCUSAURUS_SETTINGS
        .iter()
        .find_map(|name| settings.file(name))?;
    Some(Box::new(Docusaurus))
}

impl Rules for Docusaurus {
    fn excludes(&self, path: &str) -> Option<&'static str> {
        let is_partial =
            path::is_markdown(path) && path.split('/').any(|name| name.starts_with('_'));
        is_partial.then_some("a name that Docusaurus skips")
    }

    fn adjust(&self, dialect: &mut Dialect) {
        dialect.is_mdx = true;
    }

    /// Only someone with the link finds an unlisted page, and here every page is listed.
    fn withholds(&self, _: &str, markers: &Markers) -> Option<&'static str> {
        markers
            .values("unlisted")
            .any(|value| value.boolean() == Some(true))
            .then_some("marked `unlisted: true`")
    }
}
