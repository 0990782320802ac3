//! Overrides, and the commands that help with them.

use crate::support::{BOOK, Project, has, lacks};

const PAGES: [(&str, &str); 3] = [
    BOOK,
    ("content/spells/zap.md", "+++\nlevel = 3\n+++\nIt stings."),
    ("content/rules.md", "Rules"),
];

#[test]
fn an_override_extends_the_default_that_it_replaces() {
    let project = Project::of(&PAGES);
    project.write(
        "templates/base.html",
        r#"{% extends "default/base.html" %}{% block footer %}<p>Our footer</p>{% endblock %}"#,
    );
    let block = r#"{% extends "components/stat-block.html" %}{% block stat_block %}<p>Circle {{ entry.fields.level.html | safe }}</p>{{ super() }}{% endblock %}"#;
    project.write("templates/components/stat-block/spells.html", block);
    project.reports(&[]);
    project.run(&["build"]).ok();
    has(
        &project.read("public/spells/zap/index.html"),
        &["Our footer", "Circle 3", "<dt>Level</dt>"],
    );
    lacks(&project.page("rules/"), &["Circle"]);
}

#[test]
fn an_override_that_matches_nothing_gets_a_warning() {
    let project = Project::of(&PAGES);
    project.write("templates/components/stat-block/spels.html", "x");
    project.write(
        "templates/entry.html",
        r#"{% extends "default/entry.html" %}{% block haeding %}x{% endblock %}"#,
    );
    project.write(
        "templates/print/custom.typ",
        "#let chapter-titel(title, number) = title",
    );
    project.reports(&[
        "warning unused-override templates/components/stat-block/spels.html:1 …spells.html",
        "warning unused-override templates/entry.html:1 …`heading`",
        "warning unused-override templates/print/custom.typ:1 …`chapter-title`",
    ]);
}

#[test]
fn faint_text_and_missing_files_are_reported() {
    let project = Project::of(&PAGES);
    project.write(
        "content/site.toml",
        "[theme]\ncolors = { ink = '#bbb' }\nlogo = 'logo.svg'",
    );
    has(
        &project.problems().join("\n"),
        &[
            "warning low-contrast content/site.toml:2",
            "error missing-file content/site.toml:3",
            "logo.svg",
        ],
    );
}

#[test]
fn every_ejected_default_builds_the_same_site() {
    let project = Project::built(&PAGES);
    let (before, listed) = (
        project.files("public"),
        project.run(&["theme", "list"]).ok().out,
    );
    has(
        &listed,
        &["templates/base.html", "blocks: title", "functions: "],
    );
    for name in listed.lines().filter(|line| !line.starts_with(' ')) {
        project.run(&["theme", "eject", name]).ok();
    }
    project.reports(&[]);
    project.run(&["build"]).ok();
    assert!(project.files("public") == before);
    project
        .run(&["theme", "eject", "base.html"])
        .refused("exists");
    project
        .run(&["theme", "eject", "bass.html"])
        .refused("did you mean `base.html`?");
}

#[test]
fn a_new_game_is_clean_in_every_skin() {
    let project = Project::of(&[]);
    project.run(&["new", "."]).ok();
    for skin in ["brown", "hardback", "zine"] {
        project.write("content/site.toml", format!("skin = '{skin}'"));
        project.reports(&[]);
    }
    project.run(&["new", "."]).refused("not empty");
    project
        .run(&["build", "--skin", "zin"])
        .refused("did you mean `zine`?");
}

#[test]
fn a_publishers_skin_and_scripts_are_published_whole() {
    let script = "/** @import { Dial } from \"./dial.js\" */\nexport const help = `\n  // a note\n\n/* more\n`;\nexport const last = 1;\n";
    let project = Project::of(&PAGES);
    project.write("content/site.toml", "skin = 'moss'");
    project.write("theme/skins/moss/skin.toml", "");
    project.write(
        "theme/skins/moss/skin.css",
        "/* Two\n lines */ .first { top: 0 }\n.second { top: 1px }\n/* End */",
    );
    project.write("theme/js/dial.js", script);
    project.write("theme/custom.js", "import { help } from './js/dial.js';");
    project.run(&["build"]).ok();
    let assets = project.files("public/_brownbook/assets");
    let asset = |stem: &str| {
        assets
            .iter()
            .find(|(name, _)| name.starts_with(stem))
            .unwrap()
    };
    let text = |stem: &str| String::from_utf8_lossy(asset(stem).1);
    assert_eq!(text("dial."), script);
    has(&text("custom."), &[&format!("'./{}'", asset("dial.").0)]);
    let styles = assets
        .iter()
        .find(|(name, _)| name.starts_with("site.") && name.ends_with(".css"))
        .unwrap()
        .1;
    has(
        &String::from_utf8_lossy(styles),
        &["@layer skin{\n.first { top: 0 }\n.second { top: 1px }\n}"],
    );
}
