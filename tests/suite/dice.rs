//! Notation, rolls and exact odds.

use std::path::Path;

use brownbook::engine::dice::{Conventions, Expr, Random, find_mentions};
use serde_json::json;

use crate::support::{Project, ROOT, has, run};

/// The least and greatest total, the mean, and the chance of the greatest, as icepool 2.1.3 computes them.
const KNOWN: [(&str, i64, i64, f64, f64); 24] = [
    ("3D6", 3, 18, 10.5, 1. / 216.),
    ("4d6kh3", 3, 18, 15869. / 1296., 7. / 432.),
    ("4d6dl1", 3, 18, 15869. / 1296., 7. / 432.),
    ("2d20kh1", 1, 20, 553. / 40., 39. / 400.),
    ("2d20kl", 1, 20, 287. / 40., 1. / 400.),
    ("{d6,d10}kh1", 1, 10, 73. / 12., 0.1),
    ("d66", 11, 66, 38.5, 1. / 36.),
    ("d%", 1, 100, 50.5, 0.01),
    ("4dF", -4, 4, 0., 1. / 81.),
    ("1d4 − 1", 0, 3, 1.5, 0.25),
    ("1d10x10", 10, 100, 55., 0.1),
    ("2d6 × 1,000", 2000, 12000, 7000., 1. / 36.),
    ("d6min3", 3, 6, 4., 1. / 6.),
    ("2d6ro1", 2, 12, 47. / 6., 49. / 1296.),
    ("d6rr1", 2, 6, 4., 0.2),
    ("(1d4)d6", 1, 24, 8.75, 1. / 5184.),
    ("1d6/2", 0, 3, 1.5, 1. / 6.),
    ("count(5d10 >= 8)", 0, 5, 1.5, 0.00243),
    ("sum(2d6) <= 8", 0, 1, 13. / 18., 13. / 18.),
    ("10d10kh3", 3, 30, 25.96209171, 87738533. / 1250000000.),
    ("damage(1d8)", 0, 2, 1.25, 0.375),
    ("damage(1d10+2)", 1, 4, 2.3, 0.3),
    ("damage(2d6+2)", 1, 4, 2.75, 5. / 36.),
    ("damage(1d6-1)", 0, 1, 2. / 3., 2. / 3.),
];

pub fn conventions() -> Conventions {
    let damage =
        json!({ "name": "damage", "of_total": false, "rows": [[1, 0], [2, 1], [6, 2], [10, 4]] });
    serde_json::from_value(json!({ "plus_keeps_highest": false, "readings": [damage] })).unwrap()
}

fn parse(text: &str) -> Expr {
    Expr::parse(text, &conventions(), &[]).unwrap()
}

#[test]
fn odds_are_exact() {
    for (text, min, max, mean, greatest) in KNOWN {
        let odds = parse(text).odds().unwrap();
        assert_eq!((odds.min, odds.max), (min, max), "{text}");
        assert!(
            (odds.mean - mean).abs() < 1e-9
                && (odds.outcomes.last().unwrap().probability - greatest).abs() < 1e-12,
            "{text}"
        );
    }
    for (text, mean) in [("d6!", 4.2), ("2d6!!kh1", 5.8)] {
        let odds = parse(text).odds().unwrap();
        assert!(
            (odds.mean - mean).abs() < 1e-6 && odds.cut_off > 0.0 && odds.cut_off < 1e-6,
            "{text}: {}",
            odds.mean
        );
    }
}

#[test]
fn rolls_fit_their_odds() {
    const ROLLS: usize = 20_000;
    for text in KNOWN
        .map(|known| known.0)
        .into_iter()
        .chain(["d6!", "2d6!!kh1", "3d6!kh2"])
    {
        let (expr, mut random) = (parse(text), Random(1974));
        let totals: Vec<_> = (0..ROLLS).map(|_| expr.roll(&mut random).total).collect();
        let cells = expr
            .odds()
            .unwrap()
            .outcomes
            .into_iter()
            .map(|total| (total.value, total.probability * ROLLS as f64));
        let terms = cells
            .filter(|(_, expected)| *expected >= 5.0)
            .map(|(value, expected)| {
                (totals.iter().filter(|total| **total == value).count() as f64 - expected).powi(2)
                    / expected
            });
        let (chi_square, freedom) = terms.fold((0.0, 0.0_f64), |(sum, count), term| {
            (sum + term, count + 1.0)
        });
        assert!(
            chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(),
            "{text}: {chi_square} over {freedom} totals"
        );
    }
}

#[test]
fn what_is_ambiguous_endless_or_too_costly_is_refused() {
    let project = Project::of(&[]);
    let ambiguous = [
        ("d20>10", ">="),
        ("4d6r1", "`rr`"),
        ("5d10cs>=8", "count("),
        ("4d6kh3!", "!"),
        ("5d10>=8", "sum("),
    ];
    let others = [
        ("d1!", "endless"),
        ("d6rr<=6", "endless"),
        ("999999d6", "limit"),
        ("2d6+", "expected dice or a number, but the expression ends"),
        ("1d6 fire", "expected an operator or the end at `fire`"),
        ("1/0", "zero"),
        ("damage(d6)", "damage"),
    ];
    for (text, reason) in ambiguous.into_iter().chain(others) {
        project.run(&["roll", text]).refused(reason);
    }
    project
        .run(&["odds", "1000d1000kh500"])
        .refused("would pass the limit on work");
}

#[test]
fn a_seed_gives_the_same_roll_in_every_release() {
    let roll = Project::of(&[])
        .run(&["roll", "4d6kh3", "--seed", "7", "--json"])
        .ok()
        .json();
    let dice: Vec<_> = roll["dice"]
        .as_array()
        .unwrap()
        .iter()
        .map(|die| (die["value"].as_i64().unwrap(), die["kept"] == true))
        .collect();
    assert_eq!(
        (dice, roll["total"].as_i64()),
        (vec![(4, true), (1, true), (1, false), (4, true)], Some(9))
    );
}

#[test]
fn a_test_gives_the_total_of_each_side() {
    let roll = |dice| Project::of(&[]).run(&["roll", dice, "--json"]).ok().json();
    assert_eq!(roll("d1 + 4 >= 7 - 1")["sides"], json!([5, 6]));
    assert_eq!(roll("d1 + 4").get("sides"), None);
}

#[test]
fn a_books_conventions_apply_only_with_its_id() {
    let odds = run(
        Path::new(ROOT),
        &["odds", "damage(1d10+2)", "--book", "exemplars", "--json"],
    )
    .ok()
    .json();
    assert_eq!((&odds["min"], &odds["max"]), (&json!(1), &json!(4)));
    let project = Project::of(&[("book.toml", "[dice]\nplus_keeps_highest = true")]);
    assert_eq!(
        project
            .run(&["odds", "d8+d8", "--book", "book", "--json"])
            .json()["max"],
        8
    );
    assert_eq!(project.run(&["odds", "d8+d8", "--json"]).json()["max"], 16);
    has(&project.run(&["odds", "d6!"]).ok().out, &["█", "cut off"]);
}

#[test]
fn dice_in_text_roll_whole_or_not_at_all() {
    let cases = [
        ("2d6 × 100sp and 2d6x10ft", "2d6 × 100; 2d6x10"),
        ("4d8cp, d4hp, 1d6+2hp, 1d4m", "4d8; d4; 1d6+2; 1d4"),
        (
            "2d6rounds, 1d4min, 4d6min2, 4d6kh3",
            "2d6; 1d4; 4d6min2; 4d6kh3",
        ),
        ("1d8/2gp, 1d8/10ft, 1d8/20 feet", "1d8/2; 1d8; 1d8"),
        (
            "1d4 x 2d6 squares, 1d4–1d8, 1d6 - 3rd level",
            "1d4; 2d6; 1d4; 1d8; 1d6",
        ),
        ("1d6+2.then", "1d6+2"),
        (
            "d8p, 3d4p+1, 1d6+2d4e, 4d6k3, 4d6ro<=2",
            "?d8p; ?3d4p; ?1d6+2d4e; ?4d6k3; ?4d6ro",
        ),
        (
            "1d6 × 10k, 1d6 × 1.5, 1d6 × 1 000 po",
            "?1d6 × 10k; ?1d6 × 1.5; ?1d6 × 1 000",
        ),
        ("two d6s, d20srd, d20.png, dFor, 1d4ed8", ""),
    ];
    for (text, expected) in cases {
        let found = find_mentions(text).into_iter();
        let found = found.map(|found| {
            format!(
                "{}{}",
                if found.rolls { "" } else { "?" },
                &text[found.range]
            )
        });
        assert_eq!(found.collect::<Vec<_>>().join("; "), expected, "{text}");
    }
}

#[test]
fn unknown_notation_in_text_is_reported() {
    let project = Project::of(&[("a.md", "# Arms\n\nA pick deals 3d4p+1, and `d8p` is code.")]);
    project.reports(&["warning unknown-dice a.md:3 `3d4p`"]);
}
