//! Exemplars & Eidolons.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::support::{Character, Game, HIDDEN};
use crate::support::{GAMES, has};

const APPRENTICE: &str = "Apprentice of the Art";
const ADEPT: &str = "Adept of the Art";
const ENERGY: &str = "Extra Energy";
const REAPER: &str = "Bloody Reaper";

static GAME: LazyLock<Game> = LazyLock::new(|| Game::load("exemplars"));

/// A hero with no modifier but Charisma's, and then these choices.
fn hero(class: &str, choices: Value) -> Character<'static> {
    GAME.blank()
        .with_scores([10, 10, 10, 10, 10, 16])
        .with(json!({ "class": class, "melee_weapon": "One-handed" }))
        .with(story())
        .with(choices)
}

fn story() -> Value {
    json!({ "name": "Ash", "history": "I rowed.", "ties": "I owe.", "distinction": "I sing." })
}

fn gifted(class: &str, gifts: &[&str], choices: Value) -> Character<'static> {
    hero(class, choices).with(json!({ "gifts": gifts }))
}

#[test]
fn maren_comes_out_as_in_the_book_and_again_when_she_studies_magic() {
    let maren = GAME
        .blank()
        .with_scores([16, 13, 15, 8, 11, 14])
        .with(json!({ "class": "Warrior" }));
    assert_eq!(
        maren.open_steps(),
        ["Facts", "Gifts", "Gear", "Name and appearance"]
    );

    let mut gifts = vec!["Titanic Blow", "Force of Destiny", "Avid Eye"];
    let maren = maren
        .with(story())
        .with(json!({ "gifts": gifts }))
        .with(json!({ "melee_weapon": "One-handed", "armor": "Medium", "shield": true }));
    maren
        .shows(&[("str_mod", "+2"), ("int_mod", "-1"), ("ac", "3")])
        .shows(&[("hp", "9 of 9"), ("effort", "0 of 2")])
        .shows(&[("melee", "+3"), ("melee_damage", "1d8+2")])
        .shows(&[("fray", "1d8"), ("magic_fray", HIDDEN)])
        .shows(&[("toughness", "17"), ("evasion", "13"), ("mystic", "14")])
        .assert_ready();

    gifts.extend(["Wallbreaker", APPRENTICE]);
    let maren = maren
        .with(json!({ "level": 3, "later_levels": ["Warrior", "Sorcerer"] }))
        .with(json!({ "gifts": gifts, "apprentice": ["Flames"] }));
    maren
        .shows(&[("career", "Warrior 2, Sorcerer 1"), ("xp", "5")])
        .shows(&[("hp", "17 of 17"), ("effort", "0 of 4")])
        .shows(&[("attack_bonus", "+2"), ("mystic", "15")])
        .shows(&[("spells_cast", "0 of 2"), ("magic_fray", "1d4")])
        .assert_ready();
    has(
        &maren.value("reminders"),
        &["You cannot cast in ordinary armor"],
    );
}

#[test]
fn armor_a_shield_and_dexterity_give_an_armor_class_no_worse_than_9() {
    let armored = json!({ "dexterity": 16, "armor": "Medium", "shield": true });
    hero("Warrior", armored).shows(&[("ac", "2")]);
    hero("Sorcerer", json!({ "dexterity": 7 })).shows(&[("ac", "9")]);
}

#[test]
fn a_score_of_6_gives_minus_1() {
    hero("Rogue", json!({ "strength": 6 })).shows(&[("str_mod", "-1"), ("melee_damage", "1d8-1")]);
}

#[test]
fn a_level_adds_hit_points_by_constitution_and_always_at_least_one() {
    hero("Sorcerer", json!({ "constitution": 13 }))
        .shows(&[("hp", "5 of 5")])
        .with(json!({ "level": 2 }))
        .shows(&[("hp", "8 of 8")]);
    hero("Sorcerer", json!({ "constitution": 3, "level": 4 })).shows(&[("hp", "4 of 4")]);
}

#[test]
fn a_class_limits_the_die_of_its_weapons() {
    hero("Warrior", json!({ "melee_weapon": "Heavy" })).shows(&[("melee_damage", "1d10")]);
    hero("Rogue", json!({ "melee_weapon": "Heavy" })).shows(&[("melee_damage", "1d8")]);
    hero("Sorcerer", json!({ "ranged_weapon": "Ranged" }))
        .shows(&[("melee_damage", "1d6"), ("ranged_damage", "1d6")]);
}

#[test]
fn a_light_weapon_takes_the_better_modifier() {
    hero("Rogue", json!({ "dexterity": 18, "melee_weapon": "Light" }))
        .shows(&[("melee", "+3"), ("melee_damage", "1d6+3")]);
}

#[test]
fn enchantments_count() {
    let gear = json!({ "melee_magic": 2, "armor": "Light", "armor_magic": 1 });
    hero("Warrior", gear).shows(&[("melee", "+3"), ("melee_damage", "1d8+2"), ("ac", "6")]);
}

#[test]
fn a_second_class_gives_its_gains_and_never_its_starting_values() {
    let career = json!({ "level": 4, "later_levels": ["Rogue", "Warrior", "Sorcerer"] });
    hero("Sorcerer", career)
        .shows(&[("hp", "13 of 13"), ("attack_bonus", "+3")])
        .shows(&[("toughness", "11"), ("evasion", "11"), ("mystic", "18")])
        .shows(&[("fray", "1d8"), ("magic_fray", "1d4")])
        .shows(&[("melee_damage", "1d8")]);
}

#[test]
fn the_gm_may_hold_a_hero_of_two_classes_to_the_worse_weapon_limit() {
    hero(
        "Warrior",
        json!({ "level": 2, "later_levels": ["Sorcerer"] }),
    )
    .with(json!({ "weapon_limit": "Worst class" }))
    .shows(&[("melee_damage", "1d6")]);
}

#[test]
fn every_level_of_every_class_matches_its_table() {
    let classes = std::fs::read(GAMES.join("api/exemplars/classes.json")).unwrap();
    let classes: Vec<Value> = serde_json::from_slice(&classes).unwrap();
    assert_eq!(classes.len(), 3);
    for class in classes {
        let levels = class["fields"]["levels"].as_array().unwrap();
        assert_eq!(levels.len(), 10);
        for (row, xp) in levels.iter().zip([0, 2, 5, 9, 14, 20, 27, 35, 44, 54]) {
            let title = class["title"].as_str().unwrap();
            hero(title, json!({ "level": row["level"] })).shows(&[
                ("hp", &format!("{0} of {0}", row["hp"])),
                ("attack_bonus", &format!("+{}", row["attack_bonus"])),
                ("effort", &format!("0 of {}", row["effort"])),
                ("xp", &xp.to_string()),
            ]);
        }
    }
}

#[test]
fn gifts_change_a_warriors_sheet() {
    let warrior = |gifts: &[&str], choices| gifted("Warrior", gifts, choices);
    warrior(&["Ferocious Effort"; 2], json!({}))
        .shows(&[("effort", "0 of 4")])
        .assert_legal();
    warrior(
        &["Natural Gifts"],
        json!({ "natural_gift": "Constitution" }),
    )
    .shows(&[("con", "18"), ("con_mod", "+3")])
    .shows(&[("hp", "11 of 11"), ("toughness", "19")])
    .assert_legal();
    warrior(&["Iron Skin"], json!({ "shield": true }))
        .shows(&[("ac", "2")])
        .assert_legal();
    for (times, die) in [(1, "1d10"), (2, "1d12"), (3, "1d20")] {
        warrior(&vec![REAPER; times], json!({}))
            .shows(&[("fray", die)])
            .assert_legal();
    }
    warrior(&["Cloud of Steel"], json!({}))
        .shows(&[("fray", "1d8, reroll a 1 once")])
        .shows(&[("reminders", "Your Fray die reaches any foe in sight.")])
        .assert_legal();
    warrior(&["Swift to Battle", "Hardy Vigor"], json!({}))
        .shows(&[("move", "120"), ("first_aid", "+4")])
        .assert_legal();
}

#[test]
fn gifts_change_a_rogues_sheet() {
    let rogue = |gift: &str, choices| gifted("Rogue", &[gift], choices);
    rogue("Unquenchable Vitality", json!({ "level": 3 }))
        .shows(&[("hp", "18 of 18")])
        .assert_legal();
    rogue("Dodge Blows", json!({ "dexterity": 16, "armor": "Light" }))
        .shows(&[("ac", "1")])
        .assert_legal();
    rogue("Lethal Weaponry", json!({ "ranged_weapon": "Hurled" }))
        .shows(&[("melee_damage", "1d10"), ("ranged_damage", "1d10")])
        .shows(&[("fists_damage", "1d10")])
        .assert_legal();
    rogue(REAPER, json!({}))
        .shows(&[("fray", "1d6")])
        .assert_legal();
}

#[test]
fn gifts_change_a_sorcerers_sheet() {
    let sorcerer = |gifts: &[&str], choices| gifted("Sorcerer", gifts, choices);
    sorcerer(&["Magical Warding"], json!({}))
        .shows(&[("ac", "3")])
        .assert_legal();
    sorcerer(&["Crushing Fists"], json!({ "strength": 13 }))
        .shows(&[("fists", "+1"), ("fists_damage", "1d12+1")])
        .shows(&[("melee_damage", "1d6+1")])
        .assert_legal();
    sorcerer(&["Elemental Mastery"], json!({}))
        .shows(&[("magic_fray", "1d6"), ("fray", HIDDEN)])
        .assert_legal();
    sorcerer(&[APPRENTICE, ENERGY, ENERGY], json!({}))
        .shows(&[("spells_cast", "0 of 4")])
        .assert_legal();
}

#[test]
fn each_gift_of_the_art_teaches_one_tier_of_one_school() {
    let schools = json!({ "level": 2, "apprentice": ["Flames", "Winds"], "adept": ["Flames"] });
    let sorcerer = gifted(
        "Sorcerer",
        &[APPRENTICE, APPRENTICE, ENERGY, ADEPT],
        schools,
    );
    let mut spells = sorcerer.titles("spells");
    spells.sort_unstable();
    assert_eq!(
        spells.join(", "),
        "Cloudbank, Crackling Bolt, Extinguish Fire, Fireburst, Flame Resistance, Fresh Air, \
         Gout of Flame, Leap of Winds, Shape Flames, Smoke Barrier, Wall of Fire"
    );
    sorcerer.assert_ready();
}

/// Holds that the hero has this one problem, and keeps the Gifts all the same.
#[track_caller]
fn assert_illegal(class: &str, gifts: &[&str], choices: Value, problem: &str) {
    let hero = gifted(class, gifts, choices);
    hero.assert_problem(problem);
    assert_eq!(hero.titles("gifts"), gifts);
}

#[test]
fn an_illegal_gift_is_kept_and_explained() {
    let warlike =
        |more: &[&'static str]| [&["Wallbreaker", "Drillmaster", "Iron Skin"], more].concat();
    assert_illegal(
        "Warrior",
        &["Avid Eye", "Pierce Wards"],
        json!({}),
        "Pierce Wards is a sorcerer Gift. Only one of your first three",
    );
    assert_illegal(
        "Warrior",
        &warlike(&["Avid Eye", "Spymaster"]),
        json!({ "level": 3 }),
        "Spymaster is a rogue Gift. Level 3 is odd, … warrior or general",
    );
    assert_illegal(
        "Warrior",
        &warlike(&["Avid Eye", "Titanic Blow"]),
        json!({ "level": 3, "later_levels": ["Warrior", "Rogue"] }),
        "Titanic Blow … rogue or general",
    );
    assert_illegal(
        "Warrior",
        &["Iron Skin"; 2],
        json!({}),
        "Iron Skin can be taken only once",
    );
    assert_illegal(
        "Warrior",
        &[REAPER; 4],
        json!({ "level": 2 }),
        "three times at most",
    );
    // One more than the three allowed. The browser's test has the engine's wording.
    assert_illegal(
        "Warrior",
        &warlike(&["Titanic Blow"]),
        json!({}),
        "gifts: …3",
    );
}

#[test]
fn illegal_magic_is_kept_and_explained() {
    let sorcerer =
        |gifts: &[&str], choices, problem| assert_illegal("Sorcerer", gifts, choices, problem);
    sorcerer(
        &[APPRENTICE, ENERGY, ADEPT],
        json!({}),
        "needs at least 3 sorcerer Gifts already held",
    );
    sorcerer(
        &[ENERGY, ENERGY, ENERGY, ADEPT],
        json!({ "level": 2 }),
        "needs Apprentice of the Art first",
    );
    sorcerer(
        &["Mastered Cantrip"],
        json!({}),
        "Mastered Cantrip needs a school",
    );
    sorcerer(&["Eclectic Arcanist"], json!({}), "no sorcerer levels");
    sorcerer(
        &[APPRENTICE; 2],
        json!({ "apprentice": ["Space", "Space"] }),
        "apprentice of Space already",
    );
    sorcerer(
        &[APPRENTICE, APPRENTICE, APPRENTICE, ADEPT],
        json!({ "level": 2, "adept": ["Space"] }),
        "Space must be one of your apprentice schools",
    );
    sorcerer(
        &["Mastered Cantrip", APPRENTICE],
        json!({ "cantrip": "Fireburst" }),
        "Fireburst is not an apprentice spell",
    );
}

#[test]
fn illegal_gear_scores_and_levels_are_explained() {
    let warrior = |choices, problem| assert_illegal("Warrior", &[], choices, problem);
    warrior(
        json!({ "melee_weapon": "Heavy", "shield": true }),
        "needs both hands",
    );
    warrior(json!({ "charisma": 9 }), "raise your lowest, the 9, to 16");
    warrior(
        json!({ "fixed_set": true }),
        "The fixed set is 16, 14, 13, 12, 10, 9",
    );
    warrior(json!({ "level": 31 }), "level: …30");
}

#[test]
fn the_fixed_set_fills_the_scores_and_its_roll_only_rearranges_them() {
    let hero = GAME.blank().with(json!({ "fixed_set": true }));
    hero.shows(&[("str", "16"), ("dex", "14"), ("con", "13")])
        .shows(&[("int", "12"), ("wis", "10"), ("cha", "9")]);
    let rolled = hero.rolled(Some("Attributes"), 1);
    assert_eq!(rolled.scores(), [16, 14, 13, 12, 10, 9]);
}

#[test]
fn random_heroes_are_legal_and_whole() {
    for seed in 0..25 {
        let hero = GAME.blank().rolled(None, seed);
        hero.assert_ready();
        assert!(hero.scores()[0] >= 16, "seed {seed}");
        assert_eq!(hero.titles("gifts").len(), 3, "seed {seed}");
        for name in ["name", "history", "ties", "distinction"] {
            let words = hero.value(name).split_whitespace().count();
            assert!(words >= 2, "`{name}` with seed {seed}");
        }
    }
}

#[test]
fn gifts_and_schools_rolled_for_level_10_are_legal() {
    for (seed, class) in (0..).zip(["Warrior", "Rogue", "Sorcerer"]) {
        let hero = hero(class, json!({ "level": 10 }))
            .rolled(Some("Gifts"), seed)
            .rolled(Some("Magic"), seed);
        assert_eq!(hero.titles("gifts").len(), 12);
        hero.assert_ready();
    }
}

#[test]
fn levels_past_10_add_no_hit_points_or_attack_bonus() {
    let warrior = hero("Warrior", json!({ "level": 10, "constitution": 13 }));
    let mortal = [("hp", "54 of 54"), ("attack_bonus", "+10")];
    warrior
        .shows(&mortal)
        .shows(&[("xp", "54"), ("next_level", "64 XP")]);
    warrior
        .with(json!({ "level": 9 }))
        .shows(&[("next_level", "54 XP")]);
    warrior.with(json!({ "level": 11 })).shows(&[("xp", "64")]);
    let legend = warrior.with(json!({ "level": 14 }));
    legend
        .shows(&mortal)
        .shows(&[("xp", "94"), ("effort", "0 of 15"), ("toughness", "27")])
        .assert_legal();
    assert_eq!(legend.field("gifts").wanted, 16);

    let mut classes = vec![Value::Null; 8];
    classes.extend(["Sorcerer"; 3].map(Value::from));
    warrior
        .with(json!({ "level": 12, "later_levels": classes }))
        .shows(&[
            ("career", "Warrior 9, Sorcerer 3"),
            ("hp", "52 of 52"),
            ("attack_bonus", "+9"),
        ]);
    hero("Sorcerer", json!({ "level": 12, "constitution": 3 })).shows(&[("hp", "10 of 10")]);
}

#[test]
fn an_empty_place_leaves_later_gifts_at_their_levels() {
    let gifts = json!([
        "Titanic Blow",
        null,
        "Wallbreaker",
        "Avid Eye",
        "Hardy Vigor",
        "Trapfinder"
    ]);
    let warrior = hero("Warrior", json!({ "level": 4, "gifts": gifts }));
    warrior.assert_legal();
    assert_eq!(warrior.open_steps(), ["Gifts"]);

    let whole = warrior.completed(Some("Gifts"), 3);
    whole.assert_legal();
    let mut titles = whole.titles("gifts");
    titles.remove(1);
    assert_eq!(titles, warrior.titles("gifts"));
}

#[test]
fn a_random_hero_keeps_what_the_player_has_begun() {
    for (seed, level) in [(0, 5), (1, 12), (2, 30)] {
        let begun = json!({ "level": level, "class": "Rogue", "wisdom": 7, "ties": "None." });
        GAME.blank()
            .with(begun)
            .completed(None, seed)
            .shows(&[
                ("career", &format!("Rogue {level}")),
                ("wisdom", "7"),
                ("ties", "None."),
            ])
            .assert_ready();
    }
}
