//! Reads all the entries of one kind, and completes the kind from what they hold.

use std::ops::Range;

use rayon::prelude::*;

use super::fields::{self, AllSeen, Given};
use super::opening::Pattern;
use super::plan::Plan;
use super::read::Rules;
use super::share::at_least;
use super::survey::{Member, Survey};
use super::{grouping, guess, values};
use crate::diagnostic::{Problems, Span};
use crate::engine::words::key;
use crate::model::{Catalog, Kind, KindId, Node, slug};
use crate::parse::{Data, KeyValue, Shape};
use crate::resolve::declare::kinds::find_field;
use crate::resolve::load::documents::Document;
use crate::resolve::load::keys::can_be_field;

pub struct Entry {
    pub member: Member,
    kind: KindId,
    pub title: String,
    pub blocks: Range<usize>,
    /// The end of the blocks in which its values may stand.
    pub changed_until: usize,
    pub body: Option<Vec<Node>>,
    pub list_name: Option<String>,
    /// What its front matter lacks.
    values: Vec<(KeyValue, Given)>,
    /// The fields that need no other stat block.
    stated: Vec<String>,
}

impl Entry {
    pub fn fill(&mut self, document: &mut Document) {
        document.kind = Some(self.kind);
        document.stated = std::mem::take(&mut self.stated);
        if let Some(Data {
            shape: Shape::Table(entries),
            ..
        }) = &mut document.data
        {
            entries.extend(self.values.drain(..).map(|(entry, _)| entry));
        }
    }

    /// Adds a value, unless front matter gives the field. A field that the text gives twice is a list.
    fn add(&mut self, entry: KeyValue, given: Given, front: Option<&Data>) {
        if let Some(known) = front.and_then(|data| data.get(&entry.key)) {
            let is_same =
                slug::value_key(&known.flattened()) == slug::value_key(&entry.data.flattened());
            self.stated.extend(is_same.then_some(entry.key));
        } else if let Some((known, _)) = self
            .values
            .iter_mut()
            .find(|(known, _)| known.key == entry.key)
        {
            known.data.shape = Shape::List([known.data.items(), &[entry.data]].concat());
        } else {
            self.stated.push(entry.key.clone());
            self.values.push((entry, given));
        }
    }
}

pub fn read(
    plan: &Plan,
    survey: &Survey,
    catalog: &mut Catalog,
    secrets: &[String],
    problems: &Problems,
) -> Vec<Entry> {
    let kind = &catalog[plan.kind];
    let is_inherited = kind.origin.iter().any(|origin| origin.is_inherited);
    let rules = Rules {
        plan,
        has_declared_opening: kind.span.is_some()
            && !is_inherited
            && kind.origin.iter().any(|origin| !origin.opening.is_empty()),
        secrets,
        problems,
    };
    let mut entries: Vec<_> = plan
        .members
        .par_iter()
        .map(|member| entry(*member, survey, &rules))
        .collect();
    if !is_inherited {
        add_groups(&mut entries, kind, plan, survey);
    }
    add_zeros(&mut entries, kind, plan, survey);

    let kind = &mut catalog.kinds[plan.kind.0];
    let all = entries.iter().flat_map(|entry| {
        let front = survey.documents[entry.member.document]
            .statistics()
            .filter(|_| entry.member.is_file());
        let stated = entry.values.iter().map(|(value, given)| (value, *given));
        front.map(|value| (value, Given::FrontMatter)).chain(stated)
    });
    let seen = fields::gather(all);
    fields::add_undeclared(kind, &seen, || survey.columns());
    if !is_inherited {
        choose_columns_and_counter(kind, &seen, entries.len(), problems);
    }
    drop(seen);
    entries
        .par_iter_mut()
        .flat_map_iter(|entry| &mut entry.values)
        .for_each(|(value, _)| {
            if let Some(at) = kind.field(&value.key).filter(|_| !value.data.is_blank()) {
                values::fit(&mut value.data, &kind.fields[at]);
            }
        });
    // A label that has no value anywhere is no field.
    for entry in &mut entries {
        entry.values.retain(|(value, _)| !value.data.is_blank());
    }
    entries
}

fn front<'a>(survey: &Survey<'a>, member: Member) -> Option<&'a Data> {
    survey.documents[member.document]
        .data
        .as_ref()
        .filter(|_| member.is_file())
}

fn entry(member: Member, survey: &Survey, rules: &Rules) -> Entry {
    let unit = survey.unit(member);
    let read = rules.read(unit, &survey.documents[member.document].body);
    let mut entry = Entry {
        member,
        kind: rules.plan.kind,
        title: if member.is_file() {
            String::new()
        } else {
            unit.title.clone()
        },
        blocks: unit.blocks.clone(),
        changed_until: unit.own.last().map_or(0, |own| own.end),
        body: read.body,
        list_name: rules.plan.list_name.clone(),
        values: Vec::new(),
        stated: Vec::new(),
    };
    for (at, statement) in read.values.into_iter().enumerate() {
        let given = match statement.is_in_table {
            _ if at < read.in_opening => Given::Opening,
            true => Given::Table,
            false => Given::Label,
        };
        entry.add(statement.into_entry(), given, front(survey, member));
    }
    // An opening that leaves a field out has still said what there is to say, so its default is not shown.
    if read.in_opening > 0 {
        let is_free =
            |name: &&str| front(survey, member).is_none_or(|data| data.get(name).is_none());
        entry.stated.extend(
            rules
                .plan
                .patterns
                .iter()
                .flat_map(Pattern::fields)
                .filter(is_free)
                .map(str::to_owned),
        );
    }
    entry
}

/// A value that stands nowhere in the text, so its faults are reported at the entry's name.
fn made(name: &str, value: String, survey: &Survey, member: Member) -> KeyValue {
    let document = &survey.documents[member.document];
    let span: Span = if member.is_file() {
        document.span
    } else {
        document.body[survey.unit(member).blocks.start].span
    };
    KeyValue::new(
        name,
        span,
        Data {
            span,
            shape: Shape::Text(value),
        },
    )
}

/// Adds the folder or section of each entry, and its number if it has one, unless the openings say the same.
fn add_groups(entries: &mut [Entry], kind: &Kind, plan: &Plan, survey: &Survey) {
    let Some((name, groups)) = grouping::field(survey, &plan.members) else {
        return;
    };
    let says_it = |(entry, group): &(&Entry, &Option<String>)| {
        let group = format!(" {}", key(group.as_deref().unwrap_or_default()));
        let mut values = entry
            .values
            .iter()
            .filter(|(_, given)| *given == Given::Opening);
        values.any(|(value, _)| group.contains(&format!(" {}", key(&value.data.flattened()))))
    };
    let repeats = name != "folder"
        && at_least(
            entries.iter().zip(&groups).filter(says_it).count(),
            80,
            entries.len(),
        );
    if kind.field(name).is_none() && (repeats || plan.labels.contains_key(name)) {
        return;
    }
    let titles: Option<Vec<_>> = groups.iter().map(Option::as_deref).collect();
    let is_free = |name: &str| {
        can_be_field(name)
            && entries
                .iter()
                .all(|entry| !entry.stated.iter().any(|own| own == name))
    };
    let numbered = titles
        .and_then(|titles| guess::numbers(&titles))
        .filter(|(unit, _)| is_free(unit) && unit != name);
    for (at, (entry, group)) in entries.iter_mut().zip(groups).enumerate() {
        let number = numbered
            .as_ref()
            .and_then(|(unit, numbers)| Some((unit.as_str(), numbers[at].clone()?)));
        let group = group.filter(|_| !entry.stated.iter().any(|own| own == name));
        for (name, value) in number.into_iter().chain(group.map(|group| (name, group))) {
            entry.add(
                made(name, value, survey, entry.member),
                Given::Grouping,
                front(survey, entry.member),
            );
        }
    }
}

/// Where an opening has a word in place of its number, as `Cantrip` for `Level 0`, an undeclared field is 0.
fn add_zeros(entries: &mut [Entry], kind: &Kind, plan: &Plan, survey: &Survey) {
    let in_opening = |entry: &Entry, name: &str| {
        let mut values = entry
            .values
            .iter()
            .filter(|(_, given)| *given == Given::Opening);
        values
            .find(|(value, _)| value.key == name)
            .map(|(value, _)| value.data.integer())
    };
    let names: std::collections::BTreeSet<_> =
        plan.patterns.iter().flat_map(Pattern::fields).collect();
    for name in names.into_iter().filter(|name| kind.field(name).is_none()) {
        let numbers: Option<Vec<_>> = entries
            .iter()
            .filter_map(|entry| in_opening(entry, name))
            .collect();
        if numbers.is_none_or(|numbers| numbers.is_empty() || numbers.contains(&0)) {
            continue;
        }
        let has_word =
            |pattern: &Pattern| pattern.has_words() && pattern.fields().all(|field| field != name);
        for entry in entries
            .iter_mut()
            .filter(|entry| in_opening(entry, name).is_none())
        {
            let line = survey
                .unit(entry.member)
                .opening
                .as_ref()
                .map_or("", |opening| &opening.text);
            if plan
                .patterns
                .iter()
                .find(|pattern| pattern.read(line).is_some())
                .is_some_and(has_word)
            {
                entry.add(
                    made(name, "0".to_owned(), survey, entry.member),
                    Given::Opening,
                    front(survey, entry.member),
                );
            }
        }
    }
}

fn choose_columns_and_counter(
    kind: &mut Kind,
    seen: &AllSeen,
    entries: usize,
    problems: &Problems,
) {
    let Some(origin) = &kind.origin else { return };
    let find = |(name, span): &(String, Span)| find_field(kind, (name, *span), problems);
    let columns = match &origin.columns {
        Some(names) => names.iter().filter_map(find).collect(),
        None => fields::columns(kind, seen, entries),
    };
    let counter = match &origin.counter {
        Some(name) => find(name),
        None => fields::counter(kind, seen, entries),
    };
    (kind.columns, kind.counter) = (columns, counter);
}
