//! Wilderness & Wizards.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::support::{Character, Game, HIDDEN};

const ATTACK: &str = "+1 attack";
const SKILLS: &str = "+2 skill points";
const CASTING: &str = "+1 casting";

static GAME: LazyLock<Game> = LazyLock::new(|| Game::load("wilderness"));

/// A character with no modifiers who rolled a 1 for hit points, and then these choices.
fn character(class: &str, choices: Value) -> Character<'static> {
    GAME.blank()
        .with_scores([10, 11, 11, 11, 11, 11])
        .with(json!({ "class": class, "hp_rolls": [1], "name": "Ash" }))
        .with(choices)
}

#[test]
fn tansy_comes_out_as_in_the_book() {
    let tansy =
        character("Hobbit", json!({ "hp_rolls": [2] })).with_scores([8, 14, 10, 13, 10, 10]);
    assert_eq!(tansy.open_steps(), ["Skills"]);
    tansy
        .with(json!({ "skill_points": ["Heal"] }))
        .shows(&[("hp", "4 of 4"), ("ac", "13"), ("save", "15")])
        .shows(&[
            ("stealth", "4"),
            ("sleight", "4"),
            ("heal", "2"),
            ("climb", "1"),
        ])
        .shows(&[("castings", HIDDEN), ("sneak_attack", HIDDEN)])
        .assert_ready();
}

#[test]
fn each_class_starts_with_its_own_numbers() {
    let starts: [(&str, &[(&str, &str)]); 6] = [
        ("Fighter", &[("hp", "8 of 8"), ("attack_bonus", "+2")]),
        (
            "Dwarf",
            &[
                ("hp", "8 of 8"),
                ("architecture", "3"),
                ("attack_bonus", "+0"),
            ],
        ),
        (
            "Elf",
            &[("hp", "4 of 4"), ("search", "4"), ("castings", "1 of 1")],
        ),
        ("Wizard", &[("hp", "4 of 4"), ("castings", "1 of 1")]),
        (
            "Ranger",
            &[
                ("bushcraft", "3"),
                ("stealth", "2"),
                ("sneak_attack", "1d6"),
            ],
        ),
        (
            "Thief",
            &[
                ("climb", "5"),
                ("sleight", "2"),
                ("tinker", "2"),
                ("sneak_attack", "1d6"),
            ],
        ),
    ];
    for (class, numbers) in starts {
        character(class, json!({ "strength": 11 }))
            .shows(numbers)
            .assert_legal();
    }
}

#[test]
fn a_ranger_may_move_one_of_the_usual_points() {
    character(
        "Ranger",
        json!({ "skill_points": [null, null, null, "Climb"] }),
    )
    .shows(&[("bushcraft", "3"), ("climb", "2"), ("sneak_attack", HIDDEN)])
    .assert_ready();
}

#[test]
fn the_minimum_of_hit_points_is_for_the_first_level_only() {
    character(
        "Fighter",
        json!({ "level": 3, "hp_rolls": [3, 2, 7], "constitution": 16 }),
    )
    .shows(&[("hp", "17 of 17"), ("save", "13"), ("attack_bonus", "+4")])
    .with(json!({ "con_each_level": true }))
    .shows(&[("hp", "21 of 21")])
    .with(json!({ "constitution": 4 }))
    .shows(&[("hp", "14 of 14")]);
    character("Thief", json!({ "hp_rolls": [6] })).shows(&[("hp", "6 of 6")]);
}

#[test]
fn an_elf_alternates_unless_the_player_says_otherwise() {
    let lirael = character("Elf", json!({ "level": 4, "wisdom": 13 }));
    lirael
        .shows(&[("advances", &[ATTACK, CASTING, ATTACK].join(", "))])
        .shows(&[
            ("attack_bonus", "+2"),
            ("castings", "3 of 3"),
            ("save", "12"),
        ]);
    let skilled = lirael.with(json!({ "advances": [null, SKILLS] }));
    skilled.shows(&[("attack_bonus", "+2"), ("castings", "2 of 2")]);
    assert_eq!(skilled.levels("skill_points"), ["3", "3"]);
}

#[test]
fn a_wizard_knows_by_intelligence_and_casts_by_wisdom() {
    let wizard = character(
        "Wizard",
        json!({ "level": 3, "intelligence": 16, "wisdom": 13 }),
    );
    assert_eq!(wizard.field("spells").wanted, 3);
    wizard.shows(&[("castings", "4 of 4")]);
    character("Thief", json!({ "level": 2, "advances": [CASTING] })).shows(&[
        ("castings", "1 of 1"),
        ("spells", HIDDEN),
        ("learned", ""),
    ]);
}

#[test]
fn mail_caps_dexterity_and_comes_with_a_helm() {
    let wearing = |armor: &str| character("Elf", json!({ "dexterity": 18, "armor": armor }));
    for (armor, ac, bareheaded) in [
        ("Clothes", "15", "15"),
        ("Heavy furs", "17", "17"),
        ("Chainmail hauberk", "18", "17"),
        ("Heavy chainmail", "18", "16"),
    ] {
        let elf = wearing(armor);
        elf.shows(&[("ac", ac)]);
        elf.with(json!({ "helm_lost": true }))
            .shows(&[("ac", bareheaded), ("search", "4")]);
    }
    wearing("Heavy chainmail")
        .with(json!({ "shield": true }))
        .shows(&[("ac", "20"), ("search", "2")]);
}

#[test]
fn modifiers_and_weapons_are_typed_in() {
    let typed = json!({ "own_modifiers": true, "strength_modifier": 2, "melee_weapon": "Flail" });
    let fighter = character("Fighter", typed);
    assert_eq!(fighter.open_steps(), ["Gear"]);
    fighter
        .with(json!({ "melee_dice": "1d6+2" }))
        .shows(&[("melee", "+4"), ("melee_damage", "1d6+2"), ("ranged", "+2")])
        .assert_ready();
}

#[test]
fn an_illegal_choice_is_explained() {
    character("Elf", json!({})).assert_problem("Elf requires 11 or more");
    character("Hobbit", json!({ "strength": 11 })).assert_problem("STR 10 at most");
    character("Hobbit", json!({ "hp_rolls": [5] })).assert_problem("at most 4");
    let thief = |points| character("Thief", json!({ "level": 2, "skill_points": points }));
    thief(["Climb", "Climb"]).assert_problem("6-in-6");
    thief(["Climb", "Sneak Attack"]).assert_problem("Sneak Attack already");
}

#[test]
fn random_characters_are_legal_and_whole_at_any_level() {
    for (seed, level) in (0..).zip([1, 1, 1, 1, 1, 1, 2, 3, 5, 8, 13, 20]) {
        let character = GAME
            .blank()
            .with(json!({ "level": level }))
            .completed(None, seed);
        character
            .shows(&[("save", &(16 - level).to_string())])
            .assert_ready();
    }
}
