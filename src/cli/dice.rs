//! `roll` and `odds`.

use super::arguments::Dice;
use super::{Outcome, books, report, say, say_json};
use crate::engine::dice::{Conventions, Die, Expr, Random, Step, percent};
use crate::pipeline::Edition;
use crate::resolve::Overrides;
use crate::source::Project;

const MOST_BARS: usize = 100;
const BAR_WIDTH: f64 = 40.0;

pub fn roll(arguments: &Dice, seed: Option<u64>) -> Outcome {
    let seed = seed
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| format!("the system gives no randomness: {error}"))?;
    let roll = parse(arguments)?.roll(&mut Random(seed));
    if arguments.json {
        say_json(&roll);
        return Ok(());
    }
    let working = roll.working.iter().map(|step| match step {
        Step::Text(text) => text.clone(),
        Step::Die(at) => describe(&roll.dice[*at]),
    });
    let result = roll
        .success
        .map_or(roll.total.to_string(), |success| if success { "success" } else { "failure" }.to_owned());
    say(format!("{}: {} = {result}", roll.expression, working.collect::<String>().trim()));
    Ok(())
}

/// A die that counts stands in square brackets, and a dropped one in round.
fn describe(die: &Die) -> String {
    let faces: Vec<_> = die.faces.iter().map(i64::to_string).collect();
    let value = if die.faces == [die.value] {
        die.value.to_string()
    } else {
        format!("{}: {}", faces.join(" "), die.value)
    };
    let modifier = die.modifier.map(|modifier| format!("{modifier:+}")).unwrap_or_default();
    let reads = die.reads.map(|reads| format!(" → {reads}")).unwrap_or_default();
    if die.kept { format!("[{value}{modifier}{reads}]") } else { format!("({value})") }
}

pub fn odds(arguments: &Dice) -> Outcome {
    let odds = parse(arguments)?.odds().map_err(|refusal| refusal.to_string())?;
    if arguments.json {
        say_json(&odds);
        return Ok(());
    }
    let bars = odds.bars(MOST_BARS);
    let tallest = bars.iter().map(|bar| bar.exactly).fold(f64::MIN_POSITIVE, f64::max);
    let width = bars.iter().map(|bar| bar.totals.to_string().chars().count()).fold("Total".len(), usize::max);
    say(format!("{:>width$}  {:>8}  {:>8}", "Total", "Exactly", "At least"));
    for bar in bars {
        let drawn = "█".repeat((bar.exactly / tallest * BAR_WIDTH).round() as usize);
        say(format!(
            "{:>width$}  {:>8}  {:>8}  {drawn}",
            bar.totals.to_string(),
            percent(bar.exactly),
            percent(bar.at_least)
        )
        .trim_end());
    }
    say(format!("From {} to {}, with a mean of {:.2}", odds.min, odds.max, odds.mean));
    Ok(())
}

fn parse(arguments: &Dice) -> Result<Expr, String> {
    let conventions = match &arguments.book {
        None => Conventions::default(),
        Some(id) => {
            let edition = Edition::read(&Project::open(&arguments.folder.dir)?, None, &Overrides::default());
            // A fault in a page cannot change how dice are read.
            let mut diagnostics = edition.diagnostics();
            diagnostics
                .retain(|found| found.is_error() && found.code == crate::diagnostic::Code::Setting.name());
            report(&diagnostics)?;
            edition.library[books(&edition.library, Some(id))?[0]].conventions.clone()
        }
    };
    Expr::parse(&arguments.expr, &conventions, &[]).map_err(|refusal| refusal.to_string())
}
