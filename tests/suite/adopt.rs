//! `brownbook adopt`.

use crate::prose_entries::{CHARMS, FOLDERS, bestiary, kinds};
use crate::support::{Project, has, lacks};

#[test]
fn an_adopted_folder_has_the_same_pages_and_entries() {
    let beasts =
        bestiary("X Guard, Y Vigor") + "## Sources\n\nOld tales, {{ unclosed and [lost](gone.md).";
    let others = [
        ("Rules/07_charms [old].md", CHARMS),
        ("beasts.md", &beasts),
        ("Gear/Rope.md", "---\nlayout: item\ncost: 2\n---\nLong."),
        ("Gear/Lamp.md", "Bright."),
    ];
    let project = Project::built(&[&FOLDERS[..], &others].concat());
    let (urls, entries, sources) = (project.urls(), kinds(&project), project.files(""));
    project.run(&["adopt"]).ok();
    let mut after = project.files("");
    let settings = String::from_utf8(after.remove("book.toml").unwrap()).unwrap();
    assert!(after == sources, "another file changed");
    has(
        &settings,
        &[
            "[kinds.charms] # 4 entries",
            "heading = 3",
            "default = 0",
            "broken-link = \"warning\"",
        ],
    );
    project.run(&["build"]).ok();
    assert_eq!((project.urls(), kinds(&project)), (urls, entries));

    project.write("beasts.md", beasts.replace("12 Guard", "d6 Guard"));
    has(
        &project.problems().join("\n"),
        &["error wrong-type beasts.md:11 `guard`"],
    );
    project.run(&["adopt"]).refused("has a book.toml already");
}

#[test]
fn an_adopted_folder_withholds_what_it_did() {
    let note = |marker, clan| {
        format!("---\n{marker}\n---\n*Elder, {clan}*\n\n**Age:** 60\n**Home:** {clan} hall")
    };
    let project = Project::of(&[
        ("Folk/Ada.md", &note("publish: true", "Reed")),
        ("Folk/Bo.md", &note("publish: true", "Reed")),
        ("Folk/Cy.md", &note("publish: true", "Moss")),
        ("Folk/Di.md", &note("publish: true\nsecret: true", "Zinc")),
        ("Folk/Ed.md", &note("tags: draft", "Zinc")),
    ]);
    project.run(&["adopt"]).ok();
    project.run(&["build"]).ok();
    assert_eq!(kinds(&project)["folk"].as_object().unwrap().len(), 3);
    for bytes in project.files("public").values() {
        lacks(&String::from_utf8_lossy(bytes), &["Zinc"]);
    }
}
