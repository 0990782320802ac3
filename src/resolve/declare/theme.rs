//! Reads a skin and each `[theme]` over it.

use super::{colors, paper};
use crate::diagnostic::{Code, FileId, Problems, Span};
use crate::model::{Font, Theme};
use crate::parse::{self, Data, Keys, Shape};
use crate::source::{Area, Sources, path};

const DEFAULT_SKIN: &str = "brown";

/// A skin's name, and its settings over those of the default skin.
pub fn skin(
    chosen: Option<(&str, Span)>,
    sources: &Sources,
    problems: &Problems,
) -> (String, Theme) {
    let find = |skin: &str, file: &str| sources.find(Area::Theme, &format!("skins/{skin}/{file}"));
    let (name, span) = chosen.unwrap_or((DEFAULT_SKIN, Span::default()));
    if find(name, "skin.toml").is_none() {
        let skins = sources.of(Area::Theme).filter_map(|(_, file)| file.skin());
        problems.report(
            span,
            Code::Setting
                .with_message(format!("there is no skin `{name}`"))
                .suggest(name, skins),
        );
    }
    let mut theme = Theme::default();
    for file in [DEFAULT_SKIN, name]
        .into_iter()
        .filter_map(|skin| find(skin, "skin.toml"))
    {
        let text = &sources[file].text;
        if let Some(data) = parse::toml(text, Span::new(file, 0..text.len()), problems) {
            apply(&mut theme, Keys::new(&data, "skin.toml", problems), sources);
        }
    }
    (name.to_owned(), theme)
}

/// Lays the settings of a skin or a `[theme]` over `theme`.
pub fn apply(theme: &mut Theme, mut keys: Keys, sources: &Sources) {
    let files = FileFinder {
        sources,
        problems: keys.problems,
    };
    colors::apply(theme, &mut keys);
    if let Some(fonts) = keys.table("fonts") {
        apply_fonts(theme, fonts, &files);
    }
    for (key, picture) in [
        ("logo", &mut theme.logo),
        ("cover_art", &mut theme.cover_art),
        ("front_cover", &mut theme.front_cover),
        ("back_cover", &mut theme.back_cover),
        ("ornament", &mut theme.ornament),
    ] {
        match keys.spanned(key) {
            Some(("", _)) => *picture = None,
            Some(name) => *picture = files.find(name),
            None => {}
        }
    }
    if let Some(capitals) = keys.read("capitals", "true or false", Data::boolean) {
        theme.keeps_case = !capitals;
    }
    paper::apply(theme, &mut keys);
}

fn apply_fonts(theme: &mut Theme, mut keys: Keys, files: &FileFinder) {
    if let Some(body) = keys.get("body") {
        theme.body_font = files.font(body);
        theme.heading_font = theme.body_font.clone();
    }
    if let Some(heading) = keys.get("heading") {
        theme.heading_font = files.font(heading);
    }
    for name in keys.texts("fallback").unwrap_or_default() {
        theme.fallback_fonts.extend(files.find(name));
    }
}

/// Finds the files that a theme names, and reports those that are missing.
struct FileFinder<'a> {
    sources: &'a Sources,
    problems: &'a Problems,
}

impl FileFinder<'_> {
    /// `name` is counted from the folder of the settings file that it stands in.
    fn find(&self, (name, span): (&str, Span)) -> Option<FileId> {
        let settings = &self.sources[span.file];
        let path = path::join(path::split(&settings.name).0, name);
        let found = path.and_then(|path| self.sources.find(settings.area, &path));
        let missing = || Code::MissingFile.with_message(format!("there is no file `{name}`"));
        self.problems.accept(span, found.ok_or_else(missing))
    }

    /// A font is one file, or a table with a file for each style.
    fn font(&self, data: &Data) -> Font {
        if let Shape::Text(name) = &data.shape {
            let regular = self.find((name, data.span));
            return Font(Vec::from_iter(regular.map(|file| (file, false, false))));
        }
        let mut keys = Keys::new(data, "a font", self.problems);
        let styles = [
            ("regular", false, false),
            ("bold", true, false),
            ("italic", false, true),
            ("bold_italic", true, true),
        ];
        let mut faces = Vec::new();
        for (key, bold, italic) in styles {
            if let Some(file) = keys.spanned(key).and_then(|name| self.find(name)) {
                faces.push((file, bold, italic));
            }
        }
        Font(faces)
    }
}
