//! Starts what the options ask for: play at a terminal, a script, `--test` or `--check`.

use super::files::check_printed;
use super::input;
use super::input::script::{Script, Sources};
use super::locale::{system_language, why_not_chinese};
use super::options::Options;
use super::probe::{self, probe_terminal};
use super::reply::{OutputMode, Reply};
use super::settings::{Setting, Settings};
use super::shell::Shell;
use super::sources::FileFinder;
use super::words::{Lang, Problem, Refusal, Report, Say, UserText};
use crate::store::{Store, files, streams};
use anyhow::{Result, anyhow};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// Plays as the options say, and tells whether every line of a script was accepted.
pub fn run_program(options: &Options) -> Result<bool> {
    let voice = options.lang().unwrap_or_else(system_language).into();
    probe_terminal();
    if let Some(check) = &options.check {
        return super::check::run(check, options.seed.unwrap_or(1), options.json, voice);
    } else if options.results {
        let written = super::results::write(&mut Store::open(), &mut io::stdout().lock());
        return check_printed(written, voice).map(|()| true);
    } else if options.test {
        let voice = options.lang().unwrap_or(Lang::En).into();
        let new_shell = |path: &Path| Ok(start_shell(options, OutputMode::Quiet, Some(path))?.0);
        return input::testing::run_test_scripts(&options.scripts, voice, new_shell);
    } else if options.scripts.len() > 1 {
        return Err(anyhow!(Report::OneScript.say(voice)));
    }
    let path = options.scripts.first().map(PathBuf::as_path);
    let is_scripted = path.is_some() || !options.lines.is_empty() || options.json;
    let mode = match options {
        // A keyboard means a player, wherever the output goes.
        _ if !is_scripted && io::stdin().is_terminal() => OutputMode::Terminal(probe::screen()),
        Options { json: true, .. } => OutputMode::Json,
        Options { quiet: true, .. } => OutputMode::Quiet,
        _ => OutputMode::Text,
    };
    let sources =
        open_sources(options, path).map_err(|problem| anyhow!(problem.words.say(voice)))?;
    let (shell, opening) = start_shell(options, mode, path)?;
    if mode.is_terminal() {
        // A closed terminal is not an error, and the game has been stored.
        if let Err(error) = input::play_at_terminal(shell, opening)
            && io::stdin().is_terminal()
        {
            check_printed(Err(error.downcast::<io::Error>()?), voice)?;
        }
        return Ok(true);
    }
    if let Some(report) = path.and_then(|path| input::testing::wrong_kind_of_file(path, &shell)) {
        return Err(anyhow!(report.say(shell.voice(None))));
    }
    let mut script = Script::new(shell, options.strict);
    if let Err(error) = script.run_sources(&opening, sources) {
        // A failed read has been put into words, so a bare I/O error comes from the output.
        check_printed(Err(error.downcast::<io::Error>()?), voice)?;
    }
    Ok(!script.has_failed())
}

/// A shell set up by the options, and its first reply: the greeting or the first board.
fn start_shell(
    options: &Options,
    mode: OutputMode,
    script: Option<&Path>,
) -> Result<(Shell, Reply)> {
    if mode.is_terminal() {
        let mut store = Store::open();
        let has_chosen_lang = options.lang().is_some()
            || store.settings().iter().any(|line| line.starts_with("lang "));
        let (shell, mut opening) =
            start_shell_with(options, mode, script, Some(store), system_language())?;
        if !has_chosen_lang && let Some(note) = why_not_chinese() {
            opening.say(note);
        }
        Ok((shell, opening))
    } else {
        start_shell_with(options, mode, script, None, Lang::En)
    }
}

/// As [`start_shell`], with the store and the default language given, so that a test can choose them.
pub(super) fn start_shell_with(
    options: &Options,
    mode: OutputMode,
    script: Option<&Path>,
    mut store: Option<Store>,
    default_lang: Lang,
) -> Result<(Shell, Reply)> {
    let lang = options.lang().unwrap_or_else(system_language);
    let complain = |problem: Problem| anyhow!(problem.words.say(lang.into()));
    let chosen = options.settings().map_err(complain)?;
    let start = options.start().map_err(complain)?;
    let mut settings = Settings::new(default_lang);
    if let Some(store) = &mut store {
        store.tidy();
        for line in store.settings() {
            if let Some(setting) = Setting::from_line(&line) {
                settings = settings.overridden(setting);
            }
        }
    }
    for setting in chosen {
        settings = settings.overridden(setting);
    }
    // A test must be repeatable, so it always has a seed.
    let seed = if options.test { options.seed.or(Some(1)) } else { options.seed };
    let mut shell = Shell::new(settings, mode, seed, store);
    shell.updates_boards = options.update;
    // `--load` may name a pipe even at a terminal.
    shell.finder.takes_pipes = true;
    let takes_stdin = !options.test && !reads_lines_from_stdin(options, script);
    shell.finder.takes_stdin = takes_stdin;
    let opening = match start {
        Some(start) => shell.start_with(start),
        None => shell.greeting(),
    };
    shell.finder = FileFinder {
        script_folder: script.and_then(Path::parent).map(Path::to_owned),
        prefers_script_folder: options.test,
        takes_pipes: !mode.is_terminal(),
        takes_stdin,
    };
    Ok((shell, opening.map_err(|problem| anyhow!(problem.words.say(settings.lang.into())))?))
}

fn reads_lines_from_stdin(options: &Options, script: Option<&Path>) -> bool {
    script.map_or(options.lines.is_empty(), streams::is_standard)
}

/// The lines of `-e`, and the script; standard input if there are neither.
fn open_sources(options: &Options, path: Option<&Path>) -> Result<Sources, Problem> {
    let lines: Vec<&[u8]> = options.lines.iter().map(|line| line.as_encoded_bytes()).collect();
    let script: Option<(PathBuf, Box<dyn Read>)> = if reads_lines_from_stdin(options, path) {
        Some(("-".into(), Box::new(io::stdin())))
    } else if let Some(path) = path {
        let file = files::open_stream(path)
            .map_err(|cause| Refusal::CannotRead { file: UserText::path(path), cause })?;
        Some((path.to_owned(), Box::new(file)))
    } else {
        None
    };
    // With a line end after the last line too, all of them are run before the script waits for more.
    let mut lines = lines.join(&b'\n');
    if !lines.is_empty() {
        lines.push(b'\n');
    }
    Ok(Sources { lines, script })
}
