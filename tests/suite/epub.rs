//! EPUBs, unzipped and judged by EPUBCheck.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;
use std::process::Command;

use crate::support::{BOOK, Project, ROOT, files, has, lacks};

const DOT: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>"#;

/// The files of an EPUB, as text.
struct Epub(BTreeMap<String, String>);

impl Epub {
    fn open(path: &Path) -> Self {
        let mut zip = zip::ZipArchive::new(Cursor::new(std::fs::read(path).unwrap())).unwrap();
        let indexes = 0..zip.len();
        let read = |index| {
            let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
            file.read_to_end(&mut bytes).unwrap();
            let name = file.name().trim_start_matches("EPUB/").to_owned();
            (name, String::from_utf8_lossy(&bytes).into_owned())
        };
        Self(indexes.map(read).collect())
    }

    /// The files whose names start so, one after another.
    fn text(&self, start: &str) -> String {
        let files = self.0.iter().filter(|(name, _)| name.starts_with(start));
        files.map(|(_, text)| text.as_str()).collect()
    }

    /// What follows the place to which the first link with these words leads.
    #[track_caller]
    fn follow(&self, from: &str, words: &str) -> &str {
        let text = self.text(from);
        let (before, _) = text.split_once(&format!(">{words}</a>")).expect(words);
        let link = before.rsplit_once("<a").unwrap().1;
        let address = crate::support::attribute(link, "href");
        let (file, id) = address.split_once('#').unwrap();
        self.0[file].split_once(&format!("id=\"{id}\"")).unwrap().1
    }
}

/// Holds that EPUBCheck has no error and no warning.
fn check(path: &Path) {
    let jar = std::env::var("EPUBCHECK").unwrap_or("/usr/share/java/epubcheck.jar".to_owned());
    // A short run does not repay Java's optimising compiler or its threads for garbage.
    let output = Command::new("java")
        .args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", &jar])
        .arg(path)
        .arg("--failonwarnings")
        .output()
        .expect("Java is installed");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
}

fn printed(project: &Project, flags: &[&str], name: &str) -> Epub {
    project.run(&[&["print", "--epub"], flags].concat()).ok();
    Epub::open(&project.path(&format!("print/{name}.epub")))
}

/// A project with a finished cover, which is quicker than one that must be painted.
fn book(settings: &str, files: &[(&str, &str)]) -> Project {
    let project = Project::of(files);
    let settings = format!("theme.front_cover = 'dot.svg'\n{settings}");
    project.write("content/book.toml", settings);
    project.write("content/dot.svg", DOT);
    project
}

#[test]
fn the_three_games_are_valid() {
    let project = Project::of(&[]);
    // A debug build paints slowly, and the number of pixels makes no picture valid or not.
    let size = regex::Regex::new(r#"(<svg[^>]*) width="\d+" height="\d+""#).unwrap();
    for (name, bytes) in files(&Path::new(ROOT).join("content")) {
        let name = format!("content/{name}");
        match std::str::from_utf8(&bytes) {
            Ok(svg) if name.ends_with(".svg") => {
                project.write(&name, &*size.replace(svg, r#"$1 width="9" height="9""#))
            }
            _ => project.write(&name, bytes),
        }
    }
    lacks(&project.run(&["print", "--epub"]).ok().err, &["warning"]);
    let paths = ["exemplars", "north-kingdoms", "wilderness"]
        .map(|name| project.path(&format!("print/{name}.epub")));
    paths.iter().for_each(|path| check(path));
    let described = r#"<meta property="schema:accessModeSufficient">textual</meta>"#;
    has(&Epub::open(&paths[0]).text("package.opf"), &[described]);
}

#[test]
fn awkward_input_is_valid_and_loses_no_word() {
    let project = Project::copy_of("tests/fixtures/books/awkward");
    project.write(
        "content/controls.md",
        "# Bell\u{7}\n\nform\u{c}feed\u{1}\u{ffff} ]]> &#11;end",
    );
    project.write(
        "content/blank.md",
        "+++\ntitle = \"\\u0001\"\n+++\n## \u{2}\n\nuntitled",
    );
    let deep = format!("{}deepest", "<div><span>".repeat(15));
    project.write("content/deep.md", deep);
    let ran = project.run(&["print", "--epub"]).ok();
    has(
        &ran.err,
        &[
            "this `<script>` is left out of the EPUB",
            "the picture `broken.png`",
        ],
    );
    let path = project.path("print/book.epub");
    check(&path);

    let epub = Epub::open(&path);
    let text = epub.text("chapter");
    let source = project.read("content/nesting.md");
    let words = source.split(|c: char| !c.is_ascii_alphanumeric());
    has(
        &text,
        &words
            .filter(|word| word.starts_with("w0"))
            .collect::<Vec<_>>(),
    );
    has(
        &text,
        &[
            "form feed ]]&gt;",
            "deepest",
            r#"href="https://example.com/a%20b%7Cc%25zz?q=%5B1%5D#x%23y""#,
            r#"href="https://example.com/bare">no scheme"#,
            "<a>no host</a>",
            r#"<a href="https://example.com/far.png">remote</a>"#,
            r#"href="https://example.com/rules/hand%20out.txt">handout"#,
            "<span>broken picture</span>",
        ],
    );
    lacks(&text, &["alert(", "<script"]);
    assert_eq!(text.matches("<img").count(), 4, "{text}");
    has(
        epub.follow("chapter", "typed by hand"),
        &[">Größe 1 &amp; 2</h2>"],
    );
    has(epub.follow("chapter", "†"), &["dagger note"]);
    has(&epub.text("book.css"), &["color: #8a2f1b", "url(\"theme/"]);
    lacks(
        &epub.text("package.opf"),
        &["alternativeText", "Sufficient\">textual<"],
    );
}

#[test]
fn each_entry_stands_once_and_links_find_it() {
    let rules = "# Rules\nCast [[Zap]] or [[Saga]].[^a]\n\n## Catalogue\n\n![[Zap]]\n\n[^a]: Gently.\n\n\
                 > [!commentary] Why\n> Backstage.";
    let project = book(
        BOOK.1,
        &[
            ("content/01-rules.md", rules),
            ("content/spells/zap.md", "It crackles."),
            ("content/spells/saga.md", "+++\nlevel = 3\n+++\nIt goes on."),
        ],
    );
    let epub = printed(&project, &[], "book");
    let text = epub.text("chapter");
    assert_eq!(text.matches("It crackles.").count(), 1);
    lacks(&text, &["Backstage"]);
    for from in ["chapter", "nav", "index"] {
        has(epub.follow(from, "Zap"), &["Zap</h3>", "It crackles."]);
        has(
            epub.follow(from, "Saga"),
            &["Level</strong> 3", "It goes on."],
        );
    }
    has(epub.follow("chapter", "a"), &["Gently."]);
    has(
        &epub.text("nav"),
        &["Rules</a><ol><li>", "Catalogue</a><ol><li>"],
    );
    assert_eq!(
        Vec::from_iter(project.files("print").into_keys()),
        ["book.epub"]
    );
    has(
        &printed(&project, &["--commentary"], "book").text("chapter"),
        &["Backstage"],
    );
}

#[test]
fn a_long_chapter_is_split_and_its_tables_and_lists_go_on() {
    let filler = "and so on ".repeat(100);
    let lines = |line: &dyn Fn(usize) -> String| (1..=200).map(line).collect::<String>();
    let rows = lines(&|n| format!("| Row {n}. | {filler} |\n"));
    let items = lines(&|n| format!("{n}. Item {n} {filler}\n"));
    let long = format!("[Skip](#end)\n\n| Portent | B |\n|-|-|\n{rows}\n{items}\n## End");
    let epub = printed(&book("", &[("content/long.md", &long)]), &[], "book");
    assert!(epub.0.values().all(|file| file.len() < 160_000));
    assert_eq!(epub.text("chapter").matches("and so on").count(), 40_000);
    let with = |words: &str| epub.0.values().find(|file| file.contains(words)).unwrap();
    lacks(with("Row 200."), &["Row 1."]);
    has(with("Row 200."), &["Portent"]);
    let (_, rest) = with("Item 200 ").rsplit_once("<ol start=\"").unwrap();
    let (start, rest) = rest.split_once("\"><li>Item ").unwrap();
    assert!(start != "1" && rest.starts_with(&format!("{start} ")));
    has(epub.follow("chapter", "Skip"), &[">End</h2>"]);
}

#[test]
fn a_wide_table_becomes_two_that_share_its_first_column() {
    let row = |cell: &str| {
        (1..=11)
            .map(|n| format!("| {cell}{n} "))
            .collect::<String>()
    };
    let table = format!("{}|\n{}|\n{}|", row("h"), "|-".repeat(11), row("c"));
    let text = printed(&book("", &[("content/wide.md", &table)]), &[], "book").text("chapter");
    let cells = |numbers: [u8; 6]| numbers.map(|n| format!("<td>c{n}</td>")).concat();
    for numbers in [[1, 2, 3, 4, 5, 6], [1, 7, 8, 9, 10, 11]] {
        has(&text, &[&format!("<tr>{}</tr>", cells(numbers))]);
    }
}

#[test]
fn a_catalog_does_not_repeat_what_its_heading_says() {
    let project = book(
        BOOK.1,
        &[
            (
                "content/01-rules.md",
                "## Novice spells\n\n{{ catalog('spells') }}",
            ),
            ("content/spells/zap.md", "It crackles."),
            ("content/spells/saga.md", "+++\nlevel = 3\n+++\nIt goes on."),
        ],
    );
    let text = printed(&project, &[], "book").text("chapter");
    has(&text, &["Zap</strong> It crackles.", "Level</strong> 3"]);
    lacks(&text, &["Tier"]);
}

#[test]
fn pictures_are_stored_in_formats_that_every_reader_shows() {
    let project = book(
        "",
        &[("content/art.md", "![Wide](wide.png) ![Web](web.webp)")],
    );
    for (name, width) in [("wide.png", 2800), ("web.webp", 8)] {
        let picture = image::RgbImage::from_fn(width, 4, |x, y| {
            [(x * x / 7) as u8, (x * y) as u8, 0].into()
        });
        picture
            .save(project.path(&format!("content/{name}")))
            .unwrap();
    }
    let epub = printed(&project, &[], "book");
    let pictures = epub.0.keys().filter(|name| name.starts_with("pictures/"));
    assert_eq!(
        Vec::from_iter(pictures),
        ["pictures/1.jpg", "pictures/2.png"]
    );
}

#[test]
fn a_title_that_no_font_has_is_left_off_the_cover_with_a_warning() {
    let project = Project::of(&[(BOOK.0, "title = '竜'"), ("content/rules.md", "Play.")]);
    let ran = project.run(&["print", "--epub"]).ok();
    has(
        &ran.err,
        &["missing-glyph", "the EPUB's cover is without it"],
    );
}

#[test]
fn an_entry_in_a_chapter_is_found_at_its_heading() {
    let spell =
        |name: &str| format!("## {name}\n\n**Range:** 5 feet\n\n**Cost:** 1\n\n{name} text.\n\n");
    let spells = format!("# Magic\n\n{}", ["Zap", "Glow", "Ward"].map(spell).concat());
    let settings = "[kinds.spells]\nfrom = ['magic.md']\nheading = 2";
    let epub = printed(
        &book(settings, &[("content/magic.md", &spells)]),
        &[],
        "book",
    );
    assert_eq!(epub.text("chapter").matches("Glow text.").count(), 1);
    for from in ["nav", "index"] {
        assert!(epub.follow(from, "Glow").starts_with("></span>Glow</h2>"));
    }
    lacks(&epub.text("index"), &["<a>"]);
}

#[test]
fn secrets_are_only_in_the_gms_edition() {
    let project = book(
        "",
        &[
            (
                "content/town.md",
                "See [[Lair|a place]].\n\n> [!secret]\n> The mayor lies.",
            ),
            (
                "content/lair.md",
                "+++\nsecret = true\n+++\n![Its map](map.svg)",
            ),
            ("content/plan.md", "+++\ndraft = true\n+++\nUnwritten."),
            ("content/map.svg", DOT),
        ],
    );
    let players = printed(&project, &[], "book");
    lacks(
        &players.text(""),
        &["Lair", "mayor", "pictures/", "Unwritten", "GM’s"],
    );
    let gms = printed(&project, &["--secrets"], "book-secrets");
    has(
        &gms.text(""),
        &["Lair (secret)", "mayor", "pictures/1.png", "GM’s edition"],
    );
    lacks(&gms.text(""), &["Unwritten"]);
    let identifier =
        |epub: &Epub| epub.text("toc.ncx").split_once("urn:uuid:").unwrap().1[..36].to_owned();
    assert_ne!(identifier(&players), identifier(&gms));
    project
        .run(&["build", "--out", "print"])
        .refused("book-secrets.epub is the GM's edition");
}

#[test]
fn translations_and_extensions_have_their_own_language_and_changes() {
    let project = Project::of(&[
        ("content/site.toml", "theme.front_cover = 'dot.svg'"),
        ("content/dot.svg", DOT),
        ("content/base/book.toml", "title = 'Base'"),
        ("content/base/fight.md", "Hit hard."),
        ("content/base/rest.md", "Sleep well."),
        (
            "content/hebrew/book.toml",
            "extends = 'base'\nlanguage = 'he'",
        ),
        ("content/hebrew/fight.md", "הכה 1d6+2"),
        (
            "content/house/book.toml",
            "title = 'House'\nextends = 'base'",
        ),
        ("content/house/fight.md", "Hit harder, then [[rest]]."),
    ]);
    let hebrew = printed(&project, &["--book", "hebrew"], "hebrew");
    has(
        &hebrew.text("package.opf"),
        &[">he</dc:language>", r#"progression-direction="rtl""#],
    );
    has(
        &hebrew.text("chapter"),
        &[
            r#"lang="he" dir="rtl""#,
            r#"<bdi dir="ltr">1d6+2"#,
            r#"dir="ltr" id="p2" lang="en""#,
        ],
    );
    let changes = printed(&project, &["--changes"], "house-changes").text("chapter");
    has(&changes, &["Hit harder, then <a>rest</a>"]);
    lacks(&changes, &["Sleep well."]);
}

#[test]
fn only_the_source_and_its_date_decide_the_bytes() {
    let project = book("", &[("content/rules.md", "![A dot](dot.svg)")]);
    has(
        &printed(&project, &[], "book").text("package.opf"),
        &[">2000-01-01T00:00:00Z<"],
    );
    project.run(&["build", "--epub"]).ok();
    let url = "_brownbook/epub/book.epub";
    assert!(project.files("public")[url] == project.files("print")["book.epub"]);
    has(
        &project.read("public/rules/index.html"),
        &[&format!("{url}\" download>Download the EPUB")],
    );
    let mut dated = Command::new(env!("CARGO_BIN_EXE_brownbook"));
    dated
        .args(["print", "--epub"])
        .current_dir(project.path(""));
    assert!(
        dated
            .env("SOURCE_DATE_EPOCH", "1700000000")
            .output()
            .unwrap()
            .status
            .success()
    );
    let epub = Epub::open(&project.path("print/book.epub"));
    has(&epub.text("package.opf"), &[">2023-11-14T22:13:20Z<"]);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let project = book("", &[("content/rules.md", "Play.")]);
    printed(&project, &[], "book");
    let before = project.files("print");
    project
        .run(&["print", "--epub", "--changes"])
        .refused("`--changes` is for a book that `extends`");
    #[cfg(feature = "pdf")]
    for flags in [&["--imposed"][..], &["--pod"], &["--cards", "spells"]] {
        let ran = project.run(&[&["print", "--epub"], flags].concat());
        has(&ran.err, &["'--epub' cannot be used with", flags[0]]);
    }
    project.write(
        "theme/epub/custom.css",
        "h1 { background: url(https://example.com/a.png) }",
    );
    project
        .run(&["print", "--epub"])
        .refused("`https://example.com/a.png` is no font or picture");
    assert!(project.files("print") == before);
}
