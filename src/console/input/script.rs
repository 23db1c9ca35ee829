//! Scripts: lines from a pipe, a file or `-e`, streamed through a bounded reader.

use crate::console::command;
use crate::console::render::{self, Style, json};
use crate::console::reply::Reply;
use crate::console::session::Session;
use crate::console::words::{Note, Problem, Say, printable};
use anyhow::Context;
use mineline::formats::text::{LineSplitter, LineTooLong};
use std::io::{self, BufWriter, Read, StdoutLock, Write};

const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Quiet,
    Json,
}

pub struct Script {
    session: Session,
    format: Format,
    is_strict: bool,
    out: BufWriter<StdoutLock<'static>>,
    has_failed: bool,
    /// Whether moves after the current ending have been reported.
    told_game_over: bool,
}

impl Script {
    pub fn new(session: Session, format: Format, is_strict: bool) -> Self {
        let out = BufWriter::with_capacity(CHUNK, io::stdout().lock());
        Self { session, format, is_strict, out, has_failed: false, told_game_over: false }
    }

    /// Whether a line was rejected.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    fn is_done(&self) -> bool {
        self.session.has_quit() || self.is_strict && self.has_failed
    }

    /// Prints `opening`, then answers every line of each source.
    pub fn run(&mut self, opening: &Reply, sources: Vec<Box<dyn Read>>) -> anyhow::Result<()> {
        if self.format != Format::Json {
            self.print(opening)?;
        }
        sources.into_iter().try_for_each(|source| self.run_source(source))?;
        if self.format == Format::Quiet {
            let board = self.session.final_board();
            self.print(&board)?;
        }
        Ok(self.out.flush()?)
    }

    fn run_source(&mut self, mut source: impl Read) -> anyhow::Result<()> {
        let (mut lines, mut chunk, mut number) = (LineSplitter::default(), vec![0; CHUNK], 0);
        while !self.is_done() {
            // The read may wait, and the other end may be waiting for these answers.
            self.out.flush()?;
            let length = match source.read(&mut chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                length => length.context("cannot read the script")?,
            };
            lines.feed(&chunk[..length]);
            while !self.is_done()
                && let Some(line) = lines.next_line()
            {
                number += 1;
                match line {
                    Ok(line) => self.run_line(&line, number)?,
                    Err(LineTooLong) => self.reject(&Problem::LineTooLong, number)?,
                }
            }
            if length == 0 {
                break;
            }
        }
        Ok(())
    }

    fn run_line(&mut self, line: &str, number: usize) -> io::Result<()> {
        if self.format == Format::Text && !command::is_blank(line) {
            writeln!(self.out, "> {}", printable(line.trim()))?;
        }
        match self.session.answer(line) {
            None => Ok(()),
            Some(Err(problem)) => self.reject(&problem, number),
            Some(Ok(reply)) => {
                self.told_game_over = self.told_game_over
                    && self.session.sitting().is_some_and(|sitting| sitting.game.play.is_over());
                self.print(&reply)
            }
        }
    }

    fn print(&mut self, reply: &Reply) -> io::Result<()> {
        let (sitting, style) = (self.session.sitting(), Style::for_script(self.session.settings));
        match self.format {
            Format::Text => self.out.write_all(render::text(reply, sitting, style).as_bytes()),
            Format::Quiet => {
                self.out.write_all(render::quiet_text(reply, sitting, style).as_bytes())
            }
            Format::Json => json::write_reply(&mut self.out, reply, sitting, style),
        }
    }

    fn reject(&mut self, problem: &Problem, line: usize) -> io::Result<()> {
        // A flood often wins before a list of moves runs out, and that is no fault of the list.
        let is_leftover = matches!(problem, Problem::GameOver);
        self.has_failed |= self.is_strict || !is_leftover;
        let style = Style::for_script(self.session.settings);
        if self.format == Format::Json {
            return json::write_rejection(
                &mut self.out,
                problem,
                line,
                self.session.sitting(),
                style,
            );
        }
        if !is_leftover || !std::mem::replace(&mut self.told_game_over, true) {
            self.out.flush()?;
            let report =
                Note::OnLine { line, message: problem.say(style.lang) }.say(style.lang) + "\n";
            // Nobody may be reading the errors, and the script's output can still be wanted.
            drop(io::stderr().write_all(report.as_bytes()));
        }
        Ok(())
    }
}
