//! Looking back at an earlier position. A copy of the game is moved along its steps, so the game
//! itself never changes.

use super::change::{Change, ChangeKind};
use super::content::SessionContent;
use super::context::Context;
use super::playable::Playable;
use super::show::{Showing, add_board};
use super::undo::first_moves;
use crate::console::game_command::Seek;
use crate::console::reply::Field;
use crate::console::words::{Note, Refusal};
use crate::save::Metadata;

pub struct LookBack {
    pub(super) copy: SessionContent,
    /// How many steps the game itself has. A step is what one `undo` takes back.
    pub steps: usize,
}

/// The steps that the player can look back over.
fn steps_of(game: &dyn Playable) -> usize {
    game.history().done().saturating_sub(game.fixed_steps())
}

/// Refuses a step that the game does not have. A position has only step 0.
pub(super) fn check_seek(content: &SessionContent, seek: Seek) -> Result<(), Refusal> {
    let steps = content.game().map_or(0, steps_of);
    match seek {
        Seek::To(step) if step > steps => Err(Refusal::NoSuchStep { step, steps }),
        _ => Ok(()),
    }
}

impl LookBack {
    /// Starts at the game's last step.
    pub(super) fn of(game: &dyn Playable) -> Self {
        Self { copy: SessionContent::Game(game.copy()), steps: steps_of(game) }
    }

    /// The step in view.
    pub fn step(&self) -> usize {
        self.copy.game().map_or(0, steps_of)
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let wanted = match seek {
            Seek::To(step) => step,
            Seek::Next(count) => self.step().saturating_add(count).min(self.steps),
            Seek::Back(count) => self.step().saturating_sub(count),
        };
        let SessionContent::Game(game) = &mut self.copy else { return };
        while steps_of(&**game) > wanted && game.history_mut().undo() {}
        while steps_of(&**game) < wanted && game.history_mut().redo() {}
    }
}

/// Shows `content` as it is after some of a game's `steps`.
pub(super) fn show_step(content: &SessionContent, steps: usize, cx: &mut Context<'_>) {
    let step = content.game().map_or(0, steps_of);
    let last = content.game().and_then(|game| game.history().last());
    // The status line of an earlier step shows the clock as it was then.
    let mut earlier = Metadata::new(cx.metadata.origin);
    earlier.clock = last.as_ref().map_or(earlier.clock, |last| last.time);

    cx.reply.is_asked = true;
    add_board(content.board(), Showing::Fresh, cx);
    cx.reply.field(|| Field::new("step", step));
    cx.reply.field(|| Field::new("steps", steps));
    cx.reply.say(match last {
        Some(last) if step > 0 => Note::AtStep { step, steps, moves: first_moves(last) },
        _ => Note::AtStart { steps },
    });
    // A screen reader gets no board, so the status has to tell what the step changed.
    let change = match content.game() {
        Some(game) if step > 0 && cx.reply.settings.reader && cx.reply.shows_text() => {
            Some(Change::new(ChangeKind::Forward { steps: 1 }, game.history().changed(1)))
        }
        _ => None,
    };
    let metadata = if step == steps { &mut *cx.metadata } else { &mut earlier };
    let mut then =
        Context { metadata, focus: cx.focus, reply: cx.reply, offered_walk: None, ..*cx };
    content.board().write_status(change.as_ref(), &mut then);
    if cx.reply.mode.is_terminal() && step < steps {
        cx.reply.say(Note::HowToSeek);
    }
}
