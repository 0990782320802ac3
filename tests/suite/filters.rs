//! Filters as people type them, the sizes that they compare, and search that stays in the reader's book.

use std::sync::LazyLock;

use brownbook::engine::dice::Conventions;
use brownbook::engine::search::Filters;
use brownbook::engine::size::Size;

use crate::support::{Project, Ran, has, lacks};

const MOOR: &str = r#"
title = "Moor"
[kinds.beasts]
singular = "beast"
columns = ["armor_class", "hd", "damage"]
[kinds.beasts.fields]
armor_class = { type = "text", label = "Armor Class" }
hd = { type = "text" }
cr = { type = "text" }
damage = { type = "dice" }
speaks = { type = "text", default = "None" }
[kinds.steeds.fields]
ac = { type = "integer" }
cr = { type = "text" }
price = { type = "text" }
[kinds.spells]
singular = "spell"
columns = ["range", "duration"]
[kinds.spells.fields]
level = { type = "integer" }
school = { type = "choice", of = ["Frost", "Fen lore", "Storm"] }
range = { type = "text" }
duration = { type = "text" }
ritual = { type = "boolean", default = false }
casting_time = { type = "text", default = "Action" }
charm_target = { type = "text", default = "One" }
"#;

static SITE: LazyLock<Project> = LazyLock::new(|| {
    let project = Project::of(&[
        ("content/moor/book.toml", MOOR),
        (
            "content/moor/rules.md",
            "# Rules\nA Challenge Rating (CR) says how hard a fight is.\n## Hit dice\nRoll one die per HD.\n\
             ## Note: Bogs\nA beast in a bog may lose its nerve.",
        ),
        ("content/sea/book.toml", "title = 'Sea'"),
        ("content/sea/nerve.md", "# Nerve\nA crew may mutiny."),
        ("content/sea/hare.md", "# Hare\nBad luck aboard."),
    ]);
    let kinds = [
        (
            "beasts",
            "armor_class|hd|cr|damage|speaks",
            &[
                "Hare|9|1-1|0 (10 XP)|1d4|None",
                "Hob|11 (hide armor)|1|1/4 (50 XP)|1d6+1|Fennish",
                "Wight|11 (shroud), 13 at night|4+1|1/2 (100 XP)|d8|Fennish, Old Tongue",
                "Troll|18 (bark)|8|5 (1,800 XP)|1d10|Giant",
                "Wyrm|20|12 (54 hp)|14|2d12|Old Tongue",
            ][..],
        ),
        (
            "steeds",
            "ac|cr|price",
            &[
                "Pony|10|1/4|90 sp",
                "Barded|18|1|1,200 gp",
                "Mule|9|0|12 gp",
            ],
        ),
        (
            "spells",
            "level|school|range|duration|ritual|casting_time",
            &[
                "Rime|1|Frost|30 feet|1d6 rounds|false|Action",
                "Sleet|3|Frost|120 ft.|Concentration, up to 10 minutes|false|Bonus Action",
                "Wisp|3|Fen lore|Touch|8 hours|true|Action or Ritual",
                "Gale|3|Storm|1 mile|1 day|false|Action",
                "Squall|5|Storm|60-foot cone|1 minute|false|Action",
            ],
        ),
    ];
    for (kind, keys, rows) in kinds {
        for (title, values) in rows.iter().filter_map(|row| row.split_once('|')) {
            let line = |(key, value): (&str, &str)| match key {
                "level" | "ac" | "ritual" => format!("{key} = {value}\n"),
                _ => format!("{key} = '{value}'\n"),
            };
            let fields: String = keys.split('|').zip(values.split('|')).map(line).collect();
            let text = format!("+++\n{fields}+++\nNo frost harms it.");
            project.write(&format!("content/moor/{kind}/{title}.md"), text);
        }
    }
    project.run(&["build"]).ok();
    project
});

fn search(options: &[&str], query: &str) -> Ran {
    SITE.run(&[&["search", "--book", "moor"], options, &["--", query]].concat())
        .ok()
}

/// The titles found, in alphabetical order.
fn titles(query: &str) -> String {
    let found = search(&["--json", "--limit", "50"], query).json();
    let mut titles: Vec<_> = found
        .as_array()
        .unwrap()
        .iter()
        .map(|hit| hit["title"].as_str().unwrap())
        .collect();
    titles.sort_unstable();
    titles.join(" ")
}

/// Each case is its queries, with `;` between them, and what they all find.
fn assert_finds(cases: &[(&str, &str)]) {
    let queries = cases
        .iter()
        .flat_map(|(queries, wanted)| queries.split("; ").map(move |query| (query, wanted)));
    let found = queries.map(|(query, wanted)| (query, titles(query), wanted));
    let wrong: Vec<_> = found
        .filter(|(_, found, wanted)| found != **wanted)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_comparison_can_be_typed_in_many_ways() {
    assert_finds(&[
        (
            "hd:>=8; hd:8+; hd:≥8; hd>=8; hd: >= 8; hd >= 8; HD ≥8; hd=>8; hd:8..; hd>7; hd:8 or more; hd:8-12; \
             hd: 8 – 12; hd=8..12; hd:8 to 12; hd:8,12; hd:8, 12; hd:8 or 12; hd>=8 hd<=12",
            "Troll Wyrm",
        ),
        ("hd:4+1; hd:4; hd = 4", "Wight"),
        ("hd:1-1", "Hare"),
        ("hd!=1; hd≠1", "Troll Wight Wyrm"),
        ("cr:1/4; cr:0.25; cr:¼", "Hob Pony"),
        ("cr:<=1/2; cr:0-1/2; cr<1", "Hare Hob Mule Pony Wight"),
        (
            "school:frost..fen; school:<storm; school:frost or fen lore",
            "Rime Sleet Wisp",
        ),
        ("hd:99", ""),
    ]);
}

#[test]
fn dice_and_measures_compare_by_their_size() {
    assert_finds(&[
        ("damage:<1d8; damage:<4", "Hare"),
        ("damage:1d8; damage:D8; damage:1W8", "Wight"),
        ("damage:1d6 + 1", "Hob"),
        ("damage:1d6-1d10", "Hob Troll Wight"),
        ("damage:1d10+; damage:>d8", "Troll Wyrm"),
        (
            "range:>=100; range:>=100 feet; range>30m; range:100'+",
            "Gale Sleet",
        ),
        ("range:30-60 feet; range:<=20yd", "Rime Squall"),
        ("duration:>=1 hour; duration:>10min", "Gale Wisp"),
        ("duration:60 seconds", "Squall"),
        ("price:<10gp", "Pony"),
        ("price:1,200; price:>=1,000 gp", "Barded"),
    ]);
}

#[test]
fn a_field_answers_to_its_label_and_its_initials() {
    assert_finds(&[
        (
            "armor_class:>=18; ac:18+; Armor Class >= 18; armor-class:18-20",
            "Barded Troll Wyrm",
        ),
        (
            "challenge_rating:5; challenge rating: 5; hit dice:8",
            "Troll",
        ),
    ]);
}

#[test]
fn words_name_kinds_and_values() {
    assert_finds(&[
        (
            "level 3 spells; 3rd-level spells; spells of level 3; spell level:3; level 3; kind:spells level 3",
            "Gale Sleet Wisp",
        ),
        (
            "level:3 frost; level 3 frost spells; spell:sleet level:3",
            "Sleet",
        ),
        (
            "beasts ac:18+; all beasts with 8+ hd; beasts with more than 7 hd",
            "Troll Wyrm",
        ),
        ("storm spells", "Gale Squall"),
        (
            "level:3 ritual; level:3 fen lore; school:fen lore; ritual:true",
            "Wisp",
        ),
        ("level:3 gal", "Gale"),
        ("speaks:fennish", "Hob Wight"),
        ("casting_time:action level:3", "Gale Wisp"),
        ("note: bogs; note:bogs", "Note: Bogs"),
    ]);
    has(
        &search(&[], "level 3 spells").err,
        &["Read as level:3 kind:spells."],
    );
    has(
        &search(&[], "level 3 beasts").err,
        &["Beasts cannot be filtered by “level 3”"],
    );
    for question in ["how many level 3 spells do I know", "1 hd"] {
        lacks(&search(&[], question).err, &["Read as"]);
    }
}

#[test]
fn a_filter_that_is_not_understood_says_why_and_finds_nothing() {
    let cases = [
        ("lvl:3", "Try `level:3`"),
        (
            "ct:action",
            "Try `casting_time:action`, `charm_target:action`",
        ),
        ("frost size>3", "No field is called “size”"),
        ("frost hd:", "Give a value for HD"),
        ("hd:>=", "Give a value for HD"),
        ("hd:>many", "cannot be compared"),
        ("hd:12-8", "cannot be compared"),
        ("hd:8-", "Nothing has “8-”"),
        ("hd:8>", "Nothing has “8>”"),
        ("speaks:>giant", "cannot be compared"),
        ("school:>2", "cannot be compared"),
        ("range:>1 hour", "cannot be compared"),
        ("duration:>5", "several units"),
        ("-school:fire", "Nothing has “fire”"),
        ("school:frost,fire", "Nothing has"),
    ];
    for (query, reason) in cases {
        let ran = search(&[], query);
        assert!(
            ran.out.is_empty() && ran.err.contains(reason),
            "{query}: {}{}",
            ran.out,
            ran.err
        );
    }
    has(
        &search(&[], &"bog ".repeat(60)).err,
        &["Only the first 200 characters"],
    );
}

#[test]
fn any_run_of_pieces_can_be_interpreted() {
    let (_, file) = SITE
        .files("public/_brownbook/search")
        .into_iter()
        .find(|(name, _)| name.contains("facets"))
        .unwrap();
    let filters = Filters::read(&String::from_utf8(file).unwrap());
    let pieces = [
        "hd", "range:", "spells ", " ", ":", "≥", "!=", "-", "–", "..", ",", "\"", "1", "½", "d6",
        "é", "/0",
    ];
    for number in (0..pieces.len().pow(4)).step_by(29) {
        let piece = |place| pieces[number / pieces.len().pow(place) % pieces.len()];
        let query: String = (0..4).map(piece).collect();
        let meaning = filters.interpret(&query, "moor");
        let is_refused = meaning
            .narrowing
            .is_some_and(|narrowing| narrowing.pages.is_empty());
        assert_eq!(meaning.problem.is_some(), is_refused, "{query}");
        filters.complete(&query, "moor");
    }
}

#[test]
fn other_books_stand_apart_and_a_missing_rule_is_said_to_be_missing() {
    let own_first = search(&[], "nerve");
    let (own, others) = own_first.out.split_once("In other books:").unwrap();
    has(own, &["moor/rules/#note-bogs"]);
    has(others, &["sea/nerve/"]);
    has(&own_first.err, &["Nothing in Moor has that name"]);
    has(&search(&[], "mutiny").err, &["Nothing in Moor matches."]);
    assert_eq!(search(&[], "hare").err, "");
    let chosen = search(&[], "book:sea nerve");
    lacks(
        &(chosen.out + &chosen.err),
        &["other books", "Nothing", "moor/"],
    );
}

#[test]
fn a_list_sorts_by_size_and_offers_numbers_without_their_remarks() {
    let rows = |kind: &str| -> Vec<serde_json::Value> {
        serde_json::from_str(&SITE.read(&format!("public/moor/{kind}/_list.json"))).unwrap()
    };
    let sorted = |kind: &str, column: usize| {
        let mut rows = rows(kind);
        rows.sort_by_key(|row| row[1][column][0].as_u64());
        let titles = rows.iter().map(|row| row[1][0][1][0].as_str().unwrap());
        titles.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(sorted("spells", 1), "Rime Squall Sleet Gale Wisp");
    assert_eq!(sorted("spells", 2), "Rime Squall Sleet Wisp Gale");
    assert_eq!(sorted("beasts", 3), "Hare Hob Wight Troll Wyrm");
    assert_eq!(
        rows("beasts")
            .iter()
            .filter(|row| row[1][1][1][0] == "11")
            .count(),
        2
    );
}

fn size(text: &str) -> Option<Size> {
    Size::of(text, &Conventions::default())
}

#[test]
fn a_value_is_as_large_as_the_number_that_starts_it() {
    let cases = [
        ("11 (hide armor)", 11.0),
        ("1/4 (50 XP)", 0.25),
        ("4+1", 4.0),
        ("1,200 gp", 1200.0),
        ("1.200 GM", 1200.0),
        ("1,5 m", 1.5),
        (".5", 0.5),
        ("1½ lb.", 1.5),
        ("2 1/2", 2.5),
        ("136 (16d10 + 48)", 136.0),
        ("+3 (13)", 3.0),
        ("−2 (8)", -2.0),
        ("30 ft., Fly 60 ft.", 30.0),
        ("30/60 feet", 30.0),
        ("3rd", 3.0),
        ("d8", 4.5),
        ("2d6 + 1 slashing", 8.0),
        ("2d20kh1", 13.825),
        ("Half a mile", 0.5),
    ];
    for (text, number) in cases {
        assert_eq!(size(text).map(Size::number), Some(number), "{text}");
    }
    for text in [
        "",
        "Touch",
        "—",
        ".",
        "One creature",
        "Sword (2 hands)",
        "dragon",
    ] {
        assert_eq!(size(text), None, "{text}");
    }
}

#[test]
fn measures_are_ordered_across_their_units() {
    let ascending = [
        "5'|2 m|30/60 feet|50-foot radius|Half-mile radius|1 mile|100 miles per level",
        "1d6 rounds|1 minute|Concentration, up to 10 minutes|2 turns|2-8 hours|1 day",
        "5 CP|2 sp|1 GP|1,200 gp",
    ];
    for values in ascending {
        let ranks: Vec<_> = values
            .split('|')
            .map(|text| size(text).unwrap().rank())
            .collect();
        assert!(
            ranks.is_sorted_by(|a, b| a.0 == b.0 && a.1 < b.1),
            "{values}"
        );
    }
}
