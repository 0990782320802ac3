//! Decides which runs of a plain folder are kinds. Being wrong is worse than leaving prose alone.

use std::collections::{BTreeSet, HashSet};

use super::labels::starts_with_number;
use super::naming;
use super::opening::Pattern;
use super::plan::{self, Plan, Taken};
use super::runs::{self, OPENING, Run};
use super::share::{at_least, commonest, tally};
use super::survey::{Member, Survey, place};
use crate::diagnostic::Span;
use crate::model::{BookId, Catalog, KindId, Origin, Place, slug};
use crate::resolve::declare::kinds::new_kind;

/// The id of the kind whose list is on the cover.
pub const TOP_KIND: &str = "pages";

/// A chapter of rules may have this many stat blocks as examples.
const MAX_EXAMPLES: usize = 5;
/// How many of the largest kinds may lend their openings to the others.
const MAX_MODELS: usize = 20;

/// Adds the kinds to the catalog, still without their fields.
pub fn plans(survey: &Survey, book: BookId, catalog: &mut Catalog, mut taken: Taken) -> Vec<Plan> {
    let mut runs = super::merge::merge(survey, runs::find(survey));
    // Where runs overlap, the larger keeps its members.
    runs.sort_by_key(|run| std::cmp::Reverse(run.members.len() * run.core.len()));
    let in_entries = blocks_in_entries(survey, &runs);
    let mut ids: HashSet<_> = catalog
        .kinds_of(book)
        .map(|(_, kind)| kind.id.clone())
        .collect();
    let filed = catalog
        .kinds_of(book)
        .filter(|(_, kind)| kind.origin.is_none());
    let filed: HashSet<_> = filed.map(|(_, kind)| slug::url_name(&kind.id)).collect();
    let is_filed = |member: &Member| {
        let names = &survey.documents[member.document].names;
        !filed.is_empty()
            && names.len() > 1
            && filed.contains(&slug::url_name(survey.name(&names[..1])))
    };
    let mut found = Vec::new();
    for mut run in runs {
        run.members = runs::apart(survey, run.members);
        run.members
            .retain(|member| taken.is_free(survey, *member) && !is_filed(member));
        if run.members.len() < 2 - usize::from(run.has_front_matter)
            || are_examples(survey, &run, &in_entries)
        {
            continue;
        }
        let openings = openings(survey, &run, &found);
        if is_kind(survey, &mut run, &openings) {
            run.members
                .iter()
                .for_each(|member| taken.add(survey, *member));
            found.push((run, openings));
        }
    }
    found.sort_by_key(|(run, _)| (run.home, run.members[0]));
    let sharing = tally(found.iter().map(|(run, _)| run.home));
    let add = |(run, openings): &(Run, Vec<String>)| {
        let shares_home = sharing[run.home] > 1;
        let heading = heading_above(survey, run, shares_home);
        let list_name = heading.map(|heading| naming::from_title(&survey.unit(heading).title));
        let (name, title) = name(survey, run, list_name.clone(), shares_home);
        let mut kind = new_kind(book, free_id(&name, run.home, survey, &mut ids), Vec::new());
        kind.title = title;
        kind.origin = Some(Origin {
            from: places(survey, run, heading),
            heading: plan::heading(survey, &run.members),
            opening: openings
                .iter()
                .map(|typed| (typed.clone(), Span::default()))
                .collect(),
            ..Origin::default()
        });
        catalog.kinds.push(kind);
        Plan {
            kind: KindId(catalog.kinds.len() - 1),
            labels: plan::labels(survey, &run.members, &[]),
            members: run.members.clone(),
            patterns: parsed(openings),
            list_name,
        }
    };
    found.iter().map(add).collect()
}

/// For each document, how many of its blocks are in sections that share statistics with others.
fn blocks_in_entries(survey: &Survey, runs: &[Run]) -> Vec<usize> {
    let mut counts = vec![0; survey.documents.len()];
    let likely = runs
        .iter()
        .filter(|run| run.members.len() > 1 && run.core.len() > 1);
    for member in likely.flat_map(|run| &run.members) {
        counts[member.document] += survey
            .unit(*member)
            .own
            .iter()
            .map(|own| own.len() + 1)
            .sum::<usize>();
    }
    counts
}

/// A few stat blocks in a long chapter are there to illustrate it.
fn are_examples(survey: &Survey, run: &Run, in_entries: &[usize]) -> bool {
    let is_small_part = |member: &Member| {
        !member.is_file()
            && !at_least(
                in_entries[member.document],
                30,
                survey.documents[member.document].body.len(),
            )
    };
    run.core.len() > 1 && run.members.len() <= MAX_EXAMPLES && run.members.iter().all(is_small_part)
}

/// Animals open as monsters do, so their fields get the same names.
fn openings(survey: &Survey, run: &Run, larger: &[(Run, Vec<String>)]) -> Vec<String> {
    let alike = larger
        .iter()
        .take(MAX_MODELS)
        .filter(|(other, _)| other.core.intersection(&run.core).count() > 3);
    let reads_all = |openings: &&Vec<String>| {
        let patterns = parsed(openings);
        run.members
            .iter()
            .all(|member| fits(survey, *member, &patterns))
    };
    let borrowed = alike.map(|(_, openings)| openings).find(reads_all).cloned();
    borrowed.unwrap_or_else(|| {
        plan::openings(
            survey,
            &run.members,
            &plan::labels(survey, &run.members, &[]),
        )
    })
}

fn parsed(openings: &[String]) -> Vec<Pattern> {
    openings
        .iter()
        .filter_map(|typed| Pattern::parse(typed).ok())
        .collect()
}

fn fits(survey: &Survey, member: Member, patterns: &[Pattern]) -> bool {
    let line = survey.unit(member).set_off();
    line.is_some_and(|line| patterns.iter().any(|pattern| pattern.read(line).is_some()))
}

/// The fewer labels the members share, the more members it takes.
fn is_kind(survey: &Survey, run: &mut Run, openings: &[String]) -> bool {
    if run.has_front_matter {
        return true;
    }
    let labels = run.core.iter().filter(|label| **label != OPENING).count();
    if labels == 0 {
        let patterns = parsed(openings);
        run.members
            .retain(|member| fits(survey, *member, &patterns));
    }
    let count = run.members.len();
    let fills = |percent| at_least(count, percent, run.siblings);
    let is_enough = match labels + usize::from(!openings.is_empty()) {
        0 => false,
        1 if labels == 0 => count >= 3 && fills(70),
        1 => count >= 5 && fills(70) && (is_numeric(survey, run) || is_ranked(survey, run)),
        2 => count >= 3 && fills(50),
        3 => count >= 2 && fills(50),
        _ => count >= 3 || (count == 2 && fills(50)),
    };
    let names = tally(run.members.iter().map(|member| &survey.unit(*member).title));
    let has_names =
        run.members.iter().all(|member| member.is_file()) || at_least(names.len(), 70, count);
    is_enough && has_names && varies(survey, run)
}

fn core_values<'a>(survey: &'a Survey, run: &'a Run) -> impl Iterator<Item = (&'a str, &'a str)> {
    let statements = run
        .members
        .iter()
        .flat_map(|member| &survey.unit(*member).statements);
    statements
        .filter(|own| run.core.contains(&*own.key))
        .map(|own| (&*own.key, &*own.value))
}

fn is_numeric(survey: &Survey, run: &Run) -> bool {
    let numbers = core_values(survey, run).filter(|(_, value)| starts_with_number(value));
    at_least(numbers.count(), 80, run.members.len())
}

/// Whether the values are single words from a small set.
fn is_ranked(survey: &Survey, run: &Run) -> bool {
    let values = tally(core_values(survey, run));
    2 * values.len() <= run.members.len() && values.keys().all(|(_, value)| !value.contains(' '))
}

/// The same few lines under every heading are a notice, such as a source and a licence.
fn varies(survey: &Survey, run: &Run) -> bool {
    run.core.contains(OPENING)
        || tally(core_values(survey, run)).len() > run.core.len()
        || is_numeric(survey, run)
}

/// The heading above the entries, if their chapter is about more than them. A few may stand elsewhere, under a
/// heading of the wrong level.
fn heading_above(survey: &Survey, run: &Run, shares_home: bool) -> Option<Member> {
    let first = run.members[0];
    if first.document != run.members[run.members.len() - 1].document {
        return None;
    }
    let counts = tally(run.members.iter().flat_map(|member| survey.above(*member)));
    let (above, count) = counts.into_iter().rev().max_by_key(|(_, count)| *count)?;
    let all = survey.documents[first.document].body.len();
    let is_beside =
        |other: Member| other != above && survey.unit(other).parent == survey.unit(above).parent;
    let has_other_topics = run.home.is_empty()
        || survey
            .sections(first.document)
            .filter(|other| is_beside(*other))
            .count()
            > 1;
    let is_small_part = !at_least(survey.unit(above).blocks.len(), 50, all);
    (at_least(count, 70, run.members.len()) && (shares_home || is_small_part || has_other_topics))
        .then_some(above)
}

/// What the kind's id is made from, and its title. A kind with no title takes that of its page.
fn name<'a>(
    survey: &Survey<'a>,
    run: &Run<'a>,
    list_name: Option<String>,
    shares_home: bool,
) -> (String, String) {
    let titled = |title: String| (title.clone(), title);
    let homes = run.members.iter().map(|member| survey.home(*member));
    let branches: Vec<_> = homes
        .filter_map(|home| home.get(..=run.home.len()))
        .collect();
    let titles: Vec<_> = BTreeSet::from_iter(&branches)
        .into_iter()
        .map(|path| survey.title(path))
        .collect();
    let word = naming::shared_word(titles.iter().map(String::as_str));
    let is_chapter = run
        .members
        .iter()
        .all(|member| !member.is_file() && survey.home(*member) == run.home);
    match (list_name, word) {
        (Some(name), _) => titled(name),
        _ if is_chapter => titled(naming::from_title(&survey.title(run.home))),
        (_, Some(word)) if shares_home || run.home.is_empty() => titled(word),
        _ => match commonest(branches.into_iter()).filter(|_| shares_home) {
            Some((largest, _)) => (survey.name(largest).to_owned(), String::new()),
            None => (survey.name(run.home).to_owned(), String::new()),
        },
    }
}

/// The name as an id or, if another kind has that, the whole path.
fn free_id<'a>(
    name: &str,
    home: &'a [String],
    survey: &Survey<'a>,
    ids: &mut HashSet<String>,
) -> String {
    let id = if name.is_empty() {
        TOP_KIND.to_owned()
    } else {
        slug::url_name(name)
    };
    let path: Vec<_> = (1..=home.len())
        .map(|end| slug::url_name(survey.name(&home[..end])))
        .collect();
    let numbered = (2..).map(|number| format!("{id}-{number}"));
    let mut choices = [id.clone(), path.join("_")].into_iter().chain(numbered);
    choices
        .find(|id| !id.is_empty() && ids.insert(id.clone()))
        .unwrap_or_default()
}

/// Where the members are, as `from` would say it.
fn places(survey: &Survey, run: &Run, heading: Option<Member>) -> Vec<Place> {
    let typed = run.members.iter().map(|member| {
        let document = &survey.documents[member.document];
        let escaped = |names: &[String]| {
            names
                .iter()
                .map(|name| globset::escape(name) + "/")
                .collect::<String>()
        };
        match member.is_file() {
            true => escaped(&place(document)[..place(document).len() - 1]) + "*",
            false => {
                let file = escaped(&document.names).trim_end_matches('/').to_owned() + ".md";
                let section = heading.map(|heading| {
                    survey
                        .above(*member)
                        .find(|above| *above == heading)
                        .unwrap_or(*member)
                });
                section.map_or(file.clone(), |section| {
                    format!("{file}#{}", survey.unit(section).title)
                })
            }
        }
    });
    tally(typed)
        .into_keys()
        .filter_map(|typed| Place::new(&typed, Span::default()).ok())
        .collect()
}
