//! The extensions to Markdown.

use crate::support::{Project, fits, has, lacks};

fn rendered(markdown: &str) -> String {
    Project::built(&[("a.md", &format!("# Title\n\n{markdown}"))]).page("a/")
}

#[test]
fn labelled_lines_stay_apart() {
    has(
        &rendered("**Range:** 60 feet\n**Duration**: a day\nand a night"),
        &["60 feet<br>", "a day\nand a night"],
    );
}

#[test]
fn the_syntax_of_other_tools_never_shows() {
    let page = rendered(
        "Kept %%an aside%%\n{: .note}\n\n%%\nlong\n\naside\n%%\n\n| a |\n|---|\n| 1 |\n^stats\n\n1. TOC\n{:toc}",
    );
    lacks(&page, &["aside", "{:", "^stats", "TOC"]);
    assert_eq!(page.matches("<tr").count(), 2);
}

#[test]
fn callouts_and_plugin_fences_are_boxes_with_dice() {
    let page = rendered(
        "> [!lore]- Old tales\n> Once.\n\n```ad-note\ntitle: Mind\nTake 1d4.\n```\n\n```statblock\nname: Imp\nhp: 7\nactions:\n  - name: Sting\n    desc: Deals 2d6 + 3.\n```",
    );
    has(
        &page,
        &[
            "<details",
            "Old tales</summary>",
            "Mind",
            r#"data-dice="1d4""#,
            "Imp",
            "Sting.",
            r#"data-dice="2d6 + 3""#,
        ],
    );
    lacks(&page, &["<pre", "[!"]);
}

#[test]
fn dice_roll_only_in_running_text() {
    let page = rendered(
        "## On 1d4\n\n`roll 1d6` `1d3` [1d8](https://example.org/1d10) D12 W13, a D20 Test, `dice: 1d12`, 3D6, 7 (2d6), 2d6 × 1,000 gp, 1d8 + your modifier, 2-in-6",
    );
    let labels: Vec<_> = page
        .split("<button data-dice")
        .skip(1)
        .map(|rest| rest.split(['>', '<']).nth(1).unwrap())
        .collect();
    assert_eq!(
        labels,
        ["1d3", "1d12", "3D6", "2d6", "2d6 × 1,000", "1d8", "2-in-6"]
    );
}

#[test]
fn a_picture_that_cannot_be_shown_makes_no_link_inside_a_link() {
    let page = rendered(
        "[![Badge](https://example.org/b.png)](https://example.org/) [![Map](gone.png)](https://example.org/)",
    );
    has(
        &page,
        &[
            r#"<a href="https://example.org/">Badge</a>"#,
            r#"<a href="https://example.org/"><img alt="Map""#,
        ],
    );
}

#[test]
fn a_row_with_extra_cells_keeps_them_and_is_reported() {
    let project = Project::built(&[("a.md", "| a |\n|---|\n| 1 | *kept* | too\n| 2 |\n| 3 | |")]);
    project.reports(&["warning extra-cells a.md:3"]);
    has(
        &project.page("a/"),
        &[
            "<td>1</td><td><em>kept</em></td><td>too</td>",
            "<td>2</td><td></td><td></td>",
        ],
    );
}

#[test]
fn a_table_may_have_several_header_rows() {
    let page = rendered(
        "Slots:\n| Rank | **Charms** | Hexes |\n| | Lesser | Greater |\n|-|-|-|\n| 1 | 2 | 0 |",
    );
    assert!(
        fits(
            &page,
            "…<p>Slots:</p>…<th>Rank</th><th><strong>Charms</strong></th>…<th>Lesser</th>…<td>1</td>…"
        ),
        "{page}"
    );
    lacks(&page, &["|"]);
}

#[test]
fn a_bold_label_needs_no_space_after_it() {
    has(
        &rendered("**射程：**十歩\n**効果：**睡眠\n**Cost:**two"),
        &[
            "<strong>射程：</strong>十歩<br>",
            "<strong>効果：</strong>睡眠<br>",
            "<strong>Cost:</strong>two",
        ],
    );
}

#[test]
fn a_roll_table_may_lie_on_its_side() {
    let page = rendered("| d4 | 1–3 | 4 |\n|-|-|-|\n| Tide | Low | High |");
    assert!(
        fits(
            &page,
            "…table sideways…data-roll=\"d4\"…data-on=\"[[4,4]]\"…High…"
        ),
        "{page}"
    );
    lacks(
        &rendered("| Rank | 1 | 2 |\n|-|-|-|\n| Pay | 5 | 9 |"),
        &["data-roll"],
    );
}

#[test]
fn an_embedded_item_brings_all_that_stands_under_it() {
    for source in [
        "- Row ^it\n  - Bail\n    - Pray\n- Swim",
        "1. Row ^it\n\n   - Bail\n\n   Pray\n\n2. Swim",
        "- Swim\n  - Row ^it\n    > Bail\n    > Pray\n  - Swim",
        "- Row, Bail and Pray\n^it\n- Swim",
        "Row ^it\nBail and Pray\n\nSwim",
    ] {
        let page = Project::built(&[("a.md", "![[b#^it]]"), ("b.md", source)]).page("a/");
        has(&page, &["Row", "Bail", "Pray"]);
        lacks(&page, &["Swim", "^it"]);
    }
}

#[test]
fn a_stat_block_shows_each_nested_entry_under_its_parent() {
    let page = rendered(
        "```statblock
name: Eel
actions:
  - name: Coil
    desc: It grips.
    cost: 2
    damage_dice: 1d99
    traits:
      - name: Tighten
        traits: [{ name: Snap, desc: Deals 1d4. }]
  - Slip away
  - name: Shock
    desc: |
      Choose one:

      - **Numb**
```",
    );
    let expected = "…Coil.</strong> It grips.</p>…<ul>…Cost:</strong> 2…Tighten.…<ul>…Snap.…data-dice=\"1d4\"…</ul>…</ul>…<p>Slip away</p>…Shock.</strong> Choose one:…<li><strong>Numb…";
    assert!(fits(&page, expected), "{page}");
    lacks(&page, &["1d99"]);
}

#[test]
fn smart_quotes_leave_feet_and_inches_alone() {
    let text = "A \"run\" is {{ 3 + 3 }}\" or 30'.\n\n| Move |\n|-|\n| 4\" |";
    let page = Project::built(&[("book.toml", "smart_quotes = true"), ("a.md", text)]).page("a/");
    has(
        &page.replace("&quot;", "\"").replace("&#39;", "'"),
        &["A “run” is 6\" or 30'.", "<td>4\"</td>"],
    );
}
