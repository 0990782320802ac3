//! The forms of Obsidian, Jekyll, Hugo, MkDocs and Docusaurus.

use crate::support::{Project, SVG, fits, has, lacks};

const VAULT: (&str, &str) = (".obsidian/app.json", "{}");
const JEKYLL: (&str, &str) = ("_config.yml", "title: Reef\ngame: { coin: pearl }");
const MKDOCS: (&str, &str) = ("mkdocs.yml", "site_name: Reef");
const DOCUSAURUS: (&str, &str) = ("docusaurus.config.js", "");
const OARS: (&str, &str) = ("oars.md", "# Oars\n\nPull hard.\n\n## Grip");

/// Holds that the page `a/` fits `pattern`, and has none of the `markup`.
#[track_caller]
fn shows(files: &[(&str, &str)], pattern: &str, markup: &[&str]) -> Project {
    let project = Project::built(files);
    let page = project.page("a/");
    assert!(fits(&page, &format!("…{pattern}…")), "{page}");
    lacks(&page, markup);
    lacks(&page, &["\u{1}", "\u{7f}", "___"]);
    project
}

#[test]
fn directives_are_boxes_that_nest() {
    let text = "Before\n::::warning[Mind the *reef*]\n- Slow down\n::: tip Bail\nTake 1d4.\n:::\nStill in.\n::::\nAfter :kbd[Esc]

::: {.example title=\"Pandoc\"}\nText\n:::\n\n:::statblock\n**Eel**\n\n**HP** 4\n:::\n\n:::statblock\nname: Ray\nhp: 6\n:::";
    let pattern = "<p>Before</p>…\"warning\"…Mind the <em>reef</em>…<li>Slow down</li>…\"tip\"…Bail…1d4…</div>…Still in.</p>…</div>…After Esc…\"example\"…Pandoc…title\">Eel</p>…<strong>HP</strong> 4…title\">Ray</p>…<strong>HP:</strong> 6";
    shows(&[("a.md", text)], pattern, &[":::", "{"]).reports(&[]);
}

#[test]
fn code_shows_every_form_as_typed() {
    let forms = ":::note\n!!! note\n    {% if a %} {{< b >}} ==c== d:: e ^[f]\n:::";
    let text = format!(
        "```\n{forms}\n```\n\n`{{% link a.md %}}` and a == b == c, \\==d==, std::vec, {{x}}\n\n!!! Look out !!!"
    );
    let page = Project::built(&[("a.md", &text)])
        .page("a/")
        .replace("&lt;", "<")
        .replace("&gt;", ">");
    has(
        &page,
        &[
            forms,
            "{% link a.md %}</code> and a == b == c, ==d==, std::vec, {x}",
            "!!! Look out !!!",
        ],
    );
}

#[test]
fn mkdocs_boxes_hold_their_indented_text() {
    let text = "- A list\n\n!!! danger \"Rip tide\"\n    Swim **across** it.\n\n    ??? tip\n\n        ```\n        code\n        ```
=== \"Day\"\n\n    - Sun\n=== \"Night\"\n    Moon\n\nOutside ++ctrl+f++ ^^new^^ {--old--}{>>aside<<}\n\n/// note | Block\nInside\n///\n\n[TOC]

Keel\n:   The spine\n\n[Go](oars.md){ .md-button }";
    let pattern = "A list</li>…\"danger\"…Rip tide…<p>Swim <strong>across…<details…\"tip\"…<code>code…</details>…Day…<li>Sun…Night…<p>Moon</p>…</div>…Outside <kbd>Ctrl+F</kbd> <ins>new</ins> <del>old</del></p>…Block…Inside…<dt>Keel</dt>…The spine…Go</a></p>";
    let files = [MKDOCS, ("docs/a.md", text), ("docs/oars.md", "")];
    shows(
        &files,
        pattern,
        &["!!!", "???", "===", "///", "TOC", "<ol", "aside"],
    )
    .reports(&[]);
}

#[test]
fn an_mkdocs_project_is_served_from_its_docs_folder() {
    let settings = "site_name: Reef\nplugins:\n  - redirects:\n      redirect_maps:\n        old/paddles.md: oars.md";
    let project = Project::built(&[
        ("mkdocs.yml", settings),
        ("docs/index.md", "Ahoy"),
        ("docs/oars.md", ""),
    ]);
    assert_eq!(project.urls(), ["", "oars/", "old/paddles/"]);
    has(&project.read("public/index.html"), &["<title>Reef", "Ahoy"]);
}

#[test]
fn liquid_fills_in_values_and_links_and_leaves_out_logic() {
    let text = "---\ntitle: Boats\n---\n{{ page.title | upcase }} cost a {{ site.game.coin }}. [A]({% link oars.md %}#grip)
[B]({{ '/oars.html' | relative_url }}) [C][c] <a href=\"{{ site.baseurl }}/oars/\">D</a>

[c]: {{ site.url }}{{ site.baseurl }}/oars

{% if site.gm %}\nA twist.\n\n{% if x %}More.{% endif %} Hidden.\n{% endif %}

{% raw %}{{ kept }}{% endraw %} {{ unknown }}

{% highlight toml %}\na = *1*\n{% endhighlight %}\n\n<div>\n<a href=\"{{ site.baseurl }}/oars/\">E</a> {% seo %}\n</div>";
    let pattern = "BOATS cost a pearl. <a href=\"../oars/#grip\">A…oars/\">B…oars/\">C…oars/\">D…{{ kept }}…language-toml\">a = *1*…oars/\">E";
    shows(
        &[JEKYLL, OARS, ("a.md", text)],
        pattern,
        &["{%", "site.", "twist", "More", "Hidden", "unknown"],
    )
    .reports(&[
        "warning left-out a.md:9 `{% if site.gm %}`",
        "warning left-out a.md:15 `{{ unknown }}`",
        "warning left-out a.md:22 `{% seo %}`",
    ]);
}

#[test]
fn liquid_is_read_with_no_settings_and_leaves_a_table_whole() {
    let text = "[A]({{ '/oars' | prepend: site.baseurl }})\n\n{% include tip.html content=\"Row **hard**\" %}

| Boat |\n|-|\n{% for boat in boats %}| {{ boat }} |\n{% endfor %}\n| Raft |";
    let pattern = "oars/\">A…\"tip\"…<strong>hard…<td>Raft</td>";
    shows(&[OARS, ("a.md", text)], pattern, &["{", "|"]).reports(&["warning left-out a.md:7"]);
}

#[test]
fn kramdown_reads_markdown_inside_marked_html() {
    let text = "<details open markdown=\"block\">\n  <summary>\n    Contents\n  </summary>\n  {: .text-delta }\n1. TOC\n{:toc}\n</details>

<div class=\"x\" markdown=\"1\">\n**Bold** text\n{: #bold .red}\n</div>\n\n[Up](#bold){:target=\"_top\"}";
    shows(
        &[JEKYLL, ("a.md", text)],
        "id=\"bold\"…<strong>Bold</strong> text…href=\"#bold\"",
        &["<details", "TOC", "{:"],
    )
    .reports(&[]);
}

#[test]
fn posts_lose_their_dates_and_redirects_lead_on() {
    let project = Project::built(&[
        JEKYLL,
        OARS,
        ("_posts/2019-05-02-tide-tables.md", "Soon."),
        ("_posts/2019-06-01-news.md", "One."),
        ("_posts/2019-07-01-news.md", "Two."),
        ("paddles.md", "---\nredirect_to: /sculls.html\n---"),
        ("sculls.md", "---\nredirect_to: [/reef/oars/]\n---"),
        ("shop.md", "---\nredirect_to: https://example.org/shop\n---"),
    ]);
    has(&project.page("posts/tide-tables/"), &["Tide tables"]);
    has(&project.page("posts/2019-07-01-news/"), &["Two."]);
    has(
        &project.read("public/paddles/index.html"),
        &["url=../oars/"],
    );
    has(
        &project.page("shop/"),
        &["href=\"https://example.org/shop\""],
    );
    lacks(&project.read("public/index.html"), &["Paddles", "Sculls"]);
}

#[test]
fn hugo_shortcodes_become_links_boxes_and_pictures() {
    let text = "---\ndepth: 9\n---\n[A]({{< relref \"oars.md#grip\" >}}) at {{< param depth >}}. {{</* shown */>}}

{{% hint warning %}}\n**Sharks**\n{{% /hint %}}\n{{< details summary=\"More\" >}}One line.{{< /details >}}

{{< figure src=\"map.svg\" alt=\"A map\" caption=\"The bay\" >}}\n\nA {{< glow >}}bright{{< /glow >}} word.";
    let pattern = "oars/#grip\">A</a> at 9. {{&lt; shown &gt;}}…\"warning\"…<strong>Sharks…More</summary><p>One line.…map.svg\" alt=\"A map\"…The bay…<p>A bright word.</p>";
    shows(
        &[OARS, ("map.svg", SVG), ("a.md", text)],
        pattern,
        &["hint", "glow"],
    )
    .reports(&["warning left-out a.md:13 `{{< glow >}}`"]);
}

#[test]
fn mdx_keeps_its_text_and_runs_no_code() {
    let text = "---\ncrew: 4\n---\nimport Tabs from '@theme/Tabs';\nimport {\n  A,\n} from './a';\n\nexport const B = () => (\n\n  <b>never</b>\n);

<Tabs groupId=\"x\">\n  <TabItem value=\"a\" label=\"Rowing\" default>\n    Needs {frontMatter.crew} **hands**.\n\n    Or more.\n  </TabItem>
  <TabItem value=\"b\" label=\"Sailing\">Wind</TabItem>\n</Tabs>

A <Glow on={() => a > b}>bright</Glow> <Link to=\"/oars\">oar</Link> <img src={require('./map.svg').default} style={{ width: 3 }} />";
    let pattern = "Rowing…Needs 4 <strong>hands…<p>Or more.</p>…Sailing…Wind…A bright <a href=\"../oars/\">oar</a> <img src=\"../map.svg\"";
    let files = [DOCUSAURUS, OARS, ("map.svg", SVG), ("a.mdx", text)];
    shows(&files, pattern, &["import", "never", "Tab", "<pre", "{"])
        .reports(&["warning left-out a.mdx:23 `<Glow"]);
}

#[test]
fn obsidian_phrases_breaks_and_links() {
    let text = "Row ==very **hard**==.^[See [[Oars]] [twice].] Rest.[^1]\nNext `dice: [[Oars^pace]]` <% tp.date.now() %>

[^1]: Briefly.\n\n| Item | Cost |\n|-|-|\n| [[Oars|a pair]] | 2 |\n\n[[Oars#[Grip](https://example.org/)|hold]]\n\n```leaflet\nid: bay\n```";
    let oars = (
        "Oars.md",
        "# Oars\n\n## [Grip](https://example.org/)\n\n| d2 | Pace |\n|-|-|\n| 1-2 | Slow |\n\n^pace",
    );
    let pattern = "<mark>very <strong>hard</strong></mark>.<sup><a href=\"#_note-2\">…<br>…oars/#pace\"…oars/\">a pair</a></td><td>2…oars/#grip\">hold…id=\"_note-2\"…Oars</a> [twice].</p>";
    shows(
        &[VAULT, oars, ("a.md", text)],
        pattern,
        &["==", "^[", "[[O", "tp.", "bay"],
    )
    .reports(&[
        "warning left-out a.md:2",
        "warning left-out a.md:13 this `leaflet` block",
    ]);
    shows(
        &[
            (VAULT.0, "{\"strictLineBreaks\": true}"),
            ("a.md", "One\ntwo"),
        ],
        "One\ntwo",
        &["<br"],
    );
}

#[test]
fn dataview_fields_are_labelled_and_simple_queries_are_answered() {
    let text = "hit-dice:: 3\n**Speed**:: 20 feet\nIt has [bite:: 1d6] and is (mood:: calm), with `= this.hit-dice` dice.

```dataview\nTABLE hp AS \"Life\" FROM \"Fish\" WHERE hp >= 2 AND hp != 7 SORT hp DESC LIMIT 2\n```

```dataview\nLIST FROM #small\n```\n\n```dataview\nTABLE sum(rows.hp) GROUP BY sea\n```";
    let files = [
        VAULT,
        ("a.md", text),
        ("Fish/Cod.md", "---\nhp: 2\n---"),
        ("Fish/Dab.md", "---\nhp: 1\ntags: [small]\n---"),
        ("Fish/Eel.md", "---\nhp: 10\n---"),
        ("Fish/Gar.md", "---\nhp: 7\n---"),
        ("Fish/Kraken.md", "---\nhp: 99\nsecret: true\n---"),
    ];
    let pattern = "<strong>Hit dice:</strong> 3<br>…<strong>Speed:</strong> 20 feet…<strong>Bite:</strong> <button…is calm, with 3 dice…Life…Eel…10…Cod…<li><a href=\"../fish/dab/\">";
    shows(&files, pattern, &["::", "Gar", "Kraken", "rows", "this."])
        .reports(&["warning left-out a.md:14"]);
}

#[test]
fn a_stat_block_inherits_from_a_published_one() {
    let eel = "```statblock\nname: Eel\nac: 11\nhp: 5\nstats: [1, 2, 3, 4, 5, 6]\nsaves: [dexterity: 2]\nactions:\n  - { name: Bite, desc: Ouch. }\n  - { name: Coil, desc: Grips. }\n```";
    let text = "```statblock\nname: Old Eel\nmonster: eel\nhp: 9\nactions-: [name: Bite]\nactions+: [{ name: Zap, desc: Sparks. }]\n```

```statblock\nname: Loop\nextends: [Loop, Kraken]\n```";
    let kraken = (
        "kraken.md",
        "---\ndraft: true\n---\n```statblock\nname: Kraken\nhp: 777\n```",
    );
    let pattern = "Old Eel…AC…11…HP…9…DEX…Dexterity +2…Coil.…Zap.";
    shows(
        &[("eel.md", eel), kraken, ("a.md", text)],
        pattern,
        &["Bite", "777", "Monster"],
    )
    .reports(&["warning left-out a.md:11…`Kraken`"]);
}

#[test]
fn an_include_shows_only_a_published_page() {
    let text = "{% include_relative oars.md %}\n\n{% include_relative plot.md %}\n\n{% include tips.md %}\n\n--8<-- \"plot.md\"\n\n{{< readfile file=\"notes.txt\" >}}";
    let files = [
        JEKYLL,
        (
            "oars.md",
            "Pull hard. <!-- HIDDEN -->\n\n> [!secret]\n> HIDDEN",
        ),
        ("plot.md", "---\npublished: false\n---\nHIDDEN"),
        ("_includes/tips.md", "HIDDEN"),
        ("notes.txt", "HIDDEN"),
        ("a.md", text),
    ];
    let project = shows(&files, "Pull hard.", &["include", "8&lt;"]);
    assert_eq!(project.problems().len(), 4);
    assert_hidden(&project);
}

#[test]
fn nothing_withheld_shows_through_another_tools_box() {
    let boxes = [
        ":::secret\nHIDDEN\n\n:::note\nHIDDEN\n:::\nHIDDEN\n:::",
        "::::Secret[HIDDEN]\n:::\nHIDDEN\n::::",
        "::: {.note .secret}\nHIDDEN\n:::",
        "- Item\n  :::secret\n\nHIDDEN\n:::",
        ":::secret\n```\n:::\n```\n\n    :::\n\nHIDDEN\n:::",
        "!!! secret \"HIDDEN\"\n    HIDDEN\nHIDDEN\n\n    HIDDEN",
        "!!! note\n\n    ??? secret\n\n        HIDDEN\n\n    %%HIDDEN%% <span hidden>HIDDEN</span>\n\n    > [!secret]\n    > HIDDEN",
        "{{< hint secret >}}HIDDEN\n\nHIDDEN{{< /hint >}}",
        "<div>\n{{< secret >}}\nHIDDEN\n{{< /secret >}}\n</div>",
        "<Admonition type=\"secret\">\nHIDDEN\n</Admonition>",
        "```ad-note\n:::secret\nHIDDEN\n:::\n```",
        "<div markdown=\"1\">\n> [!secret]\n> HIDDEN\n\n</div>",
    ];
    let project = Project::of(&[]);
    for (at, text) in boxes.iter().enumerate() {
        project.write(&format!("p{at}.md"), format!("{text}\n\nShown"));
    }
    project.run(&["build"]).ok();
    assert_hidden(&project);
    (0..boxes.len()).for_each(|at| has(&project.page(&format!("p{at}/")), &["Shown"]));
    project.run(&["build", "--secrets"]).ok();
    has(
        &project.read("public-secrets/p0/index.html"),
        &["data-callout=\"secret\"", "HIDDEN"],
    );
}

#[test]
fn a_secret_field_is_neither_quoted_nor_inherited() {
    let book = "[kinds.foes]\nfrom = ['foes/']\nfields.weakness = { type = 'text', secret = true, optional = true }";
    let project = Project::built(&[
        ("book.toml", book),
        (
            "foes/eel.md",
            "```statblock\nname: Eel\nhp: 5\nweakness: HIDDEN\n```",
        ),
        (
            "foes/ray.md",
            "weakness:: HIDDEN\n\nIt fears `= this.weakness`.",
        ),
        ("a.md", "```statblock\nname: Old Eel\nmonster: Eel\n```"),
    ]);
    has(&project.page("a/"), &["HP:</strong> 5"]);
    assert_hidden(&project);
}

#[test]
fn boxes_past_the_limit_are_refused() {
    Project::of(&[("a.md", &":::note\n".repeat(21))]).reports(&["error limit a.md:21"]);
}

#[track_caller]
fn assert_hidden(project: &Project) {
    for (name, bytes) in project
        .files("public")
        .iter()
        .filter(|(name, _)| name.ends_with(".html") || name.ends_with(".txt"))
    {
        assert!(!String::from_utf8_lossy(bytes).contains("HIDDEN"), "{name}");
    }
}
