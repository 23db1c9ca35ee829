//! The front end. A line goes one way: input, command, session, reply, renderer.

mod command;
mod input;
mod options;
mod progress;
mod render;
mod reply;
mod session;
mod settings;
mod words;

pub use options::Options;

use crate::store::{Store, files};
use anyhow::{Result, anyhow};
use input::script::{Format, Script};
use reply::Reply;
use session::Session;
use settings::{Setting, Settings};
use std::io::{self, Cursor, IsTerminal, Read};
use words::{Lang, Problem, Say, Typed};

/// Plays as the options say, and tells whether every line of a script was accepted.
pub fn run(options: &Options) -> Result<bool> {
    let complain = |problem: Problem| anyhow!(problem.say(options.lang()));
    let (chosen, start) =
        (options.settings().map_err(complain)?, options.start().map_err(complain)?);
    let open = |session: &mut Session| -> Result<Reply> {
        let Some(start) = start.clone() else { return Ok(session.greeting()) };
        session.run(start).map_err(|problem| anyhow!(problem.say(session.settings.lang)))
    };
    let is_scripted = options.script.is_some() || !options.lines.is_empty() || options.json;
    if !is_scripted && io::stdin().is_terminal() && io::stdout().is_terminal() {
        let mut store = Store::open();
        let settings = store
            .settings(Setting::from_line)
            .into_iter()
            .chain(chosen)
            .fold(Settings::new(locale()), Settings::overridden);
        let mut session = Session::at_prompt(settings, options.seed, store);
        let opening = open(&mut session)?;
        // A terminal that has gone away is nobody's error, and the game is stored.
        return input::play(session, opening)
            .or_else(|error| if is_hangup() { Ok(()) } else { Err(error) })
            .map(|()| true);
    }
    let sources = sources(options).map_err(complain)?;
    let format = match (options.json, options.quiet) {
        (true, _) => Format::Json,
        (false, true) => Format::Quiet,
        (false, false) => Format::Text,
    };
    let settings = chosen.into_iter().fold(Settings::new(Lang::En), Settings::overridden);
    let mut session = Session::for_script(settings, options.seed, format == Format::Text);
    let opening = open(&mut session)?;
    let mut script = Script::new(session, format, options.strict);
    match script.run(&opening, sources) {
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) =>
        {
            Err(error)
        }
        _ => Ok(!script.has_failed()),
    }
}

fn is_hangup() -> bool {
    !io::stdin().is_terminal()
}

fn locale() -> Lang {
    let is_chinese = sys_locale::get_locale()
        .is_some_and(|locale| locale.to_ascii_lowercase().starts_with("zh"));
    if is_chinese { Lang::Zh } else { Lang::En }
}

/// The lines of `-e`, and then the script's; standard input if there are neither.
fn sources(options: &Options) -> Result<Vec<Box<dyn Read>>, Problem> {
    let lines: Vec<&[u8]> = options.lines.iter().map(|line| line.as_encoded_bytes()).collect();
    let mut sources: Vec<Box<dyn Read>> = vec![Box::new(Cursor::new(lines.join(&b'\n')))];
    match &options.script {
        None if !lines.is_empty() => {}
        Some(path) if path.as_os_str() != "-" => {
            let file = files::open_stream(path)
                .map_err(|cause| Problem::CannotRead { file: Typed::path(path), cause })?;
            sources.push(Box::new(file));
        }
        _ => sources.push(Box::new(io::stdin())),
    }
    Ok(sources)
}
