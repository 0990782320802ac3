//! An extension in another language.

use crate::extending::{SETTINGS, with_base, with_chapter};
use crate::support::{Project, has, lacks};

const GERMAN: &str = r#"extends = ".."
language = "de"
title = "Moorkunde"
[kinds.spells]
summary = "Zauber für {{ tier | title }}"
fields.level = "Stufe"
fields.tier = { label = "Rang", of = { novice = "Neulinge" } }
[rollers.luck]
title = "Glück"
outcomes = [{ name = "Gut" }, {}]
inputs.die.of = { Large = "Groß" }
"#;

const MIST: (&str, &str) = (
    "content/de/spells/mist.md",
    "+++\ntitle = 'Nebel'\nrange = '9 Meter'\n+++\nStufe {{ level }}: {{ 'leicht' if tier == 'novice' else 'schwer' }}. Siehe [[Travel#Boats]].",
);

fn translated(own: &[(&str, &str)]) -> Project {
    let travel = (
        "content/de/02-travel.md",
        "# Reisen\n\n## Boote\n\nEin Kahn.\n\n## Stelzen\n\nLangsam.",
    );
    with_base(
        "content",
        &[&[("content/de/book.toml", GERMAN), MIST, travel], own].concat(),
    )
}

#[test]
fn a_translation_has_its_own_words_and_the_numbers_of_its_base() {
    let project = translated(&[(
        "content/de/foes.toml",
        "[[foes]]\nid = 'hag'\ntitle = 'Vettel'\nhd = 5",
    )]);
    project.reports(&[
        "warning translated-number content/de/foes.toml:4 `hd` comes from the base, which says `6`",
    ]);
    project
        .run(&["build", "--base-url", "https://fen.example/"])
        .ok();
    let mist = project.page("de/spells/mist/");
    has(
        &mist,
        &[
            "<h1>Nebel",
            "<dt>Stufe</dt> <dd>1</dd>",
            "<dd>Neulinge</dd>",
            "Zauber für Neulinge",
            "Stufe 1: leicht",
            "de/travel/#boats\">Boote",
        ],
    );
    lacks(&mist, &["page-mark"]);
    has(&project.page("de/foes/hag/"), &["Vettel", "<dd>6</dd>"]);
    has(
        &project.page("de/magic/"),
        &[
            "page-mark",
            "lang=\"en\"",
            "de/spells/mist/\">Nebel",
            "Glück",
            "Gut",
            "Bad",
            "selected>Groß",
        ],
    );
    for url in ["spells/mist", "de/spells/mist"] {
        has(
            &project.read(&format!("public/{url}/index.html")),
            &[
                "hreflang=\"en\" href=\"https://fen.example/spells/mist/\"",
                "hreflang=\"de\" href=\"https://fen.example/de/spells/mist/\"",
                ">Deutsch</a>",
            ],
        );
    }
    lacks(&project.read("public/index.html"), &["class=\"shelf\""]);
    for name in ["Nebel", "Mist"] {
        let found = project
            .run(&["search", name, "--book", "de", "--limit", "1"])
            .ok();
        has(&found.out, &["de/spells/mist/"]);
    }
}

#[test]
fn check_says_what_is_missing_and_what_has_gone_stale() {
    let project = translated(&[]);
    has(
        &project.run(&["check"]).ok().err,
        &[
            "1 of 7 pages",
            "missing: magic (title, text)",
            "not stamped",
        ],
    );
    let listed = project.run(&["check", "--untranslated"]).ok().out;
    has(
        &listed,
        &[
            "content/spells/mist.md:2: de: spells/mist (`flaw`)",
            "kinds.spells.fields.tier.of.adept",
            "rollers.luck.outcomes.2.name",
        ],
    );
    lacks(&listed, &["travel", "fields.level", "Sink"]);
    project.run(&["stamp"]).ok();

    // Neither a new number nor a rewrapped line needs a translator.
    let edit = |name: &str, old: &str, new: &str| {
        project.write(name, project.read(name).replace(old, new))
    };
    edit("content/spells/mist.md", "level = 1", "level = 3");
    edit("content/02-travel.md", "punt goes", "punt\ngoes");
    project.reports(&[]);

    edit("content/spells/mist.md", "30 feet", "60 feet");
    project.write(
        "content/book.toml",
        SETTINGS.replace("\"Luck\"", "\"Fate\""),
    );
    let stale = [
        "warning stale-translation content/de/book.toml:9 …`rollers.luck.title`",
        "warning stale-translation content/de/spells/mist.md:2",
    ];
    project.reports(&stale);
    edit(MIST.0, "9 Meter", "18 Meter");
    project.run(&["stamp"]).ok();
    project.reports(&stale[..1]);
    project.run(&["stamp", "--all"]).ok();
    project.reports(&[]);
}

#[test]
fn a_translation_of_what_the_base_lacks_is_an_error() {
    let project = translated(&[
        (
            "content/de/impressum.md",
            "+++\noverrides = false\n+++\nWir.",
        ),
        ("content/de/spells/whisp.md", "# Irrlicht\n\nEin Licht."),
    ]);
    project.write(
        "content/de/book.toml",
        GERMAN
            .replace("fields.level", "fields.levle")
            .replace("novice", "novize"),
    );
    project.reports(&[
        "error missing-target content/de/book.toml:6 …did you mean `level`?",
        "error missing-target content/de/book.toml:7 …did you mean `novice`?",
        "error missing-target content/de/spells/whisp.md:1 …did you mean `spells/wisp`?",
    ]);
}

#[test]
fn a_translated_supplement_keeps_its_marks_and_its_secrets() {
    let project = with_base(
        "fen",
        &[
            ("content/en/book.toml", "extends = '../../fen'"),
            ("content/en/spells/mist.toml", "level = 5"),
            ("content/fr/book.toml", "extends = 'en'\nlanguage = 'fr'"),
            ("content/fr/spells/drown.md", "# Noyade\n\nLes poumons."),
        ],
    );
    project.run(&["build"]).ok();
    has(
        &project.page("fr/spells/mist/"),
        &["<dd>5</dd>", "fr/changes/#change-spells/mist"],
    );
    has(&project.page("fr/changes/"), &["id=\"change-spells/mist\""]);
    assert!(!project.urls().iter().any(|url| url.contains("drown")));
}

#[test]
fn the_entries_of_a_plain_chapter_are_translated_in_it_or_one_by_one() {
    let settings = "extends = '../fen'\nlanguage = 'de'\n[kinds.spells.fields]\nrange = 'Weite'\nlevel = 'Grad'";
    let project = with_chapter(&[
        ("content/book.toml", settings),
        (
            "content/02-spells.md",
            "# Zauber\n\n## Nebel {#mist}\n\n**Weite:** 9 Meter\n\n**Grad:** 7\n\nEr steigt.",
        ),
        (
            "content/spells/reed.md",
            "---\nrange: 3 Meter\n---\n# Schilf\n\nEs biegt sich.",
        ),
    ]);
    project.reports(&[]);
    project.run(&["build"]).ok();
    has(
        &project.page("spells/"),
        &["Nebel", "Er steigt.", "Schilf", "3 Meter", "It calls Bog."],
    );
    has(
        &project.page("spells/reed/"),
        &["<dt>Weite</dt>", "<dt>Grad</dt> <dd>3</dd>"],
    );
    lacks(&project.page("spells/mist/"), &["7", "30 feet"]);
    has(
        &project.run(&["check", "--untranslated"]).ok().out,
        &["spells/bog", "kinds.spells.fields.lasts.label"],
    );
}

#[test]
fn a_sheet_and_a_table_compute_with_the_words_of_the_base_and_show_the_translated_ones() {
    use brownbook::engine::sheet::{Builder, Choices, Sheet};

    let sheet = r#"
[sheet.steps.magic.fields]
spell = { type = "ref", kind = "spells", group_by = "tier" }
boat = { type = "choice", of = ["Punt", "Raft"] }
rank = { label = "Rank", value = "spell.tier" }
speed = { label = "Speed", value = "(3 if boat == 'Punt' else 1) + [spell] | times('Mist') + (10 if spell.title == 'Mist' else 0)" }
[[sheet.rules]]
field = "boat"
check = "boat != 'Punt' or not spell"
message = "{{ spell }} and {{ boat }}"
"#;
    let project = translated(&[("content/near.md", "{{ table('spells', range='30 feet') }}")]);
    project.write("content/book.toml", format!("{SETTINGS}{sheet}"));
    let words = "[sheet]\nsteps.magic.fields.boat.of = { Punt = 'Kahn' }\nrules = [{ message = '{{ spell }} und {{ boat }}' }]";
    project.write("content/de/book.toml", format!("{GERMAN}{words}"));
    project.run(&["build"]).ok();
    has(&project.page("de/near/"), &["Nebel"]);

    let sheet: Sheet =
        serde_json::from_str(&project.read("public/_brownbook/heroes/de/sheet.json")).unwrap();
    assert!(
        sheet.fields[0]
            .labels
            .contains(&("novice".into(), "Neulinge".into()))
    );
    let choices: Choices =
        serde_json::from_str(r#"{"spell": {"id": "spells/mist"}, "boat": "Punt"}"#).unwrap();
    let shown =
        serde_json::to_value(Builder::new(sheet, Default::default()).show(&choices)).unwrap();
    assert_eq!(shown[0]["picks"][0]["title"], "Nebel");
    assert_eq!(shown[1]["problems"][0], "Nebel und Kahn");
    assert_eq!(
        [1, 2, 3].map(|at| shown[at]["cells"][0].as_str().unwrap()),
        ["Kahn", "Neulinge", "14"]
    );
}

#[test]
fn dice_show_the_letter_of_the_language_and_compute_as_the_base_typed_them() {
    let settings = "[kinds.arms.fields]\ndie = { type = 'dice' }\n[sheet.steps.arms.fields]\narm = { type = 'ref', kind = 'arms' }";
    let project = Project::built(&[
        ("content/book.toml", settings),
        (
            "content/arms/oar.md",
            "+++\ndie = '1d6'\n+++\n{{ die | replace('1d', '') | int }} sides, {{ entries('arms', die='1d6') | length }} alike.",
        ),
        ("content/de/book.toml", "extends = '..'\nlanguage = 'de'"),
    ]);
    has(&project.page("de/arms/oar/"), &["1W6", "6 sides, 1 alike."]);
    has(
        &project.read("public/_brownbook/heroes/de/sheet.json"),
        &["[\"die\",\"1d6\"]"],
    );
}
