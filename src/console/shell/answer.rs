//! Where lines come in and replies go out. The clock is read before each line, and the game is
//! stored after it.

use super::check::CheckedLine;
use super::request::Rows;
use super::unfinished::{Unfinished, goes_on};
use super::{Shell, saved_games};
use crate::console::args::{ParsePurpose, is_blank};
use crate::console::reply::Reply;
use crate::console::words::{Note, Problem};

impl Shell {
    /// Answers a line. Returns `None` for one that gets no answer, such as a comment.
    pub fn answer(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if self.is_unfinished() || goes_on(line) {
            self.gather(line)
        } else if is_blank(line) {
            self.answer_enter(line)
        } else {
            self.answer_whole(line, Rows::Unread)
        }
    }

    pub(super) fn answer_whole(
        &mut self,
        line: &str,
        rows: Rows<'_>,
    ) -> Option<Result<Reply, Problem>> {
        self.read_clock();
        let checked = self.check_with_suggestion(line, self.purpose(), rows);
        if checked.wants_rows {
            self.unfinished = Some(Unfinished::Rows(line.to_owned(), String::new()));
            self.held = None;
            let mut reply = self.new_reply();
            reply.say(Note::AskRows);
            return self.mode.is_terminal().then(|| self.finish_line(Ok(reply)));
        }
        self.expect_lines += usize::from(checked.command.is_some_and(|it| it.is_named("expect")));
        Some(self.carry_out(checked))
    }

    pub fn quit(&mut self) -> Result<Reply, Problem> {
        self.read_clock();
        self.carry_out(self.check("quit", self.purpose(), Rows::Unread, 0))
    }

    pub(super) fn purpose(&self) -> ParsePurpose {
        if self.mode.is_terminal() { ParsePurpose::Prompt } else { ParsePurpose::Script }
    }

    pub(super) fn read_clock(&mut self) {
        if let Some(session) = &mut self.session {
            session.read_clock();
        }
    }

    /// Applies a line's plan, or the held one if the line repeats that.
    pub(super) fn carry_out(&mut self, checked: CheckedLine) -> Result<Reply, Problem> {
        let answer = match (checked.plan, self.held.take()) {
            (Ok(plan), Some(held)) if held.is_repeated_by(&plan) => {
                self.apply(held.plan, held.reply)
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
}
