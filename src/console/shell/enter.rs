//! What an empty line does at the prompt.

use super::Shell;
use super::on_show::{OnShow, Path};
use super::plan::HeldLine;
use crate::console::reply::Reply;
use crate::console::session::Current;
use crate::console::words::{Note, Problem, Say, Voice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Enter {
    /// Carries out the line that was held back.
    Confirm,
    /// Begins a walk, or goes to its next stop.
    Walk,
    /// Shows this step of so many.
    Step(usize, usize),
    /// Returns from an earlier position.
    BackToGame,
    LeavePast,
    NextExercise,
    NewGame,
}

impl Shell {
    pub fn on_enter(&self) -> Option<Enter> {
        if self.is_unfinished() {
            return None;
        } else if self.held.is_some() {
            return Some(Enter::Confirm);
        } else if self.offer.is_some() {
            return Some(Enter::Walk);
        }
        match &self.on_show {
            _ if !self.mode.is_terminal() => None,
            OnShow::Earlier(earlier) => Some(match (&earlier.path, earlier.position.steps()) {
                (Path::Walk(walk, number), _) if *number < walk.count() => Enter::Walk,
                (&Path::Steps(steps), step) if step < steps => Enter::Step(step + 1, steps),
                _ => Enter::BackToGame,
            }),
            OnShow::Past(_) => Some(Enter::LeavePast),
            OnShow::Game => {
                let game = &self.session.as_ref().filter(|session| session.is_over())?.current;
                Some(if game.is_practice() { Enter::NextExercise } else { Enter::NewGame })
            }
            _ => None,
        }
    }

    /// The words that tell what Enter would do, if anything.
    pub fn enter_hint(&self, voice: Voice) -> Option<String> {
        let note = match self.on_enter()? {
            Enter::Confirm => Note::EnterToConfirm,
            Enter::Walk => match &self.offer {
                Some(offer) => offer.walk.offer(1),
                None => self.walk().map(|(walk, number)| walk.offer(number + 1))?,
            },
            Enter::Step(step, steps) => Note::EnterForStep { step, steps },
            Enter::BackToGame => Note::EnterForGame,
            Enter::LeavePast if self.session.is_some() => Note::EnterForCurrentGame,
            Enter::LeavePast => Note::EnterForMenu,
            Enter::NextExercise => Note::EnterForNext,
            Enter::NewGame => Note::EnterForNewGame,
        };
        Some(note.say(voice))
    }

    pub fn has_held_line(&self) -> bool {
        self.on_enter() == Some(Enter::Confirm)
    }

    pub fn drop_held_line(&mut self) {
        self.held = None;
    }

    /// Answers a `line` that is empty or a comment.
    pub(super) fn answer_enter(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        self.list = None;
        if let Some(HeldLine { plan, reply }) = self.held.take() {
            self.read_clock();
            let answer = self.apply(plan, reply);
            return Some(self.finish_line(answer));
        }
        let meant = match self.on_enter() {
            _ if self.is_in_settings() => "menu",
            _ if self.is_paused() && self.mode.is_terminal() => "show",
            Some(Enter::Walk | Enter::Step(..) | Enter::NextExercise) => "next",
            Some(Enter::BackToGame) => {
                let mut reply = self.new_reply();
                self.show_again(&mut reply);
                return Some(self.finish_line(Ok(reply)));
            }
            Some(Enter::LeavePast) => {
                let reply = self.leave_past();
                return Some(self.finish_line(Ok(reply)));
            }
            // A comment, as in a pasted script, must not start a game.
            Some(Enter::NewGame) if line.trim().is_empty() => match &self.session.as_ref()?.current
            {
                Current::Mines(mines) => mines.next_game().1,
                _ => "new",
            },
            _ => return None,
        };
        self.answer(meant)
    }
}
