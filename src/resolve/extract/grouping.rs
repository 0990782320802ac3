//! The folder or section that an entry is filed under, as a field.

use super::share::{at_least, tally};
use super::survey::{Member, Survey, common};
use crate::model::slug;

/// The name of the field, and each member's value. `None` if they are filed together, or only by their letters.
pub fn field<'a>(
    survey: &Survey<'a>,
    members: &[Member],
) -> Option<(&'static str, Vec<Option<String>>)> {
    let homes = || members.iter().map(|member| survey.home(*member));
    let top = homes().reduce(common)?.len();
    let (name, values): (_, Vec<_>) = if members.iter().any(|member| member.is_file()) {
        let folders = members
            .iter()
            .map(|member| super::survey::folder(&survey.documents[member.document]));
        ("folder", titles(survey, folders.collect(), top))
    } else if homes().any(|home| home.len() > top) {
        ("section", titles(survey, homes().collect(), top))
    } else {
        let heading =
            |member: &Member| Some(survey.unit(survey.above(*member).next()?).title.clone());
        ("section", members.iter().map(heading).collect())
    };
    let groups = tally(values.iter()).len();
    let titles: Vec<_> = members
        .iter()
        .filter(|member| !member.is_file())
        .map(|member| slug::sort_key(&survey.unit(*member).title))
        .collect();
    // An index runs through the alphabet once, while each group of a list starts again.
    let restarts = titles
        .windows(2)
        .zip(values.windows(2))
        .filter(|(names, two)| two[0] != two[1] && names[0] > names[1])
        .count();
    let numbered = values
        .iter()
        .flatten()
        .filter(|title| title.contains(char::is_numeric));
    let is_numbered = at_least(numbered.count(), 50, values.len());
    let tells = name == "folder"
        || is_numbered
        || (at_least(restarts, 30, groups - 1) && members.len() >= 2 * groups);
    (groups > 1 && tells).then_some((name, values))
}

/// The title of each path's first name after `top`.
fn titles<'a>(survey: &Survey<'a>, paths: Vec<&'a [String]>, top: usize) -> Vec<Option<String>> {
    let firsts: Vec<_> = paths.into_iter().map(|path| path.get(..=top)).collect();
    let distinct = tally(firsts.iter().flatten().copied());
    let titles: Vec<_> = distinct.keys().map(|path| survey.title(path)).collect();
    firsts
        .iter()
        .map(|path| Some(titles[distinct.get_index_of(path.as_ref()?)?].clone()))
        .collect()
}
