//! Search for the reader who does not know the rule's name.

use std::sync::LazyLock;

use crate::support::{Project, has};

const BOOK: &str = r#"
[search]
synonyms = [["scarper", "fall back", "the long walk"]]

[kinds.charms]
singular = "charm"
fields.quiet = { type = "boolean", default = false, label = "Subtle" }

[kinds.beasts]
singular = "beast"
fields.gs = { type = "integer", label = "Guard score" }
"#;

const RULES: &str = "# Rules
## Wounds
Each blow costs vigour points. Armour helps a little. A hero with 0 vigour points faints at once. Friends may help.
## Vigour points
They come back overnight.
## Leaving
A company may fall back in good order.
## Defence
Roll over the guard score.
## Chatter
What happens when you do it is what you can do with it, and how it happens.
## Journeys
### Rivers
Wading takes an hour.
### Money
A horse costs 1.5 marks, and walks 30 ft. each round. **Haggling.** The seller may lower the price.
- rope
- lantern oil
## Resolve
A hero of strong will keeps concentration in a storm.
";

static SITE: LazyLock<Project> = LazyLock::new(|| {
    let long = format!(
        "# Saga\n{}the comet fell{}.",
        "on and ".repeat(60),
        " and on".repeat(60)
    );
    Project::built(&[
        ("book.toml", BOOK),
        ("rules.md", RULES),
        ("saga.md", &long),
        (
            "lore.md",
            "+++\ntitle = 'Aether'\naliases = ['Mana']\n+++\nIt is thin.",
        ),
        ("wells.md", "# Wells\nSome restore aether."),
        (
            "charms/a.md",
            "+++\ntitle = 'Gills'\nquiet = true\n+++\nYou breathe under water.",
        ),
        (
            "beasts/b.md",
            "+++\ntitle = 'Eel'\ngs = 3\n+++\nIt breathes under water.",
        ),
    ])
});

fn titles_in(project: &Project, arguments: &[&str]) -> Vec<String> {
    let results = project
        .run(&[&["search", "--json"], arguments].concat())
        .ok()
        .json();
    let titles = results.as_array().unwrap().iter();
    titles
        .map(|result| result["title"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_question_finds_its_rule() {
    for (question, title) in [
        // Fillers weigh nothing, and other words may be missing.
        ("what happens when you do it with a horse", "Money"),
        ("wading with a piano", "Rivers"),
        ("strong will", "Resolve"),
        // The kind that is named, fields, and the headings above.
        ("charm that lets you breathe under water", "Gills"),
        ("beast that breathes under water", "Eel"),
        ("something subtle", "Gills"),
        ("hour of a journey", "Rivers"),
        // Initials, numbers, aliases and synonyms.
        ("what happens at zero vp", "Wounds"),
        ("roll gs", "Defence"),
        ("restore mana", "Wells"),
        ("scarper", "Leaving"),
        ("taking the long walk", "Leaving"),
        // Short forms, typos and related words.
        ("conc check", "Resolve"),
        ("lose concentartion", "Resolve"),
        ("strm", "Resolve"),
        ("pony", "Money"),
        ("who fainted", "Wounds"),
    ] {
        let titles = titles_in(&SITE, &[question]);
        assert_eq!(
            titles.first().map(String::as_str),
            Some(title),
            "{question}: {titles:?}"
        );
    }
}

#[test]
fn fillers_find_nothing_unless_they_are_all_there_is() {
    assert_eq!(
        titles_in(&SITE, &["what happens with a spaceship"]),
        [""; 0]
    );
    assert_eq!(titles_in(&SITE, &["what happens"])[0], "Chatter");
    assert_eq!(titles_in(&SITE, &["\"when you do it\" horse"]), ["Chatter"]);
}

#[test]
fn a_result_shows_the_sentence_that_answers() {
    let cut = format!(
        "…and {}the comet fell{}…",
        "on and ".repeat(3),
        " and on".repeat(15)
    );
    for (question, sentence) in [
        (
            "what happens at 0 vp",
            "A hero with 0 vigour points faints at once.",
        ),
        (
            "horse",
            "A horse costs 1.5 marks, and walks 30 ft. each round.",
        ),
        ("seller", "Haggling. The seller may lower the price."),
        ("lantern", "lantern oil"),
        ("comet", &cut),
    ] {
        let results = SITE.run(&["search", question]).ok().out;
        assert_eq!(results.lines().nth(1).map(str::trim), Some(sentence));
    }
}

#[test]
fn each_language_has_its_own_fillers() {
    let project = Project::built(&[
        ("site.toml", "[search]\nsynonyms = [['Gaul', 'Pferd']]"),
        ("de/book.toml", "language = 'de-AT'"),
        ("de/a.md", "# Gerede\nWie viel ist das, was die da haben?"),
        ("de/b.md", "# Handel\nJedes Pferd kostet 3 Taler."),
        ("en/book.toml", ""),
        ("en/a.md", "# Luck\nRoll a die."),
        ("fr/book.toml", "language = 'fr'"),
        ("fr/a.md", "# Hasard\nLancez un dé."),
    ]);
    assert_eq!(titles_in(&project, &["wie viel ist ein Gaul"]), ["Handel"]);
    assert_eq!(
        titles_in(&project, &["die Taler", "--book", "de"]),
        ["Handel", "Luck"]
    );
    assert_eq!(
        titles_in(&project, &["book:fr quel dé choisir"])[0],
        "Hasard"
    );
}

#[test]
fn synonyms_must_come_in_sets() {
    for sets in [
        "['flee', 'retreat']",
        "[['flee']]",
        "[['flee', '?']]",
        "'flee'",
    ] {
        let project = Project::of(&[
            ("book.toml", &format!("[search]\nsynonyms = {sets}")),
            ("a.md", "A."),
        ]);
        let ran = project.run(&["check"]);
        has(
            &ran.err,
            &["book.toml:2", "each set of `synonyms` must be a list"],
        );
    }
}
