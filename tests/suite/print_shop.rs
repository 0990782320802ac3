//! `print --pod`: the interior and the cover that a print-on-demand service takes.

use crate::print::{pages, photograph, poppler, words};
use crate::support::{Project, has, lacks};

/// A book with so many pages of text. Its title page, a blank, the contents and the index make four more.
fn book(theme: &str, length: usize) -> Project {
    let text = vec!["Words."; length].join("\n\n{{ page_break() }}\n\n");
    Project::of(&[
        (
            "book.toml",
            &format!("title = 'Delve'\ndescription = 'Blurb'\n[theme]\n{theme}"),
        ),
        ("rules.md", &text),
    ])
}

/// The width and height of the first page with its bleed, in points.
fn size(project: &Project, pdf: &str) -> Vec<String> {
    let info = poppler(project, "pdfinfo", &["-box", pdf]);
    let line = info.lines().find(|line| line.starts_with("MediaBox"));
    let numbers = line.unwrap().split_whitespace().skip(3);
    numbers.map(str::to_owned).collect()
}

#[test]
fn a_stapled_booklet_has_bleed_safe_margins_and_whole_sheets() {
    let project = book("", 1);
    project.write("rules.md", "The road winds on and on. ".repeat(200));
    assert_eq!(project.run(&["print", "--pod"]).ok().err, "");
    let inside = pages(&project, "book-interior.pdf");
    assert_eq!(inside.len(), 8);
    assert_eq!([&*inside[0], &inside[1], &inside[7]], ["DELVE", "", ""]);
    lacks(&inside.concat(), &["Blurb"]);
    assert_eq!(size(&project, "book-interior.pdf"), ["414.00", "630.00"]);
    for word in words(&project, "book-interior.pdf") {
        // With the bleed, half an inch is 45 points and the gutter is 54.
        let (left, right) = if word.page % 2 == 1 {
            (54.0, 45.0)
        } else {
            (45.0, 54.0)
        };
        let is_safe = word.left >= left && word.right <= 414.0 - right;
        assert!(
            is_safe && word.top >= 45.0 && word.bottom <= 585.0,
            "{word:?}"
        );
    }
    assert_eq!(size(&project, "book-cover.pdf"), ["810.00", "630.00"]);
    assert_eq!(pages(&project, "book-cover.pdf").len(), 1);
    let cover = words(&project, "book-cover.pdf");
    let is_on_right = |text| cover.iter().find(|it| it.text == text).unwrap().left > 405.0;
    assert_eq!((is_on_right("Blurb"), is_on_right("DELVE")), (false, true));
    lacks(
        &poppler(&project, "pdffonts", &["book-cover.pdf"]),
        &["no  no"],
    );
}

#[test]
fn a_spine_is_as_thick_as_the_pages() {
    // Thirty-three pages take a blank to fill their last leaf.
    for (theme, width, titles) in [
        ("", "819.83", 1),
        ("paper = '0.1 PT'", "813.40", 1),
        ("binding = 'Perfect'\nspine = '0.5in'", "846.00", 2),
    ] {
        let project = book(theme, 29);
        project.run(&["print", "--pod", "--secrets"]).ok();
        assert_eq!(pages(&project, "book-secrets-interior.pdf").len(), 34);
        assert_eq!(size(&project, "book-secrets-cover.pdf")[0], width);
        let cover = pages(&project, "book-secrets-cover.pdf").concat();
        assert_eq!(cover.replace(' ', "").matches("DELVE").count(), titles);
    }
}

#[test]
fn what_a_binding_cannot_do_is_refused() {
    for (theme, length, message) in [
        (
            "binding = 'perfect'",
            1,
            "has 5 pages, and perfect binding needs at least 32",
        ),
        (
            "binding = 'saddle'",
            45,
            "has 49 pages, and saddle stitching takes at most 48",
        ),
        ("binding = 'saddle'\nspine = '5 mm'", 1, "has no spine"),
        ("binding = 'spiral'", 1, "`perfect` or `saddle`"),
        ("spine = '5 mm'\npaper = '0.1 mm'", 1, "both set"),
        ("paper = '80'", 1, "the thickness of one page"),
    ] {
        let project = book(theme, length);
        let ran = project.run(&["print", "--pod"]);
        has(&ran.err, &["book.toml:"]);
        ran.refused(message);
        assert!(!project.path("print").exists());
    }
}

#[test]
fn a_coarse_picture_is_named_at_its_printed_size() {
    let project = book("front_cover = 'front.jpg'", 1);
    project.write(
        "rules.md",
        "![Sharp](sharp.jpg){width=48}\n\n![Soft](soft.jpg){width=96}",
    );
    project.write("sharp.jpg", photograph(150, 10));
    project.write("soft.jpg", photograph(150, 11));
    project.write("front.jpg", photograph(46, 70));
    let shown = project.run(&["print", "--pod"]).ok().err;
    has(
        &shown,
        &[
            "`soft.jpg` prints at 150 ppi",
            "rules.md:3",
            "needs 300",
            "`front.jpg` prints at 8 ppi",
        ],
    );
    lacks(&shown, &["`sharp.jpg`"]);
    assert_eq!(pages(&project, "book-cover.pdf"), ["Blurb"]);
    assert_eq!(project.run(&["print"]).ok().err, "");
}
