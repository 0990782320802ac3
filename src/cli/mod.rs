//! The command line. Results go to stdout, and diagnostics and progress to stderr.

mod adopt;
mod arguments;
mod dice;
mod epub;
mod extension;
mod import;
mod inferred;
#[cfg(feature = "pdf")]
mod print;
mod project;
mod scaffold;
mod schema;
mod search;
mod site;
mod starter;
mod terminal;
mod translations;
mod withheld;

use std::process::ExitCode;

use arguments::{Arguments, Command, ThemeCommand};
use clap::{CommandFactory, Parser};
use terminal::{say, tell};

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::New {
            dir,
            extends,
            language,
        } => match extends {
            Some(base) => extension::new(&dir, &base, language.as_deref()),
            None => starter::new(&dir, language.as_deref()),
        },
        Command::Stamp { folder, all } => translations::stamp(&folder.dir, all),
        Command::Check(check) => site::check(&check),
        Command::Adopt(folder) => adopt::adopt(&folder.dir),
        Command::Schema(folder) => schema::schema(&folder.dir),
        Command::Build(build) => site::build(&build),
        Command::Serve(serve) => site::serve(&serve),
        Command::Search(search) => search::search(&search),
        Command::Roll { dice, seed } => dice::roll(&dice, seed),
        Command::Odds(dice) => dice::odds(&dice),
        Command::Print(print) if print.epub => epub::print(&print),
        #[cfg(feature = "pdf")]
        Command::Print(print) => print::print(&print),
        #[cfg(not(feature = "pdf"))]
        Command::Print(_) => Err("this brownbook has no `pdf` feature; add `--epub`".to_owned()),
        Command::Import(import) => import::import(&import),
        Command::Theme(ThemeCommand::List { dir }) => scaffold::list(&dir),
        Command::Theme(ThemeCommand::Eject { name, dir }) => scaffold::eject(&name, &dir),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "brownbook", &mut script);
            say(String::from_utf8_lossy(&script));
            Ok(())
        }
    };
    outcome
        .map_err(|message| tell(format!("\x1b[1;91merror\x1b[0m: {message}")))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
