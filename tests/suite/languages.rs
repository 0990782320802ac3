//! Books in other languages than English: their words, dice, order, quotation marks and direction.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{Project, attribute, between, has, lacks};

fn book(settings: &str, text: &str) -> Project {
    Project::built(&[
        ("book.toml", &format!("title = 'T'\n{settings}")),
        ("a.md", text),
    ])
}

/// Each group that `pattern` finds in `text`.
fn all(pattern: &str, text: &str) -> Vec<String> {
    let pattern = regex::Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

/// The page of each of several books, given as its settings and its text. One build serves them all.
fn pages_of(books: impl Iterator<Item = (String, &'static str)>) -> Vec<String> {
    let (project, mut count) = (Project::of(&[]), 0);
    for (settings, text) in books {
        project.write(&format!("b{count}/book.toml"), settings);
        project.write(&format!("b{count}/a.md"), text);
        count += 1;
    }
    project.run(&["build"]).ok();
    (0..count)
        .map(|at| project.page(&format!("b{at}/a/")))
        .collect()
}

#[test]
fn the_language_gives_the_letter_for_dice() {
    let cases = [
        (
            "language = 'ru'",
            "Яд — 2к8 + 1к4 урона, ожог — д12, а затем 3К6.",
            "2d8 + 1d4, d12, 3d6",
        ),
        (
            "language = 'de'",
            "Nimm 3W8+2, 2w10, einen W20 oder 1d4.",
            "3d8+2, 2d10, d20, 1d4",
        ),
        (
            "language = 'de'",
            "Raum W17 liegt am W3C-Turm bei BMW6.",
            "",
        ),
        ("language = 'pl'", "Rzuć 4k6kh3 i k100.", "4d6kh3, d100"),
        ("language = 'ja'", "表でD66を振り、2D6+1点。", "d66, 2d6+1"),
        ("", "Take 2W6 or 1k8.", ""),
        ("dice.letters = ['z']", "At 2z6.", "2d6"),
        ("language = 'de'\ndice.letters = []", "2W6, 1d6", "1d6"),
    ];
    let pages = pages_of(
        cases
            .iter()
            .map(|(settings, text, _)| (settings.to_string(), *text)),
    );
    for (page, (.., dice)) in pages.iter().zip(cases) {
        assert_eq!(all(r#"data-dice="([^"]+)""#, page).join(", "), dice);
    }
    has(&pages[0], &[">2к8 + 1к4</button> урона"]);
}

#[test]
fn rollers_tables_and_the_command_read_the_letter() {
    let project = book(
        "language = 'de'\n[rollers.probe]\nroll = '2W6 + @w1'\ninputs.w1 = { default = 1 }",
        "{{ roller('probe') }}\n\nTabelle: Beute\n\n| 2W6 | Fund |\n|-|-|\n\
         | 4 oder weniger | a |\n| 5 bis 9 | b |\n| ab 10 | c |",
    );
    project.reports(&[]);
    has(
        &project.page("a/"),
        &[
            "data-roll=\"2d6\"",
            ">2W6</button>",
            "<caption>Beute",
            "[[5,9]]",
        ],
    );
    has(
        &project.run(&["roll", "3W1+1", "--book", "book"]).ok().out,
        &["4"],
    );
    project.write("book.toml", "dice.letters = ['Wü']");
    project.run(&["check"]).refused("`Wü` cannot be the letter");
}

#[test]
fn quotation_marks_follow_the_language() {
    let cases = [
        (
            "de",
            r#""Geht's 'gut'?" bei 10' und “so”"#,
            "„Geht’s ‚gut‘?“ bei 10' und “so”",
        ),
        ("de-CH", r#""Ja""#, "«Ja»"),
        (
            "fr",
            r#""L'épée" et " non " ici"#,
            "«\u{a0}L’épée\u{a0}» et « non » ici",
        ),
        ("pl", r#""Tak""#, "„Tak”"),
        ("ja", r#"彼は"はい"と言った"#, "彼は「はい」と言った"),
        ("pt-BR", r#""Sim""#, "“Sim”"),
    ];
    let settings = |language| format!("language = '{language}'\nsmart_quotes = true");
    let pages = pages_of(
        cases
            .iter()
            .map(|(language, typed, _)| (settings(language), *typed)),
    );
    for (page, (.., shown)) in pages.iter().zip(cases) {
        has(&page.replace("&#39;", "'"), &[shown]);
    }
}

#[test]
fn pages_and_the_index_follow_the_alphabet() {
    let cases = [
        ("de", "Ader, Äther, Axt, Stufe 2, Stufe 10, Zorn", "ASZ"),
        ("sv", "Apa, Zon, Ål, Älg, Örn", "AZÅÄÖ"),
        ("pl", "Lis, Luneta, Łania, Mag, Zwój, Żaba", "LŁMZŻ"),
        ("es", "Nube, Ñandú, Ogro", "NÑO"),
        ("ru", "Еда, Ёж, Ель, Йети", "ЕЙ"),
        ("ja", "アリ, いぬ, ウマ", "アいウ"),
    ];
    let project = Project::of(&[]);
    for (language, titles, _) in cases {
        project.write(
            &format!("{language}/book.toml"),
            format!("language = '{language}'"),
        );
        for (at, title) in titles.rsplit(", ").enumerate() {
            project.write(
                &format!("{language}/p{at}.md"),
                format!("# {title}\n\nText."),
            );
        }
    }
    project.run(&["build"]).ok();
    for (language, titles, letters) in cases {
        let index = project.page(&format!("_brownbook/index/{language}/"));
        let cover = project.read(&format!("public/{language}/index.html"));
        for list in [
            &*index,
            between(&cover, "class=\"sidebar-book\"", "class=\"sidebar-tools\""),
        ] {
            assert_eq!(
                all(r#"<li><a href="[^"]*">([^<]+)<"#, list).join(", "),
                titles
            );
        }
        assert_eq!(all(r"<h2[^>]*>(.)<", &index).concat(), letters);
    }
}

#[test]
fn a_book_can_run_from_right_to_left() {
    let project = book("language = 'ar'", "ضرر 10 + 1d8 مع -2 في 3–5 و ב-7 أيام");
    assert_eq!(
        attribute(&project.read("public/a/index.html"), "dir"),
        "rtl"
    );
    let runs = all(r#"<bdi dir="ltr">([^<]+)<"#, &project.page("a/"));
    assert_eq!(runs, ["10 + 1d8", "-2", "3–5"]);
    lacks(
        &book("language = 'de'", "Mit -2").read("public/a/index.html"),
        &["dir=", "<bdi"],
    );
}

#[test]
fn a_plain_folder_has_the_language_that_its_tool_or_pages_name() {
    let page = ("docs/a.md", "Text");
    let cases: [(&[(&str, &str)], &str); 11] = [
        (
            &[
                ("mkdocs.yml", "theme: { name: material, language: pt-BR }"),
                page,
            ],
            "pt-br",
        ),
        (&[("_config.yml", "locale: fr_FR"), page], "fr-fr"),
        (
            &[
                (
                    "hugo.toml",
                    "languageCode = 'en-us'\ndefaultContentLanguage = 'pl'",
                ),
                page,
            ],
            "pl",
        ),
        (
            &[
                ("zola.toml", "base_url = '/'\ndefault_language = 'it'"),
                page,
            ],
            "it",
        ),
        (
            &[
                (
                    "quartz.config.ts",
                    "// locale: 'en-US'\n  locale: \"ja-JP\",",
                ),
                page,
            ],
            "ja-jp",
        ),
        (
            &[
                ("docusaurus.config.js", "i18n: { defaultLocale: 'es' }"),
                page,
            ],
            "es",
        ),
        (
            &[
                ("site.toml", "language = 'ru'"),
                ("_config.yml", "lang: en"),
                page,
            ],
            "ru",
        ),
        (
            &[
                ("index.md", "---\nlang: de\n---\nText"),
                page,
                ("b.md", "Text"),
            ],
            "de",
        ),
        (&[("b.md", "---\nlang: he\n---\nText"), page], "he"),
        (
            &[("b.md", "---\nlang: de\n---\nText"), page, ("c.md", "Text")],
            "en",
        ),
        (&[("orc.md", "---\nlanguage: Orc\n---\nText")], "en"),
    ];
    for (files, language) in cases {
        let home = Project::built(files).read("public/index.html");
        assert_eq!(attribute(&home, "lang"), language, "{files:?}");
    }
    book("language = 'German'", "Text").reports(&["warning unknown-language book.toml:2"]);
}

/// The text of every script that a page can load.
fn scripts(project: &Project, page: &str) -> String {
    let names = |text: &str| all(r"/([\w-]+\.\w{10}\.js)", text);
    let mut waiting = names(&project.read(&format!("public/{page}index.html")));
    let mut seen = BTreeMap::new();
    while let Some(name) = waiting.pop() {
        seen.entry(name).or_insert_with_key(|name| {
            let script = project.read(&format!("public/_brownbook/assets/{name}"));
            waiting.extend(names(&script));
            script
        });
    }
    seen.into_values().collect()
}

#[test]
fn labels_change_the_words_of_one_book() {
    let labels = r#"title = "Own"
kinds.things.fields.size = { type = "integer" }
[labels]
screen = "Warden's <desk>"
dice_again = "Once `more`"
list-count = """{ $count ->
  [one] A lone thing
 *[other] { $count } things
}"""
"#;
    let project = Project::built(&[
        ("own/book.toml", labels),
        ("own/things/a.md", "---\nsize: 1\n---\nText"),
        ("own/things/b.md", "---\nsize: 2\n---\nText"),
        ("usual/book.toml", "title = 'Usual'"),
        ("usual/a.md", "Text"),
    ]);
    let page = project.read("public/own/things/index.html");
    has(
        &page,
        &["s &lt;desk&gt;</a>", "_brownbook/screen/own/", "2 things"],
    );
    has(
        &project.read("public/_brownbook/screen/own/index.html"),
        &["<h1>Warden"],
    );
    has(
        &project.read("public/usual/a/index.html"),
        &["_brownbook/screen/\">GM screen"],
    );
    has(&scripts(&project, "own/"), &["Once `more`"]);
    lacks(&scripts(&project, "usual/"), &["Once `more`"]);
}

#[test]
fn a_label_that_cannot_work_is_refused_at_its_line() {
    let labels = r#"[labels]
scren = "a"
"GM screen" = "a"
list-count = "{ $cuont } things"
pin = "{ pin }"
roll = "a } b"
dice = ""
index = '{ "<script>" }'
next = ["a"]
"#;
    Project::of(&[("book.toml", labels), ("a.md", "Text")]).reports(&[
        "error bad-setting book.toml:2 …did you mean `screen`",
        "error bad-setting book.toml:3 …did you mean `screen`",
        "error bad-setting book.toml:4 …cannot use `{ $cuont }`; it can use `{ $count }`",
        "error bad-setting book.toml:5 …cannot use `{ pin }`",
        "error bad-setting book.toml:6 …cannot be read",
        "error bad-setting book.toml:7 …is empty",
        "error bad-setting book.toml:8 …cannot use",
        "error bad-setting book.toml:9 ",
    ]);
}

#[test]
fn each_book_has_its_own_language_and_a_reader_gets_only_that() {
    let project = Project::built(&[
        ("a/book.toml", "title = 'A'\nlanguage = 'de'"),
        ("a/x.md", "> [!warning]\n> Text"),
        ("b/book.toml", "title = 'B'\nlanguage = 'ru'"),
        ("b/x.md", "Text"),
        ("c/book.toml", "title = 'C'\nlanguage = 'pt-BR'"),
        ("c/x.md", "Text"),
    ]);
    let trays = [
        "Würfelschale schließen",
        "Закрыть лоток",
        "Fechar a bandeja",
        "Close the dice tray",
    ];
    for (page, own) in [
        ("", 0),
        ("a/x/", 0),
        ("b/x/", 1),
        ("_brownbook/screen/b/", 1),
        ("c/", 2),
    ] {
        let scripts = scripts(&project, page);
        let found: Vec<_> = trays
            .into_iter()
            .filter(|words| scripts.contains(words))
            .collect();
        assert_eq!(found, [trays[own]], "{page}");
    }
    has(&project.page("a/x/"), &["Warnung"]);
    let search = project.read("public/_brownbook/search/b/index.html");
    has(between(&search, "<h1>", "</h1>"), &["Поиск"]);
    let start = |page: &str| {
        all(
            r"/(start\.\w+\.js)",
            &project.read(&format!("public/{page}/index.html")),
        )
        .remove(0)
    };
    let offline = project.read("public/_brownbook/offline/b.json");
    has(&offline, &[&start("b"), "_brownbook/screen/b/"]);
    lacks(&offline, &[&start("c"), "_brownbook/screen/c/"]);
}

#[cfg(feature = "pdf")]
#[test]
fn a_booklet_has_every_letter_or_is_refused() {
    use crate::print::pages;
    let cases = [
        ("ru", "hardback", "Съешь ещё этих булок.", "указатель"),
        ("pl", "zine", "Zażółć gęślą jaźń.", "spis treści"),
    ];
    for (language, skin, text, word) in cases {
        let project = book(&format!("language = '{language}'"), text);
        project.write("site.toml", format!("skin = '{skin}'"));
        assert_eq!(project.run(&["print"]).ok().err, "");
        let printed = pages(&project, "book.pdf").concat();
        has(&printed, &[text]);
        has(
            &printed.to_lowercase().replace(' ', ""),
            &[&word.replace(' ', "")],
        );
    }
    let japanese = book(
        "language = 'ja'",
        "落下すると、高さに応じたダメージを受ける。",
    );
    japanese.run(&["print"]).refused("fonts.fallback");
    assert!(!japanese.path("print/book.pdf").exists());
}

/// What a reader of some HTML sees or hears: its text, and its attributes that are words.
fn visible(html: &str) -> String {
    let spoken = r#" (?:aria-label|placeholder|title|alt|data-summary)="([^"]*)""#;
    [all(r">([^<]+)", html), all(spoken, html)]
        .concat()
        .join(" ")
}

fn words(text: &str) -> BTreeSet<String> {
    all(r"(?:^|[^&\w])(\p{L}{3,})", &text.to_lowercase())
        .into_iter()
        .collect()
}

/// The words of every page of the GM's edition, and those of its booklet.
fn vocabulary(project: &Project) -> BTreeSet<String> {
    project.run(&["build", "--secrets"]).ok();
    let files = project.files("public-secrets");
    let pages = files
        .iter()
        .filter(|(name, _)| name.ends_with(".html") && !name.contains("/assets/"));
    let shown: String = pages
        .map(|(_, html)| visible(&String::from_utf8_lossy(html)))
        .collect();
    #[cfg(feature = "pdf")]
    let shown = {
        project.run(&["print", "--secrets"]).ok();
        shown + &crate::print::pages(project, "book-secrets.pdf").join(" ")
    };
    words(&shown)
}

#[test]
fn no_english_is_left_in_the_translated_game() {
    let (both, english, german) = (Project::of(&[]), Project::of(&[]), Project::of(&[]));
    english.run(&["new", "."]).ok();
    both.run(&["new", ".", "--language", "de"]).ok();
    both.reports(&[]);
    // With its base outside the site, all of the site is German.
    for (name, bytes) in english.files("content") {
        german.write(&format!("base/{name}"), bytes);
    }
    for (name, bytes) in both.files("content/de") {
        let text = String::from_utf8(bytes).unwrap();
        german.write(
            &format!("content/{name}"),
            text.replace("\"..\"", "\"../base\""),
        );
    }
    let (english, found) = (vocabulary(&english), vocabulary(&german));
    let shared: Vec<_> = english.intersection(&found).map(String::as_str).collect();
    let also_german = "code csv hand javascript link listen name offline plus post tab text was";
    assert_eq!(shared.join(" "), also_german);
    let toad = german.read("public-secrets/creatures/toll-toad/index.html");
    has(&toad, &["data-dice=\"1d4\">1W4<", "Mürrisches Wesen"]);

    let assets = german.files("public-secrets/_brownbook/assets");
    let texts = assets
        .iter()
        .filter(|(name, _)| name.ends_with(".js") || name.ends_with(".css"));
    let code: String = texts
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect();
    let phrases = all(
        r"[=\]}] ([A-Za-z]+(?: [a-z]+){2,})",
        include_str!("../../src/messages/en.ftl"),
    );
    assert!(phrases.len() > 100);
    let left: Vec<_> = phrases
        .iter()
        .filter(|phrase| code.contains(*phrase))
        .collect();
    assert_eq!(left, [""; 0]);
}

#[test]
fn a_russian_folder_shows_no_latin_word() {
    let beast = |flies| format!("---\nполёт: {flies}\nчувства: {{ нюх: true }}\n---\nЗверь.");
    let project = Project::built(&[
        ("site.toml", "title = 'Правила'\nlanguage = 'ru'"),
        ("звери/волк.md", &beast("false")),
        ("звери/сова.md", &beast("изредка")),
        (
            "глава.md",
            "> [!tip]\n> Совет.\n\n- [x] Готово\n\n```statblock\nплавает: true\n```",
        ),
    ]);
    let files = project.files("public");
    let pages = files
        .iter()
        .filter(|(name, _)| name.ends_with(".html") && !name.contains("/assets/"));
    let shown: String = pages
        .map(|(_, html)| visible(&String::from_utf8_lossy(html)))
        .collect();
    let latin: Vec<_> = words(&shown)
        .into_iter()
        .filter(|word| word.is_ascii())
        .collect();
    assert_eq!(latin, ["csv", "javascript"]);
}

#[test]
fn a_translation_reads_the_dice_of_its_base_and_shows_its_own() {
    let base = "language = 'de'\nkinds.gegner.fields.schaden = { type = 'dice' }";
    let project = Project::built(&[
        ("book.toml", base),
        (
            "gegner/wolf.md",
            "+++\nschaden = '2W6+1'\n+++\nEr heult 1W4 Runden.",
        ),
        ("gegner/oger.md", "+++\nschaden = '1W20'\n+++"),
        ("gegner/ratte.md", "+++\nschaden = '2W4'\n+++"),
        (
            "liste.md",
            "{{ table('gegner', sort_by='schaden', columns=['schaden']) }}",
        ),
        ("fr/book.toml", "extends = '..'\nlanguage = 'fr'"),
        ("pl/book.toml", "extends = '..'\nlanguage = 'pl'"),
    ]);
    has(
        &project.page("fr/gegner/wolf/"),
        &[">2d6+1<", "data-dice=\"1d4\""],
    );
    assert_eq!(
        all(r">(\dW\d[^<]*)<", &project.page("liste/")),
        ["2W4", "2W6+1", "1W20"]
    );
    for screen in ["", "fr/"] {
        let page = project.read(&format!("public/_brownbook/screen/{screen}index.html"));
        let others = all(r#"<a href="[./]*_brownbook/([^"]+)" hreflang"#, &page);
        assert_eq!(others, ["screen/", "screen/fr/", "screen/pl/"]);
    }
    has(&project.page("pl/gegner/wolf/"), &[">2k6+1<"]);
}
