//! The examples in the docs run, and the docs agree with the code.

use std::path::Path;

use crate::support::{Project, ROOT, files, fits, run};

fn read(name: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// The words after each opening fence, and the block's text.
fn blocks(doc: &str) -> Vec<(Vec<&str>, String)> {
    let (mut lines, mut blocks) = (doc.lines(), Vec::new());
    while let Some(opening) = lines.find(|line| line.starts_with("```")) {
        let info = opening.trim_start_matches('`');
        let body = lines
            .by_ref()
            .take_while(|line| *line != &opening[..opening.len() - info.len()]);
        blocks.push((
            info.split_whitespace().collect(),
            body.flat_map(|line| [line, "\n"]).collect(),
        ));
    }
    blocks
}

/// Splits at the spaces outside double quotes.
fn words(command: &str) -> Vec<&str> {
    command
        .split('"')
        .enumerate()
        .flat_map(|(at, piece)| {
            if at % 2 == 1 {
                vec![piece]
            } else {
                piece.split_whitespace().collect()
            }
        })
        .collect()
}

/// Writes each block that names a file, and runs each `console` block. Gives how many steps it took.
fn follow(doc: &str, project: &Project) -> usize {
    let (mut folder, mut steps) = (String::new(), 0);
    for (info, text) in blocks(&read(doc)) {
        match info[..] {
            ["console"] => {
                for step in format!("\n{text}").split("\n$ ").skip(1) {
                    let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
                    match &words(command)[..] {
                        ["cd", name] => folder = format!("{name}/"),
                        ["brownbook", arguments @ ..] => {
                            let ran = run(&project.path(&folder), arguments);
                            let printed = ran.err + &ran.out;
                            assert!(
                                fits(printed.trim(), &expected.trim().replace("…\n", "…")),
                                "{doc}: `{command}` printed:\n{printed}"
                            );
                        }
                        _ => panic!("{doc}: cannot run `{command}`"),
                    }
                }
            }
            [_, path] => project.write(&format!("{folder}{path}"), text),
            [_, path, "append"] => project.write(
                &format!("{folder}{path}"),
                project.read(&format!("{folder}{path}")) + "\n" + &text,
            ),
            _ => continue,
        }
        steps += 1;
    }
    steps
}

#[cfg(feature = "pdf")]
#[test]
fn the_tutorial_runs() {
    assert!(follow("docs/tutorial.md", &Project::of(&[])) > 5);
}

#[test]
fn the_guide_to_bringing_a_book_runs() {
    assert!(follow("docs/bring.md", &Project::of(&[])) > 5);
}

#[test]
fn the_example_of_secrets_runs_as_written() {
    assert!(follow("docs/publishing.md", &Project::of(&[])) > 2);
}

#[test]
fn the_examples_of_extending_run_as_written() {
    assert!(follow("docs/extending.md", &Project::of(&[])) > 6);
}

#[test]
fn the_example_of_labels_is_sound() {
    let project = Project::of(&[("content/a.md", "Text")]);
    assert!(follow("docs/languages.md", &project) > 0);
    project.reports(&[]);
}

#[test]
fn the_theming_examples_apply_to_a_new_game() {
    let project = Project::of(&[]);
    project.run(&["new", "."]).ok();
    assert!(follow("docs/theming.md", &project) > 3);
    project.reports(&[]);
}

#[test]
fn the_examples_of_the_reference_make_one_sound_book() {
    let project = Project::of(&[]);
    for doc in ["content", "import", "dice", "sheets", "search"] {
        assert!(follow(&format!("docs/{doc}.md"), &project) > 0, "{doc}");
    }
    project.reports(&[]);
}

#[test]
fn every_diagnostic_code_is_documented() {
    let in_code = read("src/diagnostic/code.rs");
    let mut codes: Vec<_> = in_code
        .split_once("\ncodes! {")
        .unwrap()
        .1
        .lines()
        .filter_map(|line| line.split('"').nth(1))
        .collect();
    let doc = read("docs/diagnostics.md");
    let mut documented: Vec<_> = doc
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .collect();
    codes.sort_unstable();
    documented.sort_unstable();
    assert_eq!(documented, codes);
}

#[test]
fn the_docs_link_to_files_that_exist() {
    let docs = files(&Path::new(ROOT).join("docs"))
        .into_keys()
        .filter(|name| name.ends_with(".md"))
        .map(|name| format!("docs/{name}"));
    for doc in docs.chain(["README.md".to_owned()]) {
        let text = read(&doc);
        for event in pulldown_cmark::Parser::new(&text) {
            use pulldown_cmark::{Event, Tag};
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let path = Path::new(ROOT)
                .join(&doc)
                .with_file_name(dest_url.split('#').next().unwrap());
            assert!(
                dest_url.contains("://") || path.exists(),
                "{doc}: {dest_url}"
            );
        }
    }
}
