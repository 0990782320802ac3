//! What real hosts and real disks ask of a site.

use crate::support::{BOOK, Project, between, has, lacks};

const SPELL: (&str, &str) = (
    "content/spells/Fée fire.md",
    "+++\nredirect_from = ['/old/']\n+++\nIt glows.\n## Use",
);

#[test]
fn links_can_name_their_files() {
    let rules = "[[Fée fire#Use]], [a](https://example.org/folder/) and `href=\"../\"`.";
    let own = "{% extends 'default/chapter.html' %}{% block footer %}<a href='{{ root }}spells/?x=1/'>a</a>{% endblock %}";
    let folder = regex::Regex::new(r#"(href|action)="(\.|/game)[^"?#]*/[?#"]"#).unwrap();
    for setting in ["links = 'Files'", "host = 'itch'"] {
        let site = format!("{setting}\nbase_url = 'https://example.org/game'");
        let project = Project::built(&[
            BOOK,
            SPELL,
            ("content/site.toml", &site),
            ("content/rules.md", rules),
            ("templates/chapter.html", own),
        ]);
        has(
            &project.read("public/rules/index.html"),
            &[
                "href=\"../spells/fee-fire/index.html#use\"",
                "href='../spells/index.html?x=1/'",
                "href=\"https://example.org/game/rules/index.html\"",
                "href=\"https://example.org/folder/\"",
                "data-root=\"../index.html\"",
            ],
        );
        has(&project.page("rules/"), &["../&quot;</code>"]);
        has(
            &project.read("public/old/index.html"),
            &["url=../spells/fee-fire/index.html\""],
        );
        has(
            &project.read("public/sitemap.xml"),
            &["/game/rules/index.html<"],
        );
        has(
            &project.read("public/spells/_list.json"),
            &["fee-fire/index.html"],
        );
        has(
            &project.read("public/_brownbook/site.webmanifest"),
            &["\"../index.html\""],
        );
        for (name, bytes) in project.files("public") {
            let text = String::from_utf8_lossy(&bytes);
            let is_page = name.ends_with(".html") && !name.contains("/probe.");
            assert!(
                !is_page || !folder.is_match(&text),
                "{name}: {:?}",
                folder.find(&text)
            );
        }
    }
}

#[test]
fn a_site_is_checked_against_the_limits_of_its_host() {
    let long = format!("content/{}/{}.txt", "a".repeat(130), "b".repeat(130));
    let passed = "warning host-limit content/site.toml:2 the path … has 265 characters, and itch.io takes at most 240";
    for (setting, expected) in [
        ("host = 'itch.io'", &[passed][..]),
        ("links = 'files'", &[passed]),
        ("base_url = 'https://me.itch.io/game'", &[passed]),
        ("links = 'files'\nhost = 'GitHub Pages'", &[]),
        ("", &[]),
        ("host = 'geocities'", &["error bad-setting …`netlify`"]),
    ] {
        let site = format!("publish = ['*/*.txt']\n{setting}");
        Project::of(&[BOOK, ("content/site.toml", &site), (&long, "")]).reports(expected);
    }
}

#[test]
fn a_page_links_to_its_source() {
    let file = "content/spells/F%C3%A9e%20fire.md";
    for (setting, expected) in [
        (
            "https://example.org/edit/main",
            format!("/edit/main/{file}\""),
        ),
        (
            "https://example.org/edit/main/content/",
            format!("/edit/main/{file}\""),
        ),
        (
            "https://example.org/?file={path}&edit",
            format!("/?file={file}&amp;edit\""),
        ),
    ] {
        let site = format!("edit_url = '{setting}'");
        let project = Project::built(&[BOOK, SPELL, ("content/site.toml", &site)]);
        has(
            &project.read("public/spells/fee-fire/index.html"),
            &[&expected],
        );
        lacks(
            &project.read("public/_brownbook/search/index.html"),
            &["Edit this page"],
        );
    }
    Project::of(&[
        BOOK,
        ("content/site.toml", "edit_url = 'javascript://%0Aalert(1)'"),
    ])
    .reports(&["error bad-setting …https://"]);
}

#[test]
fn two_files_that_a_mac_takes_for_one_are_not_both_copied() {
    for (one, other) in [
        ("Map.txt", "map.txt"),
        ("e\u{301}.txt", "é.txt"),
        ("ας.txt", "ασ.txt"),
    ] {
        let project = Project::of(&[
            ("site.toml", "publish = ['*.txt']"),
            ("a.md", "A"),
            (one, "1"),
            (other, "2"),
        ]);
        project.reports(&["warning duplicate-url"]);
    }
}

#[test]
fn two_pages_that_a_mac_takes_for_one_get_different_urls() {
    let project = Project::built(&[("ας.md", "One"), ("ασ.md", "Other")]);
    assert_eq!(project.urls(), ["", "ας/", "ασ-2/"]);
}

#[test]
fn a_shared_link_has_a_picture_that_chat_programs_show() {
    let drawing =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 0h9v9z'/></svg>";
    let project = Project::built(&[
        ("content/site.toml", "base_url = 'https://example.org/game'"),
        ("content/plain/book.toml", ""),
        ("content/drawn/book.toml", "theme.cover_art = 'art.svg'"),
        ("content/drawn/art.svg", drawing),
        ("content/drawn/rules.md", "Words."),
        ("content/drawn/map.md", "+++\nimage = 'art.svg'\n+++"),
    ]);
    let pictures = ["plain", "drawn/rules", "drawn/map"].map(|page| {
        let html = project.read(&format!("public/{page}/index.html"));
        let tag = html.lines().find(|line| line.contains("\"og:image\""));
        let url = between(tag.unwrap(), "https://example.org/game/", "\"");
        std::fs::read(project.path(&format!("public/{url}"))).unwrap()
    });
    assert!(pictures.iter().all(|bytes| bytes.starts_with(b"\x89PNG")));
    assert!(pictures[0] != pictures[1] && pictures[1] != pictures[2]);
}
