//! What is to be read as one kind, whether the book declares it or it is inferred.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::guess;
use super::opening::Pattern;
use super::share::{at_least, commonest, tally};
use super::statements::Statement;
use super::survey::{Member, Survey};
use crate::model::{Field, KindId, slug};

/// A value longer than this is a paragraph with a name, even in the middle of a stat block.
const MAX_VALUE_BYTES: usize = 240;

/// Among more members than this, a label that only one has is the name of something, such as its attack.
const FEW_MEMBERS: usize = 20;

pub struct Plan {
    pub kind: KindId,
    /// In reading order.
    pub members: Vec<Member>,
    /// The field that each label gives, by the label's key.
    pub labels: HashMap<String, String>,
    pub patterns: Vec<Pattern>,
    /// The heading whose section holds the entries, if their list needs a page apart from their chapter.
    pub list_name: Option<String>,
}

/// The declared fields by their names and labels, and the other labels that the members have in common.
pub fn labels(survey: &Survey, members: &[Member], declared: &[Field]) -> HashMap<String, String> {
    let mut fields = HashMap::new();
    for field in declared {
        let keys = [slug::identifier(&field.label), field.name.clone()];
        fields.extend(keys.map(|key| (key, field.name.clone())));
    }
    let units = || members.iter().map(|member| survey.unit(*member));
    let uses = tally(units().flat_map(|unit| unit.signature()));
    let is_core = |key: &str| {
        uses.get(key)
            .is_some_and(|count| at_least(*count, 50, members.len()))
    };
    let is_known = |key: &str| is_core(key) || fields.contains_key(key);
    let usual: BTreeSet<_> = uses
        .keys()
        .copied()
        .filter(|key| is_core(key))
        .chain(declared.iter().map(|field| &*field.name))
        .collect();
    // `Component` is a slip for `Components`.
    let slip_for = |key: &str| {
        let is_near = |usual: &&&str| {
            let [one, other] = [key, usual].map(|key| key.trim_end_matches('s'));
            one == other
                || (other.len() >= 7
                    && uses.get(key) == Some(&1)
                    && strsim::osa_distance(one, other) <= 2)
        };
        usual
            .iter()
            .find(is_near)
            .filter(|_| !usual.contains(key))
            .copied()
    };
    let mut found = BTreeSet::new();
    for unit in units() {
        let runs: BTreeSet<_> = unit
            .statements
            .iter()
            .filter(|own| is_known(&own.key))
            .map(|own| (own.is_late, own.run))
            .collect();
        let is_in_block = |own: &Statement| runs.contains(&(own.is_late, own.run)) && !own.is_late;
        let recurs = |own: &Statement| {
            !own.is_late
                && uses
                    .get(&*own.key)
                    .is_some_and(|count| *count > 2 && at_least(*count, 10, members.len()))
        };
        let is_not_a_name = |own: &Statement| {
            members.len() <= FEW_MEMBERS
                || uses.get(&*own.key) > Some(&1)
                || slip_for(&own.key).is_some()
        };
        let fits = |own: &&Statement| {
            is_core(&own.key)
                || recurs(own)
                || (is_in_block(own)
                    && own.is_short()
                    && is_not_a_name(own)
                    && !own.label.ends_with('.'))
        };
        found.extend(
            unit.statements
                .iter()
                .filter(fits)
                .map(|own| own.key.as_str()),
        );
    }
    found.extend(long_labels(survey, members, is_known));
    for key in found {
        fields
            .entry(key.to_owned())
            .or_insert(slip_for(key).unwrap_or(key).to_owned());
    }
    fields
}

/// The labels whose values are sentences, but which most members have among their statistics.
fn long_labels<'a>(
    survey: &'a Survey,
    members: &[Member],
    is_known: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let in_blocks = members.iter().flat_map(|member| {
        let statements = &survey.unit(*member).statements;
        let runs: BTreeSet<_> = statements
            .iter()
            .filter(|own| is_known(&own.key))
            .map(|own| own.run)
            .collect();
        let fits = move |own: &&Statement| {
            !own.is_late && runs.contains(&own.run) && own.value.len() <= MAX_VALUE_BYTES
        };
        statements.iter().filter(fits).map(|own| own.key.as_str())
    });
    let counts = tally(in_blocks).into_iter();
    counts
        .filter(|(_, count)| *count > 1 && at_least(*count, 50, members.len()))
        .map(|(key, _)| key)
        .collect()
}

/// The patterns of the members' opening lines, if most have one.
pub fn openings(
    survey: &Survey,
    members: &[Member],
    labels: &HashMap<String, String>,
) -> Vec<String> {
    let lines: Vec<_> = members
        .iter()
        .filter_map(|member| survey.unit(*member).set_off())
        .collect();
    if !at_least(lines.len(), 50, members.len()) {
        return Vec::new();
    }
    // Front matter that repeats a line's values names them, so only the text's labels are in the way.
    let statements = members
        .iter()
        .flat_map(|member| &survey.unit(*member).statements);
    let taken = tally(
        statements
            .filter_map(|own| labels.get(&own.key))
            .map(String::as_str),
    );
    guess::patterns(&lines, &Vec::from_iter(taken.into_keys()), survey.columns())
}

/// The level of heading that all the members have.
pub fn heading(survey: &Survey, members: &[Member]) -> Option<u8> {
    let (level, count) = commonest(members.iter().map(|member| survey.unit(*member).level))?;
    level.filter(|_| count == members.len())
}

/// The units that are entries already, and the sections around them.
#[derive(Default)]
pub struct Taken {
    entries: HashSet<Member>,
    holders: HashSet<Member>,
}

impl Taken {
    pub fn is_free(&self, survey: &Survey, member: Member) -> bool {
        !self.entries.contains(&member)
            && !self.holders.contains(&member)
            && !survey
                .above(member)
                .any(|above| self.entries.contains(&above))
    }

    pub fn add(&mut self, survey: &Survey, member: Member) {
        self.entries.insert(member);
        self.holders.extend(survey.above(member));
    }
}
