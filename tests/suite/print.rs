//! PDFs, read back with Poppler.

use std::process::Command;

use crate::support::{BOOK, Project, ROOT, has, lacks};

pub fn poppler(project: &Project, tool: &str, arguments: &[&str]) -> String {
    let output = Command::new(tool)
        .args(arguments)
        .current_dir(project.path("print"))
        .output()
        .expect("Poppler is installed");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The text of each page, with single spaces.
pub fn pages(project: &Project, pdf: &str) -> Vec<String> {
    let text = poppler(project, "pdftotext", &[pdf, "-"]);
    text.split_terminator('\u{c}')
        .map(|page| page.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

/// A printed word, with its edges in points from the top left of its page.
#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub page: usize,
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

pub fn words(project: &Project, pdf: &str) -> Vec<Word> {
    let table = poppler(project, "pdftotext", &["-tsv", pdf, "-"]);
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let word = |row: Vec<&str>| {
        let [left, top, width, height] = [6, 7, 8, 9].map(|at| row[at].parse::<f64>().unwrap());
        Word {
            text: row[11].to_owned(),
            page: row[1].parse().unwrap(),
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    };
    rows.filter(|row| row[0] == "5").map(word).collect()
}

/// A grey JPEG with a comment that must not be published.
pub fn photograph(width: u32, height: u32) -> Vec<u8> {
    let mut jpeg = std::io::Cursor::new(Vec::new());
    let picture = image::GrayImage::from_pixel(width, height, [128].into());
    picture
        .write_to(&mut jpeg, image::ImageFormat::Jpeg)
        .unwrap();
    let mut jpeg = jpeg.into_inner();
    jpeg.splice(2..2, *b"\xff\xfe\x00\x0dWhereabouts");
    jpeg
}

fn game() -> Project {
    let rows: String = (1..=100)
        .map(|n| format!("| {n} | Omen number {n} |\n"))
        .collect();
    let rules = format!(
        "# Rules\nSee [[Zap]].\n\n> [!commentary] Why\n> Backstage.\n\n{{{{ roller('luck') }}}}\n\n| d100 | Portent |\n|-|-|\n{rows}"
    );
    let long = format!(
        "+++\ntier = 'adept'\n+++\n{}Finis.",
        "The saga goes on and on. ".repeat(60)
    );
    Project::of(&[
        (
            BOOK.0,
            &format!(
                "{}[rollers.luck]\ntitle = 'Lucky widget'\nroll = 'd6'",
                BOOK.1
            ),
        ),
        ("content/01-rules.md", &rules),
        (
            "content/spells/zap.md",
            r#"Pay \$5 to @bob for #panic("x") and snake_case_name."#,
        ),
        ("content/spells/saga.md", &long),
    ])
}

#[test]
fn a_booklet_has_true_page_references_and_keeps_text_as_text() {
    let project = game();
    project.run(&["print"]).ok();
    let pages = pages(&project, "book.pdf");
    let zap = 1 + pages
        .iter()
        .position(|page| page.contains("Pay $5 to @bob for #panic(\"x\") and snake_case_name."))
        .unwrap();
    has(&pages.concat(), &[&format!("See Zap (p. {zap})")]);
    lacks(&pages.concat(), &["Backstage", "Lucky widget"]);
    let of_table: Vec<_> = pages
        .iter()
        .filter(|page| page.contains("Omen number"))
        .collect();
    assert!(of_table.len() > 1 && of_table.iter().all(|page| page.contains("Portent")));
    has(
        &poppler(&project, "pdfinfo", &["book.pdf"]),
        &["396 x 612 pts"],
    );
    lacks(&poppler(&project, "pdffonts", &["book.pdf"]), &["no  no"]);
    let first = project.files("print");
    project.run(&["print"]).ok();
    assert!(project.files("print") == first);
    project.run(&["print", "--commentary"]).ok();
    has(&self::pages(&project, "book.pdf").concat(), &["Backstage"]);
}

#[test]
fn imposed_sheets_and_cards_follow_the_settings() {
    let project = game();
    project.write("content/site.toml", "[theme]\ntrim = 'A5'\nbleed = '3 mm'");
    project
        .run(&[
            "print",
            "--imposed",
            "--cards",
            "spells",
            "--filter",
            "tier:adept",
        ])
        .ok();
    assert_eq!(
        pages(&project, "book-imposed.pdf").len() * 2,
        pages(&project, "book.pdf").len().next_multiple_of(4)
    );
    has(
        &poppler(&project, "pdfinfo", &["book-imposed.pdf"]),
        &["(A4)"],
    );
    has(
        &poppler(&project, "pdfinfo", &["-box", "book.pdf"]),
        &["TrimBox:", "8.50"],
    );
    let cards = pages(&project, "book-spells-cards.pdf").concat();
    has(&cards, &["continued", "Finis."]);
    lacks(&cards, &["@bob"]);
    project
        .run(&["print", "--cards", "spells", "--filter", "snake_case_name"])
        .ok();
    let found_in_text = pages(&project, "book-spells-cards.pdf").concat();
    has(&found_in_text, &["@bob"]);
    lacks(&found_in_text, &["Finis."]);
    project
        .run(&["print", "--cards", "spels"])
        .refused("did you mean `spells`?");
}

#[test]
fn a_missing_glyph_font_or_picture_is_named() {
    let project = Project::of(&[
        ("a.md", "Fine\n\nThe rune ᚠ.\n\n![Map](map.png)"),
        ("map.png", "not a picture"),
    ]);
    has(
        &project.run(&["print"]).ok().err,
        &["missing-glyph", "U+16A0", "a.md:3", "`map.png`"],
    );
    project.write("site.toml", "[theme.fonts]\nbody = 'broken.ttf'");
    project.write("broken.ttf", "not a font");
    project.run(&["print"]).refused("broken.ttf");
}

#[test]
fn a_fallback_font_gives_the_glyphs_that_the_others_lack() {
    let project = Project::of(&[("a.md", "The spirit Ɔsa.")]);
    has(
        &project.run(&["print"]).ok().err,
        &["missing-glyph", "U+0186"],
    );
    project.write("site.toml", "[theme.fonts]\nfallback = ['wide.ttf']");
    project.write(
        "wide.ttf",
        include_bytes!("../../theme/fonts/anton-regular.ttf"),
    );
    assert_eq!(project.run(&["print"]).ok().err, "");
    has(&pages(&project, "book.pdf").concat(), &["The spirit Ɔsa."]);
}

#[test]
fn one_part_can_be_overridden_and_its_errors_have_a_line() {
    let project = game();
    project.write("templates/print/custom.typ", "#import \"default.typ\" as default\n#let folio(number, is-left) = default.folio([Leaf #number], is-left)");
    project.run(&["build", "--pdf"]).ok();
    project.write(
        "print/book.pdf",
        &project.files("public")["_brownbook/pdf/book.pdf"],
    );
    has(&pages(&project, "book.pdf").concat(), &["Leaf 4"]);
    has(
        &project.read("public/index.html"),
        &["_brownbook/pdf/book.pdf"],
    );
    project.write(
        "templates/print/custom.typ",
        "\n#let folio(number, is-left) = nonsense",
    );
    project
        .run(&["print"])
        .refused("templates/print/custom.typ:2");
}

#[test]
fn the_games_print_without_a_warning() {
    let project = Project::of(&[]);
    let ran = project.run(&["print", ROOT, "--out", "print"]).ok();
    assert_eq!((ran.err.as_str(), project.files("print").len()), ("", 3));
    has(
        &pages(&project, "exemplars.pdf").concat(),
        &["Fireburst", "Wraith", "Crawford"],
    );
    for pdf in project.files("print").keys() {
        has(
            &poppler(&project, "pdfinfo", &["-meta", pdf]),
            &["<pdfuaid:part>1"],
        );
    }
}

#[test]
fn whatever_nests_within_the_limits_prints() {
    let nested = |name: &str, open: &str, close: &str, depth: usize| {
        format!("{}{name}{}\n\n", open.repeat(depth), close.repeat(depth))
    };
    let boxes: String = (1..=40)
        .map(|depth| format!("{} [!note] Box\n", ">".repeat(depth)))
        .collect();
    let text = [
        nested("Listed", "- ", "", 50),
        nested("Quoted", ">", "", 99),
        boxes + &nested("Boxed", ">", "", 40),
        nested("Stressed", "**", "**", 90),
        nested("Divided", "<div>", "</div>", 90),
        nested("Tabled", "<table><tr><td>", "</td></tr></table>", 20),
        nested("![[e0]]", "- ", "", 5),
    ];
    let project = Project::of(&[("deep.md", &text.concat())]);
    (0..11).for_each(|n| {
        project.write(
            &format!("e{n}.md"),
            nested(&format!("![[e{}]]", n + 1), "> ", "", 3),
        )
    });
    project.write("e11.md", "Embedded");
    project.reports(&[]);
    project.run(&["print"]).ok();
    let printed = pages(&project, "book.pdf").concat();
    has(
        &printed,
        &["Listed", "Quoted", "Boxed", "Stressed", "Divided", "Tabled"],
    );
    assert_eq!(printed.matches("Embedded").count(), 13);
}

#[cfg(unix)]
#[test]
fn a_booklet_that_cannot_be_written_whole_leaves_the_old_one() {
    let project = Project::of(&[("content/a.md", "One"), ("print/book.pdf", "old")]);
    let script = format!(
        "trap '' XFSZ; ulimit -f 4; exec '{}' print",
        env!("CARGO_BIN_EXE_brownbook")
    );
    let output = Command::new("sh")
        .args(["-c", &script])
        .current_dir(project.path(""))
        .output()
        .unwrap();
    has(
        &String::from_utf8_lossy(&output.stderr),
        &["cannot write print/book.pdf"],
    );
    assert_eq!(
        Vec::from_iter(project.files("print")),
        [("book.pdf".to_owned(), b"old".to_vec())]
    );
}

#[test]
fn an_entry_embedded_only_in_nested_commentary_is_still_printed() {
    let rules = "- One\n\n  > [!commentary]\n  > ![[Zap]]";
    let project = Project::of(&[
        BOOK,
        ("content/rules.md", rules),
        ("content/spells/zap.md", "Crackles."),
    ]);
    project.run(&["print"]).ok();
    has(&pages(&project, "book.pdf").concat(), &["Crackles."]);
}
