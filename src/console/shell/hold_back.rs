//! Lines that wait for Enter: those that may be slips, and those with a cost that the player may
//! not expect. A script is never held.

use super::state::{Held, Shell};
use crate::console::game::Doubt;
use crate::console::game_command::GameCommand;
use crate::console::reply::Reply;
use crate::console::view::Highlight;
use crate::console::words::Note;
use crate::save::Origin;

impl Shell {
    /// A reason to hold a command back, unless it just was.
    pub(super) fn doubt(&mut self, command: &GameCommand) -> Option<Doubt> {
        let is_repeat = matches!(&self.held_back, Some(Held::Command(held)) if held == command);
        if !self.mode.is_terminal() || is_repeat || self.is_past_in_view() {
            return None;
        }
        if let Some(cost) = self.cost_of(command) {
            return Some(Doubt { words: Box::new(cost), highlight: Highlight::default() });
        }
        let unseen = &mut Reply::new(self.mode, self.settings);
        if let Some(mut game) = self.game_from_position(command, unseen).ok()? {
            return game.doubt(command, &self.settings);
        }
        self.session.as_mut()?.doubt(command, &self.settings)
    }

    /// What the current game would lose by a command, if that needs a warning.
    fn cost_of(&mut self, command: &GameCommand) -> Option<Note> {
        let session = self.session.as_mut()?;
        if !session.would_lose_by(command) || session.preview(command, self.settings.lang).is_err()
        {
            return None;
        }
        match session.origin() {
            Origin::Daily(_) => {
                let is_try = self.store.as_mut()?.open_tries().contains(&session.id());
                is_try.then_some(Note::CostsDailyStreak)
            }
            _ => command.is_help_in_disguise().then_some(Note::CostsBestTime),
        }
    }
}
