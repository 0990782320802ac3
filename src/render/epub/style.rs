//! The book's one stylesheet, the default and then the publisher's, with the fonts and pictures that it names.

use super::package::{Item, media_type};
use crate::diagnostic::{Code, Fault, FileId, Span};
use crate::model::Theme;
use crate::pictures;
use crate::render::css;
use crate::render::job::Job;
use crate::render::names::fingerprint;
use crate::render::overrides::CUSTOM_EPUB_STYLES;
use crate::render::painter::Painter;
use crate::source::{Area, path};

pub const NAME: &str = "book.css";
const DEFAULT: &str = "epub/book.css";

pub fn files(job: Job, painter: &Painter, theme: &Theme) -> Vec<Item> {
    let (mut styles, mut items) = (String::new(), Vec::<Item>::new());
    let sheets = [DEFAULT, CUSTOM_EPUB_STYLES].map(|name| job.sources.find(Area::Theme, name));
    for sheet in sheets.into_iter().flatten() {
        let rename = |address: &str| {
            if address.is_empty() || address.starts_with("data:") {
                return None;
            }
            let item = named(job, painter, sheet, address);
            let item = job.problems.accept(Span::of(sheet), item)?;
            let name = item.name.clone();
            items.extend(items.iter().all(|own| own.name != name).then_some(item));
            Some(name)
        };
        styles += &css::rename_files(&css::without_comments(&job.sources[sheet].text), rename);
    }
    // Many e-readers know no variables.
    for (name, color) in &theme.colors {
        styles = styles.replace(&format!("var(--{})", name.replace('_', "-")), color);
    }
    let capitals = if theme.keeps_case {
        "none"
    } else {
        "uppercase"
    };
    styles = styles.replace("var(--capitals)", capitals);
    items.insert(0, Item::new(NAME, styles.into_bytes()));
    items
}

/// The font or picture of the theme that a stylesheet names.
fn named(job: Job, painter: &Painter, sheet: FileId, address: &str) -> Result<Item, Fault> {
    let target = path::join(path::split(&job.sources[sheet].name).0, address);
    let file = target.and_then(|target| job.sources.find(Area::Theme, &target));
    let file = file
        .filter(|file| !job.sources[*file].is_text())
        .ok_or_else(|| {
            Code::Print
                .with_message(format!("`{address}` is no font or picture of the theme"))
                .hint("an EPUB holds all that it needs; paths are counted from the stylesheet")
        })?;
    let bytes = job.sources[file].bytes()?;
    let (extension, bytes) = if media_type(address).is_some_and(|own| own.starts_with("font/")) {
        (path::extension(address), bytes.into_owned())
    } else {
        let picture = painter.for_screen(&bytes, Span::of(file));
        let picture = picture.map_err(|fault| pictures::named(fault, address))?;
        (picture.format.extension().to_owned(), picture.bytes)
    };
    let name = format!("theme/{}.{extension}", fingerprint(&bytes));
    Ok(Item::new(&name, bytes))
}
