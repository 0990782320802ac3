//! `brownbook schema`, tried with a validator as an editor would use it.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::support::{BOOK, Project, ROOT, files, has};

/// What the validator says of a TOML text, which is nothing if it fits.
fn complaint(project: &Project, schema: &str, toml: &str) -> Option<String> {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    let file = project.path(schema);
    let index = compiler
        .compile(file.to_str().unwrap(), &mut schemas)
        .unwrap();
    let value: Value = toml::from_str(toml).unwrap();
    schemas
        .validate(&value, index)
        .err()
        .map(|error| format!("{error:#}"))
}

/// Each TOML file that `.taplo.toml` gives a schema, with that schema.
fn governed(project: &Project) -> Vec<(String, String)> {
    let taplo: Value = toml::from_str(&project.read(".taplo.toml")).unwrap();
    let (names, mut found) = (project.files(""), Vec::new());
    for rule in taplo["rule"].as_array().unwrap() {
        for pattern in rule["include"].as_array().unwrap() {
            let glob = globset::Glob::new(pattern.as_str().unwrap())
                .unwrap()
                .compile_matcher();
            let schema = rule["schema"]["path"].as_str().unwrap();
            let names = names.keys().filter(|name| glob.is_match(name));
            found.extend(names.map(|name| (name.clone(), schema.to_owned())));
        }
    }
    found
}

#[test]
fn every_toml_file_of_our_books_has_a_schema_and_fits_it() {
    let games = Project::of(&[]);
    for (name, bytes) in files(&Path::new(ROOT).join("content")) {
        games.write(&format!("content/{name}"), bytes);
    }
    let translated = Project::of(&[]);
    translated.run(&["new", ".", "--language", "de"]).ok();
    for project in [games, translated] {
        project.run(&["schema"]).ok();
        let governed = governed(&project);
        let content = project.files("content");
        let count = content
            .keys()
            .filter(|name| name.ends_with(".toml"))
            .count();
        assert_eq!(governed.len(), count, "{governed:#?}");
        for (name, schema) in governed {
            assert_eq!(
                complaint(&project, &schema, &project.read(&name)),
                None,
                "{name}"
            );
        }
    }
}

#[test]
fn a_schema_takes_what_check_takes_and_refuses_its_mistakes() {
    let fields =
        "cost = { type = 'number' }\nplot = { type = 'text', secret = true, optional = true }";
    let project = Project::of(&[(BOOK.0, &format!("{}{fields}", BOOK.1))]);
    project.run(&["schema"]).ok();
    for (schema, toml, fault) in [
        ("book", "titel = 'A'", Some("titel")),
        (
            "book",
            "[kinds.a.fields]\nb = { type = 'intger' }",
            Some("/kinds/a/fields/b/type"),
        ),
        (
            "book",
            "[checks]\nbroken-link = 'loud'",
            Some("broken-link"),
        ),
        ("site", "links = 'files'", None),
        ("site", "[theme.colors]\npapper = '#fff'", Some("papper")),
        (
            "book/spells",
            "title = 'A'\ncost = '1/2'\nlevel = '+3'\ntier = 'ADEPT'\nplot = 'x'",
            None,
        ),
        ("book/spells", "title = 'A'", Some("cost")),
        ("book/spells", "cost = 1\nlevel = 'high'", Some("/level")),
        ("book/spells", "cost = 1\ntier = 'master'", Some("/tier")),
        ("book/spells", "cost = 1\nlevle = 1", Some("levle")),
        ("book/spells", "[[spells]]\ntitle = 'A'\ncost = 1", None),
        ("book/spells", "[[spells]]\ntitle = 'A'", Some("cost")),
    ] {
        let found = complaint(&project, &format!("schemas/{schema}.json"), toml);
        match fault {
            Some(fault) => has(&found.expect(toml), &[fault]),
            None => assert_eq!(found, None, "{toml}"),
        }
    }
}

#[test]
fn the_schemas_name_every_setting_that_the_code_reads() {
    let tables = std::fs::read_to_string(Path::new(ROOT).join("src/cli/schema/settings.toml"));
    let tables: toml::Table = toml::from_str(&tables.unwrap()).unwrap();
    let described = tables
        .values()
        .flat_map(|keys| keys.as_table().unwrap().keys());
    let described: BTreeSet<_> = described.cloned().collect();
    let methods = "read|spanned|required|text|texts|integer|flag|table|named|list";
    let asks = regex::Regex::new(&format!(r#"\.(?:{methods})\(\s*"([a-z_]+)""#)).unwrap();
    let mut asked = BTreeSet::new();
    for text in files(&Path::new(ROOT).join("src/resolve")).into_values() {
        let text = String::from_utf8(text).unwrap();
        if text.contains("Keys") {
            asked.extend(asks.captures_iter(&text).map(|found| found[1].to_owned()));
        }
    }
    assert!(asked.len() > 80, "{asked:?}");
    assert_eq!(Vec::from_iter(asked.difference(&described)), [""; 0]);
}

#[test]
fn an_authors_own_editor_settings_are_kept() {
    let project = Project::of(&[("rules.md", "# Rules"), (".taplo.toml", "# mine")]);
    has(&project.run(&["schema"]).ok().err, &[".schemas/book.json"]);
    assert_eq!(project.read(".taplo.toml"), "# mine");
}
