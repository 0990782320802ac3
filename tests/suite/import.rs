//! Spreadsheets as entries.

use crate::support::{BOOK, Project, Ran, SVG, has};

const CLEAN: &str =
    "name,level,tier,text\nZap,3,adept,\"It stings, badly.\"\nGlow,1,novice,It shines.\n";
const IMPORT: [&str; 4] = ["import", "in.csv", "--kind", "spells"];

fn with(csv: &str) -> Project {
    Project::of(&[BOOK, ("in.csv", csv)])
}

#[test]
fn however_it_was_saved_it_gives_the_same_entries() {
    let clean = with(CLEAN);
    clean.run(&IMPORT).ok();
    assert_eq!(
        clean.read("content/spells/zap.md"),
        "+++\ntitle = \"Zap\"\nlevel = 3\ntier = \"adept\"\n+++\nIt stings, badly.\n"
    );
    let body = "Zap;3;adept;It stings, badly.\nGlow;1;novice;It shines.";
    let variants = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("sep=;\nName;Level;Tier;Text\n{body}"),
        format!(
            "Spells, by name\n\nTITLE\tLEVEL\tTIER\tDescription\n{}",
            body.replace(';', "\t")
        ),
        format!(
            "|Spell | level | tier | text||\n||||\n|{}",
            body.replace(';', " | ").replace('\n', "||\n\n|")
        ),
    ];
    for csv in variants {
        let project = with(&csv);
        project.run(&IMPORT).ok();
        assert!(project.files("content") == clean.files("content"), "{csv}");
    }
}

#[test]
fn a_bad_row_is_named_and_nothing_is_written() {
    let cases = [
        (
            "name,level\nZap,3\n\nGlow,bright\n",
            "in.csv:4: `level`: expected a whole number",
        ),
        ("name,based_on\nZap,Nothing\n", "in.csv:2:"),
        ("name,levle\nZap,3\n", "did you mean `level`?"),
        (
            "name,level\nZap,3\nzap,4\n",
            "in.csv:3: `zap` has the same name as the entry on line 2",
        ),
        ("name,level\n,3\n", "in.csv:2: this row has no name"),
        (
            "name,text\nZap,It stings, badly\n",
            "in.csv:2: this row has 3 cells",
        ),
        (
            "name,text\nZap,\"It stings\nGlow,It shines\n",
            "never closes",
        ),
        (
            "name,level,Level\nZap,1,2\n",
            "two columns stand for `level`",
        ),
        ("Zap,3\n", "no row has a `name` or `title` column"),
    ];
    for (csv, reason) in cases {
        let project = with(csv);
        project.run(&IMPORT).refused(reason);
        assert_eq!(project.files("content").len(), 1);
    }
}

#[test]
fn only_force_updates_an_entry() {
    let project = with(CLEAN);
    project.write("content/spells/old-zap.toml", "title = 'Zap'");
    project
        .run(&IMPORT)
        .refused("`Zap` exists as spells/old-zap.toml");
    assert_eq!(project.files("content").len(), 2);
    project.run(&[&IMPORT[..], &["--force"]].concat()).ok();
    has(
        &project.read("content/spells/old-zap.toml"),
        &["level = 3", "It stings"],
    );
    project.reports(&[]);
}

#[test]
fn a_new_kind_gets_its_fields_proposed() {
    let project = with(
        "Name;HP;Bite;Flies;Rating;Tags;\n../Bat;2;1d4;yes;0,5;beast, small;{{ x }}\nRat;3;;no;1/8;;\n",
    );
    let proposal = project
        .run(&["import", "in.csv", "--kind", "foes"])
        .ok()
        .out;
    has(
        &proposal,
        &[
            "hp = { type = \"integer\" }",
            "bite = { type = \"dice\", optional = true }",
            "\"boolean\"",
            "rating = { type = \"number\" }",
        ],
    );
    project.run(&["build"]).ok();
    has(&project.page("foes/bat/"), &[">0.5<", ">small<", "{{ x }}"]);
}

#[test]
fn a_downloaded_list_imports_again() {
    let first = with("name,level,text\n=Zap,-3,+1 to hit\n");
    first.run(&IMPORT).ok();
    first.run(&["build"]).ok();
    let second = with(&first.read("public/api/book/spells.csv"));
    second.run(&IMPORT).ok();
    second.run(&["build"]).ok();
    assert_eq!(
        second.read("public/api/book/spells.json"),
        first.read("public/api/book/spells.json")
    );
}

#[test]
fn numbers_are_read_by_the_files_own_decimal_mark() {
    let import = |cells: [&str; 2]| {
        let project = with(&format!(
            "name;cost\nRope;{}\nTent;{}\n",
            cells[0], cells[1]
        ));
        (
            project.run(&["import", "in.csv", "--kind", "gear"]),
            project,
        )
    };
    for cells in [
        ["1,250", "0.5"],
        ["1.250", "0,5"],
        ["1 250", "0,5"],
        ["1250", "0.5"],
    ] {
        let (ran, project) = import(cells);
        ran.ok();
        has(
            &(project.read("content/gear/rope.md") + &project.read("content/gear/tent.md")),
            &["cost = 1250\n", "cost = 0.5\n"],
        );
    }
    let project = with("name;cost;weight\nRope;1.250;0,5\n");
    has(
        &project
            .run(&["import", "in.csv", "--kind", "gear"])
            .ok()
            .out,
        &["cost = { type = \"integer\" }"],
    );
    import(["1.250", "2"])
        .0
        .refused("in.csv:2: `cost`: `1.250` could be thousands or a decimal");
    Project::of(&[
        BOOK,
        ("content/spells/a.toml", "name = 'A'\nlevel = '1.000,000'"),
    ])
    .reports(&["error wrong-type"]);
}

const FOES: (&str, &str) = (
    "content/book.toml",
    r#"title = "Test"
[kinds.foes.fields]
hp = { type = "integer", optional = true }
note = { type = "markdown", optional = true }
gear = { type = "text", many = true, optional = true }
"#,
);

fn force(project: &Project, kind: &str, csv: &str) -> Ran {
    project.write("in.csv", csv);
    project.run(&["import", "in.csv", "--kind", kind, "--force"])
}

/// Holds that importing `csv` turns the file `old` into `new`, and touches no other.
#[track_caller]
fn updates(settings: &[(&str, &str)], kind: &str, csv: &str, (name, old): (&str, &str), new: &str) {
    let path = format!("content/{name}");
    let project = Project::of(&[settings, &[(&path, old)]].concat());
    force(&project, kind, csv).ok();
    assert_eq!(project.read(&path), new);
    assert_eq!(project.files("content").len(), settings.len() + 1);
}

#[test]
fn only_the_value_that_differs_is_changed() {
    let files = [
        (
            "foes/vermin.toml",
            "foes = [{title=\"Bat\",hp=2}, {title=\"Rat\",hp=1}] # two",
        ),
        (
            "all.toml",
            "[[Foes]]\nname = 'Rat'\nHP   = 1 # low\n\n[[Foes]]\nname = 'Bat'\nhp = 2\n",
        ),
        (
            "foes/old.toml",
            "\u{feff}# Ré\r\ntitle = 'Rat'\nhp = 1\r\ntext = '''\r\nBites.'''\r\n",
        ),
        (
            "foes/rat.md",
            "+++\r\naliases = ['Mouse']\r\nhp = 1\r\n+++\r\n**Bites** %%hard%%",
        ),
        (
            "foes/x.md",
            "---\n# Ré\ntitle: 'Rat'\nhp:   1 # low\ntags:\n  - small\n---\nBites.\n",
        ),
        ("foes/heading.md", "---\nhp: \"1\" # low\n---\n# Rat\n"),
        (
            "foes/later.md",
            "---\ntitle: Rat\ndraft: true\nhp: 1\n---\nNot yet.\n",
        ),
        (
            "foes/some.toml",
            "[[foes]]\ntitle = 'Bat'\nhp = 2\n[[foes]]\ntitle = 'Rat'\ndraft = true\nhp = 1",
        ),
    ];
    for (name, old) in files {
        let new = old.replace("\"1\"", "1").replace('1', "9");
        updates(&[FOES], "foes", "name,hp\nRat,9\n", (name, old), &new);
        updates(&[], "foes", "name,hp\nRat,9\n", (name, old), &new);
    }
    let old = "[[magic_items]]\ntitle = 'Orb'\nhp = 1\n[[magic_items]]\ntitle = 'Rod'\nhp = 2\n";
    let settings = (
        FOES.0,
        "[kinds.magic-items.fields]\nhp = { type = 'integer' }",
    );
    updates(
        &[settings],
        "magic-items",
        "name,hp\nOrb,9\n",
        ("items.toml", old),
        &old.replace('1', "9"),
    );
}

#[test]
fn keys_are_added_and_removed_in_each_style() {
    let cases = [
        (
            "a.toml",
            "foes = [{ hp = 1, title = 'Rat' }]",
            "foes = [{ title = 'Rat', gear = [\"a\", \"no\"] }]",
        ),
        (
            "a.toml",
            "foes = [{ title = 'Rat', hp = 1 }]",
            "foes = [{ title = 'Rat', gear = [\"a\", \"no\"] }]",
        ),
        (
            "foes/a.toml",
            "hp = 1\r\ntitle = 'Rat'",
            "title = 'Rat'\r\ngear = [\"a\", \"no\"]",
        ),
        (
            "foes/rat.md",
            "Bites.\n",
            "+++\ngear = [\"a\", \"no\"]\n+++\nBites.\n",
        ),
        (
            "foes/rat.md",
            "---\nhp: 1\n# end\n---\n",
            "---\n# end\ngear: [a, \"no\"]\n---\n",
        ),
        (
            "foes/rat.md",
            "---\ngear:\n- b\n- c\n# end\nhp: 1\n---\n",
            "---\ngear: [a, \"no\"]\n# end\n---\n",
        ),
        (
            "foes/rat.md",
            "---\ngear: [b] # few\ntags: x\n---\n",
            "---\ngear: [a, \"no\"] # few\ntags: x\n---\n",
        ),
        (
            "foes/rat.md",
            "---\ngear: |\n  b\n\ntags: x\n---\n",
            "---\ngear: [a, \"no\"]\n\ntags: x\n---\n",
        ),
        (
            "foes/rat.md",
            "---\ngear:\ntags: x\n---\n",
            "---\ngear: [a, \"no\"]\ntags: x\n---\n",
        ),
    ];
    for (name, old, new) in cases {
        updates(
            &[FOES],
            "foes",
            "name,hp,gear\nRat,,a; no\n",
            (name, old),
            new,
        );
    }
}

#[test]
fn an_edit_that_would_lose_or_reveal_something_is_refused() {
    let cases = [
        (
            "Bites. <!-- twist -->",
            "name,text\nRat,Gnaws.",
            "a cell cannot hold",
        ),
        (
            "Bites.\n\n> [!secret]\n> Twist.",
            "name,text\nRat,\"Bites.\nSecret\nTwists.\"",
            "a cell cannot hold",
        ),
        (
            "+++\nnote = 'Sly %%twist%%'\n+++",
            "name,note\nRat,",
            "a cell cannot hold",
        ),
        (
            "+++\ndraft = true\n+++\nNot yet.",
            "name,text\nRat,Gnaws.",
            "a cell cannot hold",
        ),
        (
            "+++\ndraft = true\n+++",
            "name,draft\nRat,",
            "would publish it",
        ),
        (
            "+++\ntitle = 'Giant Rat'\n+++",
            "name,hp\nRat,9",
            "holds something else",
        ),
        (
            "|a|b|\n|-|-|\n|c|d|",
            "name,text\nRat,\"a b\nc e\"",
            "part of a table",
        ),
        (
            "---\nhp: &n 1\nnote: *n\n---",
            "name,hp\nRat,9",
            "keep its other values",
        ),
    ];
    for (old, csv, reason) in cases {
        let project = Project::of(&[FOES, ("content/foes/rat.md", old)]);
        force(&project, "foes", csv).refused(reason);
        assert_eq!(project.read("content/foes/rat.md"), old);
    }
}

#[test]
fn an_export_changes_only_what_was_edited_in_it() {
    let rat = "+++\nhp = '1,200'\nnote = '*Sly* %%twist%%'\ngear = ['Axe, big']\n+++\nFears a [[Cat]] **badly**.\n";
    let entries = [
        ("content/foes/rat.md", rat),
        (
            "content/foes/cat.md",
            "---\nhp: +2\ntags: pet\n---\n# Cat\n\n- ![[Rat]]\n\n<!-- twist -->",
        ),
        ("content/foes/twin-a.toml", "title = 'Total'\nhp = 3"),
        ("content/foes/twin-b.toml", "title = 'Total'\nhp = 4"),
    ];
    for settings in [&[FOES][..], &[]] {
        let project = Project::built(&[settings, &entries].concat());
        let (before, export) = (
            project.files("content"),
            project.read("public/api/book/foes.csv"),
        );
        has(
            &force(&project, "foes", &export).ok().err,
            &["Wrote 0 entries of foes; 4 had no change"],
        );
        assert!(project.files("content") == before);
        let rows = export
            .lines()
            .filter(|row| row.contains("title,") || row.starts_with("Rat,"));
        let edited = rows
            .collect::<Vec<_>>()
            .join("\n")
            .replace("Fears a", "Hates any")
            .replace("big", "big; Cap");
        force(&project, "foes", &edited).ok();
        let expected = rat
            .replace("Fears a", "Hates any")
            .replace("['Axe, big']", "[\"Axe, big\", \"Cap\"]");
        assert_eq!(project.read("content/foes/rat.md"), expected);
    }
}

#[test]
fn cells_show_the_same_characters() {
    let cells = [
        "2*3*4, a<b and c>d",
        "# 1. _a_ `b` ~~c~~ &amp; \\* C:\\",
        "1) [[Nowhere]] [a](b) ![[c]] [^d]",
        "[[Nowhere]]",
        "- d%% and d%% <!-- a --> {{ b }} {% comment %} {: .c} ^d",
        "> [!secret] <i hidden>a</i>",
        "+++",
    ];
    let rows = cells
        .iter()
        .enumerate()
        .map(|(at, cell)| format!("F{at},\"{cell}\",\"{cell}\"\n"));
    let csv = format!("name,note,text\n{}", rows.collect::<String>());
    for settings in [FOES, ("content/index.md", "A plain folder.")] {
        let project = Project::of(&[settings]);
        force(&project, "foes", &csv).ok();
        project.reports(&[]);
        project.run(&["build"]).ok();
        let entries: serde_json::Value =
            serde_json::from_str(&project.read("public/api/book/foes.json")).unwrap();
        for (at, cell) in cells.into_iter().enumerate() {
            assert_eq!(
                [&entries[at]["text"], &entries[at]["fields"]["note"]],
                [cell; 2]
            );
        }
    }
}

#[test]
fn cells_are_markdown_on_request() {
    let project = with("name,text\nZap,It **stings**.\n");
    project.run(&[&IMPORT[..], &["--markdown"]].concat()).ok();
    project.run(&["build"]).ok();
    has(&project.page("spells/zap/"), &["<strong>stings</strong>"]);
}

#[test]
fn rows_that_are_no_entries_are_named() {
    let cases = [
        (
            "name,hp,does\nRat,1,\"Bites\nBat,2,Flies\nCat,3,\"Claws\"\n",
            "in.csv:2: the quote that opens `\"Bites`",
        ),
        ("name,hp\nRat,1\n\"Big\" Bat,2\n", "in.csv:3: the quote"),
        (
            "name,hp,ac\nRat,1,2\nSee below\nBat,2,3\n",
            "in.csv:3: `See below` is alone in its row",
        ),
        (
            "name,hp,ac\nRat,1,2\nFliers,,\nBat,2,3\n",
            "in.csv:3: `Fliers` is alone in its row",
        ),
        (
            "name,hp\nRat,1\nBat,2\nTOTAL:,3\n",
            "in.csv:4: `TOTAL:` looks like a row of totals",
        ),
        ("name,hp\nRat,1\nBat,2\nTotal hit points,3\n", "in.csv:4:"),
        (
            "name\thp\nRat\t1,250\nBat\t2\n",
            "in.csv:2: `hp`: `1,250` could be thousands or a decimal",
        ),
    ];
    for (csv, reason) in cases {
        let project = Project::of(&[FOES]);
        let kind = if csv.contains('\t') { "foes" } else { "beasts" };
        force(&project, kind, csv).refused(reason);
        assert_eq!(project.files("content").len(), 1);
    }
    force(
        &Project::of(&[FOES]),
        "foes",
        "name,hp\nRat,1\nGhost,\nTotal Eclipse,7\n",
    )
    .ok();
}

#[test]
fn inference_makes_no_other_number_of_a_cell() {
    let project = Project::of(&[BOOK]);
    let csv = "name,code,levels,range,size,rating\nBow,007,\"1,2\",30/60,1e3,1/4\nAxe,12,3,5,2,2\n";
    force(&project, "gear", csv).ok();
    project.run(&["build"]).ok();
    let fields = r#"{"code":"007","levels":"1,2","range":"30/60","size":"1e3","rating":0.25}"#;
    has(&project.read("public/api/book/gear.json"), &[fields]);
}

#[test]
fn entries_that_the_site_leaves_out_are_named() {
    let ran = force(
        &Project::of(&[BOOK]),
        "mounts",
        "name,published\nOx,yes\nPony,no\n",
    )
    .ok();
    assert!(
        ran.err.ends_with("unpublished pages: Pony\n"),
        "{}",
        ran.err
    );
}

#[test]
fn fields_are_declared_in_any_style_of_settings() {
    for old in [
        "# Mine\r\ntitle = 'T'",
        "kinds = { Gear = { singular = 'item' } }\n",
        "[kinds.gear.fields]\n",
    ] {
        let project = Project::of(&[
            ("content/book.toml", old),
            ("content/gear/old.md", "No cost."),
        ]);
        force(&project, "gear", "name,cost\nRope,2\n").ok();
        project.run(&["build"]).ok();
        has(&project.read("public/api/book/gear.json"), &[r#""cost":2"#]);
        has(
            &project.read("content/book.toml"),
            &[old.trim_end_matches([' ', '}', '\n'])],
        );
    }
}

#[cfg(unix)]
#[test]
fn an_import_that_cannot_finish_its_files_changes_none() {
    let settings = format!("{}{}", BOOK.1, "# A long comment.\n".repeat(2000));
    let project = Project::of(&[(BOOK.0, &settings), ("in.csv", "name,cost\nRope,2\n")]);
    let before = project.files("content");
    let mut shell = std::process::Command::new("sh");
    // The first run is killed by the limit. The second ignores the signal, so its write fails as on a full disk.
    let script = "ulimit -f 8; \"$0\" import in.csv --kind gear; trap '' XFSZ; \"$0\" import in.csv --kind gear";
    let ran = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_brownbook")])
        .current_dir(project.path(""))
        .output();
    has(
        &String::from_utf8_lossy(&ran.unwrap().stderr),
        &["nothing was written"],
    );
    assert!(project.files("content") == before);
}

#[test]
fn a_cell_under_no_heading_is_added_to_the_text_once() {
    let new = "Bites. %%twist%%\n\nCheck this.\n";
    for old in ["Bites. %%twist%%\n", new] {
        updates(
            &[FOES],
            "foes",
            "name,hp,\nRat,,Check this.\n",
            ("foes/rat.md", old),
            new,
        );
    }
}

#[test]
fn a_name_that_only_starts_like_another_is_another_entry() {
    let long = "Ж".repeat(63);
    let project = Project::of(&[
        BOOK,
        (
            "content/spells/a.md",
            "+++\ntitle = 'Rank A'\nlevel = 1\n+++",
        ),
    ]);
    project.write("one.csv", format!("name,level\n{long}а,2\n{long}б,3"));
    project.write("two.csv", format!("name,level\n{long}в,4\nRank A-,5"));
    for file in ["one.csv", "two.csv"] {
        project
            .run(&["import", file, "--kind", "spells", "--force"])
            .ok();
    }
    project.run(&["build"]).ok();
    let entries: Vec<serde_json::Value> =
        serde_json::from_str(&project.read("public/api/book/spells.json")).unwrap();
    let levels: Vec<_> = entries
        .iter()
        .map(|entry| &entry["fields"]["level"])
        .collect();
    assert_eq!(levels, [1, 5, 2, 3, 4]);
}

#[test]
fn secrets_survive_an_export_of_either_edition() {
    let settings = format!(
        "{}weakness = {{ type = 'text', secret = true, optional = true }}\n",
        FOES.1
    );
    let rat = "+++\nhp = 1\nweakness = 'Cheese'\n+++\nBites.\n\n> [!secret]\n> A prince.\n";
    let bats = "foes = [{ title = 'Bat', hp = 2 }, { title = 'Vampire', hp = 3, secret = true }]";
    let project = Project::built(&[
        (FOES.0, &settings),
        ("content/foes/rat.md", rat),
        ("content/bats.toml", bats),
    ]);
    project.run(&["build", "--secrets"]).ok();
    let before = project.files("content");
    for site in ["public", "public-secrets"] {
        let export = project.read(&format!("{site}/api/book/foes.csv"));
        has(
            &force(&project, "foes", &export).ok().err,
            &["Wrote 0 entries"],
        );
        force(&project, "foes", &export.replace("Bites", "Gnaws")).refused("a cell cannot hold");
    }
    force(&project, "foes", "name,secret\nVampire,no\n").refused("would publish it");
    assert!(project.files("content") == before);
    let ran = force(
        &project,
        "foes",
        "name,hp,weakness\nRat,1,Cats\nVampire,9,\n",
    )
    .ok();
    assert!(
        ran.err.ends_with("unpublished pages: Vampire\n"),
        "{}",
        ran.err
    );
    assert_eq!(
        project.read("content/foes/rat.md"),
        rat.replace("'Cheese'", "\"Cats\"")
    );
    assert_eq!(project.read("content/bats.toml"), bats.replace('3', "9"));
}

#[test]
fn a_column_that_names_pictures_gives_each_entry_its_own() {
    let csv = "Name,Level,Image,Image alt\nZap,3,art/zap.svg,A spark\nGlow,1,,\n";
    let imported = |csv, settings: &str| {
        let project = with(csv);
        project.write(BOOK.0, format!("title = 'Test'\n{settings}"));
        project.write("content/art/zap.svg", SVG);
        project.run(&IMPORT).ok();
        project.run(&["build"]).ok();
        project.page("spells/zap/")
    };
    has(
        &imported(csv, ""),
        &[r#"<img src="../../art/zap.svg" alt="A spark""#],
    );
    let declared = "[kinds.spells.fields]\nimage = { type = 'text' }";
    has(
        &imported("name,image\nZap,art/zap.svg", declared),
        &["<dd>art/zap.svg</dd>"],
    );
    has(
        &imported("name,image\nZap,A blue spark", ""),
        &["<dd>A blue spark</dd>"],
    );
}
