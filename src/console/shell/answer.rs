//! Where lines come in and replies go out. The clock is read before each line, and the game is
//! stored after it.

use super::check::{CheckedLine, is_blank};
use super::on_show::OnShow;
use super::plan::Plan;
use super::{Shell, commands, saved_games};
use crate::console::args::ParsePurpose;
use crate::console::reply::Reply;
use crate::console::sources::Source;
use crate::console::words::{CELL_USAGE, Note, Problem};

impl Shell {
    /// Answers a line. Returns `None` for one that gets no answer, such as a comment.
    pub fn answer(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if self.is_pasting() {
            return self.take_pasted_line(line);
        } else if is_blank(line) {
            return self.answer_enter(line);
        }
        self.read_clock();
        let checked = self.check_with_suggestion(line, self.purpose());
        self.checks += usize::from(checked.command.is_some_and(|it| it.is_named("expect")));
        Some(self.carry_out(checked))
    }

    pub fn quit(&mut self) -> Result<Reply, Problem> {
        self.read_clock();
        self.carry_out(self.check("quit", self.purpose(), 0))
    }

    pub(super) fn purpose(&self) -> ParsePurpose {
        if self.mode.is_terminal() { ParsePurpose::Prompt } else { ParsePurpose::Script }
    }

    pub(super) fn read_clock(&mut self) {
        if let Some(session) = &mut self.session {
            session.read_clock();
        }
    }

    /// Applies a line's plan, or the waiting one if the line repeats that.
    pub(super) fn carry_out(&mut self, checked: CheckedLine) -> Result<Reply, Problem> {
        let answer = match (checked.plan, self.waiting.take()) {
            (Ok(plan), Some(waiting)) if waiting.is_repeated_by(&plan) => {
                self.apply(waiting.plan, waiting.reply)
            }
            (plan, _) => plan.and_then(|plan| self.apply(plan, checked.reply)),
        };
        if checked.starts_game && answer.is_err() {
            self.move_starts_game = false;
        }
        self.finish_line(answer)
    }

    /// Stores what the line did, and starts or stops the clock.
    pub(super) fn finish_line(&mut self, answer: Result<Reply, Problem>) -> Result<Reply, Problem> {
        let is_timed = self.shows_board() && self.past().is_none() && self.mode.is_terminal();
        if let Some(session) = &mut self.session {
            session.run_clock_if(is_timed);
            session.persist(self.store.get_mut().as_mut());
        }
        let mut reply = answer?;
        self.list = reply.list.take().filter(|_| self.mode.is_terminal());
        if let Some(store) = self.store.get_mut() {
            saved_games::write_warnings(store, &mut reply);
        }
        Ok(reply)
    }

    /// Collects the lines of a position, and analyses it at the empty line that ends it.
    fn take_pasted_line(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        let OnShow::Pasting(text, legend) = &mut self.on_show else { return None };
        if !line.is_empty() {
            text.extend([line, "\n"]);
            return None;
        }
        let (text, legend) = (std::mem::take(text), std::mem::take(legend));
        self.on_show = if self.session.is_some() { OnShow::Game } else { OnShow::Menu };
        let checked = self.request("", CELL_USAGE, self.purpose()).handle(|request| {
            if text.is_empty() {
                request.reply.say(Note::NothingPasted);
                return Ok(Plan::answered());
            }
            commands::analyze_source(&Source::Text(text), &legend, request)
        });
        Some(self.carry_out(checked))
    }
}
