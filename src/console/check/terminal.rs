//! Runs the program on a pseudo-terminal, since C holds its output back on a pipe, and decides
//! when an answer is complete.
//!
//! The first answer with some wording is complete after a silence. A later one with that wording
//! is complete at once, so most moves need no wait.

use super::process::{Process, SCREEN};
use super::words::CheckNote;
use crate::console::interrupt;
use crate::console::words::UserText;
use mineline::check::{Program, Reply, State};
use mineline::formats::text;
use portable_pty::CommandBuilder;
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

/// The silence that ends an answer, unless the program has been seen to pause for longer.
const SILENCE: Duration = Duration::from_millis(80);
/// The silence that ends an answer on which a finding may rest.
const LONG_SILENCE: Duration = Duration::from_millis(400);
/// The same for the first few answers, before anything is known of the program's pace.
const FIRST_SILENCE: Duration = Duration::from_millis(1200);
const FIRST_EXCHANGES: usize = 4;
/// An answer that takes longer, or is longer, than this is a hang.
const MAX_TIME: Duration = Duration::from_secs(3);
const MAX_BYTES: usize = 512 << 10;

pub(super) struct Terminal {
    command: CommandBuilder,
    process: Process,
    /// How many times lines have been typed.
    exchanges: usize,
    deadline: Option<Instant>,
    /// It turns colours and cursor movements into plain lines.
    screen: vt100::Parser,
    /// The cursor's row when the last lines were typed.
    first_row: u16,
    typed: Vec<String>,
    /// The prompts that came before them, if they end a move or a start of several lines.
    prompts: Vec<String>,
    /// All that has been printed since the last lines were typed.
    output: Vec<u8>,
    silence: Duration,
    /// Whether the program has been seen to wait for a line without asking for it.
    has_no_prompts: bool,
    /// The wordings of complete answers, each with whether it ends in a line end.
    complete: HashSet<(Vec<String>, bool)>,
}

impl Terminal {
    pub(super) fn new(
        arguments: &[OsString],
        deadline: Option<Instant>,
    ) -> Result<Self, CheckNote> {
        let cannot_run = || CheckNote::CannotRun { program: UserText::path(&arguments[0]) };
        let folder = std::env::current_dir().map_err(|_| cannot_run())?;
        let mut command = CommandBuilder::from_argv(arguments.to_vec());
        // As in a shell, only a bare name is looked for in `PATH`.
        if Path::new(&arguments[0]).components().count() > 1 {
            command.get_argv_mut()[0] = folder.join(&arguments[0]).into();
        }
        command.cwd(folder);
        // This asks for boards that are printed whole, and not redrawn in part.
        command.env("TERM", "dumb");
        Ok(Self {
            process: Process::spawn(&command).map_err(|_| cannot_run())?,
            command,
            exchanges: 0,
            deadline,
            screen: vt100::Parser::new(SCREEN.rows, SCREEN.cols, 0),
            first_row: 0,
            typed: Vec::new(),
            prompts: Vec::new(),
            output: Vec::new(),
            silence: SILENCE,
            has_no_prompts: false,
            complete: HashSet::new(),
        })
    }

    /// Draws the output on an empty screen, so that no earlier board is taken for a new one.
    fn reply(&mut self, state: State) -> Reply {
        let clear = format!("\x1b[2J\x1b[{};1H", self.first_row + 1);
        let printed = text::decode(&self.output).replace('\n', "\r\n");
        self.screen.process((clear + &printed).as_bytes());
        let screen = self.screen.screen();
        let mut lines: Vec<String> =
            screen.rows(0, SCREEN.cols).map(|row| by_columns(&row)).collect();
        lines.drain(..lines.iter().take_while(|line| line.is_empty()).count());
        for typed in &self.typed {
            if lines.first().is_some_and(|line| line.trim() == by_columns(typed).trim()) {
                lines.remove(0);
            }
        }
        while lines.pop_if(|line| line.is_empty()).is_some() {}
        let is_silent = state == State::Waiting && lines.is_empty();
        Reply { lines, state: if is_silent { State::Silent } else { state } }
    }

    fn wording(&self, reply: &Reply) -> (Vec<String>, bool) {
        (reply.wording(), self.output.ends_with(b"\n"))
    }

    /// Types these lines at once, and reads the answer.
    fn exchange(&mut self, lines: &[String], patience: Duration) -> Reply {
        // Windows places its output by rows, and counts those from the top of the screen.
        self.first_row = if cfg!(windows) { self.screen.screen().cursor_position().0 } else { 0 };
        self.typed = lines.to_vec();
        self.output.clear();
        self.process.write(&lines.iter().map(|line| format!("{line}\r")).collect::<String>());
        self.read(self.silence, patience, true)
    }

    /// Types `first`, and then each of the `rest` once it is asked for. If a line were typed before
    /// its prompt, no line end would follow the prompt, and a board's first row could run into it.
    fn converse<'a>(&mut self, mut first: &'a [String], mut rest: &'a [String]) -> Reply {
        self.exchanges += 1;
        self.prompts.clear();
        while !rest.is_empty() && !self.has_no_prompts {
            let reply = self.exchange(first, FIRST_SILENCE);
            if !matches!(reply.state, State::Waiting | State::Silent) {
                return self.after_prompts(reply);
            }
            self.has_no_prompts = reply.state == State::Silent;
            self.prompts.extend(reply.lines);
            (first, rest) = rest.split_at(1);
        }
        let reply = self.exchange(&[first, rest].concat(), self.silence);
        self.after_prompts(reply)
    }

    fn after_prompts(&self, reply: Reply) -> Reply {
        Reply { lines: [self.prompts.clone(), reply.lines].concat(), ..reply }
    }

    /// Reads until the program ends, or has been silent for `silence`. If it has printed nothing,
    /// that is for `patience`.
    fn read(&mut self, silence: Duration, patience: Duration, trusts_wording: bool) -> Reply {
        let started = Instant::now();
        let mut last_output = started;
        let mut reply = self.reply(State::Waiting);
        loop {
            if self.process.receive(&mut self.output) {
                last_output = Instant::now();
                if self.output.len() <= MAX_BYTES && started.elapsed() <= MAX_TIME + patience {
                    reply = self.reply(State::Waiting);
                    if trusts_wording && self.complete.contains(&self.wording(&reply)) {
                        return reply;
                    }
                    continue;
                }
                self.process.kill();
                return Reply { state: State::Endless, ..reply };
            } else if let Some(status) = self.process.status() {
                while self.output.len() <= MAX_BYTES && self.process.receive(&mut self.output) {}
                return self.reply(status);
            } else if interrupt::is_requested() || self.process.is_too_large() {
                self.process.kill();
                return Reply { state: State::Endless, ..reply };
            } else if reply.state == State::Silent && started.elapsed() >= patience {
                return reply;
            } else if reply.state == State::Waiting && last_output.elapsed() >= silence {
                self.complete.insert(self.wording(&reply));
                return reply;
            }
        }
    }
}

impl Program for Terminal {
    fn start(&mut self, lines: &[String]) -> Reply {
        if self.exchanges > 0 {
            self.process.kill();
            match Process::spawn(&self.command) {
                Ok(process) if !interrupt::is_requested() => self.process = process,
                _ => return Reply { lines: Vec::new(), state: State::Exited(0) },
            }
        }
        self.screen.process(b"\x1bc");
        self.converse(&[], lines)
    }

    fn send(&mut self, lines: &[String]) -> Reply {
        let (first, rest) = lines.split_at(lines.len().min(1));
        self.converse(first, rest)
    }

    fn is_out_of_time(&self) -> bool {
        interrupt::is_requested()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn wait(&mut self) -> Reply {
        let before = self.reply(State::Waiting);
        let silence = if self.exchanges <= FIRST_EXCHANGES { FIRST_SILENCE } else { LONG_SILENCE };
        let reply = match before.state {
            State::Silent => self.read(self.silence, MAX_TIME, false),
            _ => self.read(silence.max(self.silence), MAX_TIME, false),
        };
        // The program pauses within its answers, so what seemed complete may not have been.
        if before.state == State::Waiting && reply.state == State::Waiting && reply != before {
            self.silence = (2 * self.silence).max(silence).min(FIRST_SILENCE);
            self.complete.clear();
        }
        self.after_prompts(reply)
    }
}

/// A line with one character for each column of the screen.
fn by_columns(line: &str) -> String {
    let columns =
        |c| [c, ' '].into_iter().take(unicode_width::UnicodeWidthChar::width(c).unwrap_or(0));
    line.chars().flat_map(columns).collect::<String>().trim_end().to_owned()
}
