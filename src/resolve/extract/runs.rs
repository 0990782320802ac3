//! Finds the runs of siblings that share statistics: the sections of a chapter, or the files of a folder.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::share::{at_least, tally};
use super::survey::{Member, Survey, is_index, place};

/// Stands among the labels for an opening line. No label has a space.
pub const OPENING: &str = "an opening";
/// How many different runs one chapter or folder can hold.
const MAX_RUNS: usize = 12;
/// How many of the commonest labels are tried as the heart of a run.
const MAX_TRIES: usize = 12;

pub struct Run<'a> {
    pub members: Vec<Member>,
    /// The labels that at least half of them have.
    pub core: BTreeSet<&'a str>,
    /// The chapter or folder that holds them all.
    pub home: &'a [String],
    /// How many files or sections stand beside them, with themselves.
    pub siblings: usize,
    /// Front matter says outright that these are entries.
    pub has_front_matter: bool,
}

type Candidate<'a> = (Member, Vec<&'a str>);

pub fn find<'a>(survey: &'a Survey) -> Vec<Run<'a>> {
    let in_chapters: Vec<_> = (0..survey.documents.len())
        .into_par_iter()
        .map(|at| in_chapter(survey, at))
        .collect();
    let is_chapter = |at: usize| {
        let labelled = in_chapters[at].iter().filter(|run| run.core.len() > 1);
        labelled.map(|run| run.members.len()).sum::<usize>() > 1
    };
    let in_folders = survey
        .folders
        .iter()
        .flat_map(|(folder, files)| in_folder(survey, folder, files, is_chapter));
    let mut runs: Vec<_> = in_folders.collect();
    runs.extend(in_chapters.into_iter().flatten());
    runs
}

/// The labels of a member's front matter, its text and its opening.
pub fn labels<'a>(survey: &'a Survey, member: Member) -> Vec<&'a str> {
    let (document, unit) = (&survey.documents[member.document], survey.unit(member));
    let front = document
        .statistics()
        .filter(|_| member.is_file())
        .map(|entry| entry.key.as_str());
    let all = front
        .chain(unit.signature())
        .chain(unit.set_off().map(|_| OPENING));
    tally(all).into_keys().collect()
}

/// The labels that at least half of `all` have.
pub fn core<'a, 'b>(all: impl ExactSizeIterator<Item = &'b [&'a str]>) -> BTreeSet<&'a str>
where
    'a: 'b,
{
    let total = all.len();
    let counts = tally(all.flatten().copied()).into_iter();
    counts
        .filter(|(_, count)| at_least(*count, 50, total))
        .map(|(label, _)| label)
        .collect()
}

/// Whether `labels` hold half of `core`. An opening alone does not make a spell.
pub fn shares(labels: &[&str], core: &BTreeSet<&str>) -> bool {
    let shared: Vec<_> = labels
        .iter()
        .filter(|label| core.contains(**label))
        .collect();
    !shared.is_empty()
        && at_least(shared.len(), 50, core.len())
        && (core.len() <= 2 || shared != [&OPENING])
}

/// The runs under each heading of a chapter.
fn in_chapter<'a>(survey: &'a Survey, document: usize) -> Vec<Run<'a>> {
    let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for member in survey.sections(document) {
        families
            .entry(survey.unit(member).parent)
            .or_default()
            .push((member, labels(survey, member)));
    }
    let has_sections: BTreeSet<_> = families.keys().flatten().copied().collect();
    let mut runs = Vec::new();
    for family in families.into_values() {
        // A heading with no statistics of its own above other headings only groups them.
        let is_sibling = |(member, labels): &&Candidate| {
            !labels.is_empty() || !has_sections.contains(&member.unit)
        };
        let siblings = family.iter().filter(is_sibling).count();
        let mut clusters = cluster(family);
        // Carts and ships in one price list are one kind, though the ships have more to say.
        if let [(members, core), others @ ..] = &mut clusters[..] {
            let is_akin = |other: &BTreeSet<&str>| {
                other
                    .iter()
                    .any(|label| *label != OPENING && core.contains(label))
            };
            for (others, _) in others.iter_mut().filter(|(_, other)| is_akin(other)) {
                members.append(others);
            }
            members.sort_unstable();
        }
        let clusters = clusters
            .into_iter()
            .filter(|(members, _)| !members.is_empty());
        runs.extend(clusters.map(|(members, core)| Run {
            members,
            core,
            home: place(&survey.documents[document]),
            siblings,
            has_front_matter: false,
        }));
    }
    runs
}

/// Where one section holds another, the outer one is the entry, unless it holds several.
pub fn apart(survey: &Survey, mut members: Vec<Member>) -> Vec<Member> {
    let held = tally(members.iter().flat_map(|member| survey.above(*member)));
    members.retain(|member| held.get(member).is_none_or(|count| *count < 2));
    let kept = BTreeSet::from_iter(members.clone());
    members.retain(|member| !survey.above(*member).any(|above| kept.contains(&above)));
    members
}

fn in_folder<'a>(
    survey: &'a Survey,
    home: &'a [String],
    files: &[usize],
    is_chapter: impl Fn(usize) -> bool,
) -> Vec<Run<'a>> {
    let front = |at: usize| survey.documents[at].statistics().count();
    let files = files
        .iter()
        .copied()
        .filter(|at| !place(&survey.documents[*at]).is_empty());
    let mut candidates: Vec<_> = files
        .map(|at| (Member::file(at), labels(survey, Member::file(at))))
        .collect();
    // A chapter of entries may name its source, and is still no entry.
    candidates.retain(|(member, labels)| !is_chapter(member.document) || labels.len() > 1);
    let has_front_matter = candidates
        .iter()
        .any(|(member, _)| front(member.document) > 0);
    let run = |members: Vec<Member>, core, siblings| Run {
        members,
        core,
        home,
        siblings,
        has_front_matter,
    };
    if !has_front_matter {
        let siblings = candidates.len();
        let runs = cluster(candidates).into_iter();
        return runs
            .map(|(members, core)| run(members, core, siblings))
            .collect();
    }
    // The pages beside those with front matter are entries too, except the book's own chapters.
    candidates.retain(|(member, _)| {
        front(member.document) > 0
            || !(home.is_empty() || is_index(&survey.documents[member.document]))
    });
    let core = core(candidates.iter().map(|(_, labels)| &labels[..]));
    vec![run(
        candidates.iter().map(|(member, _)| *member).collect(),
        core,
        candidates.len(),
    )]
}

/// Takes out the largest set that shares the most labels, again and again.
fn cluster(mut rest: Vec<Candidate<'_>>) -> Vec<(Vec<Member>, BTreeSet<&str>)> {
    rest.retain(|(_, labels)| !labels.is_empty());
    let mut clusters = Vec::new();
    while clusters.len() < MAX_RUNS {
        let mut counts = Vec::from_iter(tally(rest.iter().flat_map(|(_, labels)| labels).copied()));
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let cores = counts.into_iter().take(MAX_TRIES).map(|(label, _)| {
            let holders: Vec<_> = rest
                .iter()
                .map(|(_, labels)| &labels[..])
                .filter(|labels| labels.contains(&label))
                .collect();
            core(holders.into_iter())
        });
        let size = |core: &BTreeSet<&str>| {
            core.len()
                * rest
                    .iter()
                    .filter(|(_, labels)| shares(labels, core))
                    .count()
        };
        let Some(best) = cores.rev().max_by_key(size).filter(|best| size(best) > 0) else {
            break;
        };
        let taken: Vec<_> = rest
            .extract_if(.., |(_, labels)| shares(labels, &best))
            .collect();
        let core = core(taken.iter().map(|(_, labels)| &labels[..]));
        clusters.push((taken.iter().map(|(member, _)| *member).collect(), core));
    }
    clusters
}
