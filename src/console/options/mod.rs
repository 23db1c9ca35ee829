//! The command line.

mod chinese;
mod definitions;
mod pages;

use super::args::Args;
use super::check::CheckOptions;
use super::files::check_printed;
use super::locale::system_language;
use super::mines::read_board;
use super::settings::{DEFINITIONS, Definition, Setting, Settings};
use super::shell::FirstGame;
use super::words::{Lang, Localized, Problem, printable, vocabulary};
use clap::ArgMatches;
use mineline::mines::{Level, Rules};
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// What the command line asks for. [`definitions`] describes each option.
pub struct Options {
    level: Option<String>,
    rows: Option<String>,
    cols: Option<String>,
    mines: Option<String>,
    load: Option<PathBuf>,
    pub seed: Option<u64>,
    pub scripts: Vec<PathBuf>,
    pub lines: Vec<OsString>,
    pub json: bool,
    pub quiet: bool,
    pub strict: bool,
    pub test: bool,
    pub update: bool,
    pub results: bool,
    pub check: Option<CheckOptions>,
    settings: Vec<Setting>,
}

/// The settings that the options give. A later one overrules an earlier one.
fn settings_in(matches: &ArgMatches) -> Vec<Setting> {
    let given = |setting: &Definition| {
        let value = match setting.option.as_ref()?.value_name {
            Some(_) => matches.get_one::<String>(setting.name)?.as_str(),
            None => matches.get_flag(setting.name).then_some("on")?,
        };
        setting.parse(Some(&value.to_ascii_lowercase())).ok()
    };
    let mut settings: Vec<Setting> = DEFINITIONS.iter().filter_map(given).collect();
    // Any other option overrules its part of a style.
    settings.sort_by_key(|setting| setting.names().0 != "style");
    // The mouse screen needs a grid, so asking for it overrules a stored reader setting.
    if settings.iter().any(|setting| setting.turns_mouse_on()) {
        settings.splice(..0, Setting::from_line("reader off"));
    }
    settings
}

/// The language that a setting chooses, if it is `lang`.
fn language(setting: Setting) -> Option<Lang> {
    (setting.names().0 == "lang").then(|| Settings::new(Lang::En).overridden(setting).lang)
}

/// The value of `--lang`, found before clap runs, since clap's help and errors depend on it.
fn language_in_arguments() -> Option<Lang> {
    let words: Vec<String> = std::env::args_os()
        .take_while(|it| it != "--")
        .map(|it| it.to_string_lossy().into())
        .collect();
    let named = |pair: &[String]| {
        let name = pair[1].strip_prefix("--lang=").or((pair[0] == "--lang").then_some(&pair[1]))?;
        language(Setting::from_line(&format!("lang {}", name.to_ascii_lowercase()))?)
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
        let english = || definitions::command(Lang::En);
        let printed = match definitions::command(lang).try_get_matches() {
            Ok(matches) => match matches.get_one("completions") {
                Some(&shell) => pages::print_completions(english(), shell),
                None if matches.get_flag("man") => pages::print_man(english()),
                None => return Self::from_matches(&matches),
            },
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

    #[cfg(test)]
    pub fn from_line(line: &str) -> Self {
        let matches = definitions::command(Lang::En).try_get_matches_from(line.split_whitespace());
        Self::from_matches(&matches.unwrap())
    }

    fn from_matches(matches: &ArgMatches) -> Self {
        let scripts: Vec<PathBuf> =
            matches.get_many("scripts").unwrap_or_default().cloned().collect();
        let check = matches.get_flag("check").then(|| CheckOptions {
            command: scripts.iter().map(OsString::from).collect(),
            start: matches.get_many("start").unwrap_or_default().cloned().collect(),
            open: matches.get_one("open").cloned(),
            flag: matches.get_one("flag").cloned(),
            mines: matches.get_one("mines").cloned(),
            games: matches.get_one("games").copied().map(NonZeroUsize::get),
        });
        Self {
            check,
            level: matches.get_one("level").cloned(),
            rows: matches.get_one("rows").cloned(),
            cols: matches.get_one("cols").cloned(),
            mines: matches.get_one("mines").cloned(),
            load: matches.get_one("load").cloned(),
            seed: matches.get_one("seed").copied(),
            scripts,
            lines: matches.get_many("lines").unwrap_or_default().cloned().collect(),
            json: matches.get_flag("json"),
            quiet: matches.get_flag("quiet"),
            strict: matches.get_flag("strict"),
            test: matches.get_flag("test"),
            results: matches.get_flag("results"),
            update: matches.get_flag("update"),
            settings: settings_in(matches),
        }
    }

    /// The settings that the options give, unless they conflict.
    pub fn settings(&self) -> Result<Vec<Setting>, Problem> {
        Setting::applied(&self.settings, Rules::default()).map(|_| self.settings.clone())
    }

    pub fn lang(&self) -> Option<Lang> {
        self.settings.iter().copied().find_map(language)
    }

    /// The game to start at once, if the options give one.
    pub fn start(&self) -> Result<Option<FirstGame>, Problem> {
        if let (Some(rows), Some(cols), Some(mines)) = (&self.rows, &self.cols, &self.mines) {
            let line = format!("{rows} {cols} {mines}");
            let usage = "--rows R --cols C --mines M";
            let mut args = Args::new(&line, Localized(usage, usage));
            let board = read_board(&mut args)?;
            return args.finish().map(|()| Some(FirstGame::Board(board)));
        }
        let name = self.level.as_deref().unwrap_or_default().to_ascii_lowercase();
        let level = Level::from_name(vocabulary::english(&name))
            .map(|level| FirstGame::Board(level.setup()));
        Ok(level.or(self.load.clone().map(FirstGame::File)))
    }
}
