//! The site's one stylesheet: the defaults, the skin and the settings in layers, and last the publisher's own.

use std::collections::BTreeSet;

use super::store::Store;
use crate::model::{Font, Theme};
use crate::source::Area;

pub fn assemble(store: &mut Store) -> String {
    let (sources, library) = (store.job.sources, store.job.library);
    let names = sources.of(Area::Theme).map(|(_, file)| file.name.as_str());
    let parts: BTreeSet<_> = names
        .filter(|name| name.starts_with("css/") && name.ends_with(".css"))
        .collect();
    let mut text_of = |name: &str| {
        sources
            .find(Area::Theme, name)
            .map(|file| store.text(file))
            .unwrap_or_default()
    };
    let base: String = parts.into_iter().map(&mut text_of).collect();
    let skin = text_of(&format!("skins/{}/skin.css", library.site.skin));
    let custom = text_of("custom.css");
    let mut faces = BTreeSet::new();
    let mut rule = |selector: &str, theme| {
        let others = variables(theme, store, &mut faces).concat();
        let pairs = colors(theme, |light, dark| format!("light-dark({light},{dark})"));
        // Only `light-dark()` follows a part of the page that sets its own `color-scheme`, so it comes first.
        let switched = colors(theme, |light, dark| {
            format!("var(--if-light,{light}) var(--if-dark,{dark})")
        });
        format!(
            "{selector}{{{pairs}{others}}}\n\
             @supports not (color:light-dark(red,red)){{{selector}{{{switched}}}}}\n"
        )
    };
    let mut settings = rule(":root", &library.site.theme);
    for book in &library.books {
        settings += &rule(&format!("[data-book=\"{}\"]", book.id), &book.theme);
    }
    let layers = [("base", base), ("skin", skin), ("settings", settings)]
        .map(|(name, rules)| format!("@layer {name}{{\n{rules}}}\n"));
    let faces: String = faces.into_iter().collect();
    format!(
        "@layer base,skin,settings;\n{faces}{}{custom}",
        layers.concat()
    )
}

/// A variable for each colour, whose value `pair` makes from the light one and the dark one.
fn colors(theme: &Theme, pair: impl Fn(&str, &str) -> String) -> String {
    let variables = theme.colors.iter().map(|(name, light)| {
        let dark = theme.dark_colors.get(name).unwrap_or(light);
        format!("--{}:{};", name.replace('_', "-"), pair(light, dark))
    });
    variables.collect()
}

fn variables(theme: &Theme, store: &mut Store, faces: &mut BTreeSet<String>) -> Vec<String> {
    let mut variables = Vec::new();
    for (role, font) in [("body", &theme.body_font), ("heading", &theme.heading_font)] {
        variables.push(format!("--{role}-font:\"{}\";", family(font, store, faces)));
    }
    variables.extend(
        theme
            .ornament
            .map(|file| format!("--ornament:url(./{});", store.name(file))),
    );
    variables.push(format!("--trim:{:.0}/{:.0};", theme.trim.0, theme.trim.1));
    let capitals = if theme.keeps_case {
        "none"
    } else {
        "uppercase"
    };
    variables.push(format!("--capitals:{capitals};"));
    variables
}

/// A family takes the name of its first file, so that books with the same font share it.
fn family(font: &Font, store: &mut Store, faces: &mut BTreeSet<String>) -> String {
    let mut family = String::new();
    for (file, bold, italic) in &font.0 {
        let name = store.name(store.for_web(*file));
        if family.is_empty() {
            family = crate::source::path::without_extension(&name).to_owned();
        }
        // A family's only face serves for bold too, and is not smeared to look it.
        let weight = if font.0.len() == 1 {
            "400 700"
        } else if *bold {
            "700"
        } else {
            "400"
        };
        let style = if *italic { "italic" } else { "normal" };
        // `optional` never swaps a font in late, so text does not shift.
        faces.insert(format!(
            "@font-face{{font-family:\"{family}\";src:url(./{name});\
             font-weight:{weight};font-style:{style};font-display:optional}}\n"
        ));
    }
    family
}
