//! The parts of a project that files belong to.

use super::path;

/// The file in which a translation records the words that it was made from.
pub const STAMPS: &str = "translation.lock";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Content,
    Templates,
    Theme,
    /// The settings of another tool, such as `mkdocs.yml`. Their names count from the project's folder.
    Tool,
}

impl Area {
    pub fn folder(self) -> &'static str {
        match self {
            Area::Content => "content",
            Area::Templates => "templates",
            Area::Theme => "theme",
            Area::Tool => "",
        }
    }

    pub fn holds_as_text(self, name: &str) -> bool {
        let extensions: &[&str] = match self {
            Area::Content => &["md", "markdown", "mdx", "toml"],
            Area::Templates => &["html", "xml", "typ"],
            Area::Theme => &["css", "js", "toml", "typ"],
            Area::Tool => return true,
        };
        (self == Area::Content && path::split(name).1 == STAMPS)
            || extensions.contains(&path::extension(name).as_str())
    }
}
