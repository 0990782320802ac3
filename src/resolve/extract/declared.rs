//! Finds the entries of the kinds that say where they are, with `from`.

use std::collections::BTreeSet;

use super::opening::Pattern;
use super::plan::{self, Plan, Taken};
use super::runs::{self, OPENING};
use super::share::at_least;
use super::survey::{Member, Survey, is_index, place};
use crate::diagnostic::{Code, Problems};
use crate::engine::words::key;
use crate::model::{BookId, Catalog, Kind, Origin, Place, slug};
use crate::resolve::load::documents::Document;

pub fn plans(
    survey: &Survey,
    book: BookId,
    catalog: &Catalog,
    taken: &mut Taken,
    problems: &Problems,
) -> Vec<Plan> {
    let mut kinds: Vec<_> = catalog
        .kinds_of(book)
        .filter_map(|(id, kind)| Some((id, kind, kind.origin.as_ref()?)))
        .collect();
    // A kind in a subfolder takes its files before the kind of the folder above.
    kinds.sort_by_key(|(.., origin)| std::cmp::Reverse(origin.from.iter().map(Place::depth).max()));
    let mut plans = Vec::new();
    for (id, kind, origin) in kinds {
        let parse = |(typed, span): &(String, _)| {
            let pattern = Pattern::parse(typed).map_err(|why| {
                Code::Setting
                    .with_message(why)
                    .hint("write it as \"Level {level} {school}\"")
            });
            problems.accept(*span, pattern)
        };
        let patterns = origin.opening.iter().filter_map(parse).collect();
        let mut finder = Finder {
            survey,
            kind,
            origin,
            patterns,
            owns_its_folder: !catalog[book].is_plain,
        };
        let mut members = finder.members(problems);
        members.retain(|member| taken.is_free(survey, *member));
        members.iter().for_each(|member| taken.add(survey, *member));
        let labels = plan::labels(survey, &members, &kind.fields);
        if origin.opening.is_empty() && kind.fields.is_empty() {
            let guessed = plan::openings(survey, &members, &labels);
            finder.patterns.extend(
                guessed
                    .iter()
                    .filter_map(|typed| Pattern::parse(typed).ok()),
            );
        }
        let is_in_sections = origin.from.iter().all(|from| from.section.is_some());
        plans.push(Plan {
            kind: id,
            members,
            labels,
            patterns: finder.patterns,
            list_name: is_in_sections.then(|| kind.title.clone()),
        });
    }
    plans
}

/// Whether a place takes in a document, by its own name or as the page of a folder.
pub fn covers(from: &Place, document: &Document) -> bool {
    from.names_file(&document.names.join("/")) || from.covers(&place(document).join("/"))
}

struct Finder<'a> {
    survey: &'a Survey<'a>,
    kind: &'a Kind,
    origin: &'a Origin,
    patterns: Vec<Pattern>,
    /// The folder of the kind's own name holds entries too, as for any declared kind.
    owns_its_folder: bool,
}

/// A document, and those of its sections that could be entries.
struct Source {
    file: Member,
    sections: Vec<Member>,
    /// `from` names it with no wildcard, so it is a chapter.
    is_named: bool,
}

impl Finder<'_> {
    fn members(&self, problems: &Problems) -> Vec<Member> {
        let sources = self.sources(problems);
        let units = sources
            .iter()
            .flat_map(|source| source.sections.iter().chain([&source.file]));
        let labelled: Vec<_> = units
            .map(|member| runs::labels(self.survey, *member))
            .filter(|labels| !labels.is_empty())
            .collect();
        let core = runs::core(labelled.iter().map(Vec::as_slice));
        let states = |member: &Member| self.states(*member, &core);
        let any_states = sources
            .iter()
            .any(|source| states(&source.file) || source.sections.iter().any(states));
        let mut members = Vec::new();
        for Source {
            file,
            mut sections,
            is_named,
        } in sources
        {
            let has_entries = sections.iter().any(states);
            if self.origin.heading.is_none() {
                sections.retain(states);
                sections = runs::apart(self.survey, sections);
            }
            let is_chapter =
                is_named || !any_states || (has_entries && (sections.len() > 1 || !states(&file)));
            if is_chapter && !sections.is_empty() {
                members.extend(sections);
            } else if states(&file) || !is_index(&self.survey.documents[file.document]) {
                members.push(file);
            }
        }
        // Among entries that have their statistics, an introduction has none.
        let may_state_nothing =
            !self.kind.fields.is_empty() && self.kind.fields.iter().all(|field| field.optional);
        if !may_state_nothing
            && at_least(
                members.iter().filter(|member| states(member)).count(),
                50,
                members.len(),
            )
        {
            members.retain(states);
        }
        members.retain(|member| !self.is_excepted(*member));
        members.extend(self.in_own_folder());
        BTreeSet::from_iter(members).into_iter().collect()
    }

    fn sources(&self, problems: &Problems) -> Vec<Source> {
        let (survey, mut sources) = (self.survey, Vec::new());
        for from in &self.origin.from {
            let count = sources.len();
            for (at, document) in survey
                .documents
                .iter()
                .enumerate()
                .filter(|(_, document)| covers(from, document))
            {
                let is_wanted =
                    |name: &String, member: Member| key(&survey.unit(member).title) == key(name);
                let is_inside = |member: &Member| {
                    from.section.as_ref().is_none_or(|name| {
                        survey.above(*member).any(|above| is_wanted(name, above))
                    })
                };
                let is_at_level = |member: &Member| {
                    self.origin
                        .heading
                        .is_none_or(|level| survey.unit(*member).level == Some(level))
                };
                let mut sections: Vec<_> = survey
                    .sections(at)
                    .filter(is_inside)
                    .filter(is_at_level)
                    .collect();
                // A section with no entries under it is one itself.
                if let Some(name) = &from.section
                    && sections
                        .iter()
                        .all(|member| survey.unit(*member).statements.is_empty())
                {
                    let itself = survey
                        .sections(at)
                        .filter(|member| is_wanted(name, *member));
                    let itself: Vec<_> = itself
                        .filter(|member| survey.unit(*member).signature().len() > 1)
                        .collect();
                    sections = if itself.is_empty() { sections } else { itself };
                }
                let is_named = from.is_one_file() && from.names_file(&document.names.join("/"));
                if !sections.is_empty()
                    || !(from.section.is_some()
                        || (is_named
                            && self.origin.heading.is_some()
                            && self.origin.from.len() == 1))
                {
                    sources.push(Source {
                        file: Member::file(at),
                        sections,
                        is_named,
                    });
                }
            }
            if sources.len() == count {
                self.report_empty(from, problems);
            }
        }
        sources
    }

    fn report_empty(&self, from: &Place, problems: &Problems) {
        let documents = self.survey.documents;
        let fault = match documents.iter().position(|document| covers(from, document)) {
            Some(at) => {
                let units = &self.survey.units[at];
                let level = self
                    .origin
                    .heading
                    .map(|level| format!(" of level {level}"))
                    .unwrap_or_default();
                let fault = Code::EmptySource
                    .with_message(format!("`{}` has no headings{level}", from.typed));
                fault.suggest(
                    from.section.as_deref().unwrap_or_default(),
                    units.iter().map(|unit| &*unit.title),
                )
            }
            None => {
                let names: Vec<_> = documents
                    .iter()
                    .map(|document| document.names.join("/") + ".md")
                    .collect();
                let fault = Code::EmptySource
                    .with_message(format!("there is no chapter or folder `{}`", from.typed));
                fault.suggest(&from.typed, names.iter().map(String::as_str))
            }
        };
        problems.report(from.span, fault);
    }

    /// Whether a unit gives a declared field, fits a declared opening, or has the labels that the others have.
    fn states(&self, member: Member, core: &BTreeSet<&str>) -> bool {
        let unit = self.survey.unit(member);
        let front = self.survey.documents[member.document]
            .statistics()
            .filter(|_| member.is_file());
        let mut keys = front
            .map(|entry| &entry.key)
            .chain(unit.statements.iter().map(|own| &own.key));
        let fits = |line: &str| {
            self.patterns
                .iter()
                .any(|pattern| pattern.read(line).is_some())
        };
        let labels = runs::labels(self.survey, member);
        keys.any(|key| self.kind.fields.iter().any(|field| field.is_headed(key)))
            || unit.set_off().is_some_and(fits)
            || (runs::shares(&labels, core) && (labels != [OPENING] || self.kind.fields.is_empty()))
    }

    fn is_excepted(&self, member: Member) -> bool {
        let path = self.survey.documents[member.document].names.join("/") + ".md";
        let title = key(&self.survey.unit(member).title);
        let names_it = |name: &String| {
            key(name) == title || (member.is_file() && name.eq_ignore_ascii_case(&path))
        };
        self.origin.except.iter().any(names_it)
    }

    fn in_own_folder(&self) -> impl Iterator<Item = Member> {
        let is_entry = |document: &Document| {
            place(document).len() > 1
                && (self.owns_its_folder || document.position.is_some())
                && slug::url_name(&document.names[0]) == slug::url_name(&self.kind.id)
                && !is_index(document)
                && !self.origin.from.iter().any(|from| covers(from, document))
        };
        let documents = self.survey.documents.iter().enumerate();
        documents
            .filter(move |(_, document)| is_entry(document))
            .map(|(at, _)| Member::file(at))
    }
}
