//! What a sheet can declare, apart from any game.

use serde_json::json;

use super::support::Game;
use crate::support::Project;

const SPELLS: &str = "[[spells]]\ntitle = 'Ember'\naliases = ['Spark']\n\
    [[spells]]\nid = 'ward'\ntitle = 'Schutz'";

fn project(fields: &str) -> Project {
    let book = format!(
        "[kinds.spells]\n[sheet.steps.one.fields]\n\
         spells = {{ type = 'ref', kind = 'spells', many = true }}\n{fields}"
    );
    Project::of(&[
        ("content/book.toml", &book),
        ("content/spells.toml", SPELLS),
    ])
}

fn game(fields: &str) -> Game {
    let project = project(fields);
    project.run(&["build"]).ok();
    Game::read(|name| project.read(&format!("public/_brownbook/heroes/book/{name}")))
}

#[test]
fn times_finds_a_retitled_entry_by_its_alias_or_its_id() {
    let counts = r#"counts = { value = "[spells | times('Spark'), spells | times('Ward')]" }"#;
    game(counts)
        .blank()
        .with(json!({ "spells": ["Ember", "Ward", "Spark"] }))
        .shows(&[("counts", "2, 1")]);
}

#[test]
fn times_of_a_missing_entry_is_refused_though_no_character_reaches_it() {
    project(r#"rare = { value = "spells | times('Embre') if false" }"#)
        .reports(&["error bad-expression content/book.toml:4 …no entry `Embre`…"]);
}

#[test]
fn a_value_for_a_level_waits_while_the_level_is_lower() {
    let game = game(
        "level = { type = 'integer', default = 1 }\n\
         total = { value = 'rolls | sum' }\n\
         rolls = { type = 'integer', at_levels = 'range(2, level + 1)', default = 'at_level if index > 2' }",
    );
    let third = game.blank().with(json!({ "level": 3, "rolls": [null, 6] }));
    assert_eq!(third.levels("rolls"), ["2", "3"]);
    assert_eq!(third.open_steps(), ["One"]);
    let second = third.with(json!({ "level": 2, "rolls": [1, 6] }));
    second.shows(&[("total", "1")]).assert_ready();
    second
        .with(json!({ "level": 4 }))
        .shows(&[("total", "11")])
        .assert_ready();
}

#[test]
fn only_some_types_can_be_asked_at_levels() {
    project("tick = { type = 'boolean', at_levels = '[1]' }")
        .reports(&["error …content/book.toml:4 …`at_levels` is for…"]);
}

#[test]
fn dice_are_put_into_words_and_still_roll() {
    let game = game("typed = { type = 'text' }\ndice = { value = 'typed', dice = true }");
    for (typed, words) in [
        ("1d8+2", "1d8+2"),
        ("1d8ro1", "1d8, reroll a 1 once"),
        ("2d6rr<=2+1", "2d6 + 1, reroll every 1–2"),
        ("4d6kh3", "4d6, keep the highest 3"),
        (
            "3d6!min2dl1",
            "3d6, roll again on the highest face, each die at least 2, drop the lowest 1",
        ),
        ("1d8ro1+1d6", "1d8ro1+1d6"),
    ] {
        let character = game.blank().with(json!({ "typed": typed }));
        character.shows(&[("dice", words)]);
        assert_eq!(character.field("dice").dice.as_deref(), Some(typed));
    }
    let words = game.blank().with(json!({ "typed": "a d6 or so" }));
    assert_eq!(
        words.shows(&[("dice", "a d6 or so")]).field("dice").dice,
        None
    );
}
