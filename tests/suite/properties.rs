//! Seeded property tests of the dice, queries, ranges and whole pages.

use brownbook::engine::dice::{Expr, Random, Ranges, find_dice};
use brownbook::engine::search::{Group, Names, Record};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::dice::conventions;
use crate::support::{BOOK, Project};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1974),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn soup(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

fn expression() -> impl Strategy<Value = String> {
    let pool = "[1-4]d(4|6|10|F)(ro1|rr1|!|!!)?(min2)?(kh|kl2|dl|dh1)?";
    prop_oneof![
        pool,
        "[0-9]",
        "d66",
        "damage\\([1-3]d8[+-][0-3]\\)",
        "count\\([2-5]d6 >= [1-6]\\)"
    ]
    .prop_recursive(3, 6, 2, |inner| {
        (inner.clone(), inner, 0..6_usize).prop_map(|(a, b, form)| match form {
            0 => format!("{{{a},{b}}}kh1"),
            1 => format!("-({a}) / 2"),
            2 => format!("({a}) * ({b})"),
            3 => format!("{a} - ({b})"),
            _ => format!("{a} + {b}"),
        })
    })
}

const DICE: &[&str] = &[
    "d",
    "D",
    "1",
    "6",
    "0",
    "20",
    "99999999999",
    "%",
    "F",
    "!",
    "kh",
    "dl",
    "ro",
    "rr",
    "min",
    "<=",
    ">=",
    "=",
    "(",
    ")",
    "{",
    "}",
    ",",
    "+",
    "-",
    "−",
    "×",
    "/",
    " ",
    "@a",
    "count(",
    "damage(",
    "-in-",
    "é",
];
const QUERY: &[&str] = &[
    "fire", "é", "火", " ", "\"", ":", "-", "kind", "level", ">=", "..", "3", "’", ",", "\u{301}",
    "İ",
];
const MARKUP: &[&str] = &[
    "\n",
    "\n\n",
    "[[",
    "]]",
    "![[",
    "|",
    "\\",
    "#",
    "^a",
    "spells/",
    "../",
    "Zap",
    "[x](",
    ")",
    "%",
    "%%",
    "{{",
    "}}",
    "{:",
    "}",
    "'",
    "> ",
    "[!note]",
    "```",
    "statblock",
    "ad-x",
    "`",
    "*",
    "<b>",
    "</div>",
    "<table><tr><td>",
    "| d6 | a |\n|-|-|\n",
    "| 1-6 ",
    "1. ",
    "é",
    "\u{1}",
    "+++\n",
    "---\n",
    "a: ",
    "entry('Zap')",
    "&#1;",
    "[^1]",
    "Table: ",
    ":::a\n",
    ":::\n",
    "!!! a\n    ",
    "{{< tab >}}",
    "{{< /tab >}}",
    "{% if %}",
    "{% endif %}",
    "{{ site.url }}",
    "<Tabs>",
    "<div markdown>",
    "==",
    "^[",
    "a:: ",
    "\u{7f}",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn rolls_lie_within_odds_that_sum_to_one(text in expression(), seed: u64) {
        let Ok(expr) = Expr::parse(&text, &conventions(), &[]) else { return Err(TestCaseError::reject("refused")) };
        let Ok(odds) = expr.odds() else { return Err(TestCaseError::reject("too costly")) };
        let sum: f64 = odds.outcomes.iter().map(|total| total.probability).sum();
        prop_assert!((sum + odds.cut_off - 1.0).abs() < 1e-9);
        let total = expr.roll(&mut Random(seed)).total;
        prop_assert!(odds.outcomes.iter().any(|outcome| outcome.value == total));
        prop_assert_eq!(Expr::parse(&expr.to_string(), &conventions(), &[]), Ok(expr));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_rolled_or_refused(text in soup(DICE, 9)) {
        if let Ok(expr) = Expr::parse(&text, &conventions(), &[]) {
            expr.roll(&mut Random(1));
            prop_assert_eq!(Expr::parse(&expr.to_string(), &conventions(), &[]), Ok(expr));
        }
        for found in find_dice(&text) {
            prop_assert!(Expr::parse(&text[found], &conventions(), &[]).is_ok());
        }
    }

    #[test]
    fn printed_ranges_parse_back(numbers in prop::collection::btree_set(-20..120_i64, 1..12), noise in soup(DICE, 6)) {
        let ranges = Ranges::of(numbers.into_iter());
        prop_assert_eq!(Ranges::parse(&ranges.to_string(), false), Some(ranges));
        prop_assert!(Ranges::parse(&noise, true).iter().flat_map(|ranges| &ranges.0).all(|(low, high)| low <= high));
    }

    #[test]
    fn any_query_gives_whole_titles(query in soup(QUERY, 10)) {
        let record = |title: &str| Record { title: title.to_owned(), place: "x/".to_owned(), ..Record::default() };
        let titles = ["Fire’s Édge", "火 level: 3"];
        let names = Names::read(&Record::write_all(&[Group::default()], &titles.map(record)));
        let hits = &names.search(&query, None, "", 5)[0].hits;
        prop_assert!(hits.iter().all(|hit| titles.contains(&&*hit.title.concat())));
    }
}

#[test]
fn any_page_builds_or_gets_a_diagnostic_inside_its_file() {
    let mut runner = TestRunner::new(seeded(1));
    let pages: Vec<_> = (0..2500)
        .map(|_| soup(MARKUP, 24).new_tree(&mut runner).unwrap().current())
        .collect();
    for book in [&[BOOK][..], &[]] {
        let project = Project::of(book);
        project.write("content/spells/zap.md", "It stings.");
        pages
            .iter()
            .enumerate()
            .for_each(|(n, text)| project.write(&format!("content/pages/p{n}.md"), text));
        let found = project.run(&["check", "--json"]).json();
        assert!(found.as_array().unwrap().len() > 100);
        for problem in found.as_array().unwrap() {
            let lines = project
                .read(problem["file"].as_str().unwrap())
                .split('\n')
                .count() as u64;
            assert!(
                (1..=lines).contains(&problem["line"].as_u64().unwrap()),
                "{problem}"
            );
        }
    }
}
