//! The links that a book's own terms get.

use crate::support::{Project, lacks};

const TERMS: [(&str, &str); 6] = [
    ("spells/Glow.md", "---\nlevel: 1\n---\n*Glow* ends at dawn."),
    ("spells/Ward.md", "---\nlevel: 1\n---\n"),
    ("spells/Moth Cloud.md", "---\nlevel: 2\n---\n"),
    ("spells/Doom Bell.md", "---\nlevel: 9\nsecret: true\n---\n"),
    ("gear/Ward.md", "---\ncost: 2\n---\n"),
    (
        "glossary.md",
        "# Glossary\n\n## Dazed [Condition]\n\nNot Dazed, but Winded.\n\n## Winded\n\nTired.",
    ),
];

fn project(text: &str, more: &[(&str, &str)]) -> Project {
    Project::built(&[&TERMS[..], &[("a.md", &format!("# A\n\n{text}"))], more].concat())
}

/// Each link of a page's prose, as `label address`.
fn links(project: &Project, url: &str) -> Vec<String> {
    let page = project.page(url);
    let prose = page
        .split_once("class=\"prose\"")
        .unwrap()
        .1
        .split("<footer")
        .next()
        .unwrap();
    let link = |rest: &str| {
        let (address, rest) = rest.split_once("\">")?;
        Some(format!(
            "{} {}",
            rest.split_once('<')?.0,
            address.trim_start_matches("../")
        ))
    };
    prose.split("<a href=\"").skip(1).filter_map(link).collect()
}

#[test]
fn a_certain_mention_links_once() {
    let text = "She knows *Glow*, *Glow* and Moth Cloud. Use the Ward spell, or have the dazed condition and be Winded.";
    assert_eq!(
        links(&project(text, &[]), "a/"),
        [
            "Glow spells/glow/",
            "Moth Cloud spells/moth-cloud/",
            "Ward spells/ward/",
            "dazed glossary/#dazed-condition",
            "Winded glossary/#winded"
        ]
    );
}

#[test]
fn a_label_says_what_its_names_are() {
    let text = "| Spell | Note |\n|-|-|\n| Ward | Glow |\n\n**Condition immunities** dazed, bored";
    assert_eq!(
        links(&project(text, &[]), "a/"),
        ["Ward spells/ward/", "dazed glossary/#dazed-condition"]
    );
}

#[test]
fn a_doubtful_or_withheld_name_stays_text() {
    let text = "Glow is faint. Embers *glow* with a Glow. A moth cloud, *Ward*, `Moth Cloud`, a Greater Moth Cloud.
Winded runners rest, and shun all Glow spells. Ring the *Doom Bell*.

***Moth Cloud.*** It flutters.

| d2 | Result |
|-|-|
| 1-2 | You are Winded |";
    let project = project(text, &[]);
    assert_eq!(links(&project, "a/"), [""; 0]);
    lacks(&project.page("spells/glow/"), &["<em><a"]);
}

#[test]
fn each_section_of_a_glossary_links_afresh_but_not_to_itself() {
    let page = project("", &[]).page("glossary/");
    assert!(
        page.contains("Not Dazed, but <a href=\"#winded\">Winded</a>"),
        "{page}"
    );
}

#[test]
fn a_declared_book_links_only_if_it_asks_to() {
    for (settings, count) in [("", 0), ("links.auto = true", 1)] {
        let project = Project::built(&[
            ("book.toml", settings),
            TERMS[5],
            ("a.md", "You are Winded."),
        ]);
        assert_eq!(links(&project, "a/").len(), count);
    }
}
