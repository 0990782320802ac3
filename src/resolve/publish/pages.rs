//! Decides which pages are published.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::Reason;
use super::cascade::Cascade;
use super::dates::Clock;
use super::folders::PrivateFolders;
use super::markers::{self, Markers, Switch, Verdict};
use super::secrets::BookSecrets;
use super::tools::{OptIn, ToolPath, Tools};
use crate::parse::{Data, KeyValue};

use crate::resolve::load::raw::RawDocument;
use crate::source::path;

/// What is decided about one page.
pub struct Decision<'a> {
    /// Why the page is in no edition.
    pub withheld: Option<Verdict>,
    /// Why the page is only in the GM's edition.
    pub secret: Option<Verdict>,
    has_opted_in: bool,
    opt_in: OptIn,
    vault: Vault<'a>,
}

/// The notes among which one opt-in makes the rest private: those of one tool, or else of one book.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Vault<'a> {
    Tool(usize),
    Book(&'a str),
}

pub fn decide<'a>(
    documents: &[RawDocument<'a>],
    books: &HashMap<String, BookSecrets>,
    tools: &Tools,
) -> Vec<Decision<'a>> {
    let mut cascades: HashMap<_, Vec<_>> = HashMap::new();
    for document in documents {
        if let Some(cascade) = document.data.as_ref().and_then(|data| data.get("cascade")) {
            cascades
                .entry(path::split(document.name).0)
                .or_default()
                .extend(Cascade::read(cascade));
        }
    }
    let judge = Judge {
        books,
        tools,
        cascades,
        clock: Clock::now(),
    };
    let mut decisions: Vec<_> = documents
        .par_iter()
        .map(|document| judge.page(document))
        .collect();
    apply_opt_in(&mut decisions);
    apply_folders(documents, books, &mut decisions);
    decisions
}

struct Judge<'a> {
    books: &'a HashMap<String, BookSecrets>,
    tools: &'a Tools<'a>,
    /// By the folder that each applies to.
    cascades: HashMap<&'a str, Vec<Cascade>>,
    clock: Clock,
}

impl Judge<'_> {
    fn page<'a>(&self, document: &RawDocument<'a>) -> Decision<'a> {
        let book = &self.books[document.book];
        let tools = self.tools.paths_of(document.name);
        let loose = loose_markers(document);
        let markers = Markers {
            layers: self.layers(document, &loose, &tools),
            fields: &book.field_names,
        };
        let strictest = tools.iter().max_by_key(|tool| tool.rules.opt_in());
        let opt_in = strictest.map_or(OptIn::IfUsed, |tool| tool.rules.opt_in());
        let share = match opt_in {
            // On a generator's site, `share` is about buttons.
            OptIn::Never => Switch::Unset,
            _ => markers.switch("share", false),
        };
        let mut withheld = markers
            .withholds()
            .or_else(|| self.withheld_by_tool(&tools, &markers));
        if share == Switch::Set(false) {
            withheld.get_or_insert(Reason::Marked("share: false").into());
        }
        let mut secret = markers.secrecy();
        if book.holds(&document.names) {
            secret.get_or_insert(Reason::Secret.into());
        }
        let asks = |key| markers.switch(key, false) == Switch::Set(true) && !markers.is_field(key);
        let is_shared = share == Switch::Set(true) && strictest.is_some();
        Decision {
            withheld,
            secret,
            has_opted_in: asks("publish") || asks("dg_publish") || is_shared,
            opt_in,
            vault: strictest.map_or(Vault::Book(document.book), |path| Vault::Tool(path.tool)),
        }
    }

    /// All the front matter that applies to a page, strongest first.
    fn layers<'a>(
        &'a self,
        document: &'a RawDocument,
        loose: &'a [KeyValue],
        tools: &'a [ToolPath],
    ) -> Vec<&'a [KeyValue]> {
        let own = document.data.as_ref().map_or(&[][..], Data::entries);
        let mut layers = vec![own, loose, &document.file_keys];
        for folder in path::folders_above(document.name) {
            let cascades = self.cascades.get(folder).into_iter().flatten();
            layers.extend(cascades.filter_map(|cascade| cascade.values_for(document.name)));
        }
        for tool in tools {
            layers.extend(tool.rules.defaults(&tool.path));
        }
        layers
    }

    /// Applies the rules that depend on the tool: which dates count, and the tool's own keys.
    fn withheld_by_tool(&self, tools: &[ToolPath], markers: &Markers) -> Option<Verdict> {
        let schedule = tools
            .iter()
            .find_map(|tool| tool.rules.schedule(&tool.path));
        if let Some(verdict) = schedule.unwrap_or_default().withholds(markers, self.clock) {
            return Some(verdict);
        }
        let rule = tools
            .iter()
            .find_map(|tool| tool.rules.withholds(&tool.path, markers))?;
        Some(Reason::Tool(rule).into())
    }
}

/// The markers that a page has outside its parsed front matter.
fn loose_markers(document: &RawDocument) -> Vec<KeyValue> {
    match &document.data {
        None => markers::salvage(document.header.0, document.header.1),
        Some(_) if document.header.0.is_empty() => markers::unfenced(
            &document.body.text,
            document.body.source_of(0..document.body.text.len()),
        ),
        Some(_) => Vec::new(),
    }
}

/// Where some notes ask to be published, the rest are private.
fn apply_opt_in(decisions: &mut [Decision]) {
    let vaults: HashSet<_> = decisions
        .iter()
        .filter(|page| page.has_opted_in)
        .map(|page| page.vault)
        .collect();
    for page in decisions.iter_mut().filter(|page| !page.has_opted_in) {
        if page.opt_in == OptIn::Always
            || (page.opt_in == OptIn::IfUsed && vaults.contains(&page.vault))
        {
            page.withheld.get_or_insert(Reason::NotOptedIn.into());
        }
    }
}

/// Withholds the pages in a folder whose own page is a draft or a secret.
fn apply_folders(
    documents: &[RawDocument],
    books: &HashMap<String, BookSecrets>,
    decisions: &mut [Decision],
) {
    let mut folders = PrivateFolders::default();
    for (document, page) in documents.iter().zip(&*decisions) {
        let is_draft = page.withheld.as_ref().is_some_and(Verdict::is_draft);
        if document.position.is_some() || !(is_draft || page.secret.is_some()) {
            continue;
        }
        // A book's cover withholds only itself.
        let is_cover = document.names.len() == 1
            && (document.book.is_empty() || books[document.book].is_declared);
        if is_draft && !is_cover {
            folders.add_draft(document);
        }
        if page.secret.is_some() {
            folders.add_secret(document, is_cover);
        }
    }
    if folders.is_empty() {
        return;
    }
    documents
        .par_iter()
        .zip(decisions)
        .for_each(|(document, page)| {
            if folders.has_in_draft(document) {
                page.withheld.get_or_insert(Reason::InDraftSection.into());
            }
            if folders.has_in_secret(document) {
                page.secret.get_or_insert(Reason::Secret.into());
            }
        });
}
