use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use regex::Regex;

use super::catalogue::LANGUAGES;
use super::labels::names;
use super::{Catalogue, inline_messages};
use crate::engine::dice::Ranges;

const POLISH: &str = "
roll = Rzuć <kośćmi>
search-count = { $count ->
    [0] Brak
    [one] Jeden `wynik`
    [few] { $count } wyniki
   *[many] { $count } wyników
}
";

/// The first group of each match in the files that may name a message.
fn found(pattern: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    ["src", "templates", "theme/js", "theme/skins", "wasm"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(root.join(folder)))
        .map(|file| file.unwrap().into_path())
        .filter(|path| !path.ends_with("tests.rs"))
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .flat_map(|text| {
            let matches = pattern.captures_iter(&text);
            matches.map(|found| found[1].to_owned()).collect::<Vec<_>>()
        })
        .collect()
}

#[test]
fn the_code_and_the_catalogue_have_the_same_keys() {
    let calls =
        r"(?-u:\b)t|messages(?:\(\w*\))?\s*\.(?:text|format|html)|(?:Message|DiceError)::new";
    let mut used = found(&format!(
        r#"(?:{calls})\(\s*(?:key=)?"([a-z0-9-]*[a-z0-9])""#
    ));
    // The engine passes its keys through helpers, and one message may include another.
    used.extend(found(r#""((?:dice-error|result)-[a-z-]+[a-z])""#));
    let references = Regex::new(r"\{ ([a-z-]+) \}").unwrap();
    let references = references.captures_iter(include_str!("en.ftl"));
    used.extend(references.map(|found| found[1].to_owned()));

    let keys = &Catalogue::english().keys;
    // A callout's kind names its message.
    used.extend(
        keys.iter()
            .filter(|key| key.starts_with("callout-"))
            .cloned(),
    );
    let known: BTreeSet<_> = keys.iter().cloned().collect();
    assert_eq!(known.len(), keys.len(), "a key is defined twice");
    let unknown: Vec<_> = used.difference(&known).collect();
    let unused: Vec<_> = known.difference(&used).collect();
    assert!(
        unknown.is_empty() && unused.is_empty(),
        "unknown: {unknown:?}, unused: {unused:?}"
    );
}

#[test]
fn no_catalogue_lacks_a_key_or_an_argument() {
    let needs = |source: &'static str| -> BTreeMap<_, _> {
        let entries = fluent_syntax::parser::parse(source)
            .unwrap()
            .body
            .into_iter();
        let messages = entries.filter_map(|entry| match entry {
            Entry::Message(own) => Some((own.id.name, names(&own.value.unwrap()))),
            _ => None,
        });
        messages.collect()
    };
    let english = needs(LANGUAGES[0].1);
    for (language, source) in &LANGUAGES[1..] {
        assert!(source.contains("model-translated"), "{language}");
        let own = needs(source);
        let keys = english.keys().chain(own.keys());
        let wrong: BTreeSet<_> = keys
            .filter(|key| own.get(*key) != english.get(*key))
            .collect();
        assert!(
            wrong.is_empty(),
            "{language}.ftl differs from en.ftl in {wrong:?}"
        );
    }
}

#[test]
fn a_range_can_be_typed_as_each_language_shows_it() {
    let ranges = Ranges(vec![(-Ranges::OPEN, -4), (-3, -1), (9, Ranges::OPEN)]);
    for (language, _) in LANGUAGES {
        let shown = Catalogue::of(language).resolve(&ranges.text());
        assert_eq!(
            Ranges::parse(&shown, false).as_ref(),
            Some(&ranges),
            "{shown}"
        );
    }
}

#[test]
fn a_script_names_each_key_where_the_build_can_see_it() {
    let calls = found(r"(?m)^(.*[^\w.#]t\(\s*[a-z`].*)$");
    let calls: Vec<_> = calls.iter().filter(|line| !line.contains("key")).collect();
    assert_eq!(calls, [""; 0]);
}

#[test]
fn english_stands_in_for_a_missing_language_or_message() {
    assert_eq!(Catalogue::of("tlh-Latn").text("roll"), "Roll");
    let polish = Catalogue::new("pl", &[POLISH]);
    assert_eq!(polish.text("roll"), "Rzuć <kośćmi>");
    assert_eq!(polish.text("contents"), "Contents");
}

#[test]
fn plurals_follow_the_language() {
    let counts = |language, counts: [i32; 3]| {
        counts
            .map(|count| Catalogue::of(language).format("search-count", [("count", count.into())]))
    };
    assert_eq!(
        counts("en-gb", [0, 1, 3]),
        ["No results", "1 result", "3 results"]
    );
    assert_eq!(
        counts("ru", [11, 21, 23]),
        ["11 результатов", "21 результат", "23 результата"]
    );
    assert_eq!(
        counts("pl", [12, 21, 22]),
        ["12 wyników", "21 wyników", "22 wyniki"]
    );
    assert_eq!(
        counts("pt-br", [0, 1, 2]),
        ["Nenhum resultado", "1 resultado", "2 resultados"]
    );
}

#[test]
fn html_escapes_the_message_and_not_its_arguments() {
    let polish = Catalogue::new("pl", &[POLISH]);
    assert_eq!(polish.html("roll", []).unwrap(), "Rzuć &lt;kośćmi&gt;");
    let odds = polish.html("odds-of", [("dice", "<b>d6</b>".into())]);
    assert_eq!(odds.unwrap(), "Odds of <b>d6</b>");
    assert_eq!(polish.html("no-such-key", []), None);
}

#[cfg(feature = "pdf")]
#[test]
fn typst_gets_text_and_arguments_in_turn() {
    let pieces = Catalogue::english().pieces();
    assert_eq!(pieces["print-page-reference"], ["(p.", "number", ")"]);
}

#[test]
fn a_script_gets_its_own_messages_in_one_language() {
    let (english, polish) = (Catalogue::english(), Catalogue::new("pl", &[POLISH]));
    let compile = |code: &str, catalogue: &Catalogue| {
        let script = format!("import {{ t }} from \"../messages.js\";\n{code}");
        inline_messages(&script, catalogue)
    };
    let code = r#"[t("roll"), t("odds-of", { dice }), split("roll")]"#;
    assert_eq!(
        compile(code, english),
        r#"["Roll", (a=>`Odds of ${a.dice}`)({ dice }), split("roll")]"#
    );
    assert_eq!(
        compile(r#"t("search-count", n)"#, &polish),
        concat!(
            r#"(a=>`${a.count==0?`Brak`:"#,
            r#"new Intl.PluralRules("pl").select(a.count)=="one"?`Jeden \`wynik\``:"#,
            r#"new Intl.PluralRules("pl").select(a.count)=="few"?`${a.count} wyniki`:"#,
            r#"`${a.count} wyników`}`)(n)"#
        )
    );
}

#[test]
fn a_script_with_a_function_of_the_same_name_is_left_alone() {
    let script = "import { t } from \"./words.js\";\nt(\"roll\");";
    assert_eq!(inline_messages(script, Catalogue::english()), script);
}
