//! Where lines come in and replies go out. The clock is read before each line, and the game is
//! stored after it.

use super::parse::{self};
use super::saved_games;
use super::state::Held;
use super::state::{Activity, Past, Shell};
use crate::console::command::Command;
use crate::console::game_command::{GameCommand, Seek};
use crate::console::reply::Reply;
use crate::console::sources::Source;
use crate::console::words::{Note, Problem};

impl Shell {
    /// Answers a line. Returns `None` for one that gets no answer, such as a comment.
    pub fn answer(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if self.is_pasting() {
            return self.take_pasted_line(line);
        }
        if parse::is_blank(line) {
            self.list = None;
            self.show_offered_game();
        }
        if parse::is_blank(line) && self.is_in_settings() {
            return Some(self.answer_command(Command::Menu));
        }
        if parse::is_blank(line) {
            let command = self.command_for_enter()?;
            // A comment, as in a pasted script, must not start a game.
            if matches!(command, Command::Start(_)) && !line.trim().is_empty() {
                return None;
            }
            return Some(self.answer_command(command));
        }
        let activity_before = self.begin_line();
        let mut reply = Reply::new(self.mode, self.settings);
        let outcome = self.execute_line(line, &mut reply);
        Some(self.finish_line(activity_before, outcome.map(|()| reply)))
    }

    /// Answers a command that was not typed, such as a click or an option.
    pub fn answer_command(&mut self, command: Command) -> Result<Reply, Problem> {
        let activity_before = self.begin_line();
        let mut reply = Reply::new(self.mode, self.settings);
        let outcome = self.execute(command, &mut reply);
        self.finish_line(activity_before, outcome.map(|()| reply))
    }

    /// Ends any pause and reads the clock. Returns what the player was doing before.
    fn begin_line(&mut self) -> Activity {
        self.past.take_if(|past| matches!(past, Past::Offered(_)));
        let before = self.activity;
        if self.is_paused() {
            self.activity = Activity::Playing;
        }
        if let Some(session) = &mut self.session {
            session.read_clock();
        }
        before
    }

    /// Stores what the line did, and starts or stops the clock. A rejected line leaves the player
    /// doing what they were doing before it.
    pub(super) fn finish_line(
        &mut self,
        activity_before: Activity,
        answer: Result<Reply, Problem>,
    ) -> Result<Reply, Problem> {
        if !answer.as_ref().is_ok_and(|reply| reply.is_held_back) {
            self.held_back = None;
        }
        if answer.is_err() {
            self.activity = activity_before;
        }
        let is_playing = matches!(self.activity, Activity::Playing) && !self.is_past_in_view();
        if let Some(session) = &mut self.session {
            session.run_clock_if(is_playing && self.mode.is_terminal());
            session.persist(self.store.as_mut());
        }
        let mut reply = answer?;
        self.list = reply.list.take().filter(|_| self.mode.is_terminal());
        if let Some(store) = &mut self.store {
            saved_games::write_warnings(store, &mut reply);
        }
        Ok(reply)
    }

    /// Collects the lines of a position, and analyses it at the empty line that ends it.
    fn take_pasted_line(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if !line.is_empty() {
            self.pasted.extend([line, "\n"]);
            return None;
        }
        self.activity = if self.shown().is_some() { Activity::Playing } else { Activity::Menu };
        let text = std::mem::take(&mut self.pasted);
        if text.is_empty() {
            let mut reply = Reply::new(self.mode, self.settings);
            reply.say(Note::NothingPasted);
            return Some(self.finish_line(self.activity, Ok(reply)));
        }
        let legend = std::mem::take(&mut self.paste_legend);
        Some(self.answer_command(Command::Analyze(Some(Source::Text(text)), legend)))
    }

    /// What an empty line does at the prompt, if anything.
    fn command_for_enter(&self) -> Option<Command> {
        match &self.held_back {
            Some(Held::Command(command)) => return Some(Command::InGame(command.clone())),
            Some(Held::Copy(_)) => return Some(Command::Confirm),
            None => {}
        }
        let show = Command::InGame(GameCommand::Show { all: false });
        if self.is_paused() && self.mode.is_terminal() {
            return Some(show);
        }
        Some(match self.on_enter()? {
            Note::EnterForGame if self.shown()?.walk.is_none() => show,
            Note::EnterForCurrentGame | Note::EnterForMenu => Command::LeavePast,
            Note::EnterForNewGame => {
                Command::Start(self.session.as_ref()?.game()?.next_game().start)
            }
            _ => Command::InGame(GameCommand::Seek(Seek::Next(1))),
        })
    }

    /// The words that tell what an empty line would do at the prompt, if anything.
    pub fn on_enter(&self) -> Option<Note> {
        if let Some(Past::Offered(session)) = &self.past {
            return session.walk.as_ref().map(|walk| walk.on_enter());
        }
        if self.held_back.is_some() {
            return Some(Note::EnterToConfirm);
        }
        if !matches!(self.activity, Activity::Playing) || !self.mode.is_terminal() {
            return None;
        }
        let session = self.shown()?;
        if let Some(walk) = &session.walk {
            return Some(walk.on_enter());
        }
        match &session.look_back {
            Some(earlier) if earlier.step() < earlier.steps => {
                Some(Note::EnterForStep { step: earlier.step() + 1, steps: earlier.steps })
            }
            Some(_) => Some(Note::EnterForGame),
            None if self.is_past_in_view() && self.session.is_some() => {
                Some(Note::EnterForCurrentGame)
            }
            None if self.is_past_in_view() => Some(Note::EnterForMenu),
            None if session.game()?.next_exercise().is_some() => Some(Note::EnterForNext),
            None => session.is_over().then_some(Note::EnterForNewGame),
        }
    }
}
