//! Figures, the pictures of pages, and the copies that a site publishes.

use crate::support::{BOOK, Project, has, lacks};

const SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><path d="M0 0h9v9z"/></svg>"#;

#[test]
fn a_break_shows_nothing_on_the_web() {
    let text = "One\n\n{{ page_break() }}\n\nTwo {{ column_break() }} three\n\n![Map](a.svg \"The fen\"){.right width=40%}";
    let project = Project::built(&[BOOK, ("content/a.md", text), ("content/a.svg", SVG)]);
    has(
        &project.page("a/"),
        &["<p>One</p>\n<p>Two </p>", "<figcaption>The fen"],
    );
    lacks(&project.page("a/"), &["break", "{"]);
}
