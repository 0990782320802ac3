//! Reads `site.toml` and each `book.toml`.

use super::declarations::Declarations;
use super::files::{SettingsFiles, is_plain};
use super::readings::read_reading;
use super::{hosting, kinds, language, search, theme};
use crate::diagnostic::{Code, Problems, Severity, SeverityPolicy, Span};
use crate::engine::dice::Expr;
use crate::model::{Book, BookId, Catalog, Check, Checks, Site, slug};
use crate::parse::{Data, KeyValue, Keys};
use crate::source::{Sources, is_outside};

/// What the command line sets in place of `site.toml`.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub base_url: Option<String>,
    pub skin: Option<String>,
    /// Makes the GM's edition, which keeps the secrets.
    pub secrets: bool,
}

/// Gives a catalog with no pages yet.
pub fn read<'a>(
    files: &'a SettingsFiles,
    sources: &Sources,
    overrides: &Overrides,
    problems: &'a Problems,
) -> (Catalog, Vec<Declarations<'a>>) {
    let mut site = read_site(
        Keys::new(&files.site, "site.toml", problems),
        sources,
        overrides,
    );
    let (mut books, mut kinds, mut declarations) = (Vec::new(), Vec::new(), Vec::new());
    for (folder, data) in in_shelf_order(files) {
        let mut book = new_book(folder, data.as_ref(), &site);
        let found = files.languages.get(files.first_base(folder));
        // `site.toml` is the only place where a folder that is the whole site can correct what was found.
        let tag = match folder.is_empty() {
            true => site.language.as_ref().or(found),
            false => found.or(site.language.as_ref()),
        };
        language::set(&mut book, tag.map_or("en", String::as_str));
        book.infers_kinds = files.infers_kinds(folder);
        book.is_extension = files.bases.contains_key(folder);
        book.links_terms = is_plain(
            files
                .books
                .get(files.first_base(folder))
                .and_then(Option::as_ref),
        );
        let mut declared = Declarations::default();
        if let Some(data) = data {
            let mut keys = Keys::new(data, "book.toml", problems);
            read_book(&mut book, &mut keys, sources);
            let publish = read_publish(&mut keys, &book.folder);
            site.publish
                .extend(publish.into_iter().filter(|_| !is_outside(folder)));
            let entries = keys.named("kinds");
            kinds::declare(
                entries,
                (BookId(books.len()), &book),
                &mut kinds,
                &mut declared,
                problems,
            );
            declared.sheet = keys.get("sheet");
            declared.rollers = keys.named("rollers");
            declared.rules = keys.get("rules").map(Data::items).unwrap_or_default();
        }
        books.push(book);
        declarations.push(declared);
    }
    language::inherit_letters(&mut books, &files.bases);
    // A plain root that another book extends is a book too.
    let is_shelf = books[0].is_plain && !files.is_layered("");
    if is_shelf && site.language.is_none() && !files.languages.contains_key("") {
        language::set_shelf(&mut books);
    }
    let catalog = Catalog {
        site,
        books,
        outside_books: Vec::new(),
        kinds,
        pages: Vec::new(),
        assets: Vec::new(),
        redirects: Vec::new(),
    };
    (catalog, declarations)
}

/// The root comes first. The other books follow by `order`, and then by folder. Bases outside the site are last.
fn in_shelf_order(files: &SettingsFiles) -> Vec<(&String, &Option<Data>)> {
    let mut books: Vec<_> = files.books.iter().collect();
    books.sort_by_key(|(folder, data)| {
        let order = data.as_ref().and_then(|data| data.get("order")?.integer());
        (
            is_outside(folder),
            !folder.is_empty(),
            order.unwrap_or(i64::MAX),
        )
    });
    books
}

/// A book with the defaults, and with what it inherits from the site.
fn new_book(folder: &str, settings: Option<&Data>, site: &Site) -> Book {
    let is_plain = is_plain(settings);
    let (id, folder) = match folder {
        "" => ("book".to_owned(), String::new()),
        _ => (slug::slug(folder), format!("{folder}/")),
    };
    Book {
        id,
        folder,
        is_declared: settings.is_some(),
        is_plain,
        check: Some(Check::default()),
        theme: site.theme.clone(),
        checks: site.checks.clone(),
        synonyms: site.synonyms.clone(),
        ..Book::default()
    }
}

fn read_site(mut keys: Keys, sources: &Sources, overrides: &Overrides) -> Site {
    let base_url = keys.text("base_url");
    let base_url = overrides
        .base_url
        .clone()
        .or(base_url)
        .filter(|url| !url.is_empty());
    let skin = keys.spanned("skin");
    let skin = overrides
        .skin
        .as_deref()
        .map(|name| (name, Span::default()))
        .or(skin);
    let (skin, mut theme) = theme::skin(skin, sources, keys.problems);
    if let Some(keys) = keys.table("theme") {
        theme::apply(&mut theme, keys, sources);
    }
    Site {
        title: keys.text("title").unwrap_or_default(),
        description: keys.text("description").unwrap_or_default(),
        hosting: hosting::read(&mut keys, base_url.as_deref()),
        base_url: base_url.map(|url| format!("{}/", url.trim_end_matches('/'))),
        language: language::read(&mut keys),
        trust_html: keys.flag("trust_html"),
        shows_secrets: overrides.secrets,
        publish: read_publish(&mut keys, ""),
        synonyms: search::read_synonyms(&mut keys),
        skin,
        theme,
        checks: Checks(read_checks(&mut keys)),
    }
}

fn read_book(book: &mut Book, keys: &mut Keys, sources: &Sources) {
    book.title = keys.text("title").unwrap_or_default();
    book.subtitle = keys.text("subtitle").unwrap_or_default();
    book.description = keys.text("description").unwrap_or_default();
    book.credit = keys.text("credit").unwrap_or_default();
    book.licence = keys
        .text("licence")
        .or(keys.text("license"))
        .unwrap_or_default();
    if let Some(tag) = language::read(keys) {
        language::set(book, &tag);
    }
    language::read_labels(book, keys);
    book.smart_quotes = keys.flag("smart_quotes");
    // These are used earlier. Reading them here checks their types.
    keys.flag("plain");
    keys.integer("order");
    keys.flag("secret");
    keys.get("extends");
    keys.text("base_language");
    if let Some((_, span)) = keys.texts("remove").into_iter().flatten().next()
        && keys.data.get("extends").is_none()
    {
        let fault =
            Code::Setting.with_message("only a book that `extends` another can remove things");
        keys.problems.report(span, fault);
    }
    book.checks.0.extend(read_checks(keys));
    book.synonyms.extend(search::read_synonyms(keys));
    if let Some(keys) = keys.table("theme") {
        theme::apply(&mut book.theme, keys, sources);
    }
    if let Some(mut dice) = keys.table("dice") {
        book.conventions.plus_keeps_highest = dice.flag("plus_keeps_highest");
        language::read_letters(book, &mut dice);
        let readings = dice
            .named("readings")
            .iter()
            .map(|entry| read_reading(entry, keys.problems));
        (book.conventions.readings, book.readings) = readings.unzip();
        book.check = read_check(&mut dice, book);
    }
    if let Some(mut links) = keys.table("links") {
        book.links_terms = links.flag("auto");
    }
}

/// `None` if the book says that it has no check die.
fn read_check(dice: &mut Keys, book: &Book) -> Option<Check> {
    let names = dice.texts("check_names").into_iter().flatten();
    let mut check = Check {
        names: names.map(|(name, _)| name.to_lowercase()).collect(),
        ..Check::default()
    };
    if let Some(data) = dice.get("check") {
        if data.boolean() == Some(false) {
            return None;
        }
        let die = data.flattened();
        let is_sum = !die.contains(['<', '>', '='])
            && Expr::parse(&format!("{die}+1"), &book.conventions, &[])
                .is_ok_and(|sum| sum.has_dice());
        let mismatch = || data.mismatch(Code::Setting, "check", "dice such as \"d20\", or false");
        check.die = dice
            .problems
            .accept(data.span, is_sum.then_some(die).ok_or_else(mismatch))?;
    }
    Some(check)
}

fn read_publish(keys: &mut Keys, folder: &str) -> Vec<(globset::GlobMatcher, Span)> {
    let patterns = keys
        .texts("publish")
        .into_iter()
        .flatten()
        .filter_map(|(pattern, span)| {
            let pattern =
                globset::escape(folder) + pattern.trim_start_matches("./").trim_matches('/');
            let glob = globset::GlobBuilder::new(&pattern)
                .literal_separator(true)
                .case_insensitive(true)
                .build();
            let glob = glob.map_err(|error| {
                Code::Setting
                    .with_message(error.to_string())
                    .hint("write `downloads/*.pdf`")
            });
            Some((keys.problems.accept(span, glob)?.compile_matcher(), span))
        });
    patterns.collect()
}

fn read_checks(keys: &mut Keys) -> Vec<(Code, Option<Severity>)> {
    let problems = keys.problems;
    let adjustable = || {
        Code::ALL
            .iter()
            .copied()
            .filter(|code| code.policy() != SeverityPolicy::Fatal)
    };
    let read = |entry: &KeyValue| {
        let name = entry.key.replace('_', "-");
        let unknown =
            || Code::Setting.with_message(format!("`{name}` is not a check that can be set"));
        let code = adjustable().find(|code| code.name() == name);
        let code = problems.accept(
            entry.span,
            code.ok_or_else(|| unknown().suggest(&name, adjustable().map(Code::name))),
        )?;
        let severity = match entry.data.text().map(str::to_lowercase).as_deref() {
            Some("error") => Ok(Some(Severity::Error)),
            Some("warning") => Ok(Some(Severity::Warning)),
            Some("off") => Ok(None),
            _ => Err(entry
                .data
                .mismatch(Code::Setting, &name, "`error`, `warning` or `off`")),
        };
        Some((code, problems.accept(entry.data.span, severity)?))
    };
    keys.named("checks").iter().filter_map(read).collect()
}
