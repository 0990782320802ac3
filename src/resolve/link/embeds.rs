//! The functions that expressions call.

use minijinja::value::{Kwargs, from_args};
use minijinja::{Error, Value as Jinja};

use super::objects::{PageRef, WithheldRef};
use super::rollers;
use super::selection::Selection;
use crate::diagnostic::{Code, Fault};
use crate::engine::dice::Expr;
use crate::model::{Align, Book, Dice, Element, Embed, Node, PageId, Part, slug};

pub const FUNCTIONS: [&str; 10] = [
    "entry",
    "entries",
    "table",
    "catalog",
    "reading",
    "roll",
    "odds",
    "roller",
    "page_break",
    "column_break",
];

/// Runs one of [`FUNCTIONS`] for an expression on the page `here`.
pub fn call(function: &str, here: &PageRef, arguments: &[Jinja]) -> Result<Jinja, Error> {
    let print_break = match function {
        "page_break" => Some(Element::PageBreak),
        "column_break" => Some(Element::ColumnBreak),
        _ => None,
    };
    if let Some(element) = print_break {
        from_args::<()>(arguments)?;
        return here.shown(vec![element.into()]);
    }
    let (name, options): (&str, Kwargs) = from_args(arguments)?;
    let nodes = match function {
        "entry" => return entry(here, name, &options),
        "entries" => {
            let entries = Selection::new(here, name, &options, &[])?.entries;
            return Ok(entries.into_iter().map(|entry| here.to(entry)).collect());
        }
        "table" => {
            let layout_options = ["caption", "columns", "group_by", "across"];
            vec![Selection::new(here, name, &options, &layout_options)?.table(&options)?]
        }
        "catalog" => {
            let entries = Selection::new(here, name, &options, &[])?.entries;
            entries.into_iter().map(run_in).collect()
        }
        "reading" => vec![reading_table(book_of(here), name)?],
        "roll" => vec![roll(here, name, &options)?],
        "odds" => vec![odds(here, name, &options)?],
        _ => vec![roller(here, name, &options)?],
    };
    options.assert_all_used()?;
    here.shown(nodes)
}

fn entry(here: &PageRef, name: &str, options: &Kwargs) -> Result<Jinja, Error> {
    options.assert_all_used()?;
    let catalog = &*here.world.catalog;
    match here.world.lookup.page(catalog, name, here.page) {
        Ok(found) => Ok(here.to(found)),
        Err((fault, _)) if fault.code == Code::WithheldLink => {
            let fault = here
                .world
                .lookup
                .absence(catalog, catalog[here.page].book, name);
            if fault.code == Code::RemovedLink {
                return Err(fault.into());
            }
            Ok(Jinja::from_object(WithheldRef(name.to_owned())))
        }
        Err((fault, _)) => Err(fault.into()),
    }
}

fn run_in(page: PageId) -> Node {
    let part = Part::RunIn;
    Element::Embed(Box::new(Embed { page, part })).into()
}

fn roll(here: &PageRef, dice: &str, options: &Kwargs) -> Result<Node, Error> {
    let book = book_of(here);
    let expression = if dice.contains('@') {
        parse_dice(here, dice)?.to_string()
    } else {
        dice.to_owned()
    };
    let reading = match options.get::<Option<&str>>("reading")? {
        Some(name) => Some(book.readings[find_reading(book, name)?].name.clone()),
        None => None,
    };
    match &reading {
        Some(reading) => parse_dice(here, &format!("{reading}({expression})"))?,
        None => parse_dice(here, &expression)?,
    };
    let every = options.get::<Option<i64>>("every")?.unwrap_or(1).max(1);
    let per: Option<String> = options.get("per")?;
    let label: Option<String> = options.get("label")?;
    let label = label.unwrap_or(expression.clone());
    let dice = Dice {
        expression,
        reading,
        per: per.map(|per| (per, every)),
        is_check: false,
    };
    Ok(dice.labelled(&label))
}

fn odds(here: &PageRef, dice: &str, options: &Kwargs) -> Result<Node, Error> {
    let odds = parse_dice(here, dice)?.odds().map_err(Fault::from)?;
    let label = options.get::<Option<&str>>("label")?.unwrap_or(dice);
    Ok(Element::Odds(Box::new((label.to_owned(), odds))).into())
}

fn roller(here: &PageRef, name: &str, options: &Kwargs) -> Result<Node, Error> {
    let mut inputs = Vec::new();
    for input in options.args() {
        inputs.push((input.to_owned(), options.get::<Jinja>(input)?.to_string()));
    }
    let roller = rollers::place(&here.world.catalog, here.page, name, &inputs)?;
    Ok(Element::Roller(Box::new(roller)).into())
}

fn book_of(here: &PageRef) -> &Book {
    let catalog = &*here.world.catalog;
    &catalog[catalog[here.page].book]
}

/// In `dice`, `@name` stands for a field of the page.
fn parse_dice(here: &PageRef, dice: &str) -> Result<Expr, Fault> {
    let inputs = rollers::field_inputs(&here.world.catalog, here.page);
    Ok(Expr::parse(dice, &book_of(here).conventions, &inputs)?)
}

fn find_reading(book: &Book, name: &str) -> Result<usize, Fault> {
    let names = || book.readings.iter().map(|reading| reading.name.as_str());
    let unknown = || {
        Code::BadExpression
            .with_message(format!("this book has no reading `{name}`"))
            .suggest(name, names())
    };
    names()
        .position(|own| own == slug::identifier(name))
        .ok_or_else(unknown)
}

fn reading_table(book: &Book, name: &str) -> Result<Node, Fault> {
    let at = find_reading(book, name)?;
    let reading = &book.readings[at];
    let rows = reading.rows.iter().map(|(ranges, value)| {
        let value = if reading.signed && *value != 0 {
            format!("{value:+}")
        } else {
            value.to_string()
        };
        Node::row(vec![
            vec![Node::text(book.messages().resolve(&ranges.text()))],
            vec![Node::text(value.replace('-', "−"))],
        ])
    });
    let usual = if book.conventions.readings[at].of_total {
        book.messages().text("total")
    } else {
        book.messages().text("die")
    };
    let looked_up = reading.label.as_deref().unwrap_or(&usual);
    let result = slug::label(if reading.unit.is_empty() {
        &reading.name
    } else {
        &reading.unit
    });
    let mut table = Node::table(
        [(looked_up, Align::Center), (&result, Align::Center)].into_iter(),
        rows,
    );
    table
        .children
        .insert(0, Element::Caption.with(vec![Node::text(&reading.title)]));
    Ok(table)
}
