//! What a link or embed leads to.

use crate::support::{Project, has, lacks};

#[test]
fn a_path_of_headings_leads_to_the_last_under_the_first() {
    let foes =
        "# Foes\n## Imp\n### Tactics\nIt runs.\n## Ogre\n### Tactics\nIt charges.\n## C# notes\n";
    let links =
        "[[Foes#Ogre#Tactics]] [[Foes#C# notes]]\n\n![[Foes#Ogre#Tactics]]\n\n![[Foes#Imp#Loot]]";
    let project = Project::built(&[("Foes.md", foes), ("a.md", links)]);
    has(
        &project.page("a/"),
        &["foes/#tactics-1", "foes/#c-notes", "It charges."],
    );
    lacks(&project.page("a/"), &["It runs."]);
    project.reports(&["warning broken-anchor a.md:5"]);
}

#[test]
fn a_name_matches_whether_its_accents_are_apart_or_not() {
    let project = Project::built(&[
        ("a.md", "![[for\u{ea}t.png]] ![](e\u{301}pe\u{301}e.png)"),
        ("fore\u{302}t.png", "x"),
        ("\u{e9}p\u{e9}e.png", "x"),
    ]);
    has(
        &project.page("a/"),
        &[
            "<img src=\"../fore%CC%82t.png\"",
            "<img src=\"../%C3%A9p%C3%A9e.png\"",
        ],
    );
}

#[test]
fn a_bare_file_name_leads_to_the_nearest_file() {
    let project = Project::built(&[
        ("town/inn.md", "![[map.png]]"),
        ("gm/art/map.png", "x"),
        ("town/art/map.png", "x"),
    ]);
    has(&project.page("town/inn/"), &["town/art/map.png"]);
    assert!(!project.path("public/gm").exists());
}

#[test]
fn a_folder_tells_namesakes_apart() {
    let project = Project::built(&[
        ("a.md", "[[two/Map]] [[one/deep/Map]]"),
        ("one/deep/Map.md", ""),
        ("two/Map.md", ""),
    ]);
    has(
        &project.page("a/"),
        &["\"../two/map/\"", "\"../one/deep/map/\""],
    );
    project.reports(&[]);
}

#[test]
fn inline_html_stays_in_its_paragraph_and_a_block_stands_apart() {
    let project = Project::built(&[(
        "a.md",
        "A <dfn>watch</dfn> is <del>long</del>.\n\nOne <aside>two</aside> three",
    )]);
    has(
        &project.page("a/"),
        &[
            "<p>A <dfn>watch</dfn> is <del>long</del>.</p>",
            "</p>\n<aside>two</aside>",
        ],
    );
}

#[test]
fn a_picture_with_no_address_is_no_embed_of_its_own_page() {
    let project = Project::of(&[("a.md", "<img alt='x'>\n\n![y]()")]);
    project.reports(&["warning missing-file a.md:1", "warning missing-file a.md:3"]);
}
