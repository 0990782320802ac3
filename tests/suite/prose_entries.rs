//! Entries that a book keeps in its prose: the forms that are read, and the prose that is left alone.

use serde_json::{Value, json};

use crate::support::{Project, between, has, lacks};

pub const CHARMS: &str = "# Charm Descriptions

Charms are sung. See [the second](#moth-call).

## A to M

### Ash Veil

*Level 2 Warding (Hedge, Court)*

**Singing Time:** 1 round

**Range:** 30 feet

Ash hides you.[^soot] Roll 2d4.

#### Mishaps

| d2 | Mishap |
| --- | --- |
| 1 | You sneeze |
| 2 | You glow |

### Moth Call

*Calling Knack (Hedge)*

**Singing Time:** 1 minute
**Range**: Self
Moths come, as to an [ash veil](#ash-veil).

## N to Z

### Owl Eye

*Level 1 Warding (Court)*

- **Singing Times:** 1 round
- **Range:** Touch

You see.

### Wasp Call

*Level 3 Calling (Hedge)*

**Singing Time:** 1 round

**Range:** 1 mile

Wasps come.

[^soot]: It stains.
";

pub fn json_of(project: &Project, name: &str) -> Value {
    serde_json::from_str(&project.read(&format!("public/{name}"))).unwrap()
}

/// Each kind's id, with the fields of its entries by their titles.
pub fn kinds(project: &Project) -> Value {
    let index = json_of(project, "api/index.json");
    let kinds = index["books"][0]["kinds"].as_array().unwrap().iter();
    let kind = |kind: &Value| {
        let file = json_of(project, kind["json"].as_str().unwrap());
        let entries = file
            .get("entries")
            .unwrap_or(&file)
            .as_array()
            .unwrap()
            .iter();
        let entries = entries.map(|entry| {
            (
                entry["title"].as_str().unwrap().to_owned(),
                entry["fields"].clone(),
            )
        });
        (
            kind["id"].as_str().unwrap().to_owned(),
            entries.collect::<Value>(),
        )
    };
    kinds.map(kind).collect()
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect()
}

fn without_tags(html: &str) -> String {
    html.split('<')
        .map(|part| part.split_once('>').map_or("", |(_, text)| text))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A chapter of three beasts, each with `stats` filled in with its own numbers for `X` and `Y`.
pub fn bestiary(stats: &str) -> String {
    let beast = |(name, x, y): (&str, &str, &str)| {
        format!(
            "## {name}\n\n{}\n\nIt bites.\n\n",
            stats.replace('X', x).replace('Y', y)
        )
    };
    "# Beasts\n\n".to_owned()
        + &[
            ("Boar", "11", "4"),
            ("Crow", "12", "1"),
            ("Wyrm", "18", "40"),
        ]
        .map(beast)
        .concat()
}

#[test]
fn a_long_chapter_gives_typed_entries() {
    let project = Project::built(&[("07_charms_az.md", CHARMS)]);
    project.reports(&[]);
    let charms = &kinds(&project)["charms"];
    let fields = |level, kind, classes: &[&str], time, range| json!({ "level": level, "type": kind, "descriptors": classes, "singing_time": time, "range": range });
    assert_eq!(
        charms["Ash Veil"],
        fields(2, "Warding", &["Hedge", "Court"], "1 round", "30 feet")
    );
    assert_eq!(
        charms["Moth Call"],
        fields(0, "Calling", &["Hedge"], "1 minute", "Self")
    );
    assert_eq!(
        charms["Owl Eye"],
        fields(1, "Warding", &["Court"], "1 round", "Touch")
    );
    let page = project.page("charms-az/ash-veil/");
    has(
        &page,
        &[
            "Level 2 · Warding",
            "<dt>Range</dt>",
            "data-dice=\"2d4\"",
            "<h2 id=\"mishaps\">",
            "data-dice=\"d2\"",
        ],
    );
    assert_eq!(page.matches("<dd>30 feet").count(), 1);
    has(&page, &["charms-az/#_note-soot"]);
    has(
        &project.page("charms-az/moth-call/"),
        &["charms-az/#ash-veil"],
    );
    has(
        &project.run(&["check"]).ok().err,
        &["charms", "4 entries", "level (integer)"],
    );
}

#[test]
fn a_chapter_keeps_its_words_in_order_and_its_anchors() {
    let project = Project::built(&[("charms.md", CHARMS)]);
    let page = project.page("charms/");
    has(
        &page,
        &[
            "<h2 id=\"a-to-m\">",
            "<h3 id=\"ash-veil\">",
            "<h4 id=\"mishaps\">",
            "id=\"_note-soot\"",
            "id=\"_list\"",
        ],
    );
    let shown = without_tags(&page);
    let source = CHARMS
        .replace("(#moth-call)", "")
        .replace("(#ash-veil)", "");
    let mut shown = words(&shown).into_iter();
    for word in words(&source) {
        assert!(
            shown.any(|own| own == word),
            "`{word}` is lost or out of order"
        );
    }
}

#[test]
fn search_finds_an_entry_in_a_chapter_once() {
    let project = Project::built(&[("charms.md", CHARMS)]);
    for (query, url) in [
        ("Wasp Call", "charms/wasp-call/"),
        ("sneeze", "charms/ash-veil/"),
        ("level:0", "charms/moth-call/"),
    ] {
        let out = project.run(&["search", query]).ok().out;
        has(&out, &[url]);
        lacks(&out, &["charms/#"]);
    }
}

#[test]
fn every_form_of_statistics_gives_the_same_fields() {
    for form in [
        "**Guard:** X\n**Vigor:** Y",
        "**Guard** X (hide)\n\n**Vigor** Y (2d6 + 1)",
        "- **Guard**: X\n- **Vigor**: Y",
        "**Guard:** X | **Vigor:** Y",
        "**Guard** X; **Vigor** Y",
        "__GUARD.__ X\n\n__VIGOR.__ Y",
        "*Guard:* X<br>*Vigor:* Y",
        "Guard: X\nVigor: Y",
        "Guard: X   Vigor: Y",
        "> **Guard** X\n> **Vigor** Y",
        "| Guard: | X |\n| --- | --- |\n| Vigor: | Y |",
        "| Stat | Value |\n| --- | --- |\n| Guard | X |\n| Vigor | Y |",
        "| Guard | Vigor |\n| --- | --- |\n| X | Y |",
        "| | Score | Bonus |\n| --- | --- | --- |\n| Guard | X | +1 |\n| Vigor | Y | +2 |",
        "X Guard, Y Vigor, tusks (d6)",
        "Guard X [8], Vigor Y+1",
        "Guard X Vigor Y",
        "Tusks (d6 damage) X Guard Y Vigor",
        "Guard X, Vigor Y. It hides in hedges, and eats 2 hens a day.",
        "**Guard** X\n\n**Vigor** Y\n\n***Keen Nose***. It smells.\n\n***Bite***. *Attack:* +2",
        "A shy beast.\n\n### Statistics\n\n**Guard:** X\n**Vigor:** Y",
        "```statblock\nname: Beast\nguard: X\nvigor: Y\n```",
    ] {
        let project = Project::built(&[("beasts.md", &bestiary(form))]);
        let expected = json!({ "beasts": {
            "Boar": { "guard": 11, "vigor": 4 },
            "Crow": { "guard": 12, "vigor": 1 },
            "Wyrm": { "guard": 18, "vigor": 40 },
        } });
        assert_eq!(kinds(&project), expected, "{form}");
        has(&project.page("beasts/wyrm/"), &["data-counter=\"40"]);
    }
}

#[test]
fn a_number_with_a_remark_shows_as_typed_and_filters_by_its_value() {
    let chapter = bestiary("**Armor Class** X (hide armor)\n**CR** 1/Y (50 EP)");
    let project = Project::built(&[("beasts.md", &chapter)]);
    has(
        &project.page("beasts/boar/"),
        &["11 (hide armor)", "1/4 (50 EP)"],
    );
    for (query, found, other) in [
        ("armor_class:>=18", "Wyrm", "Crow"),
        ("cr:1/4", "Boar", "Wyrm"),
    ] {
        let out = project.run(&["search", query]).ok().out;
        has(&out, &[found]);
        lacks(&out, &[other]);
    }
}

pub const FOLDERS: [(&str, &str); 6] = [
    ("Magic/index.md", "# Magic\n\nHow to cast."),
    (
        "Magic/Fire/Spark.md",
        "**Range:** 10 feet\n**Cost:** 1\n\nIt stings.",
    ),
    (
        "Magic/Fire/Blaze.md",
        "# Blaze\n\n**Range:** 60 feet\n**Cost:** 3\n\nIt burns.",
    ),
    (
        "Magic/Ice/Rime.md",
        "**Range:** Touch\n**Cost:** 2\n\nIt chills.",
    ),
    (
        "Magic/Ice/Storms.md",
        "Two kin.\n\n## Hail\n\n**Range:** 1 mile\n**Cost:** 5\n\n## Sleet\n\n**Range:** Sight\n**Cost:** 4",
    ),
    ("Travel.md", "**Pace:** slow\n\nWalk."),
];

#[test]
fn sibling_folders_are_one_kind_with_the_folder_as_a_field() {
    let project = Project::built(&FOLDERS);
    let found = kinds(&project);
    assert_eq!(found.as_object().unwrap().len(), 1, "{found}");
    assert_eq!(
        found["magic"]["Blaze"],
        json!({ "range": "60 feet", "cost": 3, "folder": "Fire" })
    );
    assert_eq!(
        found["magic"]["Sleet"],
        json!({ "range": "Sight", "cost": 4, "folder": "Ice" })
    );
    has(
        between(&project.page("magic/"), "<tbody>", "</tbody>"),
        &["magic/fire/spark/", "magic/ice/storms/hail/"],
    );
    lacks(&project.page("magic/fire/"), &["Rime"]);
}

#[test]
fn numbered_headings_give_their_entries_a_number() {
    let level = |(title, names): (&str, [&str; 2])| {
        format!("## {title}\n\n")
            + &names
                .map(|name| format!("### {name}\n\nRange: {title}\nTime: {name}\n\n"))
                .concat()
    };
    let levels = [
        ("Knacks", ["Ash", "Bog"]),
        ("1st Circle", ["Cold", "Dew"]),
        ("2nd Circle", ["Elm", "Fog"]),
    ];
    let project = Project::built(&[(
        "charms.md",
        &format!("# Charms\n\n{}", levels.map(level).concat()),
    )]);
    let charms = &kinds(&project)["charms"];
    assert_eq!(
        ["Ash", "Dew", "Fog"].map(|name| charms[name]["circle"].clone()),
        [0, 1, 2]
    );
    assert_eq!(charms["Dew"]["section"], "1st Circle");
}

#[test]
fn boxes_with_names_are_entries() {
    let boxed = |name, guard| {
        format!(
            "> ## {name}\n> *Small beast*\n> - **Guard** {guard}\n> - **Vigor** 3\n\nLore of the {name}.\n\n"
        )
    };
    let chapter = format!(
        "# Beasts\n\n{}{}{}",
        boxed("Boar", 11),
        boxed("Crow", 12),
        boxed("Vole", 9)
    );
    let project = Project::built(&[("beasts.md", &chapter)]);
    assert_eq!(kinds(&project)["beasts"]["Crow"]["guard"], 12);
    has(
        &project.page("beasts/"),
        &["Lore of the Boar", "Lore of the Vole"],
    );
}

#[test]
fn two_kinds_in_one_chapter_each_get_a_list() {
    let kin = bestiary("**Size:** X\n**Speed:** Y")
        .replace("## ", "### ")
        .replace("# Beasts", "## Kin");
    let trades = "## Trades\n\n### Smith\n**Skill:** Forge\n**Kit:** Hammer\n\n### Cook\n**Skill:** Stew\n**Kit:** Pot\n\n### Spy\n**Skill:** Lie\n**Kit:** Cloak\n";
    let project = Project::built(&[("origins.md", &format!("# Origins\n\n{kin}{trades}"))]);
    has(&project.page("origins/kin/"), &["origins/kin/boar/"]);
    has(&project.page("origins/trades/"), &["origins/trades/spy/"]);
}

#[test]
fn rules_and_advice_stay_chapters() {
    for text in [
        "**Example:** Ann rolls X and adds Y to it, so she climbs the wall.\n\n**Why:** It keeps the game moving at a good pace.",
        "**Warden:** Roll X.\n\n**Ann:** Y!\n\n**Warden:** You fall.\n\n**Ann:** Ouch.",
        "*Optional rule*",
        "*“X roads and Y ways, and all of them long.”*",
        "*Updated Y May 20X*",
        "**Source:** The core book\n**Licence:** Open",
        "Roll X dice, keep Y of them.",
        "Some tasks are hard.\n\n| Ability | Use |\n| --- | --- |\n| Might | Lift X |\n| Wits | Count to Y |",
        "| d4 | Find |\n| --- | --- |\n| 1–2 | X coins |\n| 3–4 | Y gems |",
        "**Go slowly.** Take X minutes over it, and rest for Y after that.\n\n**Ask.** The players know what they would like to do.",
    ] {
        assert_eq!(
            kinds(&Project::built(&[("rules.md", &bestiary(text))])),
            json!({}),
            "{text}"
        );
    }
    let rules = "## A rule\n\nWords.\n\nMore words.\n\n".repeat(12);
    let examples = bestiary("X Guard, Y Vigor") + &rules.replace("## ", "# ");
    assert_eq!(
        kinds(&Project::built(&[("rules.md", &examples)])),
        json!({})
    );
}

#[test]
fn a_page_of_its_own_wins_a_link_over_an_entry_in_a_chapter() {
    let project = Project::built(&[
        ("beasts.md", &bestiary("X Guard, Y Vigor")),
        ("Boar.md", "An inn."),
        (
            "a.md",
            "[[Boar]] [[Crow]] [[beasts/Boar|the beast]]\n\n![[beasts#Wyrm]]",
        ),
    ]);
    project.reports(&[]);
    has(
        &project.page("a/"),
        &[
            "\"../boar/\"",
            "beasts/crow/",
            "beasts/boar/",
            "40</span> Vigor",
        ],
    );
}

const DECLARED: &str = r#"
[kinds.charms]
from = ["songs.md"]
heading = 3
opening = ["Level {level} {school} ({singers})", "{school} Knack ({singers})"]

[kinds.charms.fields]
level = { type = "integer", default = 0 }
school = { type = "choice", of = ["Warding", "Calling"] }
singers = { type = "text", many = true }
reach = { type = "text", label = "Range" }
"#;

#[test]
fn a_declared_kind_names_its_fields_and_infers_the_rest() {
    let project = Project::built(&[
        ("book.toml", DECLARED),
        ("songs.md", CHARMS),
        ("a.md", "{{ table('charms') }}"),
    ]);
    let expected = json!({ "level": 0, "school": "Calling", "singers": ["Hedge"], "reach": "Self", "singing_time": "1 minute" });
    assert_eq!(kinds(&project)["charms"]["Moth Call"], expected);
    has(&project.page("a/"), &["songs/owl-eye/"]);
}

#[test]
fn a_value_that_does_not_fit_is_an_error_at_its_line() {
    for (old, new, expected) in [
        (
            "Level 1 Warding",
            "Level one Warding",
            "error wrong-type songs.md:36 `level`: expected a whole number",
        ),
        (
            "Level 1 Warding",
            "Level 1 Wardng",
            "error wrong-type songs.md:36 …did you mean `Warding`",
        ),
        (
            "- **Range:** Touch\n",
            "",
            "error missing-field songs.md:34 `reach` is missing",
        ),
    ] {
        Project::of(&[
            ("book.toml", DECLARED),
            ("songs.md", &CHARMS.replace(old, new)),
        ])
        .reports(&[expected]);
    }
    let unfit = Project::of(&[
        ("book.toml", DECLARED),
        (
            "songs.md",
            &CHARMS.replace("Level 1 Warding (Court)", "A rare one"),
        ),
    ]);
    has(
        &unfit.problems().join("\n"),
        &["error wrong-type songs.md:36 this line fits none"],
    );
    for (old, new, expected) in [
        (
            "songs.md",
            "song.md",
            "error empty-source book.toml:3 …did you mean `songs.md`",
        ),
        (
            "heading = 3",
            "heading = 5",
            "error empty-source book.toml:3 `songs.md` has no headings of level 5",
        ),
        (
            "heading = 3",
            "heading = 9",
            "error bad-setting book.toml:4",
        ),
        (
            "{school} Knack",
            "{school Knack",
            "error bad-setting book.toml:5",
        ),
    ] {
        let problems = Project::of(&[
            ("book.toml", &DECLARED.replace(old, new)),
            ("songs.md", CHARMS),
        ])
        .problems();
        assert!(
            crate::support::fits(&problems[0], &format!("{expected}…")),
            "{problems:#?}"
        );
    }
}

#[test]
fn declared_headings_are_entries_even_with_no_statistics() {
    let states = "# States\n\n## Dazed\n\nYou reel.\n\n## Prone\n\nYou lie.\n\n## Notes\n\nNone.";
    let project = Project::built(&[
        (
            "book.toml",
            "[kinds.states]\nheading = 2\nexcept = ['Notes']",
        ),
        ("states.md", states),
    ]);
    assert_eq!(
        kinds(&project),
        json!({ "states": { "Dazed": {}, "Prone": {} } })
    );
}

#[test]
fn secret_fields_and_kinds_leave_the_prose() {
    let settings = "[kinds.beasts]\nfrom = ['beasts.md']\n[kinds.beasts.fields]\nweakness = { type = 'text', secret = true }\n\
                    [kinds.plots]\nfrom = ['Hidden/']\nsecret = true";
    let beasts = bestiary(
        "**Guard** X; **Weakness** zinc Y\n\n| Vigor | Weakness |\n| --- | --- |\n| Y | zinc |",
    );
    let project = Project::built(&[
        ("book.toml", settings),
        ("beasts.md", &beasts),
        ("Hidden/Coup.md", "**When:** zinc day"),
    ]);
    for (name, bytes) in project.files("public") {
        lacks(&String::from_utf8_lossy(&bytes), &["zinc", "Coup"]);
        lacks(&name, &["coup"]);
    }
    assert_eq!(
        kinds(&project)["beasts"]["Boar"],
        json!({ "guard": 11, "vigor": 4 })
    );
    project.run(&["build", "--secrets"]).ok();
    has(
        &project.read("public-secrets/beasts/boar/index.html"),
        &["zinc 4"],
    );
}

#[test]
fn import_does_not_edit_a_chapter() {
    let project = Project::of(&[
        ("beasts.md", &bestiary("X Guard, Y Vigor")),
        ("more.csv", "name,guard\nBoar,3"),
    ]);
    project
        .run(&["import", "more.csv", "--kind", "beasts"])
        .refused("is read from the chapter “Beasts”");
}
