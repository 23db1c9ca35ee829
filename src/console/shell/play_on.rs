//! Turns a loaded position into a game, at the first move that is made on it.

use super::seeds::fresh_number;
use super::state::Shell;
use crate::console::game::{Session, SessionContent};
use crate::console::game_command::GameCommand;
use crate::console::reply::{Part, Reply};
use crate::console::words::{Note, Problem};
use crate::store::Journal;

impl Shell {
    /// The game that `command` would be played in, if it is a move and a position is in view.
    /// The position stays current, so that a refused move leaves it as it was.
    pub(super) fn game_from_position(
        &self,
        command: &GameCommand,
        reply: &mut Reply,
    ) -> Result<Option<Session>, Problem> {
        let Some(Session { content: SessionContent::Position(position), focus, .. }) = self.shown()
        else {
            return Ok(None);
        };
        if !position.is_move(command) {
            return Ok(None);
        }
        let (game, metadata) = position.play_on(&self.settings)?;
        reply.say(Note::PlayingOn);
        if let Some(seed) = metadata.origin.seed()
            && !self.mode.is_terminal()
        {
            reply.push(Part::Seed(seed));
        }
        let id = if self.store.is_some() { fresh_number() } else { 0 };
        let mut session = Session::new(SessionContent::Game(game), metadata, Journal::new(id));
        session.focus.centre = focus.centre;
        Ok(Some(session))
    }

    /// Makes a game from [`Self::game_from_position`] the current one.
    pub(super) fn leave_position_for(&mut self, game: Session) {
        self.switch_to(game);
        // It has a seed, but like a given layout it has no rule for the first cell to pass on.
        if let Some(game) = self.session.as_ref().and_then(Session::game) {
            game.update_defaults(false, &mut self.settings);
        }
    }
}
