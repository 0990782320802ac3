//! Joins the runs of sibling folders and chapters that hold one kind, such as spells filed by school.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::naming::shared_word;
use super::runs::{OPENING, Run, core, labels};
use super::share::{at_least, tally};
use super::survey::{Survey, common};
use crate::engine::words::key;

/// How many earlier sets of runs, among those with the same label, a run is compared with.
const MAX_COMPARISONS: usize = 16;
/// The top folders of a book are usually kinds of their own, so it takes this many alike to make them one.
const MIN_TOP_FOLDERS: usize = 4;

/// How many openings of a run are compared with those of another.
const SAMPLE: usize = 50;

/// Works from the deepest folders up.
pub fn merge<'a>(survey: &'a Survey, mut runs: Vec<Run<'a>>) -> Vec<Run<'a>> {
    let deepest = runs.iter().map(|run| run.home.len()).max().unwrap_or(0);
    for depth in (0..=deepest).rev() {
        let mut by_folder: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for run in runs.extract_if(.., |run| run.home.len() >= depth) {
            by_folder.entry(&run.home[..depth]).or_default().push(run);
        }
        for (folder, inside) in by_folder {
            for alike in sort_out(survey, inside) {
                if alike.len() > 1 && belong_together(survey, folder, &alike) {
                    runs.push(joined(survey, alike));
                } else {
                    runs.extend(alike);
                }
            }
        }
    }
    runs
}

/// Puts each run with the first larger one that it is like.
fn sort_out<'a>(survey: &Survey, mut runs: Vec<Run<'a>>) -> Vec<Vec<Run<'a>>> {
    runs.sort_by_key(|run| std::cmp::Reverse(run.members.len()));
    let mut sets: Vec<Vec<Run>> = Vec::new();
    let mut by_label: HashMap<&str, Vec<usize>> = HashMap::new();
    for run in runs {
        let near = run.core.iter().filter_map(|label| by_label.get(label));
        let near: BTreeSet<_> = near
            .flat_map(|sets| sets.iter().take(MAX_COMPARISONS))
            .copied()
            .collect();
        match near
            .into_iter()
            .find(|at| is_alike(survey, &sets[*at][0], &run))
        {
            Some(at) => sets[at].push(run),
            None => {
                for label in &run.core {
                    by_label.entry(label).or_default().push(sets.len());
                }
                sets.push(vec![run]);
            }
        }
    }
    sets
}

fn is_alike(survey: &Survey, one: &Run, other: &Run) -> bool {
    if [one, other]
        .iter()
        .all(|run| run.core.iter().eq([&OPENING]))
    {
        let is_one_chapter = one.home == other.home;
        let (one, other) = (opening_words(survey, one), opening_words(survey, other));
        let shared: Vec<_> = one
            .iter()
            .filter(|(word, _)| other.contains_key(*word))
            .collect();
        // Within a chapter, `Origin Feat` and `General Feat` need only the word that all of both have.
        let is_in_all = |(word, in_all): &(&String, &bool)| **in_all && other[*word];
        return at_least(shared.len(), 50, one.len().min(other.len()))
            || (is_one_chapter && shared.iter().any(is_in_all));
    }
    let shared = one.core.intersection(&other.core).count();
    let (fewer, more) = (
        one.core.len().min(other.core.len()),
        one.core.len().max(other.core.len()),
    );
    at_least(shared, 75, fewer) && at_least(shared, 51, more)
}

/// The words of a run's openings, and whether each is in all of them.
fn opening_words(survey: &Survey, run: &Run) -> BTreeMap<String, bool> {
    let lines = run
        .members
        .iter()
        .take(SAMPLE)
        .filter_map(|member| survey.unit(*member).set_off());
    let lines: Vec<_> = lines.map(key).collect();
    let counts = tally(
        lines
            .iter()
            .flat_map(|line| BTreeSet::from_iter(line.split(' '))),
    );
    counts
        .into_iter()
        .map(|(word, count)| (word.to_owned(), count == lines.len()))
        .collect()
}

/// Monsters and animals have the same statistics, but as two chapters among many they stay two kinds.
fn belong_together<'a>(survey: &'a Survey, folder: &[String], runs: &[Run<'a>]) -> bool {
    let branches: BTreeSet<_> = runs
        .iter()
        .filter_map(|run| run.home.get(..=folder.len()))
        .collect();
    let are_sibling_folders = runs
        .iter()
        .all(|run| run.members[0].is_file() && run.home.len() <= folder.len() + 1);
    let is_in_folder = runs
        .iter()
        .any(|run| run.home == folder && run.members.len() > 1);
    let is_one_chapter = runs
        .iter()
        .all(|run| !run.members[0].is_file() && run.home == runs[0].home);
    if branches.is_empty()
        || is_one_chapter
        || (are_sibling_folders && !folder.is_empty())
        || (is_in_folder && !are_sibling_folders)
    {
        return true;
    }
    let under = survey
        .folders
        .range(folder..)
        .take_while(|(inner, _)| inner.starts_with(folder));
    let all: usize = under.map(|(_, documents)| documents.len()).sum();
    let used: BTreeSet<_> = runs
        .iter()
        .flat_map(|run| &run.members)
        .map(|member| member.document)
        .collect();
    let fills_folder =
        at_least(used.len(), 60, all) && (!folder.is_empty() || branches.len() >= MIN_TOP_FOLDERS);
    let titles: Vec<_> = branches
        .into_iter()
        .map(|path| survey.title(path))
        .collect();
    // Two chapters that list the same things are two editions of them.
    let names: BTreeSet<_> = runs
        .iter()
        .flat_map(|run| &run.members)
        .map(|member| &survey.unit(*member).title)
        .collect();
    let are_different = at_least(
        names.len(),
        75,
        runs.iter().map(|run| run.members.len()).sum(),
    );
    fills_folder || (are_different && shared_word(titles.iter().map(String::as_str)).is_some())
}

fn joined<'a>(survey: &'a Survey, runs: Vec<Run<'a>>) -> Run<'a> {
    let mut members: Vec<_> = runs.iter().flat_map(|run| &run.members).copied().collect();
    members.sort_unstable();
    let all: Vec<_> = members
        .iter()
        .map(|member| labels(survey, *member))
        .collect();
    Run {
        core: core(all.iter().map(Vec::as_slice)),
        members,
        home: runs
            .iter()
            .map(|run| run.home)
            .reduce(common)
            .unwrap_or_default(),
        siblings: runs.iter().map(|run| run.siblings).sum(),
        has_front_matter: runs.iter().any(|run| run.has_front_matter),
    }
}
