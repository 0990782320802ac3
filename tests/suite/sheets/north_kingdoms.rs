//! North Kingdoms.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::support::{Character, Game, HIDDEN};

static GAME: LazyLock<Game> = LazyLock::new(|| Game::load("north-kingdoms"));

/// A character with middling scores and 24 silver, and then these choices.
fn character(ancestry: &str, class: &str, choices: Value) -> Character<'static> {
    GAME.blank()
        .with_scores([10, 12, 12, 12, 12, 12])
        .with(json!({ "ancestry": ancestry, "class": class, "silver": 24 }))
        .with(json!({ "name": "Ash", "skills": "Cooking, Tracking", "languages": "Common, Giant" }))
        .with(choices)
}

#[test]
fn edric_comes_out_as_in_the_book() {
    let gear = json!({ "silver": 12, "melee_weapon": "Longsword", "armor": "Chainmail Shirt" });
    character("Man", "Warrior", gear)
        .with_scores([16, 13, 14, 10, 11, 8])
        .with(json!({ "chosen_feats": ["Guard"] }))
        .shows(&[("melee", "+3"), ("ranged", "+2")])
        .with(json!({ "specialties": ["Longsword"] }))
        .shows(&[("melee", "+4"), ("melee_damage", "1d8+4")])
        .shows(&[("hp", "9 of 9"), ("ac", "16"), ("purse", "12")])
        .shows(&[("favored_save", "15"), ("favored_save_kind", "toughness")])
        .shows(&[("other_saves", "16")])
        .assert_ready();
}

#[test]
fn a_dwarf_is_hardy() {
    character("Dwarf", "Warrior", json!({ "constitution": 15 }))
        .shows(&[("con", "16"), ("con_mod", "+3")])
        .shows(&[("dex", "11"), ("hp", "11 of 11")])
        .assert_legal();
}

#[test]
fn a_halfling_is_small_and_spirited() {
    character("Halfling", "Rogue", json!({}))
        .shows(&[("hp", "4 of 4"), ("on_saves", "+2"), ("backstab", "1d6")])
        .assert_legal();
}

#[test]
fn a_man_may_raise_a_score() {
    character("Man", "Rogue", json!({ "raised": "DEX" }))
        .shows(&[("dex", "13"), ("ac", "11")])
        .assert_legal();
}

#[test]
fn a_wizard_in_mail_fights_at_minus_4() {
    let gear = json!({ "armor": "Chainmail Shirt", "silver": 100 });
    character("Man", "Wizard", gear)
        .shows(&[("melee", "-4"), ("ac", "14"), ("purse", "0")])
        .assert_legal();
}

#[test]
fn a_bow_adds_half_of_strength_and_mighty() {
    let archer = json!({ "strength": 18, "ranged_weapon": "Bow" });
    character("Man", "Wildling", archer)
        .shows(&[("ranged", "+1"), ("ranged_damage", "1d6+3")])
        .shows(&[("purse", "16")])
        .assert_legal();
}

#[test]
fn an_illegal_choice_is_explained() {
    character("Elf", "Ranger", json!({})).assert_problem("Elf requires 12 or more in every score");
    character("Dwarf", "Warrior", json!({ "constitution": 14 }))
        .with(json!({ "wisdom": 15 }))
        .assert_problem("Dwarf requires CON highest");
    character("Halfling", "Wizard", json!({}))
        .assert_problem("Wizard is not open to this ancestry");
    character("Halfling", "Dwarf Crafter", json!({})).assert_problem("needs the Dwarf ancestry");
    character("Halfling", "Rogue", json!({ "melee_weapon": "Longsword" }))
        .assert_problem("Longsword is too large");
    character("Man", "Rogue", json!({ "armor": "Leathers" })).assert_problem("costs 25 silver");
    // One more than the one allowed.
    character("Man", "Wizard", json!({ "spells": ["Bolt", "Sleep"] })).assert_problem("spells: …1");
}

#[test]
fn random_characters_are_legal_and_whole() {
    for seed in 0..25 {
        GAME.blank().rolled(None, seed).assert_ready();
    }
}

#[test]
fn every_class_follows_its_table_to_level_10() {
    let quick = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    let middling = [0, 1, 1, 2, 3, 3, 4, 5, 5, 6];
    let slow = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5];
    let saves = [(15, 16), (13, 15), (11, 14), (9, 13), (7, 12)];
    // The feats and the later skills that are chosen by level 10 come last.
    for (class, attack, last_xp, feats, skills) in [
        ("Warrior", quick, "113300", 4, 0),
        ("Rogue", middling, "85000", 0, 4),
        ("Wizard", slow, "141600", 0, 0),
        ("Highborn Elf", quick, "141600", 0, 0),
        ("Ranger", quick, "113300", 0, 4),
        ("Wildling", quick, "113300", 3, 0),
        ("Dwarf Crafter", middling, "113300", 0, 4),
    ] {
        let first = character("Man", class, json!({}));
        for (at, bonus) in attack.into_iter().enumerate() {
            let (favored, other) = saves[at / 2];
            first.with(json!({ "level": at + 1 })).shows(&[
                ("melee", &format!("+{bonus}")),
                ("favored_save", &favored.to_string()),
                ("other_saves", &other.to_string()),
            ]);
        }
        let last = first.with(json!({ "level": 10 }));
        last.shows(&[("xp", last_xp), ("next_level", HIDDEN)]);
        assert_eq!(last.field("chosen_feats").wanted, feats, "{class}");
        assert_eq!(
            last.levels("later_skills"),
            ["3", "5", "7", "9"][..skills],
            "{class}"
        );
    }
}

#[test]
fn backstab_and_castings_grow_with_level() {
    for (level, dice) in [(2, "1d6"), (3, "2d6"), (4, "2d6"), (8, "4d6"), (10, "5d6")] {
        character("Man", "Rogue", json!({ "level": level })).shows(&[("backstab", dice)]);
    }
    character("Man", "Wizard", json!({ "level": 6, "spells": ["Bolt"] }))
        .with(json!({ "researched": ["Sleep", "Mist"] }))
        .shows(&[("castings", "6 of 6"), ("next_level", "56600 XP")])
        .assert_legal();
}

#[test]
fn later_levels_add_their_rolls_to_hit_points() {
    character(
        "Man",
        "Warrior",
        json!({ "level": 3, "constitution": 16, "hp_rolls": [5, 1] }),
    )
    .shows(&[("hp", "16 of 16")])
    .with(json!({ "con_each_level": true }))
    .shows(&[("hp", "20 of 20")])
    .with(json!({ "constitution": 5 }))
    .shows(&[("hp", "10 of 10")]);
}

#[test]
fn scores_rise_in_pairs_unless_a_trait_is_taken() {
    let wizard = character("Man", "Wizard", json!({ "level": 9, "spells": ["Bolt"] }))
        .with(json!({ "milestones": ["A Trait", "Two scores"] }))
        .with(json!({ "increases": ["INT", "DEX", "INT", "CON", "INT", "STR"] }));
    assert_eq!(wizard.levels("increases"), ["3", "3", "7", "7", "9", "9"]);
    assert_eq!(wizard.levels("traits"), ["5"]);
    wizard
        .shows(&[
            ("int", "15"),
            ("int_mod", "+1"),
            ("ac", "11"),
            ("hp", "7 of 7"),
        ])
        .assert_legal();
    // A higher INT brings no more starting spells or languages.
    assert_eq!(wizard.open_steps(), ["Advancement"]);
}

#[test]
fn a_shield_hinders_a_wizard_but_not_a_wildling() {
    character("Man", "Wizard", json!({ "shield": "Shield" }))
        .shows(&[("ac", "12"), ("melee", "-2"), ("armor_penalty", "-1")])
        .shows(&[("hindrance", "No spells, and 2 less to hit")]);
    character("Man", "Wildling", json!({ "shield": "Shield" })).shows(&[
        ("melee", "+1"),
        ("hindrance", HIDDEN),
        ("reminder", HIDDEN),
    ]);
    for (armor, penalty) in [("Leathers", "-1"), ("Chainmail Hauberk", "-7")] {
        character(
            "Man",
            "Warrior",
            json!({ "armor": armor, "shield": "Shield" }),
        )
        .shows(&[("armor_penalty", penalty)]);
    }
}

#[test]
fn a_berserker_sees_the_rage_and_is_drawn_without_armor() {
    let choices =
        json!({ "chosen_feats": ["Berserk"], "specialties": ["Axe"], "constitution": 14 });
    let berserker = character("Man", "Warrior", choices);
    berserker
        .with(json!({ "melee_weapon": "Axe", "armor": "Chainmail Shirt" }))
        .shows(&[
            ("rage", "+4"),
            ("rage_damage", "1d6+4"),
            ("rounds", "1d6+1"),
        ])
        .shows(&[("reminder", "You cannot rage in armor. A shield is allowed.")]);
    assert!(
        berserker
            .rolled(Some("Equipment"), 0)
            .titles("armor")
            .is_empty()
    );
    character("Man", "Rogue", json!({})).shows(&[("rage", HIDDEN)]);
}

#[test]
fn change_is_given_in_copper() {
    character(
        "Man",
        "Rogue",
        json!({ "silver": 10, "melee_weapon": "Dagger" }),
    )
    .shows(&[("gold", "0"), ("purse", "9"), ("copper", "6")]);
    character(
        "Man",
        "Rogue",
        json!({ "melee_weapon": "Dagger", "armor": "Leathers" }),
    )
    .assert_problem("costs 25.4 silver");
    character(
        "Man",
        "Rogue",
        json!({ "level": 2, "armor": "Chainmail Shirt" }),
    )
    .assert_legal();
}

#[test]
fn an_illegal_advance_is_explained() {
    let third =
        |ancestry, class, choices| character(ancestry, class, choices).with(json!({ "level": 3 }));
    third("Man", "Rogue", json!({ "increases": ["DEX", "DEX"] }))
        .assert_problem("two different scores");
    third("Halfling", "Rogue", json!({ "increases": ["STR", "DEX"] }))
        .assert_problem("never pass 10");
    third("Man", "Rogue", json!({ "hp_rolls": [6, 7] })).assert_problem("at most 6");
    third("Man", "Wildling", json!({ "chosen_feats": ["Mighty"] })).assert_problem("only once");
    third(
        "Man",
        "Rogue",
        json!({ "skills": "Smithy, smithy", "later_skills": ["Smithy"] }),
    )
    .assert_problem("double-skilled in Smithy");
    third(
        "Man",
        "Wizard",
        json!({ "spells": ["Bolt"], "researched": ["Bolt"] }),
    )
    .assert_problem("know Bolt already");
    third("Man", "Warrior", json!({ "skills": "A, B; C," })).assert_problem("1 more than the 2");
    character("Man", "Rogue", json!({ "level": 11 })).assert_problem("at most 10");
}

#[test]
fn random_characters_are_legal_and_whole_at_every_level() {
    for level in 2..=10 {
        let begun = GAME.blank().with(json!({ "level": level }));
        begun
            .completed(None, level)
            .shows(&[("level", &level.to_string())])
            .assert_ready();
    }
}
