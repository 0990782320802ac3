//! Gives each extension the settings of its base, under its own.

use std::collections::BTreeMap;

use super::overlay::{find, overlay};
use super::translate::{self, SECTIONS};
use crate::diagnostic::{Code, Problems, Span};
use crate::model::Book;
use crate::model::slug::identifier;
use crate::parse::{Data, KeyValue, Shape};
use crate::resolve::declare::files::SettingsFiles;
use crate::resolve::declare::origin::reads_prose;
use crate::source::Sources;

/// The keys that are about the base alone. Its `[[rules]]` may count its entries, which an extension adds to.
const NOT_INHERITED: [&str; 6] = [
    "plain",
    "extends",
    "remove",
    "base_language",
    "order",
    "rules",
];
/// What a translation keeps until it is translated, and another extension does not.
pub const COVER_KEYS: [&str; 3] = ["title", "subtitle", "description"];
/// Each table of named things, with the keys of which a new thing in it must have one.
const DEFINING_KEYS: [(&str, &[&str]); 4] = [
    ("rollers", &["roll", "tables", "results"]),
    ("readings", &["table"]),
    ("fields", &["type", "value"]),
    ("results", &["value"]),
];

/// One book that extends another.
#[derive(Clone, Default)]
pub struct Extension {
    pub folder: String,
    pub base: String,
    /// The language of the base, if this is a translation.
    pub translated_from: Option<String>,
    /// What `remove` names among the pages.
    pub removed_pages: Vec<(String, Span)>,
    /// What `remove` took out of the settings, as paths of keys.
    pub removed_settings: Vec<Vec<String>>,
}

impl Extension {
    /// Settles whether this translates a plain folder, whose language is known only once it has been read.
    pub fn settled(&self, book: &Book, base: &Book, settings: &Data) -> Self {
        let mut settled = self.clone();
        if !base.is_declared {
            let named = settings
                .get("base_language")
                .map(|code| code.flattened().to_lowercase());
            let language = named.unwrap_or(base.language.clone());
            let has_own = settings.get("language").is_some();
            settled.translated_from =
                Some(language).filter(|base| has_own && !is_same_language(base, &book.language));
        }
        settled
    }
}

/// Replaces each extension's settings with the merged ones. Gives the extensions, each after its base.
pub fn inherit(
    files: &mut SettingsFiles,
    sources: &Sources,
    problems: &Problems,
) -> Vec<Extension> {
    let (mut extensions, site_language) = (Vec::new(), files.site.get("language").cloned());
    for (folder, base) in in_order(files, sources, problems) {
        let inherited = files.books[&base].clone();
        files.bases.insert(folder.clone(), base.clone());
        let merger = Merger {
            is_open: files.infers_kinds(&base),
            site_language: site_language.as_ref(),
            problems,
        };
        if let Some(Some(own)) = files.books.get_mut(&folder) {
            let mut extension = Extension {
                folder,
                base,
                ..Extension::default()
            };
            *own = merger.merge(inherited, own.clone(), &mut extension);
            extensions.push(extension);
        }
    }
    extensions
}

/// Each book with its base, bases first. A missing base or a circle is reported, and left out.
fn in_order(
    files: &SettingsFiles,
    sources: &Sources,
    problems: &Problems,
) -> Vec<(String, String)> {
    let mut links = BTreeMap::new();
    for (folder, data) in &files.books {
        let Some(typed) = data.as_ref().and_then(|data| data.get("extends")) else {
            continue;
        };
        let base =
            match sources.base_of(folder) {
                Some(Ok(base)) if files.books.contains_key(base) => Ok(base),
                Some(Ok(_)) => Err(Code::MissingBase
                    .with_message(format!("`{}` holds no pages", typed.flattened()))),
                Some(Err(fault)) => Err(fault.clone()),
                None => Err(typed.mismatch(Code::Setting, "extends", "a book's name, or a path")),
            };
        links.extend((problems.accept(typed.span, base)).map(|base| (folder, (base, typed))));
    }
    let mut ordered = Vec::new();
    for (folder, (base, typed)) in &links {
        let chain = std::iter::successors(links.get(folder), |(base, _)| links.get(base));
        let chain: Vec<_> = chain.take(links.len() + 1).collect();
        if let Some(end) = chain.iter().position(|(base, _)| base == folder) {
            let steps = [&chain[end]].into_iter().chain(&chain[..=end]);
            let names: Vec<_> = steps.map(|(_, typed)| typed.flattened()).collect();
            let message = format!("these books extend each other: {}", names.join(" → "));
            problems.report(typed.span, Code::BaseCycle.with_message(message));
        } else if chain.len() <= links.len() {
            ordered.push((chain.len(), (*folder).clone(), (*base).clone()));
        }
    }
    ordered.sort();
    (ordered.into_iter().map(|(_, folder, base)| (folder, base))).collect()
}

struct Merger<'a> {
    /// Whether the base has kinds or fields that are read from prose. Those are not in its settings.
    is_open: bool,
    site_language: Option<&'a Data>,
    problems: &'a Problems,
}

impl Merger<'_> {
    fn merge(&self, base: Option<Data>, mut own: Data, extension: &mut Extension) -> Data {
        let is_declared = base.is_some();
        let mut merged = base.unwrap_or(Data::empty(own.span));
        let language = merged
            .get("language")
            .or(own.get("base_language"))
            .or(self.site_language)
            .map_or("en".to_owned(), Data::flattened)
            .to_lowercase();
        let is_translation = own
            .get("language")
            .is_some_and(|own| !is_same_language(&own.flattened(), &language));
        extension.translated_from = is_translation.then_some(language);

        let dropped: &[&str] = if is_translation {
            &["labels"]
        } else {
            &COVER_KEYS
        };
        merged.retain(|key| !NOT_INHERITED.contains(&key) && !dropped.contains(&key));
        // A finished cover shows the base's title.
        if let Some(theme) = merged.get_mut("theme") {
            theme.retain(|key| key != "front_cover");
        }
        for item in own.get("remove").map(Data::items).unwrap_or_default() {
            self.remove(&mut merged, item, extension);
        }
        keep_credit(&merged, &mut own);
        if !is_declared {
            translate::spell_out_labels(&mut own, "");
        } else if is_translation {
            if let Some(dice) = merged.get_mut("dice") {
                dice.retain(|key| key != "letters");
            }
            translate::settings(&mut merged, &mut own, self.is_open, self.problems);
        }
        self.prepare(&mut merged, &mut own, &mut Vec::new());
        merged.span = own.span;
        overlay(&mut merged, own);
        if self.is_open {
            read_kinds_from_prose(&mut merged);
        }
        merged
    }

    /// Takes what one item of `remove` names out of the settings, or else notes it as a page.
    fn remove(&self, settings: &mut Data, item: &Data, extension: &mut Extension) {
        let typed = item.flattened();
        let mut path: Vec<_> = typed.split(['.', '/']).map(identifier).collect();
        if path.len() == 1 && settings.at(&["kinds", &path[0]]).is_some() {
            path.insert(0, "kinds".to_owned());
        }
        let (last, above) = (&path[path.len() - 1], &path[..path.len() - 1]);
        let is_setting = SECTIONS.contains(&&*path[0]);
        let table = settings.at_mut(above).filter(|_| is_setting);
        let is_dotted = typed.contains('.') && !typed.ends_with(".md");
        match table {
            Some(table) if table.get(last).is_some() => table.retain(|key| key != last),
            table if is_setting && is_dotted => {
                let names = table.iter().flat_map(|table| table.entries());
                let fault = Code::MissingTarget.with_message(format!("the base has no `{typed}`"));
                let fault = fault.suggest(last, names.map(|entry| entry.key.as_str()));
                return self.problems.report(item.span, fault);
            }
            _ => return extension.removed_pages.push((typed, item.span)),
        }
        match &path[..] {
            [kinds, kind] if kinds == "kinds" => {
                extension.removed_pages.push((kind.clone(), item.span));
            }
            [_, _, fields, name] if fields == "fields" => {
                let kind = settings.at_mut(&path[..2]);
                if let Some(Shape::List(columns)) =
                    kind.and_then(|kind| Some(&mut kind.get_mut("columns")?.shape))
                {
                    columns.retain(|column| identifier(&column.flattened()) != *name);
                }
            }
            _ => {}
        }
        extension.removed_settings.push(path);
    }

    /// Applies the exceptions to overriding key by key, in the table that `path` leads to.
    fn prepare(&self, base: &mut Data, own: &mut Data, path: &mut Vec<String>) {
        let is_new_type = (base.get("type").and_then(Data::text))
            .zip(own.get("type").and_then(Data::text))
            .is_some_and(|(old, new)| old != new);
        if is_new_type {
            base.retain(|key| ["label", "optional", "gist", "hidden", "secret"].contains(&key));
        }
        // What the base withholds stays withheld.
        if base.get("secret").and_then(Data::boolean) == Some(true) {
            own.retain(|key| key != "secret");
        }
        let merger = Merger {
            is_open: self.is_open || reads_prose(base),
            ..*self
        };
        let (Shape::Table(old), Shape::Table(new)) = (&mut base.shape, &mut own.shape) else {
            return;
        };
        new.retain(|entry| !self.has_lost_target(entry, old, path));
        for entry in new {
            let Some(old) = find(old, &entry.key) else {
                continue;
            };
            path.push(entry.key.clone());
            let has_new_key = |own: &KeyValue| old.data.get(&own.key).is_none();
            if *path == ["sheet", "rules"] || *path == ["publish"] {
                entry.data.shape = Shape::List([old.data.items(), entry.data.items()].concat());
            } else if entry.key == "table" && entry.data.entries().iter().any(has_new_key) {
                // New ranges would overlap the old ones of a reading.
                old.data.retain(|_| path[0] != "dice");
            } else {
                merger.prepare(&mut old.data, &mut entry.data, path);
            }
            path.pop();
        }
    }

    /// Reports a roller, reading or field that is too little to be new, and that the base does not have.
    fn has_lost_target(&self, entry: &KeyValue, old: &[KeyValue], path: &[String]) -> bool {
        let is_part = |(table, keys): &(&str, &[&str])| {
            path.last().is_some_and(|last| last == table)
                && keys.iter().all(|key| entry.data.get(key).is_none())
        };
        let is_lost = old.iter().all(|old| old.key != entry.key)
            && DEFINING_KEYS.iter().any(is_part)
            && !(self.is_open && path[0] == "kinds");
        if is_lost {
            self.problems
                .report(entry.span, translate::lost(entry, old));
        }
        is_lost
    }
}

/// A plain base's kinds are all read from prose, and any kind in the settings may be one of them.
fn read_kinds_from_prose(settings: &mut Data) {
    let Some(Shape::Table(kinds)) = settings.get_mut("kinds").map(|kinds| &mut kinds.shape) else {
        return;
    };
    for kind in kinds.iter_mut().filter(|kind| !reads_prose(&kind.data)) {
        if let Shape::Table(keys) = &mut kind.data.shape {
            let (span, shape) = (kind.span, Shape::List(Vec::new()));
            keys.push(KeyValue::new("from", span, Data { span, shape }));
        }
    }
}

/// `pt-BR` is `pt`, but it is not `pt-PT`.
fn is_same_language(a: &str, b: &str) -> bool {
    let (a, b) = (a.split(['-', '_']), b.split(['-', '_']));
    a.zip(b).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// An extension's credit and licence stand before those of its base, and never replace them.
fn keep_credit(base: &Data, own: &mut Data) {
    let Shape::Table(entries) = &mut own.shape else {
        return;
    };
    for entry in entries {
        let (old, gap) = match entry.key.as_str() {
            "credit" => (base.get("credit"), " · "),
            "licence" | "license" => (base.get("licence").or(base.get("license")), " "),
            _ => continue,
        };
        if let (Some(old), Shape::Text(text)) = (old.and_then(Data::text), &mut entry.data.shape) {
            if !text.contains(old) {
                *text += if text.is_empty() { "" } else { gap };
                *text += old;
            }
            // This spelling is the one that is read first.
            entry.key = entry.key.replace("license", "licence");
        }
    }
}
