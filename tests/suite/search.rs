//! The right entry first, however it is typed.

use std::path::Path;
use std::sync::LazyLock;

use crate::support::{GAMES, Project, run};

static SITE: LazyLock<Project> = LazyLock::new(|| {
    let spell = |title: &str, level: u8, school: &str| {
        format!("---\ntitle: {title}\nlevel: {level}\nschool: {school}\n---\nA spell.")
    };
    let project = Project::of(&[
        ("lamps.md", "# Lamps\nLight, light, light, light and light."),
        (
            "battle.md",
            "# Battle\nA long chapter.\n## Morale\nFoes may flee.\n## Holds\nRules for grappling a foe.\n> [!commentary]\n> Backstage.",
        ),
        (
            "spells/old.md",
            "---\ntitle: Éclair\naliases: [Thunderbolt]\nlevel: 9\n---\nThe quick brown fox.",
        ),
        ("scripts.md", "# Scripts\nОгненный шар. 火球术很强大。"),
    ]);
    let names = [
        "Light",
        "Will",
        "The Ring of Truth",
        "Invisibility",
        "Rogue’s Luck",
        "Bane",
        "Bone",
        "Lightning Bolt",
    ];
    for (at, name) in names.into_iter().enumerate() {
        project.write(&format!("spells/{at}x.md"), spell(name, 5, "winds"));
    }
    project.write("spells/fireball.md", spell("Fireball", 3, "flames"));
    project.write("spells/spark.md", spell("Spark", 1, "flames"));
    project.run(&["build"]).ok();
    project
});

fn found(site: &Path, key: &str, arguments: &[&str]) -> Vec<String> {
    let results = run(
        site,
        &[&["search", "--site", ".", "--json"], arguments].concat(),
    )
    .ok()
    .json();
    results
        .as_array()
        .unwrap()
        .iter()
        .map(|result| result[key].as_str().unwrap().to_owned())
        .collect()
}

fn titles(query: &str) -> Vec<String> {
    found(&SITE.path("public"), "title", &[query])
}

#[test]
fn searches_that_fail_on_other_sites() {
    let cases: [(&[&str], &str); 13] = [
        (&["light", "LIGHT "], "Light"),
        (&["will"], "Will"),
        (&["the ring of truth"], "The Ring of Truth"),
        (&["invis", "invisi", "invisib"], "Invisibility"),
        (
            &["rogues luck", "rogue's luck", "rogue’s luck", "rogue luck"],
            "Rogue’s Luck",
        ),
        (&["firbal", "fire ball", "frieball"], "Fireball"),
        (&["bane"], "Bane"),
        (&["morael"], "Morale"),
        (&["lightningbolt", "bolt lightning"], "Lightning Bolt"),
        (&["grapple"], "Holds"),
        (&["eclair", "thunderbolt", "\"quick brown\""], "Éclair"),
        (&["огненный", "ОГНЕН"], "Scripts"),
        (&["火球", "强大"], "Scripts"),
    ];
    for (queries, wanted) in cases {
        for query in queries {
            assert_eq!(
                titles(query).first().map(String::as_str),
                Some(wanted),
                "{query}"
            );
        }
    }
    assert_eq!(
        found(&SITE.path("public"), "url", &["grapple"]),
        ["battle/#holds"]
    );
}

#[test]
fn filters_apply_to_both_layers() {
    assert_eq!(titles("school:flames"), ["Fireball", "Spark"]);
    assert_eq!(titles("level:1..3 -level:3"), ["Spark"]);
    assert_eq!(titles("kind:spells level:>=8"), ["Éclair"]);
    assert_eq!(titles("-school:winds spell level:<2"), ["Spark"]);
    assert_eq!(titles("light kind:chapters"), ["Lamps"]);
}

#[test]
fn a_phrase_must_be_whole_and_commentary_is_left_out() {
    assert_eq!(titles("\"brown quick\""), [""; 0]);
    assert_eq!(titles("backstage"), [""; 0]);
}

#[test]
fn no_query_is_an_error() {
    for query in [
        "",
        "level:",
        "\"open quote",
        "ac:>",
        "(",
        "1d6+1",
        "-",
        "*",
        "level:..",
        "a:b:c",
        &"word ".repeat(5000),
    ] {
        assert!(titles(query).len() <= 10);
    }
}

#[test]
fn a_books_language_picks_its_stemmer() {
    let urls = |language: &str| {
        let project = Project::built(&[
            ("book.toml", &format!("language = '{language}'")),
            ("a.md", "Les chevaux galopaient."),
        ]);
        found(&project.path("public"), "url", &["galoper cheval"])
    };
    assert_eq!(urls("fr"), ["a/"]);
    assert_eq!(urls("en"), [""; 0]);
}

#[test]
fn words_are_stemmed_with_their_accents_and_found_without_them() {
    let site = |language: &str, first: &str, second: &str| {
        Project::built(&[
            ("book.toml", &format!("language = '{language}'")),
            ("a.md", first),
            ("b.md", second),
        ])
    };
    let urls = |project: &Project, query: &str| {
        let mut urls = found(&project.path("public"), "url", &[query]);
        urls.sort();
        urls.join(" ")
    };
    let french = site(
        "fr",
        "Une porte fermée à clef.",
        "Il faut fermer le coffre.",
    );
    for query in ["fermer", "fermé", "FERMÉES", "fermée", "ferme\u{301}e"] {
        assert_eq!(urls(&french, query), "a/ b/", "{query}");
    }
    for query in [
        "fermee",
        "\"porte fermée à clef\"",
        "\"porte fermee a clef\"",
    ] {
        assert_eq!(urls(&french, query), "a/", "{query}");
    }
    let portuguese = site("pt", "Uma invocação rara.", "Duas invocações raras.");
    assert_eq!(urls(&portuguese, "invocação"), "a/ b/");
}

#[test]
fn rules_questions_find_their_section() {
    let questions = [
        ("morale", "foes/#morale"),
        ("first aid", "healing-and-recovery/#first-aid"),
        ("multiclass", "advancement/#multiclassing"),
        ("mob area damage", "foes/#mobs"),
        ("saving throw", "checks-and-saves/#saving-throws"),
        ("morale check", "foes/#_roller-morale"),
        ("fray dice", "fray-die/"),
    ];
    for (question, place) in questions {
        let urls = found(
            &GAMES,
            "url",
            &[question, "--book", "exemplars", "--limit", "3"],
        );
        assert!(
            urls.contains(&format!("exemplars/{place}")),
            "{question}: {urls:?}"
        );
    }
}

#[test]
fn whole_words_and_initials_count() {
    let project = Project::built(&[
        ("a.md", "# Wallop"),
        ("b.md", "# Wall of Fire"),
        ("c.md", "# Battle\n## Accuracy\n## Armor class"),
    ]);
    let titles = |query| found(&project.path("public"), "title", &[query]);
    assert_eq!(titles("wall"), ["Wall of Fire", "Wallop"]);
    assert_eq!(titles("wal"), ["Wallop", "Wall of Fire"]);
    assert_eq!(titles("ac"), ["Armor class", "Accuracy"]);
}

#[test]
fn the_current_book_ranks_first() {
    for query in ["multiclass", "hit points", "saving throw"] {
        assert_eq!(
            found(&GAMES, "book", &[query, "--book", "exemplars"])[0],
            "exemplars",
            "{query}"
        );
    }
    for book in ["north-kingdoms", "wilderness"] {
        assert_eq!(found(&GAMES, "book", &["ranger", "--book", book])[0], book);
        assert_eq!(
            found(
                &GAMES,
                "book",
                &[&format!("book:{book} ranger"), "--book", "exemplars"]
            )[0],
            book
        );
    }
}
