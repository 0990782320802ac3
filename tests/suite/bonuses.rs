//! Bare bonuses, and the check die that they roll.

use crate::support::Project;

const RULE: &str =
    "To attack, roll 2d6 and add your bonus. To hide, make a Stealth check or a Dexterity save.";

/// The expressions of the bonuses that roll on a page.
fn checks(page: &str) -> Vec<&str> {
    let buttons = page
        .split("<button data-dice=\"")
        .skip(1)
        .filter_map(|rest| rest.split_once('"'));
    buttons
        .filter(|(_, rest)| rest.starts_with(" data-check"))
        .map(|(dice, _)| dice)
        .collect()
}

#[test]
fn only_the_whole_bonus_of_a_roll_rolls() {
    let text = "Claw +1 to hit. *Melee Attack Roll:* +2, reach 5 ft. Initiative −3 (7).

**Saves** Dex +4, Wits +5
**Stealth** +6

| Score | | Save |
|-|-|-|
| Wits | 9 | +7 |

A +11 sword gives a +12 bonus to AC, and you gain +13 to hit. It deals 1d6 + 14, or 2 +15.
Attacks in fog take -16. It has Dexterity +17, at attack +18%.

**Armor** +19
**Ability increase** Dexterity +20

## Bite +21 to hit

| Rank | Save modifier |
|-|-|
| Friend | -22 |
| Foe | +23 |
| Kin | +24 |";
    let page =
        Project::built(&[("rules.md", RULE), ("a.md", &format!("# A\n\n{text}"))]).page("a/");
    assert_eq!(
        checks(&page),
        [
            "2d6+1", "2d6+2", "2d6-3", "2d6+4", "2d6+5", "2d6+6", "2d6+7"
        ]
    );
}

#[test]
fn a_field_is_read_with_its_label() {
    let foe = "---\ninitiative: \"+3\"\nskills: Swim +4, Climb +5\narmor: \"+1\"\n---\n";
    let page = Project::built(&[("rules.md", RULE), ("foes/eel.md", foe)]).page("foes/eel/");
    assert_eq!(checks(&page), ["2d6+3", "2d6+4", "2d6+5"]);
}

#[test]
fn the_die_is_inferred_only_where_the_text_is_plain() {
    for rules in [
        "Nothing is said.",
        "To save, roll a d20 under your score.",
        "A blessed hero adds 1d4 to each attack roll.",
        "When an attack hits, roll 1d8 and add your bonus to the damage.",
        "To attack, roll a d20 and add your bonus.\n\nFor a skill check, roll 2d6 and add your rank.",
    ] {
        let page = Project::built(&[("rules.md", rules), ("a.md", "Bite +1 to hit.")]).page("a/");
        assert!(checks(&page).is_empty(), "{rules}");
    }
}

#[test]
fn a_book_declares_its_die_or_that_it_has_none() {
    let built = |dice| {
        Project::built(&[
            ("book.toml", dice),
            ("rules.md", RULE),
            ("a.md", "Bite +1 to hit.\n\n**Angriff** +2"),
        ])
        .page("a/")
    };
    assert_eq!(
        checks(&built(
            "dice = { check = 'd12', check_names = ['Angriff'] }"
        )),
        ["d12+1", "d12+2"]
    );
    assert!(checks(&built("dice.check = false")).is_empty());
    Project::of(&[("book.toml", "\ndice.check = 'twenty'"), ("a.md", "A")])
        .reports(&["error bad-setting book.toml:2…expected dice"]);
}
