//! The command line.

mod chinese;
mod pages;

use super::args::Args;
use super::command::Command;
use super::files::check_printed;
use super::locale::system_language;
use super::registry;
use super::settings::{Choices, Setting};
use super::sources::Source;
use super::words::{Lang, Localized, Problem, printable, vocabulary};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, ValueHint};
use clap_complete::Shell;
use mineline::formats::Legend;
use mineline::mines::{Level, Rules};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

/// A parser for one of `names`. The help lists them in English, but either language is accepted.
fn one_of(names: impl Iterator<Item = &'static str>) -> PossibleValuesParser {
    names.map(|name| PossibleValue::new(name).aliases(vocabulary::spellings(name))).into()
}

fn values_of(setting: &str) -> PossibleValuesParser {
    one_of(Choices::named(setting).into_iter().flat_map(Choices::value_names))
}

/// Minesweeper and army chess, at a prompt or from a script.
#[derive(Debug, Parser)]
#[command(
    version,
    args_override_self = true,
    disable_help_flag = true,
    disable_version_flag = true,
    term_width = 80,
    after_help = pages::after_help()
)]
pub struct Options {
    /// Start this game at once
    #[arg(help_heading = "Games", long, ignore_case = true, conflicts_with_all = ["rows", "load"],
        value_parser = one_of(Level::ALL.iter().map(|level| level.name())))]
    level: Option<String>,

    /// Start a custom game at once, with --cols and --mines
    #[arg(help_heading = "Games", long, value_name = "R", requires_all = ["cols", "mines"], conflicts_with = "load", value_hint = ValueHint::Other)]
    rows: Option<String>,

    /// Its columns
    #[arg(help_heading = "Games", long, value_name = "C", requires = "rows", value_hint = ValueHint::Other)]
    cols: Option<String>,

    /// Its mines, or their share of the cells, such as 20%
    #[arg(help_heading = "Games", long, value_name = "M", requires = "rows", value_hint = ValueHint::Other)]
    mines: Option<String>,

    /// Start with this save, layout or deal; - is standard input
    #[arg(help_heading = "Games", long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    load: Option<PathBuf>,

    /// The first game's seed; each later game takes the next number
    #[arg(help_heading = "Games", long, value_name = "N", value_hint = ValueHint::Other)]
    pub seed: Option<u64>,

    /// What the first cell is sure to be
    #[arg(help_heading = "Rules", long, value_name = "RULE", ignore_case = true, value_parser = values_of("first"))]
    first: Option<String>,

    /// Whether flagging the mines wins too
    #[arg(help_heading = "Rules", long, value_name = "RULE", ignore_case = true, value_parser = values_of("win"))]
    win: Option<String>,

    /// Whether a guess can lose
    #[arg(help_heading = "Rules", long, value_name = "RULE", ignore_case = true, value_parser = values_of("guesses"))]
    guesses: Option<String>,

    /// Deal boards that logic alone can win
    #[arg(help_heading = "Rules", long)]
    no_guess: bool,

    /// Let a number with all its flags open the rest by itself
    #[arg(help_heading = "Rules", long)]
    auto_chord: bool,

    /// A file of lines to run; - is standard input. With --test, several, or folders
    #[arg(help_heading = "Scripts", value_name = "SCRIPT")]
    pub scripts: Vec<PathBuf>,

    /// Run this line as a script; may be repeated
    #[arg(help_heading = "Scripts", short = 'e', value_name = "LINE", action = ArgAction::Append, allow_hyphen_values = true, value_hint = ValueHint::Other)]
    pub lines: Vec<OsString>,

    /// Give one JSON reply for each line
    #[arg(help_heading = "Scripts", long)]
    pub json: bool,

    /// In a script, print only what a line asks to see, and the final board
    #[arg(help_heading = "Scripts", long)]
    pub quiet: bool,

    /// Stop a script at its first rejected line
    #[arg(help_heading = "Scripts", long)]
    pub strict: bool,

    /// Run each SCRIPT, or each .txt under it, as a test, and report in TAP
    #[arg(help_heading = "Scripts", long, conflicts_with_all = ["json", "lines"])]
    pub test: bool,

    /// The language; at the prompt it follows the locale
    #[arg(help_heading = "Display", long, ignore_case = true, value_parser = values_of("lang"))]
    lang: Option<String>,

    /// When to use colour
    #[arg(help_heading = "Display", long, value_name = "WHEN", ignore_case = true, value_parser = values_of("color"))]
    color: Option<String>,

    /// Whether the board holds still at the prompt
    #[arg(help_heading = "Display", long, value_name = "HOW", ignore_case = true, value_parser = values_of("screen"))]
    screen: Option<String>,

    /// How to play: several settings at once
    #[arg(help_heading = "Display", long, ignore_case = true, value_parser = values_of("style"))]
    style: Option<String>,

    /// Print column letters on the cells, to type 12q
    #[arg(help_heading = "Display", long)]
    letters: bool,

    /// Tell each move in words and draw no grid, for a screen reader
    #[arg(help_heading = "Display", long)]
    reader: bool,

    /// Play by clicking, on a terminal
    #[arg(help_heading = "Display", long)]
    mouse: bool,

    /// Print the completions for a shell
    #[arg(help_heading = "About", long, value_name = "SHELL")]
    completions: Option<Shell>,

    /// Print the man page
    #[arg(help_heading = "About", long, conflicts_with = "completions")]
    man: bool,

    /// Print this help
    #[arg(help_heading = "About", short, long, action = ArgAction::Help)]
    help: (),

    /// Print the version
    #[arg(help_heading = "About", short = 'V', long, action = ArgAction::Version)]
    version: (),
}

fn language(name: &str) -> Option<Lang> {
    match Setting::from_line(&format!("lang {}", name.to_ascii_lowercase()))? {
        Setting::Lang(lang) => Some(lang),
        _ => None,
    }
}

/// The value of `--lang`, found before clap runs, since clap's help and errors depend on it.
fn language_in_arguments() -> Option<Lang> {
    let words: Vec<String> = std::env::args_os().map(|it| it.to_string_lossy().into()).collect();
    let named = |pair: &[String]| match pair[1].strip_prefix("--lang=") {
        Some(name) => language(name),
        None if pair[0] == "--lang" => language(&pair[1]),
        None => None,
    };
    words.windows(2).rev().find_map(named)
}

/// Exits with an error. It may quote any argument, so its control characters are escaped.
fn fail(message: &str) -> ! {
    let lines: Vec<String> = message.lines().map(printable).collect();
    drop(writeln!(io::stderr(), "{}", lines.join("\n")));
    std::process::exit(2)
}

impl Options {
    /// Parses the command line. It exits if the options are wrong, or only ask for a page such as
    /// `--help`.
    pub fn read() -> Self {
        let lang = language_in_arguments().unwrap_or_else(system_language);
        let is_chinese = lang == Lang::Zh;
        let command =
            if is_chinese { chinese::translated(Self::command()) } else { Self::command() };
        let printed = match command.try_get_matches().and_then(|it| Self::from_arg_matches(&it)) {
            Ok(Self { completions: Some(shell), .. }) => {
                pages::print_completions(Self::command(), shell)
            }
            Ok(Self { man: true, .. }) => pages::print_man(Self::command()),
            Ok(options) => return options,
            Err(error) if error.use_stderr() && is_chinese => fail(&chinese::error_message(&error)),
            Err(error) if error.use_stderr() => fail(&error.to_string()),
            // clap ends each heading with an ASCII colon.
            Err(page) if is_chinese => {
                write!(io::stdout(), "{}", page.to_string().replace(":\n", "：\n"))
            }
            Err(page) => write!(io::stdout(), "{page}"),
        };
        match check_printed(printed.and_then(|()| io::stdout().flush()), lang.into()) {
            Ok(()) => std::process::exit(0),
            Err(error) => fail(&format!("mineline: {error}")),
        }
    }

    /// The settings that the options give, unless they conflict.
    pub fn settings(&self) -> Result<Vec<Setting>, Problem> {
        let mut settings = Vec::new();
        // The style comes first, so that any other option overrules its part of it.
        for (name, value) in [
            ("style", &self.style),
            ("lang", &self.lang),
            ("color", &self.color),
            ("first", &self.first),
            ("win", &self.win),
            ("guesses", &self.guesses),
            ("screen", &self.screen),
        ] {
            if let Some(value) = value {
                let setting = Choices::named(name)?.parse(Some(&value.to_ascii_lowercase()))?;
                settings.extend(setting.parts());
            }
        }
        if self.no_guess {
            settings.push(Setting::NoGuess(true));
        }
        if self.auto_chord {
            settings.push(Setting::AutoChord(true));
        }
        if self.letters {
            settings.push(Setting::Letters(true));
        }
        if self.mouse {
            settings.push(Setting::Mouse(true));
        }
        // The mouse screen needs a grid, so asking for it overrules a saved reader setting.
        if settings.contains(&Setting::Mouse(true)) {
            settings.push(Setting::Reader(false));
        }
        if self.reader {
            settings.push(Setting::Reader(true));
        }
        Setting::applied(&settings, Rules::default())?;
        Ok(settings)
    }

    pub fn lang(&self) -> Option<Lang> {
        language(self.lang.as_ref()?)
    }

    /// The command that starts a game at once, if the options give one.
    pub fn start(&self) -> Result<Option<Command>, Problem> {
        if let (Some(rows), Some(cols), Some(mines)) = (&self.rows, &self.cols, &self.mines) {
            let line = format!("{rows} {cols} {mines}");
            let usage = "--rows R --cols C --mines M";
            let mut args = Args::new(&line, Localized(usage, usage));
            let board = registry::read_board(&mut args)?;
            return args.finish(Some(registry::on_board(board)));
        }
        let name = self.level.as_deref().unwrap_or_default().to_ascii_lowercase();
        let level = Level::from_name(vocabulary::english(&name))
            .map(|level| registry::on_board(level.setup()));
        Ok(level.or(self
            .load
            .clone()
            .map(|path| registry::load(Source::File(path), Legend::default()))))
    }
}
