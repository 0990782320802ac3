//! The games' rollers follow their books. Each is read from its page, and rolled by the engine that the
//! browser runs.

use std::fs;

use brownbook::engine::dice::{Conventions, Expr, Random, Roller, percent};
use serde_json::Value;

use crate::support::{GAMES, attribute, has};

struct Form {
    html: String,
    conventions: Conventions,
    inputs: Vec<(String, String)>,
}

impl Form {
    /// The roller of this name on a page, with its inputs as the page first shows them.
    fn on(url: &str, name: &str) -> Self {
        let page = fs::read_to_string(GAMES.join(url).join("index.html")).unwrap();
        let (_, rest) = page.split_once(&format!("data-name=\"{name}\"")).unwrap();
        let (html, _) = rest.split_once("</form>").unwrap();
        let tags = Vec::from_iter(html.split('<'));
        let input = |(at, tag): (usize, &&str)| {
            let value = match tag.split_whitespace().next()? {
                "input" if tag.contains("\"checkbox\"") && !tag.contains("checked") => {
                    "0".to_owned()
                }
                "input" => attribute(tag, "value"),
                "select" => attribute(
                    tags[at..].iter().find(|tag| tag.contains("selected"))?,
                    "value",
                ),
                _ => return None,
            };
            Some((attribute(tag, "name"), value))
        };
        Self {
            html: html.to_owned(),
            conventions: serde_json::from_str(&attribute(&page, "data-conventions")).unwrap(),
            inputs: tags.iter().enumerate().filter_map(input).collect(),
        }
    }

    fn set(mut self, name: &str, value: impl ToString) -> Self {
        let input = self.inputs.iter_mut().find(|(own, _)| own == name);
        input.expect(name).1 = value.to_string();
        self
    }

    fn choose(self, name: &str, label: &str) -> Self {
        let mut tags = self.html.split('<');
        let option = tags
            .find(|tag| tag.ends_with(&format!(">{label}")))
            .expect(label);
        let value = attribute(option, "value");
        self.set(name, value)
    }

    fn data(&self) -> Value {
        serde_json::from_str(&attribute(&self.html, "data-roller")).unwrap()
    }

    fn roller(&self) -> Roller {
        serde_json::from_value(self.data()["dice"].take()).unwrap()
    }

    #[track_caller]
    fn has_chances(self, expected: &[&str]) -> Self {
        let chances = self
            .roller()
            .chances(&self.conventions, &self.inputs)
            .unwrap();
        let percents = Vec::from_iter(chances.iter().map(|chance| percent(chance.probability)));
        assert_eq!(percents, expected);
        self
    }

    /// What comes of a throw in which `dice` show `shown`. The total of a test is 1 or 0.
    fn thrown(&self, dice: &str, shown: i64) -> String {
        let dice = Expr::parse(dice, &self.conventions, &[]).unwrap();
        let seed = (0..10_000).find(|seed| dice.roll(&mut Random(*seed)).total == shown);
        let roller = self.roller();
        let throws = roller.throw(&self.conventions, &self.inputs, &mut Random(seed.unwrap()));
        let [throw] = &throws.unwrap()[..] else {
            panic!("it rolls more than once")
        };
        let mut words = vec![throw.roll.total.to_string()];
        words.extend(throw.outcome.map(|at| roller.outcomes[at].name.clone()));
        words.extend(throw.natural.map(|natural| format!("natural {natural}")));
        words.extend(throw.then.iter().map(|then| format!("then {then}")));
        words.join(", ")
    }
}

#[test]
fn exemplars_saves_and_contests() {
    let page = "exemplars/checks-and-saves";
    let save = Form::on(page, "save")
        .set("score", 3)
        .set("penalty", 12)
        .has_chances(&["5%", "95%"]);
    assert_eq!(save.thrown("d20", 1), "0, Saved, natural 1");
    let opposed = Form::on(page, "opposed")
        .set("yours", 12)
        .has_chances(&["47.5%", "5%", "47.5%"]);
    assert_eq!(opposed.thrown("d20-d20", -5), "5, You win");
}

#[test]
fn exemplars_attacks() {
    let attack = Form::on("exemplars/combat", "attack")
        .set("bonus", 20)
        .has_chances(&["95%", "5%"]);
    assert_eq!(attack.thrown("d20", 1), "29, Miss, natural 1");
    let fray = Form::on("exemplars/fray-die", "fray")
        .choose("die", "Sorcerer (1d4)")
        .has_chances(&["25%", "75%"]);
    assert_eq!(fray.thrown("d4", 4), "1");
}

#[test]
fn exemplars_foes() {
    let page = "exemplars/foes";
    let reaction =
        Form::on(page, "reaction").has_chances(&["2.8%", "13.9%", "66.7%", "13.9%", "2.8%"]);
    assert_eq!(reaction.thrown("2d6", 10), "10, Leaning friendly");
    let save = Form::on(page, "foe_save")
        .set("great", 6)
        .set("level", 3)
        .has_chances(&["75%", "25%"]);
    assert_eq!(save.thrown("d20", 16), "0, Failed");
    let mythic = Form::on(page, "mythic_attack")
        .set("attacks", 1)
        .set("target_ac", 0)
        .has_chances(&["25%", "75%"]);
    assert_eq!(mythic.thrown("d20", 16), "20, Hit, then 1d8");
    let morale = Form::on("exemplars/foes/wraith", "morale").has_chances(&["91.7%", "8.3%"]);
    assert_eq!(morale.thrown("2d6", 10), "1, Fights on");
}

#[test]
fn north_kingdoms() {
    let page = "north-kingdoms/checks-and-saves";
    let check = Form::on(page, "check")
        .choose("skill", "Skilled")
        .choose("die", "d30 (once a game)")
        .has_chances(&["56.7%", "43.3%"]);
    assert_eq!(check.thrown("d30", 14), "1, Success");
    let save = Form::on(page, "save")
        .set("target", 12)
        .set("bonus", -1)
        .has_chances(&["40%", "60%"]);
    assert_eq!(save.thrown("d20", 12), "0, Failed");
    let attack = Form::on("north-kingdoms/combat", "attack")
        .set("ac", 2)
        .has_chances(&["5%", "90%", "0%", "5%"]);
    has(&attack.thrown("d20", 1), &["Fumble, natural 1"]);
    has(&attack.data()["outcomes"][3].to_string(), &["mishap"]);
    let morale = Form::on("north-kingdoms/followers-and-morale", "morale")
        .set("morale", 9)
        .has_chances(&["83.3%", "16.7%"]);
    assert_eq!(morale.thrown("2d6", 10), "0, Morale breaks");
}

#[test]
fn wilderness() {
    let skill = Form::on("wilderness/skills", "skill")
        .set("rating", 2)
        .set("bonus", 1)
        .has_chances(&["50%", "50%"]);
    assert_eq!(skill.thrown("d6", 3), "1, Success");
    let save = Form::on("wilderness/saving-throws", "save")
        .set("level", 5)
        .has_chances(&["50%", "50%"]);
    assert_eq!(save.thrown("d20", 11), "1, Saved");
}

#[test]
fn exemplars_multiplies_points_and_saves_twice() {
    let attack = Form::on("exemplars/combat", "attack");
    assert_eq!(
        attack.thrown("d20", 11),
        "20, Hit, then damage(1d8 + 2 + 0)"
    );
    let tripled = attack.choose("multiplier", "Tripled");
    assert_eq!(
        tripled.thrown("d20", 11),
        "20, Hit, then damage(1d8 + 2 + 0) × 3"
    );
    let fray = Form::on("exemplars/fray-die", "fray").choose("multiplier", "Doubled");
    assert_eq!(fray.thrown("d8", 6), "4");
    Form::on("exemplars/checks-and-saves", "save")
        .set("score", 11)
        .choose("dice", "Twice (Expert Countermagic)")
        .has_chances(&["75%", "25%"]);
}

#[test]
fn exemplars_foes_make_checks_and_break_free() {
    Form::on("exemplars/foes", "check").has_chances(&["60%", "40%"]);
    for page in ["foes/outer-lord", "spells/call-outer-lord"] {
        Form::on(&format!("exemplars/{page}"), "escape")
            .set("minute", 3)
            .has_chances(&["15%", "85%"]);
    }
}

#[test]
fn north_kingdoms_backstabs_and_charges() {
    let attack = Form::on("north-kingdoms/combat", "attack").set("bonus", 2);
    assert_eq!(attack.thrown("d20", 11), "1, Hit, then 1d8 + 2");
    let backstab = attack.set("backstab", 3);
    assert_eq!(backstab.thrown("d20", 11), "1, Hit, then 1d8 + 2 + 3d6");
    has(&backstab.thrown("d20", 20), &["then 8 + 1d8! + 2 + 6 × 3"]);
    let charge = backstab.set("backstab", 0).set("charge", 4);
    assert_eq!(charge.thrown("d20", 7), "1, Hit, then (1d8 + 2) × 2");
}

#[test]
fn wilderness_attacks() {
    Form::on("wilderness/combat", "attack")
        .has_chances(&["45%", "55%"])
        .choose("tactics", "Edge (+2)")
        .set("range", 6)
        .has_chances(&["25%", "75%"]);
}
