//! Scripts: lines from a pipe, a file or `-e`, streamed through a bounded reader.

use super::script_lines::{LineSplitter, LineTooLong, transcode_stream};
use super::sheet;
use super::update::Update;
use crate::console::args::is_blank;
use crate::console::render::{self, Style, json};
use crate::console::reply::{Field, OutputMode, Part, Reply};
use crate::console::session::Session;
use crate::console::shell::Shell;
use crate::console::words::{Code, Note, Problem, Refusal, Say, UserText, printable};
use anyhow::anyhow;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

const CHUNK: usize = 64 << 10;

/// Where a script's lines come from.
pub struct Sources {
    /// The lines of `-e`, which run first.
    pub lines: Vec<u8>,
    /// A file or standard input, with its name.
    pub script: Option<(PathBuf, Box<dyn Read>)>,
}

/// A rejected line of a script.
pub(super) struct Rejection {
    pub(super) number: usize,
    pub(super) line: String,
    pub(super) code: Code,
    pub(super) message: String,
}

pub struct Script {
    pub(super) shell: Shell,
    is_strict: bool,
    /// Whether nothing is printed, as for a test.
    is_silent: bool,
    out: BufWriter<Box<dyn Write>>,
    /// The name of the source that is being read, if there are two to tell apart.
    source_name: Option<PathBuf>,
    /// Under `--quiet`, the seeds that have yet to be printed. They wait until something else is
    /// printed, or the script has to wait for input. If a file is printed next,
    /// they go to stderr instead, so that the output is that file alone.
    held_seeds: Option<String>,
    /// In JSON, the remarks on the file of `--load`. That has no reply, so they join the first one.
    opening_remarks: Vec<(&'static str, String)>,
    /// Whether a file was written to standard output. `--quiet` then prints no final board.
    has_printed_file: bool,
    /// The number and the text of the line on which the present command began.
    command_start: (usize, String),
    /// The number of the line on which its rows begin, if it has any.
    first_row: usize,
    pub(super) updates: Vec<Update>,
    pub(super) first_rejection: Option<Rejection>,
    /// Whether a move after the end of this game has been reported. Only the first one is.
    told_game_over: bool,
}

impl Script {
    pub fn new(shell: Shell, is_strict: bool) -> Self {
        Self::writing_to(Box::new(io::stdout().lock()), shell, is_strict)
    }

    fn writing_to(out: Box<dyn Write>, shell: Shell, is_strict: bool) -> Self {
        Self {
            shell,
            is_strict,
            is_silent: false,
            out: BufWriter::with_capacity(CHUNK, out),
            source_name: None,
            held_seeds: None,
            opening_remarks: Vec::new(),
            has_printed_file: false,
            command_start: Default::default(),
            first_row: 0,
            updates: Vec::new(),
            first_rejection: None,
            told_game_over: false,
        }
    }

    pub(super) fn silent(shell: Shell) -> Self {
        Self { is_silent: true, ..Self::writing_to(Box::new(io::sink()), shell, true) }
    }

    /// Whether a line was rejected.
    pub fn has_failed(&self) -> bool {
        self.first_rejection.is_some()
    }

    fn is_done(&self) -> bool {
        // A test reads past `quit`, so that a check after it fails and is not skipped in silence.
        (self.shell.has_quit() && !self.is_silent) || (self.is_strict && self.has_failed())
    }

    /// Prints `opening`, then answers every line of each source.
    pub fn run_sources(
        &mut self,
        opening: &Reply,
        Sources { lines, script }: Sources,
    ) -> anyhow::Result<()> {
        if self.shell.mode == OutputMode::Quiet {
            self.held_seeds = Some(String::new());
        }
        if self.shell.mode == OutputMode::Json {
            self.opening_remarks = opening.remarks().collect();
        } else {
            self.print(Some(opening), None)?;
        }
        let has_both = !lines.is_empty() && script.is_some();
        self.source_name = has_both.then(|| "-e".into());
        self.run_source(lines.as_slice())?;

        if let Some((name, source)) = script {
            self.source_name = has_both.then_some(name);
            self.run_source(source)?;
        }
        self.print_held_seeds()?;
        for (_, remark) in std::mem::take(&mut self.opening_remarks) {
            self.report(&remark)?;
        }
        self.shell.stop_looking_back();
        let Shell { mode, settings, session, .. } = &mut self.shell;
        if let Some(session) = session
            && *mode == OutputMode::Quiet
            && !self.has_printed_file
        {
            let mut board = Reply::new(OutputMode::Text, *settings);
            session.show_final_board(&mut board);
            self.print(Some(&board), None)?;
        }
        Ok(self.out.flush()?)
    }

    fn print_held_seeds(&mut self) -> io::Result<()> {
        let seeds = self.held_seeds.as_mut().map(std::mem::take).unwrap_or_default();
        self.out.write_all(seeds.as_bytes())
    }

    pub(super) fn run_source(&mut self, source: impl Read) -> anyhow::Result<()> {
        if self.is_done() {
            return Ok(());
        }
        // Each read may wait, and the other end may be waiting for what has been written so far.
        self.print_held_seeds()?;
        self.out.flush()?;
        let mut source = transcode_stream(source).map_err(|cause| self.read_error(cause))?;
        let mut lines = LineSplitter::default();
        let mut chunk = vec![0; CHUNK];
        let mut number = 0;
        while !self.is_done() {
            self.print_held_seeds()?;
            self.out.flush()?;
            let length = match source.read(&mut chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                length => length.map_err(|cause| self.read_error(cause))?,
            };
            lines.feed(&chunk[..length]);
            while !self.is_done()
                && let Some(line) = lines.next_line()
            {
                number += 1;
                match line {
                    Ok(line) => self.run_line(&sheet::plain(&line), number)?,
                    Err(LineTooLong) => {
                        // The command that it is a part of cannot run without it.
                        self.shell.drop_unfinished();
                        self.command_start = (number, String::new());
                        self.print(None, Some((&Refusal::LineTooLong.into(), number)))?
                    }
                }
            }
            if length == 0 {
                break;
            }
        }
        // The end of the source ends a command as an empty line does.
        while self.shell.is_unfinished() {
            self.run_line("", number + 1)?;
        }
        Ok(())
    }

    fn read_error(&self, cause: io::Error) -> anyhow::Error {
        anyhow!(Refusal::BrokenScript { cause }.say(self.shell.voice(None)))
    }

    fn run_line(&mut self, line: &str, line_number: usize) -> io::Result<()> {
        let is_row = self.shell.takes_rows() && !line.is_empty();
        // A spreadsheet may have empty columns to the left of the commands.
        let line = if is_row { line } else { line.trim_start_matches([',', ';']) };
        if self.shell.mode == OutputMode::Text && (is_row || !is_blank(line)) {
            writeln!(self.out, "> {}", printable(if is_row { line } else { line.trim() }))?;
        }
        if !self.shell.is_unfinished() {
            self.command_start.0 = line_number;
            line.clone_into(&mut self.command_start.1);
        }
        let number = self.command_start.0;
        if self.shell.has_quit() && !is_blank(line) {
            return self.print(None, Some((&Refusal::AfterQuit.into(), number)));
        }
        if !self.shell.takes_rows() {
            self.first_row = line_number + 1;
        }
        match self.shell.answer(line) {
            None => Ok(()),
            Some(Err(problem)) => self.print(None, Some((&problem, number))),
            Some(Ok(reply)) => {
                if let Some(Part::RowsToExpect(rows)) = reply.parts.last() {
                    self.updates
                        .push(Update { lines: self.first_row..line_number, rows: rows.clone() });
                }
                self.told_game_over = self.told_game_over
                    && self.shell.session.as_ref().is_some_and(Session::is_over);
                self.print(Some(&reply), reply.stopped.as_ref().map(|problem| (problem, number)))
            }
        }
    }

    fn style(&self, reply: Option<&Reply>) -> Style {
        Style::new(self.shell.settings, self.shell.mode, self.shell.voice(reply))
    }

    /// Prints a reply, a rejection with its line's number, or both for a line that was rejected
    /// after some of its moves had been played.
    fn print(
        &mut self,
        reply: Option<&Reply>,
        rejection: Option<(&Problem, usize)>,
    ) -> io::Result<()> {
        // A flood often wins the game before a list of moves ends. The moves left over fail the
        // script only under `--strict`.
        let is_leftover = rejection.is_some_and(|(problem, _)| problem.code == Code::GameOver);
        let style = self.style(reply);
        if let Some((problem, number)) = rejection
            && (self.is_strict || !is_leftover)
        {
            let code = problem.code;
            let message = problem.words.say(style.voice);
            self.first_rejection.get_or_insert(Rejection {
                number,
                line: self.command_start.1.clone(),
                code,
                message,
            });
        }
        if self.is_silent {
            return Ok(());
        }
        let text = match (reply.map_or(self.shell.mode, |reply| reply.mode), reply) {
            (OutputMode::Json, _) => {
                let mut game = self.shell.session.as_ref().map_or(Vec::new(), Session::fields);
                if rejection.is_some()
                    && let Some(name) = &self.source_name
                {
                    game.insert(0, Field::new("source", name.to_string_lossy()));
                }
                for (name, remark) in std::mem::take(&mut self.opening_remarks) {
                    // An object cannot have two fields of one name.
                    if reply.is_some_and(|reply| reply.remarks().any(|own| own.0 == name)) {
                        self.report(&remark)?;
                    } else {
                        game.push(Field::new(name, remark));
                    }
                }
                return json::write(&mut self.out, reply, rejection, &game, style);
            }
            (OutputMode::Quiet, Some(reply)) => {
                if !reply.is_asked {
                    reply.remarks().try_for_each(|(_, remark)| self.report(&remark))?;
                }
                render::quiet_text(reply, style)
            }
            (_, reply) => reply.map_or(String::new(), |reply| render::text(reply, style)),
        };
        let has_file = reply.is_some_and(|reply| reply.has_file);
        self.has_printed_file |= has_file;
        let is_asked = reply.is_some_and(|reply| reply.is_asked);
        match &mut self.held_seeds {
            Some(seeds) if !is_asked && rejection.is_none() => seeds.push_str(&text),
            Some(seeds) if has_file => {
                drop(io::stderr().write_all(std::mem::take(seeds).as_bytes()));
                self.out.write_all(text.as_bytes())?;
            }
            Some(seeds) => self.out.write_all((std::mem::take(seeds) + &text).as_bytes())?,
            None => self.out.write_all(text.as_bytes())?,
        }
        let Some((problem, line)) = rejection else { return Ok(()) };
        let is_repeat = is_leftover && self.told_game_over;
        self.told_game_over |= is_leftover;
        if !is_repeat {
            self.print_held_seeds()?;
            let message = problem.words.say(style.voice);
            let report = match &self.source_name {
                Some(name) => Note::OnLineOf { source: UserText::path(name), line, message },
                None => Note::OnLine { line, message },
            };
            self.report(&report.say(style.voice))?;
        }
        Ok(())
    }

    /// Writes a line on stderr, after all that has been printed.
    fn report(&mut self, line: &str) -> io::Result<()> {
        self.out.flush()?;
        // A closed stderr is ignored, since the script's output may still be wanted.
        drop(io::stderr().write_all(format!("{line}\n").as_bytes()));
        Ok(())
    }
}
