//! Rollers and charts of odds. `docs/theming.md` lists the names that their templates see.

use serde::Serialize;

use super::elements::Elements;
use super::writer::Writer;
use crate::engine::dice::{self, Odds, percent};
use crate::engine::formula::Formula;
use crate::messages::Catalogue;
use crate::model::{Input, Library, Roller};
use crate::render::names::json;
use crate::view::{BarView, OddsView, RollerView};

const MAX_BARS: usize = 60;

#[derive(Serialize)]
struct RollerComponent<'a> {
    id: String,
    name: &'a str,
    title: &'a str,
    inputs: &'a [Input],
    rolls: bool,
    chances: Vec<Chance<'a>>,
    results: Vec<ResultRow<'a>>,
    /// A `Script`, as JSON.
    data: String,
}

#[derive(Serialize)]
struct Chance<'a> {
    name: &'a str,
    probability: f64,
    percent: String,
}

#[derive(Serialize)]
struct ResultRow<'a> {
    label: &'a str,
    cells: &'a [String],
}

/// What `theme/js/dice/rollers.js` needs to run a roller.
#[derive(Serialize)]
struct Script<'a> {
    dice: Option<&'a dice::Roller>,
    outcomes: Vec<ScriptOutcome<'a>>,
    tables: Vec<ScriptTable<'a>>,
    formulas: Vec<Formula>,
    labels: Vec<Option<&'a str>>,
}

#[derive(Serialize)]
struct ScriptOutcome<'a> {
    text: &'a str,
    /// The URL of the table to roll next.
    table: Option<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    unit: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<i64>,
}

#[derive(Serialize)]
struct ScriptTable<'a> {
    label: &'a str,
    url: String,
    times: i64,
    column: Option<&'a str>,
}

#[derive(Serialize)]
struct Chart<'a> {
    label: &'a str,
    mean: String,
    bars: Vec<Bars>,
}

/// The three ways to show one total.
#[derive(Serialize)]
struct Bars {
    total: String,
    exactly: Bar,
    at_least: Bar,
    at_most: Bar,
}

#[derive(Serialize)]
struct Bar {
    percent: String,
    width: String,
}

impl Writer<'_> {
    pub fn roller(&mut self, roller: &Roller) {
        let library = self.site.library;
        let book = &library[library[self.position.source].book];
        let (view, messages) = (RollerView::new(roller, book), self.messages());
        let chances = view.chances.iter().map(|(name, probability)| Chance {
            name,
            probability: *probability,
            percent: messages.decimal(&percent(*probability)),
        });
        let results = view
            .results
            .iter()
            .map(|(label, cells)| ResultRow { label, cells });
        let component = RollerComponent {
            id: self.make_id(&roller.anchor()),
            name: &roller.name,
            title: &roller.title,
            inputs: &roller.inputs,
            rolls: view.rolls,
            chances: chances.collect(),
            results: results.collect(),
            data: json(&script(library, roller)),
        };
        let html = self.component("roller", None, "roller", &component);
        self.out.raw(&html);
    }

    pub fn odds(&mut self, label: &str, odds: &Odds) {
        let messages = self.messages();
        let view = OddsView::new(odds, MAX_BARS, messages);
        let chart = Chart {
            label,
            mean: messages.decimal(&format!("{:.2}", view.mean)),
            bars: view
                .bars
                .into_iter()
                .map(|bar| bars(bar, messages))
                .collect(),
        };
        let html = self.component("odds", None, "odds", &chart);
        self.out.raw(&html);
    }
}

fn script<'a>(library: &Library, roller: &'a Roller) -> Script<'a> {
    let outcomes = roller.outcomes.iter().map(|outcome| ScriptOutcome {
        text: &outcome.text,
        table: outcome
            .table
            .as_ref()
            .map(|(page, anchor, _)| library.url_of(*page, anchor)),
        unit: &outcome.unit,
        min: outcome.min,
    });
    let tables = roller.tables.iter().map(|roll| ScriptTable {
        label: &roll.label,
        url: library.url_of(roll.table.0, &roll.table.1),
        times: roll.times,
        column: roll.column.as_deref(),
    });
    Script {
        dice: roller.dice.as_ref(),
        outcomes: outcomes.collect(),
        tables: tables.collect(),
        formulas: roller.formulas(),
        labels: roller
            .results
            .iter()
            .map(|result| result.label.as_deref())
            .collect(),
    }
}

fn bars(view: BarView, messages: &Catalogue) -> Bars {
    let bar = |chance: f64, share: f64| Bar {
        percent: messages.decimal(&percent(chance)),
        width: format!("{:.1}%", share * 100.0),
    };
    Bars {
        total: view.total,
        exactly: bar(view.exactly, view.share),
        at_least: bar(view.at_least, view.at_least),
        at_most: bar(view.at_most, view.at_most),
    }
}
