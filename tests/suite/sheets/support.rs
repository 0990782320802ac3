//! A built sheet, filled in as a player would.

use std::fs;

use brownbook::engine::sheet::{Builder, Choices, Control, Field, Sheet, Shown};
use serde_json::{Value, json};

use crate::support::{GAMES, attribute, fits};

/// Stands for the value of a field that is not shown.
pub const HIDDEN: &str = "(hidden)";

pub const SCORES: [&str; 6] = [
    "strength",
    "dexterity",
    "constitution",
    "intelligence",
    "wisdom",
    "charisma",
];

pub struct Game {
    sheet: Sheet,
    builder: Builder,
}

pub struct Character<'a> {
    game: &'a Game,
    choices: Choices,
    shown: Vec<Shown>,
}

impl Game {
    pub fn load(book: &str) -> Self {
        let folder = GAMES.join(format!("_brownbook/heroes/{book}"));
        Self::read(|name| fs::read_to_string(folder.join(name)).unwrap())
    }

    /// Reads the sheet and the dice conventions from where the builder's page finds them.
    pub fn read(read: impl Fn(&str) -> String) -> Self {
        let sheet: Sheet = serde_json::from_str(&read("sheet.json")).unwrap();
        let conventions = attribute(&read("index.html"), "data-conventions");
        let conventions = serde_json::from_str(&conventions).unwrap();
        let builder = Builder::new(sheet.clone(), conventions);
        Self { sheet, builder }
    }

    pub fn blank(&self) -> Character<'_> {
        self.character(Choices::new())
    }

    fn character(&self, choices: Choices) -> Character<'_> {
        Character {
            game: self,
            shown: self.builder.show(&choices),
            choices,
        }
    }

    fn position(&self, name: &str) -> usize {
        let mut fields = self.sheet.fields.iter();
        let position = fields.position(|field| field.name == name);
        position.unwrap_or_else(|| panic!("the sheet has no field `{name}`"))
    }

    /// A choice as it is stored, in which an entry is `{id, title}`.
    fn stored(&self, field: &Field, choice: &Value) -> Value {
        match choice {
            Value::Array(items) => items.iter().map(|item| self.stored(field, item)).collect(),
            Value::String(title) if field.control == Control::Ref => {
                let slug = title.to_lowercase().replace(' ', "-");
                json!({ "id": format!("{}/{slug}", field.kind), "title": title })
            }
            _ => choice.clone(),
        }
    }
}

impl Character<'_> {
    /// The same character with more choices, in which an entry is named by its title.
    pub fn with(&self, more: Value) -> Self {
        let mut choices = self.choices.clone();
        for (name, choice) in more.as_object().unwrap() {
            let field = &self.game.sheet.fields[self.game.position(name)];
            let stored = self.game.stored(field, choice);
            choices.insert(name.clone(), serde_json::from_value(stored).unwrap());
        }
        self.game.character(choices)
    }

    pub fn with_scores(&self, scores: [i64; 6]) -> Self {
        self.with(SCORES.into_iter().zip(scores).collect())
    }

    /// The same character with one step drawn at random, or else all of them.
    pub fn rolled(&self, step: Option<&str>, seed: u64) -> Self {
        let choices = self
            .game
            .builder
            .randomise(&self.choices, self.step(step), seed);
        self.game.character(choices.unwrap())
    }

    /// The same character with what is empty drawn at random.
    pub fn completed(&self, step: Option<&str>, seed: u64) -> Self {
        let choices = self
            .game
            .builder
            .complete(&self.choices, self.step(step), seed);
        self.game.character(choices.unwrap())
    }

    fn step(&self, title: Option<&str>) -> Option<usize> {
        let steps = &self.game.sheet.steps;
        title.map(|title| steps.iter().position(|step| step.title == title).unwrap())
    }

    /// The levels at which a field is asked.
    pub fn levels(&self, name: &str) -> Vec<&str> {
        let places = self.field(name).places.iter();
        places.map(|place| place.level.as_str()).collect()
    }

    pub fn field(&self, name: &str) -> &Shown {
        &self.shown[self.game.position(name)]
    }

    /// The scores that were chosen or rolled, highest first.
    pub fn scores(&self) -> [i64; 6] {
        let mut scores = SCORES.map(|name| self.choices[name].as_i64().unwrap());
        scores.sort_by(|a, b| b.cmp(a));
        scores
    }

    pub fn titles(&self, name: &str) -> Vec<&str> {
        let picks = self.field(name).picks.iter();
        picks.map(|pick| pick.title.as_str()).collect()
    }

    /// What a field shows. A counter reads "9 of 9".
    pub fn value(&self, name: &str) -> String {
        let shown = self.field(name);
        let control = self.game.sheet.fields[self.game.position(name)].control;
        let cells: Vec<_> = shown.cells.iter().map(ToString::to_string).collect();
        let words = cells.join(", ");
        match shown.max {
            _ if shown.is_hidden => HIDDEN.to_owned(),
            Some(max) if control == Control::Counter => format!("{words} of {max}"),
            _ => words,
        }
    }

    fn visible(&self) -> impl Iterator<Item = (&Field, &Shown)> {
        let fields = self.game.sheet.fields.iter().zip(&self.shown);
        fields.filter(|(field, shown)| !shown.is_hidden && !field.label.is_empty())
    }

    /// The titles of the steps in which something is still to be chosen.
    pub fn open_steps(&self) -> Vec<&str> {
        let steps = &self.game.sheet.steps;
        let open = self.visible().filter(|(_, shown)| shown.is_open);
        let mut titles: Vec<_> = open.map(|(field, _)| &*steps[field.step].title).collect();
        titles.dedup();
        titles
    }

    /// Each problem as `field: problem`, in English.
    fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        for (field, shown) in self.visible() {
            assert!(shown.picks.iter().all(|pick| pick.entry.is_some()));
            let described = |problem| format!("{}: {}", field.name, problem);
            problems.extend(shown.problems.iter().map(described));
        }
        problems
    }

    #[track_caller]
    pub fn shows(&self, expected: &[(&str, &str)]) -> &Self {
        for (name, value) in expected {
            assert_eq!(self.value(name), *value, "`{name}` of {:?}", self.choices);
        }
        self
    }

    #[track_caller]
    pub fn assert_legal(&self) {
        assert_eq!(self.problems(), [""; 0], "{:?}", self.choices);
    }

    #[track_caller]
    pub fn assert_ready(&self) {
        self.assert_legal();
        assert_eq!(self.open_steps(), [""; 0], "{:?}", self.choices);
    }

    /// Holds that there is exactly one problem. In `pattern`, `…` stands for any text.
    #[track_caller]
    pub fn assert_problem(&self, pattern: &str) {
        let found = self.problems();
        let is_it = matches!(&found[..], [only] if fits(only, &format!("…{pattern}…")));
        assert!(is_it, "expected {pattern}, found {found:#?}");
    }
}
