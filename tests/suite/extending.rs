//! A book on top of another.

use crate::support::{Project, SVG, has, lacks};

const NEW_MAP: &str = "<svg xmlns='http://www.w3.org/2000/svg'/>";

pub const SETTINGS: &str = r#"title = "Fen Lore"
credit = "By the Fen Society"
licence = "CC BY 4.0."
[kinds.spells]
singular = "spell"
summary = "{{ tier | title }} spell"
[kinds.spells.fields]
level = { type = "integer" }
tier = { type = "choice", of = ["novice", "adept"], default = "novice" }
range = { type = "text" }
flaw = { type = "text", optional = true, secret = true }
[kinds.foes.fields]
hd = { type = "integer" }
knows = { type = "ref", kind = "spells", optional = true }
[rollers.luck]
title = "Luck"
roll = "@die"
outcomes = [{ name = "Good", on = "4+" }, { name = "Bad", on = "otherwise" }]
inputs.die = { of = { Small = "1d6", Large = "1d8" } }
[[rules]]
check = "entries('foes') | length == 2"
message = "There are two foes"
"#;

/// A declared book in `folder`.
pub fn with_base(folder: &str, own: &[(&str, &str)]) -> Project {
    let project = Project::of(own);
    for (name, text) in [
        ("book.toml", SETTINGS),
        (
            "01-magic.md",
            "# Magic\n\nTry [[Mist]] or [[spells/Wisp]], and see [[Travel#Boats]].\n\n\
             {{ table('spells', tier='novice') }}\n\n{{ roller('luck', die='Large') }}",
        ),
        (
            "02-travel.md",
            "# Travel\n\n![Map](map.svg)\n\n## Boats\n\nA punt goes 3 miles a day.\n\n## Stilts\n\nThey are slow.",
        ),
        ("map.svg", SVG),
        ("notes.pdf", "unused"),
        (
            "spells/mist.md",
            "+++\ntitle = 'Mist'\nlevel = 1\nrange = '30 feet'\nflaw = 'a breeze'\n+++\nFog rises.",
        ),
        (
            "spells/wisp.md",
            "+++\ntitle = 'Wisp'\nid = 'lure'\nlevel = 2\nrange = 'Sight'\n+++\nA light leads.",
        ),
        (
            "spells/drown.md",
            "+++\ntitle = 'Drown'\nsecret = true\nlevel = 9\nrange = 'Touch'\n+++\nLungs fill.",
        ),
        (
            "spells/sink.md",
            "+++\ntitle = 'Sink'\ndraft = true\n+++\nUnfinished.",
        ),
        (
            "foes.toml",
            "[[foes]]\ntitle = 'Newt'\nhd = 1\n[[foes]]\ntitle = 'Hag'\nhd = 6\nknows = 'Wisp'",
        ),
    ] {
        project.write(&format!("{folder}/{name}"), text);
    }
    project
}

const SIBLING: (&str, &str) = ("content/house/book.toml", "extends = 'fen'");
const BY_PATH: (&str, &str) = ("content/book.toml", "extends = '../fen'");

/// Every path and every byte of a built site.
fn everything(project: &Project, folder: &str) -> String {
    let files = project.files(folder).into_iter();
    files
        .map(|(name, bytes)| name + &String::from_utf8_lossy(&bytes))
        .collect()
}

#[test]
fn an_override_gives_only_what_changes_and_every_output_has_the_merged_book() {
    let project = with_base(
        "content/fen",
        &[
            (
                "content/house/book.toml",
                "extends = 'fen'\ncredit = 'By us'\n[rollers.luck]\nroll = '@die + 1'",
            ),
            ("content/house/spells/mist.md", "---\nRange: 90 feet\n---\n"),
            (
                "content/house/spells/glim.md",
                "+++\nid = 'lure'\ntitle = 'Glim'\n+++",
            ),
            (
                "content/house/travel.md",
                "![Map](map.svg)\n\n## Boats\n\nA punt goes 5 miles a day.\n\n## Stilts\n\nThey are slow.",
            ),
            (
                "content/house/foes.toml",
                "[[foes]]\ntitle = 'Eel'\nhd = 2\n[[foes]]\ntitle = 'Newt'\nhd = 3",
            ),
        ],
    );
    project.reports(&[]);
    project.run(&["build"]).ok();
    has(
        &project.page("house/spells/mist/"),
        &[
            "90 feet",
            "Fog rises.",
            "Range (changed)",
            "Changed from Fen Lore",
        ],
    );
    has(&project.page("fen/spells/mist/"), &["30 feet"]);
    has(
        &project.page("house/magic/"),
        &["90 feet", "house/spells/wisp/\">Glim</a>", "Mist (changed)"],
    );
    has(&project.page("house/foes/hag/"), &["house/spells/wisp/"]);
    lacks(&project.page("house/foes/hag/"), &["page-mark"]);
    has(&project.page("house/foes/eel/"), &["New: not in Fen Lore"]);
    has(
        &project.page("house/travel/"),
        &[
            "house/map.svg",
            "5 miles a day.<em> (changed)</em>",
            "They are slow.</p>",
        ],
    );
    has(
        &project.read("public/house/index.html"),
        &["By us · By the Fen Society", "CC BY 4.0."],
    );
    let changes = project.page("house/changes/");
    has(
        &changes,
        &[
            "<u>30</u> feet",
            "<strong>90</strong> feet",
            "<u>3</u> miles",
            "Eel",
            "Rollers › Luck",
            "Glim",
        ],
    );
    lacks(&changes, &["They are slow", "Fog rises", "Hag"]);
    has(
        &project.run(&["search", "eel"]).ok().out,
        &["house/foes/eel/"],
    );
}

#[test]
fn a_chain_of_bases_is_published_only_through_its_last_book() {
    let project = with_base(
        "fen",
        &[
            (
                "content/book.toml",
                "extends = '../marsh'\nlicence = 'Ours is free.'\npublish = ['*.pdf', 'map.svg']",
            ),
            ("content/spells/mist.toml", "level = 4"),
            ("content/map.svg", NEW_MAP),
            ("marsh/book.toml", "title = 'Marsh'\nextends = 'fen'"),
            ("marsh/spells/mist.md", "+++\nrange = '60 feet'\n+++"),
            ("marsh/foes/newt.md", "Slimy."),
        ],
    );
    project.run(&["build"]).ok();
    has(
        &project.page("spells/mist/"),
        &["<dd>4</dd>", "60 feet", "Fog rises.", "Changed from Marsh"],
    );
    has(&project.page("foes/newt/"), &["Slimy."]);
    lacks(&project.page("changes/"), &["Newt", "60 feet"]);
    has(
        &project.read("public/index.html"),
        &["Ours is free. CC BY 4.0."],
    );
    assert_eq!(project.read("public/map.svg"), NEW_MAP);
    lacks(
        &everything(&project, "public"),
        &[".base-", SVG, "notes.pdf", "30 feet"],
    );
}

#[test]
fn what_either_book_withholds_is_withheld_from_both_layers() {
    let project = with_base(
        "fen",
        &[
            (
                "content/book.toml",
                "extends = '../fen'\n[kinds.spells.fields]\nflaw.secret = false\nrange.secret = true",
            ),
            (
                "content/spells/drown.md",
                "+++\nsecret = false\nlevel = 8\n+++\nGills close.",
            ),
            ("content/spells/sink.md", "Bottomless."),
            (
                "content/spells/mist.md",
                "+++\nflaw = 'a sneeze'\nrange = '90 feet'\n+++",
            ),
            (
                "content/spells/wisp.md",
                "+++\ndraft = true\n+++\nA half thought.",
            ),
            ("content/foes/index.md", "+++\nsecret = true\n+++"),
            ("content/02-travel.md", "+++\nsecret = true\n+++"),
        ],
    );
    project.run(&["build"]).ok();
    let never = ["Bottomless", "Unfinished", "half thought"];
    let secrets = [
        "Drown",
        "Gills close",
        "sneeze",
        "breeze",
        "90 feet",
        "Newt",
        "A punt",
        SVG,
    ];
    let site = everything(&project, "public");
    lacks(&site, &never);
    lacks(&site, &secrets);
    has(&site, &["A light leads."]);
    has(
        &project.run(&["check", "--withheld"]).ok().out,
        &[
            "content/spells/sink.md:1: page: overrides a page that its base withholds",
            "fen/spells/sink.md",
        ],
    );
    project.run(&["build", "--secrets"]).ok();
    let site = everything(&project, "public-secrets");
    lacks(&site, &never);
    has(&site, &secrets);
}

#[test]
fn a_base_keeps_the_rules_of_its_own_tool_and_has_no_say_over_its_extension() {
    let project = Project::of(&[
        ("mkdocs.yml", "site_name: Old\nexclude_docs: |\n  gm.md"),
        (
            "docs/rules.md",
            "---\npermalink: /old/rules/\n---\nWrite {{ this }}. See [[Nowhere]].",
        ),
        ("docs/gm.md", "For my eyes."),
        ("docs/CNAME", "old.example"),
        ("tables/house/book.toml", "extends = '../../docs'"),
        ("tables/house/extra.md", "Two is {{ 1 + 1 }}."),
    ]);
    let built = project
        .run(&["build", "tables/house", "--out", "public"])
        .ok();
    has(
        &built.err,
        &["warning[broken-link]", "../../docs/rules.md:4"],
    );
    has(&project.page("rules/"), &["Write {{ this }}."]);
    has(&project.page("extra/"), &["Two is 2."]);
    lacks(
        &everything(&project, "public"),
        &["For my eyes", "old.example"],
    );
}

#[test]
fn a_link_to_what_is_removed_keeps_its_words_and_never_leads_into_the_base() {
    let project = with_base(
        "content/fen",
        &[
            (
                "content/house/book.toml",
                "title = 'Ours'\nextends = 'fen'\nremove = ['spells/Wisp', 'kinds.spells.fields.level', 'rollers.luck']",
            ),
            (
                "content/house/02-travel.md",
                "Walk. The old way is [[fen/spells/Wisp]].",
            ),
            ("content/other/page.md", "See [[Mist]]."),
        ],
    );
    project.reports(&[
        "warning removed-link content/fen/01-magic.md:3 “Ours” removes `spells/Wisp`",
        "warning removed-link content/fen/01-magic.md:3 in “Ours”, “Travel” no longer has the heading `Boats`",
        "warning removed-link content/fen/01-magic.md:7 “Ours” removes `luck`",
        "warning removed-link content/fen/foes.toml:7",
    ]);
    project.run(&["build"]).ok();
    lacks(&project.page("house/magic/"), &["spells/wisp", "Level"]);
    has(&project.page("house/travel/"), &["fen/spells/wisp/"]);
    has(&project.page("other/page/"), &["fen/spells/mist/"]);
    has(
        &project.page("house/changes/"),
        &["Removed", "Wisp", "Spells › Level"],
    );
}

#[test]
fn what_overrides_nothing_is_an_error_at_its_line_with_the_nearest_name() {
    let project = with_base(
        "fen",
        &[
            (
                "content/book.toml",
                "extends = '../fen'\nremove = ['spells/Whisp', 'rollers.lck']\n[rollers.luk]\ntitle = 'Fate'",
            ),
            (
                "content/foes.toml",
                "[[foes]]\ntitle = 'Hagg'\nknows = 'Mist'",
            ),
            ("content/going.md", "+++\noverrides = 'Travle'\n+++\nWalk."),
            ("content/magik.md", "Words."),
            ("content/spells/myst.md", "+++\nrange = 'Far'\n+++"),
        ],
    );
    project.reports(&[
        "error missing-target content/book.toml:2 …did you mean `spells/wisp`?",
        "error missing-target content/book.toml:2 …did you mean `luck`?",
        "error missing-target content/book.toml:3 …did you mean `luck`?",
        "error missing-target content/foes.toml:2 …did you mean `foes/hag`?",
        "error missing-target content/going.md:2 …did you mean `travel`?",
        "warning similar-page content/magik.md:1 …`overrides = \"magic\"`",
        "error missing-target content/spells/myst.md:1 …did you mean `spells/mist`?",
    ]);
}

#[test]
fn a_missing_base_or_a_circle_is_an_error_at_its_line() {
    with_base(
        "content/fen",
        &[(SIBLING.0, "title = 'A'\nextends = 'fenn'")],
    )
    .reports(&["error missing-base content/house/book.toml:2 …did you mean `fen`?"]);
    with_base("marsh", &[(BY_PATH.0, "extends = '../mrash'")])
        .reports(&["error missing-base content/book.toml:1 …did you mean `marsh`?"]);
    Project::of(&[
        ("content/a/book.toml", "extends = 'b'"),
        ("content/b/book.toml", "\nextends = '../../c'"),
        ("c/book.toml", "extends = '../content/a'"),
        ("content/d/book.toml", "extends = 'a'"),
    ])
    .reports(&[
        "error base-cycle content/a/book.toml:1 ",
        "error base-cycle content/b/book.toml:2 ",
        "error base-cycle c/book.toml:1 ",
    ]);
}

#[test]
fn new_starts_an_extension_that_builds_and_import_leaves_its_base_alone() {
    let project = with_base("fen", &[("rows.csv", "name,hd\nNewt,4\nEel,2\n")]);
    let base = project.files("fen");
    project
        .run(&["new", "house", "--extends", "nowhere"])
        .refused("no book or folder");
    project.run(&["new", "house", "--extends", "fen"]).ok();
    project
        .run(&["import", "rows.csv", "house", "--kind", "foes", "--force"])
        .ok();
    project.run(&["build", "house", "--out", "public"]).ok();
    has(&project.page("foes/newt/"), &["<dd>4</dd>", "Changed from"]);
    assert_eq!(project.files("fen"), base);
}

#[cfg(feature = "pdf")]
#[test]
fn the_changes_print_by_themselves() {
    let project = with_base(
        "content/fen",
        &[SIBLING, ("content/house/spells/mist.toml", "level = 7")],
    );
    // This layout fails with the data that it is given, which shows what would be set.
    project.write(
        "templates/print/booklet.typ",
        "#assert(false, message: read(\"/data.json\"))",
    );
    let shown = project.run(&["print", "--changes"]).err;
    has(
        &shown,
        &["Mist (changed)", "Fog rises.", "What has changed"],
    );
    lacks(&shown, &["A light leads", "A punt", "Newt"]);
    project
        .run(&["print", "--changes", "--book", "fen"])
        .refused("`--changes` is for a book that `extends`");
}

#[test]
fn the_example_supplement_has_no_faults() {
    let example = std::path::Path::new(crate::support::ROOT).join("examples/long-winter");
    crate::support::run(&example, &["check", "--strict"]).ok();
}

/// A plain folder whose spells are written in one chapter.
pub fn with_chapter(own: &[(&str, &str)]) -> Project {
    let spell = |(name, level, range): (&str, u8, &str)| {
        format!(
            "## {name}\n\n*Level {level} Charm*\n\n**Range:** {range}\n\n**Cost:** {level}0 (in salt)\n\n**Lasts:** {level} days\n\nIt calls {name}.\n\n"
        )
    };
    let spells = [
        ("Bog", 1, "Touch"),
        ("Mist", 2, "30 feet"),
        ("Reed", 3, "10 feet"),
        ("Wisp", 4, "Sight"),
    ];
    let project = Project::of(own);
    project.write(
        "fen/02-spells.md",
        format!("# Spells\n\nAll four.\n\n{}", spells.map(spell).concat()),
    );
    project
}

#[test]
fn an_entry_in_a_chapter_is_overridden_removed_or_added_there_too() {
    let project = with_chapter(&[
        (
            "content/book.toml",
            "extends = '../fen'\nremove = ['spells/Wisp']\n[kinds.spells.fields]\nlasts.secret = true",
        ),
        ("content/spells/mist.md", "---\nrange: 90 feet\n---"),
        ("content/spells/bog.md", "# Mire\n\nThe ground gives."),
        (
            "content/spells/newt.md",
            "# Newt\n\n**Range:** 5 feet\n\n**Lasts:** 9 days\n\nA newt comes.",
        ),
    ]);
    project.reports(&[]);
    project.run(&["build"]).ok();
    let chapter = project.page("spells/");
    let in_order = "…Mire (changed)…Touch…The ground gives.…Mist (changed)…90 feet…It calls Mist.…Newt (new)…A newt comes.…It calls Reed.…";
    assert!(crate::support::fits(&chapter, in_order), "{chapter}");
    lacks(&chapter, &["30 feet", "Wisp", "It calls Bog"]);
    has(
        &project.page("spells/mist/"),
        &["90 feet", "Changed from Fen"],
    );
    has(&project.page("changes/"), &["<u>30</u> feet", "Wisp"]);
    has(
        &project.read("public/api/book/spells.json"),
        &["90 feet", "5 feet", "spells/bog"],
    );
    lacks(&everything(&project, "public"), &["2 days", "9 days"]);
}

#[test]
fn a_new_text_for_a_chapter_overrides_the_entries_that_it_has_and_keeps_the_others() {
    let text = "Ours.\n\n## Reed\n\n**Range:** 20 feet\n\nIt bends.";
    let project = with_chapter(&[BY_PATH, ("content/spells.md", text)]);
    project.run(&["build"]).ok();
    has(
        &project.page("spells/"),
        &["Ours.", "Reed (changed)", "20 feet", "It calls Wisp."],
    );
    has(&project.page("spells/reed/"), &["It bends.", "30"]);
    project.write("content/spells/mist.md", "---\nrnage: 1 foot\n---");
    project.write("content/spells/myst.md", "---\nrange: 1 foot\n---");
    project.reports(&[
        "error unknown-field content/spells/mist.md:2 …did you mean `range`?",
        "error missing-target content/spells/myst.md:1 …did you mean `spells/mist`?",
    ]);
}

#[test]
fn an_override_of_an_entry_in_a_secret_chapter_is_secret() {
    let project = with_chapter(&[
        BY_PATH,
        ("fen/rules.md", "Roll."),
        ("content/spells/mist.md", "It chokes."),
    ]);
    project.write(
        "fen/02-spells.md",
        format!(
            "---\nsecret: true\n---\n{}",
            project.read("fen/02-spells.md")
        ),
    );
    project.run(&["build"]).ok();
    lacks(&everything(&project, "public"), &["It chokes", "Mist"]);
}

#[test]
fn a_passage_that_an_override_makes_secret_is_not_shown_as_a_difference() {
    let text =
        "## Boats\n\n> [!secret]\n> A punt goes 3 miles a day.\n\n## Stilts\n\nThey are slow.";
    let project = with_base("fen", &[BY_PATH, ("content/travel.md", text)]);
    project.run(&["build"]).ok();
    lacks(&everything(&project, "public"), &["punt"]);
}
