//! Reads a book's rollers, and places one on a page.

use super::faults::fault_with_hint;
use super::links::Linker;
use super::lookup::NameIndex;
use crate::diagnostic::{Code, Fault, Problems, Span};
use crate::engine::dice::{self, Conventions, Outcome, Random, Ranges};
use crate::engine::formula::{self, Expression, Formula};
use crate::model::{
    BookId, Catalog, Control, Input, PageId, Roller, RollerOutcome, RollerResult, TableRoll,
    Target, Value, slug,
};
use crate::parse::{Data, KeyValue, Keys};
use crate::resolve::declare::kinds::choice_labels;

pub fn read(
    entry: &KeyValue,
    book: BookId,
    catalog: &Catalog,
    lookup: &NameIndex,
    problems: &Problems,
) -> Roller {
    let mut keys = Keys::new(&entry.data, &entry.typed, problems);
    let linker = Linker {
        catalog,
        lookup,
        page: catalog[book].cover,
        problems,
    };
    let outcomes = keys.list("outcomes").into_iter();
    let (dice_outcomes, outcomes) = outcomes.map(|keys| read_outcome(keys, &linker)).unzip();
    let times = keys.text("times");
    let tables = keys
        .list("tables")
        .into_iter()
        .filter_map(|keys| read_table_roll(keys, &linker));
    let mut roller = Roller {
        tables: tables.collect(),
        name: entry.key.clone(),
        title: keys
            .text("title")
            .unwrap_or_else(|| slug::label(&entry.typed)),
        inputs: keys
            .named("inputs")
            .iter()
            .map(|input| read_input(input, problems))
            .collect(),
        dice: keys.text("roll").map(|roll| dice::Roller {
            roll,
            times,
            outcomes: dice_outcomes,
        }),
        outcomes,
        results: keys
            .named("results")
            .iter()
            .map(|result| read_result(result, problems))
            .collect(),
    };
    if let Err(fault) = try_out(&roller, &catalog[book].conventions) {
        problems.report(entry.span, fault);
        // Otherwise the results would fail again, perhaps slowly, on every page that has the roller.
        roller.results.clear();
    }
    roller
}

/// An outcome's rule for the dice, and what it shows.
fn read_outcome(mut keys: Keys, linker: &Linker) -> (Outcome, RollerOutcome) {
    let name = keys.required("name").unwrap_or_default().0.to_owned();
    let expected = "a range of totals, `success`, `failure` or `otherwise`";
    let on = keys.read("on", expected, totals);
    let natural = keys.read("natural", "a range such as `1` or `19-20`", totals);
    let rule = Outcome {
        name,
        on: on.unwrap_or_default(),
        natural: natural.unwrap_or_default(),
        then: keys.text("then"),
    };
    let shown = RollerOutcome {
        text: keys.text("text").unwrap_or_default(),
        table: keys
            .spanned("table")
            .and_then(|name| find_table(name, linker)),
        unit: keys.text("unit").unwrap_or_default(),
        min: keys.integer("min"),
    };
    (rule, shown)
}

fn read_table_roll(mut keys: Keys, linker: &Linker) -> Option<TableRoll> {
    let times = keys.read("times", "a number from 1 to 100", |data| {
        data.integer().filter(|times| (1..=100).contains(times))
    });
    Some(TableRoll {
        label: keys.text("label").unwrap_or_default(),
        column: keys.text("column"),
        times: times.unwrap_or(1),
        table: find_table(keys.required("table")?, linker)?,
    })
}

fn find_table((name, span): (&str, Span), linker: &Linker) -> Option<(PageId, String, Span)> {
    match linker.name(name, span) {
        Target::Page(page, anchor) => Some((page, anchor, span)),
        _ => None,
    }
}

fn totals(data: &Data) -> Option<Ranges> {
    match &*data.text()?.to_lowercase() {
        "success" => Some(Ranges(vec![(1, 1)])),
        "failure" => Some(Ranges(vec![(0, 0)])),
        "otherwise" => Some(Ranges(vec![(-Ranges::OPEN, Ranges::OPEN)])),
        typed => Ranges::parse(typed, false),
    }
}

fn read_input(entry: &KeyValue, problems: &Problems) -> Input {
    let mut keys = Keys::new(&entry.data, &entry.typed, problems);
    let options: Vec<_> = keys
        .named("of")
        .iter()
        .map(|option| (option.typed.clone(), option.data.flattened()))
        .collect();
    let names: Vec<_> = options.iter().map(|(name, _)| name.clone()).collect();
    let labels = choice_labels(&mut keys, &names);
    let default = keys.get("default");
    let (min, max) = (keys.integer("min"), keys.integer("max"));
    let (control, value) = match keys.text("ticked") {
        Some(ticked) => (
            Control::Tick { ticked },
            default.and_then(Data::boolean).unwrap_or(false).to_string(),
        ),
        None if options.is_empty() => (
            Control::Number { min, max },
            default.map_or("0".to_owned(), Data::flattened),
        ),
        None => {
            let chosen = default.map_or(options[0].0.clone(), Data::flattened);
            if !options
                .iter()
                .any(|(label, value)| label.eq_ignore_ascii_case(&chosen) || *value == chosen)
            {
                let fault =
                    Code::Setting.with_message(format!("`{chosen}` is not one of the choices"));
                problems.report(
                    entry.span,
                    fault.suggest(&chosen, options.iter().map(|(label, _)| label.as_str())),
                );
            }
            (Control::Choice { options, chosen: 0 }, chosen)
        }
    };
    let label = keys
        .text("label")
        .unwrap_or_else(|| slug::field_label(&entry.typed));
    let mut input = Input {
        name: entry.key.clone(),
        label,
        value: String::new(),
        control,
        choice_names: names,
    };
    if let Control::Choice { options, .. } = &mut input.control {
        for ((shown, _), label) in options.iter_mut().zip(labels) {
            *shown = label;
        }
    }
    input.set(&value);
    input
}

fn read_result(entry: &KeyValue, problems: &Problems) -> RollerResult {
    let mut keys = Keys::new(&entry.data, &entry.typed, problems);
    let expression = keys
        .required("value")
        .map_or("0", |(value, _)| value)
        .to_owned();
    RollerResult {
        label: keys.text("label"),
        formula: Formula {
            name: entry.key.clone(),
            expression,
            signed: keys.flag("signed"),
        },
    }
}

/// Runs the roller once, so `check` reports its errors before a player meets them.
fn try_out(roller: &Roller, conventions: &Conventions) -> Result<(), Fault> {
    if roller.dice.is_none() && roller.tables.is_empty() && roller.results.is_empty() {
        return Err(Code::Setting.with_message("a roller needs `roll`, `tables` or `results`"));
    }
    let inputs = roller.values();
    let throws = roller
        .dice
        .as_ref()
        .map(|dice| dice.throw(conventions, &inputs, &mut Random(0)))
        .transpose()?;
    let totals: Vec<_> = throws
        .iter()
        .flatten()
        .map(|throw| throw.roll.total)
        .collect();
    let (environment, formulas) = (formula::environment(conventions), roller.formulas());
    let mut known: Vec<_> = inputs
        .iter()
        .map(|(name, _)| name.as_str())
        .chain(["rolls", "range"])
        .collect();
    for formula in &formulas {
        let used = Expression::parse(&formula.expression).map(|parsed| parsed.names);
        if let Some(name) = used.iter().flatten().find(|name| !known.contains(name)) {
            return Err(Code::BadExpression
                .with_message(format!("in `{}`: unknown name `{name}`", formula.name))
                .suggest(name, known));
        }
        known.push(&formula.name);
    }
    formula::results(&environment, &formulas, &inputs, &totals)
        .map(drop)
        .map_err(|(at, error)| {
            let fault = fault_with_hint(error, "see `results` in the dice reference");
            Fault {
                message: format!("in `{}`: {}", formulas[at].name, fault.message),
                ..fault
            }
        })
}

/// A roller with its inputs set from the page's fields, and then from `arguments`.
pub fn place(
    catalog: &Catalog,
    page: PageId,
    name: &str,
    arguments: &[(String, String)],
) -> Result<Roller, Fault> {
    let book = &catalog[catalog[page].book];
    let names = book.rollers.iter().map(|roller| roller.name.as_str());
    let found = book
        .rollers
        .iter()
        .find(|roller| roller.name == slug::identifier(name));
    let declared = found.ok_or_else(|| {
        let fault = Code::BadExpression.with_message(format!("there is no roller `{name}`"));
        book.removal("rollers", name)
            .unwrap_or_else(|| fault.suggest(name, names))
    })?;
    let mut roller = declared.clone();
    for (name, value) in field_inputs(catalog, page) {
        for input in roller.inputs.iter_mut().filter(|input| input.name == name) {
            input.set(&value);
        }
    }
    for (name, value) in arguments {
        let names = declared.inputs.iter().map(|input| input.name.as_str());
        let unknown = || {
            Code::BadExpression
                .with_message(format!("this roller has no input `{name}`"))
                .suggest(name, names)
        };
        roller
            .inputs
            .iter_mut()
            .find(|input| input.name == *name)
            .ok_or_else(unknown)?
            .set(value);
    }
    // A roller that fails as declared has been reported where it is declared.
    if roller.values() != declared.values() && try_out(declared, &book.conventions).is_ok() {
        try_out(&roller, &book.conventions).map_err(|fault| Fault {
            message: format!("for “{}”: {}", catalog[page].title, fault.message),
            ..fault
        })?;
    }
    Ok(roller)
}

/// The fields that can stand as `@name` in dice.
pub fn field_inputs(catalog: &Catalog, page: PageId) -> Vec<(String, String)> {
    let inputs = catalog
        .fields(page)
        .filter_map(|(field, value)| match value.items().first()? {
            Value::Number(_, number) => Some((field.name.clone(), number.floor().to_string())),
            Value::Dice(text) | Value::Choice(text, _) => Some((field.name.clone(), text.clone())),
            Value::Boolean(yes) => Some((field.name.clone(), u8::from(*yes).to_string())),
            _ => None,
        });
    inputs.collect()
}
