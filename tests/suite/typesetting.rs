//! Where things stand on a booklet's pages.

use crate::print::{Word, pages, photograph, poppler, words};
use crate::support::{Project, has, lacks};

fn printed(settings: &str, files: &[(&str, &str)]) -> Project {
    let project = Project::of(files);
    project.write("book.toml", format!("title = 'Delve'\n{settings}"));
    project.write("art.jpg", photograph(300, 400));
    assert_eq!(project.run(&["print"]).ok().err, "");
    project
}

fn find<'a>(words: &'a [Word], text: &str) -> &'a Word {
    let found = words.iter().find(|word| word.text == text);
    found.unwrap_or_else(|| panic!("`{text}` is not printed"))
}

fn is_accessible(project: &Project) -> bool {
    poppler(project, "pdfinfo", &["-meta", "book.pdf"]).contains("<pdfuaid:part>1")
}

#[test]
fn chapters_start_and_titles_read_as_the_theme_says() {
    for (theme, expected, title) in [
        ("", [4, 5], "NEARBY"),
        ("chapters = 'Odd page'", [5, 7], "NEARBY"),
        ("chapters = 'run-on'\ncapitals = false", [4, 4], "Nearby"),
    ] {
        let files = [("1.md", "# A\n## Nearby\nFirst"), ("2.md", "# B\nSecond")];
        let project = printed(&format!("[theme]\n{theme}"), &files);
        let words = words(&project, "book.pdf");
        assert_eq!(
            ["First", "Second"].map(|it| find(&words, it).page),
            expected
        );
        has(&pages(&project, "book.pdf")[expected[0] - 1], &[title]);
    }
}

#[test]
fn a_chapter_takes_back_the_lines_that_it_would_spill() {
    let text = format!("First\n\n{}Last", "More\n\n".repeat(28));
    for (theme, last_page) in [("", 4), ("chapters = 'run-on'", 5)] {
        let project = printed(&format!("[theme]\n{theme}"), &[("a.md", &text)]);
        assert_eq!(find(&words(&project, "book.pdf"), "Last").page, last_page);
    }
}

#[test]
fn text_runs_beside_a_picture_and_then_under_it() {
    let text: String = (1..=200).map(|n| format!("w{n} ")).collect();
    let page = format!("![An ogre](art.jpg \"Caption\"){{.left width=30%}}\n\n{text}");
    let project = printed("", &[("a.md", &page)]);
    let words = words(&project, "book.pdf");
    let (first, caption) = (find(&words, "w1"), find(&words, "Caption"));
    assert!(first.left > caption.right && first.top < caption.top);
    let run: Vec<_> = (1..=200).map(|n| find(&words, &format!("w{n}"))).collect();
    let under = run.iter().find(|word| word.left < caption.left).unwrap();
    assert!(under.top > caption.bottom - 1.0 && under.top < caption.bottom + 20.0);
    assert!(is_accessible(&project));
    let pdf = &project.files("print")["book.pdf"];
    assert!(!pdf.windows(11).any(|bytes| bytes == b"Whereabouts"));
}

#[test]
fn columns_break_and_a_picture_in_a_box_still_gets_its_page() {
    let page = "One\n\n{{ column_break() }}\n\nTwo\n\n> [!note]\n> ![](art.jpg){.page}\n>\n> Boxed\n\n\
                {{ page_break() }}\n\nThree";
    let project = printed("[theme]\ncolumns = 2", &[("a.md", page)]);
    let words = words(&project, "book.pdf");
    let [one, two, boxed, three] = ["One", "Two", "Boxed", "Three"].map(|it| find(&words, it));
    assert_eq!([one.page, two.page, boxed.page, three.page], [4, 4, 4, 6]);
    assert!(one.right < 198.0 && two.left > 190.0);
    assert_eq!(pages(&project, "book.pdf")[4], "");
    // The picture has no description.
    assert!(!is_accessible(&project));
    has(
        &poppler(&project, "pdfinfo", &["book.pdf"]),
        &["Tagged:          yes"],
    );
}

#[test]
fn a_catalog_says_only_what_its_heading_does_not() {
    let kinds = "[kinds.gifts.fields]\nlist = { type = 'choice', of = ['rogue', 'mage'] }\n\
                 cost = { type = 'choice', of = ['none', 'day'] }";
    let gift =
        |cost| format!("+++\nlist = 'rogue'\ncost = '{cost}'\nimage = '../art.jpg'\n+++\nYou do.");
    let project = Project::of(&[
        ("book.toml", kinds),
        (
            "a.md",
            "## Rogue Gifts for a Day\n{{ catalog('gifts') }}\n\n## Others\n{{ catalog('gifts') }}",
        ),
        ("gifts/hide.md", &gift("none")),
        ("gifts/sneak.md", &gift("day")),
    ]);
    project.write("art.jpg", photograph(60, 60));
    project.run(&["print", "--cards", "gifts"]).ok();
    has(
        &pages(&project, "book.pdf").concat(),
        &[
            "Hide. You do.",
            "Sneak. Cost: Day. You do.",
            "Hide. List: Rogue. You do.",
        ],
    );
    has(
        &pages(&project, "book-gifts-cards.pdf")[0],
        &["Rogue", "None"],
    );
    let pictures = poppler(&project, "pdfimages", &["-list", "book-gifts-cards.pdf"]);
    assert_eq!(pictures.matches("jpeg").count(), 2);
}

#[test]
fn a_field_keeps_its_paragraphs_and_lists() {
    let entry = "+++\ntraits = \"Big.\\n\\nSlow.\\n\\n- Hungry\"\n+++\nIt roars.";
    let kinds = "[kinds.foes.fields]\ntraits = { type = 'markdown' }";
    let project = printed(kinds, &[("foes/ogre.md", entry)]);
    has(&pages(&project, "book.pdf")[3], &["Big. Slow. Hungry"]);
}

#[test]
fn the_index_has_terms_with_their_topics_and_mentions() {
    let combat = "+++\naliases = ['Fighting']\n+++\n## Step 1: Who goes first\nYou.\n\n## Morale\nRun.\n\n\
                  ### When to check\nOften.";
    let project = printed(
        "",
        &[
            ("1-combat.md", combat),
            ("2-foes.md", "They [[Combat#Morale|flee]]."),
        ],
    );
    let index = &pages(&project, "book.pdf")[5];
    has(
        index,
        &[
            "Combat, 4 Who goes first, 4",
            "Fighting, see Combat, 4",
            "Morale, 4, 5 When to check, 4",
        ],
    );
    lacks(index, &["Step"]);
}

#[test]
fn a_table_leaves_no_row_alone_on_a_page() {
    let table = |rows: usize| {
        let rows: String = (1..rows)
            .map(|n| {
                format!(
                    "| Row{n} | Some words in a cell, enough of them that it is never folded |\n"
                )
            })
            .collect();
        format!("| A | B |\n|-|-|\n{rows}| Last | x |\n\n{{{{ page_break() }}}}")
    };
    // One of these lengths passes the foot of the page by a single row.
    let files: Vec<_> = (37..=39)
        .map(|rows| (format!("t{rows}.md"), table(rows)))
        .collect();
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    let pages = pages(&printed("[theme]\nchapters = 'run-on'", &files), "book.pdf");
    let ends = pages.iter().filter(|page| page.contains("Last"));
    assert_eq!(ends.map(|page| page.matches("Row").count()).min(), Some(2));
}
