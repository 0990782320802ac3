//! Spreadsheets as entries.

use crate::support::{BOOK, Project, has};

const CLEAN: &str = "name,level,tier,text\nZap,3,adept,\"It stings, badly.\"\nGlow,1,novice,It shines.\n";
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
        format!("Spells, by name\n\nTITLE\tLEVEL\tTIER\tDescription\n{}", body.replace(';', "\t")),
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
        ("name,level\nZap,3\n\nGlow,bright\n", "in.csv:4: `level`: expected a whole number"),
        ("name,based_on\nZap,Nothing\n", "in.csv:2:"),
        ("name,levle\nZap,3\n", "did you mean `level`?"),
        ("name,level\nZap,3\nzap,4\n", "in.csv:3: `zap` has the same name as the entry on line 2"),
        ("name,level\n,3\n", "in.csv:2: this row has no name"),
        ("name,text\nZap,It stings, badly\n", "in.csv:2: this row has 3 cells"),
        ("name,text\nZap,\"It stings\nGlow,It shines\n", "never closes"),
        ("name,level,Level\nZap,1,2\n", "two columns stand for `level`"),
        ("Zap,3\n", "no row has a `name` or `title` column"),
    ];
    for (csv, reason) in cases {
        let project = with(csv);
        project.run(&IMPORT).refused(reason);
        assert_eq!(project.files("content").len(), 1);
    }
}

#[test]
fn only_force_replaces_an_entry() {
    let project = with(CLEAN);
    project.write("content/spells/old-zap.toml", "title = 'Zap'");
    project.run(&IMPORT).refused("`Zap` exists as spells/old-zap.toml");
    assert_eq!(project.files("content").len(), 2);
    project.run(&[&IMPORT[..], &["--force"]].concat()).ok();
    has(&project.read("content/spells/old-zap.toml"), &["level = 3", "It stings"]);
    project.reports(&[]);
}

#[test]
fn a_new_kind_gets_its_fields_proposed() {
    let project =
        with("Name;HP;Bite;Flies;Rating;Tags;\n../Bat;2;1d4;yes;0,5;beast, small;{{ x }}\nRat;3;;no;1/8;;\n");
    let proposal = project.run(&["import", "in.csv", "--kind", "foes"]).ok().out;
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
    assert_eq!(second.read("public/api/book/spells.json"), first.read("public/api/book/spells.json"));
}

#[test]
fn numbers_are_read_by_the_files_own_decimal_mark() {
    let import = |cells: [&str; 2]| {
        let project = with(&format!("name;cost\nRope;{}\nTent;{}\n", cells[0], cells[1]));
        (project.run(&["import", "in.csv", "--kind", "gear"]), project)
    };
    for cells in [["1,250", "0.5"], ["1.250", "0,5"], ["1 250", "0,5"], ["1250", "0.5"]] {
        let (ran, project) = import(cells);
        ran.ok();
        has(
            &(project.read("content/gear/rope.md") + &project.read("content/gear/tent.md")),
            &["cost = 1250\n", "cost = 0.5\n"],
        );
    }
    import(["1.250", "2"]).0.refused("in.csv:2: `1.250` could be thousands or a decimal");
    Project::of(&[BOOK, ("content/spells/a.toml", "name = 'A'\nlevel = '1.000,000'")])
        .reports(&["error wrong-type"]);
}
