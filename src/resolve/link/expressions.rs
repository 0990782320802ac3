//! Evaluates `{{ … }}` over the catalog.

use std::sync::{Arc, Mutex, PoisonError};

use minijinja::value::{Object, ValueKind};
use minijinja::{Environment, Error, State, Value as Jinja};

use super::embeds::{self, FUNCTIONS};
use super::faults::fault;
use super::field_index::FieldIndex;
use super::glossary::Glossary;
use super::lookup::NameIndex;
use super::objects::{PageRef, Shown, WithheldRef, World, size};
use crate::diagnostic::{Code, Fault, Problems, Span};
use crate::engine::formula::{self, Budget, Expression};
use crate::model::{BookId, Catalog, Element, Embed, Node, PageId, Part, plain};
use crate::parse::find_expression;

/// A summary or a rule's message is made again for every entry, so it is held to less than a page.
const MAX_LINE_BYTES: usize = 100_000;

pub struct Evaluator {
    world: Arc<World>,
    /// The MiniJinja environment of each book.
    environments: Vec<Environment<'static>>,
    glossaries: Vec<Glossary>,
    /// For each page, the size of the prose that its expressions have made.
    budgets: Vec<Budget>,
    /// The lines that have passed a limit. They are not tried again for other entries, as that may be slow.
    abandoned_lines: Mutex<Vec<Span>>,
}

impl Evaluator {
    pub fn new(catalog: Arc<Catalog>, lookup: NameIndex) -> Self {
        let environments = catalog
            .books
            .iter()
            .map(|book| formula::environment(&book.conventions))
            .collect();
        let budgets = catalog.pages.iter().map(|_| Budget::default()).collect();
        let glossary = |book| Glossary::new(&catalog, BookId(book));
        let glossaries = (0..catalog.books.len()).map(glossary).collect();
        let world = Arc::new(World {
            call: embeds::call,
            index: FieldIndex::new(&catalog),
            catalog,
            lookup,
        });
        Self {
            world,
            environments,
            glossaries,
            budgets,
            abandoned_lines: Mutex::default(),
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.world.catalog
    }

    pub fn lookup(&self) -> &NameIndex {
        &self.world.lookup
    }

    pub fn evaluate(&self, page: PageId, source: &str) -> Result<Jinja, Fault> {
        self.run(page, source).map(|(value, _)| value)
    }

    /// Gives the value, and if the expression only names a field, that field as prose. The prose keeps the
    /// field's type, so its dice roll and its fraction shows as typed.
    fn run(&self, page: PageId, source: &str) -> Result<(Jinja, Option<Vec<Node>>), Fault> {
        let (catalog, environment) = (
            self.catalog(),
            &self.environments[self.catalog()[page].book.0],
        );
        let expression = Expression::parse(source).map_err(fault)?;
        let here = PageRef {
            world: self.world.clone(),
            page,
            evaluation: Arc::default(),
        };
        let scope = scope(&expression, &here, environment)?;
        let value = expression.evaluate(environment, scope.clone());
        let value = here
            .evaluation
            .failure
            .get()
            .cloned()
            .map_or_else(|| value.map_err(fault), Err)?;
        let field = expression.as_field().and_then(|access| {
            let owner = match access.owner(environment, scope).ok()? {
                Some(owner) => owner.downcast_object_ref::<PageRef>()?.page,
                None => Some(page).filter(|_| access.name != "entry")?,
            };
            let (field, value) = catalog
                .fields(owner)
                .find(|(field, _)| field.name == access.name)?;
            Some(catalog.show(owner, field, value))
        });
        Ok((value, field))
    }

    /// The result as prose. An entry that `stands_alone` on its line is shown whole.
    pub fn show(&self, page: PageId, source: &str, stands_alone: bool) -> Result<Vec<Node>, Fault> {
        let budget = &self.budgets[page.0];
        budget.check().map_err(fault)?;
        let (value, field) = self.run(page, source)?;
        let catalog = &self.world.catalog;
        let book = catalog[page].book;
        let words = |value: &Jinja| {
            let text = catalog[book]
                .messages()
                .resolve(&formula::cell(value, false));
            self.glossaries[book.0].translate(catalog, page, text)
        };
        match (field, value.downcast_object_ref::<PageRef>()) {
            (Some(field), _) => budget.spend(size(&field)).map(|()| field).map_err(fault),
            (None, Some(entry)) if stands_alone => Ok(vec![
                Element::Embed(Box::new(Embed {
                    page: entry.page,
                    part: Part::Whole,
                }))
                .into(),
            ]),
            (None, _) if stands_alone && value.downcast_object_ref::<WithheldRef>().is_some() => {
                Ok(Vec::new())
            }
            (None, _) => nodes(&value, 0, budget, &words).map_err(fault),
        }
    }

    /// A line of plain text, at `span`, with its expressions worked out.
    pub fn fill_in(&self, page: PageId, line: &str, span: Span, problems: &Problems) -> String {
        let abandoned = || {
            self.abandoned_lines
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if abandoned().contains(&span) {
            return String::new();
        }
        let (mut filled, mut done) = (String::new(), 0);
        while let Some(found) =
            find_expression(&line[done..]).map(|range| done + range.start..done + range.end)
        {
            filled.push_str(&line[done..found.start]);
            if let Err(fault) =
                self.append(page, &line[found.start + 2..found.end - 2], &mut filled)
            {
                let is_over_limit = fault.code == Code::Limit;
                problems.report(span.part(found.clone()), fault);
                if is_over_limit {
                    abandoned().push(span);
                    return String::new();
                }
            }
            done = found.end;
        }
        filled + &line[done..]
    }

    fn append(&self, page: PageId, source: &str, line: &mut String) -> Result<(), Fault> {
        line.push_str(&match &self.show(page, source, false)?[..] {
            [
                Node {
                    element: Element::Embed(_),
                    ..
                },
            ] => self.evaluate(page, source)?.to_string(),
            nodes => plain(nodes),
        });
        if line.len() > MAX_LINE_BYTES {
            return Err(Code::Limit.with_message(format!(
                "this line passes the limit of {MAX_LINE_BYTES} bytes"
            )));
        }
        Ok(())
    }
}

/// What each name of the expression stands for on the page.
fn scope(
    expression: &Expression,
    here: &PageRef,
    environment: &Environment,
) -> Result<Jinja, Fault> {
    let mut scope = Vec::new();
    for &name in &expression.names {
        // A field may share a function's name, and brackets tell which is meant.
        let is_called = expression.is_called(name);
        let function = FUNCTIONS
            .iter()
            .find(|function| **function == name && is_called);
        let value = match function {
            _ if name == "entry" => Jinja::from_object(here.clone()),
            Some(name) => Jinja::from_object(Function {
                name,
                here: here.clone(),
            }),
            None if is_called && environment.globals().any(|(global, _)| global == name) => {
                continue;
            }
            None => here.attribute(name).ok_or_else(|| {
                Code::BadExpression
                    .with_message(format!("unknown name `{name}`"))
                    .suggest(name, here.names().chain(FUNCTIONS))
            })?,
        };
        scope.push((name, value));
    }
    Ok(Jinja::from_pairs(scope))
}

fn nodes(
    value: &Jinja,
    depth: usize,
    budget: &Budget,
    words: &dyn Fn(&Jinja) -> String,
) -> Result<Vec<Node>, Error> {
    let nodes = if let Some(shown) = value.downcast_object_ref::<Shown>() {
        shown.nodes.clone()
    } else if let Some(entry) = value.downcast_object_ref::<PageRef>() {
        vec![entry.world.catalog.link(entry.page)]
    } else {
        match value.kind() {
            ValueKind::Undefined | ValueKind::None => Vec::new(),
            ValueKind::Seq | ValueKind::Iterable if depth < 2 => {
                let items = value
                    .try_iter()?
                    .map(|item| nodes(&item, depth + 1, budget, words));
                return Ok(Node::joined(
                    items.collect::<Result<Vec<_>, _>>()?.into_iter(),
                ));
            }
            _ => vec![Node::text(words(value))],
        }
    };
    // An item of a list also has its comma.
    budget
        .spend(size(&nodes) + size_of::<Node>())
        .map(|()| nodes)
}

#[derive(Debug)]
struct Function {
    name: &'static str,
    here: PageRef,
}

impl Object for Function {
    fn call(self: &Arc<Self>, _: &mut State, arguments: &[Jinja]) -> Result<Jinja, Error> {
        embeds::call(self.name, &self.here, arguments)
    }
}
