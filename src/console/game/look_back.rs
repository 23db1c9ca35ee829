//! Looking back: a copy of the game, moved to and fro along its steps.

use super::change::{Change, ChangeKind};
use super::common_commands::{self, Showing, first_moves};
use super::context::Context;
use super::traits::Playable;
use crate::console::game_command::Seek;
use crate::console::reply::Field;
use crate::console::words::{Note, Refusal};
use mineline::formats::save::Metadata;

pub struct LookBack {
    pub(super) game: Box<dyn Playable>,
    /// How many steps the game itself has. A step is what `undo` takes back.
    pub steps: usize,
}

fn steps_of(game: &dyn Playable) -> usize {
    game.history().done().saturating_sub(game.fixed_steps())
}

impl LookBack {
    /// Starts from the game as it stands.
    pub(super) fn of(game: &dyn Playable) -> Self {
        Self { game: game.copy(), steps: steps_of(game) }
    }

    pub fn step(&self) -> usize {
        steps_of(&*self.game)
    }

    pub(super) fn check(game: &dyn Playable, seek: Seek) -> Result<(), Refusal> {
        match (seek, steps_of(game)) {
            (Seek::To(step), steps) if step > steps => Err(Refusal::NoSuchStep { step, steps }),
            _ => Ok(()),
        }
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let wanted = match seek {
            Seek::To(step) => step,
            Seek::Next(count) => self.step().saturating_add(count).min(self.steps),
            Seek::Back(count) => self.step().saturating_sub(count),
        };
        while self.step() > wanted && self.game.history_mut().undo() {}
        while self.step() < wanted && self.game.history_mut().redo() {}
    }

    pub(super) fn show(&self, cx: &mut Context<'_>) {
        let step = self.step();
        let steps = self.steps;
        let last = self.game.history().last();
        let mut then = Metadata::new(cx.metadata.origin);
        then.clock = last.as_ref().map_or(then.clock, |last| last.time);
        cx.reply.is_asked = true;
        common_commands::board(&*self.game, Showing::Fresh, cx);
        cx.reply.field(|| Field::new("step", step));
        cx.reply.field(|| Field::new("steps", steps));
        cx.reply.say(match last.filter(|_| step > 0) {
            Some(last) => Note::AtStep { step, steps, moves: first_moves(last) },
            None => Note::AtStart { steps },
        });
        // By ear there is no board to show what the step did.
        let is_told = step > 0 && cx.reply.settings.reader && cx.reply.is_read();
        let change = is_told
            .then(|| Change::new(ChangeKind::Forward { steps: 1 }, self.game.history().changed(1)));
        let Context { focus, reply, help, is_over, metadata } = cx;
        let metadata = if step == steps { metadata } else { &mut then };
        self.game.write_status(
            change.as_ref(),
            &mut Context { metadata, focus, reply, help: *help, is_over: *is_over },
        );
        if reply.mode.is_terminal() && step < steps {
            reply.say(Note::HowToSeek);
        }
    }
}
