//! The commands and flags, which are a public contract. Doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

/// Turns tabletop RPG rules into a booklet-styled site with search and dice, and prints the booklet.
#[derive(Parser)]
#[command(name = "brownbook", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a small working game to start from
    New {
        /// The folder to start it in
        dir: PathBuf,
        /// Start house rules or a supplement on this book or folder of Markdown
        #[arg(long, value_name = "BASE")]
        extends: Option<PathBuf>,
        /// Start a translation into this language. With `de` and no base, the game comes translated
        #[arg(long, value_name = "CODE")]
        language: Option<String>,
    },
    /// Report every problem, and write nothing
    Check(Check),
    /// Write a book.toml that declares the kinds found in a plain folder
    Adopt(Folder),
    /// Write the site
    Build(Build),
    /// Show the site, and rebuild it on each save
    Serve(Serve),
    /// Search a built site
    Search(Search),
    /// Roll dice
    Roll {
        #[command(flatten)]
        dice: Dice,
        /// The same seed gives the same roll
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Show the exact odds of dice
    Odds(Dice),
    /// Write each book as a PDF booklet, or as an EPUB
    Print(Print),
    /// Turn the rows of a spreadsheet into entries
    Import(Import),
    /// Record which words of its base each translation was made from
    Stamp {
        #[command(flatten)]
        folder: Folder,
        /// Accept the stale translations too, although they have not been edited
        #[arg(long)]
        all: bool,
    },
    /// Write JSON Schemas, with which an editor completes and checks the TOML files
    Schema(Folder),
    /// See or copy out the default templates and styles
    #[command(subcommand)]
    Theme(ThemeCommand),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Folder {
    /// A project, which holds `content/`, or a bare folder of Markdown
    #[arg(default_value = ".")]
    pub dir: PathBuf,
}

#[derive(Args)]
pub struct Look {
    /// The site's public address, in place of the one in site.toml
    #[arg(long, value_name = "URL")]
    pub base_url: Option<String>,
    /// brown, hardback, zine or a skin of your own
    #[arg(long, value_name = "NAME")]
    pub skin: Option<String>,
    /// Make the GM's edition, which has the secrets
    #[arg(long)]
    pub secrets: bool,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub folder: Folder,
    /// Fail on warnings too
    #[arg(long)]
    pub strict: bool,
    /// List what is not published, and why
    #[arg(long)]
    pub withheld: bool,
    /// List all that each translation lacks
    #[arg(long, conflicts_with = "withheld")]
    pub untranslated: bool,
    /// Print the problems, or the list that another flag asks for, as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    pub folder: Folder,
    /// Where to write the site [default: DIR/public, or with --secrets DIR/public-secrets]
    #[arg(long)]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub look: Look,
    /// Put each booklet on the site as a download
    #[cfg(feature = "pdf")]
    #[arg(long)]
    pub pdf: bool,
    /// Put each book on the site as a download for e-readers
    #[arg(long)]
    pub epub: bool,
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    pub folder: Folder,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 1974)]
    pub port: u16,
    /// The address to listen on
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    pub host: String,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Args)]
pub struct Search {
    /// Words, "phrases" and filters such as `kind:foes hd:>=8`
    #[arg(allow_hyphen_values = true)]
    pub query: String,
    /// The built site
    #[arg(long, value_name = "OUT", default_value = "public")]
    pub site: PathBuf,
    /// Rank as if from this book's pages
    #[arg(long, value_name = "ID")]
    pub book: Option<String>,
    /// The most results to show
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub limit: usize,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Dice {
    /// Such as `4d6kh3` or `d20+2 >= 15`
    #[arg(allow_hyphen_values = true)]
    pub expr: String,
    #[command(flatten)]
    pub folder: Folder,
    /// Use this book's conventions
    #[arg(long, value_name = "ID")]
    pub book: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    pub folder: Folder,
    /// Print only this book
    #[arg(long, value_name = "ID")]
    pub book: Option<String>,
    /// Where to write the files [default: DIR/print]
    #[arg(long)]
    pub out: Option<PathBuf>,
    /// Write an EPUB for e-readers, in place of the PDF
    #[arg(long)]
    pub epub: bool,
    /// Add sheets in saddle-stitch order, to fold and staple
    #[cfg(feature = "pdf")]
    #[arg(long, conflicts_with = "epub")]
    pub imposed: bool,
    /// Write an interior and a wraparound cover, for a print-on-demand service
    #[cfg(feature = "pdf")]
    #[arg(long, conflicts_with = "epub")]
    pub pod: bool,
    /// Add cards for the entries of a kind
    #[cfg(feature = "pdf")]
    #[arg(long, value_name = "KIND", conflicts_with = "epub")]
    pub cards: Option<String>,
    /// Make cards only of the entries that match a search, such as `school:flames`
    #[cfg(feature = "pdf")]
    #[arg(
        long,
        value_name = "QUERY",
        requires = "cards",
        conflicts_with = "epub",
        allow_hyphen_values = true
    )]
    pub filter: Option<String>,
    /// Print only what a book changes and adds to the one that it extends
    #[arg(long)]
    pub changes: bool,
    /// Print the commentary layer
    #[arg(long)]
    pub commentary: bool,
    /// Print the GM's edition, which has the secrets
    #[arg(long)]
    pub secrets: bool,
    /// brown, hardback, zine or a skin of your own
    #[arg(long, value_name = "NAME")]
    pub skin: Option<String>,
}

#[derive(Args)]
pub struct Import {
    /// A CSV file with a `name` or `title` column
    pub file: PathBuf,
    #[command(flatten)]
    pub folder: Folder,
    /// The kind that the rows are entries of
    #[arg(long)]
    pub kind: String,
    /// The book to add them to, if there are several
    #[arg(long, value_name = "ID")]
    pub book: Option<String>,
    /// Update the entries that exist
    #[arg(long)]
    pub force: bool,
    /// Read the cells of text as Markdown
    #[arg(long)]
    pub markdown: bool,
}

#[derive(Subcommand)]
pub enum ThemeCommand {
    /// List the files, blocks and print parts that can be overridden
    List {
        /// The project
        #[arg(default_value = ".")]
        dir: PathBuf,
    },
    /// Copy one default into the project
    Eject {
        /// A name from `theme list`, such as `base.html`
        name: String,
        /// The project
        #[arg(default_value = ".")]
        dir: PathBuf,
    },
}
