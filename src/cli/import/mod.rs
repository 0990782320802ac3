//! `import`. The new entries pass through the pipeline in memory, and are written only if it finds no error.

mod entries;
mod numbers;
mod sheet;

use entries::Layout;
use indexmap::IndexMap;
use sheet::{Sheet, Slip};

use super::arguments::Import;
use super::{Outcome, books, counted, report, say, tell, write};
use crate::diagnostic::{Code, Diagnostic, Problems};
use crate::model::{Book, BookId, Kind, slug};
use crate::pipeline::Edition;
use crate::resolve::Overrides;
use crate::source::{self, Area, Project, Sources, path};

/// By the name of a content file: the line of its row, and its text.
type Files = IndexMap<String, (usize, String)>;

pub fn import(arguments: &Import) -> Outcome {
    let project = Project::open(&arguments.folder.dir)?;
    let text = source::read_text(&arguments.file)
        .map_err(|fault| format!("{}: {}", arguments.file.display(), fault.message))?;
    let before = Edition::read(&project, None, &Overrides::default());
    let book_id = only_book(&before, arguments.book.as_deref())?;
    let book = &before.library[book_id];
    let is_named = |kind: &&Kind| slug::slug(&kind.id) == slug::slug(&arguments.kind);
    let kind = before.library.kinds_of(book_id).map(|(_, kind)| kind).find(is_named);
    let id = kind.map_or_else(|| slug::slug(&arguments.kind), |kind| kind.id.clone());
    if id.is_empty() {
        return Err(format!("`{}` cannot name a kind; use a word such as `spells`", arguments.kind));
    }
    let refuse = |slips: Vec<Slip>| {
        slips
            .iter()
            .for_each(|(line, message)| tell(format!("{}:{line}: {message}", arguments.file.display())));
        format!("found {}, so nothing was written", counted(slips.len(), "error"))
    };
    let singular = kind
        .map(|kind| kind.singular.as_str())
        .filter(|singular| *singular != "entry")
        .unwrap_or(id.trim_end_matches('s'));
    let mut sheet = Sheet::read(&text, &["title", "name", singular].map(slug::identifier)).map_err(refuse)?;
    let declared = kind.filter(|_| !book.is_draft).map_or(&[][..], |kind| &kind.fields);
    let unsure = numbers::settle(&mut sheet, declared);
    let layout = Layout::new(&sheet, declared);
    let (mut files, mut slips) = place(&sheet, &layout, &before, (book, kind, &id), arguments.force);
    let count = files.len();
    let proposal = declared.is_empty().then(|| layout.declaration(&id));
    let settings = before
        .sources
        .find(Area::Content, &format!("{}book.toml", book.folder))
        .map(|file| &before.sources[file]);
    if let Some((settings, proposal)) =
        settings.zip(proposal.as_ref()).filter(|_| kind.is_none() || !layout.fields.is_empty())
    {
        files.insert(settings.name.clone(), (1, format!("{}\n\n{proposal}", settings.text.trim_end())));
    }
    slips.extend(rehearse(&project, &files, &before.diagnostics()));
    slips.extend(unsure);
    slips.sort();
    if !slips.is_empty() {
        return Err(refuse(slips));
    }
    files
        .iter()
        .try_for_each(|(name, (_, text))| write(&project.folders()[0].1.join(name), text.as_bytes()))?;
    if sheet
        .rows
        .iter()
        .any(|row| row.cells.iter().zip(&sheet.keys).any(|(cell, key)| key.is_empty() && !cell.is_empty()))
    {
        tell("Some cells stand under no heading. They were added to their entries' text.");
    }
    if let Some(proposal) = proposal {
        tell(if book.is_draft {
            "A book.toml could declare these fields:"
        } else {
            "Added these fields to book.toml; check their types:"
        });
        say(proposal);
    }
    tell(format!("Wrote {count} {} of {id}", if count == 1 { "entry" } else { "entries" }));
    Ok(())
}

fn only_book(edition: &Edition, id: Option<&str>) -> Result<BookId, String> {
    let mut broken = edition.diagnostics();
    broken.retain(|found| {
        found.is_error() && found.file.ends_with("book.toml") && found.code == Code::Setting.name()
    });
    report(&broken)?;
    match books(&edition.library, id)?[..] {
        [book] => Ok(book),
        ref several => {
            let ids: Vec<_> = several.iter().map(|book| edition.library[*book].id.as_str()).collect();
            Err(format!("this project has several books; choose one with `--book`: {}", ids.join(", ")))
        }
    }
}

/// Gives each row a file: that of the entry which it replaces, or a new one.
fn place(
    sheet: &Sheet,
    layout: &Layout,
    before: &Edition,
    (book, kind, id): (&Book, Option<&Kind>, &str),
    force: bool,
) -> (Files, Vec<Slip>) {
    let (library, sources) = (&before.library, &before.sources);
    let mut homes = std::collections::HashMap::new();
    for page in kind.iter().flat_map(|kind| &kind.entries).map(|entry| &library[*entry]) {
        homes.extend(page.span.iter().flat_map(|span| {
            [slug::slug(&page.title), page.slug().to_owned()].map(|name| (name, &sources[span.file]))
        }));
    }
    let (mut files, mut slips) = (Files::new(), Vec::new());
    for row in &sheet.rows {
        let title = sheet.cell(row, "title").unwrap_or_default();
        // These two names would make the folder's own page.
        let stem = slug::url_name(title)
            + if matches!(&*slug::slug(title), "index" | "readme") { "-entry" } else { "" };
        let home = homes.get(&slug::slug(title)).or(homes.get(&stem));
        let name = home.map_or_else(|| format!("{}{id}/{stem}.md", book.folder), |file| file.name.clone());
        let exists = home.is_some() || sources.project.folders()[0].1.join(&name).symlink_metadata().is_ok();
        let slip = match files.get(&name) {
            _ if title.is_empty() => "this row has no name".to_owned(),
            _ if slug::slug(title).is_empty() => {
                format!("`{title}` has no letter or digit to make a file name of")
            }
            Some((line, _)) => format!("`{title}` has the same name as the entry on line {line}"),
            _ if home.is_some_and(|file| {
                file.text.contains(&format!("[[{id}]]")) && file.name.ends_with(".toml")
            }) =>
            {
                format!("`{title}` is one of many entries in {name}; remove it there first")
            }
            _ if exists && !force => format!("`{title}` exists as {name}; `--force` replaces it"),
            _ => {
                let text = layout.entry(row, path::extension(&name) == "toml", !book.is_draft);
                files.insert(name, (row.line, text));
                continue;
            }
        };
        slips.push((row.line, slip));
    }
    (files, slips)
}

/// The errors that writing `files` would bring.
fn rehearse(project: &Project, files: &Files, known: &[Diagnostic]) -> Vec<Slip> {
    let problems = Problems::default();
    let mut sources = Sources::load(project, None, &problems);
    sources.overlay(files.iter().map(|(name, (_, text))| (name.clone(), text.clone())).collect());
    let is_new = |found: &Diagnostic| {
        !known.iter().any(|old| (&old.file, &old.message) == (&found.file, &found.message))
    };
    let errors = Edition::of(sources, &Overrides::default(), problems)
        .diagnostics()
        .into_iter()
        .filter(|found| found.is_error());
    // A column that is no field is the same fault in every row.
    let mut told = std::collections::HashSet::new();
    let errors = errors.filter(|found| {
        found.code != Code::UnknownField.name() || (is_new(found) && told.insert(found.message.clone()))
    });
    let slips = errors.filter_map(|found| {
        let name = found.file.strip_prefix("content/").filter(|_| !project.is_bare).unwrap_or(&found.file);
        // A book rule, such as a count of spells, is about the book and not about one row.
        let line = files.get(name).filter(|_| !name.ends_with("book.toml") || is_new(&found))?.0;
        Some((line, format!("{}; {}", found.message, found.hint)))
    });
    slips.collect()
}
