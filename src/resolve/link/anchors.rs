//! Finds a page's headings, captions and marked blocks by name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use crate::diagnostic::{Code, Fault};
use crate::engine::words::key;
use crate::model::slug::{slug, value_key};
use crate::model::{Anchor, Catalog, Page, PageId};

/// How many spellings on each side of a missing one are searched for a suggestion.
const NEIGHBOURS: usize = 60;

/// Indexes into a page's anchors, by each way to spell them: `#id`, `=name`, and the bare letters of either.
type Spellings = BTreeMap<String, usize>;

/// A page's spellings are worked out when a link first looks into it.
#[derive(Debug)]
pub struct AnchorIndex(Vec<OnceLock<Spellings>>);

impl AnchorIndex {
    pub fn new(catalog: &Catalog) -> Self {
        Self(catalog.pages.iter().map(|_| OnceLock::new()).collect())
    }

    /// The id that `typed` names, which is empty for the top of the page. `Troll#Tactics` is the second heading
    /// under the first.
    pub fn find(&self, catalog: &Catalog, id: PageId, typed: &str) -> Result<String, Fault> {
        let page = &catalog[id];
        let spellings = self.0[id.0].get_or_init(|| spellings(page));
        let mut steps = typed
            .split('#')
            .map(str::trim)
            .filter(|step| !step.is_empty());
        let first = find_one(page, spellings, steps.next().unwrap_or_default());
        let last = first.and_then(|first| {
            let found = steps.try_fold(first, |parent, step| find_under(page, &parent, step));
            found.ok_or_else(|| missing(page, typed))
        });
        let found = match last {
            // A heading may hold a `#` of its own.
            Err(fault) if typed.contains('#') => find_one(page, spellings, typed).or(Err(fault)),
            result => result,
        };
        found.map_err(|fault| lost(catalog, page, typed).unwrap_or(fault))
    }
}

/// Other generators make their ids in other ways, but from the same letters.
fn bare(name: &str) -> String {
    key(name).replace(' ', "")
}

/// Where two anchors share a spelling, the first has it.
fn spellings(page: &Page) -> Spellings {
    let mut spellings = Spellings::new();
    for (index, Anchor { id, name, .. }) in page.anchors.iter().enumerate().rev() {
        spellings
            .extend([format!("#{id}"), bare(id), bare(name)].map(|spelling| (spelling, index)));
        if !name.is_empty() {
            spellings.insert(format!("={}", value_key(name)), index);
        }
    }
    spellings
}

fn find_one(page: &Page, spellings: &Spellings, typed: &str) -> Result<String, Fault> {
    let letters = bare(typed);
    let tried = [
        format!("#{typed}"),
        format!("={}", value_key(typed)),
        format!("#{}", slug(typed)),
        letters.clone(),
    ];
    if let Some(index) = tried
        .iter()
        .filter(|spelling| !spelling.is_empty())
        .find_map(|spelling| spellings.get(spelling))
    {
        return Ok(page.anchors[*index].id.clone());
    }
    if letters.is_empty() || letters == "top" || letters == bare(&page.title) {
        return Ok(String::new());
    }
    let before = spellings.range(..letters.clone()).rev().take(NEIGHBOURS);
    let after = spellings.range(letters..).take(NEIGHBOURS);
    let near: BTreeSet<_> = before.chain(after).map(|(_, index)| *index).collect();
    let names = near
        .into_iter()
        .map(|index| page.anchors[index].name.as_str());
    Err(missing(page, typed).suggest(typed, names.filter(|name| !name.is_empty())))
}

/// Looks in the section of the heading `parent`, or in the whole page if that is empty.
fn find_under(page: &Page, parent: &str, typed: &str) -> Option<String> {
    let index = page.anchors.iter().position(|anchor| anchor.id == parent);
    let level = index.and_then(|index| page.anchors[index].level);
    let after = page.anchors[index.map_or(0, |index| index + 1)..].iter();
    let mut section = after.take_while(|anchor| anchor.level.is_none() || anchor.level > level);
    let found =
        section.find(|anchor| anchor.id == slug(typed) || key(&anchor.name) == key(typed))?;
    Some(found.id.clone())
}

/// A link that was right in the base must not stop the build of an extension that rewrites its target.
fn lost(catalog: &Catalog, page: &Page, typed: &str) -> Option<Fault> {
    let letters = bare(typed.rsplit('#').next()?);
    let mut anchors = page.provenance.lost_anchors.iter();
    let id = &anchors
        .find(|old| bare(&old.id) == letters || bare(&old.name) == letters)?
        .id;
    let (title, book) = (&page.title, &catalog[page.book].title);
    let message = format!("in “{book}”, “{title}” no longer has the heading `{typed}`");
    let hint = format!("write `{{#{id}}}` after the heading that takes its place");
    Some(Code::RemovedLink.with_message(message).hint(hint))
}

fn missing(page: &Page, typed: &str) -> Fault {
    Code::BrokenAnchor.with_message(format!("“{}” has no heading `{typed}`", page.title))
}
