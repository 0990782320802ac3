//! How front matter becomes the values of fields.

use serde_json::{Value, json};

use crate::support::{BOOK, Project, fits, has};

/// The fields of each entry of the kind `foes`.
fn fields(project: &Project) -> Value {
    project.reports(&[]);
    project.run(&["build"]).ok();
    let entries: Vec<Value> =
        serde_json::from_str(&project.read("public/api/book/foes.json")).unwrap();
    entries
        .iter()
        .map(|entry| entry["fields"].clone())
        .collect()
}

#[test]
fn own_keys_win_over_merged_ones_and_earlier_merges_over_later() {
    let front = "---\nhp: 9\nsidebar: [&a { hp: 1, ac: 2, size: 3 }, &b { ac: 5, move: 6, xp: 7 }]\n<<: [*a, *b]\nSize: 4\nxp:\n---";
    assert_eq!(
        fields(&Project::of(&[("foes/a.md", front)])),
        json!([{ "hp": 9, "ac": 2, "move": 6, "size": 4 }])
    );
}

#[test]
fn a_no_break_space_in_the_syntax_is_named() {
    for (front, line) in [
        ("+++\nlevel_= 3\n+++", 2),
        ("+++\ntier = 'adept'\nlevel =_3\n+++", 3),
        ("+++\n_level = 3\n+++", 2),
        ("---\nlevel:_3\n---", 2),
        ("---\nlevel:_3\ntier: adept\n---", 2),
        ("---\ntier: adept\nlevel:_3\ntitle: Zap\n---", 3),
        ("---\ntier: adept\nlevel:_3\n---", 3),
        ("---\ntags:\n  -_fire\n---", 3),
        ("---\ntags:\n__level: 3\n---", 3),
    ] {
        Project::of(&[BOOK, ("content/spells/a.md", &front.replace('_', "\u{a0}"))]).reports(&[
            &format!("error syntax content/spells/a.md:{line} …a no-break space (U+00A0)"),
        ]);
    }
    let prose = "---\nhp_: _3\nnote: Range:_far\nlore: |\n  Range:_far\n---".replace('_', "\u{a0}");
    let expected = json!([{ "hp": 3, "note": "Range:\u{a0}far", "lore": "Range:\u{a0}far" }]);
    assert_eq!(fields(&Project::of(&[("foes/a.md", &prose)])), expected);
}

#[test]
fn symbols_tell_choices_apart() {
    let book = "[kinds.foes.fields]\nrank = { type = 'choice', of = ['★', '★★', 'A', 'B-', '+1', 'half-elf', 'rose', 'rosé'] }";
    let project = |rank: &str| {
        Project::of(&[
            (BOOK.0, book),
            ("content/foes/a.toml", &format!("rank = {rank}")),
        ])
    };
    for (typed, choice) in [
        ("'★★'", "★★"),
        ("'b−'", "B-"),
        ("+1", "+1"),
        ("'Half Elf'", "half-elf"),
        ("'ROSÉ'", "rosé"),
    ] {
        assert_eq!(fields(&project(typed)), json!([{ "rank": choice }]));
    }
    for typed in ["'★★★'", "'?'", "'A-'", "'B'", "-1"] {
        project(typed).reports(&["error wrong-type content/foes/a.toml:1"]);
    }
}

#[test]
fn a_symbol_can_be_a_key() {
    let project = Project::of(&[("foes/a.md", "---\n★: 2\n♥: 5\n---")]);
    assert_eq!(fields(&project), json!([{ "★": 2, "♥": 5 }]));
}

#[test]
fn values_that_differ_in_a_symbol_or_an_accent_are_found_and_grouped_apart() {
    let foes: String = [
        ("Ant", "★★", "m"),
        ("Bat", "★", "M"),
        ("Cat", "Rosé", "m"),
        ("Dog", "rose", "m"),
        ("Eel", "★★", "m"),
    ]
    .map(|(title, rank, size)| {
        format!("[[foes]]\ntitle = '{title}'\nrank = '{rank}'\nsize = '{size}'\n")
    })
    .concat();
    let book = "[kinds.foes.fields]\nrank = { type = 'text' }\nsize = { type = 'choice', of = ['m', 'M'] }";
    let found =
        "{{ entries('foes', rank='ROSÉ') | join }}, {{ entries('foes', size='M') | join }}.";
    let table = "{{ table('foes', group_by='rank') }}";
    let project = Project::built(&[
        ("book.toml", book),
        ("foes.toml", &foes),
        ("a.md", found),
        ("b.md", table),
    ]);
    has(&project.page("a/"), &[">Cat, Bat.<"]);
    let page = project.page("b/");
    assert!(
        fits(&page, "…>★<…Bat…>★★<…Ant…Eel…>rose<…Dog…>Rosé<…Cat…"),
        "{page}"
    );
}

#[test]
fn a_ref_or_link_finds_its_own_among_names_that_fold_alike() {
    let long = |end: &str| "Ж".repeat(63) + end;
    let titles = ["A-", "A", "★", "★★", &long("а"), &long("б")];
    let book =
        "[kinds.ranks]\n[kinds.foes.fields]\nranks = { type = 'ref', kind = 'ranks', many = true }";
    let project = Project::of(&[("book.toml", book)]);
    for (at, title) in titles.iter().enumerate() {
        project.write(&format!("ranks/r{at}.toml"), format!("title = '{title}'"));
    }
    project.write("foes/a.toml", format!("title = 'Imp'\nranks = {titles:?}"));
    project.write(
        "a.md",
        format!(
            "[[★★]] [[{}]] [[#★★]] [[#B-]]\n\n## ★\n## ★★\n## B\n## B-",
            titles[5]
        ),
    );
    let ids: Vec<_> = (0..titles.len()).map(|at| format!("ranks/r{at}")).collect();
    assert_eq!(fields(&project), json!([{ "ranks": ids }]));
    has(
        &project.page("a/"),
        &[
            "ranks/r3/",
            "ranks/r5/",
            r##"href="#section-1""##,
            r##"href="#b-1""##,
        ],
    );
    for unknown in ["★★★", "A--", &long("в")] {
        project.write("foes/a.toml", format!("title = 'Imp'\nranks = '{unknown}'"));
        project.reports(&["error broken-link foes/a.toml:2"]);
    }
}

#[test]
fn an_order_that_is_no_number_is_a_statistic() {
    let project = Project::built(&[("knights/a.md", "---\norder: Knights of Dawn\nhp: 3\n---\n")]);
    has(&project.page("knights/a/"), &["Knights of Dawn"]);
}

#[test]
fn a_page_tells_scripts_the_fields_that_can_be_counted() {
    let project = Project::built(&[
        (
            "book.toml",
            "[kinds.foes]\ncounter = 'grit'\n[kinds.foes.fields]\ngrit = { type = 'dice' }\n\
             hide = { type = 'text', label = 'Armour' }\nmood = { type = 'text' }\n\
             rank = { type = 'integer', hidden = true }\nloot = { type = 'integer', secret = true }",
        ),
        (
            "foes/imp.toml",
            "grit = '2d6'\nhide = '11 (scales)'\nmood = 'dour'\nrank = 2\nloot = 30",
        ),
    ]);
    let page = project.page("foes/imp/");
    let fields: serde_json::Value =
        serde_json::from_str(&crate::support::attribute(&page, "data-fields")).unwrap();
    assert_eq!(
        fields,
        json!([
            ["grit", "Grit", "2d6", true],
            ["hide", "Armour", "11 (scales)", false]
        ])
    );
    has(&page, &["data-counted"]);
}
